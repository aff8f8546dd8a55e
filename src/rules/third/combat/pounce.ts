import { refusalOf } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { planAttack, usableAttacks, woundWith } from "./nested-attack.ts";
import { hasQuality, sourcesOf } from "../../common/qualities.ts";
import type { Arm } from "./reach.ts";

type Blow = Arm & { bonus: number };

/** The rest of the full attack that opens with this weapon: a routine that has it, or else its own later attacks. */
function laterBlows(run: Run, userId: string, arm: Arm): Blow[] {
  const figures = run.figures(userId);
  const { features } = figures.creature;
  for (const { routine } of features.flatMap(({ actions }) => actions)) {
    const first = routine.findIndex(({ feature, action }) => feature === arm.feature.key && action === arm.action.id);
    if (first < 0) continue;
    return routine
      .filter((_, index) => index !== first)
      .flatMap((entry) => {
        const feature = features.find(({ key }) => key === entry.feature);
        const action = feature?.actions.find(({ id }) => id === entry.action);
        return feature && action ? [{ feature, action, bonus: entry.bonus }] : [];
      });
  }
  const bonuses = arm.action.attack?.iterative ? run.rules.use.iteratives(figures).slice(1) : [];
  return bonuses.map((bonus) => ({ ...arm, bonus }));
}

function rake(run: Run, userId: string, targetId: string): void {
  for (const { source } of sourcesOf(run.figures(userId), "rake")) {
    const { feature } = source;
    const action = feature?.actions[0];
    if (!feature || !action || run.rules.use.isDown(run.figures(targetId))) continue;
    const attack = planAttack(run, userId, targetId, { feature, action });
    // At any other time it needs a hold.
    attack.use.action = { ...attack.use.action, when: undefined };
    if (!refusalOf(attack.use)) woundWith(attack, ["charge"]);
  }
}

/** A charger that can pounce goes on to a full attack, with any rake. */
export function pounce(run: Run, userId: string, targetId: string, arm: Arm): void {
  if (!hasQuality(run.figures(userId), "pounce")) return;
  for (const blow of laterBlows(run, userId, arm)) {
    if (run.rules.use.isDown(run.figures(targetId))) return;
    for (const attack of usableAttacks(run, userId, targetId, [blow])) {
      attack.use.routineBonus = blow.bonus;
      woundWith(attack, ["charge"]);
    }
  }
  rake(run, userId, targetId);
}
