import { describe, expect, test } from "vitest";
import { readManifest } from "../../src/build/manifest.ts";
import { Shelf } from "../../src/build/packs/shelf.ts";
import { gameOf, spell } from "./support.ts";

const shelf = new Shelf(".", readManifest(".").packs);

// A druid of level 8 with 10 in every score. 3.5: base attack 6 and the wolf's Strength 13. PF1: base attack 6 and +2
// Strength for a Medium animal. 2024: Proficiency Bonus 3 and the wolf's Strength 14.
test.each([
  ["dnd35", 7, 50],
  ["pf1", 7, 50],
  ["dnd2024", 5, 40],
])("%s: a druid bites as the bestiary's wolf at +%i, runs %i ft, and changes back", (game, bonus, speed) => {
  const { hero, other, board } = gameOf(game);
  const { profile, features } = shelf.creature(game, "wolf") as { profile: object; features: { icon?: string }[] };
  const wolf = other(
    "wolf",
    profile,
    ...(features.map((each) => ({ ...each, icon: undefined })).map((each) => JSON.parse(JSON.stringify(each))) as []),
  );
  const table = board(hero("druid 8"), other("foe"), wolf);
  table.use("wildShape");
  expect([table.use("bite").totals[0], table.total("speed")]).toEqual([18 + bonus, speed]);
  table.end("wildShape");
  expect(table.total("speed")).toBe(30);
});

describe.each(["dnd35", "pf1"])("%s: spells in wild shape", (game) => {
  const { hero, other, board, entry } = gameOf(game);
  const shaped = (components: string[], ...feats: string[]) => {
    const has = [spell("charm", "druid", 1, { components }), ...feats];
    const table = board(hero("druid 8", { scores: { wis: 14 }, has }), other("foe"), other("cat", { type: "animal" }));
    table.use("wildShape");
    return table;
  };

  test.each(["verbal", "somatic"])("a %s one is refused until the druid changes back", (component) => {
    const table = shaped([component]);
    const slots = table.pool("slot:druid:1")!;
    expect(JSON.stringify(table.attempt("charm").refusal)).toContain("Classes.noSpellInShape");
    table.end("wildShape");
    table.use("charm");
    expect(table.pool("slot:druid:1")).toBe(slots - 1);
  });

  test("one with neither component is cast", () => {
    expect(shaped([]).attempt("charm").refusal).toBeUndefined();
  });

  test("Natural Spell allows both", () => {
    expect(shaped(["verbal", "somatic"], "feat.naturalSpell").attempt("charm").refusal).toBeUndefined();
    expect(entry("feat.naturalSpell").automated).toBe(true);
  });
});
