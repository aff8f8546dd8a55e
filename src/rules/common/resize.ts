import { isFollowUp } from "../engine/action.ts";
import { type Creature, SIZES } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase } from "../engine/formula.ts";
import { msg } from "../engine/message.ts";
import { modifiersTo } from "../engine/modifiers.ts";
import { defineTrait } from "../engine/pieces.ts";
import { formulaSchema } from "../engine/schema.ts";
import type { Use } from "../engine/use.ts";
import { isGear } from "./body.ts";

/** So many size categories larger, or smaller. */
export const resize = defineTrait({
  kind: "resize",
  fields: { steps: formulaSchema },
  describe({ steps }, scope) {
    const shown = formulaPhrase(steps, scope);
    return msg("Describe.resize", { steps: typeof shown === "number" ? { signed: shown } : shown });
  },
});

/** A tall creature's, in the order of SIZES. */
const REACH = [0, 0, 0, 5, 5, 10, 15, 20, 30];

/** Growths do not add up, nor do shrinkings. */
function stepsOf(traits: Figures["traits"]): number {
  const all = traits.get(resize.kind)?.map(({ trait }) => (resize.is(trait) ? evaluate(trait.steps, EMPTY_SCOPE) : 0));
  return !all ? 0 : Math.max(0, ...all) + Math.min(0, ...all);
}

/** The creature at the size, and with the reach, that it has for now. */
export function resized(creature: Creature, traits: Figures["traits"]): Creature {
  const steps = stepsOf(traits);
  if (steps === 0) return creature;
  const { profile } = creature;
  const from = SIZES.indexOf(profile.size);
  const to = Math.min(SIZES.length - 1, Math.max(0, from + steps));
  const reach = Math.max(0, profile.reach + (REACH[to] ?? 0) - (REACH[from] ?? 0));
  // A host hands this creature back to the rules, which must start again from its own size.
  const { trueForm = { profile, features: creature.features } } = creature;
  return { ...creature, trueForm, profile: { ...profile, size: SIZES[to] ?? profile.size, reach } };
}

// prettier-ignore
const LARGER: Record<string, string> = {
  "1d2": "1d3", "1d3": "1d4", "1d4": "1d6", "1d6": "1d8", "1d8": "2d6", "1d10": "2d8", "1d12": "3d6", "2d4": "2d6",
  "2d6": "3d6", "2d8": "3d8", "2d10": "4d8", "3d6": "4d6", "3d8": "4d8", "4d6": "6d6", "4d8": "6d8", "6d6": "8d6",
};
// prettier-ignore
const SMALLER: Record<string, string> = {
  "1d2": "1", "1d3": "1d2", "1d4": "1d3", "1d6": "1d4", "1d8": "1d6", "1d10": "1d8", "1d12": "1d10", "2d4": "1d6",
  "2d6": "1d10", "2d8": "1d10", "2d10": "2d8", "3d6": "2d6", "3d8": "2d8", "4d6": "3d6", "4d8": "3d8", "6d6": "4d6",
};

/** The compendia's weapons are Medium. A race of another size has them made to its own. */
function madeSize(use: Use): number {
  if (!use.feature || !isGear(use.feature)) return 0;
  return modifiersTo(use.run.figures(use.userId), "weaponSize").reduce((total, { value }) => total + value, 0);
}

/** A weapon grows and shrinks with its wielder. One that a power gives states its own dice for each size. */
export function planResizedWeapon(use: Use): void {
  const { action } = use;
  const steps = stepsOf(use.run.figures(use.userId).traits) + madeSize(use);
  const first = action.effects.find(({ kind }) => kind === "damage");
  if (steps === 0 || action.nature !== "weapon" || isFollowUp(action) || !first || !("amount" in first)) return;
  let amount = String(first.amount);
  for (let step = 0; step < Math.abs(steps); step++) {
    amount = amount.replace(/^\d+d\d+/, (dice) => (steps > 0 ? LARGER : SMALLER)[dice] ?? dice);
  }
  use.action = { ...action, effects: action.effects.map((each) => (each === first ? { ...each, amount } : each)) };
}
