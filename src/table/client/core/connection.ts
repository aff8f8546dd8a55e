import { parseWire } from "../../common/objects.ts";
import { MAX_MESSAGE_BYTES, type Notice, type Request, type Welcome } from "../../common/protocol.ts";
import { tableText } from "../../common/strings.ts";
import { guarded, report } from "./problems.ts";
import { refreshIfDue, session } from "./session.ts";

type News = Exclude<Notice, { kind: "welcome" | "reply" }>;
type SocketListener = (payload: unknown, senderId: string) => unknown;

const waiting = new Map<number, { resolve: (result: unknown) => void; reject: (error: Error) => void }>();
const backlog: News[] = [];
const listeners = new Map<string, Set<SocketListener>>();
let deliver = (news: News): void => void backlog.push(news);
let webSocket: WebSocket | undefined;
let lastId = 0;

export function connect(userId: string, onLost: () => void): Promise<Welcome> {
  return new Promise((resolve) => {
    webSocket = new WebSocket(`ws://${location.host}/socket?user=${userId}&lang=${session.language}`);
    webSocket.addEventListener("close", onLost);
    webSocket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const notice = parseWire(data) as Notice;
      // Whoever has waited for a write finds it on the page.
      if (notice.kind === "reply" ? waiting.size === 1 : notice.kind !== "modified") refreshIfDue();
      if (notice.kind === "welcome") resolve(notice);
      else if (notice.kind !== "reply") deliver(notice);
      else {
        const caller = waiting.get(notice.id);
        waiting.delete(notice.id);
        if (notice.error === undefined) caller?.resolve(notice.result);
        else caller?.reject(new Error(notice.error));
      }
    });
  });
}

/** Hands over the news that came while this tab was booting, and all that follows. */
export function listen(receive: (news: News) => void): void {
  deliver = (news) => void guarded(`handling "${news.kind}"`, () => receive(news));
  for (const news of backlog.splice(0)) deliver(news);
}

export function ask(request: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const text = JSON.stringify({ ...request, id: ++lastId });
    // A character takes at most three bytes, and a Blob is slow to make.
    if (text.length * 3 > MAX_MESSAGE_BYTES && new Blob([text]).size > MAX_MESSAGE_BYTES)
      throw new Error(tableText(session.language, "errors.tooLarge"));
    if (webSocket?.readyState !== WebSocket.OPEN) throw new Error(tableText(session.language, "disconnected"));
    waiting.set(lastId, { resolve, reject });
    webSocket.send(text);
  });
}

export function hear(channel: string, payload: unknown, senderId: string): void {
  for (const listener of listeners.get(channel) ?? [])
    guarded(`a listener of ${channel}`, () => listener(payload, senderId));
}

export const socket = {
  on(channel: string, listener: SocketListener): void {
    listeners.set(channel, (listeners.get(channel) ?? new Set()).add(listener));
  },
  off(channel: string, listener: SocketListener): void {
    listeners.get(channel)?.delete(listener);
  },
  emit(channel: string, payload: unknown = null): void {
    ask({ kind: "emit", channel, payload }).catch((error: unknown) => report("game.socket.emit failed", error));
  },
};
