import { diceOf, evaluate, type Formula, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use, useScope } from "../../engine/use.ts";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { shownDice } from "../../common/shown-rolls.ts";

/** The action reaches only so many Hit Dice of creatures, the weakest first. */
export const hitDiceLimit = defineEffect({
  kind: "hitDiceLimit",
  order: 0,
  qualities: [],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Powers.hitDiceLimit", { amount: formulaPhrase(amount, scope) }),
  // Its work is done before the save, by reachWithinHitDice.
  land: () => undefined,
});

const rolledLimits = new WeakMap<Use, number>();

/** Rolled once for all the targets. */
function hitDiceFor(use: Use, amount: Formula): number {
  const known = rolledLimits.get(use);
  if (known !== undefined) return known;
  const scope = useScope(use);
  const sides = diceOf(amount, scope);
  const faces = sides.length > 0 ? use.run.roll(use.userId, "amount", sides) : [];
  const total = evaluate(amount, scope, faces);
  const roll = { by: use.userId, dice: shownDice(faces, sides), terms: [], total };
  if (sides.length > 0) use.run.note(use.userId, msg("Spells.hitDice", { count: total }), { roll });
  rolledLimits.set(use, total);
  return total;
}

export function reachWithinHitDice({ run, use, targetId }: Strike): boolean {
  const limit = use.action.effects.find(hitDiceLimit.is);
  if (!limit) return true;
  const levelOf = (id: string): number => run.figures(id).level;
  const queue = use.targetIds
    .filter((id) => holds(use.action.affects, strikeScope({ run, use, targetId: id, facts: new Set() })))
    .sort((a, b) => levelOf(a) - levelOf(b) || run.distance(use.userId, a) - run.distance(use.userId, b));
  const needed = queue.slice(0, queue.indexOf(targetId) + 1).reduce((total, id) => total + levelOf(id), 0);
  if (needed <= hitDiceFor(use, limit.amount)) return true;
  const secret = { of: targetId, instead: msg("Psionics.unaffected") };
  run.note(targetId, msg("Powers.tooManyHitDice"), { rule: "PSI-MAN-4", tone: "failure", secret });
  return false;
}

export function noteFirstTarget({ use, targetId, facts }: Strike): boolean {
  if (use.targetIds[0] === targetId) facts.add("firstTarget");
  return true;
}

/** Lets formulas read the action's own save DC as @dc. */
export function planDcVariable({ dc, variables }: Use): void {
  if (dc) variables.dc = dc.total;
}

/** Tracks a power that is aimed at others on its user too, who then has its `running` actions. */
export const sustain = defineEffect({
  kind: "sustain",
  order: 40,
  qualities: [],
  fields: {},
  describe: () => msg("Powers.sustain"),
  land: () => undefined,
  place(use) {
    const { run, userId, action, targetIds } = use;
    const shookItOff = (id: string): boolean =>
      !run.creature(id).running.some(({ casting }) => casting === run.inputs.id);
    if (action.save?.onSuccess === "negates" && targetIds.every(shookItOff)) return;
    const strike = { run, use, targetId: userId, facts: new Set<string>() };
    startLasting(strike, runningFrom(strike, action.duration?.time), use.name, "PSI-DUR-1");
  },
});

/** A lone target trades places with the user; two targets trade with each other. */
export const swapPlaces = defineEffect({
  kind: "swapPlaces",
  order: 50,
  qualities: [],
  fields: {},
  describe: () => msg("Powers.swapPlaces"),
  land(strike) {
    const { run, use, targetId } = strike;
    const otherId = use.targetIds.length === 1 ? use.userId : reached.get(use);
    if (otherId === undefined) return void reached.set(use, targetId);
    if (shrugsOff({ ...strike, targetId: otherId }, ["teleportation"], "35-TYPE-1")) return;
    const [here, there] = [run.place(targetId), run.place(otherId)];
    if (here && there) {
      run.moveTo(targetId, { x: there.x, y: there.y });
      run.moveTo(otherId, { x: here.x, y: here.y });
    }
    run.note(targetId, msg("Powers.swapped", { name: { creature: otherId } }));
  },
});

/** The first of two targets, once the power has reached it. */
const reached = new WeakMap<Use, string>();
