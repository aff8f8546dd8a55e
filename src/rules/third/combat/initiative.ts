import { isFighting } from "../../engine/clock.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { chooseAttack, usableAttacks, woundWith } from "./nested-attack.ts";
import { armsOf } from "./reach.ts";
import { viewOf } from "../perception/senses.ts";
import { enemiesOf } from "../../common/sides.ts";
import { stance, stanceKey } from "./stances.ts";

/** The tracker shows hundredths. */
const NUDGE = 0.01;
const WAITS = ["delaying", "readied"];

/** Puts a creature next to the one whose turn it is, with nobody between them. */
function takePlace(run: Run, creatureId: string, side: "before" | "after"): void {
  const current = run.initiativeOf(run.turnOf ?? "");
  if (current === undefined) return;
  const direction = side === "before" ? 1 : -1;
  const gaps = [...(run.snapshot.combat?.initiatives?.keys() ?? [])]
    .filter((id) => id !== creatureId)
    .map((id) => direction * ((run.initiativeOf(id) ?? current) - current))
    .filter((gap) => gap > 0);
  run.setInitiative(creatureId, current + direction * Math.min(NUDGE, ...gaps.map((gap) => gap / 2)));
}

/** 35-CBT-DELAY, 35-CBT-READY: a delayed turn follows the running one; a readied action comes just before it. */
function stopWaiting(run: Run, creatureId: string): void {
  const waits = run
    .creature(creatureId)
    .running.filter(({ conditions }) => WAITS.some((id) => conditions.includes(id)));
  for (const running of waits) run.end(creatureId, running);
  if (waits.length === 0) return;
  if (run.turnOf === creatureId) {
    run.note(creatureId, msg("Combat.keepsPlace"), { tone: "aside" });
    return;
  }
  const isReadied = waits.some(({ conditions }) => conditions.includes("readied"));
  takePlace(run, creatureId, isReadied ? "before" : "after");
  const [key, rule] = isReadied ? ["Combat.actsBefore", "35-CBT-READY"] : ["Combat.actsAfter", "35-CBT-DELAY"];
  run.note(creatureId, msg(key), { rule });
}

export const resume = defineEffect({
  kind: "resume",
  order: 40,
  qualities: [],
  fields: {},
  describe: () => msg("Combat.resume"),
  land: ({ run, targetId }) => stopWaiting(run, targetId),
});

function startsWaiting({ action }: Use): boolean {
  return action.effects.some((effect) => stance.is(effect) && WAITS.includes(effect.id));
}

export function allowWaiting(use: Use): void {
  const { run, userId } = use;
  if (startsWaiting(use) && run.turnOf !== userId) run.refuse(msg("Combat.notYourTurn"), "35-CBT-DELAY");
}

/** The card of a wait has the button that ends it. So does whatever the creature then does out of turn. */
export function followWaiting(use: Use): void {
  const { run, userId, action, facts } = use;
  if (startsWaiting(use)) {
    const intent = { kind: "use" as const, by: userId, on: [], feature: "actNow" };
    run.offers.push({ to: userId, label: msg("Combat.actNow"), intent });
  }
  const isReflex = facts.has("opportunity") || action.activation === "immediate" || action.activation === "free";
  const isReadied = run.figures(userId).conditions.has("readied");
  if (isReadied && !isReflex && !use.unrestricted && run.turnOf !== userId) stopWaiting(run, userId);
}

/** Offers their attack to the enemies that readied one against casting. `struck` hears of each, and false stops them. */
export function interruptCasting(run: Run, casterId: string, struck: (damage: number) => boolean): boolean {
  return enemiesOf(run, casterId).every((id) => {
    const isWaiting = run.creature(id).running.some(({ key }) => key === stanceKey("readied", "casting"));
    if (!isWaiting || !isFighting(run, id) || !viewOf(run, id, casterId).seen) return true;
    const attacks = usableAttacks(run, id, casterId, armsOf(run.figures(id)));
    const prompt = msg("Combat.askReadied", { name: { creature: id }, target: { creature: casterId } });
    const attack = chooseAttack(attacks, "readied", prompt, msg("Combat.letPass"));
    if (!attack) return true;
    run.note(id, msg("Combat.takesReadied", { weapon: attack.use.name }), { rule: "35-CBT-READY" });
    return struck(woundWith(attack, ["readied"]));
  });
}
