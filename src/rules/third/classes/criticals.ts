import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { countSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";

/** The threats of the attacks that its `when` picks out need no confirming. `multiplier` is added to the weapon's. */
export const sureCritical = defineTrait({
  kind: "sureCritical",
  fields: { multiplier: v.optional(countSchema, 0) },
  describe: ({ multiplier }) =>
    msg(multiplier > 0 ? "Classes.sureCriticalMore" : "Classes.sureCritical", { multiplier }),
});

export function confirmsUnrolled(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const [held] = traitsOf(run.figures(use.userId), sureCritical, strikeScope(strike));
  if (held)
    run.note(targetId, msg("Classes.confirms", { name: held.source.name }), { rule: "35-ATK-2", tone: "success" });
  return held !== undefined;
}

export function planMastery(use: Use): void {
  const { attack } = use.action;
  if (!attack) return;
  const more = Math.max(
    0,
    ...traitsOf(use.run.figures(use.userId), sureCritical, useScope(use)).map(({ trait }) => trait.multiplier),
  );
  if (more > 0) use.action = { ...use.action, attack: { ...attack, multiplier: attack.multiplier + more } };
}
