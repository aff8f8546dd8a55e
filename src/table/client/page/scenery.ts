import { notModelled } from "../core/problems.ts";
import { svg } from "../apps/dom.ts";
import { lightSourcesOf } from "../canvas/light.ts";
import { game } from "../core/game.ts";
import { t } from "../core/i18n.ts";
import type { RegionDocument, Shape, WallDocument } from "../documents/placeables.ts";
import type { Scene } from "../documents/scene.ts";

export function floor(scene: Scene): SVGElement[] {
  const { size, sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const area = { x, y, width, height };
  const background = scene.levels.contents[0]?._source.background as { src?: string; color?: string } | undefined;
  return [
    svg(
      "pattern",
      { id: "grid", width: size, height: size, patternUnits: "userSpaceOnUse" },
      svg("path.grid-line", { d: `M${size} 0H0V${size}`, "stroke-width": size / 30 }),
    ),
    svg("rect", { ...area, fill: background?.color ?? "#3d4449" }),
    ...(background?.src ? [svg("image", { ...area, href: background.src, preserveAspectRatio: "none" })] : []),
    svg("rect", { ...area, fill: "url(#grid)" }),
    svg("rect", { ...area, fill: "#05060f", opacity: scene.environment.darknessLevel * 0.6 }),
  ];
}

export function lights(scene: Scene): SVGElement {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const glows = lightSourcesOf(scene).flatMap(({ id, dim, bright, negative, color, angle, ...origin }) =>
    [dim, bright]
      .filter((radius) => radius > 0)
      .map((radius) => {
        const attributes = { "data-light-id": id, fill: negative ? "#000" : (color ?? "#ffd98a") };
        if (angle % 360 === 0) return svg("circle.light", { ...attributes, cx: origin.x, cy: origin.y, r: radius });
        const transform = `translate(${origin.x} ${origin.y}) rotate(${origin.rotation + 90})`;
        return svg("path.light", { ...attributes, transform, d: sector(radius, angle) });
      }),
  );
  return svg("svg", { x, y, width, height, viewBox: [x, y, width, height].join(" ") }, glows);
}

/** A slice of a circle that points along the x axis. */
function sector(radius: number, angle: number): string {
  const [reach, spread] = [radius * Math.cos((angle * Math.PI) / 360), radius * Math.sin((angle * Math.PI) / 360)];
  return `M0 0L${reach} ${-spread}A${radius} ${radius} 0 ${Number(angle > 180)} 1 ${reach} ${spread}Z`;
}

export function wall({ id, c: [x1, y1, x2, y2], door, ds, sight, parent }: WallDocument): SVGElement {
  const isDoor = door === 1 || (door === 2 && game.user.isGM);
  const line = svg("line.wall", {
    "data-wall-id": id,
    "data-open": isDoor && ds === 1,
    "data-see-through": sight === 0,
    x1,
    y1,
    x2,
    y2,
  });
  if (!isDoor) return line;
  const toggle = (): unknown => parent?.$child("Wall", id)?.update({ ds: ds === 1 ? 0 : 1 });
  const onkeydown = (event: KeyboardEvent): unknown => event.key === "Enter" && toggle();
  const attributes = {
    role: "button",
    tabindex: 0,
    "data-key": id,
    "aria-label": t(ds === 1 ? "board.closeDoor" : "board.openDoor"),
    onclick: toggle,
    onkeydown,
  };
  return svg(
    "g.door",
    attributes,
    line,
    svg("circle", { cx: (x1 + x2) / 2, cy: (y1 + y2) / 2, r: Math.hypot(x2 - x1, y2 - y1) / 8 }),
  );
}

function outline(shape: Shape, region: RegionDocument, size: number): SVGElement {
  const { x = 0, y = 0, radius = 0, angle = 90, rotation = 0, length = 0, width = 0, height = 0 } = shape;
  const transform = `translate(${x} ${y}) rotate(${rotation})`;
  switch (shape.type) {
    case "circle":
      return svg("circle", { transform, r: radius });
    case "ellipse":
      return svg("ellipse", { transform, rx: shape.radiusX, ry: shape.radiusY });
    case "cone":
      return svg("path", { transform, d: sector(radius, angle) });
    case "line":
      return svg("rect", { transform, y: -width / 2, width: length, height: width });
    case "rectangle":
      return svg("rect", { transform, width, height });
    case "polygon":
      return svg("polygon", { points: shape.points?.join(" ") });
    case "emanation": {
      const base = (region.attachment.token ?? shape.base ?? {}) as Partial<Shape>;
      const box = { width: (base.width ?? 1) * size + 2 * radius, height: (base.height ?? 1) * size + 2 * radius };
      return svg("rect", { ...box, x: (base.x ?? 0) - radius, y: (base.y ?? 0) - radius, rx: radius });
    }
    default:
      return notModelled(`The shape "${shape.type}"`);
  }
}

export function regionView(region: RegionDocument, scene: Scene): SVGElement {
  const attributes = { "data-region-id": region.id || "preview", fill: region.color, stroke: region.color };
  return svg(
    "g.region",
    attributes,
    region.shapes.map((shape) => outline(shape, region, scene.grid.size)),
  );
}
