import { msg } from "../../rules/engine/message.ts";
import type { Point } from "../../rules/engine/snapshot.ts";
import type { Scenario } from "../../scenario/read.ts";
import { toActorData } from "../../stored/actor.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { effectDataOf } from "../data/running.ts";
import { say } from "../i18n.ts";
import { randomId } from "../platform/game.ts";
import { ownWrite } from "../referee/markers.ts";

const GRID_PIXELS = 100;
const PIXELS_PER_FOOT = GRID_PIXELS / 5;
const MARGIN_FEET = 50;
const LEVEL_ID = "defaultLevel0000";

/** The documents that one scenario is played on. */
export interface TestSet {
  scene: Scene;
  /** By the scenario's names. */
  tokens: Map<string, TokenDocument.Implementation>;
  /** Moves a point of the scenario, which may be anywhere, onto the scene. */
  onScene: (point: Point) => Point;
  strike: () => Promise<void>;
}

function pointsOf({ members, steps, walls }: Scenario): Point[] {
  const named = steps.flatMap(({ intent }) =>
    intent?.kind === "move" ? intent.to : intent?.kind === "zone" ? intent.centre : [],
  );
  return [
    { x: 0, y: 0 },
    ...[...members.values()].map(({ place }) => place),
    ...named,
    ...walls.flatMap(({ from, to }) => [from, to]),
  ];
}

/** Makes a scene and its actors. Every second token is linked, so that both kinds are tested. */
export async function buildSet(scenario: Scenario): Promise<TestSet> {
  const points = pointsOf(scenario);
  const least = (axis: keyof Point): number => 5 * Math.floor(Math.min(...points.map((point) => point[axis])) / 5);
  const onScene = ({ x, y }: Point): Point => ({ x: x - least("x") + MARGIN_FEET, y: y - least("y") + MARGIN_FEET });
  const pixels = (axis: keyof Point): number =>
    Math.ceil(Math.max(...points.map((point) => onScene(point)[axis])) + MARGIN_FEET) * PIXELS_PER_FOOT;

  const sceneId = randomId();
  const cast = [...scenario.members].map(([name, member], index) => {
    const [actorId, tokenId, actorLink] = [randomId(), randomId(), index % 2 === 0];
    const uuid = actorLink ? `Actor.${actorId}` : `Scene.${sceneId}.Token.${tokenId}.Actor.${actorId}`;
    return { ...member, name, actorId, tokenId, actorLink, uuid };
  });
  const actors = cast.map(({ creature, actorId }) => ({
    ...toActorData(creature, { ruleset: scenario.rules.id }),
    _id: actorId,
    effects: creature.running.map((each) =>
      effectDataOf({ ...each, by: cast.find(({ name }) => name === each.by)?.uuid }),
    ),
  }));
  const tokens = cast.map(({ name, place, actorId, tokenId, actorLink }, index) => ({
    ...actors[index]?.prototypeToken,
    ...{
      _id: tokenId,
      name,
      actorId,
      actorLink,
      level: LEVEL_ID,
      elevation: place.elevation,
      rotation: place.facing ?? 0,
      hidden: place.hidden === true,
    },
    disposition: { friendly: 1, hostile: -1 }[place.side ?? ""] ?? 0,
    x: Math.round(onScene(place).x * PIXELS_PER_FOOT),
    y: Math.round(onScene(place).y * PIXELS_PER_FOOT),
    width: place.space / 5,
    height: place.space / 5,
  }));
  const sceneData = {
    ...{ _id: sceneId, name: say(msg("SelfTest.name")), navigation: false, padding: 0, tokens },
    ...{ width: pixels("x"), height: pixels("y") },
    walls: scenario.walls.map(({ from, to }) => ({
      c: [from, to].map(onScene).flatMap(({ x, y }) => [x, y].map((feet) => Math.round(feet * PIXELS_PER_FOOT))),
    })),
    lights: scenario.lights.map(({ space, elevation, facing, throughWalls, bright, dim, angle, darkness, ...at }) => ({
      x: Math.round((onScene(at).x + space / 2) * PIXELS_PER_FOOT),
      y: Math.round((onScene(at).y + space / 2) * PIXELS_PER_FOOT),
      ...{ elevation, rotation: facing ?? 0, walls: !throughWalls },
      config: { bright, dim, angle, negative: darkness === true },
    })),
    ...{ levels: [{ _id: LEVEL_ID, name: say(msg("SelfTest.name")) }], initialLevel: LEVEL_ID },
    grid: { size: GRID_PIXELS, distance: 5, units: "ft" },
    flags: { [SYSTEM_ID]: { light: scenario.light } },
  };

  const keepId = (): object => ({ ...ownWrite(), keepId: true });
  await Actor.createDocuments(actors as unknown as Actor.CreateData[], keepId());
  const scene = await Scene.create(sceneData as unknown as Scene.CreateData, keepId());
  if (!scene) throw new Error("A module kept the self-test's scene from being created.");
  return {
    scene,
    tokens: new Map(
      cast.flatMap(({ name, tokenId }) =>
        scene.tokens.filter(({ id }) => id === tokenId).map((token) => [name, token] as const),
      ),
    ),
    onScene,
    async strike() {
      await scene.delete();
      await Actor.deleteDocuments(cast.map(({ actorId }) => actorId));
    },
  };
}
