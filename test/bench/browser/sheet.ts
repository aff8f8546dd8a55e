import type { Page } from "playwright-core";
import { median, type Meter, meterOf, MOST_GROWTH, print, withTable } from "./measure.ts";

const [OPEN_MS, UPDATE_MS, ITEMS] = [100, 16, 300];
const TABS = ["combat", "magic", "gear", "skills"];
const CHANGES = { "hit points lost": "damage", "a slot spent": "slot:wizard:3" };

/** A level 20 wizard: two thirds of its items are spells, a twentieth feats, and the rest equipment. */
function makeWizard(page: Page, size: number): Promise<string> {
  return page.evaluate(async (size) => {
    const data = game.actors.find(({ _source }) => _source.name === "Wizard").toObject();
    const take = async (pack, count, suits = () => true) => {
      const all = (await game.packs.get(`arbiter.dnd35-${pack}`).getDocuments()).filter(suits);
      const spread = Math.max(1, all.length / count);
      return Array.from({ length: count }, (_, index) => ({
        ...game.items.fromCompendium(all[Math.floor(index * spread) % all.length]),
        _id: foundry.utils.randomID(),
      }));
    };
    const isWizardly = ({ feature }) => feature.actions[0]?.lists?.some(({ list }) => /wizard/i.test(list));
    const spells = await take(
      "spells",
      (size * 2) / 3 - data.items.filter(({ type }) => type === "spell").length,
      isWizardly,
    );
    for (const [index, { system }] of spells.entries())
      Object.assign(system, { classId: "wizard", prepared: index % 5 === 0 ? 1 : 0 });
    data.items.push(...spells, ...(await take("feats", size / 20)));
    const gear = await take("equipment", size - data.items.length);
    for (const { system } of gear) system.active = false;
    data.items.push(...gear);
    const level = { classId: "wizard", hitPoints: 3, increase: "", skills: {} };
    data.system.levels = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`n${index}`, level]));
    data.system.abilities.int = 24;
    const { id, items } = await Actor.create(data);
    if (items.size !== size) throw new Error(`The wizard has ${items.size} items.`);
    return id;
  }, size);
}

/**
 * Gives the page `timed`. It times a change to a sheet until the end of the frame that shows it, less the wait for that
 * frame, and then until the rows out of view are done too.
 */
function addTimer(page: Page): Promise<void> {
  return page.evaluate(() => {
    const { setTimeout } = window;
    let timers = 0;
    // The sheet goes through those rows in a chain of timers with no delay.
    window.setTimeout = (work, delay) => {
      if (delay !== undefined || !new Error().stack.includes("/systems/")) return setTimeout(work, delay);
      timers++;
      return setTimeout(() => (work(), timers--));
    };
    globalThis.timed = async (change) => {
      let start = performance.now();
      const drawn = new Promise((resolve) => Hooks.once("renderActorSheetV2", resolve));
      change(() => (start = performance.now()));
      await drawn;
      const shown = performance.now() - start + (await nextFrame());
      if (timers === 0) return { shown, whole: shown };
      while (timers > 0) await new Promise((resolve) => setTimeout(resolve));
      return { shown, whole: performance.now() - start + (await nextFrame()) };
    };
  });
}

type Times = { shown: number; whole: number };

/** Its actor is prepared anew first, as after a change, and the sheet keeps nothing while it is closed. */
async function open(page: Page, id: string, tab: string): Promise<Times> {
  await page.evaluate(async (id) => {
    await game.actors.get(id).sheet.close();
    game.actors.get(id).reset();
    await nextFrame();
  }, id);
  return page.evaluate(
    ([id, tab]) => {
      const { sheet } = game.actors.get(id);
      sheet.tabGroups.primary = tab;
      return timed(() => sheet.render({ force: true }));
    },
    [id, tab],
  );
}

/** From the server's word of the change, so the actor's preparation counts. */
function update(page: Page, id: string, counter: string): Promise<Times> {
  return page.evaluate(
    ([id, counter]) =>
      timed((restart) => {
        const actor = game.actors.get(id);
        const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
        const read = (get) => Object.defineProperty(MessageEvent.prototype, "data", { get });
        read(function () {
          restart();
          read(get);
          return get.call(this);
        });
        const tally = { [counter]: ((actor.system.tally[counter] ?? 0) % 3) + 1 };
        // As the referee writes it.
        void actor.update({ system: { tally } }, { arbiter: { referee: true } });
      }),
    [id, counter],
  );
}

async function repeat(meter: Meter, name: string, runs: number, work: () => Promise<Times>) {
  const [times, busy] = [[], []];
  await meter.profiled(name.replaceAll(/\W+/g, "-"), async () => {
    for (let run = 0; run < runs; run++) {
      const before = await meter.busy();
      times.push(await work());
      busy.push((await meter.busy()) - before);
    }
  });
  const [time, whole] = ["shown", "whole"].map((name) => median(times.map((each) => each[name])));
  const note = `with the rows out of view: ${whole.toFixed(0)} ms; processor, with the set-up: ${median(busy).toFixed(0)} ms`;
  return { time, whole, note };
}

export function run(): Promise<void> {
  return withTable(async (table) => {
    const maker = await table.join("Gamemaster");
    const id = await makeWizard(maker, ITEMS);
    await maker.close();
    const page = await table.join("Gamemaster");
    const meter = await meterOf(page);
    await addTimer(page);
    const subject = `sheet of a level 20 wizard with ${ITEMS} items`;
    const first = await repeat(meter, "sheet-first", 1, () => open(page, id, "combat"));
    print(`${subject}: the first sheet of a visit opens`, first.time, "ms", OPEN_MS, first.note);
    for (const tab of TABS) {
      const opening = await repeat(meter, `open-${tab}`, 7, () => open(page, id, tab));
      print(`${subject}, ${tab} tab: opens`, opening.time, "ms", OPEN_MS, opening.note);
      for (const [change, counter] of Object.entries(CHANGES)) {
        const { time, note } = await repeat(meter, `update-${tab}-${counter}`, 11, () => update(page, id, counter));
        print(`${subject}, ${tab} tab: ${change}`, time, "ms", UPDATE_MS, note);
      }
    }

    const costsOf = async (id: string) => {
      const opening = await repeat(meter, `open-${id}`, 3, () => open(page, id, "magic"));
      const updating = await repeat(meter, `update-${id}`, 3, () => update(page, id, "damage"));
      const shown = await meter.heap();
      await page.evaluate((id) => game.actors.get(id).delete().then(nextFrame), id);
      return { opening: opening.whole, updating: updating.whole, memory: shown - (await meter.heap()) };
    };
    const [small, large] = [await costsOf(id), await costsOf(await makeWizard(page, ITEMS * 10))];
    for (const cost of Object.keys(small)) {
      const note = `${small[cost].toFixed(1)} to ${large[cost].toFixed(1)} ${cost === "memory" ? "MB" : "ms"}`;
      print(`ten times the items, magic tab, every row: ${cost}`, large[cost] / small[cost], "×", MOST_GROWTH, note);
    }
  });
}
