import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { filesIn } from "../files.ts";

const pieceList = v.array(v.looseObject({}));
const extrasSchema = v.strictObject({
  /** The ability in a few words of our own, which the reader takes in place of the block's. */
  says: v.optional(v.string()),
  /** It works as these spells do: "(CL 8th) At will—blink". */
  casts: v.optional(v.string()),
  /** "35%: 1d6 lemure, 1 imp" is a choice of two, by their keys. It is once a day unless it opens with "2/day". */
  summons: v.optional(v.string()),
  automated: v.optional(v.boolean()),
  traits: v.optional(pieceList),
  actions: v.optional(pieceList),
  /** Other abilities of these notes that come with it. */
  adds: v.optional(v.array(v.string())),
  /** The creatures that share this note are the forms of one, which can take each of them. */
  forms: v.optional(v.boolean()),
  /** It is no ability of this creature. */
  drop: v.optional(v.boolean()),
});

/** The French name, then perhaps a note in English and in French, then perhaps extras. */
const entrySchema = v.union([
  v.string(),
  extrasSchema,
  v.strictTuple([v.string(), extrasSchema]),
  v.strictTuple([v.string(), v.string(), v.string(), v.optional(extrasSchema)]),
]);

const fileSchema = v.looseObject({
  /** English to French: creatures, weapons, feats, and words in brackets. */
  names: v.optional(v.record(v.string(), v.string()), {}),
  /** By English name, or by "PATTERN/name" for the creatures whose key the pattern matches. */
  abilities: v.optional(v.record(v.string(), entrySchema), {}),
  /** Each icon, with a pattern for the keys of the creatures or features that take it. */
  icons: v.optional(v.record(v.string(), v.string()), {}),
});

export type Note = v.InferOutput<typeof extrasSchema> & {
  name: string;
  fr?: string;
  text?: { en: string; fr: string };
  /** Whose it is. Left out, anyone's. */
  owners?: RegExp;
};

export function letters(name: string): string {
  return name.normalize("NFD").toLowerCase().replace(/[^a-z\d+]/g, "");
}

/** French sets a no-break space before these marks. */
function spaced(french: string): string {
  return french.replace(/ (?=[:;%])/g, "\u00a0").replaceAll("'", "’");
}

function noteOf(key: string, entry: v.InferOutput<typeof entrySchema>): Note {
  const [, pattern, name = key] = /^(.+?) \/ (.+)$/.exec(key) ?? [];
  const parts: (string | v.InferOutput<typeof extrasSchema> | undefined)[] = Array.isArray(entry) ? entry : [entry];
  const [fr, en, french] = parts.filter((part): part is string => typeof part === "string");
  return {
    ...parts.find((part): part is v.InferOutput<typeof extrasSchema> => typeof part === "object"),
    ...{ name, ...(fr && { fr: spaced(fr) }), ...(pattern && { owners: new RegExp(pattern, "i") }) },
    ...(en && french && { text: { en: en.replaceAll("'", "’"), fr: spaced(french) } }),
  };
}

/** What we add to a game's stat blocks: French names, icons, and our own words for what the pieces cannot say. */
export class Notes {
  readonly #names = new Map<string, string>();
  readonly #abilities = new Map<string, Note[]>();
  readonly #icons: [icon: string, keys: RegExp][] = [];

  /** Reads the YAML files of each folder. A later one wins. */
  constructor(folders: readonly string[]) {
    const files = folders.filter(existsSync).flatMap((folder) => filesIn(folder).map((name) => path.join(folder, name)));
    for (const file of files) {
      const read = v.safeParse(fileSchema, parseYaml(readFileSync(file, "utf8"), { maxAliasCount: -1 }));
      if (!read.success) throw new Error(`${file}: ${v.summarize(read.issues)}`);
      for (const [en, fr] of Object.entries(read.output.names)) this.#names.set(letters(en), spaced(fr));
      for (const [icon, keys] of Object.entries(read.output.icons)) this.#icons.push([icon, new RegExp(keys, "i")]);
      for (const note of Object.entries(read.output.abilities).map(([key, entry]) => noteOf(key, entry))) {
        this.#abilities.set(letters(note.name), [note, ...(this.#abilities.get(letters(note.name)) ?? [])]);
        if (note.fr && !note.owners) this.#names.set(letters(note.name), note.fr);
      }
    }
  }

  /** "Weapon Focus (bite, claw)" is put together from its parts. */
  french(name: string): string | undefined {
    const whole = this.#names.get(letters(name));
    if (whole !== undefined || !/\p{L}/u.test(name)) return whole ?? name;
    const [, bonus, enhanced] = /^(\+\d) (.+)$/.exec(name) ?? /^(?=.+ (\+\d)$)(.+) \+\d$/.exec(name) ?? [];
    const plain = enhanced && !enhanced.includes(",") ? this.french(enhanced) : undefined;
    if (plain) return `${plain} ${bonus ?? ""}`;
    const [, head, inside] = /^(.+?) ?\((.+)\)$/.exec(name) ?? [];
    const separator = /, /.test(inside ?? name) ? ", " : " + ";
    const split = (inside ?? name).split(separator);
    if (!inside && split.length < 2) return this.#counted(name);
    const parts = split.map((part, index) => {
      const french = this.french(part);
      return french && (inside !== undefined || index > 0) && /^\P{Lu}/u.test(part) ? french.charAt(0).toLowerCase() + french.slice(1) : french;
    });
    const first = head === undefined ? "" : this.french(head);
    if (first === undefined || parts.includes(undefined)) return undefined;
    return first ? `${first} (${parts.join(separator)})` : parts.join(separator);
  }

  /** "2 claws", "talons", "1d6 fire" or "1d8+4". */
  #counted(name: string): string | undefined {
    const [, figure, rest = name] = /^(\d[\dd+–-]*)(?: (.+)|$)/.exec(name) ?? [];
    if (figure === name) return figure;
    const known = figure === undefined ? undefined : this.french(rest);
    const one = [rest.replace(/s$/, ""), rest.replace(/es$/, "")].map((each) => (each === rest ? undefined : this.french(each))).find(Boolean);
    const words = known ?? one?.replace(/^.*?(?= (?:à|de|d’|en|avant|\+)|$)/, (noun) => noun.replace(/(?<=[^sx ])(?= |$)/g, "s"));
    return words && figure ? `${figure} ${words.charAt(0).toLowerCase()}${words.slice(1)}` : words;
  }

  /** The creature's own note on the ability, else the one for all. */
  about(creatureKey: string, name: string): Note | undefined {
    const all = this.#abilities.get(letters(name)) ?? [];
    return all.find(({ owners }) => owners?.test(creatureKey)) ?? all.find(({ owners }) => !owners);
  }

  /** The notes that retell an ability to the reader. */
  retellings(creatureKey: string): Note[] {
    return [...this.#abilities.keys()].flatMap((name) => this.about(creatureKey, name) ?? []).filter(({ says, casts }) => (says ?? casts) !== undefined);
  }

  icon(key: string): string | undefined {
    return this.#icons.find(([, keys]) => keys.test(key))?.[0];
  }
}
