import { readFileSync } from "node:fs";

/** The first cell of each row of the tables in docs/foundry-api.md. */
const CELLS = [...readFileSync("docs/foundry-api.md", "utf8").matchAll(/^\|([^|]+)\|/gm)].map(([, cell]) => cell);
const NAMES = new Set(CELLS.flatMap((cell) => cell.match(/`[^`]+`/g) ?? []).flatMap((code) => code.match(/\w+/g)));

/** Whether some row names each part of a path such as "CONFIG.Actor.dataModels". */
export const isDocumented = (path: string) => path.split(".").every((name) => NAMES.has(name));
