import { cleanLine, linesOf } from "./text.ts";

const HIT_DICE = /^(?:hit dice|hd|d[ée]s de vie|dv)(?!\p{L})/iu;
const MOST_COLUMNS = 20;

/** Empty cells keep their place. */
function cellsOf(line: string): string[] {
  const cells = line.trim().startsWith("|") ? line.trim().slice(1).replace(/\|$/, "").split("|") : line.split(/[\t|]/);
  const cleaned = cells.map(cleanLine);
  return cleaned.slice(0, cleaned.findLastIndex(Boolean) + 1);
}

/** A table with a column for each creature gives a block for each column. The text around it goes to all. */
export function splitColumns(block: string): string[] {
  if (!/[\t|]/.test(block)) return [block];
  const lines = linesOf(block);
  const first = lines.findIndex((line) => HIT_DICE.test(cleanLine(line.slice(0, 40))));
  const hitDice = cellsOf(lines[first] ?? "");
  const places = hitDice.flatMap((cell, place) => (/\d ?d\d/i.test(cell) && /hp|pv/i.test(cell) ? [place] : []));
  if (places.length < 2 || places.length > MOST_COLUMNS) return [block];
  const rows = lines.map(cellsOf);
  return places.map((place, column) =>
    rows
      .map((cells, row) => {
        const filled = cells.filter(Boolean);
        // The rows of names and types may have no cell for a label.
        if (row < first) return filled.length < places.length ? filled : [filled.at(column - places.length)];
        // One cell after the label spans all the columns.
        return cells.length <= 2 ? cells : [...cells.slice(0, places[0]), cells[place]];
      })
      .map((cells) => cells.join("\t"))
      .join("\n"),
  );
}
