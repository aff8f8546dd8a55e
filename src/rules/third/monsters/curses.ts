import * as v from "valibot";
import { startedNow } from "../../common/procedure.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { passes } from "../checks.ts";
import { editionOf } from "../edition.ts";

/** A spell of its level is lifted at this DC and its caster level. */
const BASE_DC = 11;

export function passesLevelCheck({ run, use }: Strike, dc: number): boolean {
  const level = use.variables.casterLevel ?? run.figures(use.userId).level;
  const name = msg("Term.casterLevel");
  return passes(run, use.userId, sum([{ label: name, value: level }]), dc, name, "35-HP-5");
}

/** Healing magic does nothing to its holder without a caster level check. */
export const resistsHealing = defineTrait({
  kind: "resistsHealing",
  fields: { dc: countSchema },
  describe: ({ dc }) => msg("Monster.curse.resistsHealing", { dc }),
});

export function reachPastCurse(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  if (!use.facts.has("descriptor:healing")) return true;
  const [worst] = traitsOf(run.figures(targetId), resistsHealing).sort((a, b) => b.trait.dc - a.trait.dc);
  if (!worst || passesLevelCheck(strike, worst.trait.dc)) return true;
  run.note(targetId, msg("Monster.curse.healingFails", { name: worst.source.name }), { tone: "failure" });
  return false;
}

/** The disease that the same blow gave is a curse too. No magic cures it until that is lifted, and its dead are dust. */
export const accursed = defineEffect({
  kind: "accursed",
  order: 55,
  qualities: ["ownSave"],
  fields: {
    /** Of the caster level check that healing magic needs. */
    dc: countSchema,
    /** Healing needs it for as long as the disease lasts. Otherwise only while the curse does, and so does lifting that. */
    throughout: v.optional(v.boolean(), false),
  },
  describe: ({ dc }) => msg("Monster.curse.describe", { dc }),
  land({ run, use, targetId }, [effect]): void {
    const sickness = startedNow(run, targetId).find(
      ({ descriptors, memo }) => descriptors.includes("disease") && !memo?.dust,
    );
    if (!effect || !sickness) return;
    const { dc, throughout } = effect;
    const traits = [resistsHealing.make({ dc })];
    run.edit(targetId, sickness, { memo: { ...sickness.memo, dust: true }, ...(throughout && { traits }) });
    const course = sickness.process?.state as { dc: number };
    run.start(targetId, {
      ...{ key: `${sickness.key}Curse`, name: msg("Monster.curse.name", { name: sickness.name }), by: use.userId },
      ...{ descriptors: ["curse"], save: { type: "fort", dc: course.dc }, memo: { guards: sickness.key } },
      ...(!throughout && { traits, casterLevel: dc - BASE_DC, memo: { guards: sickness.key, stubborn: true } }),
    });
  },
});

/** Dust cannot be raised, and so counts as the work of a death effect. */
export function crumble(run: Run, creatureId: string): void {
  const { running } = run.creature(creatureId);
  if (!running.some(({ memo }) => memo?.dust === true)) return;
  const death = running.find(({ conditions }) => conditions.includes("dead"));
  const margin = editionOf(run.rules).scores.margin(run.figures(creatureId), "con") ?? 1;
  if (!death || margin > 0 || death.descriptors.includes("death")) return;
  run.edit(creatureId, death, { descriptors: [...death.descriptors, "death"] });
  run.note(creatureId, msg("Monster.curse.dust"));
}
