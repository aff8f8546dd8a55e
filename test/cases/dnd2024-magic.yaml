- name: A prepared spell takes a slot of its level or higher, one a turn; a cantrip and a ritual take none
  rules: [24-SPELL-1, 24-SPELL-2, 24-SPELL-3]
  ruleset: dnd2024
  creatures:
    mage:
      abilities: { int: 16 }
      features:
        - &casting { name: Casting, type: ability, traits: [{ kind: spellcasting, classId: wizard, ability: int, progression: full, innateLevel: 3 }] }
        - &dart
          name: Dart
          type: spell
          level: 1
          prepared: 1
          actions: [{ nature: spell, activation: action, components: [verbal, somatic, material], ritual: true, effects: [{ kind: damage, amount: 1+10*@upcast, type: force }] }]
        - { <<: *dart, name: Unread, prepared: 0 }
        - { name: Step, type: spell, level: 1, prepared: 1, actions: [{ nature: spell, activation: bonus, range: { type: personal } }] }
        - name: Bolt
          type: spell
          level: 0
          actions: [{ nature: spell, activation: action, attack: { ranged: true }, effects: [{ kind: damage, amount: (@tier)d10, type: fire }] }]
    orc: { at: [30, 0] }
  steps:
    - { do: act, by: mage, feature: bolt, on: orc, dice: { orc.attack: 10, orc.damage: 20 }, expect: { orc.attackTotal: 16, orc.hp: 30, "mage.pool.slot:1": 4 } }
    - { do: act, by: mage, feature: unread, on: orc, expect: { refused: true } }
    - { do: act, by: mage, feature: dart, on: orc, expect: { orc.hp: 29, "mage.pool.slot:1": 3 } }
    - { do: act, by: mage, feature: dart, on: orc, choices: { slot: 2 }, expect: { orc.hp: 18, "mage.pool.slot:2": 1 } }
    - { do: act, by: mage, feature: dart, on: orc, choices: { slot: 3 }, expect: { refused: true } }
    - { do: act, by: mage, feature: dart, on: orc, choices: { ritual: true }, expect: { orc.hp: 17, "mage.pool.slot:1": 3 } }
    - { do: act, by: mage, feature: step, choices: { ritual: true }, expect: { refused: true } }
    - { do: turn, by: mage }
    - { do: act, by: mage, feature: step, expect: { refused: false } }
    - { do: act, by: mage, feature: dart, on: orc, expect: { refused: true } }
    - { do: act, by: mage, feature: bolt, on: orc, dice: { orc.attack: 1 }, expect: { refused: false } }

- name: A spell needs its components, and sight where it says so
  rules: [24-SPELL-4, 24-INVIS-2]
  ruleset: dnd2024
  settings: { components: true }
  creatures:
    mage:
      character: true
      features:
        - *casting
        - *dart
        - { name: Wand, type: gear, tags: [focus] }
        - { name: Stare, type: ability, actions: [{ activation: action, needsSight: true }] }
    novice: { character: true, features: [*casting, *dart] }
    spy: { conditions: [invisible] }
  steps:
    - { do: act, by: novice, feature: dart, on: spy, expect: { refused: true } }
    - &cast { do: act, by: mage, feature: dart, on: spy, expect: { refused: false } }
    - { do: act, by: mage, feature: stare, on: spy, expect: { refused: true } }
    - { do: act, by: mage, feature: stare, on: novice, expect: { refused: false } }
    - { do: apply, on: mage, effects: [{ condition: silenced }] }
    - { <<: *cast, expect: { refused: true } }
    - { do: remove, on: mage, name: silenced }
    - { do: apply, on: mage, effects: [{ condition: handsBound }] }
    - { <<: *cast, expect: { refused: true } }

- name: A long casting takes each turn's action and Concentration, and spends its slot only at the end
  rules: [24-ACT-5]
  ruleset: dnd2024
  creatures:
    mage:
      features:
        - *casting
        - { name: Rite, type: spell, level: 1, prepared: 1, actions: [{ nature: spell, activation: long, time: 2 rounds, effects: [{ kind: damage, amount: 7 }] }] }
    orc: {}
  steps:
    - { do: turn, by: mage }
    - { do: act, by: mage, feature: rite, on: orc, expect: { orc.hp: 50, mage.concentrating: true, "mage.pool.slot:1": 4 } }
    - { do: turn, by: mage }
    - { do: act, by: mage, feature: dash, expect: { refused: true } }
    - { do: turn, by: mage, expect: { orc.hp: 43, mage.concentrating: false, "mage.pool.slot:1": 3 } }
    - { do: undo }
    - { do: apply, on: mage, effects: [{ damage: 1 }], dice: { mage.concentration: 9 } }
    - { do: turn, by: mage, expect: { orc.hp: 50, "mage.pool.slot:1": 4 } }

- name: A readied spell is paid at once, held by Concentration, and lost if the trigger never comes
  rules: [24-ACT-6]
  ruleset: dnd2024
  creatures: { mage: { features: [*casting, *dart] }, orc: {} }
  steps:
    - { do: turn, by: mage }
    - &ready { do: act, by: mage, feature: dart, on: orc, choices: { options: [ready], slot: 2 }, expect: { orc.hp: 50, mage.concentrating: true, "mage.pool.slot:2": 1 } }
    - { do: turn, by: orc }
    - { do: act, by: mage, feature: dart, on: orc, expect: { orc.hp: 39, mage.concentrating: false, "mage.pool.slot:1": 4, "mage.pool.slot:2": 1 } }
    - { do: undo }
    - { do: turn, by: mage, expect: { mage.concentrating: false, mage.is.readied: false, "mage.pool.slot:2": 1 } }

- name: A save repeats as each turn ends, and Concentration ends with the last of its targets
  rules: [24-CONC-1, 24-SPELL-6]
  ruleset: dnd2024
  creatures:
    mage:
      features:
        - *casting
        - name: Hold
          type: spell
          level: 1
          prepared: 1
          actions:
            - nature: spell
              activation: action
              save: { type: wis }
              duration: { time: 1 minute, concentration: true }
              effects: [{ kind: condition, id: paralyzed, repeatSave: true }]
    orc: {}
  steps:
    - { do: turn, by: mage }
    - { do: act, by: mage, feature: hold, on: orc, dice: { orc.save: 10 }, expect: { orc.is.paralyzed: true } }
    - { do: turn, by: orc }
    - { do: turn, by: mage, dice: { orc.save: 10 }, expect: { orc.is.paralyzed: true } }
    - { do: act, by: mage, feature: stopConcentrating, expect: { orc.is.paralyzed: false } }
    - { do: undo }
    - { do: wait, for: 2 minutes, dice: { orc.save: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1] }, expect: { orc.is.paralyzed: false, mage.concentrating: false } }
    - { do: undo }
    - { do: turn, by: orc }
    - { do: turn, by: mage, dice: { orc.save: 11 }, expect: { orc.is.paralyzed: false, mage.concentrating: false } }

- name: Cones, lines, cubes and emanations leave their origin out
  rules: [24-AREA-2]
  ruleset: dnd2024
  creatures:
    mage:
      features:
        - { name: Cone, type: ability, actions: [&area { activation: action, range: { type: personal }, area: { shape: cone, feet: 15 }, effects: [{ kind: damage, amount: 1 }] }] }
        - { name: Line, type: ability, actions: [{ <<: *area, area: { shape: line, feet: 30 } }] }
        - { name: Cube, type: ability, actions: [{ <<: *area, area: { shape: cube, feet: 15 } }] }
        - { name: Wave, type: ability, actions: [{ <<: *area, area: { shape: emanation, feet: 10 } }] }
    beside: { at: [5, 5] }
    wide: { at: [15, 5] }
    far: { at: [30, 0] }
    behind: { at: [-10, -10] }
  steps:
    - { do: act, by: mage, feature: cone, aim: { direction: 0 }, expect: { mage.hp: 50, beside.hp: 50, wide.hp: 49, far.hp: 50 } }
    - { do: act, by: mage, feature: line, aim: { direction: 0 }, expect: { mage.hp: 50, beside.hp: 50, wide.hp: 49, far.hp: 49 } }
    - { do: act, by: mage, feature: cube, aim: { direction: 0 }, expect: { mage.hp: 50, beside.hp: 49, wide.hp: 48, behind.hp: 50 } }
    - { do: act, by: mage, feature: wave, aim: {}, expect: { mage.hp: 50, beside.hp: 48, wide.hp: 48, behind.hp: 49 } }

- name: Spheres and cylinders take their origin in; a wall stops them, and an origin aimed behind it
  rules: [24-AREA-1, 24-AREA-3]
  ruleset: dnd2024
  walls: [[[50, -100], [50, 100]]]
  creatures:
    mage:
      features:
        - { name: Sphere, type: ability, actions: [&ball { <<: *area, range: { type: fixed, feet: 150 }, area: { shape: sphere, feet: 10 } }] }
        - { name: Cylinder, type: ability, actions: [{ <<: *ball, area: { shape: cylinder, feet: 10, height: 40 } }] }
    bird: { at: [-5, 0], elevation: 30 }
    near: { at: [45, 0] }
    safe: { at: [50, 0] }
  steps:
    - { do: act, by: mage, feature: sphere, aim: { at: [5, 0] }, expect: { mage.hp: 49, bird.hp: 50 } }
    - { do: act, by: mage, feature: cylinder, aim: { at: [0, 0] }, expect: { mage.hp: 48, bird.hp: 49 } }
    - { do: act, by: mage, feature: sphere, aim: { at: [100, 0] }, expect: { near.hp: 49, safe.hp: 50 } }

- name: A lasting area hurts on entry or at a turn's end, once a turn, and ends with Concentration
  rules: [24-AREA-4, 24-MOVE-2]
  ruleset: dnd2024
  creatures:
    druid:
      features:
        - name: Thorns
          type: ability
          actions:
            - nature: su
              activation: action
              range: { type: fixed, feet: 100 }
              area: { shape: sphere, feet: 10 }
              duration: { time: 1 minute, concentration: true }
              effects: [{ kind: zone, conditions: [difficultTerrain], trigger: enterOrEnd, effects: [{ kind: damage, amount: 3 }] }]
    orc: { at: [25, 0] }
  steps:
    - { do: turn, by: druid }
    - { do: act, by: druid, feature: thorns, aim: { at: [50, 0] }, expect: { orc.hp: 50 } }
    - { do: turn, by: orc }
    - { do: move, by: orc, to: [50, 0], expect: { refused: true } }
    - { do: move, by: orc, to: [45, 0], expect: { orc.hp: 47 } }
    - { do: turn, by: druid, expect: { orc.hp: 47 } }
    - { do: turn, by: orc }
    - { do: turn, by: druid, expect: { orc.hp: 44 } }
    - { do: remove, on: druid, name: concentrating, expect: { orc.is.difficultTerrain: false } }

- name: A new shape keeps running effects and sets the space, and death ends it
  rules: [24-MAGIC-1, 24-SIZE-1]
  ruleset: dnd2024
  creatures:
    druid:
      features:
        - name: Shift
          type: ability
          actions: [{ activation: bonus, range: { type: personal }, effects: [{ kind: shapeShift, name: Mammoth, profile: { size: huge, abilities: { str: 24 } } }] }]
    orc: { at: [15, 0] }
  steps:
    - { do: apply, on: druid, effects: [{ bonus: 2, to: ac }] }
    - { do: act, by: orc, feature: unarmedStrike, on: druid, expect: { refused: true } }
    - { do: act, by: druid, feature: shift, expect: { druid.str: 24, druid.ac: 12, druid.hp: 50 } }
    - { do: act, by: orc, feature: unarmedStrike, on: druid, dice: { druid.attack: 1 }, expect: { refused: false } }
    - { do: apply, on: druid, effects: [{ death: true }], expect: { druid.str: 10 } }

- name: Teleporting spends no movement, provokes nothing, slips a hold and takes the nearest free space
  rules: [24-MAGIC-2]
  ruleset: dnd2024
  creatures:
    elf:
      side: friendly
      speed: 5
      features:
        - name: Blink
          type: ability
          actions:
            - activation: bonus
              range: { type: personal }
              inputs: [{ id: east, name: East }]
              effects: [{ kind: teleport, east: "@input.east", south: 0, feet: 30 }]
    orc: { side: hostile, at: [0, 5] }
    friend: { side: friendly, at: [30, 0] }
  steps:
    - { do: apply, by: orc, on: elf, effects: [{ condition: grappled }] }
    - { do: turn, by: elf }
    - { do: act, by: elf, feature: blink, choices: { inputs: { east: 7 } }, expect: { refused: true } }
    - { do: act, by: elf, feature: blink, choices: { inputs: { east: 6 } }, expect: { elf.is.grappled: false, elf.hp: 50 } }
    - { note: It stands beside its friend and not on it., do: move, by: elf, to: [30, 0], expect: { refused: false } }
    - { do: move, by: elf, to: [35, 0], expect: { refused: true } }

- name: Telepathy reaches one creature in range, until either is Incapacitated
  rules: [24-MAGIC-3]
  ruleset: dnd2024
  creatures:
    angel: { features: [{ name: Telepathy, type: ability, traits: [{ kind: telepathy, feet: 60 }] }] }
    ann: { at: [60, 0], conditions: [invisible] }
    bob: { at: [0, 30] }
    far: { at: [0, 65] }
  steps:
    - { do: act, by: angel, feature: contact, on: far, expect: { refused: true } }
    - { do: act, by: angel, feature: contact, on: ann, expect: { ann.has.telepathicLink: true } }
    - { do: act, by: angel, feature: contact, on: bob, expect: { ann.has.telepathicLink: false, bob.has.telepathicLink: true } }
    - { do: apply, on: bob, effects: [{ condition: stunned }], expect: { angel.has.telepathicLink: false, bob.has.telepathicLink: false } }
