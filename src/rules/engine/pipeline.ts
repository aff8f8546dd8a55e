import { evaluate } from "./formula.ts";
import type { Choices, IntentOf } from "./intent.ts";
import { InputError, msg, type Phrase } from "./message.ts";
import type { Effect } from "./pieces.ts";
import { describePredicate, holds } from "./predicate.ts";
import { Refusal, type Run } from "./run.ts";
import { settle } from "./settle.ts";
import { takeStep, takeSteps } from "./step-events.ts";
import { planUse, type Strike, strikeScope, type Use, useScope } from "./use.ts";

/** Lands effects on the strike's target, kind by kind. */
export function landEffects(strike: Strike, effects: readonly Effect[]): void {
  const { run, use } = strike;
  const { catalogue, use: steps } = run.rules;
  const kinds = effects
    .map(({ kind }) => catalogue.effects.get(kind))
    .filter((kind, index, all) => all.indexOf(kind) === index);
  if (kinds.length > 1) kinds.sort((a, b) => a.order - b.order);
  for (const kind of kinds) {
    const due = effects.filter((effect) => effect.kind === kind.kind && holds(effect.when, strikeScope(strike)));
    const [onSelf, onTarget] = [due.filter((each) => each.onSelf), due.filter((each) => !each.onSelf)];
    if (onTarget.length > 0 && [...steps.admit.values()].every((step) => step(strike, kind.qualities))) {
      const goesOn = takeStep("effect", kind.kind, strike, () => {
        kind.land(strike, onTarget);
        return true;
      });
      settle(run, strike.targetId);
      if (!goesOn) return;
    }
    // A cost or a boon to the user comes once, however many targets there are.
    const fresh = onSelf.filter((effect) => !use.landedOnSelf.has(effect));
    if (fresh.length === 0) continue;
    for (const effect of fresh) use.landedOnSelf.add(effect);
    kind.land({ run, use, targetId: use.userId, facts: new Set() }, fresh);
    settle(run, use.userId);
  }
}

/** Lands effects that no creature is causing now, such as a poison's. */
export function afflict(
  run: Run,
  targetId: string,
  name: Phrase,
  effects: readonly Effect[],
  descriptors: string[] = [],
): void {
  const use = {
    ...planUse(run, { kind: "use", on: [targetId], improvised: { nature: "ex", descriptors }, unrestricted: true }),
    name,
  };
  landEffects({ run, use, targetId, facts: new Set() }, effects);
}

function allowInputs(use: Use): void {
  for (const { id, name, max } of use.action.inputs) {
    if (max === undefined) continue;
    const [value = 0, most] = [use.variables[`input.${id}`], evaluate(max, useScope(use))];
    if (value < 0 || value > most) use.run.refuse(msg("Combat.inputOutOfBounds", { name, value, most }));
  }
}

/** Throws a Refusal if the rules do not allow this use. */
export function allowUse(use: Use): void {
  const { run } = use;
  const { when } = use.action;
  if (when && !holds(when, useScope(use)))
    run.refuse(msg("Refusal.unavailable", { name: use.name, when: describePredicate(when) }));
  allowInputs(use);
  takeSteps("allow", run.rules.use.allow, use);
  for (const { pool, amount, rule } of use.costs) {
    if (amount > pool.value) run.refuse(msg("Refusal.cannotPay", { pool: pool.name, amount, left: pool.value }), rule);
  }
}

/** Why the rules would refuse this use, if they would. */
export function refusalOf(use: Use): Refusal | undefined {
  try {
    allowUse(use);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function pay({ run, userId, costs }: Use): void {
  for (const { pool, amount, rule } of costs) {
    const left = pool.value - amount;
    run.setCount(userId, pool.id, pool.capacity - left);
    const message = msg("Reason.spent", { pool: pool.name, amount, left });
    run.note(userId, message, { secret: { of: userId }, ...(rule && { rule }) });
  }
}

function strikeAll(use: Use): void {
  const { run } = use;
  for (const targetId of use.targetIds) {
    const strike: Strike = { run, use, targetId, facts: new Set() };
    run.record(targetId, {});
    if (!takeSteps("reach", run.rules.use.reach, strike)) continue;
    landEffects(strike, strike.added?.length ? [...use.action.effects, ...strike.added] : use.action.effects);
    takeSteps("landed", run.rules.use.landed, strike);
  }
}

function placeEffects(use: Use): void {
  for (const effect of use.action.effects) {
    const kind = use.run.rules.catalogue.effects.get(effect.kind);
    if (kind.place && holds(effect.when, useScope(use))) kind.place(use, [effect]);
  }
}

function performPassive(use: Use): void {
  strikeAll(use);
  for (const step of use.run.rules.use.afterPassive.values()) step(use);
}

/** One attack of several. Without a feature, it is made with the use's own action. */
export interface RoutineAttack {
  feature?: string;
  action?: string;
  bonus: number;
  /** They join the choices' options. */
  options?: string[];
}

function routineOf(use: Use): RoutineAttack[] {
  const { run, userId, action, choices } = use;
  const own = run.rules.use.fullAttack?.(use);
  if (own?.length) return own;
  if (choices.fullAttack && action.attack?.iterative) {
    return run.rules.use.iteratives(run.figures(userId)).map((bonus) => ({ bonus }));
  }
  return action.routine.map((entry) => {
    const feature = run.figures(userId).creature.features.find(({ key }) => key === entry.feature);
    if (!feature) throw new InputError(msg("Error.noSuchAction", { name: { creature: userId } }));
    return { ...entry, feature: feature.id };
  });
}

/** Each attack goes to the first target still standing. */
function strikeInTurn(use: Use, intent: IntentOf<"use">, routine: RoutineAttack[]): void {
  const { run } = use;
  for (const [index, { bonus, options = [], ...other }] of routine.entries()) {
    const choices: Choices = {
      ...use.choices,
      fullAttack: false,
      options: [...(use.choices.options ?? []), ...options],
    };
    const standing = use.targetIds.find((id) => !run.rules.use.isDown(run.figures(id)));
    const targetId = standing ?? (index === 0 ? use.targetIds[0] : undefined);
    if (targetId === undefined) {
      run.note(use.userId, msg("Reason.nobodyStanding"), { tone: "aside" });
      return;
    }
    const attack = { ...planUse(run, { ...intent, ...other, on: [targetId], choices }), routineBonus: bonus };
    run.note(targetId, msg("Reason.routineAttack", { number: index + 1, name: attack.name }), { tone: "aside" });
    try {
      allowUse(attack);
    } catch (error) {
      if (!(error instanceof Refusal) || index === 0) throw error;
      run.note(targetId, error.reason, { tone: "aside" });
      continue;
    }
    if ("feature" in other) pay(attack);
    strikeAll(attack);
  }
}

/** The whole way of an action. A rule may call it in the middle of another, as for an attack of opportunity. */
export function performUse(run: Run, intent: IntentOf<"use">, use: Use = planUse(run, intent)): void {
  if (use.passive) {
    performPassive(use);
    return;
  }
  const routine = routineOf(use);
  if (routine.length > 0) use.facts.add("fullAttack");
  allowUse(use);
  if (use.targetIds.length === 0 && !use.area) run.refuse(msg("Refusal.noTarget", { name: use.name }));
  pay(use);
  if (takeSteps("begin", run.rules.use.begin, use)) {
    if (routine.length > 0) strikeInTurn(use, intent, routine);
    else strikeAll(use);
    placeEffects(use);
  }
  takeSteps("finish", run.rules.use.finish, use);
}
