import { keptLevels } from "../../../rules/third/creature/scores.ts";
import { ABILITIES, modifierOf } from "../../../rules/engine/creature.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { classTable } from "../../../rules/third/classes.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { COUNT, numberField, optionsOf, selectField } from "../fields.ts";
import { byLabel, label, nameOf, skillName } from "../words.ts";
import { isAmong, skillIdsOf } from "./skills.ts";

const FIRST_LEVEL_POINTS = 4;
const LEVELS_PER_INCREASE = 4;

/** The record of each class level, oldest first. */
export function levelsOf(figures: Figures, stored: StoredCreature): object[] {
  const { features, profile } = figures.creature;
  const kept = keptLevels(figures.creature).length;
  const skillOptions = [...skillIdsOf(figures)].map((value) => ({ value, label: skillName(value) })).sort(byLabel);
  const records = Object.entries(stored.levels);
  return records.map(([key, { classId, hitPoints, increase, skills }], index) => {
    const soFar = records.slice(0, index + 1).map(([, record]) => record);
    const found = features.find((feature) => feature.type === "class" && feature.key === classId);
    const table = found?.traits.find(classTable.is);
    const [path, level] = [`system.levels.${key}`, index + 1];
    const hitDice = Math.floor(profile.hitDice) + level;
    const ranks = Object.entries(skills).filter(([, count]) => count > 0);
    const cost = (id: string): number => (isAmong(id, table?.classSkills ?? []) ? 1 : 2);
    const int = (stored.abilities.int ?? 10) + soFar.filter((record) => record.increase === "int").length;
    const points = Math.max(1, (table?.skillPoints ?? 0) + modifierOf(int)) * (hitDice === 1 ? FIRST_LEVEL_POINTS : 1);
    const spent = ranks.reduce((total, [id, count]) => total + count * cost(id), 0);
    const classLevel = soFar.filter((record) => record.classId === classId).length;
    const increases = [{ value: "", label: "—" }, ...optionsOf("Ability", ABILITIES)];
    return {
      key,
      level,
      label: `${found ? say(found.name) : nameOf("Class", classId)} ${classLevel}`,
      lost: index >= kept,
      die: table ? `d${table.hitDie}` : "",
      hitPoints: numberField(`${path}.hitPoints`, label("hitPointsAt", { level }), hitPoints, COUNT),
      increase: selectField(`${path}.increase`, label("increaseAt", { level }), increase, increases),
      increased: increase && label("increased", { ability: nameOf("Ability", increase) }),
      increaseDue: hitDice % LEVELS_PER_INCREASE === 0 && !increase,
      points: table && label("skillPoints", { spent, points }),
      skills: ranks
        .map(([id, count]) => {
          const name = skillName(id);
          return {
            label: name,
            field: numberField(`${path}.skills.${id}`, label("ranksAt", { name, level }), count, { min: 0 }),
          };
        })
        .sort(byLabel),
      skillOptions: skillOptions.filter(({ value }) => !ranks.some(([id]) => id === value)),
    };
  });
}
