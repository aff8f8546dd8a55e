import { expect, test } from "vitest";
import { lastCard, settled, stateOf, token } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 60_000 };
const NAME = "Fen Strangler";
const BLOCK = `${NAME}
Medium Aberration
Hit Dice:\t6d8+6 (33 hp)
Initiative:\t+1
Speed:\t20 ft. (4 squares)
Armor Class:\t15 (+1 Dex, +4 natural), touch 11, flat-footed 14
Base Attack/Grapple:\t+4/+9
Attack:\tTentacle +9 melee (1d6+7)
Full Attack:\tTentacle +9 melee (1d6+7)
Space/Reach:\t5 ft./5 ft.
Special Attacks:\tConstrict 1d8+7, improved grab
Special Qualities:\tDarkvision 60 ft.
Saves:\tFort +3, Ref +3, Will +5
Abilities:\tStr 20, Dex 12, Con 12, Int 3, Wis 10, Cha 6
Challenge Rating:\t4
Constrict (Ex): A fen strangler deals 1d8+7 points of damage with a successful grapple check.
Improved Grab (Ex): To use this ability, a fen strangler must hit a Large or smaller foe with its tentacle.`;

const WORDS = {
  en: { hero: "Fighter", held: `Is seized by ${NAME}`, free: `Grapple check by Fighter: beats ${NAME}` },
  fr: { hero: "Guerrier", held: `${NAME} assure sa prise`, free: `l’emporte sur ${NAME}` },
};

test.each(["en", "fr"])(
  "35-CBT-GRAB, 35-CBT-CONSTRICT: a pasted monster seizes a hero, whose player escapes reading %s",
  async (lang) => {
    const table = await openTable();
    try {
      const gm = await table.join("Gamemaster");
      const player = await table.join("Player 1", { lang });
      const closeWindows = (page) =>
        page.evaluate(async () => {
          for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
        });

      await gm.click('[data-sidebar-tab="actors"]');
      await gm.click('[data-arbiter="import"]');
      await gm.fill('textarea[name="text"]', BLOCK);
      await gm.click('[data-action="import"]:enabled');
      await gm.locator(".arbiter-npc").waitFor();
      await closeWindows(gm);
      const beside = await token(gm, "Fighter").boundingBox();
      await gm.locator(`#actors [data-name="${NAME}"]`).hover();
      await gm.mouse.down();
      await gm.mouse.move(beside.x + beside.width / 2, beside.y + beside.height * 1.5, { steps: 5 });
      await gm.mouse.up();
      await token(player, NAME).waitFor();
      const [monster, hero] = await gm.evaluate(
        (name) => [name, "Fighter"].map((each) => canvas.scene.tokens.getName(each).actor.uuid),
        NAME,
      );
      await settled(gm);
      const { hp } = await stateOf(gm, hero);
      const grappling = () =>
        Promise.all([monster, hero].map(async (id) => (await stateOf(player, id)).statuses.includes("grappling")));

      // One click: the hit for 1d6+7, the two grapple checks, and constriction for 1d8+7.
      await gm.click('[data-sidebar-tab="chat"]');
      await token(gm, "Fighter").click({ button: "right" });
      await token(gm, NAME).dblclick();
      // prettier-ignore
      await loadDice(gm, [[20, 19], [6, 2], [20, 18], [20, 2], [8, 3]]);
      await gm.click('[data-action="use"][data-feature-key="tentacle"]');
      await expect.poll(grappling, PATIENT).toEqual([true, true]);
      expect((await stateOf(player, hero)).hp).toBe(hp - 9 - 10);
      await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain(WORDS[lang].held);
      await screenshot(gm, "grapple-1-seized-gm");

      await token(player, WORDS[lang].hero).dblclick();
      const escape = player.locator('[data-action="use"][data-feature-key="grapple"][data-action-id="escape"]');
      await escape.scrollIntoViewIfNeeded();
      await screenshot(player, `grapple-1-seized-${lang}`);
      // prettier-ignore
      await loadDice(gm, [[20, 17], [20, 3]]);
      await escape.click();
      await expect.poll(grappling, PATIENT).toEqual([false, false]);
      await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain(WORDS[lang].free);
      await screenshot(player, `grapple-2-free-${lang}`);
      expect(await table.problems()).toEqual([]);
    } finally {
      await table.close();
    }
  },
  240_000,
);
