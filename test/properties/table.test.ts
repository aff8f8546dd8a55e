import { afterAll, beforeAll, expect, test } from "vitest";
import type { Run } from "../../src/rules/engine/run.ts";
import { openTable } from "../support/table.ts";
import { GAMES, randomFight } from "./fight.ts";
import { figuresInRange } from "./invariants.ts";

const FIGHTS = Number(process.env.FIGHTS ?? 3);
const STEPS = 30;

let table;
let gm;

beforeAll(async () => {
  table = await openTable();
  gm = await table.join("Gamemaster", { canvas: false });
});
afterAll(() => table?.close());

/** All that the core finds of every creature, and that what it had earlier and has lost is gone. */
function expectations(run: Run, earlier: object) {
  const lost = Object.keys(earlier).filter((key) => /\)\.(is|has)\./.test(key));
  const found = [...run.snapshot.creatures.keys()].flatMap((id) => {
    const effects = run
      .creature(id)
      .running.flatMap(({ key }) => (NAMES_A_PLACE.test(key) ? [] : [[`has.${key}`, true]]));
    return [...Object.entries(figuresInRange(run, id)), ...effects].map(([key, value]) => [`${id}.${key}`, value]);
  });
  return Object.fromEntries([...lost.map((key) => [key, false]), ...found]);
}

/** Such a key holds a square or an id, and the table has its own. */
const NAMES_A_PLACE = /^located:|\(\d\)|\b\w{16}\b/;

/** A random fight that is undone at its end, as a scenario that expects at each step what the core found. */
async function foughtInCore(game: string, seed: string) {
  const fight = randomFight(game, seed);
  let last = {};
  const record = () => (fight.file.steps.at(-1)!.expect = last = expectations(fight.run(), last));
  await fight.open();
  record();
  for (const undoing of [false, true]) {
    for (let step = 0; step < STEPS; step++) {
      await (undoing ? fight.play() : fight.step());
      record();
    }
  }
  return fight.file;
}

const fights = GAMES.flatMap((game) => Array.from({ length: FIGHTS }, (_, index) => [game, `table ${index + 1}`]));

test.each(fights)("%s, %s: the table agrees with the core at each step, and at each undo", async (game, seed) => {
  const scenario = JSON.stringify(await foughtInCore(game, seed));
  const { faults } = await gm.evaluate((text) => arbiter.selfTest(JSON.parse(text)), scenario);
  expect(faults.slice(0, 8)).toEqual([]);
  expect(await table.problems()).toEqual([]);
});
