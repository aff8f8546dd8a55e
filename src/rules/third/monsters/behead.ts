import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { NOBODY } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { isAlive, kill } from "../injury/hit-points.ts";

const HEADLESS = ["ooze", "construct", "swarm"];
/** Some of these have a head that they need, and some do not. */
const DOUBTFUL = ["aberration", "undead", "plant", "elemental"];

function needsItsHead({ run, targetId }: Strike): boolean {
  const { type, subtypes } = run.figures(targetId).creature.profile;
  const isAmong = (kinds: string[]): boolean => [type, ...subtypes].some((id) => kinds.includes(id));
  if (isAmong(HEADLESS)) return false;
  if (!isAmong(DOUBTFUL)) return true;
  const options = ["dies", "survives"].map((id) => ({ id, label: msg(`Monster.behead.${id}`) }));
  return run.ask(NOBODY, "behead", msg("Monster.behead.ask", { name: { creature: targetId } }), options) === "dies";
}

/** A natural 20 that is confirmed takes the target's head off. */
export const behead = defineEffect({
  kind: "behead",
  order: 15,
  qualities: ["harmful", "severs"],
  fields: {},
  describe: () => msg("Monster.behead.describe"),
  land(strike): void {
    const { run, use, targetId, facts } = strike;
    if (!facts.has("confirmedTwenty") || !isAlive(run.figures(targetId))) return;
    if (needsItsHead(strike)) kill(run, targetId, msg("Monster.behead.done"), "35-HP-1", [], use.userId);
    else run.note(targetId, msg("Monster.behead.survives"), { tone: "aside" });
  },
});
