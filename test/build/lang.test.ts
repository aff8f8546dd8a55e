import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { DIST } from "../../src/build/paths.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { CONDITION_ICONS } from "../../src/stored/icons.ts";

function flatten(tree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const strings = (language) =>
  new Map(flatten(JSON.parse(readFileSync(path.join(DIST, "arbiter/lang", `${language}.json`), "utf8"))));
const [en, fr] = [strings("en"), strings("fr")];
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

function sources(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|hbs)$/.test(file) && !file.startsWith("table"))
    .map((file) => readFileSync(path.join(folder, file), "utf8"));
}

test("English and French have the same keys, with the same placeholders", () => {
  const shape = (all) => Object.fromEntries([...all].map(([key, text]) => [key, placeholders(text)]));
  expect(shape(fr)).toEqual(shape(en));
});

test("every key that the code or a template names exists", () => {
  const groups = new Set([...en.keys()].map((key) => key.split(".")[1]));
  const named = [...sources("src"), ...sources("templates")]
    .flatMap((text) => [...text.matchAll(/["'](?:ARBITER\.)?(([A-Z]\w+)\.[a-z][\w.]*\w)["']/g)])
    .filter(([, , group]) => groups.has(group))
    .map(([, key]) => `ARBITER.${key}`);
  // The sheets name their own keys without their prefix.
  const exists = (key) =>
    en.has(key) || en.has(key.replace(".", ".Sheet.")) || [...en.keys()].some((other) => other.startsWith(`${key}.`));
  expect(named.length).toBeGreaterThan(300);
  expect([...new Set(named)].filter((key) => !exists(key))).toEqual([]);
});

test("every condition has a name and an icon", () => {
  const lacking = [...dnd35.conditions.keys()].filter(
    (id) => !en.has(`ARBITER.Condition.${id}`) || !CONDITION_ICONS[id],
  );
  expect(lacking).toEqual([]);
});
