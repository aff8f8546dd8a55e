import * as v from "valibot";
import { poolOf } from "../../common/pools.ts";
import { isFollowUp } from "../../engine/action.ts";
import { counted } from "../../engine/creature.ts";
import { DAY } from "../../engine/duration.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Pool, traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { quantityLeft, usedCounter } from "../../engine/possessions.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import { countSchema, idSchema, integerSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { abilityOf } from "../combat/attack-bonus.ts";
import { isCasting } from "../magic/casting.ts";
import { slotPools, spellcasting } from "../magic/slots.ts";
import { makeCheck } from "../rolls/checks.ts";

const RULE = "24-ACT-5";
const CHARGES = "charges:";
/** A scroll's save DC by spell level. Its attack bonus is 8 less. */
const SCROLL_DCS = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19];
const [DC_BASE, SCROLL_CHECK] = [8, 10];

/** An item's charges. Each day it regains `dice` dice and `plus`. A `fragile` one may break as its last is spent. */
export const charges = defineTrait({
  kind: "charges",
  fields: {
    max: countSchema,
    dice: v.optional(v.pipe(countSchema, v.maxValue(100)), 0),
    sides: v.optional(v.pipe(countSchema, v.minValue(1)), 6),
    plus: v.optional(countSchema, 0),
    fragile: v.optional(v.boolean(), false),
  },
  describe({ max, dice, sides, plus, fragile }) {
    const amount = [...(dice > 0 ? [`${dice}d${sides}`] : []), ...(plus > 0 ? [plus] : [])].join(" + ");
    return list([
      msg("Sorcery.charges", { max }),
      ...(amount ? [msg("Sorcery.eachDay", { amount })] : []),
      ...(fragile ? [msg("Sorcery.mayBreak")] : []),
    ]);
  },
});

/** What one of an item's actions costs, and the figures that it has in place of its user's. */
export const itemPower = defineTrait({
  kind: "itemPower",
  fields: {
    action: v.optional(idSchema, "main"),
    /** The action's input "extra" adds charges, and as many slot levels. */
    charges: v.optional(countSchema),
    slot: v.optional(v.pipe(countSchema, v.maxValue(9))),
    dc: v.optional(countSchema),
    attack: v.optional(integerSchema),
    /** It needs no Concentration. */
    effortless: v.optional(v.boolean(), false),
  },
  describe({ action, charges: count, slot, dc, attack, effortless }) {
    const what = list([
      ...(count === undefined ? [] : [msg("Sorcery.costs", { count })]),
      ...(slot === undefined ? [] : [msg("Describe.level", { level: slot })]),
      ...(dc === undefined ? [] : [msg("Sheet.Action.dc", { dc })]),
      ...(attack === undefined ? [] : [msg("Sorcery.toHit", { bonus: { signed: attack } })]),
      ...(effortless ? [msg("Sorcery.noConcentration")] : []),
    ]);
    return action === "main" ? what : msg("Fifth.Describe.named", { name: term("Feature", action), what });
  },
});

/** On gear that has a spell's actions, with their lists. */
export const spellScroll = defineTrait({ kind: "spellScroll", fields: {}, describe: () => msg("Sorcery.spellScroll") });

function chargesOf(figures: Figures, feature: Feature): Pool[] {
  const name = msg("Sorcery.pool", { name: feature.name });
  return feature.traits.filter(charges.is).map(({ max }) => poolOf(figures, CHARGES + feature.id, name, max));
}

export function chargePools(figures: Figures): Pool[] {
  return figures.creature.features.flatMap((feature) => chargesOf(figures, feature));
}

/** What a spell allows while it runs has that spell's id before its own. */
function powerOf({ feature, action, variables }: Use): PieceOf<typeof itemPower> | undefined {
  if (!feature) return undefined;
  const dc = feature.traits.some(spellScroll.is) ? SCROLL_DCS[variables.spellLevel ?? 0] : undefined;
  if (dc !== undefined) return itemPower.make({ dc, attack: dc - DC_BASE });
  return feature.traits
    .filter(itemPower.is)
    .find((each) => each.action === action.id || action.id.startsWith(`${each.action}-`));
}

export function planItemPower(use: Use): void {
  const { run, userId, feature, action, variables, costs } = use;
  // Gear keeps no level, so a scroll takes its spell's from the lists.
  if (feature?.traits.some(spellScroll.is)) variables.spellLevel = feature.actions[0]?.lists?.[0]?.level ?? 0;
  const power = powerOf(use);
  if (!power || !feature) return;
  const { save, attack, duration } = action;
  use.action = {
    ...action,
    ...(save && power.dc !== undefined && { save: { ...save, dc: power.dc } }),
    ...(attack && power.attack !== undefined && { attack: { ...attack, total: power.attack } }),
    ...(duration && power.effortless && { duration: { ...duration, concentration: false } }),
  };
  if (isFollowUp(action)) return;
  const [extra = 0, level = 0] = [variables["input.extra"], variables.spellLevel];
  const slot = (power.slot ?? level) + extra;
  if (action.nature === "spell") use.action.level = slot;
  if (power.charges === undefined || use.unrestricted) return;
  const amount = power.charges + extra;
  costs.push(...chargesOf(run.figures(userId), feature).map((pool) => ({ pool, amount, rule: RULE })));
}

/** A spell with no save of its own may still call for one later. */
export function planItemDc(use: Use): void {
  const dc = powerOf(use)?.dc;
  if (dc !== undefined) use.variables.dc = dc;
}

function isScroll(use: Use): boolean {
  return isCasting(use) && !use.unrestricted && (use.feature?.traits.some(spellScroll.is) ?? false);
}

export function allowItem(use: Use): void {
  const { run, userId, feature, action, name } = use;
  if (feature?.traits.some(charges.is) && quantityLeft(run.creature(userId), feature) === 0)
    run.refuse(msg("Sorcery.broken", { name: feature.name }), RULE);
  if (!isScroll(use)) return;
  const classes = traitsOf(run.figures(userId), spellcasting).map(({ trait }) => trait.classId);
  if (!action.lists?.some(({ list: id }) => classes.includes(id)))
    run.refuse(msg("Sorcery.Refusal.notOnList", { name }), RULE);
}

/** False: the spell is beyond its reader, and the scroll is wasted. */
export function readScroll(use: Use): boolean {
  const { run, userId, variables, facts } = use;
  const level = variables.spellLevel ?? 0;
  if (!isScroll(use) || level === 0 || slotPools(run.figures(userId)).some((pool) => pool.level >= level)) return true;
  const { passed } = makeCheck(run, {
    by: userId,
    figure: `check.${abilityOf(use)}`,
    dc: SCROLL_CHECK + level,
    rule: RULE,
  });
  if (passed) return true;
  facts.add("lost");
  run.note(userId, msg("Sorcery.scrollWasted"), { tone: "failure" });
  return false;
}

export function riskLastCharge({ run, userId, feature, costs }: Use): void {
  const isEmptied = costs.some(
    ({ pool, amount }) => pool.id.startsWith(CHARGES) && amount > 0 && pool.value === amount,
  );
  if (!isEmptied || !feature?.traits.filter(charges.is).some(({ fragile }) => fragile)) return;
  const face = run.rollOne(userId, "lastCharge", 20);
  const ruling = run.ruling(userId, "passed", face > 1);
  const roll = { by: userId, dice: [{ sides: 20, face }], terms: [], total: face };
  run.note(userId, msg(ruling.value ? "Sorcery.survives" : "Sorcery.broken", { name: feature.name }), { ruling, roll });
  if (!ruling.value) run.count(userId, usedCounter(feature), 1);
}

function recharging({ creature }: Figures): [Feature, PieceOf<typeof charges>][] {
  return creature.features
    .filter(({ id }) => counted(creature, CHARGES + id) > 0)
    .flatMap((feature) =>
      feature.traits.filter(charges.is).map((trait): [Feature, PieceOf<typeof charges>] => [feature, trait]),
    )
    .filter(([, { dice, plus }]) => dice + plus > 0);
}

/** The rules know no dawn, so charges come back a day after the first was spent. */
export const dailyCharges: Rhythm = {
  seconds: DAY,
  applies: (figures) => recharging(figures).length > 0,
  beat(run, creatureId) {
    for (const [{ id, name }, { dice, sides, plus }] of recharging(run.figures(creatureId))) {
      const faces = run.roll(creatureId, "amount", Array<number>(dice).fill(sides));
      const count = Math.min(
        counted(run.creature(creatureId), CHARGES + id),
        faces.reduce((sum, face) => sum + face, plus),
      );
      run.count(creatureId, CHARGES + id, -count);
      run.note(creatureId, msg("Sorcery.regains", { name: msg("Sorcery.pool", { name }), count }), {
        rule: RULE,
        secret: { of: creatureId },
      });
    }
  },
};
