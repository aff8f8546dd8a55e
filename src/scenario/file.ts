import { parse as parseYaml } from "yaml";
import { InputError, msg } from "../rules/engine/message.ts";

const CODE_FENCE = /^\s*```\w*[ \t]*(\n[^]*\n)```\s*$/;
const COMMENT_LINE = /^[ \t]*\/\/.*$/gm;

/** Takes off what copying from a web page or a chat adds. Lines keep their numbers. */
function tidied(text: string): string {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return (CODE_FENCE.exec(plain)?.[1] ?? plain).replace(/[\u00A0\u202F]/g, " ");
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text.replace(COMMENT_LINE, ""));
  } catch {
    // YAML reads JSON too, and its errors give a line and a column.
  }
  try {
    return parseYaml(text, { logLevel: "error", merge: true });
  } catch (error) {
    const line = /^\s*[[{]/.test(text) ? 0 : text.split("\n").findIndex((each) => /^ *\t/.test(each)) + 1;
    if (line > 0) throw new InputError(msg("Scenario.tabIndent", { line }));
    const [detail = ""] = (error as Error).message.split("\n");
    throw new InputError(msg("Scenario.syntax", { detail: detail.replace(/:$/, "") }));
  }
}

/** The scenarios in a JSON or YAML file, not yet checked. Throws an InputError. */
export function scenariosIn(text: string): unknown[] {
  const data = parseText(tidied(text));
  const scenarios: unknown[] = Array.isArray(data) ? data : [data];
  if (!scenarios.some((each) => typeof each === "object" && each !== null)) throw new InputError(msg("Scenario.empty"));
  return scenarios;
}
