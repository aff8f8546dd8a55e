import "../../styles/arbiter.css";
import { api } from "../api.ts";
import { ROUND } from "../rules/engine/duration.ts";
import { FEATURE_TYPES } from "../rules/engine/feature.ts";
import { InputError } from "../rules/engine/message.ts";
import { preloadCard } from "./chat/card.ts";
import { registerFieldTools } from "./canvas/field-tool.ts";
import { registerExposure } from "./afflictions/expose.ts";
import { ignoreRepeats } from "./clicks.ts";
import { registerConditions } from "./conditions.ts";
import { CardModel } from "./data/card.ts";
import { CreatureModel } from "./data/creature.ts";
import { MarkerModel, RunningModel } from "./data/effect.ts";
import { featureModelFor } from "./data/feature.ts";
import { migrateWorld, registerFormat } from "./data/migration.ts";
import { ArbiterActor } from "./documents/actor.ts";
import { ArbiterCombat } from "./documents/combat.ts";
import { ArbiterItem } from "./documents/item.ts";
import { ArbiterMessage } from "./documents/message.ts";
import { ArbiterToken } from "./documents/token.ts";
import { registerGameChoice } from "./games/choice.ts";
import { say } from "./i18n.ts";
import { registerParty } from "./party/index.ts";
import { world } from "./platform/game.ts";
import { atDesk } from "./referee/desk.ts";
import { listen } from "./referee/socket.ts";
import { watchWorld } from "./referee/watch.ts";
import { rules } from "./rules.ts";
import { registerRunningPanel } from "./running/panel.ts";
import { registerSelfTest } from "./self-test/window.ts";
import { registerSettings } from "./settings.ts";
import { registerSheets } from "./sheets/index.ts";
import { registerVision } from "./vision/index.ts";
import { registerEnrichers } from "./texts/enrichers.ts";
import { registerTranslations } from "./texts/translate.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = ArbiterActor;
  CONFIG.Item.documentClass = ArbiterItem;
  CONFIG.ChatMessage.documentClass = ArbiterMessage;
  CONFIG.Combat.documentClass = ArbiterCombat;
  CONFIG.Token.documentClass = ArbiterToken;
  Object.assign(CONFIG.Actor.dataModels, { character: CreatureModel, npc: CreatureModel });
  for (const type of FEATURE_TYPES) CONFIG.Item.dataModels[type] = featureModelFor(type);
  Object.assign(CONFIG.ActiveEffect.dataModels, { running: RunningModel, marker: MarkerModel });
  CONFIG.ChatMessage.dataModels.card = CardModel;
  const bars = { bar: rules().display.secondBar ? ["hp", "pp"] : ["hp"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
}

Hooks.once("init", () => {
  registerSettings();
  registerFormat();
  registerGameChoice();
  registerDocuments();
  registerConditions();
  registerSheets();
  registerSelfTest();
  registerVision();
  registerRunningPanel();
  registerExposure();
  registerParty();
  registerTranslations();
  registerEnrichers();
  void preloadCard();
  registerFieldTools();
  listen();
  ignoreRepeats();
  CONFIG.time.roundTime = ROUND;
  // The hundredths break a tie in favour of the higher modifier.
  CONFIG.Combat.initiative = { formula: "@initiativeDice + @initiative + @tieBreaker", decimals: 2 };
  Object.assign(world().system, { api });
  Object.assign(world(), { arbiter: api });
  Object.assign(globalThis, { arbiter: api });
  Hooks.callAll("arbiter.init", api);
});

// By now the modules have added theirs, and names can be translated.
Hooks.once("setup", () => {
  registerConditions();
  InputError.wording = (reason) => say(reason, (id) => id);
});
Hooks.once("ready", () => {
  watchWorld();
  void atDesk(migrateWorld);
});
