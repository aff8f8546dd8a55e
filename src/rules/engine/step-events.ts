import * as v from "valibot";
import type { Action } from "./action.ts";
import { type Feature, parseLastingTrait } from "./feature.ts";
import type { Figures } from "./figures.ts";
import { rememberedFor } from "./memo.ts";
import { list, type Message, msg, type Text } from "./message.ts";
import type { Effect, Trait } from "./pieces.ts";
import type { Steps } from "./rule-set.ts";
import type { Run } from "./run.ts";
import { faultAt, parse, textSchema } from "./schema.ts";
import type { Strike, Use } from "./use.ts";

/** In the stage "effect", a step is a kind of effect. */
export type Stage = "plan" | "allow" | "begin" | "reach" | "effect" | "landed" | "finish";

/** What a module may do about a step. Each call names its `source`, which the card shows. */
export interface StepControls {
  /** Before a step: it is passed over. */
  skip(source: Text): void;
  /** The action is refused ("plan", "allow") or lost ("begin"), or this target is spared the rest of the stage. */
  stop(source: Text): void;
  /** After a step that stopped the action or spared the target: go on all the same. */
  proceed(source: Text): void;
  /** Before a step: traits, such as a modifier, that hold for this step alone. */
  grant(source: Text, to: "user" | "target", traits: unknown[]): void;
  /** In the stage "reach": more effects for this target. */
  add(source: Text, effects: unknown[]): void;
  note(source: Text, text: Text): void;
}

export interface StepEvent extends StepControls {
  stage: Stage;
  step: string;
  action: Action;
  feature: Feature | undefined;
  user: Figures;
  target: Figures | undefined;
  /** What is known so far: "melee", "descriptor:fire", "hit", "critical", "saved". */
  facts: ReadonlySet<string>;
  /** After a step: false if it stopped the action or spared the target. */
  passed: boolean | undefined;
}

export type StepListener = (when: "before" | "after", event: StepEvent) => void;

interface Verdict {
  skipped?: boolean;
  passed?: boolean;
  /** They run once the listener has returned, so that no pause or refusal passes through a module's code. */
  deeds: (() => void)[];
  grants: { creature: string; name: Text; traits: Trait[] }[];
}

interface Step {
  stage: Stage;
  id: string;
  use: Use;
  strike: Strike | undefined;
}

/** A plan changes nothing and never refuses, so what is said about it waits until the use is performed. */
const deferred = new WeakMap<Use, (() => void)[]>();

function controlsOf({ stage, id, use, strike }: Step, when: "before" | "after", verdict: Verdict): StepControls {
  const { run } = use;
  const { catalogue } = run.rules;
  const need = (control: string, isInPlace: boolean): void => {
    if (!isInPlace) throw faultAt([control], msg("Module.misplaced", { when, stage }));
  };
  const line = (key: string, source: unknown, what: Message["params"] = {}): Message =>
    msg(`Module.${key}`, { source: parse(textSchema, source, ["source"]), step: id, ...what });
  const tell = (message: Message): void =>
    void verdict.deeds.push(() => run.note(strike?.targetId ?? use.userId, message));
  return {
    skip(source): void {
      need("skip", when === "before");
      tell(line("skipped", source));
      verdict.skipped = true;
    },
    stop(source): void {
      const message = line("stopped", source);
      if (stage === "plan" || stage === "allow") verdict.deeds.push(() => run.refuse(message));
      else {
        tell(message);
        verdict.passed = false;
      }
    },
    proceed(source): void {
      need("proceed", when === "after" && (stage === "begin" || stage === "reach"));
      tell(line("proceeded", source));
      verdict.passed = true;
    },
    grant(source, to, inputs): void {
      const creature = parse(v.picklist(["user", "target"]), to, ["to"]) === "user" ? use.userId : strike?.targetId;
      need("grant", when === "before" && creature !== undefined);
      const traits = inputs.map((input) => parseLastingTrait(catalogue, input));
      tell(line("changed", source, { what: list(traits.map((trait) => catalogue.traits.describe(trait))) }));
      verdict.grants.push({ creature: creature ?? use.userId, name: source, traits });
    },
    add(source, inputs): void {
      need("add", stage === "reach");
      const effects: Effect[] = catalogue.effects.parseAll(inputs);
      tell(line("changed", source, { what: list(effects.map((effect) => catalogue.effects.describe(effect))) }));
      verdict.deeds.push(() => strike && (strike.added = [...(strike.added ?? []), ...effects]));
    },
    note: (source, text) => tell(line("changed", source, { what: parse(textSchema, text, ["text"]) })),
  };
}

const frozenObject = rememberedFor((value: object): object => {
  if (Array.isArray(value)) return Object.freeze(value.map<unknown>(frozenCopy));
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([name, part]) => [name, frozenCopy(part)])));
});

/** A listener that writes to an item's rules would otherwise change them for good, with nothing on the card. */
function frozenCopy<T>(value: T): T {
  return typeof value === "object" && value !== null ? (frozenObject(value) as T) : value;
}

function consult(listener: StepListener, step: Step, passed?: boolean): Verdict {
  const { stage, id, use, strike } = step;
  const { run, action, feature } = use;
  const when = passed === undefined ? "before" : "after";
  const verdict: Verdict = { deeds: [], grants: [] };
  listener(when, {
    ...{ stage, step: id, action: frozenCopy(action), feature: frozenCopy(feature), passed },
    user: run.figures(use.userId),
    target: strike && run.figures(strike.targetId),
    facts: new Set([...use.facts, ...(strike?.facts ?? [])]),
    ...controlsOf(step, when, verdict),
  });
  const due = [...(deferred.get(use) ?? []), ...verdict.deeds];
  deferred.set(use, stage === "plan" ? due : []);
  if (stage !== "plan") for (const deed of due) deed();
  return verdict;
}

function withGrants(run: Run, grants: Verdict["grants"], work: () => boolean): boolean {
  const started = grants.map(({ creature, name, traits }, index) => ({
    creature,
    running: run.start(creature, { key: `granted${index}`, name, traits }),
  }));
  try {
    return work();
  } finally {
    for (const { creature, running } of started) run.end(creature, running);
  }
}

/** Takes one step, between the listener's words on it. False: what follows it is not to happen. */
export function takeStep(stage: Stage, id: string, subject: Use | Strike, work: () => boolean): boolean {
  const { run } = subject;
  const { listener } = run.inputs;
  if (!listener) return work();
  const step: Step =
    "use" in subject
      ? { stage, id, use: subject.use, strike: subject }
      : { stage, id, use: subject, strike: undefined };
  const before = consult(listener, step);
  if (before.passed === false) return false;
  const passed = before.skipped === true || withGrants(run, before.grants, work);
  return consult(listener, step, passed).passed ?? passed;
}

/** Takes a stage's steps in order. Only those of "begin" and "reach" can stop it. */
export function takeSteps<S extends Use | Strike>(
  stage: Stage,
  all: Steps<(subject: S) => unknown>,
  subject: S,
): boolean {
  const mayStop = stage === "begin" || stage === "reach";
  if (!subject.run.inputs.listener) {
    for (const step of all.values()) if (step(subject) === false && mayStop) return false;
    return true;
  }
  for (const [id, step] of all) {
    if (!takeStep(stage, id, subject, () => step(subject) !== false || !mayStop)) return false;
  }
  return true;
}
