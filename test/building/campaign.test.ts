import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { actor, closeWindows, eventually, open, run, tab, textOf, useTable, violations } from "../sheets/support.ts";
import { lastCard, token } from "../support/play.ts";
import { loadDice } from "../support/table.ts";
import { picture } from "./pictures.ts";
import { guide } from "./window.ts";

const at = useTable();

const WORDS = {
  en: {
    hero: "Dwarf hero",
    foe: "Straw knight",
    dwarf: "Dwarf",
    fighter: "Fighter",
    needs: "Needs Power Attack",
    level: "level 2",
  },
  fr: {
    hero: "Héros nain",
    foe: "Chevalier de paille",
    dwarf: "Nain",
    fighter: "Guerrier",
    needs: "Exige Attaque en puissance",
    level: "niveau 2",
  },
};
const sidebar = (page: Page, id: string) => page.click(`[data-sidebar-tab="${id}"]`);

/** A card is drawn again once its changes are written. */
async function cardIsDone(page: Page) {
  await eventually(page, "game.messages.contents.at(-1).card.commit").toBeUndefined();
  await textOf(lastCard(page)).not.toMatch(/Being applied|Application en cours/);
}

async function dragEntry(page: Page, name: string, sheet: Locator) {
  await sidebar(page, "compendium");
  await page.fill("#compendium input[type=search]", name);
  const entries = page
    .locator("#compendium li.entry")
    .filter({ hasText: new RegExp(`^\\s*${name}( \\(\\w+\\))?\\s*$`) });
  await entries.first().dragTo(sheet.locator(".window-content"));
}

/** The GM makes a blank character for the player, and stands it next to a weak foe. */
async function prepare(gm: Page, hero: string, foe: string, row: number) {
  const dummy = { name: foe, type: "npc", system: { hitDice: 1, hitPoints: 1, challenge: 4 } };
  const blank = { name: hero, type: "character", ownership: { default: 3 } };
  await run(gm, `Actor.createDocuments(${JSON.stringify([blank, dummy])})`);
  await gm.evaluate(
    async ([names, row]) => {
      const { size } = canvas.scene.grid;
      for (const [index, name] of names.entries()) {
        const made = await game.actors.getName(name).getTokenDocument({ x: (4 + index) * size, y: row * size });
        await canvas.scene.createEmbeddedDocuments("Token", [made.toObject()]);
      }
    },
    [[hero, foe], row],
  );
}

test.each(["en", "fr"])(
  "a player reading %s builds a character, fights, rests and levels up",
  async (lang) => {
    const words = WORDS[lang];
    const [gm, player] = [
      lang === "en" ? at.gm : await at.table.join("Second GM", { lang }),
      await at.table.join("Player 1", { lang }),
    ];
    await prepare(at.gm, words.hero, words.foe, lang === "en" ? 7 : 4);
    const hero = actor(words.hero);
    const saves = `["fort", "ref", "will"].map((id) => arbiter.rules().figure(${hero}.figures, "save." + id).total)`;
    const state = `({ level: ${hero}.figures.level, hp: ${hero}.system.hp, attack: ${hero}.figures.baseAttack, saves: ${saves} })`;
    const level = guide(player);

    await token(player, words.hero).dblclick();
    let sheet = player.locator(".arbiter-character");
    await dragEntry(player, words.dwarf, sheet);
    await eventually(player, `${hero}.system.speeds.land`).toBe(20);
    await dragEntry(player, words.fighter, sheet);

    // 25 points: Strength 16, Dexterity 12, Constitution 14, Intelligence 10, Wisdom 11.
    await level.turnTo("scores");
    await level.window.locator("[data-control=method]").selectOption("buy:25");
    for (const [id, times] of Object.entries({ str: 8, dex: 4, con: 6, int: 2, wis: 3 }))
      await level.press("more", id, times);
    expect(await level.window.locator('[id$="-more-cha"]').isDisabled()).toBe(true);
    await picture(level.window, lang, "scores");
    await level.turnTo("ranks");
    for (const skill of ["climb", "jump"]) await level.press("most", skill);
    expect(await violations(player)).toEqual([]);

    await level.turnTo("bonusFeat");
    await level.pick("feat.cleave");
    await textOf(level.window.locator(".pick:has(:checked)")).toContain(words.needs);
    expect(await level.window.locator("[data-action=finish]").isDisabled()).toBe(true);
    await level.pick("feat.weaponFocus");
    await level.window.locator("[data-control=parameter]").selectOption("longsword");
    await level.turnTo("feat");
    await level.pick("feat.combatReflexes");
    await picture(level.window, lang, "feat");
    expect(await violations(player)).toEqual([]);
    await level.finish();
    await eventually(player, state).toEqual({ level: 1, hp: { value: 13, max: 13 }, attack: 1, saves: [5, 1, 0] });

    // A 5 hits AC 10 only with base attack, Strength and Weapon Focus. The blow deals 8 + 3.
    await closeWindows(player);
    await sidebar(player, "chat");
    await token(player, words.foe).click({ button: "right" });
    sheet = await open(player, hero);
    await tab(sheet, "combat");
    await picture(sheet, lang, "sheet");
    await loadDice(at.gm, [
      [20, 5],
      [8, 8],
    ]);
    await sheet.locator('[data-action="use"][data-feature-key="longsword"]').first().click();
    await eventually(gm, `${actor(words.foe)}.statuses.has("dead")`).toBe(true);
    await cardIsDone(player);
    await lastCard(player).locator("summary").first().click();
    await picture(lastCard(player), lang, "card");

    await sidebar(gm, "actors");
    await gm.click("[data-arbiter=party]");
    const party = gm.locator("#arbiter-party");
    await party.locator("[name=member]").first().waitFor();
    await picture(party, lang, "party");
    for (const label of await party.locator("label:has([name=member], [name=foe])").all()) {
      await label.locator("input").setChecked([words.hero, words.foe].includes((await label.innerText()).trim()));
    }
    await party.locator("[data-part=award]").click();
    await textOf(lastCard(player)).toContain(words.level);
    await cardIsDone(player);
    await picture(lastCard(player), lang, "award");

    await run(gm, `${hero}.modifyTokenAttribute("hp", -5, true)`);
    await eventually(player, `${hero}.system.hp.value`).toBe(8);
    await sheet.locator("[data-action=rest][data-rest=night]").click();
    await eventually(player, `${hero}.system.hp.value`).toBe(9);

    await sheet.locator("[data-action=gainLevel]").first().click();
    await level.turnTo("hitPoints");
    await loadDice(player, [[10, 9]]);
    await level.window.locator("[data-control=roll]").click();
    await textOf(level.window.locator(".step[data-step=hitPoints] small")).toBe("9");
    await level.turnTo("bonusFeat");
    await level.pick("feat.powerAttack");
    await level.summary();
    await level.window.locator(".gains li").first().hover();
    await textOf(level.window.locator(".about h2")).not.toBe("");
    await picture(level.window, lang, "summary");
    await level.finish();
    await eventually(player, state).toEqual({ level: 2, hp: { value: 21, max: 25 }, attack: 2, saves: [6, 1, 0] });
    const feats = `${hero}.items.filter(({ type }) => type === "feat").map(({ feature }) => feature.key).sort()`;
    await eventually(player, feats).toEqual(["combatReflexes", "powerAttack", "weaponFocus"]);

    await tab(sheet, "levels");
    await sheet.locator("[data-action=takeLevelBack]").click();
    await player.locator("[data-action=yes]").click();
    await eventually(player, state).toMatchObject({ level: 1, hp: { value: 9, max: 13 } });
    await eventually(player, feats).toEqual(["combatReflexes", "weaponFocus"]);
    await player.close();
  },
  180_000,
);
