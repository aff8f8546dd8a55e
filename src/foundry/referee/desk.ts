import { stableId } from "../../rules/engine/ids.ts";
import { type Intent, MAX_WAIT } from "../../rules/engine/intent.ts";
import { InputError } from "../../rules/engine/message.ts";
import { parse } from "../../rules/engine/schema.ts";
import { isWorldNewer, refuseNewerWorld } from "../data/migration.ts";
import { isReferee, world } from "../platform/game.ts";
import { finishCard } from "./cards.ts";
import { readClock, secondsBehind } from "./clock.ts";
import { type Circumstances, ownRequest, play, type Played } from "./play.ts";
import { type Reply, requestSchema } from "./requests.ts";
import { revise } from "./revise.ts";
import { CAMPAIGN, tokenSceneOf } from "./venue.ts";

let queue: Promise<unknown> = Promise.resolve();

/** An intent that the referee raises itself. */
export async function playOwn(
  id: string,
  intent: Intent,
  sceneId: string | null,
  circumstances: Circumstances = {},
): Promise<void> {
  if (isWorldNewer()) return;
  await followUp(id, await play(CAMPAIGN, world().user, ownRequest(id, intent, sceneId), circumstances), sceneId);
}

/** Their ids come from the first intent's, so an overrule does not play them again. */
async function followUp(id: string, { resolution, state, message }: Played, sceneId: string | null): Promise<void> {
  // They are played with the GM's rights, and a player can write anything on a card of their own.
  if (!isReferee() || state !== "applied" || (message && !message.author?.isGM)) return;
  for (const [index, intent] of (resolution.followUps ?? []).entries())
    await playOwn(stableId(`${id}|${index}`), intent, message?.card?.sceneId ?? sceneId);
}

async function followUpCard(id = ""): Promise<void> {
  const message = world().messages.get(id);
  if (message?.card) await followUp(id, { ...message.card, message }, null);
}

/** Finishes what another GM left pending, and lets the time pass that has gone by on Foundry's clock. */
async function catchUp(): Promise<void> {
  for (const message of world().messages.filter(({ card }) => card?.commit !== undefined)) {
    if (!message.author?.isGM) continue;
    await finishCard(CAMPAIGN, message);
    await followUpCard(message.id);
  }
  const seconds = Math.min(MAX_WAIT, await secondsBehind());
  if (seconds === 0) return;
  const { now, receipt } = readClock();
  await playOwn(stableId(`wait|${now}|${receipt}|${seconds}`), { kind: "wait", seconds }, null, { observed: true });
}

/** The referee does one thing at a time, each on a world that is up to date. */
export function atDesk<T>(job: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    if (isReferee() && !isWorldNewer()) await catchUp();
    return job();
  });
  queue = done.catch(() => undefined);
  return done;
}

/** Handles a request from `user`, whose identity comes from the server. */
export function handle(user: User.Implementation, input: unknown): Promise<Reply> {
  return atDesk(async (): Promise<Reply> => {
    try {
      refuseNewerWorld();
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
    } catch (error) {
      if (error instanceof InputError) return { status: "refused", message: error.reason };
      throw error;
    }
  });
}
