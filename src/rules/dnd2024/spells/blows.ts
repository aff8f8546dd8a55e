import * as v from "valibot";
import { describeAll } from "../../common/classes/fixed.ts";
import { immunity } from "../../common/immunity.ts";
import { type Figures, type Held, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { countSchema, effectListSchema, feetSchema, termSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { isFirstThisTurn } from "../combat/economy.ts";
import { distinct } from "../creature/stacking.ts";
import { damage } from "../harm/damage.ts";
import { amountOf, type Blow, blowScope, resistance, vulnerability } from "../harm/defences.ts";
import { endWhere } from "../lasting/running.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";

const RULE = "24-DMG-5";
const typeSchema = termSchema("Tag", FIFTH_DAMAGE_TYPES);
const sidesSchema = v.pipe(countSchema, v.minValue(1));

/** Rolls dice off one part of a blow. */
function lessen(blow: Blow, type: string, { source }: Held, by: string, sides: number[], least = 0): void {
  const { run, targetId } = blow.strike;
  const from = blow.parts.get(type) ?? 0;
  const faces = run.roll(by, "amount", sides);
  const total = faces.reduce((sum, face) => sum + face, 0);
  const to = Math.max(Math.min(least, from), from - total);
  blow.parts.set(type, to);
  const roll = { by, dice: faces.map((face, index) => ({ sides: sides[index] ?? face, face })), terms: [], total };
  run.note(targetId, msg("Sorcery.lessens", { name: source.name, from, to }), { rule: RULE, roll });
}

/** Dice come off the damage of one type that its holder takes. */
export const damageWard = defineTrait({
  kind: "damageWard",
  fields: {
    type: typeSchema,
    dice: v.optional(countSchema, 1),
    sides: sidesSchema,
    oncePerTurn: v.optional(v.boolean(), false),
  },
  describe({ type, dice, sides, oncePerTurn }) {
    const what = msg("Sorcery.damageWard", { dice: `${dice}d${sides}`, type: term("Tag", type) });
    return oncePerTurn ? msg("Fifth.Describe.oncePerTurn", { what }) : what;
  },
});

export function applyWards(blow: Blow): void {
  const { run, targetId } = blow.strike;
  for (const held of distinct(traitsOf(run.figures(targetId), damageWard))) {
    const { type, dice, sides, oncePerTurn } = held.trait;
    if (!blow.parts.get(type) || (oncePerTurn && !isFirstThisTurn(run, targetId, held.source.key))) continue;
    lessen(blow, type, held, targetId, Array<number>(dice).fill(sides));
  }
}

/** A die comes off the damage that its holder deals, down to `least`. */
export const weakened = defineTrait({
  kind: "weakened",
  fields: { sides: sidesSchema, least: v.optional(countSchema, 0) },
  describe: ({ sides }) => msg("Sorcery.weakened", { sides }),
});

export function applyWeakness(blow: Blow): void {
  const { run, use } = blow.strike;
  const [type] = blow.parts.keys();
  if (type === undefined || !run.figures(use.userId).traits.has(weakened.kind)) return;
  for (const held of distinct(traitsOf(run.figures(use.userId), weakened, strikeScope(blow.strike))))
    lessen(blow, type, held, use.userId, [held.trait.sides], held.trait.least);
}

/** Its holder's attacks deal this type of damage in place of their own, wherever that does as much or more. */
export const mayDeal = defineTrait({
  kind: "mayDeal",
  fields: { type: typeSchema },
  describe: ({ type }) => msg("Sorcery.mayDeal", { type: term("Tag", type) }),
});

function factorOf(blow: Blow, target: Figures, type: string): number {
  const has = (kind: typeof resistance | typeof immunity): boolean =>
    traitsOf(target, kind, blowScope(blow, [type])).some(
      ({ trait }) => trait.to.includes(type) || trait.to.includes("all"),
    );
  return has(immunity) ? 0 : (has(resistance) ? 0.5 : 1) * (has(vulnerability) ? 2 : 1);
}

export function chooseType(blow: Blow): void {
  const { parts, strike } = blow;
  const { run, use, targetId, facts } = strike;
  const [own] = parts.keys();
  if (own === undefined || !facts.has("hit")) return;
  const target = run.figures(targetId);
  const { trait, source } = traitsOf(run.figures(use.userId), mayDeal, strikeScope(strike))[0] ?? {};
  if (!trait || !source || trait.type === own || factorOf(blow, target, trait.type) < factorOf(blow, target, own))
    return;
  parts.set(trait.type, (parts.get(trait.type) ?? 0) + (parts.get(own) ?? 0));
  parts.delete(own);
  run.note(targetId, msg("Sorcery.dealsAs", { name: source.name, type: term("Tag", trait.type) }), { tone: "aside" });
}

/** Its effects join the damaging attacks and spells that reach its holder. */
export const exposed = defineTrait({
  kind: "exposed",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Sorcery.exposed", { what: describeAll(catalogue, [], effects, scope) }),
});

export function addExposure(strike: Strike): boolean {
  const { attack, nature, effects } = strike.use.action;
  const target = strike.run.figures(strike.targetId);
  if (!target.traits.has(exposed.kind) || !effects.some(damage.is) || (!attack && nature !== "spell")) return true;
  const added = distinct(traitsOf(target, exposed, defenceScope(strike))).flatMap(({ trait }) => trait.effects);
  strike.added = [...(strike.added ?? []), ...added];
  return true;
}

/** Once, it leaves its holder with 1 Hit Point in place of none, or turns a killing effect aside. */
export const deathWard = defineTrait({ kind: "deathWard", fields: {}, describe: () => msg("Sorcery.deathWard") });

export function spendDeathWard(run: Run, creatureId: string): boolean {
  const [held] = traitsOf(run.figures(creatureId), deathWard);
  if (!held) return false;
  run.note(creatureId, msg("Sorcery.wardsOffDeath", { name: held.source.name }), { tone: "success" });
  endWhere(run, creatureId, ({ id }) => id === held.source.id);
  return true;
}

/** Whoever caused it takes all the damage that its holder takes. It ends if they part, or that one falls. */
export const sharedWounds = defineTrait({
  kind: "sharedWounds",
  fields: { feet: feetSchema },
  describe: ({ feet }) => msg("Sorcery.sharedWounds", { distance: { feet } }),
});

export function settleBonds(run: Run, creatureId: string): void {
  for (const { trait, source } of traitsOf(run.figures(creatureId), sharedWounds)) {
    const { by } = source;
    const isKnown = by !== undefined && run.snapshot.creatures.has(by);
    if (isKnown && run.figures(by).hp.value > 0 && run.distance(by, creatureId) <= trait.feet) continue;
    endWhere(run, creatureId, ({ id }) => id === source.id);
  }
}

/** Whoever made a bond may have moved or fallen since, with no change to its holder. */
export function checkBonds(blow: Blow): void {
  if (amountOf(blow) > 0) settleBonds(blow.strike.run, blow.strike.targetId);
}

const passingOn = new WeakSet<Run>();

export function shareWounds({ run, targetId }: Strike, amount: number): void {
  if (passingOn.has(run)) return;
  for (const { source } of distinct(traitsOf(run.figures(targetId), sharedWounds))) {
    passingOn.add(run);
    if (source.by !== targetId) afflict(run, source.by ?? NOBODY, source.name, [damage.make({ amount })]);
    passingOn.delete(run);
  }
  settleBonds(run, targetId);
}
