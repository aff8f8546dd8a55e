import { coverageOf, isCaught } from "./area.ts";
import type { Creature, Running } from "./creature.ts";
import type { Moment } from "./duration.ts";
import { distanceBetween, distanceFromPoint } from "./geometry.ts";
import { barriersAmong, hasLineOfEffect, isExposedTo, spreadFrom } from "./line-of-effect.ts";
import { list, msg, type Phrase, term } from "./message.ts";
import { holds } from "./predicate.ts";
import type { IntentOf } from "./intent.ts";
import { type NewRunning, NOBODY, type Run } from "./run.ts";
import type { Affects, Aura, Place, Zone } from "./snapshot.ts";

export function zoneName({ name, conditions }: Aura): Phrase {
  return name ?? list(conditions.map((condition) => term("Condition", condition)));
}

export function isAffected(run: Run, affects: Affects | undefined, byId: string | undefined, id: string): boolean {
  if (affects === undefined || affects === "all" || byId === undefined) return true;
  if (affects === "others") return id !== byId;
  return run.areAllies(byId, id) === (affects === "allies");
}

/** The zones in force on this board: those that stay put, and those that creatures carry. */
export function zonesInForce(run: Run): Zone[] {
  const zones = run.zones.filter(({ elsewhere }) => elsewhere === undefined);
  for (const id of run.snapshot.scene.places.keys()) {
    const place = run.snapshot.creatures.has(id) ? run.place(id) : undefined;
    if (!place) continue;
    const centre = { x: place.x, y: place.y };
    zones.push(...run.rules.zones.aurasOf(run.figures(id)).map((aura) => ({ ...aura, centre, follows: id })));
  }
  return zones.filter((zone) => !run.rules.zones.isSuppressed(run, zone, zones));
}

/** PSI-AIM-5. A zone that stays put has no top. */
export function isInZone(run: Run, zone: Zone, place: Place): boolean {
  const bearer = zone.follows === undefined ? undefined : run.place(zone.follows);
  if (zone.outline) {
    const area = { ...zone.outline, origin: zone.centre, elevation: place.elevation };
    const start = { ...zone.centre, space: 0, elevation: 0 };
    return isCaught(coverageOf(area, start, barriersAmong(run.snapshot.scene.walls)), place, place.elevation);
  }
  if (
    (bearer ? distanceBetween(bearer, place, run.rules.evenDiagonals) : distanceFromPoint(zone.centre, place)) >
    zone.radius
  )
    return false;
  const barriers = barriersAmong(run.snapshot.scene.walls);
  if (bearer) return hasLineOfEffect(barriers, bearer, place);
  return zone.spreads
    ? spreadFrom(barriers, zone.centre, zone.radius)(place)
    : isExposedTo(barriers, zone.centre, place);
}

function holdsOver(run: Run, zone: Zone, creatureId: string): boolean {
  const place = run.place(creatureId);
  if (!place || !isInZone(run, zone, place)) return false;
  // A token that the GM has hidden is not in play yet, and its aura would give it away.
  if (zone.follows !== undefined && zone.follows !== creatureId && run.place(zone.follows)?.hidden) return false;
  return isAffected(run, zone.affects, zone.by, creatureId) && holds(zone.whom, run.figures(creatureId).scope);
}

/** A zone that only gives conditions such as antimagic is not itself held off by them. */
export function isBeyondSuppression(run: Run, conditions: readonly string[]): boolean {
  return conditions.length > 0 && conditions.every((id) => run.rules.conditions.get(id)?.instantaneous);
}

function runningIn(run: Run, zone: Zone): NewRunning {
  const { id, conditions, traits = [], key = conditions.join("-"), nature = "ex", by, ends } = zone;
  return {
    ...{ key: `zone:${key}`, name: zoneName(zone), conditions, traits, zone: id },
    nature: isBeyondSuppression(run, conditions) ? "ex" : nature,
    ...(by !== undefined && { by }),
    ...(ends && !ends.unrolled && { ends }),
    ...(conditions.length + traits.length === 0 && { discreet: true }),
  };
}

const TRIGGERED_BY = { enter: ["enter", "both", "enterOrEnd"], turn: ["turn", "both"], end: ["end", "enterOrEnd"] };

/** The zone's own action on a creature, if it acts at this moment. */
export function exposureTo(
  run: Run,
  zone: Zone,
  creatureId: string,
  moment: keyof typeof TRIGGERED_BY,
): IntentOf<"use"> | undefined {
  const { exposure, by } = zone;
  if (!exposure || !TRIGGERED_BY[moment].includes(exposure.on) || creatureId === zone.follows) return undefined;
  const { conditions, creature } = run.figures(creatureId);
  const key = `immune:${zone.id}`;
  // What it has already done is not done again while that lasts.
  const isSpared = creature.running.some((each) => each.key === key || (each.key === exposure.key && each.by === by));
  if (isSpared || conditions.has("dead")) return undefined;
  return {
    kind: "use",
    by: by !== undefined && run.snapshot.creatures.has(by) ? by : NOBODY,
    on: [creatureId],
    improvised: exposure.action,
    passive: {
      zone: zone.id,
      ...(exposure.immunity !== undefined && { immunity: { key, duration: exposure.immunity } }),
    },
  };
}

/** On a card of its own. */
function expose(run: Run, zone: Zone, creatureId: string, moment: "enter" | "turn"): void {
  const intent = exposureTo(run, zone, creatureId, moment);
  if (intent) run.followUps.push(intent);
}

/** Whether a zone that is not on this board is still somewhere else. */
function standsElsewhere(run: Run, { zone, by }: Running): boolean {
  if (run.zones.some(({ id, elsewhere }) => id === zone && elsewhere !== undefined)) return true;
  if (by === undefined || !run.snapshot.creatures.has(by) || run.place(by)) return false;
  return run.rules.zones.aurasOf(run.figures(by)).some(({ id }) => id === zone);
}

/** The names of what a creature has that is held off, by source. */
function suppressedIn(run: Run, creature: Creature): Map<string, Phrase> {
  const { suppressed, conditions } = run.figuresOf(creature);
  const names = new Map<string, Phrase>();
  for (const { source, trait } of suppressed) {
    // A trait of the creature's own, such as its damage reduction, has no name but what it does.
    if (creature.profile.traits.includes(trait))
      names.set(JSON.stringify(trait), run.rules.catalogue.traits.describe(trait));
    else names.set(source.id, source.name);
  }
  for (const { id, name, conditions: own } of creature.running) {
    if (own.some((each) => !conditions.has(each))) names.set(id, name);
  }
  return names;
}

/** 35-AM-2: says what a field has just stilled, or given back. */
function reportSuppression(run: Run, before: Creature): void {
  const after = run.creature(before.id);
  const [was, is] = [suppressedIn(run, before), suppressedIn(run, after)];
  for (const { id } of before.running) if (!after.running.some((each) => each.id === id)) was.delete(id);
  for (const [key, names, except] of [["Space.stilled", is, was] as const, ["Space.restored", was, is] as const]) {
    const what = [...names].flatMap(([id, name]) => (except.has(id) ? [] : [name]));
    if (what.length > 0)
      run.note(before.id, msg(key, { what: list(what) }), { rule: "35-AM-2", secret: { of: before.id } });
  }
}

/** PSI-DUR-3: gives a creature the effects of the zones that it stands in, and no others. */
export function reconcileZones(run: Run, creatureId: string, zones: readonly Zone[] = zonesInForce(run)): boolean {
  const before = run.creature(creatureId);
  const inside = new Map(zones.filter((zone) => holdsOver(run, zone, creatureId)).map((zone) => [zone.id, zone]));
  let changed = false;
  for (const each of run.creature(creatureId).running) {
    if (each.zone === undefined) continue;
    const zone = inside.get(each.zone);
    inside.delete(each.zone);
    if (zone) {
      const { traits = [], conditions } = zone;
      const isStale = JSON.stringify([traits, conditions]) !== JSON.stringify([each.traits, each.conditions]);
      if (isStale) run.edit(creatureId, each, { traits, conditions });
    } else if (run.place(creatureId) || !standsElsewhere(run, each)) {
      run.end(creatureId, each, each.discreet ? undefined : msg("Reason.leavesZone", { name: each.name }), "PSI-DUR-3");
      changed = true;
    }
  }
  for (const zone of inside.values()) {
    const { name, discreet } = run.start(creatureId, runningIn(run, zone));
    if (!discreet) run.note(creatureId, msg("Reason.entersZone", { name }), { rule: "PSI-DUR-3" });
    const { conditions, traits = [] } = zone;
    const described = traits.map((trait) => run.rules.catalogue.traits.describe(trait));
    const what = [...conditions.map((id) => term("Condition", id)), ...described];
    if (zone.name !== undefined && !discreet) run.note(creatureId, msg("Space.whileInside", { what: list(what) }));
    expose(run, zone, creatureId, "enter");
    changed = true;
  }
  if (changed) reportSuppression(run, before);
  return changed;
}

/** A bearer that walks into antimagic loses its aura, which its neighbours then lose: each pass carries it one step. */
const MAX_PASSES = 4;

export function reconcileBoard(run: Run): void {
  closeZones(run, ({ at }) => at < run.now);
  for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
    const zones = zonesInForce(run);
    changed = false;
    for (const id of run.snapshot.creatures.keys()) {
      if (zones.length === 0 && run.creature(id).running.length === 0) continue;
      if (reconcileZones(run, id, zones)) changed = true;
    }
  }
}

/** Whether anything has happened that could change who is in which zone. */
export function zonesMayHaveChanged(run: Run): boolean {
  if (run.zones !== run.snapshot.scene.zones || run.hasMoves()) return true;
  return run.changedCreatures().some((id) =>
    [run.creature(id), run.snapshot.creatures.get(id)].some((creature) => {
      if (!creature) return false;
      const isInside = creature.running.some(({ zone }) => zone !== undefined);
      return isInside || run.rules.zones.aurasOf(run.figuresOf(creature)).length > 0;
    }),
  );
}

export function closeZones(run: Run, isDue: (moment: Moment) => boolean): void {
  const over = run.zones.filter(({ ends }) => ends && isDue(ends));
  if (over.length === 0) return;
  run.zones = run.zones.filter((zone) => !over.includes(zone));
  for (const zone of over) {
    const subject = zone.by !== undefined && run.snapshot.creatures.has(zone.by) ? zone.by : NOBODY;
    run.note(subject, msg("Space.zoneEnds", { name: zoneName(zone) }), { rule: "PSI-DUR-3" });
  }
}

/** What the zones around a creature do as its turn starts. One that it has only now entered acts once. */
export function exposeAtTurnStart(run: Run, creatureId: string): void {
  const earlier = new Set(run.creature(creatureId).running.map(({ zone }) => zone));
  reconcileBoard(run);
  const within = new Set(run.creature(creatureId).running.map(({ zone }) => zone));
  if (![...within].some((id) => id !== undefined)) return;
  for (const zone of zonesInForce(run).filter(({ id }) => within.has(id))) {
    if (earlier.has(zone.id) || zone.exposure?.on === "turn") expose(run, zone, creatureId, "turn");
  }
}
