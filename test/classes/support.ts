import { expect } from "vitest";
import { type Builder, referenceOf } from "../../src/rules/advancement/builder.ts";
import { buildFromRecipe } from "../../src/rules/advancement/recipe.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type FeatureInput, makeCreature, parseFeature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import type { Choices, Intent } from "../../src/rules/engine/intent.ts";
import type { Decision } from "../../src/rules/engine/resolution.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings, figuresOf } from "../../src/rules/engine/rule-set.ts";
import type { Place, Snapshot } from "../../src/rules/engine/snapshot.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { scheduleFor } from "../../src/rules/schedules.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { itemsOf } from "../packs/support.ts";

export interface Deed extends Choices {
  by?: string;
  on?: string[];
  action?: string;
  /** What each die shows, by purpose; a list is used up in turn. By default attacks hit, saves fail, others show 1. */
  dice?: Record<string, number | number[]>;
  /** Options to take when they are offered. Any other question gets its last answer, which declines. */
  take?: string[];
}

interface Build {
  scores?: Record<string, number>;
  picks?: Record<string, string[]>;
  race?: string;
  background?: string;
  /** Entries besides, as "TYPE.KEY". Spells come prepared once. Or features written out. */
  has?: (string | FeatureInput)[];
}

const TENS = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** Characters built from a game's packs, and a board to try them on. */
export function gameOf(id: string) {
  const rules = ruleSetFor(id);
  const settings = { ...defaultSettings(rules), massiveDamage: false };
  const features = itemsOf(id).map((item) => parseFeature(rules.catalogue, featureInputOf(item)));
  const entries = new Map(features.map((feature) => [referenceOf(feature), feature]));
  const builder: Builder = { rules, schedule: scheduleFor(id), entries, textOf: () => ({ en: "Choice", fr: "Choix" }) };

  function entry(reference: string, changes: Partial<FeatureInput> = {}) {
    const found = entries.get(reference);
    if (!found) throw new Error(`No pack holds ${reference}.`);
    return parseFeature(rules.catalogue, { ...found, ...(found.type === "spell" && { prepared: 1 }), ...changes });
  }

  /** "user", levelled as "paladin 5". */
  function hero(classes: string | string[], { scores, has = [], ...recipe }: Build = {}): Creature {
    const blank = makeCreature(rules.catalogue, { id: "user", name: "user", profile: { character: true } });
    const { creature } = buildFromRecipe(builder, blank, {
      ...recipe,
      scores: { ...TENS, ...scores },
      classes: [classes].flat(),
    });
    const more = has.map((each) => (typeof each === "string" ? entry(each) : parseFeature(rules.catalogue, each)));
    return { ...creature, features: [...more, ...creature.features] };
  }

  function other(name: string, profile: ProfileInput = {}, ...own: FeatureInput[]): Creature {
    return makeCreature(rules.catalogue, {
      id: name,
      name,
      profile: { hitDice: 1, hitPoints: 400, ...profile },
      features: own,
    });
  }

  /** The user is in the middle, "foe" to its east and the others around. Those named "foe…" are hostile. */
  function board(...row: Creature[]) {
    const creatures = new Map(row.map((each) => [each.id, each]));
    const spots = [
      [0, 0],
      [5, 0],
      [0, 5],
      [10, 0],
      [0, -5],
      [-5, 0],
      [-5, 5],
      [-5, -5],
      [5, 5],
      [5, -5],
    ];
    const places = new Map<string, Place>(
      row.map(({ id }, index) => {
        const [x = 0, y = 0] = spots[index] ?? [];
        return [id, { x, y, elevation: 0, space: 5, side: id.startsWith("foe") ? "hostile" : "friendly" }];
      }),
    );
    const state = { now: 0, count: 0, combat: null as Snapshot["combat"], zones: [] as Snapshot["scene"]["zones"] };
    const figures = (name = "user") => figuresOf(rules, creatures.get(name)!, settings);

    function play(intent: Intent, { dice, take = [] }: Deed = {}) {
      const faces = structuredClone<NonNullable<Deed["dice"]>>({
        attack: 18,
        confirm: 1,
        save: 1,
        concentration: 20,
        ...dice,
      });
      const face = (purpose: string, sides: number) => {
        const given = faces[purpose];
        return Math.min(sides, (Array.isArray(given) ? given.shift() : given) ?? 1);
      };
      const source = ({ purpose, dice: asked }: { purpose: string; dice: number[] }) =>
        asked.map((sides) => face(purpose, sides));
      const { now, combat, zones } = state;
      const scene = { light: "bright" as const, walls: [], places: new Map(places), zones };
      const snapshot = { settings, now, combat, creatures: new Map(creatures), scene };
      const inputs = { id: `deed${state.count++}`, source, answers: [] as Decision[] };
      const asked: string[] = [];
      let resolution = resolve(rules, snapshot, intent, inputs);
      while (resolution.question?.type === "choice") {
        const { key, options } = resolution.question;
        asked.push(...options.map((option) => option.id));
        const wanted = options.find((option) =>
          take.some((each) => option.id === each || JSON.stringify(option.label).includes(each)),
        );
        inputs.answers.push({ key, value: (wanted ?? options.at(-1)!).id });
        resolution = resolve(rules, snapshot, intent, { ...inputs, dice: resolution.dice });
      }
      for (const change of resolution.changes) {
        if (isCreatureChange(change))
          creatures.set(change.creature, applyToCreature(creatures.get(change.creature)!, change));
        if (change.op === "time") state.now += change.by;
        if (change.op === "openZone") state.zones = [...state.zones, change.zone];
        if (change.op === "closeZone") state.zones = state.zones.filter((zone) => zone.id !== change.zone.id);
        if (change.op !== "move") continue;
        const place = places.get(change.creature)!;
        places.set(change.creature, { ...place, x: place.x + change.by.x, y: place.y + change.by.y });
      }
      const rolled = (purpose: string) =>
        resolution.dice.filter((die) => die.purpose === purpose).map(({ sides }) => sides);
      const totals = resolution.reasons
        .filter(({ ruling }) => ruling?.key.includes("|hit|"))
        .map(({ roll }) => roll?.total);
      const dcs = resolution.reasons
        .filter(({ ruling }) => ruling?.key.includes("|saved|"))
        .map(({ against }) => against?.total);
      return { ...resolution, asked, rolled, totals, dcs };
    }

    function attempt(key: string, { by = "user", on = ["foe"], action, dice, take, ...choices }: Deed = {}) {
      const feature =
        figures(by).creature.features.find((each) => each.key === key && each.actions.length > 0)?.id ?? key;
      return play({ kind: "use", by, on, feature, action, choices }, { ...(dice && { dice }), ...(take && { take }) });
    }

    const wounds = (name: string) => figures(name).creature.tally.damage ?? 0;
    return {
      ...{ play, attempt, figures, places, wounds },
      /** It must go through. `dealt` is what its first target lost. */
      use(key: string, deed: Deed = {}) {
        const [target = "user"] = (deed.on ?? ["foe"]).filter((name) => creatures.has(name));
        const before = wounds(target);
        const result = attempt(key, deed);
        expect(result.refusal).toBeUndefined();
        return { ...result, dealt: wounds(target) - before };
      },
      /** Lands an action that nobody uses. */
      suffer: (on: string, action: object, deed?: Deed) =>
        play({ kind: "use", on: [on], improvised: { nature: "ex", ...action }, unrestricted: true }, deed),
      turn(by: string, elapsed = 6, deed?: Deed) {
        state.combat ??= { turnOf: null, fighters: null };
        const result = play({ kind: "turn", by, elapsed }, deed);
        state.combat = { turnOf: by, fighters: null };
        return result;
      },
      wait: (seconds: number) => play({ kind: "wait", seconds }),
      rest: (rest: string, deed?: Deed) => play({ kind: "rest", on: ["user"], rest }, deed),
      end: (name: string, on = "user") => play({ kind: "end", on: [on], name }),
      total: (figure: string, name = "user") => rules.figure(figures(name), figure).total,
      pool: (pool: string, name = "user") => rules.pools(figures(name)).find((each) => each.id === pool)?.value,
      has: (condition: string, name = "user") => figures(name).conditions.has(condition),
      runs: (key: string, name = "user") => figures(name).creature.running.some((each) => each.key === key),
    };
  }

  return { rules, builder, entries, entry, hero, other, board };
}

export const hurt = (amount: number, type = "slashing") => ({ effects: [{ kind: "damage", amount, type }] });

/** A plain weapon that deals 1d8, in any game. */
export function weapon(key: string, tags: string[] = [], amount = "1d8"): FeatureInput {
  const effects = [{ kind: "damage", amount, type: "slashing" }];
  const action = { activation: "attack", range: { type: "reach" }, attack: { iterative: true }, effects } as const;
  return { name: key, key, type: "weapon", tags, actions: [action] };
}

/** A spell that is prepared twice. */
export function spell(key: string, list: string, level: number, action: object = {}): FeatureInput {
  return {
    name: key,
    key,
    type: "spell",
    level,
    prepared: 2,
    actions: [{ nature: "spell", lists: [{ list, level }], ...action }],
  };
}
