import { borrowedFootprint } from "../../rules/common/sizes.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { remove } from "../platform/v14.ts";
import { feetPerUnit } from "./board.ts";
import { ownWrite } from "./markers.ts";

/** On a resized token: its own sides, and the footprint in feet that it was fitted to. */
interface Fitted {
  width: number;
  height: number;
  feet: number;
}

/** Foundry also counts a drag's preview among an actor's tokens. */
function placedTokens(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  return actor
    .getDependentTokens()
    .filter((token) => token.actorLink && token.parent?.tokens.get(token.id ?? "") === token);
}

/** Grows or shrinks an actor's tokens when its size changes, and gives them back their own sides afterwards. */
export async function fitTokens(actor: Actor.Implementation): Promise<void> {
  const feet = borrowedFootprint(actor.creature);
  for (const token of placedTokens(actor)) {
    const fitted = token.getFlag(SYSTEM_ID, "fitted") as Fitted | undefined;
    if (fitted?.feet === feet || !token.parent) continue;
    const { width, height } = fitted ?? token._source;
    if (feet === undefined) {
      await token.update({ width, height, flags: { [SYSTEM_ID]: { fitted: remove() } } }, ownWrite());
    } else {
      // To the half square, since metres do not divide evenly.
      const side = Math.max(1, Math.round((2 * feet) / (token.parent.grid.distance * feetPerUnit(token.parent)))) / 2;
      const flags = { [SYSTEM_ID]: { fitted: { width, height, feet } } };
      await token.update({ width: side, height: side, flags }, ownWrite());
    }
  }
}
