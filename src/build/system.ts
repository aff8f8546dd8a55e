import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin, UserConfig } from "vite";
import { SYSTEM_ID } from "../stored/format.ts";
import { ASSET_SOURCES, writeAssets } from "./assets.ts";
import { systemFolderIn } from "./foundry-data.ts";
import { DIST } from "./paths.ts";
import { zipFolder } from "./zip.ts";

const RELEASE_FOLDER = path.join(DIST, SYSTEM_ID);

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
      return { build: { outDir: folder, emptyOutDir: false, sourcemap: watching } };
    },
    buildStart(): void {
      for (const source of ASSET_SOURCES) this.addWatchFile(path.resolve(source));
      if (folder === RELEASE_FOLDER) rmSync(`${folder}.zip`, { force: true });
    },
    async writeBundle(): Promise<void> {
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

/** The folder that goes in Foundry's Data/systems. Class names are kept, because Foundry stores them. */
export function systemBuild(): UserConfig {
  return {
    publicDir: false,
    build: {
      target: "es2023",
      minify: false,
      lib: { entry: "src/foundry/main.ts", formats: ["es"], fileName: () => "arbiter.mjs", cssFileName: "arbiter" },
      rolldownOptions: { checks: { bundlerTimings: false }, output: { keepNames: true, codeSplitting: false } },
    },
    plugins: [release()],
  };
}
