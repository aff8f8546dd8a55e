import * as v from "valibot";
import type { Running } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema } from "../../engine/schema.ts";
import { revealed } from "../spells/fog.ts";

export const FADING = "fadingInvisibility";

/** Invisibility purge does not reveal its holder. With `lingers`, its body shows that long after it dies. */
export const innateInvisibility = defineTrait({
  kind: "innateInvisibility",
  fields: { lingers: v.optional(durationSchema) },
  describe: ({ lingers }, scope) =>
    lingers === undefined
      ? msg("Monster.invisibility.innate")
      : msg("Monster.invisibility.lingers", { time: describeDuration(lingers, scope) }),
});

/** Death starts the wait, and a return to life hides it again. */
export function settleInvisibility(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!figures.traits.has(innateInvisibility.kind)) return;
  const [held] = traitsOf(figures, innateInvisibility);
  const fading = figures.creature.running.find(({ key }) => key === FADING);
  if (!figures.conditions.has("dead")) {
    if (fading) run.end(creatureId, fading);
  } else if (!fading && held?.trait.lingers !== undefined) {
    const due = momentAfter(held.trait.lingers, figures.scope, run.now, run.turnOf);
    run.start(creatureId, {
      key: FADING,
      name: held.source.name,
      discreet: true,
      process: { kind: FADING, due, state: null },
    });
  }
}

export function showBody(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { key, name } = running;
    run.end(creatureId, running, msg("Reason.ended", { name }));
    run.start(creatureId, { key, name, discreet: true, traits: [revealed.make({})] });
  }
}
