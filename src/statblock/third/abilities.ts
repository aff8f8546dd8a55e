import { quality } from "../../rules/common/qualities.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import type { Nature, Trait } from "../../rules/engine/pieces.ts";
import { spellResistance } from "../../rules/third/magic/spell-resistance.ts";
import {
  alt,
  brackets,
  dice,
  digits,
  end,
  find,
  findAll,
  mark,
  opening,
  before,
  parseAll,
  scan,
} from "../grammar/parser.ts";
import { type Input, part, textOf } from "../grammar/tokens.ts";
import { statements } from "../statements.ts";
import { capitalised } from "../text.ts";
import { ABILITY_KIND, PROSE } from "../words/abilities.ts";
import { NATURE } from "../words/common.ts";
import { DEFENCE } from "../words/defences.ts";
import { FIGURE } from "../words/figures.ts";
import { Account } from "./account.ts";
import { complete, type Defences, defencesIn, inborn, resistanceIn, traitsOf, withImmunitiesOf } from "./defences.ts";
import type { Entry } from "./entries.ts";
import type { Paragraph } from "./paragraphs.ts";
import { type AbilityKind, type Context, pieces, type Wiring } from "./subject.ts";
import { wire } from "./universal.ts";

/** A special attack or quality: an entry of a line, a paragraph, or both. */
export interface Ability {
  text: string;
  name: Input;
  kind: AbilityKind | undefined;
  /** A line above names it. */
  listed: boolean;
  nature: Nature | undefined;
  /** All that the block says of it. */
  notes: string;
  paragraph: Paragraph | undefined;
  defences: Defences | undefined;
  wiring: Wiring | undefined;
  /** What its text says, where it is no defence. */
  account: Account | undefined;
}

/** Those that a line of auras lists, and that have rules of their own. */
const OWN_AURAS: (AbilityKind | undefined)[] = ["stench", "presence", "menace", "sight", "unnaturalAura"];
const figures = alt(mark("(+"), digits, dice);
const SPELLED_OUT = alt(DEFENCE.reduction, DEFENCE.spellResistance, DEFENCE.powerResistance);

/** An entry's name, and the figures after it. */
function partsOf(words: Input): [name: Input, args: Input | undefined] {
  const first = words.tokens.findIndex(({ kind }) => kind === "word");
  const rest = part(words, Math.max(0, first));
  const cut = scan(figures, rest)[0]?.start;
  if (cut === undefined) return [rest, undefined];
  const args = part(rest, cut);
  return [part(rest, 0, cut), opening(before(brackets, end), args) ?? args];
}

/** For matching an entry with its paragraph. */
export function stemOf(name: Input): string {
  return (
    opening(SPELLED_OUT, name) ??
    partsOf(name)[0]
      .tokens.map(({ text }) => text)
      .join("")
  );
}

/** English names end in their noun and French ones begin with it: "paralyzing breath", "souffle paralysant". */
export function kindOf(name: Input): AbilityKind | undefined {
  const kinds = findAll(ABILITY_KIND, name);
  return (
    kinds.find((kind) => kind === "gaze" || kind === "breath" || kind === "swallow") ??
    kinds.at(name.language === "en" ? -1 : 0)
  );
}

function identityOf(trait: Trait): string {
  const { kind, sense, type, id, to, feet } = trait as Trait & Record<string, unknown>;
  // Sight in any darkness is more than a line's darkvision.
  return JSON.stringify([kind, sense, type, id, to, sense === "darkvision" && feet === undefined]);
}

/** A creature's own paragraph and its family's may have one name. They tell of one ability. */
function merged(paragraphs: readonly Paragraph[]): Paragraph[] {
  const byName = new Map<string, Paragraph>();
  for (const each of paragraphs) {
    const key = each.name.tokens.map(({ text }) => text).join();
    const first = byName.get(key);
    byName.set(key, first ? { ...first, more: [...(first.more ?? []), each.text] } : each);
  }
  return [...byName.values()];
}

function paired(entries: readonly Entry[], free: Paragraph[]): [Entry, Paragraph | undefined][] {
  const stems = new Map(free.map((each) => [each, stemOf(each.name)]));
  const take = (matches: (stem: string, paragraph: Paragraph) => boolean): Paragraph | undefined => {
    const index = free.findIndex((each) => matches(stems.get(each) ?? "", each));
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
  const pairs = entries.map((entry) => ({ entry, wanted: stemOf(entry.words) }));
  const says = ({ name }: Paragraph, { said }: Entry): boolean =>
    JSON.stringify(parseAll(statements, name)) === JSON.stringify(said);
  // "Immune poison" is not the creature's own poison, while "Immune magic" is its "Immunity to Magic".
  const isLabelled = ({ field }: Entry): boolean => field === "immune" || field === "resist";
  const exact = pairs.map(({ entry, wanted }) =>
    take((stem, paragraph) =>
      isLabelled(entry) ? entry.said !== undefined && says(paragraph, entry) : stem === wanted,
    ),
  );
  return pairs.map(({ entry, wanted }, index) => {
    if (exact[index] || entry.said || wanted.length < 4 || entry.field === "immune") return [entry, exact[index]];
    const kind = kindOf(partsOf(entry.words)[0]);
    const overlaps = (stem: string): boolean =>
      stem.length > 3 &&
      [stem.endsWith(wanted), wanted.endsWith(stem), stem.startsWith(wanted), wanted.startsWith(stem)].includes(true);
    return [
      entry,
      take(overlaps) ?? (kind && kind !== "aura" ? take((_, { name }) => kindOf(name) === kind) : undefined),
    ];
  });
}

export function readAbility(
  entry: Entry | undefined,
  paragraph: Paragraph | undefined,
  held: Trait[],
  context: Context,
): Ability {
  const words = entry?.words ?? paragraph?.name;
  if (!words) throw new TypeError("An ability needs an entry or a paragraph.");
  const [name, figured] = entry ? partsOf(words) : [words];
  const tag = figured && opening(before(NATURE, end), figured);
  const args = tag ? undefined : figured;
  const nature = paragraph?.nature ?? tag;
  const told = paragraph && kindOf(paragraph.name);
  // "Swallow Whole/Paralysis" may be paired with either entry.
  const own = told === "swallow" ? told : (kindOf(name) ?? told);
  const kind = entry?.field === "aura" && !OWN_AURAS.includes(own) ? auraKind(name, own) : own;
  const texts = paragraph ? [paragraph.text, ...(paragraph.more ?? [])] : [];
  const text = entry?.text ?? textOf(words);
  const notes = [entry?.hasMore === false || !args ? "" : `(${textOf(args)})`, ...texts.map((each) => textOf(each))]
    .join(" ")
    .trim();
  const ability = { text, name: paragraph?.name ?? name, kind, nature, notes, paragraph, listed: entry !== undefined };

  // As an attack, an aura or a harm to those who touch it, "cold" or "fire" is no subtype.
  const harms =
    entry?.field === "aura" || entry?.field === "specialAttacks" || texts.some((each) => find(PROSE.bareHanded, each));
  const byType = harms ? undefined : inborn(words, context.header);
  // Only its paragraph says whether it is invisible all the time.
  const isTold = kind === "invisibility" && paragraph !== undefined;
  const given = isTold ? undefined : traitsOf(entry?.said, context);
  let defences = byType ? { traits: byType, whole: true } : given && complete(words, given, paragraph, context);
  // Its paragraph only explains what the name already says.
  if (defences && entry?.said?.every(({ is }) => is === "named" || is === "sneakAttack")) defences.whole = true;
  if (defences && paragraph && entry?.said?.some((each) => each.is === "named" && each.id === "amorphous"))
    defences = withImmunitiesOf(paragraph, defences);
  if (defences && entry?.hasMore && !byType && !tag) defences.whole = false;
  if (defences ?? entry?.field === "immune") return { ...ability, defences, wiring: undefined, account: undefined };

  const account = new Account(args, ...texts);
  const wiring = wire({
    ...context,
    name: capitalised(textOf(ability.name)),
    words: ability.name,
    kind,
    nature,
    account,
  });
  // A family's traits hold "unless otherwise noted", so they count only for a creature that lists them.
  if (!wiring && !isTold && paragraph && (entry ?? !find(DEFENCE.traits, name))) {
    defences = defencesIn(paragraph, context);
    // The lines above outrank a paragraph, which may be shared with kindred creatures.
    if (defences)
      defences.traits = defences.traits.filter((trait) => !held.some((each) => identityOf(each) === identityOf(trait)));
    held.push(...(defences?.traits ?? []));
  }
  return { ...ability, defences, wiring, account };
}

function auraKind(name: Input, own: AbilityKind | undefined): AbilityKind {
  return own === "fearAura" || opening(before(FIGURE.fear, end), name) ? "fearAura" : "aura";
}

export function readAbilities(
  entries: readonly Entry[],
  paragraphs: readonly Paragraph[],
  prose: Input,
  context: Context,
): Ability[] {
  const free = merged(
    paragraphs.filter(({ name, text }) => text.tokens.length > 0 && !opening(before(FIGURE.noAbility, end), name)),
  );
  const distinct = [...new Map(entries.map((entry) => [entry.text.toLowerCase(), entry])).values()];
  const held = distinct.flatMap(({ said }) => traitsOf(said, context) ?? []);
  const listed = paired(distinct, free).map(([entry, paragraph]) => readAbility(entry, paragraph, held, context));
  const abilities = [...listed, ...free.map((paragraph) => readAbility(undefined, paragraph, held, context))];
  const stated = held.some(spellResistance.is) ? undefined : resistanceIn(prose, context);
  if (!stated) return abilities;
  const none = { kind: undefined, nature: undefined, paragraph: undefined, wiring: undefined, account: undefined };
  const defences = { traits: stated.traits, whole: true };
  return [
    ...abilities,
    { ...none, text: textOf(stated.words), name: stated.words, listed: false, notes: "", defences },
  ];
}

/** What the attack lines do with the abilities. */
export interface Delivered {
  carried: ReadonlySet<Ability>;
  retold: ReadonlySet<Ability>;
}

export function isWhole({ wiring, account }: Ability): boolean {
  return wiring !== undefined && wiring.partial !== true && account?.whole === true;
}

export function isAutomated(ability: Ability, { carried, retold }: Delivered): boolean {
  const { defences, wiring } = ability;
  const isUsable = carried.has(ability) || (wiring?.actions ?? wiring?.traits) !== undefined;
  return retold.has(ability) || (defences?.whole ?? (isUsable && isWhole(ability)));
}

export function abilityFeature(ability: Ability, delivered: Delivered): FeatureInput {
  const { text, name, kind, nature, notes, paragraph, defences, wiring } = ability;
  // 35-SCENT-1: a stench carries three times as far to a creature with scent.
  const smell = kind === "stench" ? [quality.make({ id: "overpoweringSmell" })] : [];
  return {
    ...{ type: "ability", nature, notes, name: capitalised(paragraph || wiring || notes ? textOf(name) : text) },
    automated: isAutomated(ability, delivered),
    traits: pieces([...(defences?.traits ?? []), ...smell, ...(wiring?.traits ?? [])]),
    actions: delivered.carried.has(ability) ? [] : (wiring?.actions ?? []),
  };
}
