import { coverAgainst, coverFromPoint } from "../../common/cover.ts";
import { msg, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { NOBODY } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";

const RULE = "24-COVER-1";
const BONUSES = { none: 0, half: 2, threeQuarters: 5 };
type Degree = keyof typeof BONUSES;

/** A wall's corner or a creature in the way is Half Cover. Anything better is the GM's word. */
function coverOnBoard({ run, use, targetId }: Strike): Degree {
  const { userId, area, facts, unrestricted, passive } = use;
  if (unrestricted || passive || userId === targetId) return "none";
  const found = area?.origin
    ? coverFromPoint(run, area.origin, targetId)
    : coverAgainst(run, userId, targetId, facts.has("melee"));
  return found === "none" ? "none" : "half";
}

/** 24-COVER-1: the best degree, for AC and Dexterity saves. */
export function coverTerms(strike: Strike): Term[] {
  const { conditions } = strike.run.figures(strike.targetId);
  const stated = conditions.has("threeQuartersCover")
    ? "threeQuarters"
    : conditions.has("halfCover")
      ? "half"
      : undefined;
  const degree = strike.use.choices.cover ?? stated ?? coverOnBoard(strike);
  return degree === "none" ? [] : [{ label: term("Condition", `${degree}Cover`), value: BONUSES[degree] }];
}

function isShielded({ run, userId, facts }: Use, targetId: string): boolean {
  if (facts.has("reachesIn")) return false;
  return userId !== NOBODY && targetId !== userId && run.figures(targetId).conditions.has("totalCover");
}

export function allowPastCover(use: Use): void {
  const covered = use.action.area ? undefined : use.targetIds.find((id) => isShielded(use, id));
  if (covered !== undefined) use.run.refuse(msg("Fifth.Refusal.totalCover", { name: { creature: covered } }), RULE);
}

/** 24-AREA-1. */
export function reachPastCover({ run, use, targetId }: Strike): boolean {
  if (!isShielded(use, targetId)) return true;
  run.note(targetId, msg("Fifth.Refusal.totalCover", { name: { creature: targetId } }), {
    rule: "24-AREA-1",
    tone: "aside",
  });
  return false;
}
