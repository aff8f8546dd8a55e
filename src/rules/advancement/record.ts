import * as v from "valibot";
import { counted, type Creature, type LevelRecord, type Profile } from "../engine/creature.ts";
import { type Feature, parseFeature } from "../engine/feature.ts";
import { InputError, msg } from "../engine/message.ts";
import type { Catalogue } from "../engine/pieces.ts";
import { parse } from "../engine/schema.ts";
import { referenceOf } from "./builder.ts";
import type { Answer } from "./question.ts";

const answerSchema = v.object({
  ids: v.optional(v.array(v.string())),
  amounts: v.optional(v.record(v.string(), v.number())),
});

const buildSchema = v.object({
  /** The steps that are done with. A step that is due and in no level's list is still to be taken. */
  settled: v.optional(v.array(v.string()), []),
  answers: v.optional(v.record(v.string(), answerSchema), {}),
  /** The fields of the profile that the level changed, as they were. */
  before: v.optional(v.record(v.string(), v.unknown()), {}),
  replaced: v.optional(v.array(v.unknown()), []),
  gold: v.optional(v.number(), 0),
  /** How many choices were still to be made when it was last written. */
  open: v.optional(v.number(), 0),
});

export type Build = v.InferOutput<typeof buildSchema>;

export function buildOf(record: LevelRecord | undefined): Build {
  return parse(buildSchema, record?.build ?? {}, ["build"]);
}

/** A level that was written by hand, whose choices are taken to have been made. */
export function isHandMade(record: LevelRecord | undefined): boolean {
  return record !== undefined && Object.keys(record.build ?? {}).length === 0;
}

export function hitDieOf({ traits }: Feature): number | undefined {
  return traits.map((trait) => (trait as { hitDie?: number }).hitDie).find((die) => die !== undefined);
}

export function withProfile(creature: Creature, changes: Partial<Profile>): Creature {
  return { ...creature, profile: { ...creature.profile, ...changes } };
}

/** A feature, and all that its steps gave, and theirs. */
export function withDependants(creature: Creature, feature: Feature): Feature[] {
  const found = new Set([feature]);
  for (const { id } of found) for (const each of creature.features) if (each.origin?.by === id) found.add(each);
  return [...found];
}

/** The creature without a feature and its dependants. Should it come back, its steps are due again. */
export function withoutFeature(creature: Creature, feature: Feature): Creature {
  const gone = withDependants(creature, feature);
  const stays = (question: string): boolean => !gone.some(({ id }) => question.startsWith(`${id}:`));
  const levels = creature.profile.levels.map((record) => {
    if (isHandMade(record)) return record;
    const build = buildOf(record);
    const answers = Object.fromEntries(Object.entries(build.answers).filter(([id]) => stays(id)));
    return { ...record, build: { ...build, answers, settled: build.settled.filter(stays) } };
  });
  return { ...withProfile(creature, { levels }), features: creature.features.filter((each) => !gone.includes(each)) };
}

function editBuildAt(creature: Creature, index: number, change: (build: Build) => Partial<Build>): Creature {
  const levels = creature.profile.levels.map((record, at) =>
    at === index && !isHandMade(record)
      ? { ...record, build: { ...buildOf(record), ...change(buildOf(record)) } }
      : record,
  );
  return withProfile(creature, { levels });
}

/** The question that a feature was the answer to, with what is left of that answer without it. */
function questionBehind({ answers }: Build, feature: Feature): [id: string, left: Answer] | undefined {
  const { by = "level", step = "", values = [] } = feature.origin ?? {};
  const isOwn = (choice: string): boolean => [[referenceOf(feature), ...values].join(":"), ...values].includes(choice);
  for (const [id, { ids = [], amounts = {} }] of Object.entries(answers)) {
    if (!id.startsWith(`${by}:${step}:`) || ![...ids, ...Object.keys(amounts)].some(isOwn)) continue;
    const others = Object.entries(amounts).filter(([row]) => !isOwn(row));
    return [id, { ids: ids.filter((choice) => !isOwn(choice)), amounts: Object.fromEntries(others) }];
  }
  return undefined;
}

/** The creature without a feature and its dependants. If a player chose it, that choice is open again. */
export function withoutPick(creature: Creature, feature: Feature): Creature {
  const index = (feature.origin?.level ?? 0) - 1;
  const [id, answer = {}] = questionBehind(buildOf(creature.profile.levels[index]), feature) ?? [];
  const left = withoutFeature(creature, feature);
  if (id === undefined) return left;
  const reopened = editBuildAt(left, index, ({ answers, settled }) => ({
    answers: { ...answers, [id]: answer },
    settled: settled.filter((each) => each !== id),
  }));
  return editBuildAt(reopened, creature.profile.levels.length - 1, ({ open }) => ({ open: open + 1 }));
}

/** Later levels may rest on a class's, so all from its first one on are taken back. */
export function withoutClass(catalogue: Catalogue, creature: Creature, feature: Feature): Creature {
  const isTwin = (each: Feature): boolean => each !== feature && referenceOf(each) === referenceOf(feature);
  const { levels } = creature.profile;
  if (creature.features.some(isTwin) || !levels.some(({ classId }) => classId === feature.key)) {
    return withoutFeature(creature, feature);
  }
  return withoutClass(catalogue, takeBackLevel(catalogue, creature), feature);
}

/** The creature as it was before its last level, but for what has happened to it since. */
export function takeBackLevel(catalogue: Catalogue, creature: Creature): Creature {
  const level = creature.profile.levels.length;
  const last = creature.profile.levels.at(-1);
  if (!last) throw new InputError(msg("Build.Error.noLevel"));
  const levels = creature.profile.levels.slice(0, -1);
  const { before, replaced } = buildOf(last);
  const endsClass = !levels.some(({ classId }) => classId === last.classId);
  const isKept = ({ origin, type, key }: Feature): boolean =>
    (origin?.level ?? 0) < level && !(endsClass && type === "class" && key === last.classId);
  const { lostLevels = 0, ...tally } = creature.tally;
  return {
    ...withProfile(creature, { ...before, levels }),
    features: [...creature.features, ...replaced.map((each) => parseFeature(catalogue, each))].filter(isKept),
    tally: lostLevels > 1 ? { ...tally, lostLevels: lostLevels - 1 } : tally,
  };
}

/** A new level takes the place of those that were lost. */
export function withoutLostLevels(catalogue: Catalogue, creature: Creature): Creature {
  const hasLost = counted(creature, "lostLevels") > 0 && creature.profile.levels.length > 0;
  return hasLost ? withoutLostLevels(catalogue, takeBackLevel(catalogue, creature)) : creature;
}

/** The gold pieces that starting equipment has brought. */
export function startingGold({ profile }: Creature): number {
  return profile.levels.reduce((total, record) => total + buildOf(record).gold, 0);
}
