import type { ActionInput } from "../../rules/engine/action.ts";
import { numberIn } from "../text.ts";
import { withDigits } from "./attack-lines.ts";
import { DURATION } from "./effects.ts";

export type SaveType = "fort" | "ref" | "will";

export interface PrintedSave {
  type: SaveType;
  dc: number;
  half: boolean;
}

const SAVE = "fort(?:itude)?|ref(?:lex)?|will";
const SAVE_THEN_DC = new RegExp(
  `\\b(${SAVE})(?: (?:saves?|saving throw|half|negates|partial))?,? \\(?dc ?(\\d{1,3})\\b(?! ?\\+)`,
);
const DC_THEN_SAVE = new RegExp(`\\bdc ?(\\d{1,3}) (${SAVE})\\b`);

export function saveIn(words: string): PrintedSave | undefined {
  const [first, second] = [SAVE_THEN_DC.exec(words), DC_THEN_SAVE.exec(words)];
  const [name, dc] = first ? [first[1], first[2]] : [second?.[2], second?.[1]];
  const type = (["fort", "ref", "will"] as const).find((each) => name?.startsWith(each));
  return type && { type, dc: Number(dc), half: /\bhal(?:f|ves?)\b/.test(words) };
}

type Reach = Pick<ActionInput, "area" | "range" | "maxTargets">;

/** Whom an ability reaches: a cone, a line, all around its user, or one creature nearby. */
export function reachIn(words: string): Reach | undefined {
  const shape = /\b(cone|line)\b(?! of (?:sight|effect))/.exec(words)?.[1];
  const length =
    numberIn(words, /(\d{1,4}) feet[ -](?:long|cone|line)/) ?? numberIn(words, /(?:cone|line)\D{1,20}(\d{1,4}) feet/);
  if (shape && length) return { area: { shape: shape === "cone" ? "cone" : "line", feet: length } };
  const radius = numberIn(words, /(\d{1,4}) feet[ -](?:radius|spread|burst)/);
  const feet =
    radius ?? numberIn(words, /(?:within|with|range(?: of)?|radius of|^|[,;]) ?(\d{1,4}) feet(?! (?:high|wide|cube))/);
  if (!feet) return undefined;
  if (/\b(?:single|one|a) (?:living )?(?:creature|opponent|target|foe) within/.test(words)) {
    return { range: { type: "fixed", feet }, maxTargets: 1 };
  }
  return { range: { type: "personal" }, area: { shape: /feet[ -]spread/.test(words) ? "spread" : "burst", feet } };
}

const RECHARGE = new RegExp(`\\bonce (?:every|per) (${DURATION}|round|minute|hour|week)\\b`);

/** How often it can be used. */
export function limitsIn(text: string): Pick<ActionInput, "recharge" | "usesPerDay"> {
  const words = withDigits(text);
  const wait = RECHARGE.exec(words)?.[1];
  const [, times] = /\b(once|twice|\d{1,2})(?: times)?(?: (?:per|a|each) |\/ ?)day\b/.exec(words) ?? [];
  return {
    ...(wait && { recharge: /^\d/.test(wait) ? wait : `1 ${wait}` }),
    ...(times && { usesPerDay: ["once", "twice"].indexOf(times) + 1 || Number(times) }),
  };
}

const DESCRIPTORS: [RegExp, string][] = [
  [/mind ?affecting/, "mindAffecting"],
  [/\bfear (?:effect|aura)|with fear|^frightful presence/, "fear"],
  [/\bcharm effect/, "charm"],
  [/\bcompulsion effect/, "compulsion"],
  [/\bsonic,? (?:mind|effect)/, "sonic"],
  [/\bdeath effect|^death gaze/, "death"],
  [/^[a-z ]{0,30}\bgaze\b[a-z ]{0,9}:/, "gaze"],
  [/^[a-z ]{0,30}\bbreath\b[a-z ]{0,9}:/, "breath"],
  [/poison(?:ous)? gas|\binhaled\b/, "inhaled"],
  [/^stench/, "poison"],
];

/** `words` are the folded name, a colon and the text. */
export function descriptorsIn(words: string): string[] {
  return DESCRIPTORS.filter(([signs]) => signs.test(words)).map(([, id]) => id);
}
