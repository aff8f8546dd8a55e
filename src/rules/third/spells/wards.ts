import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { countSchema, effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import { isHostile } from "../combat/hostility.ts";
import { isCast, overcomeResistance } from "../magic/spell-resistance.ts";
import { makeSave, rollChance } from "../tests.ts";
import { describeEffects, runningOf, strikeFrom } from "./held-effects.ts";

/** A chance that a hit on its holder, or with `own` by its holder, misses after all. No sense sees through it. */
export const missChance = defineTrait({
  kind: "missChance",
  rule: "35-SPELL-3",
  fields: { percent: formulaSchema, own: v.optional(v.boolean(), false) },
  describe: ({ percent, own }, scope) =>
    msg(own ? "Spells.ownMissChance" : "Spells.missChance", { percent: formulaPhrase(percent, scope) }),
});

/** 35-SPELL-3. */
export function passMissChance(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  if (!facts.has("hit")) return true;
  const [user, target] = [run.figures(use.userId), run.figures(targetId)];
  if (!target.traits.has(missChance.kind) && !user.traits.has(missChance.kind)) return true;
  const [best] = [
    ...traitsOf(target, missChance, defenceScope(strike)).filter(({ trait }) => !trait.own),
    ...traitsOf(user, missChance).filter(({ trait }) => trait.own),
  ]
    .map(({ trait, source }) => ({ cause: source.name, percent: evaluate(trait.percent, target.scope) }))
    .sort((a, b) => b.percent - a.percent);
  if (!best) return true;
  const { face, roll } = rollChance(run, targetId, "missChance", use.userId);
  const ruling = run.ruling(targetId, "turnedAside", face <= best.percent);
  const message = msg(ruling.value ? "Spells.turnedAside" : "Spells.notTurnedAside", best);
  run.note(targetId, message, { rule: "35-SPELL-3", ruling, roll, tone: ruling.value ? "failure" : "success" });
  if (ruling.value) run.record(targetId, { hit: false, critical: false });
  return !ruling.value;
}

/** Spells of this level or lower do not reach its holder from outside the ward. */
export const spellWard = defineTrait({
  kind: "spellWard",
  rule: "35-SPELL-4",
  fields: { level: countSchema },
  describe: ({ level }) => msg("Spells.spellWard", { level }),
});

/** 35-SPELL-4. */
export function passSpellWard({ run, use, targetId }: Strike): boolean {
  if (!isCast(use.action.nature) || use.passive) return true;
  const level = use.variables.spellLevel ?? 0;
  const ward = traitsOf(run.figures(targetId), spellWard).find(({ trait }) => level <= trait.level);
  if (ward)
    run.note(targetId, msg("Spells.keptOut", { name: ward.source.name }), { rule: "35-SPELL-4", tone: "failure" });
  return !ward;
}

/** Whoever would attack its holder must first make a Will save, once for the whole spell. */
export const deterrent = defineTrait({
  kind: "deterrent",
  rule: "35-SPELL-5",
  fields: { dc: formulaSchema },
  describe: ({ dc }, scope) => msg("Spells.deterrent", { dc: formulaPhrase(dc, scope) }),
});

/** 35-SPELL-5. */
export function braveDeterrent({ run, use, targetId }: Strike): boolean {
  const target = run.figures(targetId);
  const held = traitsOf(target, deterrent).at(-1);
  if (!held || use.action.area || use.passive || use.userId === targetId || !isHostile(use)) return true;
  const running = runningOf(run, targetId, held);
  const request = { type: "will", dc: evaluate(held.trait.dc, target.scope), from: running?.by, rule: "35-SPELL-5" };
  const dares = running?.memo?.[use.userId] ?? makeSave(run, use.userId, { ...request, topic: held.source.name });
  if (running) run.edit(targetId, running, { memo: { ...running.memo, [use.userId]: dares } });
  if (dares !== true) run.note(targetId, msg("Spells.deterred", { name: held.source.name }), { tone: "failure" });
  return dares === true;
}

/** Its effects land on whoever hits its holder in melee. */
export const backlash = defineTrait({
  kind: "backlash",
  rule: "35-SPELL-6",
  fields: { effects: effectListSchema, resistible: v.optional(v.boolean(), false) },
  describe: ({ effects }, scope, catalogue) =>
    msg("Spells.backlash", { effects: describeEffects(effects, scope, catalogue) }),
});

/** 35-SPELL-6. */
export function lashBack(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  if (!facts.has("hit") || !use.facts.has("melee") || use.action.range.type !== "reach") return;
  const held = traitsOf(run.figures(targetId), backlash, defenceScope(strike));
  for (const each of new Map(held.map((one) => [one.source.key, one])).values()) {
    run.note(use.userId, msg("Spells.lashesBack", { name: each.source.name }), { rule: "35-SPELL-6" });
    const answer = strikeFrom(run, targetId, each, use.userId, each.trait.resistible);
    if (overcomeResistance(answer)) landEffects(answer, each.trait.effects);
  }
}
