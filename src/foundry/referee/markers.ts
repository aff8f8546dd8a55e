import type { Figures } from "../../rules/engine/figures.ts";
import { term } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { MarkerModel } from "../data/effect.ts";
import { conditionIcon } from "../data/running.ts";
import { say } from "../i18n.ts";
import { randomId } from "../platform/game.ts";
import { shownAndUntimed } from "../platform/v14.ts";
import { rules } from "../rules.ts";

/** Options that mark a write as the referee's own, whose consequences are already drawn. */
export function ownWrite(): object {
  return { [SYSTEM_ID]: { referee: true } };
}

export function isOwnWrite(options: unknown): boolean {
  return typeof options === "object" && options !== null && SYSTEM_ID in options;
}

/** The conditions that need an icon: those that no effect shows and no other condition implies. */
function unshown({ conditions, creature }: Figures): Set<string> {
  if (conditions.has("dead") && creature.running.some((running) => running.conditions.includes("dead")))
    return new Set();
  const shown = creature.running.flatMap((running) => running.conditions.slice(0, 1));
  const implied = [...conditions].flatMap((id) => rules().conditions.get(id)?.implies ?? []);
  return new Set([...conditions].filter((id) => !shown.includes(id) && !implied.includes(id)));
}

/** Foundry draws an icon for each effect, not for each status, so a condition that merely follows gets a marker. */
export function markerChanges(actor: Actor.Implementation, figures: Figures): { stale: string[]; missing: object[] } {
  const wanted = unshown(figures);
  const stale = actor.effects
    .filter(({ system }) => system instanceof MarkerModel && !wanted.delete(system.condition))
    .flatMap(({ id }) => id ?? []);
  const missing = [...wanted].map((condition) => ({
    ...shownAndUntimed(),
    _id: randomId(),
    type: "marker",
    name: say(term("Condition", condition)),
    img: conditionIcon(condition),
    statuses: [condition],
    system: { condition },
  }));
  return { stale, missing };
}

export async function syncMarkers(actor: Actor.Implementation): Promise<void> {
  const { stale, missing } = markerChanges(actor, actor.figures);
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, ownWrite());
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing as never[], ownWrite());
}
