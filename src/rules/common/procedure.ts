import type { ActionInput } from "../engine/action.ts";
import type { Running } from "../engine/creature.ts";
import { type FeatureInput, parseFeature } from "../engine/feature.ts";
import type { Figures } from "../engine/figures.ts";
import { InputError, type Message, msg, type Phrase, term, type Text } from "../engine/message.ts";
import { Catalogue, defineEffect } from "../engine/pieces.ts";
import { holds } from "../engine/predicate.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { NOBODY, type Run } from "../engine/run.ts";
import { termSchema } from "../engine/schema.ts";
import type { Strike, Use } from "../engine/use.ts";

/** A rule that waits for one decision. It shows as a button on the sheet while `when` holds. */
export interface Control {
  key: string;
  name: Text;
  notes: Text;
  when?: string[];
  /** For one that is an act of its user. Any other is a decision about the creature, whatever state it is in. */
  act?: ActionInput;
  inputs?: ActionInput["inputs"];
  /** Where the sheet lists an act. */
  group?: string;
  perform: (strike: Strike) => void;
}

const CONTROLS = new WeakMap<Catalogue, Map<string, Control>>();

function controlOf(catalogue: Catalogue, key: string): Control | undefined {
  return CONTROLS.get(catalogue)?.get(key);
}

/** Facts that take more than a lookup, by their whole name: "self:state:owesMagic". */
export const STATES = new Map<string, (figures: Figures) => boolean>();

export const procedure = defineEffect({
  kind: "procedure",
  internal: true,
  order: 20,
  qualities: [],
  fields: { id: termSchema("Procedure", []) },
  describe: ({ id }, _, catalogue) => controlOf(catalogue, id)?.name ?? term("Procedure", id),
  land(strike, effects) {
    for (const { id } of effects) {
      const control = controlOf(strike.run.rules.catalogue, id);
      if (!control) throw new InputError(msg("Error.noSuchChoice", { choice: id }));
      control.perform(strike);
    }
  },
});

export function addControl(rules: RuleSet, control: Control): void {
  const { key, name, notes, when, act, inputs } = control;
  CONTROLS.set(rules.catalogue, (CONTROLS.get(rules.catalogue) ?? new Map<string, Control>()).set(key, control));
  const action: ActionInput = {
    ...(act ?? { activation: "free", range: { type: "personal" } }),
    nature: "ex",
    ...{ when, inputs, effects: [procedure.make({ id: key })] },
  };
  const tags = act ? [control.group ?? "other"] : ["other", "decision"];
  addCommon(rules, [{ id: key, key, name, notes, type: "ability", tags, actions: [action] }]);
}

/** Gives every creature these features. */
export function addCommon(rules: RuleSet, inputs: readonly FeatureInput[]): void {
  for (const feature of inputs.map((input) => parseFeature(rules.catalogue, input)))
    rules.commonFeatures.set(feature.id, feature);
}

/** A decision is no ability, so its card names no nature. */
export function planDecision({ feature, labels }: Use): void {
  if (feature?.tags.includes("decision")) labels.length = 0;
}

/** Puts a control's button on the card, once, if it applies to the creature. */
export function offer(run: Run, creatureId: string, feature: string, to = creatureId): void {
  const control = controlOf(run.rules.catalogue, feature);
  if (!control || !holds(control.when, run.figures(creatureId).scope)) return;
  const isOffered = run.offers.some(
    ({ intent }) => intent.kind === "use" && intent.by === creatureId && intent.feature === feature,
  );
  if (isOffered) return;
  const label = msg("Lasting.offer", { name: { creature: creatureId }, what: control.name });
  run.offers.push({ to, label, intent: { kind: "use", by: creatureId, on: [creatureId], feature } });
}

export function offerToGm(run: Run, creatureId: string, feature: string): void {
  offer(run, creatureId, feature, NOBODY);
}

/** What this resolution has put on a creature so far. */
export function startedNow(run: Run, creatureId: string): Running[] {
  const before = run.snapshot.creatures.get(creatureId)?.running ?? [];
  return run.creature(creatureId).running.filter(({ id }) => !before.some((each) => each.id === id));
}

/** Asks only where there is something to choose. */
export function pick<T extends { id: string; label: Phrase }>(
  run: Run,
  to: string,
  prompt: Message,
  options: readonly T[],
  topic = prompt.key,
): T | undefined {
  if (options.length < 2) return options[0];
  const chosen = run.ask(
    to,
    topic,
    prompt,
    options.map(({ id, label }) => ({ id, label })),
  );
  return options.find(({ id }) => id === chosen);
}
