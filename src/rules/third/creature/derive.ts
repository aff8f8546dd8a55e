import { inTrueForm } from "../../common/body.ts";
import { hasQuality } from "../../common/qualities.ts";
import { resized } from "../../common/resize.ts";
import {
  ABILITIES,
  type Ability,
  byAbility,
  counted,
  type Creature,
  modifierOf,
  wholeHitDice,
} from "../../engine/creature.ts";
import { type Figures, traitsOf, withWounds } from "../../engine/figures.ts";
import { EMPTY_SCOPE } from "../../engine/formula.ts";
import { sum } from "../../engine/modifiers.ts";
import type { Settings } from "../../engine/snapshot.ts";
import { classAttack, classTable } from "../classes.ts";
import type { Edition, ThirdRules } from "../edition.ts";
import { wounds } from "../injury/hit-points.ts";
import { negativeLevelsOf } from "../injury/negative-levels.ts";
import { formOf, shaped } from "./form.ts";
import { gather } from "./held-traits.ts";
import { scopeOf } from "./scope.ts";
import { keptLevels, lostFrom, naturalScore } from "./scores.ts";
import { totalOf } from "./stacking.ts";

const HELPLESS_DEX_MODIFIER = -5;

/** 35-POLY-2: a borrowed body's Constitution leaves hit points as they were. */
function constitutionForHp(
  { creature, scores, settings }: Figures,
  ability: Ability,
): { base: number | null; modifier: number } {
  const own = formOf(creature, settings)?.whole ? creature : inTrueForm(creature);
  const borrowed = (naturalScore(creature, ability) ?? 0) - (naturalScore(own, ability) ?? 0);
  const score = scores[ability];
  return {
    base: own.profile.abilities[ability],
    modifier: modifierOf(score === null ? null : Math.max(0, score - borrowed)),
  };
}

/** 35-ABIL-8, 35-ABIL-9: Constitution counts for each Hit Die, and never takes one below 1. */
function maxHp({ scores }: Edition, figures: Figures): number {
  const { creature } = figures;
  const { hitPoints } = creature.profile;
  const ability = scores.vitality(creature);
  const con = constitutionForHp(figures, ability);
  const dice = wholeHitDice(creature);
  const floor = Math.min(dice, hitPoints + dice * modifierOf(con.base));
  const unrecorded = Math.max(floor, hitPoints + dice * con.modifier);
  const recorded = keptLevels(creature).reduce(
    (total, level) => total + Math.max(1, level.hitPoints + con.modifier),
    0,
  );
  const passing = sum(scores.adjustments(figures, ability)).total * (dice + keptLevels(creature).length);
  return Math.max(0, unrecorded + recorded + passing + totalOf(figures, "hp", []).total);
}

/** Fills the figures in order, each from those before it. */
function figuresWith(rules: ThirdRules, creature: Creature, settings: Settings, following: string[]): Figures {
  const { edition } = rules;
  const { traits, suppressed, conditions, tempHp } = gather(rules, creature, settings, following);
  const classLevels: Record<string, number> = Object.create(null) as Record<string, number>;
  for (const { classId } of keptLevels(creature)) classLevels[classId] = (classLevels[classId] ?? 0) + 1;
  const figures: Figures = {
    creature: resized(creature, traits),
    traits,
    suppressed,
    conditions,
    settings,
    classLevels,
    level: Math.max(0, wholeHitDice(creature) + creature.profile.levels.length - counted(creature, "lostLevels")),
    baseAttack: creature.profile.baseAttack,
    scores: byAbility((): number | null => null),
    modifiers: byAbility(() => 0),
    hp: { value: 0, max: 0, temp: tempHp, nonlethal: Math.max(0, counted(creature, "nonlethal")) },
    scope: EMPTY_SCOPE,
  };
  figures.scope = scopeOf(figures);

  for (const { trait, source } of traitsOf(figures, classTable)) {
    figures.baseAttack += classAttack(trait, classLevels[source.feature?.key ?? ""] ?? 0);
  }
  figures.baseAttack += totalOf(figures, "baseAttack", []).total;
  for (const ability of ABILITIES) {
    const score = edition.scores.score(figures, ability);
    const frozen = figures.conditions.has("paralyzed") && (ability === "str" || ability === "dex");
    figures.scores[ability] = score && (frozen ? 0 : Math.max(0, score.total));
    const adjustments = score && !frozen ? edition.scores.adjustments(figures, ability) : [];
    figures.modifiers[ability] = modifierOf(figures.scores[ability]) + sum(adjustments).total;
  }
  if (figures.conditions.has("helpless")) figures.modifiers.dex = HELPLESS_DEX_MODIFIER;
  figures.hp.max = maxHp(edition, figures);
  figures.hp.value = figures.conditions.has("dead") ? edition.injury.deadAt(figures) : figures.hp.max - wounds(figures);
  return figures;
}

/** 35-HP-1, 35-ABIL-4, 35-NEG-6, 35-TYPE-2. */
function hasDied({ injury }: Edition, figures: Figures, hasBody: boolean): boolean {
  const { creature, hp, level } = figures;
  const drained = negativeLevelsOf(figures) + counted(creature, "lostLevels") > 0 && negativeLevelsOf(figures) >= level;
  const destroyed = hasBody && hp.value <= 0 && hasQuality(figures, "destroyedAtZero");
  const bledOut = hasBody && hp.value <= injury.deadAt(figures) && !injury.outlivesWounds(figures);
  return figures.conditions.has("dead") || bledOut || drained || destroyed;
}

/** 35-HP-1. */
function belowZero({ injury }: Edition, figures: Figures): string[] {
  const { creature, conditions } = figures;
  if (hasQuality(figures, "ferocity")) return injury.ferocious;
  if (hasQuality(figures, "diehard")) return ["disabled"];
  const hasWoken = creature.running.some((each) => ["stable", "disabled"].every((id) => each.conditions.includes(id)));
  return hasWoken ? [] : [conditions.has("stable") ? "unconscious" : "dying"];
}

/** The conditions that follow from hit points and scores (35-HP-1, 35-HP-4, 35-ABIL-4). */
function followingConditions(edition: Edition, figures: Figures): string[] {
  const { creature, hp } = figures;
  // A sheet that is still blank is not disabled.
  const hasBody = hp.max > 0 || wounds(figures) > 0 || creature.profile.hitPoints > 0;
  const found = hasDied(edition, figures, hasBody) ? ["dead"] : edition.scores.collapse(figures);
  if (found.includes("dead")) return ["dead"];

  if (hp.value < 0 && hasBody) found.push(...belowZero(edition, figures));
  if (hp.value === 0 && hasBody) found.push("disabled");
  if (hp.nonlethal > 0 && hp.nonlethal >= hp.value + hp.temp) {
    found.push(hp.nonlethal === hp.value + hp.temp ? "staggered" : "unconscious");
  }
  const lost = (loss: string): boolean => ABILITIES.some((ability) => lostFrom(creature, ability, loss) > 0);
  if (lost("abilityDamage")) found.push("abilityDamaged");
  if (lost("abilityDrain")) found.push("abilityDrained");
  return found;
}

export function derive(rules: ThirdRules, stored: Creature, settings: Settings): Figures {
  const creature = shaped(stored, settings);
  const first = figuresWith(rules, creature, settings, []);
  const following = followingConditions(rules.edition, first);
  const isComplete = following.every((id) => first.conditions.has(id));
  return isComplete ? first : figuresWith(rules, creature, settings, following);
}

/** Scores and traits are derived before hit points, so a wound that brings no condition changes nothing else. */
export function recount(before: Figures, creature: Creature, counter: string): Figures | undefined {
  if (counter !== "damage" || before.hp.value <= 0 || before.hp.nonlethal > 0) return undefined;
  const figures = withWounds(before, creature, scopeOf);
  figures.hp.value = figures.hp.max - wounds(figures);
  return figures.hp.value > 0 ? figures : undefined;
}
