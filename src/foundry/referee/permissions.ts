import type { Intent } from "../../rules/engine/intent.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import type { Card } from "../data/card.ts";
import { actorOf, world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import type { CardRequest } from "./requests.ts";

export function owns(user: User.Implementation, creatureId: string | undefined): boolean {
  if (user.isGM) return true;
  return creatureId !== undefined && actorOf(creatureId)?.testUserPermission(user, "OWNER") === true;
}

function mayIntend(user: User.Implementation, intent: Intent): boolean {
  if (user.isGM) return true;
  switch (intent.kind) {
    case "use":
      // Only a game that knows of loans checks that there was one.
      if (intent.choices?.lender !== undefined && !rules().use.allow.has("borrowed")) return false;
      return intent.improvised === undefined && !intent.unrestricted && !intent.passive && owns(user, intent.by);
    case "check":
    case "adjust":
    case "give":
      return owns(user, intent.by);
    case "end":
    case "rest":
      return intent.on.length > 0 && intent.on.every((id) => owns(user, id));
    default:
      return false;
  }
}

export function checkIntent(user: User.Implementation, intent: Intent): void {
  if (!mayIntend(user, intent)) throw new InputError(msg("Referee.notAllowed"));
  // A rest passes its hours for everyone.
  if (intent.kind === "rest" && !user.isGM && world().combats.some(({ started }) => started))
    throw new InputError(msg("Referee.restInFight"));
}

/** The creature whose owners answer a paused card. */
export function askedOf({ resolution: { question } }: Card): string | undefined {
  return question?.type === "roll" ? question.of : question?.to;
}

/** A player may answer for their own creature, and undo their own action. The rest is the GM's. */
export function mayRequest(user: User.Implementation, type: CardRequest["type"], card: Card): boolean {
  if (user.isGM) return true;
  if (type === "answer" || type === "roll") return owns(user, askedOf(card));
  return card.requester === user.id && type === "undo" && card.intent.kind !== "rest";
}
