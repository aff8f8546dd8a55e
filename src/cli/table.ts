import path from "node:path";
import { InputError, msg } from "../rules/engine/message.ts";
import { ruleSetFor } from "../rules/index.ts";
import { SYSTEM_ID } from "../stored/format.ts";
import { type Start, startTable, TableError } from "../table/server/index.ts";
import { LANGUAGE, say } from "./output.ts";

const HIGHEST_PORT = 65_535;

/** With no game named, a new world is empty, and its GM is asked. */
export function startFor(ruleset: string | null): Start {
  if (!ruleset) return { adventure: null };
  const { id } = ruleSetFor(ruleset);
  return { adventure: `${id}-encounters`, settings: { [`${SYSTEM_ID}.ruleset`]: id } };
}

interface TableOptions {
  port: string;
  data?: string;
  ruleset: string;
  empty?: boolean;
  module?: string[];
}

/** A world keeps its game, so each game has a folder of its own. */
function defaultFolder(ruleset: string): string {
  const { id } = ruleSetFor(ruleset);
  return id === "dnd35" ? ".table" : `.table-${id}`;
}

/** Serves the table until the process is told to stop. */
export async function tableCommand(options: TableOptions): Promise<number> {
  if (!/^\d+$/.test(options.port) || Number(options.port) > HIGHEST_PORT) {
    throw new InputError(msg("Cli.badPort", { port: options.port }));
  }
  try {
    const table = await startTable({
      port: Number(options.port),
      dataDir: path.resolve(options.data ?? defaultFolder(options.ruleset)),
      systemZip: path.join(import.meta.dirname, "arbiter.zip"),
      clientDir: path.join(import.meta.dirname, "table"),
      language: LANGUAGE,
      modules: options.module?.map((folder) => path.resolve(folder)) ?? [],
      start: startFor(options.empty ? null : options.ruleset),
    });
    console.log(say(msg("Cli.tableOpen", { url: table.url })));
    await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
    await table.close();
    return 0;
  } catch (error) {
    if (!(error instanceof TableError)) throw error;
    console.error(error.message);
    return 2;
  }
}
