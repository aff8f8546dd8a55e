import { isData, type Data } from "../../common/objects.ts";
import { session } from "../core/session.ts";

const FORBIDDEN = "script, style, iframe, object, embed, link, meta, base, form, noscript, template, animate, set";
const CORE_FIELDS: Record<string, string[] | undefined> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
};

/** Parses markup without running or loading anything, and drops what could run. */
export function parseSafely(html: string): HTMLTemplateElement {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const element of template.content.querySelectorAll(FORBIDDEN)) element.remove();
  for (const element of template.content.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^javascript:/i.test(value.replace(/[^!-~]/g, ""))) element.removeAttribute(name);
    }
  }
  return template;
}

export const cleanHTML = (html: string): string => (html.includes("<") ? parseSafely(html).innerHTML : html);

function cleanAt(holder: unknown, [key = "", ...rest]: string[]): void {
  if (!isData(holder) && !Array.isArray(holder)) return;
  const data = holder as Data;
  for (const name of key === "*" ? Object.keys(data) : [key]) {
    const value = data[name];
    if (rest.length > 0) cleanAt(value, rest);
    else if (typeof value === "string") data[name] = cleanHTML(value);
  }
}

/** Cleans a write's core HTML fields, and those that the manifest lists in `htmlFields`. */
export function sanitiseFields(documentName: string, type: string, entry: Data): void {
  const listed = session.manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  for (const path of [...(CORE_FIELDS[documentName] ?? []), ...listed.map((field) => `system.${field}`)])
    cleanAt(entry, path.split("."));
}
