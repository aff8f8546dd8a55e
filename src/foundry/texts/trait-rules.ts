import type { Trait } from "../../rules/engine/pieces.ts";
import { conditionRule } from "../../stored/rule-pages.ts";

/** The rule that explains a trait: by "KIND.ID" where the trait has an id, else by its kind. */
const TRAIT_RULES: Record<string, string> = {
  armor: "35-ARMOR",
  classTable: "35-CLASS",
  coating: "35-POI-4",
  concealment: "35-ATK-4",
  damageReduction: "35-DR-1",
  energyResistance: "35-RES-1",
  fastHealing: "35-FH-1",
  immunity: "35-TYPE-1",
  manifesting: "PSI-MAN-1",
  modifier: "35-STACK-1",
  negativeLevel: "35-NEG-2",
  regeneration: "35-REGEN-1",
  spellResistance: "35-SR-1",
  spellcasting: "35-CAST",
  turnResistance: "35-TURN-1",
  vulnerability: "35-FIRE-2",
  "quality.blindFight": "35-INV-8",
  "quality.destroyedAtZero": "35-TYPE-2",
  "quality.dexDenied": "35-STACK-2",
  "quality.evasion": "35-EVA-1",
  "quality.halfSpeed": "35-LIMIT-1",
  "quality.immobile": "35-LIMIT-1",
  "quality.improvedEvasion": "35-EVA-2",
  "quality.mentalOnly": "35-PARA-2",
  "quality.moveOnly": "35-LIMIT-2",
  "quality.noActions": "35-LIMIT-2",
  "quality.noAttacks": "35-LIMIT-2",
  "quality.noNaturalHealing": "35-TYPE-2",
  "quality.singleAction": "35-LIMIT-2",
  "quality.steadySpeed": "35-ARMOR",
  "quality.uncannyDodge": "35-UNCANNY",
  "quality.weaponFinesse": "35-FINESSE",
  "sense.blindsense": "35-BLIND-3",
  "sense.blindsight": "35-BLIND-1",
  "sense.darkvision": "35-DARK-1",
  "sense.lowLight": "35-LOW-1",
  "sense.scent": "35-SCENT-1",
  "sense.seeInvisibility": "35-INV-1",
  "sense.superiorLowLight": "35-LOW-3",
  "sense.tremorsense": "35-TREM-1",
  "sense.truesight": "35-INV-1",
};

export function ruleOfTrait(trait: Trait): string | undefined {
  const { kind, id = "" } = trait as Trait & { id?: string };
  return kind === "condition" ? conditionRule(id) : (TRAIT_RULES[`${kind}.${id}`] ?? TRAIT_RULES[kind]);
}
