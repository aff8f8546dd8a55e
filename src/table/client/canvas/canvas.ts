import type { Data } from "../../common/objects.ts";
import { configOf } from "../core/config.ts";
import { ask } from "../core/connection.ts";
import { collections, game, view } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { checkOptions, guarded, strict } from "../core/problems.ts";
import { refresh, session } from "../core/session.ts";
import type { Level, RegionDocument } from "../documents/placeables.ts";
import type { Dimensions, Grid, Scene } from "../documents/scene.ts";
import type { Token } from "./token.ts";

interface PlaceOptions {
  create?: boolean;
  /** Returning false keeps the shape from following the pointer by itself. */
  onMove?: (move: { shape: object; position: object; document: RegionDocument; snap: boolean }) => unknown;
}

/** The region that follows the pointer, until a click places it or Escape cancels. */
export const placement = {
  current: undefined as (PlaceOptions & { region: RegionDocument; finish: (placed: boolean) => void }) | undefined,
};

async function placeRegion(data: Data, options: PlaceOptions = {}): Promise<unknown> {
  checkOptions("placeRegion", options, ["create", "onMove"]);
  const { scene } = canvas;
  if (!scene) throw new Error("No scene is being viewed.");
  placement.current?.finish(false);
  const region = new (configOf("Region").documentClass as typeof RegionDocument)(data, { parent: scene });
  const placed = await new Promise<boolean>((resolve) => {
    const finish = (result: boolean): void => {
      placement.current = undefined;
      refresh();
      resolve(result);
    };
    placement.current = { ...options, region, finish };
    refresh();
  });
  if (!placed) return null;
  return options.create === false ? region : (await scene.createEmbeddedDocuments("Region", [region.toObject()]))[0];
}

export function receivePresence(userId: string, targets: string[] | null): void {
  const user = game.users.get(userId);
  if (!user) return;
  const [wasActive, before] = [user.active, user.targets];
  if (targets) session.presence.set(userId, targets);
  else session.presence.delete(userId);
  const after = user.targets;
  if (wasActive !== user.active) Hooks.callAll("userConnected", user, user.active);
  for (const token of before) if (!after.has(token)) Hooks.callAll("targetToken", user, token, false);
  for (const token of after) if (!before.has(token)) Hooks.callAll("targetToken", user, token, true);
  refresh();
}

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return canvas.scene?.tokens.contents.flatMap((token) => token.object ?? []) ?? [];
  },
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  },
  get: (id: string): Token | undefined => canvas.scene?.tokens.get(id)?.object ?? undefined,
  releaseAll(): void {
    for (const token of this.controlled) token.release();
  },
  setTargets(targetIds: Iterable<string>, { mode = "replace" } = {}): void {
    const [given, current] = [[...targetIds], game.user.targets.ids];
    const ids =
      mode === "release"
        ? current.filter((id) => !given.includes(id))
        : [...new Set([...(mode === "acquire" ? current : []), ...given])];
    receivePresence(game.userId, ids);
    guarded("sharing targets", () => ask({ kind: "targets", ids }));
  },
});

interface Canvas {
  readonly ready: boolean;
  readonly scene: Scene | null;
  readonly level: Level | null;
  readonly dimensions: Dimensions | null;
  readonly grid: Grid | null;
  tokens: typeof tokens;
  regions: { placeRegion: typeof placeRegion };
}

export const canvas: Canvas = strict("canvas", {
  get ready(): boolean {
    return this.scene !== null;
  },
  get scene(): Scene | null {
    return collections.Scene.viewed ?? null;
  },
  get level(): Level | null {
    return this.scene?.levels.contents[0] ?? null;
  },
  get dimensions(): Dimensions | null {
    return this.scene && strict("canvas.dimensions", this.scene.dimensions);
  },
  get grid(): Grid | null {
    return this.scene && strict("canvas.grid", this.scene.grid);
  },
  tokens,
  regions: strict("canvas.regions", { placeRegion }),
});

export function viewScene(scene: Scene | undefined): void {
  if (view.sceneId === (scene?.id ?? null) || new URLSearchParams(location.search).get("canvas") === "off") return;
  placement.current?.finish(false);
  tokens.releaseAll();
  if (game.user.targets.size > 0) tokens.setTargets([]);
  view.sceneId = scene?.id ?? null;
  refresh();
  if (scene) Hooks.callAll("canvasReady", canvas);
}
