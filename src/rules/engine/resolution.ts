import type { Change } from "./changes.ts";
import type { DiceRequest, LoggedDie } from "./dice.ts";
import type { Intent } from "./intent.ts";
import type { Message, Phrase } from "./message.ts";
import type { Term } from "./modifiers.ts";

/** The GM's word on one step, or a person's answer to one question. */
export interface Decision {
  key: string;
  value: boolean | number | string;
}

export interface ShownRoll {
  /** Only the GM and this creature's owners read more than the total. */
  by: string;
  /** A `dropped` die was rolled and does not count. */
  dice: { sides: number; face: number; dropped?: boolean }[];
  terms: Term[];
  total: number;
}

/** One thing that happened, or that was considered and did not. */
export interface Reason {
  /** The creature that it is about. */
  subject: string;
  message: Message;
  /** The id of the rule. */
  rule?: string;
  tone?: "success" | "failure" | "aside";
  /** Only the GM and the owners of `secret.of` read `message`. Others read `instead`, or nothing. */
  secret?: { of: string; instead?: Message };
  roll?: ShownRoll;
  /** The figure that the roll had to meet. Only the GM and the owners of `of` read it. */
  against?: { of: string; label: Phrase; total: number; terms: Term[] };
  /** The step, if the GM may overrule it. */
  ruling?: Decision & { overruled: boolean };
}

export interface Outcome {
  creature: string;
  hit?: boolean;
  critical?: boolean;
  attackTotal?: number;
  attackMode?: "advantage" | "disadvantage" | "normal";
  saved?: boolean;
  resisted?: boolean;
  total?: number;
  passed?: boolean;
}

export interface Choice {
  type: "choice";
  key: string;
  /** Its owners or the GM answer. */
  to: string;
  prompt: Message;
  options: { id: string; label: Phrase }[];
}

/** A button on the card for something that may be done next. Nothing waits for it. */
export interface Offer {
  /** Its owners and the GM see the button. */
  to: string;
  label: Phrase;
  intent: Intent;
}

export type Question = Choice | ({ type: "roll" } & DiceRequest);

/** Plain JSON. Only a finished resolution has changes. */
export interface Resolution {
  status: "done" | "refused" | "paused";
  title: Phrase;
  /** Short facts under the title: nature, level, range. */
  labels: Phrase[];
  reasons: Reason[];
  outcomes: Outcome[];
  changes: Change[];
  dice: LoggedDie[];
  /** Intents that follow from this one once it has landed, each on a card of its own. */
  followUps?: Intent[];
  offers?: Offer[];
  refusal?: { message: Message; rule?: string };
  question?: Question;
}
