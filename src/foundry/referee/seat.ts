import { SYSTEM_ID } from "../../stored/format.ts";
import { isReferee, thisTab, world } from "../platform/game.ts";

// Foundry names the active GM, but not which of that user's tabs. The one that claimed the seat last has it.

export const CHANNEL = `system.${SYSTEM_ID}`;

/** How long a tab that stands aside lets a request go unanswered, before it takes the other tab for closed. */
const SILENCE_MS = 8000;

const listeners: (() => void)[] = [];
let latestClaim = 0;
let silence: ReturnType<typeof setTimeout> | undefined;

/** For what a tab does when it becomes the referee. */
export function onSeated(listener: () => void): void {
  listeners.push(listener);
}

/** Also tells the other clients to send again what they are waiting for. */
function announce(): void {
  if (!isReferee()) return;
  world().socket.emit(CHANNEL, { claim: latestClaim });
  for (const listener of listeners) listener();
}

function claim(): void {
  // The fraction parts two tabs that load in the same millisecond.
  latestClaim = Math.max(latestClaim + 1, Date.now()) + Math.random();
  thisTab.standsAside = false;
  announce();
}

/** The GM is at work in this tab. */
export function reclaimSeat(): void {
  if (thisTab.standsAside) claim();
}

export function otherTabClaimed(stamp: number): void {
  if (stamp > latestClaim) [latestClaim, thisTab.standsAside] = [stamp, true];
  else if (stamp < latestClaim) announce();
}

export function expectOtherTab(): void {
  if (!thisTab.standsAside) return;
  silence ??= setTimeout(() => {
    silence = undefined;
    reclaimSeat();
  }, SILENCE_MS);
}

export function otherTabAnswered(): void {
  clearTimeout(silence);
  silence = undefined;
}

/** Once the world is ready. */
export function takeSeat(): void {
  window.addEventListener("focus", reclaimSeat);
  Hooks.on("userConnected", (user) => {
    if (user.isGM) announce();
  });
  claim();
}
