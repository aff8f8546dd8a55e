import * as v from "valibot";
import { saveTypeSchema } from "../engine/action.ts";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { list, msg, term } from "../engine/message.ts";
import { defineTrait, type PieceOf } from "../engine/pieces.ts";
import { choiceSchema, countSchema, termSchema } from "../engine/schema.ts";
import { familyOf } from "./creature/skills.ts";

const ATTACK_RATES = { good: 1, average: 3 / 4, poor: 1 / 2 };

/** The numbers of a class. It belongs on a feature of type "class", whose key is the class id. */
export const classTable = defineTrait({
  kind: "classTable",
  fields: {
    hitDie: v.pipe(countSchema, v.minValue(2)),
    attack: choiceSchema("Progression", ["good", "average", "poor"]),
    goodSaves: v.optional(v.array(saveTypeSchema), []),
    skillPoints: v.optional(countSchema, 2),
    classSkills: v.optional(v.array(termSchema("Skill", [])), []),
  },
  describe: ({ hitDie, attack, goodSaves, skillPoints }) =>
    msg("Describe.classTable", {
      hitDie,
      attack: term("Progression", attack),
      saves: goodSaves.length > 0 ? list(goodSaves.map((save) => term("Save", save))) : msg("Describe.nothing"),
      skillPoints,
    }),
});

type ClassTable = PieceOf<typeof classTable>;

export function classAttack(table: ClassTable, level: number): number {
  return Math.floor(level * ATTACK_RATES[table.attack]);
}

export function classSave(table: ClassTable, save: string, level: number): number {
  if (level === 0) return 0;
  return table.goodSaves.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

/** More class skills: for its feature's class, or for every class if that has none. */
export const classSkills = defineTrait({
  kind: "classSkills",
  fields: { skills: v.array(termSchema("Skill", [])) },
  describe: ({ skills }) => msg("Build.classSkills", { skills: list(skills.map((skill) => term("Skill", skill))) }),
});

/** Whether it is a skill of this class or, with none named, of any class in which the creature has a level. */
export function isClassSkill(figures: Figures, skill: string, classId?: string): boolean {
  const counts = (owner: string | undefined): boolean =>
    owner === undefined || (classId === undefined ? owner in figures.classLevels : owner === classId);
  const tables = traitsOf(figures, classTable).filter(({ source }) => counts(source.feature?.key));
  const added = traitsOf(figures, classSkills).filter(({ source }) => counts(source.feature?.classId));
  const skills = [...tables.flatMap(({ trait }) => trait.classSkills), ...added.flatMap(({ trait }) => trait.skills)];
  return skills.includes(skill) || skills.includes(familyOf(skill));
}
