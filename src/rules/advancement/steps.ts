import type { Feature } from "../engine/feature.ts";
import { holds } from "../engine/predicate.ts";
import type { Draft } from "./draft.ts";
import { chooseKit } from "./equipment.ts";
import { type Step, stepsOf } from "./format.ts";
import type { Occasion } from "./occasion.ts";
import { chooseValues, countOf, grantEntries, pickEntries, pickKnown } from "./picks.ts";
import { increaseScores } from "./points.ts";
import { isHandMade } from "./record.ts";
import { replacePick } from "./replacing.ts";
import { buildScope, classOf } from "./requirements.ts";

/** The levels up to `reached` at which a step falls due. */
export function dueLevels({ at, every, total, known }: Step, reached: number): number[] {
  const all = Array.from({ length: reached }, (_, index) => index + 1);
  if (at === undefined && every === undefined) return total || known ? all : [0];
  const levels = [at ?? 1].flat();
  const last = Math.max(...levels);
  return all.filter((level) => levels.includes(level) || (every && level > last && (level - last) % every === 0));
}

function perform(occasion: Occasion): void {
  const { grant, pick, known, choose, increase, equipment, replace } = occasion.step;
  if (grant) grantEntries(occasion, grant);
  if (pick && known) pickKnown(occasion, pick, known);
  if (pick && !known) pickEntries(occasion, pick, countOf(occasion));
  if (choose) chooseValues(occasion, choose);
  if (increase) increaseScores(occasion, increase);
  if (equipment) chooseKit(occasion, equipment);
  if (replace !== undefined) replacePick(occasion, replace);
}

/** Takes a step at each level where it is due and not yet settled. */
export function takeStep(draft: Draft, step: Step, owner?: Feature): void {
  const classId = classOf(owner);
  const { levels } = draft.creature.profile;
  const racial = classId === undefined ? draft.characterLevel - levels.length : 0;
  const records = levels.filter((record) => classId === undefined || record.classId === classId);
  for (const level of dueLevels(step, racial + records.length)) {
    const id = `${owner?.id ?? "level"}:${step.id}:${level}`;
    const record = records[Math.max(level - racial, 1) - 1];
    const isOld = level > 0 ? level <= racial || isHandMade(record) : owner?.type === "class" && isHandMade(record);
    if (draft.isSettled(id) || (isOld && !step.grant)) continue;
    const occasion = { draft, owner, step, id, level };
    if (!holds(step.when, buildScope(draft, owner))) draft.settle(id);
    else if (step.pick?.type === "feat") draft.deferred.push(() => perform(occasion));
    else perform(occasion);
  }
}

/** Takes the steps of every feature not yet in `seen`, and at once those of the features that they bring. */
export function takeSteps(draft: Draft, seen: Set<string>, features = draft.creature.features): void {
  for (const feature of features) {
    if (seen.has(feature.id) || !draft.creature.features.includes(feature)) continue;
    seen.add(feature.id);
    for (const step of stepsOf(feature)) {
      const before = new Set(draft.creature.features);
      takeStep(draft, step, feature);
      takeSteps(
        draft,
        seen,
        draft.creature.features.filter((each) => !before.has(each)),
      );
    }
  }
}
