import { type Feature, parseFeature, parseProfile } from "../engine/feature.ts";
import { list, msg, type Phrase } from "../engine/message.ts";
import { referenceOf } from "./builder.ts";
import type { Draft } from "./draft.ts";
import { advancementOf, type Changes, filledIn } from "./format.ts";
import { parametersOf } from "./options.ts";
import { withProfile } from "./record.ts";
import { buildScope, classOf, unmet } from "./requirements.ts";

/** These belong to the class that gave them. A feat or a sword is the character's own. */
export const CLASS_BOUND: readonly string[] = ["ability", "spell", "power"];

export interface Gain {
  entry: Feature;
  /** One for each of its parameters. */
  values: readonly string[];
  changes?: Changes | undefined;
  owner?: Feature | undefined;
  step?: string | undefined;
}

function classFor({ entry, owner, changes }: Gain): string | undefined {
  if (typeof changes?.classId === "string") return changes.classId;
  return entry.classId ?? (CLASS_BOUND.includes(entry.type) ? classOf(owner) : undefined);
}

function byParameter({ entry, values }: Gain): Record<string, string> {
  const { parameters } = advancementOf(entry);
  return Object.fromEntries(parameters.flatMap(({ id }, index) => (values[index] ? [[id, values[index]]] : [])));
}

/** The name of each parameter's value, or nothing if one is still to be chosen. */
export function namedValues(draft: Draft, { entry, values, owner }: Gain): Phrase[] | undefined {
  const names = parametersOf(draft.builder, entry, buildScope(draft, owner)).map(
    ({ options }, index) => options.find(({ id }) => id === values[index])?.name,
  );
  return names.every((name) => name !== undefined) ? names : undefined;
}

/** The character's own copies of this, with the same parameters and for the same class. */
export function copiesOf(draft: Draft, gain: Gain): Feature[] {
  const values = advancementOf(gain.entry).parameters.length > 0 ? String(gain.values) : undefined;
  return draft.creature.features.filter(
    (each) =>
      referenceOf(each) === referenceOf(gain.entry) &&
      each.classId === classFor(gain) &&
      (values === undefined || String(each.origin?.values) === values),
  );
}

/** Why the character cannot have it. `own` is the id of the copy that this very choice made. */
export function obstaclesTo(draft: Draft, gain: Gain, free: boolean, own?: string): Phrase[] {
  const { requires, repeatable } = advancementOf(gain.entry);
  const most = repeatable === true ? Infinity : Number(repeatable) || 1;
  if (copiesOf(draft, gain).filter(({ id }) => id !== own).length >= most) return [msg("Build.Fault.owned")];
  const owner = gain.entry.classId === undefined ? gain.owner : gain.entry;
  return free ? [] : unmet(draft.builder, filledIn(requires, byParameter(gain)), buildScope(draft, owner, own));
}

/** The entry with its parameters filled in, for good. */
function settledEntry(
  draft: Draft,
  gain: Gain,
): Record<string, unknown> & Pick<Changes, "traits"> & { actions: object[] } {
  const { entry } = gain;
  const names = namedValues(draft, gain) ?? [];
  if (names.length === 0) return { ...entry, traits: entry.traits.map((trait) => ({ ...trait })) };
  const { traits, actions, ...advancement } = filledIn(advancementOf(entry), byParameter(gain));
  return {
    ...entry,
    name: draft.builder.textOf(msg("Build.withValues", { name: entry.name, values: list(names) })),
    advancement: { ...advancement, parameters: [] },
    traits: [...entry.traits.map((trait) => ({ ...trait })), ...traits],
    actions: [...entry.actions, ...actions],
  };
}

/** Gives the character its own copy of an entry. A race also sets its body. */
export function gainEntry(draft: Draft, gain: Gain, level = draft.creature.profile.levels.length): Feature {
  const { catalogue } = draft.builder.rules;
  const { tags = [], traits = [], action, ...fields } = gain.changes ?? {};
  const entry = settledEntry(draft, gain);
  const origin = {
    level,
    by: gain.owner?.id,
    step: gain.step,
    values: gain.values.length > 0 ? gain.values : undefined,
  };
  const input = {
    ...entry,
    tags: [...gain.entry.tags, ...tags],
    traits: [...(entry.traits ?? []), ...traits],
    actions: entry.actions.map((each) => ({ ...each, ...action })),
    ...fields,
    classId: classFor(gain),
    origin,
  };
  const feature = draft.add(parseFeature(catalogue, input, [referenceOf(gain.entry)]));
  const { body } = advancementOf(feature);
  if (body) {
    const { size, type, subtypes, speeds } = parseProfile(catalogue, body, ["advancement", "body"]);
    draft.creature = withProfile(draft.creature, { size, type, subtypes, speeds });
  }
  return feature;
}
