import { MAX_WAYPOINTS, MOVE_MODES } from "../../rules/engine/intent.ts";
import type { Point } from "../../rules/engine/snapshot.ts";
import { isReferee, randomId } from "../platform/game.ts";
import { feetPerPixel } from "./board.ts";
import { atDesk, playOwn } from "./desk.ts";
import { CAMPAIGN } from "./venue.ts";

/** What Foundry tells of one stretch of a token's movement, in pixels. */
interface Movement {
  method: string;
  origin: Point;
  passed: { waypoints: (Point & { action: string })[] };
}

const BY_HAND = ["dragging", "keyboard"];
const TELEPORTS = ["blink", "displace"];

/** Tells the rules of a move made by hand on the creature's own turn. Scripts, the rules and teleports move freely. */
export function tokenMoved({ actor, parent: scene }: TokenDocument.Implementation, movement: Movement): void {
  if (!isReferee() || !actor || !scene || CAMPAIGN.combat(scene)?.turnOf !== actor.uuid) return;
  const { method, origin, passed } = movement;
  const undone = method === "undo";
  if (!undone && (!BY_HAND.includes(method) || passed.waypoints.some(({ action }) => TELEPORTS.includes(action))))
    return;
  const scale = feetPerPixel(scene);
  const path = [origin, ...passed.waypoints]
    .slice(0, MAX_WAYPOINTS)
    .map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const mode = MOVE_MODES.find((each) => passed.waypoints.some(({ action }) => action === each));
  void atDesk(() => playOwn(randomId(), { kind: "moved", by: actor.uuid, path, undone, mode }, scene.id));
}
