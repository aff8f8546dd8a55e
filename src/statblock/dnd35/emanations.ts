import { gaze } from "../../rules/third/perception/gaze.ts";
import type { ActionInput } from "../../rules/engine/action.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { aura } from "../../rules/common/auras.ts";
import { inflictCondition } from "../../rules/common/buffs.ts";
import { DURATION } from "./effects.ts";

/** An ability that works by itself, with the action that is left for its user to take, if any. */
export interface Emanation {
  trait: Trait;
  action: ActionInput | undefined;
  /** Whether the trait says what this sentence does. */
  tells: (sentence: string) => boolean;
}

const GAZE_RANGE = 30;
const AURA = /^[a-z ]{0,30}\b(?:aura|stench)\b[a-z ]{0,20}:/;
const IMMUNE_FOR = new RegExp(`\\b(?:cannot be affected|(?:is|are) immune to)\\b.{1,80} for (${DURATION})$`);
const AFTER_A_SAVE = /^(?:a creature|creatures) that successfully saves? /;
const SPARES_KIN = /^other [a-z]+ are immune to the aura$/;
const HOSTILE_ONLY = /\(except |\bother [a-z]+ are immune\b|\b(?:hostile|opponents?|enemies|foes)\b/;
const LIVING = ["!self:type:undead", "!self:type:construct"];

function immunityIn(sentences: readonly string[]): { immunity?: string } {
  const immunity = sentences.map((sentence) => IMMUNE_FOR.exec(sentence)?.[1]).find(Boolean);
  return immunity === undefined ? {} : { immunity };
}

function tellsImmunity(sentence: string): boolean {
  return AFTER_A_SAVE.test(sentence) && IMMUNE_FOR.test(sentence);
}

function gazeOf({ area, ...action }: ActionInput, sentences: readonly string[]): Emanation {
  const feet = Number(area?.feet ?? action.range?.feet ?? GAZE_RANGE);
  return {
    trait: gaze.make(immunityIn(sentences)),
    action: { ...action, activation: "attack", range: { type: "fixed", feet }, maxTargets: 1 },
    tells: tellsImmunity,
  };
}

function auraOf(action: ActionInput, words: string, sentences: readonly string[]): Emanation | undefined {
  const { area, range, save, descriptors, nature, effects = [] } = action;
  // A condition with no stated end would be left on whoever walked by.
  const isOpenEnded = effects.some((effect) => inflictCondition.is(effect) && effect.duration === undefined);
  if (!area || range?.type !== "personal" || isOpenEnded) return undefined;
  const trait = aura.make({
    ...{ nature, descriptors, effects, feet: area.feet, ...immunityIn(sentences) },
    affects: HOSTILE_ONLY.test(words) ? "enemies" : "others",
    trigger: /\b(?:per|each|every) round\b/.test(words) ? "turn" : "both",
    ...(/\bliving creatures?\b/.test(words) && { whom: LIVING }),
    ...(save && { save: save.type, dc: save.dc, onSave: save.onSuccess }),
  });
  return { trait, action: undefined, tells: (sentence) => tellsImmunity(sentence) || SPARES_KIN.test(sentence) };
}

/** A gaze or an aura with no limit on its use is always on. `words` are the folded name, a colon and the text. */
export function emanationOf(action: ActionInput, words: string, sentences: readonly string[]): Emanation | undefined {
  if (action.usesPerDay !== undefined || action.recharge !== undefined) return undefined;
  if (action.descriptors?.includes("gaze")) return gazeOf(action, sentences);
  return AURA.test(words) ? auraOf(action, words, sentences) : undefined;
}
