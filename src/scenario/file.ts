import { parse as parseYaml } from "yaml";
import { InputError, msg } from "../rules/engine/message.ts";

function parseText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // YAML reads JSON too, and its errors give a line and a column.
  }
  try {
    return parseYaml(text, { logLevel: "error", merge: true });
  } catch (error) {
    const [detail = ""] = (error as Error).message.split("\n");
    throw new InputError(msg("Scenario.syntax", { detail: detail.replace(/:$/, "") }));
  }
}

/** The scenarios in a JSON or YAML file, not yet checked. Throws an InputError. */
export function scenariosIn(text: string): unknown[] {
  const data = parseText(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"));
  const scenarios: unknown[] = Array.isArray(data) ? data : [data];
  if (!scenarios.some((each) => typeof each === "object" && each !== null)) throw new InputError(msg("Scenario.empty"));
  return scenarios;
}
