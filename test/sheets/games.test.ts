import { beforeAll, describe, expect, test } from "vitest";
import { addCast } from "./cast.ts";
import { actor, closeWindows, inspect, open, setTheme, tab, textOf, useTable } from "./support.ts";

const [HERO, DRAKE] = [actor("Ilse"), actor("Ash Drake")];

describe.each([
  ["pf1", "longsword", "shield"],
  ["dnd2024", "shortsword", "frostLance"],
] as const)("%s", (ruleset, weapon, spell) => {
  const at = useTable(ruleset);
  beforeAll(() => addCast(at.gm, ruleset));

  test.each([
    ["en", "dark"],
    ["fr", "light"],
  ])("its sheets fit and pass axe in %s, %s", async (lang, theme) => {
    const page = await at.table.join("Second GM", { lang });
    await setTheme(page, theme);
    const look = (name: string) => inspect(page, `${ruleset}-${lang}-${name}`);
    await closeWindows(page);
    const sheet = await open(page, HERO);
    for (const [id, key] of [["combat", weapon], ["magic", spell], ["skills"], ["gear"]]) {
      await tab(sheet, id);
      await look(id);
      if (!key) continue;
      await sheet.locator(`[data-key=${key}] [data-action=configure]`).click();
      await page.locator(".arbiter-use").waitFor();
      await look(`${id}-use`);
      await page.locator(".arbiter-use [data-action=close]").click();
      await page.locator(".arbiter-use").waitFor({ state: "detached" });
    }
    await closeWindows(page);
    await open(page, DRAKE);
    await look("npc");
    await open(page, DRAKE, true);
    await look("npc-edit");
    await page.close();
  });

  test.runIf(ruleset === "pf1")("it shows manoeuvres and concentration, and a monster in three blocks", async () => {
    const sheet = await open(at.gm, HERO);
    await textOf(sheet.locator(".tiles").last()).toBe("Initiative +2 BAB +6 CMB +9 CMD 21");
    await tab(sheet, "magic");
    await textOf(sheet.locator(".book > header .stat")).toBe("Caster level 4 Concentration +7");
    await sheet.locator("[data-key=shield] [data-action=configure]").click();
    await at.gm.locator(".arbiter-use [value=extend]").check();
    await textOf(at.gm.locator(".arbiter-use .status")).toMatch(/level 2.*4 → 3.*8 minutes/);
    const monster = await open(at.gm, DRAKE);
    await textOf(monster.locator(".band")).toBe("Defence Offence Statistics");
    expect(await monster.innerText()).not.toMatch(/Grapple \+|Power points/);
  });
});
