import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { MIRE_STALKER } from "../statblock/blocks.ts";
import { screenshot } from "../support/table.ts";
import { actor, closeWindows, item, open, run, tab, target, useTable, violations } from "./support.ts";

const at = useTable();

/** Elements whose text is wider than they are. */
function overflowing(window: Locator): Promise<string[]> {
  return window.evaluate((root) =>
    [...root.querySelectorAll(".window-content :is(button, .stat, .side, .panels, .page, .tabs, .loss, .wounds)")]
      .filter((element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

async function inspect(page: Page, name: string): Promise<void> {
  const window = page.locator(".arbiter-app").last();
  await screenshot(page, `sheets-${name}`);
  const stray = (await window.innerText()).match(/ARBITER\S*|\b(Sheet|Field)\.\S+|\{\w+\}|undefined/g) ?? [];
  expect.soft([name, ...stray, ...(await overflowing(window)), ...(await violations(page))]).toEqual([name]);
}

test.each([
  ["en", "light"],
  ["fr", "dark"],
])("every window fits and passes axe in %s, %s", async (lang, theme) => {
  const page = await at.table.join("Second GM", { lang });
  await run(page, `document.body.className = document.body.className.replace(/theme-\\w+/, "theme-${theme}")`);
  const look = (name: string) => inspect(page, `${lang}-${name}`);
  await closeWindows(page);
  await run(page, `${actor("Wizard")}.toggleStatusEffect("shaken", { active: true })`);

  for (const editing of [false, true]) {
    const sheet = await open(page, actor("Wizard"), editing);
    if (editing) await sheet.locator("summary[data-fold=conditions]").dispatchEvent("click");
    for (const id of ["magic", "skills", "features", "gear", "levels", "profile", "combat"]) {
      await tab(sheet, id);
      await look(`${id}${editing ? "-edit" : ""}`);
    }
    await closeWindows(page);
  }

  await target(page, "Cinder Warden");
  await run(page, `arbiter.useAction(${actor("Psion")}, "energyRay")`);
  await look("use");
  await closeWindows(page);

  await open(page, item("Psion", "egoWhip"));
  await look("item");
  const sheet = await open(page, item("Psion", "egoWhip"), true);
  await look("item-edit");
  await sheet.locator("[data-action=editAction]").click();
  await page.locator(".arbiter-editor").waitFor();
  await look("editor");
  await closeWindows(page);

  await page.locator("[data-arbiter=import]").dispatchEvent("click");
  await page.locator(".arbiter-import textarea").fill(MIRE_STALKER);
  await page.locator(".arbiter-import article").waitFor();
  await look("import");
  await page.locator("[data-action=import]:visible").last().click();
  await page.locator(".arbiter-npc").waitFor();
  await look("npc");
  await page.locator(".arbiter-npc [data-action=toggleMode]").click();
  await page.locator(".arbiter-npc [name=newTrait]").waitFor();
  await look("npc-edit");
  await page.close();
});
