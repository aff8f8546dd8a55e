import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/stored/format.ts";
import { folderWith } from "../build/support.ts";
import { writeNextVersion } from "../support/next-format.ts";
import { idOf, settled, stateOf } from "../support/play.ts";
import { loadDice, openTable } from "../support/table.ts";

// Saved by version 0.1.0, and never to be saved again: later versions must go on opening them.
const worldOf = (game: string) => JSON.parse(readFileSync(`test/worlds/${game}-format-1.json`, "utf8"));

const card = (page, title: string) => page.locator(".arbiter-card", { hasText: title });
const lossOf = (page, id: string) =>
  page.evaluate((id) => {
    const { hp } = fromUuidSync(id).figures;
    return { lost: hp.max - hp.value, temp: hp.temp };
  }, id);

test.each([
  ["dnd35", 2],
  ["pf1", 2],
  ["dnd2024", 6],
])("%s: a saved world opens whole, and plays on", async (game, missiles) => {
  const saved = worldOf(game);
  const table = await openTable({ saved });
  try {
    const gm = await table.join("Gamemaster");
    await settled(gm);
    if (FORMAT === 1) expect(await table.saved()).toEqual(saved);
    const [wizard, grey, black] = await Promise.all(
      ["Wizard", "Grey wolf", "Black wolf"].map((name) => idOf(gm, name)),
    );
    const unread = () => game.scenes.active.tokens.contents.flatMap(({ actor }) => actor.system.problems);
    expect(await gm.evaluate(unread)).toEqual([]);
    expect(await gm.evaluate(() => [arbiter.rules().id, game.time.worldTime, game.items.size])).toEqual([
      game,
      3600,
      1,
    ]);
    expect(await stateOf(gm, black)).toMatchObject({ hp: 0 });
    expect(await lossOf(gm, grey)).toEqual({ lost: missiles, temp: 0 });
    expect(await lossOf(gm, wizard)).toEqual({ lost: 0, temp: 5 });

    await loadDice(gm, [[20, 2]]);
    await card(gm, "Trap").locator('[data-card-action="roll"]').click();
    await expect.poll(() => lossOf(gm, wizard), { timeout: 30_000 }).toEqual({ lost: 2, temp: 0 });
    await card(gm, "Magic Missile").locator('[data-card-action="undo"]').click();
    await expect.poll(() => lossOf(gm, grey), { timeout: 30_000 }).toEqual({ lost: 0, temp: 0 });

    for (const [seconds, isDeaf] of [[594, true] as const, [12, false] as const]) {
      await gm.evaluate((seconds) => arbiter.submit({ kind: "wait", seconds }), seconds);
      expect((await stateOf(gm, grey)).statuses.includes("deafened")).toBe(isDeaf);
    }
    expect(await table.problems()).toEqual([]);
  } finally {
    await table.close();
  }
});

/** Each changes something that is stored, as a real step would: only if it is there, and only once. */
const STEPS = {
  Actor({ tally }) {
    if (!tally?.damage) return;
    tally.wounds = tally.damage;
    delete tally.damage;
  },
  Item({ tags }) {
    if (tags && !tags.includes("migrated")) tags.push("migrated");
  },
  ActiveEffect(system) {
    if (system.running) system.running.memo = { ...system.running.memo, migrated: true };
    if (system.condition) system.condition = "prone";
  },
  ChatMessage({ card }) {
    if (card) card.migrated = true;
  },
  zone: (zone) => (zone.key = "migrated"),
  clock: (clock) => (clock.receipt = "migrated"),
};

/** The world as the steps should leave it, worked out apart from the runner. Also gives where each step applied. */
function migrated(saved) {
  const world = structuredClone(saved);
  const places = new Set<string>();
  const convert = (kind: string, place: string, data) => {
    const before = JSON.stringify(data);
    STEPS[kind](data);
    if (JSON.stringify(data) !== before) places.add(place);
    if ("format" in data) data.format = FORMAT + 1;
  };
  const convertActor = ({ system, items = [], effects = [] }, place: string) => {
    convert("Actor", place, system);
    for (const item of items) convert("Item", `${place} item`, item.system);
    for (const effect of effects) convert("ActiveEffect", `${place} ${effect.type}`, effect.system);
  };
  for (const [key, data] of Object.entries(world)) {
    const [kind] = key.split("!");
    if (kind === "Actor") convertActor(data, "actor");
    if (kind === "Item" || kind === "ChatMessage") convert(kind, kind, data.system);
    for (const { delta } of data.tokens ?? []) if (delta?.system) convertActor(delta, "token");
    for (const { flags } of data.regions ?? []) convert("zone", "zone", flags.arbiter.zone);
  }
  convert("clock", "clock", world["Setting!arbiter.clock"].value);
  world["Setting!arbiter.format"].value = FORMAT + 1;
  return { world, places: [...places].sort() };
}

const withoutStats = (world) =>
  JSON.parse(JSON.stringify(world, (key, value) => (key === "_stats" ? undefined : value)));

test("the next version migrates all that is stored, and this version then leaves the world alone", async () => {
  const systemZip = path.join(folderWith(), "next.zip");
  const code = Object.entries(STEPS).map(([kind, step]) => {
    const convert = String(step).startsWith(kind) ? `function ${step}` : step;
    return `{ to: ${FORMAT + 1}, kind: "${kind}", convert: ${convert} }`;
  });
  await writeNextVersion(systemZip, `[${code.join()}]`);
  const saved = worldOf("dnd35");
  const { world, places } = migrated(saved);
  expect(places).toEqual([
    ...["ChatMessage", "Item", "actor item", "actor running", "clock"],
    ...["token", "token item", "token marker", "token running", "zone"],
  ]);

  const next = await openTable({ systemZip, saved });
  let after;
  try {
    const gm = await next.join("Gamemaster", { canvas: false });
    await gm.waitForFunction((format) => game.settings.get("arbiter", "format") === format, FORMAT + 1);
    after = await next.saved();
    expect(withoutStats(after)).toEqual(withoutStats(world));
    expect(await next.problems()).toEqual([]);
  } finally {
    await next.close();
  }

  const table = await openTable({ saved: after });
  try {
    const gm = await table.join("Gamemaster");
    await gm.getByText("A later version of Arbiter has saved this world").first().waitFor();
    expect((await gm.evaluate(() => arbiter.submit({ kind: "wait", seconds: 60 }))).status).toBe("refused");
    expect(await table.saved()).toEqual(after);
  } finally {
    await table.close();
  }
}, 300_000);
