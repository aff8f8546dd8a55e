import { SYSTEM_ID } from "../../stored/format.ts";

export const MANIFEST_FILE = "system.json";
const EXAMPLE = `https://example.org/${SYSTEM_ID}/${SYSTEM_ID}.zip`;

/** The manifest's fields by which Foundry installs and updates a system. */
export interface Addresses {
  url: string;
  manifest: string;
  download: string;
}

function fault(what: string, written: string, cause: string): Error {
  return new Error(`The ${what} address "${written}" ${cause}.`);
}

function webAddress(what: string, written: string): URL {
  const text = written.trim();
  if (!/^https?:\/\/[^/\\]/i.test(text) || !URL.canParse(text))
    throw fault(what, written, `is not a whole http or https address, such as ${EXAMPLE}`);
  const address = new URL(text);
  // Not repeated, as it may end in a log.
  if (address.username || address.password)
    throw new Error(`The ${what} address holds a login, which would be published.`);
  if (address.hash) throw fault(what, written, "has a # part, which no server sees");
  return address;
}

/** `written` is the zip's address, or its folder's. Nothing is fetched. */
export function addressesFor(written: string, given: Partial<Omit<Addresses, "download">> = {}): Addresses {
  const download = webAddress("download", written);
  if (/\.(json|html?|tar|t?gz|7z|rar)$/i.test(download.pathname))
    throw fault("download", written, "names neither a .zip file nor a folder");
  if (!/\.zip$/i.test(download.pathname)) download.pathname = download.pathname.replace(/\/*$/, `/${SYSTEM_ID}.zip`);
  if (download.search && given.manifest === undefined)
    throw fault("download", written, "has a ? part, so the manifest cannot be beside it: give --manifest too");
  const manifest =
    given.manifest === undefined ? new URL(MANIFEST_FILE, download) : webAddress("manifest", given.manifest);
  if (!/\.json$/i.test(manifest.pathname)) throw fault("manifest", manifest.href, "does not name a .json file");
  const url = given.url === undefined ? new URL(".", download) : webAddress("project", given.url);
  return { url: url.href, manifest: manifest.href, download: download.href };
}
