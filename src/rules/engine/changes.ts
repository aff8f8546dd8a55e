import { counted, type Creature, type Running } from "./creature.ts";
import type { Text } from "./message.ts";
import type { Place, Point, Snapshot, Zone } from "./snapshot.ts";

export type CreatureChange =
  | { op: "count"; creature: string; counter: string; by: number }
  | { op: "start" | "end"; creature: string; running: Running }
  | { op: "edit"; creature: string; before: Running; after: Running };

/** So many of an item come or go. Only the host stores items: it makes the stack from `data`, or removes it when empty. */
export interface ItemChange {
  op: "item";
  owner: string;
  id: string;
  by: number;
  name: Text;
  data: unknown;
}

/** A difference, not a new value, so that its inverse still makes sense after later changes. */
export type Change =
  | CreatureChange
  | ItemChange
  | { op: "move"; creature: string; by: Point; down?: number }
  | { op: "openZone" | "closeZone"; zone: Zone }
  | { op: "initiative"; fighter: string; by: number }
  | { op: "time"; by: number };

export function isCreatureChange(change: Change): change is CreatureChange {
  return "creature" in change && change.op !== "move";
}

function inverseOf(change: Change): Change {
  switch (change.op) {
    case "count":
    case "initiative":
    case "item":
    case "time":
      return { ...change, by: -change.by };
    case "move":
      return { ...change, by: { x: 0 - change.by.x, y: 0 - change.by.y }, ...(change.down && { down: -change.down }) };
    case "start":
    case "end":
      return { ...change, op: change.op === "start" ? "end" : "start" };
    case "edit":
      return { ...change, before: change.after, after: change.before };
    case "openZone":
    case "closeZone":
      return { ...change, op: change.op === "openZone" ? "closeZone" : "openZone" };
  }
}

export function invert(changes: readonly Change[]): Change[] {
  return changes.map(inverseOf).reverse();
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Takes over only what the edit changed; temporary hit points move by the difference. */
export function applyEdit(current: Running, before: Running, after: Running): Running {
  const names = new Set([...Object.keys(current), ...Object.keys(after)] as (keyof Running)[]);
  const entries = [...names].map((name) => [name, same(before[name], after[name]) ? current[name] : after[name]]);
  const edited = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Running;
  if (current.tempHp === undefined) return edited;
  return { ...edited, tempHp: Math.max(0, current.tempHp + (after.tempHp ?? 0) - (before.tempHp ?? 0)) };
}

/** A counter at 0 is left out. */
function tallyWith({ tally }: Creature, counter: string, count: number): Creature["tally"] {
  const changed: Record<string, number> = {};
  for (const name of Object.keys(tally)) {
    const value = name === counter ? count : (tally[name] ?? 0);
    if (value !== 0) changed[name] = value;
  }
  if (count !== 0) changed[counter] = count;
  return changed;
}

export function applyToCreature(creature: Creature, change: CreatureChange): Creature {
  switch (change.op) {
    case "count":
      return { ...creature, tally: tallyWith(creature, change.counter, counted(creature, change.counter) + change.by) };
    case "start":
      if (creature.running.some(({ id }) => id === change.running.id)) return creature;
      return { ...creature, running: [...creature.running, change.running] };
    case "end":
      return { ...creature, running: creature.running.filter(({ id }) => id !== change.running.id) };
    case "edit": {
      const { before, after } = change;
      const running = creature.running.map((each) => (each.id === after.id ? applyEdit(each, before, after) : each));
      return { ...creature, running };
    }
  }
}

/** The fewest changes that turn one state of a creature into another. */
export function diffCreature(before: Creature, after: Creature): CreatureChange[] {
  const creature = after.id;
  const changes: CreatureChange[] = [];
  for (const counter of new Set([...Object.keys(before.tally), ...Object.keys(after.tally)])) {
    const by = counted(after, counter) - counted(before, counter);
    if (by !== 0) changes.push({ op: "count", creature, counter, by });
  }
  if (before.running === after.running) return changes;
  const left = new Map(before.running.map((running) => [running.id, running]));
  for (const running of after.running) {
    const old = left.get(running.id);
    left.delete(running.id);
    if (!old) changes.push({ op: "start", creature, running });
    else if (!same(old, running)) changes.push({ op: "edit", creature, before: old, after: running });
  }
  for (const running of left.values()) changes.push({ op: "end", creature, running });
  return changes;
}

/** A snapshot that its holder may change in place. */
export interface World extends Snapshot {
  creatures: Map<string, Creature>;
  scene: Snapshot["scene"] & { places: Map<string, Place> };
}

export function copyWorld(snapshot: Snapshot): World {
  const scene = { ...snapshot.scene, places: new Map(snapshot.scene.places) };
  return { ...snapshot, creatures: new Map(snapshot.creatures), scene };
}

export function movedBy(place: Place, { by, down = 0 }: Extract<Change, { op: "move" }>): Place {
  return { ...place, x: place.x + by.x, y: place.y + by.y, elevation: place.elevation - down };
}

/** A change to a creature that is gone is passed over. */
export function applyChanges(world: World, changes: readonly Change[]): void {
  const { creatures, scene } = world;
  for (const change of changes) {
    if (isCreatureChange(change)) {
      const creature = creatures.get(change.creature);
      if (creature) creatures.set(creature.id, applyToCreature(creature, change));
    } else if (change.op === "move") {
      const place = scene.places.get(change.creature);
      if (place) scene.places.set(change.creature, movedBy(place, change));
    } else if (change.op === "initiative") {
      const initiatives = new Map(world.combat?.initiatives);
      const count = initiatives.get(change.fighter);
      if (count !== undefined) initiatives.set(change.fighter, count + change.by);
      world.combat &&= { ...world.combat, initiatives };
    } else if (change.op === "time") {
      world.now += change.by;
    } else if (change.op !== "item") {
      const others = scene.zones.filter(({ id }) => id !== change.zone.id);
      scene.zones = change.op === "openZone" ? [...others, change.zone] : others;
    }
  }
}
