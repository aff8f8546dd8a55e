import { TYPE_LINE } from "./dnd35/layout.ts";
import { cleanLine, linesOf } from "./text.ts";

/** The line that every block has once, near its top. */
const ANCHOR = /(?:^|[;)\w] )(?:hit dice|hd)(?: ?:?$|[ :\t]{1,3}[\d/]{1,4} ?d\d)|^init\b.{1,12}; senses/i;
const HIT_DICE = /^(?:hit dice|hd)\b/i;
const NAME_WITH_RATING = /\bCR:? ?[\d/]{1,4}$/i;
const LOOK_BACK = 6;

/** The index of the line that names the creature whose anchor is at `anchor`. */
function startOf(lines: readonly string[], anchor: number, after: number): number {
  if (TYPE_LINE.test(lines[anchor] ?? "")) return anchor;
  const above: number[] = [];
  for (let index = anchor - 1; index > after && above.length < LOOK_BACK; index--) {
    if (lines[index] && !/^size\W{0,3}type:?$/i.test(lines[index] ?? "")) above.push(index);
  }
  const rated = HIT_DICE.test(lines[anchor] ?? "")
    ? -1
    : above.findIndex((index) => NAME_WITH_RATING.test(lines[index] ?? ""));
  const type = above.slice(0, 3).findIndex((index) => TYPE_LINE.test(lines[index] ?? ""));
  return above[rated >= 0 ? rated : type + 1] ?? above.at(-1) ?? anchor;
}

/** A table with a column for each creature gives a block for each column. The text around it goes to all. */
function splitColumns(block: string): string[] {
  const rows = linesOf(block).map((line) => cleanLine(line).split("\t"));
  const hitDice = rows.find(([label = ""]) => HIT_DICE.test(label)) ?? [];
  const columns = hitDice.filter((cell) => /\dd\d|\d d\d/i.test(cell) && /hp/i.test(cell)).length;
  if (columns < 2 || columns > 20) return [block];
  return Array.from({ length: columns }, (_, column) =>
    rows
      .map((cells) => (cells.length < columns ? cells : [...cells.slice(0, -columns), cells.at(column - columns)]))
      .map((cells) => cells.join("\t"))
      .join("\n"),
  );
}

/** The blocks of a paste, in order. Text in which no block can be made out comes back whole; blank text gives none. */
export function splitStatBlocks(text: string): string[] {
  const pasted = linesOf(text);
  const lines = pasted.map(cleanLine);
  const anchors = lines.flatMap((line, index) => {
    if (!ANCHOR.test(line)) return [];
    // Wrapped prose may end a line with "Hit Dice" too.
    const bare = /(?:hit dice|hd) ?:?$/i.test(line);
    const next = lines.slice(index + 1, index + 3).find(Boolean) ?? "";
    return !bare || /^[\d/]{1,4} ?d\d/i.test(next) ? [index] : [];
  });
  const starts = anchors.map((anchor, index) => (index === 0 ? 0 : startOf(lines, anchor, anchors[index - 1] ?? 0)));
  return (starts.length > 0 ? starts : [0])
    .map((start, index) =>
      pasted
        .slice(start, starts[index + 1])
        .join("\n")
        .trim(),
    )
    .filter(Boolean)
    .flatMap(splitColumns);
}
