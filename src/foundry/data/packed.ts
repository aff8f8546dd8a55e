// Foundry reads a key that has a dot as a path, and refuses data that is nested more than 32 deep.

/** Leaves room for the documents around it, up to a token's own actor in a scene in an adventure. */
const DEEPEST = 18;
const LONGEST_PART = 8000;

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** A copy only if something in it changes. */
function mapped(value: object, change: (each: unknown) => unknown): object {
  let copy: object | undefined;
  for (const [key, each] of Object.entries(value)) {
    const changed = isNested(each) ? change(each) : (each as unknown);
    if (changed === each) continue;
    copy ??= Array.isArray(value) ? [...(value as unknown[])] : { ...value };
    Object.defineProperty(copy, key, { value: changed });
  }
  return copy ?? value;
}

/** The rules' data as Foundry can store it: a part that it would change or refuse becomes JSON text. */
export function packed<T>(value: T, depth = 0): T {
  if (!isNested(value)) return value;
  const isUnsafe = depth === DEEPEST || Object.keys(value).some((key) => key.includes("."));
  return (isUnsafe ? { packedJson: JSON.stringify(value) } : mapped(value, (each) => packed(each, depth + 1))) as T;
}

/** `packed`, without what is undefined. A long part becomes text as a whole: each client copies and checks data key by key. */
export function packedByPart<T extends object>(value: T): T {
  const parts = Object.entries<unknown>(value as Record<string, unknown>).flatMap(([name, part]) => {
    if (part === undefined) return [];
    const text = JSON.stringify(part);
    return [[name, text.length > LONGEST_PART ? { packedJson: text } : packed<unknown>(JSON.parse(text), 1)]];
  });
  return Object.fromEntries(parts) as T;
}

/** Text that is no JSON stays as it is stored. */
export function unpacked<T>(value: T): T {
  if (!isNested(value)) return value;
  if (!("packedJson" in value)) return mapped(value, unpacked) as T;
  try {
    return JSON.parse(String(value.packedJson)) as T;
  } catch {
    return value;
  }
}
