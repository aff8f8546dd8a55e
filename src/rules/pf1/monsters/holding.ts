import * as v from "valibot";
import { startLasting } from "../../common/buffs.ts";
import type { Control } from "../../common/procedure.ts";
import { counted, type Process, type Running } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { modifiersTo, sum } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait, type Effect } from "../../engine/pieces.ts";
import { afflict, landEffects } from "../../engine/pipeline.ts";
import { NOBODY, Run } from "../../engine/run.ts";
import { countSchema, effectListSchema } from "../../engine/schema.ts";
import { attackBonus } from "../../third/combat/attack-bonus.ts";
import { planAttack } from "../../third/combat/nested-attack.ts";
import { type Arm, armsOf } from "../../third/combat/reach.ts";
import { isAlive } from "../../third/injury/hit-points.ts";
import { stateOf } from "../../third/magic/states.ts";
import { sizeOf } from "../../third/manoeuvres/contest.ts";
import { cannotBeHeld, dealHoldDamage, winsCheck } from "../../third/manoeuvres/grab.ts";
import { blowsOf } from "../../third/manoeuvres/hands.ts";
import { endHold, holdOn, partnersOf, startHold } from "../../third/manoeuvres/holds.ts";
import { rollD20, succeeds } from "../../third/tests.ts";
import { isHolder, requireHold } from "../manoeuvres/grapple.ts";
import { describeAll } from "../../common/classes/fixed.ts";

const SWALLOWED = "swallowed";
const CUT_OPEN = "cutOpen";
const RULE = "PF-UMR-3";

/** On a hit it latches on with no check. It is grappled, and its victim is not. */
export const attach = defineEffect({
  kind: "attach",
  order: 70,
  qualities: ["harmful"],
  fields: {},
  describe: () => msg("Pf1.monster.attach"),
  land(strike) {
    const { run, use, targetId } = strike;
    if (holdOn(run, use.userId, targetId) || !isAlive(run.figures(targetId)) || cannotBeHeld(strike)) return;
    startHold(run, use.userId, targetId, { attached: true });
    const held = holdOn(run, targetId, use.userId);
    if (held) run.edit(targetId, held, { conditions: [] });
  },
});

/** What those whom it holds suffer at the end of each of its turns, such as a loss of blood. */
export const whileHolding = defineTrait({
  kind: "whileHolding",
  rule: "PF-UMR-2",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Pf1.monster.whileHolding", { what: describeAll(catalogue, [], effects, scope) }),
});

export function harmTheHeld(run: Run, creatureId: string): void {
  for (const { trait, source } of traitsOf(run.figures(creatureId), whileHolding)) {
    for (const id of partnersOf(run, creatureId).filter((each) => isHolder(run, creatureId, each))) {
      run.note(id, msg("Reason.plain", { name: source.name }), { rule: "PF-UMR-2" });
      afflict(run, id, source.name, trait.effects);
    }
  }
}

interface Gullet {
  effects: Effect[];
  ac: number;
  /** The damage still needed to cut a way out. */
  left: number;
}

function nextRound(run: Run, swallowerId: string, state: Gullet): Process {
  return { kind: SWALLOWED, due: { at: run.now + ROUND, turnOf: swallowerId }, state };
}

/** A grapple check against a smaller creature that it holds. `effects` then land each round. */
export const swallow = defineEffect({
  kind: "swallow",
  order: 70,
  qualities: ["harmful", "grapple"],
  fields: {
    effects: v.optional(effectListSchema, []),
    /** Of its gullet. Left out, they follow from its natural armour and its hit points. */
    ac: v.optional(countSchema),
    hitPoints: v.optional(countSchema),
  },
  describe: ({ effects }, scope, catalogue) =>
    msg("Pf1.monster.swallow", { what: describeAll(catalogue, [], effects, scope) }),
  land(strike, [effect]) {
    const { run, use, targetId } = strike;
    const { userId } = use;
    requireHold(use, targetId);
    const user = run.figures(userId);
    if (sizeOf(run, targetId) >= sizeOf(run, userId))
      run.refuse(msg("Pf1.monster.tooBigToSwallow", { name: { creature: targetId } }), RULE);
    if (stateOf(run, userId, CUT_OPEN)) run.refuse(msg("Pf1.monster.cutOpen"), RULE);
    if (!effect || !winsCheck(strike, RULE)) return;
    dealHoldDamage(strike);
    endHold(run, userId, targetId);
    const hide = sum(modifiersTo(user, "ac").filter(({ type }) => type === "natural")).total;
    const { effects, ac = 10 + Math.floor(hide / 2), hitPoints = Math.ceil(user.hp.max / 10) } = effect;
    const name = msg("Pf1.monster.swallowedBy", { name: { creature: userId } });
    const memo = { escapeDc: run.rules.figure(run.figures(userId), "cmd.grapple").total };
    const process = nextRound(run, userId, { effects, ac, left: hitPoints });
    startLasting(strike, { key: SWALLOWED, name, by: userId, conditions: ["grappled"], memo, process }, name, RULE);
  },
});

export function digest(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { by = NOBODY, name, process } = running;
    if (!run.snapshot.creatures.has(by) || !isAlive(run.figures(by)) || !isAlive(run.figures(creatureId))) {
      run.end(creatureId, running, msg("Reason.ended", { name }), RULE);
      continue;
    }
    const state = process?.state as Gullet;
    run.edit(creatureId, running, { process: nextRound(run, by, state) });
    run.note(creatureId, msg("Reason.plain", { name }), { rule: RULE });
    afflict(run, creatureId, name, state.effects);
  }
}

/** A gullet that was cut open is whole again once its owner's wounds are. */
export function closeGullet(run: Run, creatureId: string): void {
  const cut = stateOf(run, creatureId, CUT_OPEN);
  if (cut && counted(run.creature(creatureId), "damage") <= 0) run.end(creatureId, cut);
}

function canCut({ feature, action }: Arm): boolean {
  const isSmall = feature.tags.includes("light") || feature.tags.includes("natural");
  return isSmall && !action.attack?.ranged && blowsOf({ feature, action }).some(({ type }) => type !== "bludgeoning");
}

export const cutFree: Control = {
  key: "cutFree",
  name: { en: "Cut a way out", fr: "Se tailler une sortie" },
  notes: {
    en: "One attack on the gullet, with a light slashing or piercing weapon.",
    fr: "Une attaque contre le gésier, avec une arme légère tranchante ou perforante.",
  },
  when: [`self:running:${SWALLOWED}`],
  act: { activation: "attack", range: { type: "personal" } },
  group: "manoeuvre",
  perform({ run, use: { userId } }) {
    const inside = stateOf(run, userId, SWALLOWED);
    const arm = armsOf(run.figures(userId)).find(canCut) ?? run.refuse(msg("Pf1.monster.nothingToCut"), RULE);
    if (!inside?.process || inside.by === undefined || !arm.action.attack) return;
    const [targetId, gullet] = [inside.by, inside.process.state as Gullet];
    const { use } = planAttack(run, userId, targetId, arm);
    const d20 = rollD20(run, { of: targetId, by: userId }, "attack", attackBonus(use, arm.action.attack));
    const ruling = run.ruling(targetId, "hit", succeeds(d20, gullet.ac));
    const against = { of: targetId, label: term("Figure", "ac"), total: gullet.ac, terms: [] };
    run.note(targetId, msg(ruling.value ? "Reason.hit" : "Reason.miss"), {
      rule: RULE,
      ruling,
      roll: d20.roll,
      against,
    });
    if (!ruling.value) return;
    const before = counted(run.creature(targetId), "damage");
    landEffects({ run, use, targetId, facts: new Set(["hit"]) }, blowsOf(arm));
    const left = gullet.left - (counted(run.creature(targetId), "damage") - before);
    if (left > 0) {
      run.edit(userId, inside, { process: { ...inside.process, state: { ...gullet, left } } });
      return;
    }
    run.end(userId, inside, msg("Pf1.monster.cutsFree"), RULE);
    run.start(targetId, { key: CUT_OPEN, name: msg("Pf1.monster.cutOpen"), discreet: true });
  },
};
