import { type Area, directionFor, isDirected, nearestCorner, nearestIntersection } from "../../rules/engine/area.ts";
import { centreOf } from "../../rules/engine/geometry.ts";
import type { Place, Point } from "../../rules/engine/snapshot.ts";
import { type PlacedShape, placeRegion } from "../platform/regions.ts";
import { feetPerPixel } from "../referee/board.ts";

/** The preview of a line is a thin stroke: the rules take every square that it touches. */
const LINE_WIDTH = 1;
const CONE_ANGLE = 90;

export interface Placement {
  origin: Point;
  direction: number;
}

function outlineOf({ shape, feet }: Pick<Area, "shape" | "feet">, scale: number): object {
  if (shape === "line") return { type: "line", length: feet / scale, width: LINE_WIDTH / scale, rotation: 0 };
  if (shape !== "cone") return { type: "circle", radius: feet / scale };
  return { type: "cone", radius: feet / scale, angle: CONE_ANGLE, curvature: "round", rotation: 0 };
}

function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** A cone or a line leaves its user's nearest corner toward the pointer; anything else sits under the pointer. */
function placementAt({ shape }: Pick<Area, "shape">, user: Place | undefined, pointer: Point): Placement {
  if (!user || !isDirected(shape)) return { origin: nearestIntersection(pointer), direction: 0 };
  const origin = nearestCorner(user, pointer);
  const isOnCorner = Math.hypot(pointer.x - origin.x, pointer.y - origin.y) < 1;
  return { origin, direction: directionFor(shape, bearing(isOnCorner ? centreOf(user) : origin, pointer)) };
}

/** Lets this user put an area on the scene in view. Nothing is saved. Nothing comes back if they cancel. */
export async function placeArea(
  scene: Scene,
  name: string,
  area: Pick<Area, "shape" | "feet">,
  user?: Place,
): Promise<Placement | undefined> {
  const scale = feetPerPixel(scene);
  const inPixels = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  const inFeet = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const follow = (shape: PlacedShape, pointer: Point): void => {
    const { origin, direction } = placementAt(area, user, inFeet(pointer));
    shape.move(inPixels(origin), { snap: false });
    if (isDirected(area.shape)) shape.updateSource({ rotation: direction });
  };
  const start = user ? { x: user.x + user.space, y: user.y } : { x: 0, y: 0 };
  const placed = await placeRegion(name, { ...outlineOf(area, scale), ...inPixels(start) }, follow);
  return placed && { origin: nearestIntersection(inFeet(placed)), direction: placed.rotation ?? 0 };
}
