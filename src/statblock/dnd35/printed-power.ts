import type { Action } from "../../rules/engine/action.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import { evaluate, type Formula, simplify } from "../../rules/engine/formula.ts";
import type { Text } from "../../rules/engine/message.ts";
import { planWithoutScene } from "../../rules/engine/plan-alone.ts";
import { defaultSettings, type RuleSet } from "../../rules/engine/rule-set.ts";
import { type Use, useScope } from "../../rules/engine/use.ts";
import { fold } from "../vocabulary.ts";
import { withDigits } from "./attack-lines.ts";

/** These are in its psi-like trait already. */
const LEVEL_OR_DC = /^(?:ml|dc) \d+\w*$/;

function names(part: string, { id }: Action["variants"][number]): boolean {
  return part.split(" ").includes(id);
}

/** Whether the power, as this creature uses it, has the dice or the number of targets that are printed. */
function agrees(use: Use, part: string): boolean {
  const scope = useScope(use);
  const { effects, maxTargets } = use.action;
  const [, count] = /^(\w+) targets$/.exec(part) ?? [];
  if (count && maxTargets !== undefined) return evaluate(maxTargets, scope) === Number(withDigits(count));
  const [, dice] = /^(?:heal )?(\d+d\d+(?:[+-]\d+)?)$/.exec(part) ?? [];
  const amounts = effects.flatMap((effect) =>
    "amount" in effect ? String(simplify(effect.amount as Formula, scope)) : [],
  );
  return amounts.some((amount) => amount === dice || amount.split(/[+-]/)[0] === dice);
}

function prefixed(words: string, notes: Text): Text {
  const join = (text: string): string => `(${words}) ${text}`.trim();
  return typeof notes === "string" ? join(notes) : { en: join(notes.en), fr: join(notes.fr ?? notes.en) };
}

/**
 * A power that a stat block names, with the actions of its compendium entry. The block's parenthesis picks the energy.
 * If it says anything else that the entry does not give, the power keeps those words and is left to the GM.
 */
export function printedPower(rules: RuleSet, owner: Creature, named: Feature, entry: Feature): Feature {
  const printed = typeof named.notes === "string" ? named.notes : "";
  const parts = fold(printed.replaceAll("*", ""))
    .split(/[,;] ?/)
    .map((part) => part.trim());
  const actions = entry.actions.map((action) => {
    const variants = action.variants.filter((variant) => parts.some((part) => names(part, variant)));
    return variants.length > 0 ? { ...action, variants } : action;
  });
  const { key, name, notes, automated } = entry;
  const power = { ...named, key, name, notes, automated, actions, level: named.level ?? entry.level };

  const creature = { ...owner, features: owner.features.map((each) => (each === named ? power : each)) };
  const [main] = actions;
  const use = main && planWithoutScene(rules, { creature, settings: defaultSettings(rules) }, power.id, main.id);
  const isRead = (part: string): boolean =>
    part === "" ||
    LEVEL_OR_DC.test(part) ||
    (use !== undefined && (main?.variants.some((variant) => names(part, variant)) === true || agrees(use, part)));
  return parts.every(isRead) ? power : { ...power, automated: false, notes: prefixed(printed, notes) };
}
