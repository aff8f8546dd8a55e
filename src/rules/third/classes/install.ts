import { addStep } from "../../engine/rule-set.ts";
import { installClassPieces } from "../../common/classes/install.ts";
import { addAll } from "../../common/steps.ts";
import { proficiency } from "../combat/proficiency.ts";
import type { ThirdRules } from "../edition.ts";
import { defensiveRoll, noteSneakAttack, passesReduction, rollWithBlow, unlessPassed } from "./blows.ts";
import { allowReserved, allowSchool, fillReserved, planOpposed } from "./caster-steps.ts";
import { armoredCasting, opposedSchool, reservedSlot } from "./caster-traits.ts";
import { planMastery, sureCritical } from "./criticals.ts";
import { secondChance } from "./second-chance.ts";
import { fate } from "./fate.ts";
import { allowSpellInShape, allowWildShape, wildShape } from "./wild-shape.ts";
import { addLoadFacts } from "./laden.ts";

/** The pieces of class features. They build on the steps of `thirdRuleSet`. */
export function installClasses(rules: ThirdRules): void {
  const { catalogue, use } = rules;
  const { damageSteps } = rules.edition;
  installClassPieces(rules);
  addLoadFacts();
  catalogue.traits.register(
    passesReduction,
    secondChance,
    defensiveRoll,
    fate,
    reservedSlot,
    opposedSchool,
    armoredCasting,
  );
  catalogue.effects.register(wildShape);
  catalogue.traits.register(sureCritical, proficiency);
  addStep(use.plan, "mastery", planMastery, "multiplier");
  addStep(use.plan, "opposedSchool", planOpposed);
  addAll(use.allow, {
    opposedSchool: allowSchool,
    reservedSlot: allowReserved,
    wildShape: allowWildShape,
    spellInShape: allowSpellInShape,
  });
  addStep(use.begin, "reservedSlot", fillReserved, [...use.begin.keys()][0]);
  addStep(use.reach, "sneakAttackFact", noteSneakAttack, "riders");
  const reduce = damageSteps.get("damageReduction");
  if (reduce) damageSteps.set("damageReduction", unlessPassed(reduce));
  addStep(damageSteps, "defensiveRoll", rollWithBlow);
}
