/** A map that iterates over its values. */
export class Collection<T> {
  private readonly byKey: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.byKey = new Map(entries);
  }

  get size(): number {
    return this.byKey.size;
  }
  get contents(): T[] {
    return [...this.byKey.values()];
  }
  [Symbol.iterator](): MapIterator<T> {
    return this.byKey.values();
  }
  keys(): MapIterator<string> {
    return this.byKey.keys();
  }
  values(): MapIterator<T> {
    return this.byKey.values();
  }
  entries(): MapIterator<[string, T]> {
    return this.byKey.entries();
  }
  has(key: string): boolean {
    return this.byKey.has(key);
  }
  delete(key: string): boolean {
    return this.byKey.delete(key);
  }
  clear(): void {
    this.byKey.clear();
  }
  set(key: string, value: T): this {
    this.byKey.set(key, value);
    return this;
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.byKey.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key ?? ""} does not exist in the collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: unknown }).name === name);
  }
  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }
  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }
  every(test: (value: T, index: number) => unknown): boolean {
    return this.contents.every(test);
  }
  map<U>(change: (value: T, index: number) => U): U[] {
    return this.contents.map(change);
  }
  forEach(visit: (value: T, index: number) => void): void {
    this.contents.forEach(visit);
  }
  reduce<U>(step: (total: U, value: T, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }
  toJSON(): T[] {
    return this.contents;
  }
}

export class DocumentCollection<T> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();
}
