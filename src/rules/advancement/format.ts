import * as v from "valibot";
import { abilitySchema } from "../engine/creature.ts";
import { type Feature, FEATURE_TYPES } from "../engine/feature.ts";
import { checkFormula } from "../engine/formula.ts";
import { InputError, list, msg } from "../engine/message.ts";
import { checkClause } from "../engine/predicate.ts";
import { checkedBy, countSchema, feetSchema, idSchema, parse, textSchema } from "../engine/schema.ts";

// docs/advancement.md describes this format.

/** An id, or the `$name` of a parameter that stands for one. */
const wordSchema = v.pipe(v.string(), v.regex(/^[\p{L}\p{N}_+$-]{1,64}$/u));
const wordsSchema = v.array(wordSchema);
const levelSchema = v.pipe(countSchema, v.minValue(1));
/** Traits or actions with `$name` in them, which are checked once it is filled in. */
const templatesSchema = v.array(v.record(v.string(), v.unknown()));
/** "TYPE.KEY", then ":VALUE" for each parameter that is already settled. */
const referenceSchema = v.pipe(v.string(), v.regex(/^[a-z]+\.[\p{L}\p{N}_+$:-]+$/u));

/** Formulas and predicates here may also read the variables that only building has. */
function inCommonTerms(text: string): string {
  return text.replaceAll("$", "").replace(/@(score|ranks|tagged|manifesterLevel)\b/g, "@class");
}

const formulaSchema = v.pipe(
  v.union([v.pipe(v.number(), v.finite()), v.string()]),
  checkedBy<number | string>((formula) => checkFormula(inCommonTerms(String(formula)))),
);
const requiresSchema = v.array(
  v.pipe(
    v.string(),
    checkedBy((clause: string) => checkClause(inCommonTerms(clause))),
  ),
);

/** Fields that the character's copy of an entry takes. `tags` and `traits` add to its own; `action` goes in each action. */
const changesSchema = v.looseObject({
  tags: v.optional(wordsSchema),
  traits: v.optional(templatesSchema),
  action: v.optional(v.record(v.string(), v.unknown())),
});

const grantSchema = v.union([
  referenceSchema,
  v.looseObject({ ...changesSchema.entries, from: referenceSchema, quantity: v.optional(countSchema) }),
]);

const selectorSchema = v.strictObject({
  type: v.picklist(FEATURE_TYPES),
  /** An entry is offered if it has one of `keys` or one of `tags`; with neither, all are. */
  keys: v.optional(wordsSchema),
  tags: v.optional(wordsSchema),
  allTags: v.optional(wordsSchema),
  without: v.optional(wordsSchema),
  /** Spells and powers. */
  lists: v.optional(wordsSchema),
  schools: v.optional(wordsSchema),
  minLevel: v.optional(formulaSchema),
  maxLevel: v.optional(v.union([formulaSchema, v.array(countSchema)])),
});

const valuesSchema = v.strictObject({
  /** A vocabulary of lang/. The skills and the abilities need no `among`. */
  terms: v.optional(v.string()),
  among: v.optional(wordsSchema),
  /** The keys of entries, such as weapons. */
  entries: v.optional(selectorSchema),
  options: v.optional(v.array(v.strictObject({ id: idSchema, name: textSchema }))),
});

const increaseSchema = v.strictObject({
  points: v.optional(levelSchema, 1),
  /** The most points that one score may take. */
  each: v.optional(levelSchema),
  /** What a point adds. */
  worth: v.optional(levelSchema, 1),
  among: v.optional(v.array(abilitySchema)),
  cap: v.optional(countSchema),
  type: v.optional(idSchema, "untyped"),
});

const kitSchema = v.strictObject({ items: v.optional(v.array(grantSchema), []), gold: v.optional(feetSchema, 0) });

const stepSchema = v.strictObject({
  id: v.optional(idSchema),
  name: v.optional(textSchema),
  notes: v.optional(textSchema),
  /** Levels in its class, else character levels. Left out: as soon as the entry is gained. */
  at: v.optional(v.union([levelSchema, v.array(levelSchema)])),
  /** And again every so many levels. */
  every: v.optional(levelSchema),
  when: v.optional(requiresSchema),

  grant: v.optional(v.array(grantSchema)),
  pick: v.optional(selectorSchema),
  choose: v.optional(valuesSchema),
  increase: v.optional(increaseSchema),
  equipment: v.optional(v.array(kitSchema)),
  /** The id of the step, one of whose picks may be swapped; `upTo` is the highest spell level that may. */
  replace: v.optional(idSchema),
  upTo: v.optional(formulaSchema),

  count: v.optional(v.union([v.picklist(["any", "all"]), formulaSchema]), 1),
  /** How many it has in all, by level from 1. */
  total: v.optional(v.array(countSchema)),
  /** The same by level, then by spell level from 0. */
  known: v.optional(v.array(v.array(v.nullable(countSchema)))),
  /** The entries' own prerequisites do not count. */
  free: v.optional(v.boolean(), false),
  requires: v.optional(requiresSchema, []),
  with: v.optional(changesSchema),
  traits: v.optional(templatesSchema, []),
  actions: v.optional(templatesSchema, []),
});

const VERBS = ["grant", "pick", "choose", "increase", "equipment", "replace"] as const;

const advancementSchema = v.strictObject({
  /** What a race sets. */
  body: v.optional(
    v.strictObject({
      size: v.optional(wordSchema, "medium"),
      type: v.optional(wordSchema, "humanoid"),
      subtypes: v.optional(wordsSchema, []),
      speeds: v.optional(v.record(idSchema, feetSchema), { land: 30 }),
    }),
  ),
  requires: v.optional(requiresSchema, []),
  /** How many times it can be had with the same parameters. */
  repeatable: v.optional(v.union([v.boolean(), levelSchema]), false),
  parameters: v.optional(v.array(v.strictObject({ id: idSchema, name: textSchema, ...valuesSchema.entries })), []),
  traits: v.optional(templatesSchema, []),
  actions: v.optional(templatesSchema, []),
  steps: v.optional(
    v.array(
      v.pipe(
        stepSchema,
        checkedBy((step: v.InferOutput<typeof stepSchema>) => {
          if (VERBS.filter((verb) => step[verb] !== undefined).length === 1) return;
          throw new InputError(msg("Build.Error.oneVerb", { verbs: list([...VERBS], "or") }));
        }),
      ),
    ),
    [],
  ),
});

export type Advancement = v.InferOutput<typeof advancementSchema>;
export type StepInput = v.InferInput<typeof stepSchema>;
export type Step = v.InferOutput<typeof stepSchema> & { id: string };
export type Selector = v.InferOutput<typeof selectorSchema>;
export type Values = v.InferOutput<typeof valuesSchema>;
export type Changes = v.InferOutput<typeof changesSchema>;
export type Grant = v.InferOutput<typeof grantSchema>;
export type Increase = v.InferOutput<typeof increaseSchema>;
export type Kit = v.InferOutput<typeof kitSchema>;

const parsed = new WeakMap<Feature, Advancement>();

/** Throws an InputError that names the faulty field. */
export function advancementOf(feature: Feature): Advancement {
  let advancement = parsed.get(feature);
  if (!advancement) {
    advancement = parse(advancementSchema, feature.advancement ?? {}, ["advancement"]);
    parsed.set(feature, advancement);
  }
  return advancement;
}

/** A step with no id is known by its place. */
export function stepsOf(feature: Feature): Step[] {
  return advancementOf(feature).steps.map((step, index) => ({ ...step, id: step.id ?? `step${index + 1}` }));
}

export function makeStep(input: StepInput & { id: string }): Step {
  return { ...parse(stepSchema, input), id: input.id };
}

/** The same data with each `$name` filled in. */
export function filledIn<T>(template: T, values: Readonly<Record<string, string>>): T {
  const longestFirst = Object.entries(values).sort(([a], [b]) => b.length - a.length);
  const text = longestFirst.reduce(
    (json, [name, value]) => json.replaceAll(`$${name}`, value),
    JSON.stringify(template),
  );
  return JSON.parse(text) as T;
}
