import type { Area } from "../../rules/engine/area.ts";

/** A line with no width of its own is a thin stroke: the rules take every square that it touches. */
const LINE_WIDTH = 1;
const QUARTER_CIRCLE = { angle: 90, curvature: "round" };

/** An area as a region's shape, less its place. `scale` is in feet to a pixel. */
export function outlineOf({ shape, feet, width }: Pick<Area, "shape" | "feet" | "width">, scale: number): object {
  if (shape === "line" || shape === "cube")
    return { type: "line", length: feet / scale, width: (width ?? LINE_WIDTH) / scale, rotation: 0 };
  if (shape === "halfCircle") return { type: "cone", radius: feet / scale, ...QUARTER_CIRCLE, angle: 180, rotation: 0 };
  if (shape !== "cone") return { type: "circle", radius: feet / scale };
  const spread =
    width === undefined ? QUARTER_CIRCLE : { angle: (Math.atan2(width / 2, feet) * 360) / Math.PI, curvature: "flat" };
  return { type: "cone", radius: feet / scale, ...spread, rotation: 0 };
}
