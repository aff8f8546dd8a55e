import type { Trait } from "../rules/engine/pieces.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { readAddedPhrase } from "./added-phrases.ts";
import { gameFor } from "./games.ts";
import { after, alt, before, bracketed, mark, opt, parseAll, scan, seq } from "./grammar/parser.ts";
import { LANGUAGES, tokenise } from "./grammar/tokens.ts";
import { traitsIn } from "./game.ts";
import { statements } from "./statements.ts";
import { NATURE } from "./words/common.ts";
import { DEFENCE } from "./words/defences.ts";

const MAX_PHRASE_LENGTH = 400;
const heading = alt(seq(DEFENCE.label, opt(mark(":"))), DEFENCE.qualifier);
const phrase = before(alt(statements, after(heading, statements)), opt(mark(".,;")));

/** The game's own traits for one phrase of a stat block, in English or French; undefined if any of it cannot be read. */
export function readTraitPhrase(text: string, rules: Pick<RuleSet, "id">): Trait[] | undefined {
  const game = gameFor(rules.id);
  if (!game || text.length > MAX_PHRASE_LENGTH) return undefined;
  for (const language of LANGUAGES) {
    const input = tokenise(text.normalize("NFKC"), language);
    const [tag] = scan(bracketed(NATURE), input);
    const tokens = tag ? input.tokens.toSpliced(tag.start, tag.end - tag.start) : input.tokens;
    const said = parseAll(phrase, { ...input, tokens });
    const traits = said && traitsIn(game, said);
    if (traits) return tag ? traits.map((trait) => ({ ...trait, nature: tag.value })) : traits;
  }
  return readAddedPhrase(rules.id, text);
}
