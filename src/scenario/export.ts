import { inTrueForm } from "../rules/common/body.ts";
import { applyChanges, copyWorld } from "../rules/engine/changes.ts";
import type { Creature } from "../rules/engine/creature.ts";
import type { Intent } from "../rules/engine/intent.ts";
import { english, InputError } from "../rules/engine/message.ts";
import type { Decision, Resolution } from "../rules/engine/resolution.ts";
import { resolve } from "../rules/engine/resolve.ts";
import { figuresOf, type RuleSet } from "../rules/engine/rule-set.ts";
import type { Point, Snapshot } from "../rules/engine/snapshot.ts";
import { withCreatures } from "./creature-ids.ts";
import type { Value } from "./expectations.ts";

export interface Ruling {
  name: string;
  /** The world just before it. */
  before: Snapshot;
  /** Those that the card shows. */
  creatureIds: readonly string[];
  intent: Intent;
  answers: readonly Decision[];
  overrules?: readonly Decision[];
  resolution: Resolution;
}

function namesFor(creatures: readonly Creature[]): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set<string>();
  for (const { id, name } of creatures) {
    const plain =
      english(name)
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim() || "creature";
    let free = plain;
    for (let number = 2; taken.has(free); number++) free = `${plain} ${number}`;
    taken.add(free);
    names.set(id, free);
  }
  return names;
}

function withOnly(world: Snapshot, ids: ReadonlySet<string>): Snapshot {
  const kept = <T>(all: ReadonlyMap<string, T>): Map<string, T> => new Map([...all].filter(([id]) => ids.has(id)));
  return { ...world, creatures: kept(world.creatures), scene: { ...world.scene, places: kept(world.scene.places) } };
}

/** Bystanders are left out unless the ruling rests on them, as on a flanker or a torchbearer. */
function smallestWorld(
  rules: RuleSet,
  { before, creatureIds, intent, answers, overrules = [], resolution }: Ruling,
): Snapshot {
  const resultIn = (world: Snapshot): string => {
    try {
      return JSON.stringify(resolve(rules, world, intent, { id: "export", dice: resolution.dice, answers, overrules }));
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  const whole = resultIn(before);
  const smaller = [creatureIds, [...creatureIds, ...before.scene.places.keys()]];
  return smaller.map((ids) => withOnly(before, new Set(ids))).find((world) => resultIn(world) === whole) ?? before;
}

function expectations(rules: RuleSet, ruling: Ruling, names: Map<string, string>): Record<string, Value> {
  const { before, resolution, creatureIds } = ruling;
  const after = copyWorld(before);
  applyChanges(after, resolution.changes);
  const expect: Record<string, Value> = {};
  for (const id of creatureIds) {
    const [name, was, is] = [names.get(id), before.creatures.get(id), after.creatures.get(id)];
    if (name === undefined || !was || !is) continue;
    const { hp, conditions } = figuresOf(rules, is, after.settings);
    const outcome: object = resolution.outcomes.find((each) => each.creature === id) ?? {};
    const facts = { ...outcome, creature: undefined, hp: hp.value, nonlethal: hp.nonlethal };
    for (const [field, value] of Object.entries(facts)) if (value !== undefined) expect[`${name}.${field}`] = value;
    for (const condition of [...figuresOf(rules, was, before.settings).conditions, ...conditions])
      expect[`${name}.is.${condition}`] = conditions.has(condition);
  }
  return expect;
}

function pair({ x, y }: Point): [number, number] {
  return [x, y];
}

/** It keeps its id, by which effects and zones name whoever caused them. */
function castMember({ scene }: Snapshot, creature: Creature): object {
  const { id, profile, features, tally, running } = inTrueForm(creature);
  const { x = 0, y = 0, ...place } = scene.places.get(id) ?? { offBoard: true };
  const effects = running.map((each) => ({ ...each, foreign: undefined }));
  return { at: [x, y], stored: { id, profile, features, tally, running: effects, ...place } };
}

/** A scenario, as JSON, that plays one card again and expects what the card found. Correct that to report a fault. */
export function exportScenario(rules: RuleSet, ruling: Ruling): string {
  const { intent, answers, overrules = [], resolution } = ruling;
  const world = smallestWorld(rules, ruling);
  const { scene, combat } = world;
  const creatures = [...world.creatures.values()];
  const names = namesFor(creatures);
  const nameOf = (id: string): string => names.get(id) ?? id;
  const named = (decisions: readonly Decision[]): Decision[] =>
    decisions.map(({ key, value }) => ({ key: key.replace(/^[^|]+/, nameOf), value }));
  const step = {
    do: "card",
    intent: withCreatures(intent, nameOf),
    log: resolution.dice.map((die) => ({ ...die, of: nameOf(die.of) })),
    answers: named(answers),
    overrules: named(overrules),
    ...(resolution.status === "paused" && { paused: true }),
    combat: combat && {
      turnOf: combat.turnOf && nameOf(combat.turnOf),
      fighters: combat.fighters && [...combat.fighters].map(nameOf),
      initiatives: [...(combat.initiatives ?? [])].map(([id, count]) => [nameOf(id), count]),
    },
    expect: expectations(rules, ruling, names),
  };
  const scenario = {
    name: ruling.name,
    rules: [...new Set(resolution.reasons.flatMap(({ rule }) => rule ?? []))],
    ruleset: rules.id,
    // First, since this is what a person corrects.
    steps: [step],
    settings: world.settings,
    now: world.now,
    light: scene.light,
    lights: scene.lights?.map(({ x, y, ...light }) => ({ ...light, at: [x, y], side: undefined, hidden: undefined })),
    walls: scene.walls.map(({ from, to, ...kind }) => [pair(from), pair(to), kind]),
    zones: scene.zones,
    creatures: Object.fromEntries(creatures.map((creature) => [nameOf(creature.id), castMember(world, creature)])),
  };
  return JSON.stringify(scenario, null, 2);
}
