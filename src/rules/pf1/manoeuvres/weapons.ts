import { pick } from "../../common/procedure.ts";
import { hasQuality } from "../../common/qualities.ts";
import type { Creature } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import type { Trait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { isUnarmed } from "../../third/combat/reach.ts";
import { armor, enhancementOf } from "../../third/creature/armor.ts";
import { takes } from "../../third/creature/conditions.ts";
import { damage } from "../../third/injury/damage.ts";
import { stateOf } from "../../third/magic/states.ts";
import { chooseOne, type Manoeuvre } from "../../third/manoeuvres/contest.ts";
import {
  blowsOf,
  canBeKnockedAway,
  chooseItem,
  damagePastHardness,
  disarmingHands,
  type Hand,
  handsOf,
  requireBoth,
} from "../../third/manoeuvres/hands.ts";
import { damageItem, DISARM, drop, durabilityOf, heldItems, isOfBody } from "../../third/manoeuvres/items.ts";
import { attempt, provoking } from "./attempt.ts";

const WIDE_MARGIN = 10;
const BROKEN = "itemBroken";

function disarmable(run: Run, creatureId: string): Feature[] {
  return heldItems(run.figures(creatureId)).filter(canBeKnockedAway);
}

export const disarm: Manoeuvre = {
  rule: "PF-CMB-7",
  allow(use, targetId) {
    requireBoth(use, targetId, disarmable(use.run, targetId), disarmingHands(use.run, use.userId, targetId), DISARM);
  },
  begin: provoking("improvedDisarm"),
  land(strike) {
    const { run, use, targetId } = strike;
    const items = disarmable(run, targetId);
    const item = chooseItem(use, items);
    const hand = chooseOne(run, use.userId, "weapon", disarmingHands(run, use.userId, targetId));
    if (!item || !hand) return;
    const { arm } = hand;
    const isBare = !arm || isUnarmed(run.figures(use.userId), arm.feature);
    const isSuited = arm?.feature.tags.some((tag) => tag.startsWith("disarm"));
    const extra = [
      { label: msg("Manoeuvre.bareHand"), value: isBare ? -4 : 0 },
      { label: hand.label, value: isSuited ? 2 : 0 },
    ];
    const { succeeded, margin } = attempt(strike, { kind: "disarm", rule: "PF-CMB-7", arm, extra });
    const weapon = arm && !isOfBody(arm.feature) ? arm.feature : undefined;
    if (margin <= -WIDE_MARGIN && weapon && canBeKnockedAway(weapon)) drop(run, use.userId, weapon, "PF-CMB-7");
    if (!succeeded) return;
    const second = margin >= WIDE_MARGIN ? items.filter((each) => each !== item).slice(0, 1) : [];
    for (const each of [item, ...second]) drop(run, targetId, each, "PF-CMB-7");
    if (!weapon) run.note(use.userId, msg("Manoeuvre.snatches", { item: item.name }), { rule: "PF-CMB-7" });
    else if (hasQuality(run.figures(use.userId), "greaterDisarm")) {
      run.note(targetId, msg("Pf1.manoeuvre.flung", { distance: { feet: 15 } }), { rule: "PF-CMB-7" });
    }
  },
};

function damageOn({ running }: Creature, itemId: string): number {
  return Number(running.find(({ memo }) => memo?.item === itemId && memo.damage !== undefined)?.memo?.damage ?? 0);
}

/** What an item's being broken does to its owner. */
function brokenTraits(owner: Figures, item: Feature): Trait[] {
  const worn = item.traits.find(armor.is);
  if (!worn) return takes(-2, ["attack", "damage"], `feature:${item.key}`);
  const type = worn.category === "shield" ? "shield" : "armor";
  return [
    modifier.make({ to: "ac", type, value: 0 - Math.ceil((worn.bonus + enhancementOf(owner, item)) / 2) }),
    ...takes(0 - worn.checkPenalty, ["skill"], "ability:str|ability:dex"),
  ];
}

/** An item is broken while it has lost half its hit points or more. */
export function settleBroken(run: Run, creatureId: string): void {
  const { running, features } = run.creature(creatureId);
  for (const id of new Set(running.flatMap(({ memo }) => memo?.item ?? memo?.broken ?? []))) {
    const [owner, item] = [run.figures(creatureId), features.find((each) => each.id === id)];
    const mark = running.find(({ memo }) => memo?.broken === id);
    const [taken, max] = item ? [damageOn(owner.creature, item.id), durabilityOf(owner, item).hitPoints] : [0, 1];
    const isBroken = item?.active === true && 2 * taken >= max && taken < max;
    if (mark && !isBroken) run.end(creatureId, mark);
    if (mark || !isBroken) continue;
    const name = msg("Pf1.manoeuvre.broken", { item: item.name });
    const traits = brokenTraits(owner, item);
    run.start(creatureId, {
      key: `${BROKEN}:${item.id}`,
      name,
      conditions: ["broken"],
      traits,
      memo: { broken: item.id },
    });
    run.note(creatureId, msg("Reason.plain", { name }), { rule: "PF-CMB-8" });
  }
}

/** A broken weapon threatens only on a 20, and only doubles. */
export function planBroken(use: Use): void {
  const { run, userId, feature, action } = use;
  if (!action.attack || !feature || !stateOf(run, userId, `${BROKEN}:${feature.id}`)) return;
  use.action = { ...action, attack: { ...action.attack, threat: 20, multiplier: 2 } };
}

function breakable(run: Run, creatureId: string): Feature[] {
  const figures = run.figures(creatureId);
  const worn = traitsOf(figures, armor).flatMap(({ source }) => source.feature ?? []);
  return [...new Set([...heldItems(figures), ...worn])];
}

function sunderingHands(run: Run, userId: string, targetId: string): Hand[] {
  return handsOf(run, userId, targetId, (arm) => blowsOf(arm).length > 0);
}

export const sunder: Manoeuvre = {
  rule: "PF-CMB-8",
  allow(use, targetId) {
    requireBoth(use, targetId, breakable(use.run, targetId), sunderingHands(use.run, use.userId, targetId), DISARM);
  },
  begin: provoking("improvedSunder"),
  land(strike) {
    const { run, use, targetId } = strike;
    const item = chooseItem(use, breakable(run, targetId));
    const { arm } = chooseOne(run, use.userId, "weapon", sunderingHands(run, use.userId, targetId)) ?? {};
    if (!item || !arm || !attempt(strike, { kind: "sunder", rule: "PF-CMB-8", arm }).succeeded) return;
    const amount = damagePastHardness(strike, arm, item);
    const left = durabilityOf(run.figures(targetId), item).hitPoints - damageOn(run.creature(targetId), item.id);
    const options = ["destroy", "spare"].map((id) => ({ id, label: term("Pf1.sunder", id) }));
    const spares =
      amount >= left && pick(run, use.userId, msg("Pf1.sunder.ask", { item: item.name }), options)?.id === "spare";
    if (amount > 0) damageItem(run, targetId, item, spares ? left - 1 : amount);
    if (amount > left && !spares && hasQuality(run.figures(use.userId), "greaterSunder")) {
      afflict(run, targetId, use.name, [
        damage.make({ amount: amount - left, type: blowsOf(arm)[0]?.type ?? "untyped" }),
      ]);
    }
  },
};
