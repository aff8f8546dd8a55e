import { ALIGNMENT_TAGS, ENERGY_TYPES } from "../common/damage-types.ts";
import { immuneTo, shrugsOff } from "../common/immunity.ts";
import { msg } from "../engine/message.ts";
import { sum } from "../engine/modifiers.ts";
import { defenceScope, type Strike } from "../engine/use.ts";
import type { InjuryRules } from "../third/edition.ts";
import { type Part, takeOff, totalOfParts } from "../third/injury/damage-parts.ts";
import { damage } from "../third/injury/damage.ts";
import { rateOf, regeneration } from "../third/injury/regeneration.ts";
import { isCast } from "../third/magic/spell-resistance.ts";
import { rollD20 } from "../third/tests.ts";
import { cures } from "./cures.ts";
import { payForLife, removePermanentLevels } from "./negative-levels.ts";
import { isRegenerating } from "./regeneration.ts";

const STABILIZE_DC = 10;
const MASSIVE_DAMAGE = 50;

/** PF-DR-3: what an enhancement bonus stands in for, from that bonus up. */
const STAND_INS: [bonus: number, tags: readonly string[]][] = [
  [3, ["coldIron", "silver"]],
  [4, ["adamantine"]],
  [5, ALIGNMENT_TAGS],
];

export const INJURY: InjuryRules = {
  /** PF-DIE-1, PF-DEATH-2. */
  deadAt: ({ scores }) => 0 - (scores.con ?? 0),
  outlivesWounds: isRegenerating,
  ferocious: ["staggered"],
  /** PF-DIE-5. */
  massiveDamage: ({ hp }) => Math.max(MASSIVE_DAMAGE, Math.floor(hp.max / 2)),
  /** PF-DIE-2. */
  rally(run, creatureId) {
    const figures = run.figures(creatureId);
    const below = { label: msg("Pf1.belowZero"), value: Math.min(0, figures.hp.value) };
    const bonus = sum([...run.rules.figure(figures, "check.con").terms, below]);
    const { face, total, roll } = rollD20(run, { of: creatureId, by: creatureId }, "stabilize", bonus);
    return { passed: face === 20 || total >= STABILIZE_DC, roll };
  },
  rallyNotes: {
    tended: {
      en: "Each hour a DC 10 Constitution check, less its negative hit points, wakes it.",
      fr: "Chaque heure, un test de Constitution de DD 10, moins ses points de vie négatifs, le réveille.",
    },
    untended: {
      en: "Each hour a DC 10 Constitution check, less its negative hit points, wakes it; a failure costs 1 hit point.",
      fr: "Chaque heure, un test de Constitution de DD 10, moins ses points de vie négatifs, le réveille ; un échec coûte 1 point de vie.",
    },
  },
  /** PF-DR-2. */
  ignoresReduction: (nature) => isCast(nature) || nature === "su",
  countsAs(tags) {
    const bonus = Math.max(0, ...[...tags].filter((tag) => /^\+\d+$/.test(tag)).map(Number));
    return new Set([...tags, ...STAND_INS.flatMap(([least, others]) => (bonus >= least ? others : []))]);
  },
  cures,
  regainLevels: removePermanentLevels,
  payForLife,
};

/** PF-DIE-4. */
export function overflowNonlethal({ run, targetId }: Strike, parts: Part[]): void {
  const target = run.figures(targetId);
  const soft = parts.filter(({ nonlethal }) => nonlethal);
  const excess = totalOfParts(soft) - Math.max(0, target.hp.max - target.hp.nonlethal);
  const [first] = soft;
  if (!first || excess <= 0 || rateOf(target, regeneration) > 0) return;
  parts.push({ ...first, amount: takeOff(soft, excess), nonlethal: false });
  run.note(targetId, msg("Pf1.turnsLethal", { count: excess }), { rule: "PF-DIE-4", secret: { of: targetId } });
}

/** PF-NRG-1: what comes with an energy's damage is lost with it. */
export function reachWithSideEffects(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const { effects } = use.action;
  const types = effects.filter(damage.is).map(({ type }) => type);
  if (types.length === 0 || types.length === effects.length) return true;
  const isVoid = (type: string): boolean =>
    ENERGY_TYPES.includes(type) && immuneTo(run.figures(targetId), [type], defenceScope(strike)) !== undefined;
  return !(types.every(isVoid) && shrugsOff(strike, types, "PF-NRG-1"));
}
