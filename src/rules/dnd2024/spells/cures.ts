import * as v from "valibot";
import { closeZones } from "../../common/durations.ts";
import { refill } from "../../common/uses.ts";
import { descriptorsSchema } from "../../engine/action.ts";
import type { Upkeep } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, countSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { abilityOf } from "../combat/attack-bonus.ts";
import { regain, setHitPoints } from "../harm/hit-points.ts";
import { endWhere } from "../lasting/running.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { slotPools } from "../magic/slots.ts";
import { reward } from "../rests/rests.ts";
import { makeCheck } from "../rolls/checks.ts";

const DISPEL_DC = 10;

function overcomes({ run, use, targetId }: Strike, name: Phrase, { variables }: Upkeep): boolean {
  const level = variables.slot ?? 0;
  if (level <= (use.variables.slot ?? 0)) return true;
  run.note(targetId, msg("Sorcery.outranks", { name, level }), { tone: "aside" });
  return makeCheck(run, { by: use.userId, figure: `check.${abilityOf(use)}`, dc: DISPEL_DC + level }).passed;
}

/** Ends the spells on the target and the zones around it: those above the slot's level on a check. */
export const dispel = defineEffect({
  kind: "dispel",
  order: 20,
  qualities: [],
  fields: {},
  describe: () => msg("Sorcery.dispel"),
  land(strike) {
    const { run, use, targetId } = strike;
    const { running } = run.creature(targetId);
    const spells = running.filter(({ nature, upkeep }) => nature === "spell" && upkeep);
    const zones = run.zones.filter(({ id, nature }) => nature === "spell" && running.some(({ zone }) => zone === id));
    const castings = new Map([...spells, ...zones].map(({ name = "", upkeep }) => [upkeep?.use, { name, upkeep }]));
    if (castings.size === 0) run.note(targetId, msg("Sorcery.nothingToEnd"), { tone: "aside" });
    for (const [id, { name, upkeep }] of castings) {
      if (!upkeep || !overcomes(strike, name, upkeep)) continue;
      closeZones(
        run,
        use.userId,
        zones.filter((each) => each.upkeep?.use === id),
        "24-AREA-1",
      );
      for (const each of spells.filter((spell) => spell.upkeep?.use === id)) endAndRelease(run, targetId, each);
    }
  },
});

/** Ends every effect that has one of these descriptors, such as a curse. */
export const lift = defineEffect({
  kind: "lift",
  order: 20,
  qualities: [],
  fields: { descriptors: descriptorsSchema },
  describe: ({ descriptors }) => msg("Sorcery.lift", { what: list(descriptors.map((id) => term("Descriptor", id))) }),
  land({ run, targetId }, effects) {
    const lifted = effects.flatMap(({ descriptors }) => descriptors);
    const found = run
      .creature(targetId)
      .running.filter(({ descriptors }) => descriptors.some((id) => lifted.includes(id)));
    for (const running of found) endAndRelease(run, targetId, running);
  },
});

/** Gives back lowered ability scores, or a lowered Hit Point maximum. */
export const undrain = defineEffect({
  kind: "undrain",
  order: 20,
  qualities: [],
  fields: { what: choiceSchema("Sorcery.Drained", ["abilities", "hp"]) },
  describe: ({ what }) => msg("Sorcery.undrain", { what: term("Sorcery.Drained", what) }),
  land({ run, targetId }, effects) {
    for (const { what } of effects) {
      const { value } = run.figures(targetId).hp;
      const isRestored = refill(run, targetId, [what === "hp" ? "hpDrain" : "abilityDrain:"]);
      if (what === "hp") setHitPoints(run, targetId, value);
      run.note(
        targetId,
        msg(isRestored ? "Sorcery.undrained" : "Sorcery.nothingToEnd", { what: term("Sorcery.Drained", what) }),
      );
    }
  },
});

/** All that a Short Rest gives. */
export const restBenefits = defineEffect({
  kind: "restBenefits",
  order: 25,
  qualities: [],
  fields: {},
  describe: () => msg("Sorcery.restBenefits"),
  land: ({ run, targetId }) => reward(run, targetId, "short"),
});

/** One store of healing for all the targets, who take what they lack in turn. */
export const sharedHealing = defineEffect({
  kind: "sharedHealing",
  order: 20,
  qualities: [],
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Sorcery.sharedHealing", { amount }),
  land({ run, use: { variables }, targetId }, effects) {
    const left = effects.reduce((total, { amount }) => total + amount, 0) - (variables.healed ?? 0);
    const { value, max } = run.figures(targetId).hp;
    regain(run, targetId, Math.min(left, max - value));
    variables.healed = (variables.healed ?? 0) + run.figures(targetId).hp.value - value;
  },
});

/** Gives back the highest spent slot of this level or lower. */
export const regainSlot = defineEffect({
  kind: "regainSlot",
  order: 20,
  qualities: [],
  fields: { level: v.pipe(countSchema, v.maxValue(9)) },
  describe: ({ level }) => msg("Sorcery.regainSlot", { level }),
  land({ run, targetId }, effects) {
    for (const { level } of effects) {
      const spent = slotPools(run.figures(targetId)).filter((pool) => pool.level <= level && pool.value < pool.max);
      const [best] = spent.sort((a, b) => b.level - a.level);
      if (!best) return run.refuse(msg("Sorcery.Refusal.noSpentSlot", { level }), "24-SPELL-1");
      run.count(targetId, best.id, -1);
      run.note(targetId, msg("Sorcery.regains", { name: best.name, count: 1 }), {
        rule: "24-SPELL-1",
        tone: "success",
      });
    }
  },
});

/** Each Long Rest takes 1 off the penalties that come with it. */
export const wanes = defineTrait({ kind: "wanes", fields: {}, describe: () => msg("Sorcery.wanes") });

export function wane(run: Run, creatureId: string, rest: string): void {
  const waning = rest === "long" ? traitsOf(run.figures(creatureId), wanes).map(({ source }) => source.id) : [];
  for (const running of run.creature(creatureId).running.filter(({ id }) => waning.includes(id))) {
    const traits = running.traits.map((trait) =>
      modifier.is(trait) ? { ...trait, value: Math.min(0, Number(trait.value) + 1) } : trait,
    );
    if (traits.filter(modifier.is).some(({ value }) => value !== 0)) run.edit(creatureId, running, { traits });
    else endWhere(run, creatureId, ({ id }) => id === running.id);
  }
}
