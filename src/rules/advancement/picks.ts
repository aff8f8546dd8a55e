import type { Feature } from "../engine/feature.ts";
import { evaluate } from "../engine/formula.ts";
import { InputError, msg, type Phrase } from "../engine/message.ts";
import { splitChoice } from "./builder.ts";
import type { Draft } from "./draft.ts";
import { filledIn, type Grant, type Selector, type Step, type Values } from "./format.ts";
import { copiesOf, type Gain, gainEntry, namedValues, obstaclesTo } from "./gain.ts";
import { addsNothing } from "./redundancy.ts";
import { askList, conclude, gainOutcome, headingOf, type Occasion, scopeOf } from "./occasion.ts";
import { entryOptions, listedLevel, valueOptions } from "./options.ts";
import type { Option } from "./question.ts";
import { buildScope, classOf, unmet } from "./requirements.ts";

/** The traits that put one more list at a class's disposal: a domain, a discipline. */
const LIST_TRAITS = ["spellList", "powerList"];

/** How much a table by level grows on reaching this level. */
function growth(table: readonly (number | null | undefined)[], level: number): number {
  const at = (row: number): number => table[Math.min(row, table.length) - 1] ?? 0;
  return at(level) - at(level - 1);
}

export function countOf(occasion: Occasion): number {
  const { step, level } = occasion;
  if (step.total) return growth(step.total, level);
  return step.count === "any" || step.count === "all" ? Infinity : evaluate(step.count, scopeOf(occasion));
}

function addedLists(draft: Draft, owner: Feature | undefined): string[] {
  const traits = LIST_TRAITS.flatMap((kind) => draft.figures().traits.get(kind) ?? []);
  return traits
    .map(({ trait }) => trait as { classId?: string; list?: string })
    .flatMap(({ classId, list }) => (list !== undefined && classId === classOf(owner) ? [list] : []));
}

function stepObstacles({ draft, owner, step }: Occasion, values: Record<string, string>, own?: string): Phrase[] {
  return unmet(draft.builder, filledIn(step.requires, values), buildScope(draft, owner, own));
}

export function pickEntries(occasion: Occasion, selector: Selector, count: number, name?: Phrase): void {
  const { draft, owner, step, id } = occasion;
  const left = count - draft.pickedBefore(id);
  if (left <= 0 || draft.isSettled(id)) return;
  const lists = selector.lists && [...selector.lists, ...addedLists(draft, owner)];
  const options = entryOptions(draft.builder, { ...selector, lists }, scopeOf(occasion));
  const offered = new Map(options.map((option) => [option.id, option]));
  const gainOf = (choice: string): Gain[] => {
    const [reference, values] = splitChoice(choice);
    const { entry, level } = offered.get(reference) ?? {};
    const changes = { ...(level !== undefined && { level }), ...step.with };
    return entry ? [{ entry, values, owner, step: step.id, changes }] : [];
  };
  const copies = new Map<string, string>();
  const obstacles = (choice: string): Phrase[] =>
    gainOf(choice).flatMap((gain) => {
      const about = { key: gain.entry.key, school: gain.entry.actions[0]?.school ?? "none" };
      const own = copies.get(choice);
      return [...obstaclesTo(draft, gain, step.free, own), ...stepObstacles(occasion, about, own)];
    });

  if (options.length === 0) return;
  if (step.count === "all") {
    for (const gain of options
      .filter((option) => obstacles(option.id).length === 0)
      .flatMap((option) => gainOf(option.id)))
      gainEntry(draft, gain);
    draft.settle(id);
    return;
  }
  const heading = { ...headingOf(occasion), ...(name !== undefined && { name }) };
  const question = askList(draft, { ...heading, count: left, optional: left === Infinity, options, obstacles });
  const taken = question.chosen.filter((choice) =>
    gainOf(choice).some((gain) => namedValues(draft, gain) && copies.set(choice, gainEntry(draft, gain).id)),
  );
  conclude(draft, question, taken);
}

/** A spontaneous caster's new spells: one question for each spell level that grows. */
export function pickKnown(occasion: Occasion, selector: Selector, known: NonNullable<Step["known"]>): void {
  const width = Math.max(...known.map((row) => row.length));
  for (let level = 0; level < width; level++) {
    const count = growth(
      known.map((row) => row[level]),
      occasion.level,
    );
    const name = msg("Build.ofLevel", { name: headingOf(occasion).name, level });
    pickEntries(
      { ...occasion, id: `${occasion.id}:${level}` },
      { ...selector, minLevel: level, maxLevel: level },
      count,
      name,
    );
  }
}

export function chooseValues(occasion: Occasion, source: Values, initial: string[] = []): void {
  const { draft, owner, step, id } = occasion;
  const count = countOf(occasion) - draft.pickedBefore(id);
  const options = valueOptions(draft.builder, source, buildScope(draft, owner));
  if (count <= 0 || options.length === 0) return;
  const made: { id?: string } = {};
  const obstacles = (value: string): Phrase[] =>
    addsNothing(draft, filledIn(step.traits, { [step.id]: value }), made.id)
      ? [msg("Build.Fault.owned")]
      : stepObstacles(occasion, { [step.id]: value }, made.id);
  // With fewer values left than it is owed, a character takes those that there are.
  const left = options.filter((option) => !addsNothing(draft, filledIn(step.traits, { [step.id]: option.id }))).length;
  if (left === 0) return draft.settle(id);
  const asked = { ...headingOf(occasion), count: Math.min(count, left), optional: false, options, obstacles };
  const question = askList(draft, asked, initial);
  const values = (question.chosen = [...new Set(question.chosen)]);
  const forEach = <T>(templates: T[]): T[] => values.flatMap((value) => filledIn(templates, { [step.id]: value }));
  const names = values.map((value) => options.find((option) => option.id === value)?.name ?? value);
  if (values.length > 0) {
    made.id = gainOutcome(occasion, { values, names, traits: forEach(step.traits), actions: forEach(step.actions) }).id;
  }
  conclude(draft, question, values);
}

export function grantedEntry(draft: Draft, grant: Grant): Gain & { quantity: number } {
  const { from, quantity = 1, ...changes } = typeof grant === "string" ? { from: grant } : grant;
  const [reference, values] = splitChoice(from);
  const entry = draft.builder.entries.get(reference);
  if (!entry) throw new InputError(msg("Build.Error.noEntry", { reference }));
  return { entry, values, changes, quantity };
}

/** Asks for the parameters of an entry that is not itself a choice. Nothing until they are all given. */
export function withParameters(draft: Draft, gain: Gain, id: string, free: boolean): Gain | undefined {
  if (namedValues(draft, gain)) return gain;
  const { entry, owner } = gain;
  const option: Option = { id: `${entry.type}.${entry.key}`, name: entry.name, entry };
  const earlier = new Set(draft.creature.features.map((each) => each.id));
  const obstacles = (choice: string): Phrase[] => {
    const wanted = { ...gain, values: splitChoice(choice)[1] };
    return obstaclesTo(draft, wanted, free, copiesOf(draft, wanted).find((each) => !earlier.has(each.id))?.id);
  };
  const heading = { id, step: entry.key, owner: owner?.key, name: entry.name, source: owner?.name };
  const { chosen } = askList(draft, { ...heading, count: 1, optional: false, options: [option], obstacles }, [
    option.id,
  ]);
  const answered = { ...gain, values: splitChoice(chosen[0] ?? "")[1] };
  if (!namedValues(draft, answered)) return undefined;
  draft.remember(id, { ids: chosen });
  return answered;
}

/** What the character has already is passed over. */
export function grantEntries({ draft, owner, step, id }: Occasion, grants: readonly Grant[]): void {
  const classId = classOf(owner);
  const done = grants.map((grant, index) => {
    const { quantity, changes, ...given } = grantedEntry(draft, grant);
    if (draft.pickedBefore(`${id}:${index}`) > 0) return true;
    const level = listedLevel(given.entry, classId === undefined ? undefined : [classId]);
    const whole = {
      ...given,
      owner,
      step: step.id,
      changes: { ...(level !== undefined && { level }), ...step.with, ...changes },
    };
    const gain = withParameters(draft, whole, `${id}:${index}`, true);
    if (gain && obstaclesTo(draft, gain, true).length === 0) draft.quantities.set(gainEntry(draft, gain).id, quantity);
    return gain !== undefined;
  });
  if (done.every(Boolean)) draft.settle(id);
}
