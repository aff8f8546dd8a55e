import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { readJson } from "./files.ts";

export interface PackEntry {
  name: string;
  type: "Item" | "Actor" | "Adventure" | "JournalEntry";
  path: string;
  flags: { arbiter: { ruleset: string } };
}

/** The part of system.json that the build reads. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  languages: { lang: string; path: string }[];
  grid: { type: number; distance: number; units: string };
  packs: PackEntry[];
  packFolders: { name: string; color: string; packs: string[] }[];
}

const GAMES: Record<string, { name: string; color: string }> = {
  dnd35: { name: "3.5 SRD", color: "#4a3526" },
  pf1: { name: "PF1", color: "#263d4a" },
  dnd2024: { name: "5E 2024 (SRD 5.2)", color: "#4a2630" },
};

/** In the order in which a game's folder lists them. */
const KINDS: Record<string, { type: PackEntry["type"]; secret?: boolean }> = {
  encounters: { type: "Adventure", secret: true },
  monsters: { type: "Actor", secret: true },
  heroes: { type: "Actor" },
  races: { type: "Item" },
  classes: { type: "Item" },
  feats: { type: "Item" },
  equipment: { type: "Item" },
  items: { type: "Item" },
  spells: { type: "Item" },
  powers: { type: "Item" },
  afflictions: { type: "Item" },
  buffs: { type: "Item" },
  rules: { type: "JournalEntry" },
};

/** A pack for each folder packs/RULESET-KIND. */
function packsIn(root: string, system: string): PackEntry[] {
  const possible = Object.keys(GAMES).flatMap((ruleset) =>
    Object.entries(KINDS).map(([kind, { type, secret }]) => ({
      name: `${ruleset}-${kind}`,
      label: `ARBITER.Pack.${kind}`,
      type,
      path: `packs/${ruleset}-${kind}`,
      system,
      ownership: { PLAYER: secret ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" },
      flags: { arbiter: { ruleset } },
    })),
  );
  const stray = readdirSync(path.join(root, "packs"), { withFileTypes: true }).find(
    (entry) => entry.isDirectory() && !possible.some(({ name }) => name === entry.name),
  );
  if (stray) {
    const [games, kinds] = [GAMES, KINDS].map((table) => Object.keys(table).join(", "));
    throw new Error(`packs/${stray.name} is not named RULESET-KIND. Rule sets: ${games ?? ""}. Kinds: ${kinds ?? ""}.`);
  }
  return possible.filter((pack) => existsSync(path.join(root, pack.path)));
}

/** system.json, with the version of package.json and the packs of the checkout. */
export function readManifest(root: string): Manifest {
  const { version } = readJson(path.join(root, "package.json")) as { version: string };
  const written = readJson(path.join(root, "system.json")) as Manifest;
  const packs = packsIn(root, written.id);
  const packFolders = Object.entries(GAMES).map(([ruleset, folder]) => ({
    ...folder,
    sorting: "m",
    packs: packs.filter(({ flags }) => flags.arbiter.ruleset === ruleset).map(({ name }) => name),
  }));
  return { ...written, version, packs, packFolders: packFolders.filter((folder) => folder.packs.length > 0) };
}
