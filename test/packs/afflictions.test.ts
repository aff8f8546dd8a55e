import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { afflictionsOf, doseOn } from "../../src/rules/common/doses.ts";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { applyChanges, copyWorld, invert } from "../../src/rules/engine/changes.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { DAY } from "../../src/rules/engine/duration.ts";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import type { Intent } from "../../src/rules/engine/intent.ts";
import { resolve } from "../../src/rules/engine/resolve.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { NO_SCENE } from "../../src/rules/engine/snapshot.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { creature, entry, ITEMS } from "./support.ts";

const SRD = "../shared/reference/dnd35/en/special-abilities-conditions-poisons-diseases.md";
const ALL = ITEMS.map((item) => parseFeature(dnd35.catalogue, featureInputOf(item))).filter(
  (feature) => afflictionsOf(feature).length > 0,
);
const named = (key: string) => ALL.find((feature) => feature.key === key)!;
const victim = (traits: object[] = []) =>
  creature("victim", { hitDice: 3, hitPoints: 200, abilities: { str: 40, con: 18 }, traits } as object);

function table(...creatures: Creature[]) {
  const settings = defaultSettings(dnd35);
  const all = new Map(creatures.map((each) => [each.id, each]));
  const world = copyWorld({ settings, now: 0, combat: null, creatures: all, scene: NO_SCENE });
  let count = 0;
  const play = (intent: Intent, dice: Record<string, number>) => {
    const source = ({ dice: sides, purpose }: { dice: number[]; purpose: string }) =>
      sides.map(() => dice[purpose] ?? 2);
    const { changes } = resolve(dnd35, world, intent, { id: `play${count++}`, source });
    applyChanges(world, changes);
    return () => applyChanges(world, invert(changes));
  };
  const expose = (key: string) =>
    play({ kind: "use", on: ["victim"], improvised: named(key).actions[0], unrestricted: true }, { save: 1 });
  const days = (seconds: number, save: number) => play({ kind: "wait", seconds: seconds * DAY }, { save });
  return { play, expose, days, of: (id: string) => world.creatures.get(id)! };
}

it.skipIf(!existsSync(SRD))("the pack has every poison and disease of the SRD's tables, with its figures", () => {
  const rows = [
    ...readFileSync(SRD, "utf8").matchAll(
      /^\| ([^|^]+)\S* \| (?:Contact|Ingested|Inhaled|Injury) (?:DC )?(\d+) \|(.*)/gm,
    ),
  ];
  expect(ALL).toHaveLength(rows.length);
  for (const [, name, dc, rest] of rows) {
    const feature = ALL.find((each) => Object(each.name).en.toLowerCase() === name!.trim().toLowerCase());
    const [effect] = afflictionsOf(feature!);
    expect(effect, name).toMatchObject({ dc: Number(dc) });
    for (const [, amount, ability] of rest!.matchAll(/(\S+) (Str|Dex|Con|Int|Wis|Cha)/g)) {
      expect(JSON.stringify(effect), name).toMatch(
        new RegExp(`"ability":"${ability!.toLowerCase()}","amount":"?${amount}[",}]`),
      );
    }
  }
});

describe("35-DIS-4", () => {
  it.each([
    ["cackleFever", 2],
    ["devilChills", 3],
  ])("%s is cured by %i saves in a row", (key, saves) => {
    const { expose, days, of } = table(victim());
    expose(key);
    days((key === "devilChills" ? 2 : 1) + saves - 1, 20);
    expect(of("victim").running).toHaveLength(1);
    days(1, 20);
    expect(of("victim").running).toHaveLength(0);
  });

  it("no saves cure mummy rot", () => {
    const { expose, days, of } = table(victim());
    expose("mummyRot");
    days(30, 20);
    expect(of("victim").running).toHaveLength(1);
    expect(of("victim").tally["abilityDamage:con"]).toBe(2);
  });
});

it.each([
  [1, { "abilityDamage:con": 1, "abilityDrain:con": 1 }],
  [20, { "abilityDamage:con": 2 }],
])("demon fever's extra save, rolling %i, decides whether a point is drained", (save, tally) => {
  const { expose, days, of } = table(victim());
  expose("demonFever");
  days(1, save);
  expect(of("victim").tally).toEqual(tally);
});

describe("35-POI-4: a dose on a weapon", () => {
  function armed(poison: string, target = victim()) {
    const bare = creature("rogue", { hitDice: 1, hitPoints: 9 }, entry("weapon.dagger"), entry("weapon.club"));
    const [dagger, club] = bare.features;
    const dose = { id: "dose", nature: "ex", conditions: [], descriptors: [], ...doseOn(dagger!, named(poison)) };
    const { play, of } = table({ ...bare, running: [dose] } as Creature, target, { ...victim(), id: "other" });
    const strike = (attack: number, feature = dagger!.id, on = ["victim"]) =>
      play({ kind: "use", by: "rogue", on, feature, unrestricted: true }, { attack, save: 1 });
    return { strike, of, club: club!.id };
  }
  const hardened = () => victim([{ kind: "damageReduction", amount: 20 }]);

  it("waits for a hit of that weapon, is spent on one target, and comes back with an undo", () => {
    const { strike, of, club } = armed("giantWaspPoison");
    strike(1);
    strike(18, club);
    expect(of("victim").running).toEqual([]);
    const undo = strike(18, undefined, ["victim", "other"]);
    expect(of("victim").tally["abilityDamage:dex"]).toBe(2);
    expect([of("rogue").running, of("other").running]).toEqual([[], []]);
    undo();
    expect(of("rogue").running).toHaveLength(1);
  });

  it("needs a wound, unless it works by contact", () => {
    const [injury, contact] = [armed("giantWaspPoison", hardened()), armed("terinavRoot", hardened())];
    for (const { strike } of [injury, contact]) strike(18);
    expect([injury, contact].map(({ of }) => of("victim").tally["abilityDamage:dex"])).toEqual([undefined, 2]);
  });
});
