import { isFighting } from "../../engine/clock.ts";
import { counted } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { coverAgainst } from "../../common/cover.ts";
import { chooseAttack, usableAttacks, woundWith } from "./nested-attack.ts";
import { hasQuality } from "../../common/qualities.ts";
import { threateningArms } from "./reach.ts";
import { viewOf } from "../perception/senses.ts";
import { enemiesOf } from "../../common/sides.ts";
import { totalOf } from "../creature/stacking.ts";

const RULE = "35-CBT-AOO";
/** Counters that begin with this go back to 0 when their creature's turn starts. */
export const THIS_ROUND = "round:";
const TAKEN = `${THIS_ROUND}opportunities`;

/** Whether one creature could make an armed melee attack on another from where they stand. */
export function threatens(run: Run, attackerId: string, targetId: string): boolean {
  return threateningArms(run, attackerId, targetId).length > 0;
}

function taken({ creature }: Figures): number {
  // An undo after the count has started again leaves it below 0.
  return Math.max(0, counted(creature, TAKEN));
}

function opportunitiesLeft(figures: Figures): number {
  const quick = hasQuality(figures, "combatReflexes");
  if (hasQuality(figures, "noOpportunities") || (figures.conditions.has("flatFooted") && !quick)) return 0;
  const granted = totalOf(figures, "opportunities", []).total;
  return 1 + granted + (quick ? Math.max(0, figures.modifiers.dex) : 0) - taken(figures);
}

/** Whether an attack of opportunity would be offered now. */
export function hasOpportunity(run: Run, attackerId: string, provokerId: string): boolean {
  return (
    run.snapshot.settings.opportunities === true &&
    isFighting(run, attackerId) &&
    isFighting(run, provokerId) &&
    threatens(run, attackerId, provokerId) &&
    opportunitiesLeft(run.figures(attackerId)) > 0 &&
    !run.rules.use.isDown(run.figures(provokerId)) &&
    viewOf(run, attackerId, provokerId).seen &&
    coverAgainst(run, attackerId, provokerId, true) === "none"
  );
}

/** Asks one creature's owners, and makes the attack if they want it. Gives the damage. */
export function offerOpportunity(
  run: Run,
  attackerId: string,
  provokerId: string,
  cause: Phrase,
  facts: string[] = [],
): number {
  if (!hasOpportunity(run, attackerId, provokerId)) return 0;
  const attacks = usableAttacks(run, attackerId, provokerId, threateningArms(run, attackerId, provokerId));
  if (attacks.length === 0) return 0;
  const names = { name: { creature: attackerId }, target: { creature: provokerId } };
  run.note(provokerId, msg("Combat.provokes", { cause }), { rule: RULE });
  const attack = chooseAttack(attacks, "opportunity", msg("Combat.askOpportunity", names), msg("Combat.letPass"));
  if (!attack) {
    run.note(attackerId, msg("Combat.letsPass"), { rule: RULE, tone: "aside" });
    return 0;
  }
  run.setCount(attackerId, TAKEN, taken(run.figures(attackerId)) + 1);
  run.note(provokerId, msg("Combat.takesOpportunity", { ...names, weapon: attack.use.name }), { rule: RULE });
  return woundWith(attack, ["opportunity", ...facts]);
}

/**
 * 35-CBT-AOO. Offers an attack of opportunity to each enemy that threatens the creature, or to those of `onlyFrom`
 * that do, and gives the damage that it took from them all. It may pause the card. Outside a fight it does nothing.
 */
export function provoke(run: Run, provokerId: string, cause: Phrase, onlyFrom?: string[]): number {
  const foes = onlyFrom?.filter((id) => !run.areAllies(id, provokerId)) ?? enemiesOf(run, provokerId);
  return foes.reduce((damage, id) => damage + offerOpportunity(run, id, provokerId, cause), 0);
}
