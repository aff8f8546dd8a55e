import { noteImmunity } from "../common/immunity.ts";
import type { Action } from "../engine/action.ts";
import { list, msg, term } from "../engine/message.ts";
import type { Strike, Use } from "../engine/use.ts";
import { concentrate } from "../third/magic/casting.ts";
import { isPsionic } from "../third/magic/spell-resistance.ts";
import { isFresh } from "../third/magic/states.ts";

const SHORTEST_SIDE = 10;

/** PSI-DISC-7: an Intelligence brought down to 0 leaves no mind to work on, but for one that mends it. */
export function reachMind({ run, use, targetId }: Strike): boolean {
  const isMental = isPsionic(use.action.nature) && use.facts.has("descriptor:mindAffecting");
  if (!isMental || use.action.save?.harmless || run.figures(targetId).scores.int !== 0) return true;
  noteImmunity(run, targetId, "mindAffecting", "PSI-DISC-7");
  return false;
}

/** Whether it is placed at a spot, like a wall or a construct. */
export function isPlaced({ maxTargets, range }: Action): boolean {
  return maxTargets === 0 && range.type !== "personal";
}

/** PSI-AIM-8, PSI-DISC-3. */
export function allowSpot({ run, choices, range = Infinity }: Use): void {
  const { spot = 0, side = SHORTEST_SIDE } = choices;
  if (spot > range)
    run.refuse(msg("Psionics.Refusal.spot", { distance: { feet: spot }, range: { feet: range } }), "PSI-DISC-3");
  if (side < SHORTEST_SIDE) run.refuse(msg("Psionics.Refusal.side", { least: { feet: SHORTEST_SIDE } }), "PSI-AIM-8");
}

/** PSI-DISP-2: hidden or not, the power works. */
export function showDisplays(use: Use): boolean {
  const { run, userId, action, choices, variables } = use;
  if (!action.displays?.length || !isFresh(use)) return true;
  const dc = 15 + (variables.spellLevel ?? 0);
  if (choices.hideDisplays && concentrate(use, dc, msg("Psionics.hiding"), "PSI-DISP-2", "Psionics.Hiding"))
    return true;
  const displays = list(action.displays.map((id) => term("Display", id)));
  run.note(userId, msg("Psionics.displays", { displays }), { rule: "PSI-DISP-1", tone: "aside" });
  return true;
}

/** PSI-SAVE-7: who notices what, of a power that leaves no mark. */
export function senseSaves({ run, userId, action, facts, targetIds, unrestricted }: Use): void {
  if (unrestricted || !isPsionic(action.nature) || !facts.has("descriptor:mindAffecting")) return;
  for (const id of new Set(targetIds)) {
    const saved = run.outcomes.get(id)?.saved;
    if (saved === undefined) continue;
    const detail = { rule: "PSI-SAVE-7", tone: "aside" as const };
    if (saved) run.note(id, msg("Psionics.feelsForce"), { ...detail, secret: { of: id } });
    if (saved && !action.area)
      run.note(userId, msg("Psionics.sensesSave", { name: { creature: id } }), { ...detail, secret: { of: userId } });
  }
}
