import * as v from "valibot";
import { startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import type { Control } from "../../common/procedure.ts";
import { refill } from "../../common/uses.ts";
import { counted } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase, simplify } from "../../engine/formula.ts";
import { stableId } from "../../engine/ids.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict, landEffects } from "../../engine/pipeline.ts";
import { countSchema, effectListSchema, formulaSchema, idSchema } from "../../engine/schema.ts";
import { planUse, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { THIS_ROUND } from "../../third/combat/opportunity.ts";
import { damage } from "../../third/injury/damage.ts";
import { isAlive } from "../../third/injury/hit-points.ts";
import { recurringDamage } from "../../third/injury/recurring.ts";
import { endWhere } from "../../third/injury/restore.ts";
import { stateOf } from "../../third/magic/states.ts";
import { landAs } from "../../third/manoeuvres/grab.ts";
import { isOfBody } from "../../third/manoeuvres/items.ts";
import { makeSave, saveScope } from "../../third/tests.ts";
import { describeAll } from "../../common/classes/fixed.ts";

const BURNING = "burning";
const ROLLING_BONUS = 4;

/** Fire damage and, unless the target saves, the same again as each of its next 1d4 turns starts. */
export const burn = defineEffect({
  kind: "burn",
  order: 45,
  qualities: ["harmful", "ownSave"],
  fields: { amount: formulaSchema, dc: v.optional(formulaSchema, "10+floor(@level/2)+@con") },
  describe: ({ amount, dc }, scope) =>
    msg("Pf1.monster.burn", { amount: formulaPhrase(amount, scope), dc: formulaPhrase(dc, scope) }),
  land(strike, effects) {
    const { run, use, targetId } = strike;
    const rule = "PF-UMR-5";
    for (const effect of effects) {
      if (shrugsOff(strike, ["fire"], rule)) return;
      const [amount, dc] = [simplify(effect.amount, strikeScope(strike)), evaluate(effect.dc, strikeScope(strike))];
      const name = msg("Pf1.monster.burning");
      afflict(run, targetId, name, [damage.make({ amount, type: "fire" })]);
      const request = { type: "ref", dc, from: use.userId, topic: name, scope: saveScope(run, targetId, "fire"), rule };
      if (!isAlive(run.figures(targetId)) || makeSave(run, targetId, request)) continue;
      endWhere(run, targetId, ({ key }) => key === BURNING);
      const state = {
        dose: damage.make({ amount, type: "fire" }),
        left: run.rollOne(targetId, "duration", 4),
        last: 0,
      };
      const process = { kind: recurringDamage.kind, due: { at: run.now + ROUND, turnOf: targetId }, state };
      startLasting(
        strike,
        { key: BURNING, name, descriptors: ["fire"], save: { type: "ref", dc }, process },
        name,
        rule,
      );
    }
  },
});

export const putOutFlames: Control = {
  key: "putOutFlames",
  name: { en: "Put out the flames", fr: "Éteindre les flammes" },
  notes: { en: "A new Reflex save, at +4 if prone.", fr: "Un nouveau jet de Réflexes, à +4 si l’on est à terre." },
  when: [`self:running:${BURNING}`],
  act: { activation: "full", range: { type: "personal" } },
  perform({ run, targetId }) {
    const [flames, figures] = [stateOf(run, targetId, BURNING), run.figures(targetId)];
    if (!flames?.save) return;
    const rolling = { label: term("Condition", "prone"), value: figures.conditions.has("prone") ? ROLLING_BONUS : 0 };
    const bonus = sum([...run.rules.figure(figures, "save.ref").terms, rolling]);
    if (makeSave(run, targetId, { ...flames.save, bonus, topic: flames.name, rule: "PF-UMR-5" })) {
      run.end(targetId, flames, msg("Reason.ended", { name: flames.name }), "PF-UMR-5");
    }
  },
};

/** What befalls whoever hits it with a natural weapon or a bare hand. */
export const retaliation = defineTrait({
  kind: "retaliation",
  rule: "PF-UMR-5",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Pf1.monster.retaliation", { what: describeAll(catalogue, [], effects, scope) }),
});

export function retaliate({ run, use, targetId, facts }: Strike): void {
  if (!facts.has("hit") || !use.facts.has("melee") || !use.feature || !isOfBody(use.feature)) return;
  for (const { trait, source } of traitsOf(run.figures(targetId), retaliation)) {
    const back = planUse(run, {
      kind: "use",
      by: targetId,
      on: [use.userId],
      improvised: { nature: "ex" },
      unrestricted: true,
    });
    run.note(use.userId, msg("Reason.plain", { name: source.name }), { rule: "PF-UMR-5" });
    landEffects({ run, use: { ...back, name: source.name }, targetId: use.userId, facts: new Set() }, trait.effects);
  }
}

/** Once a round, when enough of its attacks have hit one creature. */
export const rend = defineTrait({
  kind: "rend",
  rule: "PF-UMR-6",
  fields: {
    hits: v.optional(countSchema, 2),
    /** The key of the weapon whose hits count. Left out, any melee weapon's do. */
    feature: v.optional(idSchema),
    effects: effectListSchema,
  },
  describe: ({ hits, effects }, scope, catalogue) =>
    msg("Pf1.monster.rend", { count: hits, what: describeAll(catalogue, [], effects, scope) }),
});

export function countRendingHits(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  if (!facts.has("hit") || !use.facts.has("melee")) return;
  for (const { trait, source } of traitsOf(run.figures(use.userId), rend, strikeScope(strike))) {
    if (trait.feature !== undefined && trait.feature !== use.feature?.key) continue;
    const done = `${THIS_ROUND}rend:${source.id}`;
    const hits = `${done}:${stableId(targetId)}`;
    run.count(use.userId, hits, 1);
    const user = run.creature(use.userId);
    if (counted(user, hits) < trait.hits || counted(user, done) > 0) continue;
    run.count(use.userId, done, 1);
    run.note(targetId, msg("Pf1.monster.rent"), { rule: "PF-UMR-6" });
    landAs(strike, { improvised: { nature: "ex" } }, trait.effects);
  }
}

/** Outside a fight no turn starts the count again, so each use is a round of its own. */
export function forgetRends({ run, userId }: Use): boolean {
  if (run.turnOf === null) refill(run, userId, [`${THIS_ROUND}rend:`]);
  return true;
}
