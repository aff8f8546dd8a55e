import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/rules/engine/message.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { importStatBlock, splitStatBlocks, summarise } from "../../src/statblock/index.ts";
import { fold } from "../../src/statblock/text.ts";
import { ASH_HOUND, FEN_TYRANT, TYRAN_DES_MARAIS } from "./blocks-2024.ts";
import { MIRE_STALKER } from "./blocks.ts";
import { rowsOf, SETS, WAYS } from "./pastes.ts";

const OWN = [FEN_TYRANT, TYRAN_DES_MARAIS, ASH_HOUND, MIRE_STALKER];

/** Its game and figures, but for the spelling of names. */
function figuresOf(text: string) {
  const { ruleset, creature } = importStatBlock(text);
  const { name, attacks, ...figures } = summarise(ruleSetFor(ruleset), creature);
  const { size, type, speeds, skills } = creature.profile;
  const letters = fold(name.normalize("NFKC")).replace(/[^a-z]/g, "");
  return {
    ruleset,
    letters,
    size,
    type,
    speeds,
    skills,
    ...figures,
    attacks: attacks.map(({ bonus, dice }) => [bonus, dice]),
  };
}

function refusal(text: string) {
  try {
    splitStatBlocks(text).forEach((block) => figuresOf(block));
  } catch (error) {
    if (error instanceof InputError) return error.reason.key;
    throw error;
  }
  return undefined;
}

const SAMPLES = [
  ["our own blocks", OWN] as const,
  ...SETS.map(
    (set) =>
      [
        set,
        rowsOf(set)
          .filter((_, index) => index % 25 === 3)
          .map(({ text }) => text),
      ] as const,
  ),
];

describe.each(SAMPLES.filter(([, texts]) => texts.length > 0))("%s", (_, texts) => {
  const clean = texts.map(figuresOf);

  it.each(Object.entries(WAYS))("read the same with %s", (_way, paste) => {
    expect(texts.map((text) => figuresOf(paste(text)))).toEqual(clean);
  });

  it("read the same when pasted together", () => {
    expect(splitStatBlocks(texts.join("\n")).map(figuresOf)).toEqual(clean);
  });
});

it.each(SETS.filter((set) => rowsOf(set).length > 0))("tells the game of every tenth block of %s", (set) => {
  const games = rowsOf(set)
    .filter((_, index) => index % 10 === 0)
    .map(({ text }) => importStatBlock(text).ruleset);
  expect([...new Set(games)]).toEqual([set.slice(0, -3)]);
});

describe("a table of several creatures", () => {
  const scores = "For 10, Dex 10, Con 10, Int 2, Sag 10, Cha 10";
  const rows = [
    ["", "Louveteau", "Louve"],
    ["", "Animal de taille P", "Animal de taille G"],
    ["Dés de vie :", "1d8 (4 pv)", "4d8 (18 pv)"],
    ["Classe d’armure :", "11", "12"],
    ["Particularités :", "", "vision dans le noir (18 m)"],
    ["Caractéristiques :", scores],
  ];

  it.each([(cells) => cells.join("\t"), (cells) => `| ${cells.join(" | ")} |`])("gives each column (%#)", (row) => {
    expect(splitStatBlocks(rows.map(row).join("\n")).map(figuresOf)).toMatchObject([
      { letters: "louveteau", hp: 4, ac: 11, darkvision: null },
      { letters: "louve", hp: 18, ac: 12, darkvision: 60 },
    ]);
  });

  it("is refused once its columns have run together", () => {
    expect(refusal(rows.map((cells) => cells.join(" ").replace(/\s:/, ":")).join("\n"))).toBe("Import.columnsLost");
  });
});

it.each([
  ["a lost minus sign", FEN_TYRANT.replaceAll("−", "?"), "Import.lostCharacters"],
  ["UTF-8 read as Windows-1252", Buffer.from(TYRAN_DES_MARAIS).toString("latin1"), "Import.lostCharacters"],
  ["no Hit Points", FEN_TYRANT.replace(/^HP.*/m, "").replace(/^Regen.*/m, ""), "Import.missingLines"],
  ["a missing score", FEN_TYRANT.replace("Wis 14 +2 +5", ""), "Import.noScore"],
  ["too many actions", FEN_TYRANT + "\nGrowl. It growls.".repeat(201), "Import.tooManyEntries"],
  ["more than 5 MB", "é".repeat(2.6 * 2 ** 20), "Import.tooLarge"],
])("names the cause of %s", (_, text, key) => {
  expect(refusal(text)).toBe(key);
});

it("never crashes on a mangled block", () => {
  const blocks = [
    ...OWN,
    ...SETS.flatMap((set) =>
      rowsOf(set)
        .filter((_, index) => index % 60 === 0)
        .map(({ text }) => text),
    ),
  ];
  const junk = fc.oneof(
    fc.constantFrom(
      "",
      "\n",
      "(",
      ")",
      ".",
      ":",
      "0",
      "999999999",
      "1d0",
      "999d999",
      "−",
      "/",
      "\t",
      "__proto__",
      "constructor",
      "@x",
    ),
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom(...OWN.flatMap((text) => text.split(/(?<=[.:])\s/))),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), junk), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...blocks), edits, (block, changes) => {
      const words = block.split(/(?<=\s)/);
      for (const [at, count, word] of changes) words.splice((at * 7919) % words.length, count, `${word} `);
      expect(refusal(words.join("")) ?? "Import.read").toMatch(/^(?:Import|Error)\./);
    }),
    { numRuns: 600 },
  );
});
