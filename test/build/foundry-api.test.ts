import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../src/build/files.ts";
import { isDocumented } from "../support/foundry-api.ts";

const SOURCE = filesIn("src/foundry")
  .filter((file) => !file.endsWith(".d.ts"))
  .map((file) =>
    readFileSync(path.join("src/foundry", file), "utf8").replace(/^import [^;]+;|^\s*(\/\/|\/?\*).*/gm, ""),
  )
  .join("\n");

const TYPES = /\.(Game|DataSchema|DataField)\b/;

// Each with one use that it is known to find. The table's test covers hooks whose names are worked out.
test.each([
  [
    "member of a global",
    /(?<![\w./"-])((?:foundry|CONFIG|CONST|Hooks|canvas|ui)\??(?:\.\w+\??)+)/g,
    "CONFIG.time.roundTime",
  ],
  ["member of the game", /world\(\)\.(\w+(?:\.\w+)?)/g, "settings.register"],
  ["hook", /\b[Hh]ooks\.(?:on|once)\("(\w+)"/g, "hotbarDrop"],
  ["overridden method", /\boverride (?:async |get )?(\w+)\(/g, "_onStartTurn"],
  ["kind of field", /\bnew fields\.(\w+)/g, "TypedObjectField"],
])("docs/foundry-api.md has a row for each %s that the system uses", (_kind, pattern, known) => {
  const used = new Set([...SOURCE.matchAll(pattern)].map(([, name]) => name.replaceAll("?", "")));
  expect(used).toContain(known);
  expect([...used].filter((name) => !TYPES.test(name) && !isDocumented(name))).toEqual([]);
});
