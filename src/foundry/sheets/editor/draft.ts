import type * as v from "valibot";
import { rules } from "../../rules.ts";
import { type Family, type Shape, shapeOf } from "./shape.ts";
import { termOptions } from "./vocabulary.ts";

/** A piece while it is being edited: plain JSON, which need not be valid yet. */
export type Draft = Record<string, unknown>;

export function isDraft(value: unknown): value is Draft {
  return typeof value === "object" && value !== null;
}

export function valueAt(draft: Draft, path: string): unknown {
  return path.split(".").reduce<unknown>((at, key) => (isDraft(at) ? at[key] : undefined), draft);
}

/** Undefined takes the field away, or the element out of its list. */
export function setAt(draft: Draft, path: string, value: unknown): void {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.reduce((at, key, index) => {
    if (!isDraft(at[key])) at[key] = /^\d+$/.test(keys[index + 1] ?? last) ? [] : {};
    return at[key] as Draft;
  }, draft);
  if (value !== undefined) holder[last] = value;
  else if (Array.isArray(holder)) holder.splice(Number(last), 1);
  else Reflect.deleteProperty(holder, last);
}

/** A kind's fields. None for a kind that no module now supplies. */
export function fieldsOfKind(family: Family, kind: unknown): v.ObjectEntries | undefined {
  const kinds: { kind: string; fields: v.ObjectEntries }[] = rules().catalogue[family].all();
  return kinds.find((each) => each.kind === kind)?.fields;
}

/** The required fields and the defaults, with values to start from. `number` makes an id unlike its neighbours'. */
export function blankGroup(entries: v.ObjectEntries, number = 1): Draft {
  const shapes = Object.entries(entries).map(([name, schema]) => [name, shapeOf(schema)] as const);
  return Object.fromEntries(
    shapes.filter(([, { optional }]) => !optional).map(([name, shape]) => [name, blankOf(shape, number)]),
  );
}

export function blankPiece(family: Family, kind: string): Draft {
  return { kind, ...blankGroup(fieldsOfKind(family, kind) ?? {}) };
}

export function blankOf(shape: Shape, number = 1): unknown {
  switch (shape.role) {
    case "formula":
      return 1;
    case "number":
      return shape.nullable ? null : (shape.min ?? 0);
    case "feet":
      return 5;
    case "duration":
      return "1 round";
    case "id":
      return `option${number}`;
    case "boolean":
      return false;
    case "string":
      return shape.pattern?.test("1d6") ? "1d6" : "";
    case "unknown":
      return {};
    case "term":
      return termOptions(shape.vocabulary, shape.known)[0]?.value ?? "";
    case "group":
      return blankGroup(shape.entries, number);
    case "list":
      return Array.from({ length: shape.min }, () => blankOf(shape.item));
    default:
      return "";
  }
}
