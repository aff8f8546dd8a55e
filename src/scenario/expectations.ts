import { negativeLevelsOf } from "../rules/third/injury/negative-levels.ts";
import { hasRunning } from "../rules/engine/conditions.ts";
import { ABILITIES, type Ability } from "../rules/engine/creature.ts";
import type { Figures } from "../rules/engine/figures.ts";
import { msg } from "../rules/engine/message.ts";
import type { Outcome, Resolution } from "../rules/engine/resolution.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import type { Run } from "../rules/engine/run.ts";
import { faultAt } from "../rules/engine/schema.ts";
import { powerPoints } from "../rules/psionics/manifesting.ts";
import { conditionId } from "./actions.ts";
import { spelled, squeeze } from "./schema.ts";

export type Value = number | boolean | string | null;

/** The world after a step. */
export interface Aftermath {
  run: Run;
  idOf: (name: string) => string;
  step: Pick<Resolution, "status" | "outcomes">;
}

/** One expectation, ready to be read. */
export interface Probe {
  /** The creature's name and the field, such as "hp" or "is", with what follows it. */
  about?: { name: string; field: string; detail: string };
  read: (aftermath: Aftermath) => Value;
}

const STATE: Record<string, (figures: Figures, rules: RuleSet) => Value> = {
  hp: ({ hp }) => hp.value,
  maxHp: ({ hp }) => hp.max,
  tempHp: ({ hp }) => hp.temp,
  nonlethal: ({ hp }) => hp.nonlethal,
  level: ({ level }) => level,
  negativeLevels: negativeLevelsOf,
  exhaustion: ({ scope }) => scope.variable("exhaustion") ?? 0,
  concentrating: ({ creature }) => hasRunning(creature.running, "concentrating"),
  pp: (figures) => powerPoints(figures).value,
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, ({ scores }: Figures) => scores[ability]])),
  ...Object.fromEntries(
    ["ac", "touch", "flatFooted", "speed", "initiative", "grapple"].map((figure) => [
      figure,
      (figures: Figures, rules: RuleSet) => rules.figure(figures, figure).total,
    ]),
  ),
};

/** What each field of an outcome reads when the step did not set it. */
const OUTCOME: Record<Exclude<keyof Outcome, "creature">, Value> = {
  hit: false,
  critical: false,
  saved: false,
  resisted: false,
  passed: false,
  attackTotal: null,
  attackMode: null,
  total: null,
};

const FIELDS = [
  ...Object.keys(STATE),
  ...Object.keys(OUTCOME),
  "mod",
  "save",
  "skill",
  "figure",
  "pool",
  "is",
  "has",
  "sees",
  "locates",
];

const spellings = new WeakMap<object, Map<string, string | undefined>>();

/** The creature of this name, or the only one whose name differs from it just in case, spacing or the form of its letters. */
export function creatureCalled(written: string, names: ReadonlyMap<string, unknown>): string | undefined {
  if (names.has(written)) return written;
  let known = spellings.get(names);
  if (!known) {
    spellings.set(names, (known = new Map<string, string | undefined>()));
    for (const name of names.keys()) known.set(squeeze(name), known.has(squeeze(name)) ? undefined : name);
  }
  return known.get(squeeze(written));
}

/** Splits "NAME.rest". A name may itself hold dots, so the longest known one wins. */
export function splitKey(
  key: string,
  names: ReadonlyMap<string, unknown>,
  path: string[],
): [name: string, rest: string] {
  for (let dot = key.lastIndexOf("."); dot > 0; dot = key.lastIndexOf(".", dot - 1)) {
    const name = creatureCalled(key.slice(0, dot), names);
    if (name !== undefined) return [name, key.slice(dot + 1)];
  }
  throw faultAt(path, msg("Scenario.keyWithoutCreature", { key }));
}

export function toProbe(rules: RuleSet, key: string, names: ReadonlyMap<string, unknown>, path: string[]): Probe {
  if (key.toLowerCase() === "refused") return { read: ({ step }) => step.status === "refused" };
  const [name, rest] = splitKey(key, names, path);
  const [word = "", ...more] = rest.split(".");
  const field = spelled(word, FIELDS);
  const written = more.join(".");
  const probe = (detail: string, read: (figures: Figures, aftermath: Aftermath) => Value): Probe => ({
    about: { name, field, detail },
    read: (aftermath) => read(aftermath.run.figures(aftermath.idOf(name)), aftermath),
  });

  const state = Object.hasOwn(STATE, field) ? STATE[field] : undefined;
  if (state && !written) return probe("", (figures) => state(figures, rules));
  if (Object.hasOwn(OUTCOME, field) && !written) {
    const id = field as keyof typeof OUTCOME;
    return probe(
      "",
      ({ creature }, { step }) => step.outcomes.find((each) => each.creature === creature.id)?.[id] ?? OUTCOME[id],
    );
  }
  const detail = spelled(written, [...ABILITIES, "fort", "ref", "will", ...rules.skills.keys()]);
  if (field === "mod" && ABILITIES.includes(detail as Ability))
    return probe(detail, ({ modifiers }) => modifiers[detail as Ability]);
  if ((field === "save" && rules.saves.has(detail)) || (field === "skill" && detail)) {
    return probe(detail, (figures) => rules.figure(figures, `${field}.${detail}`).total);
  }
  if (field === "figure" && written) return probe(written, (figures) => rules.figure(figures, written).total);
  if (field === "pool" && written) {
    return probe(written, (figures) => rules.pools(figures).find(({ id }) => id === written)?.value ?? null);
  }
  if (field === "is" && written) {
    const id = conditionId(rules, written, path);
    return probe(id, ({ conditions }) => conditions.has(id));
  }
  if (field === "has" && written) return probe(written, ({ creature }) => hasRunning(creature.running, written));
  if (field === "sees" && names.has(written)) {
    return probe(written, ({ creature }, { run, idOf }) => rules.sees(run, creature.id, idOf(written)));
  }
  if (field === "locates" && names.has(written)) {
    return probe(written, ({ creature }, { run, idOf }) => rules.locates(run, creature.id, idOf(written)));
  }
  throw faultAt(path, msg("Scenario.unknownExpectation", { key }));
}
