import type { Nature } from "../../rules/engine/pieces.ts";
import { fold } from "../vocabulary.ts";

export interface Paragraph {
  name: string;
  nature: Nature | undefined;
  text: string;
}

const NAME = "\\p{L}[\\p{L}\\d'’ ,/+–-]{1,48}?";
const TAG = " ?\\((ex|su|sp|ps)(?: or \\w\\w)?\\)";
/** "Poison (Ex):" at the start of a line. */
export const TAGGED_HEADING = new RegExp(`^[—–-]? ?(${NAME})${TAG}(?: ?[:.]|(?=\\s|$))`, "imu");
const PLAIN_HEADING = new RegExp(`^(?=\\p{Lu})(${NAME})(?: \\([^()]{1,80}\\))? ?:`, "u");
const HEADING_WITHIN_LINE = /(?<=\.) (?=(?:[A-Z][\w'’-]{1,20} ){1,4}\((?:Ex|Su|Sp|Ps)\):|Skills:)/g;
const NATURES: Record<string, Nature> = { ex: "ex", su: "su", sp: "sp", ps: "psiLike" };

/** The paragraphs that have a heading. Lines with none go with the paragraph above. */
export function readParagraphs(prose: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let closed = true;
  for (const line of prose.replace(HEADING_WITHIN_LINE, "\n").replaceAll("\t", " ").split("\n")) {
    const heading = TAGGED_HEADING.exec(line) ?? (closed ? PLAIN_HEADING.exec(line) : null);
    const last = paragraphs.at(-1);
    const listsSpells =
      /spells (?:known|prepared)|powers known/i.test(heading?.[1] ?? "") && /spells|powers/i.test(last?.name ?? "");
    if (heading && !listsSpells) {
      const [whole, name = "", tag = ""] = heading;
      paragraphs.push({ name, nature: NATURES[tag.toLowerCase()], text: line.slice(whole.length).trim() });
    } else if (last && line) {
      last.text += last.text ? `${closed ? "\n" : " "}${line}` : line;
    }
    closed = !last || /(?:^|[.!?:)”"*]|^combat)$/i.test(line.slice(-7));
  }
  return paragraphs;
}

/** Folded, and without their full stops. */
export function sentencesOf(text: string): string[] {
  return fold(
    text
      .replace(/\bft\.(?= (?!Will|Fort|Ref)[A-Z][a-z ])/g, "feet.")
      .replace(/(?<=\p{L})[—–](?=\p{L})|(?<=\p{L})--?(?= ?bite)/gu, "; "),
  )
    .replace(/(?<=\d[ -]?)(?:ft\b\.?|foot\b)/g, "feet")
    .replace(/(?<=\d)-?(?=feet)/g, " ")
    .replace(/(?<=[a-z])- (?=[a-z])/g, " ")
    .replaceAll(" )", ")")
    .split(/\.(?: |$)/)
    .map((sentence) => sentence.replace(/^- ?/, "").trim())
    .filter(Boolean);
}

const ALREADY_COUNTED =
  /^(?:the|this) (?:save )?dcs? (?:is|are)\b|^this is (?:considered )?an? [a-z ,]{1,60} (?:effect|ability)$|^this ability is (?:always active|a function of)|^opponents still have|^even elves/;
const STATES_A_RULE =
  /\d|\b(?:immun\w*|cannot|can't|only|unless|except|even|if|must|may|bonus|penalty|dies?|negates?|saves?|saving|checks?|instead|automatically|does not|do not|no|not|until|spells?|treated|see|destroy\w*|can (?:also|be))\b/;

/** Whether any of the sentences says more than flavour, a descriptor or where a DC comes from. */
export function statesRules(sentences: readonly string[]): boolean {
  return sentences.some((sentence) => !ALREADY_COUNTED.test(sentence) && STATES_A_RULE.test(sentence));
}
