import type { Feature, FeatureType } from "../../rules/engine/feature.ts";
import type { Message } from "../../rules/engine/message.ts";
import { FEATURE_ICONS, iconPath } from "../../stored/icons.ts";
import { type FeatureModel, readFeature } from "../data/feature.ts";
import { passes } from "./guard.ts";

function isSound(item: Item.Implementation): boolean {
  return passes(() => readFeature(item.id, item._source.name, item.type, item.model.data));
}

export class ArbiterItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  get model(): FeatureModel {
    return this.system as FeatureModel;
  }

  get feature(): Feature {
    return this.model.feature;
  }

  get problem(): Message | undefined {
    return this.model.problem;
  }

  protected override async _preCreate(...inputs: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    if (!inputs[0].img) this.updateSource({ img: iconPath(FEATURE_ICONS[this.type as FeatureType]) });
    return isSound(this);
  }

  /** An item that is already faulty may be edited freely, so that it can be mended step by step. */
  protected override async _preUpdate(...inputs: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...inputs)) === false) return false;
    const { system } = inputs[0] as { system?: object };
    return !system || this.problem !== undefined || isSound(this.clone<false>({ system }));
  }
}
