import * as v from "valibot";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Held, traitsOf } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { type Breakdown, type Candidate, modifiersTo, sum, type Term } from "../../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { choiceSchema, countSchema } from "../../engine/schema.ts";
import { sourcesOf } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { burdenOf } from "./load.ts";
import { stacked } from "./stacking.ts";

/** Worn armour or a shield. Its feature's enhancement adds to the bonus. */
export const armor = defineTrait({
  kind: "armor",
  fields: {
    category: choiceSchema("ArmorCategory", ["light", "medium", "heavy", "shield"]),
    bonus: countSchema,
    maxDex: v.optional(countSchema),
    /** Without its minus sign. */
    checkPenalty: v.optional(countSchema, 0),
    /** In percent. */
    spellFailure: v.optional(countSchema, 0),
  },
  describe: ({ category, bonus, maxDex, checkPenalty, spellFailure }) =>
    msg("Describe.armor", {
      category: term("ArmorCategory", category),
      bonus: { signed: bonus },
      maxDex: maxDex === undefined ? msg("Describe.nothing") : { signed: maxDex },
      checkPenalty: 0 - checkPenalty,
      spellFailure,
    }),
});

/** 35-AM-5: an item is mundane in antimagic. */
export function enhancementOf(figures: Figures, feature: Feature | undefined): number {
  return figures.conditions.has("antimagic") ? 0 : (feature?.enhancement ?? 0);
}

/** What a spell gives the armour or the shield. */
function lentEnhancement(figures: Figures, category: string): number {
  return sum(stacked(modifiersTo(figures, category === "shield" ? "shieldEnhancement" : "armorEnhancement"))).total;
}

/** What training makes of a suit of armour. A shield gains nothing. */
function eased(figures: Figures, { category }: { category: string }, figure: "maxDex" | "armorCheck"): number {
  return category === "shield" ? 0 : sum(stacked(modifiersTo(figures, figure))).total;
}

/** That of armour and shield together, or of the load if that is worse. */
export function armorCheckPenalty(figures: Figures): Term[] {
  const [worn, burden] = [wornPenalty(figures), burdenOf(figures)];
  if (!burden) return worn;
  const [load, lost] = [{ label: burden.name, value: -burden.checkPenalty }, msg("Stack.worseCounts")];
  return load.value < sum(worn).total
    ? [...worn.map((each) => ({ ...each, lost })), load]
    : [...worn, { ...load, lost }];
}

/** That of one suit or shield, with its minus sign. */
export function checkPenaltyOf(figures: Figures, { trait, source }: Held<PieceOf<typeof armor>>): number {
  const wellMade = (source.feature?.enhancement ?? 0) > 0 || source.tags.includes("masterwork");
  return 0 - Math.max(0, trait.checkPenalty - (wellMade ? 1 : 0) - eased(figures, trait, "armorCheck"));
}

function wornPenalty(figures: Figures): Term[] {
  return traitsOf(figures, armor).map((worn) => ({ label: worn.source.name, value: checkPenaltyOf(figures, worn) }));
}

const BODY_TYPES = new Set(["armor", "shield", "natural", "naturalEnhancement", "worn"]);

/** Why a piece of body armour does not count against this attack, if it does not. */
function bodyArmorLost(figures: Figures, { source }: Candidate, scope: Scope): Term["lost"] {
  const ghostly = source.tags.includes("force") || source.tags.includes("ghostTouch");
  const onEther = scope.fact("foe:ethereal") && figures.conditions.has("ethereal");
  const isIncorporeal = scope.fact("foe:incorporeal") && !onEther;
  // 35-INC-5: such armour stops even an incorporeal creature's touch.
  if (scope.fact("touch") && !(isIncorporeal && ghostly)) return msg("Stack.touch");
  if (isIncorporeal && !ghostly) return msg("Stack.incorporeal");
  if (figures.conditions.has("gaseous") && !source.tags.includes("force")) return msg("Stack.gaseous");
  return undefined;
}

/** 35-STACK-2. The facts "touch" and "dexDenied" choose among the three armour classes. */
export function armorClass(figures: Figures, scope: Scope): Breakdown {
  const worn = traitsOf(figures, armor);
  const denied = scope.fact("dexDenied") || sourcesOf(figures, "dexDenied", scope).length > 0;
  const dex = Math.min(
    figures.modifiers.dex,
    burdenOf(figures)?.maxDex ?? Infinity,
    ...worn.map(({ trait }) => (trait.maxDex ?? Infinity) + eased(figures, trait, "maxDex")),
  );
  const candidates: Candidate[] = [
    ...worn.map(({ trait, source }) => ({
      label: source.name,
      value: trait.bonus + Math.max(enhancementOf(figures, source.feature), lentEnhancement(figures, trait.category)),
      type: trait.category === "shield" ? "shield" : "armor",
      source,
    })),
    ...modifiersTo(figures, "ac", scope),
  ];
  for (const candidate of candidates) {
    const lost = BODY_TYPES.has(candidate.type) ? bodyArmorLost(figures, candidate, scope) : undefined;
    if (lost) candidate.lost = lost;
    if (denied && candidate.type === "dodge") candidate.lost = msg("Stack.dexDenied");
  }
  return sum([
    { label: msg("Term.base"), value: 10 },
    { label: msg("Term.size"), value: SIZE_TABLE[figures.creature.profile.size].modifier },
    { label: term("Ability", "dex"), value: dex, ...(denied && dex > 0 && { lost: msg("Stack.dexDenied") }) },
    ...stacked(candidates),
  ]);
}
