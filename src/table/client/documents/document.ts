import {
  applyChanges,
  asData,
  asText,
  deepClone,
  DELETE,
  expandObject,
  getProperty,
  type Data,
} from "../../common/objects.ts";
import { ownershipLevel } from "../../common/permissions.ts";
import { EMBEDDED } from "../../common/world.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { askNameAndType } from "../apps/create-dialog.ts";
import { sheetClassFor } from "../apps/sheet-config.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { configOf } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { game } from "../core/game.ts";
import { guarded, lacks, notModelled } from "../core/problems.ts";
import { session } from "../core/session.ts";
import { DataModel, TypeDataModel, type ModelOptions } from "../data/model.ts";
import { typesOf } from "./fields.ts";
import { modify, type Context } from "./requests.ts";
import type { User } from "./user.ts";

const sheets = new WeakMap<Document, ApplicationV2>();
/** The stored data that each document last took, and its JSON less its children: what is unchanged is not cleaned again. */
const adopted = new WeakMap<Document, { stored: Data; stamp: string }>();

export class Document extends DataModel {
  declare parent: Document | null;
  declare pack: string | null;
  declare collections: Record<string, DocumentCollection<Document> | undefined>;
  declare apps: Record<string, ApplicationV2>;
  declare _id: string | null;
  declare name: string;
  declare img: string;
  declare type: string;
  declare system: unknown;
  declare flags: Data;
  declare ownership?: Data;

  static documentName = "";
  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }
  static get TYPES(): string[] {
    return typesOf(this.documentName);
  }

  static async create(data: Data | Data[], context: Context = {}): Promise<Document | Document[] | undefined> {
    const created = await this.createDocuments([data].flat(), context);
    return Array.isArray(data) ? created : created[0];
  }
  static async createDialog(data: Data = {}, context: Context = {}, { types = this.TYPES } = {}): Promise<unknown> {
    const answer = await askNameAndType(this.documentName, types);
    return answer && this.create({ ...data, ...answer }, { renderSheet: true, ...context });
  }
  static createDocuments(data: Data[] = [], context: Context = {}): Promise<Document[]> {
    return modify("create", this.documentName, data, context);
  }
  static updateDocuments(updates: Data[] = [], context: Context = {}): Promise<Document[]> {
    return modify("update", this.documentName, updates, context);
  }
  static deleteDocuments(ids: string[] = [], context: Context = {}): Promise<Document[]> {
    return modify(
      "delete",
      this.documentName,
      ids.map((_id) => ({ _id })),
      context,
    );
  }

  override get $model(): typeof Document {
    return this.constructor as typeof Document;
  }
  get documentName(): string {
    return this.$model.documentName;
  }
  /** Null, in spite of its type, until the document is saved. */
  get id(): string {
    return this._source._id as string;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get $typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  /** Null, in spite of its type, until the document and its parents are saved. */
  get uuid(): string {
    return this.$uuid as string;
  }
  private get $uuid(): string | null {
    if (!this.id || this.parent?.$uuid === null) return null;
    const above = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${above}${this.documentName}.${this.id}`;
  }

  protected override _configure({ pack }: ModelOptions): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: {} },
      apps: { value: {} },
    });
  }

  protected override _initialize(options: ModelOptions = {}): void {
    super._initialize();
    if (!options.unprepared) this._safePrepareData();
  }

  /** Takes the stored data as its source, and leaves preparing to the caller. */
  $adopt(stored: Data): void {
    const last = adopted.get(this);
    if (stored !== this._source && stored !== last?.stored) {
      const own = { ...stored };
      const children: Data = {};
      for (const field of Object.values(EMBEDDED[this.documentName] ?? {}).filter((each) => Array.isArray(own[each])))
        [children[field], own[field]] = [own[field], []];
      const stamp = JSON.stringify(own);
      if (last?.stamp !== stamp) this.$replaceSource(this._initializeSource(deepClone(own)));
      // Each child copies and cleans its own data.
      Object.assign(this._source, children);
      adopted.set(this, { stored, stamp });
    }
    this._initialize({ unprepared: true });
  }

  _safePrepareData(): void {
    guarded(`the preparation of ${this.documentName} "${asText(this._source.name)}"`, () => this.prepareData());
  }

  prepareData(): void {
    this.$typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.$typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const child of collection ?? []) child._safePrepareData();
  }
  prepareDerivedData(): void {}

  getUserLevel(user: User = game.user): number {
    if (this.parent) return this.parent.getUserLevel(user);
    return this.pack ? (game.packs.get(this.pack)?.getUserLevel(user) ?? 0) : ownershipLevel(this.ownership, user.id);
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const wanted =
      typeof permission === "string"
        ? Number(getProperty(CONST.DOCUMENT_OWNERSHIP_LEVELS, permission) ?? notModelled(`The level ${permission}`))
        : permission;
    const level = user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  get permission(): number {
    return game.user.isGM ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : this.getUserLevel(game.user);
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    if (Sheet && !sheets.has(this)) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) guarded(`rendering ${app.id}`, () => app.render({ ...options, force }));
  }

  async update(changes: Data = {}, context: Context = {}): Promise<Document | undefined> {
    return (
      await this.$model.updateDocuments([{ ...changes, _id: this.id }], {
        ...context,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  async delete(context: Context = {}): Promise<Document | undefined> {
    return (await this.$model.deleteDocuments([this.id], { ...context, parent: this.parent, pack: this.pack }))[0];
  }

  override clone(
    changes: Data = {},
    { keepId = false, ...options }: ModelOptions & { keepId?: boolean; save?: boolean } = {},
  ): Document {
    if (options.save) notModelled('The option "save" of clone');
    const data = applyChanges({ ...this.toObject(), _id: keepId ? this.id : null }, expandObject(changes));
    return new this.$model(data, { parent: this.parent, pack: this.pack, ...options });
  }

  getEmbeddedCollection(name: string): DocumentCollection<Document> {
    return (
      this.collections[EMBEDDED[this.documentName]?.[name] ?? name] ?? notModelled(`${name} in ${this.documentName}`)
    );
  }
  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  /** One step of a UUID. */
  $child(name: string, id: string): Document | undefined {
    return this.collections[EMBEDDED[this.documentName]?.[name] ?? ""]?.get(id);
  }

  createEmbeddedDocuments(name: string, data: Data[], context: Context = {}): Promise<Document[]> {
    return configOf(name).documentClass.createDocuments(data, { ...context, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(name: string, updates: Data[], context: Context = {}): Promise<Document[]> {
    return configOf(name).documentClass.updateDocuments(updates, { ...context, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(name: string, ids: string[], context: Context = {}): Promise<Document[]> {
    return configOf(name).documentClass.deleteDocuments(ids, { ...context, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(asData(this.flags[flagScope(scope)]), key);
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: value });
  }
  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    return this.setFlag(scope, key, DELETE);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.$typeModel?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.$typeModel?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.$typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId)
      guarded("opening a sheet", () => this.sheet?.render({ force: true }));
    guarded("_onCreate", () => this.$typeModel?._onCreate(data, options, userId));
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    guarded("_onUpdate", () => this.$typeModel?._onUpdate(changes, options, userId));
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) guarded(`closing ${app.id}`, () => app.close());
    guarded("_onDelete", () => this.$typeModel?._onDelete(options, userId));
  }

  _onCreateDescendantDocuments(...change: DescendantChange): void {
    this.$onDescendantChange(change);
  }
  _onUpdateDescendantDocuments(...change: DescendantChange): void {
    this.$onDescendantChange(change);
  }
  _onDeleteDescendantDocuments(...change: DescendantChange): void {
    this.$onDescendantChange(change);
  }

  protected $onDescendantChange([, , , , options]: DescendantChange): void {
    if (options.render !== false) this.render();
  }
}

export type DescendantChange = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

function flagScope(scope: string): string {
  if (!["core", "world", session.manifest.id].includes(scope))
    throw new Error(`The flag scope "${scope}" is not valid.`);
  return scope;
}

lacks(Document, [
  "compendium",
  "canUserModify",
  "toAnchor",
  "toCompendium",
  "exportToJSON",
  "deleteDialog",
  "sortRelative",
  "getRelativeUUID",
]);
