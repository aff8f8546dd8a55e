import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";
import { writeFile } from "../../src/build/files.ts";

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder that holds these files. */
export function folderWith(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "arbiter-test-"));
  made.push(folder);
  for (const [name, content] of Object.entries(files)) writeFile(path.join(folder, name), content);
  return folder;
}
