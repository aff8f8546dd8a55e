import { chmodSync } from "node:fs";
import path from "node:path";
import type { UserConfig } from "vite";
import { DIST } from "./paths.ts";

/** The `arbiter` command and the package's entry point, with their libraries but for LevelDB, which is native. */
export function cliBuild(): UserConfig {
  return {
    publicDir: false,
    ssr: { noExternal: true, external: ["classic-level"] },
    build: {
      ssr: true,
      target: "node20",
      outDir: DIST,
      emptyOutDir: false,
      rolldownOptions: {
        input: { cli: "src/cli/main.ts", core: "src/modules/core.ts" },
        output: { chunkFileNames: "shared/[name].js" },
      },
    },
    plugins: [
      {
        name: "executable",
        writeBundle(): void {
          chmodSync(path.join(DIST, "cli.js"), 0o755);
        },
      },
    ],
  };
}
