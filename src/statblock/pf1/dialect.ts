import { modifier } from "../../rules/engine/modifiers.ts";
import { affliction } from "../../rules/pf1/afflictions.ts";
import { bleed } from "../../rules/pf1/bleed.ts";
import { abilityOfSkill } from "../../rules/pf1/skills.ts";
import { channelResistance } from "../../rules/pf1/wards.ts";
import type { Dialect } from "../third/dialect.ts";
import { pieces } from "../third/subject.ts";
import { thirdTraits } from "../third/traits.ts";
import { WIRES } from "./universal.ts";

export const PF1: Dialect = {
  traitsOf: (statement) =>
    statement.is === "channelResistance" || statement.is === "turnResistance"
      ? [channelResistance.make({ amount: statement.amount })]
      : thirdTraits(statement),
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
  hasUniversalRules: true,
  feats: {
    // Its bonus is a part of the printed Armor Class.
    dodge: [],
    combatCasting: [modifier.make({ to: "concentration", value: 4, when: ["defensively|self:grappled"] })],
  },
};
