import type { Action } from "../../engine/action.ts";
import * as v from "valibot";
import { lightOn } from "../../common/light.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import { poolOf } from "../../common/pools.ts";
import { hasQuality } from "../../common/qualities.ts";
import { isFighting } from "../../engine/clock.ts";
import { counted } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import { type Figures, type Pool, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase, type Scope } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema, termSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { bonusesTo } from "../creature/stacking.ts";
import { endWhere } from "../lasting/running.ts";
import { headsOf, knackOf } from "../monsters/knacks.ts";
import { nicks } from "./mastery.ts";

const RULE = "24-ACT-1";
/** Counters that begin with this go back to 0 when their creature's turn starts. */
export const THIS_TURN = "turn:";
export const [ACTIONS, BONUS, REACTION] = [`${THIS_TURN}actions`, `${THIS_TURN}bonus`, `${THIS_TURN}reaction`];
/** How many more attacks the Attack action under way holds. */
export const ATTACKS_LEFT = `${THIS_TURN}attacks`;

/** The Reactions of its other heads that it has spent. */
const SPARE_REACTIONS = `${THIS_TURN}spareReactions`;

export const extraAttack = defineTrait({
  kind: "extraAttack",
  rule: "24-ACT-2",
  fields: { count: formulaSchema },
  describe: ({ count }, scope) => msg("Fifth.Describe.extraAttack", { attacks: formulaPhrase(count, scope) }),
});

/** Common actions that may be taken as a Bonus Action. */
export const quickAction = defineTrait({
  kind: "quickAction",
  rule: RULE,
  fields: { actions: v.array(termSchema("CommonAction", ["dash", "disengage", "dodge", "hide", "utilize"])) },
  describe: ({ actions }) =>
    msg("Fifth.Describe.named", {
      name: term("Activation", "bonus"),
      what: list(
        actions.map((id) => term("CommonAction", id)),
        "or",
      ),
    }),
});

/** Attacks that follow another deed of a Multiattack are among its effects. */
function attacksIn({ routine, effects }: Action, { creature }: Figures): number {
  const isWeapon = (key: unknown): boolean =>
    creature.features.some((each) => each.key === key && each.type === "weapon");
  return (
    routine.length +
    effects.filter((each) => each.kind === "useAction" && "feature" in each && isWeapon(each.feature)).length
  );
}

/** How many attacks an Attack action holds. A monster may make those of its Multiattack one by one. */
export function attacksOf(figures: Figures): number {
  const granted = traitsOf(figures, extraAttack).map(({ trait, source }) =>
    evaluate(trait.count, scopeWithin(figures, source.feature)),
  );
  let most = Math.max(knackOf(figures, "attackPerHead") ? headsOf(figures) : 1, ...granted);
  for (const { actions } of figures.creature.features)
    for (const action of actions) if (action.routine.length > 0) most = Math.max(most, attacksIn(action, figures));
  return most;
}

export function isCounted(run: Run, creatureId: string): boolean {
  return run.snapshot.settings.countActions === true && run.turnOf !== null && isFighting(run, creatureId);
}

/** True the first time that it is asked in a turn, anyone's, and always outside a fight. */
export function isFirstThisTurn(run: Run, creatureId: string, key: string, spends = true): boolean {
  if (run.turnOf === null) return true;
  const stamp = Math.floor(run.now / ROUND) * 2 ** 20 + (hashOf(run.turnOf) % 2 ** 20) + 1;
  const counter = `${THIS_TURN}once:${key}`;
  if (counted(run.creature(creatureId), counter) === stamp) return false;
  if (spends) run.setCount(creatureId, counter, stamp);
  return true;
}

function hashOf(text: string): number {
  let hash = 0;
  for (const letter of text) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return hash;
}

/** Each head but one has a Reaction that is good only for Opportunity Attacks. */
function hasSpareReaction(figures: Figures): boolean {
  return (
    knackOf(figures, "reactiveHeads") !== undefined && counted(figures.creature, SPARE_REACTIONS) < headsOf(figures) - 1
  );
}

export function hasReaction(run: Run, creatureId: string, isOpportunity = false): boolean {
  const figures = run.figures(creatureId);
  if (hasQuality(figures, "noActions") || hasQuality(figures, "noReactions")) return false;
  if (isOpportunity && hasSpareReaction(figures)) return true;
  return !isCounted(run, creatureId) || counted(figures.creature, REACTION) <= 0;
}

export function spendReaction(run: Run, creatureId: string): void {
  if (isCounted(run, creatureId)) run.setCount(creatureId, REACTION, 1);
}

export function spendAction(run: Run, creatureId: string): void {
  run.count(creatureId, ACTIONS, 1);
}

/** Who is in the middle of an action. What it does meanwhile, such as each attack of a Multiattack, is part of it. */
const actingIn = keptInRun(() => new Set<string>());

function isPartOfAnother({ run, userId }: Use): boolean {
  return actingIn(run).has(userId);
}

function isQuick({ run, userId, feature }: Use): boolean {
  const figures = run.figures(userId);
  if (!figures.traits.has(quickAction.kind)) return false;
  // Light is looked for only if a trait asks.
  const scope: Scope = {
    variable: (name) => figures.scope.variable(name),
    fact: (name) => (name === "inBrightLight" ? lightOn(run, userId, 1) === "bright" : figures.scope.fact(name)),
  };
  const isListed = traitsOf(figures, quickAction, scope).some(
    ({ trait }) => feature && trait.actions.includes(feature.key),
  );
  return isListed && counted(figures.creature, BONUS) <= 0;
}

/** 24-ACT-1, 24-ACT-2, 24-ACT-6: what this use takes out of its user's round. */
export function costOf(use: Use): "action" | "attack" | "bonus" | "reaction" | undefined {
  const { run, userId, action, facts } = use;
  const { activation } = action;
  if (use.unrestricted || !isCounted(run, userId) || facts.has("free")) return undefined;
  if (activation === "reaction" || facts.has("opportunity")) return "reaction";
  if (activation === "bonus") return "bonus";
  if (activation === "free" || activation === "legendary" || isPartOfAnother(use)) return undefined;
  // Out of turn it is a readied action, or the table's own affair.
  if (run.turnOf !== userId) return run.figures(userId).conditions.has("readied") ? "reaction" : undefined;
  if (facts.has("option:offHand")) return nicks(use) ? undefined : "bonus";
  if (isQuick(use)) return "bonus";
  return activation === "attack" ? "attack" : "action";
}

export function allowCost(use: Use): void {
  const { run, userId } = use;
  const figures = run.figures(userId);
  const spent = (counter: string): number => counted(figures.creature, counter);
  const cost = costOf(use);
  const hasAction = spent(ACTIONS) < 1 + sum(bonusesTo(figures, ["actions"])).total;
  const isLeft = {
    action: hasAction,
    attack: hasAction || spent(ATTACKS_LEFT) > 0,
    bonus: spent(BONUS) <= 0,
    reaction: hasReaction(run, userId, use.facts.has("opportunity")),
  };
  if (cost && !isLeft[cost]) run.refuse(msg(`Fifth.Refusal.Spent.${cost}`, { name: { creature: userId } }), RULE);
}

export function payCost(use: Use): boolean {
  const { run, userId, facts } = use;
  const cost = costOf(use);
  actingIn(run).add(userId);
  if (cost === "bonus") run.setCount(userId, BONUS, 1);
  if (cost === "action") spendAction(run, userId);
  if (cost === "reaction" && facts.has("opportunity") && hasSpareReaction(run.figures(userId)))
    run.count(userId, SPARE_REACTIONS, 1);
  else if (cost === "reaction") {
    spendReaction(run, userId);
    endWhere(
      run,
      userId,
      ({ conditions, memo }) => conditions.includes("readied") && memo?.feature === undefined,
      "24-ACT-6",
    );
  }
  if (cost !== "attack") return true;
  const left = counted(run.creature(userId), ATTACKS_LEFT);
  if (left <= 0) spendAction(run, userId);
  const isLast = facts.has("fullAttack") || facts.has("tag:loading");
  run.setCount(userId, ATTACKS_LEFT, isLast ? 0 : (left > 0 ? left : attacksOf(run.figures(userId))) - 1);
  return true;
}

export function economyPools(figures: Figures): Pool[] {
  const actions = 1 + sum(bonusesTo(figures, ["actions"])).total;
  return [
    poolOf(figures, ACTIONS, term("Activation", "action"), actions),
    poolOf(figures, BONUS, term("Activation", "bonus"), 1),
    poolOf(figures, REACTION, term("Activation", "reaction"), 1),
  ];
}
