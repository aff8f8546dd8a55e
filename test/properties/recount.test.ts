import { expect, test, vi } from "vitest";
import type { Figures } from "../../src/rules/engine/figures.ts";
import { withEarnedFeatures } from "../../src/rules/engine/levels.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { GAMES } from "./fight.ts";
import { checkFight } from "./invariants.ts";

const plain = (figures: Figures) => ({ ...figures, scope: figures.scope.variable("hp") });

test.each(GAMES)("%s: the short cut after a wound gives the figures that deriving them anew gives", async (game) => {
  const rules = ruleSetFor(game);
  const recount = vi.spyOn(rules, "recount");
  for (let seed = 1; seed <= 12; seed++) await checkFight(game, `recount ${seed}`, 40, { steps: 0, uses: 0, undos: 0 });
  const found = recount.mock.results
    .map(({ value }) => value as Figures | undefined)
    .filter((each) => each !== undefined);
  recount.mockRestore();
  expect(found.length).toBeGreaterThan(30);
  for (const figures of found)
    expect(plain(figures)).toEqual(plain(rules.derive(withEarnedFeatures(figures.creature), figures.settings)));
});
