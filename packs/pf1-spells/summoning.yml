- { from: dnd35.spell.summonMonsterI }
- { from: dnd35.spell.summonMonsterIi }
- { from: dnd35.spell.summonMonsterIii }
- { from: dnd35.spell.summonMonsterIv }
- from: dnd35.spell.summonMonsterIx
  actions:
    - lists:
        - { list: cleric, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: chaosDomain, level: 9 }
        - { list: evilDomain, level: 9 }
        - { list: goodDomain, level: 9 }
        - { list: lawDomain, level: 9 }

- from: dnd35.spell.summonMonsterV
  actions:
    - lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: wizard, level: 5 }
        - { list: darknessDomain, level: 5 }

- { from: dnd35.spell.summonMonsterVi }
- { from: dnd35.spell.summonMonsterVii }
- { from: dnd35.spell.summonMonsterViii }
- { from: dnd35.spell.summonNaturesAllyI }
- { from: dnd35.spell.summonNaturesAllyIi }
- { from: dnd35.spell.summonNaturesAllyIii }
- from: dnd35.spell.summonNaturesAllyIv
  actions:
    - { lists: [{ list: druid, level: 4 }, { list: ranger, level: 4 }, { list: animalDomain, level: 4 }] }

- { from: dnd35.spell.summonNaturesAllyIx }
- { from: dnd35.spell.summonNaturesAllyV }
- { from: dnd35.spell.summonNaturesAllyVi }
- { from: dnd35.spell.summonNaturesAllyVii }
- from: dnd35.spell.summonNaturesAllyViii
  actions:
    - { lists: [{ list: druid, level: 8 }, { list: animalDomain, level: 8 }] }
