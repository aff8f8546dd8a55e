import * as v from "valibot";
import { damage } from "../injury/damage.ts";
import { isAlive } from "../injury/hit-points.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { creatureIdSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { type Part, takeOff, totalOfParts } from "../injury/damage-parts.ts";

const RULE = "PSI-SHARE";
const EMPATHIC = "empathic";

/** The creature that bears half of its holder's wounds. */
export const painBearer = defineTrait({
  kind: "painBearer",
  fields: { id: creatureIdSchema },
  describe: () => msg("Bonds.painBearer"),
});

/** Of two targets, the first, once the power has reached it. */
const sheltered = new WeakMap<Use, string>();

/** A lone target bears half of the user's wounds; the second of two bears half of the first's. */
export const sharePain = defineEffect({
  kind: "sharePain",
  order: 40,
  qualities: [],
  /** With `shields`, the user bears half of the target's wounds instead. */
  fields: { shields: v.optional(v.boolean()) },
  describe: ({ shields }) => msg(shields ? "Spells.shieldsOther" : "Bonds.sharePain"),
  land(strike, [effect]) {
    const { use, targetId } = strike;
    const otherId = use.targetIds.length === 1 ? use.userId : sheltered.get(use);
    if (otherId === undefined) sheltered.set(use, targetId);
    if (otherId === undefined || otherId === targetId) return;
    const [wardId, bearerId] = effect?.shields ? [targetId, otherId] : [otherId, targetId];
    const running = { ...runningFrom(strike, use.action.duration?.time), traits: [painBearer.make({ id: bearerId })] };
    startLasting({ ...strike, targetId: wardId }, running, msg("Bonds.bearer", { name: { creature: bearerId } }), RULE);
  },
});

/** The last step before the wound. Pain that was passed on is not passed on again. */
export function passPainOn({ run, targetId }: Strike, parts: Part[]): void {
  const ward = run.figures(targetId);
  const link = traitsOf(ward, painBearer).at(-1);
  const running = ward.creature.running.find(({ id }) => id === link?.source.id);
  if (!link || !running || parts.some(({ tags }) => tags.has(EMPATHIC))) return;
  const bearerId = link.trait.id;
  if (!run.snapshot.creatures.has(bearerId) || !isAlive(run.figures(bearerId))) return;
  const closeRange = 25 + 5 * Math.floor((running.casterLevel ?? 0) / 2);
  if (run.distance(targetId, bearerId) > closeRange) {
    run.end(targetId, running, msg("Reason.ended", { name: running.name }), RULE);
    return;
  }
  const lethal = parts.filter(({ nonlethal }) => !nonlethal);
  const amount = Math.ceil(totalOfParts(lethal) / 2);
  if (amount === 0) return;
  takeOff(lethal, amount);
  run.note(targetId, msg("Bonds.passesOn", { count: amount, name: { creature: bearerId } }), { rule: RULE });
  afflict(run, bearerId, running.name, [damage.make({ amount, type: "untyped", tags: [EMPATHIC] })]);
}
