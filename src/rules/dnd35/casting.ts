import { msg, term } from "../engine/message.ts";
import type { Breakdown } from "../engine/modifiers.ts";
import { Run } from "../engine/run.ts";
import { expendFocus, isFocused } from "../psionics/focus.ts";
import { manifestingOf } from "../psionics/manifesting.ts";
import type { CastingRules } from "../third/edition.ts";
import { isPsionic } from "../third/magic/spell-resistance.ts";
import { castingOf } from "../third/magic/spellcasting.ts";
import { type D20, rollD20 } from "../third/tests.ts";

function takenFifteen(run: Run, creatureId: string, { total, terms }: Breakdown): Pick<D20, "total" | "roll"> {
  const label = msg("Psionics.takeFifteen");
  expendFocus(run, creatureId, label);
  return {
    total: 15 + total,
    roll: { by: creatureId, dice: [], terms: [{ label, value: 15 }, ...terms], total: 15 + total },
  };
}

export const CASTING: CastingRules = {
  sourceOf: (use) => (manifestingOf(use) ?? castingOf(use))?.trait,

  concentrate(run, creatureId, scope, takeFifteen) {
    const figures = run.figures(creatureId);
    const bonus = run.rules.figure(figures, "skill.concentration", scope);
    if (takeFifteen && isFocused(figures)) return takenFifteen(run, creatureId, bonus);
    return rollD20(run, { of: creatureId, by: creatureId }, "concentration", bonus);
  },

  distractions({ run, userId, action, choices }, level) {
    const { conditions } = run.figures(userId);
    const entangled = isPsionic(action.nature) ? 15 : 15 + level;
    return [
      conditions.has("grappling") && { dc: 20 + level, cause: term("Condition", "grappling"), rule: "PSI-CONC-5" },
      choices.defensively === true && { dc: 15 + level, cause: term("Fact", "defensively"), rule: "PSI-CONC-7" },
      conditions.has("entangled") && { dc: entangled, cause: term("Condition", "entangled"), rule: "PSI-CONC-8" },
    ].filter((each) => each !== false);
  },
};
