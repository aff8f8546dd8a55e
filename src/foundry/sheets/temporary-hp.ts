import { msg } from "../../rules/engine/message.ts";
import { effectDataOf } from "../data/running.ts";
import { randomId } from "../platform/game.ts";
import { askChoices } from "./choice-dialog.ts";
import { label } from "./words.ts";

/** Those that come with something else, such as a spell's other bonuses, stay. */
async function setTemporaryHp(actor: Actor.Implementation, tempHp: number): Promise<void> {
  const old = actor.creature.running
    .filter((each) => each.tempHp !== undefined && each.traits.length + each.conditions.length === 0)
    .map(({ id }) => id);
  if (old.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", old);
  if (tempHp === 0) return;
  const own = { id: randomId(), key: "tempHp", name: msg("Field.Effect.tempHp"), tempHp };
  const data = effectDataOf({ ...own, nature: "ex", conditions: [], traits: [], descriptors: [] });
  await actor.createEmbeddedDocuments("ActiveEffect", [data as ActiveEffect.CreateData], { keepId: true });
}

export function askTemporaryHp(actor: Actor.Implementation): Promise<unknown> {
  const [name, initial] = [msg("Field.Effect.tempHp"), actor.figures.hp.temp];
  return askChoices({
    title: label("editorTitle", { what: name, name: actor.name }),
    confirm: label("save"),
    choices: [{ path: "amount", name, control: "count", initial }],
    answer: ({ amount }) => typeof amount === "number" && setTemporaryHp(actor, amount),
  });
}
