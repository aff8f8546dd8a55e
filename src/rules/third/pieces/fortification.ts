import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { countSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { damage } from "../injury/damage.ts";
import { rollChance } from "../tests.ts";

/** A chance that a critical hit or a sneak attack does only normal damage. */
export const fortification = defineTrait({
  kind: "fortification",
  fields: { percent: countSchema },
  describe: ({ percent }) => msg("Fortification.describe", { percent }),
});

/** One roll covers both. */
export function meetFortification(strike: Strike): boolean {
  const { run, use, targetId, facts, added = [] } = strike;
  const percent = Math.max(0, ...traitsOf(run.figures(targetId), fortification).map(({ trait }) => trait.percent));
  const isPrecise = [...use.action.effects, ...added].filter(damage.is).some(({ tags }) => tags.includes("precision"));
  if (percent === 0 || !(facts.has("critical") || isPrecise)) return true;
  const { face, roll } = rollChance(run, targetId, "fortification");
  const ruling = run.ruling(targetId, "fortified", face <= percent);
  run.note(targetId, msg(ruling.value ? "Fortification.holds" : "Fortification.fails", { percent }), { ruling, roll });
  if (!ruling.value) return true;
  facts.delete("critical");
  facts.add("fortified");
  run.record(targetId, { critical: false });
  return true;
}
