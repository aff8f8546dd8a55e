import { lightOn } from "../../common/light.ts";
import { prefixed } from "../../engine/memo.ts";
import { keptInRun } from "../../engine/run-memory.ts";
import { STATES } from "../../common/procedure.ts";
import { hasQuality } from "../../common/qualities.ts";
import { isFighting } from "../../engine/clock.ts";
import { counted, SIZES } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { movementPool } from "../combat/movement.ts";
import { sees } from "../creature/senses.ts";
import { speedOf } from "../creature/speed.ts";
import type { Blow } from "../harm/defences.ts";
import { agrees } from "../questions.ts";
import { type D20Test, totalOf } from "../rolls/d20.ts";
import { welcomes } from "./casting.ts";
import { runUp } from "./knacks.ts";

const BAD_FAILURE = 5;
const damageVariable = prefixed("damage.");
const latestIn = keptInRun((): { use?: Use } => ({}));

export function addStates(): void {
  for (const [step, size] of SIZES.entries()) {
    STATES.set(`self:state:${size}OrSmaller`, ({ creature }: Figures) => SIZES.indexOf(creature.profile.size) <= step);
  }
  STATES.set("self:state:climber", (figures) => speedOf(figures, "climb").total > 0);
  // Most such traits hold only underwater.
  STATES.set("self:state:breathesWater", (figures) =>
    hasQuality(figures, "breathless", widen(figures.scope, ["self:underwater"])),
  );
  STATES.set("self:state:hurt", ({ hp }) => hp.value < hp.max).set("self:state:atZero", ({ hp }) => hp.value === 0);
}

/** What a monster's text asks about its target, as things stand before anything lands. */
export function findFacts({ run, use, targetId, facts }: Strike): boolean {
  const { userId, feature, action, variables } = use;
  latestIn(run).use = use;
  use.facts.delete("failedBadly");
  for (const name of Object.keys(variables)) if (name.startsWith("damage.")) variables[name] = 0;
  variables["foe.priorHp"] = run.figures(targetId).hp.value;
  for (const { by, conditions, key } of run.creature(targetId).running) {
    if (key === feature?.key) facts.add("affected");
    if (by === userId) for (const id of conditions) facts.add(`holds:${id}`);
  }
  const isHeld = run
    .creature(userId)
    .running.some(({ by, conditions }) => by === targetId && conditions.includes("grappled"));
  if (isHeld) facts.add("heldByFoe");
  const isLit = (): boolean => lightOn(run, userId, 1) === "bright";
  if (action.attack && run.figures(userId).traits.has("disadvantage") && isLit()) facts.add("inBrightLight");
  if (action.affects?.includes("seesFoe") && sees(run, userId, targetId)) facts.add("seesFoe");
  const isThrall = run.creature(targetId).running.some((running) => welcomes(running, use));
  if (isThrall || run.areAllies(userId, targetId)) facts.add("consenting");
  if (action.affects?.some((clause) => clause.includes("seenByFoe")) && sees(run, targetId, userId))
    facts.add("seenByFoe");
  return true;
}

/** A token's path does not show whether it ran straight at its target, so the GM is asked once it has gone far enough. */
export function findRunUp({ run, use, targetId, facts }: Strike): boolean {
  const { userId, feature } = use;
  const user = run.figures(userId);
  const feet = traitsOf(user, runUp).find(({ source }) => source.id === feature?.id)?.trait.feet;
  if (feet === undefined || run.turnOf !== userId || !isFighting(run, userId)) return true;
  if (run.place(userId) && counted(user.creature, movementPool(user).id) < feet) return true;
  const names = { who: { creature: userId }, target: { creature: targetId } };
  if (agrees(run, userId, "runUp", msg("Monsters24.askRunUp", { ...names, distance: { feet } }))) facts.add("charged");
  return true;
}

export function noteBadFailure(test: D20Test): void {
  const { run, purpose, target } = test;
  if (purpose === "save" && target !== undefined && target - totalOf(test) >= BAD_FAILURE)
    latestIn(run).use?.facts.add("failedBadly");
}

/** Gives the action @damage.TYPE, once defences have counted. */
export function noteDealt({ strike, parts }: Blow): void {
  for (const [type, amount] of parts) strike.use.variables[damageVariable(type)] = amount;
}
