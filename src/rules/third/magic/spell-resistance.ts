import * as v from "valibot";
import { type Figures, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase, type Scope } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import type { Breakdown } from "../../engine/modifiers.ts";
import { defineTrait, type Nature } from "../../engine/pieces.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import type { Settings } from "../../engine/snapshot.ts";
import { defenceScope, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { immuneTo, shrugsOff } from "../../common/immunity.ts";
import { totalOf } from "../creature/stacking.ts";
import { rollD20 } from "../tests.ts";
import { waives } from "../../common/willing.ts";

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

/** A resistance that its owner has lowered. */
export const resistanceCap = defineTrait({
  kind: "resistanceCap",
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Resistance.lowered", { amount }),
});

/** Highest first. One that is lowered all the way is left out. */
export function resistancesOf(figures: Figures, scope: Scope = figures.scope): Resistance[] {
  const caps = traitsOf(figures, resistanceCap).map(({ trait }) => trait.amount);
  return traitsOf(figures, spellResistance, scope)
    .map(({ trait, source }) => ({
      amount: Math.min(evaluate(trait.amount, scopeWithin(figures, source.feature, scope)), ...caps),
      psionic: trait.psionic,
    }))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
}

/** The creatures with resistance that one casting has met. */
export interface Contacts {
  /** How each one's check went. */
  resisted: Map<string, boolean>;
  whileLowered: Set<string>;
}

const contactsIn = keptInRun(() => new Map<Use, Contacts>());

export function contactsOf(use: Use): Contacts {
  const contacts = contactsIn(use.run);
  const found = contacts.get(use) ?? { resisted: new Map(), whileLowered: new Set() };
  contacts.set(use, found);
  return found;
}

/** One caster level check. True if the creature resists. */
export function checkResistance(
  run: Run,
  { of, by }: { of: string; by: string },
  bonus: Breakdown,
  { amount, psionic }: Resistance,
  rule: string,
): boolean {
  const d20 = rollD20(run, { of, by }, "resistance", bonus);
  const ruling = run.ruling(of, "resisted", d20.total < amount);
  const name = msg(psionic ? "Term.powerResistance" : "Term.spellResistance");
  run.record(of, { resisted: ruling.value });
  run.note(of, msg(ruling.value ? "Reason.resisted" : "Reason.resistanceOvercome", { name }), {
    rule,
    ruling,
    tone: ruling.value ? "failure" : "success",
    roll: d20.roll,
    against: { of, label: msg(psionic ? "Term.pr" : "Term.sr"), total: amount, terms: [] },
  });
  return ruling.value;
}

/** 35-SR-8: only the GM can tell that this use of a spell acts on the creature's surroundings. */
function actsDirectly({ run, targetId }: Strike): boolean {
  const ruling = run.ruling<boolean>(targetId, "direct", true);
  const message = msg(ruling.value ? "Resistance.direct" : "Resistance.indirect");
  run.note(targetId, message, { rule: "35-SR-8", ruling, tone: "aside", secret: { of: NOBODY } });
  return ruling.value;
}

function casterLevelCheck(strike: Strike): Breakdown {
  const { run, use } = strike;
  const label = msg(isPsionic(use.action.nature) ? "Term.manifesterLevel" : "Term.casterLevel");
  const base = [
    { label, value: use.variables.casterLevel ?? 0 },
    { label: use.name, value: evaluate(use.action.resistanceBonus, strikeScope(strike)) },
  ];
  return totalOf(run.figures(use.userId), "resistanceCheck", base, strikeScope(strike));
}

/** 35-SR-1 to 35-SR-8, PSI-PR-1 to PSI-PR-3. */
export function overcomeResistance(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const { nature, resistible } = use.action;
  const { settings } = run.snapshot;
  if (targetId === use.userId || nature === "weapon" || nature === "ex") return true;
  const target = run.figures(targetId);
  const scope = defenceScope(strike);
  const applies = resistible && isCast(nature);
  const all = resistancesOf(target, scope);
  const best = applies ? all.find(({ psionic }) => bearsOn(psionic, nature, settings)) : undefined;
  const wards = ["magic", "psionics"].filter((ward) => applies && bearsOn(ward === "psionics", nature, settings));
  const warded = immuneTo(target, wards, scope) !== undefined && !waives(strike);
  const { resisted, whileLowered } = contactsOf(use);
  const earlier = resisted.get(targetId);
  if (best && earlier !== undefined) {
    run.record(targetId, { resisted: earlier });
    const message = msg(earlier ? "Resistance.stillResists" : "Resistance.stillOvercome");
    run.note(targetId, message, { rule: "35-SR-7", tone: earlier ? "failure" : "aside" });
    return !earlier;
  }
  if ((best || warded) && !actsDirectly(strike)) return true;
  if (warded && shrugsOff(strike, wards, "35-SR-2")) {
    run.record(targetId, { resisted: true });
    return false;
  }
  if (applies && traitsOf(target, resistanceCap).length > 0) {
    whileLowered.add(targetId);
    const rule = isPsionic(nature) ? "PSI-PR-3" : "35-SR-3";
    run.note(targetId, msg("Resistance.isLowered"), { rule, tone: "aside", secret: { of: targetId } });
  }
  if (!best) {
    if (all.length > 0) {
      run.note(targetId, msg("Reason.resistanceIgnored"), { rule: "35-SR-2", tone: "aside", secret: { of: targetId } });
    }
    return true;
  }
  const rule = isPsionic(nature) ? "PSI-PR-1" : "35-SR-1";
  const resists = checkResistance(run, { of: targetId, by: use.userId }, casterLevelCheck(strike), best, rule);
  resisted.set(targetId, resists);
  return !resists;
}
