import { asData, getProperty, setProperty, type Data } from "../../common/objects.ts";
import type { Token } from "../canvas/token.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { CONFIG, configOf } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { guarded, lacks, notModelled, report } from "../core/problems.ts";
import { mergeObject } from "../core/utils.ts";
import { SchemaField, type Schema } from "../data/nested-fields.ts";
import { applyChange, priorityOf } from "./changes.ts";
import { Document, type DescendantChange } from "./document.ts";
import type { ActiveEffect, Change } from "./effect.ts";
import { carried, EmbeddedCollectionField, listed, nullableText, typed, typesOf } from "./fields.ts";
import type { Item } from "./item.ts";
import { tokenAppearance, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

export class Actor extends Document {
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;
  declare $tokenChanges: Change[];
  declare _completedActiveEffectPhases: Set<string>;
  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_ICON;

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Actor"),
      img: nullableText(DEFAULT_ICON),
      prototypeToken: new SchemaField({ ...tokenAppearance(), ...carried("randomImg appendNumber prependAdjective") }),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get isToken(): boolean {
    return this.parent !== null;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }
  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(typesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  override getUserLevel(user: User = game.user): number {
    return this.isToken ? Number(this.ownership?.[user.id] ?? this.ownership?.default ?? 0) : super.getUserLevel(user);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  protected override _configure(...args: Parameters<Document["_configure"]>): void {
    super._configure(...args);
    this.$clearEffects();
  }

  private $clearEffects(): void {
    Object.assign(this, {
      statuses: new Set(),
      overrides: {},
      $tokenChanges: [],
      _completedActiveEffectPhases: new Set(),
    });
  }

  override prepareData(): void {
    super.prepareData();
    this.applyActiveEffects("final");
  }
  override prepareBaseData(): void {
    this.$clearEffects();
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase: string): void {
    if (phase !== "initial" && phase !== "final") notModelled(`The effect phase "${phase}"`);
    if (this._completedActiveEffectPhases.has(phase))
      throw new Error(`The phase "${phase}" has already run: call super.prepareBaseData().`);
    this._completedActiveEffectPhases.add(phase);
    const changes = this.appliedEffects.flatMap((effect) => {
      if (phase === "initial") for (const status of effect.statuses) this.statuses.add(status);
      return ((getProperty(effect.system, "changes") ?? []) as Change[]).filter(
        (change) => change.key && change.phase === phase,
      );
    });
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      if (change.key.startsWith("token."))
        this.$tokenChanges.push({ ...change, key: change.key.slice("token.".length) });
      else if (change.type === "custom") report('The change type "custom" is not modelled by the practice table.');
      else setProperty(this.overrides, change.key, applyChange(this, change, this.getRollData()));
    }
  }

  getRollData(): Data {
    return this.system as Data;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects[statusId];
    if (!status) throw new Error(`The status "${statusId}" is not in CONFIG.statusEffects.`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = configOf("ActiveEffect").documentClass as typeof ActiveEffect;
    const effect = await Effect.fromStatusEffect(statusId, { parent: this });
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect.toObject(), { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const stored = getProperty(this.system, attribute);
    const wanted = isDelta ? Number(isBar ? getProperty(stored, "value") : stored) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), Number(getProperty(stored, "max"))) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && !this.pack && (token.actorLink || !linked));
  }

  /** Tokens on the viewed scene only. */
  getActiveTokens(linked = false, document = false): (Token | TokenDocument)[] {
    return this.getDependentTokens({ linked }).flatMap((token) =>
      token.object ? [document ? token : token.object] : [],
    );
  }

  getTokenDocument(data: Data = {}, options: { parent?: Document } = {}): Promise<TokenDocument> {
    const Token = configOf("Token").documentClass as typeof TokenDocument;
    const prototype = Object.entries(asData(this.toObject().prototypeToken)).filter(([key]) => Token.schema.has(key));
    const source = mergeObject({ ...Object.fromEntries(prototype), actorId: this.id }, data);
    source.name ||= this.name;
    return Promise.resolve(new Token(source, options));
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!getProperty(data, "prototypeToken.name")) this.updateSource({ "prototypeToken.name": this.name });
    if (!getProperty(data, "prototypeToken.texture.src")) this.updateSource({ "prototypeToken.texture.src": this.img });
    return super._preCreate(data, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.$tellTokens(changes, options);
  }

  protected override $onDescendantChange(change: DescendantChange): void {
    super.$onDescendantChange(change);
    this.$tellTokens({}, change[4]);
  }

  private $tellTokens(changes: Data, options: Data): void {
    for (const token of this.getDependentTokens()) {
      if (token.actor !== this && options.render !== false) token.actor?.render();
      if (token.actor?.$tokenChanges.length || token.$hasEffectChanges) token.reset();
      guarded("TokenDocument#_onRelatedUpdate", () => token._onRelatedUpdate(changes, options));
    }
  }
}

lacks(Actor, ["rollInitiative", "getTokenImages", "thumbnail"]);
