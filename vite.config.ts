import { defineConfig, type UserConfig } from "vite";

// Loaded on demand: each build needs only its own tools.
const BUILDS: Record<string, () => Promise<UserConfig>> = {
  cli: async () => (await import("./src/build/cli.ts")).cliBuild(),
  system: async () => (await import("./src/build/system.ts")).systemBuild(),
  table: async () => (await import("./src/build/table.ts")).tableBuild(),
};

export default defineConfig(async ({ mode }): Promise<UserConfig> => {
  const build = BUILDS[mode];
  if (!build) throw new Error(`Unknown build "${mode}": use --mode ${Object.keys(BUILDS).join(", ")}.`);
  return { logLevel: "warn", ...(await build()) };
});
