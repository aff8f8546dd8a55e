import { InputError, msg } from "../../rules/engine/message.ts";
import { isReferee, randomId, world } from "../platform/game.ts";
import { handle, judgesFor } from "./desk.ts";
import { checkSize } from "./limits.ts";
import type { Reply, Request } from "./requests.ts";
import { CHANNEL, expectOtherTab, onSeated, otherTabAnswered, otherTabClaimed, reclaimSeat } from "./seat.ts";

const PATIENCE_MS = 30_000;
const TICKETS_KEPT = 500;
const TICKET = /^[A-Za-z0-9]{16}$/;

interface Packet {
  ticket?: unknown;
  request?: unknown;
  reply?: Reply;
  /** The sender is the referee, and ready. */
  claim?: unknown;
}

interface Errand {
  request: Request;
  settle: (reply: Reply | Promise<Reply>) => void;
}

/** What this client has sent to a GM, and has had no answer to. */
const waiting = new Map<unknown, Errand>();
/** The latest requests that this referee took, since a client may send one again. */
const taken = new Set<string>();

async function answer(sender: User.Implementation, ticket: string, request: unknown): Promise<void> {
  const key = `${sender.id ?? ""}|${ticket}`;
  if (taken.has(key)) return;
  taken.add(key);
  const [oldest = key] = taken;
  if (taken.size > TICKETS_KEPT) taken.delete(oldest);
  let reply: Reply | undefined = { status: "refused", message: msg("Referee.failed") };
  try {
    reply = await handle(sender, request);
  } finally {
    if (reply) world().socket.emit(CHANNEL, { ticket, reply });
    else taken.delete(key);
  }
}

function receive(packet: Packet | null, senderId: string): void {
  // What comes before the world is ready is sent again once this tab has claimed the seat.
  const sender = game.ready ? world().users.get(senderId) : undefined;
  if (!sender || !packet) return;
  const { ticket, request, reply, claim } = packet;
  if (sender.isGM && sender.isSelf) otherTabAnswered();
  if (sender.isGM && reply) waiting.get(ticket)?.settle(reply);
  if (sender.isGM && typeof claim === "number") {
    if (sender.isSelf) otherTabClaimed(claim);
    sendAgain();
  }
  if (request === undefined || typeof ticket !== "string" || !TICKET.test(ticket)) return;
  if (isReferee()) void answer(sender, ticket, request);
  else if (world().user.isActiveGM) expectOtherTab();
}

/** The referee has changed. An intent keeps its id, so one that the last referee did play is not played twice. */
function sendAgain(): void {
  for (const [ticket, { request, settle }] of [...waiting]) {
    if (judgesFor(world().user)) settle(route(request));
    else world().socket.emit(CHANNEL, { ticket, request });
  }
}

export function listen(): void {
  world().socket.on(CHANNEL, receive);
  onSeated(sendAgain);
  Hooks.on("userConnected", () => {
    if (!world().users.activeGM) sendAgain();
  });
}

/** A referee who is merely slow has shown the card by now. */
function withoutAnswer(request: Request): Reply {
  const message = request.type === "intent" ? world().messages.get(request.id) : undefined;
  if (!message?.card) return { status: "refused", message: msg("Referee.noAnswer") };
  return { status: message.card.state, card: message.id };
}

function send(request: Request): Promise<Reply> {
  return new Promise((resolve) => {
    const ticket = randomId();
    const settle: Errand["settle"] = (reply) => {
      clearTimeout(timer);
      waiting.delete(ticket);
      resolve(reply);
    };
    const timer = setTimeout(() => settle(withoutAnswer(request)), PATIENCE_MS);
    waiting.set(ticket, { request, settle });
    world().socket.emit(CHANNEL, { ticket, request });
  });
}

async function route(request: Request): Promise<Reply> {
  const { user } = world();
  return judgesFor(user) ? ((await handle(user, request)) ?? route(request)) : send(request);
}

/** Asks the referee: this client itself if it is the active GM, or if there is none. */
export async function ask(request: Request): Promise<Reply> {
  try {
    checkSize(request);
  } catch (error) {
    if (error instanceof InputError) return { status: "refused", message: error.reason };
    throw error;
  }
  reclaimSeat();
  return route(JSON.parse(JSON.stringify(request)) as Request);
}
