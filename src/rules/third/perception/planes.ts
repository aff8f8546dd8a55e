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

export function hasGhostTouch(strike: Strike): boolean {
  return strike.use.action.effects.filter(damage.is).some((effect) => tagsOf(strike, effect).has("ghostTouch"));
}

/** 35-INC-3: whether the target's having no body bears on this strike. */
export function meetsNoBody(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  if (!isIncorporealTo(user, run.figures(targetId)) || user.conditions.has("incorporeal")) return false;
  return !hasGhostTouch(strike) && !isForce(strike);
}

export function isMundane(strike: Strike): boolean {
  const { nature, effects } = strike.use.action;
  const isMagic = effects.filter(damage.is).some((effect) => tagsOf(strike, effect).has("magic"));
  return (nature === "weapon" || nature === "ex") && !isMagic;
}

/** 35-INC-1. If it does, the card says so. */
export function passesThroughGhost(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const harmful = use.userId !== NOBODY && hasEffectThatIs(use, "harmful");
  if (!isMundane(strike) || !(hasEffectThatIs(use, "damaging") || harmful || use.action.attack)) return false;
  run.note(targetId, msg("Reason.passesThrough"), { rule: "35-INC-1", tone: "failure" });
  return true;
}

/** The even chance that something corporeal does nothing. */
export function ghostIgnores({ run, use, targetId }: Strike, rule: string): boolean {
  const { face, roll } = rollChance(run, targetId, "missChance", use.userId);
  const ruling = run.ruling(targetId, "ignored", face <= INCORPOREAL_CHANCE);
  const message = msg(ruling.value ? "Reason.incorporealIgnores" : "Reason.incorporealHarmed");
  run.note(targetId, message, { rule, ruling, roll, tone: ruling.value ? "failure" : "success" });
  return ruling.value;
}
