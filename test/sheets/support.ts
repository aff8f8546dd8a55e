import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { type OpenTable, openTable, screenshot } from "../support/table.ts";

/** Code for the page that gives an actor of the ready encounter by its English name: its token's, if it has one. */
export function actor(name: string): string {
  const test = `(each) => each?._source.name === ${JSON.stringify(name)}`;
  return `(canvas.scene?.tokens.map((token) => token.actor).find(${test}) ?? game.actors.find(${test}))`;
}

export function item(owner: string, key: string): string {
  return `${actor(owner)}.items.find((each) => each.feature.key === "${key}")`;
}

export async function run(page: Page, code: string): Promise<void> {
  await page.evaluate(`(async () => { await (${code}); })()`);
}

export async function open(page: Page, document: string, editing = false): Promise<Locator> {
  const id = await page.evaluate(`${document}.sheet.render({ force: true, editing: ${editing} }).then(({ id }) => id)`);
  return page.locator(`[id="${id}"]`);
}

export function target(page: Page, name: string): Promise<void> {
  return run(page, `canvas.tokens.setTargets([canvas.scene.tokens.find((each) => each.actor === ${actor(name)}).id])`);
}

export async function tab(sheet: Locator, id: string): Promise<void> {
  await sheet.locator(`[role=tab][data-tab=${id}]`).click();
  await sheet.locator(`[role=tabpanel][data-tab=${id}]`).waitFor();
}

export async function enter(input: Locator, text: string): Promise<void> {
  await input.fill(text);
  await input.press("Enter");
}

const PATIENCE = { timeout: 15_000 };

export function eventually(page: Page, code: string) {
  return expect.poll(() => page.evaluate(code), PATIENCE);
}

export function textOf(locator: Locator) {
  return expect.poll(async () => (await locator.allTextContents()).join(" ").replace(/\s+/g, " ").trim(), PATIENCE);
}

export const LAST_INTENT = "game.messages.contents.at(-1)?.system.card?.intent";

export async function drop(page: Page, sheet: Locator, pack: string, key: string): Promise<void> {
  const uuid = await page.evaluate(
    `game.packs.get("arbiter.${pack}").getDocuments().then((all) => all.find((each) => each.feature.key === "${key}").uuid)`,
  );
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", text);
      return transfer;
    },
    JSON.stringify({ type: "Item", uuid }),
  );
  await sheet.dispatchEvent("drop", { dataTransfer });
}

/** Violations of serious or critical impact in the open windows. */
export async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const found: axe.Result[] = await page.evaluate(`axe.run(".arbiter-app").then(({ violations }) => violations)`);
  return found
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** Elements whose text is wider than they are. */
function overflowing(window: Locator): Promise<string[]> {
  const boxes =
    "button, .stat, .side, .panels, .page, .tabs, .loss, .wounds, .track, .gauge, .tier, .purse, .statistic";
  return window.evaluate(
    (root, selector) =>
      [...root.querySelectorAll(selector)]
        .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.outerHTML.slice(0, 120)),
    `.window-content :is(${boxes})`,
  );
}

/** Takes a screenshot of the newest window, which must fit, pass axe and show no raw key. */
export async function inspect(page: Page, name: string): Promise<void> {
  const window = page.locator(".arbiter-app").last();
  await screenshot(page, `sheets-${name}`);
  const stray = (await window.innerText()).match(/ARBITER\S*|\b[A-Z]\w+\.[a-z]\w+|\{\w+\}|undefined|NaN/g) ?? [];
  expect.soft([name, ...stray, ...(await overflowing(window)), ...(await violations(page))]).toEqual([name]);
}

export function setTheme(page: Page, theme: string): Promise<void> {
  return run(page, `document.body.className = document.body.className.replace(/theme-\\w+/, "theme-${theme}")`);
}

export function closeWindows(page: Page): Promise<void> {
  return run(page, "Promise.all([...foundry.applications.instances.values()].map((each) => each.close()))");
}

/** One table for a file, with the GM's tab. Each test ends with no window open and no problem reported. */
export function useTable(ruleset = "dnd35"): { table: OpenTable; gm: Page } {
  const context = {} as { table: OpenTable; gm: Page };
  beforeAll(async () => {
    context.table = await openTable({ ruleset });
    context.gm = await context.table.join("Gamemaster");
    context.gm.setDefaultTimeout(PATIENCE.timeout);
  });
  afterEach(async () => {
    await closeWindows(context.gm);
    expect(await context.table.problems()).toEqual([]);
  });
  afterAll(() => context.table.close());
  return context;
}
