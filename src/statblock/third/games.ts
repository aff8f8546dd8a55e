import { ruleSetFor } from "../../rules/index.ts";
import { editionOf } from "../../rules/third/edition.ts";
import { DND35 } from "../dnd35/dialect.ts";
import type { Game } from "../game.ts";
import { PF1 } from "../pf1/dialect.ts";
import type { Dialect } from "./dialect.ts";
import { readThird } from "./index.ts";
import { linkedEntry } from "./linked.ts";
import { summariseThird } from "./summary.ts";

function readerOf(dialect: Dialect): NonNullable<Game["reader"]> {
  return { read: (rules, block) => readThird(dialect, rules, block), summarise: summariseThird, link: linkedEntry };
}

function typeTraitsIn(ruleset: string): NonNullable<Game["traitsOfType"]> {
  return (type) => {
    const { byType, bySubtype } = editionOf(ruleSetFor(ruleset)).inborn;
    return byType.get(type) ?? bySubtype.get(type);
  };
}

export const dnd35Game: Game = {
  id: "dnd35",
  signs: [
    /(?:attack|atk|bab|base) ?\/ ?(?:grapple|grp|lutte)|\bgrp:? [+-]/,
    /^(?:full (?:attack|atk)|attaque a outrance)\b/m,
    /\b(?:listen|spot|move silently|perception auditive|deplacement silencieux) [+-]\d/,
    /^(?:level adjustment|advancement|ajustement de niveau|evolution possible)\b/m,
    /^(?:hit dice|hd|des de vie|dv)\W{1,3}[\d/]{1,4} ?d\d/m,
  ],
  traitsOf: DND35.traitsOf,
  traitsOfType: typeTraitsIn("dnd35"),
  reader: readerOf(DND35),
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
  traitsOf: PF1.traitsOf,
  traitsOfType: typeTraitsIn("pf1"),
  reader: readerOf(PF1),
};
