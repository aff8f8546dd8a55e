import { msg, term } from "../engine/message.ts";
import type { Strike, Use } from "../engine/use.ts";
import { viewByEye } from "../third/senses.ts";
import { rollChance } from "../third/tests.ts";

/** 35-GAZE-5. */
export function allowGaze({ run, userId, facts }: Use): void {
  if (facts.has("descriptor:gaze") && run.figures(userId).conditions.has("invisible")) {
    run.refuse(msg("Refusal.invisibleGaze"), "35-GAZE-5");
  }
}

/** 35-GAZE-6, 35-GAZE-7: only the eyes can meet a gaze. */
export function meetGaze({ run, use, targetId }: Strike): boolean {
  if (!use.facts.has("descriptor:gaze")) return true;
  const { seen, missChance, cause } = viewByEye(run, targetId, use.userId);
  if (!seen || run.figures(targetId).conditions.has("unconscious")) {
    run.note(targetId, msg("Reason.cannotSeeGaze"), { rule: "35-GAZE-7" });
    return false;
  }
  if (!cause) return true;
  const { face, roll } = rollChance(run, targetId, "missChance");
  const ruling = run.ruling(targetId, "gazeMissed", face <= missChance);
  const params = { percent: missChance, cause: term("Sight", cause) };
  run.note(targetId, msg(ruling.value ? "Reason.gazeMissed" : "Reason.gazeMet", params), {
    rule: "35-GAZE-6",
    ruling,
    roll,
  });
  return !ruling.value;
}
