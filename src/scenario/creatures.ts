import * as v from "valibot";
import type { Creature, Running } from "../rules/engine/creature.ts";
import { type CreatureInput, type FeatureInput, makeCreature } from "../rules/engine/feature.ts";
import { SQUARE } from "../rules/engine/geometry.ts";
import { stableId, toId } from "../rules/engine/ids.ts";
import { InputError, msg, term } from "../rules/engine/message.ts";
import { natureSchema, type Trait } from "../rules/engine/pieces.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { faultAt, feetSchema, parse } from "../rules/engine/schema.ts";
import type { Place } from "../rules/engine/snapshot.ts";
import { manifesting } from "../rules/psionics/manifesting.ts";
import { readTraitPhrase } from "../statblock/phrases.ts";
import { fitToPrinted } from "../statblock/printed.ts";
import { conditionId, saveId } from "./actions.ts";
import { documentIdSchema, momentSchema } from "./recorded.ts";
import { type CreatureData, spelled } from "./schema.ts";

const DEFAULT_HP = 50;

export interface Member {
  creature: Creature;
  place: Place;
  /** It has no token, and its place counts for nothing. */
  offBoard?: boolean;
  manifesterLevel: number;
}

const storedSchema = v.strictObject({
  /** By default its name. */
  id: v.optional(v.pipe(v.string(), v.nonEmpty())),
  offBoard: v.optional(v.boolean()),
  profile: v.looseObject({}),
  features: v.array(v.unknown()),
  tally: v.record(v.string(), v.number()),
  running: v.array(
    v.looseObject({
      id: documentIdSchema,
      key: v.string(),
      name: v.nonOptional(v.unknown()),
      nature: natureSchema,
      conditions: v.array(v.string()),
      descriptors: v.array(v.string()),
      traits: v.array(v.unknown()),
      ends: v.optional(momentSchema),
      process: v.optional(v.looseObject({ kind: v.string(), due: momentSchema, state: v.looseObject({}) })),
    }),
  ),
  space: v.optional(feetSchema, SQUARE),
  elevation: v.optional(v.number(), 0),
  side: v.optional(v.string()),
  facing: v.optional(v.number()),
  hidden: v.optional(v.boolean()),
});

/** Its faults say whose they are. */
function creatureAt(path: string[], { catalogue }: RuleSet, input: CreatureInput): Creature {
  try {
    return makeCreature(catalogue, input);
  } catch (error) {
    throw error instanceof InputError ? faultAt(path, error.reason) : error;
  }
}

function storedMember(rules: RuleSet, name: string, data: CreatureData, path: string[]): Member {
  const stored = parse(storedSchema, data.stored, path);
  const { id = name, profile, features, tally, running, space, elevation, side, facing, hidden, offBoard } = stored;
  const { catalogue } = rules;
  const creature: Creature = {
    ...creatureAt(path, rules, { id, name, profile, features: features as FeatureInput[] }),
    tally,
    running: running.map((each) => ({ ...each, traits: catalogue.traits.parseAll(each.traits, path) }) as Running),
  };
  const [x, y] = data.at;
  return {
    creature,
    place: { x, y, space, elevation, ...(side && { side }), ...(facing && { facing }), ...(hidden && { hidden }) },
    manifesterLevel: 0,
    ...(offBoard && { offBoard }),
  };
}

function traitsOf(rules: RuleSet, { traits, manifesterLevel, keyAbility, pp }: CreatureData, path: string[]): Trait[] {
  const read = traits.flatMap((phrase) => {
    const found = readTraitPhrase(phrase, rules);
    if (!found) throw faultAt([...path, "traits"], msg("Scenario.unknownTrait", { phrase }));
    return found;
  });
  if (manifesterLevel === 0 && pp === 0) return read;
  return [...read, manifesting.make({ classId: "innate", ability: keyAbility, innateLevel: manifesterLevel })];
}

/** A save that is named after an ability is its modifier unless stated; any other is 0. */
function savesOf(rules: RuleSet, { saves }: CreatureData, path: string[]): Record<string, number> {
  for (const save of Object.keys(saves)) saveId(rules, save, path);
  const unstated = [...rules.saves].filter(([save, ability]) => save !== ability).map(([save]) => [save, 0] as const);
  return { ...Object.fromEntries(unstated), ...saves };
}

/** A creature whose figures are the totals that the scenario gives. Its id is its name. */
export function toMember(rules: RuleSet, name: string, data: CreatureData): Member {
  const path = ["creatures", name];
  if (data.stored !== undefined) return storedMember(rules, name, data, [...path, "stored"]);
  const {
    hp = data.maxHp ?? DEFAULT_HP,
    ac,
    touch = ac,
    flatFooted = ac,
    abilities,
    size,
    character,
    manifesterLevel,
  } = data;
  const { maxHp = hp > 0 ? hp : DEFAULT_HP } = data;
  if (hp > maxHp) throw faultAt([...path, "hp"], msg("Scenario.hpOverMaximum", { hp, maxHp }));
  const profile = {
    ...{ character, size, abilities },
    type: spelled(data.type, rules.creatureTypes),
    subtypes: data.subtypes.map(toId),
    hitDice: data.level,
    baseAttack: data.baseAttack,
    reach: data.reach,
    speeds: { land: data.speed },
    traits: traitsOf(rules, data, path),
  };
  const fitted = fitToPrinted(
    rules,
    creatureAt(path, rules, { id: name, name, profile, features: data.features as FeatureInput[] }),
    {
      ...{ hp: maxHp, ac, touch, flatFooted },
      powerPoints: data.pp,
      saves: savesOf(rules, data, [...path, "saves"]),
      skills: Object.fromEntries(
        Object.entries(data.skills).map(([skill, total]) => [spelled(skill, rules.skills.keys()), total]),
      ),
    },
  );
  const running = data.conditions.map((word, index): Running => {
    const key = conditionId(rules, word, [...path, "conditions"]);
    const id = stableId(`${name}|${index}`);
    return { id, key, name: term("Condition", key), nature: "ex", conditions: [key], traits: [], descriptors: [] };
  });
  const [x, y] = data.at;
  return {
    creature: { ...fitted, running, tally: hp < maxHp ? { damage: maxHp - hp } : {} },
    // Unless it is given a space, distances run from point to point, whatever a creature's size.
    place: { x, y, space: data.space, elevation: data.elevation, ...(data.side && { side: data.side }) },
    manifesterLevel,
  };
}
