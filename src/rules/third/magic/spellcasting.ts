import * as v from "valibot";
import { poolOf, rowFor } from "../../common/pools.ts";
import { isFollowUp } from "../../engine/action.ts";
import { abilitySchema, modifierOf } from "../../engine/creature.ts";
import { type Feature, writtenLevel } from "../../engine/feature.ts";
import { type Figures, type Held, type Pool, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { countSchema, idSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import type { CastingSource } from "../edition.ts";
import { listedSpellLevel } from "../spells/lists.ts";
import { levelsAdded } from "../spells/metamagic-pieces.ts";
import { addedSlots } from "../classes/caster-traits.ts";

export const spellcasting = defineTrait({
  kind: "spellcasting",
  fields: {
    classId: idSchema,
    ability: abilitySchema,
    /** Spells are prepared in their slots, not chosen as they are cast. */
    prepares: v.optional(v.boolean(), true),
    arcane: v.optional(v.boolean(), false),
    /** Levels of casting that the creature has by nature. Its class levels add to them. */
    innateLevel: v.optional(countSchema, 0),
    /** Its caster level is half its level, as a paladin's is. */
    halfLevel: v.optional(v.boolean(), false),
    /** Its caster level is so much below its level, as a Pathfinder paladin's is. */
    levelLag: v.optional(countSchema),
    /** By class level from 1, then by spell level from 0. Null: none at all; 0: bonus slots only. */
    slots: v.array(v.array(v.nullable(countSchema))),
  },
  describe: ({ ability, prepares }) =>
    msg(prepares ? "Describe.preparedCasting" : "Describe.spontaneousCasting", { ability: term("Ability", ability) }),
});

export type Spellcasting = PieceOf<typeof spellcasting>;

export function castingLevel(
  figures: Figures,
  { classId, innateLevel }: { classId: string; innateLevel: number },
): number {
  return innateLevel + (figures.classLevels[classId] ?? 0);
}

export function casterLevelIn(figures: Figures, source: CastingSource): number {
  const level = castingLevel(figures, source);
  return source.halfLevel ? Math.floor(level / 2) : Math.max(0, level - (source.levelLag ?? 0));
}

export function slotPool(figures: Figures, { trait, source }: Held<Spellcasting>, level: number): Pool {
  const base = rowFor(trait.slots, castingLevel(figures, trait))?.[level] ?? null;
  const modifier = modifierOf(figures.scores[trait.ability]);
  const bonus = level > 0 && modifier >= level ? 1 + Math.floor((modifier - level) / 4) : 0;
  const name = msg("Pool.slots", { source: source.name, level });
  return poolOf(
    figures,
    `slot:${trait.classId}:${level}`,
    name,
    base === null ? 0 : base + bonus + addedSlots(figures, trait.classId, level),
  );
}

export function slotPools(figures: Figures): Pool[] {
  const levels = Array.from({ length: 10 }, (_, level) => level);
  return traitsOf(figures, spellcasting)
    .flatMap((held) => levels.map((level) => slotPool(figures, held, level)))
    .filter(({ max }) => max > 0);
}

/** The class that a spell is cast through: the one it names, else the first that lists it, else the first. */
export function casterOf(figures: Figures, feature: Feature | undefined): Held<Spellcasting> | undefined {
  const all = traitsOf(figures, spellcasting);
  if (feature?.classId !== undefined) return all.find(({ trait }) => trait.classId === feature.classId);
  return all.find(({ trait }) => feature && listedSpellLevel(figures, trait.classId, feature) !== undefined) ?? all[0];
}

/** Its level for this owner. Off the owner's lists it is the feature's own. */
export function spellLevel(figures: Figures, feature: Feature): number {
  const held = casterOf(figures, feature);
  const listed = held && listedSpellLevel(figures, held.trait.classId, feature);
  return listed ?? writtenLevel(feature);
}

/** The level of the slot that it is prepared in, metamagic included. */
export function slotLevel(figures: Figures, feature: Feature): number {
  return spellLevel(figures, feature) + levelsAdded(feature);
}

export function planSpellLevel(use: Use): void {
  const { run, userId, feature, variables } = use;
  if (feature?.type === "spell" && castingOf(use)) variables.spellLevel = spellLevel(run.figures(userId), feature);
}

export function castingOf({ run, userId, feature, action }: Use): Held<Spellcasting> | undefined {
  if (action.nature !== "spell" || action.casterLevel !== undefined) return undefined;
  return casterOf(run.figures(userId), feature);
}

export function planSlot(use: Use): void {
  const casting = castingOf(use);
  const { feature } = use;
  if (!casting || !feature || use.unrestricted || isFollowUp(use.action)) return;
  const figures = use.run.figures(use.userId);
  // One who does not prepare may pay with a higher slot.
  const chosen = casting.trait.prepares ? 0 : (use.choices.slot ?? 0);
  const level = Math.max(chosen, use.variables.slotLevel ?? use.variables.spellLevel ?? 0);
  use.costs.push({ pool: slotPool(figures, casting, level), amount: 1 });
  if (!casting.trait.prepares) return;
  const name = msg("Pool.prepared", { name: feature.name });
  use.costs.push({ pool: poolOf(figures, `cast:${feature.id}`, name, feature.prepared), amount: 1 });
}

export function allowSpell(use: Use): void {
  const { run, userId, action, unrestricted, variables } = use;
  const casting = castingOf(use);
  if (!casting) {
    if (action.nature === "spell" && action.casterLevel === undefined && !unrestricted)
      run.refuse(msg("Refusal.notACaster"));
    return;
  }
  const { ability } = casting.trait;
  const needed = 10 + (variables.spellLevel ?? 0);
  if ((run.figures(userId).scores[ability] ?? 0) < needed) {
    run.refuse(msg("Refusal.keyAbility", { ability: term("Ability", ability), needed }));
  }
}
