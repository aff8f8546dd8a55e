import { type Action, parseAction, replacing } from "./action.ts";
import type { Area } from "./area.ts";
import type { Creature } from "./creature.ts";
import type { Feature } from "./feature.ts";
import { type Figures, type Pool, scopeAgainst, scopeWithin } from "./figures.ts";
import { diceOf, type Formula, type Scope, widen } from "./formula.ts";
import type { Choices, IntentOf } from "./intent.ts";
import { prefixed } from "./memo.ts";
import { InputError, type Message, msg, type Phrase } from "./message.ts";
import type { Breakdown } from "./modifiers.ts";
import type { Effect } from "./pieces.ts";
import { NOBODY, type Run } from "./run.ts";
import { takeSteps } from "./step-events.ts";

export interface Cost {
  pool: Pool;
  amount: number;
  rule?: string;
}

/** One use of an action. The rule set's `plan` steps fill it in. */
export interface Use {
  run: Run;
  userId: string;
  targetIds: string[];
  /** Those that the intent named, whatever the action makes of them. */
  named: readonly string[];
  feature: Feature | undefined;
  /** With the chosen variant applied. */
  action: Action;
  name: Phrase;
  choices: Choices;
  unrestricted: boolean;
  /** "melee", "descriptor:fire", "kind:spell" and so on. */
  facts: Set<string>;
  /** @casterLevel, @spellLevel, @extra, @augment.ID. */
  variables: Record<string, number>;
  costs: Cost[];
  labels: Phrase[];
  dc?: Breakdown;
  /** In feet. */
  range?: number;
  aim?: IntentOf<"use">["aim"];
  /** Where an aimed area lies. */
  area?: Area;
  passive?: IntentOf<"use">["passive"];
  /** What this attack of a full attack takes. */
  routineBonus: number;
  /** Dice that are rolled once for all the targets. */
  shared: Map<object, number[]>;
  landedOnSelf: Set<object>;
}

/** One use, as it meets one target. */
export interface Strike {
  run: Run;
  use: Use;
  targetId: string;
  /** What the steps have found so far: "hit", "critical", "saved". */
  facts: Set<string>;
  /** The save of the effects now landing, where it is not the action's. */
  save?: { type: string; dc: number };
  /** What lands besides the action's own effects, such as a sneak attack. */
  added?: Effect[];
}

/** Why a creature lacks the action that was asked for. `featureId` may be a key. */
export function whyMissing({ id, trueForm }: Creature, featureId?: string, actionId?: string): Message {
  const name = { creature: id };
  const feature = trueForm?.features.find((each) => each.id === featureId || each.key === featureId);
  const action = feature?.actions.find((each) => actionId === undefined || each.id === actionId);
  return feature && action
    ? msg("Error.notInShape", { name, action: action.name ?? feature.name })
    : msg("Error.noSuchAction", { name });
}

function findAction(run: Run, userId: string, intent: IntentOf<"use">): [Feature | undefined, Action] {
  if (intent.improvised !== undefined) return [undefined, parseAction(run.rules.catalogue, intent.improvised)];
  const own = run.figures(intent.choices?.lender ?? userId).creature.features.find(({ id }) => id === intent.feature);
  const feature = own ?? run.rules.commonFeatures.get(intent.feature ?? "");
  const action = feature?.actions.find(({ id }) => intent.action === undefined || id === intent.action);
  if (!action) throw new InputError(whyMissing(run.figures(userId).creature, intent.feature, intent.action));
  return [feature, action];
}

function withVariant(action: Action, chosen: string | undefined): [Action, Phrase | undefined] {
  const variant = action.variants.find(({ id }) => chosen === undefined || id === chosen);
  if (!variant && chosen !== undefined) throw new InputError(msg("Error.noSuchChoice", { choice: chosen }));
  if (!variant) return [action, undefined];
  const { descriptors = action.descriptors, resistanceBonus = action.resistanceBonus } = variant;
  const { attack = action.attack, save = action.save, effects = action.effects } = variant;
  return [{ ...replacing(action, variant), descriptors, attack, save, resistanceBonus, effects }, variant.name];
}

function variablesOf(action: Action, feature: Feature | undefined, choices: Choices): Record<string, number> {
  const variables: Record<string, number> = { spellLevel: feature?.level ?? action.level ?? 0 };
  let extra = 0;
  for (const [id, times] of choices.augments ? Object.entries(choices.augments) : []) {
    const augment = action.augments.find((each) => each.id === id);
    if (!augment || times > (augment.max ?? times)) throw new InputError(msg("Error.noSuchChoice", { choice: id }));
    variables[`augment.${id}`] = times;
    extra += times * augment.cost;
  }
  variables.extra = extra;
  for (const { id, initial } of action.inputs) variables[`input.${id}`] = choices.inputs?.[id] ?? initial;
  return variables;
}

const [kindFact, featureFact, tagFact] = [prefixed("kind:"), prefixed("feature:"), prefixed("tag:")];

function factsOf(action: Action, feature: Feature | undefined, { options = [] }: Choices): Set<string> {
  const { nature, attack, descriptors, school, area } = action;
  const facts = new Set<string>().add(kindFact(nature));
  for (const descriptor of descriptors) facts.add(`descriptor:${descriptor}`);
  if (attack) facts.add("attack").add(attack.ranged ? "ranged" : "melee");
  if (attack?.touch) facts.add("touch");
  if (area) facts.add("area");
  if (school) facts.add(`school:${school}`);
  if (feature) facts.add(featureFact(feature.key));
  for (const tag of feature?.tags ?? []) facts.add(tagFact(tag));
  for (const id of options) facts.add(`option:${id}`);
  return facts;
}

/** Works out what a use would cost and do, without doing it. Throws an InputError. */
export function planUse(run: Run, intent: IntentOf<"use">): Use {
  const { by: userId = NOBODY, choices = {}, unrestricted = false } = intent;
  const [feature, written] = findAction(run, userId, intent);
  const [varied, variant] = withVariant(written, choices.variant);
  const action = varied.augments.filter(({ id }) => (choices.augments?.[id] ?? 0) > 0).reduce(replacing, varied);
  const personal = action.range.type === "personal";
  const use: Use = {
    run,
    userId,
    targetIds: (personal && !action.area) || action.maxTargets === 0 ? [userId] : [...new Set(intent.on)],
    named: intent.on,
    feature,
    action,
    name: action.name ?? feature?.name ?? msg("Title.action"),
    choices,
    unrestricted,
    aim: intent.aim,
    passive: intent.passive,
    facts: factsOf(action, feature, choices),
    variables: variablesOf(action, feature, choices),
    costs: [],
    labels: variant ? [variant] : [],
    routineBonus: 0,
    shared: new Map(),
    landedOnSelf: new Set(),
  };
  takeSteps("plan", run.rules.use.plan, use);
  return use;
}

/** Steps ask for far more of these than they ever read, so its inner scope waits for the first question. */
class UserScope implements Scope {
  #inner: Scope | undefined;

  constructor(
    private readonly use: Use,
    private readonly user: Figures,
    private readonly foe?: Figures,
    private readonly found?: ReadonlySet<string>,
  ) {}

  get inner(): Scope {
    const { user, foe } = this;
    return (this.#inner ??= scopeWithin(user, this.use.feature, foe && scopeAgainst(user, foe)));
  }

  fact(name: string): boolean {
    return this.use.facts.has(name) || this.found?.has(name) === true || this.inner.fact(name);
  }

  variable(name: string): number | undefined {
    const { variables } = this.use;
    return Object.hasOwn(variables, name) ? variables[name] : this.inner.variable(name);
  }
}

/** The user's view of its action. */
export function useScope(use: Use): Scope {
  return new UserScope(use, use.run.figures(use.userId));
}

/** The user's view of this strike: the target is the foe. */
export function strikeScope({ run, use, targetId, facts }: Strike): Scope {
  return new UserScope(use, run.figures(use.userId), run.figures(targetId), facts);
}

/** The target's view of this strike: the user is the foe. */
export function defenceScope({ run, use, targetId, facts }: Strike): Scope {
  return widen(widen(scopeAgainst(run.figures(targetId), run.figures(use.userId)), use.facts), facts);
}

/** The dice of one effect, `times` over. Without an attack roll, all the targets share them. */
export function rollEffect(strike: Strike, effect: object, formula: Formula, purpose: string, times = 1): number[] {
  const { run, use, targetId } = strike;
  const once = diceOf(formula, strikeScope(strike));
  const dice = times === 1 ? once : Array.from({ length: times }, () => once).flat();
  if (use.action.attack || use.unrestricted) return run.roll(targetId, purpose, dice);
  const earlier = use.shared.get(effect);
  const faces = earlier?.length === dice.length ? earlier : run.roll(use.userId, purpose, dice);
  use.shared.set(effect, faces);
  return faces;
}
