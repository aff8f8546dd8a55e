import { beforeAll, expect, test } from "vitest";
import { eventually, open, run, useTable } from "../sheets/support.ts";

const at = useTable("dnd2024");
const actorOf = (name: string) => `game.scenes.active.tokens.find((each) => each.name === "${name}").actor`;
const BROUGHT = `game.scenes.active.tokens.filter((each) => each.getFlag("arbiter", "bond"))`;

function hurt(target: string, amount: number, type: string) {
  const improvised = JSON.stringify({ nature: "ex", effects: [{ kind: "damage", amount, type }] });
  return run(at.gm, `arbiter.submit({ kind: "use", on: [${target}.uuid], improvised: ${improvised} })`);
}

beforeAll(async () => {
  await run(at.gm, `Scene.create({ name: "Cave", width: 2000, height: 2000 }).then((scene) => scene.activate())`);
  await at.gm.evaluate(async () => {
    const pack = game.packs.get("arbiter.dnd2024-monsters");
    const index = [...(await pack.getIndex())];
    for (const [nth, name] of ["Giant Spider", "Knight", "Ochre Jelly"].entries()) {
      const source = await pack.getDocument(index.find((each) => each.name === name)._id);
      const made = await Actor.create(source.toObject());
      const token = await made.getTokenDocument({ x: 200 + nth * 300, y: 300 });
      await game.scenes.active.createEmbeddedDocuments("Token", [{ ...token.toObject(), actorId: made.id }]);
    }
  });
}, 120_000);

test("a web is a token, whose destruction frees its victim until that is undone", async () => {
  const { gm } = at;
  const [spider, knight] = [actorOf("Giant Spider"), actorOf("Knight")];
  const web = `${spider}.creature.features.find(({ key }) => key === "web").id`;
  await run(gm, `arbiter.submit({ kind: "use", by: ${knight}.uuid, on: [${spider}.uuid], feature: "acceptEffect" })`);
  await run(gm, `arbiter.submit({ kind: "use", by: ${spider}.uuid, on: [${knight}.uuid], feature: ${web} })`);
  const state = `[${knight}.figures.conditions.has("restrained"), ${BROUGHT}.map(({ actor }) => actor.figures.hp.value)]`;
  await eventually(gm, state).toEqual([true, [5]]);

  await hurt(`${BROUGHT}[0].actor`, 3, "fire");
  await eventually(gm, state).toEqual([false, []]);
  await run(gm, `arbiter.request({ type: "undo", card: game.messages.contents.at(-1).id })`);
  await eventually(gm, state).toEqual([true, [5]]);
});

test("a monster's sheet lists its languages and gear, in French too", async () => {
  const page = await at.table.join("Second GM", { lang: "fr" });
  const sheet = await open(page, `game.scenes.active.tokens.find(({ x }) => x === 500).actor`);

  await expect.poll(() => sheet.textContent()).toContain("Commun, une autre langue");
  await expect.poll(() => sheet.textContent()).toContain("Harnois");
});
