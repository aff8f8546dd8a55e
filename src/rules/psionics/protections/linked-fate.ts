import { isAlive, loseHp } from "../../third/injury/hit-points.ts";
import { energyDrain } from "../../third/injury/negative-levels.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { settle } from "../../engine/settle.ts";
import type { Strike } from "../../engine/use.ts";
import { makeSave } from "../../third/tests.ts";

const RULE = "PSI-FATE";
const LEVELS_ON_DEATH = 2;

/** Creatures that got it from the same casting share their wounds. */
export const linkedFate = defineTrait({
  kind: "linkedFate",
  fields: {},
  describe: () => msg("Protections.linkedFate"),
});

/** Its links that are not suppressed. */
function linksOf(run: Run, creatureId: string): Running[] {
  const figures = run.figures(creatureId);
  const sources = traitsOf(figures, linkedFate).map(({ source }) => source.id);
  return figures.creature.running.filter(({ id }) => sources.includes(id));
}

function partnersOf(run: Run, creatureId: string, link: Running): string[] {
  return [...run.snapshot.creatures.keys()].filter(
    (id) =>
      id !== creatureId && isAlive(run.figures(id)) && linksOf(run, id).some(({ casting }) => casting === link.casting),
  );
}

const nonlethalBefore = new WeakMap<Strike, number>();

export function noteNonlethal(strike: Strike): void {
  const before = counted(strike.run.creature(strike.targetId), "nonlethal");
  if (before === 0) nonlethalBefore.delete(strike);
  else nonlethalBefore.set(strike, before);
}

export function shareWound(strike: Strike, amount: number): void {
  const { run, targetId } = strike;
  if (amount === 0) return;
  const nonlethal = counted(run.creature(targetId), "nonlethal") - (nonlethalBefore.get(strike) ?? 0);
  for (const link of linksOf(run, targetId)) {
    for (const id of partnersOf(run, targetId, link)) {
      loseHp(run, id, amount - nonlethal);
      run.count(id, "nonlethal", nonlethal);
      run.note(id, msg("Protections.sharesWound", { name: link.name, count: amount }), { rule: RULE });
      settle(run, id);
    }
  }
}

export function breakLinkOnDeath(run: Run, creatureId: string): void {
  if (isAlive(run.figures(creatureId))) return;
  for (const link of linksOf(run, creatureId)) {
    run.end(creatureId, link);
    for (const id of partnersOf(run, creatureId, link)) {
      for (const own of linksOf(run, id).filter(({ casting }) => casting === link.casting)) run.end(id, own);
      const dc = link.save?.dc;
      if (dc === undefined || makeSave(run, id, { type: "fort", dc, topic: link.name, rule: RULE })) continue;
      afflict(run, id, link.name, [energyDrain.make({ amount: LEVELS_ON_DEATH, dc })]);
    }
  }
}
