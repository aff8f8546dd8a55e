import type { ActionInput } from "../../../rules/engine/action.ts";
import { Outcome } from "./outcome.ts";
import { type Draft, type Lasting, limited, type Save } from "./piece.ts";
import type { Line, Script } from "./script.ts";
import { anyOf, opposite, predicateOf } from "./tests.ts";

export function outcomeOf(lines: readonly Line[], save?: Save): Outcome {
  const outcome = new Outcome(save);
  for (const line of lines) {
    outcome.read(line);
    // What follows may hang on an effect that was not understood.
    if (!line.sentence.whole && outcome.hosts.length === 0) break;
  }
  return outcome;
}

/** Later failures are what the repeated save of the first one leads to. */
function addStages(script: Script, first: Outcome): void {
  const lines = script.under("secondFailure", "laterFailures");
  const [host] = first.hosts;
  const repeat = host?.traits?.find(({ kind }) => kind === "repeatSave" || kind === "wasting");
  if (repeat && lines.length > 0) repeat.effects = outcomeOf(lines, first.save).effects;
}

/** A bad failure's effects replace those of the same condition, or add to what the target has just been given. */
function addBadFailure(script: Script, first: Outcome): Draft[] {
  const lines = script.under("badFailure");
  const margin = script.take("badFailure", lines)?.n;
  if (margin !== 5) {
    script.doubt(lines[0]);
    return first.effects;
  }
  const worse = new Outcome(first.save);
  const copies = structuredCopy(first.hosts);
  worse.hosts = copies;
  const before = JSON.stringify(copies);
  for (const line of lines) worse.read(line);
  const test = ["failedBadly"];
  const effects = [...(JSON.stringify(copies) === before ? [] : copies), ...worse.effects];
  const isReplaced = (effect: Draft): boolean => effects.some(({ id }) => id !== undefined && id === effect.id);
  return [
    ...first.effects.map((effect) => limited(effect, isReplaced(effect) ? opposite(test) : [])),
    ...effects.map((effect) => limited(effect, test)),
  ];
}

/** The effect twice: what breathes water has all of it but the suffocation. */
function sparingGills(effect: Lasting): Draft[] {
  const test = ["foe:state:breathesWater"];
  if (effect.id === "suffocating") return [limited(effect, opposite(test))];
  if (!effect.also?.includes("suffocating")) return [effect];
  return [
    limited(effect, opposite(test)),
    limited({ ...effect, also: effect.also.filter((id) => id !== "suffocating") }, test),
  ];
}

function structuredCopy<T>(data: T): T {
  return JSON.parse(JSON.stringify(data)) as T;
}

export interface SaveResult extends Save {
  onSuccess: "negates" | "half";
  effects: Draft[];
  /** What a success brings, and what comes either way. */
  otherwise: Draft[];
  always: Draft[];
  immunity: string | undefined;
}

/** The saving throw of an ability, and all that hangs on it. */
export function readSave(script: Script): SaveResult | undefined {
  const head = script.take("save");
  if (!head) return undefined;
  const save = { type: head.ability, dc: head.dc };
  const [half, immunity] = [script.take("half"), script.take("immune")?.time];
  const doomed = script.take("failsOutright")?.kinds;
  const drowns = script.under("failure").some(({ clauses }) => clauses.some((each) => "gilled" in each));
  const failure = outcomeOf(script.under("failure"), save);
  addStages(script, failure);
  const inside = failure.hosts.flatMap(({ traits = [] }) => traits).find(({ kind }) => kind === "swallowed");
  const most = inside && script.take("capacity")?.n;
  if (inside && most) inside.most = most;
  return {
    ...{ ...save, immunity, onSuccess: half ? "half" : "negates" },
    effects: [
      ...addBadFailure(script, failure).flatMap((effect) => (drowns ? sparingGills(effect) : [effect])),
      ...(doomed ? [{ kind: "saveTwist", twist: "fails", when: [anyOf(doomed)] }] : []),
    ],
    otherwise: outcomeOf(script.under("success")).effects,
    always: outcomeOf(script.under("either")).effects,
  };
}

/** A save that follows a hit. One whose sentence was not understood is not asked for. */
function riderSave(script: Script, hit: readonly Line[]): Draft[] {
  const line = hit.find(({ clauses }) => clauses.at(-1)?.is === "subjected");
  if (!line) return [];
  const test = line.clauses.at(-2);
  const when = test?.is === "if" ? predicateOf(test.tests) : [];
  const save = when && readSave(script);
  if (!save) return [];
  line.clauses.splice(test?.is === "if" ? -2 : -1);
  const { type, dc, onSuccess, effects, otherwise, always, immunity } = save;
  const spared = immunity === undefined ? [] : [{ kind: "buff", traits: [], duration: immunity }];
  const rider = { kind: "save", type, dc, onSuccess, effects, otherwise: [...otherwise, ...spared] };
  return [limited(rider, [...when, ...(spared.length > 0 ? ["!affected"] : [])]), ...always];
}

export interface AttackResult {
  /** As it is printed. */
  bonus: number;
  /** One for each way of making it. */
  actions: (Pick<ActionInput, "range" | "attack"> & { effects: Draft[] })[];
  traits: Draft[];
}

/** The same blow with other dice: a versatile weapon in both hands. */
function inBothHands(script: Script): Draft["amount"] {
  const line = script
    .under("hit")
    .find(({ clauses }) => clauses.some((each) => each.is === "instead" && each.tests[0]?.is === "twoHands"));
  return line && script.take("instead", [line])?.damage.amount;
}

export function readAttack(script: Script, key: string): AttackResult | undefined {
  const lead = script.under("lead");
  const head = script.take("attack", lead);
  if (!head) return undefined;
  const [reach, span] = [script.take("reach", lead)?.feet, script.take("range", lead)?.span];
  const tests = script.take("attackAdvantage", lead)?.tests;
  const advantage = tests && predicateOf(tests);
  if (tests && !advantage) script.doubt(lead[0]);
  script.take("oneTarget", lead);
  script.take("or", lead);
  const hit = script.under("hit");
  const runUp = hit
    .flatMap(({ clauses }) => clauses.flatMap((clause) => ("tests" in clause ? clause.tests : [])))
    .flatMap((test) => (test.is === "charged" ? [{ kind: "runUp", feet: test.feet }] : []));
  const twoHanded = inBothHands(script);
  const riders = riderSave(script, hit);
  const effects = [...outcomeOf(hit).effects, ...riders];

  const melee = {
    range: { type: "reach" as const, ...(reach && reach > 5 && { feet: reach - 5 }) },
    attack: {},
    effects,
  };
  const range = span && { type: "fixed" as const, feet: span.normal, ...(span.long && { long: span.long }) };
  return {
    bonus: head.bonus,
    actions: [
      ...(head.melee ? [melee] : []),
      ...(twoHanded
        ? [{ ...melee, effects: effects.map((each, index) => (index === 0 ? { ...each, amount: twoHanded } : each)) }]
        : []),
      ...(head.ranged ? [{ ...(range && { range }), attack: { ranged: true }, effects }] : []),
    ],
    traits: [
      ...(advantage ? [{ kind: "advantage", to: ["attack"], when: [`feature:${key}`, ...advantage] }] : []),
      ...runUp,
    ],
  };
}
