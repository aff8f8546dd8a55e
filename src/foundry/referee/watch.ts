import { isWorldNewer } from "../data/migration.ts";
import { actorOf, isReferee, randomId, world } from "../platform/game.ts";
import { tokensOf } from "./board.ts";
import { atDesk, playOwn } from "./desk.ts";
import { isOwnWrite, syncMarkers } from "./markers.ts";
import { drawingOf } from "./regions.ts";
import { onSeated, takeSeat } from "./seat.ts";
import { dismissSummons } from "./summons.ts";
import { fitTokens } from "./token-size.ts";
import { catchUpWithTrackers, hideInTrackers } from "./tracker.ts";

/** Creatures that were edited outside the rules and are waiting for the consequences, by scene. */
const edited = new Map<string | null, Set<string>>();

function settleLater(creatureIds: Iterable<string>, scene: Scene | null | undefined): void {
  const sceneId = scene?.id ?? null;
  const isQueued = edited.has(sceneId);
  edited.set(sceneId, new Set([...(edited.get(sceneId) ?? []), ...creatureIds]));
  if (isQueued) return;
  void atDesk(async () => {
    const actors = [...(edited.get(sceneId) ?? [])].flatMap((id) => actorOf(id) ?? []);
    edited.delete(sceneId);
    await dismissSummons();
    for (const actor of actors) await fitTokens(actor);
    await playOwn(randomId(), { kind: "settle", on: actors.map(({ uuid }) => uuid) }, sceneId);
    for (const actor of actors) await syncMarkers(actor);
  });
}

interface Changed {
  parent?: Changed | null;
}

/** Where an actor's auras are at work: its token's scene, else the active or the viewed one if it stands there. */
function sceneOfActor(actor: Pick<Actor, "token" | "uuid">): Scene | null | undefined {
  const candidates = [world().scenes.active, canvas?.scene ?? undefined];
  return actor.token?.parent ?? candidates.find((scene) => tokensOf(scene).has(actor.uuid));
}

/** Deleting the region of a spell that follows a creature ends the spell. A creature's own aura is drawn again. */
function regionDeleted(region: RegionDocument): void {
  const { bearer, running, token = "" } = drawingOf(region) ?? {};
  const scene = region.parent;
  if (bearer === undefined || running === undefined) return;
  void atDesk(async () => {
    if (!scene?.tokens.has(token) || !actorOf(bearer)?.effects.has(running)) return;
    await playOwn(randomId(), { kind: "end", on: [bearer], name: running }, scene.id);
  });
}

function documentChanged(document: Changed | null | undefined): void {
  if (document instanceof Actor) settleLater([document.uuid], sceneOfActor(document));
  else if (document instanceof TokenDocument) settleLater(document.actor ? [document.actor.uuid] : [], document.parent);
  else if (document instanceof RegionDocument || document instanceof WallDocument)
    settleLater(tokensOf(document.parent ?? undefined).keys(), document.parent);
  else if (document) documentChanged(document.parent);
}

/** The desk finishes pending cards and follows the clock before any job. */
function catchUp(): Promise<void> {
  return atDesk(() => Promise.resolve());
}

/** A write of the last referee can arrive after this one has taken over. */
function cardWritten({ card, author }: ChatMessage.Implementation, userId: string): void {
  const isOpen = card?.commit !== undefined || card?.followUpsDue === true;
  if (isOpen && isReferee() && userId !== world().user.id && (author?.isGM || !author?.active)) void catchUp();
}

/** The active GM draws the consequences of whatever happens outside the rules: edits, moves, passing time. */
export function watchWorld(): void {
  if (!isWorldNewer()) onSeated(() => void catchUp().then(catchUpWithTrackers));
  takeSeat();
  if (isWorldNewer()) return;
  const hooks = Hooks as { on: (name: string, listener: (document: Changed, ...others: unknown[]) => void) => number };
  hooks.on("deleteRegion", (region, options) => {
    if (isReferee() && !isOwnWrite(options) && region instanceof RegionDocument) regionDeleted(region);
  });
  for (const name of ["Actor", "Item", "ActiveEffect", "Token", "Region", "Wall"]) {
    for (const event of ["create", "update", "delete"]) {
      if (event === "delete" && name === "Actor") continue;
      // The options come just before the user's id, whatever the event.
      hooks.on(event + name, (document, ...others) => {
        if (isReferee() && !isOwnWrite(others.at(-2))) documentChanged(document);
      });
    }
  }
  Hooks.on("updateWorldTime", () => {
    if (isReferee()) void catchUp();
  });
  Hooks.on("updateToken", (token, changes) => {
    if (isReferee() && "hidden" in changes) void atDesk(() => hideInTrackers(token));
  });
  Hooks.on("createChatMessage", (message, _options, userId) => cardWritten(message, userId));
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => cardWritten(message, userId));
  Hooks.on("userConnected", (_user, isConnected) => {
    if (!isConnected) void catchUp();
  });
  void catchUp();
}
