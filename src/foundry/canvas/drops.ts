import { reportErrors } from "../i18n.ts";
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

/** Hears of each item dropped on the board, with the creature under it. Bad input becomes a notification. */
export function onItemDropped(
  handle: (item: Item.Implementation, onto: Actor.Implementation | undefined) => Promise<unknown> | undefined,
): void {
  const receive = async (drop: Drop): Promise<void> => {
    const dropped: unknown = drop.type === "Item" && drop.uuid ? await fromUuid(drop.uuid) : undefined;
    const scene = sceneOf(canvas?.scene?.id ?? null);
    if (!(dropped instanceof Item) || !scene) return;
    await handle(dropped as unknown as Item.Implementation, tokenAt(scene, drop)?.actor ?? undefined);
  };
  Hooks.on("dropCanvasData", (_canvas: unknown, drop: unknown) => void reportErrors(() => receive(drop as Drop)));
}
