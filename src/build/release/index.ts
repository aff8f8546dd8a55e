import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { SYSTEM_ID } from "../../stored/format.ts";
import { writeFile } from "../files.ts";
import { DIST } from "../paths.ts";
import { zipFiles } from "../zip.ts";
import { type Addresses, addressesFor, MANIFEST_FILE } from "./addresses.ts";

const USAGE = "Usage: npm run release -- DOWNLOAD_ADDRESS [--manifest ADDRESS] [--url ADDRESS]";

/** Writes a copy of the built zip whose manifest has these addresses, and that manifest. Gives each file's address. */
export function writeRelease(builtZip: string, addresses: Addresses, folder: string): Map<string, string> {
  const files = unzipSync(readFileSync(builtZip));
  const built = JSON.parse(strFromU8(files[MANIFEST_FILE] ?? new Uint8Array())) as object;
  const manifest = strToU8(`${JSON.stringify({ ...built, ...addresses }, null, 2)}\n`);
  const fileAt = (address: string): string => path.join(folder, path.posix.basename(new URL(address).pathname));
  rmSync(folder, { recursive: true, force: true });
  writeFile(fileAt(addresses.download), Buffer.from(zipFiles({ ...files, [MANIFEST_FILE]: manifest })));
  writeFile(fileAt(addresses.manifest), Buffer.from(manifest));
  return new Map([addresses.download, addresses.manifest].map((address) => [fileAt(address), address]));
}

function readArguments(args: string[]): Addresses {
  const options = { manifest: { type: "string" }, url: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [download] = positionals;
  if (download === undefined || positionals.length > 1) throw new Error("Give one download address.");
  return addressesFor(download, values);
}

/** Gives the exit code. */
export function releaseCommand(args: string[]): number {
  let addresses: Addresses;
  try {
    addresses = readArguments(args);
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return 2;
  }
  if (spawnSync("npm run --silent build:system", { shell: true, stdio: "inherit" }).status !== 0) return 1;
  const written = writeRelease(path.join(DIST, `${SYSTEM_ID}.zip`), addresses, path.join(DIST, "release"));
  for (const [file, address] of written) console.log(`Publish ${path.relative(".", file)} at ${address}`);
  return 0;
}
