import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "../../src/build/manifest.ts";
import { readRulebooks } from "../../src/build/packs/rulebooks.ts";
import { isConditionRule } from "../../src/stored/rule-pages.ts";
import { CASES } from "../support/cases.ts";

/** The games in which every rule has its test. */
const COMPLETE = ["dnd2024", "dnd35", "pf1"];

const RULE_ID = /\b[A-Z\d]+(?:-[A-Z\d]+)+\b/g;

function titlesOfTests(): string[] {
  const files = readdirSync("test", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".test.ts"));
  const title = /(?:\b(?:test|it|describe)|\))\(\s*["`]([^"`\n]+)/g;
  return files.flatMap((file) =>
    [...readFileSync(path.join("test", file), "utf8").matchAll(title)].map(([, words]) => words),
  );
}

const CITED = new Set([
  ...CASES.flatMap(({ scenarios }) => scenarios.flatMap(({ rules = [] }) => rules)),
  ...titlesOfTests().flatMap((title) => title.match(RULE_ID) ?? []),
]);

test.each(COMPLETE)("every rule that %s applies or assists with is cited by a scenario or a test's title", (game) => {
  const promised = (readRulebooks(".", readManifest(".")).get(game) ?? [])
    .flatMap(({ rules }) => rules)
    .filter(({ kind }) => kind !== "text")
    // A condition's page stands for the rows that it explains.
    .flatMap(({ id, explains }) => (isConditionRule(id) ? explains.filter((row) => row.match(RULE_ID)) : [id]));
  expect(promised).not.toEqual([]);
  expect(promised.filter((id) => !CITED.has(id))).toEqual([]);
});
