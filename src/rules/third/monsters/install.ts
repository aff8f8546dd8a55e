import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../edition.ts";
import { afterHits } from "./after-hits.ts";
import { planSpellLike, spellLike, spellLikePools } from "./spell-like.ts";

/** What stat blocks are made of, beyond the general pieces. */
export function installMonsters(rules: ThirdRules): void {
  const { catalogue, use, pools } = rules;
  catalogue.traits.register(spellLike);
  catalogue.effects.register(afterHits);
  addStep(use.plan, "spellLike", planSpellLike, "casterLevel");
  rules.pools = (figures) => [
    ...pools(figures),
    ...figures.creature.features.flatMap((each) => spellLikePools(figures, each)),
  ];
}
