import { expect, test } from "vitest";
import { idOf, lastCard, settled, stateOf, token } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };
const WORDS = {
  en: {
    adder: "Whisper Adder",
    cap: "manifester level",
    resistance: "Power resistance",
    focused: "Psionically focused",
  },
  fr: {
    adder: "Vipère des murmures",
    cap: "niveau de manifestation",
    resistance: "Résistance psionique",
    focused: "Focalisé",
  },
};

const BLOCK = `Mind Leech
Small Aberration (Psionic)
Hit Dice: 4d8 (18 hp)
Armor Class: 12 (+1 size, +1 Dex), touch 12, flat-footed 11
Base Attack/Grapple: +3/-1
Attack: Bite +4 melee (1d4)
Saves: Fort +1, Ref +2, Will +4
Abilities: Str 10, Dex 12, Con 10, Int 15, Wis 10, Cha 14
Challenge Rating: 3
Psi-Like Abilities: At will—unheard whisper; 3/day—mind thrust (5d10, DC 15*). Manifester level 5th.`;

test.each(["en", "fr"])(
  "a level 7 psion's day, played in %s",
  async (lang) => {
    const table = await openTable();
    try {
      const gm = await table.join("Gamemaster");
      const player = await table.join("Player 1", { lang });
      const [psion, adder] = [await idOf(gm, "Psion"), await idOf(gm, "Whisper Adder")];
      await gm.evaluate(async (psion) => {
        const entries = await Promise.all(
          ["dnd35-feats", "dnd35-equipment"].map((pack) => game.packs.get(`arbiter.${pack}`).getDocuments()),
        );
        const wanted = entries
          .flat()
          .filter(({ feature }) => ["empowerPower", "cognizanceCrystal5"].includes(feature.key));
        await fromUuidSync(psion).createEmbeddedDocuments(
          "Item",
          wanted.map((item) => item.toObject()),
        );
      }, psion);
      const dialog = player.locator(".arbiter-use");
      const shoot = (name) => screenshot(player, `psion-${name}-${lang}`);
      const pointsAre = (count) => expect.poll(async () => (await stateOf(player, psion)).pp, PATIENT).toBe(count);
      const adderHp = async () => (await stateOf(gm, adder)).hp;
      const shows = (where, text) => expect.poll(() => where.innerText(), PATIENT).toContain(text);
      const open = async (key, extra) => {
        await player.click(`[data-action="use"][data-feature-key="${key}"]`);
        await dialog.locator('[name^="augment."]').first().fill(String(extra));
      };
      const confirm = async (dice) => {
        await loadDice(gm, dice);
        await dialog.locator('[data-action="confirm"]:enabled').click();
        await dialog.waitFor({ state: "detached" });
        await settled(gm);
      };
      const d10s = (count, face) => Array.from({ length: count }, (): [number, number] => [10, face]);

      await token(player, WORDS[lang].adder).click({ button: "right" });
      await token(player, "Psion").dblclick();
      await player.click('[role="tab"][data-tab="magic"]');
      await pointsAre(60);
      const full = await adderHp();

      await loadDice(gm, [[20, 20]]);
      await player.click('button[data-stat="focus"]');
      await shows(player.locator('[data-stat="focus"]'), WORDS[lang].focused);

      expect(await lastCard(player).innerText()).not.toContain(WORDS[lang].adder);

      // Six extra points fit the cap; with Empower Power they do not.
      await open("mindThrust", 6);
      await shows(dialog, "7d10");
      await dialog.locator('[name="boost"]').selectOption("empowerPower");
      await shows(dialog.locator(".fault"), WORDS[lang].cap);
      expect(await dialog.locator('[data-action="confirm"]').isDisabled()).toBe(true);
      await shoot("1-refused");
      await dialog.locator('[name^="augment."]').fill("4");
      await shows(dialog, "60 → 53");
      await shoot("2-empowered");
      await confirm([[20, 15], [20, 2], ...d10s(5, 2)]);
      await pointsAre(53);
      expect(await adderHp()).toBe(full - 15);
      await player.locator('button[data-stat="focus"]').waitFor();

      // Violent motion: the check fails, and all 7 points are lost.
      await open("mindThrust", 6);
      await dialog.locator("summary").click();
      await dialog.locator('[name="distraction"]').selectOption("violent");
      await shoot("3-circumstances");
      await confirm([[20, 1]]);
      await pointsAre(46);
      await shows(lastCard(player), "Concentration");

      // 7 + 8 is short of power resistance 16. The crystal pays, and then the reserve until it is dry.
      await open("mindThrust", 4);
      await dialog.locator('[name="source"]').selectOption({ index: 1 });
      await confirm([[20, 8]]);
      await shows(lastCard(player), WORDS[lang].resistance);
      await pointsAre(46);
      await shoot("4-resisted");
      for (const extra of [6, 6, 6, 6, 6, 6, 3]) {
        await open("mindThrust", extra);
        await confirm([[20, 8]]);
      }
      await pointsAre(0);
      expect(await adderHp()).toBe(full - 15);
      await open("mindThrust", 0);
      await dialog.locator('[data-action="confirm"]:disabled').waitFor();
      await shoot("5-dry");
      await dialog.locator('[data-action="close"]').click();

      await player.click('[data-action="rest"][data-rest="night"]');
      await pointsAre(60);
      await shoot("6-rested");
      expect(await table.problems()).toEqual([]);
    } finally {
      await table.close();
    }
  },
  300_000,
);

test("a pasted monster's psi-like abilities are filled in from the compendium", async () => {
  const table = await openTable();
  try {
    const gm = await table.join("Gamemaster");
    await gm.click('[data-sidebar-tab="actors"]');
    await gm.click('[data-arbiter="import"]');
    await gm.fill('textarea[name="text"]', BLOCK);
    await gm.click('[data-action="import"]:enabled');
    await expect
      .poll(() => gm.locator('.arbiter-npc [data-key="mindThrust"]').first().innerText(), PATIENT)
      .toMatch(/5d10.*15.*3/s);
    expect(await gm.locator('.arbiter-npc [data-key="unheardWhisper"] .manual').count()).toBeGreaterThan(0);
    await screenshot(gm, "psion-7-monster");
    expect(await table.problems()).toEqual([]);
  } finally {
    await table.close();
  }
}, 300_000);
