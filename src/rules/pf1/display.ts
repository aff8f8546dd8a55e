import { figureStat } from "../common/display.ts";
import type { Display, Spellbook } from "../engine/display.ts";
import type { Figures } from "../engine/figures.ts";
import { widen } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { baseAttackStat, thirdDisplay } from "../third/display/index.ts";
import { concentrationBonus } from "./concentration.ts";
import { INBORN } from "./creature-types.ts";
import { abilityOfSkill } from "./skills.ts";

const third = thirdDisplay(abilityOfSkill);
const MANOEUVRES = ["grapple", "trip", "disarm", "sunder", "bullRush", "overrun"];
const FIGURES = ["cmb", "cmd"].flatMap((id) => [id, ...MANOEUVRES.map((each) => `${id}.${each}`)]);
/** 3.5's contests and turning. */
const LACKED = /^(turning.+|stability|grapple|trip|bullRush|disarm|sunder)$/;

/** Each class has its own concentration, from its caster level and its ability. */
function withConcentration(figures: Figures, book: Spellbook): Spellbook {
  const casterLevel = book.stats.find(({ id }) => id === "casterLevel")?.breakdown?.total;
  if (casterLevel === undefined) return book;
  const scope = widen(figures.scope, ["kind:spell", `ability:${book.ability ?? ""}`], { casterLevel });
  const breakdown = concentrationBonus(figures, "concentration", scope);
  return { ...book, stats: [...book.stats, { id: "concentration", name: term("Figure", "concentration"), breakdown }] };
}

/** Spells of level 0 are never used up. */
function withCantrips(book: Spellbook): Spellbook {
  const note = msg("Spells.atWill");
  return {
    ...book,
    levels: book.levels.map((tier) => (tier.level === 0 ? { ...tier, slots: undefined, note } : tier)),
  };
}

export const display: Display = {
  ...third,
  words: { ...third.words, subtypes: [...new Set([...third.words.subtypes, ...INBORN.bySubtype.keys(), "giant"])] },
  offers(vocabulary, known) {
    const own = third.offers(vocabulary, known);
    if (vocabulary !== "Figure") return own;
    return [...new Set([...own.filter((id) => !LACKED.test(id)), ...FIGURES, "concentration"])];
  },
  statBlock: [
    { lines: ["initiative", "senses"] },
    { heading: msg("Sheet.Block.defence"), lines: ["armorClass", "hitDice", "saves", "defences"] },
    { heading: msg("Sheet.Block.offence"), lines: ["speed", "space", "attacks", "actions", "magic"] },
    {
      heading: msg("Sheet.Block.statistics"),
      lines: ["abilities", "figures", "feats", "skills", "qualities", "traits"],
    },
  ],
  figures: (figures) => [baseAttackStat(figures), figureStat("cmb"), figureStat("cmd", true)],
  spellbooks: (figures, pools) =>
    third.spellbooks(figures, pools).map((book) => withCantrips(withConcentration(figures, book))),
};
