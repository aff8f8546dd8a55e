import type { FeatureInput } from "../../rules/engine/feature.ts";
import type { Message } from "../../rules/engine/message.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { immunity } from "../../rules/common/immunity.ts";
import { spellResistance } from "../../rules/third/magic/spell-resistance.ts";
import { readTraitPhrase } from "./phrases.ts";
import { capitalised, entriesOf, splitOutside } from "../text.ts";
import { fold } from "../vocabulary.ts";
import { singular } from "./attack-lines.ts";
import { complete, type Defences, defencesIn, resistanceIn } from "./defences.ts";
import { formActions } from "./forms.ts";
import type { Header } from "./figures.ts";
import type { Fields, Layout } from "./layout.ts";
import type { Paragraph } from "./paragraphs.ts";
import { perceptionIn, smellOf } from "./senses.ts";
import { readSpecialAttack, type SpecialAttack } from "./special-attacks.ts";

/** A special attack or quality: an entry of those lines, a paragraph, or both. */
export interface Ability {
  text: string;
  /** The Special Attacks or Special Qualities line names it. */
  listed: boolean;
  paragraph: Paragraph | undefined;
  defences: Defences | undefined;
  attack: SpecialAttack | undefined;
}

interface Entry {
  text: string;
  traits: Trait[] | undefined;
}

const MAX_LIST = 16;
const LIST_HEAD = /^(immun\w+|resist\w*|vulnerab\w+)(?: to)? /i;
const MISSING_COMMA =
  /(?<=\d|ft\.) (?=(?:spell|power) resistance|immunity|vulnerab|damage red|darkvision|low.?light)/gi;
/** Headings that are no ability. */
const NOT_AN_ABILITY =
  /^(?:skills?|feats?|challenge rating|carrying capacity|possessions|combat|tactics|languages|note|power points.*)$/;

/** "Immunity to acid, cold, and fear" spans entries: the longest run that reads as one is taken. */
function groupEntries(parts: string[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < parts.length;) {
    const part = parts[index] ?? "";
    const joined = (length: number): string => parts.slice(index, index + length).join(", ");
    let length = LIST_HEAD.test(`${part} `) ? Math.min(MAX_LIST, parts.length - index) : 1;
    while (length > 1 && !readTraitPhrase(joined(length))) length--;
    // A list of energies may have lost its "resistance to".
    const traits = readTraitPhrase(joined(length)) ?? readTraitPhrase(`resist ${part}`);
    const head = LIST_HEAD.exec(part)?.[0];
    const halves =
      head && !traits
        ? part
            .slice(head.length)
            .split(/ and /i)
            .map((half) => head + half)
        : [];
    if (halves.some((half) => readTraitPhrase(half)))
      entries.push(...halves.map((text) => ({ text, traits: readTraitPhrase(text) })));
    else entries.push({ text: joined(length).replace(/^and /i, ""), traits });
    index += length;
  }
  return entries;
}

function entriesIn(fields: Fields): Entry[] {
  const labelled = (["dr", "immune", "resist", "sr", "pr"] as const).map(
    (field) => fields[field] && `${field.length === 2 ? field.toUpperCase() : field} ${fields[field]}`,
  );
  const afterHp = splitOutside(fields.hp ?? "", /;/g)
    .slice(1)
    .join(", ");
  return [fields.specialAttacks, fields.qualities, fields.senses, fields.aura, afterHp, ...labelled, fields.weakness]
    .flatMap((line) => groupEntries(entriesOf(line?.replace(MISSING_COMMA, ", "))))
    .filter(({ text }) => !/^(?:(?:also )?see text|(?:listen|spot) [+-]\d+)\.?$/i.test(text));
}

/** "Undead traits" and the like, which the rules give with the type. */
function inborn(text: string, { profile }: Header): Trait[] | undefined {
  const kind = fold(text).replace(/ (?:traits|subtype)$/, "");
  if (kind === "mindless" || kind === "vermin") return profile.abilities.int === null ? [] : undefined;
  if (kind === "ooze" && profile.type === kind) return [immunity.make({ to: ["gaze"] })];
  if (["undead", "construct", "elemental", "plant"].includes(kind)) return profile.type === kind ? [] : undefined;
  return ["incorporeal", "fire", "cold"].includes(kind) && profile.subtypes.includes(kind) ? [] : undefined;
}

/** An ability's name without its figures, for matching an entry with its paragraph. */
export function stemOf(text: string): string {
  const words = fold(text)
    .replace(/^\+\d+ /, "")
    .replace(/ ?[(\d+].*/, "");
  const spelled = { dr: "damage reduction", sr: "spell resistance", pr: "power resistance" }[words] ?? words;
  return singular(spelled).replace(/[^a-z]/g, "");
}

function repeats(trait: Trait, held: Trait): boolean {
  const identity = (each: Trait): string => {
    const { kind, sense, type, id, to } = each as Trait & Record<string, unknown>;
    return JSON.stringify([kind, sense, type, id, to]);
  };
  return identity(trait) === identity(held);
}

export function readAbilities({ fields, paragraphs, prose }: Layout, header: Header, warnings: Message[]): Ability[] {
  const free = paragraphs.filter(({ name, text }) => text && !NOT_AN_ABILITY.test(fold(name)));
  const take = (matches: (stem: string) => boolean): Paragraph | undefined => {
    const index = free.findIndex(({ name }) => matches(stemOf(name)));
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
  const entries = [...new Map(entriesIn(fields).map((entry) => [fold(entry.text), entry])).values()]
    .map((entry) => ({ ...entry, paragraph: take((stem) => stem === stemOf(entry.text)) }))
    .map((entry) => {
      const wanted = stemOf(entry.text);
      const isLoose = !entry.paragraph && !entry.traits && wanted.length > 3;
      return isLoose
        ? { ...entry, paragraph: take((stem) => stem.length > 3 && (stem.endsWith(wanted) || wanted.endsWith(stem))) }
        : entry;
    });
  const held = entries.flatMap(({ traits }) => traits ?? []);

  const read = (
    text: string,
    listed: boolean,
    given: Trait[] | undefined,
    paragraph: Paragraph | undefined,
  ): Ability => {
    const byType = inborn(text, header);
    let defences = byType ? { traits: byType, whole: true } : given && complete(text, given, paragraph, warnings);
    const perceived = !defences && paragraph && perceptionIn(paragraph);
    if (perceived) defences = { traits: perceived, whole: true };
    const attack = !defences && paragraph ? readSpecialAttack(paragraph, header, warnings) : undefined;
    // A family's traits hold "unless otherwise noted", so they count only for a creature that lists them.
    if (!defences && !attack && paragraph && (listed || !/traits$/i.test(text))) {
      defences = defencesIn(paragraph, header.profile.hitDice, warnings);
      // The lines above outrank a paragraph, which may be shared with kindred creatures.
      if (defences) defences.traits = defences.traits.filter((trait) => !held.some((each) => repeats(trait, each)));
      held.push(...(defences?.traits ?? []));
    }
    return { text, listed, paragraph, defences, attack };
  };
  const abilities = [
    ...entries.map(({ text, traits, paragraph }) => read(text, true, traits, paragraph)),
    ...free.map((paragraph) => read(paragraph.name, false, undefined, paragraph)),
  ];
  const stated = held.some(spellResistance.is) ? undefined : resistanceIn(prose, header.profile.hitDice);
  return stated ? [...abilities, read(stated.text, false, stated.traits, undefined)] : abilities;
}

/** What the attack lines do with the abilities. */
interface Delivered {
  carried: ReadonlySet<Ability>;
  retold: ReadonlySet<Ability>;
}

export function isAutomated(ability: Ability, { carried, retold }: Delivered): boolean {
  const { defences, attack } = ability;
  const isUsable = carried.has(ability) || attack?.action !== undefined || attack?.trait !== undefined;
  return retold.has(ability) || (defences?.whole ?? (attack?.whole === true && isUsable));
}

export function abilityFeature(ability: Ability, delivered: Delivered): FeatureInput {
  const carried = delivered.carried.has(ability);
  const { text, paragraph, defences, attack } = ability;
  return {
    name: paragraph?.name ?? capitalised(text),
    type: "ability",
    notes: paragraph?.text ?? "",
    automated: isAutomated(ability, delivered),
    nature: paragraph?.nature,
    traits: [...(defences?.traits ?? []), ...smellOf(text), ...(attack?.trait && !carried ? [attack.trait] : [])].map(
      (trait) => ({ ...trait }),
    ),
    actions: attack?.action && !carried ? [attack.action] : formActions(paragraph),
  };
}
