import { readFileSync } from "node:fs";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { importStatBlock } from "../../src/statblock/index.ts";

export const FOLDER = new URL("../../../shared/statblocks/", import.meta.url);

/** A real block as it is imported. Its id is "it". */
export function pasted(set: string, name: string): Creature {
  const rows = readFileSync(new URL(`${set}.jsonl`, FOLDER), "utf8")
    .trim()
    .split("\n");
  const { text } = rows.map((line) => JSON.parse(line)).find((row) => row.expect.name === name);
  return { ...importStatBlock(text).creature, id: "it" };
}

export const gameOf = (set: string) => set.slice(0, -3);
export const feature = ({ features }: Creature, name: string) => features.find((each) => each.name === name)!;
