import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { english } from "../../../src/rules/engine/message.ts";
import { ENTRIES, EQUIPMENT, featureOf, SPELLS } from "./table.ts";

const FOLDER = "../shared/reference/dnd2024";
const LONG_RUN = 8;
const read = (file: string) => readFileSync(`${FOLDER}/${file}`, "utf8");
const rows = (file: string) =>
  read(file)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function runsOf(text: string) {
  const words =
    text
      .toLowerCase()
      .replaceAll("\\n", " ")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(LONG_RUN - 1).map((_, start) => words.slice(start, start + LONG_RUN).join(" "));
}

function rangeOf(text: string) {
  const [, count, unit] = /^(\d+) (feet|mile)/.exec(text) ?? [];
  if (count) return Number(count) * (unit === "mile" ? 5280 : 1);
  return { Self: "personal", Touch: "reach" }[text] ?? "unlimited";
}

/** Their range is Self, yet their casting is aimed at others. */
const AIMED = [
  "Divine Smite",
  "Ensnaring Strike",
  "Eyebite",
  "Heroes’ Feast",
  "Searing Smite",
  "Shining Smite",
  "True Strike",
  "Vampiric Touch",
];

describe.skipIf(!existsSync(FOLDER))("against the reference", () => {
  it("every spell has its level, school, range, duration, lists, components and casting time", () => {
    const ours = SPELLS.map(featureOf).map(({ name, level, actions: [action] }) => {
      const { school, range, duration, lists, ritual = false, components, activation, time } = action!;
      return {
        ...{ name: english(name), level, school, ritual, lists, casting: time ?? activation },
        range: AIMED.includes(english(name)) ? "personal" : (range.feet ?? range.type),
        duration: duration?.permanent ? "Until dispelled" : duration?.time,
        concentration: duration?.concentration ?? false,
        components: components.map((id) => id[0]!.toUpperCase()),
      };
    });
    const theirs = rows("en/spells.jsonl").map(({ name, level, school, ritual, concentration, ...spell }) => ({
      ...{ name, level, school, ritual, concentration, range: rangeOf(spell.range) },
      lists: spell.classes.map((id: string) => ({ list: id.toLowerCase(), level })),
      casting: /^\d+ \w+|^\w+/.exec(spell.casting_time)![0].toLowerCase(),
      duration: /\d+ \w+|Until dispelled/.exec(spell.duration)?.[0],
      components: spell.components.split("(")[0].match(/[VSM]/g),
    }));
    const byName = (all: { name: string }[]) => Object.fromEntries(all.map((each) => [each.name, each]));
    expect(byName(ours)).toEqual(byName(theirs));
  });

  it("every weapon has its damage and mastery", () => {
    for (const { name, damage, mastery, weapon_category: category } of rows("en/weapons.jsonl")) {
      const { tags, actions } = featureOf(EQUIPMENT.find((item) => item.name === name)!);
      const [dice, type] = damage.toLowerCase().split(" ");
      expect(actions[0]?.effects, name).toMatchObject([{ amount: `${dice}+@mod`, type }]);
      expect(tags, name).toEqual(expect.arrayContaining([category, mastery.toLowerCase()]));
    }
  });

  it.each(["en", "fr"] as const)(`no note in %s shares ${LONG_RUN} words in a row with it`, (language) => {
    const notes = new Map(
      ENTRIES.flatMap(({ name, system }) => runsOf(system.notes[language] ?? "").map((run) => [run, name])),
    );
    const shared = readdirSync(`${FOLDER}/${language}`).flatMap((file) =>
      runsOf(read(`${language}/${file}`)).filter((run) => notes.has(run)),
    );
    expect(notes.size).toBeGreaterThan(1000);
    expect([...new Set(shared)].map((run) => `${notes.get(run)}: ${run}`).join("\n")).toBe("");
  });
});
