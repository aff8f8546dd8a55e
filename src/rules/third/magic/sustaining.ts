import { concentrationCheck } from "./casting.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { type Message, msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { runningFrom } from "../../common/buffs.ts";
import { hasQuality } from "../../common/qualities.ts";
import { useId } from "../../common/upkeep.ts";
import { closeZones, leftBy, zonesLeftBy } from "../../common/durations.ts";
import { isFresh, stateOf } from "./states.ts";

/** The key of the running effect on whoever concentrates, and of a counter that shows when it was removed by hand. */
export const CONCENTRATING = "concentrating";
const RULE = "PSI-DUR-2";
const TAKES_THE_TURN = ["standard", "attack", "full", "long"];

/** Ends an effect that concentration kept up, after its extra time if it has any. */
function letGo(run: Run, creatureId: string, running: Running): void {
  const { upkeep } = running;
  if (!upkeep?.extra) {
    run.end(creatureId, running, msg("Reason.ended", { name: running.name }), RULE);
    return;
  }
  const ends = { at: run.now + upkeep.extra, ...(run.turnOf !== null && { turnOf: run.turnOf }) };
  run.edit(creatureId, running, { ends, upkeep: { ...upkeep, concentration: false } });
  run.note(creatureId, msg("Psionics.lingers", { name: running.name, time: { seconds: upkeep.extra } }), {
    rule: RULE,
  });
}

export function stopConcentrating(run: Run, userId: string, why?: Message): void {
  const anchor = stateOf(run, userId, CONCENTRATING);
  if (anchor) run.end(userId, anchor, why, RULE);
  if (counted(run.creature(userId), CONCENTRATING) === 0) return;
  run.setCount(userId, CONCENTRATING, 0);
  closeZones(
    run,
    userId,
    run.zones.filter(({ by, upkeep }) => by === userId && upkeep?.concentration),
    RULE,
  );
  for (const id of run.snapshot.creatures.keys()) {
    for (const running of run.creature(id).running) {
      if (running.by === userId && running.upkeep?.concentration && running.nature !== "ex") letGo(run, id, running);
    }
  }
}

export function startConcentrating(use: Use): void {
  const { run } = use;
  const strike = { run, use, targetId: use.userId, facts: new Set<string>() };
  const { duration } = use.action;
  if (!duration?.concentration || stateOf(run, use.userId, CONCENTRATING)?.upkeep?.use === useId(use)) return;
  if (leftBy(run, useId(use)).length + zonesLeftBy(run, useId(use)).length === 0) return;
  const name = msg("Psionics.concentratingOn", { name: use.name });
  run.start(use.userId, {
    ...runningFrom(strike, duration.time),
    key: CONCENTRATING,
    name,
    nature: "ex",
    descriptors: [],
  });
  run.setCount(use.userId, CONCENTRATING, 1);
  run.note(use.userId, msg("Psionics.concentrates"), { rule: RULE, tone: "aside" });
}

/** Concentrating takes the standard action, so any other use of it ends that, and so does any other power. */
export function turnAway(use: Use): boolean {
  const { run, userId, action, feature } = use;
  const anchor = stateOf(run, userId, CONCENTRATING);
  // Dismissing must find the effect still running, and ends the concentration itself.
  if (!anchor?.upkeep || feature?.id === "dismiss") return true;
  const isPartOfIt = !isFresh(use) && leftBy(run, anchor.upkeep.use).some(([, { key }]) => key === feature?.key);
  if (!isPartOfIt && (isFresh(use) || TAKES_THE_TURN.includes(action.activation))) {
    stopConcentrating(run, userId, msg("Psionics.turnsAway", { name: use.name }));
  }
  return true;
}

export function holdThroughPain({ run, targetId }: Strike, amount: number): void {
  const upkeep = stateOf(run, targetId, CONCENTRATING)?.upkeep;
  if (!upkeep || amount === 0 || cannotConcentrate(run, targetId)) return;
  const dc = 10 + amount + (upkeep.variables.spellLevel ?? 0);
  if (!concentrationCheck(run, targetId, { dc, cause: msg("Psionics.injury"), rule: RULE }))
    stopConcentrating(run, targetId);
}

export function cannotConcentrate(run: Run, creatureId: string): boolean {
  const figures = run.figures(creatureId);
  return hasQuality(figures, "noActions") || hasQuality(figures, "moveOnly");
}

export function settleConcentration(run: Run, creatureId: string): void {
  if (counted(run.creature(creatureId), CONCENTRATING) === 0) return;
  if (!stateOf(run, creatureId, CONCENTRATING) || cannotConcentrate(run, creatureId)) {
    stopConcentrating(run, creatureId, msg("Psionics.cannotConcentrate"));
  }
}

/** On its turn, subjects that have left the power's range are let go. */
export function keepUp(run: Run, userId: string): void {
  const anchor = stateOf(run, userId, CONCENTRATING);
  if (!anchor?.upkeep) return;
  const { use, range = Infinity } = anchor.upkeep;
  const held = leftBy(run, use).filter(([, { upkeep }]) => upkeep?.concentration);
  const gone = held.filter(([id]) => run.distance(userId, id) > range);
  for (const [id, running] of gone) {
    run.note(id, msg("Psionics.outOfRange"), { rule: RULE });
    letGo(run, id, running);
  }
  if (gone.length === held.length && zonesLeftBy(run, use).length === 0)
    stopConcentrating(run, userId, msg("Reason.ended", { name: anchor.name }));
  else run.note(userId, msg("Psionics.keepsUp", { name: anchor.name }), { rule: RULE, tone: "aside" });
}
