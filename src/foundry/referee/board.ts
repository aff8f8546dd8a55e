import {
  type LightSource,
  NO_SCENE,
  type Place,
  type Scene as RulesScene,
  type Wall,
  type Zone,
} from "../../rules/engine/snapshot.ts";
import { SQUARE } from "../../rules/engine/geometry.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { unpacked } from "../data/packed.ts";
import { isCreature } from "../platform/game.ts";
import { chosenLight, glowOf, isOn, type LightData, naturalLight } from "../vision/scene-light.ts";

// As a wall stores them: version 14 has renamed some of the constants for walls.
const [NO_DOOR, OPEN]: number[] = [0, 1];
const FEET_PER_METRE = 1 / 0.3;
const SIDES = new Map<number, string>([
  [1, "friendly"],
  [-1, "hostile"],
]);

export function feetPerUnit(scene: Scene): number {
  return /^m(\.|et|èt|$)/i.test(scene.grid.units.trim()) ? FEET_PER_METRE : 1;
}

export function feetPerPixel(scene: Scene): number {
  return (scene.grid.distance * feetPerUnit(scene)) / scene.grid.size;
}

/** From stored data: a token that is still sliding across the canvas is already where it is going. */
export function placeOf(scene: Scene, token: TokenDocument.Implementation): Place {
  const { x, y, width, elevation, disposition, rotation, hidden } = token._source;
  const scale = feetPerPixel(scene);
  const side = SIDES.get(disposition);
  const space = width * scene.grid.size * scale;
  return {
    x: x * scale,
    y: y * scale,
    space,
    elevation: elevation * feetPerUnit(scene),
    ...(side && { side }),
    ...(rotation && { facing: rotation }),
    ...(hidden && { hidden: true }),
  };
}

function wallsOf(scene: Scene): Wall[] {
  const scale = feetPerPixel(scene);
  return scene.walls.contents
    .filter(({ door, ds }) => door === NO_DOOR || ds !== OPEN)
    .map(({ c: [x1, y1, x2, y2], move, sight, sound, door }) => ({
      from: { x: x1 * scale, y: y1 * scale },
      to: { x: x2 * scale, y: y2 * scale },
      solid: move !== 0,
      opaque: sight !== 0,
      ...(sight === 0 && sound === 0 && { holed: true }),
      ...(door !== NO_DOOR && { door: true }),
    }));
}

/** The scene's lamps, and the lights that are set on tokens by hand. */
function lightsOf(scene: Scene): LightSource[] {
  const [scale, units] = [feetPerPixel(scene), feetPerUnit(scene)];
  const lamps = scene.lights.contents.flatMap(({ _source: { x, y, elevation, rotation, walls, hidden, config } }) => {
    const place = { x: x * scale - SQUARE / 2, y: y * scale - SQUARE / 2, space: SQUARE, elevation: elevation * units };
    const light = config as LightData;
    return hidden || !isOn(scene, light)
      ? []
      : { ...place, ...glowOf(light, units), facing: rotation, throughWalls: !walls };
  });
  const borne = scene.tokens.contents.flatMap((token) => {
    const { ownLight, hidden } = token;
    return ownLight && !hidden && isOn(scene, ownLight) ? { ...placeOf(scene, token), ...glowOf(ownLight, units) } : [];
  });
  return [...lamps, ...borne].filter(({ dim }) => dim > 0);
}

export function zonesOf(scene: Scene): Zone[] {
  const scale = feetPerPixel(scene);
  return scene.regions.contents.flatMap((region) => {
    const zone = unpacked(region.getFlag(SYSTEM_ID, "zone")) as Omit<Zone, "centre" | "radius"> | undefined;
    if (!zone) return [];
    const [shape] = region.toObject().shapes as {
      type: string;
      x: number;
      y: number;
      radius: number;
      rotation?: number;
    }[];
    if (!shape || (shape.type !== "circle" && !zone.outline)) return [];
    const centre = { x: shape.x * scale, y: shape.y * scale };
    const placed = { ...zone, id: region.id ?? "", centre };
    if (!zone.outline) return { ...placed, radius: Math.round(shape.radius * scale) };
    return { ...placed, radius: zone.outline.feet, outline: { ...zone.outline, direction: shape.rotation ?? 0 } };
  });
}

/** The token that stands for a creature: of a linked actor's several, a `preferred` one, else the first. */
export function tokensOf(
  scene: Scene | undefined,
  preferred: readonly string[] = [],
): Map<string, TokenDocument.Implementation> {
  const tokens = new Map<string, TokenDocument.Implementation>();
  for (const token of scene?.tokens ?? []) {
    const id = token.actor && isCreature(token.actor) ? token.actor.uuid : undefined;
    if (id !== undefined && (!tokens.has(id) || preferred.includes(token.uuid))) tokens.set(id, token);
  }
  return tokens;
}

/** A scene as the rules see it, from its documents, whichever scene anyone is viewing. */
export function boardOf(scene: Scene | undefined, preferred: readonly string[] = []): RulesScene {
  if (!scene) return NO_SCENE;
  const places = [...tokensOf(scene, preferred)].map(([id, token]) => [id, placeOf(scene, token)] as const);
  const light = chosenLight(scene) ?? naturalLight(scene);
  return { light, lights: lightsOf(scene), walls: wallsOf(scene), places: new Map(places), zones: zonesOf(scene) };
}
