import { quality } from "../../common/qualities.ts";
import type { Process, Running } from "../../engine/creature.ts";
import { DAY, HOUR } from "../../engine/duration.ts";
import { msg } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { type Edition, editionOf } from "../edition.ts";
import type { Control } from "../../common/procedure.ts";
import { check } from "../tests.ts";
import { endCondition, startCondition } from "./hit-points.ts";

export const FIRST_AID_DC = 15;

interface Recovery {
  tended: boolean;
  awake: boolean;
}

/** Unconscious, it rolls each hour to wake. Awake but untended, it rolls each day to start healing. */
function setRecovery(run: Run, creatureId: string, state: Recovery, due?: Process["due"]): void {
  const { tended, awake } = state;
  const process = { kind: "recovery", due: due ?? { at: run.now + (awake ? DAY : HOUR) }, state };
  endCondition(run, creatureId, "stable");
  startCondition(run, creatureId, "stable", {
    name: msg(tended ? "Lasting.stable.tended" : "Lasting.stable.untended"),
    conditions: awake ? ["stable", "disabled"] : ["stable"],
    traits: tended ? [] : [quality.make({ id: "noNaturalHealing" })],
    ...(!(tended && awake) && { process }),
  });
}

/** 35-HP-3. */
export function recover(run: Run, creatureId: string, [running]: Running[]): void {
  const { tended, awake } = running?.process?.state as Recovery;
  const { passed, roll } = editionOf(run.rules).injury.rally(run, creatureId);
  const ruling = run.ruling(creatureId, "recovers", passed);
  const key = ruling.value ? (awake ? "mends" : "wakes") : tended ? "sleepsOn" : "sinks";
  run.note(creatureId, msg(`Lasting.stable.${key}`), {
    rule: "35-HP-3",
    roll,
    ruling,
    tone: ruling.value ? "success" : "failure",
  });
  if (!ruling.value && !tended) run.count(creatureId, "damage", 1);
  setRecovery(run, creatureId, { tended: tended || (awake && ruling.value), awake: awake || ruling.value });
}

function decide(run: Run, creatureId: string, tended: boolean): void {
  const stable = run.creature(creatureId).running.find(({ conditions }) => conditions.includes("stable"));
  const awake = stable?.conditions.includes("disabled") ?? false;
  setRecovery(run, creatureId, { tended, awake }, stable?.process?.due);
  run.note(creatureId, msg(tended ? "Lasting.stable.isTended" : "Lasting.stable.isUntended"), { rule: "35-HP-3" });
}

export function recoveryControls({ injury: { rallyNotes } }: Edition): Control[] {
  return [
    {
      key: "firstAid",
      name: { en: "First aid", fr: "Premiers secours" },
      notes: {
        en: "A DC 15 Heal check makes a dying creature stable, and counts as tending it.",
        fr: "Un test de Premiers secours de DD 15 stabilise un mourant, qui est alors considéré comme veillé.",
      },
      act: { range: { type: "reach" }, maxTargets: 1 },
      perform({ run, use, targetId }) {
        if (!run.figures(targetId).conditions.has("dying"))
          run.refuse(msg("Lasting.stable.notDying", { name: { creature: targetId } }), "35-HP-3");
        check(run, { kind: "check", by: use.userId, figure: "skill.heal", dc: FIRST_AID_DC });
        if (!run.outcomes.get(use.userId)?.passed) return;
        endCondition(run, targetId, "dying");
        decide(run, targetId, true);
      },
    },
    {
      key: "tended",
      name: { en: "Someone tends it", fr: "Quelqu’un le veille" },
      notes: rallyNotes.tended,
      when: ["self:stable"],
      perform: ({ run, targetId }) => decide(run, targetId, true),
    },
    {
      key: "untended",
      name: { en: "Nobody tends it", fr: "Personne ne le veille" },
      notes: rallyNotes.untended,
      when: ["self:stable"],
      perform: ({ run, targetId }) => decide(run, targetId, false),
    },
  ];
}
