import { find, type Parser, scan } from "../grammar/parser.ts";
import { type Input, part } from "../grammar/tokens.ts";
import { PROSE } from "../words/abilities.ts";
import { type Fact, fact } from "./facts.ts";
import { sentencesOf } from "./paragraphs.ts";

export type Placed<F extends Fact = Fact> = F & {
  sentence: number;
  /** Its tokens within the sentence. */
  start: number;
  end: number;
};

export type FactOf<K extends Fact["is"]> = Placed<Fact & { is: K }>;

const MOST_SENTENCES = 40;
/** Facts that change nothing if they are left aside. */
// prettier-ignore
const HARMLESS: Fact["is"][] = [
  "basedOn", "descriptors", "usual", "hasSaved", "living", "single", "activation", "casterLevel", "onFailure", "same",
  "seeing", "lest",
];

export function precedes(first: Placed, second: Placed): boolean {
  return (first.sentence - second.sentence || first.start - second.start) < 0;
}

function contentOf(each: Placed): string {
  return JSON.stringify({ ...each, sentence: 0, start: 0, end: 0 });
}

/** What an ability's text says, and how much of that has been put to use. */
export class Account {
  readonly sentences: Input[];
  readonly facts: Placed[];
  readonly #used = new Set<Placed>();
  readonly #settled = new Set<number>();
  #isDoubted = false;

  constructor(...texts: (Input | undefined)[]) {
    this.sentences = texts.flatMap((text) => (text ? sentencesOf(text) : []));
    this.facts = this.sentences
      .slice(0, MOST_SENTENCES)
      .flatMap((input, sentence) =>
        scan(fact, input).map(({ value, start, end }) => ({ ...value, sentence, start, end })),
      );
    for (const { is, sentence } of this.facts) if (is === "usual") this.#settled.add(sentence);
  }

  all<K extends Fact["is"]>(is: K): FactOf<K>[] {
    return this.facts.filter((each): each is FactOf<K> => each.is === is);
  }

  peek<K extends Fact["is"]>(is: K): FactOf<K> | undefined {
    return this.facts.find((each): each is FactOf<K> => each.is === is);
  }

  /** The first fact of a sort. Any that say the same are used with it. */
  take<K extends Fact["is"]>(is: K): FactOf<K> | undefined {
    const first = this.peek(is);
    if (first) this.use(first);
    return first;
  }

  use(...facts: Placed[]): void {
    const said = new Set(facts.map(contentOf));
    const sorts = new Set(facts.map(({ is }) => is));
    for (const each of this.facts) if (sorts.has(each.is) && said.has(contentOf(each))) this.#used.add(each);
  }

  /** Adds what the rules say of such an ability where its text does not. */
  assume(...facts: Fact[]): void {
    this.facts.push(...facts.map((each) => ({ ...each, sentence: MOST_SENTENCES, start: 0, end: 0 })));
  }

  /** The figures of each sentence that has this phrase are about something else. */
  disregard(phrase: Parser<unknown>): void {
    const others = this.sentences.map((each) => find(phrase, each) !== undefined);
    this.facts.splice(0, Infinity, ...this.facts.filter(({ sentence }) => !others[sentence]));
  }

  /** Something that it needs was guessed, so it is never whole. */
  doubt(): void {
    this.#isDoubted = true;
  }

  /** All of this sentence is accounted for. */
  settle(sentence: number): void {
    this.#settled.add(sentence);
  }

  says(phrase: Parser<unknown>): boolean {
    return this.sentences.some((each) => find(phrase, each) !== undefined);
  }

  /** Each sentence that has one of these phrases is accounted for. */
  settleWith(...phrases: Parser<unknown>[]): void {
    for (const [index, sentence] of this.sentences.entries())
      if (phrases.some((phrase) => find(phrase, sentence) !== undefined)) this.settle(index);
  }

  isSettled(sentence: number): boolean {
    return this.#settled.has(sentence);
  }

  /** The words of a sentence that lie between its facts. */
  #gaps(sentence: Input, index: number): Input[] {
    const facts = this.facts.filter((each) => each.sentence === index);
    // The "if" that opens a trigger is part of it.
    const start = facts.some((each) => each.is === "trigger" && this.#used.has(each))
      ? (PROSE.if(sentence, 0)?.end ?? 0)
      : 0;
    return [start, ...facts.map(({ end }) => end)].map((from, nth) => part(sentence, from, facts[nth]?.start));
  }

  #isOpen(each: Placed): boolean {
    if (this.#used.has(each) || this.#settled.has(each.sentence) || HARMLESS.includes(each.is)) return false;
    if (each.is === "trigger") return each.id !== "hit";
    // "This paralysis" only names what was read elsewhere.
    const names = (other: Placed): boolean =>
      other.is === "condition" && each.is === "condition" && other.id === each.id;
    return each.is !== "condition" || each.duration !== undefined || ![...this.#used].some(names);
  }

  /** Whether nothing is left that could change a ruling: no unused fact, no figure, and no word such as "unless". */
  get whole(): boolean {
    const statesRule = (gap: Input): boolean =>
      gap.tokens.some(({ kind }) => kind === "number") || find(PROSE.rule, gap) !== undefined;
    return (
      !this.#isDoubted &&
      this.sentences.length <= MOST_SENTENCES &&
      !this.facts.some((each) => this.#isOpen(each)) &&
      this.sentences.every(
        (sentence, index) => this.#settled.has(index) || !this.#gaps(sentence, index).some(statesRule),
      )
    );
  }
}
