import type { Data } from "../../common/objects.ts";
import type { DetectionMode } from "../canvas/detection-mode.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { Document } from "../documents/document.ts";
import { notModelled, strict } from "./problems.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
  compendiumIndexFields: string[];
}
export interface Status extends Data {
  id: string;
  _id?: string;
  name: string;
  img: string;
  hud?: boolean | { actorTypes?: string[] };
}
export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

const documentConfigs = new Map<string, DocumentConfig>();

function section<T extends object>(name: string, extra: T): DocumentConfig & T {
  const defaults: Record<keyof DocumentConfig, unknown> = {
    documentClass: undefined,
    dataModels: {},
    typeLabels: {},
    compendiumIndexFields: [],
  };
  const config = strict(`CONFIG.${name}`, { ...defaults, ...extra }) as DocumentConfig & T;
  documentConfigs.set(name, config);
  return config;
}

export const configOf = (documentName: string): DocumentConfig =>
  documentConfigs.get(documentName) ?? notModelled(`The document ${documentName}`);

const PLAIN = "Item ActiveEffect Combatant Scene Level Wall Region JournalEntry JournalEntryPage Folder Adventure User";
const mode = (name: string, icon: string): { label: string; icon: string } => ({
  label: `TABLE.chat.modes.${name}`,
  icon: `fa-solid fa-${icon}`,
});

const statusEffects: Record<string, Status> = { dead: { id: "dead", name: "TABLE.dead", img: "icons/svg/skull.svg" } };

const placeable = (): { objectClass: unknown } => ({ objectClass: undefined });
const detectionModes: Partial<Record<string, DetectionMode>> = {};

/** Open at the top level, where a system keeps its own configuration. */
export const CONFIG = strict(
  "CONFIG",
  {
    ...Object.fromEntries(PLAIN.split(" ").map((name) => [name, section(name, {})])),
    Token: section("Token", placeable()),
    AmbientLight: section("AmbientLight", placeable()),
    Canvas: strict("CONFIG.Canvas", { detectionModes }),
    Actor: section("Actor", { trackableAttributes: {} }),
    Combat: section("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
    ChatMessage: section("ChatMessage", {
      modes: {
        public: mode("public", "globe"),
        gm: mode("gm", "user-secret"),
        blind: mode("blind", "eye-slash"),
        self: mode("self", "user"),
      },
    }),
    get statusEffects(): Record<string, Status> {
      return statusEffects;
    },
    /** The registry stays, and takes a list's entries in the place of its own. */
    set statusEffects(list: unknown) {
      if (!Array.isArray(list)) notModelled("Assigning anything but a list to CONFIG.statusEffects");
      for (const id of Object.keys(statusEffects)) Reflect.deleteProperty(statusEffects, id);
      for (const status of list as Status[]) statusEffects[status.id] = status;
    },
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
    Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random(), rolls: [] as unknown[] }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  },
  true,
);
