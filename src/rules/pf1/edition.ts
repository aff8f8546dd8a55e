import { widen } from "../engine/formula.ts";
import { armorClass } from "../third/creature/armor.ts";
import { SQUARE } from "../engine/geometry.ts";
import type { Strike } from "../engine/use.ts";
import type { Edition } from "../third/edition.ts";
import { damage } from "../third/injury/damage.ts";
import { CASTING, concentrationBonus } from "./concentration.ts";
import { INBORN } from "./creature-types.ts";
import { INJURY } from "./injury.ts";
import { manoeuvreBonus, manoeuvreDefence } from "./manoeuvres/figures.ts";
import { GRAPPLING } from "./manoeuvres/grapple.ts";
import { topples } from "./manoeuvres/toppling.ts";
import { SCORES } from "./scores.ts";
import { abilityOfSkill, skillTerms } from "./skills.ts";
import { grantsOf } from "./wards.ts";

/** A monster or a reach weapon that strikes from farther off gives nothing away (PF-INV-6). */
function blowLocates({ run, use }: Strike): boolean {
  return (use.range ?? run.figures(use.userId).creature.profile.reach) <= SQUARE;
}

export const EDITION: Edition = {
  inborn: INBORN,
  scores: SCORES,
  injury: INJURY,
  casting: CASTING,
  grapple: GRAPPLING,
  topples,
  /** PF-CND-6. */
  confusion: [
    { upTo: 25, deed: "actsNormally" },
    { upTo: 50, deed: "babbles", limit: "noActions" },
    {
      upTo: 75,
      deed: "hurtsItself",
      limit: "noActions",
      effects: [damage.make({ amount: "1d8", type: "untyped", strength: 1 })],
    },
    { upTo: 100, deed: "attacksNearest" },
  ],
  abilityOfSkill,
  skillTerms,
  figures: new Map([
    ["cmb", manoeuvreBonus],
    ["cmd", manoeuvreDefence],
    // Uncanny dodge does not keep Dexterity against a feint, so this game's blocks print the lower figure all the same.
    ["flatFooted", (figures, _name, scope) => armorClass(figures, widen(scope, ["dexDenied"]))],
    ["grapple", (figures, _name, scope) => manoeuvreBonus(figures, "cmb.grapple", scope)],
    ["concentration", concentrationBonus],
    ["skill.concentration", concentrationBonus],
  ]),
  grants: grantsOf,
  blowLocates,
};
