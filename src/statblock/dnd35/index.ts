import { damageReduction } from "../../rules/third/injury/damage-reduction.ts";
import { makeCreature } from "../../rules/engine/feature.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { InputError, type Message, msg } from "../../rules/engine/message.ts";
import { defaultSettings, type RuleSet } from "../../rules/engine/rule-set.ts";
import type { Reading } from "../imported.ts";
import { fitToPrinted } from "../printed.ts";
import { entriesOf } from "../text.ts";
import { type Ability, abilityFeature, isAutomated, readAbilities } from "./abilities.ts";
import { readArmorClass } from "./armor-class.ts";
import { readAttackLines } from "./attack-lines.ts";
import { tagsIn } from "./defences.ts";
import { readFeats } from "./feats.ts";
import { readHeader } from "./figures.ts";
import { type Layout, readLayout } from "./layout.ts";
import { sentencesOf } from "./paragraphs.ts";
import { readPsionics } from "./psionics.ts";
import { Riders } from "./riders.ts";
import { buildWeapons, fitAttacks, type Wielder } from "./weapons.ts";

const MAX_ENTRIES = 200;

function requireModestSize({ fields, paragraphs }: Layout): void {
  const counts = Object.values(fields).map((line) => entriesOf(line.replace(/ (?:and|or|plus) |&/gi, ",")).length);
  if (Math.max(paragraphs.length, ...counts) > MAX_ENTRIES)
    throw new InputError(msg("Import.tooManyEntries", { limit: MAX_ENTRIES }));
}

/** Natural weapons overcome the magic or epic damage reduction that their owner has, and what its text says. */
function strikesAs(prose: string, abilities: readonly Ability[]): Wielder["strikesAs"] {
  const reductions = abilities.flatMap(({ defences }) => defences?.traits ?? []).filter(damageReduction.is);
  const own = reductions.flatMap(({ bypass }) => bypass.flat()).filter((tag) => tag === "magic" || tag === "epic");
  const sentence =
    sentencesOf(prose).find(
      (each) => each.includes("natural weapons") && each.includes("overcoming damage reduction"),
    ) ?? "";
  const stated = tagsIn(/treated as (.{1,80}?) for (?:the )?purpose/.exec(sentence)?.[1] ?? "");
  return { natural: [...own, ...stated], wielded: sentence.includes("wield") ? stated : [] };
}

/** Reads a 3.5 stat block in English. Throws an InputError. */
export function readDnd35(rules: RuleSet, lines: string[]): Reading {
  const warnings: Message[] = [];
  const layout = readLayout(lines);
  requireModestSize(layout);
  const { fields, name = { en: "Creature", fr: "Créature" } } = layout;
  const header = readHeader(layout, warnings);
  if (!layout.name) warnings.push(msg("Import.noName"));
  const armorClass = readArmorClass(fields.ac ?? "", header.profile.abilities, warnings);
  const abilities = readAbilities(layout, header, warnings);

  const { single, full } = readAttackLines(fields, warnings);
  if (!(fields.attack ?? fields.fullAttack ?? fields.melee ?? fields.ranged)) warnings.push(msg("Import.noAttacks"));
  const riders = new Riders(abilities, [...single, ...full.flat()]);
  const weapons = buildWeapons(single, full, {
    layout,
    header,
    riders,
    strikesAs: strikesAs(layout.prose, abilities),
    warnings,
  });

  const { features: psionics, ...reserve } = readPsionics(layout.paragraphs, layout.prose);

  // A defence with no paragraph needs no entry of its own on the sheet.
  const isBare = ({ paragraph, defences }: Ability): boolean => !paragraph && defences?.whole === true;
  const traits = [...armorClass.traits, ...abilities.filter(isBare).flatMap(({ defences }) => defences?.traits ?? [])];
  const creature = makeCreature(rules.catalogue, {
    id: stableId(JSON.stringify(name)),
    name,
    profile: { ...header.profile, traits: traits.map((trait) => ({ ...trait })) },
    features: [
      ...weapons,
      ...armorClass.features,
      ...abilities.filter((each) => !isBare(each)).map((each) => abilityFeature(each, riders)),
      ...readFeats(fields.feats),
      ...psionics,
    ],
  });
  const fitted = fitAttacks(
    rules,
    fitToPrinted(rules, creature, { ...header.printed, ...armorClass.printed, ...reserve }),
  );
  const printed = armorClass.printed.flatFooted;
  const { total } = rules.figure(rules.derive(fitted, defaultSettings(rules)), "flatFooted");
  if (printed !== undefined && printed !== total) warnings.push(msg("Import.flatFooted", { printed, total }));
  return {
    creature: fitted,
    alignment: fields.alignment ?? layout.alignment ?? "",
    traits: [
      ...abilities.map((each) => ({ text: each.text, automated: isAutomated(each, riders) })),
      ...[...riders.unknown].map((text) => ({ text, automated: false })),
    ],
    warnings: [...new Map(warnings.map((warning) => [JSON.stringify(warning), warning])).values()],
  };
}
