import type { Creature } from "./creature.ts";

/** A rule set's options, by id. */
export type Settings = Readonly<Record<string, boolean | string>>;

/** In feet. */
export interface Point {
  x: number;
  y: number;
}

/** Where a creature stands: the top left corner of its space, and that space's side. */
export interface Place extends Point {
  space: number;
  elevation: number;
  /** Creatures of one side are allies. Without one, nobody is. */
  side?: string;
}

/** A lasting area that gives its conditions to whoever is inside. */
export interface Zone {
  id: string;
  centre: Point;
  radius: number;
  conditions: string[];
}

export type Light = "bright" | "dim" | "dark";

/** An open door is no wall. */
export interface Wall {
  from: Point;
  to: Point;
  /** It stops movement and line of effect. */
  solid: boolean;
  /** It stops sight and light. */
  opaque: boolean;
}

export interface Scene {
  light: Light;
  walls: readonly Wall[];
  places: ReadonlyMap<string, Place>;
  zones: readonly Zone[];
}

export interface Combat {
  /** Whose turn is running. */
  turnOf: string | null;
  /** Who takes turns. Null is everyone. */
  fighters: ReadonlySet<string> | null;
}

/** All that the rules may know. They never change it. */
export interface Snapshot {
  settings: Settings;
  /** Game time in seconds. */
  now: number;
  combat: Combat | null;
  creatures: ReadonlyMap<string, Creature>;
  scene: Scene;
}

export const NO_SCENE: Scene = { light: "bright", walls: [], places: new Map(), zones: [] };
