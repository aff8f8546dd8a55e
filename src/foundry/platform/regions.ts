// Regions and scene controls as Foundry 14 has them. docs/foundry-api.md gives a source for each.
import type { Point } from "../../rules/engine/snapshot.ts";

export interface PlacedShape {
  move: (to: Point, options: { snap: boolean }) => void;
  updateSource: (changes: object) => void;
}

type ShapeData = Point & { rotation?: number };

interface Board {
  level: { id: string } | null;
  regions: {
    placeRegion: (
      data: object,
      options: { create: false; onMove: (move: { shape: PlacedShape; position: Point }) => false },
    ) => Promise<{ toObject: () => { shapes: ShapeData[] } } | null | undefined>;
  };
}

/** Shows a shape that `follow` keeps with the pointer, until a click places it. In pixels. */
export async function placeRegion(
  name: string,
  shape: object,
  follow: (shape: PlacedShape, pointer: Point) => void,
): Promise<ShapeData | undefined> {
  const { level, regions } = canvas as unknown as Board;
  const data = { name, shapes: [shape], levels: level ? [level.id] : [], highlightMode: "coverage" };
  const region = await regions.placeRegion(data, {
    create: false,
    onMove(move) {
      follow(move.shape, move.position);
      return false;
    },
  });
  return region?.toObject().shapes[0];
}

/** The fields of a region that surrounds a token and moves with it. `radius` is in pixels. */
export function aroundToken(token: TokenDocument.Implementation, radius: number): object {
  const { x, y, width, height, shape } = token._source;
  const base = { type: "token", x, y, width, height, shape };
  const { level } = token._source as { level?: string | null };
  return {
    shapes: [{ type: "emanation", radius, base }],
    attachment: { token: token.id },
    levels: level ? [level] : [],
  };
}

export interface Tool {
  name: string;
  /** A translation key. */
  title: string;
  icon: string;
  onChange: () => void;
  /** Asked when the controls are drawn, as the game may not be known in `init`. */
  offered?: () => boolean;
}

/** Adds a GM's button to the token controls. Call it in `init`. */
export function addGmTool({ offered, ...tool }: Tool): void {
  type Controls = Record<"tokens", { tools: Record<string, object> }>;
  const hooks = Hooks as unknown as { on: (name: string, listener: (controls: Controls) => void) => number };
  hooks.on("getSceneControlButtons", ({ tokens: { tools } }) => {
    if (offered?.() === false) return;
    tools[tool.name] = { ...tool, order: Object.keys(tools).length, button: true, visible: game.user?.isGM === true };
  });
}
