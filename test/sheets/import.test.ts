import { expect, test } from "vitest";
import { barrowHound, MIRE_STALKER } from "../statblock/blocks.ts";
import { eventually, textOf, useTable } from "./support.ts";

const at = useTable();

async function paste(text: string) {
  await at.gm.locator("[data-arbiter=import]").dispatchEvent("click");
  const dialog = at.gm.locator(".arbiter-import");
  await dialog.locator("textarea[name=text]").fill(text);
  return dialog;
}

test("a pasted block is previewed, then becomes an NPC whose sheet opens", async () => {
  const dialog = await paste(`${MIRE_STALKER}\nBog Lore (Ex): A mire stalker never loses its way in a marsh.`);
  await textOf(dialog.locator(".preview")).toMatch(/Mire Stalker.*Hit points 60.*AC 23.*Not automated.*Bog lore/i);
  await dialog.locator("[data-action=import]").click();
  const sheet = at.gm.locator(".arbiter-npc");
  await textOf(sheet.locator(".head")).toMatch(
    /Mire Stalker Outsider \(evil, extraplanar\) · Large · Always neutral evil CR 8/i,
  );
  await textOf(sheet.locator(".pill")).toContain("DR 5/magic");
  await textOf(sheet.locator("[data-line=manual]")).toMatch(/Bog lore/i);
  expect(await sheet.locator(".source").textContent()).toContain("feels every ripple");
});

test("text that is no stat block gives its cause, and cannot be imported", async () => {
  const dialog = await paste("<b>A shopping list</b>\neggs");
  await textOf(dialog.locator("h2")).toBe("<b>A shopping list</b>");
  await textOf(dialog.locator(".fault")).toMatch(/\w+ \w+/);
  expect(await dialog.locator("[data-action=import]").isDisabled()).toBe(true);
});

test("several blocks give several NPCs", async () => {
  const dialog = await paste(["Elder", "Young"].map((age) => `${age} ${barrowHound()}`).join("\n\n"));
  await textOf(dialog.locator("[data-action=import]")).toBe("Import 2 creatures");
  await dialog.locator("[data-action=import]").click();
  await eventually(at.gm, `game.actors.filter(({ name }) => name.endsWith("Barrow Hound")).length`).toBe(2);
  await at.gm.locator(".arbiter-npc").waitFor();
});

test("a player who cannot create actors has no import button", async () => {
  const player = await at.table.join("Player 1");
  expect(await player.locator("[data-arbiter=import]").count()).toBe(0);
});
