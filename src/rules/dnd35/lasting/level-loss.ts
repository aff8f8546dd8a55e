import { ABILITIES, counted, type Creature, modifierOf } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { list, msg } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import type { Trait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { inTrueForm } from "../../common/body.ts";
import { CONSTITUTION_LOST } from "../../third/injury/raise.ts";
import { type Control, offer } from "../../common/procedure.ts";

const LEVELS_PER_INCREASE = 4;
/** Followed by the level. The counter holds the second after that level was drained, so that it is never 0. */
const DRAINED_AT = "drainedAt:";
const SHED = "shedLevel:";

export function experienceFor(level: number): number {
  return 500 * level * (level - 1);
}

function setExperience(run: Run, creatureId: string, count: number): void {
  const creature = run.creature(creatureId);
  if (!creature.profile.character && counted(creature, "xp") === 0) return;
  run.setCount(creatureId, "xp", count);
  run.note(creatureId, msg("Lasting.experience", { xp: count }), { rule: "35-LVL-1", secret: { of: creatureId } });
}

/** 35-LVL-1. No magic gives it back. */
export function loseLevel(run: Run, creatureId: string, rule: string): void {
  const { level } = run.figures(creatureId);
  if (level === 0) return;
  run.count(creatureId, "lostLevels", 1);
  run.setCount(creatureId, `${DRAINED_AT}${level}`, 0);
  run.note(creatureId, msg("Reason.losesLevel"), { rule, tone: "failure" });
  setExperience(run, creatureId, (experienceFor(level - 1) + experienceFor(level)) / 2);
  offer(run, creatureId, "shedLevel");
}

/** A loss that restoration can undo for a time. */
export function drainLevel(run: Run, creatureId: string): void {
  const { level } = run.figures(creatureId);
  loseLevel(run, creatureId, "35-LVL-1");
  if (level > 0) run.setCount(creatureId, `${DRAINED_AT}${level}`, run.now + 1);
}

/** Gives back up to `most` of the levels drained since a moment, with the least experience that they need. */
export function regainLevels(run: Run, creatureId: string, most: number, since: number): void {
  const { creature, level } = run.figures(creatureId);
  const lost = Array.from(
    { length: Math.max(0, counted(creature, "lostLevels")) },
    (_, index) => `${DRAINED_AT}${level + index + 1}`,
  );
  const isRecent = (counter: string): boolean => counted(creature, counter) > Math.max(0, since);
  const stamps = [...new Set([...lost, ...Object.keys(creature.tally)])].filter(
    (counter) => counter.startsWith(DRAINED_AT) && Number(counter.slice(DRAINED_AT.length)) > level,
  );
  const regained = stamps.filter(isRecent).slice(0, Math.min(most, lost.length));
  if (regained.length === 0) {
    if (lost.length > 0) run.note(creatureId, msg("Lasting.pastRestoring"), { rule: "35-NEG-9", tone: "failure" });
    return;
  }
  for (const counter of regained) run.setCount(creatureId, counter, 0);
  run.count(creatureId, "lostLevels", -regained.length);
  run.note(creatureId, msg("Lasting.regainsLevels", { count: regained.length }), { rule: "35-NEG-9", tone: "success" });
  setExperience(run, creatureId, Math.max(counted(creature, "xp"), experienceFor(level + regained.length)));
}

/** The lost Hit Dice, highest first, that have no level record and whose gains the creature still has. */
export function unshedLevels({ creature, level, conditions }: Figures): number[] {
  if (conditions.has("dead") || level === 0) return [];
  const dice = Math.floor(creature.profile.hitDice);
  const lost = Array.from({ length: Math.max(0, dice - level) }, (_, index) => dice - index);
  return lost.filter((die) => !creature.running.some(({ key }) => key === `${SHED}${die}`));
}

/** One Hit Die's share of the creature's figures. */
function gainsOf({ profile }: Creature, die: number, skillCount: number): Trait[] {
  const dice = Math.floor(profile.hitDice);
  const share = (total: number): number => Math.floor((total * die) / dice) - Math.floor((total * (die - 1)) / dice);
  const score = (ability: (typeof ABILITIES)[number]): number => profile.abilities[ability] ?? 0;
  const best = ABILITIES.reduce((leader, ability) => (score(ability) > score(leader) ? ability : leader));
  const skills = Object.entries(profile.skills)
    .filter(([, ranks]) => ranks >= 1)
    .sort(([, a], [, b]) => b - a);
  const gains: [figure: string, value: number][] = [
    ["hp", Math.max(1, share(profile.hitPoints) + modifierOf(profile.abilities.con))],
    ["attack", share(profile.baseAttack)],
    ["grapple", share(profile.baseAttack)],
    ...Object.entries(profile.saves).map(([save, base]): [string, number] => [`save.${save}`, share(base)]),
    [best, die % LEVELS_PER_INCREASE === 0 ? 1 : 0],
    ...skills.slice(0, Math.max(0, skillCount)).map(([skill]): [string, number] => [`skill.${skill}`, 1]),
  ];
  return gains.filter(([, value]) => value > 0).map(([to, value]) => modifier.make({ to, value: -value }));
}

/** 35-LVL-2. */
export const shedLevel: Control = {
  key: "shedLevel",
  name: { en: "Take off a lost level’s gains", fr: "Retirer les gains d’un niveau perdu" },
  notes: {
    en: "For Hit Dice with no level record: takes one die’s share of hit points, attack and saves, a rank from the best skills and, for every fourth die, a point from the best score.",
    fr: "Pour les DV sans fiche de niveau : retire la part d’un dé en points de vie, attaque et sauvegardes, un degré aux meilleures compétences et, tous les quatre dés, un point à la meilleure caractéristique.",
  },
  when: ["self:state:unshedLevel"],
  inputs: [
    { id: "skills", name: { en: "Skills that lose a rank", fr: "Compétences qui perdent un degré" }, initial: 2 },
  ],
  perform({ run, use, targetId }) {
    for (const die of unshedLevels(run.figures(targetId))) {
      const traits = gainsOf(inTrueForm(run.creature(targetId)), die, use.variables["input.skills"] ?? 0);
      const name = msg("Lasting.lostLevel", { level: die });
      run.start(targetId, { key: `${SHED}${die}`, name, traits, discreet: true });
      const what = list(traits.map((trait) => run.rules.catalogue.traits.describe(trait)));
      run.note(targetId, msg("Lasting.sheds", { name, what }), { rule: "35-LVL-2", secret: { of: targetId } });
    }
  },
};

/** A level that comes back brings its gains. */
export function regainShedLevels(run: Run, creatureId: string): void {
  const { creature, level } = run.figures(creatureId);
  for (const running of creature.running) {
    if (running.key.startsWith(SHED) && Number(running.key.slice(SHED.length)) <= level) run.end(creatureId, running);
  }
}

/** PSI-LIFE-1. */
export function payForLife(run: Run, creatureId: string): void {
  if (run.figures(creatureId).level > 1) {
    loseLevel(run, creatureId, "PSI-LIFE-1");
    return;
  }
  run.count(creatureId, "lostToDeath:con", CONSTITUTION_LOST);
  run.note(creatureId, msg("Lasting.raise.losesConstitution", { count: CONSTITUTION_LOST }), {
    rule: "PSI-LIFE-1",
    tone: "failure",
  });
}
