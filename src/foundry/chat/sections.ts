import { msg } from "../../rules/engine/message.ts";
import { NOBODY } from "../../rules/engine/run.ts";
import { say } from "../i18n.ts";
import { gistOf, tallyOf } from "./crowd.ts";
import { lineView } from "./line.ts";
import type { Line, Reader } from "./reader.ts";

const MAX_LINES = 200;
/** Past this many targets, each is one row until it is unfolded. */
const CROWD = 10;

interface Section {
  subject: string;
  lines: Line[];
}

/** An action's lines stay in the order that they happened; on other cards each creature's come together. */
function sectionsOf(reader: Reader): Section[] {
  const { intent, resolution } = reader.card;
  const userId = intent.kind === "use" ? intent.by : undefined;
  const sections: Section[] = [];
  const latest = new Map<string, Section>();
  for (const line of reader.lines()) {
    const { subject } = line.reason;
    const section = latest.get(subject);
    if (section && (subject !== userId || section === sections.at(-1))) section.lines.push(line);
    else {
      const begun = { subject, lines: [line] };
      sections.push(begun);
      latest.set(subject, begun);
    }
  }
  // A personal action leaves out whoever happened to be targeted.
  const reached = new Set(resolution.outcomes.map(({ creature }) => creature));
  const silent = (intent.kind === "use" && resolution.status === "done" ? intent.on : []).filter(
    (id) => reader.sees(id) && reached.has(id) && !latest.has(id),
  );
  return [...sections, ...silent.map((subject) => ({ subject, lines: [] }))];
}

function linesView(reader: Reader, lines: Line[]): object[] {
  return lines.slice(0, MAX_LINES).map((line) => lineView(reader, line));
}

/** The lines that a crowd's card holds back until this target's row is unfolded. */
export function foldedLines(reader: Reader, creatureId: string): object[] {
  return linesView(reader, sectionsOf(reader).find(({ subject }) => subject === creatureId)?.lines ?? []);
}

export function sectionsView(reader: Reader, unfolded: ReadonlySet<string>): object {
  const { intent, state } = reader.card;
  const all = sectionsOf(reader);
  const targets = new Set(intent.kind === "use" ? intent.on : []);
  const isOther = ({ subject }: Section): boolean => intent.kind === "use" && ![intent.by, NOBODY].includes(subject);
  const isCrowd = all.filter(isOther).length > CROWD;
  const mayDrop = reader.user.isGM && targets.size > 1 && state !== "undone";
  let [room, count] = [MAX_LINES, 0];
  const sections = all.flatMap((section) => {
    const { subject, lines } = section;
    const folds = isCrowd && isOther(section);
    const folded = folds && !unfolded.has(subject);
    const shown = folds ? lines.length : Math.min(room, lines.length);
    count += lines.length - shown;
    if (!folds && room === 0) return [];
    if (!folds) room -= shown;
    return {
      id: subject,
      name: subject === NOBODY ? undefined : reader.say({ creature: subject }),
      img: reader.cast.get(subject)?.img,
      mayDrop: mayDrop && targets.has(subject),
      gist: folds && gistOf(reader, lines),
      folded,
      lines: folded ? [] : linesView(reader, lines.slice(0, shown)),
    };
  });
  const aimedAt = all.filter(({ subject }) => targets.has(subject)).flatMap(({ lines }) => lines);
  const seen = [...targets].filter((id) => reader.sees(id)).length;
  return {
    sections,
    more: count > 0 && say(msg("Card.more", { count })),
    tally: isCrowd && seen > 1 && tallyOf(reader, aimedAt, seen),
  };
}
