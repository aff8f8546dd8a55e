import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { offerOne } from "../../common/classes/asking.ts";
import { giveBack } from "../../common/classes/resources.ts";
import { poolOf } from "../../common/pools.ts";
import { isCasting, refund } from "../magic/casting.ts";
import { PACT_SLOTS, SLOT, slotPools, type Slots } from "../magic/slots.ts";

/** The action costs a spell slot of `level` or, with none, a Pact Magic slot. It reads that level as @slot. */
export const spendSlot = defineEffect({
  kind: "spendSlot",
  order: 0,
  qualities: [],
  fields: { level: v.optional(formulaSchema) },
  describe: ({ level }) => msg(level === undefined ? "Classes.spendPactSlot" : "Classes.spendSlot"),
  land: () => undefined,
});

export function planSlotSpending(use: Use): void {
  const effect = use.action.effects.find(spendSlot.is);
  if (!effect) return;
  const figures = use.run.figures(use.userId);
  const level = effect.level === undefined ? undefined : evaluate(effect.level, useScope(use));
  const fitting = slotPools(figures).filter((pool) =>
    level === undefined ? pool.id === PACT_SLOTS : pool.level === level,
  );
  const pool = fitting.find(({ value }) => value > 0) ?? fitting[0];
  use.variables.slot = pool?.level ?? 0;
  const lacking = poolOf(figures, SLOT + String(level ?? 0), msg("Fifth.Pool.slots", { level: level ?? 1 }), 0);
  use.costs.push({ pool: pool ?? lacking, amount: 1 });
}

/** Gives back spent slots: one of `level`, so many `pact` slots, or those that the user picks up to `levels` in all. */
export const regainSlots = defineEffect({
  kind: "regainSlots",
  order: 20,
  qualities: [],
  fields: {
    level: v.optional(formulaSchema),
    pact: v.optional(formulaSchema),
    levels: v.optional(formulaSchema),
    /** The highest slot that may be picked. */
    upTo: v.optional(countSchema, 9),
  },
  describe({ level, pact, levels = 0 }, scope) {
    const key = level !== undefined ? "regainSlot" : pact !== undefined ? "regainPactSlots" : "regainSlots";
    return msg(`Classes.${key}`, { amount: formulaPhrase(level ?? pact ?? levels, scope) });
  },
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { level, pact, levels, upTo } of effects) {
      const scope = strikeScope(strike);
      const wanted = level === undefined ? PACT_SLOTS : SLOT + String(evaluate(level, scope));
      const pool = spentSlots(strike).find(({ id }) => id === wanted);
      if (levels !== undefined) recover(strike, evaluate(levels, scope), upTo);
      else if (pool) giveBack(run, targetId, pool, evaluate(pact ?? 1, scope));
      // Refusing takes back the cost.
      else run.refuse(msg("Classes.noSlotSpent"));
    }
  },
});

function spentSlots({ run, targetId }: Strike): Slots[] {
  return slotPools(run.figures(targetId)).filter(({ value, max }) => value < max);
}

function recover(strike: Strike, levels: number, upTo: number): void {
  const { run, targetId } = strike;
  let left = levels;
  for (;;) {
    const options = spentSlots(strike)
      .filter(({ level }) => level <= Math.min(left, upTo))
      .map((pool) => ({ id: pool.id, label: pool.name, pool }))
      .toReversed();
    const pool = offerOne(run, targetId, regainSlots.kind, msg("Classes.askSlot", { count: left }), options)?.pool;
    if (!pool) break;
    giveBack(run, targetId, pool, 1);
    left -= pool.level;
  }
  if (left === levels) run.refuse(msg("Classes.noSlotSpent"));
}

/** A slot is kept if a die of so many sides shows its level. */
export const slotRecall = defineTrait({
  kind: "slotRecall",
  fields: { sides: countSchema },
  describe: ({ sides }) => msg("Classes.slotRecall", { sides }),
});

export function recallSlot(use: Use): void {
  const { run, userId, costs, variables, facts } = use;
  const [held] = traitsOf(run.figures(userId), slotRecall);
  const { slot = 0 } = variables;
  const isPaid = isCasting(use) && !facts.has("lost") && costs.some(({ pool }) => pool.id.startsWith(SLOT));
  if (!held || !isPaid || slot > held.trait.sides || run.rollOne(userId, "slotRecall", held.trait.sides) !== slot)
    return;
  refund(use);
  run.note(userId, msg("Classes.slotKept", { name: held.source.name }), { tone: "success" });
}
