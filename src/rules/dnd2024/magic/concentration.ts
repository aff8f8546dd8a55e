import { runningFrom } from "../../common/buffs.ts";
import { leftBy, zonesLeftBy } from "../../common/durations.ts";
import type { Control } from "../../common/procedure.ts";
import { upkeepOf, useId } from "../../common/upkeep.ts";
import { isFollowUp } from "../../engine/action.ts";
import { counted, type Running, type Upkeep } from "../../engine/creature.ts";
import { type Message, msg, type Phrase } from "../../engine/message.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { reconcileBoard, zoneName, zonesMayHaveChanged } from "../../engine/zones.ts";
import { endWhere, runningKeyed, runningWith } from "../lasting/running.ts";
import { makeSave } from "../rolls/saves.ts";

/** The condition, the key of the running effect that shows it, and a counter that tells when that was removed by hand. */
export const CONCENTRATING = "concentrating";
const RULE = "24-CONC-1";
const [LEAST_DC, MOST_DC] = [10, 30];

const carried = new WeakMap<Use, Upkeep>();

/** What this use leaves behind belongs to an earlier casting. */
export function carryUpkeep(use: Use, upkeep: Upkeep): void {
  carried.set(use, upkeep);
}

/** What a zone or a running spell adds later ends with that spell. */
export function inheritedUpkeep({ run, use }: Strike): Pick<Running, "upkeep"> {
  const { passive, action, feature, userId } = use;
  const zoned = passive?.zone === undefined ? undefined : run.zones.find(({ id }) => id === passive.zone)?.upkeep;
  const anchor = isFollowUp(action) ? runningKeyed(run, userId, CONCENTRATING) : undefined;
  const upkeep = carried.get(use) ?? zoned ?? (anchor?.keeps === feature?.key ? anchor?.upkeep : undefined);
  return upkeep?.concentration ? { upkeep } : {};
}

/** 24-CONC-1. */
export function stopConcentrating(run: Run, userId: string, why?: Message, rule = RULE): void {
  for (const anchor of runningWith(run, userId, CONCENTRATING)) run.end(userId, anchor, why, rule);
  if (counted(run.creature(userId), CONCENTRATING) === 0) return;
  run.setCount(userId, CONCENTRATING, 0);
  const isKept = ({ by, upkeep }: Pick<Running, "by" | "upkeep">): boolean =>
    by === userId && upkeep?.concentration === true;
  const zones = run.zones.filter(isKept);
  run.zones = zones.length === 0 ? run.zones : run.zones.filter((each) => !zones.includes(each));
  for (const each of zones) run.note(userId, msg("Space.zoneEnds", { name: zoneName(each) }), { rule: RULE });
  for (const id of run.snapshot.creatures.keys())
    if (run.creature(id).running.length > 0) endWhere(run, id, isKept, RULE);
  if (zonesMayHaveChanged(run)) reconcileBoard(run);
}

export function concentrateOn(run: Run, userId: string, what: Phrase, fields: Partial<Running>): void {
  const name = msg("Psionics.concentratingOn", { name: what });
  run.start(userId, { key: CONCENTRATING, name, conditions: [CONCENTRATING], ...fields });
  run.setCount(userId, CONCENTRATING, 1);
}

/** 24-CONC-2: the first ends the moment that the second is begun. */
export function turnAway(use: Use): boolean {
  if (use.action.duration?.concentration && !use.passive)
    stopConcentrating(use.run, use.userId, msg("Psionics.turnsAway", { name: use.name }), "24-CONC-2");
  return true;
}

export function startConcentrating(use: Use): void {
  const { run, userId, action, facts } = use;
  const { duration } = action;
  if (!duration?.concentration || facts.has("lost") || userId === NOBODY) return;
  const left = [...leftBy(run, useId(use), true).map(([, running]) => running), ...zonesLeftBy(run, useId(use))];
  // Where every target resisted there is nothing to keep up, though the rules would let it try.
  if (left.length === 0 && action.save && !use.unrestricted && !use.feature?.actions.some(isFollowUp)) return;
  const { key, ends: stated } = runningFrom({ run, use, targetId: userId, facts }, duration.time);
  const moments = left.map(({ ends }) => ends);
  const last = moments.every((each) => each !== undefined) ? moments.toSorted((a, b) => b.at - a.at)[0] : undefined;
  const ends = stated ?? last;
  concentrateOn(run, userId, use.name, { keeps: key, upkeep: upkeepOf(use, duration), ...(ends && { ends }) });
  run.note(userId, msg("Fifth.concentrates"), { rule: RULE, tone: "aside" });
}

/** Ends a running effect, and with the last that a spell left, the Concentration on it. */
export function endAndRelease(run: Run, creatureId: string, running: Running): void {
  const { by, upkeep, name } = running;
  run.end(creatureId, running, msg("Reason.ended", { name }));
  if (by === undefined || !upkeep?.concentration || !run.snapshot.creatures.has(by)) return;
  const left = leftBy(run, upkeep.use, true).filter(([, { key }]) => key !== CONCENTRATING);
  if (left.length + zonesLeftBy(run, upkeep.use).length === 0) stopConcentrating(run, by, msg("Fifth.nothingLeft"));
}

/** 24-CONC-3. */
export function holdThroughPain({ run, targetId }: Strike, amount: number): void {
  if (!run.figures(targetId).conditions.has(CONCENTRATING)) return;
  const dc = Math.min(MOST_DC, Math.max(LEAST_DC, Math.floor(amount / 2)));
  if (!makeSave(run, targetId, { figure: "concentration", dc, from: targetId, rule: "24-CONC-3" }).saved)
    stopConcentrating(run, targetId);
}

/** 24-CONC-4. */
export function settleConcentration(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  const isOn = figures.conditions.has(CONCENTRATING);
  const isOut = figures.conditions.has("incapacitated") || figures.conditions.has("dead");
  if (isOn && isOut) stopConcentrating(run, creatureId, msg("Psionics.cannotConcentrate"), "24-CONC-4");
  else if (!isOn && counted(figures.creature, CONCENTRATING) > 0) stopConcentrating(run, creatureId);
}

export const STOP_CONCENTRATING: Control = {
  key: "stopConcentrating",
  name: { en: "Stop concentrating", fr: "Cesser de se concentrer" },
  notes: "",
  when: [`self:${CONCENTRATING}`],
  perform: ({ run, targetId }) => stopConcentrating(run, targetId, msg("Psionics.stops")),
};
