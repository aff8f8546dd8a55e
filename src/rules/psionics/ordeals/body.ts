import * as v from "valibot";
import { buff, describeLasting } from "../../common/buffs.ts";
import { grantedSpeed } from "../../common/granted-speed.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { countSchema, durationSchema, feetSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { concentrate } from "../../third/magic/casting.ts";
import { isFresh } from "../../third/magic/states.ts";

const RULE = "PSI-BODY";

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
