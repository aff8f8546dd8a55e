import { world } from "./platform/game.ts";

const BUTTONS = ".arbiter button, a.arbiter-link";
/** These are meant to be pressed in a row. */
const REPEATING = '[data-action="step"], [data-control="step"], [data-action="turn"]';
/** The commands of a sheet that wait for the referee. */
const REFEREED = ["use", "fullAttack", "roll", "rest"];

/** The buttons whose request is on its way. */
const unanswered = new Set<string>();

function dropRepeat(event: Event): void {
  const button = (event.target as Partial<Element> | null)?.closest?.(BUTTONS);
  if (!button || button.matches(REPEATING)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** On a slow line, a second press before anything has shown is impatience, and not a second attack. */
export async function unlessUnanswered(owner: string, button: HTMLElement, press: () => unknown): Promise<unknown> {
  if (!REFEREED.includes(button.dataset.action ?? "")) return press();
  const key = JSON.stringify([owner, button.closest("[data-item-id]")?.getAttribute("data-item-id"), button.dataset]);
  if (unanswered.has(key)) return undefined;
  unanswered.add(key);
  try {
    return await press();
  } finally {
    unanswered.delete(key);
  }
}

/** A double click or a held key presses once, even if another button has taken the first one's place. */
export function ignoreRepeats(): void {
  const first = { capture: true };
  document.addEventListener("click", (event) => event.detail > 1 && dropRepeat(event), first);
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && dropRepeat(event), first);
  Hooks.on("createChatMessage", ({ card }) => {
    if (card?.requester === world().user.id) unanswered.clear();
  });
}
