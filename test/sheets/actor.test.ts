import { expect, test } from "vitest";
import { loadDice } from "../support/table.ts";
import { actor, drop, enter, eventually, item, LAST_INTENT, open, run, tab, textOf, useTable } from "./support.ts";

const at = useTable();
const FIGHTER = actor("Fighter");

test("a number explains itself on hover, with the bonuses that lost", async () => {
  const { gm } = at;
  const traits = { n0: { kind: "modifier", to: "ac", value: 2, type: "deflection" } };
  const buff = { name: "<img src=x> Ward", type: "buff", system: { key: "ward", traits } };
  await run(gm, `${FIGHTER}.createEmbeddedDocuments("Item", [${JSON.stringify(buff)}])`);
  const sheet = await open(gm, FIGHTER);
  await textOf(sheet.locator("[data-stat=ac] b")).toBe("22");
  await sheet.locator("[data-stat=ac]").hover();
  await textOf(gm.locator("#tooltip .lost")).toMatch(/Ring of protection.*Does not stack with <img src=x> Ward/);
  expect(await gm.locator("#tooltip img, .arbiter-app img[src=x]").count()).toBe(0);
  await sheet.locator("[data-key=ward] [data-action=toggleItem]").click();
  await textOf(sheet.locator("[data-stat=ac] b")).toBe("21");
});

test("saves, skills, ability checks and initiative roll on a click or a key", async () => {
  const { gm } = at;
  const sheet = await open(gm, FIGHTER);
  await tab(sheet, "skills");
  for (const figure of ["save.will", "skill.climb", "check.str"]) {
    await sheet.locator(`[data-action=roll][data-figure="${figure}"]`).click();
    await eventually(gm, LAST_INTENT).toMatchObject({ kind: "check", figure });
  }
  const initiative = sheet.locator("[data-figure=initiative]");
  await loadDice(gm, [[20, 10]]);
  await initiative.click();
  const tracked = `game.combats.active.combatants.find((each) => each.actor === ${FIGHTER}).initiative`;
  await eventually(gm, `Math.floor(${tracked})`).toBe(15);
  await initiative.click();
  await eventually(gm, LAST_INTENT).toMatchObject({ kind: "check", figure: "initiative" });
  await loadDice(gm, [[20, 11]]);
  await sheet.locator('[data-figure="save.fort"]').press("Enter");
  await eventually(gm, "game.messages.contents.at(-1).system.card.resolution.outcomes[0].total").toBe(19);
});

test("hit points take a value or a change, and bad text changes nothing", async () => {
  const { gm } = at;
  const sheet = await open(gm, FIGHTER);
  const input = sheet.locator('[name="pool.hp"]');
  for (const [typed, hp] of Object.entries({ "-7": "53", "+ 2": "55", "=−3": "−3", "040": "40" })) {
    await enter(input, typed);
    await expect.poll(() => input.inputValue()).toBe(hp);
  }
  await enter(input, "lots");
  await textOf(gm.locator(".notification")).toContain("“lots” is not a number.");
  await expect.poll(() => input.inputValue()).toBe("40");
  await sheet.locator("[data-rest=night]").click();
  await eventually(gm, `${FIGHTER}.figures.hp.value`).toBe(47);
});

test("a second hero's rest is taken in the same night", async () => {
  const { gm } = at;
  const time = () => gm.evaluate("game.time.worldTime");
  await run(gm, "game.time.advance(60)");
  const evening = await time();
  for (const name of ["Wizard", "Psion"]) {
    const sheet = await open(gm, actor(name));
    await sheet.locator("[data-rest=night]").click();
    await textOf(gm.locator(".arbiter-card").last()).toMatch(new RegExp(`${name}.*Rests`));
  }
  await textOf(gm.locator(".arbiter-card").last()).toContain("Already passed: 8 hours");
  expect((await time()) - evening).toBe(8 * 3600);
});

test("what is being typed survives another user's edit", async () => {
  const { gm } = at;
  const sheet = await open(gm, FIGHTER, true);
  await sheet.locator('[name="system.abilities.cha"]').click();
  await gm.keyboard.type("1");
  await run(gm, `${FIGHTER}.update({ "system.abilities.wis": 14 })`);
  await textOf(sheet.locator('[data-stat="save.will"] b')).toBe("+7");
  await gm.keyboard.type("5");
  await gm.keyboard.press("Tab");
  await eventually(gm, `${FIGHTER}._source.system.abilities.cha`).toBe(15);
});

test("a slow click that leaves an input both saves it and counts", async () => {
  const { gm } = at;
  const sheet = await open(gm, FIGHTER, true);
  await sheet.locator('[name="system.abilities.int"]').fill("12");
  await sheet.locator("[data-action=toggleMode]").hover();
  await gm.mouse.down();
  await eventually(gm, `${FIGHTER}.figures.scores.int`).toBe(12);
  await gm.mouse.up();
  await textOf(sheet.locator(".abilities [data-key=int]")).toBe("Int 12 +1");
});

test("each type of item can be added, and opens ready to edit", async () => {
  const { gm } = at;
  await run(gm, `Actor.create({ name: "Blank", type: "npc" })`);
  const sheet = await open(gm, actor("Blank"), true);
  const types = ["weapon", "armor", "gear", "ability", "spell", "power", "feat", "class", "buff"];
  for (const type of types) {
    await sheet.locator(`[data-action=createItem][data-kind=${type}]`).click();
    await enter(gm.locator(".arbiter-item [name=name]"), `My ${type}`);
    await textOf(sheet.locator(".row .title")).toContain(`My ${type}`);
    await gm.locator(".arbiter-item [data-action=close]").click();
  }
  expect(await gm.evaluate(`${actor("Blank")}.items.map(({ type }) => type)`)).toEqual(types);
});

test("a GM's own effect is added, switched off and never baked into an input", async () => {
  const { gm } = at;
  const sheet = await open(gm, FIGHTER, true);
  await tab(sheet, "combat");
  await sheet.locator("[data-action=addEffect]").click();
  const editor = gm.locator(".arbiter-editor");
  await editor.locator("[name=name]").fill("Belt");
  await editor.locator("[data-action=addEntry][data-path=changes]").click();
  await editor.locator('[name="changes.0.key"]').selectOption({ label: "Strength" });
  await editor.locator('[name="changes.0.value"]').fill("+4");
  await editor.locator("[type=submit]").click();
  await eventually(gm, `${FIGHTER}.figures.scores.str`).toBe(22);
  await textOf(sheet.locator("[data-effect-id]")).toContain("Belt");
  expect(await sheet.locator('[name="system.abilities.str"]').inputValue()).toBe("17");
  await enter(sheet.locator('[name="system.tally.abilityDamage:str"]'), "3");
  await eventually(gm, `[${FIGHTER}.figures.scores.str, ${FIGHTER}._source.system.abilities.str]`).toEqual([19, 17]);
  await sheet.locator("[data-action=toggleEffect]").click();
  await sheet.locator("[data-action=toggleMode]").click();
  await textOf(sheet.locator(".abilities [data-key=str]")).toBe("Str 15 +2 −3 damage");
});

test("conditions are ticked and ended; time left follows the clock, and an unrolled one stays hidden", async () => {
  const { gm } = at;
  const hulk = actor("Moss Hulk");
  const sheet = await open(gm, hulk);
  const effects = [
    { kind: "condition", id: "dazzled", duration: "5 rounds" },
    { kind: "condition", id: "deafened", duration: "1d4+10 rounds" },
  ];
  const intent = `{ kind: "use", by: ${FIGHTER}.uuid, on: [${hulk}.uuid], improvised: ${JSON.stringify({ effects })} }`;
  await run(gm, `arbiter.submit(${intent})`);
  const row = (text: string) => sheet.locator("[data-effect-id]", { hasText: text });
  await textOf(row("Dazzled")).toMatch(/from Fighter.* 5 rounds left/);
  await textOf(row("Deafened").locator(".time")).toBe("length unknown");
  await run(gm, "game.time.advance(12)");
  await textOf(row("Dazzled").locator(".time")).toBe("3 rounds left");
  await row("Dazzled").locator("[data-action=endEffect]").click();
  await sheet.locator("summary[data-fold=conditions]").click();
  await sheet.locator("[data-condition=prone]").click();
  await eventually(gm, `[...${hulk}.figures.conditions].sort()`).toEqual(["deafened", "prone"]);
  await sheet.locator("[data-condition=prone][aria-pressed=true]").click();
  await eventually(gm, `[...${hulk}.figures.conditions]`).toEqual(["deafened"]);
});

test("no more spells are prepared than there are slots", async () => {
  const { gm } = at;
  const sheet = await open(gm, actor("Wizard"));
  await tab(sheet, "magic");
  const prepared = (key: string) => sheet.locator(`[data-key=${key}] [data-change=prepare]`);
  await enter(prepared("shield"), "2");
  await textOf(gm.locator(".notification")).toContain("Too many spells prepared at level 1: 6, with slots for 5.");
  await enter(prepared("mageArmor"), "0");
  await textOf(sheet.locator(".tier")).toContain("4 of 5 prepared");
  await enter(prepared("shield"), "2");
  await eventually(gm, `${item("Wizard", "shield")}.feature.prepared`).toBe(2);
});

test("gear is dropped, counted, weighed and deleted", async () => {
  const { gm } = at;
  await run(gm, `Actor.create({ name: "Porter", type: "character" })`);
  const sheet = await open(gm, actor("Porter"), true);
  await tab(sheet, "gear");
  await drop(gm, sheet, "dnd35-equipment", "greatsword");
  const row = sheet.locator("[data-tab=gear] [data-key=greatsword]");
  await enter(row.locator("[data-change=quantity]"), "3");
  await textOf(sheet.locator("[data-stat=weight] b")).toBe("24 lb");
  await row.locator("[data-action=deleteItem]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await eventually(gm, `${actor("Porter")}.items.size`).toBe(0);
});

test("a French user types metres, decimal commas, fractions and French skill names", async () => {
  const page = await at.table.join("Second GM", { lang: "fr" });
  const stored = `${actor("Cinder Warden")}._source.system`;
  const sheet = await open(page, actor("Cinder Warden"), true);
  await enter(sheet.locator('[name="system.speeds.fly"]'), "13,5");
  await eventually(page, `${stored}.speeds.fly`).toBe(45);
  await enter(sheet.locator('[name="system.challenge"]'), "1/3");
  await textOf(sheet.locator(".challenge")).toBe("FP 1/3");
  await sheet.locator("summary[data-fold=skills]").click();
  await enter(sheet.locator("[name=newSkill]"), "Artisanat (forge)");
  await textOf(sheet.locator('[data-key="skill.craftForge"] button')).toBe("Artisanat (forge) Int −1");
  await page.close();
});

test("LIMITED shows the name and portrait alone; OBSERVER reads everything and changes nothing", async () => {
  const { gm, table } = at;
  const player = await table.join("Player 1");
  const stalker = `game.actors.find((each) => each._source.name === "Moon Stalker")`;
  await run(gm, `${stalker}.update({ ownership: { default: 1 } })`);
  await eventually(player, `${stalker}.visible`).toBe(true);
  await textOf((await open(player, stalker)).locator(".window-content")).toBe("Moon Stalker");

  const psion = actor("Psion");
  await run(gm, `${psion}.update({ ownership: { default: 2 } })`);
  await eventually(player, `${psion}.isOwner`).toBe(false);
  const sheet = await open(player, psion, true);
  await tab(sheet, "magic");
  expect(await sheet.locator("[data-feature-key=mindThrust]").isVisible()).toBe(true);
  expect(await sheet.locator(".window-content :is(input, select, button):not([data-reads]):enabled").count()).toBe(0);
  await player.close();
});
