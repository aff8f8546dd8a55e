import { modifier } from "../../rules/engine/modifiers.ts";
import { affliction } from "../../rules/pf1/afflictions.ts";
import { bleed } from "../../rules/pf1/bleed.ts";
import { abilityOfSkill } from "../../rules/pf1/skills.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { channelResistance, deathWard } from "../../rules/pf1/wards.ts";
import { vulnerability } from "../../rules/third/injury/energy.ts";
import type { Statement } from "../statements.ts";
import type { Dialect } from "../third/dialect.ts";
import { pieces } from "../third/subject.ts";
import { thirdTraits } from "../third/traits.ts";
import { WIRES } from "./universal.ts";

function traitsOf(statement: Statement): Trait[] | undefined {
  if (statement.is === "channelResistance" || statement.is === "turnResistance")
    return [channelResistance.make({ amount: statement.amount })];
  if (statement.is === "weakness") return [vulnerability.make({ type: statement.to })];
  return statement.is === "named" && statement.id === "deathWard" ? [deathWard.make({})] : thirdTraits(statement);
}

export const PF1: Dialect = {
  traitsOf,
  wires: WIRES,
  affliction: ({ name, sort, dc, save, onset, frequency, cure, effects, secondary }) =>
    affliction.make({
      ...{ name, type: sort, dc, save, onset, cure, ...frequency, effects: pieces(effects) },
      ...(secondary && secondary !== effects && { secondary: pieces(secondary) }),
    }),
  bleed: (amount) => bleed.make({ amount }),
  totals: (printed) => ({ ...printed, grapple: undefined }),
  abilityOfSkill,
  skillNames: { hide: "stealth", tumble: "acrobatics", knowledgeArchitecture: "knowledgeEngineering" },
  holding: "self:grappled",
  presenceLasts: "5d6 rounds",
  byDragonSize: {},
  hasUniversalRules: true,
  feats: {
    // Its bonus is a part of the printed Armor Class.
    dodge: [],
    combatCasting: [modifier.make({ to: "concentration", value: 4, when: ["defensively|self:grappled"] })],
  },
};
