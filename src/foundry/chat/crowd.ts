// What a card with many targets shows while their lines are folded.
import { msg } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { lineView } from "./line.ts";
import type { Line, Reader } from "./reader.ts";

const MOST_TALLIED = 4;

function decidingLine(lines: readonly Line[]): Line | undefined {
  return lines.find(({ reason }) => reason.roll && reason.tone);
}

/** A target's deciding roll, and what came of it: its first wound and all that follows, else the last line. */
export function gistOf(reader: Reader, lines: readonly Line[]): object {
  const deciding = decidingLine(lines);
  const wound = lines.findIndex(({ reason }) => !reason.roll && typeof reason.ruling?.value === "number");
  const told = lines.slice(wound).filter(({ reason }, index) => index === 0 || !reason.roll);
  return {
    total: deciding?.reason.roll && say(deciding.reason.roll.total),
    tone: deciding?.reason.tone ?? "plain",
    verdict: deciding && reader.say(deciding.message),
    text: told.map(({ message }) => reader.say(message)).join(" ") || say(msg("Card.noEffect")),
  };
}

/** The few lines that come most often, each with its count. */
function commonest(lines: readonly Line[], keyOf: (line: Line) => unknown): { line: Line; count: number }[] {
  const groups = new Map<string, { line: Line; count: number }>();
  for (const line of lines) {
    const key = JSON.stringify(keyOf(line));
    groups.set(key, { line, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MOST_TALLIED);
}

/** The rolls that the targets share, such as a fireball's damage, and how many fared each way. */
export function tallyOf(reader: Reader, targets: readonly (readonly Line[])[]): object {
  const made = targets.flat().filter(({ reason }) => reason.roll && !reason.tone && reason.roll.by !== reason.subject);
  const shared = commonest(made, ({ message, reason }) => [message, reason.roll?.dice, reason.roll?.total]);
  const verdicts = commonest(
    targets.flatMap((lines) => decidingLine(lines) ?? []),
    ({ message }) => message,
  );
  return {
    title: reader.say(msg("Card.crowd", { title: reader.card.resolution.title, count: targets.length })),
    lines: [
      ...shared
        .filter(({ count }) => count > targets.length / 2)
        .map(({ line }) => ({ ...lineView(reader, line), ruling: undefined })),
      ...verdicts.map(({ line, count }) => ({
        text: reader.say(msg("Card.times", { count, what: line.message })),
        tone: line.reason.tone,
      })),
    ],
  };
}
