import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema } from "../../engine/schema.ts";

const STEADY_FACE = 11;

/** Each of its holder's d20 is the better or the worse of two, or is not rolled. */
export const fate = defineTrait({
  kind: "fate",
  fields: { mode: choiceSchema("Classes.Fate", ["best", "worst", "steady"]) },
  describe: ({ mode }) => term("Classes.Fate", mode),
});

/** `of` is whom the die is filed under, `by` who rolls it. */
export function fatedFace(run: Run, of: string, by: string, purpose: string): number {
  const held = traitsOf(run.figures(by), fate).at(-1);
  if (!held) return run.rollOne(of, purpose, 20);
  const { mode } = held.trait;
  run.note(by, msg("Describe.from", { what: term("Classes.Fate", mode), source: held.source.name }), { tone: "aside" });
  return mode === "steady" ? STEADY_FACE : Math[mode === "best" ? "max" : "min"](...run.roll(of, purpose, [20, 20]));
}
