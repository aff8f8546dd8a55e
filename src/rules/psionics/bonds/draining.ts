import { isAlive, restoreHp } from "../../third/injury/hit-points.ts";
import { counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { modifier, sum } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { damage } from "../../third/injury/damage.ts";
import { damageTerms, type Part, totalOfParts } from "../../third/injury/damage-parts.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";

const RULE = "PSI-DRAIN";
const STRENGTH_LOST = "abilityDamage:str";

/** Each weapon hit takes a point of Strength, and gives it to the holder. */
export const strengthSiphon = defineTrait({
  kind: "strengthSiphon",
  fields: { limit: formulaSchema },
  describe: ({ limit }, scope) => msg("Bonds.strengthSiphon", { limit: formulaPhrase(limit, scope) }),
});

/** Each foe's total is an enhancement bonus of its own, so only the highest counts. */
export function siphonStrength(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  if (use.action.nature !== "weapon" || !facts.has("hit") || facts.has("noWound")) return;
  const user = run.figures(use.userId);
  const [held] = traitsOf(user, strengthSiphon, strikeScope(strike));
  const power = user.creature.running.find(({ id }) => id === held?.source.id);
  if (!held || !power) return;
  const before = counted(run.creature(targetId), STRENGTH_LOST);
  const loss = run.rules.catalogue.effects.parse({ kind: "abilityDamage", ability: "str", amount: 1 });
  afflict(run, targetId, power.name, [loss]);
  if (counted(run.creature(targetId), STRENGTH_LOST) === before) return;

  const key = `${power.key}:${targetId}`;
  const earlier = user.creature.running.find((each) => each.key === key && each.casting === power.casting);
  const taken = 1 + Number(earlier?.traits.find(modifier.is)?.value ?? 0);
  const value = Math.min(taken, evaluate(held.trait.limit, user.scope));
  const traits = [modifier.make({ to: "str", value, type: "enhancement" })];
  if (earlier) run.edit(use.userId, earlier, { traits });
  else run.start(use.userId, { ...power, id: run.newId(key), key, traits });
  run.note(use.userId, msg("Bonds.siphoned", { count: value, name: { creature: targetId } }), { rule: RULE });
}

/** Each weapon hit on a living creature, Small or larger, heals the holder by half the weapon's own dice. */
export const vampiric = defineTrait({ kind: "vampiric", fields: {}, describe: () => msg("Bonds.vampiric") });

/** By strike: what the weapon's dice dealt, without bonuses. */
const baseDamage = new WeakMap<Strike, number>();

/** The first step after the roll. */
export function noteBaseDamage(strike: Strike, [blow]: Part[]): void {
  const { run, use, targetId, facts } = strike;
  const effect = use.action.effects.find(damage.is);
  if (use.action.nature !== "weapon" || !facts.has("hit") || !blow || !effect) return;
  const scope = strikeScope(strike);
  if (traitsOf(run.figures(use.userId), vampiric, scope).length === 0) return;
  const { type, size } = run.creature(targetId).profile;
  if (type === "undead" || type === "construct" || SIZE_TABLE[size].step < SIZE_TABLE.small.step) return;
  const times = facts.has("critical") ? (use.action.attack?.multiplier ?? 1) : 1;
  baseDamage.set(strike, totalOfParts([blow]) - times * sum(damageTerms(use, effect, true, scope)).total);
}

/** Only hit points that the victim lost, short of its last, count. */
export function drinkBlood(strike: Strike, _amount: number, hpBefore: number): void {
  const { run, use, targetId } = strike;
  const lost = hpBefore - Math.max(1, run.figures(targetId).hp.value);
  const due = Math.floor(Math.min(lost, baseDamage.get(strike) ?? 0) / 2);
  baseDamage.delete(strike);
  if (due <= 0 || !isAlive(run.figures(use.userId))) return;
  const from = run.figures(use.userId).hp.value;
  const count = restoreHp(run, use.userId, due);
  const detail = { rule: RULE, secret: { of: use.userId } };
  if (count > 0) run.note(use.userId, msg("Reason.healed", { count, from, to: from + count }), detail);
}
