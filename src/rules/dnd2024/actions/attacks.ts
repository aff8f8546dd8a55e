import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { SQUARE } from "../../engine/geometry.ts";
import type { Text } from "../../engine/message.ts";
import type { Effect } from "../../engine/pieces.ts";
import { push } from "../combat/forced-moves.ts";
import { damage } from "../harm/damage.ts";
import { condition } from "../lasting/effects.ts";
import { savedEffects } from "../rolls/saves.ts";

const UNARMED_DC = "8+@str+@prof";
const NOT_TOO_LARGE = ["@foe.size<=@size+1"];
const IN_REACH = { activation: "attack", range: { type: "reach" }, maxTargets: 1 } as const;

/** 24-UNARM-2: the target saves with Strength or Dexterity, whichever it is better at. */
function unarmedOption(id: string, name: Text, effect: Effect): ActionInput {
  const effects = [savedEffects.make({ type: "str", or: "dex", dc: UNARMED_DC, effects: [effect] })];
  return { ...IN_REACH, id, name, affects: NOT_TOO_LARGE, effects };
}

/** 24-UNARM-1, 24-UNARM-2, 24-IMPR-1. */
export const COMMON_ATTACKS: FeatureInput[] = [
  {
    ...{ id: "unarmedStrike", key: "unarmedStrike", type: "ability", tags: ["combat", "unarmed"] },
    name: { en: "Unarmed Strike", fr: "Attaque à mains nues" },
    actions: [
      { ...IN_REACH, attack: {}, effects: [damage.make({ amount: "1+@mod", type: "bludgeoning" })] },
      unarmedOption("grapple", { en: "Grapple", fr: "Agripper" }, condition.make({ id: "grappled" })),
      unarmedOption("shove", { en: "Shove away", fr: "Pousser" }, push.make({ feet: SQUARE })),
      unarmedOption("trip", { en: "Shove prone", fr: "Pousser à terre" }, condition.make({ id: "prone" })),
    ],
  },
  {
    ...{ id: "improvisedWeapon", key: "improvisedWeapon", type: "ability", tags: ["combat", "improvised", "thrown"] },
    name: { en: "Improvised weapon", fr: "Arme improvisée" },
    notes: {
      en: "For an object that is much like a real weapon, use that weapon.",
      fr: "Pour un objet très proche d’une véritable arme, utilisez cette arme.",
    },
    actions: [
      { ...IN_REACH, attack: {}, effects: [damage.make({ amount: "1d4+@mod", type: "bludgeoning" })] },
      {
        ...{
          id: "thrown",
          activation: "attack",
          range: { type: "fixed", feet: 20, long: 60 },
          attack: { ranged: true },
        },
        name: { en: "Improvised weapon (thrown)", fr: "Arme improvisée (lancée)" },
        effects: [damage.make({ amount: "1d4+@mod", type: "bludgeoning" })],
      },
    ],
  },
];
