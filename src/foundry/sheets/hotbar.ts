import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";

interface Dropped {
  type?: string;
  uuid?: string;
  actionId?: string;
}

async function assign(
  item: Item.Implementation,
  actor: Actor.Implementation,
  actionId: string,
  slot: number,
): Promise<void> {
  const { feature } = item;
  const name = say(feature.actions.find(({ id }) => id === actionId)?.name ?? feature.name);
  const command = `arbiter.useAction(${[actor.uuid, feature.id, actionId].map((id) => JSON.stringify(id)).join(", ")});`;
  const macro =
    world().macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({ name, type: "script", img: item.img, command }));
  if (macro) await world().user.assignHotbarMacro(macro, slot);
}

/** An action that is dragged from a sheet to the hotbar becomes a macro that uses it. */
export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_bar: unknown, data: unknown, slot: unknown) => {
    const { type, uuid, actionId } = data as Dropped;
    const item: unknown = type === "Item" && uuid && actionId ? fromUuidSync(uuid) : undefined;
    const own = item instanceof Item ? (item as unknown as Item.Implementation) : undefined;
    if (!own?.actor || actionId === undefined) return true;
    void assign(own, own.actor, actionId, Number(slot));
    return false;
  });
}
