import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { DIST } from "../../src/build/paths.ts";

const CLI = path.join(DIST, "cli.js");
const folder = mkdtempSync(path.join(tmpdir(), "arbiter-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

const arbiter = (words: string[], LC_ALL = "C") =>
  spawnSync(process.execPath, [CLI, ...words], { encoding: "utf8", cwd: folder, env: { ...process.env, LC_ALL } });

function file(name: string, content: unknown) {
  writeFileSync(path.join(folder, name), Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return name;
}

const burn = (hp) => ({
  name: "Burn",
  creatures: { imp: {} },
  steps: [
    { do: "apply", on: ["imp"], effects: [{ damage: 4, type: "fire" }], expect: { "imp.hp": hp } },
    { do: "undo", expect: { "imp.hp": 50 } },
  ],
});

test("run exits 0 when every expectation holds, in UTF-16 too", () => {
  const { status, stdout } = arbiter([
    "run",
    file("good.json", Buffer.from(`\uFEFF${JSON.stringify(burn(46))}`, "utf16le")),
  ]);
  expect([status, stdout]).toEqual([0, "pass  Burn\n1 passed, 0 failed\n"]);
});

test("run --json reports every step and goes on past a failure and past a scenario that cannot be played", () => {
  const { status, stdout } = arbiter([
    "run",
    "--json",
    file("mixed.json", [{ name: "Odd", ruleset: "x" }, burn(null)]),
  ]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual([
    { name: "Odd", error: expect.stringContaining("not available"), steps: [] },
    { name: "Burn", steps: [{ actual: { "imp.hp": 46 } }, { actual: { "imp.hp": 50 } }] },
  ]);
});

test.each([
  [["run", "absent.json"], "absent.json: there is no such file"],
  [["run", file("torn.json", Buffer.from('{"steps": ['))], "torn.json: this is neither JSON nor YAML"],
  [["run", file("other.json", { hello: 1 })], "other.json: creatures: this field is required"],
  [["run"], "missing required argument"],
  [["table", "--port", "http"], "“http” is no port"],
])("%j exits 2 and names the cause", (words, cause) => {
  const { status, stderr } = arbiter(words);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test("messages follow the locale", () => {
  expect(arbiter(["run", "absent.json"], "fr_FR.UTF-8").stderr).toContain("ce fichier n’existe pas");
});

test("table serves its page, and a second one on the same port says so and makes no world", async () => {
  const first = spawn(process.execPath, [CLI, "table", "--port", "0", "--data", "one"], { cwd: folder });
  try {
    const [url, port] = /http:\/\/[\d.]+:(\d+)/.exec(String(await once(first.stdout, "data")));
    expect((await fetch(`${url}/systems/arbiter/system.json`)).status).toBe(200);
    const { status, stderr } = arbiter(["table", "--port", port, "--data", "two"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(port)]);
    expect(existsSync(path.join(folder, "two"))).toBe(false);
  } finally {
    first.kill();
  }
  expect(await once(first, "exit")).toEqual([0, null]);
});
