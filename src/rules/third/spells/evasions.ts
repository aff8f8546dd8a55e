import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, countSchema, formulaSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { passes } from "../checks.ts";
import { isPsionic } from "../magic/spell-resistance.ts";

/** The Wisdom check that brings the subject back early. */
export const returnDc = v.optional(countSchema);

/** Nothing reaches its holder, helpful or harmful. */
export const untouchable = defineTrait({
  kind: "untouchable",
  rule: "PSI-HOP",
  fields: { dc: returnDc },
  describe: () => msg("Ordeals.untouchable"),
});

export function reachIfPresent({ run, use, targetId }: Strike): boolean {
  const [held] = traitsOf(run.figures(targetId), untouchable);
  if (!held || targetId === use.userId) return true;
  run.note(targetId, msg("Ordeals.untouched", { name: held.source.name }), { rule: "PSI-HOP", tone: "failure" });
  return false;
}

/** Another's divination reaches its holder only on a level check. */
export const elusive = defineTrait({
  kind: "elusive",
  rule: "PSI-PROBE",
  fields: { dc: formulaSchema },
  describe: ({ dc }, scope) => msg("Ordeals.elusive", { dc: formulaPhrase(dc, scope) }),
});

export function findElusive({ run, use, targetId }: Strike): boolean {
  const isProbe = use.facts.has("school:divination") || use.feature?.key === "scry";
  if (!isProbe || targetId === use.userId) return true;
  const target = run.figures(targetId);
  const dcs = traitsOf(target, elusive).map(({ trait }) => evaluate(trait.dc, target.scope));
  if (dcs.length === 0) return true;
  const label = msg(isPsionic(use.action.nature) ? "Term.manifesterLevel" : "Term.casterLevel");
  const level = sum([{ label, value: use.variables.casterLevel ?? 0 }]);
  return passes(run, use.userId, level, Math.max(...dcs), label, "PSI-PROBE");
}

/** Its holder is spared a hazard, named by the key of the control that inflicts it. */
export const spared = defineTrait({
  kind: "spared",
  rule: "PSI-BODY",
  fields: { hazard: choiceSchema("Hazard", ["withoutAir", "privation"]) },
  describe: ({ hazard }) => msg("Ordeals.spared", { hazard: term("Hazard", hazard) }),
});

export function reachUnlessSpared({ run, use, targetId }: Strike): boolean {
  const held = traitsOf(run.figures(targetId), spared).find(({ trait }) => trait.hazard === use.feature?.key);
  if (held) run.note(targetId, msg("Ordeals.untouched", { name: held.source.name }), { rule: "PSI-BODY" });
  return !held;
}

export function escapeHazard(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  for (const { trait } of traitsOf(figures, spared)) {
    const running = figures.creature.running.find(({ key }) => key === trait.hazard);
    if (running) run.end(creatureId, running, msg("Reason.ended", { name: running.name }), "PSI-BODY");
  }
}
