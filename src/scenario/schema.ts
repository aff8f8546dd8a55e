import * as v from "valibot";
import { ABILITIES, SIZES } from "../rules/engine/creature.ts";
import { toId } from "../rules/engine/ids.ts";
import { MAX_TARGETS, MOVE_MODES, ROLL_MODES } from "../rules/engine/intent.ts";
import { NATURES } from "../rules/engine/pieces.ts";
import { durationSchema, formulaSchema } from "../rules/engine/schema.ts";
import { DAMAGE_TYPES, WEAPON_TAGS } from "../rules/common/damage-types.ts";
import { MAX_EFFECTS, MAX_STEPS } from "./limits.ts";
import { CARD_FIELDS, zoneSchema } from "./recorded.ts";

const MAX_FEET = 100_000;

/** For comparing words whatever their case, spaces and hyphens. */
export function squeeze(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]/g, "")
    .replace(/\.$/, "");
}

const SYNONYMS = new Map(
  Object.entries({
    ...{ fortitude: "fort", reflex: "ref", strength: "str", dexterity: "dex", constitution: "con" },
    ...{ intelligence: "int", wisdom: "wis", charisma: "cha", paralysed: "paralyzed", armour: "armor" },
    ...{ naturalarmor: "natural", naturalarmour: "natural" },
  }),
);

/** The id among `known` that a word spells; else the word as an id. */
export function spelled(word: string, known: Iterable<string>): string {
  const wanted = squeeze(SYNONYMS.get(squeeze(word)) ?? word);
  return [...known].find((id) => squeeze(id) === wanted) ?? (/^\+\d+$/.test(word) ? word : toId(word));
}

function oneOf<const T extends string>(known: readonly T[]): v.GenericSchema<string, T> {
  const respell = v.transform((word: string) => spelled(word, known));
  return v.pipe(v.string(), respell, v.picklist(known));
}

/** Also "12" and "+6", as YAML and spreadsheets often write them. */
const number = v.pipe(
  v.unknown(),
  v.transform((value) =>
    typeof value === "string" && /^\s*[+−-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value.replace("−", "-")) : value,
  ),
  v.number(),
);
const integer = v.pipe(number, v.safeInteger());
const count = v.pipe(integer, v.minValue(0));
const feet = v.pipe(number, v.minValue(-MAX_FEET), v.maxValue(MAX_FEET));
const point = v.strictTuple([feet, feet]);
const flag = v.optional(v.boolean());
const remarks = { note: v.optional(v.string()), comment: v.optional(v.string()), description: v.optional(v.string()) };

/** One item stands for a list of one. */
function listOf<S extends v.GenericSchema>(item: S): v.GenericSchema<unknown, v.InferOutput<S>[]> {
  const asList = v.transform((value: unknown): unknown[] => (Array.isArray(value) ? value : [value]));
  return v.pipe(v.unknown(), asList, v.array(item));
}

const ability = oneOf(ABILITIES);
const save = oneOf(["fort", "ref", "will", ...ABILITIES]);
const lasting = { for: v.optional(durationSchema), name: v.optional(v.string()) };
const effects = v.pipe(v.array(v.unknown()), v.maxLength(MAX_EFFECTS));
// prettier-ignore
const tag = v.pipe(v.unknown(), v.transform((value) => (typeof value === "number" ? `+${value}` : value)), oneOf([
  ...WEAPON_TAGS, ...DAMAGE_TYPES, ...Array.from({ length: 20 }, (_, index) => `+${index + 1}`),
]));

/** By the field that names the kind. */
export const EFFECT_SCHEMAS = {
  damage: v.strictObject({
    damage: formulaSchema,
    type: v.optional(
      oneOf([...DAMAGE_TYPES, "necrotic", "poison", "psychic", "radiant", "thunder", "lightning"]),
      "untyped",
    ),
    tags: v.optional(listOf(tag), []),
    nonlethal: flag,
  }),
  heal: v.strictObject({ heal: formulaSchema }),
  tempHp: v.strictObject({ tempHp: formulaSchema, ...lasting }),
  condition: v.strictObject({ condition: v.string(), for: lasting.for }),
  bonus: v.strictObject({ bonus: integer, to: v.string(), type: v.optional(v.string()), ...lasting }),
  abilityDamage: v.strictObject({ abilityDamage: formulaSchema, ability }),
  abilityDrain: v.strictObject({ abilityDrain: formulaSchema, ability }),
  negativeLevels: v.strictObject({ negativeLevels: formulaSchema, dc: v.optional(integer), for: lasting.for }),
  death: v.strictObject({ death: v.literal(true) }),
  poison: v.strictObject({
    poison: v.strictObject({
      name: v.string(),
      dc: integer,
      initial: v.optional(effects, []),
      secondary: v.optional(effects, []),
    }),
  }),
  affliction: v.strictObject({
    affliction: v.strictObject({
      name: v.string(),
      kind: v.optional(oneOf(["poison", "disease", "curse"]), "poison"),
      dc: integer,
      save: v.optional(save),
      onset: v.nullish(durationSchema),
      every: v.nullish(durationSchema),
      times: v.nullish(count),
      cure: v.nullish(count),
      effects: v.optional(effects, []),
      secondary: v.optional(effects),
    }),
  }),
  bleed: v.strictObject({ bleed: formulaSchema, ability: v.optional(ability) }),
  disease: v.strictObject({
    disease: v.strictObject({
      name: v.string(),
      dc: integer,
      incubation: durationSchema,
      effects: v.optional(effects, []),
    }),
  }),
};

const actionSchema = v.strictObject({
  kind: v.optional(oneOf(NATURES), "weapon"),
  name: v.optional(v.string()),
  level: v.optional(count),
  casterLevel: v.optional(count),
  descriptors: v.optional(listOf(v.string()), []),
  resistible: flag,
  attack: v.optional(
    v.strictObject({
      bonus: v.optional(integer, 0),
      ranged: flag,
      touch: flag,
      threat: v.optional(count),
      multiplier: v.optional(count),
      advantage: flag,
      disadvantage: flag,
    }),
  ),
  save: v.optional(
    v.strictObject({ type: save, dc: integer, onSuccess: v.optional(oneOf(["negates", "half"]), "negates") }),
  ),
  augment: v.optional(count),
  defensively: flag,
  concentration: flag,
  effects: v.optional(effects, []),
});

const creatureSchema = v.strictObject({
  ...remarks,
  hp: v.optional(integer),
  maxHp: v.optional(v.pipe(integer, v.minValue(1))),
  level: v.optional(v.pipe(number, v.gtValue(0), v.maxValue(1000)), 5),
  character: flag,
  abilities: v.optional(v.record(ability, v.nullable(count)), {}),
  ac: v.optional(integer, 10),
  touch: v.optional(integer),
  flatFooted: v.optional(integer),
  saves: v.optional(v.record(save, integer), {}),
  skills: v.optional(v.record(v.string(), integer), {}),
  type: v.optional(v.string(), "humanoid"),
  subtypes: v.optional(listOf(v.string()), []),
  size: v.optional(oneOf(SIZES), "medium"),
  speed: v.optional(count, 30),
  pp: v.optional(count, 0),
  manifesterLevel: v.optional(count, 0),
  keyAbility: v.optional(ability, "int"),
  at: v.optional(point, [0, 0]),
  traits: v.optional(listOf(v.string()), []),
  conditions: v.optional(listOf(v.string()), []),
  /** Weapons, spells and abilities, written as in a compendium. An `act` step uses them. */
  features: v.optional(v.array(v.unknown()), []),
  side: v.optional(oneOf(["friendly", "hostile"])),
  space: v.optional(v.pipe(feet, v.gtValue(0)), 5),
  elevation: v.optional(feet, 0),
  reach: v.optional(count, 5),
  baseAttack: v.optional(integer, 0),
  /** A whole creature as Arbiter stores it, in place of the fields above. Cards export this. */
  stored: v.optional(v.unknown()),
});

const by = v.string();
const on = v.pipe(listOf(v.string()), v.maxLength(MAX_TARGETS));
const common = {
  ...remarks,
  dice: v.optional(v.record(v.string(), listOf(integer)), {}),
  /** The options to choose, in order, when the step asks questions. */
  choose: v.optional(listOf(v.string()), []),
  expect: v.optional(v.record(v.string(), v.nullable(v.union([v.boolean(), v.number(), v.string()]))), {}),
};

function step<const D extends string, E extends v.ObjectEntries>(
  verb: D,
  fields: E,
): v.StrictObjectSchema<typeof common & E & { do: v.LiteralSchema<D, undefined> }, undefined> {
  return v.strictObject({ ...common, ...fields, do: v.literal(verb) });
}

export const stepSchema = v.variant("do", [
  step("use", { by, on, action: actionSchema }),
  // As in play: a feature by its key, with its costs, its range and everything that the board implies.
  step("act", {
    by,
    on: v.optional(on, []),
    feature: v.string(),
    action: v.optional(v.string()),
    choices: v.optional(v.unknown()),
    /** In place of `on`: an area's origin, as a grid intersection, and its direction in degrees clockwise from east. */
    aim: v.optional(v.strictObject({ at: v.optional(point), direction: v.optional(number) })),
  }),
  step("apply", { by: v.optional(by), on, effects }),
  step("remove", { on, name: v.string() }),
  step("check", {
    by,
    save: v.optional(save),
    skill: v.optional(v.string()),
    dc: v.optional(integer),
    mode: v.optional(oneOf(ROLL_MODES)),
    sense: v.optional(oneOf(["sight", "hearing", "other"])),
  }),
  step("turn", { by }),
  // The creatures open a fight, as when the tracker starts, or join or leave one.
  step("fight", { by: on, event: v.optional(oneOf(["start", "join", "leave"]), "start") }),
  step("wait", { for: durationSchema }),
  step("rest", {
    by: on,
    kind: v.optional(oneOf(["night", "bed", "short", "long"]), "night"),
    hours: v.optional(count),
  }),
  step("move", { by, to: point, mode: v.optional(oneOf(MOVE_MODES)) }),
  step("zone", { kind: oneOf(["antimagic", "nullPsionics"]), at: point, radius: v.pipe(feet, v.minValue(0)) }),
  step("undo", {}),
  // Any intent of the module API.
  step("intent", { intent: v.unknown() }),
  // One exported card, with the dice and the answers that it had, and without the cards that followed from it.
  step("card", CARD_FIELDS),
]);

const radius = v.pipe(feet, v.minValue(0));
const lightSchema = v.strictObject({
  at: point,
  bright: v.optional(radius, 0),
  dim: radius,
  space: v.optional(radius, 5),
  elevation: v.optional(feet, 0),
  angle: v.optional(v.pipe(number, v.gtValue(0), v.maxValue(360)), 360),
  facing: v.optional(v.pipe(number, v.minValue(0), v.maxValue(360)), 0),
  throughWalls: flag,
  darkness: flag,
});

const wallKind = v.strictObject({
  solid: v.optional(v.boolean(), true),
  opaque: v.optional(v.boolean(), true),
  holed: v.exactOptional(v.boolean()),
  door: v.exactOptional(v.boolean()),
});
const wallSchema = v.strictTuple([point, point, v.optional(wallKind, {})]);

export const scenarioSchema = v.strictObject({
  ...remarks,
  name: v.optional(v.string()),
  rules: v.optional(listOf(v.string()), []),
  ruleset: v.optional(v.string()),
  seed: v.optional(v.union([v.number(), v.string()])),
  settings: v.optional(v.record(v.string(), v.union([v.boolean(), v.string()])), {}),
  light: v.optional(oneOf(["bright", "dim", "dark"]), "bright"),
  lights: v.optional(v.pipe(v.array(lightSchema), v.maxLength(10_000)), []),
  walls: v.optional(v.pipe(v.array(wallSchema), v.maxLength(10_000)), []),
  zones: v.optional(v.pipe(v.array(zoneSchema), v.maxLength(10_000)), []),
  now: v.optional(v.pipe(number, v.finite()), 0),
  creatures: v.record(v.string(), v.nullish(creatureSchema, {})),
  steps: v.pipe(v.array(v.unknown()), v.maxLength(MAX_STEPS)),
});

export type CreatureData = v.InferOutput<typeof creatureSchema>;
export type ActionData = v.InferOutput<typeof actionSchema>;
export type StepData = v.InferOutput<typeof stepSchema>;
