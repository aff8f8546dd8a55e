import { isFollowUp } from "../engine/action.ts";
import type { Running } from "../engine/creature.ts";
import type { Duration } from "../engine/duration.ts";
import { msg } from "../engine/message.ts";
import type { Effect } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { durationSchema, unwrap } from "../engine/schema.ts";
import type { Zone } from "../engine/snapshot.ts";
import type { Strike, Use } from "../engine/use.ts";
import { inflictCondition, runningFrom, startLasting } from "./buffs.ts";
import { useId } from "./upkeep.ts";

function lasting(run: Run, effect: Effect, duration: Duration): Effect {
  if (effect.kind === "save") {
    const { effects } = effect as Effect & { effects: Effect[] };
    const nested = { ...effect, effects: effects.map((each) => lasting(run, each, duration)) };
    return nested;
  }
  const field = run.rules.catalogue.effects.get(effect.kind).fields.duration;
  const isOver = inflictCondition.is(effect) && run.rules.conditions.get(effect.id)?.instantaneous;
  const isOpen = field && unwrap(field) === durationSchema && !("duration" in effect && effect.duration);
  const timed = { ...effect, duration };
  return isOpen && !isOver ? timed : effect;
}

/** PSI-DUR-1: effects with no duration of their own take the action's. */
export function planDuration(use: Use): void {
  const { run, action } = use;
  const time = action.duration?.time;
  if (time !== undefined) use.action = { ...action, effects: action.effects.map((each) => lasting(run, each, time)) };
}

/** A power that lasts is tracked on its subject even where it gives nothing that the rules count. */
export function trackPower(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  const { duration } = use.action;
  if (!duration || facts.has("saved") || run.figures(targetId).conditions.has("dead")) return;
  const running = runningFrom(strike, duration.time);
  const id = useId(use);
  const own = run.creature(targetId).running.filter(({ upkeep, key }) => upkeep?.use === id && key === running.key);
  // Temporary hit points end when they are used up, and the power may not.
  const hasMore = use.feature?.actions.some(isFollowUp) ?? false;
  if (!own.some(({ tempHp }) => tempHp === undefined || !hasMore)) startLasting(strike, running, use.name, "PSI-DUR-1");
}

/** The newest manifestation of the feature that runs on its user. */
function parentOf({ run, userId, feature, action }: Use): Running | undefined {
  if (!isFollowUp(action)) return undefined;
  return run.creature(userId).running.findLast(({ key, upkeep }) => key === feature?.key && upkeep !== undefined);
}

/** A follow-up works at the level, and with the augments, that its power was manifested with. */
export function planFollowUp(use: Use): void {
  const inherited = Object.entries(parentOf(use)?.upkeep?.variables ?? {});
  const isOwn = (name: string): boolean => name.startsWith("input.") && name in use.variables;
  Object.assign(use.variables, Object.fromEntries(inherited.filter(([name]) => !isOwn(name))));
}

/** Everything that one use left running, with the creature that it is on. */
export function leftBy(run: Run, id: string, mundaneToo = false): [creatureId: string, running: Running][] {
  return [...run.snapshot.creatures.keys()].flatMap((creatureId) =>
    run
      .creature(creatureId)
      // A poison, or a fall, is no longer the power's doing.
      .running.filter(({ upkeep, nature }) => upkeep?.use === id && (mundaneToo || nature !== "ex"))
      .map((running): [string, Running] => [creatureId, running]),
  );
}

export function zonesLeftBy(run: Run, id: string): Zone[] {
  return run.zones.filter(({ upkeep }) => upkeep?.use === id);
}

export function closeZones(run: Run, userId: string, zones: readonly Zone[], rule: string): void {
  run.zones = run.zones.filter((zone) => !zones.includes(zone));
  for (const { name = "" } of zones) run.note(userId, msg("Reason.ended", { name }), { rule });
}

/** PSI-DUR-5. */
export function discharge(use: Use): void {
  const upkeep = parentOf(use)?.upkeep;
  if (!upkeep?.discharge) return;
  for (const [creatureId, running] of leftBy(use.run, upkeep.use)) {
    use.run.end(creatureId, running, msg("Psionics.discharged", { name: running.name }), "PSI-DUR-5");
  }
}
