import { SYSTEM_ID } from "../../stored/format.ts";

// Extending the mixin's own type exceeds the compiler's depth limit, so the members that we use are declared here.

export interface Part {
  template: string;
  scrollable?: string[];
}

export interface RenderOptions {
  force?: boolean;
  parts?: string[];
  /** Ours: the mode that a sheet takes. */
  editing?: boolean;
}

declare class AppShape {
  static DEFAULT_OPTIONS: object;
  static PARTS: Record<string, Part>;
  static TABS: object;
  constructor(options?: object);
  tabGroups: Record<string, string | undefined>;
  get element(): HTMLElement;
  get id(): string;
  get rendered(): boolean;
  get title(): string;
  render(options?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  minimize(): Promise<void>;
  maximize(): Promise<void>;
  changeTab(tab: string, group: string, options?: object): void;
  protected _prepareContext(options: RenderOptions): Promise<object>;
  protected _preFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _preRender(context: object, options: RenderOptions): Promise<void>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _onFirstRender(context: object, options: RenderOptions): Promise<void>;
  protected _onRender(context: object, options: RenderOptions): Promise<void>;
  protected _onClose(options: object): void;
}

export declare class SheetShape extends AppShape {
  get document(): Actor.Implementation | Item.Implementation;
  get isEditable(): boolean;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

export type AppClass = typeof AppShape;
export type SheetClass = typeof SheetShape;

const { api, sheets } = foundry.applications;
const withTemplates = api.HandlebarsApplicationMixin as unknown as (base: unknown) => unknown;

export const AppBase = withTemplates(api.ApplicationV2) as AppClass;
export const ActorSheetBase = withTemplates(sheets.ActorSheetV2) as SheetClass;
export const ItemSheetBase = withTemplates(sheets.ItemSheetV2) as SheetClass;

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/sheets/${name}.hbs`;
}

// prettier-ignore
const PARTIALS = [
  "abilities", "action", "add", "control", "effects", "feature", "field", "header", "hit-points", "input", "levels",
  "limited", "lines", "magic", "mode", "node", "notes", "pills", "pool", "profile", "remove", "row-controls", "rule",
  "skills", "stat", "traits", "common", "choice", "choices", "edge", "favourites", "gear", "line", "purse",
  "search", "stances", "title", "tracks",
];

/** Each is used as `{{> arbiter-NAME}}`. */
export async function loadPartials(): Promise<void> {
  const paths = PARTIALS.map((name): [string, string] => [`${SYSTEM_ID}-${name}`, templatePath(`parts/${name}`)]);
  await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
}

/** An update whose keys may be dotted paths, which Foundry takes and its types do not. */
export function update(document: object, changes: Record<string, unknown>): Promise<unknown> {
  return (document as { update: (changes: object) => Promise<unknown> }).update(changes);
}

export function openSheet(
  document: { sheet: unknown } | undefined,
  options: RenderOptions = {},
): Promise<unknown> | undefined {
  return (document?.sheet as AppShape | null | undefined)?.render({ ...options, force: true });
}
