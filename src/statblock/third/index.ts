import { makeCreature } from "../../rules/engine/feature.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { english, InputError, type Message, msg } from "../../rules/engine/message.ts";
import { defaultSettings, type RuleSet } from "../../rules/engine/rule-set.ts";
import { damageReduction } from "../../rules/third/injury/damage-reduction.ts";
import { ALIGNMENT_TAGS } from "../../rules/common/damage-types.ts";
import type { Block } from "../game.ts";
import { alt, find, opening, parseAll, scan } from "../grammar/parser.ts";
import { type Input, isMark, part, textOf } from "../grammar/tokens.ts";
import type { Reading } from "../imported.ts";
import { fitToPrinted } from "../printed.ts";
import { COMMON } from "../words/common.ts";
import { FIGURE } from "../words/figures.ts";
import { type Ability, abilityFeature, isAutomated, readAbilities } from "./abilities.ts";
import { readArmorClass } from "./armor-class.ts";
import { type PrintedAttack, readAttackLines } from "./attack-lines.ts";
import { shareBreaths } from "./breaths.ts";
import { tagsIn } from "./defences.ts";
import type { Dialect } from "./dialect.ts";
import { readEntries } from "./entries.ts";
import { readFeats } from "./feats.ts";
import { fitAttacks } from "./fit.ts";
import { readHeader } from "./header.ts";
import { type Layout, readLayout } from "./layout.ts";
import { sentencesOf } from "./paragraphs.ts";
import { Riders } from "./riders.ts";
import { readSaveBonuses } from "./save-bonuses.ts";
import { readCasting } from "./spells.ts";
import { type Context, pieces } from "./subject.ts";
import { printedDamage } from "./weapon-damage.ts";
import { factsOf } from "./weapon-facts.ts";
import { buildWeapons, ridingParts, type Wielder } from "./weapons.ts";
import { CASTING, SPELL_LIST } from "../words/spells.ts";

const MAX_ENTRIES = 200;

function requireModestSize({ fields, paragraphs }: Layout): void {
  const isBreak = (line: Input, at: number): boolean =>
    isMark(line.tokens[at], ",;(") || (COMMON.plus(line, at) ?? COMMON.or(line, at)) !== undefined;
  const counts = Object.values(fields).map((line) => line.tokens.filter((_, at) => isBreak(line, at)).length);
  if (Math.max(paragraphs.length, ...counts) > MAX_ENTRIES)
    throw new InputError(msg("Import.tooManyEntries", { limit: MAX_ENTRIES }));
}

/** Natural weapons overcome the magic or epic reduction that their owner has. All count as its alignment subtypes. */
function strikesAs(prose: Input, abilities: readonly Ability[], { header }: Context): Wielder["strikesAs"] {
  const reductions = abilities.flatMap(({ defences }) => defences?.traits ?? []).filter(damageReduction.is);
  const own = reductions.flatMap(({ bypass }) => bypass.flat()).filter((tag) => tag === "magic" || tag === "epic");
  const sentence = sentencesOf(prose).find((each) => find(FIGURE.naturalWeapons, each) && find(FIGURE.treatedAs, each));
  const from = sentence && scan(FIGURE.treatedAs, sentence)[0]?.end;
  const stated = sentence ? tagsIn(part(sentence, from ?? 0)) : [];
  const aligned = sentence ? [] : header.profile.subtypes.filter((each) => ALIGNMENT_TAGS.includes(each));
  return {
    natural: [...own, ...stated, ...aligned],
    wielded: sentence && find(FIGURE.wielded, sentence) ? stated : aligned,
  };
}

function slamOf(attacks: readonly PrintedAttack[]): string | undefined {
  return opening(printedDamage, attacks.find(({ words }) => factsOf(words).id === "slam")?.parts[0])?.dice;
}

/** Reads a stat block of 3.5 or Pathfinder, in either language and any of their layouts. Throws an InputError. */
export function readThird(dialect: Dialect, rules: RuleSet, { lines, language }: Block): Reading {
  const warnings: Message[] = [];
  const layout = readLayout(lines, language);
  requireModestSize(layout);
  const { fields, prose, name = { en: "Creature", fr: "Créature" } } = layout;
  const header = readHeader(layout, dialect, warnings);
  if (!layout.name) warnings.push(msg("Import.noName"));
  const armorClass = readArmorClass(fields.ac, header.profile.abilities, warnings);
  const { single, full } = readAttackLines(fields, warnings);
  if (!(fields.attack ?? fields.fullAttack ?? fields.melee ?? fields.ranged)) warnings.push(msg("Import.noAttacks"));
  const attacks = [...single, ...full.flat()];
  const context = { header, dialect, warnings, attacks, slam: slamOf(attacks) };

  const { features: spells, told, powerPoints } = readCasting(layout, context);
  const namesList = ({ words }: { words: Input }): boolean =>
    parseAll(alt(SPELL_LIST, CASTING.spells), words) !== undefined;
  const entries = readEntries(fields, layout.labels).filter((entry) => spells.length === 0 || !namesList(entry));
  const paragraphs = layout.paragraphs.filter((each) => !told.includes(each));
  const abilities = readAbilities(entries, paragraphs, prose, context);
  shareBreaths(abilities);
  const riders = new Riders(abilities, ridingParts(attacks), context);
  const weapons = buildWeapons(single, full, {
    ...context,
    layout,
    riders,
    strikesAs: strikesAs(prose, abilities, context),
  });
  const saveBonuses = readSaveBonuses(fields.saves, warnings);

  // A defence with no paragraph needs no entry of its own on the sheet.
  const isBare = ({ paragraph, defences }: Ability): boolean => !paragraph && defences?.whole === true;
  const bare = abilities.filter(isBare).flatMap(({ defences }) => defences?.traits ?? []);
  const alignment = fields.alignment ? textOf(fields.alignment) : (layout.kind?.alignment ?? "");
  const creature = makeCreature(rules.catalogue, {
    id: stableId(JSON.stringify(name)),
    name,
    profile: { ...header.profile, alignment, traits: pieces([...armorClass.traits, ...saveBonuses, ...bare]) },
    features: [
      ...weapons,
      ...armorClass.features,
      ...abilities.filter((each) => !isBare(each)).map((each) => abilityFeature(each, riders)),
      ...readFeats(fields.feats, dialect),
      ...spells,
    ],
  });
  const printed = { ...dialect.totals(header.printed), ...armorClass.printed, powerPoints };
  const fitted = fitAttacks(rules, fitToPrinted(rules, creature, printed));
  const { total } = rules.figure(rules.derive(fitted, defaultSettings(rules)), "flatFooted");
  if (printed.flatFooted !== undefined && printed.flatFooted !== total)
    warnings.push(msg("Import.flatFooted", { printed: printed.flatFooted, total }));
  return {
    creature: fitted,
    alignment,
    traits: [
      ...abilities.map((each) => ({ text: each.text, automated: isAutomated(each, riders) })),
      ...spells
        .filter(({ automated }) => automated === false)
        .map((spell) => ({ text: english(spell.name), automated: false })),
    ],
    warnings: [...new Map(warnings.map((warning) => [JSON.stringify(warning), warning])).values()],
  };
}
