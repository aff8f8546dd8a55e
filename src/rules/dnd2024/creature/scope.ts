import { STATES } from "../../common/procedure.ts";
import { hasQuality, type Quality } from "../../common/qualities.ts";
import { sense } from "../../common/senses.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { ABILITIES } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { armor } from "./armor.ts";
import { isAttuned, needsAttunement } from "./attunement.ts";
import { exhaustionTerm } from "./exhaustion.ts";
import { proficiencyBonus } from "./proficiency.ts";
import { bestOfSpeeds } from "./speed.ts";

const TIER_LEVELS = [5, 11, 17];

export function tierAt(level: number): number {
  return 1 + TIER_LEVELS.filter((from) => level >= from).length;
}

function factsOf({ creature, conditions, traits }: Figures): Set<string> {
  const { type, subtypes, size, character, levels } = creature.profile;
  const facts = new Set([...conditions, `type:${type}`, `size:${size}`, `id:${creature.id}`]);
  if (character) facts.add("character");
  if (levels[0]) facts.add(`firstClass:${levels[0].classId}`);
  for (const id of subtypes) facts.add(`subtype:${id}`);
  for (const kind of traits.keys()) facts.add(`has:${kind}`).add(`trait:${kind}`);
  for (const { key } of creature.running) facts.add(`running:${key}`);
  for (const { trait } of traits.get(sense.kind) ?? []) if (sense.is(trait)) facts.add(`sense:${trait.sense}`);
  for (const { trait } of traits.get(armor.kind) ?? []) {
    if (!armor.is(trait)) continue;
    facts.add(`armor:${trait.category}`);
    if (trait.category !== "shield") facts.add("armored");
  }
  for (const item of creature.features.filter(needsAttunement))
    facts.add(isAttuned(creature, item) ? "carries:attunedItem" : "carries:inertItem");
  return facts;
}

function variableOf(figures: Figures, name: string): number | undefined {
  const { creature, level, hp } = figures;
  const ability = ABILITIES.find((each) => each === name);
  if (ability) return figures.modifiers[ability];
  switch (name) {
    case "level":
      return level;
    case "prof":
      return proficiencyBonus(figures);
    case "tier":
      return tierAt(level);
    case "size":
      return SIZE_TABLE[creature.profile.size].step;
    case "hp":
      return hp.value;
    case "maxHp":
      return hp.max;
    case "exhaustion":
      return exhaustionTerm(figures, 1).value;
    default:
      return name.startsWith("class.") ? figures.classLevels[name.slice("class.".length)] : undefined;
  }
}

/** `figures` may still be being filled in: it is read only when asked. */
export function scopeOf(figures: Figures): Scope {
  const facts = factsOf(figures);
  const asking = new Set<string>();
  /** These rest on traits, which may rest on them in turn. One that rests on itself does not hold. */
  const workOut = (name: string): boolean => {
    if (asking.has(name)) return false;
    asking.add(name);
    const found = name.startsWith("self:quality:")
      ? hasQuality(figures, name.slice("self:quality:".length) as Quality)
      : name === "self:still"
        ? bestOfSpeeds(figures) === 0
        : STATES.get(name)?.(figures) === true;
    asking.delete(name);
    return found;
  };
  return {
    fact: (name) => name.startsWith("self:") && (facts.has(name.slice("self:".length)) || workOut(name)),
    variable: (name) => variableOf(figures, name),
  };
}
