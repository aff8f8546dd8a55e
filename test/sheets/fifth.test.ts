import { beforeAll, expect, test } from "vitest";
import { loadDice } from "../support/table.ts";
import { addCast } from "./cast.ts";
import { actor, enter, eventually, LAST_INTENT, open, tab, textOf, useTable } from "./support.ts";

const at = useTable("dnd2024");
const [HERO, DRAKE] = [actor("Ilse"), actor("Ash Drake")];
beforeAll(() => addCast(at.gm, "dnd2024"));

test("a character shows proficiency, six saves, training and passive Perception, and nothing of the other games", async () => {
  const sheet = await open(at.gm, HERO);
  await textOf(sheet.locator(".side .stat b")).toBe("16 +3 +3 30 ft 14");
  await textOf(sheet.locator(".abilities .save")).toBe("● Save +3 ○ Save +3 ● Save +5 ○ Save +3 ○ Save +1 ○ Save −1");
  await textOf(sheet.locator("[data-key=shortsword]")).toMatch(/mastery: vex.*1d6\+3 piercing \+6 \+6\/\+6 Off hand/i);
  await textOf(sheet.locator("[data-section=bonus] .title")).toBe("Second Wind");
  expect(await sheet.innerText()).not.toMatch(/Flat-footed|BAB|Fortitude|Nonlethal|Power points/);
  await tab(sheet, "skills");
  await textOf(sheet.locator('[data-key="skill.arcana"]')).toBe("◉ Arcana Int +9");
  expect(await sheet.locator('[data-key="skill.stealth"] .edge').getAttribute("aria-label")).toBe(
    "Disadvantage: Scale Mail",
  );
  await textOf(sheet.locator('[data-stat="tool.thievesTools"] b')).toBe("+6");
});

test("Expertise is set in edit mode, and taken away again", async () => {
  const sheet = await open(at.gm, HERO, true);
  await tab(sheet, "skills");
  for (const [times, bonus] of [
    ["2", "+7"],
    ["0", "+1"],
  ]) {
    await sheet.locator('[name="skill.insight"]').selectOption(times);
    await textOf(sheet.locator('[data-key="skill.insight"] b')).toBe(bonus);
  }
  await sheet.locator("[data-action=toggleMode]").click();
});

test("Advantage is chosen at roll time", async () => {
  const sheet = await open(at.gm, HERO);
  await sheet.locator('[data-figure="save.con"]').click({ modifiers: ["Shift"] });
  await at.gm.locator(".arbiter-use [name=mode]").selectOption("advantage");
  await loadDice(at.gm, [
    [20, 3],
    [20, 15],
  ]);
  await at.gm.locator(".arbiter-use [data-action=confirm]").click();
  await eventually(at.gm, "game.messages.contents.at(-1)?.system.card?.resolution.outcomes[0]?.total").toBe(20);
});

test("boxes set Exhaustion, Heroic Inspiration and death saves", async () => {
  const sheet = await open(at.gm, HERO);
  const box = (id: string, index: number) => sheet.locator(`[data-stance="${id}.${index}"]`);
  await box("exhaustion", 1).click();
  await textOf(sheet.locator(".head .pill")).toBe("Exhaustion 2");
  await textOf(sheet.locator('[data-stat="save.con"] b, [data-stat="speed.land"] b')).toBe("20 ft +1");
  await box("exhaustion", 0).click();
  await textOf(sheet.locator(".head .pill")).toBe("Exhaustion 1");
  await box("exhaustion", 0).click();
  await box("inspired", 0).click();
  await eventually(at.gm, `[...${HERO}.figures.conditions]`).toEqual(["inspired"]);
  await enter(sheet.locator('[name="pool.hp"]'), "0");
  await box("deathSaves:failed", 1).click();
  await eventually(at.gm, `${HERO}.creature.tally["deathSaves:failed"]`).toBe(2);
  await enter(sheet.locator('[name="pool.hp"]'), "30");
  await expect.poll(() => box("deathSaves:failed", 0).getAttribute("aria-pressed")).toBe("false");
});

test("after a Short Rest a button spends a Hit Die", async () => {
  const { gm } = at;
  const sheet = await open(gm, HERO);
  await enter(sheet.locator('[name="pool.hitDice:6"]'), "0");
  await sheet.locator("[data-rest=short]").click();
  await loadDice(gm, [[10, 7]]);
  await sheet.locator("[data-stat=spendHitDie]").click();
  await eventually(gm, `${HERO}.figures.hp.value`).toBe(39);
  await expect.poll(() => sheet.locator('[name="pool.hitDice:10"]').inputValue()).toBe("4");
});

test("spells are prepared up to the class's number, upcast, and cast as rituals with Concentration", async () => {
  const { gm } = at;
  const sheet = await open(gm, HERO);
  await tab(sheet, "magic");
  await textOf(sheet.locator(".book > header .inline")).toBe("2 of 2 prepared Intelligence Save DC 14 Attack +6");
  await sheet.locator("[data-key=mistyStep] [data-action=togglePrepared]").click();
  await textOf(gm.locator(".notification")).toContain("No more than 2 spells can be prepared.");

  const dialog = gm.locator(".arbiter-use");
  await sheet.locator("[data-action=use][data-feature-key=frostLance]").click();
  await dialog.locator("[name=slot]").selectOption("2");
  await textOf(dialog.locator(".status")).toMatch(/level 2.*2 → 1.*4d6 cold/i);
  await dialog.locator("[data-action=close]").click();
  await dialog.waitFor({ state: "detached" });

  await sheet.locator("[data-action=use][data-feature-key=detectMagic]").click();
  await dialog.locator("[name=ritual]").check();
  await dialog.locator("[data-action=confirm]").click();
  await eventually(gm, `${LAST_INTENT}.choices`).toEqual({ ritual: true });
  await textOf(sheet.locator(".head .pill.good")).toContain("Detect Magic");
  expect(await sheet.locator('[name="pool.slot:1"]').inputValue()).toBe("4");
});

test("an item works once it is attuned to", async () => {
  const sheet = await open(at.gm, HERO);
  await tab(sheet, "gear");
  await textOf(sheet.locator("[data-key=wardingRing] .line")).toContain("Not attuned");
  await sheet.locator("[data-stat=holdings] [data-item-id=attune]").click();
  await textOf(sheet.locator("[data-stat=holdings] > span, [data-stat=ac] b")).toBe("17 Attuned to 1 of at most 3");
});

test("a monster reads as a stat block, with its recharge and legendary uses", async () => {
  const sheet = await open(at.gm, DRAKE);
  await textOf(sheet.locator(".chapter h3")).toBe("Special abilities Actions Reactions Legendary Actions");
  await textOf(sheet.locator("[data-key=multiattack]")).toContain("2 × Rend +10");
  await textOf(sheet.locator("[data-key=fireBreath]")).toMatch(/Recharge 5–6.*Dex DC 17/);
  await enter(sheet.locator("[data-key=fireBreath] .pool input"), "0");
  await sheet.locator("[data-key=fireBreath].off").waitFor();
  await textOf(sheet.locator(".gauge.lesser")).toMatch(/Legendary.* \/ 3/);
});

test("an attack's row shows the damage that every hit carries, in the weapon's type where it has none", async () => {
  const always = { kind: "attackEffects", effects: [{ kind: "damage", amount: "1d4" }] };
  const once = { kind: "attackEffects", oncePerTurn: true, effects: [{ kind: "damage", amount: "7d6" }] };
  const data = { name: "Keen Edge", type: "feat", system: { traits: { always, once } } };
  await at.gm.evaluate(`${HERO}.createEmbeddedDocuments("Item", [${JSON.stringify(data)}]).then(Boolean)`);
  const sheet = await open(at.gm, HERO);
  await tab(sheet, "combat");
  await textOf(sheet.locator("[data-key=shortsword]")).toMatch(/1d6\+3 piercing, 1d4 piercing \+/i);
});
