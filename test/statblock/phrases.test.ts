import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { readTraitPhrase } from "../../src/statblock/phrases.ts";

const dr = (amount: number, ...bypass: string[][]) => ({ kind: "damageReduction", amount, bypass });
const resist = (type: string, amount: number) => ({ kind: "energyResistance", type, amount });
const sense = (name: string, feet?: number) => ({ kind: "sense", sense: name, feet });
const quality = (id: string) => ({ kind: "quality", id });

// prettier-ignore
const CASES: [string[], object[]][] = [
  [["DR 10/cold iron and good", "RD 10/fer froid et Bien", "Damage Reduction 10 / Cold-Iron & good."], [dr(10, ["coldIron", "good"])]],
  [["DR 10/silver", "réduction des dégâts (10/argent)", "réduction des dégâts(10/argent)"], [dr(10, ["silver"])]],
  [["DR 5/silver or good", "RD 5/argent ou Bien"], [dr(5, ["silver"], ["good"])]],
  [["DR 5/-", "DR 5/—", "dr 5/–", "réduction des dégâts (5/−)"], [dr(5)]],
  [["DR 5/magic (Ex)", "RD (Ext) 5/magie"], [{ ...dr(5, ["magic"]), nature: "ex" }]],
  [["SR 18", "RM 18", "résistance à la magie (18)", "Spell Resistance: 18"], [{ kind: "spellResistance", amount: 18, psionic: false }]],
  [["PR 18", "power resistance 18", "résistance psionique (18)"], [{ kind: "spellResistance", amount: 18, psionic: true }]],
  [["regeneration 5 (fire, acid)", "regeneration 5 (fire or acid)", "régénération 5 (feu et acide)"], [{ kind: "regeneration", amount: 5, except: [["fire"], ["acid"]] }]],
  [["regeneration 5 (good and silver)"], [{ kind: "regeneration", amount: 5, except: [["good", "silver"]] }]],
  [["regeneration 15", "régénération (15)"], [{ kind: "regeneration", amount: 15, except: [] }]],
  [["fast healing 3", "guérison accélérée (3)"], [{ kind: "fastHealing", amount: 3 }]],
  [["resist fire 10", "fire resistance 10", "résistance au feu (10)", "resistance to fire 10"], [resist("fire", 10)]],
  [["resistance to acid 10, and cold 10", "résistance à l’acide et au froid (10)"], [resist("acid", 10), resist("cold", 10)]],
  [["immune poison", "immunité contre le poison", "Poison immunity"], [{ kind: "immunity", to: ["poison"] }]],
  [["immunity to fire, sleep, and paralysis", "immunité contre le feu et les effets de sommeil et de paralysie"], [{ kind: "immunity", to: ["fire", "sleep", "paralysis"] }]],
  [["immune to mind-affecting effects and energy drain"], [{ kind: "immunity", to: ["mindAffecting", "energyDrain"] }]],
  [["vulnerable cold", "vulnérabilité au froid"], [{ kind: "vulnerability", type: "cold" }]],
  [["evasion", "esquive totale"], [quality("evasion")]],
  [["improved evasion", "esquive extraordinaire"], [quality("improvedEvasion")]],
  [["Blind-Fight", "Combat en aveugle"], [quality("blindFight")]],
  [["incorporeal", "intangible"], [{ kind: "condition", id: "incorporeal" }]],
  [["darkvision 60 ft.", "vision dans le noir (18 m)", "DARKVISION 60'", "darkvision 60ft", "darkvision"], [sense("darkvision", 60)]],
  [["blindsense 15 feet", "perception aveugle (4,50 m)"], [sense("blindsense", 15)]],
  [["blindsight 30 ft.", "vision aveugle (9 m)"], [sense("blindsight", 30)]],
  [["tremorsense 1,000 ft.", "perception des vibrations (300 m)"], [sense("tremorsense", 1000)]],
  [["truesight 60 ft.", "vision lucide 18 mètres"], [sense("truesight", 60)]],
  [["low-light vision", "lowlight vision", "vision nocturne"], [sense("lowLight")]],
  [["scent", "odorat"], [sense("scent", 30)]],
  [["turn resistance +2", "+2 turn resistance", "résistance au renvoi des morts-vivants (+2)"], [{ kind: "turnResistance", amount: 2 }]],
];

describe("readTraitPhrase", () => {
  it.each(CASES.flatMap(([phrases, traits]) => phrases.map((phrase) => [phrase, traits] as const)))(
    "reads %s",
    (phrase, traits) => {
      expect(readTraitPhrase(phrase, dnd35)).toEqual(traits);
    },
  );

  it.each(["", "resist fire", "damage threshold 10", "DR 10/cheese", "immune fire and boredom", "SR", "constructor"])(
    "cannot read %j",
    (phrase) => {
      expect(readTraitPhrase(phrase, dnd35)).toBeUndefined();
    },
  );
});
