import type { Change, ItemChange } from "../../rules/engine/changes.ts";
import { counted } from "../../rules/engine/creature.ts";
import { stableId } from "../../rules/engine/ids.ts";
import type { Intent, IntentOf } from "../../rules/engine/intent.ts";
import { InputError, msg, term } from "../../rules/engine/message.ts";
import { coinCounter, COINS, quantityLeft, usedCounter } from "../../rules/engine/possessions.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { type ItemData, PHYSICAL_ITEMS } from "../../stored/item.ts";
import { otherGameNotice } from "../games/other-game.ts";
import { actorOf } from "../platform/game.ts";
import { ownWrite } from "./markers.ts";

type Goods = NonNullable<IntentOf<"give">["goods"]>[number];

function dataOf(item: Item.Implementation): ItemData {
  return item.toObject() as unknown as ItemData;
}

export function heldOf(item: Item.Implementation | undefined): number {
  return item?.actor ? quantityLeft(item.actor.creature, item.feature) : quantityOf(item);
}

function quantityOf(item: Item.Implementation | undefined): number {
  return item ? (dataOf(item).system.quantity ?? 1) : 0;
}

/** Two items stack if they differ only in number and in being worn, and neither keeps count of charges. */
function stackKey(item: Item.Implementation): string {
  const { _id, name, type, system } = dataOf(item);
  const isCounted = Object.keys(item.actor?.creature.tally ?? {}).some(
    (counter) => counter.split(":").includes(_id) && counter !== usedCounter({ id: _id }),
  );
  return isCounted ? item.uuid : JSON.stringify([name, type, { ...system, quantity: 0, active: false, origin: {} }]);
}

async function find(user: User.Implementation, goods: Goods, by: string | undefined, seed: string): Promise<Goods> {
  const document: unknown = await fromUuid(goods.item);
  const taker = actorOf(goods.to);
  if (!(document instanceof Item.implementation) || !taker) throw new InputError(msg("Party.itemGone"));
  const item = document as Item.Implementation;
  const { name } = item.feature;
  const owner = item.pack ? undefined : item.actor?.uuid;
  if (!user.isGM && (owner === undefined || owner !== by)) throw new InputError(msg("Referee.notAllowed"));
  if (!PHYSICAL_ITEMS.includes(item.type)) throw new InputError(msg("Party.notPhysical", { name }));
  const notice = otherGameNotice(item);
  if (notice) throw new InputError(notice);
  const data = dataOf(item);
  const into = taker.items.find((each) => each.type === item.type && stackKey(each) === stackKey(item))?.id;
  const from = owner === undefined ? {} : { from: { owner, id: data._id, held: heldOf(item), data } };
  const carried = { ...data, system: { ...data.system, active: false, origin: {} } };
  return { ...goods, found: { name, ...from, into: into ?? stableId(seed), data: carried } };
}

/** Looks up the items that an intent names. Whatever the sender said of them is not believed. */
export async function withGoods(user: User.Implementation, intent: Intent, id: string): Promise<Intent> {
  if (intent.kind !== "give" || !intent.goods) return intent;
  const goods = intent.goods.map((each, index) => find(user, each, intent.by, `${id}|${index}`));
  return { ...intent, goods: await Promise.all(goods) };
}

/** What has been spent or passed on since cannot be handed back. Throws an InputError. */
export function checkGoodsAreThere(changes: readonly Change[]): void {
  const taken = new Map<string, number>();
  for (const change of changes) {
    if (change.op === "item") {
      const count = (taken.get(change.owner + change.id) ?? 0) - change.by;
      taken.set(change.owner + change.id, count);
      const owner = actorOf(change.owner);
      const left = heldOf(owner?.items.get(change.id));
      if (owner && count > left) throw new InputError(msg("Party.tooFew", { name: change.name, count, left }));
    } else if (change.op === "count") {
      const [coin, owner] = [
        Object.keys(COINS).find((each) => coinCounter(each) === change.counter),
        actorOf(change.creature),
      ];
      const left = owner ? counted(owner.creature, change.counter) : 0;
      if (coin && owner && left + change.by < 0)
        throw new InputError(msg("Party.tooFew", { name: term("Coin", coin), count: -change.by, left }));
    }
  }
}

/** Makes, changes or removes a stack. Safe to repeat. */
export async function writeGoods({ owner, id, by, data }: ItemChange, receipt: string): Promise<void> {
  const actor = actorOf(owner);
  const item = actor?.items.get(id);
  const receipts = item?.getFlag(SYSTEM_ID, "receipts") ?? [];
  if (!actor || receipts.includes(receipt)) return;
  const quantity = quantityOf(item) + by;
  const [commit = ""] = receipt.split("|");
  const flags = { [SYSTEM_ID]: { receipts: [...receipts.filter((each) => each.startsWith(commit)), receipt] } };
  if (item && quantity <= 0) await actor.deleteEmbeddedDocuments("Item", [id], ownWrite());
  else if (item) await actor.updateEmbeddedDocuments("Item", [{ _id: id, system: { quantity }, flags }], ownWrite());
  else if (quantity > 0) {
    const source = data as ItemData & { flags?: object };
    const made = { ...source, _id: id, system: { ...source.system, quantity }, flags: { ...source.flags, ...flags } };
    await actor.createEmbeddedDocuments("Item", [made as unknown as Item.CreateData], { ...ownWrite(), keepId: true });
  }
}
