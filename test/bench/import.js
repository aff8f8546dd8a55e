// Times the stat block reader: on whole sets of blocks, and on hostile text of two sizes. Not a test: `npm run bench`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { importStatBlock, InputError } from "../../dist/core.js";
import { median, millisecondsFor, report } from "./measure.js";

const SETS = "../shared/statblocks";
const PASSES = 5;

function read(text) {
  try {
    importStatBlock(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

const own = ["blocks", "blocks-2024"].flatMap((name) =>
  [...readFileSync(`test/statblock/${name}.ts`, "utf8").matchAll(/^export const \w+ = `([^`]+)`/gm)].map(
    ([, text]) => text,
  ),
);
const textsIn = (name) =>
  readFileSync(path.join(SETS, name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).text);
const sets = existsSync(SETS)
  ? readdirSync(SETS)
      .filter((name) => name.endsWith(".jsonl"))
      .map((name) => [name, textsIn(name)])
  : [["the tests' own blocks", Array.from({ length: 400 }, (_, index) => own[index % own.length])]];

const rateOf = (texts) => texts.length / (millisecondsFor(() => texts.forEach(read)) / 1000);
for (const [name, texts] of sets) report(`${name}: first reading`, rateOf(texts), "blocks/s");
for (const [name, texts] of sets) {
  const rates = Array.from({ length: PASSES }, () => rateOf(texts));
  report(`${name}: median of ${PASSES} more`, median(rates), "blocks/s", { least: 300 });
}

// Where time is linear, ten times the text takes at most about ten times as long.
const HOSTILE = ["(", "a", "a-\n", "1 ", "Aa. ", "Hit: ", "and ", "\n", "*a", "\t", "AC 1 ", "1d6+"];
for (const unit of HOSTILE) {
  const timeFor = (length) => {
    const texts = own.map((block) => `${block}\n${unit.repeat(length / unit.length)}`);
    return median([1, 2, 3].map(() => millisecondsFor(() => texts.forEach(read))));
  };
  const name = `${JSON.stringify(unit)} over and over: 40,000 characters against 4,000`;
  report(name, timeFor(40_000) / timeFor(4000), "times", { most: 12 });
}
