// Times the built system in Chromium, on the practice table. Not a test: `npm run bench`.
// node test/bench/browser.js [core] [script] [sheet] [area] [npcs]. With PROFILES=FOLDER, it saves CPU profiles there.
import process from "node:process";
import { runnerImport } from "vite";

const ALL = ["core", "script", "sheet", "area", "npcs"];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = wanted.find((name) => !ALL.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}": choose among ${ALL.join(", ")}.`);

for (const name of wanted) {
  const { module } = await runnerImport(`./test/bench/browser/${name}.ts`, { configFile: false });
  await module.run();
}
