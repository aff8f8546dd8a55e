import { describe, expect, it } from "vitest";
import { cast, ENCOUNTER, figures, play, pools, total } from "./support.ts";

const scene = ENCOUNTER.scenes[0]!;
const tokenOf = (name: string) => scene.tokens.find((token) => token.name === name)!;

describe("the heroes", () => {
  it.each([
    ["Fighter", 60, [21, 8, 6, 6, 5]],
    ["Psion", 36, [13, 5, 5, 7, 6]],
    ["Wizard", 36, [13, 5, 5, 7, 2]],
  ])("%s has the figures of level 7", (name, hp, expected) => {
    const hero = cast(name);
    expect([figures(hero).level, figures(hero).hp.max]).toEqual([7, hp]);
    expect(["ac", "save.fort", "save.ref", "save.will", "initiative"].map((each) => total(hero, each))).toEqual(
      expected,
    );
  });

  it("the psion has Intelligence 18 and 60 points", () => {
    expect([figures(cast("Psion")).scores.int, pools(cast("Psion")).powerPoints]).toEqual([18, 46 + 14]);
  });

  it("the wizard has prepared a spell in every slot", () => {
    const wizard = cast("Wizard");
    const prepared = [0, 1, 2, 3, 4].map((level) =>
      wizard.features.filter((spell) => spell.level === level).reduce((sum, spell) => sum + spell.prepared, 0),
    );
    expect(prepared).toEqual([4, 5, 4, 3, 2]);
    expect(Object.values(pools(wizard))).toEqual(prepared);
  });
});

describe("the monsters' defences", () => {
  it("silver gets past the stalker's damage reduction", () => {
    const [plain, silver] = ["greatsword", "silveredGreatsword"].map((key) =>
      play(cast("Fighter"), key, cast("Moon Stalker")),
    );
    expect([plain?.outcome?.attackTotal, plain?.lost, silver?.lost]).toEqual([10 + 12, 14 - 10, 13]);
  });

  it("the warden resists steel and fire", () => {
    expect(play(cast("Fighter"), "greatsword", cast("Cinder Warden")).lost).toBe(14 - 5);
    expect(play(cast("Wizard"), "fireball", cast("Cinder Warden"), { dice: { save: 1 } }).lost).toBe(21 - 10);
  });

  it("the adder resists powers and poisons", () => {
    const thrust = (resistance: number) =>
      play(cast("Psion"), "mindThrust", cast("Whisper Adder"), { dice: { resistance } });
    expect([8, 9].map((face) => thrust(face).outcome?.resisted)).toEqual([true, false]);
    const { target } = play(cast("Whisper Adder"), "bite", cast("Wizard"), { dice: { save: 1 } });
    expect(figures(target).scores.str).toBe(6);
  });

  it("the hulk takes steel as nonlethal damage", () => {
    const { lost, target } = play(cast("Fighter"), "greatsword", cast("Moss Hulk"));
    expect([lost, figures(target).hp.nonlethal]).toEqual([0, 14]);
  });
});

describe("the scene", () => {
  it("links the heroes' tokens, which everyone owns, and no others", () => {
    for (const { actorId, actorLink } of scene.tokens) {
      const { type, ownership } = ENCOUNTER.actors.find(({ _id }) => _id === actorId)!;
      expect([actorLink, ownership.default]).toEqual(type === "character" ? [true, 3] : [false, 0]);
    }
  });

  it("puts the fighter beside the stalker and everyone within 25 ft. of it", () => {
    const stalker = tokenOf("Moon Stalker");
    const feet = ({ x, y }: { x: number; y: number }) => {
      const [across, down] = [Math.abs(x - stalker.x) / 100, Math.abs(y - stalker.y) / 100];
      return 5 * (Math.max(across, down) + Math.floor(Math.min(across, down) / 2));
    };
    expect(feet(tokenOf("Fighter"))).toBe(5);
    expect(Math.max(...scene.tokens.map(feet))).toBeLessThanOrEqual(25);
  });

  it("leaves the right-hand third free", () => {
    const edges = [
      ...scene.tokens.map(({ x, width }) => x + 100 * width),
      ...scene.walls.flatMap(({ c }) => [c[0]!, c[2]!]),
    ];
    expect(Math.max(...edges)).toBeLessThanOrEqual((scene.width * 2) / 3);
  });

  it("has a combat of everyone, not started", () => {
    const combatants = scene.tokens.map(({ _id }) => ({ tokenId: _id }));
    expect(ENCOUNTER.combats).toMatchObject([{ scene: scene._id, round: 0, combatants }]);
  });

  it("says three things to try in each language", () => {
    const list = "<ol>(<li>[^<]+</li>){3}</ol>";
    expect(ENCOUNTER.description).toMatch(new RegExp(`^<div lang="en">${list}</div><div lang="fr">${list}</div>$`));
  });
});
