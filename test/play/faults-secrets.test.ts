import { describe, expect, test } from "vitest";
import type { Resolution } from "../../src/rules/engine/resolution.ts";
import { blast, casting, GAMES, spell, spellsOf, table } from "../spells/support.ts";
import { fight } from "../support/fight.ts";

/** What someone who does not own the target reads about it. */
const inPublic = ({ reasons }: Pick<Resolution, "reasons">) =>
  JSON.stringify(reasons.map(({ secret, message }) => (secret?.of === "target" ? secret.instead : message)));
const doing = (effect: object) => ({ nature: "su", effects: [effect] });

const wards = ["fire", "cold", "acid"].map((type) => ({ kind: "energyResistance", type, amount: 839 }));
const TOUGH = { hitPoints: 79_000, traits: [{ kind: "damageReduction", amount: 613, bypass: [] }, ...wards] };
const RESISTANT = { traits: [{ kind: "spellResistance", amount: 727 }] };
const SECRETS = /[:[](7[89]\d\d\d|839|613|727)[,}\]]|"(839|613|727)"/;

describe.each(GAMES)("%s", (game) => {
  test("no spell tells the table its target's hit points, DR, SR or resistance", () => {
    const user = (key) => ({
      hitDice: 20,
      abilities: { int: 30 },
      traits: [casting(20)],
      features: [spell(game, key)],
    });
    const cast = spellsOf(game).flatMap(({ key, actions }) =>
      (actions.length > 0 ? [TOUGH, RESISTANT] : []).map((target) => {
        const board = table(game, { user: user(key), target });
        board.use(blast(30, "sonic"));
        return { key, ...board.use(key) };
      }),
    );
    expect(cast.filter(({ reasons }) => SECRETS.test(JSON.stringify(reasons))).length).toBeGreaterThan(200);
    expect(cast.filter((each) => SECRETS.test(inPublic(each))).map(({ key }) => key)).toEqual([]);
  });

  test("nor does a collapse, or a ward that absorbs", () => {
    const board = table(game, { user: {}, target: { traits: [{ kind: "absorption", type: "fire", amount: 613 }] } });
    expect(inPublic(board.use(blast(700, "fire")))).not.toContain("613");
    expect(inPublic(board.use(doing({ kind: "collapse", hitPoints: -7 })))).not.toContain("-7");
    expect(board.figures("target").hp.value).toBe(-7);
  });
});

test.each(["pf1", "dnd2024"])("%s: nor does a return to life", async (ruleset) => {
  const game = fight({ target: { hp: 7919 } }, { ruleset });
  const land = (effect) => game.play({ kind: "use", on: ["target"], improvised: doing(effect) });
  await game.play({ kind: "adjust", by: "target", pool: "hp", value: -20 });
  const revived = await land(ruleset === "pf1" ? { kind: "revive", amount: 5000 } : { kind: "revive" });
  const { value } = game.figures("target").hp;
  expect(value).toBeGreaterThan(4000);
  expect(inPublic(revived)).not.toMatch(/"(to|count)":\d{4}/);
});
