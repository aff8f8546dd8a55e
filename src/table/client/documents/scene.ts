import type { Data } from "../../common/objects.ts";
import { viewScene } from "../canvas/canvas.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { game, view } from "../core/game.ts";
import { lacks } from "../core/problems.ts";
import { session } from "../core/session.ts";
import { SchemaField, type Schema } from "../data/nested-fields.ts";
import { Document } from "./document.ts";
import { carried, EmbeddedCollectionField, flag, listed, nullableText, number, text } from "./fields.ts";
import type { AmbientLightDocument, Level, Light, RegionDocument, WallDocument } from "./placeables.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Grid {
  type: number;
  size: number;
  distance: number;
  units: string;
}
export type Dimensions = Record<
  "width" | "height" | "size" | "distance" | "distancePixels" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight",
  number
>;

export class Scene extends Document {
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: Grid;
  declare tokenVision: boolean;
  declare environment: { darknessLevel: number; globalLight?: Pick<Light, "darkness"> & { enabled?: boolean } };
  declare levels: DocumentCollection<Level>;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare lights: DocumentCollection<AmbientLightDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  static override documentName = "Scene";

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = (session.manifest.grid ?? {}) as Partial<Grid>;
    return {
      ...listed(),
      ...carried(
        "navigation navOrder navName thumb initial fog journal journalEntryPage playlist playlistSound weather transition shiftX shiftY",
      ),
      ...carried("drawings notes sounds tiles"),
      active: flag(),
      width: number(4000, { positive: true }),
      height: number(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      tokenVision: flag(true),
      initialLevel: nullableText(),
      grid: new SchemaField({
        ...carried("style thickness color alpha"),
        type: number(1, { choices: [0, 1] }),
        size: number(100, { min: 20, integer: true }),
        distance: number(distance, { positive: true }),
        units: text(units),
      }),
      environment: new SchemaField({
        ...carried("darknessLock globalLight cycle base dark"),
        darknessLevel: number(0, { min: 0, max: 1 }),
      }),
      levels: new EmbeddedCollectionField("Level"),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      lights: new EmbeddedCollectionField("AmbientLight"),
      regions: new EmbeddedCollectionField("Region"),
    };
  }

  get isView(): boolean {
    return view.sceneId === this.id;
  }

  /** The padding around a scene is a whole number of squares, and positions count from its outer corner. */
  get dimensions(): Dimensions {
    const { size, distance } = this.grid;
    const pad = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [pad(this.width), pad(this.height)];
    const outer = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    return {
      ...outer,
      size,
      distance,
      distancePixels: size / distance,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
    };
  }

  override prepareBaseData(): void {
    Object.assign(this.grid, {
      diagonals: game.settings.get("core", "gridDiagonals"),
      sizeX: this.grid.size,
      sizeY: this.grid.size,
    });
  }

  view(): Promise<this> {
    viewScene(this);
    return Promise.resolve(this);
  }

  async activate(): Promise<this> {
    await this.$model.updateDocuments(game.scenes.map((scene) => ({ _id: scene.id, active: scene.id === this.id })));
    return this;
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.levels.size === 0)
      this.updateSource({ levels: [{ _id: "defaultLevel0000", name: this.name }], initialLevel: "defaultLevel0000" });
    if (!game.scenes.active && !("active" in data)) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) viewScene(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (changes.active) viewScene(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (this.isView) viewScene(undefined);
  }
}

lacks(Scene, ["testSurfaceCollision", "templates", "background"]);
