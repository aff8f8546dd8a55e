import * as v from "valibot";
import { abilitySchema } from "../../engine/creature.ts";
import { type Figures, type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase, type Scope } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { abilityTerm, type Breakdown, sum, type Term } from "../../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, formulaSchema } from "../../engine/schema.ts";
import { disadvantage } from "../rolls/traits.ts";
import { corrosionTerms } from "./gear.ts";
import { objectArmor } from "./objects.ts";
import { isTrainedIn } from "./proficiency.ts";
import { bonusesTo } from "./stacking.ts";
import { ANTIMAGIC } from "./suppression.ts";

export const armor = defineTrait({
  kind: "armor",
  rule: "24-AC-1",
  fields: {
    category: choiceSchema("ArmorCategory", ["light", "medium", "heavy", "shield"]),
    /** Its base AC, or what a shield adds. */
    bonus: countSchema,
    maxDex: v.optional(countSchema),
    /** With a lower Strength score, its wearer is 10 feet slower. */
    strength: v.optional(countSchema),
    noisy: v.optional(v.boolean(), false),
  },
  grants: ({ noisy }) => (noisy ? [disadvantage.make({ to: ["skill.stealth"] })] : []),
  describe(trait) {
    const { category, bonus, strength, noisy } = trait;
    const limit = dexLimit(trait);
    const shape = category === "shield" ? "shield" : limit === 0 ? "flat" : limit < Infinity ? "capped" : "free";
    return list([
      msg(`Fifth.Describe.Armor.${shape}`, { name: term("ArmorCategory", category), bonus, limit: String(limit) }),
      ...(strength === undefined ? [] : [msg("Fifth.Describe.Armor.strength", { strength })]),
      ...(noisy ? [msg("Fifth.Describe.Armor.noisy")] : []),
    ]);
  },
});

function dexLimit({ category, maxDex }: { category: string; maxDex?: number | undefined }): number {
  return maxDex ?? (category === "heavy" ? 0 : category === "medium" ? 2 : Infinity);
}

/** Another way to work out the AC of a creature that wears no armor. */
export const acFormula = defineTrait({
  kind: "acFormula",
  rule: "24-AC-1",
  fields: {
    base: formulaSchema,
    abilities: v.optional(v.array(abilitySchema), ["dex"]),
    noShield: v.optional(v.boolean(), false),
  },
  describe({ base, abilities, noShield }, scope) {
    const parts = list([formulaPhrase(base, scope), ...abilities.map((id) => term("Ability", id))], "and");
    return msg(noShield ? "Fifth.Describe.acWithoutShield" : "Fifth.Describe.acFormula", { parts });
  },
});

export const acFloor = defineTrait({
  kind: "acFloor",
  rule: "24-AC-1",
  fields: { value: countSchema },
  describe: ({ value }) => msg("Sorcery.acFloor", { value }),
});

type Worn = Held<PieceOf<typeof armor>>;

function withEnhancement({ conditions }: Figures, { trait, source }: Worn): Term {
  const enhancement = conditions.has(ANTIMAGIC) ? 0 : (source.feature?.enhancement ?? 0);
  return { label: source.name, value: trait.bonus + enhancement };
}

export function bodyArmor(figures: Figures): Worn[] {
  return traitsOf(figures, armor).filter(({ trait }) => trait.category !== "shield");
}

/** 24-ARMOR-1. */
export function untrainedArmor(figures: Figures): Worn | undefined {
  return bodyArmor(figures).find(({ trait }) => !isTrainedIn(figures, [`armor.${trait.category}`]));
}

function formulasOf(figures: Figures, hasShield: boolean, scope: Scope): Term[][] {
  const dex = abilityTerm(figures, "dex");
  const suits = bodyArmor(figures).map((worn) => {
    const limit = dexLimit(worn.trait);
    const corrosion = corrosionTerms(figures.creature, worn.source.feature);
    return [
      withEnhancement(figures, worn),
      ...corrosion,
      { ...dex, value: limit === 0 ? 0 : Math.min(limit, dex.value) },
    ];
  });
  if (suits.length > 0) return suits;
  const own = traitsOf(figures, acFormula, scope)
    .filter(({ trait }) => !(trait.noShield && hasShield))
    .map(({ trait, source }) => [
      { label: source.name, value: evaluate(trait.base, scopeWithin(figures, source.feature)) },
      ...trait.abilities.map((ability) => abilityTerm(figures, ability)),
    ]);
  // A stat block's own figure stands even where it is below 10.
  const isPrinted = figures.creature.profile.traits.some(acFormula.is);
  return isPrinted && own.length > 0 ? own : [[{ label: msg("Term.base"), value: 10 }, dex], ...own];
}

/** 24-AC-1: one formula, the best. */
export function armorClass(figures: Figures, scope: Scope): Breakdown {
  const shields = traitsOf(figures, armor).filter(({ trait }) => trait.category === "shield");
  const [best = [], ...others] = formulasOf(figures, shields.length > 0, scope).sort(
    (a, b) => sum(b).total - sum(a).total,
  );
  const lost = msg("Fifth.oneFormula");
  const passedOver = others.flatMap(([first]) => (first && first.value !== 10 ? [{ ...first, lost }] : []));
  const [shield] = shields.map((worn) => withEnhancement(figures, worn)).sort((a, b) => b.value - a.value);
  const untrained = isTrainedIn(figures, ["armor.shield"]) ? {} : { lost: msg("Fifth.untrained") };
  const terms = [
    ...(objectArmor(figures) ?? best),
    ...passedOver,
    ...(shield ? [{ ...shield, ...untrained }] : []),
    ...bonusesTo(figures, ["ac"], scope),
  ];
  for (const { trait, source } of traitsOf(figures, acFloor))
    terms.push({ label: source.name, value: Math.max(0, trait.value - sum(terms).total) });
  return sum(terms);
}
