import type { FeatureInput } from "../../src/rules/engine/feature.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { itemsOf } from "./support.ts";

const read = new Map<string, Map<string, FeatureInput>>();

/** A game's entries by "TYPE.KEY". */
export function entriesOf(ruleset: string) {
  if (!read.has(ruleset)) {
    const pairs = itemsOf(ruleset).map((item) => [`${item.type}.${item.system.key}`, featureInputOf(item)]);
    read.set(ruleset, new Map(pairs as [string, FeatureInput][]));
  }
  return read.get(ruleset)!;
}

export const entryOf = (ruleset: string, reference: string) => entriesOf(ruleset).get(reference)!;
