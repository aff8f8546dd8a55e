import * as v from "valibot";
import { ACTIVATIONS } from "../../engine/action.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, formulaSchema, idSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { worth } from "./fixed.ts";

/** The actions that its `when` picks out take another kind of action. The last such trait counts. */
export const quickens = defineTrait({
  kind: "quickens",
  fields: { activation: choiceSchema("Activation", ACTIVATIONS) },
  describe: ({ activation }) => term("Activation", activation),
});

export function planQuickened(use: Use): void {
  const held = traitsOf(use.run.figures(use.userId), quickens, useScope(use)).at(-1);
  if (held) use.action = { ...use.action, activation: held.trait.activation };
}

/** For its holder, the weapons with these keys or tags have one tag more. */
export const weaponGroup = defineTrait({
  kind: "weaponGroup",
  fields: { tag: idSchema, weapons: v.array(idSchema) },
  describe: ({ tag }) => msg("Classes.weaponGroup", { name: term("Tag", tag) }),
});

export function planWeaponGroups({ run, userId, feature, facts }: Use): void {
  if (feature?.type !== "weapon") return;
  for (const { trait } of traitsOf(run.figures(userId), weaponGroup)) {
    if (trait.weapons.some((id) => facts.has(`feature:${id}`) || feature.tags.includes(id)))
      facts.add(`tag:${trait.tag}`);
  }
}

/** More reach or range for the actions that its `when` picks out. */
export const longReach = defineTrait({
  kind: "longReach",
  fields: { feet: formulaSchema },
  describe: ({ feet }, scope) =>
    msg("Classes.longReach", {
      feet: scope || typeof feet === "number" ? { feet: evaluate(feet, scope ?? EMPTY_SCOPE) } : formulaPhrase(feet),
    }),
});

export function planLongReach(use: Use): void {
  const figures = use.run.figures(use.userId);
  const { range } = use.action;
  const more = traitsOf(figures, longReach, useScope(use)).reduce(
    (total, held) => total + worth(figures, held, held.trait.feet),
    0,
  );
  if (more > 0) use.action = { ...use.action, range: { ...range, feet: (range.feet ?? 0) + more } };
}

/** Its holder's next spell takes no slot and need not be prepared. */
export const freeSpell = defineTrait({
  kind: "freeSpell",
  /** The highest level. Left out, any for which it has slots. */
  fields: { upTo: v.optional(countSchema) },
  describe: () => msg("Classes.freeSpell"),
});

export function planFreeSpell(use: Use): void {
  const [held] = traitsOf(use.run.figures(use.userId), freeSpell, useScope(use));
  const slots = use.costs.find(({ pool }) => pool.id.startsWith("slot:"))?.pool;
  if (!held || !slots) return;
  const { upTo } = held.trait;
  if (upTo === undefined ? slots.max === 0 : (use.variables.slot ?? use.variables.spellLevel ?? 0) > upTo) return;
  use.costs = use.costs.filter(({ pool }) => !/^(slot|cast):/.test(pool.id));
  use.labels.push(held.source.name);
  use.facts.add(freeSpell.kind).add("noSlot");
}

export function spendFreeSpell({ run, userId, facts }: Use): boolean {
  const running = run.creature(userId).running.find(({ traits }) => traits.some(freeSpell.is));
  if (running && facts.has(freeSpell.kind)) run.end(userId, running);
  return true;
}
