import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin, UserConfig } from "vite";
import { scenariosIn } from "../scenario/file.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { ASSET_SOURCES, writeAssets } from "./assets.ts";
import { filesIn } from "./files.ts";
import { systemFolderIn } from "./foundry-data.ts";
import { DIST } from "./paths.ts";
import { zipFolder } from "./zip.ts";

const RELEASE_FOLDER = path.join(DIST, SYSTEM_ID);
const SCRIPTS = "scripts";
const CASES = "test/cases";

/** The self-test's scenarios, as a file of data. */
function scenarios(): Plugin {
  return {
    name: "scenarios",
    buildStart(): void {
      this.addWatchFile(path.resolve(CASES));
      const all = filesIn(CASES).flatMap((name) => scenariosIn(readFileSync(path.join(CASES, name), "utf8")));
      this.emitFile({ type: "asset", fileName: "scenarios.json", source: JSON.stringify(all) });
    },
  };
}

/** Puts everything but the code and the styles beside them, and zips the release. */
function release(): Plugin {
  let folder = RELEASE_FOLDER;
  let watching = false;
  return {
    name: "release",
    config({ build }): UserConfig {
      const { FOUNDRY_DATA } = process.env;
      watching = Boolean(build?.watch);
      if (watching && FOUNDRY_DATA) folder = systemFolderIn(FOUNDRY_DATA);
      // The folder stays in place: unchanged packs are slow to compile, and Foundry may have them open.
      return { build: { outDir: folder, emptyOutDir: false } };
    },
    buildStart(): void {
      for (const source of ASSET_SOURCES) this.addWatchFile(path.resolve(source));
      if (folder === RELEASE_FOLDER) rmSync(`${folder}.zip`, { force: true });
    },
    async writeBundle(_options, bundle): Promise<void> {
      const scripts = filesIn(path.join(folder, SCRIPTS)).map((name) => `${SCRIPTS}/${name}`);
      for (const name of scripts.filter((each) => !(each in bundle))) rmSync(path.join(folder, name));
      const locked = await writeAssets(".", folder);
      if (locked.length > 0) {
        const message =
          `Foundry has these packs open, so they were not rebuilt: ${locked.join(", ")}. ` +
          "Return to Foundry's setup screen, then save a source file again.";
        if (!watching) this.error(message);
        this.warn(message);
      }
      if (folder === RELEASE_FOLDER) writeFileSync(`${folder}.zip`, zipFolder(folder));
    },
  };
}

/** Foundry stores the names of classes, such as a document's sheet. */
const keepNames = { class: true, function: false };

/** The folder that goes in Foundry's Data/systems. */
export function systemBuild(): UserConfig {
  return {
    publicDir: false,
    build: {
      target: "es2023",
      minify: false,
      sourcemap: true,
      lib: { entry: "src/foundry/main.ts", formats: ["es"], fileName: () => "arbiter.mjs", cssFileName: "arbiter" },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          minify: { compress: { keepNames }, mangle: { keepNames } },
          chunkFileNames: `${SCRIPTS}/[name]-[hash].mjs`,
          // No script imports arbiter.mjs: were it served at an address with a query, it would then run twice.
          codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        },
      },
    },
    plugins: [scenarios(), release()],
  };
}
