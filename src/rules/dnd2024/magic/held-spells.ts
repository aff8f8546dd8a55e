import { upkeepOf } from "../../common/upkeep.ts";
import { isFighting } from "../../engine/clock.ts";
import type { Running } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import { intentSchema } from "../../engine/intent.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { parse } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { spendAction } from "../combat/economy.ts";
import { runningKeyed, untilTurn } from "../lasting/running.ts";
import { castingTime, isCasting, refund } from "./casting.ts";
import { concentrateOn, stopConcentrating } from "./concentration.ts";

/** The key of a spell that is being cast over several turns, or held ready. Concentration keeps it. */
const HELD = "heldSpell";
export const CASTING = "casting";

export function heldSpellFor({ run, userId, feature }: Use): Running | undefined {
  const held = runningKeyed(run, userId, HELD);
  return held && held.memo?.feature === feature?.id && !held.process ? held : undefined;
}

export function planHeldSpell(use: Use): void {
  const held = heldSpellFor(use);
  if (!held) return;
  // A readied spell was cast when it was readied, and a long one has taken its actions already.
  use.facts.add(held.memo?.paid ? "released" : "free");
}

export function allowReadying({ run, userId, action, facts, name }: Use): void {
  if (!facts.has("option:ready")) return;
  if (action.nature !== "spell" || action.activation !== "action" || run.turnOf !== userId)
    run.refuse(msg("Fifth.Refusal.cannotReady", { name }), "24-ACT-6");
}

function hold(use: Use, name: Phrase, fields: Partial<Running>): false {
  const { run, userId, feature, facts } = use;
  stopConcentrating(run, userId, msg("Psionics.turnsAway", { name: use.name }), "24-CONC-2");
  const upkeep = upkeepOf(use, { concentration: true, permanent: false, dismissible: false, discharge: false });
  run.start(userId, {
    key: HELD,
    name,
    by: userId,
    upkeep,
    ...fields,
    memo: { ...fields.memo, feature: feature?.id ?? "" },
  });
  concentrateOn(run, userId, use.name, { ...(fields.until && untilTurn(run, "start", userId)) });
  facts.add("lost");
  return false;
}

/** 24-ACT-5, 24-ACT-6. Outside a fight a long casting is simply done. False: the spell waits. */
export function takeTime(use: Use): boolean {
  const { run, userId, feature, action, targetIds: on, aim, choices, facts, variables } = use;
  if (heldSpellFor(use)) {
    run.end(userId, heldSpellFor(use) as Running);
    stopConcentrating(run, userId);
    return true;
  }
  if (facts.has("option:ready")) {
    const name = msg("Fifth.readiedSpell", { name: use.name });
    run.note(userId, msg("Reason.gains", { what: name }), { rule: "24-ACT-6" });
    return hold(use, name, {
      conditions: ["readied"],
      memo: { paid: true, slot: variables.slot ?? 0 },
      ...untilTurn(run, "start", userId),
    });
  }
  const seconds = castingTime(use);
  if (seconds === 0 || !isCasting(use) || use.unrestricted || run.turnOf === null || !isFighting(run, userId))
    return true;
  refund(use);
  const name = msg("Fifth.casting", { name: use.name });
  run.note(userId, msg("Fifth.castsFor", { time: { seconds } }), { rule: "24-ACT-5" });
  const state = { kind: "use", by: userId, on, feature: feature?.id, action: action.id, choices, aim };
  return hold(use, name, {
    process: {
      kind: CASTING,
      due: { at: run.now + seconds, turnOf: userId },
      state: JSON.parse(JSON.stringify(state)),
    },
  });
}

/** 24-ACT-5: it takes the Magic action of each turn. */
export function keepCasting(run: Run, creatureId: string): void {
  const held = runningKeyed(run, creatureId, HELD);
  if (!held?.process) return;
  spendAction(run, creatureId);
  run.note(creatureId, msg("Fifth.keepsCasting", { name: held.name }), { rule: "24-ACT-5", tone: "aside" });
}

/** The spell is then cast on a card of its own, which spends the slot. */
export function finishCasting(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const { process, ...finished } = running;
    run.end(creatureId, running);
    run.start(creatureId, { ...finished, id: run.newId(HELD), ends: { at: run.now + ROUND, turnOf: creatureId } });
    run.followUps.push(parse(intentSchema, process?.state));
  }
}
