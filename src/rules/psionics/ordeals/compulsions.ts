import { counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { planUse, type Use } from "../../engine/use.ts";
import { isAlive, loseHp } from "../../third/injury/hit-points.ts";
import { cannotConcentrate } from "../../third/magic/sustaining.ts";
import { makeSave } from "../../third/tests.ts";

const RULE = "PSI-URGE";
const TAKES_THE_TURN = ["standard", "attack", "full", "long"];
/** Counters: it has acted this turn; turns in a row without air; it failed its last save. */
const [BUSY, AIRLESS, BLACKED_OUT] = ["breath:busy", "breath:missed", "breath:failed"];

/** Its holder breathes only on a turn when it leaves its standard action free. */
export const breathless = defineTrait({
  kind: "breathless",
  rule: RULE,
  fields: { dc: formulaSchema },
  describe: ({ dc }, scope) => msg("Ordeals.breathless", { dc: formulaPhrase(dc, scope) }),
});

export function skipBreath({ run, userId, action }: Use): boolean {
  if (TAKES_THE_TURN.includes(action.activation) && run.figures(userId).traits.has(breathless.kind))
    run.setCount(userId, BUSY, 1);
  return true;
}

function sinkTo(run: Run, creatureId: string, hitPoints: number): void {
  const lost = run.figures(creatureId).hp.value - hitPoints;
  if (lost <= 0) return;
  loseHp(run, creatureId, lost);
  run.note(creatureId, msg("Protections.collapses", { hitPoints }), {
    rule: RULE,
    tone: "failure",
    secret: { of: creatureId, instead: msg("Reason.hurt") },
  });
}

export function gaspForBreath(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  const [busy = 0, missed = 0, failed = 0] = [BUSY, AIRLESS, BLACKED_OUT].map((id) => counted(figures.creature, id));
  for (const counter of [BUSY, AIRLESS, BLACKED_OUT]) run.setCount(creatureId, counter, 0);
  if (failed > 0 && figures.hp.value === 0) sinkTo(run, creatureId, -1);
  const [held] = traitsOf(figures, breathless);
  if (!held || !isAlive(figures) || run.figures(creatureId).hp.value < 0) return;
  if (busy === 0 && !cannotConcentrate(run, creatureId)) {
    run.note(creatureId, msg("Ordeals.gasps"), { rule: RULE, tone: "aside" });
    return;
  }
  run.setCount(creatureId, AIRLESS, missed + 1);
  const dc = evaluate(held.trait.dc, figures.scope) + missed;
  if (makeSave(run, creatureId, { type: "fort", dc, topic: held.source.name, rule: RULE })) return;
  sinkTo(run, creatureId, 0);
  run.setCount(creatureId, BLACKED_OUT, 1);
}

/** On its turn, its holder deals itself a critical hit with the weapon in its hand. */
export const selfHarm = defineTrait({
  kind: "selfHarm",
  rule: RULE,
  fields: {},
  describe: () => msg("Ordeals.selfHarm"),
});

export function strikeSelf(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!figures.traits.has(selfHarm.kind) || run.rules.use.isDown(figures)) return;
  if (["dazed", "stunned", "helpless"].some((id) => figures.conditions.has(id))) return;
  const weapon = figures.creature.features.find(
    ({ type, active, actions }) => type === "weapon" && active && actions[0]?.attack,
  );
  const message = weapon ? msg("Ordeals.strikesSelf", { name: weapon.name }) : msg("Ordeals.seeksDeath");
  run.note(creatureId, message, { rule: RULE, tone: "failure" });
  if (!weapon) return;
  const use = planUse(run, { kind: "use", by: creatureId, on: [creatureId], feature: weapon.id });
  landEffects({ run, use, targetId: creatureId, facts: new Set(["hit", "critical"]) }, use.action.effects);
}
