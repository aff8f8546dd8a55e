import type { Ability } from "../engine/creature.ts";

const BY_ABILITY: Record<Ability, string> = {
  str: "climb jump swim",
  dex: "balance escapeArtist hide moveSilently openLock ride sleightOfHand tumble useRope",
  con: "concentration",
  int:
    "appraise craft decipherScript disableDevice forgery knowledgeArcana knowledgeArchitecture knowledgeDungeoneering " +
    "knowledgeGeography knowledgeHistory knowledgeLocal knowledgeNature knowledgeNobility knowledgePlanes " +
    "knowledgePsionics knowledgeReligion psicraft search spellcraft",
  wis: "autohypnosis heal listen profession senseMotive spot survival",
  cha: "bluff diplomacy disguise gatherInformation handleAnimal intimidate perform useMagicDevice usePsionicDevice",
};

export const SKILLS: ReadonlyMap<string, Ability> = new Map(
  Object.entries(BY_ABILITY).flatMap(([ability, skills]) =>
    skills.split(" ").map((id) => [id, ability as Ability] as const),
  ),
);

/** How many times the armour check penalty counts. */
export const ARMOR_PENALTY_SKILLS: ReadonlyMap<string, number> = new Map([
  ..."balance climb escapeArtist hide jump moveSilently sleightOfHand tumble".split(" ").map((id) => [id, 1] as const),
  ["swim", 2],
]);

/** A speciality such as "craftAlchemy" takes its family's ability. A skill that is not known takes none. */
export function abilityOfSkill(skill: string): Ability | undefined {
  if (skill === "perception") return "wis";
  const family = /^(craft|perform|profession)[A-Z]/.exec(skill)?.[1];
  return skill.startsWith("knowledge") ? "int" : SKILLS.get(family ?? skill);
}
