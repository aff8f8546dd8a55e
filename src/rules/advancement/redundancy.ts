import { traitsOf } from "../engine/figures.ts";
import type { Piece } from "../engine/schema.ts";
import type { Draft } from "./draft.ts";

type Fields = Record<string, unknown>;

function covers(held: Fields, wanted: Fields): boolean {
  return Object.entries(wanted).every(([field, value]) => {
    const own = held[field];
    return Array.isArray(value) && Array.isArray(own) ? value.every((each) => own.includes(each)) : own === value;
  });
}

/** Whether these traits only list what the character has already, as a second proficiency would. Bonuses may add up. */
export function addsNothing(draft: Draft, traits: readonly Fields[], without?: string): boolean {
  const isHeld = (input: Fields): boolean => {
    if ("when" in input || !Object.values(input).some(Array.isArray)) return false;
    const wanted = draft.builder.rules.catalogue.traits.parse(input);
    const kind = { kind: wanted.kind, is: (piece: Piece): piece is typeof wanted => piece.kind === wanted.kind };
    return traitsOf(draft.figures(without), kind).some(({ trait }) => covers({ ...trait }, { ...wanted }));
  };
  return traits.length > 0 && traits.every(isHeld);
}
