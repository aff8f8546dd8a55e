import { readdir, readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import path from "node:path";
import { TableError } from "./errors.ts";
import type { Release } from "./release.ts";

const TYPES: Record<string, string | undefined> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".avif": "image/avif",
  ".woff2": "font/woff2",
};

/** Handlebars compiles templates to functions, hence `unsafe-eval`. Nothing loads from another host. */
const POLICY =
  "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; " +
  "font-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

/** Foundry's default pictures, drawn here as plain shapes. */
const PICTURES = {
  "mystery-man": '<circle cx="32" cy="23" r="11"/><path d="M11 56a21 20 0 0 1 42 0z"/>',
  "item-bag": '<path d="M24 10h16l-4 10c22 14 20 34-4 34S6 34 28 20z"/>',
  aura: '<circle cx="32" cy="32" r="10"/><circle cx="32" cy="32" r="21" fill="none" stroke="#c9ced9" stroke-width="4"/>',
  skull: '<path fill-rule="evenodd" d="M32 8c24 0 26 28 12 36v11H20V44C6 36 8 8 32 8zM19 27v9h9v-9zm17 0v9h9v-9z"/>',
};

/** Every address that the table serves. Requests are looked up here and never reach the disk. */
export async function siteFiles(
  clientDir: string,
  release: Release,
  language: string | undefined,
): Promise<Map<string, Uint8Array>> {
  const site = new Map<string, Uint8Array>();
  const entries = await readdir(clientDir, { recursive: true, withFileTypes: true }).catch(() => []);
  for (const entry of entries.filter((candidate) => candidate.isFile())) {
    const file = path.join(entry.parentPath, entry.name);
    site.set(`/${path.relative(clientDir, file).replaceAll(path.sep, "/")}`, await readFile(file));
  }
  if (!site.has("/index.html")) throw new TableError("noClient", language, { path: clientDir });
  for (const [name, shape] of Object.entries(PICTURES)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" fill="#c9ced9"><rect width="64" height="64" rx="8" fill="#39404f"/>${shape}</svg>`;
    site.set(`/icons/svg/${name}.svg`, Buffer.from(svg));
  }
  for (const [name, bytes] of release.files) site.set(`/systems/${release.manifest.id}/${name}`, bytes);
  return site;
}

export function respond(response: ServerResponse, status: number, name = "", body: Uint8Array | string = ""): void {
  response.writeHead(status, {
    "content-type": TYPES[path.extname(name)] ?? "text/plain; charset=utf-8",
    "content-security-policy": POLICY,
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
  });
  response.end(body);
}
