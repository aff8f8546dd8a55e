import { type Feature, FEATURE_TYPES, type FeatureType } from "../../rules/engine/feature.ts";
import { type Message, msg, term } from "../../rules/engine/message.ts";
import { FEATURE_ICONS, iconPath } from "../../stored/icons.ts";
import { type FeatureModel, readFeature } from "../data/feature.ts";
import { warn } from "../i18n.ts";
import { rules, underRules } from "../rules.ts";
import { maySave, passes } from "./guard.ts";

function isSound(item: Item.Implementation): boolean {
  const { gameId, data } = item.model;
  return passes(() => underRules(gameId, () => readFeature(item.id, item._source.name, item.type, data)));
}

function suitsOwner({ model, _source: { name } }: Item.Implementation): boolean {
  const { ruleset = model.gameId } = model.data;
  if (ruleset === model.gameId) return true;
  warn(msg("Games.wrongGame", { name, own: term("Game", ruleset), other: term("Game", model.gameId) }));
  return false;
}

export class ArbiterItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** Offers only the types that this game has. */
  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>): never {
    const types = FEATURE_TYPES.filter((type) => !rules().display.lacks.includes(type));
    const offered: object = Object.assign({ types }, options);
    return super.createDialog(data, operation, offered) as never;
  }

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
    return suitsOwner(this) && isSound(this);
  }

  /** An item that is already faulty may be edited freely, so that it can be mended step by step. */
  protected override async _preUpdate(...inputs: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...inputs)) === false || !maySave(this)) return false;
    const { system } = inputs[0] as { system?: object };
    return !system || this.problem !== undefined || isSound(this.clone<false>({ system }));
  }
}
