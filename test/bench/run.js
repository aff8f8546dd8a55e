// Times `arbiter run` on large scenarios. Not a test: `npm run bench`.
import { spawnSync } from "node:child_process";
import console from "node:console";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { performance } from "node:perf_hooks";
import process from "node:process";

const names = (count) => Array.from({ length: count }, (_, index) => `c${index}`);
const cast = (count) =>
  Object.fromEntries(
    names(count).map((name) => [name, { hp: 500, traits: ["DR 5/silver", "SR 15", "fast healing 1"] }]),
  );
const sword = {
  attack: { bonus: 8 },
  effects: [
    { damage: "2d6+4", type: "slashing" },
    { condition: "shaken", for: "2 rounds" },
  ],
};
const blast = {
  kind: "spell",
  resistible: true,
  save: { type: "ref", dc: 15, onSuccess: "half" },
  effects: [{ damage: "10d6", type: "fire" }],
};
const brawl = (creatures, steps) => ({
  creatures: cast(creatures),
  steps: Array.from({ length: steps }, (_, index) => {
    const by = `c${Math.floor(index / 2) % creatures}`;
    return index % 2 === 0 ? { do: "turn", by } : { do: "use", by, on: [`c${(index * 7) % creatures}`], action: sword };
  }),
});
const blasted = (count, ...more) => ({
  creatures: cast(count),
  steps: [{ do: "use", by: "c0", on: names(count), action: blast }, ...more],
});

const SCENARIOS = {
  "one attack (start-up)": brawl(2, 2),
  "10,000 turns and attacks, 20 creatures": brawl(20, 10_000),
  "10,000 turns and attacks, 5,000 creatures": brawl(5000, 10_000),
  "one spell on 5,000 creatures, undone": blasted(5000, { do: "undo" }),
  "a year passes for 1,000 wounded creatures": blasted(1000, { do: "wait", for: "365 days" }),
};

const folder = mkdtempSync(path.join(tmpdir(), "arbiter-bench-"));
const file = path.join(folder, "scenario.json");
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  writeFileSync(file, JSON.stringify({ seed: 1, ...scenario }));
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, ["dist/cli.js", "run", file], { encoding: "utf8" });
  console.log(
    `${((performance.now() - start) / 1000).toFixed(2).padStart(7)} s  ${name}${status === 0 ? "" : `\n${stdout}`}`,
  );
}
rmSync(folder, { recursive: true });
