import type { Page } from "playwright-core";
import { median, meterOf, print, withTable } from "./measure.ts";

const [COUNT, TIME_MS, HEAP_MB, RUNS] = [1000, 500, 150, 3];

/** The stored data of different creatures, taken evenly from the three bestiaries. */
function creatures(page: Page): Promise<string> {
  return page.evaluate(async (count) => {
    const packs = game.packs.filter(({ metadata }) => metadata.name.endsWith("-monsters"));
    const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    if (all.length < count) throw new Error(`The bestiaries hold only ${all.length} creatures.`);
    const taken = Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)]);
    return JSON.stringify(taken.map((actor) => ({ ...actor.toObject(), _id: foundry.utils.randomID() })));
  }, COUNT);
}

/** As when a world loads, in a tab that has never seen them: all are built from their data, then all are prepared. */
async function load(page: Page, json: string) {
  const meter = await meterOf(page);
  const empty = await meter.heap();
  const building = await meter.profiled("npcs-build", () =>
    page.evaluate((json) => {
      const sources = JSON.parse(json);
      const start = performance.now();
      globalThis.npcs = sources.map((source) => new Actor.implementation(source, { unprepared: true }));
      return performance.now() - start;
    }, json),
  );
  const before = await meter.busy();
  const preparing = await meter.profiled("npcs-prepare", () =>
    page.evaluate(() => {
      const start = performance.now();
      for (const actor of npcs) actor.prepareData();
      return performance.now() - start;
    }),
  );
  const busy = (await meter.busy()) - before;
  const items = await page.evaluate(() => {
    const faulty = npcs.find((actor) => !actor.figures || actor.problems.length > 0);
    if (faulty) throw new Error(`${faulty.name} was not prepared.`);
    return npcs.reduce((sum, { items }) => sum + items.size, 0);
  });
  const heap = (await meter.heap()) - empty;
  await page.close();
  return { building, preparing, busy, heap, items };
}

export function run(): Promise<void> {
  return withTable(async (table) => {
    const reader = await table.join("Gamemaster");
    const json = await creatures(reader);
    await reader.close();
    const runs = [];
    while (runs.length < RUNS) runs.push(await load(await table.join("Gamemaster"), json));
    const usual = (name: string): number => median(runs.map((each) => each[name]));
    const subject = `${COUNT} NPCs with ${usual("items")} items`;
    print(`${subject}: prepared`, usual("preparing"), "ms", TIME_MS, `processor: ${usual("busy").toFixed(0)} ms`);
    print(`${subject}: built and validated by the table beforehand`, usual("building"), "ms");
    print(`${subject}: memory`, usual("heap"), "MB", HEAP_MB);
  });
}
