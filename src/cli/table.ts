import path from "node:path";
import { InputError, msg } from "../rules/engine/message.ts";
import { startTable, TableError } from "../table/server/index.ts";
import { LANGUAGE, say } from "./output.ts";

const HIGHEST_PORT = 65_535;

/** Serves the table until the process is told to stop. */
export async function tableCommand(options: { port: string; data: string }): Promise<number> {
  if (!/^\d+$/.test(options.port) || Number(options.port) > HIGHEST_PORT) {
    throw new InputError(msg("Cli.badPort", { port: options.port }));
  }
  try {
    const table = await startTable({
      port: Number(options.port),
      dataDir: path.resolve(options.data),
      systemZip: path.join(import.meta.dirname, "arbiter.zip"),
      clientDir: path.join(import.meta.dirname, "table"),
      language: LANGUAGE,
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
