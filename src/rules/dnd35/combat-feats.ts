import type { FeatureInput } from "../engine/feature.ts";
import { combatAction, forOneRound, ON_SELF } from "../third/combat/combat-actions.ts";

const POINTS = { id: "points", name: { en: "Attack penalty", fr: "Malus à l’attaque" }, initial: 1 };

/** The two feats that trade attack bonus for a round. */
export const COMBAT_FEATS: FeatureInput[] = [
  combatAction(
    "powerAttack",
    { en: "Power Attack", fr: "Attaque en puissance" },
    { en: "Choose it before you attack.", fr: "À choisir avant d’attaquer." },
    {
      ...ON_SELF,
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
  combatAction(
    "combatExpertise",
    { en: "Combat Expertise", fr: "Expertise du combat" },
    { en: "Choose it before you attack in melee.", fr: "À choisir avant d’attaquer au corps à corps." },
    {
      ...ON_SELF,
      activation: "free",
      when: ["self:quality:combatExpertise", "!self:totalDefence"],
      inputs: [{ ...POINTS, max: "min(5,@baseAttack)" }],
      effects: forOneRound(
        { to: "attack", value: "0-@input.points" },
        { to: "ac", value: "@input.points", type: "dodge", when: ["!self:totalDefence"] },
      ),
    },
  ),
];
