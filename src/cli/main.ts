#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { InputError, msg } from "../rules/engine/message.ts";
import { importCommand } from "./import.ts";
import { say } from "./output.ts";
import { packsCommand } from "./packs.ts";
import { runCommand } from "./run.ts";
import { tableCommand } from "./table.ts";

const BAD_INPUT = 2;

function help(topic: string): string {
  return say(msg(`Cli.help.${topic}`));
}

function exitWith<Inputs extends unknown[]>(
  command: (...inputs: Inputs) => number | Promise<number>,
): (...inputs: Inputs) => Promise<void> {
  return async (...inputs) => {
    process.exitCode = await command(...inputs);
  };
}

const program = new Command("arbiter").description(help("arbiter")).version(version).exitOverride();

program
  .command("run")
  .description(help("run"))
  .argument("<files...>", help("scenarioFiles"))
  .option("--json", help("json"))
  .action(exitWith(runCommand));

program
  .command("import")
  .description(help("import"))
  .argument("<file>", help("statBlockFile"))
  .option("--json", help("json"))
  .option("--out <dir>", help("out"))
  .option("--ruleset <id>", help("ruleset"))
  .action(exitWith(importCommand));

program.command("packs").description(help("packs")).option("--json", help("json")).action(exitWith(packsCommand));

program
  .command("table")
  .description(help("table"))
  .option("--port <n>", help("port"), "30035")
  .option("--data <dir>", help("data"))
  .option("--ruleset <id>", say(msg("Games.option")), "dnd35")
  .option("--empty", say(msg("Games.emptyOption")))
  .option("--module <dirs...>", say(msg("Module.option")))
  .action(exitWith(tableCommand));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(say(error.reason));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
