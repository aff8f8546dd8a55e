import * as v from "valibot";
import { type Creature, SIZES } from "../../engine/creature.ts";
import { evaluate, type Formula } from "../../engine/formula.ts";
import { toId } from "../../engine/ids.ts";
import { english, list, msg, type Phrase, term } from "../../engine/message.ts";
import { formulaSchema, idSchema, termSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";

/** Which creatures' forms may be taken. */
export const SHAPE_FIELDS = {
  types: v.array(termSchema("CreatureType", ["animal", "beast", "plant", "elemental"])),
  subtype: v.optional(termSchema("Subtype", ["air", "earth", "fire", "water"])),
  /** Only creatures with one of these English names, in camelCase. */
  only: v.optional(v.array(idSchema)),
  /** In steps from Medium. */
  smallest: v.optional(formulaSchema),
  largest: v.optional(formulaSchema),
  maxHitDice: v.optional(formulaSchema),
  /** In quarters, since a formula rounds down: 2 is challenge ½. */
  maxChallenge: v.optional(formulaSchema),
  /** No form that flies. */
  grounded: v.optional(v.boolean(), false),
};

type Shapes = v.InferOutput<v.StrictObjectSchema<typeof SHAPE_FIELDS, undefined>>;

export function describeShapes({ types }: Shapes): Phrase {
  return msg("Classes.wildShape", {
    types: list(
      types.map((id) => term("CreatureType", id)),
      "or",
    ),
  });
}

/** One of each name that the world holds, as it is by nature. */
function shapesFor(use: Use, shapes: Shapes): Creature[] {
  const { run, userId } = use;
  const limit = (formula: Formula | undefined, open = Infinity): number =>
    formula === undefined ? open : evaluate(formula, useScope(use));
  const fits = (model: Creature): boolean => {
    const { type, subtypes, size, challenge, speeds, character } = model.profile;
    const step = SIZES.indexOf(size) - SIZES.indexOf("medium");
    return (
      !character &&
      [type, ...subtypes].some((id) => shapes.types.includes(id)) &&
      (shapes.only?.includes(toId(english(model.name))) ?? true) &&
      (shapes.subtype === undefined || subtypes.includes(shapes.subtype)) &&
      !subtypes.includes("swarm") &&
      step >= limit(shapes.smallest, -Infinity) &&
      step <= limit(shapes.largest) &&
      4 * (challenge ?? 0) <= limit(shapes.maxChallenge) &&
      !(shapes.grounded && speeds.fly) &&
      run.figuresOf(model).level <= limit(shapes.maxHitDice)
    );
  };
  const models = [...run.snapshot.creatures.values()]
    .filter(({ id }) => id !== userId)
    .map(({ trueForm, ...creature }) => ({ ...creature, ...trueForm, tally: {}, running: [] }))
    .filter(fits);
  const byName = new Map(models.map((model) => [english(model.name), model]));
  return [...byName].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, model]) => model);
}

/** Refuses before anything is spent. */
export function requireShape(use: Use, shapes: Shapes): void {
  if (shapesFor(use, shapes).length === 0) use.run.refuse(msg("Classes.noShape"));
}

export function chooseShape(use: Use, shapes: Shapes): Creature | undefined {
  const models = shapesFor(use, shapes);
  if (models.length < 2) return models[0];
  const options = models.map(({ id, name }) => ({ id, label: name }));
  const chosen = use.run.ask(use.userId, "shape", msg("Classes.askShape"), options);
  return models.find(({ id }) => id === chosen);
}
