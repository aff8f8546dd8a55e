import { expect, test } from "vitest";
import { GAMES } from "./fight.ts";
import { checkFight } from "./invariants.ts";

const [FIGHTS, STEPS] = [20, 50];

test.each(GAMES)("%s: figures stay in range, and each undo restores the state before its step", async (game) => {
  const tally = { steps: 0, uses: 0, undos: 0 };
  for (let seed = 1; seed <= FIGHTS; seed++) {
    const fault = await checkFight(game, `quick ${seed}`, STEPS, tally);
    if (fault) expect.fail(fault.text);
  }
  expect(tally.undos).toBe(FIGHTS * STEPS);
  // Fights in which everything is refused would prove nothing.
  expect(tally.uses).toBeGreaterThan(tally.steps / 5);
});
