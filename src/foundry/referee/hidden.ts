import { world } from "../platform/game.ts";

/** Whether the GM has hidden this creature's token, or all of its tokens, from this client's user. */
export function isHiddenFromUser(actor: Actor.Implementation | undefined): boolean {
  if (!actor || actor.isOwner || actor.hasPlayerOwner) return false;
  if (actor.token) return actor.token.hidden;
  const scene = canvas?.scene ?? world().scenes.active;
  const tokens = scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id) ?? [];
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}
