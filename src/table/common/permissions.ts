import { asData, asList, asText, type Data } from "./objects.ts";
import type { Operation } from "./protocol.ts";
import { stepsOf, type Step, type World } from "./world.ts";

export const OWNER = 3;
export const isGM = (user: Data): boolean => Number(user.role) >= 3;

export function ownershipLevel(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels.default ?? 0);
}

/** Whether a user may write one entry of an operation. */
export function mayWrite(world: World, user: Data, operation: Operation, entry: Data): boolean {
  if (isGM(user)) return true;
  const { action, documentName } = operation;
  const userId = asText(user._id);
  const steps: Step[] = [...stepsOf(operation.parentUuid), [documentName, asText(entry._id)]];
  const target = action === "create" ? entry : world.find(steps);
  if (!target) return false;

  const keys = Object.keys(entry).filter((key) => key !== "_id" && key !== "_stats");
  const updatesOnly = (...allowed: string[]): boolean =>
    action === "update" && keys.every((key) => allowed.includes(key));
  const changes = (...guarded: string[]): boolean => action === "update" && keys.some((key) => guarded.includes(key));
  const owns = (document: Data | undefined): boolean => ownershipLevel(document?.ownership, userId) >= OWNER;
  const ownsCombatant = (combatant: Data): boolean => {
    const token = world.find([
      ["Scene", asText(combatant.sceneId)],
      ["Token", asText(combatant.tokenId)],
    ]);
    return owns(token ? world.actorOf(token) : world.find([["Actor", asText(combatant.actorId)]]));
  };

  switch (documentName) {
    case "ChatMessage":
      return target.author === userId && !changes("author");
    case "User":
      return target._id === userId && updatesOnly("flags", "color", "character");
    case "Token":
      return action === "update" && !changes("actorId", "actorLink", "delta") && owns(world.actorOf(target));
    case "Wall":
      return updatesOnly("ds") && target.door === 1 && target.ds !== 2 && entry.ds !== 2;
    case "Region":
      return owns(target) && !changes("ownership") && asList(entry.behaviors).length === 0;
    case "Combatant":
      return (action === "create" || updatesOnly("initiative", "defeated", "flags", "system")) && ownsCombatant(target);
    case "Combat": {
      const acting = turnOrder(asList(target.combatants))[Number(target.turn ?? -1)];
      return updatesOnly("round", "turn") && acting !== undefined && ownsCombatant(acting);
    }
    case "Actor":
    case "Item":
    case "ActiveEffect":
    case "JournalEntry":
    case "JournalEntryPage": {
      const holder = Math.max(
        0,
        steps.findLastIndex(([name]) => name === "Actor"),
      );
      const isHolder = holder === steps.length - 1;
      if (isHolder && (action !== "update" || changes("ownership"))) return false;
      return owns(world.find(steps.slice(0, holder + 1)));
    }
    default:
      return false;
  }
}

/** Highest initiative first; those who have not rolled come last; ties go by id. */
export function compareTurns(a: { initiative?: unknown; _id?: unknown }, b: typeof a): number {
  const rank = (initiative: unknown): number => (typeof initiative === "number" ? initiative : -Infinity);
  return rank(b.initiative) - rank(a.initiative) || (asText(a._id) > asText(b._id) ? 1 : -1);
}

const turnOrder = (combatants: Data[]): Data[] => combatants.toSorted(compareTurns);
