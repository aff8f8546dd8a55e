import type { Feature } from "../rules/engine/feature.ts";
import { english } from "../rules/engine/message.ts";
import type { Trait } from "../rules/engine/pieces.ts";
import type { Reading } from "./imported.ts";

/** A phrase that a module has taught the reader. In its wordings, "#" stands for a number. */
interface AddedPhrase {
  wordings: string[];
  traits: (...numbers: number[]) => Trait[];
}

const NUMBER = /[+-]?\d+/g;
const byGame = new Map<string, AddedPhrase[]>();

/** Whatever its case, accents, punctuation and bracketed nature. */
function plain(text: string): string {
  const bare = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[−–]/g, "-");
  return bare.replace(/\((ex|ext|su|sur|sp|mag|ps)\)/g, "");
}

function outlineOf(text: string): string {
  return plain(text)
    .replace(NUMBER, "#")
    .replace(/[^\p{L}#]/gu, "");
}

export function addPhrase(game: string, wordings: string[], traits: AddedPhrase["traits"]): void {
  byGame.set(game, [...(byGame.get(game) ?? []), { wordings: wordings.map(outlineOf), traits }]);
}

export function readAddedPhrase(game: string, text: string): Trait[] | undefined {
  const phrases = byGame.get(game);
  const outline = phrases && outlineOf(text);
  const found = phrases?.find(({ wordings }) => wordings.includes(outline ?? ""));
  const traits = found?.traits(...(plain(text).match(NUMBER) ?? []).map(Number));
  return traits?.length ? traits : undefined;
}

/** What the reader left as text gets its traits, where a module knows its name. */
export function withAddedPhrases(game: string, reading: Reading): Reading {
  if (!byGame.has(game)) return reading;
  const known: string[] = [];
  const features = reading.creature.features.map((feature): Feature => {
    const name = english(feature.name);
    // The reader may have put a number after the name among the notes.
    const notes = english(feature.notes);
    const [number = ""] = /^\W{0,3}\d+/.exec(notes) ?? [];
    const read = (after: string): Trait[] | undefined => readAddedPhrase(game, `${name} ${after}`);
    const traits = feature.automated ? undefined : (read(notes) ?? read(number) ?? read(""));
    if (!traits) return feature;
    known.push(outlineOf(name));
    return { ...feature, traits: [...feature.traits, ...traits], automated: true };
  });
  const traits = reading.traits.map((trait) =>
    known.some((name) => outlineOf(trait.text).startsWith(name)) ? { text: trait.text, automated: true } : trait,
  );
  return { ...reading, creature: { ...reading.creature, features }, traits };
}
