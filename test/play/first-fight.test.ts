import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lastCard, settled, stateOf, token } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 30_000 };
const REAL_BLOCKS = "../shared/statblocks/dnd35-en.jsonl";

const OWN_BLOCK = `Slag Fiend
Medium Outsider (Evil, Extraplanar)
Hit Dice:\t6d8+18 (45 hp)
Initiative:\t+2
Speed:\t30 ft. (6 squares)
Armor Class:\t18 (+2 Dex, +6 natural), touch 12, flat-footed 16
Base Attack/Grapple:\t+6/+8
Attack:\tClaw +8 melee (1d6+2)
Full Attack:\t2 claws +8 melee (1d6+2)
Space/Reach:\t5 ft./5 ft.
Special Attacks:\t—
Special Qualities:\tDamage reduction 5/good, darkvision 60 ft., spell resistance 17
Saves:\tFort +8, Ref +7, Will +5
Abilities:\tStr 15, Dex 15, Con 17, Int 8, Wis 10, Cha 11
Skills:\tListen +9, Spot +9
Feats:\tAlertness
Challenge Rating:\t5`;

/** A real stat block where there is one. Both have 45 hp, Dexterity 15, DR 5 and SR 17. */
function statBlock(): string {
  if (!existsSync(REAL_BLOCKS)) return OWN_BLOCK;
  const rows = readFileSync(REAL_BLOCKS, "utf8").trim().split("\n");
  return rows.map((row) => JSON.parse(row)).find(({ id }) => id === "dnd35-en/bearded-devil-barbazu").text;
}

const WORDS = {
  en: {
    why: "Damage reduction turns part of the blow aside.",
    resistance: "Spell resistance: overcome",
    save: "Will save: failure",
  },
  fr: {
    why: "Une réduction des dégâts atténue le coup.",
    resistance: "Résistance à la magie\u00a0: franchie",
    save: "Jet de Volonté\u00a0: échec",
  },
};
const HEROES = { en: "Fighter", fr: "Guerrier" };

test.each(["en", "fr"])(
  "a first fight, from a pasted stat block to undone cards, with a player reading %s",
  async (lang) => {
    const table = await openTable();
    try {
      const gm = await table.join("Gamemaster");
      const player = await table.join("Player 1", { lang });
      const shoot = async (name) =>
        Promise.all([screenshot(gm, `fight-${name}-gm`), screenshot(player, `fight-${name}-${lang}`)]);
      const closeWindows = (page) =>
        page.evaluate(() =>
          Promise.all(
            [...foundry.applications.instances.values()].filter((app) => app.hasFrame).map((app) => app.close()),
          ).then(() => undefined),
        );
      const barWidth = () =>
        token(gm, name)
          .locator('[data-bar="bar1"] > *')
          .last()
          .evaluate((bar) => bar.getBoundingClientRect().width);

      // The GM pastes the block, and drags the new NPC to the square below the fighter.
      await gm.click('[data-sidebar-tab="actors"]');
      await gm.click('[data-arbiter="import"]');
      await gm.fill('textarea[name="text"]', statBlock());
      await gm.locator('[data-action="import"]:enabled').waitFor();
      await shoot("1-import");
      await gm.click('[data-action="import"]');
      await gm.locator(".arbiter-npc").waitFor();
      await shoot("2-npc");
      await closeWindows(gm);
      const name = statBlock().split("\n")[0];
      const beside = await token(gm, "Fighter").boundingBox();
      await gm.locator(`#actors [data-name="${name}"]`).hover();
      await gm.mouse.down();
      await gm.mouse.move(beside.x + beside.width / 2, beside.y + beside.height * 1.5, { steps: 5 });
      await gm.mouse.up();
      await token(player, name).waitFor();
      const [monster, psion] = await gm.evaluate(
        (name) => [name, "Psion"].map((each) => canvas.scene.tokens.getName(each).actor.uuid),
        name,
      );
      await settled(gm);
      const fresh = await stateOf(gm, monster);
      const { pp } = await stateOf(gm, psion);
      const fullWidth = await barWidth();
      expect(fresh).toMatchObject({ hp: 45, statuses: [] });

      // The player targets it and clicks a weapon: 2d6+8 is 17, less DR 5.
      await token(player, name).click({ button: "right" });
      await token(player, HEROES[lang]).dblclick();
      await loadDice(gm, [
        [20, 14],
        [6, 4],
        [6, 5],
      ]);
      await player.click('[data-action="use"][data-feature-key="greatsword"]');
      await expect.poll(async () => (await stateOf(player, monster)).hp, PATIENT).toBe(45 - 12);
      await expect.poll(async () => (await barWidth()) / fullWidth, PATIENT).toBeCloseTo(33 / 45, 1);
      await gm.click('[data-sidebar-tab="chat"]');
      await expect
        .poll(() => lastCard(gm).innerText(), PATIENT)
        .toMatch(/DR 5\/.* stops 5\.\s+Takes 12 damage: 45 → 33 hp/);
      await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain(WORDS[lang].why);
      expect(await lastCard(player).innerText()).not.toMatch(/45|33|DR 5|RD 5/);
      const blow = await gm.evaluate(() => game.messages.contents.at(-1).id);
      await shoot("3-blow");
      await closeWindows(player);

      // The monster falls back north of the psion, and the two of them roll initiative.
      const drag = async (from, to) => {
        await gm.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
        await gm.mouse.down();
        await gm.mouse.move(to.x + to.width / 2, to.y - to.height * 2.5, { steps: 5 });
        await gm.mouse.up();
      };
      await drag(await token(gm, name).boundingBox(), await token(gm, "Psion").boundingBox());
      await player.waitForFunction(
        ([monster, psion]) => fromUuidSync(monster).token.x === fromUuidSync(psion).getActiveTokens()[0].document.x,
        [monster, psion],
      );
      await gm.evaluate(
        async ([monster, psion]) => {
          const { token } = fromUuidSync(monster);
          const [combat] = game.combats.contents;
          const others = combat.combatants.filter(({ actor }) => actor.uuid !== psion);
          await combat.deleteEmbeddedDocuments(
            "Combatant",
            others.map(({ id }) => id),
          );
          await combat.createEmbeddedDocuments("Combatant", [
            { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId },
          ]);
        },
        [monster, psion],
      );
      await gm.click('[data-sidebar-tab="combat"]');
      await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.5));
      await gm.click('[data-command="roll-all"]');
      await gm.waitForFunction(() => game.combat.combatants.contents.every(({ initiative }) => initiative !== null));
      await gm.click('[data-command="start-combat"]');
      const nextTurn = async () => {
        const before = await gm.evaluate(() => game.combat.combatant.id);
        await gm.click('[data-command="next-turn"]');
        await gm.waitForFunction(
          (id) =>
            game.combat.combatant.id !== id && game.combat.flags.arbiter.last === game.combat.combatant.actor.uuid,
          before,
        );
        await settled(gm);
      };
      await gm.waitForFunction(() => game.combat.started);
      if ((await gm.evaluate(() => game.combat.combatant.actor.uuid)) !== psion) await nextTurn();
      await nextTurn();
      await nextTurn();
      expect(await gm.evaluate(() => game.combat.combatant.actor.uuid)).toBe(psion);

      // Two extra points stun for a second round.
      await token(player, "Psion").dblclick();
      await player.click('[role="tab"][data-tab="magic"]');
      await player.click('[data-action="use"][data-feature-key="psionicBlast"]');
      await player.click('.arbiter-use [data-step="up"]');
      await expect.poll(() => player.locator(".arbiter-use").innerText(), PATIENT).toContain(`${pp - 7}`);
      await shoot("4-augment");
      await loadDice(gm, [
        [20, 12],
        [20, 3],
      ]);
      await player.click('[data-action="confirm"]');
      await player.waitForSelector("#board[data-placing]");
      const mark = await token(player, name).boundingBox();
      await player.mouse.move(mark.x + mark.width / 2, mark.y + mark.height / 2, { steps: 3 });
      await shoot("4-aim");
      await player.mouse.down();
      await player.mouse.up();
      await token(player, name).locator('[data-status="stunned"]').waitFor();
      await closeWindows(player);
      await expect.poll(() => lastCard(player).innerText(), PATIENT).toContain(WORDS[lang].resistance);
      expect(await lastCard(player).innerText()).toContain(WORDS[lang].save);
      const stunned = { hp: 33, statuses: ["stunned"], ac: fresh.ac - 4 };
      expect(await stateOf(gm, monster)).toMatchObject(stunned);
      expect((await stateOf(player, psion)).pp).toBe(pp - 7);
      const blast = await gm.evaluate(() => game.messages.contents.at(-1).id);
      await gm.click('[data-sidebar-tab="chat"]');
      await shoot("5-power");

      await table.restart();
      expect(await stateOf(gm, monster)).toMatchObject(stunned);
      expect((await stateOf(player, psion)).pp).toBe(pp - 7);
      await token(player, name).locator('[data-status="stunned"]').waitFor();

      // Undo takes back the points and the effect; redo brings them back with the same dice.
      const press = (page, id, action) => page.click(`[data-message-id="${id}"] [data-card-action="${action}"]`);
      await press(player, blast, "undo");
      await token(gm, name).locator('[data-status="stunned"]').waitFor({ state: "detached" });
      await settled(gm);
      expect([(await stateOf(gm, monster)).ac, (await stateOf(gm, psion)).pp]).toEqual([fresh.ac, pp]);
      await press(gm, blast, "apply");
      await token(gm, name).locator('[data-status="stunned"]').waitFor();

      // It lasts through two of the monster's turns, and ends as the psion's comes round again.
      await gm.click('[data-sidebar-tab="combat"]');
      for (let turn = 1; turn <= 3; turn++) await nextTurn();
      expect((await stateOf(gm, monster)).statuses).toEqual(["stunned"]);
      await nextTurn();
      await token(player, name).locator('[data-status="stunned"]').waitFor({ state: "detached" });
      expect((await stateOf(gm, monster)).ac).toBe(fresh.ac);

      await gm.click('[data-sidebar-tab="chat"]');
      await press(gm, blow, "undo");
      await expect.poll(() => stateOf(player, monster), PATIENT).toEqual(fresh);
      await shoot("6-undone");
      expect(await table.problems()).toEqual([]);
    } finally {
      await table.close();
    }
  },
  300_000,
);
