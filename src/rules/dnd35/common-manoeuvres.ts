import type { ActionInput } from "../engine/action.ts";
import type { FeatureInput } from "../engine/feature.ts";
import {
  CHARGE_PENALTY,
  effectOf,
  grappleAction,
  manoeuvreAction,
  manoeuvreFeature,
  namedAction,
  PERSONAL,
} from "../third/manoeuvres/actions.ts";

const GRAPPLING = ["self:grappling"];
const TOUCH: ActionInput = { range: { type: "reach" }, attack: { touch: true } };
const ADJACENT: ActionInput = { range: { type: "fixed", feet: 5 }, when: ["!self:grappling"] };
/** What any creature can try. */
export const COMMON_MANOEUVRES: FeatureInput[] = [
  manoeuvreFeature("grapple", "Grapple", "Lutte", "manoeuvre", [
    manoeuvreAction("startGrapple", { ...TOUCH, when: ["!self:grappling"] }),
    namedAction(
      "damage",
      "Grapple: deal damage",
      "Lutte : infliger des dégâts",
      grappleAction(GRAPPLING, "grappleDamage"),
    ),
    namedAction(
      "lethal",
      "Grapple: deal lethal damage",
      "Lutte : infliger des dégâts létaux",
      grappleAction(GRAPPLING, "lethalGrappleDamage"),
    ),
    namedAction("pin", "Pin", "Immobiliser", grappleAction(GRAPPLING, "pin")),
    namedAction("breakPin", "Break another’s pin", "Libérer un allié immobilisé", grappleAction(GRAPPLING, "breakPin")),
    namedAction(
      "escape",
      "Escape the grapple",
      "Échapper à la lutte",
      grappleAction(GRAPPLING, "escape", { range: PERSONAL }),
    ),
    namedAction(
      "escapeArtist",
      "Escape with Escape Artist",
      "S’échapper par Évasion",
      grappleAction(GRAPPLING, "slipFree", { range: PERSONAL, activation: "standard" }),
    ),
    namedAction(
      "release",
      "Let go",
      "Lâcher prise",
      grappleAction(GRAPPLING, "release", { range: PERSONAL, activation: "free" }),
    ),
  ]),
  manoeuvreFeature("trip", "Trip", "Croc-en-jambe", "manoeuvre", [
    manoeuvreAction("trip", TOUCH),
    namedAction(
      "weapon",
      "Trip with a weapon",
      "Croc-en-jambe avec une arme",
      manoeuvreAction("tripWithWeapon", TOUCH),
    ),
  ]),
  manoeuvreFeature("disarm", "Disarm", "Désarmement", "manoeuvre", [manoeuvreAction("disarm")]),
  manoeuvreFeature("sunder", "Sunder", "Destruction d’arme", "manoeuvre", [manoeuvreAction("sunder")]),
  manoeuvreFeature("bullRush", "Bull rush", "Bousculade", "manoeuvre", [
    manoeuvreAction("bullRush", { activation: "standard", ...ADJACENT }),
    namedAction("charge", "Bull rush after a charge", "Bousculade après une charge", {
      activation: "full",
      maxTargets: 1,
      ...ADJACENT,
      effects: [effectOf("manoeuvre", "chargingBullRush"), CHARGE_PENALTY],
    }),
  ]),
];
