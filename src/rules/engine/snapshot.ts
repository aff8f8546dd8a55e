import type { AFFECTS } from "./action.ts";
import type { Area } from "./area.ts";
import type { Creature, Upkeep } from "./creature.ts";
import type { Duration, Moment } from "./duration.ts";
import type { Phrase } from "./message.ts";
import type { Nature, Trait } from "./pieces.ts";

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
  /** The GM has taken it out of the players' sight. */
  hidden?: boolean;
  /** Where its beam of light points, in degrees clockwise from south. */
  facing?: number;
}

export type Affects = (typeof AFFECTS)[number];

/** "turn" is the start of a turn inside, "both" that or entering, "end" the end of a turn inside. */
export const TRIGGERS = ["enter", "turn", "both", "end", "enterOrEnd"] as const;

/** What a lasting area does to whoever is inside. */
export interface Aura {
  id: string;
  radius: number;
  conditions: string[];
  traits?: Trait[];
  /** Areas with one key do not add up. */
  key?: string;
  name?: Phrase;
  nature?: Nature;
  casterLevel?: number;
  /** The creature that made it, or bears it. */
  by?: string;
  /** The running effect on its bearer that keeps it up. */
  running?: string | undefined;
  affects?: Affects;
  /** A predicate on the creature inside. */
  whom?: string[];
  ends?: Moment;
  /** An action played on those who enter it or start a turn in it. `key` is that of the effects that it leaves. */
  exposure?: { action: unknown; key: string; on: (typeof TRIGGERS)[number]; immunity?: Duration };
}

/** A lasting area on a board. */
export interface Zone extends Aura {
  centre: Point;
  /** Its shape, if that is no circle. It starts at `centre`. */
  outline?: Omit<Area, "origin">;
  /** It goes round corners. */
  spreads?: boolean;
  upkeep?: Upkeep;
  /** The creature whose aura it is. Such a zone is derived, never stored. */
  follows?: string;
  /** The host's name for another board that it is on. It still ends on time. */
  elsewhere?: string;
}

export type Light = "bright" | "dim" | "dark";

/** Radii are in feet, from the source's space. */
export interface LightSource extends Place {
  bright: number;
  dim: number;
  /** The width of its beam in degrees, if it does not shine all round. */
  angle?: number | undefined;
  throughWalls?: boolean | undefined;
  /** It sheds darkness instead. */
  darkness?: boolean | undefined;
}

/** An open door is no wall. */
export interface Wall {
  from: Point;
  to: Point;
  /** It stops movement and line of effect. */
  solid: boolean;
  /** It stops sight and light. */
  opaque: boolean;
  /** Bars or a grille: effects pass through its gaps. */
  holed?: boolean;
  door?: boolean;
}

export interface Scene {
  /** Where no source shines. */
  light: Light;
  /** Besides those that creatures' traits give. */
  lights?: readonly LightSource[];
  walls: readonly Wall[];
  places: ReadonlyMap<string, Place>;
  zones: readonly Zone[];
}

export interface Combat {
  /** Whose turn is running. */
  turnOf: string | null;
  /** Who takes turns. Null is everyone. */
  fighters: ReadonlySet<string> | null;
  /** The counts of those in this fight who have rolled. */
  initiatives?: ReadonlyMap<string, number>;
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
