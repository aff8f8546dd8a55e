// Times the sheet of a level 20 wizard with 300 items, in Chromium. Not a test: `npx vitest bench --run`.
import { afterAll, bench } from "vitest";
import { actor, open, run, tab } from "../sheets/support.ts";
import { openTable } from "../support/table.ts";

const WIZARD = actor("Wizard");
const table = await openTable();
const page = await table.join("Gamemaster");
afterAll(() => table.close());

await page.evaluate(`(async () => {
  const take = async (pack, count) => {
    const all = await game.packs.get("arbiter.dnd35-" + pack).getDocuments();
    return Array.from({ length: count }, (_, index) => game.items.fromCompendium(all[index % all.length]));
  };
  const level = { classId: "wizard", hitPoints: 3, increase: "", skills: {} };
  await ${WIZARD}.update({ "system.levels": Object.fromEntries(Array.from({ length: 20 }, (_, index) => ["n" + index, level])) });
  const items = [...(await take("spells", 200)), ...(await take("feats", 15)), ...(await take("equipment", 85 - ${WIZARD}.items.size))];
  await ${WIZARD}.createEmbeddedDocuments("Item", items);
})()`);
const sheet = await open(page, WIZARD);
const RUNS = { iterations: 10, time: 0, warmupIterations: 2, warmupTime: 0 };

for (const id of ["combat", "magic", "gear", "skills"]) {
  const drawn = `${WIZARD}.sheet.render().then(({ element }) => element.offsetHeight)`;
  bench(`the ${id} tab is drawn`, () => run(page, drawn), { ...RUNS, setup: () => tab(sheet, id) });
}
bench("its figures are derived", () => run(page, `${WIZARD}.reset()`), RUNS);
