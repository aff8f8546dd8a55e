import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { zipSync } from "fflate";
import { build, mergeConfig } from "vite";
import { tableBuild } from "../../src/build/table.ts";

export const id = (name: string) => name.padEnd(16, "0");

const token = (name: string, actor: string, x: number, more = {}) => ({
  ...{ _id: id(name), name, actorId: id(actor), x, y: 300, displayName: 50, displayBars: 40 },
  ...more,
});
const sword = { _id: id("sword"), name: "Épée", type: "gear" };
const keen = { _id: id("keen"), name: "Keen", system: { changes: [{ key: "system.might", type: "add", value: 1 }] } };

const adventure = {
  _id: id("adventure"),
  _key: `!adventures!${id("adventure")}`,
  name: "Cellar",
  description: '<div lang="en"><p>Hit a rat.</p></div><div lang="fr"><p>Frappez un rat.</p></div>',
  actors: [
    {
      _id: id("ada"),
      name: "Ada",
      type: "hero",
      system: { strength: 3 },
      ownership: { default: 0, player0000000001: 3 },
    },
    {
      _id: id("rat"),
      name: "Rat",
      type: "hero",
      system: { pieces: { bite: { dice: 1 } } },
      items: [{ _id: id("teeth"), name: "Teeth", type: "gear" }],
    },
  ],
  journal: [
    {
      _id: id("notes"),
      name: "Notes",
      pages: [{ _id: id("page"), name: "Hook", text: { content: `<p>Ask @UUID[Actor.${id("ada")}].</p>` } }],
    },
  ],
  scenes: [
    {
      ...{ _id: id("cellar"), name: "Cellar", width: 1400, height: 1000, padding: 0 },
      tokens: [
        token("Ada", "ada", 200, { actorLink: true, disposition: 1 }),
        token("RatA", "rat", 600),
        token("RatB", "rat", 800),
        token("Lurker", "rat", 1100, { hidden: true, width: 2, height: 2 }),
      ],
      walls: [{ c: [500, 0, 500, 300] }, { c: [500, 300, 500, 400], door: 1 }, { c: [500, 400, 500, 700] }],
      lights: [{ x: 250, y: 550, config: { dim: 20, bright: 10 } }],
    },
    { _id: id("attic"), name: "Attic", tokens: [token("RatC", "rat", 1200)] },
  ],
};

const PACKS = {
  start: [adventure],
  gear: [
    { ...sword, _key: `!items!${sword._id}`, effects: [{ ...keen, _key: `!items.effects!${sword._id}.${keen._id}` }] },
  ],
  broken: [
    { _id: id("broken"), _key: `!items!${id("broken")}`, name: "Broken", type: "gear", system: { weight: "heavy" } },
  ],
};

const strings = (might: string) => ({
  TYPES: { Actor: { hero: "Hero" }, Item: { gear: "Gear" } },
  TINY: {
    Name: "Name",
    Rest: "Rest",
    Prone: "Prone",
    Gritty: "Gritty",
    Tabs: { main: "Main", gear: "Gear" },
    Hero: { FIELDS: { might: { label: might } } },
  },
});

const MANIFEST = {
  ...{ id: "tiny", title: "Tiny", version: "1.0.0", esmodules: ["system.mjs"], styles: ["tiny.css"], socket: true },
  ...{ initiative: "1d20 + @might", primaryTokenAttribute: "hp", grid: { distance: 5, units: "ft" } },
  documentTypes: { Actor: { hero: { htmlFields: ["biography"] } }, Item: { gear: {} } },
  languages: ["en", "fr"].map((lang) => ({ lang, name: lang, path: `${lang}.json` })),
  packs: Object.keys(PACKS).map((name) => ({
    name,
    label: name,
    type: name === "start" ? "Adventure" : "Item",
    path: `packs/${name}`,
  })),
};

/** Builds the table's page, and zips a tiny system for it to host, in a temporary folder. */
export async function buildFixture() {
  const folder = mkdtempSync(path.join(tmpdir(), "table-fixture-"));
  const system = path.join(folder, "tiny");
  cpSync(path.join(import.meta.dirname, "fixture"), system, { recursive: true });
  const files = { "system.json": MANIFEST, "en.json": strings("Might"), "fr.json": strings("Puissance") };
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(system, name), JSON.stringify(content));
  writeFileSync(path.join(system, "tiny.css"), "button { letter-spacing: 0.1px; border-radius: 5px; }");
  for (const [name, documents] of Object.entries(PACKS)) {
    const source = path.join(folder, "sources", name);
    mkdirSync(source, { recursive: true });
    for (const document of documents)
      writeFileSync(path.join(source, `${document._id}.json`), JSON.stringify(document));
    await compilePack(source, path.join(system, "packs", name));
  }
  const names = readdirSync(system, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(path.join(system, name)).isFile(),
  );
  const [systemZip, clientDir] = [path.join(folder, "tiny.zip"), path.join(folder, "table")];
  writeFileSync(
    systemZip,
    zipSync(
      Object.fromEntries(names.map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(system, name))])),
    ),
  );
  await build(mergeConfig(tableBuild(), { configFile: false, logLevel: "error", build: { outDir: clientDir } }));
  return { folder, systemZip, clientDir, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
