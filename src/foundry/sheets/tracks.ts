import type { Running } from "../../rules/engine/creature.ts";
import { term } from "../../rules/engine/message.ts";
import { effectDataOf } from "../data/running.ts";
import { randomId } from "../platform/game.ts";
import { submit } from "../referee/submit.ts";
import { update } from "./bases.ts";
import { dataOf } from "./sheet.ts";

/** Each level of a condition is an effect of its own. */
async function setLevels(actor: Actor.Implementation, condition: string, wanted: number): Promise<void> {
  const held = actor.creature.running.filter(({ conditions }) => conditions.includes(condition));
  for (const { id } of held.slice(wanted)) await submit({ kind: "end", on: [actor.uuid], name: id });
  if (wanted <= held.length) return;
  const level = (): Running => ({
    ...{ id: randomId(), key: condition, name: term("Condition", condition), nature: "ex" },
    ...{ conditions: [condition], traits: [], descriptors: [] },
  });
  const data = Array.from({ length: wanted - held.length }, () => effectDataOf(level()) as ActiveEffect.CreateData);
  await actor.createEmbeddedDocuments("ActiveEffect", data, { keepId: true });
}

/** A click on one of a row of boxes. */
export function tick(actor: Actor.Implementation, box: HTMLElement): Promise<unknown> {
  const [counter, condition, count] = [dataOf(box, "counter"), dataOf(box, "levels-of"), Number(dataOf(box, "step"))];
  return condition ? setLevels(actor, condition, count) : update(actor, { [`system.tally.${counter}`]: count });
}
