import { applyChanges, type Change, copyWorld, invert, isCreatureChange } from "../../rules/engine/changes.ts";
import { type LoggedDie, logDice } from "../../rules/engine/dice.ts";
import { InputError, msg, type Phrase } from "../../rules/engine/message.ts";
import type { Decision } from "../../rules/engine/resolution.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import { rebase } from "../../rules/engine/undo.ts";
import type { Card } from "../data/card.ts";
import { randomId, world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { mayTypeDice } from "../settings.ts";
import { audienceOf, castOf, type LaterCard, laterCards, postCard, saveCard, takenOverId, trusted } from "./cards.ts";
import { withoutDeleted } from "./deleted.ts";
import { checkGoodsAreThere } from "./goods.ts";
import { finishCard } from "./pending.ts";
import { checkIntent, mayRequest } from "./permissions.ts";
import { refuseOtherGames } from "../games/other-game.ts";
import { hasFollowUpsDue, stateFor } from "./play.ts";
import type { CardRequest, Reply } from "./requests.ts";
import { resolveRolling, rollDice } from "./rolling.ts";
import { unpicked, withPickedTargets } from "./targets.ts";
import { sceneOf, takeSnapshot, type Venue } from "./venue.ts";

type Message = ChatMessage.Implementation;

/** Later cards that involve a creature which this one changed. */
function dependentsOf(card: Card, later: LaterCard[]): Phrase[] {
  const changed = new Set(card.applied.filter(isCreatureChange).map(({ creature }) => creature));
  return later
    .filter(({ cast }) => cast.some(({ id }) => changed.has(id)))
    .map(({ resolution, isPrivate }) => (isPrivate ? msg("Title.action") : resolution.title));
}

async function store(venue: Venue, message: Message, card: Card, changes: Change[]): Promise<Reply> {
  const [id, revision] = [message.id ?? "", (card.revision ?? 0) + 1];
  // From here on it carries the GM's word, so it must be a message that the player cannot edit.
  const isTakenOver = world().user.isGM && !message.author?.isGM && card.state !== "undone";
  const commit = { id: `${id}-${revision}`, changes, trial: !venue.isCampaign, ...(isTakenOver && { replaces: id }) };
  const pending = {
    ...{ ...card, revision, followUpsDue: hasFollowUpsDue(venue, card) },
    ...((changes.length > 0 || isTakenOver) && { commit }),
  };
  const target = isTakenOver ? await postCard(takenOverId(id), pending, audienceOf(message), []) : message;
  if (!isTakenOver) await saveCard(message, pending);
  await finishCard(venue, target);
  return { status: card.state, card: target.id ?? "" };
}

async function undoCard(venue: Venue, message: Message, card: Card): Promise<Reply> {
  if (card.state === "undone") return { status: card.state, card: message.id ?? "" };
  const present = takeSnapshot(venue, sceneOf(card.sceneId));
  if (card.intent.kind === "give") checkGoodsAreThere(invert(card.applied));
  const changes = rebase(rules(), present, invert(card.applied), randomId());
  const dependents = dependentsOf(card, laterCards(message));
  return store(venue, message, { ...card, state: "undone", applied: [], dependents }, changes);
}

/** The world as it was just before the card, so that an overrule changes one thing only. */
export function rewound(present: Snapshot, card: Card, later: Card[]): Snapshot {
  const past = copyWorld(present);
  applyChanges(past, invert([card, ...later].flatMap(({ applied }) => applied)));
  for (const { id, place } of card.cast) if (place) past.scene.places.set(id, place);
  const combat = card.turnOf === null ? present.combat : { fighters: null, ...past.combat, turnOf: card.turnOf };
  return { ...past, now: card.now, combat };
}

/** Resolves a card again with the dice that it has, and puts the new result in the place of the old. */
async function replay(venue: Venue, message: Message, card: Card, dice: LoggedDie[], force: boolean): Promise<Reply> {
  const { answers, overrules, timeStands } = card;
  const scene = sceneOf(card.sceneId);
  const present = takeSnapshot(venue, scene);
  const intent = withoutDeleted(card, present);
  const later = card.applied.length > 0 ? laterCards(message) : [];
  const stands = card.applied.length > 0 || card.state === "applied";
  const before = stands ? rewound(present, card, later) : { ...present, ...(timeStands && { now: card.now }) };
  const { resolution } = await resolveRolling(before, intent, { id: message.id ?? "", dice, answers, overrules });
  if (resolution.refusal) return { status: "refused", message: resolution.refusal.message };

  const isAccepted = (force || card.state === "applied") && resolution.status === "done";
  const state = isAccepted ? "applied" : stateFor(venue, { intent, resolution });
  const takenBack = invert(card.applied);
  if (intent.kind === "give") checkGoodsAreThere([...takenBack, ...resolution.changes]);
  const without = copyWorld(present);
  applyChanges(without, takenBack);
  const fresh = resolution.changes.filter(({ op }) => !timeStands || op !== "time");
  const applied = state === "applied" ? rebase(rules(), without, fresh, randomId()) : [];
  const revised: Card = {
    ...card,
    ...{ state, intent, resolution, applied, now: before.now, turnOf: before.combat?.turnOf ?? null },
    cast: castOf(scene, before, intent, resolution),
    dependents: dependentsOf(card, later),
  };
  return store(venue, message, revised, rebase(rules(), present, [...takenBack, ...applied], randomId()));
}

function withDecision(decisions: Decision[], decision: Decision): Decision[] {
  return [...decisions.filter(({ key }) => key !== decision.key), decision];
}

async function rollAsked(
  user: User.Implementation,
  { resolution }: Card,
  typed: number[] | undefined,
): Promise<LoggedDie[]> {
  const { question } = resolution;
  if (question?.type !== "roll") throw new InputError(msg("Referee.alreadyAnswered"));
  if (typed && !mayTypeDice(user)) throw new InputError(msg("Referee.notAllowed"));
  for (const [index, sides] of typed ? question.dice.entries() : []) {
    const face = typed?.[index] ?? 0;
    if (!Number.isInteger(face) || face < 1 || face > sides)
      throw new InputError(msg("Referee.badFace", { face, sides }));
  }
  return [...resolution.dice, ...logDice(question, typed ?? (await rollDice(question.dice)).faces)];
}

/** Whether someone else got there first, so that the request no longer means what its sender meant. */
function isStale(request: CardRequest, { revision = 0, state, commit }: Card): boolean {
  if (commit || ("seen" in request && request.seen !== undefined && request.seen !== revision)) return true;
  return state === "undone" && (request.type === "overrule" || request.type === "retarget");
}

/** Answers, overrules, applies or undoes a card. Throws an InputError. */
export async function revise(venue: Venue, user: User.Implementation, request: CardRequest): Promise<Reply> {
  const message = world().messages.get(request.card);
  // With no GM this is the player's own client, which can write only on that player's cards.
  if (message && !world().user.isGM && message.author?.id !== user.id) throw new InputError(msg("Referee.needsGm"));
  if (message) await finishCard(venue, message);
  if (!message?.card) throw new InputError(msg("Referee.noSuchCard"));
  if (!mayRequest(user, request.type, message.card)) throw new InputError(msg("Referee.notAllowed"));
  refuseOtherGames(message.card.cast);
  if (isStale(request, message.card)) throw new InputError(msg("Referee.cardChanged"));
  const card = { ...message.card, applied: trusted(message, message.card.applied) };
  if (request.type === "undo") return undoCard(venue, message, card);

  if (!message.author?.isGM) {
    // A card made with no GM is the player's own word: only a GM takes it further, and only its dice are kept.
    if (!user.isGM || !message.author) throw new InputError(msg("Referee.needsGm"));
    // No true card of a gift is a player's own, and this one could name any goods.
    if (card.intent.kind === "give") throw new InputError(msg("Referee.notAllowed"));
    checkIntent(message.author, card.intent);
    [card.overrules, card.answers, card.requester] = [[], [], message.author.id];
    card.now = Math.min(card.now, venue.now());
    card.intent = withPickedTargets(takeSnapshot(venue, sceneOf(card.sceneId)), unpicked(card.intent));
  }
  const { dice, question } = card.resolution;
  switch (request.type) {
    case "apply":
      return replay(venue, message, card, dice, true);
    case "reroll":
      return replay(venue, message, card, [], true);
    case "overrule":
      return replay(
        venue,
        message,
        { ...card, overrules: withDecision(card.overrules, request.decision) },
        dice,
        false,
      );
    case "retarget":
      if (card.intent.kind !== "use") throw new InputError(msg("Referee.notAllowed"));
      return replay(venue, message, { ...card, intent: { ...card.intent, on: request.on } }, dice, false);
    case "answer":
      if (card.state !== "paused" || question?.type !== "choice" || question.key !== request.decision.key) {
        throw new InputError(msg("Referee.alreadyAnswered"));
      }
      return replay(venue, message, { ...card, answers: withDecision(card.answers, request.decision) }, dice, false);
    case "roll":
      if (card.state !== "paused") throw new InputError(msg("Referee.alreadyAnswered"));
      return replay(venue, message, card, await rollAsked(user, card, request.faces), false);
  }
}
