import { deepStrictEqual } from "node:assert";
import { localeFor } from "../../src/modules/words.ts";
import { type Creature, SIGNED } from "../../src/rules/engine/creature.ts";
import { format } from "../../src/rules/engine/format.ts";
import { InputError } from "../../src/rules/engine/message.ts";
import type { Resolution } from "../../src/rules/engine/resolution.ts";
import type { Run } from "../../src/rules/engine/run.ts";
import { inEnglish } from "../support/cases.ts";
import { changesOf, randomFight, type RandomFight } from "./fight.ts";

/** No figure of a bestiary's creature comes near it. */
const HUGE = 10_000;
const MAX_SAFE = Number.MAX_SAFE_INTEGER;
const LOCALES = ["en", "fr"].map(localeFor);

function within(what: string, value: number, least: number, most: number): void {
  if (!(value >= least && value <= most)) throw new Error(`${what} is ${value}, outside ${least} to ${most}`);
}

function checkFinite(data: unknown): void {
  JSON.stringify(data, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
}

const checked = new WeakMap<Creature, Record<string, number | boolean>>();

/** What a sheet shows of a creature. Throws if a figure is out of range. */
export function figuresInRange(run: Run, id: string) {
  const creature = run.creature(id);
  if (!checked.has(creature)) checked.set(creature, checkFigures(run, id));
  return checked.get(creature)!;
}

function checkFigures(run: Run, id: string) {
  const { rules } = run;
  const figures = run.figures(id);
  const { hp, scores, level, creature } = figures;
  const whole = (name: string, value: number, least = -HUGE, most = HUGE) => {
    within(`${id}: ${name}`, value, least, most);
    if (!Number.isInteger(value)) throw new Error(`${id}: ${name} is ${value}, not a whole number`);
    return [name, value] as const;
  };
  const total = (figure: string) => rules.figure(figures, figure).total;
  const saves = [...rules.saves.keys()].map((save) => `save.${save}`);
  within(`${id}: speed`, total("speed"), 0, HUGE);
  within(`${id}: level`, level, 0, HUGE);
  for (const [counter, value] of Object.entries(creature.tally))
    within(`${id}: ${counter}`, value, counter.endsWith(SIGNED) ? -MAX_SAFE : 0, MAX_SAFE);
  if (new Set(creature.running.map((each) => each.id)).size < creature.running.length)
    throw new Error(`${id}: two effects share an id`);
  return Object.fromEntries([
    whole("maxHp", hp.max, 0),
    whole("hp", hp.value, rules.id === "dnd2024" ? 0 : -HUGE, hp.max),
    whole("tempHp", hp.temp, 0),
    whole("nonlethal", hp.nonlethal, 0),
    ["speed", total("speed")],
    ...Object.entries(scores).flatMap(([ability, score]) => (score === null ? [] : [whole(ability, score, 0)])),
    ...["ac", "initiative", ...saves].map((figure) => whole(`figure.${figure}`, total(figure))),
    ...rules.pools(figures).map((pool) => whole(`pool.${pool.id}`, pool.value, 0, pool.max)),
    ...[...figures.conditions].map((condition) => [`is.${condition}`, true]),
  ]);
}

/** It can be stored as JSON, and read in both languages. */
function checkCard(resolution: Resolution): void {
  checkFinite(resolution);
  const { title, labels, reasons, refusal, offers = [] } = resolution;
  const lines = reasons.flatMap(({ message, secret }) => [message, secret?.instead ?? ""]);
  for (const phrase of [title, ...labels, ...lines, refusal?.message ?? "", ...offers.map(({ label }) => label)]) {
    for (const locale of LOCALES) {
      const text = format(phrase, locale);
      if (/undefined|NaN|\[object|\{\w+\}|\b[A-Z][a-z]\w+\.[a-z]\w\w/.test(text))
        throw new Error(`A card says "${text}"`);
    }
  }
}

/** All that is stored, and all that follows from it. An effect that comes back goes last, so their order is left out. */
function stateOf(run: Run) {
  const { creatures, scene, now } = run.snapshot;
  const byId = (all: readonly { id: string }[]) => Object.fromEntries(all.map((each) => [each.id, each]));
  const stored = [...creatures.values()].map(({ id, tally, running }) => {
    return { id, tally, running: byId(running), place: scene.places.get(id), figures: figuresInRange(run, id) };
  });
  const state = { now, zones: byId(scene.zones), creatures: byId(stored) };
  checkFinite(state);
  return JSON.parse(JSON.stringify(state));
}

export interface Tally {
  steps: number;
  /** Uses of an action that changed something. */
  uses: number;
  undos: number;
}

async function playAndUndo(fight: RandomFight, steps: number, tally: Tally): Promise<void> {
  await fight.open();
  const states = [stateOf(fight.run())];
  const undo = async () => {
    await fight.play();
    states.pop();
    deepStrictEqual(stateOf(fight.run()), states.at(-1));
    tally.undos++;
  };
  for (let count = 0; count < steps; count++) {
    const cards = await fight.step();
    for (const { resolution } of cards) checkCard(resolution);
    states.push(stateOf(fight.run()));
    tally.steps++;
    if (cards[0].intent.kind === "use" && changesOf(cards).length > 0) tally.uses++;
    if (fight.chance.oneIn(15)) await undo();
  }
  while (states.length > 1) await undo();
}

/** Plays a random fight, checks it after every step, then undoes it step by step. Gives its fault, if it has one. */
export async function checkFight(game: string, seed: string, steps: number, tally: Tally) {
  const fight = randomFight(game, seed);
  try {
    await playAndUndo(fight, steps, tally);
    return undefined;
  } catch (error) {
    const { name, steps: played } = fight.file;
    const cause = error instanceof InputError ? inEnglish(error.reason) : (error as Error).stack;
    return { text: `${name}, step ${played.length}, ${JSON.stringify(played.at(-1))}: ${cause}`, file: fight.file };
  }
}
