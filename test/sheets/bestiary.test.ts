import { expect, test } from "vitest";
import { FEN_TYRANT, TYRAN_DES_MARAIS } from "../statblock/blocks-2024.ts";
import { MIRE_STALKER } from "../statblock/blocks.ts";
import { screenshot } from "../support/table.ts";
import { closeWindows, enter, eventually, open, textOf, useTable, violations } from "./support.ts";

const at = useTable("dnd2024");

async function launch(id: string, page = at.gm) {
  await page.locator(`[data-arbiter=${id}]`).dispatchEvent("click");
  return page.locator(`.arbiter-${id}`);
}

test("the bestiary filters by name, type, challenge and ability, and adds a creature to the world", async () => {
  const browser = await launch("bestiary");
  const names = browser.locator(".row .title");
  await browser.locator("[name=ability]").fill("regeneration");
  await textOf(names).toBe("Oni Shield Guardian Troll Troll Limb");
  await screenshot(at.gm, "bestiary-en");
  await browser.locator("[name=type]").selectOption("giant");
  await textOf(names).toBe("Troll Troll Limb");
  await browser.locator("[name=lowest]").selectOption("1");
  await textOf(names).toBe("Troll");
  expect(await violations(at.gm)).toEqual([]);
  await browser.locator("[data-action=add]").click();
  await eventually(at.gm, `game.actors.find(({ name }) => name === "Troll")?.figures.hp.max`).toBe(94);
  await browser.locator("[name=search]").fill("ogre");
  await textOf(browser.locator(".empty")).toBe("No creature matches.");
});

test("a trait typed on a sheet works, in either language", async () => {
  const troll = `game.actors.find(({ name }) => name === "Troll")`;
  const sheet = await open(at.gm, troll, true);
  await enter(sheet.locator("[name=typedTrait]"), "résistance au froid");
  await eventually(at.gm, `${troll}.figures.traits.get("resistance")?.[0].trait.to`).toEqual(["cold"]);
  await enter(sheet.locator("[name=typedTrait]"), "smells of cabbage");
  await textOf(at.gm.locator("body")).toContain("“smells of cabbage” was not understood");
  await screenshot(at.gm, "typed-trait-en");
});

test("the preview links spells, quotes what was not understood, and refuses another game's block", async () => {
  const dialog = await launch("import");
  await dialog.locator("textarea").fill(`${FEN_TYRANT}\n\n${MIRE_STALKER}`);
  await textOf(dialog.locator(".pill.good")).toContain("Fireball");
  await textOf(dialog.locator(".unread")).toBe(
    "Marsh Lore, not understood: The tyrant never loses its way among reeds",
  );
  await textOf(dialog.locator(".fault")).toContain("This is a 3.5 SRD stat block");
  await screenshot(at.gm, "import-2024-en");
});

test("a French GM finds and imports in French", async () => {
  const page = await at.table.join("Gamemaster", { lang: "fr" });
  const browser = await launch("bestiary", page);
  await browser.locator("[name=search]").fill("dragon d'airain adulte");
  await textOf(browser.locator(".row .title")).toBe("Dragon d’airain adulte");
  await browser.locator("[data-action=view]").click();
  await page.locator(".arbiter-npc").waitFor();
  await screenshot(page, "bestiary-fr");
  await closeWindows(page);
  const dialog = await launch("import", page);
  await dialog.locator("textarea").fill(TYRAN_DES_MARAIS);
  await textOf(dialog.locator(".pill.good")).toContain("Boule de feu");
  await screenshot(page, "import-2024-fr");
});
