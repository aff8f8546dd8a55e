import { expect, test } from "vitest";
import { idOf, lastCard, settled, stateOf, token, use } from "../support/play.ts";
import { loadDice, openTable, screenshot } from "../support/table.ts";

const PATIENT = { timeout: 60_000 };

test("a short PF1 fight: a trip, a grab, acid and channelled energy, with a player reading French", async () => {
  const table = await openTable({ ruleset: "pf1" });
  try {
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player 1", { lang: "fr" });
    const names = ["Fighter", "Cleric", "Wizard", "Mire Brute", "Barrow Warden", "Pale Mourner"];
    const [fighter, cleric, wizard, brute, warden, mourner] = await Promise.all(names.map((each) => idOf(gm, each)));
    const closeWindows = (page) =>
      page.evaluate(async () => {
        for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      });
    const statusesOf = async (id: string) => (await stateOf(player, id)).statuses;
    const hpOf = async (id: string) => (await stateOf(gm, id)).hp;
    const card = (page) => expect.poll(() => lastCard(page).innerText(), PATIENT);
    await Promise.all([gm, player].map((page) => page.click('[data-sidebar-tab="chat"]')));

    // The fighter trips the brute: CMB 6 + 4 + 2 against CMD 10 + 6 + 5 + 1 + 1.
    await token(player, "Brute des fanges").click({ button: "right" });
    await token(player, "Guerrier").dblclick();
    const trip = player.locator('[data-action="use"][data-feature-key="trip"][data-action-id="main"]');
    await trip.waitFor({ state: "attached" });
    await screenshot(player, "pf1-1-sheet-fr");
    await loadDice(gm, [[20, 11]]);
    await trip.dispatchEvent("click");
    await expect.poll(() => statusesOf(brute), PATIENT).toContain("prone");
    await card(player).toContain("Croc-en-jambe\u00a0: réussite");
    await screenshot(player, "pf1-2-trip-fr");

    // The brute's claw hits for 1d6 + 5, and its grab takes hold. The player breaks free.
    const before = await hpOf(fighter);
    await token(gm, "Fighter").click({ button: "right" });
    await token(gm, "Mire Brute").dblclick();
    // prettier-ignore
    await loadDice(gm, [[20, 19], [6, 3], [20, 15]]);
    await gm.click('[data-action="use"][data-feature-key="claw"]');
    await expect.poll(() => statusesOf(fighter), PATIENT).toContain("grappled");
    expect(await hpOf(fighter)).toBe(before - 8);
    await card(gm).toContain("Grapple: success");
    await screenshot(gm, "pf1-3-grab-en");
    await loadDice(gm, [[20, 19]]);
    await player.locator('[data-feature-key="grapple"][data-action-id="escape"]').first().dispatchEvent("click");
    await expect.poll(() => statusesOf(fighter), PATIENT).not.toContain("grappled");
    await Promise.all([gm, player].map(closeWindows));

    // Acid stops its regeneration, which the player is not told in so many words.
    // prettier-ignore
    await loadDice(gm, [[20, 19], [3, 2]]);
    await use(player, wizard, "acidSplash", [brute]);
    await card(gm).toContain("Its regeneration stops");
    await card(player).toContain("La plaie ne se referme pas.");

    // 3d6 of channelled energy, + 6 for the Sun domain, reaches the incorporeal in full.
    const undead = await Promise.all([warden, mourner].map(hpOf));
    // prettier-ignore
    await loadDice(gm, [[20, 2], [6, 4], [6, 4], [6, 4], [20, 2]]);
    await player.evaluate(
      ({ by, on }) => {
        const feature = fromUuidSync(by).items.find((item) => item.feature.key === "channelPositiveEnergy").id;
        return arbiter.submit({ kind: "use", by, on, feature, action: "harm" });
      },
      { by: cleric, on: [warden, mourner] },
    );
    await settled(gm);
    expect(await Promise.all([warden, mourner].map(hpOf))).toEqual(undead.map((hp) => hp - 18));
    await token(gm, "Cleric").dblclick();
    await screenshot(gm, "pf1-4-channel-en");

    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => hpOf(mourner), PATIENT).toBe(undead[1]);

    // A special ability that is dropped on a weapon goes on it.
    await closeWindows(gm);
    await token(gm, "Fighter").dblclick();
    const row = gm.locator('[data-item-id]:has([data-feature-key="greatswordPlus1"])').first();
    const dataTransfer = await gm.evaluateHandle(() => {
      const { uuid } = game.packs.get("arbiter.pf1-items").index.find(({ name }) => name === "Flaming");
      const data = new DataTransfer();
      data.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return data;
    });
    await row.dispatchEvent("drop", { dataTransfer });
    const sword = () =>
      player.evaluate(
        (id) => fromUuidSync(id).items.find(({ system }) => system.key === "greatswordPlus1").system,
        fighter,
      );
    await expect.poll(async () => (await sword()).price, PATIENT).toBe(8350);
    expect((await sword()).label.fr).toBe("Épée à deux mains +1, feu");
    await screenshot(gm, "pf1-5-flaming-en");
    expect(await table.problems()).toEqual([]);
  } finally {
    await table.close();
  }
}, 300_000);
