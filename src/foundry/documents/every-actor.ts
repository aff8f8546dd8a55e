import { isCreature, world } from "../platform/game.ts";

/** The world's actors, and those of the unlinked tokens of every scene. */
export function everyActor(): Actor.Implementation[] {
  const { actors, scenes } = world();
  const unlinked = scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])].filter(isCreature);
}
