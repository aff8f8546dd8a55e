import { msg } from "../../rules/engine/message.ts";
import { enchant, enchantment } from "../../rules/common/enchanting.ts";
import { toItemData } from "../../stored/item.ts";
import { coatWeapon } from "../afflictions/coat.ts";
import { inform, reportErrors } from "../i18n.ts";
import { replace } from "../platform/v14.ts";

type OwnItem = Item.Implementation;

/** Puts a dropped enhancement or special ability on a weapon or on armour. False if this drop is something else. */
async function enchantItem(item: OwnItem | undefined, dropped: unknown): Promise<boolean> {
  if ((item?.type !== "weapon" && item?.type !== "armor") || !(dropped instanceof Item)) return false;
  const source = (dropped as unknown as OwnItem).feature;
  if (!source.traits.some(enchantment.is)) return false;
  await reportErrors(async () => {
    const { feature, gold } = enchant(item.feature, source);
    const { name, system } = toItemData(feature);
    const { label, tags, enhancement, traits } = system;
    const price = (item.model.data.price ?? 0) + gold;
    await item.update({ name, system: { label, tags, enhancement, price, traits: replace(traits) } });
    inform(msg("Enchanting.done", { item: feature.name, gold }));
  });
  return true;
}

/** A poison, a disease or an enchantment that is dropped on an item goes on it. False if this drop is something else. */
export async function dropOnItem(item: OwnItem | undefined, dropped: unknown): Promise<boolean> {
  return (await coatWeapon(item, dropped)) || enchantItem(item, dropped);
}

/** Lets the sheet of a weapon or of armour take such drops. */
export function acceptDrops(sheet: HTMLElement, item: OwnItem): void {
  if (item.type !== "weapon" && item.type !== "armor") return;
  sheet.addEventListener("dragover", (event) => event.preventDefault());
  sheet.addEventListener("drop", (event) => {
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    if (uuid) void fromUuid(uuid).then((dropped) => dropOnItem(item, dropped));
  });
}
