import type { Option, RuleSet } from "../rules/engine/rule-set.ts";
import type { Settings } from "../rules/engine/snapshot.ts";
import { RULE_SETS } from "../rules/index.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { everyActor } from "./documents/every-actor.ts";
import { world } from "./platform/game.ts";
import { rules, tryRules } from "./rules.ts";

export type Automation = "apply" | "ask" | "show";

const optionsByGame = new Map<RuleSet, Settings>();
let units: string | undefined;
let trial: { game: RuleSet; settings: Settings } | undefined;

function describe({ id, initial, choices }: Option): object {
  const label = `ARBITER.Setting.${id}`;
  return {
    name: `${label}.name`,
    hint: `${label}.hint`,
    scope: "world",
    config: true,
    type: typeof initial === "boolean" ? Boolean : String,
    default: initial,
    ...(choices && { choices: Object.fromEntries(choices.map((choice) => [choice, `${label}.${choice}`])) }),
  };
}

/** Prepares again the actors whose figures rest on other options than those in force. */
function refreshActors(): void {
  for (const actor of everyActor().filter(({ figures }) => figures.settings !== ruleSettings())) {
    actor.reset();
    actor.render();
  }
}

function optionChanged(): void {
  optionsByGame.clear();
  refreshActors();
}

export function registerSettings(): void {
  const { settings } = world();
  const register = (key: string, data: object): void => settings.register(SYSTEM_ID, key as "clock", data);
  const reload = (): void => foundry.utils.debouncedReload();
  register("ruleset", { scope: "world", config: false, type: String, default: "", onChange: reload });
  register("automation", describe({ id: "automation", initial: "apply", choices: ["apply", "ask", "show"] }));
  register("playerSaves", describe({ id: "playerSaves", initial: "automatic", choices: ["automatic", "player"] }));
  register("typedDice", describe({ id: "typedDice", initial: false }));
  // The other games' options are hidden, and keep their values.
  const own = rules().options;
  const others = RULE_SETS.flatMap(({ options }) => options).filter(({ id }) => !own.some((each) => each.id === id));
  for (const option of new Map([...own, ...others].map((each) => [each.id, each])).values()) {
    register(`rule_${option.id}`, { ...describe(option), config: own.includes(option), onChange: optionChanged });
  }
  const unitChoice = describe({ id: "units", initial: "language", choices: ["language", "feet", "metres"] });
  register("units", { ...unitChoice, scope: "client", requiresReload: true, onChange: () => (units = undefined) });
  register("clock", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => Hooks.callAll("arbiter.clock"),
  });
}

/** The same object until an option changes, so that derived figures can be kept. */
export function ruleSettings(): Settings {
  const game = rules();
  if (trial?.game === game) return trial.settings;
  const read = ({ id }: Option): [string, string | boolean] => [id, world().settings.get(SYSTEM_ID, `rule_${id}`)];
  const settings = optionsByGame.get(game) ?? Object.fromEntries(game.options.map(read));
  optionsByGame.set(game, settings);
  return settings;
}

export async function setRuleSettings(wanted: Settings): Promise<void> {
  const { settings } = world();
  for (const [id, value] of Object.entries(wanted)) await settings.set(SYSTEM_ID, `rule_${id}`, value);
}

/** Plays another game, or other options, on this client alone. The result ends the trial. */
export function startTrial(game: RuleSet, settings: Settings): () => void {
  trial = { game, settings };
  tryRules(game);
  return () => {
    trial = undefined;
    tryRules(undefined);
    refreshActors();
  };
}

export function automation(): Automation {
  return world().settings.get(SYSTEM_ID, "automation") as Automation;
}

export function playersRollSaves(): boolean {
  return world().settings.get(SYSTEM_ID, "playerSaves") === "player";
}

export function mayTypeDice(user: User.Implementation): boolean {
  return user.isGM || world().settings.get(SYSTEM_ID, "typedDice");
}

/** Every phrase asks, and a client's setting is slow to read. */
export function usesMetres(): boolean {
  units ??= world().settings.get(SYSTEM_ID, "units");
  return units === "language" ? world().i18n.lang.startsWith("fr") : units === "metres";
}
