import { immunity } from "../../rules/common/immunity.ts";
import { quality } from "../../rules/common/qualities.ts";
import { sense } from "../../rules/common/senses.ts";
import { damageThreshold, resistance, vulnerability } from "../../rules/dnd2024/harm/defences.ts";
import { damageTypeOf } from "../../rules/dnd2024/tables.ts";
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
    case "named":
      return statement.id === "evasion" ? [quality.make({ id: "evasion" })] : undefined;
    default:
      return undefined;
  }
}
