import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ClassicLevel } from "classic-level";
import { afflictionsOf } from "../rules/common/doses.ts";
import type { Action } from "../rules/engine/action.ts";
import type { FeatureType } from "../rules/engine/feature.ts";
import { msg, term } from "../rules/engine/message.ts";
import type { StoredCreature } from "../stored/actor.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import type { ItemData } from "../stored/item.ts";
import { isConditionRule, type PageFlags } from "../stored/rule-pages.ts";
import { say } from "./output.ts";

export const BUILT_SYSTEM: string = path.join(path.dirname(fileURLToPath(import.meta.url)), SYSTEM_ID);

// prettier-ignore
const KINDS = ["monster", "spell", "power", "class", "feat", "equipment", "affliction", "condition", "rule"] as const;
type Kind = (typeof KINDS)[number];

const KIND_OF: Record<FeatureType, Kind> = {
  weapon: "equipment",
  armor: "equipment",
  gear: "equipment",
  spell: "spell",
  power: "power",
  class: "class",
  feat: "feat",
  race: "rule",
  background: "rule",
  ability: "rule",
  buff: "rule",
};

export interface PackCount {
  ruleset: string;
  kind: Kind;
  total: number;
  automated: number;
  french: number;
}

interface Entry {
  kind: Kind;
  automated: boolean;
  french: boolean;
}

interface PackListing {
  path: string;
  flags: { arbiter: { ruleset: string } };
}

function appliesSomething({ system }: ItemData): boolean {
  const acts = ({ effects, routine, variants }: Action): boolean =>
    effects.length + routine.length > 0 || variants.some((variant) => variant.effects?.length);
  return Object.keys(system.traits).length > 0 || (Object.values(system.actions) as Action[]).some(acts);
}

function kindOf({ type, system }: ItemData): Kind {
  const actions = Object.values(system.actions) as Action[];
  return afflictionsOf({ type, actions }).length > 0 ? "affliction" : KIND_OF[type];
}

function isInFrench({ system: { label, notes } }: ItemData): boolean {
  return label.fr !== "" && (notes.en === "" || notes.fr !== "");
}

/** Adventures are left out: their monsters are counted in their own pack. */
function entriesOf(records: Map<string, unknown>): Entry[] {
  return [...records].flatMap(([key, record]): Entry[] => {
    if (key.startsWith("!items!")) {
      const item = record as ItemData;
      const automated = item.system.automated && appliesSomething(item);
      return [{ kind: kindOf(item), automated, french: isInFrench(item) }];
    }
    if (key.startsWith("!journal.pages!")) {
      const { topic, label, content, automated } = (record as { flags: { arbiter: PageFlags } }).flags.arbiter;
      return [{ kind: isConditionRule(topic) ? "condition" : "rule", automated, french: !!label.fr && !!content.fr }];
    }
    if (!key.startsWith("!actors!")) return [];
    const actor = record as { _id: string; items: string[]; system: StoredCreature };
    const items = actor.items.map((id) => records.get(`!actors.items!${actor._id}.${id}`) as ItemData);
    const automated = items.some(appliesSomething) && items.every(({ system }) => system.automated);
    return [{ kind: "monster", automated, french: actor.system.label.fr !== "" && items.every(isInFrench) }];
  });
}

/** From a copy, since LevelDB writes to whatever it opens and Foundry may hold the lock. */
export async function readRecords(folder: string): Promise<Map<string, unknown>> {
  const copy = mkdtempSync(path.join(tmpdir(), "arbiter-pack-"));
  try {
    cpSync(folder, copy, { recursive: true, filter: (file) => path.basename(file) !== "LOCK" });
    const database = new ClassicLevel<string, unknown>(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      await database.open();
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

/** A row for each kind that a rule set has entries of, in the built system at `folder`. */
export async function countPacks(folder: string): Promise<PackCount[]> {
  const { packs } = JSON.parse(readFileSync(path.join(folder, "system.json"), "utf8")) as { packs: PackListing[] };
  const byRuleSet = new Map<string, Entry[]>();
  for (const pack of packs) {
    const { ruleset } = pack.flags.arbiter;
    const entries = entriesOf(await readRecords(path.join(folder, pack.path)));
    byRuleSet.set(ruleset, [...(byRuleSet.get(ruleset) ?? []), ...entries]);
  }
  return [...byRuleSet].flatMap(([ruleset, all]) =>
    KINDS.flatMap((kind) => {
      const entries = all.filter((entry) => entry.kind === kind);
      const count = (fact: "automated" | "french"): number => entries.filter((entry) => entry[fact]).length;
      const row = { ruleset, kind, total: entries.length, automated: count("automated"), french: count("french") };
      return row.total > 0 ? [row] : [];
    }),
  );
}

/** `arbiter packs`. Gives the exit code. */
export async function packsCommand(options: { json?: boolean }): Promise<number> {
  const folder = BUILT_SYSTEM;
  try {
    const counts = await countPacks(folder);
    const lines = counts.map((row) => say(msg("PackCount.line", { ...row, kind: term("PackCount.kind", row.kind) })));
    console.log(options.json ? JSON.stringify(counts) : lines.join("\n"));
    return 0;
  } catch (error) {
    console.error(say(msg("PackCount.unreadable", { folder, cause: (error as Error).message })));
    return 2;
  }
}
