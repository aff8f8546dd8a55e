import * as v from "valibot";
import { immuneTo } from "../../common/immunity.ts";
import type { Creature, Running } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema } from "../../engine/schema.ts";

export const DEADLY_EXHAUSTION = 6;

/** Why a level was gained, where only the end of that cause removes it. */
export type Privation = "air" | "water" | "food";

/** 24-COND-1: each source is a level. */
export function exhaustionLevels({ running }: Creature): Running[] {
  return running.filter(({ conditions }) => conditions.includes("exhaustion"));
}

/** 24-EXH-2, 24-EXH-3. */
export function exhaustionTerm({ creature, conditions }: Figures, perLevel: number): Term {
  const levels = conditions.has("exhaustion") ? exhaustionLevels(creature).length : 0;
  return { label: term("Condition", "exhaustion"), value: levels * perLevel + 0 };
}

export function exhaust(run: Run, creatureId: string, cause: Privation, rule: string): void {
  if (immuneTo(run.figures(creatureId), ["exhaustion"])) return;
  const name = msg("Describe.from", { what: term("Condition", "exhaustion"), source: msg(`Fifth.Lack.${cause}`) });
  run.start(creatureId, { key: "exhaustion", name, conditions: ["exhaustion"], memo: { cause } });
  const level = exhaustionLevels(run.creature(creatureId)).length;
  run.note(creatureId, msg("Fifth.exhausted", { name, level }), { rule, tone: "failure" });
}

/** Removes levels, but none that a lasting lack of air, water or food holds. */
export function ease(run: Run, creatureId: string, levels: number, rule: string): void {
  const free = exhaustionLevels(run.creature(creatureId)).filter(({ memo }) => memo?.cause === undefined);
  const eased = free.slice(0, levels);
  for (const running of eased) run.end(creatureId, running);
  const level = exhaustionLevels(run.creature(creatureId)).length;
  if (eased.length > 0) run.note(creatureId, msg("Fifth.eased", { level }), { rule, tone: "success" });
}

export function levelsFrom(run: Run, creatureId: string, cause: Privation): Running[] {
  return exhaustionLevels(run.creature(creatureId)).filter(({ memo }) => memo?.cause === cause);
}

export const easeExhaustion = defineEffect({
  kind: "easeExhaustion",
  order: 20,
  qualities: [],
  fields: { levels: v.optional(countSchema, 1) },
  describe: ({ levels }) => msg("Fifth.Describe.easeExhaustion", { levels }),
  land({ run, targetId }, effects) {
    for (const { levels } of effects) ease(run, targetId, levels, "24-EXH-1");
  },
});
