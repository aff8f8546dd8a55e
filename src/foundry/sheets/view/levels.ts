import { buildOf, hitDieOf } from "../../../rules/advancement/record.ts";
import { ABILITIES, counted } from "../../../rules/engine/creature.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { list, msg } from "../../../rules/engine/message.ts";
import { XP } from "../../../rules/engine/party.ts";
import { scheduleFor } from "../../../rules/schedules.ts";
import type { StoredCreature, StoredLevel } from "../../../stored/actor.ts";
import { PHYSICAL_ITEMS } from "../../../stored/item.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField, optionsOf, selectField } from "../fields.ts";
import { byLabel, label, nameOf, skillName } from "../words.ts";

/** More spells than this in one level are counted, not named. */
const NAMED_SPELLS = 4;

function gainsOf(features: readonly Feature[], level: number): string {
  const gained = features.filter(
    ({ origin, type }) => origin?.level === level && ![...PHYSICAL_ITEMS, "class"].includes(type),
  );
  const spells = gained.filter(({ type }) => type === "spell");
  const isLong = spells.length > NAMED_SPELLS;
  const names = gained.filter((each) => !isLong || !spells.includes(each)).map(({ name }) => name);
  return say(list(isLong ? [...names, msg("Build.spellCount", { count: spells.length })] : names));
}

/** What a level holds in a game with skill ranks. */
function ranksOf(path: string, level: number, { increase, skills }: StoredLevel, known: readonly string[]): object {
  const ranks = Object.entries(skills).filter(([, count]) => count > 0);
  const increases = [{ value: "", label: "—" }, ...optionsOf("Ability", ABILITIES)];
  return {
    increase: selectField(`${path}.increase`, label("increaseAt", { level }), increase, increases),
    increased: increase && label("increased", { ability: nameOf("Ability", increase) }),
    skills: ranks
      .map(([id, count]) => {
        const name = skillName(id);
        const field = numberField(`${path}.skills.${id}`, label("ranksAt", { name, level }), count, { min: 0 });
        return { label: name, field };
      })
      .sort(byLabel),
    skillOptions: known
      .filter((id) => !skills[id])
      .map((value) => ({ value, label: skillName(value) }))
      .sort(byLabel),
  };
}

/** The record of each class level, oldest first. */
export function levelsOf({ creature }: Figures, stored: StoredCreature): object[] {
  const features = [...(creature.trueForm ?? creature).features, ...(creature.dormant ?? [])];
  const records = Object.entries(stored.levels);
  const kept = records.length - counted(creature, "lostLevels");
  const own = [stored, ...Object.values(stored.levels)].flatMap(({ skills }) => Object.keys(skills));
  const skills = [...new Set([...rules().skills.keys(), ...own])];
  return records.map(([key, record], index) => {
    const { classId, hitPoints } = record;
    const found = features.find((feature) => feature.type === "class" && feature.key === classId);
    const [path, level, die] = [`system.levels.${key}`, index + 1, found && hitDieOf(found)];
    const classLevel = records.slice(0, level).filter(([, each]) => each.classId === classId).length;
    return {
      key,
      level,
      label: `${found ? say(found.name) : nameOf("Class", classId)} ${classLevel}`,
      lost: index >= kept,
      die: die === undefined ? "" : `d${die}`,
      hitPoints: numberField(`${path}.hitPoints`, label("hitPointsAt", { level }), hitPoints, COUNT),
      gains: gainsOf(features, level),
      ranks: scheduleFor(rules().id).hasRanks && ranksOf(path, level, record, skills),
    };
  });
}

/** Where the character stands on its way to the next level. */
export function growthOf(figures: Figures): object {
  const { creature, level } = figures;
  const next = rules().experience?.needed(figures, level + 1);
  const { open } = buildOf(creature.profile.levels.at(-1));
  return {
    label: say(msg(level === 0 ? "Build.create" : "Build.levelUp")),
    mayGain: figures.level < scheduleFor(rules().id).maxLevel || !creature.profile.character,
    isDue: level === 0 || (next !== undefined && counted(creature, XP) >= next),
    next: level > 0 && next !== undefined && say(msg("Build.nextAt", { xp: next })),
    open: open > 0 && say(msg("Build.makeChoices", { count: open })),
  };
}
