import { readManifest } from "../../src/build/manifest.ts";
import { type Pack, readPacks } from "../../src/build/packs/documents.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type FeatureInput, makeCreature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import type { Choices } from "../../src/rules/engine/intent.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import type { ActorData } from "../../src/stored/actor.ts";
import { featureInputOf, type ItemData } from "../../src/stored/item.ts";

const MANIFEST = readManifest(".");
const read = new Map<string, Pack>();

/** A game's packs of one document type. Each is converted when a test first asks for it. */
export function packsOf(ruleset: string, type: string) {
  const wanted = MANIFEST.packs.filter((pack) => pack.flags.arbiter.ruleset === ruleset && pack.type === type);
  const unread = wanted.filter(({ name }) => !read.has(name));
  for (const pack of readPacks(".", MANIFEST, unread)) read.set(pack.name, pack);
  return wanted.map(({ name }) => read.get(name)!);
}

const documentsOf = <T>(ruleset: string, type: string) =>
  packsOf(ruleset, type).flatMap((pack) => pack.documents) as T[];

export const itemsOf = (ruleset: string) => documentsOf<ItemData>(ruleset, "Item");
export const actorsOf = (ruleset: string) => documentsOf<ActorData>(ruleset, "Actor");
export const encounterOf = (ruleset: string) => documentsOf<Adventure>(ruleset, "Adventure")[0]!;

interface Token {
  _id: string;
  name: string;
  actorId: string;
  actorLink: boolean;
  x: number;
  y: number;
  width: number;
}

interface Adventure {
  description: string;
  actors: (ActorData & { _id: string; ownership: { default: number } })[];
  scenes: { _id: string; width: number; tokens: Token[]; walls: { c: number[] }[] }[];
  combats: { scene: string; round: number; combatants: { tokenId: string }[] }[];
}

export const ITEMS = itemsOf("dnd35");
export const ENCOUNTER = encounterOf("dnd35");
const SETTINGS = defaultSettings(dnd35);

export function entry(reference: string, changes: Partial<FeatureInput> = {}) {
  const item = ITEMS.find(({ type, system }) => `${type}.${system.key}` === reference);
  if (!item) throw new Error(`No pack holds ${reference}.`);
  return { ...featureInputOf(item), ...changes } as FeatureInput;
}

export function creature(id: string, profile: ProfileInput, ...features: FeatureInput[]) {
  return makeCreature(dnd35.catalogue, { id, name: id, profile, features });
}

export function levels(classId: string, count: number) {
  return Array.from({ length: count }, () => ({ classId, hitPoints: 4 }));
}

/** One of the ready encounter's creatures, from its stored data. */
export function cast(name: string) {
  const { system, items, type } = ENCOUNTER.actors.find((actor) => actor.name === name)!;
  const { size, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds, reach } = system;
  const profile = {
    ...{ size, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds, reach },
    character: type === "character",
    type: system.creatureType,
    traits: Object.values(system.traits),
    levels: Object.values(system.levels).map((level) => ({ ...level, increase: level.increase || undefined })),
  };
  return creature(name, profile as ProfileInput, ...(items.map(featureInputOf) as FeatureInput[]));
}

export const figures = (of: Creature) => dnd35.derive(of, SETTINGS);
export const total = (of: Creature, figure: string) => dnd35.figure(figures(of), figure).total;
export const pools = (of: Creature) => Object.fromEntries(dnd35.pools(figures(of)).map(({ id, value }) => [id, value]));

interface Play {
  action?: string;
  choices?: Choices;
  /** What each die shows, by purpose. The others show half their sides, rounded up. */
  dice?: Record<string, number>;
}

/** Uses a feature on a target within reach, and gives both creatures as they are afterwards. */
export function play(user: Creature, key: string, target: Creature, { action, choices, dice = {} }: Play = {}) {
  const creatures = new Map([user, target].map((each) => [each.id, each]));
  const scene = { light: "bright" as const, walls: [], places: new Map(), zones: [] };
  const feature = user.features.find((each) => each.key === key && each.actions.length > 0)?.id;
  const resolution = resolve(
    dnd35,
    { settings: SETTINGS, now: 0, combat: null, creatures, scene },
    { kind: "use", by: user.id, on: [target.id], feature, action, choices },
    { id: "use", source: (asked) => asked.dice.map((sides) => dice[asked.purpose] ?? Math.ceil(sides / 2)) },
  );
  const changes = resolution.changes.filter(isCreatureChange);
  const after = (each: Creature) =>
    changes.filter((change) => change.creature === each.id).reduce(applyToCreature, each);
  const outcome = resolution.outcomes.find((each) => each.creature === target.id);
  const lost = figures(target).hp.value - figures(after(target)).hp.value;
  return { resolution, outcome, lost, user: after(user), target: after(target) };
}
