import { stableId } from "../../rules/engine/ids.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import type { Card } from "../data/card.ts";
import { passes } from "../documents/guard.ts";
import { reportErrors } from "../i18n.ts";
import { saveScenario } from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { takenOverId } from "../referee/cards.ts";
import { checkIntent } from "../referee/permissions.ts";
import type { CardRequest } from "../referee/requests.ts";
import { request, submitAs, targetedCreatures } from "../referee/submit.ts";
import { askAmount } from "./amount-dialog.ts";

async function requestFor(id: string, card: Card, button: HTMLElement): Promise<CardRequest | undefined> {
  const { cardAction, key = "", value = "" } = button.dataset;
  const targets = card.intent.kind === "use" ? card.intent.on : [];
  const seen = card.revision ?? 0;
  switch (cardAction) {
    case "undo":
      return { type: "undo", card: id };
    case "apply":
    case "reroll":
    case "roll":
      return { type: cardAction, card: id, seen };
    case "typed":
      return { type: "roll", card: id, seen, faces: [Number(button.parentElement?.querySelector("input")?.value)] };
    case "answer":
      return { type: "answer", card: id, decision: { key, value } };
    case "overrule":
      return { type: "overrule", card: id, decision: { key, value: value !== "true" } };
    case "overruleAmount": {
      const amount = await askAmount(Number(value));
      return amount === undefined ? undefined : { type: "overrule", card: id, decision: { key, value: amount } };
    }
    case "dropTarget":
      return { type: "retarget", card: id, seen, on: targets.filter((target) => target !== value) };
    case "addTargets":
      return { type: "retarget", card: id, seen, on: [...new Set([...targets, ...targetedCreatures()])] };
    default:
      return undefined;
  }
}

/** A button on a player's own card may do only what that player could, whoever clicks it. */
function isVouchedFor({ author }: ChatMessage.Implementation, intent: Intent): boolean {
  return !author || passes(() => checkIntent(author, intent));
}

/** Two people who take one offer at the same moment make the same id, so it is played once. */
function offerId(cardId: string, index: string): string {
  const { messages } = world();
  for (let times = 0; ; times++) {
    const id = stableId(`${cardId}|offer|${index}|${times}`);
    if (!messages.has(id) && !messages.has(takenOverId(id))) return id;
  }
}

export async function press(message: ChatMessage.Implementation, button: HTMLButtonElement): Promise<void> {
  const { id, card } = message;
  if (!id || !card) return;
  button.disabled = true;
  try {
    const { cardAction, value = "" } = button.dataset;
    const offer = cardAction === "offer" ? card.resolution.offers?.[Number(value)] : undefined;
    if (offer && isVouchedFor(message, offer.intent)) await submitAs(offerId(id, value), offer.intent);
    if (cardAction === "export") await reportErrors(() => saveScenario(message, card));
    const wanted = await requestFor(id, card, button);
    if (wanted) await request(wanted);
  } finally {
    button.disabled = false;
  }
}
