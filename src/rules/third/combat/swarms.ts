import { msg } from "../../engine/message.ts";
import type { Strike } from "../../engine/use.ts";
import type { Part } from "../injury/damage-parts.ts";
import { hasQuality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { isCast } from "../magic/spell-resistance.ts";

const RULE = "35-TYPE-4";

/** What picks out a number of creatures passes a swarm by, unless it works on a mind that the whole swarm shares. */
export function reachSwarm({ run, use, targetId }: Strike): boolean {
  const { action, facts } = use;
  const target = run.figures(targetId);
  // An unrestricted use does not say whether it has an area.
  if (!hasQuality(target, "swarm") || use.unrestricted || facts.has("area") || targetId === use.userId) return true;
  const counts = action.maxTargets !== undefined || action.attack !== undefined;
  if (!counts || !(isCast(action.nature) || action.nature === "su")) return true;
  if (facts.has("descriptor:mindAffecting") && target.scores.int !== null) return true;
  run.note(targetId, msg("Swarm.notTargeted"), { rule: RULE, tone: "failure" });
  return false;
}

/** Half as much again from an area; little or nothing from a weapon. */
export function applySwarm({ run, use, targetId }: Strike, parts: Part[]): void {
  const target = run.figures(targetId);
  if (!hasQuality(target, "swarm")) return;
  const isMinute = SIZE_TABLE[target.creature.profile.size].step < SIZE_TABLE.tiny.step;
  for (const part of parts.filter(({ amount }) => amount > 0)) {
    const from = part.amount;
    const isWeapon = use.action.nature === "weapon" && ["bludgeoning", "piercing", "slashing"].includes(part.type);
    if (use.facts.has("area")) part.amount = Math.floor(from * 1.5);
    else if (isWeapon && isMinute) part.amount = 0;
    else if (isWeapon && !part.tags.has("bludgeoning")) part.amount = Math.floor(from / 2);
    else continue;
    const message = msg(use.facts.has("area") ? "Swarm.area" : "Swarm.weapon", { from, to: part.amount });
    run.note(targetId, message, { rule: RULE });
  }
}
