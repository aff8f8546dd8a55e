import { concentrationCheck } from "./casting.ts";
import { isFighting } from "../../engine/clock.ts";
import type { Running } from "../../engine/creature.ts";
import { momentAfter, ROUND } from "../../engine/duration.ts";
import { stableId } from "../../engine/ids.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { type Message, msg, type Phrase, term } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { isCast } from "./spell-resistance.ts";
import { intentOf, isFresh, stateOf } from "./states.ts";
import { cannotConcentrate } from "./sustaining.ts";

const SWIFT = "swiftSpent";
export const MANIFESTING = "manifesting";
/** A power that is paid for and has still to land: one that took long, or a charge that is held. */
const PREPAID = "prepaid:";
const MOST_TOUCHED = 6;

interface Underway {
  intent: IntentOf<"use">;
  name: Phrase;
  level: number;
  key: string;
}

function isInCombat({ run, userId, unrestricted }: Use): boolean {
  return !unrestricted && run.turnOf !== null && isFighting(run, userId);
}

function isQuick(use: Use): boolean {
  return (use.action.activation === "swift" || use.action.activation === "immediate") && isInCombat(use);
}

/** PSI-TIME-3, PSI-TIME-4. */
export function allowQuick(use: Use): void {
  const { run, userId, action } = use;
  if (!isQuick(use)) return;
  const isImmediate = action.activation === "immediate";
  if (stateOf(run, userId, SWIFT))
    run.refuse(msg("Psionics.Refusal.swiftSpent"), isImmediate ? "PSI-TIME-4" : "PSI-TIME-3");
  if (run.turnOf === userId) return;
  if (!isImmediate) run.refuse(msg("Psionics.Refusal.notYourTurn"), "PSI-TIME-3");
  if (run.figures(userId).conditions.has("flatFooted")) run.refuse(msg("Psionics.Refusal.flatFooted"), "PSI-TIME-4");
}

export function spendQuick(use: Use): boolean {
  const { run, userId } = use;
  // Its time matters only if the fight ends before the turn does.
  if (isQuick(use))
    run.start(userId, { key: SWIFT, name: term("Running", SWIFT), ends: { at: run.now + 2 * ROUND }, discreet: true });
  return true;
}

export function regainQuick(run: Run, creatureId: string): void {
  const spent = stateOf(run, creatureId, SWIFT);
  if (spent) run.end(creatureId, spent);
}

/** It names the action with every choice that its cost depends on. */
function prepaidKey({ feature, action, choices }: Use): string {
  const augments = Object.entries(choices.augments ?? {}).filter(([, times]) => times > 0);
  const { casterLevel, boost, surge, overchannel } = choices;
  return (
    PREPAID +
    stableId(JSON.stringify([feature?.id, action.id, augments.sort(), casterLevel, boost, surge, overchannel]))
  );
}

function prepaidOf(run: Run, creatureId: string): Running | undefined {
  return run.creature(creatureId).running.find(({ key }) => key.startsWith(PREPAID));
}

export function planPrepaid(use: Use): void {
  const prepaid = prepaidOf(use.run, use.userId);
  if (!prepaid || prepaid.key !== prepaidKey(use)) return;
  use.facts.add("prepaid");
  use.costs = [];
  use.action = { ...use.action, xp: undefined, activation: use.action.activation === "long" ? "free" : "attack" };
}

function loseUnderway(run: Run, creatureId: string, why?: Message): void {
  const underway = stateOf(run, creatureId, MANIFESTING);
  if (underway) run.end(creatureId, underway, why, "PSI-TIME-2");
}

/** Any other action breaks off a long power, and any other power wastes a held charge. */
export function breakOff(use: Use): boolean {
  const { run, userId, action, facts } = use;
  if (action.activation !== "free") loseUnderway(run, userId, msg("Psionics.brokenOff"));
  const prepaid = prepaidOf(run, userId);
  if (prepaid && facts.has("prepaid")) run.end(userId, prepaid);
  else if (prepaid && isFresh(use))
    run.end(userId, prepaid, msg("Psionics.wasted", { name: prepaid.name }), "PSI-DUR-4");
  return true;
}

/** PSI-TIME-2. Out of a fight it lands at once, and the GM moves the clock. */
export function takeTime(use: Use): boolean {
  const { run, userId, action, name } = use;
  if (action.activation !== "long" || !isFresh(use) || use.unrestricted) return true;
  const due = momentAfter(action.time ?? "1 round", useScope(use), run.now, userId);
  const time = { seconds: due.at - run.now };
  const waits = isInCombat(use) && use.feature !== undefined;
  run.note(userId, msg(waits ? "Psionics.begins" : "Psionics.takes", { time }), { rule: "PSI-TIME-2" });
  if (!waits) return true;
  const state: Underway = { intent: intentOf(use), name, level: use.variables.spellLevel ?? 0, key: prepaidKey(use) };
  run.start(userId, {
    key: MANIFESTING,
    name: msg("Psionics.underway", { name }),
    process: { kind: MANIFESTING, due, state },
  });
  return false;
}

/** PSI-TIME-1: if its first targets will no longer do, it waits a round for others. */
export function completeManifesting(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { intent, name, key } = running.process?.state as Underway;
    run.end(creatureId, running, msg("Psionics.completes", { name }), "PSI-TIME-2");
    run.start(creatureId, {
      key,
      name: msg("Psionics.ready", { name }),
      ends: { at: run.now + ROUND, turnOf: creatureId },
    });
    run.followUps.push({ ...intent, on: intent.on.filter((id) => run.snapshot.creatures.has(id)) });
  }
}

export function finishThroughPain({ run, targetId }: Strike, amount: number): void {
  const state = stateOf(run, targetId, MANIFESTING)?.process?.state as Underway | undefined;
  if (!state || amount === 0 || cannotConcentrate(run, targetId)) return;
  const check = { dc: 10 + amount + state.level, cause: msg("Psionics.injury"), rule: "PSI-CONC-2" };
  if (!concentrationCheck(run, targetId, check)) loseUnderway(run, targetId, msg("Psionics.brokenOff"));
}

export function settleUnderway(run: Run, creatureId: string): void {
  if (stateOf(run, creatureId, MANIFESTING) && cannotConcentrate(run, creatureId))
    loseUnderway(run, creatureId, msg("Psionics.brokenOff"));
}

function isTouch({ action, unrestricted }: Use): boolean {
  return !unrestricted && isCast(action.nature) && action.range.type === "reach" && !action.area;
}

/** PSI-DUR-4. */
export function allowTouched(use: Use): void {
  const others = use.targetIds.filter((id) => id !== use.userId);
  if (!isTouch(use) || others.length <= MOST_TOUCHED || !isInCombat(use)) return;
  use.run.refuse(msg("Refusal.tooManyTargets", { count: MOST_TOUCHED, chosen: others.length }), "PSI-DUR-4");
}

/** PSI-DUR-4: a touch that misses keeps its charge. */
export function holdCharge(use: Use): void {
  const { run, userId, targetIds, action, name, facts } = use;
  const [targetId = "", ...others] = targetIds;
  if (!isTouch(use) || !action.attack || action.attack.ranged || others.length > 0 || !use.feature) return;
  if (run.outcomes.get(targetId)?.hit !== false || !(isFresh(use) || facts.has("prepaid"))) return;
  run.start(userId, { key: prepaidKey(use), name: msg("Psionics.charge", { name }), nature: action.nature });
  run.note(userId, msg("Psionics.holdsCharge"), { rule: "PSI-DUR-4" });
  run.offers.push({ to: userId, label: msg("Psionics.touchAgain"), intent: intentOf(use) });
}
