import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import type { Text } from "../../engine/message.ts";
import type { Piece } from "../../engine/schema.ts";

export const ON_SELF = { nature: "ex", range: { type: "personal" } } as const;
function piece(kind: string, fields: object = {}): Piece {
  return { kind, ...fields };
}

export function combatAction(key: string, name: Text, notes: Text, ...actions: ActionInput[]): FeatureInput {
  return { id: key, key, name, notes, type: "ability", tags: ["combat"], actions };
}

/** A full-round action that a creature limited to one action takes as that action. */
function fullOrPartial(action: ActionInput, when: string[]): ActionInput[] {
  return [
    { ...action, activation: "full", when: [...when, "!self:quality:singleAction"] },
    { ...action, id: "partial", when: [...when, "self:quality:singleAction"] },
  ];
}

export function forOneRound(...modifiers: object[]): Piece[] {
  return [piece("buff", { duration: "1 round", traits: modifiers.map((fields) => piece("modifier", fields)) })];
}

const NOT_WAITING = ["!self:delaying", "!self:readied"];

/** What anyone can do in a fight. */
export const COMBAT_ACTIONS: FeatureInput[] = [
  combatAction(
    "charge",
    { en: "Charge", fr: "Charge" },
    { en: "Target the foe. The token moves by itself.", fr: "Ciblez l’adversaire. Le pion se déplace tout seul." },
    ...fullOrPartial({ nature: "ex", maxTargets: 1, effects: [piece("charge")] }, [
      "!self:fatigued",
      "!self:entangled",
      "!self:prone",
      "!self:quality:threatensNothing",
    ]),
  ),
  combatAction(
    "fightDefensively",
    { en: "Fight defensively", fr: "Combattre sur la défensive" },
    { en: "Choose it before you attack.", fr: "À choisir avant d’attaquer." },
    {
      ...ON_SELF,
      activation: "free",
      when: ["!self:totalDefence", "!self:fightingDefensively"],
      effects: [piece("stance", { id: "fightingDefensively" })],
    },
  ),
  combatAction("totalDefence", { en: "Total defence", fr: "Défense totale" }, "", {
    ...ON_SELF,
    when: ["!self:totalDefence", "!self:fightingDefensively"],
    effects: [piece("stance", { id: "totalDefence" })],
  }),
  combatAction(
    "aidAnother",
    { en: "Aid another", fr: "Aider quelqu’un" },
    { en: "Target both the friend and the foe.", fr: "Ciblez à la fois l’allié et l’adversaire." },
    {
      nature: "ex",
      maxTargets: 2,
      variants: [
        { id: "attack", name: { en: "To attack", fr: "À l’attaque" }, effects: [piece("aid", { to: "attack" })] },
        { id: "ac", name: { en: "To defend", fr: "En défense" }, effects: [piece("aid", { to: "ac" })] },
      ],
    },
  ),
  combatAction(
    "withdraw",
    { en: "Withdraw", fr: "Battre en retraite" },
    { en: "Choose it, then move the token.", fr: "Choisissez-la, puis déplacez le pion." },
    ...fullOrPartial({ ...ON_SELF, effects: [piece("stance", { id: "withdrawing" })] }, [
      "!self:blinded",
      "!self:prone",
    ]),
  ),
  combatAction("dropProne", { en: "Drop prone", fr: "Se jeter à terre" }, "", {
    ...ON_SELF,
    activation: "free",
    when: ["!self:prone"],
    effects: [piece("condition", { id: "prone" })],
  }),
  combatAction("standUp", { en: "Stand up", fr: "Se relever" }, "", {
    ...ON_SELF,
    activation: "move",
    provokes: true,
    when: ["self:prone"],
    effects: [piece("end", { names: ["prone"] })],
  }),
  combatAction("delay", { en: "Delay", fr: "Retarder son action" }, "", {
    ...ON_SELF,
    activation: "free",
    when: NOT_WAITING,
    effects: [piece("stance", { id: "delaying" })],
  }),
  combatAction("ready", { en: "Ready", fr: "Préparer une action" }, "", {
    ...ON_SELF,
    when: NOT_WAITING,
    variants: [
      { id: "any", name: { en: "Any action", fr: "Action au choix" }, effects: [piece("stance", { id: "readied" })] },
      {
        id: "casting",
        name: { en: "An attack, if an enemy casts", fr: "Une attaque, si un ennemi lance un sort" },
        effects: [piece("stance", { id: "readied", trigger: "casting" })],
      },
    ],
  }),
  combatAction("actNow", { en: "Act now", fr: "Agir maintenant" }, "", {
    ...ON_SELF,
    activation: "free",
    when: ["self:delaying|self:readied"],
    effects: [piece("resume")],
  }),
];
