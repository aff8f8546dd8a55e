import { isGear } from "../../common/body.ts";
import { sourcesOf } from "../../common/qualities.ts";
import type { Running } from "../../engine/creature.ts";
import { msg } from "../../engine/message.ts";
import type { Effect } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { isOnOtherPlane } from "../creature/senses.ts";
import { damage } from "../harm/damage.ts";
import { causersOf, endWhere } from "../lasting/running.ts";
import { welcomes } from "../monsters/casting.ts";
import { savedEffects } from "../rolls/saves.ts";

/** A decision about a creature, or what its own body does, needs no action from it. */
function needsWill({ feature, action, facts }: Use): boolean {
  return !feature?.tags.includes("decision") && !(facts.has("triggered") && action.activation === "free");
}

/** 24-INCAP-1. */
export function allowByConditions(use: Use): void {
  const { run, userId, action } = use;
  if (userId === NOBODY || !needsWill(use)) return;
  const user = run.figures(userId);
  const [bar] = [
    ...sourcesOf(user, "noActions"),
    ...(action.activation === "reaction" ? sourcesOf(user, "noReactions") : []),
  ];
  if (bar) run.refuse(msg("Refusal.cannotAct", { name: { creature: userId }, cause: bar.source.name }), "24-INCAP-1");
}

export function allowWielded({ run, userId, feature, facts }: Use): void {
  if (feature?.type === "weapon" && !feature.active)
    run.refuse(msg("Refusal.notWielded", { name: feature.name }), "24-ACT-2");
  if (feature && run.creature(userId).running.some(({ withholds }) => withholds === feature.id))
    run.refuse(msg("Fifth.Refusal.dropped", { name: feature.name }), "24-UNC-1");
  if (facts.has("option:offHand") && !facts.has("tag:light")) run.refuse(msg("Fifth.Refusal.notLight"), "24-ACT-2");
}

function dealsDamage(effects: readonly Effect[]): boolean {
  return effects.some(
    (effect) => (damage.is(effect) && !effect.onSelf) || (savedEffects.is(effect) && dealsDamage(effect.effects)),
  );
}

function isHostile({ action }: Use): boolean {
  return action.attack !== undefined || action.routine.length > 0 || dealsDamage(action.effects);
}

/** 24-CHARM-1. */
export function allowDespiteCharm(use: Use): void {
  const { run, userId, targetIds } = use;
  const charmer = causersOf(run, userId, "charmed").find((id) => id !== undefined && targetIds.includes(id));
  if (charmer !== undefined && isHostile(use))
    run.refuse(
      msg("Fifth.Refusal.charmed", { name: { creature: userId }, charmer: { creature: charmer } }),
      "24-CHARM-1",
    );
}

export function reachAcrossPlanes({ run, use, targetId }: Strike): boolean {
  if (use.userId === NOBODY) return true;
  if (!isOnOtherPlane(run.figures(use.userId), run.figures(targetId))) return true;
  run.note(targetId, msg("Reason.otherPlane"), { rule: "24-SENSE-3", tone: "failure" });
  return false;
}

/** Ends what lasts until its bearer attacks or casts, unless this very use began it. */
export function endOnAttack(use: Use): void {
  const { run, userId, action } = use;
  if (!isHostile(use) && action.nature !== "spell") return;
  endWhere(run, userId, ({ endsOn, casting }) => endsOn?.includes("attack") === true && casting !== run.inputs.id);
}

/** Ends what lasts until its causer's side harms its bearer. */
export function endOnBetrayal({ run, use, targetId }: Strike): void {
  const isBetrayed = ({ endsOn, by }: Running): boolean =>
    endsOn?.includes("attackedByUser") === true && by !== undefined && run.areAllies(by, use.userId);
  endWhere(run, targetId, (running) => isBetrayed(running) && !welcomes(running, use));
}

/** 24-UNC-1: it drops the weapons that it holds. A monster is taken to pick its own up. */
export function settleDroppedWeapons(run: Run, creatureId: string): void {
  const { conditions, creature } = run.figures(creatureId);
  if (!conditions.has("unconscious") || !creature.profile.character) return;
  const dropped = new Set(creature.running.map(({ withholds }) => withholds));
  for (const { id, name } of creature.features.filter(
    (each) => each.type === "weapon" && isGear(each) && each.active,
  )) {
    if (dropped.has(id)) continue;
    run.start(creatureId, { key: "dropped", name: msg("Fifth.dropped", { name }), withholds: id, discreet: true });
    run.note(creatureId, msg("Fifth.drops", { name }), { rule: "24-UNC-1" });
  }
}
