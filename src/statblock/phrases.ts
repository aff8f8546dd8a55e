import type { Trait } from "../rules/engine/pieces.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { readAddedPhrase } from "./added-phrases.ts";
import { gameFor } from "./games.ts";
import { after, alt, before, bracketed, longest, many, mark, not, opt, parseAll, scan, seq } from "./grammar/parser.ts";
import { type Input, isMark, LANGUAGES, tokenise } from "./grammar/tokens.ts";
import { type Game, traitsIn } from "./game.ts";
import { statements } from "./statements.ts";
import { COMMON, NATURE } from "./words/common.ts";
import { DEFENCE } from "./words/defences.ts";
import { CREATURE_TYPE, FIGURE, SUBTYPE } from "./words/figures.ts";
import { LABEL } from "./words/labels.ts";

const MAX_PHRASE_LENGTH = 400;
const heading = alt(seq(DEFENCE.label, opt(mark(":"))), DEFENCE.qualifier);
const phrase = before(alt(statements, after(heading, statements)), opt(mark(".,;")));

const kind = longest<string>(CREATURE_TYPE, SUBTYPE);
const ofType = after(
  opt(alt(seq(opt(mark(",")), COMMON.and), mark(","))),
  alt(
    before(kind, DEFENCE.traits),
    after(seq(DEFENCE.traits, many(after(not(kind), alt(COMMON.of, FIGURE.creature)), 2)), kind),
  ),
);
const bareHeading = seq(opt(alt(LABEL, heading)), many(mark(":.,;"), 2));

/** "Undead traits", alone or among immunities, stands for all that the type gives. */
function traitsOfPhrase(game: Game, input: Input): Trait[] | undefined {
  const said = parseAll(phrase, input);
  if (said) return traitsIn(game, said);
  const [named] = scan(ofType, input);
  const inborn = named && game.traitsOfType?.(named.value);
  if (!named || !inborn) return undefined;
  const opensList = isMark(input.tokens[named.end], ",") && input.tokens[named.start]?.kind === "word";
  const rest = { ...input, tokens: input.tokens.toSpliced(named.start, named.end - named.start + Number(opensList)) };
  const others = parseAll(bareHeading, rest) ? [] : traitsOfPhrase(game, rest);
  return others && [...others, ...inborn];
}

/** The game's own traits for one phrase of a stat block, in English or French; undefined if any of it cannot be read. */
export function readTraitPhrase(text: string, rules: Pick<RuleSet, "id">): Trait[] | undefined {
  const game = gameFor(rules.id);
  if (!game || text.length > MAX_PHRASE_LENGTH) return undefined;
  for (const language of LANGUAGES) {
    const input = tokenise(text.normalize("NFKC"), language);
    const [tag] = scan(bracketed(NATURE), input);
    const tokens = tag ? input.tokens.toSpliced(tag.start, tag.end - tag.start) : input.tokens;
    const traits = traitsOfPhrase(game, { ...input, tokens });
    if (traits) return tag ? traits.map((trait) => ({ ...trait, nature: tag.value })) : traits;
  }
  return readAddedPhrase(rules.id, text);
}
