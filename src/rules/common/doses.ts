import * as v from "valibot";
import type { Feature } from "../engine/feature.ts";
import { list, msg } from "../engine/message.ts";
import { defineTrait, type Effect } from "../engine/pieces.ts";
import type { NewRunning } from "../engine/run.ts";
import { effectListSchema, idSchema } from "../engine/schema.ts";

/** Each game has pieces of its own for these. */
const AFFLICTIONS = ["poison", "disease", "affliction"];

export function isPoison(effect: Effect): boolean {
  return effect.kind === "poison" || (effect.kind === "affliction" && "type" in effect && effect.type === "poison");
}

/** The effects of an item that is nothing but a poison or a disease. Any other item has none. */
export function afflictionsOf({ type, actions }: Pick<Feature, "type" | "actions">): Effect[] {
  const [action, ...others] = actions;
  if ((type !== "gear" && type !== "ability") || !action || others.length > 0) return [];
  const isPlain = !action.attack && !action.area && !action.save;
  return isPlain && action.effects.every(({ kind }) => AFFLICTIONS.includes(kind)) ? action.effects : [];
}

/** A dose on one of the creature's weapons. It is a running effect, so that undoing the hit brings it back. */
export const coating = defineTrait({
  kind: "coating",
  fields: { weapon: idSchema, contact: v.optional(v.boolean(), false), effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Coating.describe", { effects: list(effects.map((effect) => catalogue.effects.describe(effect, scope))) }),
});

export function doseOn(weapon: Feature, source: Feature): NewRunning {
  const effects = afflictionsOf(source).filter(isPoison);
  return {
    key: `coating:${weapon.id}`,
    name: msg("Coating.name", { poison: source.name, weapon: weapon.name }),
    traits: [coating.make({ weapon: weapon.id, contact: source.tags.includes("contact"), effects })],
    discreet: true,
  };
}
