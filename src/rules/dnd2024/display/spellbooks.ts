import { spellLevels } from "../../common/display.ts";
import type { Spellbook, Stat } from "../../engine/display.ts";
import { type Feature, writtenLevel } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { widen } from "../../engine/formula.ts";
import { msg, type Phrase } from "../../engine/message.ts";
import { abilityTerm, modifiersTo, sum } from "../../engine/modifiers.ts";
import { exhaustionTerm } from "../creature/exhaustion.ts";
import { proficiencyTerm } from "../creature/proficiency.ts";
import { bonusesTo } from "../creature/stacking.ts";
import { casterOf } from "../magic/casting.ts";
import { freeCastingsOf, PACT_SLOTS, slotPools, type Spellcasting, spellcasting } from "../magic/slots.ts";

function statsOf(figures: Figures, { ability }: Spellcasting): Stat[] {
  const scope = widen(figures.scope, ["kind:spell", `ability:${ability}`]);
  const own = [abilityTerm(figures, ability), ...proficiencyTerm(figures, "full")];
  const dc = sum([{ label: msg("Term.base"), value: 8 }, ...own, ...bonusesTo(figures, ["dc"], scope)]);
  const attack = sum([...own, ...bonusesTo(figures, ["d20", "attack"], scope), exhaustionTerm(figures, -2)]);
  return [
    { id: "spellDc", name: msg("Sheet.spellDc"), breakdown: dc, plain: true },
    { id: "spellAttack", name: msg("Sheet.spellAttack"), breakdown: attack },
  ];
}

/** A class that states no number may prepare any. */
function capacityOf(figures: Figures, classId: string): number | undefined {
  const own = modifiersTo(figures, "preparedSpells").filter(
    ({ source: { feature } }) => (feature?.type === "class" ? feature.key : feature?.classId) === classId,
  );
  return own.length > 0 ? sum(own).total : undefined;
}

function needsNoPreparing(figures: Figures, spell: Feature): boolean {
  const isGranted =
    spell.tags.includes("alwaysPrepared") || (spell.prepared === 0 && freeCastingsOf(figures, spell).length > 0);
  return isGranted || writtenLevel(spell) === 0;
}

function levelsOf(figures: Figures, spells: Feature[], caster?: Spellcasting): Spellbook["levels"] {
  const { progression = "none" } = caster ?? {};
  const slots = slotPools(figures).filter(
    ({ id }) => progression !== "none" && (id === PACT_SLOTS) === (progression === "pact"),
  );
  const free = spells.filter((spell) => needsNoPreparing(figures, spell));
  return spellLevels(spells, writtenLevel, (level) => ({
    name: level === 0 ? msg("Sheet.cantrips") : undefined,
    slots: slots.find((pool) => pool.level === level),
    free,
  }));
}

function classBook(figures: Figures, caster: Spellcasting, source: Phrase, spells: Feature[]): Spellbook {
  return {
    id: caster.classId,
    name: msg("Sheet.spellsOf", { source }),
    ability: caster.ability,
    stats: statsOf(figures, caster),
    prepares: caster.progression === "none" ? undefined : "list",
    capacity: capacityOf(figures, caster.classId),
    faults: [],
    levels: levelsOf(figures, spells, caster),
  };
}

/** One for each class that casts. Classes share their slots, so each shows the same ones. */
export function spellbooks(figures: Figures): Spellbook[] {
  const spells = figures.creature.features.filter(({ type }) => type === "spell");
  const casters = traitsOf(figures, spellcasting);
  if (casters.length === 0 && spells.length > 0) {
    return [
      { id: "spells", name: msg("Sheet.spellsWithoutClass"), stats: [], faults: [], levels: levelsOf(figures, spells) },
    ];
  }
  const casterOfSpell = new Map(spells.map((spell) => [spell, casterOf(figures, spell)]));
  return casters
    .map(({ trait, source }) =>
      classBook(
        figures,
        trait,
        source.name,
        spells.filter((spell) => casterOfSpell.get(spell) === trait),
      ),
    )
    .filter(({ levels }) => levels.length > 0);
}
