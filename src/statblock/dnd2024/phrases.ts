import { regeneration } from "../../rules/dnd2024/monsters/regeneration.ts";
import { advantage } from "../../rules/dnd2024/rolls/traits.ts";
import { immunity } from "../../rules/common/immunity.ts";
import { quality } from "../../rules/common/qualities.ts";
import { sense } from "../../rules/common/senses.ts";
import { damageThreshold, resistance, vulnerability } from "../../rules/dnd2024/harm/defences.ts";
import { damageTypeOf, FIFTH_DAMAGE_TYPES } from "../../rules/dnd2024/tables.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import type { Statement } from "../statements.ts";

const SENSES = ["darkvision", "blindsight", "tremorsense", "truesight", "seeInvisibility"] as const;

/** The grammar names some immunities after the threat, where this game names the condition. */
// prettier-ignore
const CONDITIONS: Partial<Record<string, string>> = {
  charm: "charmed", fear: "frightened", paralysis: "paralyzed", petrification: "petrified", stun: "stunned",
  exhausted: "exhaustion", fatigue: "exhaustion", grappling: "grappled", entangled: "restrained",
};

/** A phrase's traits in the 2024 rules. */
export function dnd2024Traits(statement: Statement): Trait[] | undefined {
  switch (statement.is) {
    case "immunity":
      return [immunity.make({ to: statement.to.map((id) => CONDITIONS[id] ?? damageTypeOf(id)) })];
    case "resistance":
      return statement.amount === undefined ? [resistance.make({ to: [damageTypeOf(statement.type)] })] : undefined;
    case "vulnerability":
      return [vulnerability.make({ to: [damageTypeOf(statement.type)] })];
    case "damageThreshold":
      return [damageThreshold.make({ amount: statement.amount })];
    case "sense": {
      const known = SENSES.find((id) => id === statement.sense);
      return known && [sense.make({ sense: known, feet: statement.feet })];
    }
    case "regeneration":
      return statement.ways.every((way) => way.length === 1 && FIFTH_DAMAGE_TYPES.includes(damageTypeOf(way[0] ?? "")))
        ? [regeneration.make({ amount: statement.amount, stoppedBy: statement.ways.flat().map(damageTypeOf) })]
        : undefined;
    case "named":
      if (statement.id === "magicResistance") return [advantage.make({ to: ["save"], when: ["magical"] })];
      return statement.id === "evasion" ? [quality.make({ id: "evasion" })] : undefined;
    default:
      return undefined;
  }
}
