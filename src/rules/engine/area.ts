import type { SHAPES } from "./action.ts";
import { centreOf, distanceBetween, distanceFromPoint, SQUARE, squaresOf } from "./geometry.ts";
import { hasLineOfEffect, isExposedTo, spreadFrom } from "./line-of-effect.ts";
import type { Place, Point, Wall } from "./snapshot.ts";
import { isBlocked } from "./walls.ts";

export type Shape = (typeof SHAPES)[number];

/** An area where it has been put. */
export interface Area {
  shape: Shape;
  feet: number;
  /** A grid intersection. None: it spreads from the whole of its user's space. */
  origin?: Point;
  /** In degrees, clockwise from east. */
  direction: number;
  elevation: number;
  /** Across a line or a cube, or the far end of a cone. With it, `origin` is the middle of the near end. */
  width?: number;
  /** A cylinder's, upwards. */
  height?: number;
  /** It starts at a point in range, though it has a direction. */
  remote?: boolean;
}

const CONE_STEP = 45;
const TOLERANCE = 0.01;
const NUDGE = { x: 0.02, y: 0.013 };

/** It opens out from a corner, along a row, a column or a diagonal. */
function isFan(shape: Shape): boolean {
  return shape === "cone" || shape === "halfCircle";
}

export function leavesUser(shape: Shape | undefined): boolean {
  return shape !== undefined && (isFan(shape) || shape === "line");
}

export function isDirected(shape: Shape): boolean {
  return leavesUser(shape) || shape === "cube";
}

export function nearestIntersection({ x, y }: Point): Point {
  return { x: Math.round(x / SQUARE) * SQUARE, y: Math.round(y / SQUARE) * SQUARE };
}

function clampedTo({ x, y, space }: Place, point: Point): Point {
  const within = (value: number, start: number): number =>
    Math.min(Math.max(value, start), start + Math.max(SQUARE, space));
  return { x: within(point.x, x), y: within(point.y, y) };
}

/** PSI-AIM-6: the corner of one of a creature's squares that is nearest to a point. */
export function nearestCorner(place: Place, point: Point): Point {
  return nearestIntersection(clampedTo(place, point));
}

/** From the edge of a space to an intersection. */
export function distanceToIntersection(place: Place, point: Point): number {
  const edge = clampedTo(place, point);
  const offset = { x: Math.abs(point.x - edge.x), y: Math.abs(point.y - edge.y) };
  const here = { x: 0, y: 0, space: SQUARE, elevation: 0 };
  return distanceBetween(here, { ...here, ...offset });
}

export function directionFor(shape: Shape, degrees: number): number {
  const step = isFan(shape) ? CONE_STEP : 1;
  return (((Math.round(degrees / step) * step) % 360) + 360) % 360;
}

export function unitVector(degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.cos(radians), y: Math.sin(radians) };
}

/** An intersection may lie on a wall. The effect starts on its user's side of it. */
export function onSideOf(user: Place, origin: Point): Point {
  const centre = centreOf(user);
  const moved = (axis: keyof Point): number => origin[axis] + (centre[axis] < origin[axis] ? -1 : 1) * NUDGE[axis];
  return { x: moved("x"), y: moved("y") };
}

function isInFan(shape: Shape, origin: Point, heading: Point, square: Place): boolean {
  const { x, y } = centreOf(square);
  const [dx, dy] = [x - origin.x, y - origin.y];
  return (
    dx * heading.x + dy * heading.y + TOLERANCE >= (shape === "cone" ? Math.abs(dx * heading.y - dy * heading.x) : 0)
  );
}

/** Where a ray meets a square, if it does other than at its very start. */
function meeting(origin: Point, heading: Point, square: Place): Point | undefined {
  let [enters, leaves] = [0, Infinity];
  for (const axis of ["x", "y"] as const) {
    const [low, high] = [square[axis] - TOLERANCE - origin[axis], square[axis] + SQUARE + TOLERANCE - origin[axis]];
    if (Math.abs(heading[axis]) < 1e-9) {
      if (low > 0 || high < 0) return undefined;
      continue;
    }
    const bounds = [low / heading[axis], high / heading[axis]];
    [enters, leaves] = [Math.max(enters, Math.min(...bounds)), Math.min(leaves, Math.max(...bounds))];
  }
  if (enters > leaves || leaves < SQUARE / 5) return undefined;
  return { x: origin.x + (heading.x * (enters + leaves)) / 2, y: origin.y + (heading.y * (enters + leaves)) / 2 };
}

/** Where an area with a width starts: on the edge of its user's space, or on the grid so that it fills whole squares. */
export function startOf({ width = 0, remote, direction }: Omit<Area, "origin">, user: Place, aimed?: Point): Point {
  const heading = unitVector(direction);
  if (remote && aimed) {
    const { x, y } = nearestIntersection(aimed);
    const aside = direction % 90 === 0 ? (width / 2) % SQUARE : 0;
    return { x: x + aside * Math.round(Math.abs(heading.y)), y: y + aside * Math.round(Math.abs(heading.x)) };
  }
  const centre = centreOf(user);
  const toEdge = Math.max(SQUARE, user.space) / 2 / Math.max(Math.abs(heading.x), Math.abs(heading.y));
  return { x: centre.x + heading.x * toEdge, y: centre.y + heading.y * toEdge };
}

/** One edge is in and the other out, so that an area is as many squares wide as its width says. */
function isInOutline(area: Area, origin: Point, square: Place): boolean {
  const { shape, feet, width = 0, direction, elevation, height = shape === "cube" ? feet : undefined } = area;
  const [centre, heading] = [centreOf(square), unitVector(direction)];
  const [dx, dy] = [centre.x - origin.x, centre.y - origin.y];
  const [along, across] = [dx * heading.x + dy * heading.y, dy * heading.x - dx * heading.y];
  const half = shape === "cone" ? (width * along) / feet / 2 : width / 2;
  const isWithin = across > (shape === "cone" ? -TOLERANCE : TOLERANCE) - half && across <= half + TOLERANCE;
  const rise = Math.abs(square.elevation - elevation);
  return (
    along > TOLERANCE && along <= feet + TOLERANCE && isWithin && rise <= (height === undefined ? half : height - 1)
  );
}

/** PSI-AIM-4 to PSI-AIM-6: a test for the squares that an area takes. */
export function coverageOf(
  area: Area,
  user: Place,
  barriers: readonly Wall[],
  evenDiagonals = false,
): (square: Place) => boolean {
  const { shape, feet, origin } = area;
  if (!origin) {
    const spreads = shape === "spread" ? squaresOf(user).flatMap((square) => cornersOf(square)) : [];
    const floods = spreads.map((corner) => spreadFrom(barriers, onSideOf(user, corner), feet));
    return (square) =>
      distanceBetween(user, square, evenDiagonals) <= feet &&
      (hasLineOfEffect(barriers, user, square) || floods.some((reaches) => reaches(square)));
  }
  const start = onSideOf(user, origin);
  if (area.width !== undefined)
    return (square) => isInOutline(area, origin, square) && isExposedTo(barriers, start, square);
  if (area.height !== undefined) {
    const top = area.elevation + area.height;
    const isBeside = (square: Place): boolean => square.elevation >= area.elevation && square.elevation < top;
    return (square) =>
      isBeside(square) && distanceFromPoint(origin, square) <= feet && isExposedTo(barriers, start, square);
  }
  const heading = unitVector(area.direction);
  const spreads = spreadFrom(barriers, start, feet);
  const takes = (square: Place): boolean => {
    if (shape === "spread") return spreads(square);
    if (shape !== "line") {
      return (!isFan(shape) || isInFan(shape, origin, heading, square)) && isExposedTo(barriers, start, square);
    }
    const met = meeting(origin, heading, square);
    if (!met) return false;
    const onLine = { x: met.x + start.x - origin.x, y: met.y + start.y - origin.y };
    return !isBlocked(barriers, start, onLine, "solid") && !isBlocked(barriers, onLine, centreOf(square), "solid");
  };
  return (square) => distanceFromPoint(origin, square, area.elevation) <= feet && takes(square);
}

function cornersOf({ x, y }: Place): Point[] {
  return [0, SQUARE].flatMap((dx) => [0, SQUARE].map((dy) => nearestIntersection({ x: x + dx, y: y + dy })));
}

/** Whether any square of a creature's space, at any height that it fills, is covered. */
export function isCaught(covers: (square: Place) => boolean, place: Place, elevation: number): boolean {
  const top = place.elevation + Math.max(0, place.space - SQUARE);
  const nearest = Math.min(Math.max(elevation, place.elevation), top);
  return squaresOf(place).some((square) => covers({ ...square, elevation: nearest }));
}
