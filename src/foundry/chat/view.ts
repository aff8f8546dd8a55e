import { remembered } from "../../rules/engine/memo.ts";
import { type Message, list, msg, type Phrase, term } from "../../rules/engine/message.ts";
import type { Term } from "../../rules/engine/modifiers.ts";
import type { Reason } from "../../rules/engine/resolution.ts";
import { NOBODY } from "../../rules/engine/run.ts";
import type { Card } from "../data/card.ts";
import { say } from "../i18n.ts";
import { userOf } from "../referee/cards.ts";
import { askedOf, mayRequest, owns } from "../referee/permissions.ts";
import { mayTypeDice } from "../settings.ts";
import { ruleLink } from "../texts/links.ts";

const MAX_LINES = 200;

/** One viewer's reading of one card. */
class Reader {
  /** Each line asks several times, and a crowd's card has a hundred lines. */
  readonly knows = remembered((creatureId) => owns(this.user, creatureId));

  constructor(
    readonly card: Card,
    readonly user: User.Implementation,
  ) {}

  sees(creatureId: string): boolean {
    return this.knows(creatureId) || !this.card.cast.some(({ id, unseen }) => id === creatureId && unseen);
  }

  say(phrase: Phrase): string {
    return say(phrase, (creatureId) => {
      const member = this.card.cast.find(({ id }) => id === creatureId);
      return say(member && this.sees(creatureId) ? member.name : msg("Card.unseen"));
    });
  }

  /** What this viewer may read. Even the number of the others would tell too much. */
  get reasons(): Reason[] {
    return this.card.resolution.reasons.filter((reason) => this.messageOf(reason));
  }

  messageOf({ subject, secret, message }: Reason): Message | undefined {
    if (!this.sees(subject)) return undefined;
    return !secret || this.knows(secret.of) ? message : secret.instead;
  }
}

function termView(reader: Reader, { label, value, type, lost }: Term): object {
  return {
    label: reader.say(type ? msg("Describe.from", { what: label, source: term("BonusType", type) }) : label),
    value: say({ signed: value }),
    lost: lost && reader.say(lost),
  };
}

function diceView(dice: NonNullable<Reason["roll"]>["dice"]): object[] {
  return [...new Set(dice.map(({ sides }) => sides))].map((size) => {
    const rolled = dice.filter(({ sides }) => sides === size);
    const faces = rolled.filter(({ dropped }) => !dropped).map(({ face }) => face);
    const unused = rolled.filter(({ dropped }) => dropped).map(({ face }) => face);
    const die = `${faces.length > 1 ? faces.length : ""}${say(msg("Card.die", { sides: size }))}`;
    return {
      label: unused.length > 0 ? say(msg("Fifth.dropsDice", { die, faces: list(unused, "and") })) : die,
      value: faces.join(" + "),
    };
  });
}

function lineView(reader: Reader, reason: Reason, message: Message): object {
  const { roll, against, ruling, rule, tone } = reason;
  const isWhole = message === reason.message;
  const workings =
    roll && reader.knows(roll.by) ? [...diceView(roll.dice), ...roll.terms.map((each) => termView(reader, each))] : [];
  const target = against && reader.knows(against.of) ? against : undefined;
  const mayOverrule = ruling && reader.user.isGM && reader.card.state !== "undone";
  return {
    text: reader.say(message),
    tone: tone ?? "plain",
    // The rule behind a veiled line would name what the line hides.
    rule: isWhole ? ruleLink(rule) : undefined,
    total: roll && say(roll.total),
    against: target && reader.say(msg("Card.against", { label: target.label, total: target.total })),
    workings,
    targetWorkings: target?.terms.map((each) => termView(reader, each)) ?? [],
    hasWorkings: workings.length > 0 || (target?.terms.length ?? 0) > 0,
    overruled: ruling?.overruled,
    ruling: mayOverrule && { key: ruling.key, value: String(ruling.value), isAmount: typeof ruling.value === "number" },
  };
}

/** An action's lines stay in the order that they happened; on other cards each creature's come together. */
function sectionsOf(reader: Reader): { subject: string; lines: object[] }[] {
  const { intent, resolution } = reader.card;
  const sections: { subject: string; lines: object[] }[] = [];
  for (const reason of reader.reasons.slice(0, MAX_LINES)) {
    const message = reader.messageOf(reason);
    if (!message) continue;
    const candidates = intent.kind === "use" && reason.subject === intent.by ? sections.slice(-1) : sections;
    let section = candidates.findLast(({ subject }) => subject === reason.subject);
    if (!section) sections.push((section = { subject: reason.subject, lines: [] }));
    section.lines.push(lineView(reader, reason, message));
  }
  const silent = (intent.kind === "use" && resolution.status === "done" ? intent.on : []).filter(
    // A personal action leaves out whoever happened to be targeted.
    (id) =>
      reader.sees(id) &&
      resolution.outcomes.some(({ creature }) => creature === id) &&
      !sections.some(({ subject }) => subject === id),
  );
  return [...sections, ...silent.map((subject) => ({ subject, lines: [] }))];
}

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
export function cardView(card: Card, user: User.Implementation): Record<string, unknown> {
  const reader = new Reader(card, user);
  const { intent, resolution, state, dependents = [] } = card;
  const userId = userOf(intent);
  const isFrank = userId === undefined || reader.knows(userId);
  const mayDrop = user.isGM && intent.kind === "use" && intent.on.length > 1 && state !== "undone";
  const shownState = card.commit ? "pending" : state;
  const hiddenLines = reader.reasons.length - MAX_LINES;
  return {
    title: reader.say(resolution.title),
    labels: isFrank ? resolution.labels.map((label) => reader.say(label)) : [],
    state: shownState,
    stateLabel: shownState === "applied" ? undefined : say(msg(`Card.state.${shownState}`)),
    sections: sectionsOf(reader).map(({ subject, lines }) => ({
      id: subject,
      name: subject === NOBODY ? undefined : reader.say({ creature: subject }),
      img: card.cast.find(({ id }) => id === subject)?.img,
      mayDrop: mayDrop && intent.on.includes(subject),
      lines,
    })),
    more: hiddenLines > 0 && say(msg("Card.more", { count: hiddenLines })),
    question: questionView(reader),
    dependents: dependents.length > 0 && reader.say(msg("Card.dependents", { titles: list(dependents) })),
    offers: (state === "applied" ? (resolution.offers ?? []) : []).flatMap(({ to, label }, index) =>
      reader.knows(to) ? { index, label: reader.say(label) } : [],
    ),
    buttons: buttonsOf(reader),
  };
}
