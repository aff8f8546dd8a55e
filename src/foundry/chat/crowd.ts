// What a card with many targets shows while their lines are folded.
import { type Message, msg } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { lineView } from "./line.ts";
import type { Line, Reader } from "./reader.ts";

const MOST_TOLD = 8;
const MOST_TALLIED = 8;
/** A ruling's key names its step. */
const ATTACK_OR_SAVE = /\|(hit|saved)\|\d+$/;

function isVerdict({ reason: { roll, ruling, tone } }: Line): boolean {
  return (tone === "success" || tone === "failure") && (roll !== undefined || typeof ruling?.value === "boolean");
}

/** All that came of it. Asides after its verdict, and then bare rolls, speak only where nothing else does. */
function outcomeOf(reader: Reader, lines: readonly Line[], verdict: Line | undefined): string {
  const plain = lines.filter((line) => !line.reason.roll && line.reason.tone !== "aside" && line !== verdict);
  const asides = lines.slice(verdict ? lines.indexOf(verdict) + 1 : 0).filter(({ reason }) => !reason.roll);
  const told = [plain, asides, verdict ? [] : lines].find((each) => each.length > 0) ?? [];
  const words = told.slice(-MOST_TOLD).map(({ message, reason: { roll } }) => {
    return reader.say(roll ? msg("Card.totalled", { what: message, total: roll.total }) : message);
  });
  return words.join(" ") || (verdict ? "" : say(msg("Card.noEffect")));
}

/** A target's row: its attack roll or save, else the last test that it met, and what came of that. */
export function gistOf(reader: Reader, lines: readonly Line[]): object {
  const own = lines.find(({ reason }) => ATTACK_OR_SAVE.test(reason.ruling?.key ?? ""));
  const verdict = own ?? lines.findLast(isVerdict);
  return {
    total: own?.reason.roll && say(own.reason.roll.total),
    tone: own?.reason.tone ?? "plain",
    verdict: verdict && reader.say(verdict.message),
    text: outcomeOf(reader, lines, verdict),
    overruled: lines.some(({ reason }) => reason.ruling?.overruled),
  };
}

/** Lines that are alike, each with its count, the commonest first. */
function counted(lines: readonly Line[], keyOf: (line: Line) => unknown): { line: Line; count: number }[] {
  const groups = new Map<string, { line: Line; count: number }>();
  for (const line of lines) {
    const key = JSON.stringify(keyOf(line));
    groups.set(key, { line, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}

/** The rolls that most targets share, such as a fireball's damage, and how often each test went each way. */
export function tallyOf(reader: Reader, lines: readonly Line[], targets: number): object {
  const made = lines.filter((line) => line.reason.roll && !isVerdict(line));
  const shared = counted(made, ({ message, reason }) => [message, reason.roll]).filter(
    ({ count }) => count > targets / 2,
  );
  const verdicts = counted(lines.filter(isVerdict), ({ message }) => message);
  const others = verdicts.slice(MOST_TALLIED).reduce((total, { count }) => total + count, 0);
  const times = (count: number, what: Message): object => ({ text: reader.say(msg("Card.times", { count, what })) });
  return {
    title: reader.say(msg("Card.crowd", { title: reader.card.resolution.title, count: targets })),
    lines: [
      ...shared.map(({ line }) => ({ ...lineView(reader, line), ruling: undefined, overruled: false })),
      ...verdicts.slice(0, MOST_TALLIED).map(({ line, count }) => times(count, line.message)),
      ...(others > 0 ? [times(others, msg("Card.otherResult"))] : []),
    ],
  };
}
