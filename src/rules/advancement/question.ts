import type { Feature } from "../engine/feature.ts";
import type { Phrase } from "../engine/message.ts";
import type { ScoreMethods } from "./builder.ts";

/** What a player has said so far. An id of an entry may be followed by its parameters: "feat.weaponFocus:dagger". */
export interface Answer {
  ids?: string[] | undefined;
  amounts?: Record<string, number> | undefined;
}

interface Asked {
  /** The same each time that the level is worked out again. */
  id: string;
  /** The id of its step, and the key of the entry that has the step. */
  step: string;
  owner?: string | undefined;
  name: Phrase;
  source?: Phrase | undefined;
  notes?: Phrase | undefined;
}

export interface Option {
  id: string;
  name: Phrase;
  entry?: Feature;
  /** A spell's level for this character. */
  level?: number;
}

export interface Parameter {
  name: Phrase;
  options: Option[];
}

export interface ListQuestion extends Asked {
  kind: "list";
  /** Infinity for as many as the player likes. */
  count: number;
  /** Choosing fewer leaves nothing to come back to. */
  optional: boolean;
  options: Option[];
  chosen: string[];
  /** Why the character cannot have this, as it will be once the level is gained. */
  obstacles: (choice: string) => Phrase[];
}

export interface Row {
  id: string;
  name: Phrase;
  /** What it stands at, and what each point adds. */
  base: number;
  worth: number;
  /** The most points that it can take. */
  most: number;
  /** A class skill. */
  favoured?: boolean;
}

/** Points to share out: skill ranks, ability increases. */
export interface PointsQuestion extends Asked {
  kind: "points";
  budget: number;
  rows: Row[];
  amounts: Record<string, number>;
}

export interface ScoresQuestion extends Asked {
  kind: "scores";
  methods: ScoreMethods;
  /** "array", "typed", or "buy:27". */
  method: string;
  amounts: Record<string, number>;
}

export interface HitPointsQuestion extends Asked {
  kind: "hitPoints";
  die: number;
  fixed: number;
  value: number;
}

export type Question = ListQuestion | PointsQuestion | ScoresQuestion | HitPointsQuestion;

/** Gives the answer to a question whose own answer is not yet filled in. */
export type Answerer = (question: Question) => Answer | undefined;
