import { readdirSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { blankPiece } from "../../src/foundry/sheets/editor/draft.ts";
import { shapeOf } from "../../src/foundry/sheets/editor/shape.ts";
import { actionSchema } from "../../src/rules/engine/action.ts";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import { RULE_SETS } from "../../src/rules/index.ts";

const inPlay = vi.hoisted(() => ({ rules: undefined }));
vi.mock("../../src/foundry/rules.ts", () => ({ rules: () => inPlay.rules }));
vi.mock("../../src/foundry/settings.ts", () => ({ usesMetres: () => false }));
vi.mock("../../src/foundry/platform/game.ts", () => ({ world: () => ({ i18n: { lang: "en", has: () => false } }) }));

function keysOf(tree, prefix = ""): string[] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [prefix + key] : keysOf(value, `${prefix}${key}.`),
  );
}

const KEYS = new Set(
  readdirSync("lang/en").flatMap((file) => keysOf(JSON.parse(readFileSync(`lang/en/${file}`, "utf8")).ARBITER)),
);

/** What a form for this field would lack: a label, the name of an option, or any control at all. */
function gapsIn(rules, shape, owner, field): string[] {
  if (shape.role === "list") return gapsIn(rules, shape.item, owner, field);
  if (shape.role === "group") return gapsOf(rules, shape.entries, field);
  // A whole creature inside an effect comes from a compendium.
  if (shape.role === "unknown" && ["shapeShift", "ownForm"].includes(owner)) return [];
  if (shape.role === "unknown") return [`no form: ${owner}.${field}`];
  if (shape.role !== "term" || ["Figure", "Save", "Skill", "Condition", "CreatureType"].includes(shape.vocabulary))
    return [];
  const names = rules.display
    .offers(shape.vocabulary, shape.known)
    .map((id) => `${shape.vocabulary}.${id.replaceAll(".", "_")}`);
  return names.filter((key) => !KEYS.has(key));
}

function gapsOf(rules, fields, owner): string[] {
  return Object.entries(fields).flatMap(([field, schema]) => {
    if (rules.display.unusedFields.includes(`${owner}.${field}`)) return [];
    const isNamed = KEYS.has(`Field.Of.${owner}.${field}`) || KEYS.has(`Field.Name.${field}`);
    return [
      ...(isNamed ? [] : [`Field.Name.${field} (${owner})`]),
      ...gapsIn(rules, shapeOf(schema as object), owner, field),
    ];
  });
}

test.each(RULE_SETS)("the editor has a form and a label for all that a GM can build in $id", (rules) => {
  const kinds = (registry, vocabulary) =>
    registry
      .all()
      .filter(({ internal }) => !internal)
      .flatMap(({ kind, fields }) => [
        ...(KEYS.has(`${vocabulary}.${kind}`) ? [] : [`${vocabulary}.${kind}`]),
        ...gapsOf(rules, fields, kind),
      ]);
  const { traits, effects } = rules.catalogue;
  const gaps = [
    ...kinds(traits, "Field.Trait"),
    ...kinds(effects, "Field.Effect"),
    ...gapsOf(rules, actionSchema.entries, "action"),
  ];
  expect([...new Set(gaps)]).toEqual([]);
});

test.each(RULE_SETS)("in $id, each new trait, effect and item starts out sound", (rules) => {
  inPlay.rules = rules;
  const faults = (["traits", "effects"] as const).flatMap((family) =>
    rules.catalogue[family].all().flatMap(({ kind, internal }) => {
      try {
        if (!internal) rules.catalogue[family].describe(rules.catalogue[family].parse(blankPiece(family, kind)));
        return [];
      } catch (error) {
        return [`${kind}: ${error.message}`];
      }
    }),
  );
  expect(faults).toEqual([]);
  for (const [type, { traits, action }] of Object.entries(rules.display.blanks)) {
    expect(() =>
      parseFeature(rules.catalogue, { name: type, type, traits, actions: action && [action] }),
    ).not.toThrow();
  }
});
