import { type Ability, modifierOf } from "../../rules/engine/creature.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { msg } from "../../rules/engine/message.ts";
import { manifesting } from "../../rules/psionics/manifesting.ts";
import { psiLike } from "../../rules/psionics/psi-like.ts";
import { spellcasting } from "../../rules/third/magic/spellcasting.ts";
import { spellLike } from "../../rules/third/monsters/spell-like.ts";
import { ADDED_LEVELS, withMetamagic } from "../../rules/third/spells/metamagic-pieces.ts";
import { difficulty, ordinal } from "../grammar/measures.ts";
import {
  after,
  alt,
  before,
  brackets,
  digits,
  end,
  find,
  listOf,
  map,
  mark,
  opening,
  opt,
  parseAll,
  type Parser,
  seq,
  soon,
  split,
} from "../grammar/parser.ts";
import { type Input, textOf, tokenise } from "../grammar/tokens.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { capitalised } from "../text.ts";
import { CASTER_CLASS, CASTING, MANIFESTER_CLASS, SPELL_LIST } from "../words/spells.ts";
import { ATTACK } from "../words/weapons.ts";
import { Account } from "./account.ts";
import { casterLevel } from "./delivery.ts";
import type { Layout } from "./layout.ts";
import { type Paragraph, sentencesOf } from "./paragraphs.ts";
import { type Listed, listsIn, readSpellList } from "./spell-lists.ts";
import { type Context, pieces } from "./subject.ts";

interface List extends Context {
  paragraph: Paragraph;
  sort: IdOf<typeof SPELL_LIST>;
  listed: Listed[];
  /** What follows the list: its caster level, its domains. */
  rest: Input;
  /** The level and the words of "casts spells as a 9th-level sorcerer". */
  innate: { level: number; words: Input } | undefined;
}

const MENTAL: Ability[] = ["int", "wis", "cha"];
const KEY_ABILITIES = { psion: "int", psychicWarrior: "wis", wilder: "cha" } as const;
const classLevel = alt(before(ordinal, CASTING.level), after(CASTING.level, digits));
const castsAs = after(CASTING.castsAs, soon(classLevel, 3));
const slotRow = listOf(
  map(seq(digits, opt(after(mark("+"), digits))), ([count, more = 0]) => count + more),
  mark("/"),
);
const copies = before(after(opt(ATTACK.times), digits), end);
const counted = alt(before(difficulty, end), before(casterLevel, end), before(CASTING.alreadyCast, end), copies);

function within<T>(parser: Parser<T>, { detail }: Listed): T | undefined {
  return detail && find(parser, detail);
}

/** It spends its use or its slot. What it does comes from the compendium. Its notes are what else the block says. */
function stub(listed: Listed, type: "spell" | "power", fields: Partial<FeatureInput>): FeatureInput {
  const details = (listed.detail ? split(listed.detail, mark(",;")) : []).filter(
    (each) => parseAll(counted, each) === undefined,
  );
  const traits = [
    ...(fields.traits ?? []),
    ...(listed.altered ? pieces([withMetamagic.make({ changes: [listed.altered] })]) : []),
  ];
  const notes = [listed.oddPeriod, ...details.map((each) => textOf(each))].filter(Boolean).join(", ");
  return {
    name: capitalised(listed.name),
    type,
    automated: false,
    notes,
    actions: [{ nature: type }],
    ...fields,
    traits,
  };
}

function innateAbilities({ paragraph: { text }, sort, listed, header, rest }: List): FeatureInput[] {
  const ability = new Account(text).peek("basedOn")?.ability ?? "cha";
  const bonus = modifierOf(header.profile.abilities[ability]);
  const outside = split(text, mark(".")).flatMap((sentence) => {
    const bare = { ...sentence, tokens: withoutLaterBrackets(sentence) };
    return find(casterLevel, bare) ?? [];
  });
  const common =
    find(casterLevel, rest) ?? outside[0] ?? (find(CASTING.half, text) ? "max(1,floor(@level/2))" : undefined);
  return listed.map((each) => {
    const [dc, fields] = [
      within(difficulty, each),
      { casterLevel: within(casterLevel, each) ?? common, usesPerDay: each.uses },
    ];
    const trait =
      sort === "psiLike"
        ? psiLike.make({ ...fields, dc, ...(each.every && { usesPerDay: 1 }) })
        : spellLike.make({
            ...fields,
            dc: dc && `${dc - bonus}+@${ability}`,
            ...(each.every && { every: each.every }),
            ...(each.shared && { group: "anyOne" }),
            ...(each.constant && { constant: true }),
          });
    // A psi-like ability counts only by the day.
    const daily = sort === "psiLike" && each.every ? { ...each, oddPeriod: `1/${each.every}` } : each;
    return stub(daily, sort === "psiLike" ? "power" : "spell", { traits: pieces([trait]) });
  });
}

/** A bracket that opens the text is the list's own. Later ones are a spell's. */
function withoutLaterBrackets(sentence: Input): Input["tokens"] {
  const kept: Input["tokens"][number][] = [];
  for (let at = 0; at < sentence.tokens.length;) {
    const skipped = at > 0 ? brackets(sentence, at)?.end : undefined;
    if (skipped === undefined) kept.push(...sentence.tokens.slice(at, at + 1));
    at = skipped ?? at + 1;
  }
  return kept;
}

/** By its class, else the one whose modifier explains the printed DCs. */
function castingAbility({ paragraph, innate, listed, sort, header }: List, baseDc: number | undefined): Ability {
  const named = find(CASTER_CLASS, paragraph.name) ?? (innate && find(CASTER_CLASS, innate.words));
  if (named ?? sort === "known") return named ?? "cha";
  const dcs = listed.flatMap((each) => (within(difficulty, each) ?? Infinity) - (each.level ?? 0));
  const bonus = (baseDc ?? Math.min(...dcs)) - 10;
  const { abilities } = header.profile;
  const best = [...MENTAL].sort(
    (a, b) => Number(a === "cha") - Number(b === "cha") || (abilities[b] ?? 0) - (abilities[a] ?? 0),
  );
  return best.find((each) => modifierOf(abilities[each]) === bonus) ?? best[0] ?? "wis";
}

function castSpells(list: List, index: number): FeatureInput[] {
  const { paragraph, sort, listed, header, innate, warnings } = list;
  const heading = opening(brackets, paragraph.text);
  const baseDc = heading && find(difficulty, heading);
  const ability = castingAbility(list, baseDc);
  const bonus = modifierOf(header.profile.abilities[ability]);
  const printedLevel = (heading && find(casterLevel, heading)) ?? innate?.level;
  const innateLevel = printedLevel ?? Math.max(1, Math.floor(header.profile.hitDice));
  if (printedLevel === undefined)
    warnings.push(msg("Import.guessedCasterLevel", { name: textOf(paragraph.name), level: innateLevel }));
  const times = (each: Listed): number =>
    (each.detail ? split(each.detail, mark(",;")) : []).flatMap((item) => parseAll(copies, item) ?? [])[0] ?? 1;
  const row = opening(slotRow, heading) ?? [];
  const lowest = Math.min(...listed.map(({ level = 0 }) => level));
  const slots = Array.from({ length: Math.max(...listed.map(({ level = 0 }) => level)) + 1 }, (_, level) => {
    const own = listed.filter((each) => each.level === level);
    const prepared = sort === "prepared" ? own.reduce((total, each) => total + times(each), 0) : 0;
    const total = Math.max(prepared, own[0]?.uses ?? row[level - lowest] ?? own.length);
    return own.length === 0
      ? null
      : Math.max(0, total - (level > 0 && bonus >= level ? 1 + Math.floor((bonus - level) / 4) : 0));
  });
  const classId = index === 0 ? "innate" : `innate${index + 1}`;
  const trait = spellcasting.make({ classId, ability, innateLevel, prepares: sort === "prepared", slots: [slots] });
  return [
    {
      name: { en: "Spellcasting", fr: "Lancement de sorts" },
      key: `${classId}Casting`,
      type: "ability",
      notes: textOf(list.rest).replace(/^\. ?/, ""),
      // The slots of a level whose spells were not read are missing too.
      automated: row.every((count, at) => !count || at + lowest < slots.length),
      traits: pieces([trait]),
    },
    ...listed.map((each) => {
      const { level = 0 } = each;
      const more = (within(difficulty, each) ?? (baseDc ?? 10 + bonus) + level) - (10 + bonus + level);
      const traits = more === 0 ? [] : [spellLike.make({ casts: true, dc: `${10 + level + more}+@${ability}` })];
      return stub(each, "spell", {
        classId,
        level: Math.max(0, level - (each.altered ? ADDED_LEVELS[each.altered] : 0)),
        prepared: sort === "prepared" ? times(each) : 0,
        traits: pieces(traits),
      });
    }),
  ];
}

/** 35-PSI-1. */
function manifestedPowers({ innate, listed, paragraph }: List): FeatureInput[] {
  const classId = find(MANIFESTER_CLASS, paragraph.name) ?? (innate && find(MANIFESTER_CLASS, innate.words));
  if (!innate || !classId) return [];
  const trait = manifesting.make({ classId, ability: KEY_ABILITIES[classId], innateLevel: innate.level });
  return [
    { name: { en: "Innate manifesting", fr: "Manifestation innée" }, type: "ability", traits: pieces([trait]) },
    ...listed.map((each) => stub(each, "power", { classId, level: each.level ?? 1 })),
  ];
}

/** It gives the caster level and where the DCs come from, and no more. */
function isPlain(rest: Input): boolean {
  return sentencesOf(rest).every((each) => find(CASTING.remarks, each) !== undefined || new Account(each).whole);
}

export interface Casting {
  features: FeatureInput[];
  /** The paragraphs that these features say in full. */
  told: Paragraph[];
  powerPoints: number | undefined;
}

/** The spells, powers and innate abilities that the paragraphs list. */
export function readCasting({ paragraphs, prose, name = "" }: Layout, context: Context): Casting {
  const intro = paragraphs.find(({ name, text }) => opening(CASTING.spells, name) && find(castsAs, text));
  const title = tokenise(name, prose.language);
  const classed = find(CASTER_CLASS, title) && find(classLevel, title);
  const innate = intro
    ? { level: find(castsAs, intro.text) ?? 1, words: split(intro.text, mark("."))[0] ?? intro.text }
    : classed
      ? { level: classed, words: title }
      : undefined;
  const casting: Casting = { features: [], told: [], powerPoints: undefined };
  let casters = 0;
  for (const paragraph of paragraphs) {
    const sort = find(SPELL_LIST, paragraph.name);
    if (!sort) continue;
    const byLevel = sort !== "spellLike" && sort !== "psiLike";
    const read = (byLevel ? [paragraph.text] : listsIn(paragraph.text)).map((text) => {
      const { listed, isWhole, rest } = readSpellList(text);
      if (listed.length === 0 || listed.some(({ level }) => (level !== undefined) !== byLevel)) return false;
      const list = { ...context, paragraph, sort, listed, innate, rest };
      const features = !byLevel
        ? innateAbilities(list)
        : sort === "powers"
          ? manifestedPowers(list)
          : castSpells(list, casters++);
      casting.features.push(...features);
      return features.length > 0 && isWhole && (byLevel || isPlain(rest));
    });
    if (read.every(Boolean)) casting.told.push(paragraph, ...(byLevel && intro ? [intro] : []));
    if (sort === "powers") casting.powerPoints = find(after(seq(CASTING.powerPoints, opt(mark(":"))), digits), prose);
  }
  return casting;
}
