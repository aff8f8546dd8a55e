import { expect, it } from "vitest";
import { english } from "../../src/rules/engine/message.ts";
import { importStatBlock } from "../../src/statblock/index.ts";
import { firstFigure } from "../../src/statblock/dnd2024/header.ts";
import { readLayout } from "../../src/statblock/dnd2024/layout.ts";
import { cleanBlock } from "../../src/statblock/pasted.ts";
import { rowsOf } from "../statblock/pastes.ts";
import { bestiaryOf } from "./support.ts";

/** An ability is of a kind that the rules cover if its printed text has one of their terms. */
const COVERED =
  /Attack Roll|attacks?\b|Saving Throw|\bsave\b|\bdamage\b|condition|dvantage|regains|Temporary Hit|casts?\b|Opportunity|Difficult Terrain|Jump|Speed|teleports?|shape-shift|Bright Light|Darkness|its breath|action\b/i;

const rows = rowsOf("dnd2024-en");

it.skipIf(rows.length === 0)("automates most of what the rules cover", { timeout: 240_000 }, () => {
  const { creatures } = bestiaryOf("dnd2024");
  const counts = { attacks: [0, 0], defences: [0, 0], abilities: [0, 0], others: [0, 0], spells: [0, 0] };
  const count = (group: keyof typeof counts, automated: boolean) => {
    counts[group] = [counts[group][0] + Number(automated), counts[group][1] + 1];
  };
  for (const { text, expect: { name } } of rows) {
    const { features } = creatures.find((each) => english(each.name) === name)!;
    const lines = cleanBlock(text);
    const { entries } = readLayout(lines, firstFigure(lines, "en"), "en");
    const own = features.filter(({ type }) => type !== "spell");
    const isAutomated = (title: string) => own.every((each) => english(each.name) !== title || each.automated);
    for (const entry of entries) {
      const group = /Attack Roll:/.test(entry.text) ? "attacks" : COVERED.test(entry.text) ? "abilities" : "others";
      count(group, isAutomated(entry.name || "Legendary Actions"));
    }
    for (const { text: line, automated } of importStatBlock(text).traits.filter((each) => /: |\d ft/.test(each.text)))
      count("defences", automated || isAutomated(line.split(":")[0] ?? ""));
    for (const spell of features.filter(({ type }) => type === "spell")) count("spells", spell.automated);
  }
  console.log(counts);
  const share = (...groups: (keyof typeof counts)[]) =>
    groups.reduce((sum, group) => sum + counts[group][0], 0) / groups.reduce((sum, group) => sum + counts[group][1], 0);
  expect(counts.abilities[0]).toBeGreaterThanOrEqual(782);
expect(share("abilities")).toBeGreaterThanOrEqual(0.95);
expect(share("attacks")).toBeGreaterThanOrEqual(0.95);
expect(share("attacks", "defences")).toBeGreaterThanOrEqual(0.95);
  expect(share("attacks", "defences", "abilities")).toBeGreaterThanOrEqual(0.95);
});
