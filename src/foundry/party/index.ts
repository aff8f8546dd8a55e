import { PHYSICAL_ITEMS } from "../../stored/item.ts";
import { onItemDropped } from "../canvas/drops.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { reportErrors } from "../i18n.ts";
import { openGiving, openParty } from "../on-demand.ts";
import { world } from "../platform/game.ts";

export function registerParty(): void {
  const isShown = (): boolean => world().user.isGM;
  addDirectoryButton({ id: "party", label: "Party.name", icon: "people-group", isShown, open: openParty });
  onItemDropped(({ actor, type, uuid }, onto) => {
    const isGift = actor?.isOwner && onto && onto.uuid !== actor.uuid && PHYSICAL_ITEMS.includes(type);
    return isGift ? reportErrors(() => openGiving(actor, { item: uuid, to: onto.uuid })) : undefined;
  });
}
