export type Data = Record<string, unknown>;

/** The value of `_del`: removes the key that it is assigned to. */
export class ForcedDeletion {
  toJSON(): Data {
    return { $operator: "delete" };
  }
}

/** The value of `_replace(v)`: stands in for the old value instead of merging with it. */
export class ForcedReplacement {
  constructor(readonly value: unknown) {}
  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
  toJSON(): Data {
    return { $operator: "replace", value: this.value };
  }
}

export const DELETE = new ForcedDeletion();
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** Reads JSON from the wire, with its operators. */
export function parseWire(text: string): unknown {
  return JSON.parse(text, (key, value: unknown) => {
    if (key === "__proto__") return undefined;
    if (!isData(value)) return value;
    if (value.$operator === "delete") return DELETE;
    return value.$operator === "replace" ? new ForcedReplacement(value.value) : value;
  });
}

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);
export const asText = (value: unknown): string =>
  typeof value === "string" ? value : typeof value === "number" || typeof value === "boolean" ? String(value) : "";
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : asText(error));

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters.charAt(n % letters.length)).join(
    "",
  );
}

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

/** Copies plain objects and arrays; instances of classes are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key in value) {
    const each = value[key];
    if (key !== "__proto__") copy[key] = typeof each === "object" ? deepClone(each) : each;
  }
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object !== "object" || object === null || !path) return undefined;
  if (path in object) return (object as Data)[path];
  let current: unknown = object;
  for (const key of path.split(".")) {
    if (typeof current !== "object" || current === null) return undefined;
    current = (current as Data)[key];
  }
  return current;
}

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

const MAX_DEPTH = 32;

export function expandObject(object: Data): Data {
  const expand = (value: unknown, depth: number): unknown => {
    if (depth > MAX_DEPTH) throw new Error(`Foundry expands no data nested more than ${MAX_DEPTH} deep.`);
    if (Array.isArray(value)) return value.map((each) => expand(each, depth + 1));
    if (!isData(value)) return value;
    const expanded: Data = {};
    for (const [key, each] of Object.entries(value)) setProperty(expanded, key, expand(each, depth + 1));
    return expanded;
  };
  return expand({ ...object }, 0) as Data;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isData(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (isData(a) && isData(b)) return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
  return a === b;
}

/** Applies an update in place: objects merge, arrays are replaced whole, operators take effect. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) throw new Error(`The key "${key}" is a version 13 form: use _del or _replace.`);
    if (value === undefined || UNSAFE_KEYS.has(key)) continue;
    if (value instanceof ForcedDeletion) Reflect.deleteProperty(target, key);
    else if (value instanceof ForcedReplacement) target[key] = replacement(value.value);
    else if (isData(value)) target[key] = applyChanges(asData(target[key]), value);
    else target[key] = deepClone(value);
  }
  return target;
}

function replacement(value: unknown): unknown {
  if (Object.values(flattenObject({ value })).some((leaf) => leaf instanceof ForcedDeletion)) {
    throw new Error("_del may not be nested in _replace.");
  }
  return deepClone(value);
}

/** The update that turns `before` into `after`. */
export function difference(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    if (equals(old, value)) continue;
    if (value === undefined) changes[key] = DELETE;
    else changes[key] = isData(old) && isData(value) ? difference(old, value) : deepClone(value);
  }
  return changes;
}
