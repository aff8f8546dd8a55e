import { byAbility, modifierOf } from "../../rules/engine/creature.ts";
import { type FeatureInput, makeCreature } from "../../rules/engine/feature.ts";
import { stableId, toId } from "../../rules/engine/ids.ts";
import { english, InputError, type Message, msg, type Text } from "../../rules/engine/message.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import type { Block } from "../game.ts";
import { type Language, sourceOf } from "../grammar/tokens.ts";
import type { ImportedTrait, Reading } from "../imported.ts";
import { fold } from "../text.ts";
import { type Ability, readAbilities } from "./abilities.ts";
import { gearFeatures, languageTraits } from "./belongings.ts";
import type { Context } from "./build/context.ts";
import { buildFeature, type Built } from "./build/feature.ts";
import { shapesOf } from "./build/movement.ts";
import { readQualities } from "./defences.ts";
import { firstFigure, type Header, readHeader } from "./header.ts";
import { readLayout } from "./layout.ts";
import { profileOf } from "./profile.ts";

const MAX_ENTRIES = 200;

// prettier-ignore
const LINE_NAMES: Partial<Record<string, Text>> = {
  resistances: { en: "Resistances", fr: "Résistances" }, vulnerabilities: { en: "Vulnerabilities", fr: "Vulnérabilités" },
  immunities: { en: "Immunities", fr: "Immunités" }, conditionImmunities: { en: "Immunities", fr: "Immunités" },
  senses: { en: "Senses", fr: "Sens" }, languages: { en: "Languages", fr: "Langues" }, gear: { en: "Gear", fr: "Équipement" },
  legendary: { en: "Legendary Actions", fr: "Actions légendaires" },
};
const OTHER_TEXT = { en: "Other text", fr: "Autre texte" };

function inLanguage(text: Text, language: Language): string {
  return (typeof text !== "string" && language === "fr" ? text.fr : undefined) ?? english(text);
}

function proficiencyAt(challenge: number): number {
  return 2 + Math.floor(Math.max(0, challenge - 1) / 4);
}

function contextOf(header: Header, abilities: readonly Ability[], language: Language): Context {
  const names = new Map<string, string>();
  const newKey = (name: string): string => {
    const stem = toId(name).slice(0, 50) || "ability";
    let key = stem;
    for (let count = 2; names.has(key); count++) key = `${stem}${count}`;
    names.set(key, name);
    return key;
  };
  return {
    ...{
      language,
      newKey,
      names,
      keys: new Map(),
      attacks: new Map(),
      spells: new Map(),
      casting: undefined,
      castsWith: new Set(),
    },
    modifiers: byAbility((ability) => modifierOf(header.abilities[ability])),
    proficiency: proficiencyAt(header.challenge ?? 0),
    shapes: shapesOf(abilities, language),
    hasAffinity: abilities.some(({ sentences }) =>
      sentences.some(({ clauses }) => clauses.some(({ is }) => is === "affinity")),
    ),
    gear: fold(header.lines.gear ? sourceOf(header.lines.gear) : ""),
  };
}

/** Lists of spells come first, since other abilities refer to them. The result is in the block's order. */
function buildAll(abilities: readonly Ability[], context: Context): (Built & { name: Text })[] {
  const clausesOf = ({ sentences }: Ability): Ability["sentences"][number]["clauses"] =>
    sentences.flatMap(({ clauses }) => clauses);
  const planned = abilities.map((ability) => {
    const name = ability.name || (LINE_NAMES[ability.section] ?? OTHER_TEXT);
    const [key, clauses] = [context.newKey(english(name)), clausesOf(ability)];
    const lists = clauses.some(({ is }) => is === "spells");
    const attack = clauses.find((clause) => clause.is === "attack");
    if (!context.keys.has(ability.name)) context.keys.set(ability.name, key);
    if (lists) context.spellList = key;
    if (attack) context.attacks.set(key, attack);
    return { ability, name, key, lists };
  });
  const build = ({ ability, name, key }: (typeof planned)[number]): Built => buildFeature(ability, name, key, context);
  const early = new Map(planned.filter(({ lists }) => lists).map((each) => [each, build(each)]));
  return planned.map((each) => ({ ...(early.get(each) ?? build(each)), name: each.name }));
}

/** Reads a stat block of the 2024 layout or of the 2014 one. Throws an InputError. */
export function readDnd2024(rules: RuleSet, { lines, language }: Block): Reading {
  const warnings: Message[] = [];
  const first = firstFigure(lines, language);
  const layout = readLayout(lines, first, language);
  const header = readHeader(layout.header, first, language, warnings);
  const abilities =
    layout.entries.length > MAX_ENTRIES ? [] : readAbilities(header.name ?? "", layout.entries, language);
  const qualities = readQualities(header.lines);
  const clauses = abilities.flatMap(({ sentences }) => sentences.flatMap((each) => each.clauses));
  const spellCount = clauses.flatMap((clause) => ("spells" in clause ? clause.spells : [])).length;
  if (Math.max(layout.entries.length, qualities.length, spellCount) > MAX_ENTRIES)
    throw new InputError(msg("Import.tooManyEntries", { limit: MAX_ENTRIES }));

  const context = contextOf(header, abilities, language);
  const built = buildAll(abilities, context);
  const lineName = (line: string): Text => LINE_NAMES[line] ?? OTHER_TEXT;
  const hedged = qualities
    .filter(({ whole }) => !whole)
    .map(({ line, text }): FeatureInput => {
      const name = lineName(line);
      return { key: context.newKey(english(name)), name, type: "ability", notes: text, automated: false };
    });
  const tongues = languageTraits(header.lines);
  const languages: FeatureInput[] =
    tongues.length > 0
      ? [{ key: context.newKey("Languages"), name: lineName("languages"), type: "ability", traits: tongues }]
      : [];
  const name = header.name ?? { en: "Creature", fr: "Créature" };
  const creature = makeCreature(rules.catalogue, {
    ...{ id: stableId(JSON.stringify(name)), name, profile: profileOf(header, qualities, context) },
    features: [
      ...built.flatMap(({ feature, spells }) => [...(feature ? [feature] : []), ...spells]),
      ...hedged,
      ...languages,
      ...gearFeatures(header.lines, context),
    ],
  });
  const traits: ImportedTrait[] = [
    ...qualities.map(({ line, text, whole }) => ({
      text:
        line === "senses"
          ? text
          : `${inLanguage(lineName(line), language)}${language === "fr" ? "\u00a0" : ""}: ${text}`,
      automated: whole,
    })),
    ...built.flatMap(({ name: own, unread, spells }) => [
      {
        text: inLanguage(own, language),
        automated: unread.length === 0,
        ...(unread.length > 0 && { unread: unread.join(". ") }),
      },
      ...spells.map((spell) => ({ text: english(spell.name), automated: false })),
    ]),
  ];
  return { creature, alignment: header.alignment, traits, warnings };
}
