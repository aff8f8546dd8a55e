import type { ActionInput } from "../engine/action.ts";
import type { FeatureInput } from "../engine/feature.ts";

function effectOf(kind: string, id: string): { kind: string; id: string } {
  return { kind, id };
}

function feature(key: string, en: string, fr: string, group: string, actions: ActionInput[]): FeatureInput {
  return { id: key, key, name: { en, fr }, type: "ability", tags: [group], actions };
}

function named(id: string, en: string, fr: string, action: ActionInput): ActionInput {
  return { ...action, id, name: { en, fr } };
}

function attack(id: string, rest: ActionInput = {}): ActionInput {
  return { activation: "attack", maxTargets: 1, effects: [effectOf("manoeuvre", id)], ...rest };
}

function inGrapple(id: string, rest: ActionInput = {}): ActionInput {
  return { ...attack(id), when: ["self:grappling"], effects: [effectOf("grapple", id)], ...rest };
}

function own(effect: Record<string, unknown> & { kind: string }, rest: ActionInput): ActionInput {
  return { range: PERSONAL, effects: [effect], ...rest };
}

const PERSONAL = { type: "personal" } as const;
const TOUCH: ActionInput = { range: { type: "reach" }, attack: { touch: true } };
const ADJACENT: ActionInput = { range: { type: "fixed", feet: 5 }, when: ["!self:grappling"] };
const BY_WILL: ActionInput = { descriptors: ["mental"] };
const CHARGE = {
  kind: "buff",
  onSelf: true,
  name: { en: "Charge", fr: "Charge" },
  duration: "1 round",
  traits: [{ kind: "modifier", to: "ac", value: -2 }],
};
const LOWER: ActionInput = {
  ...BY_WILL,
  when: ["self:trait:spellResistance"],
  inputs: [{ id: "to", name: { en: "Lower it to", fr: "L’abaisser à" } }],
};

/** What any creature can try. */
export const COMMON_MANOEUVRES: FeatureInput[] = [
  feature("grapple", "Grapple", "Lutte", "manoeuvre", [
    attack("startGrapple", { ...TOUCH, when: ["!self:grappling"] }),
    named("damage", "Grapple: deal damage", "Lutte : infliger des dégâts", inGrapple("grappleDamage")),
    named(
      "lethal",
      "Grapple: deal lethal damage",
      "Lutte : infliger des dégâts létaux",
      inGrapple("lethalGrappleDamage"),
    ),
    named("pin", "Pin", "Immobiliser", inGrapple("pin")),
    named("breakPin", "Break another’s pin", "Libérer un allié immobilisé", inGrapple("breakPin")),
    named("escape", "Escape the grapple", "Échapper à la lutte", inGrapple("escape", { range: PERSONAL })),
    named(
      "escapeArtist",
      "Escape with Escape Artist",
      "S’échapper par Évasion",
      inGrapple("slipFree", { range: PERSONAL, activation: "standard" }),
    ),
    named("release", "Let go", "Lâcher prise", inGrapple("release", { range: PERSONAL, activation: "free" })),
  ]),
  feature("trip", "Trip", "Croc-en-jambe", "manoeuvre", [
    attack("trip", TOUCH),
    named("weapon", "Trip with a weapon", "Croc-en-jambe avec une arme", attack("tripWithWeapon", TOUCH)),
  ]),
  feature("disarm", "Disarm", "Désarmement", "manoeuvre", [attack("disarm")]),
  feature("sunder", "Sunder", "Destruction d’arme", "manoeuvre", [attack("sunder")]),
  feature("bullRush", "Bull rush", "Bousculade", "manoeuvre", [
    attack("bullRush", { activation: "standard", ...ADJACENT }),
    named("charge", "Bull rush after a charge", "Bousculade après une charge", {
      activation: "full",
      maxTargets: 1,
      ...ADJACENT,
      effects: [effectOf("manoeuvre", "chargingBullRush"), CHARGE],
    }),
  ]),
  feature("coupDeGrace", "Coup de grace", "Coup de grâce", "manoeuvre", [
    attack("coupDeGrace", { activation: "full" }),
  ]),
  feature("pickUp", "Pick up a weapon", "Ramasser une arme", "manoeuvre", [
    own({ kind: "recoverItem", id: "pickUp" }, { activation: "move", when: ["self:quality:itemDropped"] }),
  ]),
  feature("mendItem", "Mend an item", "Réparer un objet", "other", [
    own({ kind: "recoverItem", id: "mend" }, { activation: "long", when: ["self:quality:itemDamaged"] }),
  ]),
  feature(
    "lowerResistance",
    "Lower spell or power resistance",
    "Abaisser sa résistance à la magie ou aux facultés",
    "other",
    [
      own({ kind: "lowerResistance", amount: "@input.to" }, LOWER),
      named(
        "keep",
        "Keep resistance lowered",
        "Garder sa résistance abaissée",
        own({ kind: "lowerResistance", amount: "@input.to", kept: true }, LOWER),
      ),
      named(
        "raise",
        "Raise resistance",
        "Rétablir sa résistance",
        own({ kind: "raiseResistance" }, { ...BY_WILL, activation: "free", when: ["self:quality:resistanceLowered"] }),
      ),
    ],
  ),
  feature("waiveSave", "Waive a save against the target", "Renoncer à un jet de sauvegarde contre la cible", "other", [
    { ...BY_WILL, activation: "free", maxTargets: 1, effects: [{ kind: "willingness" }] },
  ]),
  feature("refuseHarmless", "Save against a harmless effect", "Résister à un effet inoffensif", "other", [
    own({ kind: "willingness", refuses: true }, { ...BY_WILL, activation: "free" }),
  ]),
];
