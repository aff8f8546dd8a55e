import { expect, test } from "vitest";
import { fight } from "../support/fight.ts";

const ability = (key: string, action: object, more = {}) => ({
  key,
  name: key,
  type: "ability",
  actions: [action],
  ...more,
});
const bite = { ...ability("bite", { attack: {} }), type: "weapon", tags: ["natural"] };
const running = {
  id: "aaaaaaaaaaaaaaaa",
  key: "k",
  name: "k",
  nature: "ex",
  conditions: [],
  descriptors: [],
  traits: [],
};
const stored = (fields: object, effect?: object) => ({
  stored: {
    ...{ profile: { hitDice: 5, hitPoints: 30 }, features: [], tally: {}, ...fields },
    running: effect ? [{ ...running, ...effect }] : [],
  },
});
const keysOn = (world, name: string) => world.figures(name).creature.running.map(({ key }) => key);

test.each(["dnd35", "pf1", "dnd2024"])(
  "%s: a full attack goes with its natural weapons, in another form",
  (ruleset) => {
    const features = [bite, ability("flurry", { routine: [{ feature: "bite" }] })];
    const form = { profile: {}, features: [], shape: "humanoid" };
    const world = fight({ own: stored({ features }), changed: stored({ features }, { form }) }, { ruleset });
    const routines = (name: string) =>
      world.figures(name).creature.features.flatMap(({ actions }) => actions.flatMap(({ routine }) => routine));
    expect([routines("own").length, routines("changed").length]).toEqual([1, 0]);
  },
);

test("a maximum of hit points stops at 0", async () => {
  const world = fight({ drow: { hp: 5, level: 1 } }, { ruleset: "pf1" });
  const improvised = { nature: "su", effects: [{ kind: "negativeLevels", amount: 2 }] };
  await world.play({ kind: "use", on: ["drow"], improvised, unrestricted: true }, { dice: {} });
  expect(world.figures("drow").hp.max).toBe(0);
});

test("a grappler stops holding when its victim's hold is ended", async () => {
  const hold = { conditions: ["grappled"], by: "ogre", memo: { escape: 10, range: 5 } };
  const world = fight({ ogre: stored({ tally: { holding: 1 } }), elf: stored({}, hold) }, { ruleset: "dnd2024" });
  const { undo } = await world.play({ kind: "end", on: ["elf"], name: "grappled" });
  expect(world.figures("ogre").creature.tally).toEqual({});
  await undo();
  expect([world.figures("ogre").creature.tally, keysOn(world, "elf")]).toEqual([{ holding: 1 }, ["k"]]);
});

test("a creature that grows into a zone is in it at once", async () => {
  const small = { form: { profile: { size: "medium" }, features: [], shape: "humanoid" } };
  const world = fight({ titan: stored({ profile: { hitDice: 5, hitPoints: 30, size: "colossal" } }, small) });
  await world.play({ kind: "zone", centre: { x: 30, y: 30 }, radius: 10, conditions: ["antimagic"] });
  expect(keysOn(world, "titan")).toEqual(["k"]);
  await world.play({ kind: "end", on: ["titan"], name: "k" });
  expect(keysOn(world, "titan")).toEqual(["zone:antimagic"]);
});
