import { isHostile } from "../../third/combat/hostility.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { countSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, type Use } from "../../engine/use.ts";
import { changePoints, highestManifesterLevel } from "../effects.ts";
import { costOf, powerPoints } from "../manifesting.ts";

const RULE = "PSI-WARD";

/** Whoever turns a power on its holder loses so many d6 power points. Its `when` picks out the powers. */
export const pointTrap = defineTrait({
  kind: "pointTrap",
  fields: { dice: countSchema },
  describe: ({ dice }) => msg("Protections.pointTrap", { dice }),
});

export function springTrap(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const [trap] = traitsOf(run.figures(targetId), pointTrap, defenceScope(strike));
  if (!trap || targetId === use.userId || !isHostile(use)) return true;
  if (powerPoints(run.figures(use.userId)).value === 0) return true;
  const faces = run.roll(use.userId, "trap", Array<number>(trap.trait.dice).fill(6));
  const total = faces.reduce((sum, face) => sum + face, 0);
  const roll = { by: targetId, dice: faces.map((face) => ({ sides: 6, face })), terms: [], total };
  run.note(use.userId, msg("Protections.trapped", { name: trap.source.name }), { rule: RULE, roll });
  changePoints(run, use.userId, -total, RULE);
  return true;
}

/** Its holder gains half the cost of each power, aimed at it alone and by no attack roll, that its save negates. */
export const pointSiphon = defineTrait({
  kind: "pointSiphon",
  fields: {},
  describe: () => msg("Protections.pointSiphon"),
});

export function siphonPoints(use: Use): void {
  const { run, userId, action } = use;
  const [targetId, ...others] = use.targetIds;
  if (targetId === undefined || others.length > 0 || targetId === userId || action.area || action.attack) return;
  if (action.nature !== "power" || action.save?.onSuccess !== "negates" || !run.outcomes.get(targetId)?.saved) return;
  const target = run.figures(targetId);
  const [field] = traitsOf(target, pointSiphon);
  if (!field) return;
  run.note(targetId, msg("Protections.siphons", { name: field.source.name }), { rule: RULE });
  changePoints(run, targetId, Math.min(Math.floor(costOf(use) / 2), highestManifesterLevel(target)), RULE);
}
