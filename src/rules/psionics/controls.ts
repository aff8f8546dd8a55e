import type { ActionInput } from "../engine/action.ts";
import type { FeatureInput } from "../engine/feature.ts";
import type { Text } from "../engine/message.ts";

const PSIONIC = "self:has:reserve";
const ON_TARGETS = { range: { type: "unlimited" } } as const;

function action(task: string, fields: ActionInput): ActionInput {
  const effect = { kind: "psionicTask", task, onSelf: true };
  return { nature: "ex", descriptors: ["mental"], range: { type: "personal" }, effects: [effect], ...fields };
}

function control(key: string, name: Text, ...actions: ActionInput[]): FeatureInput {
  return { id: key, key, name, type: "ability", tags: ["other"], actions };
}

/** Something that befalls a creature, whatever state it is in. */
function decision(key: string, name: Text, ...actions: ActionInput[]): FeatureInput {
  return { ...control(key, name, ...actions), tags: ["other", "decision"] };
}

function input(id: string, en: string, fr: string, initial: number): Pick<ActionInput, "inputs"> {
  return { inputs: [{ id, name: { en, fr }, initial }] };
}

/** What any psionic creature can do, and what anyone can do about psionics. */
export const CONTROLS: FeatureInput[] = [
  control(
    "gainFocus",
    { en: "Gain psionic focus", fr: "Se focaliser" },
    action("focus", { activation: "full", provokes: true, when: [PSIONIC, "!self:psionicFocus"] }),
  ),

  control(
    "rechargeCrystal",
    { en: "Recharge a crystal", fr: "Recharger un cristal" },
    action("recharge", { when: ["self:has:pointStore"], ...input("points", "Power points", "Points psi", 1) }),
  ),
  control(
    "brokenNight",
    { en: "Sleep until woken", fr: "Dormir jusqu’à une interruption" },
    action("brokenNight", {
      activation: "free",
      when: [PSIONIC],
      ...input("hours", "Hours slept", "Heures de sommeil", 4),
    }),
  ),
  control(
    "troubledNight",
    { en: "Rest amid din or bad weather", fr: "Se reposer dans le vacarme ou les intempéries" },
    action("troubledNight", { activation: "free", when: [PSIONIC] }),
  ),
  control(
    "clearMind",
    { en: "Regain power points, now in calm", fr: "Recouvrer ses points psi, une fois au calme" },
    action("clearMind", { activation: "full", when: ["self:running:unsettled"] }),
  ),
  control(
    "countDisplays",
    { en: "Count overlapping displays", fr: "Compter des signes apparents mêlés" },
    action("countDisplays", {
      activation: "free",
      when: [PSIONIC],
      ...input("count", "Powers at work", "Facultés actives", 2),
    }),
  ),
  control(
    "scry",
    { en: "Watch through a sensor", fr: "Observer par un capteur" },
    action("scry", {
      ...ON_TARGETS,
      activation: "free",
      when: [`${PSIONIC}|self:has:spellcasting`],
      variants: [
        { id: "open", name: { en: "Nothing blocks it", fr: "Rien ne le bloque" } },
        { id: "warded", name: { en: "Behind lead or a ward", fr: "Derrière du plomb ou une protection" } },
      ],
    }),
  ),
  decision(
    "contestControl",
    { en: "Settle conflicting orders", fr: "Départager des ordres contraires" },
    action("contestControl", { activation: "free" }),
  ),
  decision(
    "exposeItem",
    { en: "Item struck on a natural 1", fr: "Objet touché sur un 1 naturel" },
    action("exposeItem", {
      activation: "free",
      ...input("dc", "DC", "DD", 15),
      variants: [
        { id: "ref", name: { en: "Reflex", fr: "Réflexes" } },
        { id: "fort", name: { en: "Fortitude", fr: "Vigueur" } },
        { id: "will", name: { en: "Will", fr: "Volonté" } },
      ],
    }),
  ),
  control(
    "researchPower",
    { en: "Research a power", fr: "Rechercher une faculté" },
    action("research", {
      activation: "long",
      when: [PSIONIC],
      ...input("level", "Power level", "Niveau de la faculté", 1),
    }),
  ),
  control(
    "makeContact",
    { en: "Borrow a power from a mind", fr: "Emprunter une faculté à un esprit" },
    action("makeContact", {
      activation: "full",
      provokes: true,
      range: { type: "reach" },
      maxTargets: 1,
      when: [PSIONIC],
    }),
  ),
  control(
    "addressStone",
    { en: "Borrow a power from a stone", fr: "Emprunter une faculté à une pierre" },
    action("makeContact", { activation: "full", provokes: true, when: [PSIONIC, "self:has:storedPower"] }),
  ),
  control(
    "manifestBorrowed",
    { en: "Manifest the borrowed power", fr: "Manifester la faculté empruntée" },
    action("manifestBorrowed", {
      ...ON_TARGETS,
      activation: "free",
      when: ["self:running:borrowed"],
      ...input("extra", "Extra points", "Points supplémentaires", 0),
    }),
  ),
];
