import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { lookUp } from "../../src/build/languages.ts";
import { DIST } from "../../src/build/paths.ts";
import { FEATURE_TYPES } from "../../src/rules/engine/feature.ts";

const files = unzipSync(readFileSync(path.join(DIST, "arbiter.zip")));
const text = (name: string) => strFromU8(files[name]!);
const manifest = JSON.parse(text("system.json"));

describe("the built zip", () => {
  it("has the manifest of the checkout at its root, at the package's version", () => {
    expect(manifest).toMatchObject(JSON.parse(readFileSync("system.json", "utf8")));
    expect(manifest.packs.map(({ name }) => name).sort()).toEqual(readdirSync("packs").sort());
    expect(manifest.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
    expect(manifest.compatibility).toEqual({ minimum: "14.366", maximum: "14" });
    expect(Object.keys(manifest.documentTypes.Item)).toEqual(FEATURE_TYPES);
  });

  it("holds every file that the manifest names, and the notices", () => {
    const named = [
      ...manifest.esmodules,
      ...manifest.styles,
      ...manifest.languages.map((language: { path: string }) => language.path),
      ...manifest.packs.map((pack: { path: string }) => `${pack.path}/CURRENT`),
      manifest.license,
    ];
    expect(Object.keys(files)).toEqual(expect.arrayContaining(named));
    expect(text("NOTICES.md")).toContain("COPYRIGHT NOTICE");
  });

  it("names each pack in each language", () => {
    for (const language of manifest.languages) {
      const strings = JSON.parse(text(language.path));
      for (const { label } of manifest.packs) expect(lookUp(strings, label), label).toBeTruthy();
    }
  });

  it("has a source map for each script, and none that imports the entry, which would then run twice", () => {
    const scripts = Object.keys(files).filter((name) => /^scripts\/.*\.mjs$/.test(name));
    expect(scripts.length).toBeGreaterThan(1);
    for (const name of scripts) {
      expect(JSON.parse(text(`${name}.map`)).sources, name).not.toEqual([]);
      expect(text(name), name).not.toContain("arbiter.mjs");
    }
  });

  it("holds no lock, no digest and nothing of the practice table", () => {
    expect(Object.keys(files).filter((name) => /LOCK|LOG|\.digest|(^|\/)table\//.test(name))).toEqual([]);
  });
});
