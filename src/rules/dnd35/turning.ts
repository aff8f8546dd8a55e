import * as v from "valibot";
import type { Condition } from "../engine/conditions.ts";
import type { Running } from "../engine/creature.ts";
import { type Figures, type Pool, scopeWithin, traitsOf } from "../engine/figures.ts";
import { evaluate, formulaPhrase } from "../engine/formula.ts";
import { type Message, msg, term } from "../engine/message.ts";
import { defineEffect, defineTrait } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { choiceSchema, countSchema, formulaSchema, predicateSchema } from "../engine/schema.ts";
import { type Strike, type Use, useScope } from "../engine/use.ts";
import { runningFrom, startLasting } from "../common/buffs.ts";
import { poolOf } from "../common/pools.ts";
import { totalOf } from "../third/creature/stacking.ts";
import { rollD20 } from "../third/tests.ts";
import { isAlive, kill } from "../third/injury/hit-points.ts";
import { holds } from "../engine/predicate.ts";
import { spend } from "../common/classes/resources.ts";

const RULE = "35-CBT-TURN";
const DURATION = "10 rounds";
const MODES = ["turn", "rebuke", "bolster", "dispel", "destroy"] as const;
type Mode = (typeof MODES)[number];

export const COMMANDED: Condition = { id: "commanded", rule: RULE, instantaneous: true };

/** 35-TURN-1. */
export const turnResistance = defineTrait({
  kind: "turnResistance",
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Describe.turnResistance", { amount: { signed: amount } }),
});

/** Levels of turning. Those of several classes add up, and share their daily uses. */
export const turning = defineTrait({
  kind: "turning",
  fields: { level: formulaSchema },
  describe: ({ level }, scope) => msg("Turning.describeTrait", { level: formulaPhrase(level, scope) }),
});

function turningLevel(figures: Figures): number {
  const classes = traitsOf(figures, turning).map(({ trait, source }) => ({
    label: source.name,
    value: evaluate(trait.level, scopeWithin(figures, source.feature)),
  }));
  return classes.some(({ value }) => value > 0) ? totalOf(figures, "turningLevel", classes).total : 0;
}

export function turningPool(figures: Figures): Pool {
  const base = [{ label: msg("Term.base"), value: 3 + figures.modifiers.cha }];
  const max = turningLevel(figures) > 0 ? Math.max(0, totalOf(figures, "turningUses", base).total) : 0;
  return poolOf(figures, "uses:turning", msg("Turning.pool"), max);
}

/** 35-TURN-1: what it counts as against turning, and for nothing else. */
function hitDiceOf(figures: Figures): number {
  const own = traitsOf(figures, turnResistance).reduce((total, { trait }) => total + trait.amount, figures.level);
  return Math.max(own, ...figures.creature.running.map(({ memo }) => Number(memo?.bolsteredTo ?? 0)));
}

/** One attempt. Its turning damage is rolled when it first meets an undead that it can affect. */
interface Attempt {
  level: number;
  check: number;
  mostPowerful: number;
  left?: number;
}

const attempts = new WeakMap<Use, Attempt>();

function isTurning({ action }: Use): boolean {
  return action.effects.some(turn.is);
}

export function planTurning(use: Use): void {
  if (!isTurning(use) || use.action.effects.some(spend.is)) return;
  if (!use.unrestricted) use.costs.push({ pool: turningPool(use.run.figures(use.userId)), amount: 1, rule: RULE });
}

/** Rolls the turning check, and lines up the undead from the nearest. */
export function beginTurning(use: Use): boolean {
  if (!isTurning(use)) return true;
  const { run, userId } = use;
  const user = run.figures(userId);
  const level = turningLevel(user);
  const charisma = run.rules.figure(user, "check.cha", useScope(use)).terms;
  const d20 = rollD20(run, { of: userId, by: userId }, "turning", totalOf(user, "turningCheck", charisma));
  const ruling = run.ruling(userId, "turningCheck", d20.total);
  const mostPowerful = level + Math.max(-4, Math.min(4, Math.floor((ruling.value - 10) / 3)));
  attempts.set(use, { level, check: ruling.value, mostPowerful });
  run.note(userId, msg("Turning.check", { count: Math.max(0, mostPowerful) }), { rule: RULE, ruling, roll: d20.roll });
  const { against = ["self:type:undead"] } = use.action.effects.find(turn.is) ?? {};
  use.targetIds = use.targetIds
    .filter((id) => holds(against, run.figures(id).scope) && isAlive(run.figures(id)))
    .sort((a, b) => run.distance(userId, a) - run.distance(userId, b));
  return true;
}

function rollTurningDamage({ run, userId }: Use, level: number): number {
  const faces = run.roll(userId, "turningDamage", [6, 6]);
  const user = run.figures(userId);
  const bonus = totalOf(user, "turningDamage", [
    { label: msg("Term.level"), value: level },
    { label: term("Ability", "cha"), value: user.modifiers.cha },
  ]);
  const total = faces.reduce((sum, face) => sum + face, bonus.total);
  const ruling = run.ruling(userId, "turningDamage", total);
  const roll = { by: userId, dice: faces.map((face) => ({ sides: 6, face })), terms: bonus.terms, total };
  run.note(userId, msg("Turning.damage", { count: ruling.value }), { rule: RULE, ruling, roll });
  return ruling.value;
}

function commandedHitDice(run: Run, clericId: string): number {
  return [...run.snapshot.creatures.keys()]
    .filter((id) => run.creature(id).running.some(({ key, by }) => key === COMMANDED.id && by === clericId))
    .map((id) => run.figures(id))
    .filter(isAlive)
    .reduce((total, figures) => total + hitDiceOf(figures), 0);
}

/** Why this undead is passed over at no cost, if it is. */
function passedOver({ run, use, targetId }: Strike, mode: Mode, attempt: Attempt): Message | undefined {
  const figures = run.figures(targetId);
  const { running } = figures.creature;
  const hitDice = hitDiceOf(figures);
  const mine = ({ key, by }: Running): boolean => key === "rebuked" || (key === COMMANDED.id && by === use.userId);
  if (mode !== "bolster" && targetId === use.userId) return msg("Reason.ownAbility");
  if (mode === "turn" && figures.conditions.has("turned")) return msg("Turning.already");
  if (mode === "rebuke" && running.some(mine)) return msg("Turning.already");
  if (mode === "dispel") {
    if (!figures.conditions.has("turned")) return msg("Turning.notTurned");
    const stronger = running.some(({ memo }) => Number(memo?.turningCheck ?? -Infinity) > attempt.check);
    return stronger ? msg("Turning.turningHolds") : undefined;
  }
  const tooStrong = mode === "bolster" ? hitDice >= attempt.mostPowerful : hitDice > attempt.mostPowerful;
  return tooStrong ? msg("Turning.tooPowerful", { count: hitDice }) : undefined;
}

function affect(strike: Strike, mode: Mode, { level, check, mostPowerful }: Attempt): void {
  const { run, use, targetId } = strike;
  const hitDice = hitDiceOf(run.figures(targetId));
  const overwhelmed = level >= 2 * hitDice;
  const lasting = (key: string, name: Message, fields: Partial<Running>, duration?: string): void =>
    startLasting(strike, { ...runningFrom(strike, duration), key, name, ...fields }, name, RULE);
  if (mode === "dispel") {
    for (const each of run.creature(targetId).running.filter(({ conditions }) => conditions.includes("turned"))) {
      run.end(targetId, each, msg("Reason.ended", { name: each.name }), RULE);
    }
  } else if (mode === "bolster") {
    lasting("bolstered", msg("Turning.bolstered"), { memo: { bolsteredTo: mostPowerful } }, DURATION);
  } else if (mode === "turn" || mode === "destroy") {
    if (overwhelmed || mode === "destroy") {
      kill(run, targetId, msg("Turning.destroyed"), RULE);
      return;
    }
    lasting("turned", term("Condition", "turned"), { conditions: ["turned"], memo: { turningCheck: check } }, DURATION);
  } else if (overwhelmed && commandedHitDice(run, use.userId) + hitDice <= level) {
    for (const each of run.creature(targetId).running) if (each.key === COMMANDED.id) run.end(targetId, each);
    const name = msg("Turning.commandedBy", { name: { creature: use.userId } });
    lasting(COMMANDED.id, name, { conditions: [COMMANDED.id], nature: "ex" });
  } else {
    if (overwhelmed) run.note(targetId, msg("Turning.commandFull", { count: level }), { rule: RULE, tone: "aside" });
    lasting("rebuked", msg("Turning.rebuked"), { conditions: ["cowering"] }, DURATION);
  }
}

function meet(strike: Strike, mode: Mode, attempt: Attempt): void {
  const { run, use, targetId } = strike;
  const secret = { of: targetId, instead: msg("Reason.unaffected") };
  const spared = passedOver(strike, mode, attempt);
  if (spared) {
    run.note(targetId, spared, { rule: "35-TURN-1", tone: "failure", secret });
    return;
  }
  const count = hitDiceOf(run.figures(targetId));
  attempt.left ??= rollTurningDamage(use, attempt.level);
  if (count > attempt.left) {
    run.note(targetId, msg("Turning.spent", { count, left: attempt.left }), {
      rule: RULE,
      tone: "failure",
      secret,
    });
    return;
  }
  attempt.left -= count;
  affect(strike, mode, attempt);
}

/** Turns or destroys undead; rebukes or commands them; bolsters them; or dispels another's turning. */
export const turn = defineEffect({
  kind: "turn",
  order: 40,
  qualities: ["harmful"],
  fields: {
    mode: v.optional(choiceSchema("Turning.Mode", MODES), "turn"),
    /** What it works on, if not undead. A `spend` beside it takes the place of a daily turning. */
    against: v.optional(predicateSchema),
  },
  describe: ({ mode }): Message => term("Turning.Mode", mode),
  land(strike, effects): void {
    const attempt = attempts.get(strike.use);
    if (attempt) for (const { mode } of effects) meet(strike, mode, attempt);
  },
});
