import { ALIGNMENT_TAGS } from "../../rules/common/damage-types.ts";
import { immunity } from "../../rules/common/immunity.ts";
import { sense } from "../../rules/common/senses.ts";
import { msg } from "../../rules/engine/message.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { regeneration } from "../../rules/third/injury/regeneration.ts";
import { traitsIn } from "../game.ts";
import { count, distance } from "../grammar/measures.ts";
import {
  after,
  alt,
  as,
  before,
  digits,
  end,
  find,
  findAll,
  listOf,
  longest,
  many,
  map,
  mark,
  not,
  opening,
  opt,
  parseAll,
  scan,
  seq,
  split,
} from "../grammar/parser.ts";
import { type Input, part, textOf } from "../grammar/tokens.ts";
import { type Statement, statements, threats } from "../statements.ts";
import { PROSE } from "../words/abilities.ts";
import { COMMON, DAMAGE_TYPE } from "../words/common.ts";
import { DEFENCE, MATERIAL } from "../words/defences.ts";
import { CREATURE_TYPE, FIGURE, SUBTYPE } from "../words/figures.ts";
import { POWER } from "../words/powers.ts";
import type { Header } from "./header.ts";
import { type Paragraph, sentencesOf } from "./paragraphs.ts";
import type { Context } from "./subject.ts";
import { ownName } from "./traits.ts";

export interface Defences {
  traits: Trait[];
  /** The traits say all of it. */
  whole: boolean;
}

const NEEDS_RANGE = ["blindsense", "blindsight", "tremorsense", "darkvision"];
const GUESSED_RANGE = 30;
/** 35-LOW-3. */
const LIGHT_FACTOR = 4;
const timesAsFar = before(count, PROSE.times);
const HAS_TRAITS = ["undead", "construct", "elemental", "plant", "ooze", "vermin", "dragon"];
const SUBTYPE_TRAITS = ["incorporeal", "fire", "cold", "swarm", "elemental", "aquatic"];

export function traitsOf(said: readonly Statement[] | undefined, { dialect }: Context): Trait[] | undefined {
  return said && traitsIn(dialect, said);
}

const filler = many(after(not(CREATURE_TYPE), alt(DEFENCE.traits, COMMON.of, FIGURE.creature)), 3);
const kindTraits = before(after(filler, longest<string>(CREATURE_TYPE, SUBTYPE, FIGURE.mindless)), seq(filler, end));

/** "Undead traits" and the like, which the rules give with the type. */
export function inborn(words: Input, { profile }: Header): Trait[] | undefined {
  const kind = parseAll(kindTraits, words) ?? "";
  if (kind === "mindless") return profile.abilities.int === null ? [] : undefined;
  const isOwn =
    (HAS_TRAITS.includes(kind) && profile.type === kind) ||
    (SUBTYPE_TRAITS.includes(kind) && profile.subtypes.includes(kind));
  return isOwn ? [] : undefined;
}

export function tagsIn(words: Input): string[] {
  return [...new Set(findAll(longest<string>(MATERIAL, DAMAGE_TYPE), words).map(ownName))];
}

/** "…from good-aligned silvered weapons, and from spells or effects with the good descriptor". */
function lethalWays(sentence: Input): string[][] {
  const ways = split(sentence, alt(mark(","), COMMON.and, COMMON.or)).flatMap((source) => {
    const tags = tagsIn(source);
    // Aligned spells deal untyped damage, which tells them from a weapon that has the alignment alone.
    const bySpell = find(FIGURE.descriptor, source) !== undefined && tags.every((tag) => ALIGNMENT_TAGS.includes(tag));
    return tags.length === 0 ? [] : [{ tags, bySpell }];
  });
  const byWeapon = ways.filter(({ bySpell }) => !bySpell).map(({ tags }) => tags);
  const bySpell = ways
    .filter((way) => way.bySpell && !byWeapon.some((tags) => tags.join() === way.tags.join()))
    .map(({ tags }) => [...tags, "untyped"]);
  return [...byWeapon, ...bySpell];
}

function statesRules(sentences: readonly Input[]): boolean {
  return sentences.some(
    (each) => !find(PROSE.usual, each) && (find(PROSE.rule, each) ?? find(digits, each)) !== undefined,
  );
}

/** A line's traits, with the range or the weakness that only their paragraph gives. */
export function complete(
  words: Input,
  given: Trait[],
  paragraph: Paragraph | undefined,
  { warnings }: Context,
): Defences {
  const sentences = (paragraph ? sentencesOf(paragraph.text) : []).filter((each) => !find(FIGURE.lostLimb, each));
  const [first, ...others] = sentences;
  const says = (phrase: Parameters<typeof find>[0]): boolean =>
    sentences.some((each) => find(phrase, each) !== undefined);
  const isNamed = given.every(({ kind }) => kind === "quality" || kind === "condition");
  // It holds only at times, or its rule is printed elsewhere.
  const isOpen = first && (find(FIGURE.limited, first) ?? opening(POWER.see, first));
  let whole = isNamed || (!isOpen && !statesRules(others));
  const traits = given.map((trait): Trait => {
    if (regeneration.is(trait) && trait.except.length === 0) {
      const lethal = sentences.find((each) => find(FIGURE.lethal, each) ?? find(FIGURE.nothing, each));
      const isAbsolute = lethal !== undefined && find(FIGURE.nothing, lethal) !== undefined;
      const except = lethal && !isAbsolute ? lethalWays(lethal) : [];
      const known = except.length > 0 || isAbsolute;
      if (!known) warnings.push(msg("Import.regenerationUnknown"));
      whole = known && !statesRules(sentences.filter((each) => each !== lethal));
      return Object.assign({}, trait, { except });
    }
    if (!sense.is(trait)) return trait;
    if (trait.sense === "superiorLowLight" && first && (find(timesAsFar, first) ?? LIGHT_FACTOR) !== LIGHT_FACTOR)
      whole = false;
    const heard = trait.sense.startsWith("blind") && says(FIGURE.bySound) ? { ...trait, bySound: true } : trait;
    const printed = sentences.flatMap((each) => findAll(distance, each))[0];
    if (find(digits, words) !== undefined || given.length > 1) return heard;
    if (!NEEDS_RANGE.includes(trait.sense))
      return trait.sense === "scent" && printed ? Object.assign({}, trait, { feet: printed }) : trait;
    if (trait.sense === "darkvision" && trait.feet === undefined) return trait;
    const feet = printed ?? trait.feet ?? GUESSED_RANGE;
    if (printed === undefined) warnings.push(msg("Import.guessedRange", { name: textOf(words), range: { feet } }));
    return Object.assign({}, heard, { feet });
  });
  const hasExceptions =
    traits.some((trait) => immunity.is(trait) && trait.to.includes("magic")) && says(FIGURE.exception);
  return { traits, whole: whole && !hasExceptions };
}

/** An amorphous creature's paragraph may name immunities beyond critical hits. A figure or a form is more still. */
export function withImmunitiesOf({ text }: Paragraph, { traits }: Defences): Defences {
  const named = findAll(threats, text).flatMap((said) =>
    said.flatMap((each) => (each.is === "immunity" ? each.to : [])),
  );
  const to = [
    ...new Set([
      ...traits.filter(immunity.is).flatMap((each) => each.to),
      ...named,
      ...findAll(as(DEFENCE.unflanked, "flanking"), text),
    ]),
  ];
  return { traits: [immunity.make({ to })], whole: find(DEFENCE.ofShape, text) === undefined };
}

const byLevels = map(
  seq(alt(DEFENCE.spellResistance, DEFENCE.powerResistance), opt(FIGURE.equalTo), digits, FIGURE.plusLevels),
  ([name, , base]) => ({ base, psionic: name === "powerResistance" }),
);

/** "It has damage reduction 10/silver", or those words alone. */
function statedIn(sentence: Input, context: Context): Trait[] | undefined {
  if (find(FIGURE.limited, sentence)) return undefined;
  const scaled = find(byLevels, sentence);
  if (scaled)
    return traitsOf(
      [
        {
          is: "spellResistance",
          amount: scaled.base + Math.ceil(context.header.profile.hitDice),
          psionic: scaled.psionic,
        },
      ],
      context,
    );
  const all = before(listOf(statements, seq(opt(mark(",")), COMMON.and)), end);
  const said = parseAll(all, sentence) ?? find(after(FIGURE.has, all), sentence);
  return traitsOf(said?.flat(), context);
}

/** "It has spell resistance 18", wherever in the prose it stands. */
export function resistanceIn(prose: Input, context: Context): { words: Input; traits: Trait[] } | undefined {
  const named = seq(FIGURE.has, alt(DEFENCE.spellResistance, DEFENCE.powerResistance));
  for (const sentence of find(named, prose) ? sentencesOf(prose) : []) {
    const [found] = scan(named, sentence);
    const traits = found && statedIn(sentence, context);
    if (traits) return { words: part(sentence, FIGURE.has(sentence, found.start)?.end ?? 0), traits };
  }
  return undefined;
}

const loneNumber = before(digits, not(mark("+")));

/** The defences and senses that a paragraph gives outright, where no line above does. */
export function defencesIn(paragraph: Paragraph, context: Context): Defences | undefined {
  const { name, text } = paragraph;
  const sentences = sentencesOf(text);
  // Under any other heading, a defence may be that of a web, a servant or another shape.
  const open = find(FIGURE.aboutDefences, name) ? sentences.map((each) => statedIn(each, context)) : [];
  const stated = open.flatMap((traits) => traits ?? []);
  if (stated.length > 0) {
    const { traits } = stated.some(regeneration.is) ? complete(name, stated, paragraph, context) : { traits: stated };
    return { traits, whole: !statesRules(sentences.filter((_, index) => !open[index])) };
  }
  const [first] = sentences;
  const bare = traitsOf(parseAll(statements, name), context);
  if (!first || (find(FIGURE.limited, first) && !bare?.every(({ kind }) => kind === "quality"))) return undefined;
  const [amount] = scan(loneNumber, first);
  const figure = amount && first.tokens[amount.start];
  const named =
    bare ?? traitsOf(figure && parseAll(statements, { ...name, tokens: [...name.tokens, figure] }), context);
  return named && complete(name, named, paragraph, context);
}
