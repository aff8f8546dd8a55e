import path from "node:path";
import { build, type Rolldown } from "vite";
import { withTable } from "./measure.ts";

/** The core's own benchmark, in the engine that plays the game. */
export async function run(): Promise<void> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "../../dist/core.js": path.resolve("src/modules/core.ts") } },
    build: { write: false, lib: { entry: "test/bench/hits.js", formats: ["iife"], name: "hits" } },
  });
  const [{ code }] = (built as Rolldown.RolldownOutput[])[0].output;
  await withTable(async (table) => {
    const page = await table.join("Gamemaster");
    page.on("console", (line) => console.log(line.text()));
    await page.evaluate(code);
  });
}
