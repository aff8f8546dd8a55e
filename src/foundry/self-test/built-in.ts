import { InputError, msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";

const FILE = `systems/${SYSTEM_ID}/scenarios.json`;

export async function builtInScenarios(): Promise<unknown[]> {
  const response = await fetch(FILE).catch(() => undefined);
  if (!response?.ok) throw new InputError(msg("Sheet.Error.notLoaded"));
  return (await response.json()) as unknown[];
}
