import { spellLevels } from "../../common/display.ts";
import type { Spellbook, Stat } from "../../engine/display.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Held, type Pool, traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { totalOf } from "../creature/stacking.ts";
import { convertsSpells } from "../spells/conversion.ts";
import type { CastingSource } from "../edition.ts";
import {
  casterLevelIn,
  casterOf,
  type Spellcasting,
  slotLevel,
  spellcasting,
  spellLevel,
} from "../magic/spellcasting.ts";

/** `name` is a key under Sheet.Line. */
export function levelStat(figures: Figures, trait: CastingSource, nature: string, name: string): Stat {
  const base = { label: msg("Term.base"), value: casterLevelIn(figures, trait) };
  const breakdown = totalOf(figures, "casterLevel", [base], widen(figures.scope, [`kind:${nature}`]));
  return { id: "casterLevel", name: msg(`Sheet.Line.${name}`), breakdown, plain: true };
}

function classBook(figures: Figures, pools: readonly Pool[], held: Held<Spellcasting>, spells: Feature[]): Spellbook {
  const { classId, ability, prepares } = held.trait;
  const tags = traitsOf(figures, convertsSpells).flatMap(({ trait }) => (trait.classId === classId ? [trait.tag] : []));
  const free = spells.filter((spell) => tags.some((tag) => spell.tags.includes(tag)));
  const levels = spellLevels(
    spells,
    (spell) => slotLevel(figures, spell),
    (level) => {
      const slots = pools.find(({ id }) => id === `slot:${classId}:${level}`);
      return {
        slots,
        free,
        dc: 10 + level + figures.modifiers[ability],
        capacity: prepares ? (slots?.max ?? 0) : undefined,
      };
    },
  );
  return {
    id: classId,
    name: msg("Sheet.spellsOf", { source: held.source.name }),
    ability,
    stats: [levelStat(figures, held.trait, "spell", "casterLevel")],
    prepares: prepares ? "each" : undefined,
    faults: [],
    levels,
  };
}

/** One for each class that casts, and one for the spells that no class accounts for. */
export function spellbooks(figures: Figures, pools: readonly Pool[]): Spellbook[] {
  const casters = traitsOf(figures, spellcasting);
  const spells = new Map([...casters, undefined].map((held) => [held, [] as Feature[]]));
  for (const feature of figures.creature.features) {
    if (feature.type === "spell") spells.get(casterOf(figures, feature))?.push(feature);
  }
  const others = spellLevels(spells.get(undefined) ?? [], (spell) => spellLevel(figures, spell));
  const name = msg("Sheet.spellsWithoutClass");
  return [
    ...casters.map((held) => classBook(figures, pools, held, spells.get(held) ?? [])),
    ...(others.length > 0 ? [{ id: "spells", name, stats: [], faults: [], levels: others }] : []),
  ];
}
