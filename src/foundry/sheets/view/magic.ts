import { counted } from "../../../rules/engine/creature.ts";
import type { Spellbook, SpellLevel } from "../../../rules/engine/display.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField } from "../fields.ts";
import { label, nameOf, sentence, sortedByName } from "../words.ts";
import { actionRows } from "./action-rows.ts";
import { itemRow, type Owner } from "./rows.ts";
import { poolView, shownStat } from "./stats.ts";

export function spellbooksOf({ figures, pools }: Owner): Spellbook[] {
  return rules().display.spellbooks(figures, pools);
}

export function preparedAmong(spells: readonly Feature[]): number {
  return spells.reduce((total, { prepared }) => total + prepared, 0);
}

/** Those of a book's spells that take a place on its list. */
export function listedIn({ levels }: Spellbook): Feature[] {
  return levels.flatMap(({ spells, free = [] }) =>
    spells.filter((spell) => spell.prepared > 0 && !free.includes(spell)),
  );
}

function preparation(spell: Feature, { prepares }: Spellbook, { free }: SpellLevel, { figures }: Owner): object {
  const { id, name, prepared } = spell;
  const isFree = free?.includes(spell) ?? false;
  const unprepared = prepared === 0 && !isFree;
  if (!prepares) return {};
  if (prepares === "list") return isFree ? {} : { off: unprepared, unprepared, listed: { on: !unprepared } };
  const left = Math.max(0, prepared - counted(figures.creature, `cast:${id}`));
  const field = numberField(`prepared.${id}`, label("preparedOf", { name }), prepared, COUNT);
  const copying = rules().display.copying(figures, spell);
  return { off: left === 0 && !isFree, unprepared, prepared: { left, field }, copying: copying && say(copying.name) };
}

function levelView(tier: SpellLevel, book: Spellbook, owner: Owner): object {
  const { level, spells, slots, dc, note, capacity } = tier;
  const count = preparedAmong(spells);
  const rowsOf = (spell: Feature): object[] => {
    const [first = itemRow(spell, owner), ...others] = actionRows(spell, owner);
    const state = preparation(spell, book, tier, owner);
    // What a running spell allows is listed once it can be done.
    const more = "unprepared" in state && state.unprepared ? [] : others.filter(({ off }) => !off);
    return [{ ...first, ...state }, ...more];
  };
  return {
    level,
    label: tier.name ? sentence(tier.name) : label("spellLevel", { level }),
    pool: slots && poolView(slots),
    dc: dc !== undefined && label("Action.dc", { dc }),
    note: capacity === undefined ? note && say(note) : label("preparedCount", { count, slots: capacity }),
    over: count > (capacity ?? count),
    rows: sortedByName(spells).flatMap((spell) => owner.listed(`${book.id}:${spell.id}`, () => rowsOf(spell))),
  };
}

/** One list for each class that casts or manifests, and one for what no class accounts for. */
export function magicOf(owner: Owner): object[] {
  return spellbooksOf(owner).map((book) => {
    const { id, name, ability, stats, capacity, note, faults, levels } = book;
    const count = listedIn(book).length;
    return {
      id,
      label: sentence(name),
      ability: ability && nameOf("Ability", ability),
      stats: stats.map((stat) => shownStat(owner.figures, stat)),
      note: capacity === undefined ? note && say(note) : label("preparedCount", { count, slots: capacity }),
      faults: faults.map((fault) => say(fault)),
      levels: levels.map((tier) => levelView(tier, book, owner)),
    };
  });
}
