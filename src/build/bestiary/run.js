// npm run bestiary -- RULESET FILE...
import console from "node:console";
import process from "node:process";
import { runnerImport } from "vite";

const [ruleset, ...files] = process.argv.slice(2);
if (files.length === 0) throw new Error("Name a rule set, then its files of stat blocks.");
const { module } = await runnerImport("./src/build/bestiary/index.ts", { configFile: false });
const needs = module.writeBestiary(process.cwd(), ruleset, files);
for (const { creature, name, what } of needs) console.error(`${creature}: no ${what} for "${name}"`);
process.exitCode = needs.length > 0 ? 1 : 0;
