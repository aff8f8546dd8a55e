import { regeneration } from "../../rules/third/injury/regeneration.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { ALIGNMENT_TAGS } from "../../rules/common/damage-types.ts";
import { immunity } from "../../rules/common/immunity.ts";
import { quality } from "../../rules/common/qualities.ts";
import { sense } from "../../rules/common/senses.ts";
import { readTraitPhrase } from "./phrases.ts";
import { numberIn } from "../text.ts";
import { fold, lookUp, TAG_NAMES } from "../vocabulary.ts";
import { type Paragraph, sentencesOf, statesRules } from "./paragraphs.ts";

export interface Defences {
  traits: Trait[];
  /** The traits say all of it. */
  whole: boolean;
}

const LIMITED =
  /\b(?:only|provided|except|while|when(?!\sflat)|if|unless|against|in \w+ form|once|per day|concentrat\w+|as long as (?:it is (?:touching|in)))\b/;
/** Under any other heading, a defence may be that of a web, a servant or another shape. */
const ABOUT_DEFENCES = /traits|resist|immun|damage reduction|healing|regenerat|senses|vision|defens|amorphous/;
const LOST_LIMBS = /\b(?:regrows?|reattach\w*|severed)\b/;
const NEEDS_RANGE = ["blindsense", "blindsight", "tremorsense"];
const GUESSED_RANGE = 30;

export function tagsIn(words: string): string[] {
  const names = words.match(/cold iron|[a-z]+/g) ?? [];
  return [...new Set(names.flatMap((name) => lookUp(TAG_NAMES, name) ?? []))];
}

/** "…from good-aligned silvered weapons, and from spells or effects with the good descriptor". */
function lethalWays(sentence: string): string[][] {
  const sources = /damage from (.*)/.exec(sentence)?.[1] ?? /^(.*?) deals? (?:normal|lethal)/.exec(sentence)?.[1] ?? "";
  const ways = sources.split(/,|\b(?:and|or)\b/).flatMap((source) => {
    const tags = tagsIn(source);
    // Aligned spells deal untyped damage, which tells them from a weapon that has the alignment alone.
    const bySpell = source.includes("descriptor") && tags.every((tag) => ALIGNMENT_TAGS.includes(tag));
    return tags.length === 0 ? [] : [{ tags, bySpell }];
  });
  const byWeapon = ways.filter(({ bySpell }) => !bySpell).map(({ tags }) => tags);
  const bySpell = ways
    .filter((way) => way.bySpell && !byWeapon.some((tags) => tags.join() === way.tags.join()))
    .map(({ tags }) => [...tags, "untyped"]);
  return [...byWeapon, ...bySpell];
}

/** A header's traits, with the range or the weakness that only their paragraph gives. */
export function complete(
  name: string,
  given: Trait[],
  paragraph: Paragraph | undefined,
  warnings: Message[],
): Defences {
  const sentences = sentencesOf(paragraph?.text ?? "").filter((each) => !LOST_LIMBS.test(each));
  const [first = "", ...others] = sentences;
  let whole = !(LIMITED.test(first) && !given.some(quality.is)) && !statesRules(others);
  const isHeard =
    /\b(?:sonar|echolocat\w+|high.frequency sounds?|silence spell|uses? hearing|hearing is impaired)\b/.test(
      sentences.join(" "),
    );
  const senses = given.map((trait) =>
    isHeard && sense.is(trait) && trait.sense.startsWith("blind") ? { ...trait, bySound: true } : trait,
  );
  const traits = senses.map((trait): Trait => {
    if (regeneration.is(trait) && trait.except.length === 0) {
      const lethal = sentences.find((each) => /(?:normal|lethal|takes?) damage/.test(each)) ?? "";
      const except = lethalWays(lethal);
      const known = except.length > 0 || /^no(?:thing| form)/.test(lethal);
      if (!known) warnings.push(msg("Import.regenerationUnknown"));
      whole = known && !statesRules(sentences.filter((each) => each !== lethal));
      return Object.assign({}, trait, { except });
    }
    if (!sense.is(trait) || /\d/.test(name) || !(NEEDS_RANGE.includes(trait.sense) || trait.sense === "darkvision"))
      return trait;
    const printed = numberIn(sentences.join(" "), /(\d{1,4}) feet/);
    const feet = printed ?? trait.feet ?? GUESSED_RANGE;
    if (printed === undefined) warnings.push(msg("Import.guessedRange", { name, range: { feet } }));
    return Object.assign({}, trait, { feet });
  });
  const hasExceptions =
    traits.some((trait) => immunity.is(trait) && trait.to.includes("magic")) &&
    /\bexcept|in addition/.test(sentences.join());
  return { traits, whole: whole && !hasExceptions };
}

const STATED =
  /\b(?:has|have|possess(?:es)?|gains?|is|are) (?:an? )?((?:damage reduction|(?:spell|power|turn) resistance|fast healing|regeneration|resistance to|immun(?:e|ity) to|\+\d{1,2} turn|darkvision).{0,200})$/;

function readStatement(sentence: string, hitDice: number): Trait[] | undefined {
  const words = (STATED.exec(sentence)?.[1] ?? sentence)
    .replace(/(?:equal to )?(\d{1,2}) ?\+ ?(?:its |their )?(?:class levels?|hit dice|hd)$/, (_, base: string) =>
      String(Number(base) + Math.ceil(hitDice)),
    )
    .replace(/ of (?=\d)/, " ");
  const parts = words.split(/ and (?=low light|darkvision)/).map(readTraitPhrase);
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** "It has spell resistance 18", wherever in the prose it stands. */
export function resistanceIn(prose: string, hitDice: number): { text: string; traits: Trait[] } | undefined {
  for (const sentence of sentencesOf(prose)) {
    const text = /\b(?:has|have|possess(?:es)?) ((?:spell|power) resistance .{1,40})$/.exec(sentence)?.[1];
    const traits = text && !LIMITED.test(sentence) ? readStatement(text, hitDice) : undefined;
    if (text && traits) return { text, traits };
  }
  return undefined;
}

/** The defences and senses that a paragraph gives outright, where no line above does. */
export function defencesIn(paragraph: Paragraph, hitDice: number, warnings: Message[]): Defences | undefined {
  const { name, text } = paragraph;
  const sentences = sentencesOf(text);
  const open = sentences.map((each) => (LIMITED.test(each) ? undefined : readStatement(each, hitDice)));
  const stated = open.flatMap((traits) => traits ?? []);
  if (stated.length > 0 && ABOUT_DEFENCES.test(fold(name))) {
    const { traits } = stated.some(regeneration.is) ? complete(name, stated, paragraph, warnings) : { traits: stated };
    return { traits, whole: !statesRules(sentences.filter((_, index) => !open[index])) };
  }
  const [first = ""] = sentences;
  if (LIMITED.test(first) && !/evasion|dodge/i.test(name)) return undefined;
  const amount = /(?<![\dd+] ?)\b\d{1,3}\b(?! ?\+)/.exec(first)?.[0];
  const named = readTraitPhrase(name) ?? (amount ? readTraitPhrase(`${name} ${amount}`) : undefined);
  return named && complete(name, named, paragraph, warnings);
}
