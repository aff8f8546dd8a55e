import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { systemFolderIn } from "../../src/build/foundry-data.ts";
import { mergeLanguage } from "../../src/build/languages.ts";
import { readManifest } from "../../src/build/manifest.ts";
import { readPacks } from "../../src/build/packs/documents.ts";
import { Shelf } from "../../src/build/packs/shelf.ts";
import { folderWith } from "./support.ts";

describe("language files", () => {
  const merge = (a: string, b: string) =>
    mergeLanguage(folderWith({ "lang/en/a.json": a, "lang/en/b.json": b, "lang/table/en.json": '{"T":"t"}' }), "en");

  it("merge deeply", () => {
    expect(merge('{"A":{"x":"1"}}', '{"A":{"y":"2"},"A.z":"3"}')).toEqual({ A: { x: "1", y: "2", z: "3" } });
  });

  it.each(['{"A":{"x":"2"}}', '{"A.x":"2"}', '{"A":{"x":{"y":"2"}}}', '{"A":"2"}'])(
    "refuse %s as a second definition",
    (b) => {
      expect(() => merge('{"A":{"x":"1"}}', b)).toThrow(
        /^A(\.x)? is defined twice: in lang\/en\/a.json and in lang\/en\/b.json/,
      );
    },
  );

  it("name the file that is not JSON", () => {
    expect(() => merge("{}", "{")).toThrow(/b\.json/);
  });
});

describe("a fault in a pack", () => {
  const strings = Object.fromEntries(
    filesIn("lang/en").map((name) => [`lang/en/${name}`, readFileSync(`lang/en/${name}`)]),
  );
  const read = (type: "Item" | "Actor", yaml: string) => () => {
    const packs = [{ name: "test", type, path: "packs/test", flags: { arbiter: { ruleset: "dnd35" } } }];
    readPacks(folderWith({ ...strings, "packs/test/some.yml": yaml }), { ...readManifest("."), packs });
  };
  const name = "name: { en: Thing, fr: Chose }";

  it.each([
    [
      "Item",
      `type: spell, actions: [{ effects: [{ kind: damage, amount: 1d, type: fire }] }]`,
      "actions.0.effects.0.amount",
    ],
    ["Item", `type: feat, traits: [{ kind: nonsense }]`, "traits.0"],
    ["Item", `type: gear, wieght: 3`, "wieght"],
    ["Item", `type: gear, icon: no-such-icon`, "icon"],
    ["Item", `type: gear, notes: { en: English only }`, "notes.fr"],
    ["Actor", `profile: { size: big }`, "profile.size"],
    ["Actor", `profile: {}, features: [{ from: weapon.nothing }]`, "features.0.from"],
    [
      "Actor",
      `profile: {}, features: [{ ${name}, type: ability, actions: [{ routine: [{ feature: bite }] }] }]`,
      "features.0.actions",
    ],
  ] as const)("names file, entry and field: %s { %s }", (type, fields, field) => {
    const fails = read(type, `- { ${name}, ${fields} }`);
    expect(fails).toThrow("packs/test/some.yml, entry 1 (Thing): ");
    expect(fails).toThrow(field);
  });

  it("names a `from` that leads back to itself", () => {
    expect(read("Item", "- { from: gear.thing }")).toThrow("leads back to itself");
  });

  it("names a folder that is no pack", () => {
    const files = { "package.json": "{}", "system.json": "{}", "packs/dnd35-spell/a.yml": "" };
    expect(() => readManifest(folderWith(files))).toThrow("packs/dnd35-spell is not named RULESET-KIND");
  });

  it("names both entries that share a key", () => {
    expect(read("Item", `- { ${name}, type: gear }\r\n`.repeat(2))).toThrow(/entry 2 .* already taken by .*entry 1/);
  });

  it("names the line of broken YAML", () => {
    expect(read("Item", "- a: 1\n  a: 2")).toThrow(/some\.yml: .*line 2/);
  });
});

it("an entry takes what it leaves out `from` another game's, action by action", () => {
  const folder = folderWith({
    "package.json": "{}",
    "system.json": "{}",
    "packs/dnd35-spells/a.yml": `- { name: { en: Zap, fr: Zap }, type: spell, level: 1, icon: a, actions: [{ school: evocation, xp: 5, level: 1 }, { id: more }] }`,
  });
  const own = { from: "dnd35.spell.zap", icon: null, actions: [{ xp: null, level: 2 }] };
  expect(new Shelf(folder, readManifest(folder).packs).complete("pf1", own)).toEqual({
    ...{ name: { en: "Zap", fr: "Zap" }, type: "spell", key: "zap", level: 1 },
    actions: [{ school: "evocation", level: 2 }, { id: "more" }],
  });
});

describe("FOUNDRY_DATA", () => {
  const user = folderWith({ "Data/worlds/README.txt": "", "Config/options.json": "{}" });

  it.each(["", "/", "/Data", "/Data/"])("takes the user data folder followed by %j", (ending) => {
    expect(systemFolderIn(user + ending)).toBe(path.join(user, "Data", "systems", "arbiter"));
  });

  it("refuses anything else", () => {
    expect(() => systemFolderIn(path.join(user, "nowhere"))).toThrow("not a folder");
    expect(() => systemFolderIn(path.join(user, "Config/options.json"))).toThrow("not a folder");
    expect(() => systemFolderIn(path.join(user, "Config"))).toThrow("no Data folder");
  });

  it("never builds over a checkout", () => {
    expect(() => systemFolderIn(folderWith({ "Data/systems/arbiter/package.json": "{}" }))).toThrow("source code");
  });
});
