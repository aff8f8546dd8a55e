import { readName, type StoredText, SYSTEM_ID } from "../../stored/format.ts";
import type { PageFlags } from "../../stored/rule-pages.ts";
import { inOwnUnits } from "../i18n.ts";
import { world } from "../platform/game.ts";

function readsFrench(): boolean {
  return world().i18n.lang.startsWith("fr");
}

/** The stored text in this user's language, unless someone has rewritten it. */
function localised(stored: string, both: StoredText | undefined): string {
  const text = both ? readName(stored, both) : stored;
  return typeof text === "string" ? text : ((readsFrench() ? text.fr : undefined) ?? text.en);
}

function flagsOf(document: { flags?: object }): Partial<PageFlags> {
  return (document.flags as Record<string, Partial<PageFlags> | undefined> | undefined)?.[SYSTEM_ID] ?? {};
}

class ArbiterJournal extends JournalEntry {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.name = localised(this._source.name, flagsOf(this).label);
  }
}

class ArbiterScene extends Scene {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.name = localised(this._source.name, flagsOf(this).label);
  }
}

class ArbiterPage<
  SubType extends JournalEntryPage.SubType = JournalEntryPage.SubType,
> extends JournalEntryPage<SubType> {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { label, content } = flagsOf(this);
    this.name = localised(this._source.name, label);
    if (content) this.text.content = inOwnUnits(localised(this._source.text.content ?? "", content));
  }
}

interface IndexEntry {
  name: string;
  system?: { label?: StoredText };
  flags?: object;
}

interface Pack {
  metadata: { packageName: string };
  documentName: string;
  visible: boolean;
  getIndex: (options: { fields: string[] }) => Promise<Iterable<IndexEntry>>;
  initializeTree?: () => void;
}

/** Foundry searches an index by name alone, so the English follows the French in it. */
async function translateIndex(pack: Pack): Promise<void> {
  const field = ["Actor", "Item"].includes(pack.documentName) ? "system.label" : `flags.${SYSTEM_ID}.label`;
  for (const entry of await pack.getIndex({ fields: [field] })) {
    const { en, fr } = entry.system?.label ?? flagsOf(entry).label ?? {};
    if (!fr || fr === en) continue;
    // The stored name may be merged back in whenever the document loads or the index grows.
    Object.defineProperty(entry, "name", { get: () => `${fr} (${en ?? ""})`, set: () => undefined, enumerable: true });
  }
  // Sorts the entries again, by their new names.
  pack.initializeTree?.();
}

/** Each user reads the compendia, and the scenes that come from them, in their own language. Nothing is written. */
export function registerTranslations(): void {
  CONFIG.Scene.documentClass = ArbiterScene;
  CONFIG.JournalEntry.documentClass = ArbiterJournal;
  CONFIG.JournalEntryPage.documentClass = ArbiterPage;
  Hooks.once("setup", () => {
    const packs = world().packs.contents as unknown as Pack[];
    if (!readsFrench()) return;
    for (const pack of packs) if (pack.visible && pack.metadata.packageName === SYSTEM_ID) void translateIndex(pack);
  });
}
