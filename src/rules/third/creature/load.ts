import type { Size } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import { weightCarried } from "../../engine/possessions.ts";
import { totalOf } from "./stacking.ts";

/** The heaviest load, in pounds, at Strength 11 to 20. Ten more points carry four times as much. */
const HEAVIEST = [115, 130, 150, 175, 200, 230, 260, 300, 350, 400];
// prettier-ignore
const BY_SIZE: Record<Size, number> = {
  fine: 1 / 8, diminutive: 1 / 4, tiny: 1 / 2, small: 3 / 4, medium: 1, large: 2, huge: 4, gargantuan: 8, colossal: 16,
};

/** What a load does, as armour would. */
export interface Burden {
  name: Phrase;
  maxDex: number;
  checkPenalty: number;
  /** It can only stagger along. */
  staggers?: boolean;
}

const BURDENS: (Burden | undefined)[] = [
  undefined,
  { name: msg("Gear.Load.medium"), maxDex: 3, checkPenalty: 3 },
  { name: msg("Gear.Load.heavy"), maxDex: 1, checkPenalty: 6 },
];
const OVERLOADED: Burden = { name: msg("Gear.Load.over"), maxDex: 0, checkPenalty: 6, staggers: true };

/** The most that is a light, a medium and a heavy load for a biped. None for a creature with no Strength. */
export function loadLimits(figures: Figures): number[] {
  if (figures.scores.str === null) return [];
  const strength = Math.max(0, figures.scores.str + totalOf(figures, "carrying", []).total);
  const most =
    strength <= 10 ? 10 * strength : (HEAVIEST[(strength - 11) % 10] ?? 0) * 4 ** Math.floor((strength - 11) / 10);
  const factor = BY_SIZE[figures.creature.profile.size];
  return [1, 2, 3].map((thirds) => Math.floor((most * thirds) / 3) * factor);
}

/** A stat block's figures allow for its gear already, so only a character is weighed. */
export function burdenOf(figures: Figures): Burden | undefined {
  if (!figures.creature.profile.character || figures.settings.encumbrance === false) return undefined;
  const pounds = weightCarried(figures.creature);
  const limits = pounds > 0 ? loadLimits(figures) : [];
  const step = limits.findIndex((limit) => pounds <= limit);
  return step < 0 && limits.length > 0 ? OVERLOADED : BURDENS[step];
}
