import { afflictionsOf } from "../../rules/common/doses.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { onItemDropped } from "../canvas/drops.ts";
import { world } from "../platform/game.ts";
import { submit } from "../referee/submit.ts";

async function expose({ feature }: Item.Implementation, actor: Actor.Implementation | undefined): Promise<void> {
  if (afflictionsOf(feature).length === 0) return;
  if (!world().user.isGM) throw new InputError(msg("Coating.gmOnly"));
  if (!actor) throw new InputError(msg("Coating.noToken", { name: feature.name }));
  const improvised = { ...feature.actions[0], name: feature.name };
  await submit({ kind: "use", on: [actor.uuid], improvised, unrestricted: true });
}

/** Dropping a poison or a disease on a token exposes its creature. */
export function registerExposure(): void {
  onItemDropped(expose);
}
