import { type Figures, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { centreOf, squaresOf } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Place, Point } from "../../engine/snapshot.ts";
import type { Strike } from "../../engine/use.ts";
import { rogueLevel } from "./added-effects.ts";
import { immuneTo } from "../../common/immunity.ts";
import { threatens } from "./opportunity.ts";
import { alliesOf } from "../../common/sides.ts";
import { sideOf } from "../../common/squares.ts";

const TOLERANCE = 0.1;
const LEVELS_TO_OUTFLANK = 4;

/** Only a rogue with four levels more can flank it. Levels from several sources add up. */
export const improvedUncannyDodge = defineTrait({
  kind: "improvedUncannyDodge",
  fields: { level: formulaSchema },
  describe: ({ level }, scope) => msg("Combat.improvedUncannyDodge", { level: formulaPhrase(level, scope) }),
});

/** Whether the line between two points passes through opposite borders of a space, corners included. */
function crossesOppositeBorders(from: Point, to: Point, space: Place): boolean {
  const crosses = (along: "x" | "y", across: "x" | "y"): boolean =>
    [space[along], space[along] + sideOf(space)].every((border) => {
      const share = (border - from[along]) / (to[along] - from[along]);
      const offset = from[across] + share * (to[across] - from[across]) - space[across];
      return share >= 0 && share <= 1 && offset >= -TOLERANCE && offset <= sideOf(space) + TOLERANCE;
    });
  return crosses("x", "y") || crosses("y", "x");
}

function hasPartner(run: Run, attackerId: string, targetId: string): boolean {
  const [attacker, target] = [run.place(attackerId), run.place(targetId)];
  const canFlank = (id: string): boolean => run.figures(id).creature.profile.reach > 0;
  if (!attacker || !target || !canFlank(attackerId)) return false;
  const own = squaresOf(attacker).map(centreOf);
  return alliesOf(run, attackerId).some((allyId) => {
    const ally = run.place(allyId);
    const isOpposite = (square: Place): boolean =>
      own.some((centre) => crossesOppositeBorders(centre, centreOf(square), target));
    return ally && squaresOf(ally).some(isOpposite) && canFlank(allyId) && threatens(run, allyId, targetId);
  });
}

function cannotBeFlankedBy(target: Figures, attacker: Figures): boolean {
  const levels = traitsOf(target, improvedUncannyDodge).map(({ trait, source }) =>
    evaluate(trait.level, scopeWithin(target, source.feature)),
  );
  const needed = levels.reduce((total, level) => total + level, LEVELS_TO_OUTFLANK);
  return immuneTo(target, ["flanking"]) !== undefined || (levels.length > 0 && rogueLevel(attacker) < needed);
}

/** 35-CBT-FLANK. */
export function flanks({ run, use, targetId }: Strike): boolean {
  if (!use.facts.has("melee") || !hasPartner(run, use.userId, targetId)) return false;
  if (cannotBeFlankedBy(run.figures(targetId), run.figures(use.userId))) {
    run.note(targetId, msg("Combat.cannotBeFlanked"), { rule: "35-CBT-FLANK", tone: "aside" });
    return false;
  }
  run.note(targetId, msg("Combat.flanked"), { rule: "35-CBT-FLANK", tone: "aside" });
  return true;
}
