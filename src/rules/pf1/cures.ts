import { type Control, pick } from "../common/procedure.ts";
import type { Running } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import { sum } from "../engine/modifiers.ts";
import { Run } from "../engine/run.ts";
import type { Strike } from "../engine/use.ts";
import { passes } from "../third/checks.ts";
import { isGuarded } from "../third/creature/held-off.ts";
import { dcToCure } from "./affliction-course.ts";

const RULE = "PF-AFF-7";

function overcomes(run: Run, casterId: string, level: number, running: Running): boolean {
  const dc = dcToCure(running);
  const bonus = sum([{ label: msg("Term.casterLevel"), value: level }]);
  return (
    dc === undefined || passes(run, casterId, bonus, dc, msg("Pf1.affliction.check", { name: running.name }), RULE)
  );
}

export function cures({ run, use }: Strike, running: Running): boolean {
  return overcomes(run, use.userId, use.variables.casterLevel ?? 0, running);
}

export function isAfflicted({ creature }: Figures): boolean {
  return creature.running.some((running) => dcToCure(running) !== undefined);
}

/** For magic that no entry stands for, such as a temple's. */
export const cureAffliction: Control = {
  key: "cureAffliction",
  name: { en: "Receive curative magic", fr: "Recevoir une magie curative" },
  notes: {
    en: "A caster level check against the affliction’s DC ends it.",
    fr: "Un test de niveau de lanceur de sorts contre le DD de l’affliction y met fin.",
  },
  when: ["self:state:afflicted"],
  inputs: [{ id: "level", name: { en: "Caster level", fr: "Niveau de lanceur de sorts" }, initial: 5 }],
  perform({ run, use, targetId }) {
    const options = run
      .creature(targetId)
      .running.filter((running) => dcToCure(running) !== undefined && !isGuarded(run.creature(targetId), running))
      .map((running) => ({ id: running.key, label: running.name, running }));
    const { running } = pick(run, targetId, msg("Pf1.affliction.which"), options) ?? {};
    if (running && overcomes(run, targetId, use.variables["input.level"] ?? 0, running)) {
      run.end(targetId, running, msg("Pf1.affliction.cured", { name: running.name }), RULE);
    }
  },
};
