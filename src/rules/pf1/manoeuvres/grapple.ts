import { startLasting } from "../../common/buffs.ts";
import { hitsWall, shifted } from "../../common/pushing.ts";
import { hasQuality } from "../../common/qualities.ts";
import { lengthOf, stepsAlong } from "../../common/squares.ts";
import { counted } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { Run } from "../../engine/run.ts";
import type { Point } from "../../engine/snapshot.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { has } from "../../third/creature/conditions.ts";
import type { GrappleRules } from "../../third/edition.ts";
import { damage } from "../../third/injury/damage.ts";
import { stateOf } from "../../third/magic/states.ts";
import { chooseOne, type Manoeuvre } from "../../third/manoeuvres/contest.ts";
import { cannotBeHeld, dealHoldDamage, landAs, requirePartner, squeeze } from "../../third/manoeuvres/grab.ts";
import { aimAtPartner, dealUnarmed } from "../../third/manoeuvres/grapple.ts";
import { handsOf } from "../../third/manoeuvres/hands.ts";
import { endHold, holdOn, partnersOf, PIN, pinnedBy, startHold } from "../../third/manoeuvres/holds.ts";
import { heldItems } from "../../third/manoeuvres/items.ts";
import { attempt, provoking } from "./attempt.ts";

const RULE = "PF-CMB-3";
const KEPT_HOLD_BONUS = 5;
const TIE_PENALTY = -10;
const BONDS_DC = 20;
const BONDS = "tiedUp";

export function isHolder(run: Run, creatureId: string, otherId: string): boolean {
  return holdOn(run, creatureId, otherId)?.memo?.holds === true;
}

/** A check by the holder keeps up the hold for this round, or loses it. */
function grappleCheck(strike: Strike, rule: string, extra: Term[] = []): boolean {
  const { run, use, targetId } = strike;
  const hold = holdOn(run, use.userId, targetId);
  const keeps = hold?.memo?.holds === true;
  const held = { label: msg("Pf1.Term.keptHold"), value: keeps ? KEPT_HOLD_BONUS : 0 };
  const { succeeded } = attempt(strike, { kind: "grapple", rule, extra: [...extra, held] });
  if (keeps && succeeded) run.edit(use.userId, hold, { memo: { ...hold.memo, due: false } });
  else if (keeps) endHold(run, use.userId, targetId);
  return succeeded;
}

const CUT_OPEN = "cutOpen";

const gullet: GrappleRules["gullet"] = {
  open(use, targetId) {
    const { run, userId } = use;
    requireHold(use, targetId);
    if (stateOf(run, userId, CUT_OPEN)) run.refuse(msg("Pf1.monster.cutOpen"), "PF-UMR-3");
    return { escapeDc: run.rules.figure(run.figures(userId), "cmd.grapple").total };
  },
  cut: (run, id) => void run.start(id, { key: CUT_OPEN, name: msg("Pf1.monster.cutOpen"), discreet: true }),
};

/** A gullet that was cut open is whole again once its owner's wounds are. */
export function closeGullet(run: Run, creatureId: string): void {
  const cut = stateOf(run, creatureId, CUT_OPEN);
  if (cut && counted(run.creature(creatureId), "damage") <= 0) run.end(creatureId, cut);
}

export const GRAPPLING: GrappleRules = { condition: "grappled", traits: [], grabSize: 0, check: grappleCheck, gullet };

export function callForUpkeep(run: Run, creatureId: string): void {
  for (const otherId of partnersOf(run, creatureId)) {
    const hold = holdOn(run, creatureId, otherId);
    if (hold?.memo?.holds !== true || hold.memo.attached) continue;
    run.edit(creatureId, hold, { memo: { ...hold.memo, due: true } });
    run.note(creatureId, msg("Pf1.grapple.keepUp", { name: { creature: otherId } }), { rule: RULE });
    for (const action of ["damage", "pin"]) {
      const intent = { kind: "use" as const, by: creatureId, on: [otherId], feature: "grapple", action };
      run.offers.push({ to: creatureId, label: msg(`Pf1.grapple.offer.${action}`), intent });
    }
  }
}

/** A hold that its holder has not kept up ends with the turn. */
export function dropLapsedHolds(run: Run, creatureId: string): void {
  for (const otherId of partnersOf(run, creatureId)) {
    if (holdOn(run, creatureId, otherId)?.memo?.due === true) endHold(run, creatureId, otherId);
  }
}

function hasFullHands(figures: Figures): boolean {
  return figures.creature.profile.type === "humanoid" && heldItems(figures).length > 0;
}

export const startGrapple: Manoeuvre = {
  rule: RULE,
  allow({ run, userId }, targetId) {
    if (holdOn(run, userId, targetId)) run.refuse(msg("Manoeuvre.alreadyGrappling"), RULE);
  },
  begin: provoking("improvedGrapple"),
  land(strike) {
    const { run, use, targetId } = strike;
    const hands = { label: msg("Pf1.Term.fullHands"), value: hasFullHands(run.figures(use.userId)) ? -4 : 0 };
    if (cannotBeHeld(strike) || !grappleCheck(strike, RULE, [hands])) return;
    startHold(run, use.userId, targetId);
    squeeze(strike);
  },
};

export function requireHold(use: Use, targetId: string): void {
  requirePartner(use, targetId);
  if (!isHolder(use.run, use.userId, targetId)) use.run.refuse(msg("Pf1.grapple.notHolder"), RULE);
}

/** What the holder may do with the check that keeps up the hold. */
function whileKeeping(deed: (strike: Strike) => void): Manoeuvre {
  return {
    rule: RULE,
    plan(use) {
      aimAtPartner(use);
      if (hasQuality(use.run.figures(use.userId), "greaterGrapple")) use.action = { ...use.action, activation: "move" };
    },
    allow: requireHold,
    land(strike) {
      if (grappleCheck(strike, RULE)) deed(strike);
    },
  };
}

export const grappleDamage = whileKeeping((strike) => {
  const { run, use, targetId } = strike;
  if (dealHoldDamage(strike)) return;
  const hands = handsOf(run, use.userId, targetId, ({ feature }) => !feature.tags.includes("twoHanded"));
  const { arm } = chooseOne(run, use.userId, "weapon", hands) ?? {};
  if (arm) landAs(strike, { feature: arm.feature.id, action: arm.action.id }, arm.action.effects.filter(damage.is));
  else dealUnarmed(strike);
});

export const pin = whileKeeping((strike) => {
  const { run, use, targetId } = strike;
  const hold = holdOn(run, use.userId, targetId);
  if (hold && !pinnedBy(run, use.userId).includes(targetId)) {
    const name = msg("Manoeuvre.pinnedBy", { name: { creature: use.userId } });
    run.edit(use.userId, hold, { traits: [has("dexDenied")] });
    startLasting(strike, { key: PIN, name, by: use.userId, conditions: ["pinned"] }, name, RULE);
  }
  squeeze(strike);
});

function displacement({ variables }: Use): Point {
  return { x: SQUARE * (variables["input.east"] ?? 0), y: SQUARE * (variables["input.south"] ?? 0) };
}

export const dragAlong: Manoeuvre = {
  ...whileKeeping((strike) => {
    const { run, use, targetId } = strike;
    for (const id of [use.userId, targetId]) {
      const place = run.place(id);
      if (place) run.moveTo(id, shifted(place, displacement(use), 1));
    }
    run.note(targetId, msg("Pf1.grapple.dragged"), { rule: RULE });
    squeeze(strike);
  }),
  allow(use, targetId) {
    const { run, userId } = use;
    requireHold(use, targetId);
    const [way, most] = [displacement(use), Math.floor(run.rules.figure(run.figures(userId), "speed").total / 2)];
    const places = [userId, targetId].flatMap((id) => run.place(id) ?? []);
    const feet = lengthOf(stepsAlong([{ x: 0, y: 0 }, way]));
    if (feet > most) run.refuse(msg("Pf1.grapple.tooFar", { distance: { feet: most } }), RULE);
    if (places.some((place) => hitsWall(run, place, way))) run.refuse(msg("Manoeuvre.blocked"), RULE);
  },
};

export const tieUp: Manoeuvre = {
  rule: RULE,
  plan: aimAtPartner,
  allow({ run, userId }, targetId) {
    const { conditions } = run.figures(targetId);
    if (
      targetId !== userId &&
      (conditions.has("pinned") || conditions.has("helpless") || isHolder(run, userId, targetId))
    )
      return;
    run.refuse(msg("Pf1.grapple.notSubdued", { name: { creature: targetId } }), RULE);
  },
  land(strike) {
    const { run, use, targetId } = strike;
    const penalty = { label: msg("Pf1.grapple.tied"), value: TIE_PENALTY };
    if (isHolder(run, use.userId, targetId) && !grappleCheck(strike, RULE, [penalty])) return;
    endHold(run, use.userId, targetId);
    const cmb = run.rules.figure(run.figures(use.userId), "cmb").total;
    const name = msg("Pf1.grapple.tied");
    startLasting(
      strike,
      { key: BONDS, name, conditions: ["pinned"], memo: { cmb, escapeDc: BONDS_DC + cmb } },
      name,
      RULE,
    );
  },
};
