import { summon } from "../../common/summon.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { planSpellLevel } from "../magic/spellcasting.ts";
import { spellList } from "./lists.ts";

/** The general pieces that the spells' entries are built from. */
export function installSpells({ catalogue, use }: RuleSet): void {
  catalogue.traits.register(spellList);
  catalogue.effects.register(summon);

  addStep(use.plan, "spellLevel", planSpellLevel, "casterLevel");
}
