import { msg } from "../../engine/message.ts";
import { NOBODY } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { tagsOf } from "../injury/damage-parts.ts";
import { isIncorporealTo, sharePlane } from "./ether.ts";
import { viewOf } from "./senses.ts";
import { rollChance } from "../tests.ts";
import { damage } from "../injury/damage.ts";
import { hasEffectThatIs } from "../combat/hostility.ts";

const INCORPOREAL_CHANCE = 50;

function isForce({ use }: Strike): boolean {
  const dealt = use.action.effects.filter(damage.is);
  return use.facts.has("descriptor:force") || (dealt.length > 0 && dealt.every(({ type }) => type === "force"));
}

/** 35-ETH-1 to 35-ETH-5. */
export function reachAcrossPlanes(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  if (use.userId === NOBODY || sharePlane(user, run.figures(targetId))) return true;
  const fromEther = user.conditions.has("ethereal");
  const crosses = isForce(strike) || use.facts.has("school:abjuration");
  const aimed = use.facts.has("area") || viewOf(run, use.userId, targetId).seen;
  if (!fromEther && (use.facts.has("descriptor:gaze") || (crosses && aimed))) return true;
  run.note(targetId, msg("Reason.otherPlane"), { rule: fromEther ? "35-ETH-3" : "35-ETH-1", tone: "failure" });
  return false;
}

/** 35-INC-1 to 35-INC-3. */
export function reachIncorporeal(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  if (!isIncorporealTo(run.figures(use.userId), run.figures(targetId))) return true;
  if (run.figures(use.userId).conditions.has("incorporeal")) return true;
  const tags = new Set(use.action.effects.filter(damage.is).flatMap((effect) => [...tagsOf(strike, effect)]));
  if (tags.has("ghostTouch") || isForce(strike)) return true;
  const damaging = hasEffectThatIs(use, "damaging");
  const mundane = (use.action.nature === "weapon" || use.action.nature === "ex") && !tags.has("magic");
  const harmful = use.userId !== NOBODY && hasEffectThatIs(use, "harmful");
  if (mundane && (damaging || harmful || use.action.attack)) {
    run.note(targetId, msg("Reason.passesThrough"), { rule: "35-INC-1", tone: "failure" });
    return false;
  }
  if (!damaging) return true;
  const isLifeEnergy = use.facts.has("descriptor:positive") || use.facts.has("descriptor:negative");
  if (isLifeEnergy && run.snapshot.settings.energyReachesIncorporeal === true) return true;
  const { face, roll } = rollChance(run, targetId, "missChance", use.userId);
  const ruling = run.ruling(targetId, "ignored", face <= INCORPOREAL_CHANCE);
  const message = msg(ruling.value ? "Reason.incorporealIgnores" : "Reason.incorporealHarmed");
  run.note(targetId, message, { rule: "35-INC-2", ruling, roll, tone: ruling.value ? "failure" : "success" });
  return !ruling.value;
}
