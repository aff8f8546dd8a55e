import { quality } from "../../rules/common/qualities.ts";
import { disease, poison } from "../../rules/dnd35/afflictions.ts";
import { abilityOfSkill } from "../../rules/dnd35/skills.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import type { Dialect } from "../third/dialect.ts";
import { pieces } from "../third/subject.ts";
import { thirdTraits } from "../third/traits.ts";
import { WIRES } from "./wires.ts";

const MANOEUVRE_FEATS = {
  improvedGrapple: "grapple",
  improvedTrip: "trip",
  improvedDisarm: "disarm",
  improvedSunder: "sunder",
  improvedBullRush: "bullRush",
};
const ON_THE_DEFENSIVE = [modifier.make({ to: "skill.concentration", value: 4, when: ["defensively|self:grappling"] })];

export const DND35: Dialect = {
  traitsOf: thirdTraits,
  wires: WIRES,
  holding: "self:grappling",
  affliction({ name, sort, dc, onset, frequency, cure, effects, secondary }) {
    if (frequency) return undefined;
    if (secondary) return poison.make({ name, dc, initial: pieces(effects), secondary: pieces(secondary) });
    if (sort === "poison") return poison.make({ name, dc, initial: pieces(effects), secondary: [] });
    return onset === undefined
      ? undefined
      : disease.make({ name, dc, incubation: onset, savesToCure: cure, effects: pieces(effects) });
  },
  bleed: () => undefined,
  totals: (printed) => ({ ...printed, cmb: undefined, cmd: undefined }),
  abilityOfSkill,
  skillNames: {},
  presenceLasts: "4d6 rounds",
  // prettier-ignore
  byDragonSize: {
    "crush huge": ["2d8"], "crush gargantuan": ["4d6"], "crush colossal": ["4d8"],
    "tailSweep gargantuan": ["2d6", 30], "tailSweep colossal": ["2d8", 40],
  },
  hasUniversalRules: false,
  feats: {
    ...Object.fromEntries(
      Object.entries(MANOEUVRE_FEATS).map(([id, to]): [string, Trait[]] => [
        id,
        [quality.make({ id }), modifier.make({ to, value: 4 })],
      ]),
    ),
    combatCasting: ON_THE_DEFENSIVE,
    combatManifestation: ON_THE_DEFENSIVE,
  },
};
