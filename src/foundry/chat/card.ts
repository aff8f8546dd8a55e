import type { Intent } from "../../rules/engine/intent.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import type { Card } from "../data/card.ts";
import { passes } from "../documents/guard.ts";
import { reportErrors, say } from "../i18n.ts";
import { saveScenario } from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { speakerOf } from "../referee/cards.ts";
import { checkIntent } from "../referee/permissions.ts";
import type { CardRequest } from "../referee/requests.ts";
import { request, submit, targetedCreatures } from "../referee/submit.ts";
import { askAmount } from "./amount-dialog.ts";
import { cardView } from "./view.ts";

const TEMPLATE = `systems/${SYSTEM_ID}/templates/chat/card.hbs`;

export function preloadCard(): void {
  void foundry.applications.handlebars.loadTemplates([TEMPLATE]);
}

async function requestFor(id: string, card: Card, button: HTMLElement): Promise<CardRequest | undefined> {
  const { cardAction, key = "", value = "" } = button.dataset;
  const targets = card.intent.kind === "use" ? card.intent.on : [];
  switch (cardAction) {
    case "undo":
    case "apply":
    case "reroll":
    case "roll":
      return { type: cardAction, card: id };
    case "typed":
      return { type: "roll", card: id, faces: [Number(button.parentElement?.querySelector("input")?.value)] };
    case "answer":
      return { type: "answer", card: id, decision: { key, value } };
    case "overrule":
      return { type: "overrule", card: id, decision: { key, value: value !== "true" } };
    case "overruleAmount": {
      const amount = await askAmount(Number(value));
      return amount === undefined ? undefined : { type: "overrule", card: id, decision: { key, value: amount } };
    }
    case "dropTarget":
      return { type: "retarget", card: id, on: targets.filter((target) => target !== value) };
    case "addTargets":
      return { type: "retarget", card: id, on: [...new Set([...targets, ...targetedCreatures()])] };
    default:
      return undefined;
  }
}

/** A button on a player's own card may do only what that player could, whoever clicks it. */
function isVouchedFor({ author }: ChatMessage.Implementation, intent: Intent): boolean {
  return !author || passes(() => checkIntent(author, intent));
}

async function press(message: ChatMessage.Implementation, button: HTMLButtonElement): Promise<void> {
  const { id, card } = message;
  if (!id || !card) return;
  // A double click must not undo and then redo.
  button.disabled = true;
  try {
    const { cardAction, value } = button.dataset;
    const offer = cardAction === "offer" ? card.resolution.offers?.[Number(value)] : undefined;
    if (offer && isVouchedFor(message, offer.intent)) await submit(offer.intent);
    if (cardAction === "export") await reportErrors(() => saveScenario(message, card));
    const wanted = await requestFor(id, card, button);
    if (wanted) await request(wanted);
  } finally {
    button.disabled = false;
  }
}

/** Draws a card into its message's frame, for this user. */
export async function renderCard(message: ChatMessage.Implementation, frame: HTMLElement): Promise<void> {
  const content = frame.querySelector(".message-content");
  if (!message.card || !content) return;
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(
    TEMPLATE,
    cardView(message.card, world().user),
  );
  const [sender, speaker] = [frame.querySelector(".message-sender"), speakerOf(message.card)];
  if (sender && speaker) sender.textContent = say(speaker.name);
  for (const button of content.querySelectorAll<HTMLButtonElement>("button[data-card-action]")) {
    button.addEventListener("click", () => void press(message, button));
  }
}
