import { msg, type Phrase } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { rollDice } from "../referee/rolling.ts";

/** Such a roll counts for a whole campaign, so the table sees it. */
async function announce(actor: Actor.Implementation, what: Phrase): Promise<void> {
  const content = Object.assign(document.createElement("p"), { textContent: say(what) }).outerHTML;
  await ChatMessage.create({ speaker: { alias: actor.name }, content });
}

export async function rollHitDie(actor: Actor.Implementation, die: number): Promise<number> {
  const [value = 1] = (await rollDice([die])).faces;
  await announce(actor, msg("Build.rolledHitDie", { die, value }));
  return value;
}

/** Six times the best three of four d6, highest first. */
export async function rollScores(actor: Actor.Implementation): Promise<number[]> {
  const { faces } = await rollDice(Array<number>(24).fill(6));
  const scores = Array.from({ length: 6 }, (_, index) => faces.slice(4 * index, 4 * index + 4))
    .map((four) => four.reduce((total, face) => total + face, -Math.min(...four)))
    .sort((a, b) => b - a);
  await announce(actor, msg("Build.rolledScores", { scores: scores.join(", ") }));
  return scores;
}
