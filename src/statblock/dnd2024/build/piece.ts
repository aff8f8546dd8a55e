import type { ActionInput } from "../../../rules/engine/action.ts";

/** A trait or an effect as it is written in a pack, before the catalogue has checked it. */
export interface Draft {
  kind: string;
  when?: string[];
  [field: string]: unknown;
}

export function limited<D extends Draft>(draft: D, when: readonly string[]): D {
  return when.length > 0 ? { ...draft, when: [...when, ...(draft.when ?? [])] } : draft;
}

export function knack(id: string): Draft {
  return { kind: "knack", id };
}

export function quality(id: string): Draft {
  return { kind: "quality", id };
}

/** A condition or a buff. */
export interface Lasting extends Draft {
  id?: string;
  also?: string[];
  traits?: Draft[];
  endsOn?: string[];
}

export interface Save {
  type: string;
  dc: number;
}

export function append(lasting: Lasting, field: "also" | "traits" | "endsOn", items: readonly unknown[]): void {
  if (items.length > 0) Object.assign(lasting, { [field]: [...(lasting[field] ?? []), ...items] });
}

export type ActionDraft = Omit<ActionInput, "effects"> & { effects?: Draft[] };
