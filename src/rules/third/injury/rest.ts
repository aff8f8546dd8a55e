import { hasQuality } from "../../common/qualities.ts";
import { refill } from "../../common/uses.ts";
import { ABILITIES, counted } from "../../engine/creature.ts";
import { DAY, HOUR } from "../../engine/duration.ts";
import { msg, term } from "../../engine/message.ts";
import { type Rest, steps, type Steps } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import { editionOf } from "../edition.ts";
import { healable, isAlive, restoreHp } from "./hit-points.ts";

/** 35-COND-6. Fatigue with a duration of its own keeps it, unless magic cures it. */
export function easeFatigue(run: Run, creatureId: string, fully: boolean, byMagic = false): void {
  const weary = run
    .creature(creatureId)
    .running.filter(
      ({ conditions, ends }) => (byMagic || !ends) && conditions.some((id) => id === "fatigued" || id === "exhausted"),
    );
  const onlyFatigued = weary.length === 1 && weary[0]?.conditions.includes("fatigued");
  if (weary.length === 0 || (!fully && onlyFatigued)) return;
  for (const running of weary) run.end(creatureId, running);
  if (!fully) run.start(creatureId, { key: "fatigued", name: term("Condition", "fatigued"), conditions: ["fatigued"] });
  run.note(creatureId, msg(fully ? "Reason.rested" : "Reason.onlyFatigued"), { rule: "35-COND-6" });
}

/** 35-HP-6, 35-ABIL-2, 35-TYPE-2. */
function healNaturally(run: Run, creatureId: string, rate: number): void {
  if (hasQuality(run.figures(creatureId), "noNaturalHealing")) return;
  const secret = { of: creatureId };
  for (const ability of ABILITIES) {
    // Burn first, since nothing else heals it.
    const burn = Math.min(rate, counted(run.creature(creatureId), `abilityBurn:${ability}`));
    const count = burn + Math.min(rate - burn, healable(run.creature(creatureId), `abilityDamage:${ability}`));
    if (count <= 0) continue;
    run.count(creatureId, `abilityBurn:${ability}`, -burn);
    run.count(creatureId, `abilityDamage:${ability}`, burn - count);
    run.note(creatureId, msg("Reason.abilityHeals", { count, ability: term("Ability", ability) }), {
      rule: "35-ABIL-2",
      secret,
    });
  }
  const { level, hp, creature } = run.figures(creatureId);
  const count = restoreHp(run, creatureId, Math.min(rate * Math.max(1, level), healable(creature, "damage")));
  const message = msg("Reason.healed", { count, from: hp.value, to: hp.value + count });
  if (count > 0) run.note(creatureId, message, { rule: "35-HP-6", secret });
}

function sleep(seconds: number, healingRate: number): Rest {
  return {
    seconds,
    finish(run, creatureId) {
      if (!isAlive(run.figures(creatureId))) return;
      run.note(creatureId, msg("Reason.rests"), { tone: "aside" });
      easeFatigue(run, creatureId, true);
      healNaturally(run, creatureId, healingRate);
      for (const step of editionOf(run.rules).afterSleep.values()) step(run, creatureId);
      if (refill(run, creatureId, ["slot:", "cast:", "uses:"])) {
        run.note(creatureId, msg("Reason.slotsBack"), { secret: { of: creatureId } });
      }
    },
  };
}

export function rests(): Steps<Rest> {
  return steps<Rest>({
    short: { seconds: HOUR, finish: (run, creatureId) => easeFatigue(run, creatureId, false) },
    night: sleep(8 * HOUR, 1),
    bed: sleep(DAY, 2),
  });
}
