import { messageOf } from "../../common/objects.ts";

/** What Foundry would let pass in silence, or what the table cannot vouch for. */
export const problems: string[] = [];
export const problemListeners: (() => void)[] = [];

export function report(problem: string, cause?: unknown): void {
  const text = cause === undefined ? problem : `${problem}: ${messageOf(cause)}`;
  if (problems.includes(text)) return;
  problems.push(text);
  console.error(`Practice table | ${text}`, ...(cause instanceof Error ? [cause] : []));
  for (const listener of problemListeners) listener();
}

/** Reports as well as throws, so that a `catch` in the system cannot hide it. */
export function notModelled(what: string): never {
  const text = `${what} is not modelled by the practice table.`;
  report(text);
  throw new Error(text);
}

/** Runs the system's code as Foundry does, without waiting and without letting it stop the rest. */
export function guarded(where: string, run: () => unknown): unknown {
  try {
    const result = run();
    if (result instanceof Promise) result.catch((error: unknown) => report(`Error in ${where}`, error));
    return result;
  } catch (error) {
    report(`Error in ${where}`, error);
    return undefined;
  }
}

export function checkOptions(where: string, options: object, known: readonly string[]): void {
  for (const key of Object.keys(options)) if (!known.includes(key)) notModelled(`The option "${key}" of ${where}`);
}

/** Names that promises, JSON, Handlebars and debuggers try on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "$$typeof"]);

/** An object whose unknown members throw. With `open`, the system may add members. */
export function strict<T extends object>(name: string, target: T, open = false): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "string" && !(key in object) && !PROBES.has(key)) notModelled(`${name}.${key}`);
      return Reflect.get(object, key, receiver);
    },
    set(object, key, value): boolean {
      if (!open && typeof key === "string" && !(key in object)) notModelled(`${name}.${key}`);
      return Reflect.set(object, key, value);
    },
  });
}

/** Makes members that Foundry has, and the table lacks, throw instead of reading as undefined. */
export function lacks(owner: { name: string; prototype: object }, members: string[]): void {
  for (const member of members) {
    Object.defineProperty(owner.prototype, member, {
      get: () => notModelled(`${owner.name}#${member}`),
      configurable: true,
    });
  }
}
