import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { endCasting, runningOf } from "./held-effects.ts";

const RULE = "35-SPELL-27";

/** Sends so many levels of the spells that are aimed at its holder back at their casters. */
export const spellTurning = defineTrait({
  kind: "spellTurning",
  rule: RULE,
  fields: { levels: formulaSchema },
  describe: ({ levels }, scope) => msg("Spells.turning", { levels: formulaPhrase(levels, scope) }),
});

/** Whom the spell meets in the place of this target. */
function afterTurning({ run, userId, name, variables }: Use, targetId: string): string[] {
  const target = run.figures(targetId);
  const held = targetId === userId ? undefined : traitsOf(target, spellTurning).at(-1);
  if (!held) return [targetId];
  const [running, level] = [runningOf(run, targetId, held), variables.spellLevel ?? 0];
  const levels = evaluate(held.trait.levels, target.scope) - level;
  run.note(targetId, msg(levels < 0 ? "Spells.partlyTurned" : "Spells.turned", { name }), { rule: RULE });
  const traits = running?.traits.map((trait) => (trait === held.trait ? { ...trait, levels } : trait));
  if (running && traits && levels > 0) run.edit(targetId, running, { traits });
  else if (running) endCasting(run, targetId, running);
  return levels < 0 ? [targetId, userId] : [userId];
}

/** A touch, a ray and an area get through. */
export function turnSpells(use: Use): boolean {
  const { nature, area, attack, range, maxTargets } = use.action;
  if (!isCast(nature) || area || attack || range.type === "reach" || maxTargets === 0) return true;
  if (use.targetIds.some((id) => use.run.figures(id).traits.has(spellTurning.kind)))
    use.targetIds = use.targetIds.flatMap((id) => afterTurning(use, id));
  return true;
}
