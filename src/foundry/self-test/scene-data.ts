import { msg } from "../../rules/engine/message.ts";
import type { Place, Point, Wall } from "../../rules/engine/snapshot.ts";
import type { Scenario } from "../../scenario/read.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { say } from "../i18n.ts";
import { TEST_FLAG } from "./sweep.ts";

const GRID_PIXELS = 100;
const PIXELS_PER_FOOT = GRID_PIXELS / 5;
const MARGIN_FEET = 50;
const LEVEL_ID = "defaultLevel0000";

/** Moves a point of the scenario, which may be anywhere, onto the scene. */
export type OnScene = (point: Point) => Point;

function pointsOf({ members, steps, walls, zones }: Scenario): Point[] {
  const named = steps.flatMap(({ intent }) =>
    intent?.kind === "move" ? intent.to : intent?.kind === "zone" ? intent.centre : [],
  );
  return [
    { x: MARGIN_FEET, y: MARGIN_FEET },
    ...[...members.values()].map(({ place }) => place),
    ...named,
    ...zones.map(({ centre }) => centre),
    ...walls.flatMap(({ from, to }) => [from, to]),
  ];
}

/** Nothing is moved that is clear of the edge already. */
export function shiftFor(scenario: Scenario): OnScene {
  const points = pointsOf(scenario);
  const [right = 0, down = 0] = (["x", "y"] as const).map(
    (axis) => MARGIN_FEET - 5 * Math.floor(points.reduce((least, point) => Math.min(least, point[axis]), Infinity) / 5),
  );
  return ({ x, y }) => ({ x: x + right, y: y + down });
}

function inPixels({ x, y }: Point): Point {
  return { x: Math.round(x * PIXELS_PER_FOOT), y: Math.round(y * PIXELS_PER_FOOT) };
}

export function tokenFields(place: Place, onScene: OnScene): object {
  return {
    ...inPixels(onScene(place)),
    level: LEVEL_ID,
    elevation: place.elevation,
    rotation: place.facing ?? 0,
    hidden: place.hidden === true,
    disposition: { friendly: 1, hostile: -1 }[place.side ?? ""] ?? 0,
    width: place.space / 5,
    height: place.space / 5,
  };
}

function wallData({ from, to, solid, opaque, holed, door }: Wall, onScene: OnScene): object {
  return {
    c: [from, to]
      .map(onScene)
      .map(inPixels)
      .flatMap(({ x, y }) => [x, y]),
    ...(!solid && { move: 0 }),
    ...(!opaque && { sight: 0 }),
    ...(holed && { sound: 0 }),
    ...(door && { door: 1 }),
  };
}

/** All of a scenario's scene but its tokens and zones. */
export function sceneFields(scenario: Scenario, onScene: OnScene): object {
  const points = pointsOf(scenario).map(onScene);
  const pixels = (axis: keyof Point): number =>
    Math.ceil(points.reduce((most, point) => Math.max(most, point[axis]), 0) + MARGIN_FEET) * PIXELS_PER_FOOT;
  const name = say(msg("SelfTest.name"));
  return {
    ...{ name, navigation: false, padding: 0, width: pixels("x"), height: pixels("y") },
    walls: scenario.walls.map((wall) => wallData(wall, onScene)),
    lights: scenario.lights.map(({ x, y, space, elevation, facing, throughWalls, bright, dim, angle, darkness }) => ({
      ...inPixels(onScene({ x: x + space / 2, y: y + space / 2 })),
      ...{ elevation, rotation: facing ?? 0, walls: !throughWalls },
      config: { bright, dim, angle, negative: darkness === true },
    })),
    ...{ levels: [{ _id: LEVEL_ID, name }], initialLevel: LEVEL_ID },
    grid: { size: GRID_PIXELS, distance: 5, units: "ft" },
    flags: { [SYSTEM_ID]: { light: scenario.light, ...TEST_FLAG } },
  };
}
