import type { Data } from "./objects.ts";

/** One write to documents of one kind under one parent. For a deletion, each entry holds only `_id`. */
export interface Operation {
  action: "create" | "update" | "delete";
  documentName: string;
  parentUuid: string | null;
  entries: Data[];
  options: Data;
}

export type Request =
  | { kind: "modify"; operations: Operation[] }
  | { kind: "setting"; key: string; value: unknown; scope: "world" | "user" }
  | { kind: "advance"; seconds: number }
  | { kind: "emit"; channel: string; payload: unknown }
  | { kind: "targets"; ids: string[] }
  | { kind: "index"; pack: string; fields: string[] }
  | { kind: "documents"; pack: string; ids: string[] | null };

export interface PackEntry {
  name: string;
  label: string;
  type: string;
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string; maximum?: string };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  packs?: PackEntry[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  socket?: boolean;
  initiative?: string;
  grid?: Data;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  manifest: Manifest;
  /** The addresses of the modules' entry points. */
  moduleScripts: string[];
  documents: Record<string, Data[]>;
  settings: Data;
  /** The targets of each connected user. */
  presence: Record<string, string[]>;
  introduction: string;
}

export type Notice =
  | Welcome
  | { kind: "reply"; id: number; result?: unknown; error?: string }
  | { kind: "modified"; operation: Operation; userId: string }
  | { kind: "setting"; key: string; value: unknown; userId: string }
  | { kind: "emit"; channel: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; targets: string[] | null };

export const WORLD_TIME = "core.time";
export const RELEASE = { generation: 14, build: 366, version: "14.366" };
export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
export const userSettingKey = (key: string, userId: string): string => `${key}@${userId}`;
