import { describe, expect, test } from "vitest";
import { leftIn } from "../../src/rules/advancement/faults.ts";
import { planOpenChoices } from "../../src/rules/advancement/level-up.ts";
import { makeCreature } from "../../src/rules/engine/feature.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { spellLevel } from "../../src/rules/third/magic/spellcasting.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { packsOf } from "../packs/support.ts";
import { builderFor, figuresIn } from "./support.ts";

function creatureOf(rules, { name, system, items }) {
  const { size, abilities, hitPoints, speeds, subtypes, creatureType: type } = system;
  const levels = Object.values(system.levels).map((level) => ({ ...level, increase: level.increase || undefined }));
  const profile = { character: true, size, abilities, hitPoints, speeds, subtypes, type, levels };
  return makeCreature(rules.catalogue, { id: name, name, profile, features: items.map(featureInputOf) });
}

describe.each(RULE_SETS.map((rules) => [rules.id, rules] as const))("%s", (game, rules) => {
  const heroes = packsOf(game, "Actor").find(({ name }) => name === `${game}-heroes`)!.documents;

  test("has at least four characters at each of levels 1 and 5, with that level's experience", () => {
    const at = (level: number) => heroes.filter(({ system }) => Object.keys(system.levels).length === level);
    expect(Math.min(at(1).length, at(5).length)).toBeGreaterThanOrEqual(4);
    const needed = { dnd35: 10_000, pf1: 15_000, dnd2024: 6500 }[game];
    expect(at(5).map(({ system }) => system.tally.xp)).toEqual(at(5).map(() => needed));
  });

  test.each(heroes.map((hero) => [hero.name, hero]))("%s has made every choice, and is armed", (_name, hero) => {
    const creature = creatureOf(rules, hero);
    const { questions } = planOpenChoices(builderFor(game), creature, () => undefined);
    expect(questions.filter((question) => leftIn(question) > 0).map(({ owner, step }) => `${owner}.${step}`)).toEqual(
      [],
    );
    expect(creature.features.map(({ type }) => type)).toContain("weapon");
  });

  if (game === "dnd2024") return;
  test.each(heroes.filter(({ name }) => /cleric|wizard/.test(name)).map((hero) => [hero.name, hero]))(
    "%s has a spell in each slot",
    (_name, hero) => {
      const figures = figuresIn(game, creatureOf(rules, hero));
      const slots = rules.pools(figures).filter(({ id }) => id.startsWith("slot:"));
      const prepared = slots.map(() => 0);
      for (const spell of figures.creature.features.filter((each) => each.prepared > 0)) {
        prepared[spellLevel(figures, spell)] += spell.prepared;
      }
      expect(prepared).toEqual(slots.map(({ max }) => max));
    },
  );
});
