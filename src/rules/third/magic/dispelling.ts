import * as v from "valibot";
import { quality } from "../../common/qualities.ts";
import type { Condition } from "../../engine/conditions.ts";
import type { Running } from "../../engine/creature.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { defineEffect, type Nature } from "../../engine/pieces.ts";
import { NOBODY } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Zone } from "../../engine/snapshot.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { reconcileBoard, zoneName, zonesInForce } from "../../engine/zones.ts";
import { totalOf } from "../creature/stacking.ts";
import { type D20, rollChance, rollD20 } from "../tests.ts";
import { type Casting, castingsAmong } from "./castings.ts";
import { bearsOn, isCast, isPsionic } from "./spell-resistance.ts";

const RULE = "35-CBT-DISPEL";
const BASE_DC = 11;
const FIELDS = ["antimagic", "nullPsionics"];

/** A summoned creature whose spell has been ended. */
export const DISMISSED: Condition = {
  id: "dismissed",
  rule: RULE,
  instantaneous: true,
  traits: [quality.make({ id: "noActions" }), quality.make({ id: "immobile" })],
};

/** 35-KIND-1 to 35-KIND-3, PSI-TRAN-1, PSI-TRAN-5. */
function canDispel({ run, action }: Use, nature: Nature): boolean {
  return isCast(nature) && bearsOn(isPsionic(action.nature), nature, run.snapshot.settings);
}

function isSummoning({ conditions }: Running): boolean {
  return conditions.includes("summoned");
}

function rollDispel(strike: Strike, effect: Dispel): D20 {
  const { run, use, targetId } = strike;
  const scope = strikeScope(strike);
  const label = msg(isPsionic(use.action.nature) ? "Term.manifesterLevel" : "Term.casterLevel");
  const base = [{ label, value: evaluate(effect.bonus, scope) }];
  return rollD20(
    run,
    { of: targetId, by: use.userId },
    "dispel",
    totalOf(run.figures(use.userId), "dispelCheck", base, scope),
  );
}

/** One dispel check. */
function overcomes(
  strike: Strike,
  effect: Dispel,
  { name, casterLevel, by }: Omit<Casting, "parts">,
  buffer = 0,
  earlier?: D20,
): boolean {
  const { run, use, targetId } = strike;
  if (effect.disjoins || (by === use.userId && by !== NOBODY)) {
    run.note(targetId, msg("Dispel.without", { name }), { rule: RULE, tone: "success" });
    return true;
  }
  const d20 = earlier ?? rollDispel(strike, effect);
  const total = BASE_DC + casterLevel + buffer;
  const ruling = run.ruling(targetId, "dispelled", d20.total >= total);
  const holds = { secret: { of: targetId, instead: msg("Dispel.somethingHolds") } };
  run.note(targetId, msg(ruling.value ? "Dispel.ends" : "Dispel.holds", { name }), {
    rule: RULE,
    ruling,
    roll: d20.roll,
    tone: ruling.value ? "success" : "failure",
    against: { of: by ?? targetId, label: msg("Term.dc"), total, terms: [] },
    ...(!ruling.value && holds),
  });
  return ruling.value;
}

function dispelCreature(strike: Strike, effect: Dispel): void {
  const { run, use, targetId } = strike;
  const { creature, level } = run.figures(targetId);
  // A summoning ticked by hand does not say what made it.
  const open = creature.running.filter(
    (each) =>
      each.zone === undefined &&
      !each.conditions.some((id) => FIELDS.includes(id)) &&
      (canDispel(use, each.nature) || (isSummoning(each) && !isCast(each.nature))),
  );
  const castings = castingsAmong(open, Math.max(1, level));
  if (castings.length === 0) {
    run.note(targetId, msg("Dispel.nothing"), { rule: RULE, tone: "aside" });
    return;
  }
  const onlyOne = use.facts.has("area") && !effect.disjoins;
  const buffer = totalOf(run.figures(targetId), "dispelDc", []).total;
  const only = effect.most === undefined ? undefined : rollDispel(strike, effect);
  let left = effect.most === undefined ? Infinity : Math.max(1, evaluate(effect.most, strikeScope(strike)));
  let discharged = false;
  for (const casting of castings) {
    if (left === 0) return;
    const isFirm = casting.parts.some(({ traits }) =>
      traits.some((each) => quality.is(each) && each.id === "firmlySet"),
    );
    if (isFirm && !effect.disjoins && (use.variables.casterLevel ?? 0) <= casting.casterLevel) {
      run.note(targetId, msg("Dispel.holds", { name: casting.name }), { rule: RULE, tone: "failure" });
      continue;
    }
    const summons = casting.parts.some(isSummoning);
    if ((discharged && !summons) || !overcomes(strike, effect, casting, buffer, only)) continue;
    left--;
    for (const part of casting.parts) run.end(targetId, part);
    if (!summons) discharged = onlyOne;
    else {
      run.start(targetId, { key: DISMISSED.id, name: term("Condition", DISMISSED.id), conditions: [DISMISSED.id] });
      run.note(targetId, msg("Dispel.dismissed"), { rule: RULE });
    }
  }
}

function startsWithin({ area }: Use, { centre }: Zone): boolean {
  return area?.origin !== undefined && Math.hypot(centre.x - area.origin.x, centre.y - area.origin.y) <= area.feet;
}

/** A lasting area whose origin is in the burst gets a check of its own. Antimagic is beyond it (35-AM-7). */
function dispelZones(use: Use, effect: Dispel): void {
  const { run, userId } = use;
  for (const zone of run.zones) {
    const { nature = "ex", casterLevel = 1, by, conditions, elsewhere } = zone;
    const isOpen = elsewhere === undefined && canDispel(use, nature) && !conditions.some((id) => FIELDS.includes(id));
    if (!isOpen || !startsWithin(use, zone)) continue;
    const strike = { run, use, targetId: userId, facts: new Set<string>() };
    if (!overcomes(strike, effect, { name: zoneName(zone), casterLevel, by })) continue;
    run.zones = run.zones.filter(({ id }) => id !== zone.id);
  }
}

/** Targeted, it tries every spell on the creature; in an action with an area, it stops at the first that it ends. */
export const dispel = defineEffect({
  kind: "dispel",
  order: 5,
  qualities: [],
  fields: {
    /** All that is added to the d20, with its cap. */
    bonus: v.optional(formulaSchema, "min(@casterLevel,10)"),
    /** With it, one roll meets each spell in turn, the strongest first, until so many have ended. */
    most: v.optional(formulaSchema),
    /** It ends every spell with no check, and may end an antimagic field. */
    disjoins: v.optional(v.boolean(), false),
  },
  describe: ({ bonus, disjoins }, scope): Phrase =>
    disjoins ? msg("Dispel.describeDisjunction") : msg("Dispel.describe", { bonus: formulaPhrase(bonus, scope) }),
  land(strike, effects): void {
    for (const effect of effects) dispelCreature(strike, effect);
  },
  place(use, effects): void {
    for (const effect of effects) dispelZones(use, effect);
  },
});

interface Dispel {
  bonus: number | string;
  most?: number | string | undefined;
  disjoins: boolean;
}

function endsField({ run, userId, variables }: Use, subject: string, name: Phrase): boolean {
  const percent = variables.casterLevel ?? 0;
  const { face, roll } = rollChance(run, userId, "disjunction");
  const ruling = run.ruling(subject, "disjoined", face <= percent);
  const message = msg(ruling.value ? "Dispel.fieldEnds" : "Dispel.fieldHolds", { name, percent });
  run.note(subject, message, { rule: "35-AM-7", ruling, roll, tone: ruling.value ? "success" : "failure" });
  return ruling.value;
}

/** 35-AM-7: one roll for each field that it meets, before the field can shelter anyone. */
export function disjoinFields(use: Use): boolean {
  const { run } = use;
  if (!use.action.effects.some((effect) => dispel.is(effect) && effect.disjoins)) return true;
  const fields = FIELDS.filter((id) => bearsOn(id === "nullPsionics", use.action.nature, run.snapshot.settings));
  const isField = ({ conditions }: Zone | Running): boolean => conditions.some((id) => fields.includes(id));
  const onTargets = use.targetIds.flatMap((id) =>
    run
      .creature(id)
      .running.filter(isField)
      .map((running) => ({ id, running })),
  );
  for (const zone of zonesInForce(run).filter(isField)) {
    const isMet = onTargets.some(({ running }) => running.zone === zone.id) || startsWithin(use, zone);
    if (!isMet || !endsField(use, use.userId, zoneName(zone))) continue;
    run.zones = run.zones.filter(({ id }) => id !== zone.id);
    const carried =
      zone.follows === undefined ? undefined : run.creature(zone.follows).running.find(({ id }) => id === zone.running);
    if (carried) run.end(zone.follows ?? NOBODY, carried);
  }
  for (const { id, running } of onTargets) {
    if (running.zone === undefined && endsField(use, id, running.name)) run.end(id, running);
  }
  reconcileBoard(run);
  return true;
}

export function reachUnlessDismissed({ run, targetId }: Strike): boolean {
  if (!run.figures(targetId).conditions.has(DISMISSED.id)) return true;
  run.note(targetId, msg("Dispel.gone"), { rule: RULE, tone: "failure" });
  return false;
}
