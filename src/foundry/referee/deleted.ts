import type { Intent } from "../../rules/engine/intent.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import type { Card } from "../data/card.ts";
import { rules } from "../rules.ts";
import { userOf } from "./cards.ts";

function gone({ cast }: Card, creatureId: string): InputError {
  const member = cast.find(({ id, unseen }) => id === creatureId && !unseen);
  return new InputError(msg("Referee.deleted", { name: member?.name ?? { creature: creatureId } }));
}

/** A card's intent without the targets that have been deleted since. Throws an InputError if it cannot be played at all. */
export function withoutDeleted(card: Card, { creatures }: Snapshot): Intent {
  const { intent, resolution } = card;
  const userId = userOf(intent);
  if (userId !== undefined && !creatures.has(userId)) throw gone(card, userId);
  if (intent.kind === "use" && intent.feature !== undefined && !rules().commonFeatures.has(intent.feature)) {
    const { features = [] } = creatures.get(intent.choices?.lender ?? userId ?? "") ?? {};
    if (intent.improvised === undefined && !features.some(({ id }) => id === intent.feature))
      throw new InputError(msg("Referee.deleted", { name: resolution.title }));
  }
  if (intent.kind === "opportunity")
    return { ...intent, openings: intent.openings.filter(({ foe }) => creatures.has(foe)) };
  if (!("on" in intent)) return intent;
  const on = intent.on.filter((id) => creatures.has(id));
  const [first] = intent.on;
  const isArea = intent.kind === "use" && intent.aim !== undefined;
  if (on.length === 0 && first !== undefined && !isArea) throw gone(card, first);
  return { ...intent, on };
}
