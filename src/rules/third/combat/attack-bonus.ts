import type { Attack } from "../../engine/action.ts";
import type { Ability } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { type Breakdown, type Candidate, modifiersTo, sum, type Term } from "../../engine/modifiers.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { weaponQualities } from "./ammunition.ts";
import { untrainedPenalties } from "./proficiency.ts";
import { ammunitionOf } from "../../common/supplies.ts";
import { hasQuality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { stacked } from "../creature/stacking.ts";

function abilityOf(figures: Figures, attack: Attack, tags: readonly string[]): Ability {
  if (attack.ability) return attack.ability;
  if (attack.ranged || figures.scores.str === null) return "dex";
  const finesse = (attack.touch || tags.includes("finesse")) && hasQuality(figures, "weaponFinesse");
  return finesse && figures.modifiers.dex > figures.modifiers.str ? "dex" : "str";
}

/** The weapon's own enhancement, which vies with a spell's. Fine make counts only on the attack roll. */
export function weaponEnhancement(use: Use, masterwork = false): Candidate[] {
  const { feature } = use;
  if (feature?.type !== "weapon") return [];
  const wellMade =
    masterwork &&
    [feature, ammunitionOf(use)].some((each) => each && (each.enhancement > 0 || each.tags.includes("masterwork")));
  const value = Math.max(weaponQualities(use).enhancement, wellMade ? 1 : 0);
  const source = { id: feature.id, key: feature.id, name: feature.name, tags: feature.tags };
  return [{ label: feature.name, value, type: "enhancement", source }];
}

/** With no scope, the bonus against anyone. */
export function attackBonus(use: Use, attack: Attack, scope: Scope = useScope(use), situation: Term[] = []): Breakdown {
  const figures = use.run.figures(use.userId);
  const ability = abilityOf(figures, attack, use.feature?.tags ?? []);
  const own: Term[] =
    attack.total === undefined
      ? [
          { label: msg("Term.baseAttack"), value: figures.baseAttack },
          { label: term("Ability", ability), value: figures.modifiers[ability] },
          { label: msg("Term.size"), value: SIZE_TABLE[figures.creature.profile.size].modifier },
        ]
      : [{ label: msg("Term.attackBonus"), value: attack.total }];
  const enhancement = attack.total === undefined ? weaponEnhancement(use, true) : [];
  return sum([
    ...own,
    { label: use.name, value: attack.bonus },
    ...untrainedPenalties(use, attack),
    { label: msg("Term.fullAttack"), value: use.routineBonus },
    { label: msg("Term.nonlethal"), value: use.choices.nonlethal ? -4 : 0 },
    { label: msg("Term.situational"), value: use.choices.attackBonus ?? 0 },
    ...stacked([...enhancement, ...modifiersTo(figures, "attack", scope)]),
    ...situation,
  ]);
}

/** One more attack for each 5 points of base attack past +1, to four in all. */
export function iteratives({ baseAttack }: Figures): number[] {
  return [0, -5, -10, -15].filter((penalty) => penalty === 0 || baseAttack + penalty >= 1);
}
