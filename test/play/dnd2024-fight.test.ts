import { expect, test } from "vitest";
import { closeWindows } from "../sheets/support.ts";
import { idOf, lastCard, settled, stateOf, token, use } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 60_000 };

test("a short 2024 fight: a shove, Advantage, a Reaction, Concentration and Initiative, with a player reading French", async () => {
  const table = await openTable({ ruleset: "dnd2024" });
  try {
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player 1", { lang: "fr" });
    const names = ["Dwarf fighter 5", "Orc cleric 5", "Elf wizard 5", "Ogre", "Priest", "Goblin Warrior"];
    const [fighter, cleric, wizard, ogre, priest, goblin] = await Promise.all(names.map((each) => idOf(gm, each)));
    const statusesOf = (id: string) => expect.poll(async () => (await stateOf(player, id)).statuses, PATIENT);
    const hpOf = async (id: string) => (await stateOf(gm, id)).hp;
    const card = (page) => expect.poll(() => lastCard(page).innerText(), PATIENT);
    const d20s = (...faces: number[]) => faces.map((face): [number, number] => [20, face]);
    await Promise.all([gm, player].map((page) => page.click('[data-sidebar-tab="chat"]')));

    // The player shoves the ogre Prone, then has Advantage on it: the 15 counts, for 2d6 + 4.
    await token(player, "Ogre").click({ button: "right" });
    await token(player, "Guerrier nain 5").dblclick();
    await loadDice(gm, d20s(3));
    await player.locator('[data-feature-key="unarmedStrike"][data-action-id="trip"]').first().dispatchEvent("click");
    await statusesOf(ogre).toContain("prone");
    // Savage Attacker rolls the weapon's dice a second time.
    await loadDice(gm, [...d20s(2, 15), [6, 4], [6, 5], [6, 1], [6, 1]]);
    await player.locator('[data-action="use"][data-feature-key="greatsword"]').first().click();
    await expect.poll(() => hpOf(ogre), PATIENT).toBe(68 - 13);
    await card(player).toContain("Avantage\u00a0: À terre (cible)");
    await card(gm).toMatch(/Advantage: Prone \(target\)[^]*68 → 55/);
    expect(await lastCard(player).innerText()).not.toContain("68");
    await token(gm, "Ogre").dblclick();
    await Promise.all([screenshot(player, "dnd2024-1-blow-fr"), screenshot(gm, "dnd2024-1-blow-en")]);
    await Promise.all([gm, player].map(closeWindows));

    // The goblin's arrow would hit the wizard, whose player answers with Shield.
    const unhurt = await hpOf(wizard);
    await loadDice(gm, d20s(11));
    await use(gm, goblin, "shortbow", [wizard], { cover: "none" });
    const shield = lastCard(player).getByRole("button", { name: "Bouclier", exact: true });
    await shield.waitFor();
    await token(player, "Magicien elfe 5").dblclick();
    await screenshot(player, "dnd2024-2-reaction-fr");
    await closeWindows(player);
    await shield.click();
    await card(gm).toMatch(/Uses Shield[^]*Miss/);
    expect(await hpOf(wizard)).toBe(unhurt);

    // The cleric holds the priest, and lets go when damage breaks its Concentration. An undo brings both back.
    await loadDice(gm, d20s(2));
    await use(player, cleric, "holdPerson", [priest]);
    await statusesOf(priest).toEqual(["incapacitated", "paralyzed"]);
    await loadDice(gm, d20s(3));
    await gm.evaluate((id) => game.arbiter.applyDamage([id], 8, { type: "fire" }), cleric);
    await statusesOf(priest).toEqual([]);
    await card(gm).toContain("Concentration save: failure");
    await token(gm, "Orc cleric 5").dblclick();
    await screenshot(gm, "dnd2024-3-concentration-en");
    await closeWindows(gm);
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await statusesOf(priest).toContain("paralyzed");
    await statusesOf(cleric).toContain("concentrating");

    // The Champion rolls Initiative with Advantage, the paralysed priest with Disadvantage.
    const initiative = async (id: string) => {
      await loadDice(gm, d20s(4, 17));
      return gm.evaluate(async (id) => {
        const fighter = game.combat.combatants.find(({ actor }) => actor.uuid === id);
        await game.combat.rollInitiative([fighter.id]);
        return Math.floor(fighter.initiative);
      }, id);
    };
    expect([await initiative(fighter), await initiative(priest)]).toEqual([17 + 1, 4 + 0]);
    await settled(gm);
    expect(await table.problems()).toEqual([]);
  } finally {
    await table.close();
  }
}, 300_000);
