import type { Clause } from "../clauses.ts";
import { damageOf } from "./lasting.ts";
import type { Draft } from "./piece.ts";
import { anyOf, FELLED } from "./tests.ts";

/** What lands at once. */
export function instant(clause: Clause): Draft[] | undefined {
  switch (clause.is) {
    case "damage":
      return [damageOf(clause.damage)];
    case "push":
      return [{ kind: "push", feet: clause.feet }];
    case "pull":
      return [{ kind: "push", feet: clause.feet, pull: true }];
    case "pullIn":
      return [{ kind: "push", feet: 5, pull: true }];
    case "drainMaximum":
      return [{ kind: "drainHp", amount: clause.type ? `@damage.${clause.type}` : "@damage" }];
    case "lowerMaximum":
      return clause.time ? undefined : [{ kind: "drainHp", amount: clause.amount }];
    case "abilityLoss":
      return [{ kind: "abilityDrain", ability: clause.ability, amount: clause.amount }];
    case "regain":
      return [{ kind: "heal", amount: clause.amount, onSelf: true }];
    case "temporaryHp":
      return [{ kind: "tempHp", amount: clause.amount }];
    case "burn":
      return [{ kind: "condition", id: "burning" }];
    case "exhaust":
      return Array.from({ length: Math.min(clause.n, 6) }, () => ({ kind: "condition", id: "exhaustion" }));
    case "die":
      return [{ kind: "death" }];
    case "dieIfDropped":
      return [{ kind: "death", when: [...FELLED] }];
    case "drop":
      return [{ kind: "dropToZero" }];
    case "stable":
      return [{ kind: "stabilize" }];
    case "released":
      return [{ kind: "end", names: ["grappled"] }];
    case "corrodesArmor":
      return [{ kind: "corrode" }];
    case "corrodesGear":
      return [{ kind: "corrode", weapons: true }];
    case "readsHeart":
      return [{ kind: "learn", what: "heart" }];
    case "takesMemories":
      return [{ kind: "learn", what: "memories", when: [anyOf(clause.kinds), ...FELLED] }];
    default:
      return undefined;
  }
}
