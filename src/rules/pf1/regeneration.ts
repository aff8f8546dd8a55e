import { wayMet } from "../common/damage-types.ts";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import type { Rhythm } from "../engine/rule-set.ts";
import { Run } from "../engine/run.ts";
import type { Strike } from "../engine/use.ts";
import type { Part } from "../third/injury/damage-parts.ts";
import { healNonlethal, isAlive, restoreHp } from "../third/injury/hit-points.ts";
import { fastHealing, mendable, rateOf, regeneration } from "../third/injury/regeneration.ts";
import { stateOf } from "../third/magic/states.ts";

const STOPPED = "regenerationStopped";

/** PF-REG-2. */
export function isRegenerating(figures: Figures): boolean {
  return rateOf(figures, regeneration) > 0 && !figures.creature.running.some(({ key }) => key === STOPPED);
}

/** PF-REG-3: it stops before the wound, so that this very blow can kill. */
export function stopRegeneration({ run, targetId }: Strike, parts: Part[]): void {
  const held = traitsOf(run.figures(targetId), regeneration);
  const stops = ({ amount, tags }: Part): boolean =>
    amount > 0 && held.every(({ trait }) => wayMet(trait.except, tags));
  if (held.length === 0 || !parts.some(stops)) return;
  const earlier = stateOf(run, targetId, STOPPED);
  if (earlier) run.end(targetId, earlier);
  run.start(targetId, { key: STOPPED, name: msg("Pf1.regeneration.stopped"), discreet: true });
  const secret = { of: targetId, instead: msg("Pf1.regeneration.stopsVeiled") };
  run.note(targetId, msg("Pf1.regeneration.stops"), { rule: "PF-REG-3", secret });
}

/** Once the turn without it is over. */
export function resumeRegeneration(run: Run, creatureId: string): void {
  const stopped = stateOf(run, creatureId, STOPPED);
  if (stopped?.memo?.lastTurn) run.end(creatureId, stopped);
}

function isStopped({ creature }: Figures): boolean {
  return creature.running.some(({ key }) => key === STOPPED);
}

/** For a turn that never came to its end, as when the fight did first. */
export const resumeLate: Omit<Rhythm, "seconds"> = { applies: isStopped, beat: resumeRegeneration };

export const missRegeneration: Omit<Rhythm, "seconds"> = {
  applies: isStopped,
  beat(run, creatureId) {
    const stopped = stateOf(run, creatureId, STOPPED);
    if (!stopped) return;
    if (run.turnOf === creatureId) run.edit(creatureId, stopped, { memo: { lastTurn: true } });
    else run.end(creatureId, stopped);
  },
};

/** PF-REG-1. Like any healing, it also takes off as much nonlethal damage. */
function mending(rate: (figures: Figures) => number, key: string): Omit<Rhythm, "seconds"> {
  return {
    applies: (figures) =>
      mendable(figures, "damage") + mendable(figures, "nonlethal") > 0 && isAlive(figures) && rate(figures) > 0,
    beat(run, creatureId) {
      const figures = run.figures(creatureId);
      const most = (counter: "damage" | "nonlethal"): number => Math.min(rate(figures), mendable(figures, counter));
      const healed = Math.max(
        healNonlethal(run, creatureId, most("nonlethal")),
        restoreHp(run, creatureId, most("damage")),
      );
      const secret = { of: creatureId, instead: msg("Reason.woundsClose") };
      run.noteTotal(creatureId, key, healed, { rule: "PF-REG-1", secret });
    },
  };
}

export const regenerate = mending(
  (figures) => (isStopped(figures) ? 0 : rateOf(figures, regeneration)),
  "Pf1.regeneration.heals",
);
export const healFast = mending((figures) => rateOf(figures, fastHealing), "Reason.healsFast");
