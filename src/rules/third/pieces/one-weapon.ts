import * as v from "valibot";
import { coating } from "../../common/doses.ts";
import { damage } from "../injury/damage.ts";
import { pick } from "../../common/procedure.ts";
import { isFollowUp } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { simplify } from "../../engine/formula.ts";
import { list, msg } from "../../engine/message.ts";
import { defineEffect, defineTrait, type Effect, type PieceOf } from "../../engine/pieces.ts";
import { choiceSchema, durationSchema, effectListSchema, idSchema, traitListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { describeLasting, rolledAmount, runningFrom, startLasting } from "../../common/buffs.ts";
import type { Part } from "../injury/damage-parts.ts";
import { savedEffects } from "../magic/saving-throw.ts";

const RULE = "PSI-WEAPON";

/** Traits that count only for attacks with the feature of this key. With `magic`, its blows count as magic. */
export const onWeapon = defineTrait({
  kind: "onWeapon",
  fields: { weapon: idSchema, traits: traitListSchema, magic: v.optional(v.boolean(), false) },
  grants: ({ weapon, traits }) =>
    traits.map((trait) => ({ ...trait, when: [...(trait.when ?? []), `feature:${weapon}`] })),
  describe: ({ traits }, scope, catalogue) => list(traits.map((trait) => catalogue.traits.describe(trait, scope))),
});

export function countAsMagic({ run, use, targetId }: Strike, parts: Part[]): void {
  const held = traitsOf(run.figures(use.userId), onWeapon);
  if (!held.some(({ trait }) => trait.magic && trait.weapon === use.feature?.key)) return;
  if (!run.figures(targetId).conditions.has("antimagic")) for (const part of parts) part.tags.add("magic");
}

function isOfSort(figures: Figures, feature: Feature, sort: string): boolean {
  const attacks = feature.actions.filter(({ nature, attack }) => nature === "weapon" && attack && !attack.touch);
  const isGrown = attacks.some(isFollowUp);
  if (attacks.length === 0 || (isGrown && !figures.scope.fact(`self:running:${feature.key}`))) return false;
  if (isGrown || feature.tags.includes("natural")) return sort === "natural";
  if (sort === "natural" || feature.type !== "weapon" || feature.tags.includes("unarmed")) return false;
  const types = attacks
    .flatMap(({ effects }) => effects.filter(damage.is))
    .flatMap(({ type, tags }) => [type, ...tags]);
  return sort === "made" || types.includes("slashing") || types.includes("piercing");
}

/** The effect with its formulas worked out from the user's present figures, dice apart. */
function fixed(strike: Strike, effect: Effect): Effect {
  const own = strike.run.rules.catalogue.effects.mapFormulas(effect, (each) => simplify(each, strikeScope(strike)));
  if (!savedEffects.is(own)) return own;
  const nested = { ...own, effects: own.effects.map((each) => fixed(strike, each)) };
  return nested;
}

function imbue(strike: Strike, { sort, traits, dose, magic, duration }: PieceOf<typeof imbueWeapon>): void {
  const { run, use, targetId } = strike;
  const target = run.figures(targetId);
  const options = target.creature.features
    .filter((feature) => isOfSort(target, feature, sort))
    .map((feature) => ({ id: feature.id, label: feature.name, key: feature.key }));
  const weapon = pick(run, use.userId, msg("Protections.whichWeapon"), options);
  if (!weapon) return run.note(targetId, msg("Protections.noWeapon"), { rule: RULE, tone: "failure" });
  const given = traits.map((trait) =>
    run.rules.catalogue.traits.mapFormulas(trait, (formula) => rolledAmount(strike, trait, formula, "amount")),
  );
  const held = [
    ...(given.length > 0 ? [onWeapon.make({ weapon: weapon.key, traits: given, magic })] : []),
    ...(dose.length > 0 ? [coating.make({ weapon: weapon.id, effects: dose.map((each) => fixed(strike, each)) })] : []),
  ];
  const name = msg("Describe.from", { what: use.name, source: weapon.label });
  startLasting(strike, { ...runningFrom(strike, duration), name, traits: held }, name, RULE);
}

/** The user picks one of the target's weapons, which gains `traits`, or a `dose` that its next hit delivers. */
export const imbueWeapon = defineEffect({
  kind: "imbueWeapon",
  order: 40,
  qualities: [],
  fields: {
    sort: choiceSchema("Protections.Sort", ["made", "edged", "natural"]),
    traits: v.optional(traitListSchema, []),
    dose: v.optional(effectListSchema, []),
    magic: v.optional(v.boolean(), false),
    duration: v.optional(durationSchema),
  },
  describe({ sort, traits, dose, duration }, scope, catalogue) {
    const what = list([
      ...traits.map((trait) => catalogue.traits.describe(trait, scope)),
      ...dose.map((effect) => msg("Protections.nextHit", { effect: catalogue.effects.describe(effect, scope) })),
    ]);
    return describeLasting(msg("Protections.imbue", { sort: msg(`Protections.Sort.${sort}`), what }), duration, scope);
  },
  land(strike, effects): void {
    for (const effect of effects) imbue(strike, effect);
  },
});
