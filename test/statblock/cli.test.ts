import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { importCommand, type ImportOptions } from "../../src/cli/import.ts";
import { barrowHound, MIRE_STALKER } from "./blocks.ts";

let folder = "";
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "arbiter-import-"))));
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
});

async function run(name: string, content: string | Uint8Array, options: ImportOptions = {}) {
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  writeFileSync(join(folder, name), content);
  const code = await importCommand(join(folder, name), { json: true, ...options });
  return { code, lines: log.mock.calls.map(([line]) => JSON.parse(line)) };
}

describe("arbiter import", () => {
  it("prints a line for each creature", async () => {
    expect(await run("two.txt", `${MIRE_STALKER}\n\n${barrowHound()}`)).toMatchObject({
      code: 0,
      lines: [
        { ruleset: "dnd35", summary: { hp: 60 }, warnings: [] },
        { summary: { hp: 26 }, warnings: [expect.stringContaining(" ")] },
      ],
    });
  });

  it("goes on past the bad rows of a batch", async () => {
    const rows = [
      JSON.stringify({ id: "a", text: "Nothing" }),
      "{",
      JSON.stringify({ id: "b" }),
      JSON.stringify({ id: 4, text: MIRE_STALKER }),
    ];
    const error = expect.any(String);
    expect(await run("batch.jsonl", rows.join("\r\n"))).toMatchObject({
      code: 1,
      lines: [{ id: "a", error }, { error }, { id: "b", error }, { id: 4, summary: { ac: 23 } }],
    });
  });

  it.each([
    ["a comment in a batch", "batch.jsonl", `// Marsh monsters\n${JSON.stringify({ text: MIRE_STALKER })}`],
    ["a comma after a row's last field", "batch.jsonl", JSON.stringify({ text: MIRE_STALKER }).replace(/}$/, ",}")],
    ["zero bytes that pad a line", "one.txt", MIRE_STALKER.replace("\n", "\0\0\n")],
  ])("passes over %s", async (_, name, content) => {
    expect(await run(name, content)).toMatchObject({ code: 0, lines: [{ summary: { hp: 60 } }] });
  });

  it("reads a batch that is one JSON array", async () => {
    const batch = JSON.stringify(
      [
        { id: "a", text: MIRE_STALKER },
        { id: "b", text: barrowHound() },
      ],
      null,
      2,
    );
    expect(await run("batch.json", batch)).toMatchObject({ code: 0, lines: [{ id: "a" }, { id: "b" }] });
  });

  it("gives 2 where nothing is read, and refuses an empty file", async () => {
    expect((await run("note.txt", "Buy milk")).code).toBe(2);
    await expect(run("empty.txt", "\n")).rejects.toThrow("Import.emptyFile");
  });

  it.each([
    ["UTF-16 with a byte order mark", Buffer.from(`\ufeff${MIRE_STALKER}`, "utf16le")],
    ["UTF-16 without one", Buffer.from(MIRE_STALKER, "utf16le").swap16()],
    [
      "Windows-1252",
      Buffer.from(
        MIRE_STALKER.replace(/[–—’×]/g, (mark) => ({ "–": "\x96", "—": "\x97", "’": "\x92" })[mark] ?? mark),
        "latin1",
      ),
    ],
  ])("reads a file in %s", async (_, bytes) => {
    const [clean] = (await run("clean.txt", MIRE_STALKER)).lines;
    expect((await run("saved.txt", bytes)).lines.at(-1)).toEqual(clean);
  });

  it("refuses a text file over 5 MB, a batch over 50 MB, and a PDF", async () => {
    await expect(run("long.txt", Buffer.alloc(5 * 2 ** 20 + 1, "a"))).rejects.toThrow("Cli.fileTooLarge");
    await expect(run("long", Buffer.alloc(5 * 2 ** 20 + 1, "a"))).rejects.toThrow("Import.tooLarge");
    await expect(run("long.jsonl", Buffer.alloc(50 * 2 ** 20 + 1, "a"))).rejects.toThrow("Cli.fileTooLarge");
    await expect(run("book.pdf", "%PDF-1.7")).rejects.toThrow("Import.notText");
  });

  it("writes Actors under safe names, and overwrites nothing", async () => {
    const out = join(folder, "actors");
    const text = barrowHound().replace("Barrow Hound", "../Évil <hound>");
    await run("one.txt", text, { out });
    await run("one.txt", text, { out });
    expect(readdirSync(out).sort()).toEqual(["evil-hound-2.json", "evil-hound.json"]);
    expect(JSON.parse(readFileSync(join(out, "evil-hound.json"), "utf8"))).toMatchObject({
      name: "../Évil <hound>",
      type: "npc",
      system: { creatureType: "undead", statBlock: text.trim() },
      items: [{ name: "Bite", type: "weapon" }],
    });
    await expect(run("one.txt", text, { out: join(folder, "one.txt") })).rejects.toThrow("Import.cannotWrite");
  });
});
