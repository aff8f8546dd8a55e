import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";

export function effectOf(kind: string, id: string): { kind: string; id: string } {
  return { kind, id };
}

export function manoeuvreFeature(
  key: string,
  en: string,
  fr: string,
  group: string,
  actions: ActionInput[],
): FeatureInput {
  return { id: key, key, name: { en, fr }, type: "ability", tags: [group], actions };
}

export function namedAction(id: string, en: string, fr: string, action: ActionInput): ActionInput {
  return { ...action, id, name: { en, fr } };
}

export function manoeuvreAction(id: string, rest: ActionInput = {}): ActionInput {
  return { activation: "attack", maxTargets: 1, effects: [effectOf("manoeuvre", id)], ...rest };
}

export function grappleAction(when: string[], id: string, rest: ActionInput = {}): ActionInput {
  return { ...manoeuvreAction(id), when, effects: [effectOf("grapple", id)], ...rest };
}

function onOneself(effect: Record<string, unknown> & { kind: string }, rest: ActionInput): ActionInput {
  return { range: PERSONAL, effects: [effect], ...rest };
}

export const PERSONAL = { type: "personal" } as const;

const BY_WILL: ActionInput = { descriptors: ["mental"] };

export const CHARGE_PENALTY = {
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

/** What any creature can try, in both games. */
export const SHARED_MANOEUVRES: FeatureInput[] = [
  manoeuvreFeature("coupDeGrace", "Coup de grace", "Coup de grâce", "manoeuvre", [
    manoeuvreAction("coupDeGrace", { activation: "full" }),
  ]),
  manoeuvreFeature("pickUp", "Pick up a weapon", "Ramasser une arme", "manoeuvre", [
    onOneself({ kind: "recoverItem", id: "pickUp" }, { activation: "move", when: ["self:quality:itemDropped"] }),
  ]),
  manoeuvreFeature("mendItem", "Mend an item", "Réparer un objet", "other", [
    onOneself({ kind: "recoverItem", id: "mend" }, { activation: "long", when: ["self:quality:itemDamaged"] }),
  ]),
  manoeuvreFeature(
    "lowerResistance",
    "Lower spell or power resistance",
    "Abaisser sa résistance à la magie ou aux facultés",
    "other",
    [
      onOneself({ kind: "lowerResistance", amount: "@input.to" }, LOWER),
      namedAction(
        "keep",
        "Keep resistance lowered",
        "Garder sa résistance abaissée",
        onOneself({ kind: "lowerResistance", amount: "@input.to", kept: true }, LOWER),
      ),
      namedAction(
        "raise",
        "Raise resistance",
        "Rétablir sa résistance",
        onOneself(
          { kind: "raiseResistance" },
          { ...BY_WILL, activation: "free", when: ["self:quality:resistanceLowered"] },
        ),
      ),
    ],
  ),
  manoeuvreFeature(
    "waiveSave",
    "Waive a save against the target",
    "Renoncer à un jet de sauvegarde contre la cible",
    "other",
    [{ ...BY_WILL, activation: "free", maxTargets: 1, effects: [{ kind: "willingness" }] }],
  ),
  manoeuvreFeature("refuseHarmless", "Save against a harmless effect", "Résister à un effet inoffensif", "other", [
    onOneself({ kind: "willingness", refuses: true }, { ...BY_WILL, activation: "free" }),
  ]),
];
