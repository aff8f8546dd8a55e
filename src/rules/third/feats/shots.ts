import { hasQuality } from "../../common/qualities.ts";
import { counted } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { feetSchema } from "../../engine/schema.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { THIS_ROUND } from "../combat/opportunity.ts";
import { heldItems } from "../manoeuvres/items.ts";

const DEFLECTED = `${THIS_ROUND}deflected`;

/** Stretches the range increment of the attacks that its `when` picks out. */
export const farRange = defineTrait({
  kind: "farRange",
  fields: { factor: feetSchema },
  describe: ({ factor }) => msg("Feats.farRange", { factor }),
});

export function planFarRange(use: Use): void {
  const { range } = use.action;
  if (range.increment === undefined) return;
  const held = traitsOf(use.run.figures(use.userId), farRange, useScope(use));
  const factor = held.reduce((total, { trait }) => total + trait.factor - 1, 1);
  if (factor === 1) return;
  const feet = range.feet === undefined ? undefined : range.feet * factor;
  use.action = { ...use.action, range: { ...range, feet, increment: range.increment * factor } };
}

function hasFreeHand(figures: Figures): boolean {
  const hands = heldItems(figures).reduce((total, { tags }) => total + (tags.includes("twoHanded") ? 2 : 1), 0);
  return hands < 2;
}

/** Once a round, a shot that has hit someone who sees it coming is turned aside. */
export function passDeflection({ run, use, targetId, facts }: Strike): boolean {
  const isShot = use.facts.has("ranged") && use.action.nature === "weapon" && !use.facts.has("tag:natural");
  const target = run.figures(targetId);
  if (!isShot || !facts.has("hit") || !hasQuality(target, "deflectArrows")) return true;
  const isReady = !facts.has("dexDenied") && !hasQuality(target, "noActions") && hasFreeHand(target);
  if (!isReady || counted(target.creature, DEFLECTED) > 0) return true;
  const ruling = run.ruling<boolean>(targetId, "deflected", true);
  run.note(targetId, msg(ruling.value ? "Feats.deflects" : "Feats.cannotDeflect"), { ruling });
  if (!ruling.value) return true;
  if (run.turnOf !== null) run.count(targetId, DEFLECTED, 1);
  run.record(targetId, { hit: false, critical: false });
  return false;
}
