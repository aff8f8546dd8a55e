import { describe, expect, it } from "vitest";
import { ruleSetFor } from "../../src/rules/index.ts";
import { importStatBlock, summarise } from "../../src/statblock/index.ts";
import { rowsOf, wrappedAt } from "./pastes.ts";

function figuresOf(text: string) {
  const { ruleset, creature } = importStatBlock(text);
  const { speeds, skills } = creature.profile;
  const feats = creature.features.filter(({ type }) => type === "feat").map(({ key }) => key);
  return { ...summarise(ruleSetFor(ruleset), creature), speeds, skills, feats };
}

const FRENCH = `Planeur des dunes
Extérieur de taille M
Dés de vie : 4d8+4 (22 pv)
Vitesse de déplacement : 6 m, vol 12 m (bonne) en armure ; vitesse de base au vol 18 m, en piqué vol 24 m
Classe d’armure : 13 (+1 Dex, +2 armure), contact 11, pris au dépourvu 12
Jets de sauvegarde : Réf +5, Vig +6, Vol +3
Caractéristiques : For 12, Dex 13, Con 12, Int 10, Sag 9, Cha 10`;

const ENGLISH = `Dune Glider CR 3
N Medium outsider
Init +1; Senses Perception +9
AC 13, touch 11, flat-footed 12 (+1 Dex, +2 natural)
hp 26 (4d10+4)
Fort +5, Ref +5, Will +2; +2 resistance vs. evil
Defensive Abilities channel resistance +2; Resist fire 10
Speed 30 ft.
Melee bite +5 (1d6+1)
Str 12, Dex 13, Con 12, Int 10, Wis 9, Cha 10
Base Atk +4; CMB +5; CMD 16
Feats Iron Will, Skill Focus (Perception)
Skills Perception +9, Stealth +8`;

describe("a wrapped line that opens with a word like a label", () => {
  it.each([
    ["vol 18 m", FRENCH],
    ["resistance vs.", ENGLISH],
    ["resistance +2", ENGLISH],
    ["Skill Focus", ENGLISH],
  ])("carries on the line above: %s", (words, text) => {
    expect(text).toContain(` ${words}`);
    expect(figuresOf(text.replace(` ${words}`, `\n${words}`))).toEqual(figuresOf(text));
  });

  const ids = /\/(?:jann|b1-(?:dragon-de-cuivre-venerable|astral-deva|bralani|shadow|troll))$/;
  const rows = ["dnd35-fr", "pf1-fr", "pf1-en"].flatMap(rowsOf).filter(({ id }) => ids.test(id));

  it.skipIf(rows.length === 0).each([40, 52])("leaves real blocks the same at %i columns", (width) => {
    expect(rows.map(({ text }) => figuresOf(wrappedAt(width, text)))).toEqual(rows.map(({ text }) => figuresOf(text)));
  });
});
