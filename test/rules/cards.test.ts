import { expect, test } from "vitest";
import { fight } from "../support/fight.ts";

const action = (effects: object[], save?: object) => ({ name: "Blow", nature: "ex", effects, save });

test("ability damage shows its dice, and its halving down to the least", async () => {
  const game = fight({ mage: {}, orc: {} });
  const whip = action([{ kind: "abilityDamage", ability: "cha", amount: "1d4", least: 1 }], {
    type: "will",
    dc: 10,
    onSuccess: "half",
  });
  const source = ({ dice }) => dice.map((sides) => (sides === 20 ? 20 : 1));
  const { lines, reasons } = await game.play({ kind: "use", by: "mage", on: ["orc"], improvised: whip }, { source });
  expect(lines.slice(1)).toEqual(["Charisma: 1d4", expect.stringMatching(/halves.* 1\.$/), "Takes 1 Charisma damage."]);
  expect(reasons[1].roll).toMatchObject({ dice: [{ face: 1, sides: 4 }], total: 1 });
});

test("damage through temporary hit points adds up", async () => {
  const game = fight({ orc: { hp: 31 } });
  const hit = (effect: object) => game.play({ kind: "use", on: ["orc"], improvised: action([effect]) });
  await hit({ kind: "tempHp", amount: 5 });
  const { lines } = await hit({ kind: "damage", amount: 8, type: "fire" });
  expect(lines.at(-1)).toBe("Takes 8 damage, 3 of it from hit points: 31 → 28.");
});

test("a fight opens on one line", async () => {
  const game = fight({ a: {}, b: {}, c: {} });
  const { lines } = await game.play({ kind: "fight", on: ["a", "b", "c"], event: "start" });
  expect(lines).toEqual(["Each creature is flat-footed until its first turn."]);
  expect(game.figures("c").conditions.has("flatFooted")).toBe(true);
});
