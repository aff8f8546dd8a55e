import { list, msg } from "../../rules/engine/message.ts";
import { NOBODY } from "../../rules/engine/run.ts";
import { say } from "../i18n.ts";
import { userOf } from "../referee/cards.ts";
import { askedOf, mayRequest } from "../referee/permissions.ts";
import { mayTypeDice } from "../settings.ts";
import type { Reader } from "./reader.ts";
import { sectionsView } from "./sections.ts";

function questionView(reader: Reader): object | undefined {
  const { card, user } = reader;
  const { question } = card.resolution;
  const name = { creature: askedOf(card) ?? NOBODY };
  if (!question || card.state !== "paused") return undefined;
  if (!reader.sees(name.creature)) return { prompt: say(msg("Card.state.proposed")) };
  if (!mayRequest(user, "answer", card)) return { prompt: reader.say(msg("Card.waitingFor", { name })) };
  if (question.type === "roll") {
    const typed = mayTypeDice(user) && question.dice.length === 1 && { sides: question.dice[0] };
    return {
      prompt: reader.say(msg(card.intent.kind === "partyCheck" ? "Party.rollPrompt" : "Card.rollPrompt", { name })),
      roll: true,
      typed,
    };
  }
  const options = question.options.map(({ id, label }) => ({ id, key: question.key, label: reader.say(label) }));
  return { prompt: reader.say(question.prompt), options };
}

function buttonsOf({ card, user }: Reader): object[] {
  const { state, intent, applied } = card;
  const isOpen = state === "proposed" || state === "paused" || state === "waiting";
  const offered: [wanted: boolean, request: "undo" | "apply" | "reroll", label: string, icon: string][] = [
    [state === "proposed" || state === "shown", "apply", "apply", "check"],
    [state === "waiting", "apply", "accept", "check"],
    [state === "waiting", "reroll", "reroll", "dice-d20"],
    [state === "undone", "apply", "redo", "rotate-right"],
    [applied.length > 0, "undo", "undo", "rotate-left"],
    [applied.length === 0 && isOpen, "undo", "dismiss", "xmark"],
  ];
  const buttons = offered
    .filter(([wanted, request]) => wanted && mayRequest(user, request, card))
    .map(([, action, label, icon]) => ({ action, icon, label: say(msg(`Card.${label}`)) }));
  if (!user.isGM || intent.kind !== "use" || state === "undone") return buttons;
  const tools = Object.entries({ addTargets: "crosshairs", export: "file-export" });
  return [
    ...buttons,
    ...tools.map(([action, icon]) => ({ action, icon, label: say(msg(`Card.${action}`)), minor: true })),
  ];
}

/** What the card's template shows this user: no figure of a creature that they do not own. */
export function cardView(reader: Reader, unfolded: ReadonlySet<string>): Record<string, unknown> {
  const { card } = reader;
  const { intent, resolution, state, dependents = [] } = card;
  const userId = userOf(intent);
  const isFrank = userId === undefined || reader.knows(userId);
  const shownState = card.commit ? "pending" : state;
  return {
    title: reader.say(resolution.title),
    labels: isFrank ? resolution.labels.map((label) => reader.say(label)) : [],
    state: shownState,
    stateLabel: shownState === "applied" ? undefined : say(msg(`Card.state.${shownState}`)),
    ...sectionsView(reader, unfolded),
    question: questionView(reader),
    dependents: dependents.length > 0 && reader.say(msg("Card.dependents", { titles: list(dependents) })),
    offers: (state === "applied" ? (resolution.offers ?? []) : []).flatMap(({ to, label }, index) =>
      reader.knows(to) ? { index, label: reader.say(label) } : [],
    ),
    buttons: buttonsOf(reader),
  };
}
