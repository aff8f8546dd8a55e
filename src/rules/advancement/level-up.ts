import type { Creature } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import { EMPTY_SCOPE } from "../engine/formula.ts";
import { InputError, msg, type Phrase } from "../engine/message.ts";
import { type Builder, referenceOf, splitChoice } from "./builder.ts";
import { Draft } from "./draft.ts";
import { advancementOf } from "./format.ts";
import { gainEntry, namedValues } from "./gain.ts";
import { askList } from "./occasion.ts";
import { entryOptions } from "./options.ts";
import { withParameters } from "./picks.ts";
import { askHitPoints, askScores } from "./points.ts";
import type { Answerer } from "./question.ts";
import { buildOf, hitDieOf, isHandMade, withoutFeature, withoutLostLevels, withProfile } from "./record.ts";
import { buildScope, unmet } from "./requirements.ts";
import { takeStep, takeSteps } from "./steps.ts";

export const CLASS_QUESTION = "class";

function classesOf({ features }: Creature): Feature[] {
  return features.filter(({ type }) => type === "class");
}

/** A class's prerequisites are judged before the level that it would give. */
function classObstacles(before: Draft, wanted: Feature): Phrase[] {
  const { builder, creature } = before;
  const owned = classesOf(creature).filter(({ key }) => creature.profile.levels.some(({ classId }) => classId === key));
  const judged = builder.schedule.classesToQualifyFor?.(wanted, owned) ?? [wanted];
  return judged.flatMap((each) => unmet(builder, advancementOf(each).requires, buildScope(before, each)));
}

/** The character's own copy of a class stands for the compendium's. */
function askClass(draft: Draft): Feature | undefined {
  const before = new Draft(draft.builder, draft.creature, () => undefined);
  const shelved = entryOptions(draft.builder, { type: "class" }, EMPTY_SCOPE).map(({ entry }) => entry);
  const classes = new Map([...shelved, ...classesOf(draft.creature)].map((entry) => [referenceOf(entry), entry]));
  const options = [...classes].map(([id, entry]) => ({ id, name: entry.name, entry }));
  const obstacles = (choice: string): Phrase[] => {
    const wanted = classes.get(splitChoice(choice)[0]);
    return wanted ? classObstacles(before, wanted) : [];
  };
  const heading = { id: CLASS_QUESTION, step: "class", name: msg("Build.Step.class") };
  const latest = draft.record ? [`class.${draft.record.classId}`] : [];
  const { chosen } = askList(draft, { ...heading, count: 1, optional: false, options, obstacles }, latest);
  return classes.get(chosen[0] ?? "");
}

function askOrigins(draft: Draft): void {
  for (const { type, name } of draft.builder.schedule.origins) {
    if (draft.creature.features.some((feature) => feature.type === type)) continue;
    const heading = { id: type, step: type, name };
    const options = entryOptions(draft.builder, { type }, EMPTY_SCOPE);
    if (options.length === 0) continue;
    const { chosen } = askList(draft, { ...heading, count: 1, optional: false, options, obstacles: () => [] });
    for (const [reference, values] of chosen.map(splitChoice)) {
      const entry = draft.builder.entries.get(reference);
      if (entry && namedValues(draft, { entry, values })) gainEntry(draft, { entry, values }, 0);
    }
  }
}

function takeDeferredSteps(draft: Draft, seen: Set<string>): void {
  for (const work of draft.deferred) {
    work();
    takeSteps(draft, seen);
  }
}

/** Every step that is due, with the game's own in their places. */
function takeDueSteps(draft: Draft): void {
  const { schedule } = draft.builder;
  const seen = new Set<string>();
  const origins = draft.creature.features.filter(({ type }) => type === "race" || type === "background");
  takeSteps(draft, seen, origins);
  schedule.open?.(draft);
  takeSteps(draft, seen);
  schedule.close?.(draft);
  for (const step of schedule.steps) takeStep(draft, step);
  takeDeferredSteps(draft, seen);
}

/**
 * Works out one more level from the answers given so far. The draft holds the character that they make, and every
 * question that they lead to. With no class chosen, that is the only question.
 */
export function planLevel(builder: Builder, creature: Creature, answerer: Answerer): Draft {
  const draft = new Draft(builder, withoutLostLevels(builder.rules.catalogue, creature), answerer);
  const { maxLevel } = builder.schedule;
  if (draft.creature.profile.levels.length >= maxLevel) throw new InputError(msg("Build.Error.topLevel", { maxLevel }));
  const chosen = askClass(draft);
  if (!chosen) return draft;
  const die = hitDieOf(chosen);
  if (die === undefined) throw new InputError(msg("Build.Error.noHitDie", { name: chosen.name }));

  const record = { classId: chosen.key, hitPoints: 0, skills: {}, build: buildOf(undefined) };
  draft.creature = withProfile(draft.creature, { levels: [...draft.creature.profile.levels, record] });
  draft.remember(CLASS_QUESTION, { ids: [referenceOf(chosen)] });
  if (!draft.levelled) gainEntry(draft, { entry: chosen, values: [] });
  if (draft.characterLevel === 1) {
    askOrigins(draft);
    askScores(draft, die);
  }
  askHitPoints(draft, die);
  takeDueSteps(draft);
  return draft;
}

/** The choices that were left open, or that have come with a feature since. Before the first level they wait. */
export function planOpenChoices(builder: Builder, creature: Creature, answerer: Answerer): Draft {
  const draft = new Draft(builder, creature, answerer);
  if (!draft.record || isHandMade(draft.record) || creature.tally.lostLevels) return draft;
  if (creature.profile.hitDice === 0) askOrigins(draft);
  takeDueSteps(draft);
  return draft;
}

/** An entry that is handed to the character outside any level. A race or a background takes the place of the last. */
export function planAddition(builder: Builder, creature: Creature, entry: Feature, answerer: Answerer): Draft {
  const isOrigin = entry.type === "race" || entry.type === "background";
  const old = creature.features.filter(({ type }) => isOrigin && type === entry.type);
  const draft = new Draft(builder, old.reduce(withoutFeature, creature), answerer);
  const gain = withParameters(draft, { entry, values: [] }, "addition", true);
  if (!gain) return draft;
  const added = gainEntry(draft, gain, 0);
  if (!draft.record || creature.tally.lostLevels) return draft;
  const seen = new Set(draft.creature.features.filter((each) => each !== added).map(({ id }) => id));
  takeSteps(draft, seen);
  takeDeferredSteps(draft, seen);
  return draft;
}
