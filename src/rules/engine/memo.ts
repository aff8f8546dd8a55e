const MOST_REMEMBERED = 20_000;

/** `work`, done once for each text. Past a limit it forgets everything, so that users' texts cannot fill the memory. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      if (known.size >= MOST_REMEMBERED) known.clear();
      known.set(text, (result = work(text)));
    }
    return result;
  };
}

/** `work`, done once for each object. Only for objects that are never changed in place. */
export function rememberedFor<K extends object, T>(work: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    let result = known.get(key);
    if (result === undefined) known.set(key, (result = work(key)));
    return result;
  };
}

/** Gives the same string each time for a prefix and a name: a newly joined one is slow to look up. */
export function prefixed(prefix: string): (name: string) => string {
  return remembered((name) => prefix + name);
}
