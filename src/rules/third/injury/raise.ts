import * as v from "valibot";
import { ABILITIES, counted } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { type Message, msg, term } from "../../engine/message.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema } from "../../engine/schema.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { inTrueForm } from "../../common/body.ts";
import { isOfKind } from "../creature/held-off.ts";
import { naturalScore } from "../creature/scores.ts";
import { editionOf } from "../edition.ts";
import { unspentSlots } from "../magic/slots.ts";
import { offer, pick, startedNow } from "../../common/procedure.ts";
import { rollChance } from "../tests.ts";
import { endCondition, isAlive } from "./hit-points.ts";
import { easeFatigue } from "./rest.ts";
import { endWhere, isPassingDrain } from "./restore.ts";

const SOULLESS = ["construct", "elemental", "outsider", "undead"];
export const CONSTITUTION_LOST = 2;
const SPELL_LOSS_CHANCE = 50;

type Raise = PieceOf<typeof raise>;

function objection(use: Use, effect: Raise, targetId: string): [key: string, rule: string] | undefined {
  const { run } = use;
  if (isAlive(run.figures(targetId))) return ["notDead", "PSI-LIFE-1"];
  const creature = inTrueForm(run.creature(targetId));
  const { type, subtypes } = creature.profile;
  if (SOULLESS.includes(type) && !(type === "outsider" && subtypes.includes("native")))
    return ["wrongType", "PSI-LIFE-1"];
  const death = creature.running.find(({ conditions }) => conditions.includes("dead"));
  if (!effect.fully && death?.descriptors.includes("death")) return ["deathEffect", "35-DEATH-3"];
  if (!effect.fully && creature.running.some(({ form }) => form?.whole)) return ["wasUndead", "35-NEG-9"];
  if (
    effect.within !== undefined &&
    momentAfter(effect.within, useScope(use), death?.since ?? run.now, null).at < run.now
  ) {
    return ["tooLate", "PSI-LIFE-1"];
  }
  const constitution = (naturalScore(creature, "con") ?? Infinity) - counted(creature, "lostToDeath:con");
  const isTooFrail = !effect.noLoss && run.figures(targetId).level <= 1 && constitution <= CONSTITUTION_LOST;
  return isTooFrail ? ["tooFrail", "PSI-LIFE-1"] : undefined;
}

/** Refuses before anything is spent. */
export function allowRaising(use: Use): void {
  for (const effect of use.action.effects.filter(raise.is)) {
    for (const targetId of use.targetIds) {
      const [key, rule] = objection(use, effect, targetId) ?? [];
      if (key) use.run.refuse(msg(`Lasting.raise.${key}`, { name: { creature: targetId } }), rule);
    }
  }
}

/** Scores at 0 come up to 1; with `fully`, all damage goes as well. */
function mendScores(run: Run, creatureId: string, fully: boolean): void {
  for (const ability of ABILITIES) {
    if (fully) run.setCount(creatureId, `abilityDamage:${ability}`, 0);
    for (const counter of [`abilityDamage:${ability}`, `abilityDrain:${ability}`]) {
      const short = 1 - (editionOf(run.rules).scores.margin(run.figures(creatureId), ability) ?? 1);
      run.count(creatureId, counter, -Math.max(0, Math.min(short, counted(run.creature(creatureId), counter))));
    }
  }
}

function shakeSpellsLoose(run: Run, creatureId: string): void {
  let count = 0;
  for (const { classId, level, empty, spells } of unspentSlots(run.figures(creatureId))) {
    for (const spell of [...spells, ...Array<undefined>(empty).fill(undefined)]) {
      if (rollChance(run, creatureId, "spellLoss").face > SPELL_LOSS_CHANCE) continue;
      run.count(creatureId, `slot:${classId}:${level}`, 1);
      if (spell) run.count(creatureId, `cast:${spell.id}`, 1);
      count++;
    }
  }
  if (count > 0) run.note(creatureId, msg("Lasting.raise.losesSpells", { count }), { secret: { of: creatureId } });
}

/** PSI-LIFE-2. */
function isWilling({ run, use, targetId }: Strike): boolean {
  const prompt: Message = msg("Lasting.raise.calls", { name: { creature: use.userId } });
  const options = ["return", "refuse"].map((id) => ({ id, label: term("Lasting.raise", id) }));
  if (use.unrestricted || pick(run, targetId, prompt, options)?.id === "return") return true;
  run.note(targetId, msg("Lasting.raise.refuses"), { rule: "PSI-LIFE-2", tone: "failure" });
  return false;
}

function bringBack(run: Run, creatureId: string, { fully, noLoss }: Raise): void {
  run.note(creatureId, msg("Lasting.raise.lives"), { rule: "PSI-LIFE-1", tone: "success" });
  endCondition(run, creatureId, "dead");
  endWhere(run, creatureId, (each) => !!each.form || each.process?.kind === "rising" || isPassingDrain(each));
  endWhere(run, creatureId, (each) => isOfKind(run.rules, each, ["poison", "disease"]));
  // Whoever was drained below level 1 comes back at level 1.
  if (run.figures(creatureId).level === 0 && counted(run.creature(creatureId), "lostLevels") > 0)
    run.count(creatureId, "lostLevels", -1);
  if (!noLoss) editionOf(run.rules).injury.payForLife(run, creatureId, fully);
  mendScores(run, creatureId, fully);
  const { hp, level } = run.figures(creatureId);
  run.setCount(creatureId, "damage", fully ? 0 : Math.max(0, hp.max - Math.max(1, level)));
  run.setCount(creatureId, "nonlethal", 0);
  if (fully) easeFatigue(run, creatureId, true, true);
  else shakeSpellsLoose(run, creatureId);
  offer(run, creatureId, "shedLevel");
}

export const raise = defineEffect({
  kind: "raise",
  order: 5,
  qualities: [],
  fields: {
    /** How long the creature may have been dead. */
    within: v.optional(durationSchema),
    /** In full health and with its spells, even after a death effect or undeath. */
    fully: v.optional(v.boolean(), false),
    /** It costs no level or Constitution. */
    noLoss: v.optional(v.boolean(), false),
  },
  describe({ within, fully, noLoss }, scope) {
    const back = msg(fully ? "Lasting.raise.fully" : "Lasting.raise.barely");
    const what = noLoss ? back : msg("Lasting.raise.atACost", { what: back });
    return within === undefined ? what : msg("Lasting.restore.within", { what, time: describeDuration(within, scope) });
  },
  land(strike, [effect]): void {
    if (effect && !objection(strike.use, effect, strike.targetId) && isWilling(strike))
      bringBack(strike.run, strike.targetId, effect);
  },
});

/** 35-DEATH-3: whoever a death spell kills is its victim, even if it was the spell's damage that did it. */
export function markDeathEffect({ run, use, targetId }: Strike): void {
  if (!use.facts.has("descriptor:death")) return;
  for (const death of startedNow(run, targetId).filter(({ conditions }) => conditions.includes("dead"))) {
    run.edit(targetId, death, { descriptors: [...new Set([...death.descriptors, "death"])] });
  }
}
