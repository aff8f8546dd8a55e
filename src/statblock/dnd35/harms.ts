import { disease, poison } from "../../rules/dnd35/afflictions.ts";
import { damage } from "../../rules/third/injury/damage.ts";
import { energyDrain } from "../../rules/third/injury/negative-levels.ts";
import type { Formula } from "../../rules/engine/formula.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { inflictCondition } from "../../rules/common/buffs.ts";
import { capitalised, numberIn, splitOutside } from "../text.ts";
import { withDigits } from "./attack-lines.ts";
import { limitsIn, type PrintedSave, reachIn, saveIn } from "./delivery.ts";
import { ABILITY, DICE, DURATION, type Effects, readEffects, readOpenCondition } from "./effects.ts";

/** What one sentence of a special attack does to its victim. */
export interface Harm extends Effects {
  /** Left out where the effects roll their own saves, or allow none. */
  save?: PrintedSave | undefined;
  /** Each effect says whether it follows a failed save or a made one. */
  partial?: boolean;
}

export interface Context {
  /** The ability's name, as printed. */
  name: string;
  /** The whole paragraph, folded. */
  words: string;
  /** The printed DC as a formula that follows its ability; with none printed, the DC by the rules, if it is known. */
  dcFor: (printed: number | undefined) => Formula | undefined;
  /** Warns, by key, of something guessed about this ability. */
  guess: (key: string) => void;
}

type Reader = (sentence: string, context: Context) => Harm | undefined;

function pieces(effects: readonly Effect[]): { kind: string }[] {
  return effects.map((effect) => ({ ...effect }));
}

const readPoison: Reader = (sentence, { name, words, dcFor }) => {
  const both = /initial and secondary (?:damage|effects?):? (?:of |is )?([^,;]+)/.exec(sentence)?.[1];
  const first = both ?? /(?:initial|primary) (?:damage|effect):? (?:of |is )?([^,;]+)/.exec(sentence)?.[1];
  const second = both ?? /secondary (?:damage|effect):? (?:of |is )?([^,;]+)/.exec(sentence)?.[1];
  if (!first || !second) return undefined;
  const initial = readEffects(first.replace(/ and secondary.*/, ""));
  const secondary = /^(?:the )?same/.test(second) ? initial : readEffects(second);
  if (initial.effects.length + secondary.effects.length === 0) return undefined;
  const dc = dcFor((saveIn(sentence) ?? saveIn(words))?.dc ?? numberIn(sentence, /\bdc (\d{1,3})/));
  if (dc === undefined) return undefined;
  const effect = poison.make({ name, dc, initial: pieces(initial.effects), secondary: pieces(secondary.effects) });
  return { effects: [effect], whole: initial.whole && secondary.whole };
};

const INCUBATION = new RegExp(`incubation(?: period)?:? (?:of )?(${DURATION})[,;] damage:? ([^,;()]+)`);

const readDisease: Reader = (sentence, { name, dcFor }) => {
  const [, incubation, harm = ""] = INCUBATION.exec(withDigits(sentence)) ?? [];
  const { effects, whole } = readEffects(harm.trim());
  const dc = incubation && effects.length > 0 ? dcFor(saveIn(sentence)?.dc) : undefined;
  if (!incubation || dc === undefined) return undefined;
  const called =
    /known as ([a-z ]{3,30}) \(/.exec(sentence) ?? /^(?!.{0,13}disease)([a-z ]{3,30}?)(?= ?[;-]| bite)/.exec(sentence);
  const effect = disease.make({ name: capitalised(called?.[1] ?? name), dc, incubation, effects: pieces(effects) });
  return { effects: [effect], whole };
};

const readEnergyDrain: Reader = (sentence, { words, dcFor }) => {
  const amount = new RegExp(`\\b(?:gains?|bestows?|receives?) (${DICE}) negative levels?`).exec(
    withDigits(sentence),
  )?.[1];
  if (!amount) return undefined;
  const printed = numberIn(words, /\bdc (?:is )?(\d{1,3})/);
  return { effects: [energyDrain.make({ amount, dc: printed && dcFor(printed) })], whole: /levels?$/.test(sentence) };
};

/** "…must succeed on a DC 15 Fortitude save or be paralyzed for 1d4 rounds". */
const readSaveOr: Reader = (sentence, { name, dcFor }) => {
  const [, before = "", outcome = ""] =
    /^(.*?\b(?:save|saving throw|dc \d{1,3})(?: \(dc \d{1,3}\))?),? or (.+)$/.exec(sentence) ?? [];
  const save = saveIn(before);
  if (!save) return undefined;
  const read = readEffects(outcome);
  const effects = read.effects.length > 0 ? read.effects : readOpenCondition(outcome);
  if (effects.length === 0) return undefined;
  const whole = read.whole && !/\b(?:except|other than|fewer|less|sane|humanoids?|animals?|evil|good)\b/.test(before);
  if (!/^(?:poison|venom)/i.test(name)) return { effects, whole, save: { ...save, half: false } };
  return {
    effects: [poison.make({ name, dc: dcFor(save.dc) ?? save.dc, initial: pieces(effects), secondary: [] })],
    whole,
  };
};

/** "30-foot cone, once per hour, damage 15d6 cold, Reflex DC 22 half". */
const readList: Reader = (sentence) => {
  const save = saveIn(sentence);
  if (!save) return undefined;
  const isDelivery = (part: string): boolean =>
    Boolean(saveIn(part) ?? reachIn(part) ?? Object.keys(limitsIn(part))[0]);
  const read = splitOutside(sentence, /[,;]/g)
    .filter((part) => !isDelivery(part))
    .map(readEffects);
  const effects = read.flatMap((each) => each.effects);
  return effects.length > 0
    ? { effects, save, whole: read.every(({ whole }) => whole) && !/partial/.test(sentence) }
    : undefined;
};

const DEALS = new RegExp(
  `\\b(?:deal(?:s|ing)?|takes?|taking) (${DICE} (?:points of )?(?:[a-z]+ )?damage)\\b(?! (?:for each|per))`,
);

/** "…dealing 3d6 points of damage in a 20-foot line (Reflex DC 16 half)". */
const readDamageWithSave: Reader = (sentence) => {
  const save = saveIn(sentence);
  const { effects } = readEffects(DEALS.exec(sentence)?.[1] ?? "");
  if (!save?.half || !effects.some(damage.is)) return undefined;
  return { effects, save, whole: !/\b(?:when|if|living|except|against)\b/.test(sentence) };
};

const DRAINS = new RegExp(
  `\\b(causes|deals|drains) (${DICE} points? of (?:permanent )?(?:${ABILITY})\\b)(?: (damage|drain))?`,
);

const readAbilityLoss: Reader = (sentence) => {
  const [, verb, loss, kind = verb === "drains" ? "drain" : "damage"] = DRAINS.exec(sentence) ?? [];
  return loss && /\b(?:hits?|touch)\b/.test(sentence) ? readEffects(`${loss} ${kind}`) : undefined;
};

/** A dragon's "180-ft. radius, HD 21 or fewer, Will DC 24 negates" leaves its effect to the rules. */
const readFrightfulPresence: Reader = (sentence, { words, guess }) => {
  const save = saveIn(sentence);
  if (!save || !words.startsWith("frightful presence")) return undefined;
  const limit = numberIn(sentence, /(\d{1,3}) (?:hd |hit dice )?or (?:fewer|less)/);
  const weaker = limit === undefined ? "@foe.level<=@level-1" : `@foe.level<=${limit}`;
  guess("Import.guessedPresence");
  const effects = [
    inflictCondition.make({ id: "panicked", duration: "4d6 rounds", when: [weaker, "@foe.level<=4"] }),
    inflictCondition.make({ id: "shaken", duration: "4d6 rounds", when: [weaker, "@foe.level>=5"] }),
  ];
  // When it is set off is the GM's to say.
  return { effects, save, whole: false };
};

/** "…or be affected as though by a fear spell (caster level 7th)". */
const readFearAura: Reader = (sentence, { words }) => {
  const save = saveIn(sentence);
  const level = numberIn(sentence, /\bor be affected as (?:though|if) by a fear spell \(caster level (\d{1,2})/);
  if (!save || level === undefined || !words.startsWith("fear aura")) return undefined;
  const effects = [
    inflictCondition.make({ id: "panicked", duration: `${level} rounds`, when: ["!saved"] }),
    inflictCondition.make({ id: "shaken", duration: "1 round", when: ["saved"] }),
  ];
  return { effects, save, partial: true, whole: true };
};

const READERS = [
  readPoison,
  readDisease,
  readEnergyDrain,
  readFearAura,
  readSaveOr,
  readList,
  readFrightfulPresence,
  readDamageWithSave,
  readAbilityLoss,
];
const MAX_SENTENCE_LENGTH = 600;

export function readHarm(sentence: string, context: Context): Harm | undefined {
  if (sentence.length > MAX_SENTENCE_LENGTH) return undefined;
  for (const read of READERS) {
    const harm = read(sentence, context);
    if (harm) return harm;
  }
  return undefined;
}
