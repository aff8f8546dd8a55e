import * as v from "valibot";
import type { Moment } from "./duration.ts";
import type { Feature } from "./feature.ts";
import type { Phrase, Text } from "./message.ts";
import type { Nature, Trait } from "./pieces.ts";
import { choiceSchema, countSchema, feetSchema, idSchema, integerSchema, traitListSchema } from "./schema.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export const abilitySchema = choiceSchema("Ability", ABILITIES);

// prettier-ignore
export const SIZES = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"] as const;
export type Size = (typeof SIZES)[number];

export function byAbility<T>(valueOf: (ability: Ability) => T): Record<Ability, T> {
  return {
    str: valueOf("str"),
    dex: valueOf("dex"),
    con: valueOf("con"),
    int: valueOf("int"),
    wis: valueOf("wis"),
    cha: valueOf("cha"),
  };
}

export function modifierOf(score: number | null): number {
  return score === null ? 0 : Math.floor((score - 10) / 2);
}

/** What one class level brought. Losing the level takes exactly this away. */
const levelSchema = v.strictObject({
  classId: idSchema,
  /** The Hit Die's result, without Constitution. */
  hitPoints: countSchema,
  increase: v.optional(abilitySchema),
  skills: v.optional(v.record(idSchema, feetSchema), {}),
  /** What the guided level-up must remember to take the level back. */
  build: v.optional(v.record(v.string(), v.unknown())),
});

/** What a creature is. Figures leave out ability modifiers and class levels, which the rule set adds. */
export const profileSchema = v.strictObject({
  character: v.optional(v.boolean(), false),
  type: v.optional(idSchema, "humanoid"),
  subtypes: v.optional(v.array(idSchema), []),
  /** Free text, such as "CE" or "Always chaotic evil". */
  alignment: v.optional(v.string()),
  size: v.optional(v.picklist(SIZES), "medium"),
  /** Null is a nonability. */
  abilities: v.optional(v.strictObject(byAbility(() => v.optional(v.nullable(countSchema), 10))), {}),
  /** Hit Dice that have no level record: all of a stat block's. May be a fraction. */
  hitDice: v.optional(feetSchema, 0),
  hitPoints: v.optional(integerSchema, 0),
  baseAttack: v.optional(integerSchema, 0),
  saves: v.optional(v.record(idSchema, integerSchema), {}),
  skills: v.optional(v.record(idSchema, v.number()), {}),
  speeds: v.optional(v.record(idSchema, feetSchema), { land: 30 }),
  reach: v.optional(feetSchema, 5),
  challenge: v.optional(v.nullable(feetSchema), null),
  levels: v.optional(v.array(levelSchema), []),
  traits: v.optional(traitListSchema, []),
});

export type LevelRecord = v.InferOutput<typeof levelSchema>;
export type Profile = Omit<v.InferOutput<typeof profileSchema>, "traits"> & { traits: Trait[] };

/** Something that a running effect does when its time comes, such as a poison's second save. */
export interface Process {
  kind: string;
  due: Moment;
  /** Plain JSON that only this kind of process reads. */
  state: unknown;
}

/** What ties a running effect to the use that caused it. */
export interface Upkeep {
  /** The same on everything that one use started. */
  use: string;
  /** The use's variables: its level, its augments. */
  variables: Record<string, number>;
  /** In feet. */
  range?: number;
  concentration?: boolean;
  /** Seconds for which it outlasts the concentration. */
  extra?: number;
  dismissible?: boolean;
  discharge?: boolean;
}

/** Another body. What its profile leaves out stays the creature's own. */
export interface Form {
  profile: Partial<Profile>;
  features: Feature[];
  /** The creature type that it looks like. */
  shape: string;
  /** The creature's gear is part of the body, and does nothing. */
  melds?: boolean;
  /** Of the gear that melds, only weapons and armour stop working. */
  keepsWorn?: boolean;
  /** Onlookers know what the creature really is. */
  recognised?: boolean;
  /** Nothing of the old self is left but its gear. */
  whole?: boolean;
}

/** A condition, buff or affliction that is on a creature now. */
export interface Running {
  id: string;
  /** What it is, in no language. Two with one key never add up. */
  key: string;
  name: Phrase;
  nature: Nature;
  conditions: string[];
  traits: Trait[];
  descriptors: string[];
  /** The creature that caused it. */
  by?: string;
  casterLevel?: number;
  /** Shared by all that one use of an action leaves behind. */
  casting?: string;
  /** On its caster: how the spell's one check against each creature's resistance went. */
  resistedBy?: [creatureId: string, resisted: boolean][];
  /** The id of a feature that is out of use meanwhile, such as a dropped weapon. */
  withholds?: string;
  /** What the rule that started it must remember, such as the check that turned an undead. */
  memo?: Record<string, string | number | boolean>;
  /** The save that it allowed, for rules that grant another. */
  save?: { type: string; dc: number };
  /** When it began, where a rule needs to know. */
  since?: number;
  /** The body that it gives the creature. */
  form?: Form;
  ends?: Moment;
  /** Events that end it early, such as "attack". */
  endsOn?: string[];
  /** The start or the end of a creature's next turn, which ends it in a fight. Without `of`, the end of this turn. */
  until?: { of?: string; edge: "start" | "end"; begun?: boolean };
  upkeep?: Upkeep;
  /** The key of what it keeps running elsewhere, as concentration does. */
  keeps?: string;
  tempHp?: number;
  process?: Process;
  /** The zone that keeps it on the creature. */
  zone?: string;
  /** Only the creature's owners and the GM are told of it. */
  discreet?: boolean;
  /** Plain JSON that the host needs to restore an effect which the rules did not make. */
  foreign?: unknown;
}

export interface Creature {
  id: string;
  name: Text;
  profile: Profile;
  features: readonly Feature[];
  /** What has happened to it, by counter: damage taken, points and slots spent. A missing counter is 0. */
  tally: Readonly<Record<string, number>>;
  running: readonly Running[];
  /** The features of lost levels, once its figures are derived. */
  dormant?: readonly Feature[];
  /** Its own profile and features, while the two above are those of a form. */
  trueForm?: Pick<Creature, "profile" | "features">;
}

/** Ends the name of a counter that may be below zero. */
export const SIGNED = "Signed";

export function counted(creature: Creature, counter: string): number {
  return creature.tally[counter] ?? 0;
}

/** A fraction of a Hit Die counts as one. */
export function wholeHitDice({ profile }: Creature): number {
  return profile.hitDice > 0 ? Math.max(1, Math.floor(profile.hitDice)) : 0;
}
