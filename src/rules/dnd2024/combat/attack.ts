import { immuneTo } from "../../common/immunity.ts";
import { hasQuality } from "../../common/qualities.ts";
import { alliesOf, enemiesOf } from "../../common/sides.ts";
import { traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { type Breakdown, sum } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { defenceScope, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { armorClass } from "../creature/armor.ts";
import { kindOfTest } from "../creature/figure.ts";
import { isObject } from "../creature/objects.ts";
import { obstacleTo, sees } from "../creature/senses.ts";
import { fifthOf } from "../hooks.ts";
import { causersOf, reveal } from "../lasting/running.ts";
import { situationOf } from "../rolls/checks.ts";
import { faceOf, rollTest, shownRoll, spendOnRoll, succeeds, totalOf } from "../rolls/d20.ts";
import { type Edge, edgesOf } from "../rolls/edges.ts";
import { addEffects } from "./added-effects.ts";
import { attackBonus, criticalRange, isTooHeavy } from "./attack-bonus.ts";
import { coverTerms } from "./cover.ts";
import { graze } from "./mastery.ts";
import { announce, type Occasion } from "./triggers.ts";

function canAct(run: Run, creatureId: string): boolean {
  return !hasQuality(run.figures(creatureId), "noActions");
}

/** Off the board, a melee attack is made from close by and a ranged one from afar. */
function isWithinFive({ run, userId, facts }: Use, otherId: string): boolean {
  return run.place(userId) && run.place(otherId) ? run.distance(userId, otherId) <= SQUARE : facts.has("melee");
}

const ATTACK_ROLL = kindOfTest("attack");

function addFacts({ run, use, targetId, facts }: Strike): void {
  const { userId } = use;
  if (isWithinFive(use, targetId)) facts.add("withinFive");
  const isNear = (id: string): boolean => id !== targetId && run.distance(id, targetId) <= SQUARE && canAct(run, id);
  if (alliesOf(run, userId).some(isNear)) facts.add("allyNearFoe");
  for (const { key, by } of run.creature(targetId).running) if (by === userId) facts.add(`marked:${key}`);
}

/** 24-ATK-5. With no sides, only the attack's own targets are enemies. */
function crowdedBy(use: Use): string | undefined {
  const { run, userId, targetIds, facts } = use;
  if (!facts.has("ranged")) return undefined;
  const foes = [...targetIds.filter((id) => !run.areAllies(id, userId)), ...enemiesOf(run, userId)];
  return foes.find(
    (id) => isWithinFive(use, id) && canAct(run, id) && !isObject(run.figures(id)) && sees(run, id, userId),
  );
}

/** 24-ATK-4 to 24-ATK-6, 24-BLIND-2, 24-INVIS-1, 24-GRAP-2, and what the target's own state gives. */
function edgesFor(strike: Strike): Edge[] {
  const { run, use, targetId } = strike;
  const { userId, action, choices } = use;
  const edge = (mode: Edge["mode"], applies: unknown, label: () => Phrase): Edge[] =>
    applies ? [{ mode, label: label() }] : [];
  const unseen = (key: string, cause = ""): Phrase => msg(`Fifth.Edge.${key}`, { cause: term("Obstacle", cause) });
  const [hiding, hidden] = [obstacleTo(run, userId, targetId), obstacleTo(run, targetId, userId)];
  const grapplers = causersOf(run, userId, "grappled");
  const crowder = crowdedBy(use);
  const isFar = action.range.long !== undefined && run.distance(userId, targetId) > (action.range.feet ?? 0);
  const defence = widen(defenceScope(strike), hidden ? [] : ["seesFoe"]);
  const exposed = edgesOf(run.figures(targetId), ["attacked"], defence);
  return [
    ...exposed.map((each) => ({ ...each, label: msg("Fifth.Edge.target", { what: each.label }) })),
    ...edge("disadvantage", hiding, () => unseen("targetUnseen", hiding)),
    ...edge("advantage", hidden !== undefined && hidden !== "unconscious", () => unseen("attackerUnseen", hidden)),
    ...edge("disadvantage", grapplers.length > 0 && !grapplers.includes(targetId), () => term("Condition", "grappled")),
    ...edge("disadvantage", crowder, () => msg("Fifth.Edge.crowded", { name: { creature: crowder ?? "" } })),
    ...edge("disadvantage", isFar, () => msg("Fifth.Edge.longRange")),
    ...edge("disadvantage", isTooHeavy(use), () => msg("Fifth.Edge.heavy")),
    ...edge("advantage", action.attack?.advantage, () => use.name),
    ...edge("disadvantage", action.attack?.disadvantage, () => use.name),
    ...situationOf(choices).edges,
  ];
}

function armorOf(strike: Strike): Breakdown {
  return sum([...armorClass(strike.run.figures(strike.targetId), defenceScope(strike)).terms, ...coverTerms(strike)]);
}

/** 24-ATK-1, 24-PARA-3, 24-UNC-3: the rule by which a hit is critical, if it is. */
function criticalBy(strike: Strike, face: number): string | undefined {
  const { run, use, targetId, facts } = strike;
  const target = run.figures(targetId);
  if (immuneTo(target, ["critical"])) return undefined;
  if (face >= threatOf(strike)) return "24-ATK-1";
  if (!facts.has("withinFive") || !hasQuality(target, "defenceless") || use.userId === targetId) return undefined;
  return target.conditions.has("paralyzed") ? "24-PARA-3" : "24-UNC-3";
}

function threatOf(strike: Strike): number {
  const ranges = traitsOf(strike.run.figures(strike.use.userId), criticalRange, strikeScope(strike));
  return Math.min(strike.use.action.attack?.threat ?? 20, ...ranges.map(({ trait }) => trait.from));
}

/** 24-D20-1, 24-ATK-1 to 24-ATK-3. */
export function rollAttack(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  const { userId, action } = use;
  if (!action.attack) return true;
  addFacts(strike);
  const defending = (on: string, more: Partial<Occasion> = {}): void =>
    announce({ run, on, subjectId: targetId, foeId: userId, strike, scope: defenceScope(strike), ...more });
  defending("isAttacked");
  const scope = widen(strikeScope(strike), sees(run, userId, targetId) ? ["seesFoe"] : []);
  // A reaction may raise it.
  let known = { revision: run.revision, armor: armorOf(strike) };
  const armor = (): Breakdown =>
    (known.revision === run.revision ? known : (known = { revision: run.revision, armor: armorOf(strike) })).armor;
  const test = rollTest({
    run,
    by: userId,
    of: targetId,
    purpose: "attack",
    kind: ATTACK_ROLL,
    scope,
    foeId: targetId,
    bonus: attackBonus(use, scope),
    edges: edgesFor(strike),
    target: armor().total,
  });
  if (test.mode !== "normal") facts.add(test.mode);
  const lands = (): boolean => faceOf(test) >= threatOf(strike) || succeeds(test, armor().total) === true;
  if (lands()) defending("isHit", { test, isOver: () => !lands() });
  const [ruling, face] = [run.ruling(targetId, "hit", lands()), faceOf(test)];
  const critical = ruling.value ? criticalBy(strike, face) : undefined;
  run.note(targetId, msg(critical ? "Fifth.critical" : ruling.value ? "Reason.hit" : "Reason.miss"), {
    rule: critical ?? (face === 1 ? "24-ATK-3" : "24-D20-1"),
    ruling,
    roll: shownRoll(test),
    tone: ruling.value ? "success" : "failure",
    against: { of: targetId, label: term("Figure", "ac"), ...armor() },
  });
  run.record(targetId, {
    hit: ruling.value,
    critical: critical !== undefined,
    attackTotal: totalOf(test),
    attackMode: test.mode,
  });
  spendOnRoll(test, userId, "attackRoll");
  spendOnRoll(test, targetId, "attacked");
  reveal(run, userId);
  if (!ruling.value) {
    graze(strike);
    defending("isMissed");
    return false;
  }
  if (![...fifthOf(run.rules).onHit.values()].every((step) => step(strike))) return false;
  facts.add("hit");
  if (critical) facts.add("critical");
  addEffects(strike);
  announce({ run, on: "hits", subjectId: userId, foeId: targetId, strike, scope: strikeScope(strike) });
  return true;
}
