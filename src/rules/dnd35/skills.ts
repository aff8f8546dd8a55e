import { SIZE_TABLE } from "../common/sizes.ts";
import type { Ability } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import type { Term } from "../engine/modifiers.ts";
import { armorCheckPenalty } from "../third/creature/armor.ts";
import { keptLevels } from "../third/creature/scores.ts";
import { abilityIn, skillTable } from "../third/creature/skills.ts";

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

export const SKILLS = skillTable(BY_ABILITY);

/** How many times the armour check penalty counts. */
const ARMOR_PENALTY_SKILLS: ReadonlyMap<string, number> = new Map([
  ..."balance climb escapeArtist hide jump moveSilently sleightOfHand tumble".split(" ").map((id) => [id, 1] as const),
  ["swim", 2],
]);

export function abilityOfSkill(skill: string): Ability | undefined {
  if (skill === "perception") return "wis";
  return abilityIn(SKILLS, skill);
}

/** By the skill that is helped. Those that hold only in some situations are left to the GM. */
const SYNERGIES: ReadonlyMap<string, string[]> = new Map(
  Object.entries({
    autohypnosis: ["concentration"],
    balance: ["tumble"],
    diplomacy: ["bluff", "knowledgeNobility", "senseMotive"],
    gatherInformation: ["knowledgeLocal"],
    intimidate: ["bluff"],
    jump: ["tumble"],
    knowledgeNature: ["survival"],
    knowledgePsionics: ["autohypnosis"],
    psicraft: ["knowledgePsionics"],
    ride: ["handleAnimal"],
    sleightOfHand: ["bluff"],
    spellcraft: ["knowledgeArcana"],
    tumble: ["jump"],
  }),
);
const SYNERGY = { ranks: 5, bonus: 2 };

/** Only ranks bought with a level count: a stat block's totals have their synergies in them. */
function synergyTerms({ creature }: Figures, skill: string): Term[] {
  const ranksIn = (id: string): number =>
    keptLevels(creature).reduce((total, { skills }) => total + (skills[id] ?? 0), 0);
  return (SYNERGIES.get(skill) ?? [])
    .filter((id) => ranksIn(id) >= SYNERGY.ranks)
    .map((id) => ({ label: msg("Build.synergy", { skill: term("Skill", id) }), value: SYNERGY.bonus }));
}

export function skillTerms(figures: Figures, skill: string): Term[] {
  const times = ARMOR_PENALTY_SKILLS.get(skill) ?? 0;
  return [
    { label: msg("Term.size"), value: skill === "hide" ? 0 - 4 * SIZE_TABLE[figures.creature.profile.size].step : 0 },
    ...armorCheckPenalty(figures).map((each) => ({ ...each, value: each.value * times })),
    ...synergyTerms(figures, skill),
  ];
}
