import type { Control } from "../../common/procedure.ts";
import { refill } from "../../common/uses.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { HOUR, MINUTE } from "../../engine/duration.ts";
import { msg, term } from "../../engine/message.ts";
import { type Rest, type Steps, steps } from "../../engine/rule-set.ts";
import type { Run } from "../../engine/run.ts";
import { ease } from "../creature/exhaustion.ts";
import { regain } from "../harm/hit-points.ts";
import { fifthOf } from "../hooks.ts";
import { endWhere, runningKeyed } from "../lasting/running.ts";
import { stopConcentrating } from "../magic/concentration.ts";
import { PACT_SLOTS, SLOT } from "../magic/slots.ts";
import { HIT_DICE, openHitDice } from "./hit-dice.ts";
import { RECHARGE, refillResources, SHORT_USES } from "./uses.ts";

type Kind = "short" | "long";

export const RESTING = "resting";
const LENGTHS = { short: HOUR, long: 8 * HOUR };
const [SLEEP, BETWEEN_LONG_RESTS] = [6 * HOUR, 16 * HOUR];
/** When the next Long Rest may start. */
const NEXT_LONG = "longRest:next";
/** An interrupted Long Rest: the seconds that it still needs, and until when it can be taken up again. */
const [OWED, RESUMABLE] = ["longRest:owed", "longRest:resumable"];

function restOf(run: Run, creatureId: string): { running: Running; kind: Kind; left: number } | undefined {
  const running = runningKeyed(run, creatureId, RESTING);
  if (!running?.process) return undefined;
  return { running, kind: running.memo?.kind === "long" ? "long" : "short", left: running.process.due.at - run.now };
}

function needs(run: Run, creatureId: string, kind: Kind): number {
  const under = restOf(run, creatureId);
  if (under?.kind === kind) return under.left;
  const creature = run.creature(creatureId);
  return kind === "long" && counted(creature, RESUMABLE) > run.now ? counted(creature, OWED) : LENGTHS[kind];
}

/** 24-REST-1, 24-REST-4. */
function begin(run: Run, creatureId: string, kind: Kind, past: number): void {
  const name = { creature: creatureId };
  const under = restOf(run, creatureId);
  if (under?.kind === kind) return;
  if (run.figures(creatureId).hp.value === 0) run.refuse(msg("Fifth.Refusal.restAtZero", { name }), "24-REST-1");
  const wait = kind === "long" ? counted(run.creature(creatureId), NEXT_LONG) - (run.now - past) : 0;
  if (wait > 0) run.refuse(msg("Fifth.Refusal.restTooSoon", { name, time: { seconds: wait } }), "24-REST-4");
  const due = { at: run.now - past + needs(run, creatureId, kind) };
  if (under) run.end(creatureId, under.running);
  refill(run, creatureId, [OWED, RESUMABLE]);
  run.start(creatureId, {
    key: RESTING,
    name: term("Rest", kind),
    since: run.now - past,
    memo: { kind },
    process: { kind: RESTING, due, state: {} },
  });
  if (kind === "long") stopConcentrating(run, creatureId, msg("Fifth.sleeps"));
}

/** 24-REST-3, 24-THP-3, 24-EXH-4. */
function restoreAll(run: Run, creatureId: string): void {
  refill(run, creatureId, ["hpDrain", "abilityDrain:", HIT_DICE, SLOT, "uses:"]);
  endWhere(
    run,
    creatureId,
    ({ tempHp: buffer, memo }) => buffer !== undefined || memo?.until === "longRest",
    "24-THP-3",
  );
  const { value, max } = run.figures(creatureId).hp;
  if (value < max) regain(run, creatureId, max, "24-REST-3");
  ease(run, creatureId, 1, "24-EXH-4");
  run.setCount(creatureId, NEXT_LONG, run.now + BETWEEN_LONG_RESTS);
}

/** 24-REST-2, 24-REST-7. */
export function reward(run: Run, creatureId: string, kind: Kind): void {
  run.note(creatureId, msg(`Fifth.Rested.${kind}`), {
    rule: kind === "long" ? "24-REST-3" : "24-REST-7",
    tone: "success",
  });
  refill(run, creatureId, [PACT_SLOTS, SHORT_USES, RECHARGE]);
  endWhere(run, creatureId, ({ memo }) => memo?.until === "shortRest");
  if (kind === "long") restoreAll(run, creatureId);
  refillResources(run, creatureId);
  openHitDice(run, creatureId);
  for (const step of fifthOf(run.rules).afterRest.values()) step(run, creatureId, kind);
}

export function finishRest(run: Run, creatureId: string): void {
  const under = restOf(run, creatureId);
  if (!under || under.left > 0) return;
  run.end(creatureId, under.running);
  if (run.figures(creatureId).hp.value > 0) reward(run, creatureId, under.kind);
}

/** 24-REST-5, 24-REST-6. A sleeper whom nothing has hurt sleeps on until someone wakes it. */
export function interruptRest(
  run: Run,
  creatureId: string,
  cause: "damage" | "initiative" | "spell" | "exertion",
): void {
  const under = restOf(run, creatureId);
  if (!under) return;
  const { running, kind, left } = under;
  const why = msg(`Fifth.Interrupted.${kind}`, { cause: msg(`Fifth.Interruption.${cause}`) });
  run.end(creatureId, running, why, kind === "short" ? "24-REST-5" : "24-REST-6");
  if (kind === "short" || run.figures(creatureId).hp.value === 0) return;
  const rested = run.now - (running.since ?? run.now);
  run.setCount(creatureId, OWED, left + HOUR);
  run.setCount(creatureId, RESUMABLE, run.now + HOUR);
  if (rested >= LENGTHS.short) reward(run, creatureId, "short");
  if (cause !== "initiative" || LENGTHS.long - left >= SLEEP || rested === 0) return;
  const name = msg("Fifth.asleep");
  run.start(creatureId, {
    key: "asleep",
    name,
    conditions: ["unconscious"],
    endsOn: ["wound"],
    ends: { at: run.now + MINUTE },
  });
  run.note(creatureId, msg("Reason.gains", { what: name }), { rule: "24-REST-6" });
}

function restOfKind(kind: Kind): Rest {
  return {
    seconds: LENGTHS[kind],
    needs: (run, creatureId) => needs(run, creatureId, kind),
    begin: (run, creatureId, past) => begin(run, creatureId, kind, past),
    finish(run, creatureId) {
      finishRest(run, creatureId);
      const { left } = restOf(run, creatureId) ?? {};
      if (left !== undefined)
        run.note(creatureId, msg("Fifth.restsOn", { time: { seconds: left } }), { rule: "24-REST-6" });
    },
  };
}

export function rests(): Steps<Rest> {
  return steps({ short: restOfKind("short"), long: restOfKind("long") });
}

export const EXERTION: Control = {
  key: "breakRest",
  name: { en: "Break off the rest", fr: "Interrompre le repos" },
  notes: { en: "For an hour of walking or other effort.", fr: "Pour une heure de marche ou d’un autre effort." },
  when: [`self:running:${RESTING}`],
  perform: ({ run, targetId }) => interruptRest(run, targetId, "exertion"),
};
