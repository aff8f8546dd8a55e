import { type Change, isCreatureChange } from "../../rules/engine/changes.ts";
import { ROUND } from "../../rules/engine/duration.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import type { Resolution } from "../../rules/engine/resolution.ts";
import type { Inputs } from "../../rules/engine/run.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import type { Card, CardState } from "../data/card.ts";
import { world } from "../platform/game.ts";
import { castOf, postCard, takenOverId } from "./cards.ts";
import { writeCommit } from "./commit.ts";
import { checkGoodsAreThere, withGoods } from "./goods.ts";
import { finishCard } from "./pending.ts";
import { checkIntent, owns } from "./permissions.ts";
import type { IntentRequest } from "./requests.ts";
import { resolveRolling } from "./rolling.ts";
import { unpicked, withPickedTargets } from "./targets.ts";
import { sceneOf, takeSnapshot, type Venue } from "./venue.ts";

export interface Played {
  resolution: Resolution;
  state: CardState;
  /** None where the intent was refused, or nothing worth telling happened. */
  message?: ChatMessage.Implementation;
}

/** For intents that report what Foundry has already done. */
export interface Circumstances {
  /** Foundry's clock has moved already. */
  observed?: boolean;
  /** In place of the snapshot's own. */
  snapshot?: Partial<Snapshot>;
  /** In place of Foundry's dice and of people's answers. */
  inputs?: Omit<Inputs, "id">;
}

/** A request that the referee makes of itself. */
export function ownRequest(id: string, intent: Intent, sceneId: string | null): IntentRequest {
  return { type: "intent", id, intent, sceneId, tokens: [], audience: { whisper: [], blind: false } };
}

/** What becomes of a resolution when nobody has yet told the referee to apply it. */
export function stateFor(venue: Venue, { intent, resolution }: Pick<Card, "intent" | "resolution">): CardState {
  if (resolution.status === "paused") return "paused";
  const isAction = intent.kind === "use" || intent.kind === "opportunity";
  const mode = isAction && resolution.changes.length > 0 ? venue.automation() : "apply";
  return ({ apply: "applied", ask: "proposed", show: "shown" } as const)[mode];
}

export function hasFollowUpsDue(venue: Venue, { state, resolution }: Pick<Card, "state" | "resolution">): boolean {
  return venue.isCampaign === true && world().user.isGM && state === "applied" && resolution.followUps !== undefined;
}

/** The card of an intent that was played already, perhaps by another GM, who may have taken it over from a player. */
async function earlierCard(user: User.Implementation, id: string): Promise<ChatMessage.Implementation | undefined> {
  const { messages } = world();
  const earlier = messages.get(id) ?? messages.get(takenOverId(id));
  if (!earlier || earlier.author?.isGM || !user.isGM) return earlier;
  // The referee's own ids can be foreseen, and a player's message must not stand in for a turn.
  await earlier.delete();
  return undefined;
}

/** With no GM, a player's client writes what is that player's, and leaves the rest on the card. */
function withoutGm(user: User.Implementation, state: CardState, { changes }: Resolution): [CardState, Change[]] {
  if (changes.some(({ op }) => op === "time")) throw new InputError(msg("Referee.needsGm"));
  if (state !== "applied") return [state === "shown" ? state : "waiting", []];
  const own = changes.filter((change) => isCreatureChange(change) && owns(user, change.creature));
  return [own.length === changes.length ? "applied" : "waiting", own];
}

/** Resolves a new intent, writes its card as pending, and commits it. Throws an InputError. */
export async function play(
  venue: Venue,
  user: User.Implementation,
  request: IntentRequest,
  { observed = false, snapshot: overrides, inputs }: Circumstances = {},
): Promise<Played> {
  const { id, sceneId, tokens, audience } = request;
  checkIntent(user, request.intent);
  const earlier = await earlierCard(user, id);
  if (earlier?.card) return { resolution: earlier.card.resolution, state: earlier.card.state, message: earlier };
  if (request.intent.kind === "give" && !world().user.isGM) throw new InputError(msg("Referee.needsGm"));

  const asked = await withGoods(user, user.isGM ? request.intent : unpicked(request.intent), id);
  const scene = sceneOf(sceneId);
  const snapshot = { ...takeSnapshot(venue, scene, tokens), ...overrides };
  const intent = withPickedTargets(snapshot, asked);
  const { resolution, rolls } = await resolveRolling(snapshot, intent, { ...inputs, id });
  const wanted = stateFor(venue, { intent, resolution });
  if (resolution.status === "refused") return { resolution, state: wanted };
  if (intent.kind === "give") checkGoodsAreThere(resolution.changes);
  const [state, changes] = world().user.isGM
    ? [wanted, wanted === "applied" ? resolution.changes : []]
    : withoutGm(user, wanted, resolution);

  const commit = { id, changes, observed, trial: !venue.isCampaign };
  if (resolution.reasons.length === 0 && !resolution.offers && state === "applied" && intent.kind !== "use") {
    await writeCommit(venue, scene, commit);
    return { resolution, state };
  }
  // A round of the tracker is not the card's to take back.
  const isRound = observed && intent.kind === "wait" && intent.seconds <= ROUND;
  const card: Card = {
    state,
    intent,
    requester: user.id ?? "",
    sceneId,
    now: snapshot.now,
    turnOf: snapshot.combat?.turnOf ?? null,
    cast: castOf(scene, snapshot, intent, resolution),
    answers: [],
    overrules: [],
    resolution,
    applied: isRound ? changes.filter(({ op }) => op !== "time") : changes,
    ...(isRound && { timeStands: true }),
    ...(changes.length > 0 && { commit }),
    ...(hasFollowUpsDue(venue, { state, resolution }) && { followUpsDue: true }),
  };
  const message = await postCard(id, card, audience, rolls);
  await finishCard(venue, message);
  return { resolution, state, message };
}
