import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { randomId, world } from "../platform/game.ts";
import { ownWrite } from "../referee/markers.ts";

type Contents = Record<"actors" | "scenes" | "combats", { _id: string }[]>;

/** The uuid of the game's first Adventure. */
export function readyEncounter({ id }: RuleSet): string | undefined {
  return world().packs.get(`${SYSTEM_ID}.${id}-encounters`)?.index.contents[0]?.uuid;
}

/** What the world already holds under one of these ids stays: the newcomer takes another. */
function withFreeIds(contents: Contents): Contents {
  const taken = (["actors", "scenes", "combats"] as const).flatMap((kind) =>
    contents[kind].filter(({ _id }) => world()[kind].has(_id)),
  );
  const text = taken.reduce((json, { _id }) => json.replaceAll(_id, randomId()), JSON.stringify(contents));
  return JSON.parse(text) as Contents;
}

/** Copies the game's ready encounter into the world, and shows its scene to everyone. */
export async function setUpEncounter(game: RuleSet): Promise<void> {
  const uuid = readyEncounter(game);
  const adventure = uuid === undefined ? undefined : ((await fromUuid(uuid)) as { toObject: () => Contents } | null);
  if (!adventure) return;
  const { actors, scenes, combats } = withFreeIds(adventure.toObject());
  const keepId = (): object => ({ ...ownWrite(), keepId: true });
  await Actor.createDocuments(actors as never[], keepId());
  const [scene] = await Scene.createDocuments(scenes as never[], keepId());
  await Combat.createDocuments(combats as never[], keepId());
  await scene?.activate();
}
