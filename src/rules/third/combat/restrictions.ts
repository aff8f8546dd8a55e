import { msg, term } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { endEffects, inflictCondition } from "../../common/buffs.ts";
import { type Quality, sourcesOf } from "../../common/qualities.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { isHostile } from "./hostility.ts";
import { loseHp } from "../injury/hit-points.ts";

function refuseIf(run: Run, creatureId: string, quality: Quality, key: string): void {
  const [held] = sourcesOf(run.figures(creatureId), quality);
  if (!held) return;
  const rule = run.rules.conditions.get(held.source.id)?.rule;
  run.refuse(msg(key, { name: { creature: creatureId }, cause: held.source.name }), rule);
}

/** 35-PARA-2, PSI-MAN-3. */
function isMental({ action, facts }: Use): boolean {
  if (action.nature === "spell") return action.components.length === 0;
  return isCast(action.nature) || facts.has("descriptor:mental");
}

function concernsGaseousForm({ action }: Use): boolean {
  return action.effects.some(
    (effect) =>
      (inflictCondition.is(effect) && effect.id === "gaseous") ||
      (endEffects.is(effect) && effect.names.includes("gaseous")),
  );
}

/** Whether the user's conditions are ones that an unconditional power overcomes. */
function isUnconditional({ run, userId, facts }: Use): boolean {
  const user = run.figures(userId);
  return facts.has("metapsionic:unconditional") && !run.rules.use.isDown(user) && !user.conditions.has("cowering");
}

/** What conditions forbid (35-COND-2, 35-COND-3, 35-FEAR-2, 35-GAS-2). */
export function allowByConditions(use: Use): void {
  const { run, userId, action } = use;
  // What befalls a creature, or is decided about it, is no act of its own.
  if (use.feature?.tags.includes("decision")) return;
  if (isUnconditional(use)) return;
  refuseIf(run, userId, "noActions", "Refusal.cannotAct");
  if (action.activation !== "move") refuseIf(run, userId, "moveOnly", "Refusal.moveOnly");
  if (!isMental(use)) refuseIf(run, userId, "mentalOnly", "Refusal.mentalOnly");
  if (isHostile(use)) refuseIf(run, userId, "noAttacks", "Refusal.cannotAttack");
  if (action.activation === "full" || use.facts.has("fullAttack"))
    refuseIf(run, userId, "singleAction", "Refusal.singleAction");
  const physical = action.nature === "weapon" || (action.nature === "ex" && action.attack !== undefined);
  const needsBody =
    physical || (action.nature === "su" && !concernsGaseousForm(use)) || (action.nature === "spell" && !isMental(use));
  if (needsBody && run.figures(userId).conditions.has("gaseous")) {
    run.refuse(
      msg("Refusal.mentalOnly", { name: { creature: userId }, cause: term("Condition", "gaseous") }),
      "35-GAS-2",
    );
  }
}

export function allowWielded({ run, feature, name }: Use): void {
  if (feature?.type === "weapon" && !feature.active) run.refuse(msg("Refusal.notWielded", { name }));
}

export function allowMove(run: Run, creatureId: string): void {
  refuseIf(run, creatureId, "immobile", "Refusal.cannotMove");
}

export function noteIfDisabled({ run, userId, facts }: Use): boolean {
  if (run.figures(userId).conditions.has("disabled")) facts.add("strained");
  return true;
}

/** 35-HP-1: acting while disabled costs a hit point, unless the act itself healed. */
export function strain({ run, userId, action, facts }: Use): void {
  const effortless = action.activation === "move" || action.activation === "free";
  if (!facts.has("strained") || effortless || run.figures(userId).hp.value > 0) return;
  loseHp(run, userId, 1);
  run.note(userId, msg("Reason.strain"), { rule: "35-HP-1" });
}
