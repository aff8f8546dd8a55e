import { PHYSICAL_ITEMS } from "../../stored/item.ts";
import { isCreature, world } from "../platform/game.ts";
import { tokensOf } from "../referee/board.ts";
import { heldOf } from "../referee/goods.ts";
import { isSummoned } from "../referee/summons.ts";

export interface Person {
  id: string;
  name: string;
  img: string;
}

export function personOf(actor: Actor.Implementation): Person {
  return { id: actor.uuid, name: actor.token?.name ?? actor.name, img: actor.img ?? "" };
}

/** The players' characters. */
export function partyMembers(): Actor.Implementation[] {
  const members = world().actors.filter(
    (actor) => isCreature(actor) && actor.type === "character" && actor.hasPlayerOwner,
  );
  return members.sort((a, b) => a.name.localeCompare(b.name, world().i18n.lang));
}

/** The other creatures on the scene in view. What a spell summons brings neither experience nor loot. */
export function foesInView(): Actor.Implementation[] {
  const tokens = [...tokensOf(canvas?.scene ?? world().scenes.active).values()];
  return tokens
    .filter((token) => !isSummoned(token))
    .flatMap(({ actor }) => (actor && !actor.hasPlayerOwner ? actor : []));
}

/** What can be handed over. Claws are weapons too, but have neither price nor weight. */
export function belongingsOf(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.filter((item) => {
    const { data } = item.model;
    const isThing = item.type !== "weapon" || (data.price ?? 0) + (data.weight ?? 0) + (data.enhancement ?? 0) > 0;
    return PHYSICAL_ITEMS.includes(item.type) && isThing && heldOf(item) > 0;
  });
}
