import type { Storing } from "../../rules/engine/display.ts";
import { toItemData } from "../../stored/item.ts";
import { say } from "../i18n.ts";
import { rules, underRules } from "../rules.ts";
import { world } from "../platform/game.ts";
import { askChoices } from "./choice-dialog.ts";
import { label } from "./words.ts";

/** A player can only make one for a creature of their own. */
export function storingOf(item: Item.Implementation): Storing | undefined {
  const mayCreate = item.actor ? item.actor.isOwner && !item.actor.pack : world().user.isGM;
  return mayCreate ? underRules(item.model.gameId, () => rules().display.storing(item.feature)) : undefined;
}

/** Makes a potion, scroll or wand of a spell: for the spell's owner, else among the world's items. */
export function storeInItem(item: Item.Implementation): Promise<unknown> | undefined {
  const storing = storingOf(item);
  if (!storing) return undefined;
  return askChoices({
    title: label("editorTitle", { what: storing.name, name: say(item.feature.name) }),
    confirm: say(storing.confirm),
    choices: storing.choices,
    answer(chosen) {
      const { feature, ...extras } = storing.make(chosen);
      const data = [toItemData(feature, { ...extras, ruleset: item.model.gameId })] as never[];
      return item.actor?.createEmbeddedDocuments("Item", data) ?? Item.implementation.createDocuments(data);
    },
  });
}
