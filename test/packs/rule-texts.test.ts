import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { readManifest } from "../../src/build/manifest.ts";
import { parseTopic, readTopics, toJournal } from "../../src/build/packs/topics.ts";
import { ruleOfTrait } from "../../src/foundry/texts/trait-rules.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { QUALITIES } from "../../src/rules/common/qualities.ts";
import { conditionRule } from "../../src/stored/rule-pages.ts";

const TOPICS = readTopics(".", readManifest("."));
const RULES = new Map(TOPICS.flatMap(({ rules }) => rules.map((rule) => [rule.id, rule])));
const hasNoText = (id: string | undefined) => !RULES.has(id ?? "");
const CHECKLISTS = ["dnd35", "psionics"].map((name) => `../shared/rules/${name}.md`);
const SRD = "../shared/reference/dnd35";

describe("there is a text for", () => {
  it("every rule that the code cites", () => {
    const code = ["src/rules", "src/foundry"].flatMap((folder) =>
      filesIn(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8")),
    );
    const cited = new Set(code.join("").match(/\b(35-CBT-[A-Z]+|(35|PSI)-[A-Z]+-\d+)\b|(?<=")35-[A-Z]+(?=")/g));
    expect(cited.size).toBeGreaterThan(100);
    expect([...cited].filter(hasNoText)).toEqual([]);
  });

  it("every condition, under the condition's own name", () => {
    const ids = [...dnd35.conditions.keys()];
    expect(ids.map(conditionRule).filter(hasNoText)).toEqual([]);
    const [en, fr] = ["en", "fr"].map((language) => mergeLanguage(".", language));
    for (const id of ids) {
      const name = { en: lookUp(en!, `ARBITER.Condition.${id}`), fr: lookUp(fr!, `ARBITER.Condition.${id}`) };
      expect(TOPICS.find((topic) => topic.id === conditionRule(id))?.name).toEqual(name);
    }
  });

  it("every kind of trait, every quality and every sense", () => {
    const named = (vocabulary: string) => Object.keys(Object(mergeLanguage(".", "en").ARBITER)[vocabulary]);
    const ids: Record<string, readonly string[]> = {
      quality: [...QUALITIES, ...named("Quality")],
      sense: named("Sense"),
      condition: ["incorporeal"],
    };
    const traits = dnd35.catalogue.traits.all().flatMap(({ kind }) => (ids[kind] ?? [""]).map((id) => ({ kind, id })));
    expect(traits.filter((trait) => hasNoText(ruleOfTrait(trait)))).toEqual([]);
  });

  it("what every kind of process will do, in the GM's panel", () => {
    const strings = mergeLanguage(".", "en");
    const kinds = [...dnd35.processes.keys()];
    expect(kinds.filter((kind) => !lookUp(strings, `ARBITER.Running.Process.${kind}`))).toEqual([]);
  });

  it.skipIf(!CHECKLISTS.every(existsSync))("every row of the checklists, with its kind", () => {
    const text = CHECKLISTS.map((file) => readFileSync(file, "utf8")).join("");
    const rows = [...text.matchAll(/^\| ((?:35|PSI)-\S+) \|.*\| (auto|assist|text) \|$/gm)];
    expect(rows.length).toBeGreaterThan(200);
    expect(rows.filter(([, id, kind]) => RULES.get(id!)?.kind !== kind).map(([, id]) => id)).toEqual([]);
  });
});

it.skipIf(!existsSync(SRD))("no text shares twelve words in a row with the SRD", () => {
  const runs = (text: string) => {
    const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
    return words.slice(11).map((_, index) => words.slice(index, index + 12).join(" "));
  };
  const texts = TOPICS.flatMap(({ rules, rulings }) => [...rules, ...rulings]).flatMap(({ en, fr }) => [en, fr]);
  const ours = new Set(texts.flatMap(runs));
  const chapters = filesIn(SRD).filter((file) => /combat|special-abilities|psionic-rules|types-subtypes/.test(file));
  const theirs = chapters.flatMap((file) => runs(readFileSync(`${SRD}/${file}`, "utf8")));
  expect(theirs.filter((run) => ours.has(run))).toEqual([]);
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
