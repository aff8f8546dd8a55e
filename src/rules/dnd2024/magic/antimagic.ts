import { zone } from "../../common/auras.ts";
import { addAll } from "../../common/steps.ts";
import { msg, term } from "../../engine/message.ts";
import { Run } from "../../engine/run.ts";
import type { Place } from "../../engine/snapshot.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { isInZone, zonesInForce } from "../../engine/zones.ts";
import { isMagic } from "../combat/attack-bonus.ts";
import { isMagicItem } from "../creature/gear.ts";
import { ANTIMAGIC } from "../creature/suppression.ts";
import type { FifthRules } from "../hooks.ts";

const RULE = "24-MAGIC-5";

function isInField(run: Run, creatureId: string): boolean {
  return run.figures(creatureId).conditions.has(ANTIMAGIC);
}

function teleports({ action, facts }: Use): boolean {
  const moves = action.effects.some(
    (effect) => ["teleport", "closeIn"].includes(effect.kind) || ("teleport" in effect && effect.teleport === true),
  );
  return moves || facts.has("descriptor:teleportation");
}

/** A magic weapon is still a weapon. */
function isMagical(use: Use): boolean {
  const { action, feature } = use;
  const isItemPower = feature !== undefined && action.nature !== "weapon" && isMagicItem(feature);
  return isMagic(action.nature) || isItemPower || teleports(use);
}

function opensField({ action }: Use): boolean {
  return action.effects.filter(zone.is).some(({ conditions }) => conditions.includes(ANTIMAGIC));
}

function allowOutsideField(use: Use): void {
  if (isInField(use.run, use.userId) && isMagical(use))
    use.run.refuse(msg("Refusal.inField", { field: term("Condition", ANTIMAGIC) }), RULE);
}

function reachThroughField({ run, use, targetId }: Strike): boolean {
  if (!isInField(run, targetId) || !isMagical(use) || opensField(use)) return true;
  run.note(targetId, msg("Reason.inField", { field: term("Condition", ANTIMAGIC) }), { rule: RULE, tone: "failure" });
  return false;
}

/** Refuses a teleport that would end in a field. */
export function refuseArrivalInField(run: Run, place: Place): void {
  if (zonesInForce(run).some((each) => each.conditions.includes(ANTIMAGIC) && isInZone(run, each, place)))
    run.refuse(msg("Refusal.inField", { field: term("Condition", ANTIMAGIC) }), RULE);
}

export function installAntimagic({ use }: FifthRules): void {
  addAll(use.allow, { [ANTIMAGIC]: allowOutsideField }, "wielded");
  addAll(use.reach, { [ANTIMAGIC]: reachThroughField }, "plane");
}
