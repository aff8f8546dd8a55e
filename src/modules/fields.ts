import * as v from "valibot";
import * as schemas from "../rules/engine/schema.ts";

/** The fields that a new kind of piece is made of. The item sheet draws a form for each. */
export const fields = Object.freeze({
  formula: schemas.formulaSchema,
  duration: schemas.durationSchema,
  integer: schemas.integerSchema,
  count: schemas.countSchema,
  feet: schemas.feetSchema,
  text: schemas.textSchema,
  id: schemas.idSchema,
  traits: schemas.traitListSchema,
  effects: schemas.effectListSchema,
  boolean: v.boolean(),
  choice: schemas.choiceSchema,
  optional: v.optional,
  list: v.array,
});
