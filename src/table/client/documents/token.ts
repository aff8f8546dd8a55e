import { asData, getProperty, type Data } from "../../common/objects.ts";
import { syntheticActor } from "../../common/world.ts";
import { placeableOf, type Token } from "../canvas/token.ts";
import { configOf } from "../core/config.ts";
import { game, view } from "../core/game.ts";
import { guarded, lacks } from "../core/problems.ts";
import { session } from "../core/session.ts";
import { SchemaField, TypedObjectField, type Schema } from "../data/nested-fields.ts";
import { DocumentIdField, ObjectField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import { applyChange } from "./changes.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { carried, flag, identity, nullableText, number, object, text } from "./fields.ts";
import type { Movement } from "./movement.ts";
import { lightSchema, type Light } from "./placeables.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}
interface Position {
  x: number;
  y: number;
  width: number;
  height: number;
  elevation: number;
}

const DISPLAY_MODES = { choices: [0, 10, 20, 30, 40, 50] };

/** What a token shares with an actor's prototype token. */
export function tokenAppearance(): Schema {
  const { primaryTokenAttribute, secondaryTokenAttribute } = session.manifest;
  return {
    ...carried("lockRotation rotation alpha occludable ring turnMarker shape"),
    movementAction: nullableText(),
    name: text(),
    flags: object(),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    depth: number(1),
    disposition: number(-1, { choices: [-2, -1, 0, 1] }),
    displayName: number(0, DISPLAY_MODES),
    displayBars: number(0, DISPLAY_MODES),
    texture: new SchemaField({
      ...carried("anchorX anchorY offsetX offsetY fit scaleX scaleY rotation tint alphaThreshold"),
      src: nullableText("icons/svg/mystery-man.svg"),
    }),
    bar1: new SchemaField({ attribute: nullableText(primaryTokenAttribute) }),
    bar2: new SchemaField({ attribute: nullableText(secondaryTokenAttribute) }),
    light: lightSchema(),
    sight: new SchemaField({
      ...carried("color attenuation brightness saturation contrast"),
      enabled: flag(),
      range: number(0, { nullable: true, min: 0 }),
      angle: number(360),
      visionMode: text("basic"),
    }),
    detectionModes: new TypedObjectField(new SchemaField({ enabled: flag(true), range: number(null, { min: 0 }) })),
  };
}

const synthetics = new WeakMap<TokenDocument, { actor: Actor; stamp: string }>();

export class TokenDocument extends Document {
  declare parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare rotation: number | undefined;
  declare movementAction: string | null;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare displayBars: number;
  declare texture: { src: string | null };
  declare light: Light;
  declare sight: { enabled: boolean; range: number | null };
  declare detectionModes: Record<string, { enabled: boolean; range: number | null }>;
  declare $hasEffectChanges: boolean;
  static override documentName = "Token";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...tokenAppearance(),
      ...carried("sort locked _regions _movementHistory"),
      actorId: new DocumentIdField(),
      delta: new ObjectField({ nullable: true }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      level: nullableText(),
      hidden: flag(),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get object(): Token | null {
    return this.parent?.id === view.sceneId && this.parent.tokens.get(this.id) === this ? placeableOf(this) : null;
  }
  get rendered(): boolean {
    return this.object !== null;
  }
  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!synthetics.has(this)) this.$buildActor(base);
    return synthetics.get(this)?.actor ?? null;
  }

  /** Rebuilds an unlinked token's actor if its base or its delta has changed. */
  $refreshActor(): void {
    const base = synthetics.has(this) ? this.baseActor : undefined;
    if (base) guarded(`the actor of the token "${this.name}"`, () => this.$buildActor(base));
  }

  private $buildActor(base: Actor): void {
    const stamp = JSON.stringify([base._source, this._source.delta]);
    const known = synthetics.get(this);
    if (known?.stamp === stamp) return;
    const source = syntheticActor(base._source, this._source.delta);
    known?.actor.$adopt(source);
    const actor =
      known?.actor ?? new (configOf("Actor").documentClass as typeof Actor)(source, { parent: this, unprepared: true });
    synthetics.set(this, { actor, stamp });
    actor._safePrepareData();
  }

  override _safePrepareData(): void {
    this.$refreshActor();
    super._safePrepareData();
  }

  override $child(name: string, id: string): Document | undefined {
    return name === "Actor" && this.actorId === id ? (this.actor ?? undefined) : undefined;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareBaseData(): void {
    this.sight.range ??= Infinity;
    this._prepareDetectionModes();
  }

  _prepareDetectionModes(): void {
    for (const mode of Object.values(this.detectionModes)) mode.range ??= Infinity;
    if (!this.sight.enabled) return;
    const core = {
      lightPerception: { enabled: true, range: Infinity },
      basicSight: { enabled: true, range: this.sight.range },
    };
    this.detectionModes = { ...core, ...this.detectionModes };
  }

  override prepareDerivedData(): void {
    const { actor } = this;
    this.$hasEffectChanges = Boolean(actor?.$tokenChanges.length);
    if (actor) for (const change of actor.$tokenChanges) applyChange(this, change, actor.getRollData());
  }

  _onRelatedUpdate(changes?: Data, options?: Data): void;
  _onRelatedUpdate(): void {}

  _onUpdateMovement(movement: Movement, operation: Data, user: User | undefined): void;
  _onUpdateMovement(): void {}

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(synthetics.get(this)?.actor.apps ?? {})) void app.close();
    if (!game.user.isActiveGM) return;
    for (const combat of game.combats) {
      const ids = combat.getCombatantsByToken(this).map((combatant) => combatant.id);
      guarded("removing a deleted token's combatant", () => combat.deleteEmbeddedDocuments("Combatant", ids));
    }
  }

  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative ?? getProperty(this, `${barName}.attribute`);
    if (typeof attribute !== "string" || !this.actor) return null;
    const found = getProperty(this.actor.system, attribute);
    const isStored = (path: string): boolean => getProperty(asData(this.actor?._source.system), path) !== undefined;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: isStored(attribute) };
    const [value, max] = [getProperty(found, "value"), getProperty(found, "max")];
    if (value === undefined || max === undefined) return null;
    const inSchema = this.actor.$typeModel?.schema.getField(`${attribute}.value`) !== undefined;
    return {
      type: "bar",
      attribute,
      value: Number(value),
      max: Number(max),
      editable: inSchema || isStored(`${attribute}.value`),
    };
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Partial<Position> = {}): { width: number; height: number } {
    const size = this.parent?.grid.size ?? 100;
    return { width: width * size, height: height * size };
  }

  getCenterPoint(position: Partial<Position> = {}): { x: number; y: number; elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = position;
    const { width, height } = this.getSize(position);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }
}

lacks(TokenDocument, [
  "move",
  "movement",
  "regions",
  "testInsideRegion",
  "getOccupiedGridSpaceOffsets",
  "toggleCombatant",
]);
