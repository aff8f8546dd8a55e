import { expect, test } from "vitest";
import { HOUR } from "../../src/rules/engine/duration.ts";
import { fight } from "../support/fight.ts";

function party() {
  const wounded = { hp: 10, maxHp: 50, level: 5 };
  const game = fight({ a: wounded, b: wounded, c: wounded });
  const hours = () => game.snapshot().now / HOUR;
  const rest = async (id: string, kind = "night", shared = true) => {
    await game.play({ kind: "rest", on: [id], rest: kind, shared });
    return hours();
  };
  return { game, rest };
}

test("a party that rests one by one sleeps one night, and all heal", async () => {
  const { game, rest } = party();
  expect([await rest("a"), await rest("b"), await rest("c")]).toEqual([8, 8, 8]);
  expect(["a", "b", "c"].map((id) => game.figures(id).hp.value)).toEqual([15, 15, 15]);
});

test("nobody sleeps the same night twice", async () => {
  const { rest } = party();
  expect([await rest("a"), await rest("b"), await rest("b"), await rest("a")]).toEqual([8, 8, 16, 16]);
});

test("a longer rest passes only the hours that it still needs", async () => {
  const { rest } = party();
  expect([await rest("a"), await rest("b", "bed"), await rest("c", "short")]).toEqual([8, 24, 24]);
});

test("a rest is not joined once time has passed, or unless it is shared", async () => {
  const { game, rest } = party();
  await rest("a");
  await game.play({ kind: "wait", seconds: HOUR });
  expect([await rest("b"), await rest("c", "night", false)]).toEqual([17, 25]);
});
