import type { Attack } from "../../engine/action.ts";
import { widen } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { type Breakdown, sum } from "../../engine/modifiers.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { threatOf } from "../pieces/weapons.ts";
import { spendAid } from "./aid.ts";
import { armorClass } from "../creature/armor.ts";
import { attackBonus } from "./attack-bonus.ts";
import { immuneTo } from "../../common/immunity.ts";
import { hasEffectThatIs } from "./hostility.ts";
import { picksItsShot, termsOfPosition } from "./position.ts";
import { hasQuality } from "../../common/qualities.ts";
import { rangePenalty } from "./range.ts";
import { eludesSenses, viewOf } from "../perception/senses.ts";
import { type D20, rollChance, rollD20, succeeds } from "../tests.ts";
import { spendOnRoll } from "../one-roll.ts";
import { isUnerring } from "../spells/fog.ts";
import { confirmsUnrolled } from "../classes/criticals.ts";
import { rollsAgain } from "../classes/second-chance.ts";
import { totalOf } from "../creature/stacking.ts";

function blindFights(strike: Strike, fighterId: string, foeId: string): boolean {
  const fighter = strike.run.figures(fighterId);
  const melee = strike.use.facts.has("melee");
  return melee && hasQuality(fighter, "blindFight") && !eludesSenses(fighter, strike.run.figures(foeId));
}

/** Both sides' figures, with what the defender's not seeing the attacker does to them (35-INV-3, 35-ATK-4). */
function figuresOfAttack(strike: Strike, attack: Attack): { bonus: Breakdown; ac: Breakdown } {
  const { run, use, targetId, facts } = strike;
  const defender = run.figures(targetId);
  const view = viewOf(run, targetId, use.userId);
  const { forAttacker, forDefender } = termsOfPosition(strike);
  forAttacker.push(rangePenalty(strike), ...spendAid(run, use.userId, "attack", targetId));
  forDefender.push(...spendAid(run, targetId, "ac", use.userId));
  if (view.cause === "dark") {
    facts.add("dexDenied");
    forDefender.push({ label: term("Sight", "dark"), value: -2 });
  } else if (!view.seen && view.cause !== "blinded" && !blindFights(strike, targetId, use.userId)) {
    if (!hasQuality(defender, "uncannyDodge")) facts.add("dexDenied");
    forAttacker.push({ label: term("Condition", "invisible"), value: 2 });
  }
  const scope = widen(defenceScope(strike), view.seen ? ["seesFoe"] : []);
  if (hasQuality(defender, "dexDenied", scope)) facts.add("dexDenied");
  const { terms } = armorClass(defender, scope);
  return { bonus: attackBonus(use, attack, strikeScope(strike), forAttacker), ac: sum([...terms, ...forDefender]) };
}

/** True if concealment spoils the attack (35-ATK-4, 35-INV-8). */
export function isConcealed(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const view = viewOf(run, use.userId, targetId);
  const { cause } = view;
  if (!cause || (view.seen && picksItsShot(use))) return false;
  const fightsBlind = blindFights(strike, use.userId, targetId);
  // The option rolls once, against the chance of missing twice.
  const rollsOnce = fightsBlind && run.snapshot.settings.blindFightOnce === true;
  const missChance = rollsOnce ? Math.floor(view.missChance ** 2 / 100) : view.missChance;
  strike.facts.add("concealed");
  let chance = rollChance(run, targetId, "missChance", use.userId);
  if (chance.face <= missChance && fightsBlind && !rollsOnce) {
    run.note(targetId, msg("Reason.blindFight"), { rule: "35-INV-8", roll: chance.roll, tone: "aside" });
    chance = rollChance(run, targetId, "missChance", use.userId);
  }
  const ruling = run.ruling(targetId, "concealed", chance.face <= missChance);
  const params = { percent: missChance, cause: term("Sight", cause) };
  run.note(targetId, msg(ruling.value ? "Reason.concealmentMiss" : "Reason.concealmentPassed", params), {
    rule: "35-ATK-4",
    ruling,
    roll: chance.roll,
    tone: ruling.value ? "failure" : "success",
  });
  return ruling.value;
}

function canBeMultiplied({ run, use }: Strike): boolean {
  return use.action.effects.some(({ kind }) => run.rules.catalogue.effects.get(kind).qualities.includes("multiplied"));
}

/** 35-ATK-1, 35-ATK-2. */
export function rollAttack(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  const { attack } = use.action;
  if (!attack) return true;
  const { bonus, ac } = figuresOfAttack(strike, attack);
  const against = { of: targetId, label: term("Figure", attack.touch ? "touch" : "ac"), ...ac };
  const test = (purpose: string, step: string, [yes, no]: [string, string], rule: string): [boolean, D20] => {
    const own =
      purpose === "confirm" ? totalOf(run.figures(use.userId), purpose, bonus.terms, strikeScope(strike)) : bonus;
    const d20 = rollD20(run, { of: targetId, by: use.userId }, purpose, own);
    const ruling = run.ruling(targetId, step, succeeds(d20, ac.total));
    const tone = ruling.value ? "success" : "failure";
    run.note(targetId, msg(ruling.value ? yes : no), { rule, ruling, roll: d20.roll, against, tone });
    return [ruling.value, d20];
  };

  // Until a miss chance has been rolled, it is not yet a hit.
  const success = viewOf(run, use.userId, targetId).cause ? "Reason.onTarget" : "Reason.hit";
  const roll = (): [boolean, D20] => test("attack", "hit", [success, "Reason.miss"], "35-ATK-1");
  const first = roll();
  const [hit, d20] = !first[0] && rollsAgain(run, use.userId, "attack", strikeScope(strike)) ? roll() : first;
  run.record(targetId, { attackTotal: d20.total, hit: false, critical: false });
  const isSure = isUnerring(run.figures(use.userId));
  spendOnRoll(run, use.userId, "attackRoll");
  spendOnRoll(run, targetId, "attacked");
  if (!hit || (!isSure && isConcealed(strike))) return false;
  facts.add("hit");
  run.record(targetId, { hit: true });

  if (d20.face < threatOf(strike, attack.threat) || !canBeMultiplied(strike)) return true;
  const isImmune = immuneTo(run.figures(targetId), ["critical"], defenceScope(strike)) !== undefined;
  if (isImmune) {
    const secret = { of: targetId, instead: msg("Reason.noVitals") };
    run.note(targetId, msg("Reason.immuneToCritical"), { rule: "35-TYPE-4", tone: "aside", secret });
    // What a confirmed 20 does besides, such as beheading, is no critical hit.
    if (d20.face < 20 || !hasEffectThatIs(use, "severs")) return true;
  }
  const confirmed =
    confirmsUnrolled(strike) || test("confirm", "critical", ["Reason.critical", "Reason.notConfirmed"], "35-ATK-2")[0];
  const critical = confirmed && !isImmune;
  if (confirmed && d20.face === 20) facts.add("confirmedTwenty");
  if (critical) facts.add("critical");
  run.record(targetId, { critical });
  return true;
}
