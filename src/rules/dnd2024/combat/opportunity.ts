import { pick } from "../../common/procedure.ts";
import { hasQuality } from "../../common/qualities.ts";
import { enemiesOf } from "../../common/sides.ts";
import type { Action } from "../../engine/action.ts";
import { isFighting } from "../../engine/clock.ts";
import type { Feature } from "../../engine/feature.ts";
import { distanceBetween } from "../../engine/geometry.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg } from "../../engine/message.ts";
import { performUse, refusalOf } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import type { Point } from "../../engine/snapshot.ts";
import { planUse } from "../../engine/use.ts";
import { isObject } from "../creature/objects.ts";
import { sees } from "../creature/senses.ts";
import { bestOfSpeeds } from "../creature/speed.ts";
import { hasReaction } from "./economy.ts";
import { reachOf } from "./range.ts";

const RULE = "24-OA-1";
type Opening = IntentOf<"opportunity">["openings"][number];
type Arm = { feature: Feature; action: Action };

/** Its melee attacks. Everyone has an Unarmed Strike. */
function armsOf(run: Run, creatureId: string): Arm[] {
  const { creature } = run.figures(creatureId);
  const isMelee = ({ attack, range, nature, activation, area }: Action): boolean =>
    attack?.ranged === false && range.type === "reach" && !area && nature === "weapon" && activation !== "legendary";
  const own = creature.features
    .filter(({ active }) => active)
    .flatMap((feature) => feature.actions.filter(isMelee).map((action) => ({ feature, action })));
  const fists = run.rules.commonFeatures.get("unarmedStrike");
  return own.length > 0 || !fists?.actions[0] ? own : [{ feature: fists, action: fists.actions[0] }];
}

function mayStrike(run: Run, foeId: string, moverId: string): boolean {
  const foe = run.figures(foeId);
  if (!isFighting(run, foeId) || isObject(foe) || hasQuality(foe, "noOpportunities")) return false;
  return hasReaction(run, foeId, true) && sees(run, foeId, moverId) && !run.figures(moverId).conditions.has("dead");
}

/** 24-OA-1, 24-ACT-4: for each enemy, the square from which the mover first leaves its reach. */
export function openingsAlong(run: Run, moverId: string, steps: readonly Point[]): Opening[] {
  const present = run.place(moverId);
  if (!present || run.snapshot.settings.opportunities !== true || hasQuality(run.figures(moverId), "neverProvokes"))
    return [];
  const openings = enemiesOf(run, moverId).flatMap((foe) => {
    const place = run.place(foe);
    const reach = Math.max(...armsOf(run, foe).map(({ action }) => reachOf(run.figures(foe), action)));
    const isInReach = (point: Point | undefined): boolean =>
      point !== undefined && place !== undefined && distanceBetween({ ...present, ...point }, place, true) <= reach;
    const index = steps.slice(0, -1).findIndex((point, at) => isInReach(point) && !isInReach(steps[at + 1]));
    const at = steps[index];
    if (!at) return [];
    run.moveTo(moverId, at);
    return mayStrike(run, foe, moverId) ? [{ foe, at, index }] : [];
  });
  run.moveTo(moverId, present);
  return openings.sort((a, b) => a.index - b.index).map(({ foe, at }) => ({ foe, at }));
}

function offerAttack(run: Run, foeId: string, moverId: string): void {
  if (!mayStrike(run, foeId, moverId)) return;
  const attacks = armsOf(run, foeId).flatMap(({ feature, action }) => {
    const intent = { kind: "use" as const, by: foeId, on: [moverId], feature: feature.id, action: action.id };
    const use = planUse(run, intent);
    use.facts.add("opportunity");
    return refusalOf(use)
      ? []
      : [{ id: feature.key + (action.id === "main" ? "" : `.${action.id}`), label: use.name, intent, use }];
  });
  if (attacks.length === 0) return;
  const names = { name: { creature: foeId }, target: { creature: moverId } };
  run.note(moverId, msg("Fifth.leavesReach", names), { rule: RULE });
  const chosen = pick(
    run,
    foeId,
    msg("Combat.askOpportunity", names),
    [...attacks, { id: "pass", label: msg("Combat.letPass") }],
    "opportunity",
  );
  if (!chosen || !("use" in chosen)) return run.note(foeId, msg("Combat.letsPass"), { rule: RULE, tone: "aside" });
  run.note(moverId, msg("Combat.takesOpportunity", { ...names, weapon: chosen.label }), { rule: RULE });
  performUse(run, chosen.intent, chosen.use);
}

/** Each attack is made at the square where it was provoked. A mover that it stops is left there. */
export function takeOpenings(run: Run, { by, openings }: IntentOf<"opportunity">): void {
  const present = run.place(by);
  if (!present) return;
  for (const { foe, at } of openings.filter(({ foe: id }) => run.snapshot.creatures.has(id))) {
    const wasMoving = bestOfSpeeds(run.figures(by)) > 0;
    run.moveTo(by, at);
    offerAttack(run, foe, by);
    if (wasMoving && bestOfSpeeds(run.figures(by)) === 0)
      return run.note(by, msg("Combat.stopped"), { rule: RULE, tone: "failure" });
  }
  run.moveTo(by, present);
  if (run.reasons.length === 0) run.note(by, msg("Combat.tooLate"), { rule: RULE, tone: "aside" });
}
