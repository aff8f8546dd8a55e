import type { Page } from "playwright-core";
import type { OpenTable } from "../../support/table.ts";
import { median, meterOf, MOST_GROWTH, print, withTable } from "./measure.ts";

const [TARGETS, TIME_MS] = [40, 100];
const CENTRE = 1200;

/** A wizard, and unlinked bugbears in reach of one fireball. They stand in layers once its 40 squares are taken. */
function stage(gm: Page, count: number): Promise<void> {
  return gm.evaluate(
    async ([count, centre]) => {
      const entry = (pack, name) => {
        const found = game.packs.get(`arbiter.dnd35-${pack}`);
        return found.getDocument(found.index.find((each) => each.name === name)._id);
      };
      const data = game.actors.find(({ _source }) => _source.name === "Wizard").toObject();
      const level = { classId: "wizard", hitPoints: 3, increase: "", skills: {} };
      data.system.levels = Object.fromEntries(Array.from({ length: 5 }, (_, index) => [`n${index}`, level]));
      const spell = (await entry("spells", "Fireball")).toObject();
      data.items.push({ ...spell, system: { ...spell.system, classId: "wizard", prepared: 1 } });
      const [wizard, foe] = await Actor.createDocuments([data, (await entry("monsters", "Bugbear")).toObject()]);
      // It lives through the spell, so that every run does the same work.
      await foe.update({ "system.hitPoints": 60 });
      const offsets = [-4, -3, -2, -1, 0, 1, 2, 3];
      const squares = offsets
        .flatMap((x) => offsets.map((y) => [x, y]))
        .sort((a, b) => Math.hypot(a[0] + 0.5, a[1] + 0.5) - Math.hypot(b[0] + 0.5, b[1] + 0.5));
      const tokenOf = (actor, [x, y]) => ({
        ...actor.toObject().prototypeToken,
        ...{ actorId: actor.id, x: centre + x * 100, y: centre + y * 100 },
      });
      const foes = Array.from({ length: count }, (_, index) => tokenOf(foe, squares[index % 40]));
      const scene = await Scene.create({
        ...{ name: "Field", width: 2400, height: 2400, padding: 0, grid: { size: 100, distance: 5, units: "ft" } },
        tokens: [tokenOf(wizard, [-10, 0]), ...foes],
      });
      await scene.activate();
      await scene.view();
      globalThis.caster = wizard;
    },
    [count, CENTRE],
  );
}

/** Notes when the frame that first shows the next card ends, and the one after the last write, and counts the writes. */
function watch(player: Page): Promise<void> {
  return player.evaluate(() => {
    const endOfFrame = () => nextFrame().then(() => performance.timeOrigin + performance.now());
    const writes = new Map();
    const hooks = ["Actor", "Item", "ActiveEffect", "Token"].flatMap((kind) =>
      ["create", "update", "delete"].map((action) => {
        const count = (document) => {
          const key = `${(document.actor ?? document.parent?.actor ?? document).uuid} ${kind}`;
          writes.set(key, (writes.get(key) ?? 0) + 1);
        };
        return [action + kind, Hooks.on(action + kind, count)];
      }),
    );
    const once = (name, suits) =>
      new Promise((resolve) =>
        hooks.push([name, Hooks.on(name, (message) => suits(message) && resolve(endOfFrame()))]),
      );
    const cards = game.messages.size;
    const shown = once("renderChatMessageHTML", ({ card }) => card.resolution.reasons.length > 0);
    const written = once("updateChatMessage", ({ card }) => card.state === "applied" && !card.commit);
    globalThis.outcome = Promise.all([shown, written]).then(([shown, written]) => {
      for (const [name, id] of hooks) Hooks.off(name, id);
      const hurt = canvas.scene.tokens.filter(({ actor }) => actor.system.hp.value < actor.system.hp.max).length;
      return { shown, written, hurt, cards: game.messages.size - cards, writes: Math.max(...writes.values()) };
    });
  });
}

async function aim(gm: Page): Promise<void> {
  await gm.evaluate((centre) => {
    globalThis.reply = arbiter.useAction(caster, "fireball", undefined, { configure: false });
    const note = ({ timeStamp }) => (globalThis.clicked = performance.timeOrigin + timeStamp);
    addEventListener("pointerdown", note, { capture: true, once: true });
    globalThis.spot = new DOMPoint(centre, centre).matrixTransform(document.querySelector("#board").getScreenCTM());
  }, CENTRE);
  await gm.waitForSelector("#board[data-placing]");
  const { x, y } = await gm.evaluate(() => spot.toJSON());
  await gm.mouse.move(x, y, { steps: 2 });
  await gm.evaluate(() => nextFrame());
}

async function castOn(table: OpenTable, count: number, runs: number) {
  const pages = [await table.join("Gamemaster"), await table.join("Player 1")];
  const [gm, player] = pages;
  await stage(gm, count);
  await player.waitForFunction(() => canvas.scene?.name === "Field");
  const meters = await Promise.all(pages.map(meterOf));
  const read = (name: "busy" | "heap") => Promise.all(meters.map((meter) => meter[name]()));
  const samples = [];
  const cast = async () => {
    await aim(gm);
    await watch(player);
    const [heap, busy] = [await read("heap"), await read("busy")];
    await gm.mouse.down();
    await gm.mouse.up();
    const { card, message } = await gm.evaluate(() => reply);
    if (!card) throw new Error(`The spell was refused: ${JSON.stringify(message)}`);
    const { shown, written, hurt, cards, writes } = await player.evaluate(() => outcome);
    if (hurt !== count) throw new Error(`The spell hurt ${hurt} creatures, not ${count}.`);
    const [gmBusy, playerBusy] = (await read("busy")).map((after, index) => after - busy[index]);
    const memory = (await read("heap")).reduce((sum, after, index) => sum + after - heap[index], 0);
    const clicked = await gm.evaluate(() => clicked);
    samples.push({ card: shown - clicked, written: written - clicked, cards, writes, gmBusy, playerBusy, memory });
    await gm.evaluate((card) => arbiter.undo(card).then(() => game.messages.get(card).delete()), card);
    await player.waitForFunction((card) => !game.messages.has(card), card);
  };
  await meters[0].profiled(`area-${count}-gm`, () =>
    meters[1].profiled(`area-${count}-player`, async () => {
      while (samples.length < runs) await cast();
    }),
  );
  for (const page of pages) await page.close();
  return (name: string, pick = median): number => pick(samples.map((sample) => sample[name]));
}

export async function run(): Promise<void> {
  let usual, crowd;
  await withTable(async (table) => void (usual = await castOn(table, TARGETS, 7)));
  const subject = `fireball on ${TARGETS} unlinked tokens`;
  const most = (values: number[]): number => Math.max(...values);
  const note = `processor: ${usual("gmBusy").toFixed(0)} ms for the GM, ${usual("playerBusy").toFixed(0)} for the player`;
  print(`${subject}: from the GM's click to the card on a player's screen`, usual("card"), "ms", TIME_MS);
  print(`${subject}: until that player also has every write`, usual("written"), "ms", undefined, note);
  print(`${subject}: cards`, usual("cards", most), "", 1);
  print(`${subject}: writes to one actor of one kind of document`, usual("writes", most), "", 1);

  await withTable(async (table) => void (crowd = await castOn(table, TARGETS * 10, 3)));
  const costs = { card: "time to the card", written: "time to the last write", memory: "memory" };
  for (const [cost, name] of Object.entries(costs)) {
    const both = `${usual(cost).toFixed(1)} to ${crowd(cost).toFixed(1)} ${cost === "memory" ? "MB" : "ms"}`;
    print(`ten times the targets: ${name}`, crowd(cost) / usual(cost), "×", MOST_GROWTH, both);
  }
}
