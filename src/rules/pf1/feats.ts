import { inflictCondition } from "../common/buffs.ts";
import { shrugsOff } from "../common/immunity.ts";
import { addCommon } from "../common/procedure.ts";
import type { ActionInput } from "../engine/action.ts";
import type { FeatureInput } from "../engine/feature.ts";
import { msg, type Text } from "../engine/message.ts";
import { sum } from "../engine/modifiers.ts";
import { defineEffect } from "../engine/pieces.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { passes } from "../third/checks.ts";
import { combatAction, forOneRound, ON_SELF } from "../third/combat/combat-actions.ts";
import { manoeuvreFeature } from "../third/manoeuvres/actions.ts";
import { sizeOf } from "../third/manoeuvres/contest.ts";

const STEPS = "(1+floor(@baseAttack/4))";
const BEFORE_ATTACKING = { en: "Choose it before you attack.", fr: "À choisir avant d’attaquer." };
const ROUNDS_PER_MARGIN = 5;

function trade(key: string, name: Text, when: string, ...gains: object[]): FeatureInput {
  return combatAction(key, name, BEFORE_ATTACKING, {
    ...ON_SELF,
    activation: "free",
    when: [`self:quality:${key}`],
    effects: forOneRound({ to: "attack", value: `0-${STEPS}`, when: [when] }, ...gains),
  });
}

function damageBy(times: number, ...when: string[]): object {
  return { to: "damage", value: `${times}*${STEPS}`, when: [...when, "!touch"] };
}

/** PF-FEAT-1. */
const TRADES: FeatureInput[] = [
  trade(
    "powerAttack",
    { en: "Power Attack", fr: "Attaque en puissance" },
    "melee",
    damageBy(1, "weakGrip"),
    damageBy(2, "melee", "!weakGrip", "!strongGrip"),
    damageBy(3, "strongGrip"),
  ),
  trade("deadlyAim", { en: "Deadly Aim", fr: "Viser" }, "ranged", damageBy(2, "ranged")),
  trade("combatExpertise", { en: "Combat Expertise", fr: "Expertise du combat" }, "melee", {
    to: "ac",
    value: STEPS,
    type: "dodge",
  }),
];

/** An Intimidate check that leaves its target shaken. It never deepens a fear. */
export const demoralize = defineEffect({
  kind: "demoralize",
  order: 40,
  qualities: ["harmful"],
  fields: {},
  describe: () => msg("Pf1.demoralize"),
  land(strike) {
    const { run, use, targetId } = strike;
    const rule = "PF-CMB-10";
    if (shrugsOff(strike, ["fear", "mindAffecting"], rule)) return;
    const target = run.figures(targetId);
    const size = { label: msg("Term.size"), value: 4 * Math.sign(sizeOf(run, use.userId) - sizeOf(run, targetId)) };
    const bonus = sum([...run.rules.figure(run.figures(use.userId), "skill.intimidate").terms, size]);
    const dc = 10 + target.level + target.modifiers.wis;
    if (!passes(run, use.userId, bonus, dc, use.name, rule) || target.conditions.has("shaken")) return;
    const margin = Math.max(0, (run.outcomes.get(use.userId)?.total ?? dc) - dc);
    const duration = `${1 + Math.floor(margin / ROUNDS_PER_MARGIN)} rounds`;
    inflictCondition.land(strike, [inflictCondition.make({ id: "shaken", duration })]);
  },
});

export function installCombatFeats(rules: RuleSet): void {
  rules.catalogue.effects.register(demoralize);
  const action: ActionInput = {
    nature: "ex",
    range: { type: "fixed", feet: 30 },
    maxTargets: 1,
    effects: [demoralize.make({})],
  };
  addCommon(rules, [...TRADES, manoeuvreFeature("demoralize", "Demoralize", "Démoraliser", "manoeuvre", [action])]);
}
