import { beforeAll, test } from "vitest";
import { addCast } from "../sheets/cast.ts";
import {
  actor,
  closeWindows,
  drop,
  eventually,
  inspect,
  item,
  open,
  run,
  textOf,
  useTable,
} from "../sheets/support.ts";

const at = useTable("dnd2024");
const HERO = actor("Ilse");
beforeAll(() => addCast(at.gm, "dnd2024"));

test("a spell's sheet makes a scroll of it", async () => {
  const { gm } = at;
  await drop(gm, await open(gm, HERO), "dnd2024-spells", "moonbeam");
  await eventually(gm, `${HERO}.creature.features.some(({ key }) => key === "moonbeam")`).toBe(true);
  const sheet = await open(gm, item("Ilse", "moonbeam"));
  await textOf(sheet).toContain("2d10 radiant");
  await inspect(gm, "2024-moonbeam");
  await sheet.getByText("Make a scroll").click();
  await gm.locator(".arbiter-use [data-action=confirm]").click();
  await eventually(gm, `${item("Ilse", "scrollOfMoonbeam")}?.system.price`).toBe(200);
});

test("a summoned spirit stands on the board with the figures of its casting, and an undo takes it off", async () => {
  const { gm } = at;
  await drop(gm, await open(gm, HERO), "dnd2024-spells", "summonDragon");
  await eventually(gm, `${HERO}.creature.features.some(({ key }) => key === "summonDragon")`).toBe(true);
  const token = `{ name: "Ilse", actorId: ${HERO}.id, actorLink: true, x: 300, y: 300 }`;
  await run(gm, `Scene.create({ name: "Glade", width: 2000, height: 2000 }).then((scene) => scene.activate())`);
  await run(gm, `game.scenes.active.createEmbeddedDocuments("Token", [${token}])`);
  const intent = `{ kind: "use", by: ${HERO}.uuid, on: [], feature: ${item("Ilse", "summonDragon")}.id, unrestricted: true }`;
  await run(gm, `arbiter.submit(${intent})`);
  const spirits = `game.scenes.active.tokens.filter((each) => each.getFlag("arbiter", "bond"))`;
  await eventually(gm, `${spirits}.map(({ width, actor }) => [width, actor.figures.hp.max, actor.items.size])`).toEqual(
    [[2, 50, 2]],
  );
  await open(gm, `${spirits}[0].actor`);
  await inspect(gm, "2024-spirit");
  await run(gm, `arbiter.request({ type: "undo", card: game.messages.contents.at(-1).id })`);
  await eventually(gm, `${spirits}.length`).toBe(0);
});

test("spells and items fit their sheets in French", async () => {
  const page = await at.table.join("Second GM", { lang: "fr" });
  for (const [pack, key, text] of [
    ["spells", "hex", "Déplacer le maléfice"],
    ["spells", "summonDragon", "Esprit draconique"],
    ["items", "wandOfFireballs", "+1d6 par niveau"],
  ]) {
    const documents = `game.packs.get("arbiter.dnd2024-${pack}").getDocuments()`;
    await run(
      page,
      `${documents}.then((all) => all.find((each) => each.feature.key === "${key}").sheet.render({ force: true }))`,
    );
    await textOf(page.locator(".arbiter-app").last()).toContain(text);
    await inspect(page, `2024-fr-${key}`);
    await closeWindows(page);
  }
});
