import { describe, expect, it } from "vitest";
import { Arena, person } from "./arena.ts";
import { bestiaryOf, GAMES } from "./support.ts";

describe.each(GAMES)("a %s dragon's frightful presence", (game) => {
  const dragon = { ...bestiaryOf(game).creatures.find(({ id }) => id === "adultBlackDragon")!, id: "it" };
  const others = {
    victim: {},
    steady: { saves: { will: 50 } },
    veteran: { hitDice: 40 },
    fearless: { traits: [{ kind: "immunity", to: ["fear"] }] },
    distant: {},
  };
  const arenaOf = () => {
    const arena = new Arena(game, dragon, ...Object.entries(others).map(([id, profile]) => person(game, id, profile)));
    arena.dice = { save: 2 };
    return arena;
  };
  const placed = () => arenaOf().put("it", 0).put("victim", 5).put("steady", 30).put("veteran", 40).put("fearless", 50).put("distant", 500);
  const shaken = (arena) => Object.keys(others).filter((id) => arena.figures(id).conditions.has("shaken"));

  it.each(["bite", "fullAttack"])("follows its %s once, for the weaker foes in range", (attack) => {
    const arena = placed();
    expect(arena.use("it", attack).followUps.map(({ on }) => on)).toEqual([["victim", "steady"]]);
    expect(shaken(arena)).toEqual(["victim"]);
    expect(arena.use("it", attack).followUps).toBeUndefined();
  });

  it("is not set off by a breath, nor off the board", () => {
    const [arena, bare] = [placed(), arenaOf()];
    expect([arena.use("it", "breathWeapon").status, bare.use("it", "bite").status]).toEqual(["done", "done"]);
    expect([...shaken(arena), ...shaken(bare)]).toEqual([]);
  });
});
