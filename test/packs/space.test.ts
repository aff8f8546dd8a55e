import { expect, test } from "vitest";
import { hasQuality } from "../../src/rules/common/qualities.ts";
import { creature, entry, figures, ITEMS, levels, play } from "./support.ts";

test.each(["rogue", "monk"])("35-EVA-3: a %s evades in light armour, and not in medium or heavy", (classId) => {
  const evadesIn = (armor) => {
    const wearer = creature("user", { levels: levels(classId, 5) }, entry(`class.${classId}`), entry(`armor.${armor}`));
    return hasQuality(figures(wearer), "evasion");
  };
  expect(["chainShirt", "breastplate", "fullPlate"].map(evadesIn)).toEqual([true, false, false]);
});

test("35-RAY-1, 35-RAY-2: no ray has a range increment or allows a Reflex save", () => {
  const rays = ITEMS.flatMap(({ name, system }) =>
    Object.values(system.actions).map((action) => ({ name, action })),
  ).filter(
    ({ action: { attack, nature = "weapon" } }) =>
      attack?.ranged && attack.touch && nature !== "weapon" && nature !== "ex",
  );
  expect(rays.length).toBeGreaterThan(3);
  const odd = rays.filter(({ action }) => action.range.increment || action.save?.type === "ref");
  // These two powers state a Reflex save of their own.
  expect([...new Set(odd.map(({ name }) => name))]).toEqual(["Energy Push", "Energy Retort"]);
});

test("35-AM-2: an antimagic field lasts ten minutes a level, and does not suppress itself", () => {
  const profile = { abilities: { int: 18 }, levels: levels("wizard", 11) };
  const wizard = creature("user", profile, entry("class.wizard"), entry("spell.antimagicField", { prepared: 1 }));
  const { changes } = play(wizard, "antimagicField", creature("target", {})).resolution;
  expect(changes.find(({ op }) => op === "start").running).toMatchObject({
    nature: "ex",
    ends: { at: 110 * 60 },
    traits: [{ kind: "aura", feet: 10, conditions: ["antimagic"] }],
  });
});
