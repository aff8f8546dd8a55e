import { counted } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import type { IntentOf } from "../../engine/intent.ts";
import type { Message, Phrase } from "../../engine/message.ts";
import { performUse, refusalOf } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { planUse, type Use } from "../../engine/use.ts";
import type { Arm } from "./reach.ts";

/** A single attack made in the middle of something else. */
export interface NestedAttack {
  id: string;
  intent: IntentOf<"use">;
  use: Use;
}

export function planAttack(run: Run, by: string, targetId: string, { feature, action }: Arm): NestedAttack {
  const intent = { kind: "use" as const, by, on: [targetId], feature: feature.id, action: action.id };
  // By key, a scenario can name the choice; a second weapon with that key goes by its id.
  const isFirst = run.figures(by).creature.features.find(({ key }) => key === feature.key)?.id === feature.id;
  const id = (isFirst ? feature.key : feature.id) + (action.id === "main" ? "" : `.${action.id}`);
  return { id, intent, use: planUse(run, intent) };
}

export function usableAttacks(run: Run, by: string, targetId: string, arms: Arm[]): NestedAttack[] {
  return arms.map((arm) => planAttack(run, by, targetId, arm)).filter(({ use }) => !refusalOf(use));
}

/** Asks the attacker's owners. With no way to `decline`, a lone attack needs no question. */
export function chooseAttack(
  attacks: NestedAttack[],
  topic: string,
  prompt: Message,
  decline?: Phrase,
): NestedAttack | undefined {
  const [first] = attacks;
  if (!first || (attacks.length === 1 && decline === undefined)) return first;
  const options = attacks.map(({ id, use }) => ({ id, label: use.name }));
  if (decline !== undefined) options.push({ id: "pass", label: decline });
  const chosen = first.use.run.ask(first.use.userId, topic, prompt, options);
  return attacks.find(({ id }) => id === chosen);
}

/** Hit points that go with lost Constitution are no damage. */
function harmDone({ creature, hp }: Figures): number {
  return counted(creature, "damage") + hp.nonlethal - hp.temp;
}

/** Makes the attack, and gives the damage that got past the target's defences. */
export function woundWith({ intent, use }: NestedAttack, facts: string[]): number {
  const { run, targetIds } = use;
  const harm = (): number => targetIds.reduce((total, id) => total + harmDone(run.figures(id)), 0);
  const before = harm();
  for (const fact of facts) use.facts.add(fact);
  performUse(run, intent, use);
  return Math.max(0, harm() - before);
}
