import type { Ability } from "../engine/creature.ts";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { evaluate, type Scope } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { abilityTerm, type Breakdown, modifier } from "../engine/modifiers.ts";
import { Run } from "../engine/run.ts";
import { totalOf } from "../third/creature/stacking.ts";
import type { CastingRules } from "../third/edition.ts";
import { casterLevelIn, castingOf, spellcasting } from "../third/magic/spellcasting.ts";
import { rollD20 } from "../third/tests.ts";
import { bleedingOf } from "./bleed.ts";

const MENTAL: readonly Ability[] = ["int", "wis", "cha"];

/** The level and ability of its best casting class; with none, its Hit Dice and its best mental score. */
function ownCasting(figures: Figures): { level: number; ability: Ability } {
  const scoreOf = (ability: Ability): number => figures.creature.profile.abilities[ability] ?? 0;
  const [best] = traitsOf(figures, spellcasting)
    .map(({ trait }) => ({ level: casterLevelIn(figures, trait), ability: trait.ability }))
    .sort((a, b) => b.level - a.level);
  return best ?? { level: figures.level, ability: MENTAL.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a)) };
}

/** PF-CONC-1. A stat block's total holds for all that the creature casts; without one, each spell brings its own level. */
export function concentrationBonus(figures: Figures, _name: string, scope: Scope): Breakdown {
  const { concentration: printed } = figures.creature.profile.skills;
  const own = ownCasting(figures);
  const ofSpell = printed === undefined ? scope.variable("casterLevel") : undefined;
  const isClassless = scope.fact("kind:spell") && !figures.traits.has(spellcasting.kind);
  const named = ofSpell === undefined || isClassless ? undefined : MENTAL.find((each) => scope.fact(`ability:${each}`));
  const level = ofSpell ?? totalOf(figures, "casterLevel", [{ label: "", value: own.level }]).total;
  const asSkill = traitsOf(figures, modifier, scope)
    .filter(({ trait }) => trait.to === "skill.concentration")
    .map(({ trait, source }) => ({ label: source.name, value: evaluate(trait.value, scope) }));
  const terms = [
    { label: msg("Term.casterLevel"), value: level },
    abilityTerm(figures, named ?? own.ability),
    { label: msg("Term.own"), value: printed ?? 0 },
    ...asSkill,
  ];
  return totalOf(figures, "concentration", terms, scope);
}

/** The best CMB among those who hold it. */
function grapplerBonus(run: Run, creatureId: string): number {
  const bonuses = run
    .creature(creatureId)
    .running.filter(({ conditions }) => conditions.includes("grappled") || conditions.includes("pinned"))
    .flatMap(({ by, memo }) => {
      if (typeof memo?.cmb === "number") return memo.cmb;
      const isOther = by !== undefined && by !== creatureId && run.snapshot.creatures.has(by);
      return isOther ? run.rules.figure(run.figures(by), "cmb").total : [];
    });
  return bonuses.length > 0 ? Math.max(...bonuses) : 0;
}

/** PF-CONC-1, PF-CONC-2. */
export const CASTING: CastingRules = {
  sourceOf: (use) => castingOf(use)?.trait,
  concentrate(run, creatureId, scope) {
    const bonus = run.rules.figure(run.figures(creatureId), "concentration", scope);
    return rollD20(run, { of: creatureId, by: creatureId }, "concentration", bonus);
  },
  distractions({ run, userId, choices }, level) {
    const { conditions } = run.figures(userId);
    const lost = bleedingOf(run.creature(userId));
    const all = [
      choices.defensively === true && { dc: 15 + 2 * level, cause: term("Fact", "defensively") },
      conditions.has("entangled") && { dc: 15 + level, cause: term("Condition", "entangled") },
      conditions.has("grappled") && {
        dc: 10 + grapplerBonus(run, userId) + level,
        cause: term("Condition", "grappled"),
      },
      lost > 0 && { dc: 10 + Math.floor(lost / 2) + level, cause: term("Condition", "bleed") },
    ];
    return all.filter((each) => each !== false).map((each) => ({ ...each, rule: "PF-CONC-2" }));
  },
};
