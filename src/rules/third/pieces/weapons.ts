import { traitsOf } from "../../engine/figures.ts";
import { simplify } from "../../engine/formula.ts";
import { list, msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { effectListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { attackEffects } from "../combat/added-effects.ts";
import { runningFrom, startLasting } from "../../common/buffs.ts";

/** Doubles the threat range of the attacks that its `when` picks out. Two never add up. */
export const keen = defineTrait({ kind: "keen", fields: {}, describe: () => msg("Powers.keen") });

/** The attack's lowest threatening roll. */
export function threatOf(strike: Strike, threat: number): number {
  const isKeen = traitsOf(strike.run.figures(strike.use.userId), keen, strikeScope(strike)).length > 0;
  return isKeen ? Math.max(2, 21 - 2 * (21 - threat)) : threat;
}

/** Effects that the target's next hit with a weapon carries. */
export const chargeWeapon = defineEffect({
  kind: "chargeWeapon",
  order: 40,
  qualities: [],
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Powers.chargeWeapon", { effects: list(effects.map((effect) => catalogue.effects.describe(effect, scope))) }),
  land(strike, charges) {
    const { catalogue } = strike.run.rules;
    const scope = strikeScope(strike);
    for (const charge of charges) {
      const effects = charge.effects.map((each) => catalogue.effects.mapFormulas(each, (it) => simplify(it, scope)));
      const trait = attackEffects.make({ effects, when: ["kind:weapon"] });
      const running = { ...runningFrom(strike, undefined), traits: [trait], endsOn: ["hit"] };
      startLasting(strike, running, catalogue.traits.describe(trait), "35-RIDER");
    }
  },
});
