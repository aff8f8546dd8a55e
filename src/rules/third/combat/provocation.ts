import { msg, type Phrase, term } from "../../engine/message.ts";
import { Refusal } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { interruptCasting } from "./initiative.ts";
import { isFresh } from "../magic/states.ts";
import { offerOpportunity, provoke } from "./opportunity.ts";
import { isUnarmed } from "./reach.ts";
import { enemiesOf } from "../../common/sides.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { concentrate } from "../magic/casting.ts";
import { allowByConditions } from "./restrictions.ts";

const TOO_QUICK = ["swift", "immediate", "free"];

/** False, with the reason on the card, if an interruption has left the user unable to go on. */
function canGoOn(use: Use): boolean {
  try {
    allowByConditions(use);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    use.run.note(use.userId, msg("Combat.actionLost"), { rule: "35-CBT-AOO", tone: "failure" });
    return false;
  }
}

/** PSI-CONC-2, 35-PLA-4. Damage that never gets through forces no check (35-DR-6, 35-RES-3). */
function survives(use: Use, damage: number): boolean {
  if (!canGoOn(use)) return false;
  if (damage === 0 || !isCast(use.action.nature)) return true;
  return concentrate(use, 10 + damage + (use.variables.spellLevel ?? 0), msg("Combat.Cause.hurt"), "PSI-CONC-2");
}

/** 35-KIND-4, PSI-CONC-7. Nothing if the action does not provoke. */
function causeOf(use: Use): Phrase | undefined {
  const { action, choices, name, facts } = use;
  if (action.provokes) return name;
  const isGuarded = choices.defensively === true || TOO_QUICK.includes(action.activation);
  return isFresh(use) && !isGuarded && !facts.has("triggered") ? term("Nature", action.nature) : undefined;
}

/** Readied attacks, then attacks of opportunity, before the action takes effect. False: it is lost. */
export function weatherInterruptions(use: Use): boolean {
  const { run, userId } = use;
  if (use.unrestricted) return true;
  if (isFresh(use) && !interruptCasting(run, userId, (damage) => survives(use, damage))) return false;
  const cause = causeOf(use);
  if (cause === undefined) return true;
  return enemiesOf(run, userId).every((id) => survives(use, offerOpportunity(run, id, userId, cause)));
}

/** Each shot provokes, and an unarmed blow does from its target. An attack made in answer to another does not. */
export function provokeByAttack({ run, use, targetId }: Strike): boolean {
  const { userId, action, feature, facts } = use;
  if (use.unrestricted || !action.attack || action.nature !== "weapon" || facts.has("opportunity")) return true;
  if (action.attack.ranged) provoke(run, userId, msg("Combat.Cause.shooting"));
  else if (isUnarmed(run.figures(userId), feature)) provoke(run, userId, msg("Combat.Cause.unarmed"), [targetId]);
  else return true;
  return canGoOn(use);
}
