import { expect, test } from "vitest";
import { gameOf } from "./support.ts";
import { duel } from "../packs/dnd2024/table.ts";

const { hero } = gameOf("dnd2024");

test.each([
  [1, undefined, false],
  [1, { key: "greataxe" }, true],
  [1, { key: "greataxe", on: ["friend"] }, false],
  [1, { key: "unarmedStrike", action: "grapple" }, true],
  [1, { key: "rage", action: "extend" }, true],
  [15, undefined, true],
])("at level %i, after a turn of %j, Rage goes on: %s", (level, deed, goesOn) => {
  const { profile, features } = hero(`barbarian ${level}`, { has: ["weapon.greataxe"] });
  const table = duel([], { mage: { profile, has: [...features], at: [0, 0], side: "party" } });
  const isRaging = () => table.figures("mage").scope.fact("self:running:rage");
  table.turns("mage");
  table.use("rage");
  table.turns("foe", "mage");
  expect(isRaging()).toBe(true);
  const { key, ...options } = deed ?? {};
  if (key) expect(table.use(key, options).status).toBe("done");
  table.turns("foe");
  expect(isRaging()).toBe(goesOn);
  table.turns("mage", "foe");
  expect(isRaging()).toBe(level === 15);
});
