import { asData, deepClone, equals, type Data } from "../../common/objects.ts";
import { userSettingKey, WORLD_TIME } from "../../common/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { DataField, plain } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { ask } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { checkOptions, guarded, notModelled } from "./problems.ts";
import { refresh, session } from "./session.ts";

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}
export interface Menu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

function registered(id: string): Setting {
  const setting = settings.settings.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered game setting.`);
  return setting;
}

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast({ type, namespace, key }: Setting, value: unknown): unknown {
  if (type instanceof DataField) {
    const cleaned = type.clean(deepClone(value), { path: `${namespace}.${key}`, source: {} });
    type.check(cleaned, { path: `${namespace}.${key}`, source: {} });
    return cleaned;
  }
  if (isModel(type)) return new type(asData(plain(value))).toObject();
  const isPrimitive = type === String || type === Number || type === Boolean;
  return isPrimitive && value !== null && value !== undefined
    ? (type as (raw: unknown) => unknown)(value)
    : deepClone(value);
}

function get(namespace: string, key: string): unknown {
  const id = `${namespace}.${key}`;
  const setting = registered(id);
  const local = localStorage.getItem(id);
  const stored: unknown = {
    world: session.settings[id],
    user: session.settings[userSettingKey(id, session.userId)],
    client: local === null ? undefined : (JSON.parse(local) as unknown),
  }[setting.scope];
  const value = cast(setting, stored === undefined ? setting.default : stored);
  if (isModel(setting.type)) return new setting.type(asData(value));
  return setting.type instanceof DataField ? setting.type.initialize(value) : value;
}

async function set(namespace: string, key: string, raw: unknown): Promise<unknown> {
  const id = `${namespace}.${key}`;
  const setting = registered(id);
  const value = cast(setting, raw);
  if (value === undefined) throw new Error(`The setting "${id}" cannot be undefined.`);
  if (setting.scope === "client") {
    localStorage.setItem(id, JSON.stringify(value));
    announce(setting, session.userId);
  } else if (!session.ready) throw new Error(`The setting "${id}" cannot be written before the game is ready.`);
  else await ask({ kind: "setting", key: id, value, scope: setting.scope });
  return value;
}

function announce(setting: Setting, userId: string): void {
  guarded(`onChange of ${setting.key}`, () => setting.onChange?.(get(setting.namespace, setting.key), {}, userId));
  refresh();
}

export function receiveSetting(key: string, value: unknown, userId: string): void {
  const before = session.settings[key];
  session.settings[key] = value;
  if (key === WORLD_TIME) Hooks.callAll("updateWorldTime", value, Number(value) - Number(before ?? 0), {}, userId);
  const setting = settings.settings.get(key.replace(userSettingKey("", session.userId), ""));
  if (setting && !equals(before, value)) announce(setting, userId);
  refresh();
}

export const settings = {
  settings: new Map<string, Setting>(),
  menus: new Map<string, Menu>(),
  get,
  set,
  register(namespace: string, key: string, options: Partial<Setting>): void {
    checkOptions(
      "a setting",
      options,
      "name hint scope config type default choices range requiresReload onChange".split(" "),
    );
    const { type } = options;
    const types: unknown[] = [undefined, String, Number, Boolean, Object, Array];
    if (!types.includes(type) && !(type instanceof DataField) && !isModel(type))
      notModelled(`The type of the setting ${key}`);
    settings.settings.set(`${namespace}.${key}`, { scope: "client", ...options, namespace, key });
  },
  registerMenu(namespace: string, key: string, menu: Menu): void {
    checkOptions("a settings menu", menu, ["name", "label", "hint", "icon", "type", "restricted"]);
    settings.menus.set(`${namespace}.${key}`, menu);
  },
};

export const time = {
  get worldTime(): number {
    return Number(session.settings[WORLD_TIME] ?? 0);
  },
  async advance(seconds: number): Promise<number> {
    await ask({ kind: "advance", seconds });
    return time.worldTime;
  },
};
