import { splitColumns } from "./columns.ts";
import { requireModestPaste } from "./pasted.ts";
import { cleanLine, fold, linesOf } from "./text.ts";

const AC = "(?:ac|armou?r class|ca|classe d'armure)";
const HP = "(?:hp|hit points|pv|points de vie)";
const GAP = "[\\s:]{1,4}";

/** How the figures of a block begin. Each is tried on a line with those that follow it. */
const OPENINGS = [
  new RegExp(`^(?:[^\\n]{0,200}[;)\\w] )??(?:hit dice|hd|des de vie|dv)(?: ?:\\s{0,2}|\\s{1,2})[\\d/]{1,4} ?d\\d`),
  /^init(?: ?:)?\s[+-] ?\d[^.]{0,80}?[;,]\s(?:sens|perception)/,
  new RegExp(`^${AC}${GAP}\\d{1,2}\\s{1,3}initiative`),
];
/** The 2014 layout, or a block that has lost its Armor Class. */
const HP_THEN_SPEED = new RegExp(
  `^(?:${AC}${GAP}\\d{1,2}[^.]{0,90}?\\n)?${HP}${GAP}\\d{1,4}\\s\\([^()]{2,20}\\)\\s{1,3}(?:speed|vitesse)`,
);
const MAY_OPEN = /^(?:init|ac|armo|ca|classe|h[pi]|pv|points|des)|\b(?:hit dice|hd|dv)\b/;
const LINES_AHEAD = 6;
/** Two openings this close are one block's. */
const SAME_BLOCK = 5;

const SIZE_AND_TYPE =
  /\b(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:[- ]sized?)?\s{1,3}(?:or\b|swarm|aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical|monstro|ooze|outsider|plant|shapechanger|undead|vermin)|^(?:aberration|animal|artificiel|bete|celeste|creature|dragon|elementaire|exterieur|fee|fielon|geant|humanoide|monstruosite|mort|nuee|plante|vase|vermine)(?![^\n]{0,99}[.]$)[^.]{0,120}\bde\staille\b/;
const RATING = /\b(?:cr|fp):? ?[\d/]{1,4}(?: ?\/ ?(?:mr|rm) \d{1,2})?$/;
const LOOK_BACK = 9;

/** The line that names the creature whose figures begin at `opening`. `lines` holds no blank one. */
function startOf(lines: readonly string[], opening: number, after: number): number {
  const own = lines[opening] ?? "";
  if (SIZE_AND_TYPE.test(own)) return opening;
  const above = Array.from(
    { length: Math.min(LOOK_BACK, opening - after - 1) },
    (_, index) => opening - 1 - index,
  ).filter((index) => !/^(?:size\W{0,3}type|taille\W{0,4}type) ?:?$/.test(lines[index] ?? ""));
  const rated = own.startsWith("init") ? above.find((index) => RATING.test(lines[index] ?? "")) : undefined;
  if (rated !== undefined) return RATING.exec(lines[rated] ?? "")?.index === 0 ? rated - 1 : rated;
  const isType = (index: number): boolean => {
    const text = lines.slice(index, opening).join(" ");
    const found = SIZE_AND_TYPE.exec(text.slice(0, 200));
    return found !== null && found.index < (lines[index] ?? "").length;
  };
  const type = above.slice(0, 4).findIndex(isType);
  // A sentence between the name and the type is flavour.
  const name = above.slice(type + 1).find((index, nth) => nth > 2 || !/[.!?]$/.test(lines[index] ?? ""));
  const start = (type < 0 ? above[0] : name) ?? above.at(-1) ?? opening;
  // Books print the name twice, as a heading and in the block, and a long one may wrap.
  const previous = start - 1 > after ? lines[start - 1] : undefined;
  return previous === lines[start] || previous?.endsWith(",") ? start - 1 : start;
}

/**
 * The blocks of a paste, in order. Text in which no block can be made out comes back whole; blank text gives none.
 * Throws an InputError if it is too large.
 */
export function splitStatBlocks(text: string): string[] {
  requireModestPaste(text);
  const pasted = linesOf(text);
  const filled = pasted.flatMap((line, place) => {
    const folded = line && fold(cleanLine(line.slice(0, 400)));
    return folded ? [{ folded, place }] : [];
  });
  const lines = filled.map(({ folded }) => folded);
  const openings: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (!MAY_OPEN.test(line)) continue;
    const ahead = lines.slice(index, index + LINES_AHEAD).join("\n");
    const isNew = index - (openings.at(-1) ?? -Infinity) > SAME_BLOCK;
    if (OPENINGS.some((opening) => opening.test(ahead)) || (isNew && HP_THEN_SPEED.test(ahead))) openings.push(index);
  }
  const starts = openings.map((opening, nth) =>
    nth === 0 ? 0 : (filled[startOf(lines, opening, openings[nth - 1] ?? 0)]?.place ?? 0),
  );
  return (starts.length > 0 ? starts : [0])
    .map((start, nth) => pasted.slice(start, starts[nth + 1]).join("\n"))
    .filter((block) => block.trim())
    .flatMap(splitColumns)
    .map((block) => block.trim());
}
