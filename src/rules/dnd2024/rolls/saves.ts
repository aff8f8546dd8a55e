import * as v from "valibot";
import { senseRange } from "../../common/senses.ts";
import { againstDc } from "../../common/shown-rolls.ts";
import { refusesHarmless, waives } from "../../common/willing.ts";
import { saveTypeSchema } from "../../engine/action.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase, type Scope, widen } from "../../engine/formula.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { type Breakdown, figureName, sum, type Term } from "../../engine/modifiers.ts";
import { defineEffect, type Effect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { choiceSchema, effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { abilityOf } from "../combat/attack-bonus.ts";
import { coverTerms } from "../combat/cover.ts";
import { announce, type Occasion } from "../combat/triggers.ts";
import { figure, kindOfTest, passiveScore, type TestKind, testScope } from "../creature/figure.ts";
import { proficiencyTerm } from "../creature/proficiency.ts";
import { bonusesTo } from "../creature/stacking.ts";
import { conditionsOf } from "../lasting/effects.ts";
import { type D20Test, rollTest, shownRoll, spendOnRoll, succeeds, totalOf } from "./d20.ts";
import type { Edge } from "./edges.ts";
import { failsSaves } from "./traits.ts";
import { MARKER } from "../spells/marker.ts";

export interface SaveRequest {
  /** "save.dex", "concentration" or "deathSave". */
  figure: string;
  dc: number | Breakdown;
  /** The creature whose DC it is. */
  from?: string | undefined;
  /** What the save is against, where the card's title does not say. */
  topic?: Phrase | undefined;
  scope?: Scope;
  extra?: Term[];
  edges?: Edge[];
  rule?: string;
}

/** 24-SAVE-1, 24-PARA-2 and their like. */
export function certainFailure(figures: Figures, { ability }: TestKind, scope: Scope): Phrase | undefined {
  if (!ability) return undefined;
  if (figures.scores[ability] === null) return msg("Fifth.lacksAbility", { ability: term("Ability", ability) });
  return traitsOf(figures, failsSaves, scope).find(({ trait }) => trait.abilities.includes(ability))?.source.name;
}

/** Rolls a save that nothing has settled beforehand. */
export function rollSave(run: Run, creatureId: string, request: Omit<SaveRequest, "dc">, target?: number): D20Test {
  const { figure: name, from, extra = [], edges = [] } = request;
  const [figures, kind] = [run.figures(creatureId), kindOfTest(name)];
  const scope = testScope(figures, kind, request.scope ?? figures.scope);
  const bonus = sum([...figure(figures, name, scope).terms, ...extra]);
  const purpose = name.startsWith("save.") ? "save" : name;
  const test = rollTest({
    run,
    by: creatureId,
    of: creatureId,
    purpose,
    kind,
    scope,
    bonus,
    edges,
    target,
    foeId: from,
  });
  spendOnRoll(test, creatureId, "savingThrow");
  return test;
}

export function makeSave(run: Run, creatureId: string, request: SaveRequest): { saved: boolean; total?: number } {
  const { from = NOBODY, topic, dc, rule = "24-D20-1" } = request;
  const figures = run.figures(creatureId);
  const save = request.figure === "concentration" ? msg("Fifth.concentrationSave") : figureName(request.figure);
  const name = topic === undefined ? save : msg("Reason.saveAgainst", { save, topic });
  const cause = certainFailure(figures, kindOfTest(request.figure), request.scope ?? figures.scope);
  if (cause !== undefined) {
    const occasion: Occasion = {
      run,
      on: "failsSave",
      subjectId: creatureId,
      foeId: from,
      scope: request.scope ?? figures.scope,
    };
    announce(occasion);
    const ruling = run.ruling(creatureId, "saved", occasion.granted === true);
    const message = ruling.value ? msg("Reason.testPassed", { name }) : msg("Fifth.failsOutright", { name, cause });
    run.note(creatureId, message, { rule: "24-SAVE-1", ruling, tone: ruling.value ? "success" : "failure" });
    return { saved: ruling.value };
  }
  const test = rollSave(run, creatureId, request, typeof dc === "number" ? dc : dc.total);
  const ruling = run.ruling(creatureId, "saved", succeeds(test) === true);
  run.note(creatureId, msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name }), {
    rule,
    ...againstDc(shownRoll(test), ruling, from, dc),
  });
  return { saved: ruling.value, total: totalOf(test) };
}

/** The conditions that some effects would give, as facts: "inflicts:charmed". */
export function inflicted(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => conditionsOf(effect)).map((id) => `inflicts:${id}`);
}

function saveAgainst(strike: Strike, type: string, dc: number | Breakdown, effects: readonly Effect[]): boolean {
  const { run, use, targetId } = strike;
  const seesThrough = senseRange(run.figures(targetId), "truesight") >= run.distance(targetId, use.userId);
  if (seesThrough && use.facts.has("descriptor:visual")) {
    run.note(targetId, msg("Fifth.seesThrough"), { rule: "24-SENSE-3", tone: "success" });
    return true;
  }
  // 24-SAVE-2.
  if (waives(strike)) return false;
  const scope = widen(defenceScope(strike), inflicted(effects));
  const extra = type === "dex" && !strike.facts.has("hit") ? coverTerms(strike) : [];
  return makeSave(run, targetId, { figure: `save.${type}`, dc, from: use.userId, scope, extra }).saved;
}

export function planSave(use: Use): void {
  const { run, userId, action, variables } = use;
  const [figures, scope] = [run.figures(userId), useScope(use)];
  const { dc, dcBonus = 0 } = action.save ?? {};
  const own = [
    { label: msg("Term.base"), value: 8 },
    ...proficiencyTerm(figures, "full"),
    { label: term("Ability", abilityOf(use)), value: variables.mod ?? 0 },
  ];
  const isFixed = dc !== undefined;
  const breakdown = sum([
    ...(isFixed ? [{ label: msg("Term.base"), value: evaluate(dc, scope) }] : own),
    { label: use.name, value: evaluate(dcBonus, scope) },
    ...(typeof dc === "number" ? [] : bonusesTo(figures, ["dc"], scope)),
  ]);
  variables.dc = breakdown.total;
  if (action.save) use.dc = breakdown;
}

/** Beside a "partial" save: a success also halves the damage, which is one roll for all and heeds Evasion. */
export const halfOnSave = defineEffect({
  ...MARKER,
  kind: "halfOnSave",
  fields: {},
  describe: () => msg("Monsters24.halfOnSave"),
});

export function reachPastSave(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  const { save, effects } = use.action;
  if (!save || !use.dc || (save.harmless && !refusesHarmless(strike))) return true;
  const saved = saveAgainst(strike, save.type, use.dc, effects);
  run.record(targetId, { saved });
  if (saved) facts.add("saved");
  const alsoHalves = save.onSuccess === "partial" && effects.some(halfOnSave.is);
  if (save.onSuccess === "half" || alsoHalves) facts.add("saveHalves").add(`savesWith:${save.type}`);
  if (alsoHalves) facts.add("savesInPart");
  return !saved || save.onSuccess !== "negates";
}

/** After a successful save for half, only the damage lands. */
export function admitAfterSave({ facts }: Strike, qualities: readonly string[]): boolean {
  return !(facts.has("saved") && facts.has("saveHalves")) || facts.has("savesInPart") || qualities.includes("halvable");
}

/** A save after a hit, or besides the action's own. */
export const savedEffects = defineEffect({
  kind: "save",
  order: 50,
  qualities: ["harmful"],
  fields: {
    type: saveTypeSchema,
    /** The target takes whichever of the two it is better at. */
    or: v.optional(saveTypeSchema),
    dc: v.optional(formulaSchema, "@dc"),
    onSuccess: v.optional(choiceSchema("OnSuccess", ["negates", "half"]), "negates"),
    effects: effectListSchema,
    otherwise: v.optional(effectListSchema, []),
  },
  describe({ type, or, dc, onSuccess, effects, otherwise }, scope, catalogue) {
    const all = (pieces: Effect[]): Phrase => list(pieces.map((each) => catalogue.effects.describe(each, scope)));
    const save = list(
      [type, or].flatMap((id) => (id ? [term("Save", id)] : [])),
      "or",
    );
    const params = { save, dc: formulaPhrase(dc, scope), effects: all(effects) };
    const after = onSuccess === "half" ? msg("Fifth.halfDamage") : all(otherwise);
    return onSuccess === "half" || otherwise.length > 0
      ? msg("Describe.savePartial", { ...params, otherwise: after })
      : msg("Describe.save", params);
  },
  land(outer, all) {
    const { run, targetId } = outer;
    for (const { type: first, or = first, dc: formula, onSuccess, effects, otherwise } of all) {
      if (run.figures(targetId).conditions.has("dead")) return;
      const type = betterSave(run.figures(targetId), first, or);
      const dc = evaluate(formula, strikeScope(outer));
      const saved = saveAgainst(outer, type, dc, effects);
      if (run.outcomes.get(targetId)?.saved === undefined) run.record(targetId, { saved });
      // A Critical Hit does not double what a save decides.
      const facts = new Set([...outer.facts].filter((fact) => !/^(critical|save)/.test(fact)));
      if (saved) facts.add("saved");
      if (onSuccess === "half") facts.add("saveHalves").add(`savesWith:${type}`);
      const strike = { run, use: outer.use, targetId, facts, save: { type, dc } };
      if (!saved || onSuccess === "half") landEffects(strike, effects);
      if (saved) landEffects({ ...strike, facts: new Set(["saved"]) }, otherwise);
    }
  },
});

function betterSave(figures: Figures, first: string, second: string): string {
  const worth = (type: string): number => {
    const name = `save.${type}`;
    return certainFailure(figures, kindOfTest(name), figures.scope) ? -Infinity : passiveScore(figures, name).total;
  };
  return worth(second) > worth(first) ? second : first;
}
