import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { SYSTEM_ID } from "../stored/format.ts";

function isFolder(folder: string): boolean {
  return existsSync(folder) && statSync(folder).isDirectory();
}

/** Where the system goes, given Foundry's user data folder or the Data folder inside it. */
export function systemFolderIn(foundryData: string): string {
  const given = path.resolve(foundryData.trim().replace(/^~(?=$|[\\/])/, homedir()));
  if (!isFolder(given)) throw new Error(`FOUNDRY_DATA is "${given}", which is not a folder.`);
  const inner = path.join(given, "Data");
  if (!isFolder(inner) && path.basename(given).toLowerCase() !== "data") {
    throw new Error(`FOUNDRY_DATA is "${given}", which has no Data folder. Give Foundry's user data path.`);
  }
  const folder = path.join(isFolder(inner) ? inner : given, "systems", SYSTEM_ID);
  if (existsSync(path.join(folder, "package.json"))) {
    throw new Error(`"${folder}" holds source code, which the build would overwrite. Keep the checkout elsewhere.`);
  }
  return folder;
}
