import { addCommon } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import {
  CHARGE_PENALTY,
  effectOf,
  grappleAction,
  manoeuvreAction,
  manoeuvreFeature,
  namedAction,
  PERSONAL,
  SHARED_MANOEUVRES,
} from "../../third/manoeuvres/actions.ts";
import { installSpecialAttacks } from "../../third/manoeuvres/install.ts";
import { endFeints, exploitFeint, feint } from "./feint.ts";
import { callForUpkeep, dragAlong, dropLapsedHolds, grappleDamage, pin, startGrapple, tieUp } from "./grapple.ts";
import { allowInGrapple, escape, reverse, slipFree } from "./held.ts";
import { shove } from "./shove.ts";
import { bullRush, chargingBullRush, overrun, trip, tripWithWeapon } from "./toppling.ts";
import { disarm, planBroken, settleBroken, sunder } from "./weapons.ts";

const HELD = ["self:grappled"];
/** A creature that something has latched on to is held, though not grappled. */
const IN_A_HOLD: ActionInput = { range: PERSONAL, when: ["self:grappled|self:running:grapplingWith"] };
const STANDARD: ActionInput = { activation: "standard" };
const IN_REACH: ActionInput = { range: { type: "reach" } };
const ADJACENT: ActionInput = { range: { type: "fixed", feet: 5 }, when: ["!self:grappled"] };

function inGrapple(id: string, en: string, fr: string, deed: string, rest: ActionInput = {}): ActionInput {
  return namedAction(id, en, fr, grappleAction(HELD, deed, { ...STANDARD, ...rest }));
}

/** What any creature can try. */
const MANOEUVRES: FeatureInput[] = [
  manoeuvreFeature("grapple", "Grapple", "Lutte", "manoeuvre", [
    manoeuvreAction("startGrapple", { ...STANDARD, ...IN_REACH }),
    inGrapple("damage", "Keep the hold: damage", "Maintenir la prise : dégâts", "grappleDamage"),
    inGrapple("pin", "Keep the hold: pin", "Maintenir la prise : immobiliser", "holdDown"),
    inGrapple("move", "Keep the hold: move", "Maintenir la prise : se déplacer", "dragAlong", {
      inputs: [
        { id: "east", name: { en: "Squares east (west if negative)", fr: "Cases vers l’est (ouest si négatif)" } },
        { id: "south", name: { en: "Squares south (north if negative)", fr: "Cases vers le sud (nord si négatif)" } },
      ],
    }),
    inGrapple("tieUp", "Tie up", "Ligoter", "tieUp", { ...IN_REACH, when: [] }),
    inGrapple("escape", "Break the grapple", "Se libérer de la lutte", "escape", IN_A_HOLD),
    inGrapple("escapeArtist", "Escape with Escape Artist", "S’échapper par Évasion", "slipFree", IN_A_HOLD),
    inGrapple("reverse", "Take over the grapple", "Prendre le dessus", "reverse", { range: PERSONAL }),
    inGrapple("release", "Let go", "Lâcher prise", "release", { range: PERSONAL, activation: "free" }),
  ]),
  manoeuvreFeature("trip", "Trip", "Croc-en-jambe", "manoeuvre", [
    manoeuvreAction("trip", IN_REACH),
    namedAction(
      "weapon",
      "Trip with a weapon",
      "Croc-en-jambe avec une arme",
      manoeuvreAction("tripWithWeapon", IN_REACH),
    ),
  ]),
  manoeuvreFeature("disarm", "Disarm", "Désarmement", "manoeuvre", [manoeuvreAction("disarm")]),
  manoeuvreFeature("sunder", "Sunder", "Destruction", "manoeuvre", [manoeuvreAction("sunder")]),
  manoeuvreFeature("bullRush", "Bull rush", "Bousculade", "manoeuvre", [
    manoeuvreAction("bullRush", { ...STANDARD, ...ADJACENT }),
    namedAction("charge", "Bull rush after a charge", "Bousculade après une charge", {
      ...{ activation: "full", maxTargets: 1, ...ADJACENT },
      effects: [effectOf("manoeuvre", "chargingBullRush"), CHARGE_PENALTY],
    }),
  ]),
  manoeuvreFeature("overrun", "Overrun", "Renversement", "manoeuvre", [
    manoeuvreAction("overrun", { ...STANDARD, ...ADJACENT }),
  ]),
  manoeuvreFeature("feint", "Feint", "Feinte", "manoeuvre", [manoeuvreAction("feint", { ...STANDARD, ...IN_REACH })]),
];

export function installManoeuvres(rules: RuleSet): void {
  const { catalogue, use, turnStart, turnEnd, settle: settling } = rules;
  installSpecialAttacks(
    rules,
    { startGrapple, trip, tripWithWeapon, disarm, sunder, bullRush, chargingBullRush, overrun, feint },
    { grappleDamage, holdDown: pin, dragAlong, tieUp, escape, slipFree, reverse },
  );
  catalogue.effects.register(shove);
  addCommon(rules, [...MANOEUVRES, ...SHARED_MANOEUVRES]);
  addStep(use.plan, "broken", planBroken, "multiplier");
  addStep(use.allow, "grapple", allowInGrapple, "field");
  addStep(use.reach, "feint", exploitFeint, "attack");
  addStep(turnStart, "keepHold", callForUpkeep);
  addAll(turnEnd, { keepHold: dropLapsedHolds, feint: endFeints });
  addStep(settling, "broken", settleBroken);
}
