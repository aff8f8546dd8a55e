import { describe, expect, it } from "vitest";
import { english } from "../../src/rules/engine/message.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import { importStatBlock } from "../../src/statblock/index.ts";
import { readTraitPhrase } from "../../src/statblock/phrases.ts";
import { barrowHound } from "./blocks.ts";

/** Invented for these tests, as are the paragraphs below. */
const french = (
  lines: string,
  special: string,
  attacks = "Attaque :\tmorsure (+3 corps à corps, 1d6+1)",
) => `Limier des tertres
Mort-vivant de taille M
Dés de vie :\t4d12 (26 pv)
Initiative :\t+1
Vitesse de déplacement :\t12 m
Classe d’armure :\t14 (+1 Dex, +3 naturelle), contact 11, pris au dépourvu 13
Attaque de base/lutte :\t+2/+3
${attacks}
Attaques spéciales :\t${special}
Jets de sauvegarde :\tRéf +2, Vig +1, Vol +4
Caractéristiques :\tFor 13, Dex 12, Con —, Int 4, Sag 10, Cha 14
Facteur de puissance :\t2
${lines}`;

const featuresOf = (text: string, ruleset = "dnd35") => importStatBlock(text, { ruleset }).creature.features;
const nameOf = (paragraph: string) => paragraph.slice(0, paragraph.indexOf(" ("));
const changes = [
  ["str", 6],
  ["ac", -1],
].map(([to, value]) => ({ to, value }));

// prettier-ignore
const CASES: [en: string, fr: string, piece: object][] = [
  [
    "Swallow Whole (Ex): It can swallow a Tiny or smaller foe. Each round that foe takes 1d4 points of acid damage. The foe can cut its way out with a light slashing weapon, for 7 points of damage (AC 11). The crop can hold 2 Tiny or 32 Fine foes.",
    "Engloutissement (Ext). Il peut avaler une proie de taille TP ou moins. Chaque round, elle subit 1d4 points de dégâts d’acide. Elle peut se libérer avec une arme légère, pour 7 points de dégâts (CA 11). Le jabot peut contenir deux créatures de taille TP ou trente-deux de taille I.",
    { kind: "swallow", largest: "tiny", ac: 11, hitPoints: 7, effects: [{ amount: "1d4", type: "acid" }], room: [{ size: "tiny", count: 2 }, { size: "fine", count: 32 }] },
  ],
  [
    "Rage (Ex): A hound that takes damage in combat goes wild until either it or its foe is dead. It has +6 Strength and –1 AC.",
    "Rage (Ext). Un limier blessé au combat se déchaîne jusqu’à la mort de son adversaire. Il a +6 en Force et –1 à la CA.",
    { kind: "rage", traits: changes },
  ],
  [
    "Breath Weapon (Su): A fog 10 feet high, 15 feet wide, and 30 feet long, every 2 rounds, 3d6 cold, Reflex DC 13 half.",
    "Souffle (Sur). Un brouillard long de 9 mètres, large de 4,50 mètres et haut de 3 mètres, tous les 2 rounds, 3d6 de froid, Réflexes DD 13 pour demi-dégâts.",
    { area: { shape: "line", feet: 30, width: 15, height: 10 } },
  ],
  [
    "Breath Weapon (Su): 20-foot cone, every 2 rounds, DC 13 Will save or do nothing but move away for 3 rounds.",
    "Souffle (Sur). Cône de 6 mètres, tous les 2 rounds, jet de Volonté DD 13 ou ne pouvoir que s’éloigner pendant 3 rounds.",
    { kind: "buff", duration: "3 rounds", traits: [{ kind: "repelled" }] },
  ],
  [
    "Change Shape (Su): It can assume any Small or Medium animal form. A true seeing spell shows it.",
    "Changement de forme (Sur). Il peut prendre la forme de n’importe quel animal de taille P ou M. La vision lucide le révèle.",
    { kind: "changeShape", types: ["animal"], smallest: -1, largest: 0, ownScores: true },
  ],
  [
    "Despair (Su): At the sight of it, a foe must make a DC 13 Will save or be shaken for 3 rounds. Whether or not the save succeeds, it cannot be affected again for 1 hour.",
    "Désespoir (Sur). À la vue du limier, un adversaire doit réussir un jet de Volonté DD 13 ou être secoué pendant 3 rounds. Quel que soit le résultat, il ne peut plus être affecté pendant 1 heure.",
    { immunity: "1 hour", range: { type: "unlimited" }, effects: [{ id: "shaken" }] },
  ],
];

describe("abilities with pieces of their own", () => {
  it.each(CASES)("reads %s", (en, fr, piece) => {
    for (const [text, name] of [
      [barrowHound(en, undefined, nameOf(en)), nameOf(en)],
      [french(fr, nameOf(fr)), nameOf(fr)],
    ]) {
      const { automated, actions, notes } = featuresOf(text).find((each) => english(each.name) === name)!;
      expect("kind" in piece ? actions[0]!.effects[0] : actions[0]).toMatchObject(piece);
      expect(automated, english(notes)).toBe(true);
    }
  });

  it("leaves to the GM a gullet whose way out has no figure", () => {
    const text = barrowHound(
      "Swallow Whole (Ex): It can swallow a foe. That foe takes 1d4 points of acid damage.",
      undefined,
      "Swallow whole",
    );
    expect(featuresOf(text).find(({ key }) => key === "swallowWhole")!.automated).toBe(false);
  });

  it("gives a dragon's usual crush and tail sweep in 3.5, and no dice of 3.5's in PF1", () => {
    const text = barrowHound("", undefined, "Crush (DC 20), tail sweep (DC 20)").replace(
      "Medium Undead",
      "Gargantuan Dragon",
    );
    const dice = (game) =>
      ["crush", "tailSweep"].map(
        (key) => featuresOf(text, game).find((each) => each.key === key)!.actions[0]?.effects[0].amount,
      );
    expect([dice("dnd35"), dice("pf1")]).toEqual([
      ["4d6", "2d6"],
      [undefined, undefined],
    ]);
  });

  it("takes a mistyped label under Attack as the full attack, in capitals too", () => {
    const bite = "morsure (+3 corps à corps, 1d6+1)";
    const text = french(
      "",
      "—",
      `Attaque :\t${bite}\nAtaque à outrance :\t${bite} et 2 griffes (–2 corps à corps, 1d4)`,
    );
    for (const each of [text, text.toUpperCase()]) {
      const features = featuresOf(each);
      expect(features.filter(({ type }) => type === "weapon")).toHaveLength(2);
      expect(features.find(({ key }) => key === "fullAttack")!.actions.map(({ routine }) => routine.length)).toEqual([
        3,
      ]);
    }
  });
});

describe.each(["dnd35", "pf1"])("a type's traits, typed in %s", (game) => {
  const rules = ruleSetFor(game);
  const undead = rules.edition.inborn.byType.get("undead");

  it.each(["Immune undead traits", "undead traits", "IMMUNE: UNDEAD TRAITS.", "Immunités traits des morts-vivants"])(
    "%s",
    (text) => {
      expect(readTraitPhrase(text, rules)).toEqual(undead);
    },
  );

  it("joins them to other immunities, and refuses a kind that has none", () => {
    for (const text of [
      "Immune cold, undead traits",
      "Immune undead traits, cold",
      "Immunités froid et traits des morts-vivants",
    ])
      expect(readTraitPhrase(text, rules)).toEqual([{ kind: "immunity", to: ["cold"] }, ...undead]);
    expect(readTraitPhrase("Immune goblin traits", rules)).toBeUndefined();
  });
});
