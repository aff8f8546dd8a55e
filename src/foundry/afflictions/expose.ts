import { afflictionsOf } from "../../rules/common/doses.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { reportErrors } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { submit } from "../referee/submit.ts";
import { sceneOf } from "../referee/venue.ts";

interface Drop {
  type?: string;
  uuid?: string;
  x: number;
  y: number;
}

/** Of tokens that overlap, the smallest: a larger one can be hit beside it. */
function tokenAt(scene: Scene, { x, y }: Drop): TokenDocument.Implementation | undefined {
  const { size } = scene.grid;
  const covers = ({ _source: token }: TokenDocument.Implementation): boolean =>
    x >= token.x && x < token.x + token.width * size && y >= token.y && y < token.y + token.height * size;
  return scene.tokens.contents.filter(covers).sort((a, b) => a.width - b.width)[0];
}

async function expose(drop: Drop): Promise<void> {
  const dropped: unknown = drop.type === "Item" && drop.uuid ? await fromUuid(drop.uuid) : undefined;
  const scene = sceneOf(canvas?.scene?.id ?? null);
  if (!(dropped instanceof Item) || !scene) return;
  const { feature } = dropped as unknown as Item.Implementation;
  if (afflictionsOf(feature).length === 0) return;
  if (!world().user.isGM) throw new InputError(msg("Coating.gmOnly"));
  const actor = tokenAt(scene, drop)?.actor;
  if (!actor) throw new InputError(msg("Coating.noToken", { name: feature.name }));
  const improvised = { ...feature.actions[0], name: feature.name };
  await submit({ kind: "use", on: [actor.uuid], improvised, unrestricted: true });
}

/** Dropping a poison or a disease on a token exposes its creature. */
export function registerExposure(): void {
  Hooks.on("dropCanvasData", (_canvas: unknown, drop: unknown) => void reportErrors(() => expose(drop as Drop)));
}
