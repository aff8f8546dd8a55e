import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { termSchema } from "../../engine/schema.ts";
import { strikeScope } from "../../engine/use.ts";
import { immunity } from "../../common/immunity.ts";
import { type Blow, blowScope, resistance, vulnerability } from "../harm/defences.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";
import { occasionOf } from "../combat/triggers.ts";
import { buff } from "../lasting/effects.ts";

const typesSchema = v.array(termSchema("Tag", FIFTH_DAMAGE_TYPES));

const namesOf = (types: readonly string[]): Phrase =>
  list(
    types.map((type) => term("Tag", type)),
    "or",
  );

/** Damage of a type in `from` is dealt as one of `to` where that hurts the target more or, if `always`, in any case. */
export const damageAs = defineTrait({
  kind: "damageAs",
  fields: { from: typesSchema, to: typesSchema, always: v.optional(v.boolean(), false) },
  describe: ({ from, to }) => msg("Classes.damageAs", { from: namesOf(from), to: namesOf(to) }),
});

/** What the target's defences would multiply this type by. */
function factorFor(blow: Blow, type: string): number {
  const target = blow.strike.run.figures(blow.strike.targetId);
  const scope = blowScope(blow, [type]);
  const covers = ({ trait }: { trait: { to: string[] } }): boolean =>
    trait.to.includes(type) || trait.to.includes("all");
  if (traitsOf(target, immunity, scope).some(covers)) return 0;
  return (
    (traitsOf(target, resistance, scope).some(covers) ? 0.5 : 1) *
    (traitsOf(target, vulnerability, scope).some(covers) ? 2 : 1)
  );
}

export function changeTypes(blow: Blow): void {
  const { strike, parts } = blow;
  const { run, use, targetId } = strike;
  for (const { trait, source } of traitsOf(run.figures(use.userId), damageAs, strikeScope(strike))) {
    for (const [type, amount] of [...parts].filter(([each]) => trait.from.includes(each))) {
      const choices = trait.always ? trait.to : [type, ...trait.to];
      const best = choices.reduce((a, b) => (factorFor(blow, b) > factorFor(blow, a) ? b : a));
      if (best === type) continue;
      parts.delete(type);
      parts.set(best, (parts.get(best) ?? 0) + amount);
      run.note(targetId, msg("Classes.dealtAs", { name: source.name, type: term("Tag", best) }), { tone: "aside" });
    }
  }
}

export const ignoresResistance = defineTrait({
  kind: "ignoresResistance",
  fields: { to: typesSchema },
  describe: ({ to }) => msg("Classes.ignoresResistance", { types: namesOf(to) }),
});

/** Takes such damage round the target's defences, where Resistance is all that would lessen it. */
export function unlessIgnored(defend: (blow: Blow) => void): (blow: Blow) => void {
  return (blow) => {
    const { strike, parts } = blow;
    const [held] = traitsOf(strike.run.figures(strike.use.userId), ignoresResistance);
    if (!held) return defend(blow);
    const passing = [...parts].filter(([type]) => held.trait.to.includes(type) && factorFor(blow, type) === 0.5);
    for (const [type] of passing) parts.delete(type);
    defend(blow);
    for (const [type, amount] of passing) parts.set(type, amount);
    const { run, targetId } = strike;
    if (passing.length > 0)
      run.note(targetId, msg("Classes.uses", { name: held.source.name }), { secret: { of: targetId } });
  };
}

/** In a trigger: Resistance to the types of the damage that is about to be taken, for this turn. */
export const resistBlow = defineEffect({
  kind: "resistBlow",
  order: 20,
  qualities: [],
  fields: {},
  describe: () => msg("Classes.resistBlow"),
  land(strike) {
    const { run, use } = strike;
    const { blow } = occasionOf(use) ?? run.refuse(msg("Fifth.Refusal.onlyWhenOffered", { name: use.name }));
    if (blow)
      buff.land(strike, [buff.make({ until: "thisTurn", traits: [resistance.make({ to: [...blow.parts.keys()] })] })]);
  },
});
