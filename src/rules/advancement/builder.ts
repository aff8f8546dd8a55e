import type { Feature } from "../engine/feature.ts";
import type { Figures } from "../engine/figures.ts";
import { format } from "../engine/format.ts";
import type { Phrase, Text } from "../engine/message.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import type { Draft } from "./draft.ts";
import type { Step } from "./format.ts";

/** The ways in which a game makes starting scores, besides typing them. */
export interface ScoreMethods {
  array: readonly number[];
  /** What each score that can be bought costs. */
  costs: ReadonlyMap<number, number>;
  budgets: readonly number[];
}

/** What a game gives and asks at each level, whatever the class. */
export interface Schedule {
  /** What a new character is asked for besides a class. */
  origins: readonly { type: "race" | "background"; name: Phrase }[];
  scores: ScoreMethods;
  maxLevel: number;
  /** A level's record holds skill ranks and an ability increase. */
  hasRanks: boolean;
  /** Steps by character level, such as feats. */
  steps: readonly Step[];
  /** Comes before the entries' own steps. It is called again for a level's open choices, and asks only what is left. */
  open?: (draft: Draft) => void;
  /** Comes after them, and before feats are picked. */
  close?: (draft: Draft) => void;
  /** The classes whose prerequisites must hold for a level in this one. By default, itself. */
  classesToQualifyFor?: (wanted: Feature, owned: readonly Feature[]) => Feature[];
  /** More variables for prerequisites, such as @casterLevel. */
  variable?: (figures: Figures, name: string) => number | undefined;
  /** The bonus that sums up a level: base attack, or proficiency. */
  headline: (figures: Figures) => { name: Phrase; value: number };
}

/** Everything that building needs besides the character. */
export interface Builder {
  rules: RuleSet;
  schedule: Schedule;
  /** What can be granted or picked, by "TYPE.KEY". */
  entries: ReadonlyMap<string, Feature>;
  /** Puts a phrase in both languages, for the name of a feature. */
  textOf: (phrase: Phrase) => Text;
}

export function inBothLanguages(translate: (language: string, key: string) => string | undefined): Builder["textOf"] {
  const inOne = (phrase: Phrase, language: string): string =>
    format(phrase, { language, metric: language === "fr", translate: (key) => translate(language, key) });
  return (phrase) => ({ en: inOne(phrase, "en"), fr: inOne(phrase, "fr") });
}

export function costTable(lowest: number, costs: readonly number[]): ReadonlyMap<number, number> {
  return new Map(costs.map((cost, index) => [lowest + index, cost]));
}

export function referenceOf({ type, key }: Pick<Feature, "type" | "key">): string {
  return `${type}.${key}`;
}

/** "feat.weaponFocus:longsword" gives the reference and the values of its parameters. */
export function splitChoice(choice: string): [reference: string, values: string[]] {
  const [reference = "", ...values] = choice.split(":");
  return [reference, values];
}
