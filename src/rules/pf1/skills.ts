import { SIZE_TABLE } from "../common/sizes.ts";
import type { Ability } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import type { Term } from "../engine/modifiers.ts";
import { isClassSkill } from "../third/classes.ts";
import { armorCheckPenalty } from "../third/creature/armor.ts";
import { abilityIn, skillTable } from "../third/creature/skills.ts";

export const SKILLS = skillTable({
  str: "climb swim",
  dex: "acrobatics disableDevice escapeArtist fly ride sleightOfHand stealth",
  int:
    "appraise craft knowledgeArcana knowledgeDungeoneering knowledgeEngineering knowledgeGeography knowledgeHistory " +
    "knowledgeLocal knowledgeNature knowledgeNobility knowledgePlanes knowledgeReligion linguistics spellcraft",
  wis: "heal perception profession senseMotive survival",
  cha: "bluff diplomacy disguise handleAnimal intimidate perform useMagicDevice",
});

const CLASS_SKILL_BONUS = 3;
/** For each size above Medium. */
const SIZE_PENALTIES: ReadonlyMap<string, number> = new Map([
  ["stealth", 4],
  ["fly", 2],
]);

export function abilityOfSkill(skill: string): Ability | undefined {
  return abilityIn(SKILLS, skill);
}

export function skillTerms(figures: Figures, skill: string, ranks: number): Term[] {
  const ability = abilityOfSkill(skill);
  const { step } = SIZE_TABLE[figures.creature.profile.size];
  return [
    { label: msg("Pf1.classSkill"), value: ranks >= 1 && isClassSkill(figures, skill) ? CLASS_SKILL_BONUS : 0 },
    { label: msg("Term.size"), value: 0 - step * (SIZE_PENALTIES.get(skill) ?? 0) },
    ...(ability === "str" || ability === "dex" ? armorCheckPenalty(figures) : []),
  ];
}
