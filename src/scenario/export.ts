import { inTrueForm } from "../rules/common/body.ts";
import { applyChanges, copyWorld } from "../rules/engine/changes.ts";
import type { Creature, Running } from "../rules/engine/creature.ts";
import type { Moment } from "../rules/engine/duration.ts";
import type { Intent } from "../rules/engine/intent.ts";
import { english } from "../rules/engine/message.ts";
import type { Decision, Resolution } from "../rules/engine/resolution.ts";
import { figuresOf, type RuleSet } from "../rules/engine/rule-set.ts";
import { Run } from "../rules/engine/run.ts";
import type { Snapshot } from "../rules/engine/snapshot.ts";
import { carriedLights } from "../rules/common/light.ts";
import type { Value } from "./expectations.ts";

export interface Ruling {
  name: string;
  /** The world just before it. */
  before: Snapshot;
  creatureIds: readonly string[];
  intent: Intent;
  answers: readonly Decision[];
  resolution: Resolution;
}

/** A scenario starts at time 0, with no zones: what a zone gave stays on the creature. */
function fromTimeZero(running: Running, now: number): Running {
  const shift = ({ at, unrolled }: Moment): Moment => ({
    at: at - now,
    ...(unrolled && { unrolled: { ...unrolled, from: unrolled.from - now } }),
  });
  const { ends, process } = running;
  const timed = {
    ...(ends && { ends: shift(ends) }),
    ...(process && { process: { ...process, due: shift(process.due) } }),
  };
  return { ...running, ...timed, zone: undefined, foreign: undefined };
}

function namesFor(creatures: readonly Creature[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const { id, name } of creatures) {
    const plain =
      english(name)
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim() || "creature";
    names.set(id, [...names.values()].includes(plain) ? `${plain} ${names.size + 1}` : plain);
  }
  return names;
}

function expectations(
  rules: RuleSet,
  { before, resolution }: Ruling,
  names: Map<string, string>,
): Record<string, Value> {
  const after = copyWorld(before);
  applyChanges(after, resolution.changes);
  const expect: Record<string, Value> = {};
  for (const [id, name] of names) {
    const creature = after.creatures.get(id);
    if (!creature) continue;
    const { hp, conditions } = figuresOf(rules, creature, after.settings);
    const outcome: object = resolution.outcomes.find((each) => each.creature === id) ?? {};
    const facts = { ...outcome, creature: undefined, hp: hp.value, nonlethal: hp.nonlethal };
    for (const [field, value] of Object.entries(facts)) if (value !== undefined) expect[`${name}.${field}`] = value;
    for (const condition of conditions) expect[`${name}.is.${condition}`] = true;
  }
  return expect;
}

/** The scene's own lights, and those of bystanders, who are left out of the scenario. */
function lightsAround(rules: RuleSet, { before, creatureIds }: Ruling): object[] {
  const bystanders = [...before.creatures.keys()].filter((id) => !creatureIds.includes(id));
  const carried = carriedLights(new Run(rules, before, { id: "export" }), bystanders);
  return [...(before.scene.lights ?? []), ...carried].map(({ x, y, ...light }) => ({
    ...light,
    at: [x, y],
    side: undefined,
  }));
}

/** A scenario, as JSON, that plays one card again and expects what the card found. Correct that to report a fault. */
export function exportScenario(rules: RuleSet, ruling: Ruling): string {
  const { before, intent, answers, resolution } = ruling;
  const creatures = ruling.creatureIds.flatMap((id) => before.creatures.get(id) ?? []);
  const names = namesFor(creatures);
  const cast = creatures.map(inTrueForm).map(({ id, profile, features, tally, running }) => {
    const { x = 0, y = 0, ...place } = before.scene.places.get(id) ?? {};
    const stored = {
      profile,
      features,
      tally,
      running: running.map((each) => fromTimeZero(each, before.now)),
      ...place,
    };
    return [names.get(id), { at: [x, y], stored }];
  });
  const scenario = {
    name: ruling.name,
    rules: [...new Set(resolution.reasons.flatMap(({ rule }) => rule ?? []))],
    ruleset: rules.id,
    settings: before.settings,
    light: before.scene.light,
    lights: lightsAround(rules, ruling),
    creatures: Object.fromEntries(cast) as object,
    steps: [{ do: "card", intent, log: resolution.dice, answers, expect: expectations(rules, ruling, names) }],
  };
  const rename = (text: string): string => text.replace(/^[^|]+/, (id) => names.get(id) ?? id);
  return JSON.stringify(scenario, (_, value: unknown) => (typeof value === "string" ? rename(value) : value), 2);
}
