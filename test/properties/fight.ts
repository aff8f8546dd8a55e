import { type Change, copyWorld } from "../../src/rules/engine/changes.ts";
import type { Intent } from "../../src/rules/engine/intent.ts";
import type { Decision, Resolution } from "../../src/rules/engine/resolution.ts";
import { Run } from "../../src/rules/engine/run.ts";
import type { Snapshot } from "../../src/rules/engine/snapshot.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { performer } from "../../src/scenario/performer.ts";
import { readScenario, readStep } from "../../src/scenario/read.ts";
import { coreStage, type Stage } from "../../src/scenario/stage.ts";
import { MIDDLE, randomCast } from "./cast.ts";
import { chanceFrom } from "./chance.ts";
import { isStanding, randomIntent } from "./moves.ts";

export const GAMES = ["dnd35", "pf1", "dnd2024"];

/** One card of a step. */
export interface Card {
  before: Snapshot;
  intent: Intent;
  answers: Decision[];
  resolution: Resolution;
}

export type RandomFight = ReturnType<typeof randomFight>;

/** A fight that is made up as it is played. `file` is the scenario that plays it again, with `arbiter run` too. */
export function randomFight(game: string, seed: string) {
  const chance = chanceFrom(`${game} ${seed}`);
  const { pick, oneIn } = chance;
  const unusual = ruleSetFor(game).options.filter(() => oneIn(3));
  const file = {
    name: `${game} ${seed}`,
    ruleset: game,
    seed,
    settings: Object.fromEntries(unusual.map(({ id, choices }) => [id, pick<unknown>(choices ?? [true, false])])),
    light: oneIn(4) ? pick(["dim", "dark"]) : "bright",
    walls: oneIn(4) ? [[1, chance.between(2, 6)].map((squares) => [MIDDLE, MIDDLE + 5 * squares])] : [],
    creatures: randomCast(game, chance),
    steps: [] as { do: string; intent?: Intent; choose?: string[]; expect?: object }[],
  };
  const scenario = readScenario(file);
  const core = coreStage(scenario);
  const names = [...scenario.members.keys()];
  let cards: Card[] = [];

  /** Answers each question at random, and writes the answer in the step. */
  const perform: Stage["perform"] = async (intent, inputs, combat) => {
    const before = { ...copyWorld(core.snapshot()), combat };
    const performed = await core.perform(intent, inputs, combat);
    const { resolution } = performed;
    const answers = [...(inputs.answers ?? [])];
    if (resolution.question?.type !== "choice") {
      cards.push({ before, intent, answers, resolution });
      return performed;
    }
    const { key, options } = resolution.question;
    const value = pick(options).id;
    file.steps.at(-1)!.choose!.push(value);
    return perform(intent, { ...inputs, dice: resolution.dice, answers: [...answers, { key, value }] }, combat);
  };
  const performStep = performer(scenario, { ...core, perform });
  const run = () => new Run(scenario.rules, core.snapshot(), { id: "look" });

  /** With no intent, it undoes. */
  async function play(intent?: Intent): Promise<Card[]> {
    const step = intent ? { do: "intent", intent, choose: [] } : { do: "undo" };
    file.steps.push(step);
    cards = [];
    await performStep(readStep(scenario, step, []));
    return cards;
  }

  let turn = -1;
  let deedsLeft = 0;
  function next(): Intent {
    const offers = cards.flatMap(({ resolution }) => resolution.offers ?? []);
    if (offers.length > 0 && !oneIn(3)) return pick(offers).intent;
    if (turn < 0 && oneIn(2)) return { kind: "fight", on: names, event: "start" };
    if (deedsLeft-- > 0) return randomIntent(run(), names[turn], chance);
    turn = (turn + 1) % names.length;
    deedsLeft = isStanding(run(), names[turn]) ? chance.between(1, 3) : chance.between(0, 1);
    return { kind: "turn", by: names[turn] };
  }

  return {
    ...{ file, chance, run, play, rules: scenario.rules },
    /** Auras take hold, as when tokens are put on a board. */
    open: () => play({ kind: "settle", on: names }),
    step: () => play(next()),
  };
}

export const changesOf = (cards: Card[]): Change[] => cards.flatMap(({ resolution }) => resolution.changes);
