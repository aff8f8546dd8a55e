- { from: dnd35.spell.blur }
- { from: dnd35.spell.colorSpray }
- from: dnd35.spell.disguiseSelf
  notes:
    en: You and your gear look different, within your creature type and a foot of your height. Whoever handles or studies the illusion gets a Will save to see through it.
    fr: Vous et votre équipement changez d’aspect, sans changer de type et à 30 cm près. Qui touche ou étudie l’illusion a droit à un jet de Volonté pour la percer.

- { from: dnd35.spell.displacement }
- { from: dnd35.spell.dream }
- { from: dnd35.spell.falseVision }
- from: dnd35.spell.ghostSound
  notes:
    en: Any sound, as loud as four people a level (40 at most). Whoever deals with it gets the save.
    fr: Un son quelconque, fort comme quatre personnes par niveau (40 au plus). Qui interagit avec l’illusion a droit à la sauvegarde.

- { from: dnd35.spell.greaterInvisibility }
- { from: dnd35.spell.greaterShadowConjuration }
- from: dnd35.spell.greaterShadowEvocation
  actions:
    - { lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: darknessDomain, level: 8 }] }

- { from: dnd35.spell.hallucinatoryTerrain }
- { from: dnd35.spell.hypnoticPattern }
- { from: dnd35.spell.illusoryScript }
- { from: dnd35.spell.illusoryWall }
- { from: dnd35.spell.invisibility }
- { from: dnd35.spell.invisibilitySphere }
- from: dnd35.spell.magicAura
  actions:
    - { lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }] }

- from: dnd35.spell.magicMouth
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: magicDomain, level: 2 }

- { from: dnd35.spell.majorImage }
- from: dnd35.spell.massInvisibility
  actions:
    - lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: trickeryDomain, level: 8 }]
      components: [verbal, somatic, material, divineFocus]

- { from: dnd35.spell.minorImage }
- { from: dnd35.spell.mirageArcana }
- from: dnd35.spell.mirrorImage
  actions:
    - duration: { time: "@casterLevel minutes" }
      effects: [{ kind: buff, traits: [{ kind: decoys, count: "min(8,1d4+floor(@casterLevel/3))", nearMiss: 5 }] }]

- { from: dnd35.spell.misdirection }
- from: dnd35.spell.mislead
  actions:
    - lists:
        - { list: bard, level: 5 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: luckDomain, level: 6 }
        - { list: trickeryDomain, level: 6 }

- from: dnd35.spell.nightmare
  actions:
    - lists:
        - { list: bard, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: madnessDomain, level: 5 }

- from: dnd35.spell.permanentImage
  actions:
    - { materialCost: null }

- { from: dnd35.spell.persistentImage }
- from: dnd35.spell.phantasmalKiller
  actions:
    - { lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }, { list: madnessDomain, level: 6 }] }

- { from: dnd35.spell.phantomTrap }
- from: dnd35.spell.programmedImage
  actions:
    - { components: [verbal, somatic, material] }

- { from: dnd35.spell.projectImage }
- { from: dnd35.spell.rainbowPattern }
- from: dnd35.spell.scintillatingPattern
  actions:
    - { lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: madnessDomain, level: 8 }] }

- { from: dnd35.spell.screen }
- { from: dnd35.spell.seeming }
- from: dnd35.spell.shades
  actions:
    - { lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: darknessDomain, level: 9 }] }

- from: dnd35.spell.shadowConjuration
  actions:
    - lists:
        - { list: bard, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: darknessDomain, level: 4 }

- { from: dnd35.spell.shadowEvocation }
- from: dnd35.spell.shadowWalk
  actions:
    - lists:
        - { list: bard, level: 5 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: darknessDomain, level: 6 }

- from: dnd35.spell.silence
  actions:
    - { activation: long, time: 1 round, duration: { time: "@casterLevel rounds", dismissible: true } }
    - { id: creature, activation: long, time: 1 round, duration: { time: "@casterLevel rounds", dismissible: true } }

- { from: dnd35.spell.silentImage }
- from: dnd35.spell.simulacrum
  notes:
    en: A copy of a creature, made of snow, with half its levels or Hit Dice, obeys you and never grows. Each Hit Die costs 500 gp. Sense Motive, DC 20, shows it up.
    fr: Une copie de neige d’une créature, avec la moitié de ses niveaux ou DV, vous obéit et ne progresse jamais. Chaque DV coûte 500 po. Psychologie, DD 20, la démasque.

- { from: dnd35.spell.veil }
- { from: dnd35.spell.ventriloquism }
- from: dnd35.spell.weird
  actions:
    - { lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: madnessDomain, level: 9 }] }

- { from: dnd35.spell.zoneOfSilence }
