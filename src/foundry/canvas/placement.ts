import {
  type Area,
  directionFor,
  isDirected,
  nearestCorner,
  nearestIntersection,
  startOf,
} from "../../rules/engine/area.ts";
import { centreOf } from "../../rules/engine/geometry.ts";
import type { Place, Point } from "../../rules/engine/snapshot.ts";
import { type PlacedShape, placeRegion } from "../platform/regions.ts";
import { feetPerPixel } from "../referee/board.ts";
import { outlineOf } from "./outline.ts";

type Outline = Pick<Area, "shape" | "feet" | "width" | "remote">;

export interface Placement {
  origin: Point;
  direction: number;
}

function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** A cone or a line leaves its user's nearest corner toward the pointer; anything else sits under the pointer. */
function placementAt(area: Outline, user: Place | undefined, pointer: Point): Placement {
  const { shape, width, remote } = area;
  if (!user || !isDirected(shape)) return { origin: nearestIntersection(pointer), direction: 0 };
  if (width !== undefined) {
    // A cube that is put at a distance lies along the grid.
    const step = remote && shape === "cube" ? 90 : 1;
    const direction = directionFor("line", Math.round(bearing(centreOf(user), pointer) / step) * step);
    return { origin: nearestIntersection(pointer), direction };
  }
  const origin = nearestCorner(user, pointer);
  const isOnCorner = Math.hypot(pointer.x - origin.x, pointer.y - origin.y) < 1;
  return { origin, direction: directionFor(shape, bearing(isOnCorner ? centreOf(user) : origin, pointer)) };
}

/** Lets this user put an area on the scene in view. Nothing is saved. Nothing comes back if they cancel. */
export async function placeArea(
  scene: Scene,
  name: string,
  area: Outline,
  user?: Place,
): Promise<Placement | undefined> {
  const scale = feetPerPixel(scene);
  const inPixels = ({ x, y }: Point): Point => ({ x: x / scale, y: y / scale });
  const inFeet = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  let aimed: Point | undefined;
  const follow = (shape: PlacedShape, pointer: Point): void => {
    const { origin, direction } = placementAt(area, user, inFeet(pointer));
    const isOffGrid = user !== undefined && area.width !== undefined;
    if (isOffGrid) aimed = origin;
    shape.move(inPixels(isOffGrid ? startOf({ ...area, direction, elevation: 0 }, user, origin) : origin), {
      snap: false,
    });
    if (isDirected(area.shape)) shape.updateSource({ rotation: direction });
  };
  const start = user ? { x: user.x + user.space, y: user.y } : { x: 0, y: 0 };
  const placed = await placeRegion(name, { ...outlineOf(area, scale), ...inPixels(start) }, follow);
  return placed && { origin: aimed ?? nearestIntersection(inFeet(placed)), direction: placed.rotation ?? 0 };
}
