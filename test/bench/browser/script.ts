import { print, withTable } from "./measure.ts";

const TARGET_KB = 450;

/** Every byte of the system's scripts that a GM's tab has fetched once it is ready and has a character's sheet open. */
export async function run(): Promise<void> {
  const sizes: number[] = [];
  for (const ruleset of ["dnd35", "pf1", "dnd2024"]) {
    await withTable(async (table) => {
      const page = await table.join("Gamemaster");
      const bytes = await page.evaluate(async () => {
        await game.actors.find(({ type }) => type === "character").sheet.render({ force: true });
        const files = performance.getEntriesByType("resource");
        const scripts = files.filter(({ name }) => /\/systems\/arbiter\/.*\.m?js$/.test(name));
        // The browser stops listing what it fetches after 250 files.
        if (files.length >= 250) throw new Error("Too many files were fetched to count them.");
        return scripts.reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0);
      });
      sizes.push(bytes / 1000);
    }, ruleset);
  }
  print("script loaded at start, minified, in the heaviest game", Math.max(...sizes), "KB", TARGET_KB);
}
