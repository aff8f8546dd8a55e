// Times `arbiter import`: on whole sets of stat blocks, and on hostile text of two sizes. Not a test: `npm run bench`.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";

const SETS = "../shared/statblocks";
const BATCH = 3000;
const folder = mkdtempSync(path.join(tmpdir(), "arbiter-bench-"));

function secondsFor(name, content) {
  const file = path.join(folder, name);
  writeFileSync(file, content);
  const start = performance.now();
  spawnSync(process.execPath, ["dist/cli.js", "import", file, "--json"], { stdio: "ignore" });
  return (performance.now() - start) / 1000;
}

const own = ["blocks", "blocks-2024"].flatMap((name) =>
  [...readFileSync(`test/statblock/${name}.ts`, "utf8").matchAll(/^export const \w+ = `([^`]+)`/gm)].map(
    ([, text]) => text,
  ),
);
const batches = existsSync(SETS)
  ? readdirSync(SETS)
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => [name, readFileSync(path.join(SETS, name), "utf8").trim().split("\n")])
  : [["the tests' own blocks", own.map((text) => JSON.stringify({ text }))]];
for (const [name, rows] of batches) {
  const batch = Array.from({ length: BATCH }, (_, index) => rows[index % rows.length]).join("\n");
  console.log(`${(BATCH / secondsFor("batch.jsonl", batch)).toFixed(0).padStart(7)} blocks a second  ${name}`);
}

// The same 2 MB, as short blocks and as long ones. Where time is linear, the two take about as long.
const HOSTILE = ["(", "a", "a-\n", "1 ", "Aa. ", "Hit: ", "and ", "\n", "*a", "\t", "AC 1 ", "1d6+"];
const padded = (unit, length) =>
  Array.from({ length: 2 ** 21 / length }, (_, index) =>
    JSON.stringify({ text: `${own[index % own.length]}\n${unit.repeat(length / unit.length)}` }),
  ).join("\n");
for (const unit of HOSTILE) {
  const times = [2 ** 13, 2 ** 15].map((length) =>
    secondsFor("batch.jsonl", padded(unit, length)).toFixed(2).padStart(7),
  );
  console.log(`${times.join(" s")} s  ${JSON.stringify(unit)} over and over, in blocks of 8 and of 32 kB`);
}
rmSync(folder, { recursive: true });
