import { pick } from "../../common/procedure.ts";
import { rememberedFor } from "../../engine/memo.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import { areEnemies } from "../../common/sides.ts";
import type { Action } from "../../engine/action.ts";
import type { Creature } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import { scopeAgainst, scopeWithin } from "../../engine/figures.ts";
import { type Scope, widen } from "../../engine/formula.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import type { Effect } from "../../engine/pieces.ts";
import { performUse, refusalOf } from "../../engine/pipeline.ts";
import { holds } from "../../engine/predicate.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { planUse, type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { sees } from "../creature/senses.ts";
import { damage } from "../harm/damage.ts";
import type { Blow } from "../harm/defences.ts";
import { fixEffects } from "../lasting/effects.ts";
import { slotLevelsFor } from "../magic/casting.ts";
import { mayAsk } from "../questions.ts";
import type { D20Test } from "../rolls/d20.ts";

/** Something that happens to a creature, and that actions with a `trigger` may answer. */
export interface Occasion {
  run: Run;
  on: string;
  subjectId: string;
  foeId?: string | undefined;
  /** The subject's view of it. */
  scope?: Scope;
  /** The damage in question. */
  amount?: number;
  test?: D20Test;
  blow?: Blow;
  strike?: Strike;
  /** True once nothing more need be offered. */
  isOver?: () => boolean;
  /** What the answers have made of it. */
  granted?: boolean;
  countered?: boolean;
  endures?: number;
}

interface Answer {
  feature: Feature;
  action: Action;
  trigger: NonNullable<Action["trigger"]>;
}

const answersOf = rememberedFor((features: readonly Feature[]): Answer[] =>
  features.flatMap((feature) =>
    feature.actions.flatMap((action) => (action.trigger ? [{ feature, action, trigger: action.trigger }] : [])),
  ),
);

/** Those on the board who answer what happens to others. */
const onlookersIn = keptInRun(({ snapshot: { creatures, scene } }): string[] => {
  const watches = (creature: Creature | undefined): boolean =>
    creature !== undefined && answersOf(creature.features).some(({ trigger }) => trigger.subject !== "self");
  return [...scene.places.keys()].filter((id) => watches(creatures.get(id)));
});

function concerns(
  { run, subjectId }: Occasion,
  id: string,
  { subject, within = Infinity }: Answer["trigger"],
): boolean {
  if (id === subjectId) return subject === "self" || subject === "anyone";
  const isRightOne =
    subject === "anyone" ||
    subject === "other" ||
    (subject === "ally" ? run.areAllies(id, subjectId) : subject === "enemy" && areEnemies(run, id, subjectId));
  return isRightOne && run.distance(id, subjectId) <= within && sees(run, id, subjectId);
}

const occasions = new WeakMap<Use, Occasion>();
/** A chain of answers to answers ends here. */
const MAX_DEPTH = 4;
const chainIn = keptInRun(() => ({ depth: 0 }));

export function occasionOf(use: Use): Occasion | undefined {
  return occasions.get(use);
}

/** The use that would answer, if the rules allow it now. */
function planAnswer(
  occasion: Occasion,
  id: string,
  { feature, action, trigger }: Answer,
): [IntentOf<"use">, Use] | undefined {
  const { run, subjectId, foeId, amount = 0 } = occasion;
  const isKnown = foeId !== undefined && foeId !== NOBODY;
  const aimed = trigger.aim === "subject" || !isKnown ? subjectId : foeId;
  const own = run.figures(id);
  // A corpse may keep its place in the turn order.
  if (occasion.on !== "dies" && own.conditions.has("dead")) return undefined;
  const view = id === subjectId ? occasion.scope : undefined;
  const other = id === subjectId ? foeId : aimed;
  const against = other === undefined ? own.scope : scopeAgainst(own, run.figures(other));
  const shared: Scope = {
    fact: (name) =>
      (view ?? against).fact(name) || (!/^(self|foe):/.test(name) && (occasion.scope?.fact(name) ?? false)),
    variable: (name) => (name === "damage" ? amount : (view ?? against).variable(name)),
  };
  const scope = widen(scopeWithin(own, feature, shared), [
    ...(other !== undefined && sees(run, id, other) ? ["seesFoe"] : []),
    ...(other !== undefined && trigger.when?.includes("seenByFoe") && sees(run, other, id) ? ["seenByFoe"] : []),
  ]);
  if (!feature.active || !holds(trigger.when, scope)) return undefined;
  const intent = {
    kind: "use" as const,
    by: id,
    on: [aimed],
    feature: feature.id,
    action: action.id,
    ...(action.area && { aim: {} }),
  };
  const use = planUse(run, intent);
  use.variables.damage = amount;
  use.facts.add("triggered");
  occasions.set(use, occasion);
  return refusalOf(use) ? undefined : [intent, use];
}

/** A spell that can be cast from several slots is offered once for each. */
function slotChoices(intent: IntentOf<"use">, use: Use): { id: string; label: Phrase; slot?: number }[] {
  const levels = /@(upcast|slot)/.test(JSON.stringify(use.action.effects)) ? slotLevelsFor(use) : [];
  if (levels.length < 2 || intent.choices) return [{ id: "yes", label: use.name }];
  return levels.map((slot) => ({ id: String(slot), label: msg("Fifth.withSlot", { name: use.name, slot }), slot }));
}

/** On a hit, plain damage joins the blow's, so that it is one instance and a Critical Hit doubles it. */
function joinBlow({ on, strike }: Occasion, use: Use): void {
  const { action } = use;
  if (on !== "hits" || !strike || action.attack || action.area) return;
  const own = { ...strike, use };
  const joins = (effect: Effect): boolean => damage.is(effect) && !effect.onSelf && !action.save;
  const due = action.effects.filter((effect) => joins(effect) && holds(effect.when, strikeScope(own)));
  strike.added = [...(strike.added ?? []), ...fixEffects(own, due).map((effect) => ({ ...effect, when: undefined }))];
  use.action = { ...action, effects: action.effects.filter((effect) => !joins(effect)) };
}

function answer(occasion: Occasion, id: string, candidate: Answer): void {
  const { run, on, subjectId } = occasion;
  const [intent, planned] = planAnswer(occasion, id, candidate) ?? [];
  if (!intent || !planned) return;
  const { activation } = candidate.action;
  const isChoice = candidate.trigger.ask ?? (activation !== "free" || planned.costs.length > 0);
  let use = planned;
  if (isChoice) {
    if (!mayAsk(run) || run.snapshot.settings.reactions === false) return;
    const options = [...slotChoices(intent, planned), { id: "no", label: msg("Fifth.no") }];
    const prompt = msg("Fifth.Ask.answer", {
      who: { creature: id },
      subject: { creature: subjectId },
      what: term("Occasion", on),
    });
    const chosen = pick(run, id, prompt, options, "answer");
    if (chosen?.id === "no") return;
    const slot = chosen && "slot" in chosen ? chosen.slot : undefined;
    if (slot !== undefined) {
      use = planUse(run, { ...intent, choices: { slot } });
      use.variables.damage = planned.variables.damage ?? 0;
      use.facts.add("triggered");
      occasions.set(use, occasion);
    }
  }
  run.note(id, msg("Fifth.answers", { name: use.name }), { ...(activation === "reaction" && { rule: "24-ACT-1" }) });
  joinBlow(occasion, use);
  const outcomes = new Map(run.outcomes);
  performUse(run, intent, use);
  // The outcome of the action that set it off is the one that counts.
  for (const [creatureId, outcome] of outcomes) run.outcomes.set(creatureId, outcome);
}

/** Lets everyone who can answer it do so: the subject first. */
export function announce(occasion: Occasion): void {
  const { run, on, subjectId } = occasion;
  const chain = chainIn(run);
  const { depth } = chain;
  if (subjectId === NOBODY || depth >= MAX_DEPTH) return;
  chain.depth = depth + 1;
  for (const id of [subjectId, ...onlookersIn(run).filter((other) => other !== subjectId)]) {
    for (const candidate of answersOf(run.figures(id).creature.features)) {
      if (candidate.trigger.on === on && !occasion.isOver?.() && concerns(occasion, id, candidate.trigger))
        answer(occasion, id, candidate);
    }
  }
  chain.depth = depth;
}
