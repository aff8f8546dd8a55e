import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { beforeAll, describe, expect, it } from "vitest";
import { writeAssets } from "../../src/build/assets.ts";
import { filesIn } from "../../src/build/files.ts";
import { compilePacks } from "../../src/build/packs/compile.ts";
import { readPacks } from "../../src/build/packs/documents.ts";
import { zipFolder } from "../../src/build/zip.ts";
import { readManifest } from "../../src/build/manifest.ts";
import { readRulebook } from "../../src/build/packs/rulebooks.ts";
import { countPacks, readRecords } from "../../src/cli/packs.ts";
import { CONDITION_ICONS, CREATURE_ICONS, iconPath, tokenPath } from "../../src/stored/icons.ts";
import { actorsOf, ITEMS } from "../packs/support.ts";
import { folderWith } from "./support.ts";

const PACKS = readPacks(".", readManifest("."));
const built = folderWith({ "templates/stale.hbs": "" });
beforeAll(() => writeAssets(".", built));

describe("the built assets", () => {
  it("zip to the same bytes every time", async () => {
    const again = folderWith();
    await writeAssets(".", again);
    expect(Buffer.from(zipFolder(again)).equals(zipFolder(built))).toBe(true);
  });

  it("hold the checkout's templates and no others", () => {
    expect(filesIn(path.join(built, "templates"))).toEqual(filesIn("templates"));
  });

  it("hold a sized picture for every entry, condition and creature type", () => {
    const pictures = [
      ...(JSON.stringify(PACKS).match(/systems\/arbiter\/[^"]+/g) ?? []),
      ...Object.values(CONDITION_ICONS).map(iconPath),
      ...Object.values(CREATURE_ICONS).map(tokenPath),
    ];
    for (const picture of new Set(pictures)) {
      const svg = readFileSync(path.join(built, picture.replace("systems/arbiter/", "")), "utf8");
      expect(svg).toMatch(/^<svg [^>]*width="512" height="512".*<path /);
    }
  });

  it.each(PACKS)("give back the documents of $name", async (pack) => {
    const records = await readRecords(path.join(built, pack.path));
    for (const { _key, items, pages, ...document } of pack.documents) {
      const children = (items ?? pages ?? []) as { _id: string; _key: string }[];
      expect(records.get(_key)).toMatchObject({
        ...JSON.parse(JSON.stringify(document)),
        _stats: { coreVersion: "14.366" },
      });
      for (const { _key: key, ...item } of children) expect(records.get(key)).toEqual(item);
    }
  });

  it("are counted by kind, and an entry that does nothing is not automated", async () => {
    const counts = (await countPacks(built)).filter(({ ruleset }) => ruleset === "dnd35");
    const manifest = readManifest(".");
    const topics = readRulebook(".", manifest, "dnd35");
    const spells = ITEMS.filter(({ type }) => type === "spell");
    const automated = spells.filter(({ system }) => system.automated).length;
    expect(counts).toContainEqual({
      ruleset: "dnd35",
      kind: "spell",
      total: spells.length,
      automated,
      french: spells.length,
    });
    expect(counts.reduce((sum, { total }) => sum + total, 0)).toBe(
      ITEMS.length + actorsOf("dnd35").length + topics.length,
    );
    const totalOf = (wanted: string) => counts.find(({ kind }) => kind === wanted)?.total;
    expect(totalOf("condition")).toBe(topics.filter(({ id }) => id.startsWith("condition-")).length);
    expect(totalOf("affliction")).toBe(PACKS.find(({ name }) => name === "dnd35-afflictions")?.documents.length);
    const flagged = ITEMS.filter(({ system }) => system.price !== undefined && system.automated).length;
    expect(counts.find(({ kind }) => kind === "equipment")?.automated).toBeLessThan(flagged);
  });
});

describe("a pack that another program has open", () => {
  it("is left alone while unchanged, reported once changed, and rebuilt once free", async () => {
    const folder = folderWith();
    const pack = PACKS.find(({ name }) => name === "dnd35-buffs")!;
    const shorter = { ...pack, documents: pack.documents.slice(1) };
    await compilePacks([pack], folder);
    const holder = new ClassicLevel(path.join(folder, pack.path));
    await holder.open();
    expect(await compilePacks([pack], folder)).toEqual([]);
    expect(await compilePacks([shorter], folder)).toEqual([pack.name]);
    expect(existsSync(path.join(folder, pack.path, "CURRENT"))).toBe(true);
    await holder.close();
    expect(await compilePacks([shorter], folder)).toEqual([]);
    expect((await readRecords(path.join(folder, pack.path))).size).toBe(shorter.documents.length);
  });
});
