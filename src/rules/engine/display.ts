import type { Action } from "./action.ts";
import type { Ability } from "./creature.ts";
import type { Feature, FeatureType } from "./feature.ts";
import type { Figures, Pool } from "./figures.ts";
import type { Choices } from "./intent.ts";
import { msg, type Phrase } from "./message.ts";
import { type Breakdown, sum } from "./modifiers.ts";
import type { Effect } from "./pieces.ts";
import type { Use } from "./use.ts";

/** A number, with its parts. */
export interface Stat {
  id: string;
  name: Phrase;
  /** Left out, it is the figure of this id. */
  breakdown?: Breakdown;
  /** It is a score, such as AC, and takes no sign. */
  plain?: boolean;
}

/** Something that is true of a creature now and is no condition, or is one with a count. */
export interface Mark {
  name: Phrase;
  tone: "good" | "bad" | "warn";
  /** The condition that explains it, and whose place it takes. */
  condition?: string;
}

/** A counter of the tally, or the levels of a condition, that its owner may set. With a `max`, it is boxes to tick. */
export interface Track {
  counter?: string;
  condition?: string;
  name: Phrase;
  max?: number;
  tone?: "good" | "bad";
}

/** A state that is shown while it holds. Otherwise a button offers the common feature that brings it about. */
export interface Readiness {
  id: string;
  on: boolean;
  name: Phrase;
  feature: string;
}

export interface Training {
  /** Ranks, or how many times the proficiency bonus counts. */
  amount: number;
  classSkill?: boolean;
  /** The ability that it rests on. */
  ability?: Ability | undefined;
}

/** One thing that can be chosen for a use. */
export interface Choice {
  /** A dotted path in the intent's `choices`. */
  path: string;
  name: Phrase;
  /** A count or a distance that is left blank or 0 is not chosen. */
  control: "flag" | "count" | "integer" | "feet" | "select";
  /** An option whose value is blank is no choice. */
  options?: { value: string | number; name: Phrase }[];
  /** A flag with this is one member of the list at its path. */
  member?: string;
  /** What it is unless chosen. */
  initial?: number;
  max?: number;
  /** A plain click stops to ask. */
  asks?: boolean;
  /** It is seldom needed, and is folded away. */
  rare?: boolean;
}

/** A way to make several attacks with one click. */
export interface Volley {
  name: Phrase;
  choices: Choices;
  /** What its button says, if not its bonuses. */
  short?: Phrase;
  /** The attack bonuses, hand by hand. */
  bonuses: number[][];
}

export interface SpellLevel {
  level: number;
  /** Where it is not "Level N". */
  name?: Phrase | undefined;
  spells: Feature[];
  /** Those of its spells that can be cast without preparing. */
  free?: Feature[] | undefined;
  slots?: Pool | undefined;
  /** Before what depends on the spell. */
  dc?: number | undefined;
  note?: Phrase | undefined;
  /** The most that can be prepared at this level. */
  capacity?: number | undefined;
}

/** What one class casts or manifests; or, without an ability, what no class accounts for. */
export interface Spellbook {
  id: string;
  name: Phrase;
  ability?: Ability | undefined;
  stats: Stat[];
  /** "each": a spell is prepared once for each casting. "list": it is prepared or not. */
  prepares?: "each" | "list" | undefined;
  /** The most that can be on its list. */
  capacity?: number | undefined;
  note?: Phrase | undefined;
  faults: Phrase[];
  levels: SpellLevel[];
}

/** How a spell can be prepared as a changed copy of itself. */
export interface Copying {
  name: Phrase;
  choices: Choice[];
  make: (chosen: Choices) => Feature;
}

/** How a spell can be put in an item, such as a scroll. `make` throws an InputError. */
export interface Storing {
  name: Phrase;
  confirm: Phrase;
  choices: Choice[];
  make: (chosen: Record<string, unknown>) => { feature: Feature; price: number; icon: string };
}

/** In pounds: each limit is the most that counts as its name. */
export interface Load {
  limits: { name: Phrase; pounds: number }[];
  /** What it is called past them all. */
  beyond: Phrase;
}

// prettier-ignore
export type BlockLine =
  | "hitDice" | "initiative" | "speed" | "armorClass" | "figures" | "space" | "saves" | "skills" | "feats" | "senses"
  | "defences" | "qualities" | "abilities" | "attacks" | "actions" | "allActions" | "traits" | "magic";

/** What a token's vision needs. A range is in feet, and negative for a sense that the creature lacks. */
export interface Sight {
  range: (figures: Figures, sense: string) => number;
  /** Whether a sense other than the eyes can find such a creature at all, range and walls aside. */
  finds: (sense: string, viewer: Figures, target: Figures, elevations: number[]) => boolean;
  /** How many times as far a light reaches for it. */
  lightFactor: (figures: Figures) => number;
  /** How far it sees, if it is off the plane that the map shows. */
  fromOtherPlane: (figures: Figures) => number | undefined;
}

/** What a host shows of one game. The rules never read it. */
export interface Display {
  /** The types of feature that it has no use for. */
  lacks: readonly FeatureType[];
  /** What a sheet suggests. */
  words: { subtypes: readonly string[]; tags: readonly string[]; coins: readonly string[] };
  /** Of the ids that a schema knows in a vocabulary, and any more, those that an editor offers in this game. */
  offers: (vocabulary: string, known: readonly string[]) => readonly string[];
  /** The fields, as "action.ritual", that its editor leaves out unless they hold something. */
  unusedFields: readonly string[];
  /** What a new item of a type starts with. */
  blanks: Partial<Record<FeatureType, { traits?: object[]; action?: object }>>;
  /** Whether saves and skills grow by ranks, and a profile's `baseAttack` counts, or by a proficiency bonus. */
  training: "ranks" | "proficiency";
  /** The trait by which that bonus counts so many times. */
  proficiency?: (figure: string, times: number) => object;
  /** An ability is marked as extraordinary, supernatural and so on. */
  marksNatures: boolean;
  /** The kinds of loss that a tally counts for each ability. */
  abilityLosses: readonly string[];
  /** The pool that a token's second bar shows. */
  secondBar?: string;
  statBlock: { heading?: Phrase; lines: BlockLine[] }[];
  sight: Sight;

  /** The common features that a sheet offers as switches, besides free actions that give a bonus. */
  stances: readonly string[];

  /** The first is the one that most attacks meet. */
  armorClass: Stat[];
  /** The game's other leading figures. */
  figures: (figures: Figures) => Stat[];
  /** Scores that stand in for a roll, listed with the senses. */
  passives: (figures: Figures) => Stat[];
  maxHp: (figures: Figures) => Breakdown;
  skill: (figures: Figures, id: string) => Training;
  /** How many times the proficiency bonus counts on a save. */
  saveTraining: (figures: Figures, id: string) => number;
  /** Figures that are rolled like skills, such as a tool's. */
  otherChecks: (figures: Figures) => string[];
  /** Why a d20 test would be rolled twice, whoever it is against. */
  edge: (figures: Figures, figure: string) => { mode: "advantage" | "disadvantage"; name: Phrase } | undefined;
  /** The pools that stay in view beside hit points. */
  gauges: (figures: Figures, pools: readonly Pool[]) => Pool[];
  tracks: (figures: Figures) => Track[];
  marks: (figures: Figures) => Mark[];
  readiness: (figures: Figures) => Readiness[];
  spellbooks: (figures: Figures, pools: readonly Pool[]) => Spellbook[];
  copying: (figures: Figures, spell: Feature) => Copying | undefined;
  storing: (spell: Feature) => Storing | undefined;
  load: (figures: Figures) => Load | undefined;
  itemNote: (figures: Figures, item: Feature) => Phrase | undefined;
  /** A line above the inventory, with the common features that act on it. */
  holdings: (figures: Figures) => { note: Phrase; controls: string[] } | undefined;

  /** The headings that some actions are listed under, in order, and which of them an action takes. */
  groups: readonly string[];
  groupOf: (action: Action) => string | undefined;
  /** What a row says of an action besides its range and effects. */
  remarks: (use: Use) => Phrase[];
  /** The damage that each of its hits adds against any foe, as a flaming weapon does. */
  carried: (use: Use) => Phrase[];
  attackBonus: (use: Use) => Breakdown | undefined;
  volleys: (use: Use) => Volley[];
  /** The bonus of each attack that its choices give, hand by hand. None for a single attack. */
  blows: (use: Use) => number[][];
  /** For a damage effect: what its user adds, and the effect without that. */
  damage: (use: Use, effect: Effect) => { bare: Effect & { amount: string | number }; bonus: Breakdown } | undefined;
  /** What it costs in points before any choice. */
  points: (feature: Feature, action: Action, level: number) => number | undefined;
  /** What the choices come to, where there is a most that may be spent. */
  spending: (use: Use) => { cost: number; cap: number } | undefined;
  choices: (use: Use) => Choice[];
  /** For a save, a skill or another check. Their paths are in the intent. */
  checkChoices: (figure: string) => Choice[];
}

/** What a game shows until it says more. */
export const PLAIN_DISPLAY: Display = {
  lacks: ["power"],
  words: { subtypes: [], tags: [], coins: ["pp", "gp", "sp", "cp"] },
  offers: (_vocabulary, known) => known,
  unusedFields: [],
  blanks: {},
  training: "ranks",
  marksNatures: false,
  abilityLosses: [],
  statBlock: [
    { lines: ["hitDice", "initiative", "speed", "armorClass", "figures", "space", "attacks", "actions", "traits"] },
    { lines: ["magic", "defences", "qualities", "senses", "saves", "abilities", "skills", "feats"] },
  ],
  sight: { range: () => -1, finds: () => true, lightFactor: () => 1, fromOtherPlane: () => undefined },
  stances: [],
  armorClass: [{ id: "ac", name: msg("Sheet.ac"), plain: true }],
  figures: () => [],
  passives: () => [],
  maxHp: ({ hp }) => sum([{ label: msg("Term.base"), value: hp.max }]),
  skill: () => ({ amount: 0 }),
  saveTraining: () => 0,
  otherChecks: () => [],
  edge: () => undefined,
  gauges: () => [],
  tracks: () => [],
  marks: () => [],
  readiness: () => [],
  spellbooks: () => [],
  copying: () => undefined,
  storing: () => undefined,
  load: () => undefined,
  itemNote: () => undefined,
  holdings: () => undefined,
  groups: [],
  groupOf: () => undefined,
  remarks: () => [],
  carried: () => [],
  attackBonus: () => undefined,
  volleys: () => [],
  blows: () => [],
  damage: () => undefined,
  points: () => undefined,
  spending: () => undefined,
  choices: () => [],
  checkChoices: () => [{ path: "bonus", name: msg("Sheet.Use.bonus"), control: "integer", initial: 0 }],
};
