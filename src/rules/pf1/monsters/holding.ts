import { describeAll } from "../../common/classes/fixed.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { effectListSchema } from "../../engine/schema.ts";
import { isAlive } from "../../third/injury/hit-points.ts";
import { cannotBeHeld } from "../../third/manoeuvres/grab.ts";
import { holdOn, partnersOf, startHold } from "../../third/manoeuvres/holds.ts";
import { landBy } from "../../third/monsters/landing.ts";
import { isHolder } from "../manoeuvres/grapple.ts";

/** On a hit it latches on with no check. It is grappled, and its victim is not. */
export const attach = defineEffect({
  kind: "attach",
  order: 70,
  qualities: ["harmful"],
  fields: {},
  describe: () => msg("Pf1.monster.attach"),
  land(strike) {
    const { run, use, targetId } = strike;
    if (holdOn(run, use.userId, targetId) || !isAlive(run.figures(targetId)) || cannotBeHeld(strike)) return;
    startHold(run, use.userId, targetId, { attached: true });
    const held = holdOn(run, targetId, use.userId);
    if (held) run.edit(targetId, held, { conditions: [] });
  },
});

/** What those whom it holds suffer at the end of each of its turns, such as a loss of blood. */
export const whileHolding = defineTrait({
  kind: "whileHolding",
  rule: "PF-UMR-2",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Pf1.monster.whileHolding", { what: describeAll(catalogue, [], effects, scope) }),
});

export function harmTheHeld(run: Run, creatureId: string): void {
  for (const { trait, source } of traitsOf(run.figures(creatureId), whileHolding)) {
    for (const id of partnersOf(run, creatureId).filter((each) => isHolder(run, creatureId, each))) {
      run.note(id, msg("Reason.plain", { name: source.name }), { rule: "PF-UMR-2" });
      landBy(run, creatureId, id, source.name, trait.effects);
    }
  }
}
