import type { Data } from "../../common/objects.ts";
import type { Manifest } from "../../common/protocol.ts";
import { World } from "../../common/world.ts";

/** What this tab knows from the server, and how far it has booted. */
export const session = {
  userId: "",
  language: "en",
  manifest: { id: "", title: "", version: "" } as Manifest,
  world: new World(),
  settings: {} as Data,
  presence: new Map<string, string[]>(),
  ready: false,
};

const painters = new Set<() => void>();
let scheduled = false;
let timer: number | undefined;

export function onRefresh(paint: () => void): void {
  painters.add(paint);
  paint();
}

/** Repaints the page once, after the current burst of changes. */
export function refresh(): void {
  clearTimeout(timer);
  timer = undefined;
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    for (const paint of painters) paint();
  });
}

/** Repaints it after the news that has already come, so that a spell on a crowd does not repaint it for each token. */
export function refreshSoon(): void {
  timer ??= window.setTimeout(refresh);
}

export function refreshIfDue(): void {
  if (timer !== undefined) refresh();
}
