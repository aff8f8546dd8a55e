import { immunity } from "../common/immunity.ts";
import { SUBTYPES, TYPES } from "../third/creature/creature-types.ts";
import type { Inborn } from "../third/edition.ts";

// prettier-ignore
export const CREATURE_TYPES = [
  "aberration", "animal", "construct", "dragon", "elemental", "fey", "giant", "humanoid", "magicalBeast",
  "monstrousHumanoid", "ooze", "outsider", "plant", "undead", "vermin",
] as const;

/** 35-TYPE-4. Elementals and oozes have no vital spot in either game. */
const NO_VITALS = ["construct", "undead", "plant"];

export const INBORN: Inborn = {
  byType: new Map(
    TYPES.map(([id, traits]) => [
      id,
      NO_VITALS.includes(id) ? [...traits, immunity.make({ to: ["critical"] })] : traits,
    ]),
  ),
  bySubtype: new Map(SUBTYPES),
};
