import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium, type Page } from "playwright-core";
import { DIST } from "../../src/build/paths.ts";
import { startFor } from "../../src/cli/table.ts";
import { startTable, type Table } from "../../src/table/server/index.ts";
import { readWorld, type SavedWorld, writeWorld } from "./saved-world.ts";

const ARBITER = path.join(DIST, "arbiter.zip");
const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = BROWSERS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  for (const candidate of process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath) {
    try {
      accessSync(candidate, constants.X_OK);
      return candidate;
    } catch {
      continue;
    }
  }
  throw new Error(
    `The browser tests need Chromium: put one of ${BROWSERS.join(", ")} on PATH, or set CHROMIUM to its path.`,
  );
}

export async function untilReady(page: Page): Promise<void> {
  await page.waitForSelector("body[data-ready], body[data-failed], main.join", { state: "attached", timeout: 60_000 });
  if (await page.locator("body[data-ready]").count()) return;
  throw new Error(
    `Could not join: ${await page.evaluate("window.practiceTable?.problems.join('; ') ?? document.body.innerText")}`,
  );
}

/** The built `arbiter table` in a process of its own, which is closed by killing it. */
async function spawnTable({ port, dataDir }: { port: number; dataDir: string }): Promise<Table> {
  const command = [path.join(DIST, "cli.js"), "table", "--port", String(port), "--data", dataDir];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [said] = await Promise.race([once(child.stdout, "data"), exited]);
  const close = async () => void (child.kill("SIGKILL"), await exited);
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(said)) ?? [];
  if (url) return { url, close };
  await close();
  throw new Error(`The table did not start: ${said}`);
}

export type OpenTable = Awaited<ReturnType<typeof openTable>>;

/** Starts a practice table on a game's ready encounter, and a browser to join it with. With `ruleset: null`, none is chosen. */
export async function openTable({
  ruleset = "dnd35" as string | null,
  systemZip = ARBITER,
  modules = [] as string[],
  clientDir = path.join(DIST, "table"),
  /** The 3.5 table, whose `restart` kills it. */
  killable = false,
  /** A saved world to open, in place of a new one. */
  saved = undefined as SavedWorld | undefined,
} = {}) {
  const serve = killable ? spawnTable : startTable;
  const executablePath = findChromium();
  const dataDir = mkdtempSync(path.join(tmpdir(), "practice-table-"));
  const removeData = () => rmSync(dataDir, { recursive: true, force: true });
  if (saved) await writeWorld(dataDir, saved);
  const start = systemZip === ARBITER ? startFor(ruleset) : {};
  let server = await serve({ port: 0, dataDir, systemZip, clientDir, start, modules }).catch((error) => {
    removeData();
    throw error;
  });
  const { url } = server;
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const pages: Page[] = [];
  const problems: string[] = [];
  const openPages = () => pages.filter((page) => !page.isClosed());

  return {
    url,

    /** What is on disk now. */
    saved: () => readWorld(dataDir),

    /** Opens a tab, with its own storage, and waits for `game.ready`. */
    async join(user: string, { lang = "en", canvas = true } = {}): Promise<Page> {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.on("pageerror", (error) => problems.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        const source = message.location().url;
        // A tab polls join.json while the server restarts.
        if (message.type() !== "error" || source.endsWith("/join.json")) return;
        problems.push(`${user}: ${message.text()}${message.text().startsWith("Failed to load") ? ` ${source}` : ""}`);
      });
      pages.push(page);
      await page.goto(`${url}/game?${new URLSearchParams({ user, lang, canvas: canvas ? "on" : "off" })}`);
      await untilReady(page);
      return page;
    },

    /** Restarts the server on the same world, and waits until every open tab has reloaded itself. */
    async restart(changed: { modules?: string[] } = {}): Promise<void> {
      const reloads = openPages().map((page) => page.waitForEvent("load", { timeout: 60_000 }));
      await server.close();
      server = await serve({
        port: Number(new URL(url).port),
        dataDir,
        systemZip,
        clientDir,
        modules,
        ...changed,
      });
      await Promise.all(reloads);
      await Promise.all(openPages().map(untilReady));
    },

    /** The table's problems, page errors and console errors of all tabs, since the last call. */
    async problems(): Promise<string[]> {
      await Promise.all(openPages().map((page) => page.evaluate("void window.practiceTable?.problems.splice(0)")));
      return problems.splice(0);
    },

    async close(): Promise<void> {
      await browser.close();
      await server.close();
      removeData();
    },
  };
}

/** Sets the next faces that this tab rolls, as [sides, face]. Later dice are random again. */
export async function loadDice(page: Page, dice: [sides: number, face: number][]): Promise<void> {
  for (const [sides, face] of dice)
    if (!(face >= 1 && face <= sides)) throw new Error(`A d${sides} has no face ${face}.`);
  const uniforms = dice.map(([sides, face]) => 1 - (face - 0.5) / sides);
  await page.evaluate(`{
    const queue = ${JSON.stringify(uniforms)};
    void (CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random());
  }`);
}

/** Saves test/screenshots/NAME.png and returns its path. */
export async function screenshot(page: Page, name: string): Promise<string> {
  const file = path.join(import.meta.dirname, "..", "screenshots", `${name}.png`);
  mkdirSync(path.dirname(file), { recursive: true });
  await page.screenshot({ path: file });
  return file;
}
