import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { ruleSetFor } from "../../src/rules/index.ts";
import { importStatBlock, summarise } from "../../src/statblock/index.ts";

const FOLDER = new URL("../../../shared/statblocks/", import.meta.url);
const ATTACK_LINE =
  /^(?:(?:Full )?Attack:|Melee|Ranged|Attaque(?: à outrance)?\s?:|Corps à corps|(?:À d|D)istance).*/gm;
const BONUS_AND_DICE = /((?:[+-] ?\d+\/)*[+-] ?\d+)(?:[a-zà *]*\(|[a-zà *]+, ?)(\d+d\d+)/g;

/** Each bonus and its dice, found with no help from the reader. */
function printedAttacks(text: string) {
  const lines = text.replace(/[–−]/g, "-").match(ATTACK_LINE) ?? [];
  return [...lines.join("\n").matchAll(BONUS_AND_DICE)].flatMap(([, bonuses = "", dice]) =>
    bonuses.split("/").map((bonus) => ({ bonus: Number(bonus.replace(" ", "")) + 0, dice })),
  );
}

describe.skipIf(!existsSync(FOLDER))("the sets of 3.5 and Pathfinder", { timeout: 120_000 }, () => {
  it.each(["dnd35-en", "dnd35-fr", "pf1-en", "pf1-fr"])("%s gives its expected values and printed attacks", (set) => {
    const rows = readFileSync(new URL(`${set}.jsonl`, FOLDER), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const wrong = rows.filter(({ text, expect: expected }) => {
      const { ruleset, creature } = importStatBlock(text);
      const summary = summarise(ruleSetFor(ruleset), creature);
      const has = ({ bonus, dice }) => summary.attacks.some((each) => each.bonus === bonus && each.dice === dice);
      return !(
        set.startsWith(ruleset) &&
        isDeepStrictEqual({ ...summary, ...expected }, summary) &&
        printedAttacks(text).every(has)
      );
    });
    console.log(`${set}: ${rows.length - wrong.length} of ${rows.length}`, wrong.map(({ id }) => id).join(" "));
    expect(wrong.length / rows.length).toBeLessThan(0.01);
  });
});
