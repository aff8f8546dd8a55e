import * as v from "valibot";
import { ABILITIES, abilitySchema } from "../../engine/creature.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema, termSchema } from "../../engine/schema.ts";
import { SKILLS } from "../tables.ts";
import type { Mode } from "./edges.ts";

// prettier-ignore
const ROLLS = [
  "d20", "attack", "attacked", "save", ...ABILITIES.map((id) => `save.${id}`), "deathSave", "concentration", "check",
  ...ABILITIES.map((id) => `check.${id}`), "initiative", ...[...SKILLS.keys()].map((id) => `skill.${id}`),
];
const rollsSchema = v.pipe(v.array(termSchema("Figure", ROLLS)), v.minLength(1));

function describeEdge(mode: Mode, to: readonly string[]): Phrase {
  return msg("Fifth.Describe.named", { name: term("Mode", mode), what: list(to.map(figureName)) });
}

export const advantage = defineTrait({
  kind: "advantage",
  rule: "24-ADV-1",
  fields: { to: rollsSchema },
  describe: ({ to }) => describeEdge("advantage", to),
});

export const disadvantage = defineTrait({
  kind: "disadvantage",
  rule: "24-ADV-1",
  fields: { to: rollsSchema },
  describe: ({ to }) => describeEdge("disadvantage", to),
});

/** A die that is added to rolls, or taken off them. */
export const bonusDie = defineTrait({
  kind: "bonusDie",
  fields: {
    to: rollsSchema,
    sides: formulaSchema,
    subtract: v.optional(v.boolean(), false),
    /** It is offered after a failure, and using it ends the effect that gives it. */
    optional: v.optional(v.boolean(), false),
  },
  describe: ({ to, sides, subtract, optional }, scope) =>
    msg(`Fifth.Describe.Die.${subtract ? "less" : optional ? "once" : "more"}`, {
      sides: formulaPhrase(sides, scope),
      what: list(to.map(figureName)),
    }),
});

export const failsSaves = defineTrait({
  kind: "failsSaves",
  fields: { abilities: v.array(abilitySchema) },
  describe: ({ abilities }) =>
    msg("Fifth.Describe.failsSaves", {
      abilities: list(
        abilities.map((id) => term("Ability", id)),
        "and",
      ),
    }),
});
