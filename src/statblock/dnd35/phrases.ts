import { damageReduction } from "../../rules/third/injury/damage-reduction.ts";
import { fastHealing, regeneration } from "../../rules/third/injury/regeneration.ts";
import { turnResistance } from "../../rules/dnd35/turning.ts";
import { hasCondition } from "../../rules/engine/conditions.ts";
import type { Nature, Trait } from "../../rules/engine/pieces.ts";
import { sneakAttack } from "../../rules/third/combat/added-effects.ts";
import { energyResistance, vulnerability } from "../../rules/third/injury/energy.ts";
import { improvedUncannyDodge } from "../../rules/third/combat/flanking.ts";
import { immunity } from "../../rules/common/immunity.ts";
import { quality } from "../../rules/common/qualities.ts";
import { type Sense, sense } from "../../rules/common/senses.ts";
import { spellResistance } from "../../rules/third/magic/spell-resistance.ts";
import {
  DAMAGE_NAMES,
  fold,
  IMMUNITY_NAMES,
  lookUp,
  QUALITY_NAMES,
  SENSE_NAMES,
  TAG_NAMES,
  type Vocabulary,
} from "../vocabulary.ts";

const MAX_PHRASE_LENGTH = 400;
const FEET_PER_METRE = 5 / 1.5;
/** The usual range of a sense that is named without one. */
const USUAL_FEET: Partial<Record<Sense, number>> = { darkvision: 60, scent: 30 };

const NATURE_SUFFIX = /\((ex|ext|su|sur|sp|mag|ps)\)/;
// prettier-ignore
const NATURE_OF: Record<string, Nature> = { ex: "ex", ext: "ex", su: "su", sur: "su", sp: "sp", mag: "sp", ps: "psiLike" };

const FILLER =
  /\b(?:[ld]'|(?:to|against|vs|all|the|effects?|attacks?|damage|energy(?! ?drain)|aligned|spells|contre|aux?|a|les?|la|des?|du|effets?|attaques?|degats)\b)/g;
const SEPARATOR = /[,;&]|\b(?:and|or|et|ou)\b/;

function withoutFiller(words: string): string {
  return words.replace(FILLER, " ").replace(/ +/g, " ").trim();
}

function allOf<T>(items: (T | undefined)[]): T[] | undefined {
  return items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;
}

function idsIn(known: Vocabulary, words: string): string[] | undefined {
  const names = words.split(SEPARATOR).map(withoutFiller).filter(Boolean);
  return allOf(names.map((name) => lookUp(known, name)));
}

/** "cold iron and good" is one way past; "silver or good" and "fire, acid" are two. */
function waysIn(words: string): string[][] | undefined {
  const choices = /\b(?:or|ou)\b/.test(words) || !/&|\b(?:and|et)\b/.test(words);
  const ways = choices ? words.split(/,|\b(?:or|ou)\b/).filter((way) => way.trim()) : [words];
  return allOf(ways.map((way) => idsIn(TAG_NAMES, way)));
}

function readReduction(amount: string, bypassed: string): Trait[] | undefined {
  const bypass = /^(?:-+|none|aucun)?$/.test(bypassed) ? [] : waysIn(bypassed);
  return bypass && [damageReduction.make({ amount: Number(amount), bypass })];
}

/** No blow is both fire and acid, so among energies "and" lists ways as "or" does. */
function readRegeneration(amount: string, lethal: string): Trait[] | undefined {
  const ways = lethal ? waysIn(lethal) : [];
  const except = ways?.flatMap((way) =>
    way.some((tag) => lookUp(DAMAGE_NAMES, tag)) ? way.map((tag) => [tag]) : [way],
  );
  return except && [regeneration.make({ amount: Number(amount), except })];
}

/** An energy with no number takes the next one: "acid and cold 10". */
function readResistances(words: string): Trait[] | undefined {
  const leading = /^(\d{1,4}) (\D+)$/.exec(words);
  const groups = (leading ? `${leading[2]} ${leading[1]}` : words).split(/(?<=\d)(?!\d)/);
  const read = groups.map((group) => {
    const [, names = "", amount] = /^(\D*)(\d{1,4})$/.exec(group) ?? [];
    return idsIn(DAMAGE_NAMES, names)?.map((type) => energyResistance.make({ type, amount: Number(amount) }));
  });
  return allOf(read)?.flat();
}

function readSense(words: string): Trait[] | undefined {
  const [, name = "", distance, unit = ""] =
    /^(\D+?)(?: ?(\d[\d., ]{0,8}?) ?-?(ft|feet|foot|'|pieds?|m|met(?:re|er)s?)?\.?(?: radius)?)?$/.exec(words) ?? [];
  const id = lookUp(SENSE_NAMES, name.replace(/ (?:out to|to|sur|a)$/, ""));
  if (!id) return undefined;
  const number = Number(distance?.replace(/[, ](?=\d{3}$)/, "").replace(",", "."));
  const feet = distance ? Math.round(unit.startsWith("m") ? number * FEET_PER_METRE : number) : USUAL_FEET[id];
  if (Number.isNaN(feet)) return undefined;
  return [sense.make({ sense: id, ...(feet !== undefined && { feet }) })];
}

function readImmunity(words: string): Trait[] | undefined {
  const to = idsIn(IMMUNITY_NAMES, words);
  return to && [immunity.make({ to: [...new Set(to)] })];
}

function readVulnerability(words: string): Trait[] | undefined {
  return idsIn(DAMAGE_NAMES, words)?.map((type) => vulnerability.make({ type }));
}

function readQuality(words: string): Trait[] | undefined {
  const id = lookUp(QUALITY_NAMES, words);
  return id && [quality.make({ id })];
}

const TURNING = "(?:turn resistance|resistance au renvoi(?: des morts vivants)?)";

const READERS: [RegExp, (first: string, second: string) => Trait[] | undefined][] = [
  [/^(?:dr|rd|damage reduction|reduction des? (?:degats|dommages)) ?(\d{1,4}) ?\/ ?(.*)$/, readReduction],
  [
    /^(?:sr|rm|spell resistance|resistance (?:a la magie|magique|aux sorts)) ?(\d{1,4})$/,
    (amount) => [spellResistance.make({ amount: Number(amount) })],
  ],
  [
    /^(?:pr|rp|rpsi|power resistance|resistance (?:psionique|psi|aux (?:facultes|pouvoirs)(?: psioniques)?)) ?(\d{1,4})$/,
    (amount) => [spellResistance.make({ amount: Number(amount), psionic: true })],
  ],
  [/^regeneration ?(\d{1,4})(?!\d)[ ,;/]*(?:except |sauf )?(.*)$/, readRegeneration],
  [
    /^(?:fast healing|guerison (?:acceleree|rapide)) ?(\d{1,4})$/,
    (amount) => [fastHealing.make({ amount: Number(amount) })],
  ],
  [
    new RegExp(`^${TURNING} ?\\+? ?(\\d{1,4})$|^\\+? ?(\\d{1,4}) ${TURNING}$`),
    (after, before) => [turnResistance.make({ amount: Number(after || before) })],
  ],
  [/^(?:energy )?resist(?:s|ances?|ant)? (.+)$/, readResistances],
  [/^(\D+) resistance ?(\d+)$/, (names, amount) => readResistances(`${names} ${amount}`)],
  [
    /^(?:immune|immunity|immunities|immunites?|immunisee?) (.+)$|^(.+) immunity$/,
    (after, before) => readImmunity(after || before),
  ],
  [
    /^(?:vulnerable|vulnerability|vulnerabilities|vulnerabilites?) (.+)$|^(.+) vulnerability$/,
    (after, before) => readVulnerability(after || before),
  ],
  [/^(?:sneak attack|attaque sournoise) ?\+? ?(\d{1,2})d6$/, (dice) => [sneakAttack.make({ dice: Number(dice) })]],
  [
    /^(?:improved uncanny dodge|esquive instinctive superieure)$/,
    () => [quality.make({ id: "uncannyDodge" }), improvedUncannyDodge.make({ level: "@level" })],
  ],
  [/^(?:all.around vision|vision a 360(?: degres| ?°)?)$/, () => [immunity.make({ to: ["flanking"] })]],
  [/^(?:incorporeal(?: traits|ity)?|intangible|intangibilite)$/, () => [hasCondition.make({ id: "incorporeal" })]],
  [/^(.+)$/, (words) => readQuality(words) ?? readSense(words)],
];

/** The traits that one phrase of a stat block gives, in English or French; undefined if any of it cannot be read. */
export function readTraitPhrase(phrase: string): Trait[] | undefined {
  if (phrase.length > MAX_PHRASE_LENGTH) return undefined;
  const folded = fold(phrase);
  const nature = NATURE_OF[NATURE_SUFFIX.exec(folded)?.[1] ?? ""];
  const words = fold(folded.replace(NATURE_SUFFIX, "").replace(/[():*]/g, " ")).replace(/ ?[.,;]$/, "");
  for (const [pattern, read] of READERS) {
    const match = pattern.exec(words);
    const traits = match && read(match[1] ?? "", match[2] ?? "");
    if (traits) return nature ? traits.map((trait) => ({ ...trait, nature })) : traits;
  }
  return undefined;
}
