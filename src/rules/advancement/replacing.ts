import type { Feature } from "../engine/feature.ts";
import { evaluate } from "../engine/formula.ts";
import { InputError, msg, type Phrase } from "../engine/message.ts";
import type { Draft } from "./draft.ts";
import { advancementOf, stepsOf } from "./format.ts";
import { askList, conclude, headingOf, type Occasion } from "./occasion.ts";
import { chooseValues, pickEntries } from "./picks.ts";
import { withDependants } from "./record.ts";
import { buildScope, unmet } from "./requirements.ts";

/** The features that rest on this one. */
function neededBy(draft: Draft, { id }: Feature): Phrase[] {
  const faults = (feature: Feature, without?: string): number =>
    unmet(draft.builder, advancementOf(feature).requires, buildScope(draft, feature, without)).length;
  return draft.creature.features
    .filter((other) => other.id !== id && faults(other, id) > faults(other))
    .map(({ name }) => msg("Build.Fault.neededBy", { name }));
}

/** The player may give up one earlier pick of another step, and pick again. */
export function replacePick(occasion: Occasion, stepId: string): void {
  const { draft, owner, step, id } = occasion;
  const original = owner && stepsOf(owner).find((each) => each.id === stepId);
  if (!original) throw new InputError(msg("Build.Error.noStep", { step: stepId }));
  const highest = step.upTo === undefined ? Infinity : evaluate(step.upTo, buildScope(draft, owner));
  const now = draft.creature.profile.levels.length;
  const earlier = draft.creature.features.filter(
    ({ origin, level = 0 }) =>
      origin?.by === owner.id && origin.step === stepId && origin.level < now && level <= highest,
  );
  if (earlier.length === 0) return draft.settle(id);

  const options = earlier.map((entry) => ({ id: entry.id, name: entry.name, entry }));
  const needs = new Map(earlier.map((each) => [each.id, each.type === "spell" ? [] : neededBy(draft, each)]));
  const name = step.name ?? msg("Build.swap", { name: headingOf({ ...occasion, step: original }).name });
  const obstacles = (choice: string): Phrase[] => needs.get(choice) ?? [];
  const heading = { ...headingOf(occasion), step: "replace", name };
  const question = askList(draft, { ...heading, count: 1, optional: true, options, obstacles });
  conclude(draft, question, question.chosen);
  const old = earlier.find((each) => question.chosen.includes(each.id));
  if (!old) return;

  const gone = withDependants(draft.creature, old);
  draft.creature = { ...draft.creature, features: draft.creature.features.filter((each) => !gone.includes(each)) };
  draft.editBuild(({ replaced }) => ({ replaced: [...replaced, ...gone] }));
  pickAgain({ ...occasion, step: original, id: `${id}:new` }, old);
}

function pickAgain(occasion: Occasion, old: Feature): void {
  const { pick, choose, known } = occasion.step;
  if (pick) pickEntries(occasion, known ? { ...pick, minLevel: old.level, maxLevel: old.level } : pick, 1);
  if (choose) {
    chooseValues(
      { ...occasion, step: { ...occasion.step, total: undefined, count: old.origin?.values?.length ?? 1 } },
      choose,
    );
  }
}
