import { asText, getProperty, type Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import { guarded, strict } from "../core/problems.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";

interface Position {
  x: number;
  y: number;
  elevation: number;
}

/** The table moves a token in one straight stretch, and does not measure it. */
export interface Movement {
  method: string;
  origin: Position;
  passed: { waypoints: (Position & { action: string })[] };
}

export function positionOf(document: Document | undefined): Position | undefined {
  if (document?.documentName !== "Token") return undefined;
  const { x, y, elevation } = document._source;
  return { x: Number(x), y: Number(y), elevation: Number(elevation) };
}

/** On every client, after a token's update. */
export function announceMovement(
  document: Document,
  origin: Position | undefined,
  options: Data,
  userId: string,
): void {
  const to = positionOf(document);
  if (!origin || !to || JSON.stringify(origin) === JSON.stringify(to)) return;
  const token = document as TokenDocument;
  const movement = strict("a token's movement", {
    method: asText(getProperty(options, `movement.${token.id}.method`) ?? "api"),
    origin,
    passed: { waypoints: [{ ...to, action: token.movementAction ?? "walk" }] },
  });
  guarded("TokenDocument#_onUpdateMovement", () => token._onUpdateMovement(movement, options, game.users.get(userId)));
}
