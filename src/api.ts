// Everything that module authors and macros may use: `game.system.api`, or the global `arbiter`. See docs/api.md.
import * as v from "valibot";
import { say } from "./foundry/i18n.ts";
import { previewUse, request, submit, targetedCreatures } from "./foundry/referee/submit.ts";
import { rules } from "./foundry/rules.ts";
import { builtInScenarios, selfTest } from "./foundry/self-test/run.ts";
import { useAction } from "./foundry/sheets/use-action.ts";
import { editionOf } from "./rules/third/edition.ts";
import { traitsOf } from "./rules/engine/figures.ts";
import { evaluate } from "./rules/engine/formula.ts";
import { msg } from "./rules/engine/message.ts";
import { landEffects } from "./rules/engine/pipeline.ts";
import { defineEffect, defineTrait } from "./rules/engine/pieces.ts";
import { addStep } from "./rules/engine/rule-set.ts";
import * as schemas from "./rules/engine/schema.ts";
import { strikeScope } from "./rules/engine/use.ts";
import { importStatBlock } from "./statblock/index.ts";
import { toActorData } from "./stored/actor.ts";

/** The fields that a new kind of piece is made of. The item sheet draws a form for each. */
const fields = {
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
};

export const api = Object.freeze({
  ...{ useAction, submit, request, previewUse, targetedCreatures },
  ...{ importStatBlock, toActorData, selfTest, builtInScenarios },
  ...{ rules, defineTrait, defineEffect, fields, addStep, editionOf, traitsOf, evaluate, strikeScope, landEffects },
  ...{ msg, say },
});

export type Api = typeof api;
