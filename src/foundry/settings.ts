import type { Option } from "../rules/engine/rule-set.ts";
import type { Settings } from "../rules/engine/snapshot.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { everyActor } from "./documents/every-actor.ts";
import { world } from "./platform/game.ts";
import { rules } from "./rules.ts";

export type Automation = "apply" | "ask" | "show";

let ruleSettingsCache: Settings | undefined;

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

function rulesChanged(): void {
  ruleSettingsCache = undefined;
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
  }
}

export function registerSettings(): void {
  const { settings } = world();
  const register = (key: string, data: object): void => settings.register(SYSTEM_ID, key as "clock", data);
  register("automation", describe({ id: "automation", initial: "apply", choices: ["apply", "ask", "show"] }));
  register("playerSaves", describe({ id: "playerSaves", initial: "automatic", choices: ["automatic", "player"] }));
  register("typedDice", describe({ id: "typedDice", initial: false }));
  for (const option of rules().options) register(`rule_${option.id}`, { ...describe(option), onChange: rulesChanged });
  const units = describe({ id: "units", initial: "language", choices: ["language", "feet", "metres"] });
  register("units", { ...units, scope: "client", requiresReload: true });
  register("readingsOffered", { scope: "world", config: false, type: Boolean, default: false });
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
  const read = ({ id }: Option): [string, string | boolean] => [id, world().settings.get(SYSTEM_ID, `rule_${id}`)];
  return (ruleSettingsCache ??= Object.fromEntries(rules().options.map(read)));
}

export async function setRuleSettings(wanted: Settings): Promise<void> {
  for (const [id, value] of Object.entries(wanted)) {
    if (ruleSettings()[id] !== value) await world().settings.set(SYSTEM_ID, `rule_${id}`, value);
  }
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

export function usesMetres(): boolean {
  const units = world().settings.get(SYSTEM_ID, "units");
  return units === "language" ? world().i18n.lang.startsWith("fr") : units === "metres";
}
