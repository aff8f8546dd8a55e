import * as v from "valibot";
import { idSchema, parse } from "../../rules/engine/schema.ts";
import type { Strings } from "../languages.ts";
import type { Manifest } from "../manifest.ts";
import { fieldFault, readEntries } from "./sources.ts";
import { type Language, parseTopic, ruleIdSchema, type Topic } from "./topics.ts";

/** Takes over another game's topics. An id that ends in "*" stands for all that start so. */
const loanSchema = v.strictObject({
  from: idSchema,
  topics: v.array(v.string()),
  except: v.optional(v.array(ruleIdSchema), []),
});

type Loan = v.InferOutput<typeof loanSchema> & { _id: string };

function parseEntry(entry: unknown): Topic | Loan {
  if (!v.is(v.object({ from: v.unknown() }), entry)) return parseTopic(entry);
  const loan = parse(loanSchema, entry);
  return { ...loan, _id: loan.from };
}

function isNamed(id: string, pattern: string): boolean {
  return pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}

/** The other game's topics, less those that this game has itself and the rules that it explains otherwise. */
export function borrow(
  theirs: readonly Topic[],
  { topics, except }: Omit<Loan, "_id">,
  own: readonly Topic[],
): Topic[] {
  const unknown = [...topics, ...except].find((pattern) => !theirs.some(({ id }) => isNamed(id, pattern)));
  if (unknown !== undefined) throw fieldFault(["topics"], `there is no topic "${unknown}" to take over.`);
  const explained = new Set(own.flatMap(({ rules }) => rules.flatMap(({ explains }) => explains)));
  const unwanted = new Set([...except, ...own.map(({ id }) => id)]);
  return theirs
    .filter(({ id }) => !unwanted.has(id) && topics.some((pattern) => isNamed(id, pattern)))
    .map((topic) => {
      const rules = topic.rules.filter(({ id }) => !explained.has(id));
      // A ruling may be about a rule that is gone.
      return rules.length === topic.rules.length ? topic : { ...topic, rules, rulings: [] };
    })
    .filter(({ rules }) => rules.length > 0);
}

/** One game's topics, with those that it takes over. */
export function readRulebook(root: string, manifest: Manifest, game: string): Topic[] {
  const entries = manifest.packs
    .filter(({ type, flags }) => type === "JournalEntry" && flags.arbiter.ruleset === game)
    .flatMap(({ path }) => readEntries(root, path, parseEntry));
  const own = entries.filter((entry): entry is Topic => !("from" in entry));
  const loans = entries.filter((entry): entry is Loan => "from" in entry);
  return [...own, ...loans.flatMap((loan) => borrow(readRulebook(root, manifest, loan.from), loan, own))];
}

/** The topics of each game, by its id. */
export function readRulebooks(root: string, manifest: Manifest): Map<string, Topic[]> {
  const games = manifest.packs.filter(({ type }) => type === "JournalEntry").map(({ flags }) => flags.arbiter.ruleset);
  return new Map(games.map((game) => [game, readRulebook(root, manifest, game)]));
}

/** What tooltips show. It goes in the language files, so that a card needs no compendium to draw itself. */
export function rulebookStrings(books: ReadonlyMap<string, readonly Topic[]>, language: string): Strings {
  const key: Language = language === "fr" ? "fr" : "en";
  const byGame = (pairs: (topic: Topic) => [string, string][]): Strings =>
    Object.fromEntries([...books].map(([game, topics]) => [game, Object.fromEntries(topics.flatMap(pairs))]));
  return {
    RuleTopic: byGame(({ id, name }) => [[id, name[key]]]),
    RuleText: byGame(({ rules }) => rules.map((rule) => [rule.id, rule[key]])),
    RuleFor: byGame(({ rules }) =>
      rules.flatMap(({ id, explains }) => explains.map((other): [string, string] => [other, id])),
    ),
  };
}
