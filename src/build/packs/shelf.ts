import * as v from "valibot";
import { toId } from "../../rules/engine/ids.ts";
import { parse } from "../../rules/engine/schema.ts";
import type { PackEntry } from "../manifest.ts";
import { fieldFault, sourcesIn } from "./sources.ts";

type Fields = Record<string, unknown>;

const actionsSchema = v.optional(v.array(v.looseObject({ id: v.optional(v.string()) })));
const entrySchema = v.looseObject({ from: v.optional(v.string()), actions: v.optional(v.unknown()) });
const namingSchema = v.object({
  from: v.optional(v.string()),
  type: v.optional(v.string()),
  key: v.optional(v.string()),
  name: v.optional(v.object({ en: v.string() })),
});
const MAX_CHAIN = 10;

/** A field takes the place of the base's, and null removes it. */
function patched(base: Fields, own: Fields): Fields {
  return Object.fromEntries(Object.entries({ ...base, ...own }).filter(([, value]) => value !== null));
}

/** Actions are patched one by one, by id. */
function merged(base: Fields, own: Fields, path: string[]): Fields {
  const [before, after] = [base, own].map(({ actions }) => parse(actionsSchema, actions ?? undefined, path));
  if (!before || !after) return patched(base, own);
  const byId = new Map<string, Fields>(before.map((action) => [action.id ?? "main", action]));
  for (const action of after) byId.set(action.id ?? "main", patched(byId.get(action.id ?? "main") ?? {}, action));
  return patched(base, { ...own, actions: [...byId.values()] });
}

/** "TYPE.KEY", or ".KEY" for a creature. Undefined for a faulty entry, whose fault is reported when its own pack is read. */
function referenceOf(entry: unknown): string | undefined {
  if (!v.is(namingSchema, entry)) return undefined;
  const [baseType, baseKey] = entry.from?.split(".").slice(-2) ?? [];
  const key = entry.key ?? (entry.name ? toId(entry.name.en).slice(0, 64) : baseKey);
  return `${entry.type ?? baseType ?? ""}.${key ?? ""}`;
}

/** The entries of every pack as they are written, for the entries that refer to them. */
export class Shelf {
  readonly #read = new Map<string, Map<string | undefined, unknown>>();

  constructor(
    readonly root: string,
    private readonly packs: readonly PackEntry[],
  ) {}

  #entriesOf(ruleset: string, kind: PackEntry["type"] = "Item"): Map<string | undefined, unknown> {
    let entries = this.#read.get(`${ruleset}.${kind}`);
    if (!entries) {
      const packs = this.packs.filter(({ type, flags }) => type === kind && flags.arbiter.ruleset === ruleset);
      const written = packs.flatMap((pack) => sourcesIn(this.root, pack.path));
      entries = new Map(written.map(({ entry }) => [referenceOf(entry), entry]));
      this.#read.set(`${ruleset}.${kind}`, entries);
    }
    return entries;
  }

  creature(ruleset: string, key: string): unknown {
    return this.#entriesOf(ruleset, "Actor").get(`.${key}`);
  }

  /** Every "TYPE.KEY" of a game's items. */
  references(ruleset: string): string[] {
    return [...this.#entriesOf(ruleset).keys()].filter((reference) => reference !== undefined);
  }

  /** An action `from` a spell stands for that spell's actions, under its name and without its lists and components. */
  #lent(ruleset: string, { from, ...own }: Fields, path: string[], chain: number): Fields[] {
    if (from === undefined) return [own];
    const { name, level, key, actions } = this.complete(ruleset, { from }, path, chain + 1);
    const [main = {}, ...others] = parse(actionsSchema, actions, path) ?? [];
    const lent = { id: key, name, level, lists: null, components: null, materialCost: null, ritual: null };
    const followUps = others.map((action) => ({ ...action, id: `${String(key)}-${action.id ?? ""}` }));
    return [patched(main, { ...lent, ...own }), ...followUps];
  }

  /** The entry with all that it takes `from` another, as "TYPE.KEY" or "RULESET.TYPE.KEY". */
  complete(ruleset: string, entry: unknown, path: string[] = [], chain = 0): Fields {
    const { from, ...own } = parse(entrySchema, entry, path);
    if (chain > MAX_CHAIN) throw fieldFault([...path, "from"], `"${from ?? ""}" leads back to itself.`);
    if (v.is(actionsSchema, own.actions) && own.actions) {
      own.actions = own.actions.flatMap((action) => this.#lent(ruleset, action, [...path, "actions"], chain));
    }
    if (from === undefined) return own;
    const parts = from.split(".");
    const game = parts.length > 2 ? (parts.shift() ?? ruleset) : ruleset;
    const base = this.#entriesOf(game).get(parts.join("."));
    if (base === undefined) throw fieldFault([...path, "from"], `no pack holds "${from}".`);
    const key = referenceOf(entry)?.split(".")[1];
    return { ...merged(this.complete(game, base, path, chain + 1), own, [...path, "actions"]), key };
  }
}
