import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { DIST } from "../../src/build/paths.ts";
import { addressesFor } from "../../src/build/release/addresses.ts";
import { writeRelease } from "../../src/build/release/index.ts";
import { folderWith } from "./support.ts";

const FOLDER = "https://example.org/arbiter/v0.1.0";
const BESIDE = { url: `${FOLDER}/`, manifest: `${FOLDER}/system.json`, download: `${FOLDER}/arbiter.zip` };

test.each([FOLDER, `${FOLDER}/`, `${FOLDER}/arbiter.zip`, " HTTPS://Example.org/arbiter/v0.1.0\n"])(
  "%j puts the manifest beside the zip",
  (written) => expect(addressesFor(written)).toEqual(BESIDE),
);

test("the manifest and the project may be elsewhere", () => {
  const given = { manifest: "https://example.org/latest/system.json", url: "https://example.org/about" };
  expect(addressesFor(`${FOLDER}/a.zip?raw=1`, given)).toEqual({ ...given, download: `${FOLDER}/a.zip?raw=1` });
});

test.each([
  ["example.org/arbiter.zip", {}, "is not a whole http or https address"],
  ["ftp://example.org/arbiter.zip", {}, "is not a whole http or https address"],
  ["https://", {}, "is not a whole http or https address"],
  ["https://exa mple.org/a.zip", {}, "is not a whole http or https address"],
  ["https://ann:word@example.org/a.zip", {}, "holds a login"],
  [`${FOLDER}/system.json`, {}, "neither a .zip file nor a folder"],
  [`${FOLDER}/a.zip#top`, {}, "has a # part"],
  [`${FOLDER}/a.zip?raw=1`, {}, "give --manifest too"],
  [FOLDER, { manifest: FOLDER }, "does not name a .json file"],
  [FOLDER, { url: "home" }, 'The project address "home"'],
])("%s %j is refused", (written, given, cause) => expect(() => addressesFor(written, given)).toThrow(cause));

test("the release is the built zip with the addresses in its manifest, and that manifest", () => {
  const [built, folder] = [path.join(DIST, "arbiter.zip"), folderWith({ "old.zip": "" })];
  writeRelease(built, addressesFor(`${FOLDER}/arbiter-0.1.0.zip`), folder);
  expect(readdirSync(folder).sort()).toEqual(["arbiter-0.1.0.zip", "system.json"]);
  const [before, after] = [built, path.join(folder, "arbiter-0.1.0.zip")].map((zip) => unzipSync(readFileSync(zip)));
  const manifest = readFileSync(path.join(folder, "system.json"), "utf8");
  const download = `${FOLDER}/arbiter-0.1.0.zip`;
  expect(JSON.parse(manifest)).toEqual({ ...JSON.parse(strFromU8(before["system.json"])), ...BESIDE, download });
  expect(strFromU8(after["system.json"])).toBe(manifest);
  expect(Object.keys(after)).toEqual(Object.keys(before));
  expect(Object.keys(after).filter((name) => Buffer.compare(after[name], before[name]))).toEqual(["system.json"]);
});

test("the command refuses a bad address before it builds anything", () => {
  const { status, stderr } = spawnSync(process.execPath, ["src/build/release/run.js", "nowhere"], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^The download address "nowhere" .*\nUsage: /)]);
});
