- from: dnd35.spell.aid
  actions:
    - { lists: [{ list: cleric, level: 2 }, { list: luckDomain, level: 2 }] }

- from: dnd35.spell.animalMessenger
  actions:
    - { activation: long, time: 1 minute }

- from: dnd35.spell.animalTrance
  actions:
    - effects: [{ kind: hitDiceLimit, amount: 2d6 }, { kind: condition, id: fascinated, endsOn: [wound, attacked] }]
      variants: null

- { from: dnd35.spell.antipathy }
- { from: dnd35.spell.bane }
- { from: dnd35.spell.binding }
- from: dnd35.spell.bless
  actions:
    - { lists: [{ list: cleric, level: 1 }, { list: paladin, level: 1 }, { list: communityDomain, level: 1 }] }

- from: dnd35.spell.calmAnimals
  actions:
    - lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }, { list: animalDomain, level: 1 }]
      effects:
        - { kind: hitDiceLimit, amount: 2d4+@casterLevel }
        - { kind: buff, traits: [{ kind: quality, id: noAttacks }], endsOn: [wound, attacked] }
      variants: null

- from: dnd35.spell.calmEmotions
  actions:
    - { lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }, { list: charmDomain, level: 2 }] }

- { from: dnd35.spell.charmAnimal }
- from: dnd35.spell.charmMonster
  actions:
    - lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: charmDomain, level: 5 }

- from: dnd35.spell.charmPerson
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: charmDomain, level: 1 }

- { from: dnd35.spell.command }
- from: dnd35.spell.confusion
  actions:
    - lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: madnessDomain, level: 4 }
        - { list: trickeryDomain, level: 4 }

- { from: dnd35.spell.crushingDespair }
- from: dnd35.spell.daze
  actions:
    - effects:
        - { kind: condition, id: dazed, when: ["foe:type:humanoid", "@foe.level<=4"] }
        - kind: buff
          duration: 1 minute
          traits: [{ kind: immunity, to: [compulsion], when: ["feature:daze"] }]
          name: { en: Lately dazed, fr: Récemment hébété }

- { from: dnd35.spell.dazeMonster }
- { from: dnd35.spell.deepSlumber }
- from: dnd35.spell.demand
  actions:
    - lists:
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
        - { list: charmDomain, level: 8 }
        - { list: nobilityDomain, level: 8 }

- from: dnd35.spell.dominateAnimal
  actions:
    - { lists: [{ list: druid, level: 3 }, { list: animalDomain, level: 3 }] }

- from: dnd35.spell.dominateMonster
  actions:
    - { lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }, { list: charmDomain, level: 9 }] }

- { from: dnd35.spell.dominatePerson }
- from: dnd35.spell.enthrall
  actions:
    - { lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }, { list: nobilityDomain, level: 2 }] }

- { from: dnd35.spell.feeblemind }
- from: dnd35.spell.geasQuest
  notes:
    en: The subject must carry out a task that is not certain death. For each day of neglect it takes −3 to all scores, down to −12. Remove curse needs a caster two levels above you.
    fr: Le sujet doit accomplir une tâche qui ne soit pas une mort certaine. Par jour de négligence, il subit −3 à toutes ses caractéristiques, jusqu’à −12. Délivrance des malédictions exige un lanceur de deux niveaux de plus que vous.
  actions:
    - lists:
        - { list: bard, level: 6 }
        - { list: cleric, level: 6 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: charmDomain, level: 6 }
        - { list: nobilityDomain, level: 6 }

- { from: dnd35.spell.goodHope }
- from: dnd35.spell.greaterCommand
  actions:
    - { lists: [{ list: cleric, level: 5 }, { list: nobilityDomain, level: 5 }] }

- { from: dnd35.spell.greaterHeroism }
- from: dnd35.spell.heroism
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: charmDomain, level: 4 }

- from: dnd35.spell.hideousLaughter
  actions:
    - effects:
        - { kind: condition, id: prone }
        - kind: buff
          traits: [{ kind: quality, id: noActions }, { kind: quality, id: immobile }, { kind: repeatedSave, times: 1 }]
        - { kind: saveShift, amount: -4, when: ["!sameType"] }

- from: dnd35.spell.holdAnimal
  actions:
    - { lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }, { list: animalDomain, level: 2 }] }

- from: dnd35.spell.holdMonster
  actions:
    - lists:
        - { list: bard, level: 4 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: lawDomain, level: 6 }

- { from: dnd35.spell.holdPerson }
- { from: dnd35.spell.hypnotism }
- from: dnd35.spell.insanity
  actions:
    - lists:
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
        - { list: charmDomain, level: 7 }
        - { list: madnessDomain, level: 7 }

- from: dnd35.spell.irresistibleDance
  actions:
    - save: { type: will, onSuccess: partial }
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: noActions }
            - { kind: quality, id: immobile }
            - { kind: modifier, to: ac, value: -4 }
            - { kind: modifier, to: save.ref, value: -10 }
          when: ["!saved"]
        - kind: buff
          duration: 1 round
          traits:
            - { kind: quality, id: noActions }
            - { kind: quality, id: immobile }
            - { kind: modifier, to: ac, value: -4 }
            - { kind: modifier, to: save.ref, value: -10 }
          when: [saved]

- from: dnd35.spell.lesserConfusion
  actions:
    - { lists: [{ list: bard, level: 1 }, { list: madnessDomain, level: 1 }] }

- { from: dnd35.spell.lesserGeas }
- from: dnd35.spell.lullaby
  actions:
    - effects:
        - kind: buff
          traits:
            - { kind: modifier, to: skill.perception, value: -5 }
            - { kind: modifier, to: save.will, value: -2, when: ["descriptor:sleep"] }

- { from: dnd35.spell.massCharmMonster }
- { from: dnd35.spell.massHoldMonster }
- { from: dnd35.spell.massHoldPerson }
- { from: dnd35.spell.massSuggestion }
- { from: dnd35.spell.mindFog }
- { from: dnd35.spell.modifyMemory }
- from: dnd35.spell.powerWordBlind
  actions:
    - lists:
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
        - { list: darknessDomain, level: 7 }
        - { list: warDomain, level: 7 }

- { from: dnd35.spell.powerWordKill }
- { from: dnd35.spell.powerWordStun }
- from: dnd35.spell.prayer
  actions:
    - { lists: [{ list: cleric, level: 3 }, { list: paladin, level: 3 }, { list: communityDomain, level: 3 }] }

- from: dnd35.spell.rage
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: destructionDomain, level: 3 }
        - { list: madnessDomain, level: 3 }

- { from: dnd35.spell.sleep }
- { from: dnd35.spell.songOfDiscord }
- from: dnd35.spell.suggestion
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: charmDomain, level: 3 }

- { from: dnd35.spell.symbolOfInsanity }
- { from: dnd35.spell.symbolOfPersuasion }
- { from: dnd35.spell.symbolOfSleep }
- { from: dnd35.spell.symbolOfStunning }
- { from: dnd35.spell.sympathy }
- from: dnd35.spell.touchOfIdiocy
  actions:
    - { lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }, { list: madnessDomain, level: 2 }] }

- { from: dnd35.spell.zoneOfTruth }
