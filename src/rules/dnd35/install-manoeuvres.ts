import { addStep, type RuleSet } from "../engine/rule-set.ts";
import { SHARED_MANOEUVRES } from "../third/manoeuvres/actions.ts";
import { installSpecialAttacks } from "../third/manoeuvres/install.ts";
import { addCommon, addControl } from "../common/procedure.ts";
import { COMBAT_FEATS } from "./combat-feats.ts";
import { COMMON_MANOEUVRES } from "./common-manoeuvres.ts";
import { bullRush, chargingBullRush } from "./manoeuvres/bull-rush.ts";
import { climbOut } from "./manoeuvres/climb-out.ts";
import { disarm, sunder } from "./manoeuvres/disarm.ts";
import {
  breakPin,
  escape,
  grappleDamage,
  lethalGrappleDamage,
  pin,
  slipFree,
  startGrapple,
} from "./manoeuvres/grapple.ts";
import { allowInGrapple } from "./manoeuvres/in-grapple.ts";
import { trip, tripWithWeapon } from "./manoeuvres/trip.ts";
import { beginTurning, COMMANDED, planTurning, turn, turning, turningPool, turnResistance } from "./turning.ts";

function installTurning(rules: RuleSet): void {
  const { catalogue, conditions, use, pools } = rules;
  catalogue.traits.register(turning, turnResistance);
  catalogue.effects.register(turn);
  conditions.set(COMMANDED.id, COMMANDED);
  addStep(use.plan, "turning", planTurning);
  addStep(use.begin, "turning", beginTurning);
  rules.pools = (figures) => [...pools(figures), ...[turningPool(figures)].filter(({ max }) => max > 0)];
}

/** Turning, and the manoeuvres that are opposed checks. */
export function installManoeuvres(rules: RuleSet): void {
  installTurning(rules);
  installSpecialAttacks(
    rules,
    { startGrapple, trip, tripWithWeapon, disarm, sunder, bullRush, chargingBullRush },
    { grappleDamage, lethalGrappleDamage, pin, breakPin, escape, slipFree },
  );

  addStep(rules.use.allow, "grapple", allowInGrapple, "field");
  addControl(rules, climbOut);
  addCommon(rules, [...COMBAT_FEATS, ...COMMON_MANOEUVRES, ...SHARED_MANOEUVRES]);
}
