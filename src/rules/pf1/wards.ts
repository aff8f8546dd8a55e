import { DAMAGE_TYPES } from "../common/damage-types.ts";
import { immunity } from "../common/immunity.ts";
import { traitsOf } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import { modifier } from "../engine/modifiers.ts";
import { defineTrait, type Trait } from "../engine/pieces.ts";
import { countSchema } from "../engine/schema.ts";
import { defenceScope, type Strike } from "../engine/use.ts";
import { takes } from "../third/creature/conditions.ts";
import { death } from "../third/injury/damage.ts";
import { vulnerability } from "../third/injury/energy.ts";
import { HP_PER_LEVEL, negativeLevel } from "../third/injury/negative-levels.ts";
import { savedEffects } from "../third/magic/saving-throw.ts";
import { isCast } from "../third/magic/spell-resistance.ts";
import { makeSave } from "../third/tests.ts";

const DEATH_WARD_BONUS = 4;
const VULNERABLE_PENALTY = -4;

export const channelResistance = defineTrait({
  kind: "channelResistance",
  rule: "PF-UMR-1",
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Pf1.channelResistance", { amount: { signed: amount } }),
  grants: ({ amount }) => takes(amount, ["save"], "descriptor:channel"),
});

export const deathWard = defineTrait({
  kind: "deathWard",
  rule: "PF-DEATH-4",
  fields: {},
  describe: () => msg("Pf1.deathWard"),
  grants: () => [
    modifier.make({ to: "save", value: DEATH_WARD_BONUS, type: "morale", when: ["descriptor:death"] }),
    immunity.make({ to: ["energyDrain", "negative"] }),
  ],
});

/** PF-DEATH-4: the warded get a save even where the attack allows none. */
export function reachPastDeathWard(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  const { action, variables } = use;
  if (!use.facts.has("descriptor:death") && !action.effects.some(death.is)) return true;
  facts.add("descriptor:death");
  const allowsSave = action.save !== undefined || action.effects.some(savedEffects.is);
  if (allowsSave || traitsOf(run.figures(targetId), deathWard).length === 0) return true;
  const level = isCast(action.nature) ? (variables.spellLevel ?? 0) : Math.floor(run.figures(use.userId).level / 2);
  const dc = 10 + level + (variables.key ?? 0);
  return !makeSave(run, targetId, {
    type: "fort",
    dc,
    from: use.userId,
    scope: defenceScope(strike),
    rule: "PF-DEATH-4",
  });
}

/** What shared traits bring in this game alone (PF-NEG-1, PF-NRG-2). */
export function grantsOf(trait: Trait): Trait[] {
  if (negativeLevel.is(trait)) return [...takes(-trait.count, ["cmd"]), ...takes(-trait.count * HP_PER_LEVEL, ["hp"])];
  if (!vulnerability.is(trait) || DAMAGE_TYPES.includes(trait.type)) return [];
  return takes(VULNERABLE_PENALTY, ["save"], `descriptor:${trait.type}|school:${trait.type}`);
}
