import * as v from "valibot";
import { runningFrom } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { evaluate, formulaPhrase, widen } from "../../engine/formula.ts";
import { list, msg } from "../../engine/message.ts";
import { defineEffect, type Effect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { heldOffIn } from "../creature/held-off.ts";
import { FESTERING, wounds } from "../injury/hit-points.ts";
import { stateOf } from "../magic/states.ts";
import { damageDealtBy } from "../pieces/aftermath.ts";
import { makeSave } from "../tests.ts";
import { passesLevelCheck, resistsHealing } from "./curses.ts";

const DEPTH = `${FESTERING}damage`;
const [CURSED, POISONED] = ["cursedWound", "poisonedWound"];

function depthOf(running: Running | undefined): number {
  return Number(running?.memo?.[DEPTH] ?? 0);
}

function resistsPoison(strike: Strike, dc: number): boolean {
  const { run, use, targetId } = strike;
  if (shrugsOff(strike, ["poison", "fortitude"], "35-TYPE-1")) return true;
  const scope = widen(defenceScope(strike), ["descriptor:poison"]);
  return makeSave(run, targetId, { type: "fort", dc, from: use.userId, scope });
}

/** The damage of this blow does not heal by itself. */
export const cursedWound = defineEffect({
  kind: "cursedWound",
  order: 50,
  qualities: ["harmful", "needsWound", "ownSave"],
  fields: {
    /** With it, it is a poison that a Fortitude save resists, and magic still heals the victim's other wounds. */
    dc: v.optional(formulaSchema),
    /** The caster level check with which magic heals it. Left out, none does until the poison is cured or delayed. */
    check: v.optional(countSchema),
  },
  describe: ({ dc, check }, scope) =>
    list([
      dc === undefined ? msg("Monster.wound.cursed") : msg("Monster.wound.poisoned", { dc: formulaPhrase(dc, scope) }),
      check === undefined ? msg("Monster.wound.noMagic") : msg("Monster.curse.resistsHealing", { dc: check }),
    ]),
  land(strike, [effect]): void {
    const { run, targetId } = strike;
    const dealt = damageDealtBy(strike);
    if (!effect || dealt <= 0) return;
    const { dc, check } = effect;
    if (dc !== undefined && resistsPoison(strike, evaluate(dc, strikeScope(strike)))) return;
    const key = dc === undefined ? CURSED : POISONED;
    const earlier = stateOf(run, targetId, key);
    if (earlier) run.end(targetId, earlier);
    const count = depthOf(earlier) + dealt;
    run.start(targetId, {
      ...{ ...runningFrom(strike, undefined), key, name: msg("Monster.wound.name"), nature: "ex" },
      descriptors: dc === undefined ? [] : ["poison"],
      traits: dc === undefined && check !== undefined ? [resistsHealing.make({ dc: check })] : [],
      memo: { [DEPTH]: count, ...(check !== undefined && { check }) },
    });
    run.note(targetId, msg("Monster.wound.festers", { count }));
  },
});

function curesPoison(effect: Effect): boolean {
  return effect.kind === "restore" && "descriptors" in effect && (effect.descriptors as string[]).includes("poison");
}

/** The most hit points that this magic can give back. */
export function reachOfHealing(strike: Strike): number {
  const { run, use, targetId } = strike;
  const wound = stateOf(run, targetId, POISONED);
  if (!wound || use.action.effects.some(curesPoison)) return Infinity;
  const figures = run.figures(targetId);
  const check = wound.memo?.check;
  if (heldOffIn(figures.creature, figures.settings).has(wound.id)) return Infinity;
  if (check !== undefined && passesLevelCheck(strike, Number(check))) return Infinity;
  run.note(targetId, msg("Monster.wound.festers", { count: depthOf(wound) }), { tone: "aside" });
  return wounds(figures) - depthOf(wound);
}

/** What magic has healed is cursed no longer. */
export function closeWounds(run: Run, creatureId: string): void {
  const creature = run.creature(creatureId);
  for (const running of creature.running) {
    if (running.key !== CURSED && running.key !== POISONED) continue;
    const left = counted(creature, "damage");
    if (left <= 0) run.end(creatureId, running, msg("Reason.ended", { name: running.name }));
    else if (left < depthOf(running)) run.edit(creatureId, running, { memo: { ...running.memo, [DEPTH]: left } });
  }
}
