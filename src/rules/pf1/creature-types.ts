import { immunity } from "../common/immunity.ts";
import type { Trait } from "../engine/pieces.ts";
import { NO_NERVES, SUBTYPES, TYPES } from "../third/creature/creature-types.ts";
import type { Inborn } from "../third/edition.ts";
import { energyResistance } from "../third/injury/energy.ts";

// prettier-ignore
export const CREATURE_TYPES = [
  "aberration", "animal", "construct", "dragon", "fey", "humanoid", "magicalBeast", "monstrousHumanoid", "ooze",
  "outsider", "plant", "undead", "vermin",
] as const;

/** Immunities, then the energies that it resists by 10. */
function kindred(immunities: string[], ...resisted: string[]): Trait[] {
  return [immunity.make({ to: immunities }), ...resisted.map((type) => energyResistance.make({ type, amount: 10 }))];
}

const OWN_SUBTYPES: [id: string, traits: Trait[]][] = [
  ["elemental", kindred([...NO_NERVES, "bleed", "critical", "flanking"])],
  ["agathion", kindred(["electricity", "petrification"], "cold", "sonic")],
  ["azata", kindred(["electricity", "petrification"], "cold", "fire")],
  ["daemon", kindred(["acid", "death", "disease", "poison"], "cold", "electricity", "fire")],
  ["demon", kindred(["electricity", "poison"], "acid", "cold", "fire")],
  ["devil", kindred(["fire", "poison"], "acid", "cold")],
];

/** PF-INC-5: undead, constructs and plants have vital spots. */
export const INBORN: Inborn = { byType: new Map(TYPES), bySubtype: new Map([...SUBTYPES, ...OWN_SUBTYPES]) };
