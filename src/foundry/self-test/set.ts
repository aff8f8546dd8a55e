import type { Scenario } from "../../scenario/read.ts";
import { toActorData } from "../../stored/actor.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { effectDataOf } from "../data/running.ts";
import { randomId } from "../platform/game.ts";
import { ownWrite } from "../referee/markers.ts";
import { writeZone } from "../referee/regions.ts";
import { type OnScene, sceneFields, shiftFor, tokenFields } from "./scene-data.ts";
import { TEST_FLAG } from "./sweep.ts";

type Recast = <T>(data: T) => T;

/** The documents that one scenario is played on. */
export interface TestSet {
  scene: Scene;
  /** The actors' UUIDs, and the tokens, by the scenario's names. */
  actors: Map<string, string>;
  tokens: Map<string, TokenDocument.Implementation>;
  onScene: OnScene;
  /** Puts this set's actors in the place of those of the world that a card was exported from. */
  recast: Recast;
}

function recasting(uuids: ReadonlyMap<string, string>): Recast {
  const swap = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? value.replace(/[^|:]+/g, (part) => uuids.get(part) ?? part) : value;
  return <T>(data: T) => (uuids.size === 0 ? data : (JSON.parse(JSON.stringify(data, swap)) as T));
}

/** Makes a scene and its actors. Every second token is linked, so that both kinds are tested. */
export async function buildSet(scenario: Scenario): Promise<TestSet> {
  const [sceneId, onScene] = [randomId(), shiftFor(scenario)];
  const cast = [...scenario.members].map(([name, member], index) => {
    const [actorId, tokenId, actorLink] = [randomId(), randomId(), index % 2 === 0 || member.offBoard === true];
    const uuid = actorLink ? `Actor.${actorId}` : `Scene.${sceneId}.Token.${tokenId}.Actor.${actorId}`;
    return { ...member, name, actorId, tokenId, actorLink, uuid };
  });
  const uuids = new Map(cast.map(({ creature, uuid }) => [creature.id, uuid]));
  const recast = recasting(new Map([...uuids].filter(([id]) => !scenario.members.has(id))));
  const causedHere = <T extends { by?: string }>(each: T): T => ({ ...recast(each), by: uuids.get(each.by ?? "") });
  const actors = cast.map(({ creature, actorId }) => ({
    ...toActorData(creature, { ruleset: scenario.rules.id }),
    _id: actorId,
    effects: creature.running.map((each) => effectDataOf(causedHere(each))),
    flags: { [SYSTEM_ID]: TEST_FLAG },
  }));
  const tokens = cast.flatMap(({ name, place, offBoard, actorId, tokenId, actorLink }, index) =>
    offBoard
      ? []
      : { ...actors[index]?.prototypeToken, _id: tokenId, name, actorId, actorLink, ...tokenFields(place, onScene) },
  );
  const sceneData = { ...sceneFields(scenario, onScene), _id: sceneId, tokens };

  const keepId = (): object => ({ ...ownWrite(), keepId: true });
  await Actor.createDocuments(actors as unknown as Actor.CreateData[], keepId());
  const scene = await Scene.create(sceneData as unknown as Scene.CreateData, keepId());
  if (!scene) throw new Error("A module kept the self-test's scene from being created.");
  // One that is on another board would be written to the campaign's.
  for (const zone of scenario.zones.filter(({ elsewhere }) => elsewhere === undefined))
    await writeZone(scene, "openZone", { ...causedHere(zone), centre: onScene(zone.centre) });
  return {
    ...{ scene, onScene, recast },
    actors: new Map(cast.map(({ name, uuid }) => [name, uuid])),
    tokens: new Map(
      cast.flatMap(({ name, tokenId }) => {
        const token = scene.tokens.get(tokenId);
        return token ? [[name, token] as const] : [];
      }),
    ),
  };
}
