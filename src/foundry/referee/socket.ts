import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { isReferee, randomId, world } from "../platform/game.ts";
import { handle } from "./desk.ts";
import type { Reply, Request } from "./requests.ts";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE_MS = 30_000;

interface Packet {
  ticket?: unknown;
  request?: unknown;
  reply?: Reply;
}

const waiting = new Map<unknown, (reply: Reply) => void>();

async function receive(packet: Packet | null, senderId: string): Promise<void> {
  const sender = world().users.get(senderId);
  if (!sender || !packet) return;
  const { ticket, request, reply } = packet;
  if (reply && sender.isGM) waiting.get(ticket)?.(reply);
  if (request === undefined || !isReferee()) return;
  let answer: Reply = { status: "refused", message: msg("Referee.failed") };
  try {
    answer = await handle(sender, request);
  } finally {
    world().socket.emit(CHANNEL, { ticket, reply: answer });
  }
}

export function listen(): void {
  world().socket.on(CHANNEL, (packet: Packet | null, senderId: string) => void receive(packet, senderId));
}

/** Asks the referee: this client itself if it is the active GM, or if there is none. */
export function ask(request: Request): Promise<Reply> {
  const { user, users, socket } = world();
  if (isReferee() || !users.activeGM) return handle(user, JSON.parse(JSON.stringify(request)));
  return new Promise((resolve) => {
    const ticket = randomId();
    const settle = (reply: Reply): void => {
      clearTimeout(timer);
      waiting.delete(ticket);
      resolve(reply);
    };
    const timer = setTimeout(() => settle({ status: "refused", message: msg("Referee.noAnswer") }), PATIENCE_MS);
    waiting.set(ticket, settle);
    socket.emit(CHANNEL, { ticket, request });
  });
}
