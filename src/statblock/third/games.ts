import { readDnd35 } from "../dnd35/index.ts";
import { printedPower } from "../dnd35/printed-power.ts";
import type { Game } from "../game.ts";
import { summariseThird } from "./summary.ts";
import { thirdTraits } from "./traits.ts";

export const dnd35Game: Game = {
  id: "dnd35",
  signs: [
    /(?:attack|atk|bab|base) ?\/ ?(?:grapple|grp|lutte)|\bgrp:? [+-]/,
    /^(?:full (?:attack|atk)|attaque a outrance)\b/m,
    /\b(?:listen|spot|move silently|perception auditive|deplacement silencieux) [+-]\d/,
    /^(?:level adjustment|advancement|ajustement de niveau|evolution possible)\b/m,
    /^(?:hit dice|hd|des de vie|dv)\W{1,3}[\d/]{1,4} ?d\d/m,
  ],
  traitsOf: thirdTraits,
  reader: {
    read: (rules, { lines }) => readDnd35(rules, lines),
    summarise: summariseThird,
    link: (rules, creature, named, entry) =>
      named.type === "power" ? printedPower(rules, creature, named, entry) : named,
  },
};

export const pf1Game: Game = {
  id: "pf1",
  signs: [
    /\b(?:cmb|bmo):?\s?[+\d-]/,
    /\b(?:cmd|dmd):?\s?[\d-]/,
    /^(?:xp|px):? [\d,. ]{2,12}$/m,
    /\binit\b[^]{0,300}\bperception:?\s[+-]\d/,
    /^(?:offense|statistics|ecologie|ecology)$/m,
  ],
  traitsOf: thirdTraits,
};
