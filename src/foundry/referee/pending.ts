import { isReferee, world } from "../platform/game.ts";
import { saveCard, trusted } from "./cards.ts";
import { writeCommit } from "./commit.ts";
import { sceneOf, type Venue } from "./venue.ts";

/** A player's own card is left to that player while they are connected. */
export function isOursToFinish({ author, card }: ChatMessage.Implementation): boolean {
  if (card?.commit?.trial) return false;
  return author && !author.isGM && author.active ? author.isSelf : isReferee();
}

/** Writes what a pending card still has to write. It stops as soon as another referee has taken the card over. */
export async function finishCard(venue: Venue, message: ChatMessage.Implementation): Promise<void> {
  if (!message.card?.commit) return;
  const { commit, ...card } = message.card;
  const goesOn = (): boolean =>
    message.card?.commit?.id === commit.id && (!venue.isCampaign || isReferee() || isOursToFinish(message));
  const replaced = message.author?.isGM ? world().messages.get(commit.replaces ?? "") : undefined;
  if (goesOn()) await replaced?.delete();
  await writeCommit(venue, sceneOf(card.sceneId), { ...commit, changes: trusted(message, commit.changes) }, goesOn);
  if (!goesOn()) return;
  await saveCard(message, card);
  Hooks.callAll("arbiter.committed", message, commit.changes);
}
