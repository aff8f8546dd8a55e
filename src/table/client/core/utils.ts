import {
  applyChanges,
  deepClone,
  expandObject,
  ForcedDeletion,
  ForcedReplacement,
  isData,
  type Data,
} from "../../common/objects.ts";
import { checkOptions } from "./problems.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  applyOperators?: boolean;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  checkOptions("mergeObject", options, [
    "insertKeys",
    "insertValues",
    "overwrite",
    "recursive",
    "inplace",
    "applyOperators",
  ]);
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    inplace = true,
    applyOperators = false,
  } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (applyOperators && (value instanceof ForcedDeletion || value instanceof ForcedReplacement))
        applyChanges(target, { [key]: value });
      else if (recursive && isData(current) && isData(value)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = isData(value) ? merge({}, value, true) : value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export const debouncedReload = debounce(() => location.reload(), 250);

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (value: unknown): string =>
  String(value).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? sign);

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([data], { type })),
    download: filename,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 1000);
}

export const readTextFromFile = (file: File): Promise<string> => file.text();

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

/** A class and its ancestors, the class first. */
export function classChain<T extends object>(start: T): T[] {
  const parent = Object.getPrototypeOf(start) as T;
  return parent === Function.prototype ? [start] : [start, ...classChain(parent)];
}
