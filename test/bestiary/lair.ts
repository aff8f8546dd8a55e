import { expect } from "vitest";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { summonsOf } from "../../src/rules/common/summon.ts";
import { dnd2024 } from "../../src/rules/dnd2024/index.ts";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { type Actor, mage, Table } from "../packs/dnd2024/table.ts";
import { bestiaryOf } from "./support.ts";

export const { creatures: BESTIARY } = bestiaryOf("dnd2024");
const STRINGS = ["en", "fr"].map((language) => mergeLanguage(".", language));

/** The keys of these phrases that a language lacks. */
export function untranslated(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const { key } = value as { key?: unknown };
  const isLacking = typeof key === "string" && /^[A-Z]\w+\./.test(key) && STRINGS.some((all) => !lookUp(all, `ARBITER.${key}`));
  return [...(isLacking ? [key] : []), ...Object.values(value).flatMap(untranslated)];
}

export function monster(key: string, at: Actor["at"] = [1, 0]): Actor {
  const { profile, features } = BESTIARY.find(({ id }) => id === key)!;
  return { profile, has: [...features], at, side: "foes" } as Actor;
}

/** A monster, "foe", beside a mage with 200 HP and AC 10. Attack rolls show 15, saves 2 and damage dice 2. */
export class Lair extends Table {
  constructor(key: string, has: Actor["has"] = [], others: Record<string, Actor> = {}) {
    super({ mage: mage(has), foe: monster(key), ...others });
    this.dice.damage = 2;
  }

  override play(intent) {
    const card = super.play(intent);
    expect(untranslated(card)).toEqual([]);
    return card;
  }

  /** The monster uses a feature on the mage. */
  acts(key: string, options = {}) {
    return this.use(key, { by: "foe", on: ["mage"], ...options });
  }

  hurt(amount: number, type: string, on = "foe", more = {}) {
    const effects = [{ kind: "damage", amount, type }];
    return this.play({ kind: "use", by: "mage", on: [on], improvised: { nature: "ex", activation: "free", effects, ...more } });
  }

  tick(id: string, on = "foe") {
    return this.play({ kind: "use", on: [on], improvised: { nature: "ex", effects: [{ kind: "condition", id }] } });
  }

  untick(name: string, on = "foe") {
    this.play({ kind: "end", on: [on], name });
  }

  summoned(by: string) {
    return this.world.creatures.get(by)!.running.flatMap((running) => summonsOf(running) ?? []);
  }

  /** Does what the host does with a creature's latest summons. */
  bring(by: string, id: string) {
    const creature = makeCreature(dnd2024.catalogue, { ...JSON.parse(this.summoned(by).at(-1)!.written!), id });
    this.world.creatures.set(id, creature);
  }

  /** In squares. */
  at(id: string) {
    const { x, y } = this.world.scene.places.get(id)!;
    return [x / 5, y / 5];
  }

  moved(id = "foe") {
    return this.world.creatures.get(id)!.tally["turn:moved"];
  }

  said(key: string) {
    return this.cards.some(({ reasons }) => reasons.some(({ message }) => JSON.stringify(message).includes(`.${key}"`)));
  }
}
