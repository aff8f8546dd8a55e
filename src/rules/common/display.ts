import { type Action, isFollowUp } from "../engine/action.ts";
import type { Choice, Display, SpellLevel, Stat } from "../engine/display.ts";
import type { Pool } from "../engine/figures.ts";
import type { Feature } from "../engine/feature.ts";
import { msg, type Phrase } from "../engine/message.ts";
import type { Use } from "../engine/use.ts";

/** One that the rule set's `figure` works out. */
export function figureStat(id: string, plain = false): Stat {
  return { id, name: msg(`Sheet.${id}`), plain };
}

export function choice(path: string, name: Phrase, control: Choice["control"], more: Partial<Choice> = {}): Choice {
  return { path, name, control, ...more };
}

/** The choices, if they apply. */
export function offered(applies: boolean, ...choices: Choice[]): Choice[] {
  return applies ? choices : [];
}

export function rollsToHit({ action }: Use): boolean {
  return action.attack !== undefined || action.routine.length > 0;
}

/** It is the casting itself, not something that a running spell allows. */
export function isCasting(action: Action): boolean {
  return action.nature === "spell" && !isFollowUp(action);
}

/** Levels 0 to 9, less those that have neither spells nor slots. */
export function spellLevels(
  spells: readonly Feature[],
  levelOf: (spell: Feature) => number,
  more: (level: number) => Partial<SpellLevel> = () => ({}),
): SpellLevel[] {
  const levels = Array.from({ length: 10 }, (_, level): SpellLevel => ({ level, spells: [], ...more(level) }));
  for (const spell of spells) levels[levelOf(spell)]?.spells.push(spell);
  return levels.filter(({ spells: own, slots }) => own.length > 0 || slots !== undefined);
}

/** What an editor offers, less the ids, by vocabulary, that a game has no use for. */
export function without(lacked: Readonly<Record<string, readonly string[]>>): Display["offers"] {
  return (vocabulary, known) => known.filter((id) => !lacked[vocabulary]?.includes(id));
}

/** What only a game with psionics offers. */
export const PSIONIC_WORDS: Readonly<Record<string, readonly string[]>> = {
  Nature: ["power", "psiLike"],
  School: ["clairsentience", "metacreativity", "psychokinesis", "psychometabolism", "psychoportation", "telepathy"],
  PowerList: ["psionWilder", "psychicWarrior", "egoist", "kineticist", "nomad", "seer", "shaper", "telepath"],
  Figure: ["powerPoints", "powersKnown"],
};
export const PSIONIC_FIELDS: readonly string[] = ["action.displays", "action.augments", "spellResistance.psionic"];

/** The pools that several features draw on, such as rounds of rage. */
export function resourcesAmong(pools: readonly Pool[]): Pool[] {
  return pools.filter(({ id }) => /^uses:[^:]+$/.test(id));
}
