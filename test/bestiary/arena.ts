import { applyChanges, type World } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type FeatureInput, makeCreature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { Run } from "../../src/rules/engine/run.ts";
import { ruleSetFor } from "../../src/rules/index.ts";

/** A Medium humanoid with 6 Hit Dice, 500 hit points and scores of 10. */
export function person(game: string, id = "victim", profile: ProfileInput = {}, features: FeatureInput[] = []) {
  return makeCreature(ruleSetFor(game).catalogue, { id, name: id, profile: { hitDice: 6, hitPoints: 500, ...profile }, features });
}

/** Creatures that play one intent after another. Attack rolls show 15, saves 1 and other dice 2, unless `dice` says. */
export class Arena {
  readonly rules;
  readonly world: World;
  dice: Record<string, number> = {};
  answer: string | undefined;
  #count = 0;

  constructor(game: string, ...creatures: Creature[]) {
    this.rules = ruleSetFor(game);
    const settings = { ...defaultSettings(this.rules), massiveDamage: false };
    const scene = { light: "bright" as const, walls: [], places: new Map(), zones: [] };
    this.world = { settings, now: 0, combat: null, creatures: new Map(creatures.map((each) => [each.id, each])), scene };
  }

  /** Puts a creature so many feet east. Each is on a side of its own. */
  put(id: string, x: number, y = 0, elevation = 0) {
    this.world.scene.places.set(id, { x, y, space: 5, elevation, side: id });
    return this;
  }

  /** A die may be set for one creature: "victim.grapple". Follow-up cards are played too. */
  play(intent) {
    const faces = { attack: 15, confirm: 1, save: 1, ...this.dice };
    const source = ({ of, purpose, dice }) => dice.map((sides) => Math.min(sides, faces[`${of}.${purpose}`] ?? faces[purpose] ?? 2));
    const inputs = { id: `intent${this.#count++}`, source, answers: [] as { key: string; value: string }[] };
    let resolution = resolve(this.rules, this.world, intent, inputs);
    while (resolution.question?.type === "choice") {
      const { key, options } = resolution.question;
      inputs.answers.push({ key, value: (options.find(({ id }) => id === this.answer) ?? options[0]).id });
      resolution = resolve(this.rules, this.world, intent, inputs);
    }
    applyChanges(this.world, resolution.changes);
    if (intent.kind === "turn") this.world.combat = { turnOf: intent.by, fighters: null };
    for (const next of resolution.followUps ?? []) this.play(next);
    return resolution;
  }

  use(by: string, key: string, on = "victim", { action, variant, aim }: { action?: string; variant?: string; aim?: object } = {}) {
    const features = [...this.figures(by).creature.features, ...this.rules.commonFeatures.values()];
    const feature = features.find((each) => each.key === key && each.actions.length > 0);
    if (!feature) throw new Error(`${by} has no ${key} among ${features.map((each) => each.key).join()}`);
    return this.play({ kind: "use", by, on: aim ? [] : [on], feature: feature.id, action, choices: { variant }, aim });
  }

  /** Effects from nobody, such as a wound or a condition. */
  inflict(on: string, ...effects: object[]) {
    return this.play({ kind: "use", on: [on], improvised: { nature: "ex", effects }, unrestricted: true });
  }

  turn(by: string, elapsed = 0) {
    return this.play({ kind: "turn", by, elapsed });
  }

  wait(seconds: number) {
    this.world.combat = null;
    return this.play({ kind: "wait", seconds });
  }

  figures(id = "victim") {
    return this.rules.derive(this.world.creatures.get(id), this.world.settings);
  }

  total(id: string, figure: string) {
    return this.rules.figure(this.figures(id), figure).total;
  }

  is(condition: string, id = "victim") {
    return this.figures(id).conditions.has(condition);
  }

  lost(counter = "damage", id = "victim") {
    return this.world.creatures.get(id)!.tally[counter] ?? 0;
  }

  running(id = "victim") {
    return this.world.creatures.get(id)!.running.map(({ key }) => key);
  }

  sees(viewer: string, target: string) {
    return this.rules.sees(new Run(this.rules, this.world, { id: "look" }), viewer, target);
  }
}
