import { expect, test } from "vitest";
import { exportScenario } from "../../src/scenario/export.ts";
import { copyWorld } from "../../src/rules/engine/changes.ts";
import { readScenario } from "../../src/scenario/read.ts";
import { coreStage } from "../../src/scenario/stage.ts";
import { Run } from "../../src/rules/engine/run.ts";
import { entry } from "../packs/support.ts";
import { fight } from "../support/fight.ts";

const damage = [{ kind: "damage", amount: 5, type: "slashing", tags: ["ghostTouch"] }];
const SWORD = { id: "sword", name: "Sword", type: "weapon", actions: [{ attack: { total: 10 }, effects: damage }] };
const swing = (on: string) => ({ kind: "use" as const, by: "hero", on: [on], feature: "sword" });
const IMP = { at: [5, 0], conditions: ["invisible"] };

test("35-INV-7: the card says that a foe was not located, and the GM may rule the square wrong", async () => {
  const { play } = fight({ hero: { features: [SWORD] }, imp: IMP });
  const dice = { "imp.attack": 15, "imp.misschance": 90 };
  const hit = await play(swing("imp"), { dice });
  expect(hit.lines[0]).toMatch(/^Neither seen nor located/);
  await hit.undo();
  const missed = await play(swing("imp"), { dice, overrules: [{ key: hit.reasons[0]!.ruling!.key, value: false }] });
  expect(missed.changes).toEqual([]);
  expect(missed.reasons[0]!.secret?.instead).toEqual({ key: "Reason.miss" });
});

test("35-BLIND-3, 35-SCENT-2: the card names the sense that located a foe, and the miss chance stays", async () => {
  for (const [trait, name] of [
    ["blindsense 20 ft.", "blindsense"],
    ["scent", "scent"],
  ]) {
    const { play } = fight({ hero: { traits: [trait], features: [SWORD] }, imp: IMP });
    const { lines, outcomes } = await play(swing("imp"), { dice: { "imp.attack": 15, "imp.misschance": 50 } });
    expect(lines[0]).toBe(`Unseen, but located by ${name}`);
    expect(outcomes[0]!.hit).toBe(false);
  }
});

test("35-SCENT-2: only the move action gives a scent's direction", async () => {
  const { play } = fight({ dog: { traits: ["scent"] }, imp: { ...IMP, at: [-20, -20] } });
  const last = async (feature: string) => (await play({ kind: "use", by: "dog", on: [], feature })).lines.at(-1);
  expect(await last("sniff")).toBe("Smells something that it cannot see");
  expect(await last("followNose")).toBe("Smells something to the north-west");
});

test("35-INV-4: a failed Spot reads to others as if nobody were there", async () => {
  const publicLines = async (others: object) => {
    const { play } = fight({ hero: {}, ...others });
    const { reasons } = await play(
      { kind: "use", by: "hero", on: [], feature: "spotUnseen" },
      { dice: { "hero.check": 19 } },
    );
    return reasons.filter(({ secret }) => !secret || secret.instead);
  };
  expect(await publicLines({ imp: IMP })).toEqual(await publicLines({}));
});

test("35-INV-5: a door adds 5 to the Listen DC, and a wall 15 however many stretches it has", async () => {
  const dcBehind = async (door: boolean) => {
    const walls = [
      [
        [5, -20],
        [5, 2.5],
      ],
      [
        [5, 2.5],
        [5, 20],
      ],
    ];
    const { play, snapshot } = fight({ hero: {}, orc: { at: [5, 0] } }, { walls });
    for (const wall of snapshot().scene.walls) wall.door = door;
    const { reasons } = await play(
      { kind: "use", by: "hero", on: [], feature: "listenUnseen" },
      { dice: { "hero.check": 10 } },
    );
    return reasons.find(({ subject }) => subject === "orc")?.against?.total;
  };
  expect([await dcBehind(true), await dcBehind(false)]).toEqual([5, 15]);
});

test("35-INV-2, 35-INC-4: a favoured enemy takes no extra damage while unseen or incorporeal", async () => {
  const undead = { at: [5, 0], type: "undead" };
  const { play, figures } = fight({
    hero: { features: [SWORD, entry("ability.favoredEnemy")] },
    ghoul: undead,
    unseen: { ...undead, conditions: ["invisible"] },
    spectre: { ...undead, traits: ["incorporeal"] },
  });
  const lost: number[] = [];
  for (const name of ["ghoul", "unseen", "spectre"]) {
    await play(swing(name), { dice: { [`${name}.attack`]: 15, [`${name}.misschance`]: 90 } });
    lost.push(50 - figures(name).hp.value);
  }
  expect(lost).toEqual([7, 5, 5]);
});

test("an exported card keeps the light of a bystander's torch", async () => {
  const lamp = { name: "Lamp", type: "gear", traits: [{ kind: "light", bright: 20, dim: 40 }] };
  const creatures = {
    hero: { features: [SWORD] },
    orc: { at: [5, 0] },
    page: { at: [0, 5], side: "friendly", features: [lamp] },
  };
  const { play, rules, snapshot } = fight(creatures, { light: "dark" });
  const before = copyWorld(snapshot());
  const resolution = await play(swing("orc"), { dice: { "orc.attack": 15 } });
  const ruling = { name: "Lit", before, creatureIds: ["hero", "orc"], intent: swing("orc"), answers: [], resolution };
  const again = coreStage(readScenario(JSON.parse(exportScenario(rules, ruling))));
  expect(rules.sees(new Run(rules, again.snapshot(), { id: "" }), "hero", "orc")).toBe(true);
});

test("35-INV-6: an undo leaves a foe located as it was, though its viewer's sight has come back", async () => {
  const { play, figures } = fight({ hero: { conditions: ["blinded"] }, imp: { at: [5, 0], features: [SWORD] } });
  const dice = { "hero.attack": 15 };
  const marks = () => figures("imp").creature.running.filter(({ key }) => key.startsWith("located:")).length;
  await play({ kind: "use", by: "imp", on: ["hero"], feature: "sword" }, { dice });
  const struck = await play({ kind: "adjust", by: "imp", pool: "hp", value: -1, relative: true });
  await play({ kind: "end", on: ["hero"], name: "blinded" });
  expect(marks()).toBe(1);
  await struck.undo();
  expect(marks()).toBe(1);
});
