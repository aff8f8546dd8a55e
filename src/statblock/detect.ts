import { fold } from "./vocabulary.ts";

export interface Dialect {
  ruleset: string;
  language: "en" | "fr";
}

const FRENCH = /classe d'armure|des de vie ?:|pris au depourvu|\bca \d|\bfor \d+\b.{0,12}\bdex \d/;

/** Words that only one game prints. A block with none of them is taken for 3.5. */
const GAMES: [ruleset: string, signs: RegExp][] = [
  ["pf1", /\b(?:cmb|cmd|bmo|dmd):? ?[+\d-]|^(?:xp|px) [\d,. ]+$[^]{0,400}\bperception [+-]/m],
  ["dnd2024", /passive perception|perception passive|proficiency bonus|\bchallenge:? [\d/]+ \([\d,]+ xp\)/],
];

export function detectDialect(lines: readonly string[]): Dialect {
  const text = lines.map(fold).join("\n");
  return {
    ruleset: GAMES.find(([, signs]) => signs.test(text))?.[0] ?? "dnd35",
    language: FRENCH.test(text) ? "fr" : "en",
  };
}
