import { hasCondition } from "../../rules/engine/conditions.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { quality } from "../../rules/common/qualities.ts";
import { sense } from "../../rules/common/senses.ts";
import { fold } from "../vocabulary.ts";

interface Worded {
  name: string;
  text: string;
}

/** Lasting invisibility, stepping onto the Ethereal Plane, or a keen nose, where a paragraph describes one. */
export function perceptionIn({ name, text }: Worded): Trait[] | undefined {
  const words = fold(text);
  if (/\bremains? invisible even (?:when|while)/.test(words)) return [hasCondition.make({ id: "invisible" })];
  if (/^ethereal(?: jaunt|ness)/.test(fold(name)) && /\bshift from the ethereal plane/.test(words)) {
    return [quality.make({ id: "phasing" })];
  }
  const feet = /\bby scent (?:in|within) an? (\d{1,4}).foot radius/.exec(words)?.[1];
  return feet === undefined ? undefined : [sense.make({ sense: "scent", feet: Number(feet) })];
}

/** A stench carries three times as far to a creature with scent (35-SCENT-1). */
export function smellOf(name: string): Trait[] {
  return fold(name).startsWith("stench") ? [quality.make({ id: "overpoweringSmell" })] : [];
}
