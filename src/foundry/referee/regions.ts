import type { Aura, Zone } from "../../rules/engine/snapshot.ts";
import { zoneName } from "../../rules/engine/zones.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { outlineOf } from "../canvas/outline.ts";
import { packed } from "../data/packed.ts";
import { say } from "../i18n.ts";
import { actorOf, isCreature, world } from "../platform/game.ts";
import { aroundToken } from "../platform/regions.ts";
import { rules } from "../rules.ts";
import { feetPerPixel, tokensOf } from "./board.ts";
import { ownWrite } from "./markers.ts";

const FIELD_COLOUR = "#8f7fe8";
const AREA_COLOUR = "#e0a03c";

/** What a region that shows an aura was drawn from. The rules never read it. */
export interface Drawing {
  bearer: string;
  /** The running effect that keeps the aura up, if one does. */
  running?: string;
  token: string;
  radius: number;
  shown: boolean;
}

function regionFor(aura: Aura, shown: boolean): object {
  return {
    _id: aura.id,
    name: say(zoneName(aura)) || aura.id,
    color: aura.nature === undefined || aura.nature === "ex" ? FIELD_COLOUR : AREA_COLOUR,
    visibility: CONST.REGION_VISIBILITY[shown ? "ALWAYS" : "GAMEMASTER"],
  };
}

async function create(scene: Scene, regions: object[]): Promise<void> {
  const data = JSON.parse(JSON.stringify(regions)) as RegionDocument.CreateData[];
  if (data.length > 0) await scene.createEmbeddedDocuments("Region", data, { ...ownWrite(), keepId: true });
}

/** A zone is stored as a Region, which is its only record: moving that moves it, and deleting that ends it. */
export async function writeZone(here: Scene | undefined, op: "openZone" | "closeZone", zone: Zone): Promise<void> {
  const { centre, radius, elsewhere, ...kept } = zone;
  const scene = elsewhere === undefined ? here : world().scenes.get(elsewhere);
  if (!scene || scene.regions.has(zone.id) === (op === "openZone")) return;
  if (op === "closeZone") {
    await scene.deleteEmbeddedDocuments("Region", [zone.id], ownWrite());
    return;
  }
  const scale = feetPerPixel(scene);
  const { outline } = zone;
  const drawn = outline
    ? { ...outlineOf(outline, scale), rotation: outline.direction }
    : { type: "circle", radius: radius / scale };
  const shapes = [{ ...drawn, x: centre.x / scale, y: centre.y / scale }];
  await create(scene, [{ ...regionFor(zone, true), shapes, flags: { [SYSTEM_ID]: { zone: packed(kept) } } }]);
}

export function drawingOf(region: RegionDocument): Drawing | undefined {
  return region.getFlag(SYSTEM_ID, "aura") as Drawing | undefined;
}

function aurasOn(scene: Scene): Map<string, { drawing: Drawing; region: object }> {
  const found = new Map<string, { drawing: Drawing; region: object }>();
  for (const [bearer, token] of tokensOf(scene)) {
    const { actor } = token;
    for (const aura of actor && isCreature(actor) ? rules().zones.aurasOf(actor.figures) : []) {
      const { radius, running } = aura;
      const shown = !token.hidden && (running !== undefined || actor?.hasPlayerOwner === true);
      const drawing = { bearer, token: token.id ?? "", radius, shown, ...(running !== undefined && { running }) };
      const outline = aroundToken(token, radius / feetPerPixel(scene));
      const region = { ...regionFor(aura, shown), ...outline, flags: { [SYSTEM_ID]: { aura: drawing } } };
      found.set(aura.id, { drawing, region });
    }
  }
  return found;
}

/** Gives each aura a region that follows its token. A monster's own aura is drawn for the GM alone. */
export async function drawAuras(here: Scene | undefined, changedIds: Iterable<string>): Promise<void> {
  if (!world().user.isGM) return;
  const bearers = [...changedIds].filter((id) => {
    const actor = actorOf(id);
    return actor !== undefined && rules().zones.aurasOf(actor.figures).length > 0;
  });
  const mayHaveChanged = (scene: Scene): boolean =>
    scene === here ||
    scene.regions.some((region) => drawingOf(region) !== undefined) ||
    bearers.some((id) => tokensOf(scene).has(id));
  for (const scene of world().scenes.filter(mayHaveChanged)) {
    const missing = aurasOn(scene);
    const stale = scene.regions.contents.flatMap((region) => {
      const [id, drawn] = [region.id ?? "", drawingOf(region)];
      if (!drawn) return [];
      const wanted = missing.get(id)?.drawing;
      const isCurrent = (["token", "radius", "shown"] as const).every((field) => wanted?.[field] === drawn[field]);
      return isCurrent && missing.delete(id) ? [] : id;
    });
    if (stale.length > 0) await scene.deleteEmbeddedDocuments("Region", stale, ownWrite());
    await create(
      scene,
      [...missing.values()].map(({ region }) => region),
    );
  }
}
