import type { Parser } from "./parser.ts";
import { type Input, isMark, type Language, stemOf, tokenise } from "./tokens.ts";
import type { Spellings } from "./vocabulary.ts";

/** The parsers that a template may name. */
export type Slots = Record<string, Parser<unknown>>;

type ValueOf<P> = P extends Parser<infer T> ? T : never;
type NamesIn<Text, Found = never> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? NamesIn<Rest, Found | Name>
  : Found;
type Filled<S, Names> = { [K in keyof S & Names]: ValueOf<S[K]> } & {
  [K in keyof S & string as `${K}?` extends Names ? K : never]?: ValueOf<S[K]>;
};

/** One of a table's templates, with what stood in its slots. */
export type Said<S, T extends Record<string, Spellings>> = {
  [Id in keyof T]: { is: Id } & Filled<S, NamesIn<T[Id][0]>>;
}[keyof T];

interface State {
  id?: string;
  words: Map<string, State[]>;
  slots: { name: string; kept: boolean; to: State }[];
  /** Reached by reading nothing. They are merged into this state before any text is read. */
  free: State[];
}

const SYMBOL = /[()[\]|]|\{\w+\??\}|@\w+|[^\s()[\]|{@]+/g;
const BRACKETS: Record<string, string> = { "<": "(", ">": ")" };
const MOST_WORDS = 9;
/** Keys that no token has. Only the first of "@words" may follow a comma. */
const [FIRST_WORD, LATER_WORD] = [" first", " later"];

function newState(): State {
  return { words: new Map(), slots: [], free: [] };
}

function addWords(from: State, word: string, language: Language): State {
  const end = newState();
  for (const spelling of new Set([word, word.replace(/(?<=\p{L})-(?=\p{L})/gu, "")])) {
    let state = from;
    for (const { text } of tokenise(BRACKETS[spelling] ?? spelling, language).tokens) {
      const next = newState();
      state.words.set(text, [...(state.words.get(text) ?? []), next]);
      state = next;
    }
    state.free.push(end);
  }
  return end;
}

function addAnyWords(from: State): State {
  const end = newState();
  for (let [state, count] = [from, 0]; count < MOST_WORDS; count++) {
    const next = { ...newState(), free: [end] };
    const key = count === 0 ? FIRST_WORD : LATER_WORD;
    state.words.set(key, [...(state.words.get(key) ?? []), next]);
    state = next;
  }
  return end;
}

/** Takes symbols up to the end of their group, and gives the state that follows it. */
function addGroup(from: State, symbols: string[], language: Language): State {
  const end = newState();
  let state = from;
  for (let symbol = symbols.shift(); symbol && !")]".includes(symbol); symbol = symbols.shift()) {
    const before = state;
    if (symbol === "|") {
      state.free.push(end);
      state = from;
    } else if ("([".includes(symbol)) {
      state = addGroup(state, symbols, language);
      if (symbol === "[") before.free.push(state);
    } else if (symbol === "@words") state = addAnyWords(state);
    else if (/^[{@]/.test(symbol)) {
      state = newState();
      before.slots.push({ name: symbol.replace(/\W/g, ""), kept: symbol.startsWith("{"), to: state });
    } else state = addWords(state, symbol, language);
  }
  state.free.push(end);
  return end;
}

function merged(state: State): State {
  for (const other of state.free.splice(0).map(merged)) {
    for (const [word, next] of other.words)
      state.words.set(word, [...new Set([...(state.words.get(word) ?? []), ...next])]);
    state.slots.push(...other.slots.filter((slot) => !state.slots.includes(slot)));
    if (other.id !== undefined) state.id ??= other.id;
  }
  // Those of one name stand together, so that its parser runs once.
  state.slots.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  return state;
}

function compile(table: Record<string, Spellings>, language: Language): State {
  const root = newState();
  for (const [id, [en, fr]] of Object.entries(table)) {
    const symbols = (language === "en" ? en : fr).match(SYMBOL);
    if (symbols) addGroup(root, symbols, language).id = id;
  }
  return root;
}

/** A word that a printer's hyphen has parted, as in "spell-casting". */
function rejoined({ source, tokens }: Input, at: number): string | undefined {
  const head = tokens[at];
  const tail = tokens[at + 1];
  if (!head || tail?.from !== head.to + 1 || source[head.to] !== "-") return undefined;
  return stemOf(source.slice(head.from, head.to) + source.slice(tail.from, tail.to));
}

/**
 * Reads the longest of these templates in the input's language; of equals, the first. They are written like a vocabulary, and may also hold
 * "{slot}" for a parser whose value is kept ("{slot?}" where it may be absent), "@slot" for one that is only read,
 * "@words" for a few words of any sort, and "<" and ">" for brackets.
 * A comma inside a phrase needs no mention. No template repeats, so a match takes bounded time.
 */
export function templates<S extends Slots, const T extends Record<string, Spellings>>(
  slots: S,
  table: T,
): Parser<Said<S, T>> {
  const ids = Object.keys(table);
  const roots: Partial<Record<Language, State>> = {};
  return (input, start) => {
    const best = { end: start, rank: 0, value: undefined as object | undefined };
    const follow = ({ words }: State, word: string, at: number, values: object): void =>
      words.get(word)?.forEach((next) => walk(next, at, values));
    const walk = (from: State, at: number, values: object): void => {
      const state = from.free.length > 0 ? merged(from) : from;
      const rank = state.id === undefined || at < best.end ? undefined : ids.indexOf(state.id);
      if (rank !== undefined && (at > best.end || rank < best.rank))
        Object.assign(best, { end: at, rank, value: { is: state.id, ...values } });
      const here = at > start && isMark(input.tokens[at], ",") ? at + 1 : at;
      const token = input.tokens[here];
      if (!token) return;
      follow(state, token.text, here + 1, values);
      if (token.kind === "word") {
        follow(state, FIRST_WORD, here + 1, values);
        if (here === at) follow(state, LATER_WORD, here + 1, values);
      }
      const whole = rejoined(input, here);
      if (whole !== undefined) follow(state, whole, here + 2, values);
      let last: { name: string; match: ReturnType<Parser<unknown>> } | undefined;
      for (const { name, kept, to } of state.slots) {
        if (last?.name !== name) last = { name, match: slots[name]?.(input, here) };
        if (last.match)
          walk(to, last.match.end, kept ? Object.assign({}, values, { [name]: last.match.value }) : values);
      }
    };
    walk((roots[input.language] ??= compile(table, input.language)), start, {});
    return best.value && { value: best.value as Said<S, T>, end: best.end };
  };
}
