import type { Intent } from "../../rules/engine/intent.ts";
import type { Combat as RulesCombat, Snapshot } from "../../rules/engine/snapshot.ts";
import { everyActor } from "../documents/every-actor.ts";
import { actorOf, world } from "../platform/game.ts";
import { type Automation, automation, ruleSettings } from "../settings.ts";
import { boardOf, zonesOf } from "./board.ts";
import { moveClock, readClock } from "./clock.ts";
import { initiativesOf } from "./initiative.ts";

/** Where the referee works: the campaign itself, or a self-test that must not touch the campaign's actors or time. */
export interface Venue {
  actors: () => Actor.Implementation[];
  /** The scenes whose zones end as its time passes. */
  scenes?: () => Scene[];
  now: () => number;
  moveClock: typeof moveClock;
  combat: (scene: Scene | undefined) => RulesCombat | null;
  automation: () => Automation;
  /** Only there does the desk play what follows from a card, and finish what another GM began. */
  isCampaign?: boolean;
}

/** Everyone in any running fight takes turns; the turn that counts is that of this scene's fight. */
function runningCombat(scene: Scene | undefined): RulesCombat | null {
  const running = world().combats.filter((combat) => combat.started);
  if (running.length === 0) return null;
  const fighters = running.flatMap((combat) => combat.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []));
  const here = running.find((combat) => combat.combatants.some(({ sceneId }) => sceneId === scene?.id));
  return {
    turnOf: here?.combatant?.actor?.uuid ?? null,
    fighters: new Set(fighters),
    initiatives: initiativesOf(here),
  };
}

export const CAMPAIGN: Venue = {
  actors: everyActor,
  scenes: () => world().scenes.contents,
  now: () => readClock().now,
  moveClock,
  combat: runningCombat,
  automation,
  isCampaign: true,
};

export function sceneOf(sceneId: string | null): Scene | undefined {
  return sceneId === null ? undefined : world().scenes.get(sceneId);
}

/** The scene of the first creature in an intent that is a token's own actor. */
export function tokenSceneOf(intent: Intent): Scene | undefined {
  const ids = [...("by" in intent && intent.by ? [intent.by] : []), ...("on" in intent ? intent.on : [])];
  return ids.map((id) => actorOf(id)?.token).find(Boolean)?.parent ?? undefined;
}

export function takeSnapshot(
  venue: Venue,
  scene: Scene | undefined,
  preferredTokens: readonly string[] = [],
): Snapshot {
  const board = boardOf(scene, preferredTokens);
  const others = (venue.scenes?.() ?? []).filter((other) => other !== scene);
  const distant = others.flatMap((other) => zonesOf(other).map((zone) => ({ ...zone, elsewhere: other.id ?? "" })));
  return {
    settings: ruleSettings(),
    now: venue.now(),
    combat: venue.combat(scene),
    creatures: new Map(venue.actors().map((actor) => [actor.uuid, actor.creature])),
    scene: { ...board, zones: [...board.zones, ...distant] },
  };
}
