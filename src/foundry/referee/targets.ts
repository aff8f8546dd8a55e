import type { Intent } from "../../rules/engine/intent.ts";
import { Run } from "../../rules/engine/run.ts";
import type { Snapshot } from "../../rules/engine/snapshot.ts";
import { planUse } from "../../rules/engine/use.ts";
import { rules } from "../rules.ts";

/** Only a GM may say whom an area catches. */
export function unpicked(intent: Intent): Intent {
  return intent.kind === "use" && intent.aim ? { ...intent, aim: { ...intent.aim, picked: false } } : intent;
}

/** Writes an area's targets into its intent, so that the card keeps them when tokens move and the GM can change them. */
export function withPickedTargets(snapshot: Snapshot, intent: Intent): Intent {
  if (intent.kind !== "use" || !intent.aim || intent.aim.picked) return intent;
  const { targetIds } = planUse(new Run(rules(), snapshot, { id: "aim" }), intent);
  return { ...intent, on: targetIds, aim: { ...intent.aim, picked: true } };
}
