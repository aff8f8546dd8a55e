import { toId } from "../../../rules/engine/ids.ts";
import type { Ability } from "../abilities.ts";
import type { Context } from "./context.ts";
import { inShapes } from "./movement.ts";
import type { ActionDraft, Draft } from "./piece.ts";
import type { Script } from "./script.ts";

// prettier-ignore
const ACTIVATIONS = {
  trait: "free", action: "action", bonus: "bonus", reaction: "reaction", legendary: "legendary", other: "free",
} as const;

export interface Limits {
  action: ActionDraft;
  traits: Draft[];
  /** False where the brackets say something that is not applied. */
  whole: boolean;
}

/** When an ability can be used, and how often. Uses that several actions share, or that grow in a lair, are a `pool`. */
export function readLimits(
  { name, section, limits }: Ability,
  script: Script,
  context: Context,
  pool?: string,
): Limits {
  const action: ActionDraft = { activation: ACTIVATIONS[section] };
  const traits: Draft[] = [];
  let whole = section !== "other";
  const inLair = limits.find(({ is }) => is === "inLair");
  const resource = inLair ? "legendaryResistance" : pool;
  for (const limit of limits) {
    if (limit.is === "recharge" && limit.n >= 2 && limit.n <= 6) {
      action.rechargeOn = limit.n;
      if (pool) traits.push({ kind: "sharedRecharge", group: toId(name).slice(0, 50) || pool, name });
    } else if (limit.is === "daily" && resource) {
      action.spends = [{ resource }];
      traits.push({ kind: "resource", id: resource, max: limit.n });
      if (inLair?.is === "inLair")
        traits.push({ kind: "resource", id: resource, max: inLair.n - limit.n, when: ["self:inLair"] });
    } else if (limit.is === "daily") action.uses = { max: limit.n, per: "long" };
    else if (limit.is === "rest") action.uses = { max: 1, per: limit.rests.includes("short") ? "short" : "long" };
    else if (limit.is === "form" && context.shapes.length > 0)
      action.when = inShapes(limit.words, context.shapes, context.language);
    else whole &&= limit === inLair;
  }
  if (!action.uses && script.take("oncePerRound")) action.uses = { max: 1, per: "turn" };
  return { action, traits, whole };
}
