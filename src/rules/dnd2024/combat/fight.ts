import { refill } from "../../common/uses.ts";
import type { Figures } from "../../engine/figures.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg } from "../../engine/message.ts";
import { performUse } from "../../engine/pipeline.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { exposureTo, zoneName, zonesInForce } from "../../engine/zones.ts";
import { figure, kindOfTest, passiveScore, testScope } from "../creature/figure.ts";
import { fifthOf } from "../hooks.ts";
import { endWhere } from "../lasting/running.ts";
import { TURN_USES } from "../rests/uses.ts";
import { edgesOf, modeOf } from "../rolls/edges.ts";
import { isFirstThisTurn, THIS_TURN } from "./economy.ts";

/** Dodging and a readied action last until the creature's next turn starts. */
export function isPoised({ conditions, creature }: Figures): boolean {
  return (
    conditions.has("dodging") ||
    conditions.has("surprised") ||
    Object.keys(creature.tally).some((counter) => counter.startsWith(THIS_TURN))
  );
}

/** 24-ACT-1, 24-DODGE-1. */
export function beginTurn(run: Run, creatureId: string): void {
  refill(run, creatureId, [THIS_TURN]);
  endWhere(
    run,
    creatureId,
    ({ conditions }) => conditions.includes("dodging") || conditions.includes("surprised"),
    "24-DODGE-1",
  );
}

/** 24-DODGE-2. */
export function settleDodge(run: Run, creatureId: string): void {
  const { conditions, scope } = run.figures(creatureId);
  if (conditions.has("dodging") && (conditions.has("incapacitated") || scope.fact("self:still")))
    endWhere(run, creatureId, (running) => running.conditions.includes("dodging"), "24-DODGE-2");
}

export function changeFighters(run: Run, { on, event }: IntentOf<"fight">): void {
  for (const id of on) {
    if (event === "leave") refill(run, id, [THIS_TURN, TURN_USES]);
    else for (const step of fifthOf(run.rules).onInitiative.values()) step(run, id);
  }
}

/** 24-INIT-1, 24-INIT-2: the dice that the tracker rolls, or none for a score. */
export function initiativeOf(figures: Figures): ReturnType<NonNullable<RuleSet["initiative"]>> {
  if (figures.settings.initiativeScores === true)
    return { dice: "none", bonus: passiveScore(figures, "initiative").total };
  const kind = kindOfTest("initiative");
  const mode = modeOf(edgesOf(figures, kind.names, testScope(figures, kind, figures.scope)));
  const dice = ({ advantage: "higher", disadvantage: "lower", normal: "d20" } as const)[mode];
  return { dice, bonus: figure(figures, "initiative").total };
}

/** What the zones around a creature do as its turn ends. */
export function exposeAtTurnEnd(run: Run, creatureId: string): void {
  const within = new Set(run.creature(creatureId).running.flatMap(({ zone }) => zone ?? []));
  if (within.size === 0) return;
  for (const zone of zonesInForce(run).filter(({ id }) => within.has(id))) {
    const intent = exposureTo(run, zone, creatureId, "end");
    // On this card, since a later one would already be in the next turn.
    if (!intent) continue;
    run.note(creatureId, msg("Reason.plain", { name: zoneName(zone) }), { rule: "24-AREA-4" });
    performUse(run, intent);
  }
}

/** A zone harms a creature once a turn, however it came to be in it. */
export function reachOncePerTurn({ run, use, targetId }: Strike): boolean {
  const id = use.passive?.zone;
  return id === undefined || isFirstThisTurn(run, targetId, id);
}
