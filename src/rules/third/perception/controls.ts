import type { ActionInput } from "../../engine/action.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { term } from "../../engine/message.ts";
import { defineEffect, type EffectKind } from "../../engine/pieces.ts";
import { choiceSchema, type Piece } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { sniff, track } from "./scent.ts";
import { attackSquare, grope } from "./squares.ts";

export type SeekingWays = Record<string, (use: Use) => void>;

const WAYS: SeekingWays = {
  sniff: (use) => sniff(use, false),
  followNose: (use) => sniff(use, true),
  track,
  grope,
  attackSquare,
};

/** Its user looks for what it cannot see, in these ways or in a game's own. */
export function seekEffect(own: SeekingWays): EffectKind {
  const ways = { ...own, ...WAYS };
  return defineEffect({
    kind: "seek",
    order: 50,
    qualities: [],
    fields: { way: choiceSchema("Senses.Way", Object.keys(ways)) },
    describe: ({ way }) => term("Senses.Way", way),
    land({ use }, effects) {
      for (const { way } of effects) ways[way]?.(use);
    },
  });
}

type Variant = NonNullable<ActionInput["variants"]>[number];

export function senseControl(key: string, en: string, fr: string, action: ActionInput): FeatureInput {
  const actions: ActionInput[] = [{ nature: "ex", activation: "free", range: { type: "personal" }, ...action }];
  return { id: key, key, name: { en, fr }, type: "ability", tags: ["senses"], actions };
}

export function seeking(way: string): Pick<ActionInput, "effects"> {
  const effect = { kind: "seek", way };
  return { effects: [effect] };
}

function option(id: string, en: string, fr: string): Variant {
  return { id, name: { en, fr } };
}

export function bearingOption(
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
  return bearingOption(pace, en, fr, { kind: "pace", pace }, ["attack"]);
}

const HAS_SCENT = "self:sense:scent";
const WINDS = [
  option("calm", "No wind", "Sans vent"),
  option("upwind", "The wind blows from the source", "Le vent vient de la source"),
  option("downwind", "The wind blows towards the source", "Le vent souffle vers la source"),
];

export const CONTROLS: FeatureInput[] = [
  senseControl("grope", "Grope about", "Chercher à tâtons", {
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
  senseControl("attackSquare", "Attack a square", "Attaquer une case", {
    ...seeking("attackSquare"),
    inputs: [
      { id: "east", name: { en: "Squares east (west if negative)", fr: "Cases vers l’est (ouest si négatif)" } },
      { id: "south", name: { en: "Squares south (north if negative)", fr: "Cases vers le sud (nord si négatif)" } },
    ],
  }),
  senseControl("sniff", "Sniff the air", "Humer l’air", { when: [HAS_SCENT], variants: WINDS, ...seeking("sniff") }),
  senseControl("followNose", "Find a scent’s direction", "Situer une odeur", {
    ...{ when: [HAS_SCENT], activation: "move", variants: WINDS },
    ...seeking("followNose"),
  }),
  senseControl("goUnnoticed", "Go unnoticed", "Se faire discret", {
    variants: [
      moving("halfSpeed", "Move at half speed", "Avancer à mi-vitesse"),
      moving("fullSpeed", "Move at full speed", "Avancer à pleine vitesse"),
      moving("running", "Run or charge", "Courir ou charger"),
      moving("still", "Hold still", "Rester immobile"),
      moving("talking", "Talk or fight", "Parler ou combattre"),
    ],
  }),
  senseControl("showOutline", "Betray an outline", "Trahir sa silhouette", {
    when: ["self:invisible"],
    inputs: [
      {
        id: "percent",
        name: { en: "Miss chance, if huge and slow", fr: "Risque de rater, si énorme et lent" },
        initial: 20,
      },
    ],
    variants: [
      bearingOption("water", "In water", "Dans l’eau", { kind: "outline", percent: 20, located: true }),
      bearingOption("bulk", "Huge and slow", "Énorme et lent", { kind: "outline", percent: "@input.percent" }),
      bearingOption("none", "No longer", "Ne plus la trahir"),
    ],
  }),
  senseControl("groundGap", "Gap in the ground", "Faille dans le sol", {
    when: ["self:sense:tremorsense"],
    inputs: [{ id: "squares", name: { en: "Extra squares to go round it", fr: "Cases de plus pour la contourner" } }],
    variants: [
      bearingOption("gap", "Feel round a gap", "Contourner une faille", { kind: "detour", feet: "5*@input.squares" }),
      bearingOption("none", "Unbroken ground", "Sol continu"),
    ],
  }),
  senseControl("phase", "Shift between planes", "Changer de plan", {
    when: ["self:quality:phasing"],
    nature: "su",
    variants: [
      bearingOption("ethereal", "To the Ethereal Plane", "Vers le plan Éthéré", { kind: "condition", id: "ethereal" }),
      bearingOption("material", "To the Material Plane", "Vers le plan Matériel"),
    ],
  }),
  senseControl("manifest", "Manifest or withdraw", "Se manifester ou se retirer", {
    ...{ when: ["self:quality:manifestation"], activation: "standard" },
    variants: [
      bearingOption("manifest", "Manifest", "Se manifester", { kind: "condition", id: "manifested" }),
      bearingOption("withdraw", "Withdraw to the Ethereal Plane", "Se retirer dans le plan Éthéré", {
        ...{ kind: "condition", id: "ethereal" },
      }),
    ],
  }),
];

/** Those that name a game's own skill for hiding, and what it asks of a tracker. */
export function stealthControls(hide: string, toTrack: string[]): FeatureInput[] {
  return [
    senseControl("trackScent", "Track by scent", "Pister à l’odorat", {
      ...{ when: [HAS_SCENT, ...toTrack], activation: "full" },
      ...seeking("track"),
      inputs: [{ id: "hours", name: { en: "Age of the trail, in hours", fr: "Âge de la piste, en heures" } }],
      variants: [option("clear", "Clear trail", "Piste nette"), option("masked", "Masked trail", "Piste masquée")],
    }),
    senseControl("blendIntoMist", "Blend into mist", "Se fondre dans la brume", {
      when: ["self:gaseous"],
      variants: [
        bearingOption("fog", "In fog or smoke", "Dans la brume ou la fumée", {
          ...{ kind: "modifier", to: hide, value: 20, when: ["self:gaseous"] },
        }),
        bearingOption("none", "In clear air", "À l’air libre"),
      ],
    }),
  ];
}
