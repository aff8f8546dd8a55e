import * as v from "valibot";
import { type Figures, scopeWithin, traitsOf } from "../engine/figures.ts";
import { evaluate, formulaPhrase, type Scope } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import { defineTrait, type Nature } from "../engine/pieces.ts";
import { formulaSchema } from "../engine/schema.ts";
import type { Settings } from "../engine/snapshot.ts";
import { defenceScope, type Strike, strikeScope } from "../engine/use.ts";
import { shrugsOff } from "./immunity.ts";
import { totalOf } from "./stacking.ts";
import { rollD20 } from "./tests.ts";

export const spellResistance = defineTrait({
  kind: "spellResistance",
  fields: { amount: formulaSchema, psionic: v.optional(v.boolean(), false) },
  describe: ({ amount, psionic }, scope) =>
    msg(psionic ? "Describe.powerResistance" : "Describe.spellResistance", { amount: formulaPhrase(amount, scope) }),
});

export function isPsionic(nature: Nature): boolean {
  return nature === "power" || nature === "psiLike";
}

/** Spells, powers and the abilities that copy them. */
export function isCast(nature: Nature): boolean {
  return nature === "spell" || nature === "sp" || isPsionic(nature);
}

/** PSI-TRAN-2, PSI-TRAN-5: whether a defence against magic, or against psionics, bears on something of this nature. */
export function bearsOn(psionicDefence: boolean, nature: Nature, settings: Settings): boolean {
  return settings.psionics !== "different" || psionicDefence === isPsionic(nature);
}

export interface Resistance {
  amount: number;
  psionic: boolean;
}

/** Highest first. */
export function resistancesOf(figures: Figures, scope: Scope = figures.scope): Resistance[] {
  return traitsOf(figures, spellResistance, scope)
    .map(({ trait, source }) => ({
      amount: evaluate(trait.amount, scopeWithin(figures, source.feature, scope)),
      psionic: trait.psionic,
    }))
    .sort((a, b) => b.amount - a.amount);
}

/** 35-SR-1, 35-SR-2, 35-SR-4, 35-SR-5, PSI-PR-1. */
export function overcomeResistance(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const { nature, resistible, resistanceBonus } = use.action;
  const { settings } = run.snapshot;
  if (targetId === use.userId) return true;
  const applies = resistible && isCast(nature);
  const wards = ["magic", "psionics"].filter((ward) => bearsOn(ward === "psionics", nature, settings));
  if (applies && shrugsOff(strike, wards, "35-SR-2")) {
    run.record(targetId, { resisted: true });
    return false;
  }
  const all = resistancesOf(run.figures(targetId), defenceScope(strike));
  const best = applies ? all.find(({ psionic }) => bearsOn(psionic, nature, settings)) : undefined;
  if (!best) {
    if (all.length > 0 && nature !== "weapon" && nature !== "ex") {
      run.note(targetId, msg("Reason.resistanceIgnored"), { rule: "35-SR-2", tone: "aside", secret: { of: targetId } });
    }
    return true;
  }
  const base = [
    {
      label: msg(isPsionic(nature) ? "Term.manifesterLevel" : "Term.casterLevel"),
      value: use.variables.casterLevel ?? 0,
    },
    { label: use.name, value: resistanceBonus },
  ];
  const bonus = totalOf(run.figures(use.userId), "resistanceCheck", base, strikeScope(strike));
  const d20 = rollD20(run, { of: targetId, by: use.userId }, "resistance", bonus);
  const ruling = run.ruling(targetId, "resisted", d20.total < best.amount);
  const name = msg(best.psionic ? "Term.powerResistance" : "Term.spellResistance");
  run.record(targetId, { resisted: ruling.value });
  run.note(targetId, msg(ruling.value ? "Reason.resisted" : "Reason.resistanceOvercome", { name }), {
    rule: isPsionic(nature) ? "PSI-PR-1" : "35-SR-1",
    ruling,
    tone: ruling.value ? "failure" : "success",
    roll: d20.roll,
    against: { of: targetId, label: msg(best.psionic ? "Term.pr" : "Term.sr"), total: best.amount, terms: [] },
  });
  return !ruling.value;
}
