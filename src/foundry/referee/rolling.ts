import { type DiceRequest, type DiceSource, logDice } from "../../rules/engine/dice.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import type { Resolution } from "../../rules/engine/resolution.ts";
import { resolve } from "../../rules/engine/resolve.ts";
import type { Inputs } from "../../rules/engine/run.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import { stepListener } from "../modules/steps.ts";
import { actorOf } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { playersRollSaves } from "../settings.ts";

/** Past this many rolls for one resolution, dice are rolled ahead in handfuls, so that a long wait stays quick. */
const SINGLE_ROLLS = 30;
const LARGEST_HANDFUL = 500;
/** Foundry refuses more dice in one term. */
const LARGEST_TERM = 999;

export interface Rolled {
  resolution: Resolution;
  /** For modules that animate dice. */
  rolls: Roll[];
}

function termsOf(count: number, sides: number): string[] {
  const rest = count > LARGEST_TERM ? termsOf(count - LARGEST_TERM, sides) : [];
  return [`${Math.min(count, LARGEST_TERM)}d${sides}`, ...rest];
}

/** Rolls Foundry's dice, and gives the faces in the order asked for. */
export async function rollDice(dice: readonly number[]): Promise<{ faces: number[]; roll: Roll }> {
  const sizes = [...new Set(dice)];
  const terms = sizes.flatMap((sides) => termsOf(dice.filter((each) => each === sides).length, sides));
  const roll = await new Roll(terms.join(" + ")).evaluate({ allowInteractive: false });
  const results = sizes.map((sides) =>
    roll.dice.filter(({ faces }) => faces === sides).flatMap((die) => die.results.map(({ result }) => result)),
  );
  return { faces: dice.map((sides) => results[sizes.indexOf(sides)]?.shift() ?? 1), roll };
}

/** Time does not wait for a player, so only an action's saves and the GM's open requests are left to them. */
function isLeftToPlayer(intent: Intent, { of, purpose }: DiceRequest): boolean {
  const isTheirs = intent.kind === "partyCheck" ? !intent.secret : intent.kind === "use" && purpose === "save";
  return isTheirs && playersRollSaves() && actorOf(of)?.hasPlayerOwner === true;
}

/** Calls the core, rolling what it asks for, until it is done or waits for a person. */
export async function resolveRolling(snapshot: Snapshot, intent: Intent, inputs: Inputs): Promise<Rolled> {
  const rolls: Roll[] = [];
  const spare = new Map<number, number[]>();
  const fromSpare: DiceSource = (request) => {
    const [sides = 0, ...others] = request.dice;
    const face = others.length > 0 || isLeftToPlayer(intent, request) ? undefined : spare.get(sides)?.pop();
    return face === undefined ? undefined : [face];
  };
  for (let dice = inputs.dice ?? []; ;) {
    const resolution = resolve(rules(), snapshot, intent, {
      ...inputs,
      dice,
      listener: stepListener(),
      source: inputs.source ?? fromSpare,
    });
    const { question } = resolution;
    if (question?.type !== "roll" || isLeftToPlayer(intent, question))
      return { resolution, rolls: rolls.slice(0, SINGLE_ROLLS) };
    const [sides = 0] = question.dice;
    const ahead = rolls.length < SINGLE_ROLLS ? 0 : Math.min(LARGEST_HANDFUL, resolution.dice.length);
    const { faces, roll } = await rollDice([...question.dice, ...Array<number>(ahead).fill(sides)]);
    if (ahead > 0) spare.set(sides, faces.slice(question.dice.length));
    rolls.push(roll);
    dice = [...resolution.dice, ...logDice(question, faces)];
  }
}
