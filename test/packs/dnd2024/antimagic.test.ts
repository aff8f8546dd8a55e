import { expect, it } from "vitest";
import { playScenario, faultsOf } from "../../../src/scenario/play.ts";
import { duel, entry, foe, friend, mage } from "./table.ts";

it("24-MAGIC-5: stills running spells inside, while their time passes", () => {
  const table = duel(["antimagicField", "mageArmor"]);
  table.use("mageArmor", { on: ["friend"] });
  const acs = [table.total("friend", "ac")];
  table.use("antimagicField");
  acs.push(table.total("friend", "ac"));
  table.move("friend", 0, 3);
  acs.push(table.total("friend", "ac"));
  table.move("friend", 0, 2);
  table.wait(8 * 3600);
  expect([...acs, table.total("friend", "ac"), table.has("antimagic", "friend")]).toEqual([13, 10, 13, 10, false]);
});

it("lifts a spell's condition until the field is gone", () => {
  const table = duel("antimagicField", { other: { ...mage(["holdPerson"]), at: [9, 0] } });
  table.use("holdPerson", { by: "other" });
  table.use("antimagicField");
  expect(table.has("paralyzed")).toBe(false);
  table.use("stopConcentrating");
  expect(table.has("paralyzed")).toBe(true);
});

it("lets no spell be cast in it, reach into it, dispel it or teleport into it", () => {
  const other = { ...mage(["fireball", "dispelMagic", "mistyStep"]), at: [6, 0] as [number, number] };
  const table = duel(["antimagicField", "magicMissile"], { other, far: foe({}, [3, 3]) });
  table.use("antimagicField");
  table.use("fireball", { by: "other", at: [2, 2] });
  table.use("dispelMagic", { by: "other", on: ["mage"] });
  const step = (east: number) => table.use("mistyStep", { by: "other", inputs: { east } }).status;
  expect([table.lost(), table.lost("far"), table.use("magicMissile").status]).toEqual([0, 48, "refused"]);
  expect([step(-4), step(-3)]).toEqual(["refused", "done"]);
});

it("makes magic items mundane", () => {
  const table = duel("antimagicField", {
    friend: friend([0, 1], ["ringOfProtection", { ...entry("dagger"), enhancement: 2 }]),
  });
  const figures = () => [table.total("friend", "ac"), table.use("dagger", { by: "friend" }).outcomes[0]?.attackTotal];
  expect(figures()).toEqual([11, 15 + 2 + 2]);
  table.use("antimagicField");
  expect(figures()).toEqual([10, 15 + 2]);
});

it("is what a scenario's zone gives", async () => {
  const bolt = { kind: "spell", effects: [{ damage: 5, type: "fire" }] };
  const steps = [
    { do: "zone", kind: "antimagic", at: [0, 0], radius: 10 },
    { do: "use", by: "outside", on: ["inside"], action: bolt, expect: { "inside.hp": 20 } },
    { do: "use", by: "inside", on: ["outside"], action: bolt, expect: { refused: true } },
    { do: "use", by: "outside", on: ["inside"], action: { ...bolt, kind: "ex" }, expect: { "inside.hp": 15 } },
  ];
  const creatures = { inside: { hp: 20, at: [0, 0] }, outside: { hp: 20, at: [40, 0] } };
  expect(faultsOf(await playScenario({ ruleset: "dnd2024", creatures, steps }))).toEqual([]);
});
