import { deepClone, getProperty, type Data } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { lacks, notModelled } from "../core/problems.ts";
import { TypeDataModel, type ModelOptions } from "../data/model.ts";
import { ArrayField, SchemaField, SetField, type Schema } from "../data/nested-fields.ts";
import { AnyField, HTMLField } from "../data/value-fields.ts";
import { Document } from "./document.ts";
import { carried, flag, identity, nullableText, number, requiredName, stats, text, typed } from "./fields.ts";
import type { User } from "./user.ts";

export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number | null;
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = {
      key: text(),
      type: text("add"),
      value: new AnyField({ initial: "" }),
      phase: text("initial"),
      priority: number(null),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

export class ActiveEffect extends Document {
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare showIcon: number;
  declare duration: { value: number | null; expiry: string | null; expired: boolean };
  static override documentName = "ActiveEffect";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("ActiveEffect", "base"),
      ...carried("start tint folder"),
      name: requiredName(),
      img: nullableText("icons/svg/aura.svg"),
      description: new HTMLField(),
      statuses: new SetField(requiredName()),
      disabled: flag(),
      transfer: flag(true),
      origin: nullableText(),
      showIcon: number(1, { choices: [0, 1, 2] }),
      sort: number(0),
      duration: new SchemaField({
        value: number(null, { integer: true }),
        units: text("seconds"),
        expiry: nullableText(),
        expired: flag(),
      }),
    };
  }

  static async fromStatusEffect(statusId: string, options: ModelOptions = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects[statusId];
    if (!status) throw new Error(`The status "${statusId}" is not in CONFIG.statusEffects.`);
    const data: Data = Object.fromEntries(Object.entries(deepClone(status)).filter(([key]) => this.schema.has(key)));
    data.name = game.i18n.localize(status.name);
    data.statuses = [...new Set([statusId, ...((status.statuses ?? []) as string[])])];
    data.showIcon ??= 2;
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, data, options);
  }

  static _fromStatusEffect(_statusId: string, data: Data, options: ModelOptions): Promise<ActiveEffect> {
    return Promise.resolve(new this(data, options));
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    return this.duration.value !== null || this.duration.expiry !== null;
  }
  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }
  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.duration.value !== null || this.duration.expiry !== null)
      notModelled("Core expiry of effects (duration.value, duration.expiry)");
    if (this.parent?.documentName === "Actor") this.updateSource({ transfer: false });
    return super._preCreate(data, options, user);
  }
}

lacks(ActiveEffect, ["changes", "sourceName", "updateDuration"]);
