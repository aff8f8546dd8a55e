import { type Document, isScalar, parseDocument, visit } from "yaml";
import { InputError, type Message, msg } from "../rules/engine/message.ts";
import { checkFileSize, MAX_ALIASES, MAX_DEPTH, MAX_YAML_MEGABYTES, MEGABYTE } from "./limits.ts";

const CODE_FENCE = /^\s*```\w*[ \t]*(\n[^]*\n)```\s*$/;
const COMMENT_LINE = /^[ \t]*\/\/.*$/gm;

/** Takes off what copying from a web page or a chat adds. Lines keep their numbers. */
function tidied(text: string): string {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return (CODE_FENCE.exec(plain)?.[1] ?? plain).replace(/[\u00A0\u202F]/g, " ");
}

/** The library's own check takes a time that grows with the square of the keys. */
function refuseRepeatedKeys(document: Document, text: string): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) {
          const line = text.slice(0, key.range?.[0]).split("\n").length;
          throw new InputError(msg("Scenario.repeatedKey", { line, key: String(key.value) }));
        }
        seen.add(key.value);
      }
    },
  });
}

function yamlFault({ message }: Error, text: string): Message {
  if (/call stack|too much recursion/.test(message)) return msg("Limit.depth", { limit: MAX_DEPTH });
  if (message.includes("alias count")) return msg("Limit.aliases", { limit: MAX_ALIASES });
  const line = /^\s*[[{]/.test(text) ? 0 : text.split("\n").findIndex((each) => /^ *\t/.test(each)) + 1;
  if (line > 0) return msg("Scenario.tabIndent", { line });
  const [detail = ""] = message.split("\n");
  return msg("Scenario.syntax", { detail: detail.replace(/:$/, "") });
}

function parseYaml(text: string): unknown {
  try {
    const document = parseDocument(text, { logLevel: "error", merge: true, uniqueKeys: false });
    const [error] = document.errors;
    if (error) throw error;
    refuseRepeatedKeys(document, text);
    return document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(yamlFault(error as Error, text));
  }
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text.replace(COMMENT_LINE, ""));
  } catch (error) {
    // YAML reads JSON too, and its errors give a line and a column.
    if (text.length <= MAX_YAML_MEGABYTES * MEGABYTE) return parseYaml(text);
    const detail = (error as Error).message.replace(/\s+/g, " ");
    throw new InputError(msg("Limit.yaml", { detail, limit: MAX_YAML_MEGABYTES }));
  }
}

/** The scenarios in a file that the user has picked. One that is too large is not read at all. */
export async function scenariosInFile(file: { size: number; text: () => Promise<string> }): Promise<unknown[]> {
  checkFileSize(file.size);
  return scenariosIn(await file.text());
}

/** The scenarios in a JSON or YAML file, not yet checked. Throws an InputError. */
export function scenariosIn(text: string): unknown[] {
  checkFileSize(text.length);
  const data = parseText(tidied(text));
  const scenarios: unknown[] = Array.isArray(data) ? data : [data];
  if (!scenarios.some((each) => typeof each === "object" && each !== null)) throw new InputError(msg("Scenario.empty"));
  return scenarios;
}
