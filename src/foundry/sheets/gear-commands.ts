import { counted } from "../../rules/engine/creature.ts";
import { InputError, msg, term } from "../../rules/engine/message.ts";
import { coinCounter, usedCounter } from "../../rules/engine/possessions.ts";
import { noCount } from "../documents/erased.ts";
import { update } from "./bases.ts";
import { checkedNumber, type Control, COUNT } from "./fields.ts";
import { dataOf } from "./sheet.ts";
import { quantityOf } from "./view/gear.ts";

/** The count starts afresh: those that were used up are forgotten. */
async function restock(item: Item.Implementation, quantity: number): Promise<boolean> {
  const { actor, feature } = item;
  await update(item, { "system.quantity": quantity });
  if (actor && counted(actor.creature, usedCounter(feature)) > 0) {
    await update(actor, { [`system.tally.${usedCounter(feature)}`]: noCount(actor) });
  }
  return true;
}

/** "12" sets a count; "+5" and "−5" change it. Throws an InputError. */
function typedCount(text: string, current: number): number {
  const isChange = /^\s*[-+−–]/.test(text);
  return isChange ? current + (checkedNumber(text, { integer: true }) ?? 0) : (checkedNumber(text, COUNT) ?? 0);
}

export function setQuantity(item: Item.Implementation, { value }: Control): Promise<boolean> {
  const quantity = typedCount(value, quantityOf(item));
  if (quantity < 0) throw new InputError(msg("Sheet.Error.tooLow", { value: quantity, min: 0 }));
  return restock(item, quantity);
}

export function changeCoins(actor: Actor.Implementation, control: Control): Promise<unknown> {
  const coin = dataOf(control, "coin");
  const held = counted(actor.creature, coinCounter(coin));
  const count = typedCount(control.value, held);
  if (count < 0) throw new InputError(msg("Sheet.Error.tooPoor", { held, coin: term("Coin", coin) }));
  return update(actor, { [`system.tally.${coinCounter(coin)}`]: count || noCount(actor) });
}

function likeness({ feature }: Item.Implementation): string {
  const { name, type, tags, enhancement, weight, traits, actions } = feature;
  return JSON.stringify([name, type, tags, enhancement, weight, traits, actions]);
}

/** More of the same supplies join those that the actor has. False if this drop is something else. */
export async function stackOnto(actor: Actor.Implementation, dropped: Item.Implementation): Promise<boolean> {
  const { type, tags, actions, quantity = 1 } = dropped.feature;
  // Two wands have charges of their own.
  const stacks = type === "gear" && (tags.includes("consumable") || actions.length === 0);
  if (!stacks || dropped.actor) return false;
  const same = actor.items.find((item) => likeness(item) === likeness(dropped));
  return same !== undefined && restock(same, quantityOf(same) + quantity);
}
