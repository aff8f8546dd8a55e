- name: Several rays at one creature meet its resistance once
  rules: [35-SR-7, 35-SR-6]
  creatures:
    mage:
      features:
        - &rays
          name: Rays
          type: ability
          actions:
            - nature: sp
              casterLevel: 11
              resistible: true
              shots: 3
              attack: { ranged: true, touch: true }
              maxTargets: 3
              effects: [{ kind: damage, amount: 5, type: fire }]
    imp: { at: [20, 0], traits: [SR 20] }
    fiend: { at: [0, 20], traits: [SR 20] }
  steps:
    - { do: act, by: mage, on: imp, feature: rays, dice: { imp.attack: [15, 15, 15], imp.resistance: [9, 1, 1] }, expect: { imp.hp: 35 } }
    - do: act
      by: mage
      on: [imp, fiend]
      feature: rays
      dice: { imp.attack: [15, 15], imp.resistance: [8, 20], fiend.attack: 15, fiend.resistance: 9 }
      expect: { imp.hp: 35, fiend.hp: 45 }

- name: A lasting spell's one check stands until it is cast again
  rules: [35-SR-7]
  creatures:
    mage:
      features:
        - name: Sphere
          type: ability
          actions:
            - { nature: sp, casterLevel: 5, range: { type: personal }, effects: [{ kind: buff, traits: [], duration: 5 rounds }] }
            - { id: roll, when: [running], nature: sp, casterLevel: 5, resistible: true, effects: [{ kind: damage, amount: 5, type: fire }] }
    imp: { traits: [SR 15] }
    fiend: { traits: [SR 15] }
  steps:
    - { do: act, by: mage, feature: sphere }
    - { do: act, by: mage, on: imp, feature: sphere, action: roll, dice: { imp.resistance: 9 }, expect: { imp.hp: 50 } }
    - { do: act, by: mage, on: fiend, feature: sphere, action: roll, dice: { fiend.resistance: 10 }, expect: { fiend.hp: 45 } }
    - { do: act, by: mage, on: [imp, fiend], feature: sphere, action: roll, expect: { imp.hp: 50, fiend.hp: 40 } }
    - { do: act, by: mage, feature: sphere }
    - { do: act, by: mage, on: imp, feature: sphere, action: roll, dice: { imp.resistance: 10 }, expect: { imp.hp: 45 } }

- name: Lowered resistance returns at the creature's next turn, with one check for each running spell
  rules: [35-SR-3]
  creatures: &drow { drow: { traits: [SR 15] }, priest: {} }
  steps:
    - { do: act, by: priest, feature: lowerResistance, expect: { refused: true } }
    - { do: turn, by: drow }
    - { do: act, by: drow, feature: lowerResistance }
    - { do: turn, by: priest }
    - &ward { do: use, by: priest, on: drow, action: { kind: spell, name: Ward, casterLevel: 6, resistible: true, effects: [{ bonus: 1, to: ac }] } }
    - { do: use, by: priest, on: drow, action: { kind: spell, name: Skin, casterLevel: 5, resistible: true, effects: [{ bonus: 2, to: ac }] } }
    - { do: turn, by: drow, dice: { drow.resistance: [9, 9] }, expect: { drow.has.ward: true, drow.has.skin: false } }
    - { do: act, by: drow, feature: lowerResistance }
    - { do: turn, by: drow, expect: { drow.has.ward: true } }
    - &bolt { do: use, by: priest, on: drow, action: { kind: spell, casterLevel: 5, resistible: true, effects: [{ damage: 4 }] }, dice: { drow.resistance: 9 }, expect: { drow.resisted: true } }

- name: Resistance can be lowered in part, and kept down until it is raised
  rules: [35-SR-3]
  creatures: *drow
  steps:
    - { do: act, by: drow, feature: lowerResistance, action: keep, choices: { inputs: { to: 10 } } }
    - { do: wait, for: 1 hour }
    - { do: use, by: priest, on: drow, action: &sting { kind: spell, casterLevel: 5, resistible: true, effects: [{ damage: 4 }] }, dice: { drow.resistance: 4 }, expect: { drow.hp: 50 } }
    - { do: use, by: priest, on: drow, action: *sting, dice: { drow.resistance: 5 }, expect: { drow.hp: 46 } }
    - { do: act, by: drow, feature: lowerResistance, action: raise }
    - *bolt

- name: A power meets no check while resistance is lowered, nor when it returns
  rules: [PSI-PR-3, PSI-PR-2]
  creatures: { blue: { traits: [PR 25] }, ally: {} }
  steps:
    - { do: act, by: blue, feature: lowerResistance }
    - { do: use, by: ally, on: blue, action: { kind: psiLike, name: Screen, casterLevel: 5, resistible: true, effects: [{ bonus: 4, to: ac }] }, expect: { blue.ac: 14 } }
    - { do: wait, for: 2 rounds, expect: { blue.ac: 14 } }

- name: A creature waives one save against one caster
  rules: [PSI-SAVE-4]
  creatures: { hero: {}, friend: {}, foe: {} }
  steps:
    - { do: act, by: hero, on: friend, feature: waiveSave }
    - { do: use, by: foe, on: hero, action: &jolt { kind: psiLike, save: { type: will, dc: 10 }, effects: [{ damage: 4 }] }, dice: { hero.save: 20 }, expect: { hero.hp: 50 } }
    - { do: use, by: friend, on: hero, action: *jolt, expect: { hero.hp: 46 } }
    - { do: use, by: friend, on: hero, action: *jolt, dice: { hero.save: 20 }, expect: { hero.hp: 46 } }

- name: A creature asks to save against a harmless power
  rules: [PSI-SAVE-4]
  creatures:
    hero: { hp: 10, maxHp: 50 }
    friend:
      features:
        - name: Balm
          type: ability
          actions: [{ nature: psiLike, save: { type: will, dc: 12, harmless: true }, effects: [{ kind: heal, amount: 5 }] }]
  steps:
    - { do: act, by: hero, feature: refuseHarmless }
    - { do: act, by: friend, on: hero, feature: balm, dice: { hero.save: 12 }, expect: { hero.hp: 10 } }
    - { do: act, by: friend, on: hero, feature: balm, expect: { hero.hp: 15 } }

- name: A zone meets a creature's resistance once, however often it comes back
  rules: [35-SR-7]
  creatures:
    mage:
      features:
        - name: Blades
          type: ability
          actions:
            - nature: sp
              casterLevel: 5
              resistible: true
              area: { shape: burst, feet: 10 }
              effects: [{ kind: zone, duration: 5 minutes, effects: [{ kind: damage, amount: 5, type: force }] }]
    imp: { at: [50, 0], traits: [SR 15] }
    fiend: { at: [45, 0], traits: [SR 15] }
  steps:
    - { do: act, by: mage, feature: blades, aim: { at: [50, 0] }, dice: { imp.resistance: 9, fiend.resistance: 10 }, expect: { imp.hp: 50, fiend.hp: 45 } }
    - { do: move, by: imp, to: [90, 0] }
    - { do: move, by: imp, to: [50, 0], expect: { imp.hp: 50 } }
    - { do: turn, by: fiend, expect: { fiend.hp: 40 } }
