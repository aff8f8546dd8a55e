import type { Creature } from "../../rules/engine/creature.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import { printedPower } from "../../statblock/dnd35/printed-power.ts";
import { findItem } from "../compendia.ts";
import { rules } from "../rules.ts";

/** A stat block's "psionic charm" is also listed as "Charm, Psionic". */
function spellingsOf(key: string): string[] {
  const [, first, rest = ""] = /^psionic(\w)(\w*)$/.exec(key) ?? [];
  return first ? [key, `${first.toLowerCase()}${rest}Psionic`] : [key];
}

async function entryFor(key: string): Promise<Feature | undefined> {
  for (const type of ["power", "spell"]) {
    for (const spelling of spellingsOf(key)) {
      const item = await findItem(type, spelling);
      if (item) return item.feature;
    }
  }
  return undefined;
}

/** Gives the powers that a stat block only names what the compendia know of them. */
export async function withKnownPowers(creature: Creature): Promise<Creature> {
  const features = creature.features.map(async (feature): Promise<Feature> => {
    const entry = feature.type === "power" ? await entryFor(feature.key) : undefined;
    return entry ? printedPower(rules(), creature, feature, entry) : feature;
  });
  return { ...creature, features: await Promise.all(features) };
}
