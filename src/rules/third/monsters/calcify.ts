import * as v from "valibot";
import { startLasting } from "../../common/buffs.ts";
import { worth } from "../../common/classes/fixed.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { counted, type Process, type Running } from "../../engine/creature.ts";
import { DAY } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import { editionOf } from "../edition.ts";
import { abilityDamage } from "../injury/ability-loss.ts";
import { stateOf } from "../magic/states.ts";
import { damageDealtBy } from "../pieces/aftermath.ts";
import { makeSave } from "../tests.ts";

export const STONE = "calcified";
const LOST = "abilityDamage:dex";
/** Counters: the part of the lost Dexterity that came of this, and whether that has turned it to stone. */
const [STIFF, SET] = ["calcified:dex", "calcified:stone"];

interface Recovery {
  dc: number;
  left: number;
}

/** Its holder's natural weapons take Dexterity, and turn a victim that has none left to stone. Its kind is immune. */
export const calcifies = defineTrait({
  kind: "calcifies",
  /** `dice` are d4, and `times` the daily saves that the victim gets. */
  fields: { dice: v.optional(countSchema, 1), dc: formulaSchema, times: countSchema },
  natureOf: () => "su",
  describe: ({ dice, dc, times }, scope) => msg("Monster.calcifies", { dice, dc: formulaPhrase(dc, scope), times }),
});

function marginOf(run: Run, creatureId: string): number {
  return editionOf(run.rules).scores.margin(run.figures(creatureId), "dex") ?? 1;
}

function tomorrow(run: Run, state: Recovery): Process {
  return { kind: STONE, due: { at: run.now + DAY }, state };
}

export function stiffen(strike: Strike): void {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  const [held] = traitsOf(user, calcifies);
  if (!held || !use.facts.has("tag:natural") || damageDealtBy(strike) <= 0) return;
  if (run.figures(targetId).traits.has(calcifies.kind) || stateOf(run, targetId, STONE)) return;
  if (shrugsOff(strike, ["petrification", "fortitude"], "35-TYPE-1")) return;
  const dc = worth(user, held, held.trait.dc);
  const request = { type: "fort", dc, from: use.userId, topic: held.source.name, scope: defenceScope(strike) };
  if (makeSave(run, targetId, request)) return;
  const before = counted(run.creature(targetId), LOST);
  landEffects({ ...strike, facts: new Set() }, [
    abilityDamage.make({ ability: "dex", amount: `${held.trait.dice}d4` }),
  ]);
  run.count(targetId, STIFF, counted(run.creature(targetId), LOST) - before);
  if (marginOf(run, targetId) > 0) return;
  const [name, process] = [term("Condition", "petrified"), tomorrow(run, { dc, left: held.trait.times })];
  run.setCount(targetId, SET, 1);
  startLasting(strike, { key: STONE, name, by: use.userId, conditions: ["petrified"], process }, name);
}

/** A save gives it back its flesh, with 1 Dexterity. */
export function soften(run: Run, creatureId: string, due: Running[]): void {
  for (const { process, ...running } of due) {
    const { dc, left } = process?.state as Recovery;
    const { name, by: from } = running;
    const saved = makeSave(run, creatureId, { type: "fort", dc, from, topic: name });
    const present = { ...running, ...(process && { process }) };
    if (saved) {
      run.end(creatureId, present, msg("Reason.ended", { name }));
      run.setCount(creatureId, SET, 0);
      run.count(creatureId, LOST, Math.min(0, marginOf(run, creatureId) - 1));
    } else if (left > 1) run.edit(creatureId, present, { process: tomorrow(run, { dc, left: left - 1 }) });
    else {
      run.apply({ op: "edit", creature: creatureId, before: present, after: running });
      run.note(creatureId, msg("Monster.forGood", { name }));
    }
  }
}

/** Magic that restores its flesh gives back all the Dexterity that went that way. */
export function settleStone(run: Run, creatureId: string): void {
  const creature = run.creature(creatureId);
  if (counted(creature, STIFF) === 0) return;
  const stiff = Math.min(counted(creature, STIFF), counted(creature, LOST));
  const isRestored = counted(creature, SET) > 0 && !stateOf(run, creatureId, STONE);
  run.setCount(creatureId, STIFF, isRestored ? 0 : stiff);
  if (!isRestored) return;
  run.setCount(creatureId, SET, 0);
  run.count(creatureId, LOST, -stiff);
  run.note(creatureId, msg("Reason.abilityHeals", { count: stiff, ability: term("Ability", "dex") }));
}
