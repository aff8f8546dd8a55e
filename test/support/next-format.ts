import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { build, type Rolldown } from "vite";
import { DIST } from "../../src/build/paths.ts";
import { systemBuild } from "../../src/build/system.ts";
import { FORMAT } from "../../src/stored/format.ts";

/** Writes the release zip as the next version would build it: with a higher format, and these steps, given as code. */
export async function writeNextVersion(zip: string, steps: string): Promise<void> {
  const edits = {
    "stored/format.ts": [`FORMAT = ${FORMAT};`, `FORMAT = ${FORMAT + 1};`],
    "stored/migrations.ts": [/(const MIGRATIONS\b[^=]*= \[)/, `$1...${steps},`],
  } as const;
  const transform = (code: string, id: string) => {
    const [old, next] = Object.entries(edits).find(([file]) => id.endsWith(file))?.[1] ?? [];
    if (!old) return undefined;
    if (code.replace(old, next) === code) throw new Error(`${id} no longer holds ${old}.`);
    return { code: code.replace(old, next), map: null };
  };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    build: { ...systemBuild().build, write: false, sourcemap: false },
    plugins: [{ name: "next-format", enforce: "pre", transform }],
  })) as Rolldown.RolldownOutput[];
  const files = unzipSync(readFileSync(path.join(DIST, "arbiter.zip")));
  for (const file of output) if (file.type === "chunk") files[file.fileName] = strToU8(file.code);
  writeFileSync(zip, zipSync(files, { level: 0 }));
}
