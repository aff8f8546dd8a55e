import { expect, test } from "vitest";
import {
  actor,
  drop,
  enter,
  eventually,
  item,
  LAST_INTENT,
  open,
  run,
  tab,
  target,
  textOf,
  useTable,
} from "./support.ts";

const at = useTable();
const [FIGHTER, WIZARD] = [actor("Fighter"), actor("Wizard")];

function giveFeat(owner: string, ...traits: object[]) {
  const data = { name: "Training", type: "feat", system: { traits: { ...traits } } };
  return run(at.gm, `${owner}.createEmbeddedDocuments("Item", [${JSON.stringify(data)}])`);
}

test("a switch takes up a stance and drops it, and keeps the keyboard's place", async () => {
  const sheet = await open(at.gm, FIGHTER);
  const stance = sheet.locator("[data-stance=fightDefensively]");
  await stance.press("Enter");
  await textOf(sheet.locator("[data-stat=ac] b")).toBe("23");
  expect(await stance.getAttribute("aria-pressed")).toBe("true");
  await at.gm.keyboard.press("Enter");
  await textOf(sheet.locator("[data-stat=ac] b")).toBe("21");
});

test("Shift-click adds a situational bonus to a save", async () => {
  const sheet = await open(at.gm, FIGHTER);
  await sheet.locator('[data-figure="save.will"]').click({ modifiers: ["Shift"] });
  await enter(at.gm.locator(".arbiter-use [name=bonus]"), "-2");
  await eventually(at.gm, LAST_INTENT).toMatchObject({ kind: "check", figure: "save.will", bonus: -2 });
});

test("a shot takes an arrow, an undo gives it back, and more arrows join the quiver", async () => {
  const { gm } = at;
  const sheet = await open(gm, FIGHTER);
  await target(gm, "Moss Hulk");
  const supply = sheet.locator(".row", { has: gm.locator(".supply", { hasText: "Arrows" }) });
  await textOf(supply.locator(".supply")).toBe("Arrows × 20");
  await supply.locator(".main").click();
  await textOf(supply.locator(".supply")).toBe("Arrows × 19");
  await gm.locator(".arbiter-card").last().getByRole("button", { name: "Undo" }).click();
  await textOf(supply.locator(".supply")).toBe("Arrows × 20");
  await supply.locator(".main").click();
  await textOf(supply.locator(".supply")).toBe("Arrows × 19");
  await drop(gm, sheet, "dnd35-equipment", "arrows");
  await textOf(supply.locator(".supply")).toBe("Arrows × 39");
});

test("coins are counted and weighed, and a heavy purse slows its owner", async () => {
  const { gm } = at;
  await run(gm, `Actor.create({ name: "Miser", type: "character" })`);
  const sheet = await open(gm, actor("Miser"), true);
  await tab(sheet, "gear");
  const gold = sheet.locator('[name="coins.gp"]');
  await enter(gold, "2000");
  await textOf(sheet.locator("[data-stat=weight] b, [data-stat=load]")).toBe("40 lb Medium load");
  await textOf(sheet.locator('[data-stat="speed.land"] b')).toBe("20 ft");
  await enter(gold, "-2500");
  await textOf(gm.locator(".notification")).toContain("The purse holds only 2000 gp.");
  await enter(gold, "-500");
  await textOf(sheet.locator("[data-stat=weight] b, [data-stat=load]")).toBe("30 lb Light load");
});

test("a favourite stays in view on every tab; a search finds either language and outlasts a redraw", async () => {
  const { gm } = at;
  const sheet = await open(gm, WIZARD);
  await sheet.locator("[role=tab][data-tab=combat]").press("ArrowRight");
  await sheet.locator("[data-key=shield] [data-action=toggleFavourite]").click();
  await textOf(sheet.locator(".favourites .title")).toBe("Shield");
  await sheet.locator("[data-filter=text]").fill("MAINS brulantes");
  const shown = sheet.locator(".panels .row:visible .title");
  await textOf(shown).toBe("Burning Hands");
  await sheet.locator(".favourites .main").click();
  await textOf(sheet.locator("[data-stat=ac] b")).toBe("17");
  await textOf(shown).toBe("Burning Hands");
  await sheet.locator("[data-filter=text]").fill("zzz");
  await textOf(sheet.locator(".nothing:visible")).toBe("Nothing matches.");
  await tab(sheet, "gear");
  await textOf(sheet.locator(".favourites .title")).toBe("Shield");
});

test("a spell is prepared with metamagic in a higher slot, once there is room", async () => {
  const { gm } = at;
  await giveFeat(WIZARD, { kind: "metamagic", change: "empower" });
  const sheet = await open(gm, WIZARD);
  await tab(sheet, "magic");
  await sheet.locator("[data-key=burningHands] [data-action=prepareCopy]").click();
  const dialog = gm.locator(".arbiter-use");
  await dialog.locator("[value=empower]").check();
  await dialog.locator("[data-action=confirm]").click();
  await textOf(gm.locator(".notification")).toContain("Too many spells prepared at level 3");
  const third = sheet.locator(".circle", { has: gm.locator('[data-pool="slot:wizard:3"]') });
  await enter(third.locator("[data-change=prepare]").first(), "0");
  await textOf(third.locator(".tier")).not.toMatch(/(\d) of \1 prepared/);
  await dialog.locator("[data-action=confirm]").click();
  await textOf(third.locator("[data-key=burningHands]")).toMatch(/Burning Hands.*Empower.*1 \//i);
});

test("with the feat, two weapons have a button of their own", async () => {
  const { gm } = at;
  await giveFeat(WIZARD, { kind: "quality", id: "twoWeaponFighting" });
  await run(gm, `${item("Wizard", "dagger")}.update({ "system.quantity": 2 })`);
  const sheet = await open(gm, WIZARD);
  await tab(sheet, "combat");
  const button = sheet.locator("[data-action=fullAttack][data-feature-key=dagger]");
  await textOf(button).toBe("+0 & +0");
  await button.click({ modifiers: ["Shift"] });
  await textOf(gm.locator(".arbiter-use [data-line=blows]")).toBe("+0 & +0");
  await gm.locator(".arbiter-use [name=offHand]").selectOption("");
  await textOf(gm.locator(".arbiter-use [data-line=blows]")).toBe("");
});

// The table has no hotbar, so the test stands in for Foundry's macros.
test("a row that is dragged to the hotbar gives a macro that uses that action", async () => {
  const { gm } = at;
  const sheet = await open(gm, WIZARD);
  await tab(sheet, "combat");
  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await sheet.locator(".row", { hasText: "Dagger (thrown)" }).dispatchEvent("dragstart", { dataTransfer });
  const dragged = await dataTransfer.evaluate((transfer) => transfer.getData("text/plain"));
  const [slot, name, command]: [number, string, string] = await gm.evaluate(`new Promise((resolve) => {
    Object.defineProperty(game, "macros", { value: [] });
    globalThis.Macro = { create: async (data) => data };
    Object.defineProperty(game.user, "assignHotbarMacro", { value: ({ name, command }, slot) => resolve([slot, name, command]) });
    Hooks.call("hotbarDrop", {}, ${dragged}, 3);
  })`);
  expect([slot, name]).toEqual([3, "Dagger (thrown)"]);
  await target(gm, "Moss Hulk");
  await gm.evaluate(`void ${command}`);
  await eventually(gm, LAST_INTENT).toMatchObject({ kind: "use", action: "thrown" });
});

test("a row can be dragged with the mouse, and carries its item", async () => {
  const { gm } = at;
  const sheet = await open(gm, WIZARD);
  await tab(sheet, "combat");
  await gm.evaluate(() =>
    addEventListener("dragstart", ({ dataTransfer }) => (globalThis.dragged = dataTransfer.getData("text/plain"))),
  );
  await sheet.locator(".row", { hasText: "Dagger (thrown)" }).dragTo(sheet.locator(".head"));
  const uuid = await gm.evaluate(`${item("Wizard", "dagger")}.uuid`);
  await eventually(gm, "JSON.parse(dragged)").toEqual({ type: "Item", uuid, actionId: "thrown" });
});

test("an attack's row shows the damage that every hit carries, and not what only some foes take", async () => {
  const sheet = await open(at.gm, FIGHTER);
  await tab(sheet, "combat");
  await giveFeat(FIGHTER, {
    kind: "attackEffects",
    effects: [
      { kind: "damage", amount: "1d6", type: "fire" },
      { kind: "damage", amount: "3d6", type: "acid", when: ["foe:type:undead"] },
    ],
  });
  const row = sheet.locator(".panels .row", { hasText: "Greatsword" }).first();
  await textOf(row).toMatch(/2d6\+8 slashing, 1d6 fire/);
  await textOf(row).not.toMatch(/acid/);
});
