import { test } from "vitest";
import { MIRE_STALKER } from "../statblock/blocks.ts";
import { actor, closeWindows, inspect, item, open, run, setTheme, tab, target, useTable } from "./support.ts";

const at = useTable();

test.each([
  ["en", "light"],
  ["fr", "dark"],
])("every window fits and passes axe in %s, %s", async (lang, theme) => {
  const page = await at.table.join("Second GM", { lang });
  await setTheme(page, theme);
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
