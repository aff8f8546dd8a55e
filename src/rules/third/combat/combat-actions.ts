import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import type { Text } from "../../engine/message.ts";
import type { Piece } from "../../engine/schema.ts";

const SELF = { nature: "ex", range: { type: "personal" } } as const;
const POINTS = { id: "points", name: { en: "Attack penalty", fr: "Malus à l’attaque" }, initial: 1 };

function piece(kind: string, fields: object = {}): Piece {
  return { kind, ...fields };
}

function feature(key: string, name: Text, notes: Text, ...actions: ActionInput[]): FeatureInput {
  return { id: key, key, name, notes, type: "ability", tags: ["combat"], actions };
}

/** A full-round action that a creature limited to one action takes as that action. */
function fullOrPartial(action: ActionInput, when: string[]): ActionInput[] {
  return [
    { ...action, activation: "full", when: [...when, "!self:quality:singleAction"] },
    { ...action, id: "partial", when: [...when, "self:quality:singleAction"] },
  ];
}

function forOneRound(...modifiers: object[]): Piece[] {
  return [piece("buff", { duration: "1 round", traits: modifiers.map((fields) => piece("modifier", fields)) })];
}

const NOT_WAITING = ["!self:delaying", "!self:readied"];

/** What anyone can do in a fight, and the two feats that trade attack bonus for a round. */
export const COMBAT_ACTIONS: FeatureInput[] = [
  feature(
    "charge",
    { en: "Charge", fr: "Charge" },
    { en: "Target the foe. The token moves by itself.", fr: "Ciblez l’adversaire. Le pion se déplace tout seul." },
    ...fullOrPartial({ nature: "ex", maxTargets: 1, effects: [piece("charge")] }, [
      "!self:fatigued",
      "!self:entangled",
      "!self:prone",
      "!self:grappling",
    ]),
  ),
  feature(
    "fightDefensively",
    { en: "Fight defensively", fr: "Combattre sur la défensive" },
    { en: "Choose it before you attack.", fr: "À choisir avant d’attaquer." },
    {
      ...SELF,
      activation: "free",
      when: ["!self:totalDefence", "!self:fightingDefensively"],
      effects: [piece("stance", { id: "fightingDefensively" })],
    },
  ),
  feature("totalDefence", { en: "Total defence", fr: "Défense totale" }, "", {
    ...SELF,
    when: ["!self:totalDefence", "!self:fightingDefensively"],
    effects: [piece("stance", { id: "totalDefence" })],
  }),
  feature(
    "powerAttack",
    { en: "Power Attack", fr: "Attaque en puissance" },
    { en: "Choose it before you attack.", fr: "À choisir avant d’attaquer." },
    {
      ...SELF,
      activation: "free",
      when: ["self:quality:powerAttack"],
      inputs: [{ ...POINTS, max: "@baseAttack" }],
      effects: forOneRound(
        { to: "attack", value: "0-@input.points", when: ["melee"] },
        { to: "damage", value: "@input.points", when: ["melee", "!tag:light|tag:unarmed"] },
        { to: "damage", value: "@input.points", when: ["melee", "tag:twoHanded"] },
      ),
    },
  ),
  feature(
    "combatExpertise",
    { en: "Combat Expertise", fr: "Expertise du combat" },
    { en: "Choose it before you attack in melee.", fr: "À choisir avant d’attaquer au corps à corps." },
    {
      ...SELF,
      activation: "free",
      when: ["self:quality:combatExpertise", "!self:totalDefence"],
      inputs: [{ ...POINTS, max: "min(5,@baseAttack)" }],
      effects: forOneRound(
        { to: "attack", value: "0-@input.points" },
        { to: "ac", value: "@input.points", type: "dodge", when: ["!self:totalDefence"] },
      ),
    },
  ),
  feature(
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
  feature(
    "withdraw",
    { en: "Withdraw", fr: "Battre en retraite" },
    { en: "Choose it, then move the token.", fr: "Choisissez-la, puis déplacez le pion." },
    ...fullOrPartial({ ...SELF, effects: [piece("stance", { id: "withdrawing" })] }, ["!self:blinded", "!self:prone"]),
  ),
  feature("dropProne", { en: "Drop prone", fr: "Se jeter à terre" }, "", {
    ...SELF,
    activation: "free",
    when: ["!self:prone"],
    effects: [piece("condition", { id: "prone" })],
  }),
  feature("standUp", { en: "Stand up", fr: "Se relever" }, "", {
    ...SELF,
    activation: "move",
    provokes: true,
    when: ["self:prone"],
    effects: [piece("end", { names: ["prone"] })],
  }),
  feature("delay", { en: "Delay", fr: "Retarder son action" }, "", {
    ...SELF,
    activation: "free",
    when: NOT_WAITING,
    effects: [piece("stance", { id: "delaying" })],
  }),
  feature("ready", { en: "Ready", fr: "Préparer une action" }, "", {
    ...SELF,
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
  feature("actNow", { en: "Act now", fr: "Agir maintenant" }, "", {
    ...SELF,
    activation: "free",
    when: ["self:delaying|self:readied"],
    effects: [piece("resume")],
  }),
];
