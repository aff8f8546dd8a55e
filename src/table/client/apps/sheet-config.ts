import { checkOptions } from "../core/problems.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

interface Options {
  types?: string[];
  makeDefault?: boolean;
  label?: unknown;
}
let registered: (Options & { documentName: string; sheet: typeof ApplicationV2 })[] = [];

export function sheetClassFor({ documentName, type }: Document): typeof ApplicationV2 | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  return (fitting.findLast((entry) => entry.makeDefault) ?? fitting.at(-1))?.sheet;
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheet: typeof ApplicationV2,
    options: Options = {},
  ): void {
    checkOptions("registerSheet", options, ["types", "makeDefault", "label", "themes", "canBeDefault", "canConfigure"]);
    registered.push({ ...options, documentName, sheet });
  },
  unregisterSheet(_documentClass: typeof Document, _scope: string, sheet: typeof ApplicationV2): void {
    registered = registered.filter((entry) => entry.sheet !== sheet);
  },
};
