import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { applyChanges, deepClone, difference, flattenObject, parseWire } from "../../src/table/common/objects.ts";
import { TABLE_STRINGS } from "../../src/table/common/strings.ts";
import { startTable, TableError } from "../../src/table/server/index.ts";
import { buildFixture, id } from "./fixture.ts";

let fixture, table, options;
beforeAll(async () => {
  fixture = await buildFixture();
  options = { ...fixture, port: 0, dataDir: path.join(fixture.folder, "data") };
  table = await startTable(options);
});
afterAll(async () => {
  await table.close();
  fixture.remove();
});

async function status(address, headers = {}) {
  const [response] = await once(get(table.url, { path: address, headers }), "response");
  return response.resume().statusCode;
}

async function connect(userId, origin = table.url) {
  const socket = new WebSocket(`${table.url.replace("http", "ws")}/socket?user=${userId}`, { origin });
  await once(socket, "message");
  const ask = (request) =>
    new Promise((resolve) => {
      socket.removeAllListeners("message");
      socket.on("message", (text) => JSON.parse(text).kind === "reply" && resolve(JSON.parse(text)));
      socket.send(typeof request === "string" ? request : JSON.stringify({ id: 1, ...request }));
    });
  const write = (action, documentName, entry, parentUuid = null) =>
    ask({ kind: "modify", operations: [{ action, documentName, parentUuid, entries: [entry], options: {} }] });
  return { socket, ask, write };
}

describe("requests", () => {
  test("serves the page and the release's files, by exact name only", async () => {
    for (const found of ["/", "/game", "/systems/tiny/system.json"]) expect(await status(found)).toBe(200);
    for (const absent of ["/systems/tiny/System.json", "/systems/tiny/../../../tiny.zip", "/..%2ftiny.zip", "/%"])
      expect(await status(absent)).toBe(404);
  });

  test("refuses other origins, other hosts and unknown users", async () => {
    expect(await status("/", { origin: "http://elsewhere.test" })).toBe(403);
    expect(await status("/", { host: "elsewhere.test" })).toBe(403);
    await expect(connect("gamemaster000001", "http://elsewhere.test")).rejects.toThrow("403");
    await expect(connect("nobody")).rejects.toThrow("403");
  });

  test("answers a malformed request with an error, and drops an oversized one", async () => {
    const { ask, socket } = await connect("gamemaster000001");
    expect((await ask("{")).error).toMatch(/JSON/);
    expect((await ask({ kind: "modify" })).error).toMatch(/Malformed/);
    socket.on("error", () => undefined).send("x".repeat(17 * 1024 * 1024));
    await new Promise((resolve) => socket.on("close", resolve));
    expect(await status("/")).toBe(200);
  });

  test("lets a player write only what is theirs", async () => {
    const { write, ask } = await connect("player0000000001");
    const scene = `Scene.${id("cellar")}`;
    const allowed = [
      ["update", "Actor", { _id: id("ada"), name: "Ada II" }],
      ["create", "Item", { name: "Rope", type: "gear" }, `Actor.${id("ada")}`],
      ["update", "Token", { _id: id("Ada"), x: 0 }, scene],
      ["create", "ChatMessage", { author: "player0000000001" }],
    ];
    const refused = [
      ["update", "Actor", { _id: id("rat"), name: "Mine" }],
      ["update", "Actor", { _id: id("ada"), ownership: { default: 3 } }],
      ["update", "Actor", { _id: id("rat"), name: "Mine" }, `${scene}.Token.${id("RatA")}`],
      ["delete", "Item", { _id: id("teeth") }, `Actor.${id("rat")}`],
      ["update", "Token", { _id: id("RatA"), x: 0 }, scene],
      ["create", "Actor", { name: "New", type: "hero" }],
      ["create", "ChatMessage", { author: "gamemaster000001" }],
      ["update", "User", { _id: "player0000000001", role: 4 }],
    ];
    for (const request of allowed) expect((await write(...request)).error).toBeUndefined();
    for (const request of refused) expect((await write(...request)).error).toMatch(/Player 1 lacks permission/);
    expect((await ask({ kind: "advance", seconds: 6 })).error).toMatch(/lacks permission/);
    expect((await ask({ kind: "setting", scope: "world", key: "tiny.gritty", value: true })).error).toMatch(
      /lacks permission/,
    );
  });
});

describe("a refused start", () => {
  test("names its cause and creates nothing", async () => {
    const dataDir = path.join(fixture.folder, "unused");
    const notZip = path.join(fixture.folder, "note.txt");
    writeFileSync(notZip, "hello");
    const cases = [
      [{ port: Number(new URL(table.url).port) }, /already in use/],
      [{ port: 70_000 }, /not a port/],
      [{ dataDir: options.dataDir }, /in use by another/],
      [{ dataDir: path.join(notZip, "data") }, /cannot be written/],
      [{ systemZip: path.join(fixture.folder, "none.zip"), language: "fr_FR" }, /introuvable/],
      [{ systemZip: notZip }, /not a usable system/],
      [{ clientDir: dataDir }, /page is missing/],
    ];
    for (const [change, message] of cases) {
      const error = await startTable({ ...options, dataDir, ...change }).catch((reason) => reason);
      expect(error).toBeInstanceOf(TableError);
      expect(error.message).toMatch(message);
    }
    expect(existsSync(dataDir)).toBe(false);
  });
});

test("a difference, sent over the wire, turns one object into the other", () => {
  const key = fc.constantFrom("a", "b", "c");
  const object = fc.object({ key, values: [fc.integer(), fc.boolean(), fc.constant(null)], maxDepth: 3 });
  fc.assert(
    fc.property(object, object, (before, after) => {
      expect(applyChanges(deepClone(before), parseWire(JSON.stringify(difference(before, after))))).toEqual(after);
    }),
  );
});

test("English and French have the same keys and placeholders", () => {
  const shape = (strings) =>
    Object.entries(flattenObject(strings)).map(([key, text]) => [key, text.match(/{\w+}/g)?.sort()]);
  expect(shape(TABLE_STRINGS.fr)).toEqual(shape(TABLE_STRINGS.en));
});
