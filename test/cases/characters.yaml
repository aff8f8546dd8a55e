- name: A prepared spell spends its slot and its preparation, and a night's rest gives both back
  creatures:
    mage:
      abilities: { int: 12 }
      features:
        - name: Wizardry
          type: ability
          traits: [{ kind: spellcasting, classId: wizard, ability: int, innateLevel: 1, slots: [[3, 1]] }]
        - &dart
          name: Dart
          type: spell
          level: 1
          prepared: 1
          actions: [{ nature: spell, range: { type: close }, effects: [{ kind: damage, amount: 3, type: force }] }]
        - { <<: *dart, name: Spark, prepared: 5 }
        - { <<: *dart, name: Unready, prepared: 0 }
    orc: { hp: 30, at: [25, 0] }
    far: { at: [30, 0] }
  steps:
    - { do: act, by: mage, on: [orc], feature: unready, expect: { refused: true } }
    - { do: act, by: mage, on: [], feature: dart, expect: { refused: true } }
    - { do: act, by: mage, on: [far], feature: dart, expect: { refused: true } }
    - { do: act, by: mage, on: [orc], feature: dart, expect: { orc.hp: 27 } }
    - { do: act, by: mage, on: [orc], feature: dart, expect: { refused: true } }
    # Intelligence 12 gives the second slot.
    - { do: act, by: mage, on: [orc], feature: spark, expect: { orc.hp: 24 } }
    - { do: act, by: mage, on: [orc], feature: spark, expect: { refused: true } }
    - { do: rest, by: mage, kind: night }
    - { do: act, by: mage, on: [orc], feature: dart, expect: { orc.hp: 21 } }

- name: A real weapon follows Strength, and a full attack turns to the next target when one drops
  rules: [35-ABIL-1]
  creatures:
    hero:
      baseAttack: 6
      abilities: { str: 16 }
      features:
        - name: Axe
          type: weapon
          enhancement: 1
          actions:
            - attack: { iterative: true }
              range: { type: reach }
              effects: [{ kind: damage, amount: 1d12, type: slashing, strength: 1.5 }]
    rat: { hp: 4, at: [5, 0] }
    ogre: { hp: 40, at: [0, 5] }
  steps:
    - do: act
      by: hero
      on: [rat, ogre]
      feature: axe
      choices: { fullAttack: true }
      dice: { rat.attack: 10, rat.damage: 2, ogre.attack: 10, ogre.damage: 7 }
      expect: { rat.attackTotal: 20, rat.hp: -3, ogre.attackTotal: 15, ogre.hp: 28 }
    - { do: apply, on: [hero], effects: [{ abilityDamage: 8, ability: str }] }
    - do: act
      by: hero
      on: [ogre]
      feature: axe
      dice: { ogre.attack: 10, ogre.damage: 7 }
      expect: { ogre.attackTotal: 16, ogre.hp: 21 }

- name: Class levels give hit points, base attack and saves, and a lost level takes back its own
  rules: [35-LVL-2, 35-ABIL-8]
  creatures:
    hero:
      stored:
        profile:
          character: true
          abilities: { con: 13 }
          levels:
            - { classId: soldier, hitPoints: 10 }
            - { classId: soldier, hitPoints: 3 }
            - { classId: soldier, hitPoints: 5 }
            - { classId: soldier, hitPoints: 8, increase: con, skills: { climb: 2 } }
        features:
          - name: Soldier
            type: class
            traits: [{ kind: classTable, hitDie: 10, attack: good, goodSaves: [fort] }]
        tally: {}
        running: []
  steps:
    - do: apply
      on: [hero]
      effects: [{ negativeLevels: 1, dc: 30 }]
      expect: { hero.level: 4, hero.con: 14, hero.maxHp: 34, hero.save.fort: 5, hero.skill.climb: 1 }
    - do: wait
      for: 1 day
      dice: { hero.save: 2 }
      expect: { hero.level: 3, hero.con: 13, hero.maxHp: 21, hero.save.fort: 4, hero.grapple: 3, hero.skill.climb: 0 }

- name: An effect ends as its maker's turn comes round, not with the round; a random one is rolled when it could end
  rules: [PSI-DUR-1]
  creatures: { orc: {}, mage: {} }
  steps:
    - { do: turn, by: orc }
    - { do: turn, by: mage }
    - do: apply
      by: mage
      on: [orc]
      effects: [{ condition: dazed, for: 1 round }, { condition: dazzled, for: 1d4 rounds }]
    - { do: turn, by: orc, expect: { orc.is.dazed: true } }
    - { do: turn, by: mage, dice: { orc.duration: 2 }, expect: { orc.is.dazed: false, orc.is.dazzled: true } }
    - { do: undo, expect: { orc.is.dazed: true } }
    - { do: turn, by: mage, dice: { orc.duration: 2 } }
    - { do: turn, by: orc, expect: { orc.is.dazzled: true } }
    - { do: turn, by: mage, expect: { orc.is.dazzled: false } }
