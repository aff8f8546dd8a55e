import { wayMet } from "../common/damage-types.ts";
import { traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import type { Rhythm } from "../engine/rule-set.ts";
import type { Strike } from "../engine/use.ts";
import type { Part } from "../third/injury/damage-parts.ts";
import { healNonlethal, isAlive, restoreHp } from "../third/injury/hit-points.ts";
import { fastHealing, mendable, rateOf, regeneration } from "../third/injury/regeneration.ts";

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
