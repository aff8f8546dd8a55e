import { asList, asText, getProperty, type Data } from "../../common/objects.ts";
import { RELEASE, type PackEntry } from "../../common/protocol.ts";
import type { Document } from "../documents/document.ts";
import { Collection } from "./collection.ts";
import { configOf } from "./config.ts";
import { ask } from "./connection.ts";
import { CONST } from "./constants.ts";
import { game } from "./game.ts";
import { checkOptions, report } from "./problems.ts";
import { session } from "./session.ts";
import { isNewerVersion } from "./utils.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
}

/** A read-only compendium. Its documents are validated as they load. */
export class Pack extends Collection<Document> {
  readonly index = new Collection<IndexEntry>();
  $listed: string[] = [];
  readonly locked = true;
  readonly metadata: PackEntry & { id: string; packageName: string; packageType: string };
  private readonly indexed = new Set<string>();

  constructor(entry: PackEntry) {
    super();
    const packageName = session.manifest.id;
    this.metadata = { ...entry, id: `${packageName}.${entry.name}`, packageName, packageType: "system" };
  }

  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get documentClass(): typeof Document {
    return configOf(this.documentName).documentClass;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get visible(): boolean {
    return this.getUserLevel(game.user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: { isGM: boolean }): number {
    const level = user.isGM ? "OWNER" : (this.metadata.ownership?.PLAYER ?? "OBSERVER");
    return Number(getProperty(CONST.DOCUMENT_OWNERSHIP_LEVELS, level));
  }

  /** The order of its list is settled here, and does not follow a later change of name. */
  initializeTree(): void {
    this.$listed = this.index.contents
      .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
      .map(({ _id }) => _id);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** The first index holds only the basic fields; `getIndex` adds those of `compendiumIndexFields`. */
  async loadIndex(fields: string[] = []): Promise<void> {
    const wanted = ["_id", "name", "img", "type", "sort", "folder", ...fields];
    if (wanted.every((field) => this.indexed.has(field))) return;
    const all = [...new Set([...this.indexed, ...wanted])];
    for (const entry of asList(await ask({ kind: "index", pack: this.metadata.name, fields: all }))) {
      const id = asText(entry._id);
      this.index.set(id, { ...entry, _id: id, name: asText(entry.name), uuid: this.getUuid(id) });
    }
    for (const field of all) this.indexed.add(field);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    await this.loadIndex([...configOf(this.documentName).compendiumIndexFields, ...fields]);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.load([id]))[0] ?? null;
  }

  async getDocuments(query: { _id__in?: string[]; type?: string } = {}): Promise<Document[]> {
    checkOptions("getDocuments", query, ["_id__in", "type"]);
    return (await this.load(query._id__in ?? null)).filter(({ type }) => !query.type || type === query.type);
  }

  private async load(ids: string[] | null): Promise<Document[]> {
    return asList(await ask({ kind: "documents", pack: this.metadata.name, ids })).flatMap((data) => {
      const id = asText(data._id);
      try {
        const version = asText(getProperty(data, "_stats.coreVersion"));
        if (isNewerVersion(version, RELEASE.version)) throw new Error(`it was saved by version ${version}`);
        const document = this.get(id) ?? new this.documentClass(data, { pack: this.collection });
        this.set(id, document);
        return [document];
      } catch (error) {
        report(`Invalid document ${this.getUuid(id)}`, error);
        return [];
      }
    });
  }
}
