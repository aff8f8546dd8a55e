import * as v from "valibot";
import { ABILITIES, abilitySchema } from "./creature.ts";
import { type Catalogue, type Effect, natureSchema } from "./pieces.ts";
import {
  choiceSchema,
  countSchema,
  durationSchema,
  effectListSchema,
  feetSchema,
  formulaSchema,
  idSchema,
  integerSchema,
  sparseParser,
  predicateSchema,
  termSchema,
  textSchema,
} from "./schema.ts";

// prettier-ignore
export const ACTIVATIONS = [
  "standard", "attack", "full", "move", "swift", "immediate", "free", "long", "action", "bonus", "reaction", "legendary",
] as const;
export const RANGES = ["personal", "reach", "close", "medium", "long", "fixed", "unlimited"] as const;
export const SHAPES = [
  "burst",
  "spread",
  "emanation",
  "cone",
  "line",
  "sphere",
  "cylinder",
  "cube",
  "halfCircle",
] as const;
export const RECOVERIES = ["turn", "short", "long"] as const;
// prettier-ignore
export const OCCASIONS = [
  "isAttacked", "isHit", "isMissed", "hits", "misses", "takesDamage", "isDamaged", "dropsToZero", "fells", "dies",
  "failsSave", "failsCheck", "castsSpell", "falls", "startsTurn", "endsTurn", "startsFight",
  "isTargeted", "isSubjected", "entersSpace", "isEntered", "endsMove",
];
export const AFFECTS = ["all", "others", "allies", "enemies"] as const;
// prettier-ignore
export const DESCRIPTORS = [
  "acid", "cold", "electricity", "fire", "sonic", "force", "air", "earth", "water", "light", "darkness", "good", "evil",
  "lawful", "chaotic", "death", "fear", "mindAffecting", "charm", "compulsion", "sleep", "poison", "disease",
  "polymorph", "language", "gaze", "breath", "inhaled", "positive", "negative", "mental",
  "unsuppressible",
  "curse", "madness", "hindering", "teleportation", "healing", "summoning", "calling", "creation", "scrying",
  "figment", "glamer", "pattern", "phantasm", "shadow", "visual",
] as const;
// prettier-ignore
export const SCHOOLS = [
  "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy", "transmutation",
  "clairsentience", "metacreativity", "psychokinesis", "psychometabolism", "psychoportation", "telepathy",
] as const;

export const DISPLAYS = ["auditory", "material", "mental", "olfactory", "visual"] as const;
const POWER_LISTS = ["psionWilder", "psychicWarrior", "egoist", "kineticist", "nomad", "seer", "shaper", "telepath"];
const SPELL_LISTS = ["bard", "cleric", "druid", "paladin", "ranger", "sorcerer", "warlock", "wizard"];
export const powerListSchema = termSchema("PowerList", POWER_LISTS);
/** A class's key, or a list that a class may add, such as "fireDomain". */
export const listSchema = termSchema("PowerList", [...SPELL_LISTS, ...POWER_LISTS]);
export const COMPONENTS = ["verbal", "somatic", "material", "focus", "divineFocus"] as const;
export const saveTypeSchema = termSchema("Save", ["fort", "ref", "will", ...ABILITIES]);
export const descriptorsSchema = v.array(termSchema("Descriptor", DESCRIPTORS));

const attackSchema = v.strictObject({
  ranged: v.optional(v.boolean(), false),
  touch: v.optional(v.boolean(), false),
  /** Defaults to Strength in melee and Dexterity at range. */
  ability: v.optional(abilitySchema),
  /** Added to what the creature's own figures give. */
  bonus: v.optional(integerSchema, 0),
  /** Stands for base attack, ability, size and enhancement together, and does not follow them. */
  total: v.optional(integerSchema),
  threat: v.optional(v.pipe(countSchema, v.minValue(2), v.maxValue(20)), 20),
  multiplier: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(10)), 2),
  /** A high base attack gives more attacks with it in a full attack. */
  iterative: v.optional(v.boolean(), false),
  advantage: v.optional(v.boolean()),
  disadvantage: v.optional(v.boolean()),
});

const saveSchema = v.strictObject({
  type: saveTypeSchema,
  /** Left out, the rule set works it out from the action's level and its user. */
  dc: v.optional(formulaSchema),
  dcBonus: v.optional(formulaSchema),
  /** With "partial", each effect says when it lands: "saved" or "!saved". */
  onSuccess: v.optional(choiceSchema("OnSuccess", ["negates", "half", "partial"]), "negates"),
  harmless: v.optional(v.boolean(), false),
  objects: v.optional(v.boolean(), false),
});

const rangeSchema = v.strictObject({
  type: choiceSchema("Range", RANGES),
  /** The whole of a fixed range, or what a weapon adds to its wielder's reach. */
  feet: v.optional(feetSchema),
  increment: v.optional(feetSchema),
  /** How far it goes past `feet`, at a disadvantage. */
  long: v.optional(feetSchema),
  /** Feet that augments add. */
  plus: v.optional(formulaSchema),
});

const areaSchema = v.strictObject({
  shape: choiceSchema("Shape", SHAPES),
  feet: formulaSchema,
  /** Across a line, or the far end of a cone. With it, the area takes the squares whose centres it covers. */
  width: v.optional(formulaSchema),
  /** A cylinder's. */
  height: v.optional(formulaSchema),
  affects: v.optional(choiceSchema("Affects", AFFECTS)),
});

/** Left out of an action, it is instantaneous. */
const lastsSchema = v.strictObject({
  /** With `concentration`, the most that it can last. */
  time: v.optional(durationSchema),
  concentration: v.optional(v.boolean(), false),
  /** How long it outlasts the concentration. */
  extra: v.optional(durationSchema),
  permanent: v.optional(v.boolean(), false),
  dismissible: v.optional(v.boolean(), false),
  /** Using one of the feature's `running` actions ends it. */
  discharge: v.optional(v.boolean(), false),
});

/** What sets an action off. */
const triggerSchema = v.strictObject({
  on: termSchema("Occasion", OCCASIONS),
  /** To whom it must happen. Anyone else must be in sight, and `within` so many feet. */
  subject: v.optional(choiceSchema("Whose", ["self", "ally", "enemy", "other", "anyone"]), "self"),
  within: v.optional(feetSchema),
  /** The action's target: by default the other creature involved, such as the attacker. */
  aim: v.optional(choiceSchema("Aim", ["foe", "subject"]), "foe"),
  when: v.optional(predicateSchema),
  /** Left out, its user is asked if it costs anything. */
  ask: v.optional(v.boolean()),
});

/** What a variant, or an augment once it is bought, puts in the place of the action's own. */
const replaceable = {
  activation: v.optional(choiceSchema("Activation", ACTIVATIONS)),
  range: v.optional(rangeSchema),
  area: v.optional(areaSchema),
  maxTargets: v.optional(formulaSchema),
  duration: v.optional(lastsSchema),
};

/** What a variant of an action, such as one energy type, may replace. */
const variantSchema = v.strictObject({
  id: idSchema,
  name: textSchema,
  descriptors: v.optional(descriptorsSchema),
  attack: v.optional(attackSchema),
  save: v.optional(saveSchema),
  resistanceBonus: v.optional(integerSchema),
  effects: v.optional(effectListSchema),
  ...replaceable,
});

export const actionSchema = v.strictObject({
  id: v.optional(idSchema, "main"),
  /** Left out, it takes its feature's name. */
  name: v.optional(textSchema),
  /** It is offered, and allowed, only while this holds of its user. */
  when: v.optional(predicateSchema),
  nature: v.optional(natureSchema, "weapon"),
  activation: v.optional(choiceSchema("Activation", ACTIVATIONS), "standard"),
  trigger: v.optional(triggerSchema),
  /** How long a "long" activation takes: 1 round unless stated. */
  time: v.optional(durationSchema),
  /** Its lasting effects take this unless they state their own. */
  duration: v.optional(lastsSchema),
  /** A spell's or power's level on each list that has it. Its owner's class picks one. */
  lists: v.optional(v.array(v.strictObject({ list: listSchema, level: v.pipe(countSchema, v.maxValue(9)) }))),
  displays: v.optional(v.array(choiceSchema("Display", DISPLAYS))),
  /** What a target must be, such as "foe:type:humanoid". It is wasted on any other. */
  affects: v.optional(predicateSchema),
  /** It works only on those who consent. */
  willing: v.optional(v.boolean()),
  /** Experience points that it costs. */
  xp: v.optional(formulaSchema),
  /** It provokes attacks of opportunity, though it is no spell, power or shot. */
  provokes: v.optional(v.boolean()),
  /** Spell or power level, where the feature gives none. */
  level: v.optional(v.pipe(countSchema, v.maxValue(9))),
  /** Where it does not come from a class. */
  casterLevel: v.optional(formulaSchema),
  school: v.optional(termSchema("School", SCHOOLS)),
  descriptors: v.optional(descriptorsSchema, []),
  components: v.optional(v.array(choiceSchema("Component", COMPONENTS)), []),
  /** What its material components are worth, in gold pieces, where that matters. */
  materialCost: v.optional(formulaSchema),
  range: v.optional(rangeSchema, { type: "unlimited" }),
  area: v.optional(areaSchema),
  /** 0: it is aimed at no creature, and is tracked on its user. */
  maxTargets: v.optional(formulaSchema),
  /** The most feet between any two of its targets. */
  apart: v.optional(feetSchema),
  /** How many rays or missiles it has. They are dealt among the targets in turn. */
  shots: v.optional(formulaSchema),
  attack: v.optional(attackSchema),
  save: v.optional(saveSchema),
  resistible: v.optional(v.boolean(), false),
  resistanceBonus: v.optional(formulaSchema, 0),
  usesPerDay: v.optional(formulaSchema),
  /** So many uses, which come back with a turn or a rest. */
  uses: v.optional(v.strictObject({ max: formulaSchema, per: choiceSchema("Recovery", RECOVERIES) })),
  /** Points from its user's `resource` traits. */
  spends: v.optional(v.array(v.strictObject({ resource: idSchema, amount: v.optional(formulaSchema, 1) }))),
  recharge: v.optional(durationSchema),
  /** Once used, it comes back when a d6, rolled as each of its user's turns starts, shows this or more. */
  rechargeOn: v.optional(v.pipe(countSchema, v.minValue(2), v.maxValue(6))),
  /** Given ten minutes more, it needs no slot. */
  ritual: v.optional(v.boolean()),
  /** Its user must see its targets. */
  needsSight: v.optional(v.boolean()),
  /** How long a successful save protects from it. */
  immunity: v.optional(durationSchema),
  /** Formulas read how often one was bought as @augment.ID, and all the extra points as @extra. */
  augments: v.optional(
    v.array(
      v.strictObject({
        id: idSchema,
        name: textSchema,
        cost: v.optional(v.pipe(countSchema, v.minValue(1)), 1),
        max: v.optional(countSchema),
        ...replaceable,
      }),
    ),
    [],
  ),
  /** Numbers that the user is asked for. Formulas read them as @input.ID. */
  inputs: v.optional(
    v.array(
      v.strictObject({
        id: idSchema,
        name: textSchema,
        initial: v.optional(integerSchema, 0),
        /** With it, the number runs from 0 to this. */
        max: v.optional(formulaSchema),
      }),
    ),
    [],
  ),
  variants: v.optional(v.array(variantSchema), []),
  /** A full attack: other actions of the same creature, by feature key, made in order. */
  routine: v.optional(
    v.pipe(
      v.array(
        v.strictObject({
          feature: idSchema,
          action: v.optional(idSchema, "main"),
          bonus: v.optional(integerSchema, 0),
        }),
      ),
      v.maxLength(50),
    ),
    [],
  ),
  effects: v.optional(effectListSchema, []),
});

export type ActionInput = v.InferInput<typeof actionSchema>;
export type Action = Omit<v.InferOutput<typeof actionSchema>, "effects"> & { effects: Effect[] };
export type Lasts = NonNullable<Action["duration"]>;
export type Attack = NonNullable<Action["attack"]>;
export type Save = NonNullable<Action["save"]>;

/** The action with what a variant or an augment replaces. */
export function replacing(action: Action, by: Action["augments"][number] | Action["variants"][number]): Action {
  const given = Object.entries<unknown>(by).filter(([field, value]) => field in replaceable && value !== undefined);
  // A touch that becomes an area needs no attack roll.
  const losesAttack = by.area !== undefined && action.area === undefined && action.range.type === "reach";
  return { ...action, ...(losesAttack && { attack: undefined }), ...Object.fromEntries(given) };
}

/** One of the things that a running power lets its user do, such as attack with the claws that it gave. */
export function isFollowUp({ when }: Action): boolean {
  return when?.includes("running") ?? false;
}

/** Throws an InputError that names the faulty field. */
const parseFields = sparseParser(actionSchema);

export function parseAction(catalogue: Catalogue, input: unknown, path: string[] = []): Action {
  const action = parseFields(input, path);
  return {
    ...action,
    effects: catalogue.effects.parseAll(action.effects, [...path, "effects"]),
    variants: action.variants.map(({ effects, ...variant }, index) => ({
      ...variant,
      ...(effects && { effects: catalogue.effects.parseAll(effects, [...path, "variants", String(index), "effects"]) }),
    })),
  };
}
