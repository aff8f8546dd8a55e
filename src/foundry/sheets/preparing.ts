import { InputError, msg } from "../../rules/engine/message.ts";
import { update } from "./bases.ts";
import { listedIn, preparedAmong, spellbooksOf } from "./view/magic.ts";
import { ownerOf } from "./view/rows.ts";

/** Prepares a spell this many times, if its level and its class have room. Throws an InputError. */
export function prepare(actor: Actor.Implementation, item: Item.Implementation, times: number): Promise<unknown> {
  const more = times - item.feature.prepared;
  for (const book of more > 0 ? spellbooksOf(ownerOf(actor)) : []) {
    const tier = book.levels.find(({ spells }) => spells.some(({ id }) => id === item.id));
    if (!tier) continue;
    const count = preparedAmong(tier.spells) + more;
    if (tier.capacity !== undefined && count > tier.capacity) {
      throw new InputError(msg("Sheet.Error.tooManyPrepared", { count, slots: tier.capacity, level: tier.level }));
    }
    if (book.capacity !== undefined && listedIn(book).length >= book.capacity) {
      throw new InputError(msg("Sheet.Error.listFull", { most: book.capacity }));
    }
  }
  return update(item, { "system.prepared": times });
}
