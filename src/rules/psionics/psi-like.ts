import * as v from "valibot";
import { isFollowUp, replacing } from "../engine/action.ts";
import type { Feature } from "../engine/feature.ts";
import { type Figures, type Pool, scopeWithin } from "../engine/figures.ts";
import { evaluate, formulaPhrase } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { countSchema, formulaSchema } from "../engine/schema.ts";
import type { Use } from "../engine/use.ts";
import { isCast } from "../third/magic/spell-resistance.ts";
import { poolOf } from "../common/pools.ts";
import { baseCost } from "./manifesting.ts";

/** On a copy of a power: its owner has it as a psi-like ability. */
export const psiLike = defineTrait({
  kind: "psiLike",
  fields: {
    casterLevel: v.optional(formulaSchema, "@level"),
    /** Left out, it is at will. */
    usesPerDay: v.optional(formulaSchema),
    /** As a stat block prints it, augmentation included. */
    dc: v.optional(countSchema),
  },
  describe: ({ casterLevel, usesPerDay }, scope) =>
    msg(usesPerDay === undefined ? "Describe.psiLikeAtWill" : "Describe.psiLike", {
      level: formulaPhrase(casterLevel, scope),
      uses: formulaPhrase(usesPerDay ?? 0, scope),
    }),
});

export function psiLikePools(figures: Figures, feature: Feature): Pool[] {
  const uses = feature.traits.find(psiLike.is)?.usesPerDay;
  if (uses === undefined) return [];
  const id = `uses:${feature.id}:${feature.actions[0]?.id ?? "main"}`;
  return [poolOf(figures, id, msg("Pool.uses", { name: feature.name }), evaluate(uses, scopeWithin(figures, feature)))];
}

/** The power now costs no points, and has a manifester level of its own. */
export function asPsiLike(use: Use, casterLevel: string | number, dc: number | undefined): void {
  const { action, facts } = use;
  const save = action.save && dc !== undefined ? { ...action.save, dc } : action.save;
  use.action = { ...action, nature: "psiLike", casterLevel, save };
  facts.delete(`kind:${action.nature}`);
  facts.add("kind:psiLike");
}

/** 35-PLA-1, 35-PLA-9. */
export function planPsiLike(use: Use): void {
  const { run, userId, feature, action } = use;
  const trait = feature?.traits.find(psiLike.is);
  if (!feature || !trait || !isCast(action.nature)) return;
  asPsiLike(use, trait.casterLevel, trait.dc);
  if (isFollowUp(action)) return;
  use.costs.push(...psiLikePools(run.figures(userId), feature).map((pool) => ({ pool, amount: 1, rule: "35-PLA-1" })));
}

/** 35-PLA-5, 35-PLA-6: unless its user chooses, it buys its augments in the order of writing, up to its level. */
export function planFreeAugments(use: Use): void {
  const { action, choices, variables, facts, labels } = use;
  if (action.nature !== "psiLike" || isFollowUp(action)) return;
  if (action.save?.dc !== undefined && !facts.has("item"))
    use.action = { ...action, save: { ...action.save, dcBonus: 0 } };
  let left = (variables.casterLevel ?? 0) - baseCost(variables.spellLevel ?? 1);
  for (const augment of choices.augments ? [] : action.augments) {
    const times = Math.min(augment.max ?? left, Math.floor(left / augment.cost));
    if (times <= 0) continue;
    left -= times * augment.cost;
    variables[`augment.${augment.id}`] = times;
    variables.extra = (variables.extra ?? 0) + times * augment.cost;
    use.action = replacing(use.action, augment);
  }
  if (variables.extra) labels.push(msg("Describe.augmented", { count: variables.extra }));
}
