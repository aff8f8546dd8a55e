import type { Game } from "../game.ts";
import { linkedSpell } from "./build/spells.ts";
import { dnd2024Traits } from "./phrases.ts";
import { readDnd2024 } from "./read.ts";
import { summariseDnd2024 } from "./summary.ts";

export const dnd2024Game: Game = {
  id: "dnd2024",
  signs: [
    /passive\sperception|perception\spassive/,
    /\b(?:pb|bm|proficiency bonus|bonus de maitrise):? ?\+\d/,
    /\bmod\s{1,3}(?:save|js)\b/,
    /\battack roll: ?[+-]|\bweapon attack: ?[+-]|\b(?:hit|touche) ?: ?\d/,
    /\b(?:challenge|cr|fp):? [\d/]{1,4} \((?:xp )?[\d, ]{1,9}/,
    /\binitiative:? [+-]\d{1,2} \(\d{1,2}\)/,
  ],
  traitsOf: dnd2024Traits,
  reader: {
    read: readDnd2024,
    link: (_rules, _creature, named, entry) => linkedSpell(named, entry),
    summarise: summariseDnd2024,
  },
};
