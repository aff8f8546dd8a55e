import { readManifest } from "../../../src/build/manifest.ts";
import { readPacks } from "../../../src/build/packs/documents.ts";
import { dnd2024 } from "../../../src/rules/dnd2024/index.ts";
import { applyChanges, copyWorld, type World } from "../../../src/rules/engine/changes.ts";
import { type FeatureInput, makeCreature, parseFeature, type ProfileInput } from "../../../src/rules/engine/feature.ts";
import type { Choices, Intent, IntentOf } from "../../../src/rules/engine/intent.ts";
import type { Decision, Resolution } from "../../../src/rules/engine/resolution.ts";
import { resolve } from "../../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../../src/rules/engine/rule-set.ts";
import { featureInputOf, type ItemData } from "../../../src/stored/item.ts";

const MANIFEST = readManifest(".");

function packOf(kind: string) {
  const packs = readPacks(
    ".",
    MANIFEST,
    MANIFEST.packs.filter(({ name }) => name === `dnd2024-${kind}`),
  );
  return packs.flatMap(({ documents }) => documents) as ItemData[];
}

export const [SPELLS, EQUIPMENT, MAGIC_ITEMS] = [packOf("spells"), packOf("equipment"), packOf("items")];
export const ENTRIES = [...SPELLS, ...EQUIPMENT, ...MAGIC_ITEMS];

export function inputOf(item: ItemData) {
  return { ...featureInputOf(item), prepared: 1 } as FeatureInput;
}

export function featureOf(item: ItemData) {
  return parseFeature(dnd2024.catalogue, inputOf(item));
}

/** By key, or as "TYPE.KEY" where two entries share one. */
export function entry(name: string) {
  const item = ENTRIES.find(({ type, system }) => system.key === name || `${type}.${system.key}` === name);
  if (!item) throw new Error(`No pack holds ${name}.`);
  return inputOf(item);
}

export interface Actor {
  profile?: ProfileInput;
  has?: (string | FeatureInput)[];
  /** In squares. */
  at?: [number, number];
  side?: string;
}

/** Intelligence 18. At level 17 that is +10 to hit and DC 18, with 200 Hit Points. */
export function mage(has: Actor["has"], level = 17, classId = "wizard"): Actor {
  const traits = [
    { kind: "spellcasting", classId, ability: "int", progression: "full" },
    {
      kind: "proficiency",
      to: ["weapon.simple", "weapon.martial", "armor.light", "armor.medium", "armor.heavy", "armor.shield"],
    },
  ];
  const levels = Array.from({ length: level }, () => ({ classId, hitPoints: 1 }));
  const profile = { character: true, abilities: { int: 18 }, hitPoints: 200 - level, levels, traits };
  return { profile, has, at: [0, 0], side: "party" };
}

/** AC 10, no bonus to any save, 300 Hit Points, and a club at +2 for 1d4. */
export function foe(profile: ProfileInput = {}, at: Actor["at"] = [1, 0], has: Actor["has"] = []): Actor {
  return { profile: { hitDice: 1, hitPoints: 300, ...profile }, has: ["club", ...has], at, side: "foes" };
}

export function friend(at: Actor["at"] = [0, 1], has: Actor["has"] = []): Actor {
  return { ...foe({ character: true }, at, has), side: "party" };
}

export interface Options extends Choices {
  by?: string;
  on?: string[];
  action?: string;
  /** The grid intersection, in squares, where its area is put. */
  at?: [number, number];
  direction?: number;
}

/** A board on which intents are played to their end, with all the cards that follow from them. */
export class Table {
  world: World;
  cards: Resolution[] = [];
  /** What dice show, by purpose: one face, or a list that is used up. Others show their highest face. */
  dice: Record<string, number | number[]> = { attack: 15, save: 2, concentration: 20 };
  /** Answers to questions, in order. With none left, the first option is taken. */
  answers: string[] = [];
  #count = 0;

  constructor(actors: Record<string, Actor>) {
    const all = Object.entries(actors);
    const creatures = all.map(([id, { profile, has = [] }]) => {
      const features = has.map((each) => (typeof each === "string" ? entry(each) : each));
      const made = makeCreature(dnd2024.catalogue, { id, name: id, profile: profile ?? {}, features });
      const attuned = made.features
        .filter(({ tags }) => tags.includes("attunement"))
        .map((each) => [`attuned:${each.id}`, 1]);
      return [id, { ...made, tally: Object.fromEntries(attuned) }] as const;
    });
    const places = all.flatMap(([id, { at, side }]) =>
      at ? [[id, { x: at[0] * 5, y: at[1] * 5, space: 5, elevation: 0, ...(side && { side }) }] as const] : [],
    );
    const scene = { light: "bright" as const, walls: [], zones: [], places: new Map(places) };
    this.world = copyWorld({
      settings: defaultSettings(dnd2024),
      now: 0,
      combat: null,
      creatures: new Map(creatures),
      scene,
    });
  }

  #face(purpose: string, sides: number) {
    const given = this.dice[purpose];
    return Math.min(sides, (Array.isArray(given) ? given.shift() : given) ?? sides);
  }

  play(intent: Intent): Resolution {
    const [id, answers] = [`card${this.#count++}`, [] as Decision[]];
    const source = (asked: { purpose: string; dice: number[] }) =>
      asked.dice.map((sides) => this.#face(asked.purpose, sides));
    let card = resolve(dnd2024, this.world, intent, { id, source });
    while (card.question?.type === "choice") {
      answers.push({ key: card.question.key, value: this.answers.shift() ?? card.question.options[0]!.id });
      card = resolve(dnd2024, this.world, intent, { id, source, answers: [...answers], dice: card.dice });
    }
    this.cards.push(card);
    applyChanges(this.world, card.changes);
    if (intent.kind === "turn") this.world.combat = { turnOf: intent.by, fighters: null };
    for (const next of card.followUps ?? []) this.play(next);
    return card;
  }

  /** The mage uses a feature on the foe, unless told otherwise. */
  use(key: string, { by = "mage", on, action, at, direction, ...choices }: Options = {}) {
    const feature = this.figures(by).creature.features.find((each) => each.key === key)?.id ?? key;
    const isAimed = at !== undefined || direction !== undefined;
    const aim = { ...(at && { origin: { x: at[0] * 5, y: at[1] * 5 } }), direction };
    const intent: IntentOf<"use"> = { kind: "use", by, on: on ?? (isAimed ? [] : ["foe"]), feature, action, choices };
    return this.play(isAimed ? { ...intent, aim } : intent);
  }

  /** Starts these turns in order. The mage's opens a new round. */
  turns(...ids: string[]) {
    this.world.combat ??= { turnOf: null, fighters: null };
    for (const by of ids) this.play({ kind: "turn", by, elapsed: by === "mage" && this.world.combat.turnOf ? 6 : 0 });
  }

  move(by: string, x: number, y: number) {
    return this.play({ kind: "move", by, to: { x: x * 5, y: y * 5 } });
  }

  wait(seconds: number) {
    this.play({ kind: "wait", seconds });
  }

  setHp(by: string, value: number) {
    this.play({ kind: "adjust", by, pool: "hp", value });
  }

  figures(id = "foe") {
    return dnd2024.derive(this.world.creatures.get(id)!, this.world.settings);
  }

  total(id: string, figure: string) {
    return dnd2024.figure(this.figures(id), figure).total;
  }

  lost(id = "foe") {
    const { max, value } = this.figures(id).hp;
    return max - value;
  }

  has(condition: string, id = "foe") {
    return this.figures(id).conditions.has(condition);
  }

  /** What is left in the first pool whose id begins so. */
  left(pool: string, id = "mage") {
    return dnd2024.pools(this.figures(id)).find((each) => each.id.startsWith(pool))?.value;
  }
}

/** A level 17 mage with these entries, a foe beside it, and a friend. */
export function duel(has: string | string[], others: Record<string, Actor> = {}) {
  return new Table({ mage: mage([has].flat()), foe: foe(), friend: friend(), ...others });
}
