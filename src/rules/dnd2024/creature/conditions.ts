import { immunity } from "../../common/immunity.ts";
import { type Quality, quality } from "../../common/qualities.ts";
import type { Condition } from "../../engine/conditions.ts";
import type { Trait } from "../../engine/pieces.ts";
import { resistance } from "../harm/defences.ts";
import { layProne } from "../harm/dying.ts";
import { advantage, disadvantage, failsSaves } from "../rolls/traits.ts";

function qualities(...ids: Quality[]): Trait[] {
  return ids.map((id) => quality.make({ id }));
}

const EXPOSED = advantage.make({ to: ["attacked"] });
const LIMP = [EXPOSED, failsSaves.make({ abilities: ["str", "dex"] })];
const STILL = qualities("immobile");

/** Sight is compared creature by creature in attack.ts, which covers Blinded and Invisible; so is the source of fear. */
const GLOSSARY: Condition[] = [
  { id: "blinded", rule: "24-BLIND-1" },
  { id: "charmed", rule: "24-CHARM-1" },
  { id: "deafened", rule: "24-DEAF-1" },
  { id: "exhaustion", rule: "24-EXH-1", instantaneous: true },
  { id: "frightened", rule: "24-FRIGHT-1" },
  { id: "grappled", rule: "24-GRAP-1", traits: STILL },
  {
    id: "incapacitated",
    rule: "24-INCAP-1",
    traits: [...qualities("noActions"), disadvantage.make({ to: ["initiative"] })],
  },
  { id: "invisible", rule: "24-INVIS-1", traits: [advantage.make({ to: ["initiative"] })] },
  {
    id: "paralyzed",
    rule: "24-PARA-1",
    implies: ["incapacitated"],
    traits: [...STILL, ...LIMP, ...qualities("defenceless")],
  },
  {
    id: "petrified",
    rule: "24-PETR-1",
    implies: ["incapacitated"],
    traits: [...STILL, ...LIMP, resistance.make({ to: ["all"] }), immunity.make({ to: ["poisoned"] })],
  },
  { id: "poisoned", rule: "24-POIS-1", traits: [disadvantage.make({ to: ["attack", "check"] })] },
  {
    id: "prone",
    rule: "24-PRONE-1",
    instantaneous: true,
    standsAlone: true,
    traits: [
      disadvantage.make({ to: ["attack"] }),
      advantage.make({ to: ["attacked"], when: ["withinFive"] }),
      disadvantage.make({ to: ["attacked"], when: ["!withinFive"] }),
    ],
  },
  {
    id: "restrained",
    rule: "24-RESTR-1",
    traits: [...STILL, EXPOSED, disadvantage.make({ to: ["attack", "save.dex"] })],
  },
  { id: "stunned", rule: "24-STUN-1", implies: ["incapacitated"], traits: LIMP },
  {
    id: "unconscious",
    rule: "24-UNC-1",
    implies: ["incapacitated", "prone"],
    traits: [...STILL, ...LIMP, ...qualities("defenceless")],
    ended: layProne,
  },
];

const MAY_DODGE = ["!self:incapacitated", "!self:still"];

/** What the glossary does not call a condition, but a token should show. */
const STATES: Condition[] = [
  { id: "bloodied", rule: "24-HP-2", derived: true },
  { id: "burning", rule: "24-BURN-1", instantaneous: true },
  { id: "concentrating", rule: "24-CONC-1" },
  { id: "dead", rule: "24-DEAD-1", instantaneous: true, traits: qualities("noActions", "immobile") },
  { id: "disengaging", rule: "24-ACT-4", traits: qualities("neverProvokes") },
  {
    id: "dodging",
    rule: "24-DODGE-1",
    traits: [
      disadvantage.make({ to: ["attacked"], when: [...MAY_DODGE, "seesFoe"] }),
      advantage.make({ to: ["save.dex"], when: MAY_DODGE }),
    ],
  },
  { id: "dying", rule: "24-DEATH-1", implies: ["unconscious"] },
  { id: "ethereal", rule: "24-SENSE-3" },
  { id: "handsBound", rule: "24-SPELL-4" },
  { id: "hidden", rule: "24-HIDE-2", implies: ["invisible"] },
  { id: "inspired", rule: "24-INSP-1", instantaneous: true },
  { id: "readied", rule: "24-ACT-6" },
  { id: "stable", rule: "24-STABLE-1", instantaneous: true },
  { id: "suffocating", rule: "24-SUFF-2" },
  { id: "surprised", rule: "24-INIT-2", traits: [disadvantage.make({ to: ["initiative"] })] },
];

/** Where a creature stands. A zone gives them, or the GM ticks them. */
const SURROUNDINGS: Condition[] = [
  { id: "antimagic", rule: "24-MAGIC-5", instantaneous: true },
  { id: "difficultTerrain", rule: "24-MOVE-2" },
  { id: "halfCover", rule: "24-COVER-1" },
  { id: "threeQuartersCover", rule: "24-COVER-1" },
  { id: "totalCover", rule: "24-COVER-1" },
  { id: "lightlyObscured", rule: "24-LIGHT-1" },
  { id: "heavilyObscured", rule: "24-LIGHT-2" },
  { id: "magicalDarkness", rule: "24-LIGHT-2" },
  { id: "silenced", rule: "24-SPELL-4" },
];

export const CONDITIONS: readonly Condition[] = [...GLOSSARY, ...STATES, ...SURROUNDINGS];
