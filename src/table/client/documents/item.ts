import type { DocumentCollection } from "../core/collection.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { ActiveEffect } from "./effect.ts";
import { EmbeddedCollectionField, listed, nullableText, typed } from "./fields.ts";

export class Item extends Document {
  declare effects: DocumentCollection<ActiveEffect>;
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override defineSchema(): Schema {
    return {
      ...listed(),
      ...typed("Item"),
      img: nullableText(this.DEFAULT_ICON),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }
  getRollData(): unknown {
    return this.system;
  }
}
