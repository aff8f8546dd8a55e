import { dnd2024Game } from "./dnd2024/index.ts";
import type { Game } from "./game.ts";
import { dnd35Game, pf1Game } from "./third/games.ts";

/** A block with no game's signs is taken for the first. */
export const GAMES: readonly Game[] = [dnd35Game, pf1Game, dnd2024Game];

export function gameFor(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
