import { type Change, isCreatureChange } from "../../rules/engine/changes.ts";
import { stableId } from "../../rules/engine/ids.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import type { Resolution } from "../../rules/engine/resolution.ts";
import { NOBODY } from "../../rules/engine/run.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import { readName } from "../../stored/format.ts";
import type { Card, CastMember } from "../data/card.ts";
import { packedByPart } from "../data/packed.ts";
import { say } from "../i18n.ts";
import { actorOf, world } from "../platform/game.ts";
import { asAddressed, type Audience, replace } from "../platform/v14.ts";
import { tokensOf } from "./board.ts";
import { owns } from "./permissions.ts";

export function userOf(intent: Intent): string | undefined {
  return "by" in intent ? intent.by : undefined;
}

export function speakerOf({ cast, intent }: Card): CastMember | undefined {
  return cast.find(({ id, unseen }) => id === userOf(intent) && !unseen);
}

function involved(intent: Intent, { reasons, question }: Resolution): Set<string> {
  const asked = question?.type === "roll" ? question.of : question?.to;
  const ids = [
    userOf(intent),
    ...(intent.kind === "use" ? intent.on : []),
    ...reasons.flatMap(({ subject, roll }) => [subject, roll?.by]),
    asked,
  ];
  return new Set(ids.filter((id): id is string => id !== undefined && id !== NOBODY));
}

export function castOf(
  scene: Scene | undefined,
  snapshot: Snapshot,
  intent: Intent,
  resolution: Resolution,
): CastMember[] {
  const tokens = tokensOf(scene);
  const isOffstage = intent.kind === "wait" || intent.kind === "rest";
  return [...involved(intent, resolution)].flatMap((id) => {
    const [actor, token, place] = [actorOf(id), tokens.get(id), snapshot.scene.places.get(id)];
    if (!actor) return [];
    const name = token ? readName(token._source.name, actor.model.data.label) : actor.creature.name;
    const hidden = token ? token.hidden : id !== userOf(intent) && intent.kind !== "use";
    const unseen = !actor.hasPlayerOwner && (hidden || isOffstage);
    return { id, name, img: token?.texture.src ?? actor.img ?? "", unseen, ...(place && { place }) };
  });
}

/** A card on which other players could read nothing is kept from them. */
function narrowed(card: Card, audience: Audience): Audience {
  const { users } = world();
  const isSeen = (id: string | undefined): boolean => !card.cast.some((member) => member.id === id && member.unseen);
  const isPublic =
    card.intent.kind === "partyCheck" ||
    (card.intent.kind === "use" && (card.cast.length === 0 || card.cast.some(({ unseen }) => !unseen))) ||
    card.resolution.reasons.some(({ subject, secret }) => isSeen(subject) && (!secret || secret.instead));
  const gms = users.filter(({ isGM }) => isGM).map(({ id }) => id);
  if (card.intent.kind === "partyCheck" && card.intent.secret) return { whisper: gms, blind: false };
  if (audience.blind) return { whisper: gms, blind: true };
  // A player cannot act behind the GM's back.
  const readers = [...audience.whisper, card.requester, ...(gms.includes(card.requester) ? [] : gms)];
  if (audience.whisper.length > 0) return { ...audience, whisper: [...new Set(readers)] };
  if (isPublic) return audience;
  const concerned = users.filter((user) => user.isGM || card.cast.some(({ id }) => owns(user, id)));
  return { ...audience, whisper: concerned.map(({ id }) => id) };
}

/** The id of the GM's card that takes the place of a player's own. */
export function takenOverId(id: string): string {
  return stableId(`${id}|taken over`);
}

export function audienceOf({ whisper, blind }: ChatMessage.Implementation): Audience {
  return { whisper: whisper.flatMap((id) => id ?? []), blind };
}

export async function postCard(
  id: string,
  card: Card,
  audience: Audience,
  rolls: Roll[],
): Promise<ChatMessage.Implementation> {
  const speaker = speakerOf(card);
  const readers = narrowed(card, audience);
  // Everyone is told of a message that has rolls, and modules animate them.
  const isDiscreet =
    card.cast.some(({ unseen }) => unseen) || (readers.whisper.length > 0 && audience.whisper.length === 0);
  const data = {
    ...readers,
    _id: id,
    type: "card" as const,
    speaker: { alias: speaker ? say(speaker.name) : world().system.title },
    // Every client holds `content`, so it gives nothing away. The card is drawn over it.
    content: `<p>${foundry.utils.escapeHTML(say(card.resolution.title))}</p>`,
    rolls: !isDiscreet && (card.intent.kind === "use" || card.intent.kind === "check") ? rolls : [],
    system: { card: packedByPart(card) },
  };
  const message = await ChatMessage.create(data, { ...asAddressed(data), keepId: true });
  if (!message) throw new Error("A module kept the card from being created.");
  return message;
}

/** A card that has been deleted meanwhile stays deleted. */
export async function saveCard(message: ChatMessage.Implementation, card: Card): Promise<void> {
  const isThere = (): boolean => world().messages.has(message.id ?? "");
  try {
    if (isThere()) await message.update({ system: { card: replace(packedByPart(card)) } });
  } catch (error) {
    if (isThere()) throw error;
  }
}

/** A player can write anything on a card of their own, so it may change only what that player could. */
export function trusted(message: ChatMessage.Implementation, changes: readonly Change[]): Change[] {
  const { author } = message;
  if (author?.isGM) return [...changes];
  return changes.filter((change) => author && isCreatureChange(change) && owns(author, change.creature));
}

export interface LaterCard extends Card {
  /** Someone who reads the earlier card cannot read this one, or it is only a player's word. */
  isPrivate: boolean;
}

function isMorePrivate(one: ChatMessage.Implementation, other: ChatMessage.Implementation): boolean {
  if (one.whisper.length === 0) return false;
  return one.blind || other.whisper.length === 0 || other.whisper.some((id) => !one.whisper.includes(id));
}

/** The cards after this one whose changes stand, oldest first. */
export function laterCards(message: ChatMessage.Implementation): LaterCard[] {
  return world()
    .messages.filter((other) => other.timestamp > message.timestamp && (other.card?.applied.length ?? 0) > 0)
    .sort((a, b) => a.timestamp - b.timestamp)
    .flatMap((other) => {
      const { card } = other;
      const isPrivate = !other.author?.isGM || isMorePrivate(other, message);
      return card ? { ...card, applied: trusted(other, card.applied), isPrivate } : [];
    });
}
