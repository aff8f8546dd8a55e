import { InputError, msg } from "../rules/engine/message.ts";
import { scenariosIn } from "../scenario/file.ts";
import { faultsOf, hasPassed, playScenario, type Result } from "../scenario/play.ts";
import { readTextFile, say } from "./output.ts";

function readFile(file: string): unknown[] {
  const text = readTextFile(file);
  try {
    return scenariosIn(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(msg("Error.at", { path: file, fault: error.reason })) : error;
  }
}

function report(results: Result[]): void {
  for (const result of results) {
    console.log(say(msg(hasPassed(result) ? "Cli.passed" : "Cli.failed", { name: result.name })));
    for (const fault of faultsOf(result)) console.log(`    ${say(fault)}`);
  }
  const passed = results.filter(hasPassed).length;
  console.log(say(msg("Cli.summary", { passed, failed: results.length - passed })));
}

/** Gives the exit code. A file is bad if none of its scenarios can be read. */
export async function runCommand(files: string[], { json }: { json?: boolean }): Promise<number> {
  const contents = files.map((file) => ({ file, scenarios: readFile(file) }));
  const results: Result[] = [];
  let hasBadFile = false;
  for (const { file, scenarios } of contents) {
    const played: Result[] = [];
    for (const [index, scenario] of scenarios.entries()) {
      const result = await playScenario(scenario);
      played.push({ ...result, name: result.name || `${file} #${index + 1}` });
    }
    results.push(...played);
    const [first] = played;
    if (!first?.error || !played.every(({ unreadable }) => unreadable)) continue;
    hasBadFile = true;
    console.error(say(msg("Error.at", { path: file, fault: first.error })));
  }
  if (json) {
    const entries = results.map(({ name, error, steps }) => ({ name, ...(error && { error: say(error) }), steps }));
    console.log(JSON.stringify(entries));
  } else {
    report(results);
  }
  return hasBadFile ? 2 : results.every(hasPassed) ? 0 : 1;
}
