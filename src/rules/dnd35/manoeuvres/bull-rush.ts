import { shrugsOff } from "../../common/immunity.ts";
import { hasQuality } from "../../common/qualities.ts";
import { enemiesOf } from "../../common/sides.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { provoke } from "../../third/combat/opportunity.ts";
import { canGoOn, type Manoeuvre, refuseTooLarge } from "../../third/manoeuvres/contest.ts";
import { BULL_RUSH, rushBack } from "../../third/manoeuvres/pushing.ts";
import { oppose } from "./contest.ts";
import { braced } from "./trip.ts";

export const bullRush: Manoeuvre = {
  rule: BULL_RUSH,
  allow(use, targetId) {
    refuseTooLarge(use, targetId, BULL_RUSH);
    use.run.rules.allowMove(use.run, use.userId);
  },
  begin(use, targetId) {
    const { run, userId } = use;
    const others = enemiesOf(run, userId).filter((id) => id !== targetId);
    provoke(
      run,
      userId,
      use.name,
      hasQuality(run.figures(userId), "improvedBullRush") ? others : [targetId, ...others],
    );
    return canGoOn(use);
  },
  land(strike) {
    const { run, use, targetId } = strike;
    if (shrugsOff(strike, ["bullRush"], BULL_RUSH)) return;
    const charge = { label: msg("Manoeuvre.charging"), value: use.facts.has("charge") ? 2 : 0 };
    const own = { id: use.userId, bonus: sum([...braced(run, use.userId, "str", "bullRush").bonus.terms, charge]) };
    const margin = oppose(run, "bullRush", BULL_RUSH, own, braced(run, targetId, "str", "stability"));
    if (margin !== undefined) rushBack(strike, margin, true);
  },
};

export const chargingBullRush: Manoeuvre = { ...bullRush, plan: ({ facts }) => void facts.add("charge") };
