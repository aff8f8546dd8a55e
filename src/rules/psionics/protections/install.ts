import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { breakLinkOnDeath, linkedFate, noteNonlethal, shareWound } from "./linked-fate.ts";
import { pointSiphon, pointTrap, siphonPoints, springTrap } from "./mind-wards.ts";
import { shareXp } from "./share-xp.ts";

/** The wards and links that powers are built from. */
export function installProtections({ catalogue, use, settle, edition }: ThirdRules): void {
  catalogue.traits.register(pointTrap, pointSiphon, linkedFate);
  catalogue.effects.register(shareXp);

  addStep(use.reach, "pointTrap", springTrap, "attack");
  addStep(use.finish, "pointSiphon", siphonPoints);
  addStep(edition.damageSteps, "linkedFate", noteNonlethal);
  addStep(edition.afterDamage, "linkedFate", shareWound, "oneRoll");
  addStep(settle, "linkedFate", breakLinkOnDeath);
}
