import { InputError, type Message, msg, term } from "../../rules/engine/message.ts";
import { rulesInPlay } from "../rules.ts";

/** Why a document cannot be used here, if it belongs to a game that is not in play. */
export function otherGameNotice({ name, model }: Actor.Implementation | Item.Implementation): Message | undefined {
  if (model.inPlay) return undefined;
  return msg("Games.otherGame", { name, own: term("Game", model.gameId), world: term("Game", rulesInPlay().id) });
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
