import { quality } from "../../common/qualities.ts";
import { addAll } from "../../common/steps.ts";
import { counted } from "../../engine/creature.ts";
import { msg, term } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { costOf, economyPools } from "../combat/economy.ts";
import { movementPool } from "../combat/movement.ts";
import { isObject } from "../creature/objects.ts";
import { amountOf, type Blow, scale } from "../harm/defences.ts";
import type { FifthRules } from "../hooks.ts";
import { endWhere, runningKeyed, untilTurn } from "../lasting/running.ts";
import { RESTING } from "../rests/rests.ts";
import type { D20Test } from "../rolls/d20.ts";
import { type Knack, knackOf } from "./knacks.ts";

function spent(run: Run, creatureId: string): Record<"action" | "bonus" | "move", boolean> {
  const figures = run.figures(creatureId);
  const [action = false, bonus = false, , move = false] = [...economyPools(figures), movementPool(figures)].map(
    ({ id }) => counted(figures.creature, id) > 0,
  );
  return { action, bonus, move };
}

function barsTo(use: Use): Knack[] {
  const cost = costOf(use);
  const teleports = use.action.effects.some(
    (effect) => effect.kind === "teleport" || ("teleport" in effect && effect.teleport),
  );
  const [used, acts] = [spent(use.run, use.userId), cost === "action" || cost === "attack"];
  const bars = {
    noTeleport: teleports || use.facts.has("descriptor:teleportation"),
    actionOrBonus: (cost === "bonus" && used.action) || (acts && used.bonus),
    actionOrMove: acts && used.move,
  };
  return (Object.keys(bars) as (keyof typeof bars)[]).filter((id) => bars[id]);
}

function allowDespiteKnacks(use: Use): void {
  const { run, userId } = use;
  const user = run.figures(userId);
  if (!user.traits.has("knack") || use.passive) return;
  for (const id of barsTo(use)) {
    const bar = knackOf(user, id);
    if (bar) run.refuse(msg("Fifth.because", { what: term("Knack", id), source: bar.source.name }), "24-ACT-1");
  }
}

/** Having acted, it may not move. */
function rootAfterActing({ run, userId }: Use): void {
  const bar = knackOf(run.figures(userId), "actionOrMove");
  if (!bar || !spent(run, userId).action || runningKeyed(run, userId, "actedInstead")) return;
  const traits = [quality.make({ id: "immobile" })];
  run.start(userId, { key: "actedInstead", name: bar.source.name, traits, discreet: true, ...untilTurn(run, "end") });
}

function reachPastSpellProof({ run, use, targetId }: Strike): boolean {
  const proof = use.action.attack && use.action.nature === "spell" && knackOf(run.figures(targetId), "spellProof");
  if (!proof) return true;
  run.record(targetId, { hit: false });
  const secret = { of: targetId, instead: msg("Reason.unaffected") };
  run.note(targetId, msg("Fifth.because", { what: msg("Reason.unaffected"), source: proof.source.name }), {
    secret,
    tone: "failure",
  });
  return false;
}

function doubleAgainstObjects(blow: Blow): void {
  const { run, use, targetId } = blow.strike;
  const user = run.figures(use.userId);
  const siege = isObject(run.figures(targetId)) && knackOf(user, "siege");
  if (!siege) return;
  scale(blow, 2);
  run.note(targetId, msg("Monsters24.doubled", { name: siege.source.name, amount: amountOf(blow) }), {
    rule: "24-OBJ-1",
  });
}

/** 24-MOVE-4: no wall is too slippery for it. */
function reachUnlessSureClimber({ run, use, targetId }: Strike): boolean {
  if (use.feature?.key !== "hardGoing") return true;
  const figures = run.figures(targetId);
  const id = figures.conditions.has("icy") && knackOf(figures, "iceWalk") ? "iceWalk" : "sureClimber";
  const grip = knackOf(figures, id);
  if (!grip || figures.conditions.has("underwater")) return true;
  run.record(targetId, { passed: true });
  run.note(targetId, msg("Fifth.because", { what: term("Knack", id), source: grip.source.name }), {
    rule: "24-MOVE-4",
  });
  return false;
}

function hinderEscape({ run, by, foeId, kind, edges }: D20Test): void {
  const hold = knackOf(run.figures(by), "hardEscape");
  const isEscape = kind.names.includes("skill.athletics") || kind.names.includes("skill.acrobatics");
  if (hold && isEscape && hold.source.by === foeId) edges.push({ mode: "disadvantage", label: hold.source.name });
}

function renewReactions(run: Run): void {
  for (const id of run.snapshot.combat?.fighters ?? []) {
    if (!run.snapshot.creatures.get(id)?.features.length || !knackOf(run.figures(id), "reactive")) continue;
    run.setCount(id, economyPools(run.figures(id)).at(-1)?.id ?? "", 0);
  }
}

function dropTempHp(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (figures.hp.temp > 0 && knackOf(figures, "noTempHp"))
    endWhere(run, creatureId, ({ tempHp }) => tempHp !== undefined, "24-THP-1");
}

/** A curse may take away all the good of a rest, or only the return of the Hit Point maximum. */
function finishHindered(run: Run, creatureId: string, finish: () => void): void {
  const [figures, rest] = [run.figures(creatureId), runningKeyed(run, creatureId, RESTING)];
  const isOver = rest?.process !== undefined && rest.process.due.at <= run.now;
  const bar = knackOf(figures, rest?.memo?.kind === "long" ? "noLongRest" : "noShortRest");
  if (isOver && bar)
    return run.end(creatureId, rest, msg("Monsters24.restWasted", { name: bar.source.name }), "24-REST-3");
  finish();
  if (knackOf(figures, "noRecovery")) run.setCount(creatureId, "hpDrain", counted(figures.creature, "hpDrain"));
}

export function installKnacks(rules: FifthRules): void {
  const { use, fifth, rests, processes } = rules;
  addAll(use.allow, { knacks: allowDespiteKnacks });
  addAll(use.reach, { spellProof: reachPastSpellProof, sureClimber: reachUnlessSureClimber }, "attack");
  addAll(use.finish, { actedInstead: rootAfterActing });
  addAll(fifth.beforeDamage, { siege: doubleAgainstObjects }, "save");
  addAll(fifth.beforeRoll, { hardEscape: hinderEscape });
  addAll(rules.turnStart, { reactive: renewReactions });
  addAll(rules.settle, { noTempHp: dropTempHp });
  const finishRest = processes.get(RESTING);
  processes.set(RESTING, (run, id, due) => finishHindered(run, id, () => finishRest?.(run, id, due)));
  for (const [kind, rest] of rests)
    rests.set(kind, {
      ...rest,
      finish: (run, id, seconds) => finishHindered(run, id, () => rest.finish(run, id, seconds)),
    });
}
