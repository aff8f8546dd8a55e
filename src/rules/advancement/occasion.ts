import { parseFeature, type Feature } from "../engine/feature.ts";
import { type Scope, widen } from "../engine/formula.ts";
import { list, msg, type Phrase, term } from "../engine/message.ts";
import { splitChoice } from "./builder.ts";
import type { Draft } from "./draft.ts";
import type { Step } from "./format.ts";
import type { ListQuestion, Question } from "./question.ts";
import { buildScope, classOf } from "./requirements.ts";

/** One step, at one of the levels where it falls due. */
export interface Occasion {
  draft: Draft;
  /** None for a step of the game's own schedule. */
  owner: Feature | undefined;
  step: Step;
  id: string;
  /** 0 for a step that comes with its entry. */
  level: number;
}

/** A choice that is made late offers what it would have at its own class level. */
export function scopeOf({ draft, owner, level }: Occasion): Scope {
  const scope = buildScope(draft, owner);
  return level > 0 && classOf(owner) !== undefined ? widen(scope, [], { classLevel: level }) : scope;
}

export function headingOf({
  id,
  owner,
  step,
}: Occasion): Pick<Question, "id" | "step" | "owner" | "name" | "source" | "notes"> {
  const name = step.name ?? term("Build.Step", step.id);
  return { id, step: step.id, owner: owner?.key, name, source: owner?.name, notes: step.notes };
}

/** Asks, and keeps of the answer what is on offer, as far as the count allows. */
export function askList(
  draft: Draft,
  asked: Omit<ListQuestion, "kind" | "chosen">,
  initial: string[] = [],
): ListQuestion {
  const question: ListQuestion = { ...asked, kind: "list", chosen: [] };
  const offered = new Set(asked.options.map(({ id }) => id));
  const { ids = initial } = draft.ask(question);
  question.chosen = ids.filter((id) => offered.has(splitChoice(id)[0])).slice(0, asked.count);
  return question;
}

/** Records what was taken. A step with picks left over stays due. */
export function conclude(draft: Draft, { id, count, optional }: ListQuestion, taken: string[]): void {
  if (taken.length > 0) draft.remember(id, { ids: taken });
  if (optional || taken.length >= count) draft.settle(id);
}

function freeKey({ creature }: Draft, wanted: string): string {
  const taken = new Set(creature.features.map(({ key }) => key));
  let key = wanted;
  for (let copy = 2; taken.has(key); copy++) key = `${wanted}-${copy}`;
  return key;
}

interface Outcome {
  name?: Phrase;
  values: string[];
  names: Phrase[];
  traits: unknown[];
  actions?: unknown[];
}

/** A choice that is no entry, such as two skills, becomes a small feature, so that it can be lost like any other. */
export function gainOutcome(occasion: Occasion, { name, values, names, traits, actions = [] }: Outcome): Feature {
  const { draft, owner, step } = occasion;
  const { rules, textOf } = draft.builder;
  const classId = classOf(owner);
  const input = {
    type: "ability",
    // Bonuses from features with one key would not add up.
    key: freeKey(draft, step.id),
    name: textOf(msg("Build.withValues", { name: name ?? headingOf(occasion).name, values: list(names) })),
    notes: step.notes ?? "",
    origin: { level: draft.creature.profile.levels.length, step: step.id, values, ...(owner && { by: owner.id }) },
    ...(classId !== undefined && { classId }),
    traits,
    actions,
    ...step.with,
  };
  return draft.add(parseFeature(rules.catalogue, input, [owner?.key ?? "", step.id]));
}
