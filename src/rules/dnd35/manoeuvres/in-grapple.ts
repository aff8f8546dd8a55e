import { msg } from "../../engine/message.ts";
import type { Use } from "../../engine/use.ts";
import { hasEffectThatIs } from "../../third/combat/hostility.ts";
import { GRAPPLE, partnersOf, pinnedBy } from "../../third/manoeuvres/holds.ts";

/** What a grappler may do besides the grapple's own actions. */
export function allowInGrapple(use: Use): void {
  const { run, userId, action, feature, targetIds, name } = use;
  const { conditions } = run.figures(userId);
  if (use.unrestricted || !conditions.has("grappling") || hasEffectThatIs(use, "grapple")) return;
  const refuse = (key: string): never => run.refuse(msg(`Manoeuvre.${key}`, { name }), GRAPPLE);
  const slow = action.activation === "full" || action.activation === "long";
  if (action.nature === "spell" && (slow || action.components.includes("somatic"))) refuse("noGestures");
  const isManoeuvre = hasEffectThatIs(use, "manoeuvre");
  if (!isManoeuvre && (action.nature !== "weapon" || !action.attack)) return;
  if (conditions.has("pinned")) refuse("whilePinned");
  const partners = partnersOf(run, userId);
  const outside = partners.length > 0 && targetIds.some((id) => !partners.includes(id));
  if (outside && !use.facts.has("fullAttack")) refuse("onlyPartner");
  if (isManoeuvre) return;
  const ofBody = feature?.type !== "weapon" || feature.tags.some((tag) => tag === "natural" || tag === "unarmed");
  if (action.attack?.ranged || !(ofBody || feature.tags.includes("light"))) refuse("onlyLight");
  if (!ofBody && pinnedBy(run, userId).length > 0) refuse("whilePinning");
}
