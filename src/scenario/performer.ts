import type { DiceSource } from "../rules/engine/dice.ts";
import { ROUND } from "../rules/engine/duration.ts";
import type { Intent } from "../rules/engine/intent.ts";
import { InputError, list, msg } from "../rules/engine/message.ts";
import type { Decision } from "../rules/engine/resolution.ts";
import type { Inputs } from "../rules/engine/run.ts";
import type { Combat } from "../rules/engine/snapshot.ts";
import { withCreatures } from "./creature-ids.ts";
import { seededDie, writtenDice } from "./dice.ts";
import type { Aftermath } from "./expectations.ts";
import type { Scenario, Step } from "./read.ts";
import type { RecordedCard } from "./recorded.ts";
import type { Performed, Stage } from "./stage.ts";

/** Whose turn it is, and who has had one this round, latest first. */
interface Turns {
  of: string;
  earlier: Turns | null;
}

function hasHadTurn(turns: Turns | null, creatureId: string): boolean {
  for (let turn = turns; turn; turn = turn.earlier) if (turn.of === creatureId) return true;
  return false;
}

/** Plays an exported card as it was played. */
function performCard(
  stage: Stage,
  intent: Intent,
  card: RecordedCard,
  source: DiceSource,
  choose: string[],
): Promise<Performed> {
  const { idOf } = stage;
  const staged = (decisions: Decision[]): Decision[] =>
    decisions.map(({ key, value }) => ({ key: key.replace(/^[^|]+/, idOf), value }));
  const inputs = {
    dice: card.log.map((die) => ({ ...die, of: die.of && idOf(die.of) })),
    answers: staged(card.answers),
    overrules: staged(card.overrules),
  };
  const combat = card.combat && {
    turnOf: card.combat.turnOf && idOf(card.combat.turnOf),
    fighters: card.combat.fighters && new Set(card.combat.fighters.map(idOf)),
    initiatives: new Map(card.combat.initiatives.map(([name, count]) => [idOf(name), count])),
  };
  if (card.paused) return stage.perform(intent, inputs, combat);
  return performAnswering(stage, intent, { ...inputs, source }, combat, choose);
}

/** Performs an intent, answering its questions from the front of `choose`. */
async function performAnswering(
  stage: Stage,
  intent: Intent,
  inputs: Omit<Inputs, "id">,
  combat: Combat | null,
  choose: string[],
): Promise<Performed> {
  const performed = await stage.perform(intent, inputs, combat);
  const { question, dice } = performed.resolution;
  if (question?.type !== "choice") return performed;
  const chosen = choose.shift();
  // An option may be a creature, which a scenario knows only by its name.
  const value = question.options.find(({ id }) => id === chosen || stage.nameOf(id) === chosen)?.id;
  if (value === undefined) {
    const options = question.options.map(({ id }) => stage.nameOf(id));
    throw new InputError(msg("Scenario.unanswered", { question: question.prompt, options: list(options, "or") }));
  }
  const answers = [...(inputs.answers ?? []), { key: question.key, value }];
  return performAnswering(stage, intent, { ...inputs, dice, answers }, combat, choose);
}

/** Plays steps one at a time, keeping the turns and what can be undone. */
export function performer({ seed }: Scenario, stage: Stage): (step: Step) => Promise<Aftermath["step"]> {
  const seeded = seed === undefined ? undefined : seededDie(seed);
  const history: { performed: Performed[]; turns: Turns | null }[] = [];
  let turns: Turns | null = null;
  return async (step) => {
    if (!step.intent) {
      const last = history.pop();
      for (const { undo } of last?.performed.toReversed() ?? []) await undo();
      if (last) ({ turns } = last);
      return { status: last ? "done" : "refused", outcomes: [] };
    }
    const before = turns;
    let intent = withCreatures(step.intent, stage.idOf);
    const source = writtenDice(step.dice, stage.nameOf, seeded);
    const choose = [...step.choose];
    if (step.card) {
      const card = await performCard(stage, intent, step.card, source, choose);
      history.push({ performed: [card], turns });
      return card.resolution;
    }
    if (intent.kind === "wait" || intent.kind === "rest") turns = null;
    const combat = turns || intent.kind === "turn" ? { turnOf: turns?.of ?? null, fighters: null } : null;
    if (intent.kind === "turn") {
      const isNewRound = hasHadTurn(turns, intent.by);
      turns = { of: intent.by, earlier: isNewRound ? null : turns };
      intent = { ...intent, elapsed: isNewRound ? ROUND : 0 };
    }
    const first = await performAnswering(stage, intent, { source }, combat, choose);
    const performed = [first];
    const afterwards = turns && { turnOf: turns.of, fighters: null };
    for (const { resolution } of performed) {
      for (const next of resolution.followUps ?? []) {
        performed.push(await performAnswering(stage, next, { source }, afterwards, choose));
      }
    }
    history.push({ performed, turns: before });
    return { status: first.resolution.status, outcomes: performed.flatMap(({ resolution }) => resolution.outcomes) };
  };
}
