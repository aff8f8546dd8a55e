import type { Control } from "../../common/procedure.ts";
import { counted } from "../../engine/creature.ts";
import { msg, term } from "../../engine/message.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { planAttack } from "../combat/nested-attack.ts";
import { type Arm, armsOf } from "../combat/reach.ts";
import { editionOf } from "../edition.ts";
import { stateOf } from "../magic/states.ts";
import { blowsOf } from "../manoeuvres/hands.ts";
import { rollD20, succeeds } from "../tests.ts";
import { type Gullet, SWALLOW_RULE as rule, SWALLOWED } from "./swallow.ts";

function isMelee({ action }: Arm): boolean {
  return !action.attack?.ranged;
}

function canCut(arm: Arm): boolean {
  const isSmall = arm.feature.tags.includes("light") || arm.feature.tags.includes("natural");
  return isSmall && isMelee(arm) && blowsOf(arm).some(({ type }) => type !== "bludgeoning");
}

/** Regeneration may turn the cut into nonlethal damage. */
function harmTo(run: Run, creatureId: string): number {
  return counted(run.creature(creatureId), "damage") + counted(run.creature(creatureId), "nonlethal");
}

export const cutFree: Control = {
  key: "cutFree",
  name: { en: "Cut a way out", fr: "Se tailler une sortie" },
  notes: {
    en: "One attack on the gullet, with a light slashing or piercing weapon.",
    fr: "Une attaque contre le gésier, avec une arme légère tranchante ou perforante.",
  },
  when: [`self:running:${SWALLOWED}`],
  act: { activation: "attack", range: { type: "personal" } },
  group: "manoeuvre",
  perform({ run, use: { userId } }) {
    const inside = stateOf(run, userId, SWALLOWED);
    if (!inside?.process || inside.by === undefined) return;
    const [targetId, gullet] = [inside.by, inside.process.state as Gullet];
    const arm =
      armsOf(run.figures(userId)).find(gullet.anyWeapon ? isMelee : canCut) ??
      run.refuse(msg("Monster.swallow.nothingToCut"), rule);
    if (!arm.action.attack) return;
    const { use } = planAttack(run, userId, targetId, arm);
    const d20 = rollD20(run, { of: targetId, by: userId }, "attack", attackBonus(use, arm.action.attack));
    const ruling = run.ruling(targetId, "hit", succeeds(d20, gullet.ac));
    const against = { of: targetId, label: term("Figure", "ac"), total: gullet.ac, terms: [] };
    run.note(targetId, msg(ruling.value ? "Reason.hit" : "Reason.miss"), { rule, ruling, roll: d20.roll, against });
    if (!ruling.value) return;
    const before = harmTo(run, targetId);
    landEffects({ run, use, targetId, facts: new Set(["hit"]) }, blowsOf(arm));
    const left = gullet.left - (harmTo(run, targetId) - before);
    if (left > 0) {
      run.edit(userId, inside, { process: { ...inside.process, state: { ...gullet, left } } });
      return;
    }
    run.end(userId, inside, msg("Monster.swallow.cutsFree"), rule);
    editionOf(run.rules).grapple.gullet.cut?.(run, targetId);
  },
};
