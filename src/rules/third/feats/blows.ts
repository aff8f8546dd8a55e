import { offerOne } from "../../common/classes/asking.ts";
import { hasQuality } from "../../common/qualities.ts";
import { enemiesOf } from "../../common/sides.ts";
import { counted } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { diceOf, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { choiceSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { usableAttacks, woundWith } from "../combat/nested-attack.ts";
import { THIS_ROUND } from "../combat/opportunity.ts";
import { type Arm, armsInReach, armsOf } from "../combat/reach.ts";
import type { Damage } from "../injury/damage-parts.ts";
import { damage } from "../injury/damage.ts";
import { chooseOne } from "../manoeuvres/contest.ts";

const CLEAVED = `${THIS_ROUND}cleaved`;

/** Lets a bonus go by how a blow is struck: with half as much again of Strength, or with only half. */
export function planGrip({ action, facts }: Use): void {
  const { strength = 1 } = action.effects.find(damage.is) ?? {};
  if (!facts.has("melee")) return;
  if (strength > 1) facts.add("strongGrip");
  else if (strength > 0 && strength < 1) facts.add("weakGrip");
}

/** The weapon's own dice again, so many times. A critical hit does not multiply them. */
export const extraDice = defineTrait({
  kind: "extraDice",
  fields: { times: formulaSchema },
  describe: ({ times }, scope) => msg("Feats.extraDice", { times: formulaPhrase(times, scope) }),
});

export function addExtraDice(strike: Strike): boolean {
  const { run, use, facts } = strike;
  const blow = use.action.effects.find(damage.is);
  if (!blow || !facts.has("hit") || use.action.nature !== "weapon") return true;
  if (!run.figures(use.userId).traits.has(extraDice.kind)) return true;
  const scope = strikeScope(strike);
  const times = Math.max(
    0,
    ...traitsOf(run.figures(use.userId), extraDice, scope).map(({ trait }) => evaluate(trait.times, scope)),
  );
  const [sides, ...others] = diceOf(blow.amount, scope);
  if (times === 0 || sides === undefined) return true;
  strike.added = [
    ...(strike.added ?? []),
    { ...blow, amount: `${times * (1 + others.length)}d${sides}`, strength: 0 } as Damage,
  ];
  return true;
}

/** A melee blow carries on into another foe: after any `hit`, or only when it `fells` its target. */
export const cleave = defineTrait({
  kind: "cleave",
  fields: { after: choiceSchema("Feats.After", ["fells", "hit"]) },
  describe: ({ after }) => term("Feats.After", after),
});

/** Those in the weapon's reach that are still in the fight. */
function foesFor(run: Run, userId: string, arm: Arm): string[] {
  const reaches = (id: string): boolean =>
    armsInReach(run, userId, id).some(({ feature }) => feature.id === arm.feature.id);
  return enemiesOf(run, userId).filter((id) => !run.rules.use.isDown(run.figures(id)) && reaches(id));
}

/** By resolution: those whom a blow that carries on has met. */
const cleft = new WeakMap<Run, Set<string>>();

export function carryOn(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  const { userId, feature } = use;
  const user = run.figures(userId);
  const [held] = facts.has("hit") && use.facts.has("melee") ? traitsOf(user, cleave, strikeScope(strike)) : [];
  const arm = held && armsOf(user).find((each) => each.feature.id === feature?.id && each.action.id === use.action.id);
  if (!held || !arm) return;
  const met = (cleft.get(run) ?? new Set<string>()).add(targetId);
  const isSpent = run.turnOf === null ? met.size > 1 : counted(user.creature, CLEAVED) > 0;
  const before = run.snapshot.creatures.get(targetId);
  const isOut = (figures: Figures): boolean => figures.hp.value <= 0 || run.rules.use.isDown(figures);
  const isFelled = isOut(run.figures(targetId)) && before !== undefined && !isOut(run.figuresOf(before));
  const mustFell = held.trait.after === "fells";
  if ((isSpent && !hasQuality(user, "greatCleave")) || (mustFell && !isFelled)) return;
  const options = foesFor(run, userId, arm)
    .filter((id) => mustFell || (!met.has(id) && run.distance(targetId, id) <= SQUARE))
    .map((id) => ({ id, label: run.creature(id).name }));
  const next = offerOne(run, userId, "cleave", msg("Feats.cleaveWhom"), options);
  if (!next) return;
  cleft.set(run, met);
  if (run.turnOf !== null) run.count(userId, CLEAVED, 1);
  run.note(next.id, msg("Reason.plain", { name: held.source.name }));
  for (const attack of usableAttacks(run, userId, next.id, [arm])) {
    attack.use.routineBonus = use.routineBonus;
    woundWith(attack, []);
  }
}

/** One attack at the best bonus on each foe in reach. */
export const whirlwind = defineEffect({
  kind: "whirlwind",
  order: 10,
  qualities: [],
  fields: {},
  describe: () => msg("Feats.whirlwind"),
  land({ run, use: { userId } }) {
    const options = armsOf(run.figures(userId))
      .filter((arm) => !arm.action.attack?.ranged && foesFor(run, userId, arm).length > 0)
      .map((arm) => ({ id: `${arm.feature.key}.${arm.action.id}`, label: arm.action.name ?? arm.feature.name, arm }));
    const { arm } = chooseOne(run, userId, "weapon", options) ?? run.refuse(msg("Feats.nobodyInReach"));
    for (const id of foesFor(run, userId, arm)) {
      for (const attack of usableAttacks(run, userId, id, [arm])) woundWith(attack, ["whirlwind"]);
    }
  },
});
