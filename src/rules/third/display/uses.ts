import { choice, offered, rollsToHit } from "../../common/display.ts";
import { isFollowUp } from "../../engine/action.ts";
import type { Choice, Display, Volley } from "../../engine/display.ts";
import { DISTRACTIONS } from "../../engine/intent.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { holds } from "../../engine/predicate.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { damage } from "../injury/damage.ts";
import { damageTerms } from "../injury/damage-parts.ts";
import { ownCasterLevel } from "../magic/casting.ts";
import { isCast, isPsionic } from "../magic/spell-resistance.ts";

export const attackBonusOf: Display["attackBonus"] = (use) => use.action.attack && attackBonus(use, use.action.attack);

export const damageOf: Display["damage"] = (use, effect) => {
  if (!damage.is(effect)) return undefined;
  const scope = useScope(use);
  const first = use.action.effects.find(
    (each) => damage.is(each) && !each.tags.includes("precision") && holds(each.when, scope),
  );
  const bare = { ...effect, strength: 0 };
  return { bare, bonus: sum(damageTerms(use, effect, effect === first, scope)) };
};

export function volleys(use: Use): Volley[] {
  const { attack } = use.action;
  const penalties = attack?.iterative ? use.run.rules.use.iteratives(use.run.figures(use.userId)) : [];
  if (!attack || penalties.length < 2) return [];
  const { total } = attackBonus(use, attack);
  const bonuses = [penalties.map((penalty) => total + penalty)];
  return [{ name: msg("Sheet.fullAttack"), choices: { fullAttack: true }, bonuses }];
}

function castingChoices(use: Use): Choice[] {
  const { action } = use;
  if (!isCast(action.nature) || isFollowUp(action)) return [];
  const level = ownCasterLevel(use);
  const options = [
    { value: "", name: msg("Psionics.Dialog.calm") },
    ...DISTRACTIONS.map((value) => ({ value, name: term("Distraction", value) })),
  ];
  const levelName = msg(`Sheet.Line.${isPsionic(action.nature) ? "manifesterLevel" : "casterLevel"}`);
  return [
    choice("casterLevel", levelName, "count", { initial: level, max: level }),
    choice("defensively", msg("Sheet.Use.defensively"), "flag"),
    choice("distraction", msg("Psionics.Dialog.distraction"), "select", { options, rare: true }),
    choice("distractionDc", msg("Psionics.Dialog.distractionDc"), "count", { rare: true }),
  ];
}

function attackChoices(use: Use): Choice[] {
  const { action, run, userId } = use;
  const isIterative = action.attack?.iterative === true && run.rules.use.iteratives(run.figures(userId)).length > 1;
  return offered(
    rollsToHit(use),
    choice("attackBonus", msg("Sheet.Use.attackBonus"), "integer", { initial: 0 }),
    ...offered(action.nature === "weapon", choice("nonlethal", msg("Sheet.Use.nonlethal"), "flag")),
    ...offered(isIterative, choice("fullAttack", msg("Sheet.fullAttack"), "flag")),
  );
}

export function choices(use: Use): Choice[] {
  return [...castingChoices(use), ...attackChoices(use)];
}
