import type { Game } from "./game.ts";
import { GAMES } from "./games.ts";
import type { Language } from "./grammar/tokens.ts";
import { fold } from "./text.ts";

/** Labels and small words that any block has many of. */
const SIGNS: Record<Language, RegExp> = {
  en: /\b(?:ac|armou?r class|hp|hit (?:dice|points)|str|wis|will|speed|melee|skills|feats|senses|ft|the|and)\b/g,
  fr: /\b(?:ca|classe d'armure|pv|des de vie|sag|vig|vitesse|vd|corps a corps|competences|dons|taille|les?|et)\b/g,
};

/** Of games with as many signs, `likeliest` is taken. */
export function detectDialect(
  lines: readonly string[],
  likeliest?: string,
): { game: Game | undefined; language: Language } {
  const text = fold(lines.join("\n"));
  const words = (language: Language): number => text.match(SIGNS[language])?.length ?? 0;
  const scores = GAMES.map(
    ({ id, signs }) => signs.filter((sign) => sign.test(text)).length + Number(id === likeliest) / 2,
  );
  return { game: GAMES[scores.indexOf(Math.max(...scores))], language: words("fr") > words("en") ? "fr" : "en" };
}
