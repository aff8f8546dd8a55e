import type { Strike } from "../engine/use.ts";
import { hasEffectThatIs } from "../third/combat/hostility.ts";
import { ghostIgnores, meetsNoBody, passesThroughGhost } from "../third/perception/planes.ts";

/** 35-INC-1 to 35-INC-3. */
export function reachIncorporeal(strike: Strike): boolean {
  const { run, use } = strike;
  if (!meetsNoBody(strike)) return true;
  if (passesThroughGhost(strike)) return false;
  if (!hasEffectThatIs(use, "damaging")) return true;
  const isLifeEnergy = use.facts.has("descriptor:positive") || use.facts.has("descriptor:negative");
  return (isLifeEnergy && run.snapshot.settings.energyReachesIncorporeal === true) || !ghostIgnores(strike, "35-INC-2");
}
