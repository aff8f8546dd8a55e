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
/** Past this many targets, a roll that is asked for a second time is made for all of them at once. */
const CROWD = 10;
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
  const targets = intent.kind === "use" ? intent.on.length : 0;
  const spare = new Map<string, number[]>();
  const asked = new Set<string>();
  const fromSpare: DiceSource = (request) => {
    const faces = spare.get(request.dice.join());
    return !faces?.length || isLeftToPlayer(intent, request) ? undefined : faces.splice(0, request.dice.length);
  };
  for (let dice = inputs.dice ?? []; ;) {
    const resolution = resolve(rules(), snapshot, intent, {
      ...inputs,
      dice,
      listener: stepListener(),
      source: inputs.source ?? fromSpare,
    });
    const { question } = resolution;
    if (question?.type !== "roll" || isLeftToPlayer(intent, question)) return { resolution, rolls };
    const [kind, count] = [question.dice.join(), question.dice.length];
    const forCrowd = targets > CROWD && asked.has(kind) ? targets : 0;
    const wanted = Math.max(forCrowd, rolls.length < SINGLE_ROLLS ? 0 : resolution.dice.length);
    const ahead = Math.min(wanted, Math.floor(LARGEST_HANDFUL / count));
    const { faces, roll } = await rollDice(Array.from({ length: 1 + ahead }, () => question.dice).flat());
    asked.add(kind);
    spare.set(kind, faces.splice(count));
    // A handful holds dice that may never count, so it is not shown.
    if (wanted === 0) rolls.push(roll);
    dice = [...resolution.dice, ...logDice(question, faces)];
  }
}
