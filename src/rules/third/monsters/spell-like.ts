import * as v from "valibot";
import { poolOf } from "../../common/pools.ts";
import { isFollowUp } from "../../engine/action.ts";
import { describeDuration, type Duration, momentAfter } from "../../engine/duration.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Pool, scopeWithin } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { durationSchema, formulaSchema, idSchema } from "../../engine/schema.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { stateOf } from "../magic/states.ts";

/** On a copy of a spell: its owner has it as a spell-like ability. */
export const spellLike = defineTrait({
  kind: "spellLike",
  fields: {
    /** Left out, its Hit Dice. */
    casterLevel: v.optional(formulaSchema),
    /** Left out, it is at will. */
    usesPerDay: v.optional(formulaSchema),
    /** It can be used once in this time, which is longer or shorter than a day. */
    every: v.optional(durationSchema),
    /** Those of one group wait for each other. */
    group: v.optional(idSchema),
    dc: v.optional(formulaSchema),
    /** It is always on, and its owner only renews it once it is dispelled. */
    constant: v.optional(v.boolean()),
    /** It stays a spell, cast from a slot, and takes only the DC. */
    casts: v.optional(v.boolean()),
  },
  describe({ casterLevel = "@level", usesPerDay, every, dc, constant, casts }, scope) {
    const often = constant ? "constant" : every ? "every" : usesPerDay === undefined ? "atWill" : "daily";
    const params = {
      level: formulaPhrase(casterLevel, scope),
      uses: formulaPhrase(usesPerDay ?? 0, scope),
      time: every ? describeDuration(every, scope) : "",
    };
    return list([
      ...(casts ? [] : [msg(`Monster.SpellLike.${often}`, params)]),
      ...(dc === undefined ? [] : [msg("Sheet.Action.dc", { dc: formulaPhrase(dc, scope) })]),
    ]);
  },
});

export function spellLikePools(figures: Figures, feature: Feature): Pool[] {
  const uses = feature.traits.find(spellLike.is)?.usesPerDay;
  if (uses === undefined) return [];
  const id = `uses:${feature.id}:${feature.actions[0]?.id ?? "main"}`;
  return [poolOf(figures, id, msg("Pool.uses", { name: feature.name }), evaluate(uses, scopeWithin(figures, feature)))];
}

/** It needs no slot, component or experience, and has a caster level of its own. */
export function planSpellLike(use: Use): void {
  const { run, userId, feature, action, facts } = use;
  const trait = feature?.traits.find(spellLike.is);
  if (!feature || !trait || action.nature !== "spell") return;
  const { dc, casterLevel = "@level", casts, constant } = trait;
  use.action = { ...action, ...(action.save && dc !== undefined && { save: { ...action.save, dc } }) };
  if (casts) return;
  use.action = { ...use.action, nature: "sp", casterLevel, components: [], xp: undefined, materialCost: undefined };
  if (constant) use.action.activation = "swift";
  facts.delete("kind:spell");
  facts.add("kind:sp");
  if (!isFollowUp(action))
    use.costs.push(...spellLikePools(run.figures(userId), feature).map((pool) => ({ pool, amount: 1 })));
}

function waitOf({ feature, action, unrestricted }: Use): { key: string; every: Duration } | undefined {
  const { every, group = feature?.id ?? "" } = feature?.traits.find(spellLike.is) ?? {};
  return every === undefined || unrestricted || isFollowUp(action) ? undefined : { key: `recharge:${group}`, every };
}

export function allowAfterWait(use: Use): void {
  const wait = waitOf(use);
  if (wait && stateOf(use.run, use.userId, wait.key)) use.run.refuse(msg("Refusal.recharging", { name: use.name }));
}

export function startWait(use: Use): void {
  const { run, userId, name } = use;
  const wait = waitOf(use);
  if (!wait) return;
  const ends = momentAfter(wait.every, useScope(use), run.now, null);
  run.start(userId, { key: wait.key, name: msg("Describe.recharging", { name }), ends, discreet: true });
}
