import * as v from "valibot";
import { rolledAmount } from "../../common/buffs.ts";
import { descriptorsSchema } from "../../engine/action.ts";
import { ABILITIES, type Ability, counted, type Running } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { type Formula, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect, type Trait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, durationSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { isGuarded, isOfKind } from "../creature/held-off.ts";
import { editionOf } from "../edition.ts";
import { pick } from "../../common/procedure.ts";
import { healNonlethal, isAlive } from "./hit-points.ts";
import { negativeLevel } from "./negative-levels.ts";
import { easeFatigue } from "./rest.ts";

const extentSchema = v.optional(choiceSchema("Extent", ["none", "one", "all"]), "none");
const LOSSES = ["abilityDamage", "abilityDrain", "penalties"] as const;
type Loss = (typeof LOSSES)[number];

interface Remedy {
  id: string;
  label: Phrase;
  apply: () => void;
}

export function endWhere(run: Run, creatureId: string, matches: (running: Running) => boolean, rule?: string): void {
  for (const running of run.creature(creatureId).running.filter(matches)) {
    run.end(creatureId, running, msg("Reason.ended", { name: running.name }), rule);
  }
}

export function isPassingDrain({ traits, memo }: Running): boolean {
  return traits.some(negativeLevel.is) && memo?.permanent !== true;
}

function penalises({ nature, traits }: Running, ability: Ability): boolean {
  const lowers = (trait: Trait): boolean => modifier.is(trait) && trait.to === ability && Number(trait.value) < 0;
  return nature !== "ex" && traits.some(lowers);
}

/** 35-ABIL-3: what can be done about one kind of loss, ability by ability. */
function remediesFor(strike: Strike, loss: Loss, amount: Formula | undefined): Remedy[] {
  const { run, targetId } = strike;
  return ABILITIES.flatMap((ability): Remedy[] => {
    const [id, name] = [`${loss}:${ability}`, term("Ability", ability)];
    const creature = run.creature(targetId);
    if (loss === "penalties") {
      const apply = (): void => endWhere(run, targetId, (each) => penalises(each, ability), "35-ABIL-3");
      const label = msg("Lasting.restore.penaltyTo", { ability: name });
      return creature.running.some((each) => penalises(each, ability)) ? [{ id, label, apply }] : [];
    }
    const lost = counted(creature, id);
    const apply = (): void => {
      const ruling = run.ruling(
        targetId,
        "restored",
        amount === undefined ? lost : rolledAmount(strike, {}, amount, "amount"),
      );
      const count = Math.max(0, Math.min(lost, ruling.value));
      run.count(targetId, id, -count);
      run.note(targetId, msg("Reason.abilityHeals", { count, ability: name }), { rule: "35-ABIL-3", ruling });
    };
    return lost > 0 ? [{ id, label: msg(`Describe.${loss}`, { amount: lost, ability: name }), apply }] : [];
  });
}

export const restore = defineEffect({
  kind: "restore",
  order: 20,
  qualities: [],
  fields: {
    /** Where several of these three are "one", the user picks one remedy among them all. */
    abilityDamage: extentSchema,
    abilityDrain: extentSchema,
    /** Magical effects that lower a score. */
    penalties: extentSchema,
    /** The most that a score regains. */
    amount: v.optional(formulaSchema),
    negativeLevels: v.optional(v.boolean(), false),
    lostLevels: extentSchema,
    /** How long ago a level may have been drained. */
    within: v.optional(durationSchema),
    /** "one" is one step: exhausted becomes fatigued. */
    fatigue: extentSchema,
    /** All nonlethal damage goes. */
    nonlethal: v.optional(v.boolean()),
    /** Running effects of these kinds end, such as poison. */
    descriptors: v.optional(descriptorsSchema, []),
    /** They end with no check, where the game asks for one. */
    certain: v.optional(v.boolean()),
  },
  describe(effect, scope) {
    const amount = effect.amount === undefined ? undefined : formulaPhrase(effect.amount, scope);
    const parts = [...LOSSES, "lostLevels" as const, "fatigue" as const]
      .filter((field) => effect[field] !== "none")
      .map((field): Phrase => {
        const what = msg(`Lasting.restore.${field}.${effect[field]}`);
        if (field === "lostLevels" && effect.within)
          return msg("Lasting.restore.within", { what, time: describeDuration(effect.within, scope) });
        return amount !== undefined && field.startsWith("ability")
          ? msg("Lasting.restore.upTo", { what, amount })
          : what;
      });
    if (effect.nonlethal) parts.push(msg("Spells.allNonlethal"));
    if (effect.negativeLevels) parts.push(msg("Lasting.restore.negativeLevels"));
    return msg("Lasting.restore.cures", {
      what: list([...parts, ...effect.descriptors.map((id) => term("Descriptor", id))]),
    });
  },
  land(strike, effects) {
    const { run, use, targetId } = strike;
    if (!isAlive(run.figures(targetId))) {
      run.note(targetId, msg("Reason.pastHealing"), { rule: "35-HP-5" });
      return;
    }
    const { injury } = editionOf(run.rules);
    const told = run.reasons.length;
    for (const effect of effects) {
      const remedies = (extent: string): Remedy[] =>
        LOSSES.filter((loss) => effect[loss] === extent).flatMap((loss) => remediesFor(strike, loss, effect.amount));
      for (const { apply } of remedies("all")) apply();
      pick(run, use.userId, msg("Lasting.restore.which", { name: { creature: targetId } }), remedies("one"))?.apply();
      if (effect.nonlethal && healNonlethal(run, targetId, Infinity) > 0)
        run.note(targetId, msg("Spells.nonlethalGone"));
      if (effect.negativeLevels) endWhere(run, targetId, isPassingDrain, "35-NEG-9");
      const yields = (running: Running): boolean =>
        !isGuarded(run.creature(targetId), running) && (effect.certain === true || injury.cures(strike, running));
      endWhere(run, targetId, (running) => isOfKind(run.rules, running, effect.descriptors) && yields(running));
      if (effect.fatigue !== "none")
        easeFatigue(
          run,
          targetId,
          effect.fatigue === "all" || !run.figures(targetId).conditions.has("exhausted"),
          true,
        );
      if (effect.lostLevels === "none") continue;
      const span = effect.within === undefined ? Infinity : momentAfter(effect.within, strikeScope(strike), 0, null).at;
      injury.regainLevels(run, targetId, effect.lostLevels === "one" ? 1 : Infinity, run.now - span);
    }
    if (run.reasons.length === told) run.note(targetId, msg("Lasting.restore.nothing"), { tone: "aside" });
  },
});
