import { stableId } from "../../rules/engine/ids.ts";
import { type Intent, MAX_WAIT } from "../../rules/engine/intent.ts";
import { InputError } from "../../rules/engine/message.ts";
import type { Resolution } from "../../rules/engine/resolution.ts";
import { parse } from "../../rules/engine/schema.ts";
import { isReferee, world } from "../platform/game.ts";
import { finishCard } from "./cards.ts";
import { readClock, secondsBehind } from "./clock.ts";
import { type Circumstances, ownRequest, play } from "./play.ts";
import { type Reply, requestSchema } from "./requests.ts";
import { revise } from "./revise.ts";
import { CAMPAIGN } from "./venue.ts";

let queue: Promise<unknown> = Promise.resolve();

/** An intent that the referee raises itself. */
export async function playOwn(
  id: string,
  intent: Intent,
  sceneId: string | null,
  circumstances: Circumstances = {},
): Promise<void> {
  const { resolution, state } = await play(CAMPAIGN, world().user, ownRequest(id, intent, sceneId), circumstances);
  if (state === "applied") await followUp(id, resolution, sceneId);
}

/** Their ids come from the first intent's, so an overrule does not play them again. */
async function followUp(id: string, { followUps = [] }: Resolution, sceneId: string | null): Promise<void> {
  for (const [index, intent] of isReferee() ? followUps.entries() : [])
    await playOwn(stableId(`${id}|${index}`), intent, sceneId);
}

/** Finishes what another GM left pending, and lets the time pass that has gone by on Foundry's clock. */
async function catchUp(): Promise<void> {
  for (const message of world().messages.filter(({ card }) => card?.commit !== undefined)) {
    if (message.author?.isGM) await finishCard(CAMPAIGN, message);
  }
  const seconds = Math.min(MAX_WAIT, await secondsBehind());
  if (seconds === 0) return;
  const { now, receipt } = readClock();
  await playOwn(stableId(`wait|${now}|${receipt}|${seconds}`), { kind: "wait", seconds }, null, { observed: true });
}

/** The referee does one thing at a time, each on a world that is up to date. */
export function atDesk<T>(job: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    if (isReferee()) await catchUp();
    return job();
  });
  queue = done.catch(() => undefined);
  return done;
}

/** Handles a request from `user`, whose identity comes from the server. */
export function handle(user: User.Implementation, input: unknown): Promise<Reply> {
  return atDesk(async (): Promise<Reply> => {
    try {
      const request = parse(requestSchema, input);
      if (request.type !== "intent") {
        const reply = await revise(CAMPAIGN, user, request);
        const card = reply.status === "applied" ? world().messages.get(reply.card ?? "")?.card : undefined;
        if (card) await followUp(request.card, card.resolution, card.sceneId);
        return reply;
      }
      const { resolution, state, message } = await play(CAMPAIGN, user, request);
      if (resolution.refusal) return { status: "refused", message: resolution.refusal.message };
      if (state === "applied") await followUp(request.id, resolution, request.sceneId);
      return { status: state, ...(message?.id && { card: message.id }) };
    } catch (error) {
      if (error instanceof InputError) return { status: "refused", message: error.reason };
      throw error;
    }
  });
}
