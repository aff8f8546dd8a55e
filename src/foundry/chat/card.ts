import { rememberedFor } from "../../rules/engine/memo.ts";
import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { speakerOf } from "../referee/cards.ts";
import { press } from "./buttons.ts";
import { Reader } from "./reader.ts";
import { foldedLines } from "./sections.ts";
import { cardView } from "./view.ts";

const TEMPLATE = `systems/${SYSTEM_ID}/templates/chat/card.hbs`;
const LINES = `systems/${SYSTEM_ID}/templates/chat/lines.hbs`;

let loading: Promise<unknown> | undefined;

export function preloadCard(): Promise<unknown> {
  const paths = { [`${SYSTEM_ID}-card`]: TEMPLATE, [`${SYSTEM_ID}-card-lines`]: LINES };
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths).catch((error: unknown) => {
    // The next card tries again.
    loading = undefined;
    throw error;
  }));
}

/** The rows that this user has unfolded stay so when the card is drawn again, as after an overrule. */
const unfoldedOn = rememberedFor<object, Set<string>>(() => new Set());

/** Nothing for a player's own card that makes no sense: its message then shows as a plain one. */
function viewOf(message: ChatMessage.Implementation): Record<string, unknown> | undefined {
  const { card, author } = message;
  const view = (): Record<string, unknown> | undefined =>
    card && cardView(new Reader(card, world().user), unfoldedOn(message));
  if (!card || author?.isGM) return view();
  try {
    return { ...view(), ownWord: say(msg("Referee.ownWord", { name: author?.name ?? "" })) };
  } catch {
    return undefined;
  }
}

function listen(message: ChatMessage.Implementation, within: Element): void {
  for (const button of within.querySelectorAll<HTMLButtonElement>("button[data-card-action]")) {
    button.addEventListener("click", () => void press(message, button));
  }
}

async function toggle(message: ChatMessage.Implementation, row: HTMLDetailsElement): Promise<void> {
  const creatureId = row.dataset.fold ?? "";
  unfoldedOn(message)[row.open ? "add" : "delete"](creatureId);
  if (!row.open || !message.card || row.querySelector(".lines")) return;
  const lines = foldedLines(new Reader(message.card, world().user), creatureId);
  const html = await foundry.applications.handlebars.renderTemplate(LINES, { lines });
  // It may have been closed and opened again meanwhile.
  if (row.querySelector(".lines")) return;
  row.insertAdjacentHTML("beforeend", html);
  listen(message, row);
}

/** Draws a card into its message's frame, for this user. */
export async function renderCard(message: ChatMessage.Implementation, frame: HTMLElement): Promise<void> {
  await preloadCard();
  const content = frame.querySelector(".message-content");
  const view = viewOf(message);
  const { card } = message;
  if (!card || !view || !content) return;
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(TEMPLATE, view);
  const [sender, speaker] = [frame.querySelector(".message-sender"), speakerOf(card)];
  if (sender && speaker) sender.textContent = say(speaker.name);
  listen(message, content);
  for (const row of content.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    row.addEventListener("toggle", () => void toggle(message, row));
  }
}
