import { exportScenario } from "../../scenario/export.ts";
import type { Card } from "../data/card.ts";
import { say } from "../i18n.ts";
import { laterCards } from "../referee/cards.ts";
import { rewound } from "../referee/revise.ts";
import { CAMPAIGN, sceneOf, takeSnapshot } from "../referee/venue.ts";
import { rules } from "../rules.ts";

/** Downloads a scenario that plays this card again. */
export function saveScenario(message: ChatMessage.Implementation, card: Card): void {
  const { intent, answers, overrules, resolution, cast } = card;
  const before = rewound(takeSnapshot(CAMPAIGN, sceneOf(card.sceneId)), card, laterCards(message));
  const ruling = {
    name: say(resolution.title),
    before,
    creatureIds: cast.map(({ id }) => id),
    intent,
    answers,
    overrules,
    resolution,
  };
  const href = URL.createObjectURL(new Blob([exportScenario(rules(), ruling)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `scenario-${message.id ?? ""}.json` }).click();
  URL.revokeObjectURL(href);
}
