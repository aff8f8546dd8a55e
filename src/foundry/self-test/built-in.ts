import { InputError, msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";

const FILE = `systems/${SYSTEM_ID}/scenarios.json`;

export async function fetchScenarios(): Promise<unknown[]> {
  const response = await fetch(FILE).catch(() => undefined);
  if (!response?.ok) throw new InputError(msg("Sheet.Error.notLoaded"));
  return (await response.json()) as unknown[];
}

/** The API gives them at once, with no promise, so this request blocks the page until it is answered. */
export function builtInScenarios(): unknown[] {
  const request = new XMLHttpRequest();
  request.open("GET", FILE, false);
  request.send();
  if (request.status !== 200) throw new InputError(msg("Sheet.Error.notLoaded"));
  return JSON.parse(request.responseText) as unknown[];
}
