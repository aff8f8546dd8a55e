import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { hasQuality } from "../../src/rules/common/qualities.ts";
import { english } from "../../src/rules/engine/message.ts";
import { importStatBlock, splitStatBlocks, summarise } from "../../src/statblock/index.ts";
import { PASTES } from "./blocks.ts";
import { useOnDummy } from "./play.ts";

const FOLDER = new URL("../../../shared/statblocks/", import.meta.url);

interface Row {
  id: string;
  text: string;
  expect: Record<string, unknown>;
}

function rowsOf(set: string): Row[] {
  const file = new URL(`${set}.jsonl`, FOLDER);
  if (!existsSync(file)) return [];
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

function share<T>(
  what: string,
  items: T[],
  holds: (item: T) => boolean,
  nameOf: (item: T) => string = () => "",
): number {
  const failing = items.filter((item) => !holds(item));
  console.log(
    `${what}: ${items.length - failing.length} of ${items.length}`,
    failing.slice(0, 8).map(nameOf).join(" ").trim(),
  );
  return 1 - failing.length / items.length;
}

/** Each bonus and its dice, found with no help from the importer. */
function printedAttacks(text: string): { bonus: number; dice: string }[] {
  const lines = text.replaceAll("–", "-").match(/^(?:Full )?Attack:.*/gm) ?? [];
  const found = lines.join("\n").matchAll(/((?:[+-]\d+\/)*[+-]\d+) ?(?:melee|ranged)(?: touch)?\*? ?\((\d+d\d+)/g);
  return [...found].flatMap(([, bonuses = "", dice = ""]) =>
    bonuses.split("/").map((bonus) => ({ bonus: Number(bonus), dice })),
  );
}

/** An action that needs one of these is rightly refused to a creature that has just arrived. */
const LATER_STATES = [
  "self:has:revealed",
  "self:running:provoked",
  "self:polymorphed",
  "self:grappling",
  "self:gaseous",
];

const rows = rowsOf("dnd35-en");

describe.skipIf(rows.length === 0)("the SRD's stat blocks", { timeout: 120_000 }, () => {
  const read = rows.map((row) => {
    const imported = importStatBlock(row.text);
    return { ...row, imported, summary: summarise(dnd35, imported.creature) };
  });
  const sample = read.filter((_, index) => index % 5 === 0);
  const idOf = ({ id }: Row) => id;

  it("reads every expected value", () => {
    const isRight = (block: (typeof read)[number]) =>
      isDeepStrictEqual({ ...block.summary, ...block.expect }, block.summary);
    expect(share("Blocks with every expected value", read, isRight, idOf)).toBeGreaterThan(0.99);
  });

  it("reads back the printed attacks", () => {
    const armed = read.filter(({ text }) => printedAttacks(text).length > 0);
    const isRight = ({ text, summary }: (typeof read)[number]) =>
      printedAttacks(text).every(({ bonus, dice }) =>
        summary.attacks.some((each) => each.bonus === bonus && each.dice === dice),
      );
    expect(share("Blocks with every attack bonus and die", armed, isRight, idOf)).toBeGreaterThan(0.99);
  });

  it("automates three fifths of the special abilities, besides the spells and powers that compendia supply", () => {
    const traits = read.flatMap(({ imported: { traits, creature } }) => {
      const cast = creature.features.filter(({ type }) => type === "spell" || type === "power");
      return traits.filter(({ text }) => !cast.some(({ name }) => english(name) === text));
    });
    expect(share("Special abilities automated", traits, ({ automated }) => automated)).toBeGreaterThan(0.6);
  });

  it("resolves every action that the rules allow", () => {
    const uses = read.flatMap(({ id, imported: { creature } }) =>
      creature.features.flatMap((feature) =>
        feature.actions
          .filter(({ when }) => !when?.some((fact) => LATER_STATES.includes(fact)))
          .map((action) => ({ id, ...useOnDummy(creature, feature, action.id) })),
      ),
    );
    const undone = uses.filter(({ status, user }) => status !== "done" && !hasQuality(user, "singleAction"));
    // The aboleth's Empower Spell works once it is linked. The archon's Wisdom of 16 is too low for its 7th-level spells.
    expect(undone.map(({ id, refusal }) => `${id} ${refusal?.message.key}`)).toEqual([
      "dnd35-en/aboleth-mage-10th-level-wizard Spells.lacksFeat",
      ...Array(3).fill("dnd35-en/trumpet-archon Refusal.keyAbility"),
    ]);
  });

  it("splits them when pasted in a row", () => {
    expect(splitStatBlocks(rows.map(({ text }) => text).join("\n"))).toEqual(rows.map(({ text }) => text.trim()));
  });

  it.each(Object.keys(PASTES))("gives the same summary with %s", (paste) => {
    const shown = (summary: object) =>
      JSON.stringify(summary)
        .toLowerCase()
        .replace(/[’–—]/g, (mark) => (mark === "’" ? "'" : "-"));
    const isSame = ({ text, summary }: (typeof read)[number]) =>
      shown(summarise(dnd35, importStatBlock(PASTES[paste]?.(text) ?? "").creature)) === shown(summary);
    expect(share(`Same with ${paste}`, sample, isSame, idOf)).toBe(1);
  });
});
