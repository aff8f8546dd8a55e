import { describe, expect, it } from "vitest";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { isFollowUp } from "../../src/rules/engine/action.ts";
import { describeAction } from "../../src/rules/engine/describe-action.ts";
import type { Feature } from "../../src/rules/engine/feature.ts";
import { format } from "../../src/rules/engine/format.ts";
import { type Actor, blast, casting, type Game, GAMES, RULES, spell, spellsOf, table } from "./support.ts";
import { readManifest } from "../../src/build/manifest.ts";
import { Shelf } from "../../src/build/packs/shelf.ts";

const weapon = (name: string, tags: string[]) => ({
  ...{ name, type: "weapon" as const, tags },
  actions: [
    { range: { type: "reach" as const }, attack: {}, effects: [{ kind: "damage", amount: "1d6", type: "slashing" }] },
  ],
});
const ARMED = { features: [weapon("Sword", []), weapon("Claw", ["natural"])] };
const afflicted = (...ids: string[]) => ({
  nature: "spell",
  casterLevel: 1,
  save: { type: "will", dc: 15, onSuccess: "partial" },
  effects: ids.map((id) => ({ kind: "condition", id })),
});

/** Between them, they give every spell something to work on. Each may first have something done to it. */
const SUBJECTS: [Actor, object?][] = [
  [{ ...ARMED, hitDice: 2, hitPoints: 60, alignment: "CE" }, blast(20, "fire")],
  [{ ...ARMED, hitDice: 2, alignment: "LG", subtypes: ["extraplanar", "fire"], type: "outsider" }],
  [
    { type: "undead", hitDice: 2, abilities: { con: null }, alignment: "CE", subtypes: ["extraplanar"] },
    blast(20, "fire"),
  ],
  [{ type: "animal", hitDice: 2, abilities: { int: 2 } }],
  [{ type: "plant" }],
  [{ type: "elemental", subtypes: ["fire"] }],
  [{ type: "vermin", hitDice: 9 }],
  [{}, afflicted("blinded", "deafened", "paralyzed", "fatigued")],
  [{}, afflicted("petrified")],
  [{}, { ...afflicted("shaken"), descriptors: ["curse", "poison", "disease"] }],
  [{ hitPoints: 20 }, blast(23, "fire")],
  [{ hitPoints: 20 }, blast(99, "fire")],
];

const MODELS: Record<string, Actor> = {
  ...Object.fromEntries(["humanoid", "plant", "magicalBeast"].map((type) => [type, { type }])),
  ...Object.fromEntries(
    ["air", "earth", "fire", "water"].map((id) => [
      id,
      { type: "outsider", subtypes: ["elemental", id], size: "small" },
    ]),
  ),
  giant: { subtypes: ["giant"], size: "large" },
};

function staged(game: Game, { key, actions }: Feature, [subject, before]: (typeof SUBJECTS)[number]) {
  const user = { hitDice: 20, abilities: { int: 30 }, traits: [casting(20)], features: [spell(game, key)] };
  const models = /"assumeForm"/.test(JSON.stringify(actions)) ? MODELS : {};
  const board = table(game, { user, target: subject, model: { type: "animal", hitDice: 1, at: 99 }, ...models });
  if (before) board.use(before, { by: "model", dice: { rally: 1, stabilize: 100 } });
  return board;
}

describe.each(GAMES)("%s", (game) => {
  const spells = spellsOf(game);

  it("has all its spells, two in five of them automated, and says what is left to the GM of the others", () => {
    expect(spells.length).toBe(game === "pf1" ? 623 : 605);
    expect(spells.filter(({ automated }) => automated).length / spells.length).toBeGreaterThan(0.4);
    expect(spells.filter(({ automated, notes }) => !automated && !notes).map(({ key }) => key)).toEqual([]);
    const isBare = ({ actions }: Feature) =>
      actions.every(({ effects, variants }) => effects.length + variants.length === 0);
    expect(spells.filter((each) => each.automated && isBare(each)).map(({ key }) => key)).toEqual([]);
  });

  it.each(["en", "fr"])("describes each in words that lang/%s has", (language) => {
    const strings = mergeLanguage(".", language);
    const missing = new Set<string>();
    const translate = (key: string) => {
      const found = lookUp(strings, `ARBITER.${key}`);
      if (found === undefined && !/^Variable\.|One$/.test(key)) missing.add(key);
      return found;
    };
    const lines = spells.flatMap(({ key, actions }) =>
      actions
        .flatMap((action) => describeAction(RULES[game].catalogue, action))
        .map(({ value }) => `${key} ${format(value, { language, metric: language === "fr", translate })}`),
    );
    expect([...missing], [...missing].join()).toEqual([]);
    const raw = lines.filter((line) => /[@{]|\w:\w/.test(line));
    expect(raw, raw.join()).toEqual([]);
  });

  it("names only figures and conditions that the game has", () => {
    const text = JSON.stringify(spells);
    const named = (pattern: RegExp) => [...new Set([...text.matchAll(pattern)].map(([, id]) => id!))];
    expect(named(/"skill\.(\w+)"/g).filter((id) => !RULES[game].skills.has(id))).toEqual([]);
    expect(named(/"kind":"condition","id":"(\w+)"/g).filter((id) => !RULES[game].conditions.has(id))).toEqual([]);
    expect(named(/\btype:(\w+)/g).filter((id) => !RULES[game].creatureTypes.includes(id))).toEqual([]);
  });

  it("summons only creatures and templates that the packs have", () => {
    const summoned = [...JSON.stringify(spells).matchAll(/\{"key":"(\w+)","name"/g)].map(([, key]) => key!);
    const known = new Set(["celestial", "fiendish"].map((key) => spell(game, key).key));
    const shelf = new Shelf(".", readManifest(".").packs);
    expect(new Set(summoned).size).toBeGreaterThan(100);
    const own = new Set(spells.map(({ key }) => key));
    expect(summoned.filter((key) => !own.has(key) && !known.has(key) && !shelf.creature(game, key))).toEqual([]);
  });

  it.each(spells)("casts $key: it spends its slot, and each of its actions does something", (feature) => {
    const [main] = feature.actions;
    const isAtWill = game === "pf1" && feature.level === 0;
    for (const action of feature.actions) {
      for (const variant of action.variants.length > 0 ? action.variants : [undefined]) {
        const effects = variant?.effects ?? action.effects;
        const faults = new Set<string>();
        const works = SUBJECTS.some((subject) => {
          const board = staged(game, feature, subject);
          if (isFollowUp(action)) board.use(feature.key, { dice: { save: 20 } });
          const inputs = action.inputs.some(({ id }) => id === "east") ? { south: 10 } : undefined;
          const dice = {
            dispel: 20,
            contest: 20,
            check: 1,
            save: /repelVermin|removeParalysis|stoneToFlesh/.test(feature.key) ? 20 : 1,
          };
          const { status, changes, reasons, refusal } = board.use(feature.key, {
            action: action.id,
            variant: variant?.id,
            inputs,
            dice,
          });
          if (status !== "done") return !faults.add(JSON.stringify(refusal));
          expect(board.tally(`slot:wizard:${feature.level}`)).toBe(isAtWill ? 0 : 1);
          const lasting = changes.flatMap((change) =>
            change.op === "start" && change.running.nature === "spell" ? [change.running] : [],
          );
          if (action.duration?.time)
            expect(lasting.filter(({ ends, zone, process }) => !ends && !zone && !process)).toEqual([]);
          board.wait(12);
          const isMark = (change: (typeof changes)[number]) =>
            change.op !== "count" || !/^(slot|cast):|^xp/.test(change.counter);
          const tells =
            JSON.stringify(effects).includes('"tell"') && reasons.some(({ message }) => message.key === "Reason.plain");
          return effects.length === 0 || tells || changes.some(isMark);
        });
        expect(works, `${action.id} ${variant?.id ?? ""} ${[...faults].join()}`).toBe(true);
      }
    }
    expect(main?.lists?.length).toBeGreaterThan(0);
  });
});
