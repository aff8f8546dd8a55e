import { describe, expect, it } from "vitest";
import { type FeatureInput, parseFeature } from "../../src/rules/engine/feature.ts";
import { storeSpell } from "../../src/rules/third/spells/crafting.ts";
import { storedSpell } from "../../src/rules/third/spells/stored.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { caster, documentsOf, GAMES, RULES, spell, spellsOf, table } from "./support.ts";

describe.each(GAMES)("the potions, scrolls and wands of %s", (game) => {
  const { catalogue, display } = RULES[game];
  const items = documentsOf(game, "items").flatMap((item) => {
    const feature = parseFeature(catalogue, featureInputOf(item));
    const trait = feature.traits.find(storedSpell.is);
    return trait ? [{ key: feature.key, feature, trait, price: item.system.price }] : [];
  });

  it("are what their spells would make", () => {
    expect(items.length).toBeGreaterThan(150);
    for (const { key, feature, trait, price } of items) {
      const made = storeSpell(parseFeature(catalogue, spell(game, trait.spell!)), trait.item, trait.casterLevel);
      const { traits, tags, actions } = made.feature;
      expect({ ...feature, price }, key).toMatchObject({ traits, tags, actions, price: made.price });
      expect(key.startsWith(made.feature.key), key).toBe(true);
    }
  });

  it("each spend a charge or themselves, and no slot", () => {
    for (const { key, feature, trait } of items.filter(({ trait }) => !/raiseDead|resurrection/.test(trait.spell!))) {
      const user = caster(game, 20, [], { skills: { useMagicDevice: 40 }, features: [feature as FeatureInput] });
      const board = table(game, { user, target: {} });
      const { status } = board.use(key);
      const spent = Object.keys(board.figures("user").creature.tally).filter((id) =>
        /^(slot|cast|charges|used):/.test(id),
      );
      expect([status, spent], key).toEqual(["done", [`${trait.item === "wand" ? "charges" : "used"}:${feature.id}`]]);
    }
  });

  it("can be made of any spell", () => {
    for (const each of spellsOf(game)) {
      const made = display.storing(each)!.make({ item: "scroll" });
      expect(parseFeature(catalogue, made.feature).traits, each.key).toMatchObject([
        { item: "scroll", spell: each.key },
      ]);
    }
  });
});
