import * as v from "valibot";
import type { Action } from "../rules/engine/action.ts";
import { parseDuration } from "../rules/engine/duration.ts";
import { EMPTY_SCOPE, evaluate, isRandom } from "../rules/engine/formula.ts";
import { SQUARE } from "../rules/engine/geometry.ts";
import { type Intent, intentSchema, MAX_WAIT } from "../rules/engine/intent.ts";
import { msg } from "../rules/engine/message.ts";
import { defaultSettings, type RuleSet } from "../rules/engine/rule-set.ts";
import { faultAt, parse } from "../rules/engine/schema.ts";
import type { Light, LightSource, Settings, Wall, Zone } from "../rules/engine/snapshot.ts";
import { ruleSetFor } from "../rules/index.ts";
import { saveId, toAction } from "./actions.ts";
import { type Member, toMember } from "./creatures.ts";
import { creatureCalled, type Probe, splitKey, toProbe, type Value } from "./expectations.ts";
import { checkBulk, MAX_CREATURES } from "./limits.ts";
import type { RecordedCard } from "./recorded.ts";
import { scenarioSchema, spelled, squeeze, type StepData, stepSchema } from "./schema.ts";

export interface Step {
  /** Creatures go by their names. None for an undo. */
  intent: (Intent & { improvised?: Action }) | undefined;
  /** By "NAME.purpose", the purpose in lower case. */
  dice: Map<string, number[]>;
  card: RecordedCard | undefined;
  choose: string[];
  expect: { key: string; expected: Value; probe: Probe }[];
}

export interface Scenario {
  rules: RuleSet;
  /** The ids of the rules that it cites. */
  cites: string[];
  seed: number | string | undefined;
  settings: Settings;
  light: Light;
  lights: LightSource[];
  walls: Wall[];
  zones: Zone[];
  /** The time at its start, in seconds. */
  now: number;
  members: ReadonlyMap<string, Member>;
  steps: Step[];
}

function secondsOf(duration: string, path: string[]): number {
  const { formula, unit } = parseDuration(duration);
  const seconds = isRandom(formula) ? -1 : evaluate(`(${formula})*${unit}`, EMPTY_SCOPE);
  if (seconds < 0 || seconds > MAX_WAIT) throw faultAt(path, msg("Scenario.badWait", { limit: { seconds: MAX_WAIT } }));
  return seconds;
}

/** Eight hours of sleep go by either name. */
const SAME_REST: Partial<Record<string, string>> = { long: "night", night: "long" };

/** The step with its creatures under their own names. */
function withKnownNames(data: StepData, members: Scenario["members"], path: string[]): StepData {
  const known = (name: string): string => {
    const found = creatureCalled(name, members);
    if (found === undefined) throw faultAt(path, msg("Scenario.unknownCreature", { name }));
    return found;
  };
  const by = "by" in data ? data.by : undefined;
  return {
    ...data,
    ...(by !== undefined && { by: typeof by === "string" ? known(by) : by.map(known) }),
    ...("on" in data && { on: data.on.map(known) }),
  } as StepData;
}

function toIntent(rules: RuleSet, members: Scenario["members"], data: StepData, path: string[]): Step["intent"] {
  switch (data.do) {
    case "use": {
      const { by, on, action } = data;
      const improvised = toAction(rules, action, members.get(by)?.manifesterLevel ?? 0, [...path, "action"]);
      const choices = {
        ...(action.augment && { augments: { extra: action.augment } }),
        ...(action.kind === "power" && action.casterLevel !== undefined && { casterLevel: action.casterLevel }),
        ...(action.defensively && { defensively: true }),
      };
      return { kind: "use", by, on, improvised, choices, unrestricted: true };
    }
    case "act": {
      const { by, on, action, choices } = data;
      const own = members.get(by)?.creature.features.find(({ key }) => key === data.feature);
      const feature = (own ?? rules.commonFeatures.get(data.feature))?.id;
      if (feature === undefined) throw faultAt([...path, "feature"], msg("Error.noSuchAction", { name: by }));
      const { at, direction } = data.aim ?? {};
      const aim = data.aim && { origin: at && { x: at[0], y: at[1] }, direction };
      return parse(intentSchema, { kind: "use", by, on, aim, feature, action, choices }, path) as Step["intent"];
    }
    case "apply": {
      const improvised = toAction(rules, { kind: "ex", descriptors: [], effects: data.effects }, 0, path);
      return {
        kind: "use",
        ...(data.by !== undefined && { by: data.by }),
        on: data.on,
        improvised,
        unrestricted: true,
      };
    }
    case "remove":
      return { kind: "end", on: data.on, name: spelled(data.name, rules.conditions.keys()) };
    case "check": {
      if ((data.save === undefined) === (data.skill === undefined)) throw faultAt(path, msg("Scenario.saveOrSkill"));
      const figure = data.save
        ? `save.${saveId(rules, data.save, [...path, "save"])}`
        : `skill.${spelled(data.skill ?? "", rules.skills.keys())}`;
      return { kind: "check", by: data.by, figure, dc: data.dc, mode: data.mode, sense: data.sense };
    }
    case "turn":
      return { kind: "turn", by: data.by };
    case "fight":
      return { kind: "fight", on: data.by, event: data.event };
    case "wait":
      return { kind: "wait", seconds: secondsOf(data.for, [...path, "for"]) };
    case "rest":
      return {
        kind: "rest",
        on: data.by,
        rest: rules.rests.has(data.kind) ? data.kind : (SAME_REST[data.kind] ?? data.kind),
        hours: data.hours,
      };
    case "move":
      return { kind: "move", by: data.by, to: { x: data.to[0], y: data.to[1] }, mode: data.mode };
    case "zone": {
      const centre = { x: data.at[0] + SQUARE / 2, y: data.at[1] + SQUARE / 2 };
      return { kind: "zone", centre, radius: data.radius, conditions: [data.kind] };
    }
    case "intent":
    case "card":
      return parse(intentSchema, data.intent, [...path, "intent"]) as Step["intent"];
    case "undo":
      return undefined;
  }
}

export function readStep(
  { rules, members }: Pick<Scenario, "rules" | "members">,
  input: unknown,
  path: string[],
): Step {
  const loose = parse(v.looseObject({ do: v.string() }), input, path);
  const data = parse(stepSchema, { ...loose, do: squeeze(loose.do) }, path);
  const dice = Object.entries(data.dice).map(([key, values]): [string, number[]] => {
    const [name, purpose] = splitKey(key, members, [...path, "dice"]);
    return [`${name}.${squeeze(purpose)}`, values];
  });
  return {
    intent: toIntent(rules, members, withKnownNames(data, members, path), path),
    dice: new Map(dice),
    choose: data.choose,
    card: data.do === "card" ? data : undefined,
    expect: Object.entries(data.expect).map(([key, expected]) => ({
      key,
      expected,
      probe: toProbe(rules, key, members, [...path, "expect"]),
    })),
  };
}

function toSettings(rules: RuleSet, given: Record<string, boolean | string>): Settings {
  const options = rules.options.map(({ id, choices }) => {
    const respell = v.transform((word: string) => spelled(word, choices ?? []));
    return [id, v.optional(choices ? v.pipe(v.string(), respell, v.picklist(choices)) : v.boolean())] as const;
  });
  const chosen = parse(v.strictObject(Object.fromEntries(options)), given, ["settings"]) as Settings;
  const defaults = defaultSettings(rules);
  return { ...defaults, ...("massiveDamage" in defaults && { massiveDamage: false }), ...chosen };
}

/** Checks a whole scenario before any of it is played. Throws an InputError that names the field at fault. */
export function readScenario(input: unknown): Scenario {
  // The rule set comes first: another game's scenario has fields that this one would call faults.
  const { ruleset, creatures: cast } = parse(v.looseObject({ ruleset: v.optional(v.string(), "dnd35") }), input);
  if (typeof cast === "object" && Object.keys(cast ?? {}).length > MAX_CREATURES)
    throw faultAt([], msg("Scenario.tooManyCreatures", { limit: MAX_CREATURES }));
  checkBulk(input);
  const rules = ruleSetFor(squeeze(ruleset));
  const data = parse(scenarioSchema, input);
  const creatures = Object.entries(data.creatures);
  if ("" in data.creatures) throw faultAt(["creatures"], msg("Scenario.namelessCreature"));
  const members = new Map(creatures.map(([name, creature]) => [name, toMember(rules, name, creature)]));
  if (new Set([...members.values()].map(({ creature }) => creature.id)).size < members.size)
    throw faultAt(["creatures"], msg("Scenario.sharedId"));
  return {
    rules,
    cites: data.rules,
    seed: data.seed,
    settings: toSettings(rules, data.settings),
    light: data.light,
    lights: data.lights.map(({ at: [x, y], ...light }) => ({ x, y, ...light })),
    walls: data.walls.map(([[x1, y1], [x2, y2], kind]) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 }, ...kind })),
    zones: data.zones.map(({ traits, ...zone }, index) => ({
      ...zone,
      ...(traits && { traits: rules.catalogue.traits.parseAll(traits, ["zones", String(index), "traits"]) }),
    })),
    now: data.now,
    members,
    steps: data.steps.map((step, index) => readStep({ rules, members }, step, ["steps", String(index)])),
  };
}
