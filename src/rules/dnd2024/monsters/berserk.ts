import * as v from "valibot";
import { addAll } from "../../common/steps.ts";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg, type Phrase } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { countSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { isCounted, spendAction } from "../combat/economy.ts";
import { isObject } from "../creature/objects.ts";
import { sees } from "../creature/senses.ts";
import { bestOfSpeeds } from "../creature/speed.ts";
import type { FifthRules } from "../hooks.ts";
import { endWhere, runningKeyed } from "../lasting/running.ts";
import { makeCheck } from "../rolls/checks.ts";

const BERSERK = "berserk";

/** As it starts a turn Bloodied, a d6 that shows `face` sets it on whatever is nearest, until it is no longer Bloodied. */
export const berserk = defineTrait({
  kind: "berserk",
  fields: { face: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(6)), 6) },
  describe: ({ face }) => msg("Monsters24.berserk", { face }),
});

/** The target spends its action on a Persuasion check that ends its user's frenzy. */
export const calm = defineEffect({
  kind: "calm",
  order: 20,
  qualities: [],
  fields: { dc: countSchema },
  describe: ({ dc }) => msg("Monsters24.calm", { dc }),
  land({ run, use: { userId }, targetId }, effects) {
    for (const { dc } of effects) {
      if (isCounted(run, targetId)) spendAction(run, targetId);
      if (makeCheck(run, { by: targetId, figure: "skill.persuasion", dc, about: userId }).passed)
        endWhere(run, userId, ({ key }) => key === BERSERK);
    }
  },
});

/** The nearest creatures that it sees, if it can get at them this turn. */
function preyOf(run: Run, creatureId: string): string[] {
  const isPrey = (id: string): boolean => {
    if (id === creatureId || !run.snapshot.creatures.has(id) || run.place(id)?.hidden) return false;
    return !isObject(run.figures(id)) && !run.figures(id).conditions.has("dead") && sees(run, creatureId, id);
  };
  const figures = run.figures(creatureId);
  const seen = run.place(creatureId) ? [...run.snapshot.scene.places.keys()].filter(isPrey) : [];
  const reach = bestOfSpeeds(figures) + figures.creature.profile.reach;
  const least = Math.min(reach, ...seen.map((id) => run.distance(creatureId, id)));
  return seen.filter((id) => run.distance(creatureId, id) === least);
}

function namesOf(ids: readonly string[]): Phrase {
  return list(
    ids.map((creature) => ({ creature })),
    "or",
  );
}

function rollForFrenzy(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  const [held] = traitsOf(figures, berserk);
  if (!held || !figures.conditions.has("bloodied")) return;
  const { name } = held.source;
  if (!runningKeyed(run, creatureId, BERSERK)) {
    const face = run.rollOne(creatureId, "table", 6);
    const roll = { by: creatureId, dice: [{ sides: 6, face }], terms: [], total: face };
    run.note(creatureId, msg("Reason.plain", { name }), { roll, secret: { of: creatureId } });
    if (face < held.trait.face) return;
    run.start(creatureId, { key: BERSERK, name });
  }
  const prey = preyOf(run, creatureId);
  run.note(
    creatureId,
    prey.length > 0 ? msg("Monsters24.mustAttack", { name: namesOf(prey) }) : msg("Monsters24.smashes"),
  );
}

function allowOnlyNearest({ run, userId, action, targetIds }: Use): void {
  if (!action.attack || run.turnOf !== userId || !runningKeyed(run, userId, BERSERK)) return;
  const prey = preyOf(run, userId);
  if (prey.length > 0 && targetIds.some((id) => !prey.includes(id)))
    run.refuse(msg("Monsters24.mustAttack", { name: namesOf(prey) }));
}

function settleFrenzy(run: Run, creatureId: string): void {
  const { traits, conditions } = run.figures(creatureId);
  if (traits.has(berserk.kind) && !conditions.has("bloodied")) endWhere(run, creatureId, ({ key }) => key === BERSERK);
}

export function installBerserk({ catalogue, use, turnStart, settle }: FifthRules): void {
  catalogue.traits.register(berserk);
  catalogue.effects.register(calm);
  addAll(turnStart, { [BERSERK]: rollForFrenzy });
  addAll(use.allow, { [BERSERK]: allowOnlyNearest });
  addAll(settle, { [BERSERK]: settleFrenzy });
}
