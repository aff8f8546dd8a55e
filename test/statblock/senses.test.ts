import { expect, test } from "vitest";
import { importStatBlock } from "../../src/statblock/index.ts";
import { hasQuality } from "../../src/rules/common/qualities.ts";
import { senseRange } from "../../src/rules/common/senses.ts";
import { fight } from "../support/fight.ts";
import { barrowHound } from "./blocks.ts";

function pasted(name: string, paragraph: string, conditions: string[] = []) {
  const text = barrowHound().replace(/(SQ: ).*/, `$1${name}`) + `\n${paragraph}`;
  const { profile, features } = importStatBlock(text).creature;
  const running = conditions.map((key) => ({
    id: "a".repeat(16),
    key,
    name: key,
    nature: "ex",
    conditions: [key],
    descriptors: [],
    traits: [],
  }));
  return fight({ hound: { stored: { profile, features, tally: {}, running } } });
}

test("35-BLIND-2: pasted blindsight that uses sound fails with deafness", () => {
  const rangeWhenDeaf = (how: string) =>
    senseRange(
      pasted("Blindsight 60 ft.", `Blindsight (Ex): It finds prey by ${how}.`, ["deafened"]).figures("hound"),
      "blindsight",
    );
  expect([rangeWhenDeaf("echolocation"), rangeWhenDeaf("warmth")]).toEqual([-1, 60]);
});

test("35-INV-1: a creature that stays invisible is pasted as invisible", () => {
  const { figures } = pasted(
    "Natural invisibility",
    "Natural Invisibility (Su): It remains invisible even while it bites.",
  );
  expect(figures("hound").conditions).toContain("invisible");
});

test("35-SCENT-1: a keen nose keeps its range, and a stench is overpowering", () => {
  const keen = pasted("Keen scent", "Keen Scent (Ex): It notices prey by scent in a 90-foot radius.");
  expect(senseRange(keen.figures("hound"), "scent")).toBe(90);
  expect(hasQuality(pasted("Stench", "Stench (Ex): It reeks.").figures("hound"), "overpoweringSmell")).toBe(true);
});

test("35-ETH-5: a pasted creature can shift between the planes", async () => {
  const { play, figures } = pasted(
    "Ethereal jaunt",
    "Ethereal Jaunt (Su): It can shift from the Ethereal Plane and back.",
  );
  const isEtherealAfter = async (variant: string) => {
    await play({ kind: "use", by: "hound", on: [], feature: "phase", choices: { variant } });
    return figures("hound").conditions.has("ethereal");
  };
  expect([await isEtherealAfter("ethereal"), await isEtherealAfter("material")]).toEqual([true, false]);
});
