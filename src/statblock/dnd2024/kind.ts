import type { Size } from "../../rules/engine/creature.ts";
import { templates } from "../grammar/template.ts";
import { brackets, opt, scan, seq, mark } from "../grammar/parser.ts";
import { type Language, part, sourceOf, tokenise } from "../grammar/tokens.ts";
import { SIZE } from "../words/common.ts";
import { CREATURE_TYPE, KIND, SUBTYPE } from "./words/header.ts";

export interface Kind {
  size: Size;
  type: string;
  subtypes: string[];
  alignment: string;
}

const kind = seq(templates({ size: SIZE, type: CREATURE_TYPE, tags: brackets }, KIND), opt(mark(",")));

/** The line under a creature's name: "Large Fiend (Devil), Lawful Evil". Of two sizes, the first is taken. */
export function readKind(text: string, language: Language): Kind | undefined {
  const input = tokenise(text.slice(0, 200), language);
  const match = kind(input, 0);
  if (!match) return undefined;
  const [{ is, size, type, tags }] = match.value;
  const subtypes = [...(is === "swarm" ? [is] : []), ...(tags ? scan(SUBTYPE, tags).map(({ value }) => value) : [])];
  return { size, type, subtypes, alignment: sourceOf(part(input, match.end)).replace(/\s+/g, " ") };
}
