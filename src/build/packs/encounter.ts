import * as v from "valibot";
import { stableId, toId } from "../../rules/engine/ids.ts";
import { countSchema, idSchema, parse } from "../../rules/engine/schema.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { iconPath } from "../../stored/icons.ts";
import type { Manifest } from "../manifest.ts";
import { bilingualSchema, checkIcon, type CreatureData, type Library } from "./entries.ts";
import { fieldFault } from "./sources.ts";
import { escapeHtml } from "./topics.ts";

const SQUARE_PIXELS = 100;
const LEVEL_ID = "defaultLevel0000";
const OWNER = 3;
const BLOCKS = 20;

const pointSchema = v.strictTuple([countSchema, countSchema]);
const encounterSchema = v.strictObject({
  key: v.optional(idSchema),
  name: bilingualSchema,
  icon: v.string(),
  /** What to try first. */
  steps: v.array(bilingualSchema),
  /** Sizes and places are in squares, from the top left corner. */
  size: pointSchema,
  ground: v.pipe(v.string(), v.hexColor()),
  /** Each is a line through its points. */
  walls: v.array(v.pipe(v.array(pointSchema), v.minLength(2))),
  /** Creatures that no Actor pack holds. */
  creatures: v.optional(v.array(v.unknown()), []),
  tokens: v.array(v.strictObject({ creature: idSchema, at: pointSchema })),
});

type Encounter = v.InferOutput<typeof encounterSchema>;

export interface AdventureData {
  _id: string;
  name: string;
  img: string;
  description: string;
  flags: object;
  actors: (CreatureData & { ownership: { default: number } })[];
  scenes: object[];
  combats: object[];
}

function describeSteps(steps: Encounter["steps"]): string {
  const listIn = (language: "en" | "fr"): string =>
    `<div lang="${language}"><ol>${steps.map((step) => `<li>${escapeHtml(step[language])}</li>`).join("")}</ol></div>`;
  return listIn("en") + listIn("fr");
}

function wallsOf(lines: Encounter["walls"], idOf: (part: string) => string): object[] {
  return lines.flatMap((points, line) =>
    points.slice(1).map((to, index) => ({
      _id: idOf(`wall:${line}:${index}`),
      c: [...(points[index] ?? []), ...to].map((squares) => squares * SQUARE_PIXELS),
      move: BLOCKS,
      sight: BLOCKS,
      light: BLOCKS,
      sound: BLOCKS,
      levels: [],
    })),
  );
}

function tokenOf(_id: string, actor: CreatureData, [x, y]: [number, number]): { _id: string; actorId: string } {
  const delta = actor.prototypeToken.actorLink ? null : { _id, system: {}, items: [], effects: [], flags: {} };
  const place = { x: x * SQUARE_PIXELS, y: y * SQUARE_PIXELS, elevation: 0, level: LEVEL_ID, delta };
  return { ...actor.prototypeToken, ...place, _id, actorId: actor._id };
}

/** An Adventure: one scene, whoever stands on it, and a combat that has not started. */
export function toAdventure(entry: unknown, library: Library, { grid }: Manifest): AdventureData {
  const { name, icon, steps, size, ground, walls, key = toId(name.en), ...cast } = parse(encounterSchema, entry);
  checkIcon(icon);
  const idOf = (part: string): string => stableId(`encounter:${key}:${part}`);
  for (const [index, creature] of cast.creatures.entries()) library.addCreature(creature, ["creatures", `${index}`]);
  const actors = new Set<CreatureData>();
  const tokens = cast.tokens.map(({ creature, at }, index) => {
    const actor = library.creature(creature);
    if (!actor) throw fieldFault(["tokens", `${index}`, "creature"], `no creature has the key "${creature}".`);
    if (at[0] >= size[0] || at[1] >= size[1]) throw fieldFault(["tokens", `${index}`, "at"], "it is off the map.");
    actors.add(actor);
    return tokenOf(idOf(`token:${index}`), actor, at);
  });
  const scene = {
    _id: idOf("scene"),
    name: name.en,
    flags: { [SYSTEM_ID]: { label: name } },
    navigation: true,
    width: size[0] * SQUARE_PIXELS,
    height: size[1] * SQUARE_PIXELS,
    padding: 0,
    grid: { type: grid.type, size: SQUARE_PIXELS, distance: grid.distance, units: grid.units },
    tokenVision: true,
    environment: { darknessLevel: 0, globalLight: { enabled: true } },
    levels: [
      { _id: LEVEL_ID, name: name.en, background: { color: ground, src: null }, elevation: { bottom: 0, top: 20 } },
    ],
    initialLevel: LEVEL_ID,
    tokens,
    walls: wallsOf(walls, idOf),
  };
  const combatants = tokens.map(({ _id, actorId }) => ({
    _id: idOf(`combatant:${_id}`),
    tokenId: _id,
    sceneId: scene._id,
    actorId,
    initiative: null,
  }));
  return {
    _id: stableId(`encounter:${key}`),
    name: name.en,
    img: iconPath(icon),
    description: describeSteps(steps),
    flags: { [SYSTEM_ID]: { label: name } },
    actors: [...actors].map((actor) => ({ ...actor, ownership: { default: actor.type === "character" ? OWNER : 0 } })),
    scenes: [scene],
    combats: [{ _id: idOf("combat"), scene: scene._id, active: true, round: 0, turn: null, combatants }],
  };
}
