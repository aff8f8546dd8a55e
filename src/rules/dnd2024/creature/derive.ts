import { hasQuality } from "../../common/qualities.ts";
import { inTrueForm } from "../../common/body.ts";
import { resized } from "../../common/resize.ts";
import {
  ABILITIES,
  type Ability,
  abilitySchema,
  byAbility,
  counted,
  type Creature,
  modifierOf,
  wholeHitDice,
} from "../../engine/creature.ts";
import { type Figures, traitsOf, withWounds } from "../../engine/figures.ts";
import { EMPTY_SCOPE } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { type Breakdown, sum } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { countSchema } from "../../engine/schema.ts";
import type { Settings } from "../../engine/snapshot.ts";
import { THIS_TURN } from "../combat/economy.ts";
import { DEADLY_EXHAUSTION, exhaustionTerm } from "./exhaustion.ts";
import { shaped } from "./form.ts";
import { gather } from "./gather.ts";
import { isObject, objectHitPoints } from "./objects.ts";
import { scopeOf } from "./scope.ts";
import { bonusesTo } from "./stacking.ts";

const DRAINS = byAbility((ability) => `abilityDrain:${ability}`);

export const scoreFloor = defineTrait({
  kind: "scoreFloor",
  fields: { ability: abilitySchema, value: countSchema },
  describe: ({ ability, value }) => msg("Fifth.Describe.scoreFloor", { ability: term("Ability", ability), value }),
});

/** A higher score, but not past `most`. */
export const scoreBoost = defineTrait({
  kind: "scoreBoost",
  fields: { ability: abilitySchema, value: countSchema, most: countSchema },
  describe: ({ ability, value, most }) => msg("Sorcery.scoreBoost", { ability: term("Ability", ability), value, most }),
});

/** Nothing for an ability that the creature lacks. */
export function scoreOf(
  figures: Figures,
  ability: Ability,
  { profile }: Pick<Creature, "profile"> = figures.creature,
): Breakdown | null {
  const { creature } = figures;
  const base = profile.abilities[ability];
  if (base === null) return null;
  const isOwn = base === inTrueForm(creature).profile.abilities[ability];
  const terms = [
    { label: msg("Term.base"), value: base },
    {
      label: msg("Term.level"),
      value: isOwn ? profile.levels.filter(({ increase }) => increase === ability).length : 0,
    },
    ...bonusesTo(figures, [ability]),
    { label: msg("Term.abilityDrain"), value: -counted(creature, DRAINS[ability]) },
  ];
  for (const { trait, source } of traitsOf(figures, scoreBoost).filter((held) => held.trait.ability === ability))
    terms.push({ label: source.name, value: Math.max(0, Math.min(trait.value, trait.most - sum(terms).total)) });
  for (const { trait, source } of traitsOf(figures, scoreFloor).filter((held) => held.trait.ability === ability))
    terms.push({ label: source.name, value: Math.max(0, trait.value - sum(terms).total) });
  return sum(terms);
}

/** A borrowed body's Constitution leaves it as it was. */
export function maximumHp(figures: Figures): Breakdown {
  const { creature } = figures;
  const { hitPoints, levels } = creature.profile;
  const con = modifierOf(scoreOf(figures, "con", inTrueForm(creature))?.total ?? null);
  const dice = wholeHitDice(creature);
  const unrecorded = hitPoints > 0 || dice > 0 ? Math.max(1, hitPoints + dice * con) : 0;
  const recorded = levels.reduce((total, level) => total + Math.max(1, level.hitPoints + con), 0);
  return sum([
    { label: msg("Fifth.hitDiceAndCon"), value: objectHitPoints(figures) ?? unrecorded + recorded },
    ...bonusesTo(figures, ["hp"]),
    { label: msg("Fifth.drained"), value: -counted(creature, "hpDrain") },
  ]);
}

function figuresWith(rules: RuleSet, creature: Creature, settings: Settings, following: string[]): Figures {
  const { traits, conditions, suppressed, tempHp } = gather(rules, creature, settings, following);
  const classLevels = Object.create(null) as Record<string, number>;
  for (const { classId } of creature.profile.levels) classLevels[classId] = (classLevels[classId] ?? 0) + 1;
  const figures: Figures = {
    creature: resized(creature, traits),
    traits,
    suppressed,
    conditions,
    settings,
    classLevels,
    level: wholeHitDice(creature) + creature.profile.levels.length,
    baseAttack: 0,
    scores: byAbility((): number | null => null),
    modifiers: byAbility(() => 0),
    hp: { value: 0, max: 0, temp: tempHp, nonlethal: 0 },
    scope: EMPTY_SCOPE,
  };
  figures.scope = scopeOf(figures);
  for (const ability of ABILITIES) {
    const score = scoreOf(figures, ability);
    figures.scores[ability] = score && Math.max(0, score.total);
    figures.modifiers[ability] = modifierOf(figures.scores[ability]);
  }
  const { hp } = figures;
  hp.max = Math.max(0, maximumHp(figures).total);
  hp.value = conditions.has("dead") ? 0 : Math.max(0, hp.max - Math.max(0, counted(creature, "damage")));
  return figures;
}

/** 24-HP-2, 24-DEATH-1, 24-DEATH-2, 24-EXH-1. A sheet that has no Hit Points yet is not a corpse. */
function followingConditions(figures: Figures): string[] {
  const { creature, conditions, hp } = figures;
  if (conditions.has("dead") || exhaustionTerm(figures, 1).value >= DEADLY_EXHAUSTION) return ["dead"];
  if (hp.max + counted(creature, "hpDrain") === 0 || hp.value > hp.max / 2) return [];
  if (hp.value > 0) return ["bloodied"];
  if (hp.max > 0 && hasQuality(figures, "diehard")) return ["bloodied", "unconscious"];
  if (!creature.profile.character || hp.max === 0 || isObject(figures)) return ["dead"];
  return ["bloodied", conditions.has("stable") ? "unconscious" : "dying"];
}

export function derive(rules: RuleSet, stored: Creature, settings: Settings): Figures {
  const creature = shaped(stored);
  const first = figuresWith(rules, creature, settings, []);
  const following = followingConditions(first);
  const isComplete = following.every((id) => first.conditions.has(id));
  return isComplete ? first : figuresWith(rules, creature, settings, following);
}

/** What a turn has spent bears on no figure, and neither does a wound that brings no condition. */
export function recount(before: Figures, creature: Creature, counter: string): Figures | undefined {
  if (counter.startsWith(THIS_TURN)) return withWounds(before, creature, scopeOf);
  if (counter !== "damage" || before.hp.value === 0) return undefined;
  const figures = withWounds(before, creature, scopeOf);
  const { hp } = figures;
  hp.value = hp.max - Math.max(0, counted(creature, "damage"));
  return hp.value > 0 && hp.value > hp.max / 2 === before.hp.value > hp.max / 2 ? figures : undefined;
}
