import type { Page } from "playwright-core";
import { expect } from "vitest";
import type { OpenTable } from "../support/table.ts";

export const PATIENT = { timeout: 30_000 };
/** With the dice of `join`, the Fighter's greatsword hits the Moon Stalker for this much. */
export const BLOW = 8;

export const acid = (amount: number, ...more: object[]) => ({
  nature: "su",
  effects: [{ kind: "damage", amount, type: "acid" }, ...more],
});
export const SAVE = {
  nature: "su",
  save: { type: "will", dc: 99 },
  effects: [{ kind: "damage", amount: 3, type: "acid" }],
};

/** Every die of this tab shows three quarters of its sides, rounded up. */
export async function join(table: OpenTable, user: string, options?: object): Promise<Page> {
  const page = await table.join(user, options);
  await page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.26));
  return page;
}

export const submit = (page: Page, intent: object) => page.evaluate((each) => arbiter.submit(each), intent);
export const request = (page: Page, wanted: object) => page.evaluate((each) => arbiter.request(each), wanted);
export const cardCount = (page: Page): Promise<number> => page.evaluate(() => game.messages.size);
export const cardOf = (page: Page, id: string) => page.evaluate((id) => game.messages.get(id).card, id);
export const shown = (page: Page, id: string) => page.locator(`[data-message-id="${id}"] .arbiter-card`);
export const button = (page: Page, id: string, action: string) =>
  shown(page, id).locator(`[data-card-action="${action}"]`).first();
export const tallyOf = (page: Page, id: string, counter = "damage"): Promise<number> =>
  page.evaluate(([id, counter]) => fromUuidSync(id).creature.tally[counter] ?? 0, [id, counter]);
export const change = (page: Page, id: string, changes: object) =>
  page.evaluate(async ([id, changes]) => void (await fromUuidSync(id).update(changes)), [id, changes]);
export const remove = (page: Page, id: string) =>
  page.evaluate(async (id) => void (await fromUuidSync(id).delete()), id);
export const tokenOf = (creatureId: string) => creatureId.replace(/\.Actor\..*/, "");
export const swing = async (page: Page, by: string, on: string) => ({
  ...{ kind: "use", by, on: [on] },
  feature: await page.evaluate((id) => fromUuidSync(id).items.getName("Greatsword").id, by),
});

/** Sends an intent without waiting for the answer, and gives a function that does. */
export async function send(page: Page, intent: object) {
  const sent = await page.evaluateHandle((each) => ({ reply: arbiter.submit(each) }), intent);
  return () => sent.evaluate(({ reply }) => reply);
}

/** Waits until the referee has heard all that these tabs have sent, has done it, and they have heard of that. */
export async function quiet(...pages: Page[]): Promise<void> {
  for (const page of [...pages, ...pages]) {
    await page.evaluate(async () => {
      await arbiter.request({ type: "undo", card: "noSuchCard000000" });
      document.querySelector(".notification:last-child")?.remove();
    });
  }
}

/** New unlinked tokens of an actor, in rows from the square (`x`, `y`). Gives their creatures' ids. */
export function place(gm: Page, name: string, count: number, { x = 14, y = 1, across = 5, ...fields } = {}) {
  const spots = Array.from({ length: count }, (_, index) => ({
    ...{ x: 100 * (x + (index % across)), y: 100 * (y + Math.floor(index / across)), width: 1, height: 1 },
    ...fields,
  }));
  return gm.evaluate(
    async ([name, spots]): Promise<string[]> => {
      const actor = game.actors.find((each) => each._source.name === name);
      const data = await Promise.all(spots.map(async (spot) => (await actor.getTokenDocument(spot)).toObject()));
      return (await game.scenes.active.createEmbeddedDocuments("Token", data)).map((token) => token.actor.uuid);
    },
    [name, spots],
  );
}

/** Lets `passing` more writes leave this tab, be they in one batch, and holds all that it sends from then on. */
export async function cutLine(page: Page, passing: number) {
  const line = await page.evaluateHandle((left) => {
    const { send } = WebSocket.prototype;
    const held = [];
    WebSocket.prototype.send = function (text) {
      const message = JSON.parse(text);
      const writes = message.operations ?? (["setting", "advance"].includes(message.kind) ? [message] : []);
      if (held.length === 0 && writes.length <= left) {
        left -= writes.length;
        return send.call(this, text);
      }
      if (held.length === 0 && left > 0) {
        send.call(this, JSON.stringify({ ...message, id: -1, operations: writes.slice(0, left) }));
        message.operations = writes.slice(left);
      }
      held.push(() => send.call(this, JSON.stringify(message)));
    };
    const mend = () => {
      WebSocket.prototype.send = send;
      for (const go of held) go();
    };
    return { held, mend };
  }, passing);
  return {
    isHolding: () => expect.poll(() => line.evaluate(({ held }) => held.length), PATIENT).toBeGreaterThan(0),
    mend: () => line.evaluate(({ mend }) => mend()),
  };
}

/** Gives a function that waits until this many requests have reached the tab. */
export async function countRequests(gm: Page) {
  const tickets = await gm.evaluateHandle(() => {
    const heard = new Set();
    game.socket.on("system.arbiter", ({ request, ticket }) => request && heard.add(ticket));
    return heard;
  });
  return (count: number) => expect.poll(() => tickets.evaluate(({ size }) => size), PATIENT).toBe(count);
}

export const isDone = (page: Page) =>
  page.waitForFunction(() => game.messages.contents.every(({ card }) => !card?.commit && !card?.followUpsDue));
