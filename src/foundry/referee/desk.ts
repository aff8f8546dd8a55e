import { stableId } from "../../rules/engine/ids.ts";
import { type Intent, MAX_WAIT } from "../../rules/engine/intent.ts";
import { InputError } from "../../rules/engine/message.ts";
import { parse } from "../../rules/engine/schema.ts";
import { isWorldNewer, refuseNewerWorld } from "../data/migration.ts";
import { reportErrors } from "../i18n.ts";
import { isReferee, world } from "../platform/game.ts";
import type { Audience } from "../platform/v14.ts";
import { audienceOf, saveCard } from "./cards.ts";
import { readClock, secondsBehind } from "./clock.ts";
import { checkSize } from "./limits.ts";
import { finishCard, isOursToFinish } from "./pending.ts";
import { type Circumstances, ownRequest, play, type Played } from "./play.ts";
import { type Reply, requestSchema } from "./requests.ts";
import { revise } from "./revise.ts";
import { CAMPAIGN, tokenSceneOf } from "./venue.ts";

let queue: Promise<unknown> = Promise.resolve();
/** Pending cards that this tab could not finish. A request about one tries again. */
const stuck = new WeakSet<object>();

/** An intent that the referee raises itself. */
export async function playOwn(
  id: string,
  intent: Intent,
  sceneId: string | null,
  circumstances: Circumstances = {},
  audience?: Audience,
): Promise<void> {
  if (isWorldNewer()) return;
  const request = { ...ownRequest(id, intent, sceneId), ...(audience && { audience }) };
  await followUp(id, await play(CAMPAIGN, world().user, request, circumstances), sceneId);
}

/** Their ids come from the first intent's, so neither an overrule nor another GM plays them again. */
async function followUp(id: string, { resolution, state, message }: Played, sceneId: string | null): Promise<void> {
  // They are played with the GM's rights, and a player can write anything on a card of their own.
  if (!isReferee() || state !== "applied" || (message && !(message.author?.isGM && message.card?.followUpsDue))) return;
  const audience = message?.blind ? audienceOf(message) : undefined;
  for (const [index, intent] of (resolution.followUps ?? []).entries()) {
    await reportErrors(() =>
      playOwn(stableId(`${id}|${index}`), intent, message?.card?.sceneId ?? sceneId, {}, audience),
    );
    if (!isReferee()) return;
  }
  if (message?.card) await saveCard(message, { ...message.card, followUpsDue: false });
}

async function followUpCard(id = ""): Promise<void> {
  const message = world().messages.get(id);
  if (message?.card) await followUp(id, { ...message.card, message }, null);
}

/** Finishes the cards that were left half done. One that cannot be finished holds up nothing else. */
async function finishPending(): Promise<void> {
  const pending = world().messages.filter(({ card }) => card?.commit !== undefined || card?.followUpsDue === true);
  for (const message of pending.filter((each) => !stuck.has(each) && isOursToFinish(each))) {
    try {
      await finishCard(CAMPAIGN, message);
      await followUpCard(message.id);
    } catch (error) {
      stuck.add(message);
      console.error(error);
    }
  }
}

/** Lets the time pass that has gone by on Foundry's clock. */
async function catchUpWithClock(): Promise<void> {
  const seconds = Math.min(MAX_WAIT, await secondsBehind());
  if (seconds === 0) return;
  const { now, receipt } = readClock();
  await playOwn(stableId(`wait|${now}|${receipt}|${seconds}`), { kind: "wait", seconds }, null, { observed: true });
}

/** The referee does one thing at a time, each on a world that is up to date. */
export function atDesk<T>(job: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    if (!isWorldNewer()) {
      await finishPending();
      if (isReferee()) await catchUpWithClock();
    }
    return job();
  });
  queue = done.catch(() => undefined);
  return done;
}

/** The referee judges for everyone. With no GM, a player's client judges for that player. */
export function judgesFor(user: User.Implementation): boolean {
  return isReferee() || (user.isSelf && !world().users.activeGM);
}

async function judge(user: User.Implementation, input: unknown): Promise<Reply> {
  refuseNewerWorld();
  checkSize(input);
  const request = parse(requestSchema, input);
  if (request.type !== "intent") {
    const reply = await revise(CAMPAIGN, user, request);
    if (reply.status === "applied") await followUpCard(reply.card);
    return reply;
  }
  const sceneId = tokenSceneOf(request.intent)?.id ?? request.sceneId;
  const played = await play(CAMPAIGN, user, { ...request, sceneId });
  const { resolution, state, message } = played;
  if (resolution.refusal) return { status: "refused", message: resolution.refusal.message };
  await followUp(request.id, played, sceneId);
  return { status: state, ...(message?.id && { card: message.id }) };
}

/** Handles a request from `user`, whose identity comes from the server. Nothing, if another client judges by now. */
export function handle(user: User.Implementation, input: unknown): Promise<Reply | undefined> {
  return atDesk(async (): Promise<Reply | undefined> => {
    try {
      return judgesFor(user) ? await judge(user, input) : undefined;
    } catch (error) {
      if (error instanceof InputError) return { status: "refused", message: error.reason };
      throw error;
    }
  });
}
