import * as v from "valibot";
import { addAll } from "../../common/steps.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { describeDuration, momentAfter } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { Run } from "../../engine/run.ts";
import { durationSchema, termSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { revive } from "../harm/dying.ts";
import type { FifthRules } from "../hooks.ts";
import { endWhere } from "../lasting/running.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { knackOf } from "./knacks.ts";

const RULE = "24-DEAD-2";
/** A process, and a counter that says that this death has been seen to. */
const RETURNING = "returning";
const remedySchema = termSchema("Feature", ["holyWater", "dispelEvilAndGood", "wish"]);

/** Among a lasting effect's traits: using this spell or item on its bearer ends it. */
export const endedBy = defineTrait({
  kind: "endedBy",
  fields: { feature: remedySchema },
  describe: ({ feature }) => msg("Monsters24.endedBy", { name: term("Feature", feature) }),
});

/** It comes back to life with all its Hit Points, unless the spell or item `unless` is used on its remains. */
export const returns = defineTrait({
  kind: "returns",
  fields: { time: durationSchema, unless: v.optional(remedySchema) },
  describe: ({ time, unless }) =>
    list([
      msg("Monsters24.returns", { time: describeDuration(time) }),
      ...(unless === undefined ? [] : [msg("Monsters24.endedBy", { name: term("Feature", unless) })]),
    ]),
});

function settleReturn(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  const [[held], reborn] = [traitsOf(figures, returns), knackOf(figures, "reborn")];
  const isDead = figures.conditions.has("dead");
  if ((!held && !reborn) || isDead === counted(figures.creature, RETURNING) > 0) return;
  run.setCount(creatureId, RETURNING, Number(isDead));
  if (!isDead) return endWhere(run, creatureId, ({ key }) => key === RETURNING);
  const detail = { rule: RULE, secret: { of: creatureId } };
  if (!held) return run.note(creatureId, msg("Monsters24.reborn"), detail);
  const { time, unless } = held.trait;
  run.start(creatureId, {
    ...{ key: RETURNING, name: held.source.name, discreet: true },
    traits: unless === undefined ? [] : [endedBy.make({ feature: unless })],
    process: { kind: RETURNING, due: momentAfter(time, figures.scope, run.now, null), state: {} },
  });
  run.note(creatureId, msg("Monsters24.returns", { time: describeDuration(time) }), detail);
}

function comeBack(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    run.end(creatureId, running);
    afflict(run, creatureId, running.name, [revive.make({})]);
  }
}

/** It goes by the creatures that were targeted, even where the spell is cast on its user alone. */
function applyRemedy({ run, feature, named }: Use): void {
  const isCured = ({ traits }: Running): boolean =>
    traits.some((each) => endedBy.is(each) && each.feature === feature?.key);
  for (const id of named.filter((each) => run.snapshot.creatures.has(each)))
    for (const running of run.creature(id).running.filter(isCured)) endAndRelease(run, id, running);
}

export function installReturning({ catalogue, use, settle, processes }: FifthRules): void {
  catalogue.traits.register(endedBy, returns);
  addAll(settle, { [RETURNING]: settleReturn });
  addAll(processes, { [RETURNING]: comeBack });
  addAll(use.finish, { remedy: (each) => (each.facts.has("lost") ? undefined : applyRemedy(each)) });
}
