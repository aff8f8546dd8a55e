import { halfDamage } from "../../rules/third/injury/half-damage.ts";
import { damageReduction } from "../../rules/third/injury/damage-reduction.ts";
import { fastHealing, regeneration } from "../../rules/third/injury/regeneration.ts";
import { turnResistance } from "../../rules/dnd35/turning.ts";
import { hasCondition } from "../../rules/engine/conditions.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { sneakAttack } from "../../rules/third/combat/added-effects.ts";
import { energyResistance, vulnerability } from "../../rules/third/injury/energy.ts";
import { improvedUncannyDodge } from "../../rules/third/combat/flanking.ts";
import { immunity } from "../../rules/common/immunity.ts";
import { quality } from "../../rules/common/qualities.ts";
import { sense } from "../../rules/common/senses.ts";
import { spellResistance } from "../../rules/third/magic/spell-resistance.ts";
import type { SenseName, Statement, TraitName } from "../statements.ts";

/** What later games call otherwise. */
const ALSO_CALLED: Record<string, string> = { lightning: "electricity", thunder: "sonic", exhausted: "fatigue" };
const UNKNOWN = ["necrotic", "psychic", "radiant", "poisoned", "restrained", "incapacitated"];
/** The usual range of a sense that is named without one. */
const USUAL_FEET: Partial<Record<SenseName, number>> = { darkvision: 60, scent: 30, keenScent: 180, lifesense: 60 };

export function ownName(id: string): string {
  return ALSO_CALLED[id] ?? id;
}

function sensesOf(name: SenseName, printed: number | undefined): Trait[] {
  const feet = printed ?? USUAL_FEET[name];
  const range = feet === undefined ? {} : { feet };
  switch (name) {
    case "dragonSenses":
      return [
        ...sensesOf("darkvision", 120),
        ...sensesOf("blindsense", 60),
        ...sensesOf("superiorLowLight", undefined),
      ];
    case "keenScent":
      return [sense.make({ sense: "scent", ...range })];
    case "lifesense":
      return [sense.make({ sense: "blindsight", ...range })];
    case "seeInDarkness":
      return [sense.make({ sense: "darkvision" }), quality.make({ id: "devilsSight" })];
    default:
      return [sense.make({ sense: name, ...range })];
  }
}

function namedTraits(id: TraitName): Trait[] | undefined {
  switch (id) {
    case "improvedUncannyDodge":
      return [quality.make({ id: "uncannyDodge" }), improvedUncannyDodge.make({ level: "@level" })];
    case "allAroundVision":
      return [immunity.make({ to: ["flanking"] })];
    case "amorphous":
      return [immunity.make({ to: ["critical"] })];
    case "incorporeal":
      return [hasCondition.make({ id })];
    case "naturalInvisibility":
      return [hasCondition.make({ id: "invisible" })];
    case "magicResistance":
    case "deathWard":
      return undefined;
    default:
      return [quality.make({ id })];
  }
}

/** A phrase's traits in 3.5 and in Pathfinder, which spell them alike. */
export function thirdTraits(statement: Statement): Trait[] | undefined {
  if ("type" in statement && UNKNOWN.includes(statement.type)) return undefined;
  switch (statement.is) {
    case "damageReduction":
      return [
        damageReduction.make({ amount: statement.amount, bypass: statement.ways.map((way) => way.map(ownName)) }),
      ];
    case "regeneration":
      return [regeneration.make({ amount: statement.amount, except: statement.ways.map((way) => way.map(ownName)) })];
    case "spellResistance":
      return [spellResistance.make({ amount: statement.amount, psionic: statement.psionic })];
    case "fastHealing":
      return [fastHealing.make({ amount: statement.amount })];
    case "turnResistance":
    case "channelResistance":
      return [turnResistance.make({ amount: statement.amount })];
    case "sneakAttack":
      return [sneakAttack.make({ dice: statement.amount })];
    case "resistance":
      return statement.amount === undefined
        ? undefined
        : [energyResistance.make({ type: ownName(statement.type), amount: statement.amount })];
    case "vulnerability":
      return [vulnerability.make({ type: ownName(statement.type) })];
    case "halfDamage":
      return [halfDamage.make({ tags: [statement.type] })];
    case "immunity":
      return statement.to.some((id) => UNKNOWN.includes(id))
        ? undefined
        : [immunity.make({ to: [...new Set(statement.to.map(ownName))] })];
    case "sense":
      return sensesOf(statement.sense, statement.feet);
    case "named":
      return namedTraits(statement.id);
    case "damageThreshold":
    case "weakness":
      return undefined;
  }
}
