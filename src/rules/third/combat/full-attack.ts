import { hasQuality } from "../../common/qualities.ts";
import type { Action } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { widen } from "../../engine/formula.ts";
import { InputError, msg } from "../../engine/message.ts";
import type { Effect } from "../../engine/pieces.ts";
import type { RoutineAttack } from "../../engine/pipeline.ts";
import { quantityLeft } from "../../engine/possessions.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { totalOf } from "../creature/stacking.ts";

const RAPID_SHOT = -2;

export interface OffHand {
  feature: Feature;
  action: Action;
  light: boolean;
}

function isMeleeBlow({ attack, nature }: Action): boolean {
  return nature === "weapon" && attack?.iterative === true && !attack.ranged;
}

/** What could strike in the other hand: a double weapon's other end, a second of the same, or another weapon. */
export function offHandsFor({ run, userId, feature: main, action: blow }: Use): OffHand[] {
  if (main?.type !== "weapon" || !isMeleeBlow(blow)) return [];
  if (main.tags.includes("double")) {
    const action = main.actions.find((each) => isMeleeBlow(each) && each.id !== blow.id) ?? blow;
    return [{ feature: main, action, light: true }];
  }
  const { creature } = run.figures(userId);
  const fitsOneHand = ({ tags }: Feature): boolean => !tags.includes("twoHanded") && !tags.includes("double");
  if (!fitsOneHand(main)) return [];
  return creature.features
    .filter((each) => each.type === "weapon" && each.active && fitsOneHand(each))
    .filter((each) => quantityLeft(creature, each) > (each.id === main.id ? 1 : 0))
    .flatMap((feature) => {
      const action = feature.actions.find(isMeleeBlow);
      return action ? [{ feature, action, light: feature.tags.includes("light") }] : [];
    });
}

export function mayShootRapidly({ run, userId, action }: Use): boolean {
  return action.attack?.ranged === true && action.attack.iterative && hasQuality(run.figures(userId), "rapidShot");
}

/** The penalties are −6 and −10, each 2 less with a light off hand; the feat makes both −4. */
function withOffHand(use: Use, penalties: number[], { feature, action, light }: OffHand): RoutineAttack[] {
  const figures = use.run.figures(use.userId);
  const [main, off] = hasQuality(figures, "twoWeaponFighting") ? [-4, -4] : [-6, -10];
  const relief = light ? 2 : 0;
  const steps = [
    0,
    ...(hasQuality(figures, "improvedTwoWeaponFighting") ? [-5] : []),
    ...(hasQuality(figures, "greaterTwoWeaponFighting") ? [-10] : []),
  ];
  return [
    ...penalties.map((penalty) => ({ bonus: penalty + main + relief, options: ["twoWeapons"] })),
    ...steps.map((step) => ({
      ...{ feature: feature.id, action: action.id },
      ...{ bonus: step + off + relief, options: ["twoWeapons", "offHand"] },
    })),
  ];
}

/** Every attack of a full attack with this weapon, if its user chose one. Throws an InputError for a choice that its user does not have. */
export function fullAttack(use: Use): RoutineAttack[] {
  const { run, userId, choices } = use;
  const figures = run.figures(userId);
  if (!use.action.attack?.iterative) return [];
  const isRapid = choices.options?.includes("rapidShot") === true;
  if (!(choices.fullAttack ?? (isRapid || choices.offHand !== undefined))) return [];
  if (isRapid && !mayShootRapidly(use)) throw new InputError(msg("Error.noSuchChoice", { choice: "rapidShot" }));
  const extra = totalOf(figures, "extraAttacks", [], widen(useScope(use), ["fullAttack"])).total + Number(isRapid);
  const penalties = [...Array<number>(Math.max(0, extra)).fill(0), ...run.rules.use.iteratives(figures)];
  if (choices.offHand === undefined)
    return penalties.map((penalty) => ({ bonus: penalty + (isRapid ? RAPID_SHOT : 0) }));
  const offHand = offHandsFor(use).find(({ feature }) => feature.id === choices.offHand);
  if (!offHand) throw new InputError(msg("Gear.noOffHand", { name: use.name }));
  return withOffHand(use, penalties, offHand);
}

/** With two weapons a blow adds Strength once at most, and half in the off hand. A double weapon's ends count as two. */
export function planTwoWeapons(use: Use): void {
  const { run, userId, action, facts } = use;
  if (!facts.has("option:twoWeapons")) return;
  const isOffHand = facts.has("option:offHand");
  const most = isOffHand && !hasQuality(run.figures(userId), "doubleSlice") ? 0.5 : 1;
  const held = (effect: Effect): Effect =>
    "strength" in effect && Number(effect.strength) > most ? ({ ...effect, strength: most } as Effect) : effect;
  use.action = { ...action, effects: action.effects.map(held) };
  facts.delete("tag:twoHanded");
  if (isOffHand) facts.add("weakGrip");
  if (isOffHand && facts.has("tag:double")) facts.add("tag:light");
}
