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

function isToken(document: Document | undefined): document is TokenDocument {
  return document?.documentName === "Token";
}

export function positionOf(document: Document | undefined): Position | undefined {
  if (!isToken(document)) return undefined;
  const { x, y, elevation } = document._source;
  return { x: Number(x), y: Number(y), elevation: Number(elevation) };
}

/** On every client, after a token's update. */
export function announceMovement(token: Document, origin: Position | undefined, options: Data, userId: string): void {
  const to = positionOf(token);
  if (!isToken(token) || !origin || !to || JSON.stringify(origin) === JSON.stringify(to)) return;
  const movement = strict("a token's movement", {
    method: asText(getProperty(options, `movement.${token.id}.method`) ?? "api"),
    origin,
    passed: { waypoints: [{ ...to, action: token.movementAction ?? "walk" }] },
  });
  guarded("TokenDocument#_onUpdateMovement", () => token._onUpdateMovement(movement, options, game.users.get(userId)));
}
