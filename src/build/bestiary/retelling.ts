import { type Ability, modifierOf } from "../../rules/engine/creature.ts";
import type { Nature } from "../../rules/engine/pieces.ts";
import type { Scores } from "../../statblock/third/header.ts";
import type { Fields } from "./compact.ts";
import { letters, type Note } from "./notes.ts";

const HEADING = /^[—–-]? ?([^:.(]{2,50}?)(?: ?\((?:Ex|Su|Sp|Ps)\)|:)/u;
const LISTS = /^(?:Special (?:Attacks|Qualities)|SQ|Aura|Defensive|Init|Melee|Ranged|Attack)\b/;
const BASED_ON = /\b(Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma)-? ?based/;
const FIGURES = { dc: /\bDC (?:is )?(\d+)/, dice: /\b(\d+d\d+(?:[+–]\d+)?)/, feet: /(\d+)[ -](?:ft|feet|foot)/ };

function withFigures(words: string, source: string, shown: (name: string, figure: string) => string = (_, figure) => figure): string {
  return words.replace(/\{(dc|dice|feet)\}/g, (whole, name: keyof typeof FIGURES) => {
    const figure = FIGURES[name].exec(source)?.[1];
    return figure === undefined ? whole : shown(name, figure);
  });
}

/** A note with the first DC, dice and distance that the block prints for the ability. */
export function filledIn({ en, fr }: { en: string; fr: string }, source: string): { en: string; fr: string } {
  const metres = (feet: string): string => `${String(Math.round(Number(feet) * 3) / 10).replace(".", ",")} m`;
  return {
    en: withFigures(en, source, (name, figure) => (name === "feet" ? `${figure} ft.` : figure)),
    fr: withFigures(fr, source, (name, figure) => (name === "feet" ? metres(figure) : figure)),
  };
}

/** The block with a note's own words in the place of each paragraph that it retells. */
export function retold(text: string, notes: readonly Note[], age: number): string {
  let lines = text.split("\n");
  const listed = lines.filter((line) => LISTS.test(line)).join("\n");
  for (const { name, says, casts, owners } of notes) {
    const isIts = (line: string): boolean => letters(HEADING.exec(line)?.[1] ?? "") === letters(name);
    const entry = new RegExp(`(?:[,;\\t]|Attacks|Aura|SQ|Senses|Abilities|plus) ?${name}(?: ?\\([^)]*\\)|(?= ?(?:[,;)]|$)))`, "im").exec(listed)?.[0];
    if (!owners && !entry && !lines.some(isIts)) continue;
    let isInside = false;
    const own = lines.filter((line) => (isInside = isIts(line) || (isInside && !HEADING.test(line))));
    const source = [entry, ...own].join(" ");
    const tag = says?.startsWith("(") ? "" : (/\((?:Ex|Su|Sp|Ps)\)/.exec(own[0] ?? "")?.[0] ?? "(Su)");
    const ability = BASED_ON.exec(source)?.[1];
    const words = withFigures(says ?? "", source).replaceAll("{age}", String(age));
    lines = [
      // Its figures are in the retelling, so the line keeps only its name.
      ...lines.filter((line) => !own.includes(line)).map((line) => (entry && says && LISTS.test(line) ? line.replace(entry, entry.replace(/ ?\(.*/, "")) : line)),
      ...(says === undefined ? [] : [`${name} ${tag} ${words}.${ability ? ` The DC is ${ability}-based.` : ""}`]),
      ...(casts === undefined ? [] : [`Spell-Like Abilities (Sp) ${withFigures(casts, source).replaceAll("{age}", String(age))}.`]),
    ];
  }
  return lines.join("\n");
}

/** A note's pieces, where each save whose DC is the block's follows the ability that the block bases it on. */
export function following<T>(pieces: T, source: string, scores: Scores): T {
  const ability = BASED_ON.exec(source)?.[1]?.slice(0, 3).toLowerCase() as Ability | undefined;
  const printed = Number(FIGURES.dc.exec(source)?.[1]);
  if (!ability || !printed) return pieces;
  const formula = `${printed - modifierOf(scores[ability])}+@${ability}`;
  const isSave = (owner: Fields): boolean => "save" in owner || ["fort", "ref", "will"].includes(owner.type as string) || owner.kind === "affliction";
  return JSON.parse(JSON.stringify(pieces), function (this: Fields, name, value: unknown) {
    return name === "dc" && value === printed && isSave(this) ? formula : value;
  }) as T;
}

function titleOf(key: string): string {
  return key.replace(/[A-Z]/g, " $&").replace(/^./, (first) => first.toUpperCase());
}

/** A chance, once a day unless it says more, to call one of several groups for an hour. */
export function summoning(name: { en: string; fr: string }, summons: string, nature: Nature): Fields {
  const [, uses = "1", usual = "", groups = ""] = /^(?:(\d)\/day )?(.*?): (.*)/.exec(summons) ?? [];
  const variants = groups.split(", ").map((group) => {
    const [count = "1", key = "", chance = usual] = group.split(" ");
    const call = { kind: "summon", creatures: [{ key, count }], duration: "1 hour" };
    const rolled = { kind: "roll", amount: "1d100", table: true, effects: [{ ...call, when: [`@roll<=${parseInt(chance)}`] }] };
    return { id: key, name: titleOf(key), effects: [parseInt(chance) < 100 ? rolled : call] };
  });
  const how = variants.length > 1 ? { variants } : { effects: variants[0]?.effects };
  return { name, type: "ability", actions: [{ nature, range: { type: "personal" }, when: ["!self:summoned"], usesPerDay: Number(uses), ...how }] };
}
