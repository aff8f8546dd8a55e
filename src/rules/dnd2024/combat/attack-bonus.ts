import * as v from "valibot";
import { hasQuality } from "../../common/qualities.ts";
import { ammunitionOf } from "../../common/supplies.ts";
import { type Ability, abilitySchema } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { abilityTerm, type Breakdown, sum, type Term } from "../../engine/modifiers.ts";
import { defineTrait, type Nature } from "../../engine/pieces.ts";
import { countSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { isInert } from "../creature/attunement.ts";
import { exhaustionTerm } from "../creature/exhaustion.ts";
import { corrosionTerms, isMagicItem } from "../creature/gear.ts";
import { isTrainedIn, proficiencyTerm, rankIn } from "../creature/proficiency.ts";
import { bonusesTo } from "../creature/stacking.ts";
import { isInAntimagic } from "../creature/suppression.ts";
import { castingOf } from "../magic/casting.ts";

const HEAVY_NEEDS = 13;

function better(figures: Figures, abilities: readonly Ability[]): Ability {
  return abilities.reduce((best, each) => (figures.modifiers[each] > figures.modifiers[best] ? each : best));
}

/** The ability that an action rests on. */
export function abilityOf(use: Use): Ability {
  const { action, facts } = use;
  const user = use.run.figures(use.userId);
  if (action.attack?.ability) return action.attack.ability;
  if (action.nature !== "weapon") return castingOf(use)?.ability ?? (facts.has("tag:unarmed") ? "str" : "con");
  const usual = facts.has("ranged") && !facts.has("tag:thrown") ? "dex" : "str";
  const others = traitsOf(user, attackAbility, useScope(use)).map(({ trait }) => trait.ability);
  return better(user, [usual, ...(facts.has("tag:finesse") ? (["str", "dex"] as const) : []), ...others]);
}

/** Another ability that weapon attacks may use, where it is better. */
export const attackAbility = defineTrait({
  kind: "attackAbility",
  fields: { ability: abilitySchema },
  describe: ({ ability }) => msg("Fifth.Describe.attackAbility", { ability: term("Ability", ability) }),
});

export const criticalRange = defineTrait({
  kind: "criticalRange",
  rule: "24-ATK-1",
  fields: { from: v.pipe(countSchema, v.minValue(2), v.maxValue(20)) },
  describe: ({ from }) => msg("Fifth.Describe.criticalRange", { from }),
});

export function isMagic(nature: Nature): boolean {
  return nature === "spell" || nature === "sp" || nature === "su";
}

/** 24-D20-3, 24-SPELL-2, 24-IMPR-1. */
function isProficient(use: Use): boolean {
  const { run, userId, feature, action, facts } = use;
  if (facts.has("tag:improvised")) return rankIn(run.figures(userId), ["weapon.improvised"]) !== undefined;
  if (action.nature !== "weapon" || feature?.type !== "weapon" || facts.has("tag:natural")) return true;
  const ids = [feature.key, ...feature.tags].map((id) => `weapon.${id}`);
  return isTrainedIn(run.figures(userId), ids, useScope(use));
}

/** Gives the action @mod. The extra attack of a Light weapon adds no bonus to its damage. */
export function planAbility(use: Use): void {
  const { run, userId, action, facts, variables, feature } = use;
  const user = run.figures(userId);
  const ability = abilityOf(use);
  const isWeakened = facts.has("cleave") || (facts.has("option:offHand") && !hasQuality(user, "twoWeaponFighting"));
  variables.mod = Math.min(user.modifiers[ability], isWeakened ? 0 : Infinity);
  const isEnchanted = feature !== undefined && isMagicItem(feature);
  if (isEnchanted && isStilled(use)) facts.delete("tag:magic");
  else if (isMagic(action.nature) || (feature?.enhancement ?? 0) > 0) facts.add("magical");
  if (!action.attack) return;
  if (action.activation === "attack") use.action = { ...action, attack: { ...action.attack, iterative: true } };
  // A fixed bonus does not say what it rests on.
  if (action.attack.total === undefined || action.attack.ability) facts.add(`ability:${ability}`);
  if (isProficient(use)) facts.add("proficient");
}

/** A magic item works neither in antimagic nor on what is in it. */
export function isStilled({ run, userId, targetIds }: Use): boolean {
  const isInside = (id: string): boolean => run.snapshot.creatures.has(id) && isInAntimagic(run.creature(id));
  return isInside(userId) || (targetIds.length > 0 && targetIds.every(isInside));
}

export function enhancementOf(use: Use): Term[] {
  if (isStilled(use)) return [];
  const { run, userId, feature } = use;
  const own = feature?.type === "weapon" && !isInert(run.creature(userId), feature) ? [feature] : [];
  const shot = ammunitionOf(use);
  return [...own, ...(shot ? [shot] : [])].map(({ name, enhancement }) => ({ label: name, value: enhancement }));
}

/** 24-D20-1 to 24-D20-3, 24-EXH-2. */
export function attackBonus(use: Use, scope: Scope = useScope(use)): Breakdown {
  const { run, userId, action, facts, choices, routineBonus } = use;
  const user = run.figures(userId);
  const { total, bonus = 0 } = action.attack ?? {};
  const own = [
    abilityTerm(user, abilityOf(use)),
    ...proficiencyTerm(user, facts.has("proficient") ? "full" : undefined),
    ...enhancementOf(use),
  ];
  return sum([
    ...(total === undefined ? own : [{ label: msg("Term.attackBonus"), value: total }]),
    { label: use.name, value: bonus + routineBonus },
    ...corrosionTerms(user.creature, use.feature),
    ...bonusesTo(user, ["d20", "attack"], scope),
    exhaustionTerm(user, -2),
    { label: msg("Term.situational"), value: choices.attackBonus ?? 0 },
  ]);
}

export function isTooHeavy({ run, userId, facts }: Use): boolean {
  const score = run.figures(userId).scores[facts.has("ranged") ? "dex" : "str"] ?? 0;
  return facts.has("tag:heavy") && score < HEAVY_NEEDS;
}
