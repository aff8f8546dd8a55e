import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { choiceSchema, type Piece } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { listen, spot } from "./noticing.ts";
import { sniff, track } from "./scent.ts";
import { attackSquare, grope } from "./squares.ts";

const WAYS = {
  spot: ({ run, userId }) => spot(run, userId),
  listen: ({ run, userId }) => listen(run, userId),
  sniff: (use) => sniff(use, false),
  followNose: (use) => sniff(use, true),
  track,
  grope,
  attackSquare,
} satisfies Record<string, (use: Use) => void>;
type Way = keyof typeof WAYS;

/** Its user looks for what it cannot see. */
export const seek = defineEffect({
  kind: "seek",
  order: 50,
  qualities: [],
  fields: { way: choiceSchema("Senses.Way", Object.keys(WAYS) as Way[]) },
  describe: ({ way }) => term("Senses.Way", way),
  land({ use }, effects) {
    for (const { way } of effects) WAYS[way](use);
  },
});

type Variant = NonNullable<ActionInput["variants"]>[number];

function control(key: string, en: string, fr: string, action: ActionInput): FeatureInput {
  const actions: ActionInput[] = [{ nature: "ex", activation: "free", range: { type: "personal" }, ...action }];
  return { id: key, key, name: { en, fr }, type: "ability", tags: ["senses"], actions };
}

function seeking(way: Way): Pick<ActionInput, "effects"> {
  return { effects: [seek.make({ way })] };
}

function option(id: string, en: string, fr: string): Variant {
  return { id, name: { en, fr } };
}

function bearing(
  id: string,
  en: string,
  fr: string,
  trait?: Piece & Record<string, unknown>,
  endsOn?: string[],
): Variant {
  const effect = { kind: "bearing", traits: trait ? [trait] : [], endsOn };
  return { ...option(id, en, fr), effects: [effect] };
}

function moving(pace: string, en: string, fr: string): Variant {
  return bearing(pace, en, fr, { kind: "pace", pace }, ["attack"]);
}

const HAS_SCENT = "self:sense:scent";
const WINDS = [
  option("calm", "No wind", "Sans vent"),
  option("upwind", "The wind blows from the source", "Le vent vient de la source"),
  option("downwind", "The wind blows towards the source", "Le vent souffle vers la source"),
];

export const CONTROLS: FeatureInput[] = [
  control("spotUnseen", "Look for the unseen", "Guetter l’invisible", { activation: "move", ...seeking("spot") }),
  control("listenUnseen", "Listen for the unseen", "Tendre l’oreille", seeking("listen")),
  control("grope", "Grope about", "Chercher à tâtons", {
    activation: "standard",
    ...seeking("grope"),
    variants: [
      option("north", "North and north-east", "Nord et nord-est"),
      option("northEast", "North-east and east", "Nord-est et est"),
      option("east", "East and south-east", "Est et sud-est"),
      option("southEast", "South-east and south", "Sud-est et sud"),
      option("south", "South and south-west", "Sud et sud-ouest"),
      option("southWest", "South-west and west", "Sud-ouest et ouest"),
      option("west", "West and north-west", "Ouest et nord-ouest"),
      option("northWest", "North-west and north", "Nord-ouest et nord"),
    ],
  }),
  control("attackSquare", "Attack a square", "Attaquer une case", {
    ...seeking("attackSquare"),
    inputs: [
      { id: "east", name: { en: "Squares east (west if negative)", fr: "Cases vers l’est (ouest si négatif)" } },
      { id: "south", name: { en: "Squares south (north if negative)", fr: "Cases vers le sud (nord si négatif)" } },
    ],
  }),
  control("sniff", "Sniff the air", "Humer l’air", { when: [HAS_SCENT], variants: WINDS, ...seeking("sniff") }),
  control("followNose", "Find a scent’s direction", "Situer une odeur", {
    ...{ when: [HAS_SCENT], activation: "move", variants: WINDS },
    ...seeking("followNose"),
  }),
  control("trackScent", "Track by scent", "Pister à l’odorat", {
    ...{ when: [HAS_SCENT, "self:quality:track"], activation: "full" },
    ...seeking("track"),
    inputs: [{ id: "hours", name: { en: "Age of the trail, in hours", fr: "Âge de la piste, en heures" } }],
    variants: [option("clear", "Clear trail", "Piste nette"), option("masked", "Masked trail", "Piste masquée")],
  }),
  control("goUnnoticed", "Go unnoticed", "Se faire discret", {
    variants: [
      moving("halfSpeed", "Move at half speed", "Avancer à mi-vitesse"),
      moving("fullSpeed", "Move at full speed", "Avancer à pleine vitesse"),
      moving("running", "Run or charge", "Courir ou charger"),
      moving("still", "Hold still", "Rester immobile"),
      moving("talking", "Talk or fight", "Parler ou combattre"),
    ],
  }),
  control("showOutline", "Betray an outline", "Trahir sa silhouette", {
    when: ["self:invisible"],
    inputs: [
      {
        id: "percent",
        name: { en: "Miss chance, if huge and slow", fr: "Risque de rater, si énorme et lent" },
        initial: 20,
      },
    ],
    variants: [
      bearing("water", "In water", "Dans l’eau", { kind: "outline", percent: 20, located: true }),
      bearing("bulk", "Huge and slow", "Énorme et lent", { kind: "outline", percent: "@input.percent" }),
      bearing("none", "No longer", "Ne plus la trahir"),
    ],
  }),
  control("groundGap", "Gap in the ground", "Faille dans le sol", {
    when: ["self:sense:tremorsense"],
    inputs: [{ id: "squares", name: { en: "Extra squares to go round it", fr: "Cases de plus pour la contourner" } }],
    variants: [
      bearing("gap", "Feel round a gap", "Contourner une faille", { kind: "detour", feet: "5*@input.squares" }),
      bearing("none", "Unbroken ground", "Sol continu"),
    ],
  }),
  control("blendIntoMist", "Blend into mist", "Se fondre dans la brume", {
    when: ["self:gaseous"],
    variants: [
      bearing("fog", "In fog or smoke", "Dans la brume ou la fumée", {
        ...{ kind: "modifier", to: "skill.hide", value: 20, when: ["self:gaseous"] },
      }),
      bearing("none", "In clear air", "À l’air libre"),
    ],
  }),
  control("phase", "Shift between planes", "Changer de plan", {
    when: ["self:quality:phasing"],
    nature: "su",
    variants: [
      bearing("ethereal", "To the Ethereal Plane", "Vers le plan Éthéré", { kind: "condition", id: "ethereal" }),
      bearing("material", "To the Material Plane", "Vers le plan Matériel"),
    ],
  }),
  control("manifest", "Manifest or withdraw", "Se manifester ou se retirer", {
    ...{ when: ["self:quality:manifestation"], activation: "standard" },
    variants: [
      bearing("manifest", "Manifest", "Se manifester", { kind: "condition", id: "manifested" }),
      bearing("withdraw", "Withdraw to the Ethereal Plane", "Se retirer dans le plan Éthéré", {
        ...{ kind: "condition", id: "ethereal" },
      }),
    ],
  }),
];
