import { PHYSICAL_ITEMS } from "../../stored/item.ts";
import { onItemDropped } from "../canvas/drops.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { world } from "../platform/game.ts";
import { type Gift, GiveWindow } from "./give.ts";
import { PartyWindow } from "./window.ts";

export function openGiving(giver: Actor.Implementation, gift?: Gift): Promise<unknown> {
  return new GiveWindow(giver, gift).render({ force: true });
}

let partyWindow: PartyWindow | undefined;

async function openParty(): Promise<void> {
  await partyWindow?.close();
  partyWindow = await new PartyWindow().render({ force: true });
}

export function registerParty(): void {
  const isShown = (): boolean => world().user.isGM;
  addDirectoryButton({ id: "party", label: "Party.name", icon: "people-group", isShown, open: openParty });
  onItemDropped(({ actor, type, uuid }, onto) => {
    const isGift = actor?.isOwner && onto && onto.uuid !== actor.uuid && PHYSICAL_ITEMS.includes(type);
    return isGift ? openGiving(actor, { item: uuid, to: onto.uuid }) : undefined;
  });
}
