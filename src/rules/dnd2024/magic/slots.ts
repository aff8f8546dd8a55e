import * as v from "valibot";
import { poolOf, rowFor } from "../../common/pools.ts";
import { RECOVERIES } from "../../engine/action.ts";
import { abilitySchema } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Pool, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, formulaSchema, idSchema, termSchema } from "../../engine/schema.ts";
import { usesCounter } from "../rests/uses.ts";

export const SLOT = "slot:";
export const PACT_SLOTS = "slot:pact";

/** By caster level from 1, then by slot level from 1. */
// prettier-ignore
const SLOTS = [
  "2", "3", "42", "43", "432", "433", "4331", "4332", "43331", "43332", "433321", "433321", "4333211", "4333211",
  "43332111", "43332111", "433321111", "433331111", "433332111", "433332211",
];

export const spellcasting = defineTrait({
  kind: "spellcasting",
  rule: "24-SPELL-1",
  fields: {
    classId: idSchema,
    ability: abilitySchema,
    progression: v.optional(choiceSchema("Casting", ["full", "half", "third", "pact", "none"]), "none"),
    /** Levels of casting that the creature has by nature. */
    innateLevel: v.optional(countSchema, 0),
  },
  describe: ({ ability, progression }) =>
    msg("Fifth.Describe.spellcasting", { ability: term("Ability", ability), slots: term("Casting", progression) }),
});
export type Spellcasting = PieceOf<typeof spellcasting>;

/** Spells that are cast with no slot: at will, or each so many times. */
export const freeCasting = defineTrait({
  kind: "freeCasting",
  rule: "24-SPELL-1",
  fields: {
    /** Left out, the spell that has this trait. */
    spells: v.optional(v.array(termSchema("Feature", [])), []),
    uses: v.optional(formulaSchema),
    per: v.optional(choiceSchema("Recovery", RECOVERIES), "long"),
    /** The level that they are cast at, where it is not their own. */
    slot: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(9))),
  },
  describe({ spells, uses, per }, scope) {
    const name =
      uses === undefined ? msg("Fifth.atWill") : msg(`Describe.usesPer.${per}`, { count: formulaPhrase(uses, scope) });
    if (spells.length === 0) return msg("Classes.castsFree", { name });
    return msg("Fifth.Describe.freeCasting", { name, what: list(spells.map((key) => term("Feature", key))) });
  },
});

export interface Slots extends Pool {
  level: number;
}

function levelIn(figures: Figures, { classId, innateLevel }: Spellcasting): number {
  return innateLevel + (figures.classLevels[classId] ?? 0);
}

/** The levels of several classes add up: half of a half caster's, rounded up, and a third of a third caster's. */
function casterLevel(figures: Figures, casters: readonly Spellcasting[]): number {
  const sharing = casters.filter(({ progression }) => progression !== "pact" && progression !== "none");
  return sharing.reduce((total, caster) => {
    const level = levelIn(figures, caster);
    if (caster.progression === "third")
      return total + (sharing.length === 1 && level >= 3 ? Math.ceil(level / 3) : Math.floor(level / 3));
    return total + (caster.progression === "half" ? Math.ceil(level / 2) : level);
  }, 0);
}

export function slotPools(figures: Figures): Slots[] {
  const casters = traitsOf(figures, spellcasting).map(({ trait }) => trait);
  const row = rowFor(SLOTS, casterLevel(figures, casters)) ?? "";
  const shared = Array.from(row, (count, index) => {
    const level = index + 1;
    return { ...poolOf(figures, SLOT + String(level), msg("Fifth.Pool.slots", { level }), Number(count)), level };
  });
  const pact = casters.find(({ progression }) => progression === "pact");
  const pactLevel = pact ? levelIn(figures, pact) : 0;
  if (pactLevel === 0) return shared;
  const [level, count] = [
    Math.min(5, Math.ceil(pactLevel / 2)),
    [1, 2, 11, 17].filter((from) => pactLevel >= from).length,
  ];
  return [...shared, { ...poolOf(figures, PACT_SLOTS, msg("Fifth.Pool.pact", { level }), count), level }];
}

/** How a spell may be cast with no slot. One with no pool is at will. */
export function freeCastingsOf(figures: Figures, spell: Feature): { pool?: Pool; slot: number | undefined }[] {
  return traitsOf(figures, freeCasting)
    .filter(
      ({ trait, source }) => trait.spells.includes(spell.key) || (trait.spells.length === 0 && source.id === spell.id),
    )
    .map(({ trait: { uses, per, slot }, source }) => {
      if (uses === undefined) return { slot };
      const max = evaluate(uses, scopeWithin(figures, source.feature));
      return {
        slot,
        pool: poolOf(
          figures,
          usesCounter(per, `${source.id}:${spell.key}`),
          msg("Fifth.Pool.free", { name: spell.name }),
          max,
        ),
      };
    });
}

export function freeCastingPools(figures: Figures): Pool[] {
  if (!figures.traits.has(freeCasting.kind)) return [];
  const spells = figures.creature.features.filter(({ type }) => type === "spell");
  return spells.flatMap((spell) => freeCastingsOf(figures, spell).flatMap(({ pool }) => pool ?? []));
}
