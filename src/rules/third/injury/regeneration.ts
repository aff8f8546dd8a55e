import * as v from "valibot";
import { counted } from "../../engine/creature.ts";
import { type Figures, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import type { Part } from "./damage-parts.ts";
import { describeWays, wayMet, waysSchema } from "../../common/damage-types.ts";
import { healNonlethal, isAlive, privation, restoreHp } from "./hit-points.ts";

export const regeneration = defineTrait({
  kind: "regeneration",
  /** `except` is what still deals lethal damage. */
  fields: { amount: formulaSchema, except: v.optional(waysSchema, []) },
  describe: ({ amount, except }, scope) =>
    msg(except.length > 0 ? "Describe.regenerationExcept" : "Describe.regeneration", {
      amount: formulaPhrase(amount, scope),
      except: describeWays(except),
    }),
});

export const fastHealing = defineTrait({
  kind: "fastHealing",
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Describe.fastHealing", { amount: formulaPhrase(amount, scope) }),
});

function rateOf(figures: Figures, kind: typeof fastHealing): number {
  const held = traitsOf(figures, kind);
  return Math.max(0, ...held.map(({ trait, source }) => evaluate(trait.amount, scopeWithin(figures, source.feature))));
}

/** 35-FH-3, 35-REGEN-3: neither mends what came of hunger, thirst or suffocation. */
function mendable(figures: Figures, counter: "damage" | "nonlethal"): number {
  return Math.max(0, counted(figures.creature, counter) - privation(figures, counter));
}

/** 35-REGEN-1, 35-REGEN-3. */
export function applyRegeneration({ run, targetId }: Strike, parts: Part[]): void {
  const held = traitsOf(run.figures(targetId), regeneration);
  if (held.length === 0) return;
  for (const part of parts.filter(({ amount, nonlethal }) => amount > 0 && !nonlethal)) {
    const isBeyondIt = part.tags.has("privation") || part.tags.has("empathic");
    part.nonlethal = !isBeyondIt && held.some(({ trait }) => !wayMet(trait.except, part.tags));
    const params = { amount: part.amount, type: term("Tag", part.type) };
    run.note(targetId, msg(part.nonlethal ? "Reason.regenerationConverts" : "Reason.regenerationFails", params), {
      rule: part.nonlethal ? "35-REGEN-1" : "35-REGEN-3",
      secret: { of: targetId },
    });
  }
}

/** 35-REGEN-2. */
export const regenerate: Omit<Rhythm, "seconds"> = {
  applies: (figures) => mendable(figures, "nonlethal") > 0 && isAlive(figures) && rateOf(figures, regeneration) > 0,
  beat(run, creatureId) {
    const figures = run.figures(creatureId);
    const healed = healNonlethal(
      run,
      creatureId,
      Math.min(rateOf(figures, regeneration), mendable(figures, "nonlethal")),
    );
    const secret = { of: creatureId, instead: msg("Reason.woundsClose") };
    run.noteTotal(creatureId, "Reason.regenerates", healed, { rule: "35-REGEN-2", secret });
  },
};

/** 35-FH-1, 35-FH-2. */
export const healFast: Omit<Rhythm, "seconds"> = {
  applies: (figures) =>
    mendable(figures, "damage") + mendable(figures, "nonlethal") > 0 &&
    isAlive(figures) &&
    rateOf(figures, fastHealing) > 0,
  beat(run, creatureId) {
    const figures = run.figures(creatureId);
    const rate = rateOf(figures, fastHealing);
    const nonlethal = healNonlethal(run, creatureId, Math.min(rate, mendable(figures, "nonlethal")));
    const healed = nonlethal + restoreHp(run, creatureId, Math.min(rate - nonlethal, mendable(figures, "damage")));
    const secret = { of: creatureId, instead: msg("Reason.woundsClose") };
    run.noteTotal(creatureId, "Reason.healsFast", healed, { rule: "35-FH-1", secret });
  },
};
