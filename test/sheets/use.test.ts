import { expect, test } from "vitest";
import { actor, eventually, LAST_INTENT, open, run, tab, target, textOf, useTable } from "./support.ts";

const at = useTable();

test("a weapon's row shows its numbers; one click attacks, and a second button makes a full attack", async () => {
  const { gm } = at;
  const sheet = await open(gm, actor("Fighter"));
  const row = sheet.locator("[data-action=use][data-feature-key=silveredGreatsword]");
  await textOf(row).toMatch(/19–20\/×2 2d6\+7 slashing \+12$/);
  await target(gm, "Moon Stalker");
  await row.click();
  const on = [await gm.evaluate(`${actor("Moon Stalker")}.uuid`)];
  await eventually(gm, LAST_INTENT).toMatchObject({ kind: "use", on });
  const full = sheet.locator("[data-action=fullAttack][data-feature-key=greatsword]");
  await textOf(full).toBe("+12/+7");
  await full.click();
  await eventually(gm, `${LAST_INTENT}.choices`).toEqual({ fullAttack: true });
  expect(await gm.locator(".arbiter-use").count()).toBe(0);
});

test("Shift-click offers a situational bonus and nonlethal damage; Enter confirms", async () => {
  const { gm } = at;
  const sheet = await open(gm, actor("Fighter"));
  await sheet.locator("[data-action=use][data-feature-key=greatsword]").click({ modifiers: ["Shift"] });
  const dialog = gm.locator(".arbiter-use");
  await dialog.locator("[name=nonlethal]").check();
  await dialog.locator("[name=attackBonus]").fill("2");
  await textOf(dialog.locator("[data-line=attack]")).toContain("Melee +10");
  await dialog.locator("[name=attackBonus]").press("Enter");
  await eventually(gm, `${LAST_INTENT}.choices`).toEqual({ attackBonus: 2, nonlethal: true });
  await dialog.waitFor({ state: "detached" });
});

test("augments show their cost, damage and DC as they are bought, and are refused past the cap", async () => {
  const { gm } = at;
  await run(gm, "canvas.tokens.setTargets([])");
  const sheet = await open(gm, actor("Psion"));
  await tab(sheet, "magic");
  await sheet.locator("[data-action=use][data-feature-key=mindThrust]").click();
  const dialog = gm.locator(".arbiter-use");
  const [confirm, augment] = [dialog.locator("[data-action=confirm]"), dialog.locator('[name^="augment."]')];
  await textOf(dialog.locator(".fault")).toContain("needs a target");
  await target(gm, "Cinder Warden");
  await expect.poll(() => confirm.isEnabled()).toBe(true);

  await augment.fill("6");
  await textOf(dialog.locator(".status")).toMatch(/Cost 7, of at most 7.*60 → 53.*DC 18.*7d10/);
  await dialog.locator("[data-step=up]").click();
  await textOf(dialog.locator(".fault")).toMatch(/8.*7/);
  expect(await confirm.isDisabled()).toBe(true);
  await augment.fill("1.5");
  await textOf(dialog.locator(".fault")).toBe("“1.5” is not a whole number.");

  await augment.fill("2");
  await dialog.locator("[name=casterLevel]").fill("3");
  await textOf(dialog.locator(".status")).toMatch(/Cost 3, of at most 3.*Close \(30 ft\)/);
  await confirm.click();
  await expect.poll(() => sheet.locator('[name="pool.powerPoints"]').inputValue()).toBe("57");
});

test("a macro names an action by key, and a variant changes the preview", async () => {
  const { gm } = at;
  await run(gm, `arbiter.useAction(${actor("Psion")}, "energyRay")`);
  const dialog = gm.locator(".arbiter-use");
  await dialog.locator("[name=variant][value=sonic]").check();
  await textOf(dialog.locator("[data-line=effect]")).toBe("1d6−1 sonic");
  await dialog.locator("[data-action=confirm]").click();
  await eventually(gm, `${LAST_INTENT}.choices`).toEqual({ variant: "sonic", augments: { damage: 0 } });
});

test("a player's click reaches the referee", async () => {
  const player = await at.table.join("Player 1");
  const sheet = await open(player, actor("Wizard"));
  await tab(sheet, "magic");
  await sheet.locator("[data-action=use][data-feature-key=shield]").click();
  await textOf(sheet.locator("[data-stat=ac] b")).toBe("17");
  await textOf(sheet.locator("[data-key=shield].off .prepared b")).toBe("0");
  await player.close();
});

test("an action that asks for a number, and has daily uses, spends one", async () => {
  const { gm } = at;
  const inputs = [{ id: "gift", name: "Gift", initial: 2 }];
  const effects = [{ kind: "tempHp", amount: "@input.gift" }];
  const actions = { n0: { nature: "su", range: { type: "personal" }, usesPerDay: 3, inputs, effects } };
  const data = { name: "Resolve", type: "ability", system: { actions } };
  await run(gm, `${actor("Wizard")}.createEmbeddedDocuments("Item", [${JSON.stringify(data)}])`);
  const sheet = await open(gm, actor("Wizard"));
  await sheet.locator("[data-action=use][data-feature-key=resolve]").click();
  await gm.locator('.arbiter-use [name="input.gift"]').fill("9");
  await gm.locator(".arbiter-use [data-action=confirm]").click();
  await textOf(sheet.locator("[data-stat=temp] b")).toBe("9");
  await expect.poll(() => sheet.locator("[data-key=resolve] .pool input").inputValue()).toBe("2");
});
