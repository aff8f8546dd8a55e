import { ROUND } from "../../rules/engine/duration.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { world } from "../platform/game.ts";
import { atDesk, playOwn } from "./desk.ts";
import { CAMPAIGN } from "./venue.ts";

/** Plays the start of a turn, once for each combatant and round however often the tracker passes it. */
export function turnStarted(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  round: number,
): Promise<void> {
  const roundsAgo = Math.max(0, combat.round - round);
  return atDesk(async () => {
    const { id, actor, sceneId } = combatant;
    const turns = (combat.getFlag(SYSTEM_ID, "turns") as Record<string, number> | undefined) ?? {};
    if (id === null || !actor || round <= (turns[id] ?? 0) || !world().combats.has(combat.id ?? "")) return;
    const turnOf = (combat.getFlag(SYSTEM_ID, "last") as string | undefined) ?? null;
    const fighters = CAMPAIGN.combat(undefined)?.fighters ?? null;
    // A turn that was skipped belongs to its own round, though the clock has gone on.
    const snapshot = { now: CAMPAIGN.now() - roundsAgo * ROUND, combat: { turnOf, fighters } };
    await playOwn(stableId(`turn|${combatant.uuid}|${round}`), { kind: "turn", by: actor.uuid }, sceneId, { snapshot });
    await combat.update({ flags: { [SYSTEM_ID]: { turns: { [id]: round }, last: actor.uuid } } });
  });
}

/** For turns that began while no GM was connected. */
export async function catchUpWithTrackers(): Promise<void> {
  for (const combat of world().combats.filter(({ started }) => started)) {
    if (combat.combatant) await turnStarted(combat, combat.combatant, combat.round);
  }
}
