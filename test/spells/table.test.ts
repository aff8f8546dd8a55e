import { expect, test } from "vitest";
import { actor, drop, enter, eventually, item, open, textOf, useTable, violations } from "../sheets/support.ts";
import { idOf, use } from "../support/play.ts";
import { screenshot } from "../support/table.ts";

const at = useTable();
const inPack = (key: string) =>
  `(await game.packs.get("arbiter.dnd35-spells").getDocuments()).find((each) => each.feature.key === "${key}")`;

test("a player makes a wand from a spell's sheet, and it spends a charge", async () => {
  const player = await at.table.join("Player 1");
  const sheet = await open(player, item("Wizard", "magicMissile"));
  await sheet.locator("[data-action=store]").click();
  const dialog = player.locator(".arbiter-use");
  await dialog.locator("[name=item]").selectOption("wand");
  await screenshot(player, "spell-store");
  expect(await violations(player)).toEqual([]);
  await enter(dialog.locator("[name=casterLevel]"), "3");
  const wand = item("Wizard", "wandOfMagicMissile");
  await eventually(player, `${wand}?.system.price`).toBe(2250);

  await use(player, await idOf(player, "Wizard"), "wandOfMagicMissile", [await idOf(player, "Moon Stalker")]);
  await eventually(player, `${actor("Wizard")}.creature.tally["charges:" + ${wand}.id]`).toBe(1);
  await player.close();
});

test("a scroll of summon monster puts a celestial creature on the board", async () => {
  const { gm } = at;
  await drop(gm, await open(gm, actor("Wizard")), "dnd35-spells", "summonMonsterI");
  await eventually(gm, `${item("Wizard", "summonMonsterI")}?.type`).toBe("spell");
  await (await open(gm, item("Wizard", "summonMonsterI"))).locator("[data-action=store]").click();
  await gm.locator(".arbiter-use [data-action=confirm]").click();
  await eventually(gm, `${item("Wizard", "scrollOfSummonMonsterI")}?.system.price`).toBe(25);
  await gm.evaluate("Promise.all([...game.combats].map((each) => each.delete())).then(() => null)");
  await gm.evaluate(
    "Promise.all([...foundry.applications.instances.values()].map((each) => each.close())).then(() => null)",
  );

  await use(gm, await idOf(gm, "Wizard"), "scrollOfSummonMonsterI", []);
  await screenshot(gm, "spell-summon");
  await gm.getByRole("button", { name: "Dog (celestial)", exact: true }).first().click();
  const facts = `(({ scope }) => ["self:summoned", "self:alignment:good"].map((fact) => scope.fact(fact)))`;
  const summoned = `canvas.scene.tokens.filter((each) => each.getFlag("arbiter", "bond"))`;
  await eventually(gm, `${summoned}.map((each) => ${facts}(each.actor.figures))`).toEqual([[true, true]]);
});

test("a spell's sheet reads in French", async () => {
  const page = await at.table.join("Player 2", { lang: "fr", canvas: false });
  const id = await page.evaluate(`(async () => (await ${inPack("holySmite")}.sheet.render({ force: true })).id)()`);
  await textOf(page.locator(`[id="${id}"]`)).toMatch(/Châtiment sacré.*Domaine.*Volonté/is);
  await screenshot(page, "spell-fr");
  await page.close();
});
