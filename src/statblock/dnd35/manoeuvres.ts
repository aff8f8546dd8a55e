import { SIZE_TABLE } from "../../rules/common/sizes.ts";
import { modifierOf, type Size, SIZES } from "../../rules/engine/creature.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { damage } from "../../rules/third/injury/damage.ts";
import { constrict, improvedGrab } from "../../rules/third/manoeuvres/grab.ts";
import { tripOnHit } from "../../rules/third/manoeuvres/trip.ts";
import { numberIn } from "../text.ts";
import { fold } from "../vocabulary.ts";
import { DICE } from "./effects.ts";
import type { Header } from "./figures.ts";
import { type Paragraph, sentencesOf } from "./paragraphs.ts";
import type { SpecialAttack } from "./special-attacks.ts";

const NAMED_SIZE = new RegExp(`\\b(${SIZES.join("|")})(?: size)? or smaller`);
const STEPS: Record<string, number> = { one: 1, two: 2, three: 3 };
/** What every such paragraph says, and the rules do. */
const USUAL =
  /^(?:it can then attempt to start a grapple as a free action without provoking (?:an )?attacks? of opportunity|if it wins the grapple check, it establishes a hold(?: and can constrict)?|if the attempt fails, the opponent cannot react to trip [a-z ]+)$/;

function largestIn(sentence: string, own: Size): Size | undefined {
  if (sentence.includes("any size")) return "colossal";
  const named = SIZES.find((size) => size === NAMED_SIZE.exec(sentence)?.[1]);
  if (named) return named;
  if (/\bits (?:own )?size or smaller/.test(sentence)) return own;
  const [, count = "", way] = /\b(one|two|three) sizes?(?: categor\w+)? (larger|smaller)/.exec(sentence) ?? [];
  if (!way) return undefined;
  const index = SIZES.indexOf(own) + (STEPS[count] ?? 0) * (way === "larger" ? 1 : -1);
  return SIZES[Math.max(0, Math.min(SIZES.length - 1, index))];
}

/** One that takes two hits is an action, for the GM to use when it is earned. */
function onHit(sentences: string[], effectFor: (sentence: string) => Effect): SpecialAttack | undefined {
  const sentence = sentences.find((each) => /\bhits?\b/.test(each));
  if (!sentence) return undefined;
  const effect = effectFor(sentence);
  if (/\bwith (?:both|two|at least two|all)\b/.test(sentence)) {
    const action = { nature: "ex", activation: "free", range: { type: "reach" }, maxTargets: 1 } as const;
    return { rider: [], carriedBy: undefined, action: { ...action, effects: [{ ...effect }] }, whole: false };
  }
  const whole = sentences.every((each) => each === sentence || USUAL.test(each));
  return { rider: [effect], carriedBy: sentence, action: undefined, whole };
}

function readConstrict(sentences: string[]): SpecialAttack | undefined {
  const pattern = new RegExp(`\\b(?:deal\\w*|damage|extra) (?=\\d+d)(${DICE})(.*)`);
  const [, amount, rest = ""] = pattern.exec(sentences.join(". ")) ?? [];
  if (!amount && !/\bdeals automatic [a-z ]{3,30} damage/.test(sentences[0] ?? "")) return undefined;
  const effect = constrict.make({ effects: amount ? [{ ...damage.make({ amount, type: "bludgeoning" }) }] : [] });
  return {
    rider: [],
    carriedBy: undefined,
    action: { nature: "ex", activation: "attack", when: ["self:grappling"], maxTargets: 1, effects: [{ ...effect }] },
    whole: sentences.length === 1 && !/\d|\b(?:and|plus|against)\b/.test(rest),
  };
}

/** Improved grab, constrict and trip. */
export function readManoeuvre({ name, text }: Paragraph, { profile }: Header): SpecialAttack | undefined {
  const sentences = sentencesOf(text);
  const { size = "medium" } = profile;
  switch (fold(name)) {
    case "improved grab":
      return onHit(sentences, (sentence) => {
        const largest = largestIn(sentence, size);
        return improvedGrab.make(largest ? { largest } : {});
      });
    case "trip":
      return onHit(sentences, (sentence) => {
        const own = modifierOf(profile.abilities.str) + 4 * SIZE_TABLE[size].step;
        return tripOnHit.make({ bonus: (numberIn(sentence, /\(([+-]\d{1,3}) check modifier/) ?? own) - own });
      });
    case "constrict":
      return readConstrict(sentences);
    default:
      return undefined;
  }
}
