import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import type { Choices, IntentOf } from "../../src/rules/engine/intent.ts";
import type { Decision, Resolution } from "../../src/rules/engine/resolution.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { Run } from "../../src/rules/engine/run.ts";
import type { Place, Snapshot } from "../../src/rules/engine/snapshot.ts";
import { planUse } from "../../src/rules/engine/use.ts";
import { creature, entry, levels } from "./support.ts";

const SETTINGS = { ...defaultSettings(dnd35), massiveDamage: false };

/** A psion called "user", with Intelligence 20 (+5), who knows these powers. */
export function psion(level: number, ...keys: string[]) {
  const profile = { abilities: { int: 20 }, hitPoints: 100, levels: levels("psion", level) };
  return creature("user", profile, entry("class.psion"), ...keys.map((key) => entry(`power.${key}`)));
}

export interface Deed extends Choices {
  by?: string;
  on?: string[];
  action?: string;
  /** What each die shows, by purpose. By default attacks hit, saves fail, and other dice show half their sides. */
  dice?: Record<string, number>;
}

/** Allies in a row, a square apart, who keep what is done to them. Every question gets its first answer. */
export function bench(...row: Creature[]) {
  const creatures = new Map(row.map((each) => [each.id, each]));
  const places = new Map(
    row.map(({ id }, index) => [id, { x: 5 * index, y: 0, elevation: 0, space: 5, side: "friendly" } as Place]),
  );
  const snapshot = (): Snapshot => ({
    ...{ settings: SETTINGS, now: 0, combat: null, creatures: new Map(creatures) },
    scene: { light: "bright", walls: [], places: new Map(places), zones: [] },
  });
  const figures = (id: string) => dnd35.derive(creatures.get(id)!, SETTINGS);
  let count = 0;

  function keep({ changes }: Resolution) {
    for (const change of changes) {
      if (isCreatureChange(change))
        creatures.set(change.creature, applyToCreature(creatures.get(change.creature)!, change));
      if (change.op !== "move") continue;
      const place = places.get(change.creature)!;
      places.set(change.creature, { ...place, x: place.x + change.by.x, y: place.y + change.by.y });
    }
  }

  /** Uses a feature by its key, or an action that is written out. */
  function use(what: string | object, { by = "user", on = ["target"], action, dice, ...choices }: Deed = {}) {
    const feature = creatures.get(by)!.features.find(({ key }) => key === what)?.id;
    const how = typeof what === "string" ? { feature, action } : { improvised: what };
    const intent: IntentOf<"use"> = { kind: "use", by, on, choices, ...how };
    const faces: Record<string, number> = { attack: 19, confirm: 1, save: 1, concentration: 20, ...dice };
    const source = (asked: { purpose: string; dice: readonly number[] }) =>
      asked.dice.map((sides) => faces[asked.purpose] ?? Math.ceil(sides / 2));
    const id = `use${count++}`;
    const plan = planUse(new Run(dnd35, snapshot(), { id }), intent);
    const answers: Decision[] = [];
    for (;;) {
      const resolution = resolve(dnd35, snapshot(), intent, { id, source, answers });
      const { question } = resolution;
      if (question?.type === "choice") {
        answers.push({ key: question.key, value: question.options[0]!.id });
        continue;
      }
      keep(resolution);
      return { resolution, plan, dc: plan.dc?.total, range: plan.range };
    }
  }

  return {
    use,
    wait(seconds: number, face: number) {
      const source = (asked: { dice: readonly number[] }) => asked.dice.map(() => face);
      keep(resolve(dnd35, snapshot(), { kind: "wait", seconds }, { id: "wait", source }));
    },
    sees: (viewer: string, target: string) => dnd35.sees(new Run(dnd35, snapshot(), { id: "look" }), viewer, target),
    figures,
    places,
    total: (id: string, figure: string) => dnd35.figure(figures(id), figure).total,
    damage: (id: string) => creatures.get(id)!.tally.damage ?? 0,
    has: (id: string, condition: string) => figures(id).conditions.has(condition),
    points: (id: string) => dnd35.pools(figures(id)).find((pool) => pool.id === "powerPoints")?.value ?? 0,
    /** Seconds until the effect with this key ends. */
    lasts: (id: string, key: string) => creatures.get(id)!.running.find((each) => each.key === key)?.ends?.at,
  };
}
