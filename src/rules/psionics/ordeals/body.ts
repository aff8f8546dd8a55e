import * as v from "valibot";
import { buff, describeLasting } from "../../common/buffs.ts";
import { grantedSpeed } from "../../common/granted-speed.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, countSchema, durationSchema, feetSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { concentrate } from "../../third/magic/casting.ts";
import { isFresh } from "../../third/magic/states.ts";

const RULE = "PSI-BODY";

/** Its holder is spared a hazard, named by the key of the control that inflicts it. */
export const spared = defineTrait({
  kind: "spared",
  rule: RULE,
  fields: { hazard: choiceSchema("Hazard", ["withoutAir", "privation"]) },
  describe: ({ hazard }) => msg("Ordeals.spared", { hazard: term("Hazard", hazard) }),
});

export function reachUnlessSpared({ run, use, targetId }: Strike): boolean {
  const held = traitsOf(run.figures(targetId), spared).find(({ trait }) => trait.hazard === use.feature?.key);
  if (held) run.note(targetId, msg("Ordeals.untouched", { name: held.source.name }), { rule: RULE });
  return !held;
}

export function escapeHazard(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  for (const { trait } of traitsOf(figures, spared)) {
    const running = figures.creature.running.find(({ key }) => key === trait.hazard);
    if (running) run.end(creatureId, running, msg("Reason.ended", { name: running.name }), RULE);
  }
}

/** A climb speed that is a share of the subject's own land speed. */
export const wallWalk = defineEffect({
  kind: "wallWalk",
  order: 40,
  qualities: [],
  fields: { share: v.optional(feetSchema, 1), duration: v.optional(durationSchema) },
  describe: ({ share, duration }, scope) =>
    describeLasting(msg("Ordeals.wallWalk", { percent: Math.round(share * 100) }), duration, scope),
  land(strike, effects) {
    const { land = 0 } = strike.run.figures(strike.targetId).creature.profile.speeds;
    for (const { share, duration } of effects) {
      const traits = [grantedSpeed.make({ mode: "climb", feet: Math.floor(land * share) })];
      buff.land(strike, [buff.make({ traits, duration })]);
    }
  },
});

/** Each of its holder's powers and spells takes a Concentration check, against this DC plus its level. */
export const distracting = defineTrait({
  kind: "distracting",
  rule: RULE,
  fields: { dc: countSchema },
  describe: ({ dc }) => msg("Ordeals.distracting", { dc }),
});

export function concentrateInForm(use: Use): boolean {
  if (!isFresh(use)) return true;
  return traitsOf(use.run.figures(use.userId), distracting).every(({ trait, source }) =>
    concentrate(use, trait.dc + (use.variables.spellLevel ?? 0), source.name, RULE),
  );
}
