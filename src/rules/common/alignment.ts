import type { Profile } from "../engine/creature.ts";
import { toId } from "../engine/ids.ts";

/** Each pole, with its initial and its words in both languages. */
const POLES = new Map([
  ["lawful", /^(lawful|loyale?|l[gnebm])$/],
  ["chaotic", /^(chaotic|chaotique|c[gnebm])$/],
  ["good", /^(good|bon|bonne|[lnc][gb])$/],
  ["evil", /^(evil|mauvaise?|[lnc][em])$/],
]);
export const ALIGNMENT_POLES = [...POLES.keys()];

/** "CE", "chaoticEvil", "Always chaotic evil" and "chaotique mauvais" are alike. Of several, the first counts. */
export function polesOf(alignment: string): string[] {
  const [first = ""] = alignment.split(/\(|\bor\b|\bou\b/i);
  if (/\bnon/i.test(first)) return [];
  const words = toId(first).split(/(?=\p{Lu})/u);
  return ALIGNMENT_POLES.filter((pole) => words.some((word) => POLES.get(pole)?.test(word.toLowerCase())));
}

/** An alignment subtype counts whatever the creature's own leaning. */
export function isAligned({ alignment = "", subtypes }: Profile, pole: string): boolean {
  return subtypes.includes(pole) || polesOf(alignment).includes(pole);
}
