import type * as v from "valibot";
import { isDistance } from "../../../rules/engine/modifiers.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { usesMetres } from "../../settings.ts";
import { type Option, withUnit } from "../fields.ts";
import { readNumber, shownIn, storedIn } from "../numbers.ts";
import { spelledOut, translated } from "../words.ts";
import { type Draft, fieldsOfKind, isDraft } from "./draft.ts";
import { type Shape, shapeOf } from "./shape.ts";
import { kindName, kindOptions, termOptions } from "./vocabulary.ts";

/** One part of a generated form. `name` is its path in the draft. */
export interface FormNode {
  control: "input" | "checkbox" | "select" | "bilingual" | "group" | "list" | "fixed";
  name: string;
  label: string;
  /** With the labels of the parts around it. */
  fullLabel: string;
  hint?: string | undefined;
  value?: string | boolean;
  french?: string;
  placeholder?: string | undefined;
  numeric?: boolean;
  options?: Option[];
  /** The select is on "Other", so an input takes the id. */
  other?: boolean;
  children?: FormNode[];
  /** A group that can be left out, and whether it is there. */
  switchable?: boolean;
  present?: boolean;
  /** A list of single inputs runs along one line. */
  inline?: boolean;
  /** For a list of pieces: what can be added. */
  kinds?: Option[];
}

export interface Form {
  nodes: FormNode[];
  /** By path. */
  parts: Map<string, { shape: Shape; node: FormNode }>;
}

/** Ids that the editor can offer for a field of this name, such as the owner's classes for "classId". */
export type Suggestions = Record<string, Option[] | undefined>;

export const OTHER = "*";

interface Spot {
  path: string;
  /** The kind of piece, or the field, that it lies in. */
  within: string;
  field: string;
  label: string;
  trail: string[];
}

function asText(value: unknown): string {
  return typeof value === "string" ? value : typeof value === "number" ? String(value) : "";
}

function selectOf(shape: Shape, options: Option[], open: boolean, value: unknown): Partial<FormNode> {
  const other = typeof value === "string" && !options.some((option) => option.value === value);
  const chosen = other ? OTHER : asText(value);
  const all = [
    ...(shape.optional && shape.fallback === undefined ? [{ value: "", label: "—" }] : []),
    ...options,
    ...(open || other ? [{ value: OTHER, label: say({ key: "Field.other" }) }] : []),
  ];
  return {
    control: "select",
    other,
    value: asText(value),
    options: all.map((each) => ({ ...each, selected: each.value === chosen })),
  };
}

/** What is seldom set comes last: lists of options, then an id that has a default, then the "when". */
function inFormOrder(fields: v.ObjectEntries): [string, Shape][] {
  const rank = ([field, shape]: [string, Shape]): number => {
    if (field === "when" || (field === "id" && shape.optional)) return field === "when" ? 3 : 2;
    return shape.role === "list" && shape.item.role === "group" && shape.optional ? 1 : 0;
  };
  const shapes = Object.entries(fields).map(([field, schema]): [string, Shape] => [field, shapeOf(schema)]);
  return shapes.sort((a, b) => rank(a) - rank(b));
}

/** Whether a formula gives a number of feet. */
function isLength(field: string, piece: Draft): boolean {
  return ["feet", "width", "height", "plus"].includes(field) || (field === "value" && isDistance(asText(piece.to)));
}

/** Another game's field is shown only while it holds something. */
function isUsed(owner: string, field: string, value: unknown): boolean {
  const isEmpty = value === undefined || value === false || (Array.isArray(value) && value.length === 0);
  return !isEmpty || !rules().display.unusedFields.includes(`${owner}.${field}`);
}

/** The form for a draft, from the schemas of its fields. */
export function formOf(entries: v.ObjectEntries, draft: Draft, within: string, suggestions: Suggestions = {}): Form {
  const parts: Form["parts"] = new Map();

  const fieldsOf = (
    fields: v.ObjectEntries,
    value: Draft,
    prefix: string,
    owner: string,
    trail: string[],
  ): FormNode[] =>
    inFormOrder(fields)
      .filter(([field]) => isUsed(owner, field, value[field]))
      .map(([field, plain]) => {
        const shape = {
          ...plain,
          distance: plain.role === "feet" || (plain.role === "formula" && isLength(field, value)),
        };
        const name = translated(`Field.Of.${owner}.${field}`, `Field.Name.${field}`) ?? spelledOut(field);
        const label = withUnit(name, shape.distance ? "feet" : undefined);
        const node = nodeOf(shape, value[field] ?? shape.fallback, {
          path: prefix + field,
          within: owner,
          field,
          label,
          trail,
        });
        node.hint = translated(`Field.Hint.${owner}_${field}`, `Field.Hint.${field}`);
        if (shape.distance && shape.role === "formula" && usesMetres()) node.hint = translated("Field.Hint.distance");
        return node;
      });

  const controlOf = (shape: Shape, value: unknown, spot: Spot): Partial<FormNode> => {
    const { path, field, label } = spot;
    const trail = [...spot.trail, label];
    const suggested = shape.role === "id" ? suggestions[field] : undefined;
    if (suggested?.length) return selectOf(shape, suggested, true, value);
    switch (shape.role) {
      case "boolean":
        return { control: "checkbox", value: value === true };
      case "term":
        return selectOf(shape, termOptions(shape.vocabulary, shape.known), shape.open, value);
      case "text":
        return {
          control: "bilingual",
          value: asText(isDraft(value) ? value.en : value),
          french: asText(isDraft(value) && value.fr),
        };
      case "number":
        return { numeric: true, value: asText(value) };
      case "feet":
        return { numeric: true, value: asText(typeof value === "number" ? shownIn("feet", value) : value) };
      case "group": {
        const children = isDraft(value) ? fieldsOf(shape.entries, value, `${path}.`, field, trail) : [];
        return {
          control: "group",
          children,
          switchable: shape.optional === true && !shape.fallback,
          present: isDraft(value),
        };
      }
      case "piece": {
        const piece = isDraft(value) ? value : {};
        const [kind, fields] = [asText(piece.kind), fieldsOfKind(shape.family, piece.kind)];
        const name = kindName(shape.family, kind);
        const children = fieldsOf(fields ?? {}, piece, `${path}.`, kind, [...trail, name]);
        return { control: "group", label: name, present: true, children };
      }
      case "list": {
        const { item } = shape;
        const children = (Array.isArray(value) ? value : []).map((each, index) =>
          nodeOf(item, each, { ...spot, path: `${path}.${index}`, label: `${label} ${index + 1}` }),
        );
        const inline = !["group", "piece", "list"].includes(item.role);
        return { control: "list", children, inline, ...(item.role === "piece" && { kinds: kindOptions(item.family) }) };
      }
      case "unknown":
        return { control: "fixed" };
      default:
        return {
          value: asText(shape.distance && typeof value === "number" ? shownIn("feet", value) : value),
          placeholder: shape.optional ? undefined : translated(`Field.Example.${shape.role}`),
        };
    }
  };

  const nodeOf = (shape: Shape, value: unknown, spot: Spot): FormNode => {
    const { path: name, label, trail } = spot;
    const node: FormNode = {
      control: "input",
      name,
      label,
      fullLabel: [...trail, label].join(" › "),
      ...controlOf(shape, value, spot),
    };
    parts.set(name, { shape, node });
    return node;
  };

  return { nodes: fieldsOf(entries, draft, "", within, []), parts };
}

/** What typed text means for a field. Text that makes no sense is kept as it is, for the schema to name its fault. */
export function readTyped(shape: Shape, typed: string): unknown {
  const text = typed.trim();
  if (text === "" && (shape.nullable || shape.optional)) return shape.nullable ? null : undefined;
  const number = readNumber(text);
  if (shape.role === "number") return number ?? text;
  if (shape.role === "feet" || shape.distance) return number === undefined ? text : storedIn("feet", number);
  return shape.role === "formula" && /^[-+−–]?\d+$/.test(text) ? number : text;
}
