import type { Api } from "../../api.ts";
import type { Change } from "../../rules/engine/changes.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import type { StepEvent } from "../../rules/engine/step-events.ts";
import type { CardModel } from "../data/card.ts";
import type { CreatureModel } from "../data/creature.ts";
import type { MarkerModel, RunningModel } from "../data/effect.ts";
import type { FeatureModel } from "../data/feature.ts";
import type { ArbiterActor } from "../documents/actor.ts";
import type { ArbiterCombat } from "../documents/combat.ts";
import type { ArbiterItem } from "../documents/item.ts";
import type { ArbiterMessage } from "../documents/message.ts";
import type { ArbiterToken } from "../documents/token.ts";
import type { FeatureType } from "../../rules/engine/feature.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof CreatureModel; npc: typeof CreatureModel };
    Item: Record<FeatureType, typeof FeatureModel>;
    ActiveEffect: { running: typeof RunningModel; marker: typeof MarkerModel };
    ChatMessage: { card: typeof CardModel };
  }
  interface DocumentClassConfig {
    Actor: typeof ArbiterActor<Actor.SubType>;
    Item: typeof ArbiterItem<Item.SubType>;
    ChatMessage: typeof ArbiterMessage<ChatMessage.SubType>;
    Combat: typeof ArbiterCombat<Combat.SubType>;
    Token: typeof ArbiterToken;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: ArbiterActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: ArbiterItem<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: ArbiterMessage<SubType>;
  }
  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: ArbiterCombat<SubType>;
  }
  interface SettingConfig {
    "arbiter.automation": string;
    "arbiter.playerSaves": string;
    "arbiter.typedDice": boolean;
    "arbiter.lowLightDisplay": boolean;
    "arbiter.units": string;
    "arbiter.ruleset": string;
    "arbiter.clock": object;
    "arbiter.format": number;
    [option: `arbiter.rule_${string}`]: string | boolean;
  }
  namespace Hooks {
    interface HookConfig {
      "arbiter.clock": () => void;
      "arbiter.init": (api: Api) => void;
      "arbiter.beforeStep": (event: StepEvent) => void;
      "arbiter.afterStep": (event: StepEvent) => void;
      "arbiter.preIntent": (intent: Intent) => boolean | undefined;
      "arbiter.committed": (message: ChatMessage.Implementation, changes: Change[]) => void;
    }
  }
  interface FlagConfig {
    Combat: { arbiter: { turns: Record<string, number>; last: string } };
    Region: { arbiter: { zone: object; aura: object } };
    Item: { arbiter: { receipts: string[] } };
    Combatant: { arbiter: { receipt: string } };
    Token: { arbiter: { receipt: string; bond: object; fitted: object } };
    Scene: { arbiter: { light: string } };
  }
}
