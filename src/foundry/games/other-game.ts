import { InputError, type Message, msg, term } from "../../rules/engine/message.ts";
import { newerNotice } from "../data/migration.ts";
import { rulesInPlay } from "../rules.ts";

/** Why a document cannot be used here, if it belongs to a game that is not in play or to a later version. */
export function otherGameNotice(document: Actor.Implementation | Item.Implementation): Message | undefined {
  const { name, model } = document;
  if (model.inPlay) return undefined;
  return (
    newerNotice(document) ??
    msg("Games.otherGame", { name, own: term("Game", model.gameId), world: term("Game", rulesInPlay().id) })
  );
}

/** A card of another game's creatures stays as it is. Throws an InputError. */
export function refuseOtherGames(cast: readonly { id: string }[]): void {
  for (const { id } of cast) {
    const actor: unknown = /^(Actor|Scene)\./.test(id) ? fromUuidSync(id) : undefined;
    const notice =
      actor instanceof Actor && "gameId" in actor.system && otherGameNotice(actor as unknown as Actor.Implementation);
    if (notice) throw new InputError(notice);
  }
}
