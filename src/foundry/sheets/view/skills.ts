import { keptLevels } from "../../../rules/third/creature/scores.ts";
import { abilityOfSkill, SKILLS } from "../../../rules/dnd35/skills.ts";
import { type Figures, traitsOf } from "../../../rules/engine/figures.ts";
import { modifier } from "../../../rules/engine/modifiers.ts";
import { classTable } from "../../../rules/third/classes.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { type Field, numberField } from "../fields.ts";
import { byLabel, label, skillName } from "../words.ts";
import { rolledStat, type Stat } from "./stats.ts";

export interface SkillRow extends Stat {
  ability: string;
  ranks: string;
  /** It has ranks or a bonus of its own, so a stat block lists it. */
  notable: boolean;
  classSkill: boolean;
  field: Field;
}

/** The rule set's skills, and those that this creature adds. */
export function skillIdsOf({ creature: { profile } }: Figures): Set<string> {
  const recorded = profile.levels.flatMap(({ skills }) => Object.keys(skills));
  return new Set([...SKILLS.keys(), ...Object.keys(profile.skills), ...recorded]);
}

/** A speciality such as "craftAlchemy" is a class skill where its family is. */
export function isAmong(skill: string, classSkills: readonly string[]): boolean {
  return classSkills.some((id) => skill === id || (skill.startsWith(id) && /[A-Z]/.test(skill.charAt(id.length))));
}

export function skillsOf(figures: Figures, stored: StoredCreature): SkillRow[] {
  const { creature } = figures;
  const classSkills = traitsOf(figures, classTable).flatMap(({ trait }) => trait.classSkills);
  const boosted = traitsOf(figures, modifier)
    .filter(({ source }) => !source.key.startsWith("condition:"))
    .map(({ trait }) => trait.to);
  const sources = [creature.profile, ...keptLevels(creature)].map(({ skills }) => new Map(Object.entries(skills)));
  const storedRanks = new Map(Object.entries(stored.skills));
  return [...skillIdsOf(figures)]
    .map((id) => {
      const [name, ability] = [skillName(id), abilityOfSkill(id)];
      const ranks = sources.reduce((total, skills) => total + (skills.get(id) ?? 0), 0);
      return {
        ...rolledStat(figures, `skill.${id}`, name),
        ability: ability ? label(`Short.${ability}`) : "",
        ranks: ranks === 0 ? "" : say(ranks),
        notable: ranks !== 0 || storedRanks.has(id) || boosted.includes(`skill.${id}`),
        classSkill: isAmong(id, classSkills),
        field: numberField(`system.skills.${id}`, label("otherRanksIn", { name }), storedRanks.get(id) ?? null),
      };
    })
    .sort(byLabel);
}
