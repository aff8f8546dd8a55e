import { describe, expect, it } from "vitest";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { SKILLS } from "../../src/rules/dnd35/skills.ts";
import { type FeatureInput, parseFeature } from "../../src/rules/engine/feature.ts";
import { format } from "../../src/rules/engine/format.ts";
import { stableId } from "../../src/rules/engine/ids.ts";
import { classTable } from "../../src/rules/third/classes.ts";
import { familyOf } from "../../src/rules/third/creature/skills.ts";
import { featureInputOf, toItemData } from "../../src/stored/item.ts";
import { actorsOf, cast, creature, ENCOUNTER, entry, ITEMS, levels, packsOf, play } from "./support.ts";

const MONSTERS = actorsOf("dnd35");
const EVERY_ITEM = [...ITEMS, ...[...MONSTERS, ...ENCOUNTER.actors].flatMap(({ items }) => items)];

function* objectsIn(value: unknown): Generator<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return;
  yield value as Record<string, unknown>;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

describe("every entry", () => {
  it("has French wherever it has English", () => {
    const texts = [...objectsIn([ITEMS, MONSTERS, ENCOUNTER])].filter(({ en }) => en);
    expect(texts.length).toBeGreaterThan(EVERY_ITEM.length);
    expect(texts.filter(({ fr }) => !fr)).toEqual([]);
    expect(
      [...objectsIn(EVERY_ITEM.map(({ system }) => system))].filter(({ name }) => typeof name === "string"),
    ).toEqual([]);
  });

  it.each(["en", "fr"])("is described in words that lang/%s has", (language) => {
    const strings = mergeLanguage(".", language);
    const translate = (key: string) => lookUp(strings, `ARBITER.${key}`);
    const { traits, effects } = dnd35.catalogue;
    const phrases = EVERY_ITEM.map((item) => parseFeature(dnd35.catalogue, featureInputOf(item))).flatMap((feature) => [
      ...feature.traits.map((trait) => traits.describe(trait)),
      ...feature.actions
        .flatMap((action) => [action, ...action.variants])
        .flatMap((action) => effects.parseAll(action.effects ?? []).map((effect) => effects.describe(effect))),
    ]);
    const keys = [...objectsIn(phrases)].flatMap(({ key }) => (typeof key === "string" ? [key] : []));
    expect(keys.filter((key) => translate(key) === undefined)).toEqual([]);
    const lines = phrases.map((phrase) => format(phrase, { language, metric: false, translate }));
    expect(lines.filter((line) => /[@{]|\w:\w/.test(line))).toEqual([]);
  });

  it("has an id that follows from its type and key, and is its own", () => {
    expect(ITEMS.map(({ _id }) => _id)).toEqual(ITEMS.map(({ type, system }) => stableId(`${type}:${system.key}`)));
    expect(new Set(ITEMS.map(({ _id }) => _id)).size).toBe(ITEMS.length);
  });

  it("reads back from its stored form unchanged", () => {
    for (const item of EVERY_ITEM) {
      const stored = JSON.parse(JSON.stringify(item));
      const { quantity, weight, price, ruleset } = item.system;
      const extras = { quantity, weight, price, ruleset };
      const again = toItemData(parseFeature(dnd35.catalogue, featureInputOf(stored)), extras);
      expect(again.system).toEqual(stored.system);
    }
  });

  it("says what is left to the GM when it is not automated", () => {
    expect(EVERY_ITEM.filter(({ system }) => !system.automated && !system.notes.en).map(({ name }) => name)).toEqual(
      [],
    );
  });

  it("names only skills that the rules know", () => {
    const named = [...objectsIn(EVERY_ITEM)].flatMap((piece) => {
      if (piece.kind === classTable.kind) return piece.classSkills as string[];
      return typeof piece.to === "string" && /^skill\.\w/.test(piece.to) ? [piece.to.slice(6)] : [];
    });
    expect(named).toContain("spot");
    expect(named.filter((skill) => !SKILLS.has(skill) && !SKILLS.has(familyOf(skill)))).toEqual([]);
  });

  it("is switched off at first if it is a buff", () => {
    expect(new Set(ITEMS.filter(({ type }) => type === "buff").map(({ system }) => system.active))).toEqual(
      new Set([false]),
    );
  });
});

describe("every action, in each variant and with each augment", () => {
  const abilities = { int: 20, wis: 20 };
  const targets = ["humanoid", "undead"].map((type) => creature("target", { type, hitDice: 3, hitPoints: 400 }));

  // every-power.test.ts gives the powers their subjects, and test/spells the spells.
  // test/classes gives the class features their classes.
  const ofClasses = packsOf("dnd35", "Item").find(({ name }) => name === "dnd35-classes")!.documents;
  const usable = ITEMS.filter((item) => item.type !== "ability" || !ofClasses.includes(item)).filter(
    ({ type, system }) =>
      type !== "power" &&
      !JSON.stringify(system.actions).includes('"nature":"spell"') &&
      Object.keys(system.actions).length > 0,
  );

  it.each(usable)("of $name resolves", (item) => {
    const classId =
      item.type === "class"
        ? item.system.key
        : JSON.stringify(item.system.actions).includes('"nature":"power"')
          ? "psion"
          : item.system.classId || "wizard";
    const feature = { ...featureInputOf(item), prepared: 1 } as FeatureInput;
    const user = creature("user", { abilities, levels: levels(classId, 20) }, entry(`class.${classId}`), feature);
    for (const action of user.features[1]!.actions) {
      // These need a particular victim or model, and test/rules/lasting-harm.test.ts gives them one.
      if (action.effects.some(({ kind }) => ["raise", "restore", "polymorph", "saveAgain"].includes(kind))) continue;
      // These need foes on a board or a spell that was cast, and feats-and-items.test.ts gives them.
      if (action.effects.some(({ kind }) => kind === "whirlwind" || kind === "recallSpell")) continue;
      // These need points or focus, and psionic-characters.test.ts gives them.
      if (action.when?.join().includes("psionicFocus") || action.effects.some(({ kind }) => kind === "gainPoints"))
        continue;
      const variants = action.variants.length > 0 ? action.variants.map(({ id }) => id) : [undefined];
      const bought = [{}, ...action.augments.map(({ id }) => ({ [id]: 1 }))];
      for (const choices of variants.flatMap((variant) => bought.map((augments) => ({ variant, augments })))) {
        const dice = { attack: 19, confirm: 1, save: 1, check: 19 };
        const results = targets.map((target) =>
          play(user, item.system.key, target, { action: action.id, choices, dice }),
        );
        expect(results.map(({ resolution }) => resolution.status)).toEqual(["done", "done"]);
        // Healing and curing find nothing to do on these targets; all else must leave a mark on someone.
        const effects = [...action.effects, ...action.variants.flatMap((variant) => variant.effects ?? [])];
        if (effects.every(({ kind }) => ["heal", "end", "dispel", "turn"].includes(kind))) continue;
        const changes = results.flatMap(({ resolution }) => resolution.changes);
        expect(
          changes.some((change) => change.op === "start" || ("creature" in change && change.creature === "target")),
        ).toBe(true);
      }
    }
  });

  it.each(ENCOUNTER.actors)("of $name in the ready encounter resolves", ({ name }) => {
    const user = cast(name);
    for (const { key, actions } of user.features) {
      for (const { id } of actions)
        expect(play(user, key, targets[0]!, { action: id }).resolution.status, key).toBe("done");
    }
  });
});
