import { abilityDamage, abilityDrain } from "../../rules/third/injury/ability-loss.ts";
import { damage, death } from "../../rules/third/injury/damage.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { buff, inflictCondition } from "../../rules/common/buffs.ts";
import { DAMAGE_NAMES, lookUp, vocabulary } from "../vocabulary.ts";
import { withDigits } from "./attack-lines.ts";
import { abilityNamed } from "./figures.ts";

export interface Effects {
  effects: Effect[];
  /** Every word was understood. */
  whole: boolean;
}

export const DICE = "\\d{1,3}(?:d\\d{1,3}(?:[+-]\\d{1,3})?)?";
export const DURATION = `${DICE} (?:round|minute|hour|day|week)s?`;
export const ABILITY = "str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?";

export const CONDITION_NAMES = vocabulary({
  paralyzed: "paraly(?:[sz]ed|sis)",
  stunned: "stun(?:ned|ning)?",
  dazed: "dazed?",
  dazzled: "dazzled",
  blinded: "blind(?:ed|ness)?",
  deafened: "deaf(?:ened|ness)?",
  nauseated: "nausea(?:ted)?",
  sickened: "sickened",
  shaken: "shaken",
  frightened: "frightened",
  panicked: "panic(?:ked)?",
  confused: "confus(?:ed|ion)",
  fatigued: "fatigued?",
  exhausted: "exhaust(?:ed|ion)",
  entangled: "entangled",
  charmed: "charmed",
  asleep: "a?sleep",
  unconscious: "unconscious(?:ness)?",
  petrified: "petrifi(?:ed|cation)|stone",
  prone: "prone",
});
const NEED_NO_DURATION = ["petrified", "prone", "fatigued", "exhausted"];

const VERBS =
  /^(?:(?:be|becomes?|falls?|remain|takes?|suffers?|instantly|immediately|knocked|turn(?:ed)? to|lapse into|affected as though by|an?|extra|additional|nightmare haunted|damage(?: of)?) )*/;
const PENALTY_FIGURES: [RegExp, string][] = [
  [/attack/, "attack"],
  [/damage/, "damage"],
  [/sav/, "save"],
];

type Reader = (match: (string | undefined)[]) => Effect[] | undefined;

const READERS: [RegExp, Reader][] = [
  [/^none\b/, () => []],
  [/^(?:death|die|kill)\b/, () => [death.make({})]],
  [
    new RegExp(`^(${DICE}) (?:points? of )?(?:(permanent|temporary) )?(${ABILITY})\\b(?: (damage|drain))?`),
    ([, amount = "", lasting, name = "", loss]) => {
      const kind = loss === "drain" || lasting === "permanent" ? abilityDrain : abilityDamage;
      return [kind.make({ ability: abilityNamed(name) ?? "str", amount })];
    },
  ],
  [
    new RegExp(`^(${DICE}) (?:points? of )?(?:extra )?([a-z]+)(?: damage)?`),
    ([, amount = "", word = ""]) => {
      const plain = word === "damage" || word === "nonlethal" ? "untyped" : undefined;
      const type = lookUp(DAMAGE_NAMES, word === "heat" ? "fire" : word) ?? plain;
      return type === undefined ? undefined : [damage.make({ amount, type, nonlethal: word === "nonlethal" })];
    },
  ],
  [
    new RegExp(`^(-\\d) penalty on ((?:all |attack |damage |saving |rolls |throws |saves )+)for (${DURATION})`),
    ([, value, rolls = "", duration]) => {
      const figures = PENALTY_FIGURES.filter(([words]) => words.test(rolls));
      return [
        buff.make({ duration, traits: figures.map(([, to]) => ({ ...modifier.make({ to, value: Number(value) }) })) }),
      ];
    },
  ],
  [
    new RegExp(`^([a-z]+)(?: with fear| spell)?(?: (permanently)| for (?:another )?(${DURATION}))?`),
    ([, word = "", permanent, duration]) => {
      const id = lookUp(CONDITION_NAMES, word);
      if (!id || !(permanent || duration || NEED_NO_DURATION.includes(id))) return undefined;
      return [inflictCondition.make({ id, ...(duration && { duration }) })];
    },
  ],
];

function readOne(clause: string): Effects {
  const words = clause.trim().replace(VERBS, "");
  for (const [pattern, read] of READERS) {
    const match = pattern.exec(words);
    const effects = match && read(match);
    if (effects)
      return {
        effects,
        whole: /^(?: \([a-z ]+\))?$/.test(words.slice(match[0].length)) && !/\((?:see|but|if|exc)/.test(words),
      };
  }
  return { effects: [], whole: false };
}

/** What folded words such as "1d3 dex and 1d3 con" or "be paralyzed for 1d4 rounds" do. */
export function readEffects(words: string): Effects {
  const read = withDigits(words)
    .split(/ (?:and|plus) /)
    .map(readOne);
  const stop = read.findIndex(({ whole }) => !whole);
  // What follows words that were not understood may depend on them.
  return { effects: read.slice(0, stop < 0 ? undefined : stop + 1).flatMap(({ effects }) => effects), whole: stop < 0 };
}

/** A condition named with no duration: it stays until the GM ends it. */
export function readOpenCondition(words: string): Effect[] {
  const id = lookUp(CONDITION_NAMES, /^[a-z]+/.exec(words.replace(VERBS, ""))?.[0] ?? "");
  return id ? [inflictCondition.make({ id })] : [];
}
