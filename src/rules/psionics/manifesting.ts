import * as v from "valibot";
import { isFollowUp, powerListSchema } from "../engine/action.ts";
import { abilitySchema, counted, modifierOf } from "../engine/creature.ts";
import { type Feature, writtenLevel } from "../engine/feature.ts";
import { type Figures, type Held, type Pool, traitsOf } from "../engine/figures.ts";
import { evaluate } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { modifier } from "../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { countSchema, idSchema } from "../engine/schema.ts";
import type { Use } from "../engine/use.ts";
import { castingLevel } from "../third/magic/spellcasting.ts";
import { rowFor } from "../common/pools.ts";
import { totalOf } from "../third/creature/stacking.ts";

export const POWER_POINTS = "powerPoints";

export const manifesting = defineTrait({
  kind: "manifesting",
  fields: {
    classId: idSchema,
    ability: abilitySchema,
    /** Levels of manifesting that the creature has by nature. Its class levels add to them (35-PSI-2). */
    innateLevel: v.optional(countSchema, 0),
    /** Power points a day, by class level from 1. */
    points: v.optional(v.array(countSchema), []),
    /** The lists that it takes its powers from. */
    lists: v.optional(v.array(powerListSchema), []),
    /** By class level from 1: how many powers it knows, and their highest level. */
    known: v.optional(v.array(countSchema), []),
    topLevel: v.optional(v.array(countSchema), []),
  },
  describe: ({ ability }) => msg("Describe.manifesting", { ability: term("Ability", ability) }),
});

export type Manifesting = PieceOf<typeof manifesting>;

const merged = new WeakMap<Figures, Held<Manifesting>[]>();

/** 35-PSI-2, 35-PSI-3: one for each class. Innate manifesting joins the class that it copies, and uses its tables. */
export function manifestersOf(figures: Figures): Held<Manifesting>[] {
  const known = merged.get(figures);
  if (known) return known;
  const all = traitsOf(figures, manifesting);
  const classes = [...new Set(all.map(({ trait }) => trait.classId))].flatMap((classId) => {
    const same = all.filter(({ trait }) => trait.classId === classId);
    const [main] = same.toSorted((a, b) => b.trait.points.length - a.trait.points.length);
    const innateLevel = Math.max(...same.map(({ trait }) => trait.innateLevel));
    return main ? [{ ...main, trait: { ...main.trait, innateLevel } }] : [];
  });
  merged.set(figures, classes);
  return classes;
}

/** One more list for a class, as a psion's discipline gives. */
export const powerList = defineTrait({
  kind: "powerList",
  fields: { classId: idSchema, list: powerListSchema },
  describe: ({ list }) => msg("Describe.powerList", { list: term("PowerList", list) }),
});

/** PSI-DISC-8: the power's level for this class. Nothing if it is on none of the class's lists. */
export function listedLevel(figures: Figures, { classId, lists }: Manifesting, feature: Feature): number | undefined {
  const added = traitsOf(figures, powerList).filter(({ trait }) => trait.classId === classId);
  const own = [...lists, ...added.map(({ trait }) => trait.list)];
  const levels = feature.actions.flatMap((action) => action.lists ?? []).filter(({ list }) => own.includes(list));
  return levels.length > 0 ? Math.min(...levels.map(({ level }) => level)) : undefined;
}

/** The class that a power is manifested through: the one it names, else the first that lists it, else the first. */
export function manifesterOf(figures: Figures, feature: Feature | undefined): Held<Manifesting> | undefined {
  const all = manifestersOf(figures);
  return (
    all.find(({ trait }) => trait.classId === feature?.classId) ??
    all.find(({ trait }) => feature && listedLevel(figures, trait, feature) !== undefined) ??
    all[0]
  );
}

/** Its level for this owner. Off the owner's lists it is the feature's own. */
export function powerLevel(figures: Figures, feature: Feature): number {
  const held = manifesterOf(figures, feature);
  return (held && listedLevel(figures, held.trait, feature)) ?? writtenLevel(feature);
}

export function planPowerLevel({ run, userId, feature, action, variables }: Use): void {
  if (feature?.type === "power" && action.nature === "power")
    variables.spellLevel = powerLevel(run.figures(userId), feature);
}

/** PSI-PP-1. */
function reserveWith(figures: Figures, modifierFor: (trait: Manifesting) => number): number {
  const classes = manifestersOf(figures).map(({ trait, source }) => {
    const level = castingLevel(figures, trait);
    const bonus = Math.max(0, Math.floor((modifierFor(trait) * level) / 2));
    return { label: source.name, value: (rowFor(trait.points, level) ?? 0) + bonus };
  });
  return Math.max(0, totalOf(figures, POWER_POINTS, classes).total);
}

/** The maximum follows the key score; the points in hand do not rise with it until the next refill. */
export function powerPoints(figures: Figures): Pool {
  const { creature } = figures;
  const max = reserveWith(figures, ({ ability }) => figures.modifiers[ability]);
  const capacity = reserveWith(figures, ({ ability }) => {
    const increases = creature.profile.levels.filter(({ increase }) => increase === ability).length;
    const inborn = traitsOf(figures, modifier)
      .filter(({ trait, source }) => trait.to === ability && source.feature?.type === "race")
      .reduce((total, { trait }) => total + evaluate(trait.value, figures.scope), 0);
    return modifierOf((creature.profile.abilities[ability] ?? 10) + increases + inborn);
  });
  const value = Math.min(max, Math.max(0, capacity - counted(creature, POWER_POINTS)));
  return { id: POWER_POINTS, name: msg("Pool.powerPoints"), value, max, capacity };
}

/** PSI-PP-1: points that a falling maximum takes stay lost when it rises again. */
export function trimReserve(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!figures.traits.has(manifesting.kind)) return;
  const { max, capacity } = powerPoints(figures);
  if (capacity - counted(figures.creature, POWER_POINTS) > max) run.setCount(creatureId, POWER_POINTS, capacity - max);
}

/** PSI-PP-6. */
export function emptyReserveOnDeath(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!figures.conditions.has("dead")) return;
  const { value, capacity } = powerPoints(figures);
  if (value === 0) return;
  run.setCount(creatureId, POWER_POINTS, capacity);
  run.note(creatureId, msg("Reason.reserveEmptied"), { rule: "PSI-PP-6", tone: "aside", secret: { of: creatureId } });
}

export function manifestingOf({ run, userId, feature, action }: Use): Held<Manifesting> | undefined {
  return action.nature === "power" ? manifesterOf(run.figures(userId), feature) : undefined;
}

/** PSI-COST-1. */
export function baseCost(level: number): number {
  return Math.max(1, 2 * level - 1);
}

/** What counts against the cap. A wild surge pays some of it. */
export function costOf({ variables }: Use): number {
  return baseCost(variables.spellLevel ?? 1) + (variables.extra ?? 0) + (variables.metapsionic ?? 0);
}

/** PSI-COST-2, PSI-COST-4. */
export function planPowerCost(use: Use): void {
  if (use.action.nature !== "power" || isFollowUp(use.action)) return;
  const amount = costOf(use) - (use.variables.freePoints ?? 0);
  use.costs.push({ pool: powerPoints(use.run.figures(use.userId)), amount, rule: "PSI-COST-1" });
  const { extra = 0 } = use.variables;
  if (extra > 0) use.labels.push(msg("Describe.augmented", { count: extra }));
}

/** PSI-MAN-2, PSI-COST-3. */
export function allowPower(use: Use): void {
  const { run, userId, action, variables } = use;
  if ((action.nature !== "power" && action.nature !== "psiLike") || isFollowUp(action)) return;
  const { casterLevel: level = 0, spellLevel = 1, extra = 0 } = variables;
  if (costOf(use) > level && (action.nature === "power" || extra > 0)) {
    run.refuse(msg("Refusal.overCap", { cost: costOf(use), level }), "PSI-COST-3");
  }
  if (action.nature !== "power") return;
  const held = manifestingOf(use);
  if (!held) return run.refuse(msg("Refusal.notAManifester"), "PSI-MAN-1");
  const least = held.trait.topLevel.findIndex((top) => top >= spellLevel) + 1;
  if ((use.choices.casterLevel ?? castingLevel(run.figures(userId), held.trait)) < least) {
    run.refuse(msg("Psionics.Refusal.leastLevel", { name: use.name, least }), "PSI-ML-2");
  }
  const { scores } = run.figures(userId);
  for (const [ability, needed] of [[held.trait.ability, 10 + spellLevel] as const, ["int", 1] as const]) {
    if ((scores[ability] ?? 0) >= needed) continue;
    run.refuse(msg("Refusal.keyAbility", { ability: term("Ability", ability), needed }), "PSI-MAN-2");
  }
}
