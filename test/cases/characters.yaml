- name: A prepared spell spends its slot and its preparation, and a night's rest gives both back
  rules: [35-CAST]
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
  rules: [35-LVL-2, 35-ABIL-8, 35-CLASS]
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

- name: Plate caps Dexterity, slows, hinders climbing, and can spoil an arcane spell
  rules: [35-ARMOR]
  creatures:
    mage:
      stored:
        profile: { hitDice: 1, hitPoints: 8, abilities: { dex: 16, int: 14 } }
        features:
          - name: Plate
            type: armor
            enhancement: 1
            traits: [{ kind: armor, category: heavy, bonus: 8, maxDex: 1, checkPenalty: 6, spellFailure: 35 }]
          - name: Sorcery
            type: ability
            traits: [{ kind: spellcasting, classId: mage, ability: int, arcane: true, prepares: false, innateLevel: 1, slots: [[3]] }]
          - name: Zap
            type: spell
            level: 0
            actions: [{ nature: spell, components: [somatic], effects: [{ kind: damage, amount: 2, type: acid }] }]
        tally: {}
        running: []
    orc: { at: [30, 0] }
  steps:
    - do: act
      by: mage
      on: [orc]
      feature: zap
      dice: { mage.spellFailure: 35 }
      expect: { orc.hp: 50, mage.ac: 20, mage.touch: 11, mage.speed: 20, mage.skill.climb: -5, mage.skill.swim: -10 }
    - { do: act, by: mage, on: [orc], feature: zap, dice: { mage.spellFailure: 36 }, expect: { orc.hp: 48 } }

- name: A small duellist hits by Dexterity with a finesse weapon, and a staggered one makes no full attack
  rules: [35-FINESSE, 35-SIZE, 35-LIMIT-1, 35-LIMIT-2]
  creatures:
    duellist:
      size: small
      baseAttack: 6
      abilities: { str: 12, dex: 18 }
      features:
        - { name: Finesse, type: feat, traits: [{ kind: quality, id: weaponFinesse }] }
        - &club
          name: Club
          type: weapon
          actions: [{ attack: { iterative: true }, effects: [{ kind: damage, amount: 3, type: bludgeoning, strength: 1 }] }]
        - { <<: *club, name: Foil, tags: [finesse] }
    orc: { at: [5, 0] }
  steps:
    - { do: act, by: duellist, on: [orc], feature: club, dice: { orc.attack: 10 }, expect: { orc.attackTotal: 18, duellist.grapple: 3 } }
    - { do: act, by: duellist, on: [orc], feature: foil, dice: { orc.attack: 10 }, expect: { orc.attackTotal: 21, orc.hp: 42 } }
    - { do: apply, on: [duellist], effects: [{ condition: staggered }, { condition: entangled }], expect: { duellist.speed: 15 } }
    - { do: act, by: duellist, on: [orc], feature: foil, choices: { fullAttack: true }, expect: { refused: true } }
    - { do: apply, on: [duellist], effects: [{ condition: checked }] }
    - { do: move, by: duellist, to: [0, 10], expect: { refused: true } }
