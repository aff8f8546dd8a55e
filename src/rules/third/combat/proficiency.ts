import * as v from "valibot";
import type { Attack } from "../../engine/action.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { choiceSchema, termSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { armor, checkPenaltyOf } from "../creature/armor.ts";

/** Tags of weapons. */
export const WEAPON_CATEGORIES = ["simple", "martial", "exotic"];
const UNTRAINED = -4;

export const proficiency = defineTrait({
  kind: "proficiency",
  fields: {
    /** Categories, or the keys of plain weapons. */
    weapons: v.optional(v.array(termSchema("Proficiency.Weapon", WEAPON_CATEGORIES)), []),
    /** Exotic weapons that count as martial. */
    familiar: v.optional(v.array(termSchema("Feature", [])), []),
    armor: v.optional(v.array(choiceSchema("Proficiency.Armor", ["light", "medium", "heavy", "shield", "tower"])), []),
  },
  describe({ weapons, familiar, armor: worn }) {
    const all = [
      ...weapons.map((id) => term(WEAPON_CATEGORIES.includes(id) ? "Proficiency.Weapon" : "Feature", id)),
      ...familiar.map((id) => msg("Proficiency.asMartial", { name: term("Feature", id) })),
      ...worn.map((id) => term("Proficiency.Armor", id)),
    ];
    return msg("Proficiency.describe", { what: all.length > 0 ? list(all) : msg("Describe.nothing") });
  },
});

type Proficiency = PieceOf<typeof proficiency>;

function weaponPenalty({ feature, action, facts }: Use, attack: Attack, held: Proficiency[]): Term[] {
  const category = WEAPON_CATEGORIES.find((id) => feature?.tags.includes(id));
  if (feature?.type !== "weapon" || category === undefined || attack.touch) return [];
  // The facts name a magic weapon's base weapon too.
  const isThis = (key: string): boolean => facts.has(`feature:${key}`);
  const isMartial =
    held.some(({ familiar }) => familiar.some(isThis)) ||
    (feature.tags.includes("handAndAHalf") && action.id === "twoHanded");
  const covers = (id: string): boolean => id === category || isThis(id) || (id === "martial" && isMartial);
  if (held.some(({ weapons }) => weapons.some(covers))) return [];
  return [{ label: msg("Proficiency.lacking", { name: feature.name }), value: UNTRAINED }];
}

function armorPenalties(figures: Figures, held: Proficiency[]): Term[] {
  const known = new Set<string>(held.flatMap((each) => each.armor));
  return traitsOf(figures, armor)
    .filter(({ trait, source }) => !known.has(source.tags.includes("tower") ? "tower" : trait.category))
    .map((worn) => ({
      label: msg("Proficiency.lacking", { name: worn.source.name }),
      value: checkPenaltyOf(figures, worn),
    }));
}

/** What an attack loses to a weapon, armour or shield that its maker is not trained in. */
export function untrainedPenalties(use: Use, attack: Attack): Term[] {
  const figures = use.run.figures(use.userId);
  const all = traitsOf(figures, proficiency);
  // A feat, race or spell only adds: a stat block that has one has not listed all that it knows.
  const isListed = all.some(({ source }) => source.feature?.type === "class" || source.id === "own");
  if (!isListed || attack.total !== undefined) return [];
  const held = all.map(({ trait }) => trait);
  return [...weaponPenalty(use, attack, held), ...armorPenalties(figures, held)];
}
