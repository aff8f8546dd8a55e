import path from "node:path";
import type { UserConfig } from "vite";
import { DIST } from "./paths.ts";

/** The practice table's page. Class names are kept, because hooks are named after them. */
export function tableBuild(): UserConfig {
  return {
    root: "src/table/client",
    publicDir: false,
    resolve: { alias: { handlebars: "handlebars/dist/cjs/handlebars.js" } },
    build: {
      outDir: path.join(DIST, "table"),
      emptyOutDir: true,
      target: "es2023",
      minify: false,
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { output: { keepNames: true } },
    },
  };
}
