import { readManifest } from "../../src/build/manifest.ts";
import { readPacks } from "../../src/build/packs/documents.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type FeatureInput, makeCreature, parseFeature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import type { Choices, Intent, IntentOf } from "../../src/rules/engine/intent.ts";
import type { Decision } from "../../src/rules/engine/resolution.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { Run } from "../../src/rules/engine/run.ts";
import type { Place, Snapshot, Zone } from "../../src/rules/engine/snapshot.ts";
import { planUse } from "../../src/rules/engine/use.ts";
import { pf1 } from "../../src/rules/pf1/index.ts";
import { featureInputOf, type ItemData } from "../../src/stored/item.ts";

export const RULES = { dnd35, pf1 };
export type Game = keyof typeof RULES;
export const GAMES = Object.keys(RULES) as Game[];

export function documentsOf(game: Game, pack: string) {
  const manifest = readManifest(".");
  const [read] = readPacks(
    ".",
    manifest,
    manifest.packs.filter(({ name }) => name === `${game}-${pack}`),
  );
  return read!.documents as ItemData[];
}

const SPELLS = Object.fromEntries(
  GAMES.map((game) => [
    game,
    new Map(documentsOf(game, "spells").map((item) => [item.system.key, featureInputOf(item) as FeatureInput])),
  ]),
);

export function spell(game: Game, key: string, changes: Partial<FeatureInput> = {}) {
  const found = SPELLS[game]!.get(key);
  if (!found) throw new Error(`${game} has no spell ${key}.`);
  return { ...found, prepared: 9, ...changes };
}

export const spellsOf = (game: Game) =>
  [...SPELLS[game]!.values()]
    .filter(({ type }) => type === "spell")
    .map((entry) => parseFeature(RULES[game].catalogue, entry));

/** Casting with nine slots of every level, before bonus slots. */
export function casting(level: number, fields: object = {}) {
  const slots = [Array<number>(10).fill(9)];
  return { kind: "spellcasting", classId: "wizard", ability: "int", innateLevel: level, slots, ...fields };
}

export interface Actor extends ProfileInput {
  features?: FeatureInput[];
  /** Squares east of the origin. By default everyone stands in a row. */
  at?: number;
  side?: string;
}

export interface Deed extends Choices {
  by?: string;
  on?: string[];
  action?: string;
  aim?: IntentOf<"use">["aim"];
  /** What each die shows, by purpose. By default attacks hit, saves fail, and other dice show half their sides. */
  dice?: Record<string, number>;
}

/** A board that keeps what is done on it. "user" and "ally" are one side. Every question gets its first answer. */
export function table(game: Game, actors: Record<string, Actor>) {
  const rules = RULES[game];
  const settings = { ...defaultSettings(rules), massiveDamage: false };
  const [creatures, places] = [new Map<string, Creature>(), new Map<string, Place>()];
  for (const [index, [id, { features, at = index, side, ...given }]] of Object.entries(actors).entries()) {
    const profile = { hitDice: 5, hitPoints: 400, ...given };
    creatures.set(id, makeCreature(rules.catalogue, { id, name: id, profile, features }));
    places.set(id, {
      x: 5 * at,
      y: 0,
      elevation: 0,
      space: 5,
      side: side ?? (/^(user|ally)/.test(id) ? "us" : "them"),
    });
  }
  let [now, count, zones] = [0, 0, [] as Zone[]];
  let combat: Snapshot["combat"] = null;
  const snapshot = (): Snapshot => ({
    ...{ settings, now, combat, creatures: new Map(creatures) },
    scene: { light: "bright", walls: [], places: new Map(places), zones },
  });
  const figures = (id: string) => rules.derive(creatures.get(id)!, settings);

  function submit(intent: Intent, dice: Deed["dice"] = {}, committed?: () => unknown) {
    const faces: Record<string, number> = { attack: 17, confirm: 1, save: 1, concentration: 20, ...dice };
    const source = (asked: { purpose: string; dice: readonly number[] }) =>
      asked.dice.map((sides) => Math.min(sides, faces[asked.purpose] ?? Math.ceil(sides / 2)));
    const [id, answers] = [`deed${count++}`, [] as Decision[]];
    let resolution = resolve(rules, snapshot(), intent, { id, source, answers });
    while (resolution.question?.type === "choice") {
      const { key, options } = resolution.question;
      // Nobody takes an attack of opportunity.
      answers.push({ key, value: (/opportun/i.test(key) ? options.at(-1) : options[0])!.id });
      resolution = resolve(rules, snapshot(), intent, { id, source, answers });
    }
    for (const change of resolution.changes) {
      if (isCreatureChange(change))
        creatures.set(change.creature, applyToCreature(creatures.get(change.creature)!, change));
      else if (change.op === "time") now += change.by;
      else if (change.op === "openZone") zones = [...zones, change.zone];
      else if (change.op === "closeZone") zones = zones.filter((zone) => zone.id !== change.zone.id);
      else if (change.op === "move") {
        const place = places.get(change.creature)!;
        places.set(change.creature, { ...place, x: place.x + change.by.x, y: place.y + change.by.y });
      }
    }
    committed?.();
    for (const next of resolution.followUps ?? []) submit(next, dice);
    return resolution;
  }

  /** Uses a feature by its key or id, or an action that is written out. */
  function use(what: string | object, { by = "user", on = ["target"], action, aim, dice, ...choices }: Deed = {}) {
    const owned = [...creatures.get(by)!.features, ...rules.commonFeatures.values()];
    const feature = (owned.find(({ id }) => id === what) ?? owned.find(({ key }) => key === what))?.id;
    const how = typeof what === "string" ? { feature, action } : { improvised: what };
    const intent: IntentOf<"use"> = { kind: "use", by, on, choices, ...(aim && { aim }), ...how };
    const plan = planUse(new Run(rules, snapshot(), { id: "plan" }), intent);
    const resolution = submit(intent, dice);
    return {
      ...resolution,
      plan,
      dc: plan.dc?.total,
      outcome: resolution.outcomes.find(({ creature }) => creature === on[0]),
    };
  }

  return {
    use,
    submit,
    figures,
    /** Starts a creature's turn, in a fight that it opens if there is none. */
    turn(by: string, elapsed = 0) {
      combat ??= { turnOf: null, fighters: null };
      const started = submit({ kind: "turn", by, elapsed }, {}, () => (combat = { turnOf: by, fighters: null }));
      return started.status;
    },
    wait: (seconds: number, dice?: Deed["dice"]) => submit({ kind: "wait", seconds }, dice),
    moveTo: (id: string, square: number) => submit({ kind: "move", by: id, to: { x: 5 * square, y: 0 } }),
    sees: (viewer: string, target: string) => rules.sees(new Run(rules, snapshot(), { id: "look" }), viewer, target),
    total: (figure: string, id = "target") => rules.figure(figures(id), figure).total,
    damage: (id = "target") => creatures.get(id)!.tally.damage ?? 0,
    tally: (counter: string, id = "user") => creatures.get(id)!.tally[counter] ?? 0,
    has: (condition: string, id = "target") => figures(id).conditions.has(condition),
    running: (id = "target") => creatures.get(id)!.running,
    zones: () => zones,
    place: (id: string) => places.get(id)!,
  };
}

/** A caster of this level with Intelligence 20 (+5), who has prepared these spells. */
export function caster(game: Game, level: number, keys: string[], more: Actor = {}): Actor {
  const { traits = [], features = [], ...rest } = more;
  const spells = keys.map((key) => spell(game, key));
  return {
    hitDice: level,
    abilities: { int: 20 },
    ...rest,
    traits: [casting(level), ...traits],
    features: [...spells, ...features],
  };
}

/** A blow that deals this much slashing damage, at +0. */
export const blow = (amount: number, fields: object = {}, tags: string[] = []) => ({
  range: { type: "reach" },
  attack: { total: 0 },
  effects: [{ kind: "damage", amount, type: "slashing", tags }],
  ...fields,
});

export const blast = (amount: number, type: string) => ({ nature: "su", effects: [{ kind: "damage", amount, type }] });
