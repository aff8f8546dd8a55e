import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { readManifest } from "../../src/build/manifest.ts";
import { borrow, readRulebooks, rulebookStrings } from "../../src/build/packs/rulebooks.ts";
import { parseTopic, toJournal } from "../../src/build/packs/topics.ts";
import { rulesOfTrait } from "../../src/foundry/texts/trait-rules.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { conditionRule } from "../../src/stored/rule-pages.ts";

const BOOKS = readRulebooks(".", readManifest("."));
const [EN, FR] = ["en", "fr"].map((language) => mergeLanguage(".", language));
const CHECKLISTS: Record<string, string[]> = { dnd35: ["dnd35", "psionics"], pf1: ["pf1"], dnd2024: ["dnd2024"] };
const CHAPTERS = /combat|special-abilities|psionic-rules|types-subtypes|glossary|playing-the-game|monster-rules/;
const CITATION = /\b(35-CBT-[A-Z]+|(35|PSI|PF|24)-[A-Z][A-Z\d]+-\d+)\b|(?<=")(35|PSI|PF|24)-[A-Z]+(?=")/g;

/** The source of a module and of all that it imports, without comments. */
function codeFrom(entry: string): string {
  const files = new Set([entry]);
  let code = "";
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    for (const [, imported] of source.matchAll(/from "(\.[^"]+)"/g)) files.add(path.join(file, "..", imported!));
    code += source.replaceAll(/\/\*[^]*?\*\/|\/\/ .*/g, "");
  }
  return code;
}

describe.each(RULE_SETS.map((rules) => [rules.id, rules] as const))("in %s", (game, ruleSet) => {
  const topics = BOOKS.get(game) ?? [];
  const rules = topics.flatMap((topic) => topic.rules);
  const explained = new Set(rules.flatMap(({ id, explains }) => [id, ...explains]));
  const hasNoText = (id: string) => !explained.has(id);

  it("every rule that the code cites has a text", () => {
    const cited = new Set(codeFrom(`src/rules/${game}/index.ts`).match(CITATION));
    expect(cited.size).toBeGreaterThan(50);
    expect([...cited].filter(hasNoText)).toEqual([]);
  });

  it("no id leads to two rules", () => {
    expect(rules.flatMap(({ id, explains }) => [id, ...explains])).toHaveLength(explained.size);
  });

  it("every condition has a text, under the condition's own name", () => {
    const ids = [...ruleSet.conditions.keys()];
    expect(ids.map(conditionRule).filter(hasNoText)).toEqual([]);
    for (const id of ids) {
      const name = { en: lookUp(EN!, `ARBITER.Condition.${id}`), fr: lookUp(FR!, `ARBITER.Condition.${id}`) };
      expect(topics.find((topic) => topic.id === conditionRule(id))?.name).toEqual(name);
    }
  });

  it("every kind of trait that names a rule has a text", () => {
    const unexplained = ruleSet.catalogue.traits
      .all()
      .filter(({ kind }) => kind !== "condition")
      .map(({ kind }) => rulesOfTrait(ruleSet, { kind }))
      .filter((ids) => ids.some((id) => !id.startsWith("trait-")) && ids.every(hasNoText));
    expect(unexplained).toEqual([]);
  });

  it("the GM's panel says what every kind of process will do", () => {
    const kinds = [...ruleSet.processes.keys()];
    expect(kinds.filter((kind) => !lookUp(EN!, `ARBITER.Running.Process.${kind}`))).toEqual([]);
  });

  const checklists = (CHECKLISTS[game] ?? []).map((name) => `../shared/rules/${name}.md`);
  it.skipIf(!checklists.every(existsSync))("every row of the checklist has a text, with its kind", () => {
    const text = checklists.map((file) => readFileSync(file, "utf8")).join("");
    const rows = [...text.matchAll(/^\| ((?:35|PSI|PF|24)-\S+) \|.*\| (auto|assist|text) \|$/gm)];
    const kinds = new Map(rules.flatMap(({ id, kind, explains }) => [id, ...explains].map((each) => [each, kind])));
    expect(rows.length).toBeGreaterThan(70);
    expect(rows.filter(([, id, kind]) => kinds.get(id!) !== kind).map(([, id]) => id)).toEqual([]);
  });

  const srd = `../shared/reference/${game}`;
  it.skipIf(!existsSync(srd))("no text shares twelve words in a row with the SRD", () => {
    const runs = (text: string) => {
      const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
      return words.slice(11).map((_, index) => words.slice(index, index + 12).join(" "));
    };
    const texts = topics.flatMap((topic) => [...topic.rules, ...topic.rulings]).flatMap(({ en, fr }) => [en, fr]);
    const ours = new Set(texts.flatMap(runs));
    const chapters = filesIn(srd).filter((file) => CHAPTERS.test(file));
    const theirs = chapters.flatMap((file) => runs(readFileSync(`${srd}/${file}`, "utf8")));
    expect(theirs.filter((run) => ours.has(run))).toEqual([]);
  });
});

describe("a game that takes over another's topics", () => {
  const topic = (id: string, ...rules: object[]) =>
    parseTopic({
      id,
      name: { en: id, fr: id },
      rules: rules.map((rule) => ({ kind: "auto", en: "Theirs", fr: "Leur", ...rule })),
      rulings: [{ en: "Ruling", fr: "Arbitrage" }],
    });
  const theirs = [topic("A-X", { id: "A-X-1" }, { id: "A-X-2" }), topic("A-Y", { id: "A-Y" }), topic("C", { id: "C" })];
  const own = [topic("B", { id: "B-1", en: "Ours", explains: ["A-X-2"] })];

  it("shows its own rule in the place of one that differs, and leaves the other game as it was", () => {
    const book = [...own, ...borrow(theirs, { from: "a", topics: ["A-*"], except: ["A-Y"] }, own)];
    const strings = rulebookStrings(new Map(Object.entries({ a: theirs, b: book })), "en");
    expect(strings.RuleText).toMatchObject({ a: { "A-X-2": "Theirs" } });
    expect(strings.RuleFor).toEqual({ a: {}, b: { "A-X-2": "B-1" } });
    expect(book.map(({ rules, rulings }) => [rules.map(({ id }) => id), rulings.length])).toEqual([
      [["B-1"], 1],
      [["A-X-1"], 0],
    ]);
  });

  it("is told of a topic that is not there", () => {
    expect(() => borrow(theirs, { from: "a", topics: ["Z"], except: [] }, own)).toThrow('no topic "Z"');
  });
});

describe("a topic", () => {
  const rule = { id: "X-1", kind: "auto", en: "1 < 2 & <b>", fr: "Oui" };
  const topic = (...rules: object[]) => parseTopic({ id: "X", name: { en: "X", fr: "X" }, rules });

  it("keeps its text as text", () => {
    expect(JSON.stringify(toJournal(topic(rule)))).toContain("1 &lt; 2 &amp; &lt;b>");
  });

  it("refuses a rule of another topic, a rule twice and a rule with no French", () => {
    expect(() => topic({ ...rule, id: "Y-1" })).toThrow('belongs to the topic "Y"');
    expect(() => topic(rule, rule)).toThrow("is there twice");
    expect(() => topic({ ...rule, fr: "" })).toThrow();
  });
});
