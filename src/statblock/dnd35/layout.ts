import { masked, plain } from "../text.ts";
import { type Paragraph, readParagraphs, TAGGED_HEADING } from "./paragraphs.ts";

export const TYPE_LINE =
  /\b(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:[- ]sized?)?\s{1,3}(aberration|animal|construct|dragon|elemental|fey|giant|monstrous\shumanoid|humanoid|magical\sbeast|beast|ooze|outsider|plant|shapechanger|undead|vermin)\b(?:\s{0,3}[([]([^()[\]]{1,200})[)\]])?/i;

const SIGNED = /^[+-]?\d/;
const ANY = /^/;

/** Each line's spellings, and how its value begins. Of two labels that begin alike, the longer comes first. */
const LABELS = {
  hitDice: ["hit dice|hd", /^\d/],
  hp: ["hit points|hp", /^\d/],
  initiative: ["initiative|init", /^[+\d-]/],
  speed: ["speed|spd", /^(?:[\d-]|fly|swim|burrow|climb)/i],
  ac: ["armou?r class|ac", /^(?:ac )?-?\d/i],
  baseAttack: ["(?:base att?a?c?k\\.?(?: bonus)?|bab)(?: ?/ ?(?:grapple|grp))?", /^[+\d-]/],
  grapple: ["grapple|grp", SIGNED],
  fullAttack: ["full (?:attacks?|atk)", ANY],
  specialAttacks: ["special (?:attacks?|actions)|(?:atk|attack) options|sa", ANY],
  attack: ["attacks?|atk", ANY],
  melee: ["melee", /^[^(]{2,60}[+-]\d/],
  ranged: ["ranged", /^[^(]{2,60}[+-]\d/],
  damage: ["damage|dmg", /^[^:;,]{0,30}\dd\d/i],
  space: ["(?:space|face)(?: ?/ ?reach)?", /^\d/],
  reach: ["reach", /^\d/],
  qualities: ["special qualit[a-z]{1,3}|sq", ANY],
  senses: ["senses", ANY],
  aura: ["aura", ANY],
  immune: ["immune", ANY],
  resist: ["resist", ANY],
  weakness: ["weakness(?:es)?", ANY],
  dr: ["dr", /^\d/],
  sr: ["sr", /^\d/],
  pr: ["pr", /^\d/],
  saves: ["saves|saving throws|sv|(?=fort(?:itude)?:? ?[+–−-])", /^fort/i],
  abilities: ["abilities|ability scores|(?=str:? [\\d–—-])", /^str/i],
  skills: ["skills(?: and feats)?", /^(?!.{0,60}\b(?:ha(?:s|ve)|bonus)\b)/i],
  feats: ["feats", /^(?!an? |the )/i],
  challenge: ["challenge rating|cr", /^[\d-]/],
  alignment: ["alignment|al", ANY],
  environment: ["environment|climate ?/ ?terrain", ANY],
  organization: ["organi[sz]ation", ANY],
  treasure: ["treasure", ANY],
  advancement: ["advancement(?: range)?", ANY],
  levelAdjustment: ["level adjustment|la", ANY],
  languages: ["languages", ANY],
  possessions: ["possessions|combat gear", ANY],
} satisfies Record<string, [spellings: string, start: RegExp]>;

export type Field = keyof typeof LABELS;
export type Fields = Partial<Record<Field, string>>;

const LABEL = new RegExp(
  `(?<![\\w/'’-])(?:${Object.entries(LABELS)
    .map(([field, [spellings]]) => `(?<${field}>${spellings.replaceAll(" ", "\\s")})`)
    .join("|")})\\b(?<colon> ?:)?`,
  "gi",
);

/** Labels of the later books' layout. In the usual one they are words within the line given here. */
const GIVES_WAY_TO: Partial<Record<Field, Field[]>> = {
  melee: ["attack", "fullAttack"],
  ranged: ["attack", "fullAttack"],
  damage: ["space", "specialAttacks", "qualities", "fullAttack", "melee"],
  grapple: ["attack", "fullAttack"],
  reach: ["specialAttacks", "qualities"],
  ...Object.fromEntries(
    ["senses", "aura", "immune", "resist", "weakness", "dr", "sr", "pr"].map((field) => [
      field,
      ["specialAttacks", "qualities"],
    ]),
  ),
};

export interface Layout {
  name: string | undefined;
  /** Size, type and subtypes, as `TYPE_LINE` captures them. */
  kind: RegExpExecArray | undefined;
  /** The alignment that the later books print before the size. */
  alignment: string | undefined;
  fields: Fields;
  paragraphs: Paragraph[];
  /** Everything below the figures. */
  prose: string;
}

interface Mark {
  field: Field;
  from: number;
  to: number;
}

/** A label counts once, and only at the start of a line or clause or before a colon. */
function findLabels(text: string): Mark[] {
  const marks: Mark[] = [];
  const seen = (field: Field): boolean => marks.some((mark) => mark.field === field);
  for (const { groups = {}, index: from, 0: label } of text.matchAll(LABEL)) {
    const named = (Object.keys(LABELS) as Field[]).find((each) => groups[each] !== undefined);
    const field = named === "attack" && groups.colon && marks.at(-1)?.field === "attack" ? "fullAttack" : named;
    if (!field || seen(field) || GIVES_WAY_TO[field]?.some(seen)) continue;
    const before = text.slice(Math.max(0, from - 2), from);
    const opens = from === 0 || /[\n\t]$|; $/.test(before) || (field === "challenge" && marks.length === 0);
    const isWord = /^[a-z]/.test(label) && field !== "hp" && !before.endsWith("\n");
    if (!groups.colon && (!opens || isWord)) continue;
    const to = from + label.length;
    if (!LABELS[field][1].test(plain(text.slice(to, to + 100)))) continue;
    const last = marks.at(-1);
    if (last && seen("abilities") && TAGGED_HEADING.test(text.slice(last.to, to + 6))) break;
    marks.push({ field, from, to });
  }
  return marks;
}

function runsOn(value: string, line: string): boolean {
  const open = /(?:[,;/+(]|\b(?:and|or|plus|to))$/i.test(value.slice(-6)) || masked(`${value}.`).endsWith("_");
  const isSentence = line.length > 60 && line.endsWith(".");
  return !TAGGED_HEADING.test(line) && (value === "" || open || (/^[a-z\d(+–−]/.test(line) && !isSentence));
}

/** A field's value and the prose after it. Between two labels, only a blank line can end a value. */
function takeValue(text: string, isLast: boolean): [value: string, prose: string] {
  const lines = text.split("\n");
  let value = lines[0]?.trim() ?? "";
  let taken = 1;
  for (; taken < Math.min(lines.length, 40); taken++) {
    const line = lines[taken] ?? "";
    const adjoins = !isLast && (taken === 1 || lines[taken - 1] !== "");
    if (line && !adjoins && !runsOn(value, line)) break;
    value = `${value}\n${line}`.trim();
  }
  return [plain(value).replace(/ ?[;,]$/, ""), lines.slice(taken).join("\n")];
}

/** The nearest line above the figures that is not a sentence, with the lines that it wraps from. */
function nameIn(top: string): string | undefined {
  const lines = top
    .replace(/size\W{0,3}type:?\s{0,3}$/i, "")
    .split("\n")
    .map((line) =>
      line
        .replace(/^name ?:/i, "")
        .replaceAll("\t", " ")
        .trim()
        .replace(/ ?[:;]$/, ""),
    )
    .filter(Boolean);
  const index = lines.findLastIndex((line) => line.length <= 100 && !/\w{4}[.!?]$/.test(line));
  const [above = "", name] = [lines[index - 1], lines[index]];
  return name && (above.endsWith(",") ? `${above} ${name}` : name);
}

/** Sorts a block's cleaned lines into its name, its labelled lines and its paragraphs. */
export function readLayout(lines: readonly string[]): Layout {
  const text = lines.join("\n");
  const marks = findLabels(text);
  const fields: Fields = {};
  let prose = "";
  for (const [index, { field, to }] of marks.entries()) {
    const next = marks[index + 1];
    const [value, rest] = takeValue(text.slice(to, next?.from), !next);
    fields[field] = value;
    if (rest.trim()) prose += `${rest}\n`;
  }
  const top = text.slice(0, marks.find(({ field }) => field !== "challenge")?.from);
  const kind = [...top.matchAll(new RegExp(TYPE_LINE, "gi"))].at(-1);
  const alignment = /\b(?:[LNC][GE]|[LC]?N)(?= $)/.exec(top.slice(0, kind?.index ?? 0))?.[0];
  const name = nameIn(top.slice(0, Math.min(kind?.index ?? Infinity, marks[0]?.from ?? 0)));
  return { name, kind, alignment, fields, paragraphs: readParagraphs(prose), prose };
}
