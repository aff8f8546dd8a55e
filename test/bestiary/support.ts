import { readManifest } from "../../src/build/manifest.ts";
import { readPacks } from "../../src/build/packs/documents.ts";
import { applyToCreature, isCreatureChange } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type FeatureInput, makeCreature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import { toId } from "../../src/rules/engine/ids.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import type { ActorData } from "../../src/stored/actor.ts";
import { featureInputOf } from "../../src/stored/item.ts";

export const GAMES = ["dnd35", "pf1"];

function creatureOf(game: string, { name, system, items }: ActorData): Creature {
  const { size, subtypes, alignment, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds, reach, challenge } = system;
  const profile = {
    ...{ size, subtypes, alignment, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds, reach, challenge },
    type: system.creatureType,
    traits: Object.values(system.traits),
  } as ProfileInput;
  const features = items.map(featureInputOf) as FeatureInput[];
  return makeCreature(ruleSetFor(game).catalogue, { id: toId(name).slice(0, 64), name, profile, features });
}

/** A game's bestiary as the build compiles it. Each creature's id is its key. */
export function bestiaryOf(game: string) {
  const manifest = readManifest(".");
  const [pack] = readPacks(".", manifest, manifest.packs.filter(({ name }) => name === `${game}-monsters`));
  const actors = pack!.documents as unknown as ActorData[];
  return { actors, creatures: actors.map((actor) => creatureOf(game, actor)) };
}

export interface Play {
  action?: string;
  variant?: string;
  victim?: ProfileInput;
  /** What each die shows, by purpose. Attack rolls show 15, saves 1 and every other die 2. */
  dice?: Record<string, number>;
  /** It goes on from where an earlier play left off. */
  after?: { user: Creature; victim: Creature };
}

/** Uses an action on a Medium humanoid with 6 Hit Dice, 500 hit points and AC 10. A question takes its first answer. */
export function play(game: string, creature: Creature, key: string, given: Play = {}) {
  const rules = ruleSetFor(game);
  const profile = { hitDice: 6, hitPoints: 500, ...given.victim };
  const { user = creature, victim = makeCreature(rules.catalogue, { id: "victim", name: "Victim", profile }) } = given.after ?? {};
  const feature = user.features.find((each) => each.key === key || each.id === key);
  if (!feature) throw new Error(`${user.id} has no ${key} among ${user.features.map((each) => each.key).join()}`);
  const settings = { ...defaultSettings(rules), massiveDamage: false };
  const scene = { light: "bright" as const, walls: [], places: new Map(), zones: [] };
  const snapshot = { settings, now: 0, combat: null, creatures: new Map([user, victim].map((each) => [each.id, each])), scene };
  const intent = { kind: "use" as const, by: user.id, on: [victim.id], feature: feature.id, action: given.action, choices: { variant: given.variant } };
  const faces: Record<string, number> = { attack: 15, confirm: 1, save: 1, ...given.dice };
  const source = ({ purpose, dice }) => dice.map((sides) => Math.min(sides, faces[purpose] ?? 2));
  const resolution = resolve(rules, snapshot, intent, { id: `use${user.running.length}${key}`, source });
  const changes = resolution.changes.filter(isCreatureChange);
  const changed = (each: Creature) => changes.filter((change) => change.creature === each.id).reduce(applyToCreature, each);
  const figures = rules.derive(changed(victim), settings);
  const lost = (figures.creature.tally.damage ?? 0) - (victim.tally.damage ?? 0);
  return { resolution, user: changed(user), victim: changed(victim), figures, lost };
}
