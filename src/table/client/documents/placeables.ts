import { type Data, equals } from "../../common/objects.ts";
import { type AmbientLight, lightPlaceableOf } from "../canvas/light.ts";
import { game } from "../core/game.ts";
import { lacks, report } from "../core/problems.ts";
import { ArrayField, SchemaField, SetField, type Schema } from "../data/nested-fields.ts";
import { DocumentIdField, ObjectField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { carried, flag, identity, nullableText, number, object, requiredName, text } from "./fields.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export interface Light {
  dim: number;
  bright: number;
  color: string | null;
  negative: boolean;
  angle: number;
  darkness?: { min?: number; max?: number };
}
export interface Shape {
  type: string;
  x?: number;
  y?: number;
  radius?: number;
  angle?: number;
  rotation?: number;
  length?: number;
  width?: number;
  height?: number;
  radiusX?: number;
  radiusY?: number;
  points?: number[];
  base?: Shape;
}

const SHAPES = ["circle", "cone", "line", "rectangle", "emanation", "ellipse", "polygon"];
const levels = (): Schema => ({ levels: new SetField(requiredName()) });
const sense = (): Schema[string] => number(20, { choices: [0, 10, 20, 30, 40] });

export const lightSchema = (): SchemaField =>
  new SchemaField({
    ...carried("priority alpha coloration attenuation luminosity saturation contrast shadows animation darkness"),
    dim: number(0, { min: 0 }),
    bright: number(0, { min: 0 }),
    angle: number(360),
    color: nullableText(),
    negative: flag(),
  });

export class Level extends Document {
  static override documentName = "Level";
  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...carried("foreground fog textures visibility sort"),
      name: text(),
      elevation: object({ bottom: 0, top: null }),
      background: object(),
    };
  }
}

export class WallDocument extends Document {
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;
  static override documentName = "Wall";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...levels(),
      ...carried("threshold animation doorSound"),
      c: new ArrayField(number(0, { integer: true }), { min: 4, max: 4 }),
      move: number(20, { choices: [0, 20] }),
      sight: sense(),
      light: sense(),
      sound: sense(),
      dir: number(0, { choices: [0, 1, 2] }),
      door: number(0, { choices: [0, 1, 2] }),
      ds: number(0, { choices: [0, 1, 2] }),
    };
  }
}

export class AmbientLightDocument extends Document {
  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare config: Light;
  declare rotation: number;
  declare parent: Scene | null;
  static override documentName = "AmbientLight";

  get object(): AmbientLight | null {
    return this.parent?.isView ? lightPlaceableOf(this) : null;
  }

  static override defineSchema(): Schema {
    const position = { x: number(0), y: number(0), elevation: number(0), rotation: number(0) };
    return {
      ...identity(),
      ...levels(),
      ...carried("name locked"),
      ...position,
      walls: flag(true),
      vision: flag(),
      hidden: flag(),
      config: lightSchema(),
    };
  }
}

export class RegionDocument extends Document {
  declare color: string;
  declare shapes: Shape[];
  declare visibility: number;
  declare attachment: { token: Document | null };
  static override documentName = "Region";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...levels(),
      ...carried("locked hidden highlightMode displayMeasurements restriction _shapeConstraints"),
      name: requiredName(),
      color: text("#e0a03c"),
      shapes: new ArrayField(new ObjectField({ validate: (shape: Shape) => SHAPES.includes(shape.type) })),
      elevation: new SchemaField({ ...carried("topInclusive"), bottom: number(null), top: number(null) }),
      visibility: number(0),
      attachment: new SchemaField({ token: new DocumentIdField() }),
      behaviors: new ArrayField(new ObjectField(), { max: 0 }),
      ownership: object({ default: 0 }),
    };
  }

  /** Stored as an id; open systems read the prepared value as the token itself. */
  override prepareBaseData(): void {
    const id = (this._source.attachment as Data).token as string | null;
    this.attachment.token = (id && this.parent?.$child("Token", id)) || null;
  }

  override getUserLevel(user: User = game.user): number {
    return Number(this.ownership?.[user.id] ?? this.ownership?.default ?? 0);
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const level = this.attachment.token?._source.level;
    if (level && !equals(this._source.levels, [level])) report("An attached region must be on its token's level alone");
    this.updateSource({ ownership: { [user.id]: 3 } });
    return super._preCreate(data, options, user);
  }
}

lacks(RegionDocument, ["tokens", "testPoint", "updateShapeConstraints", "polygons", "object"]);
lacks(WallDocument, ["object"]);
