import type { Intent, IntentOf } from "../../rules/engine/intent.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { allowUse } from "../../rules/engine/pipeline.ts";
import { Refusal, Run } from "../../rules/engine/run.ts";
import { planUse, type Use } from "../../rules/engine/use.ts";
import { warn } from "../i18n.ts";
import { stepListener } from "../modules/steps.ts";
import { randomId, world } from "../platform/game.ts";
import { chosenAudience } from "../platform/v14.ts";
import { rules } from "../rules.ts";
import type { Reply, Request } from "./requests.ts";
import { ask } from "./socket.ts";
import { CAMPAIGN, takeSnapshot, tokenSceneOf } from "./venue.ts";

export function targetedCreatures(): string[] {
  return [...new Set([...world().user.targets].flatMap(({ actor }) => actor?.uuid ?? []))];
}

/** The rules' time, in seconds. */
export function now(): number {
  return CAMPAIGN.now();
}

function tokensInHand(): string[] {
  const controlled = canvas?.ready ? (canvas.tokens?.controlled ?? []) : [];
  return [...controlled, ...world().user.targets].map(({ document }) => document.uuid);
}

/** The scene of a token's own actor, else the one in view. */
function sceneFor(intent: Intent): Scene | undefined {
  return tokenSceneOf(intent) ?? canvas?.scene ?? world().scenes.active;
}

/** Turns a request down before it is sent, and shows why. */
export function refused(message: Message): Reply {
  warn(message);
  return { status: "refused", message };
}

/** Sends a request, and shows the reason if it is refused. */
export async function request(wanted: Request): Promise<Reply> {
  const reply = await ask(wanted);
  if (reply.status === "refused") warn(reply.message);
  return reply;
}

/** Sends an intent to the referee. A module may stop it by returning false from the hook `arbiter.preIntent`. */
export function submit(intent: Intent): Promise<Reply> {
  return submitAs(randomId(), intent);
}

/** Of the intents that are sent with one id, only the first is played. */
export async function submitAs(id: string, intent: Intent): Promise<Reply> {
  if (!Hooks.call("arbiter.preIntent", intent)) return { status: "refused", message: msg("Module.cancelled") };
  const sceneId = sceneFor(intent)?.id ?? null;
  return request({
    type: "intent",
    id,
    intent,
    sceneId,
    tokens: tokensInHand(),
    audience: chosenAudience(),
  });
}

/** What a use would cost and do, and why it would be refused. Throws an InputError. */
export function previewUse(intent: IntentOf<"use">): { use: Use; refusal?: Message } {
  const snapshot = takeSnapshot(CAMPAIGN, sceneFor(intent), tokensInHand());
  const use = planUse(new Run(rules(), snapshot, { id: "preview", listener: stepListener() }), intent);
  try {
    allowUse(use);
    return { use };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { use, refusal: error.reason };
  }
}
