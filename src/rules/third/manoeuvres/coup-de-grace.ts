import { immuneTo } from "../../common/immunity.ts";
import { counted } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { landEffects } from "../../engine/pipeline.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { chooseAttack, type NestedAttack, usableAttacks } from "../combat/nested-attack.ts";
import { provoke } from "../combat/opportunity.ts";
import { armsInReach, armsOf } from "../combat/reach.ts";
import { editionOf } from "../edition.ts";
import { isAlive, kill } from "../injury/hit-points.ts";
import { makeSave } from "../tests.ts";
import { canGoOn, type Manoeuvre } from "./contest.ts";
import { isMeleeWeapon } from "./items.ts";

const RULE = "35-COND-8";

/** A melee weapon that reaches, or a bow from the next square. */
function blowsFor({ run, userId }: Use, targetId: string): NestedAttack[] {
  const bows = armsOf(run.figures(userId)).filter(({ feature }) => !isMeleeWeapon(feature));
  const arms = [
    ...armsInReach(run, userId, targetId, SQUARE),
    ...(run.distance(userId, targetId) <= SQUARE ? bows : []),
  ];
  return usableAttacks(run, userId, targetId, arms);
}

function lethalHarm({ creature, hp }: Figures): number {
  return counted(creature, "damage") - hp.temp;
}

export const coupDeGrace: Manoeuvre = {
  rule: RULE,
  allow(use, targetId) {
    const { run } = use;
    const target = run.figures(targetId);
    const name = { creature: targetId };
    if (!target.conditions.has("helpless") || !isAlive(target))
      run.refuse(msg("Manoeuvre.notHelpless", { name }), RULE);
    if (immuneTo(target, ["critical"])) run.refuse(msg("Manoeuvre.noVitals", { name }), RULE);
    if (blowsFor(use, targetId).length === 0) run.refuse(msg("Manoeuvre.noWeapon", { name }), RULE);
  },
  begin(use) {
    provoke(use.run, use.userId, use.name);
    return canGoOn(use);
  },
  land({ run, use, targetId }) {
    const blow = chooseAttack(blowsFor(use, targetId), "weapon", msg("Manoeuvre.Ask.weapon"));
    if (!blow) return;
    const strike: Strike = { run, use: blow.use, targetId, facts: new Set(["hit", "critical", "dexDenied"]) };
    const before = lethalHarm(run.figures(targetId));
    run.note(targetId, msg("Manoeuvre.sureCritical", { name: blow.use.name }), { rule: RULE, tone: "success" });
    run.record(targetId, { hit: true, critical: true });
    if (![...run.rules.use.reach].every(([id, step]) => id === "attack" || step(strike))) return;
    landEffects(strike, [...blow.use.action.effects, ...(strike.added ?? [])]);
    if (!isAlive(run.figures(targetId))) return;
    const dealt = lethalHarm(run.figures(targetId)) - before;
    if (dealt <= 0 || editionOf(run.rules).injury.outlivesWounds(run.figures(targetId))) {
      run.note(targetId, msg("Manoeuvre.notLethal"), { rule: "35-REGEN-5", tone: "aside" });
      return;
    }
    const request = { type: "fort", dc: 10 + dealt, from: use.userId, topic: use.name, rule: RULE };
    if (!makeSave(run, targetId, request)) kill(run, targetId, msg("Reason.dies"), RULE);
  },
};
