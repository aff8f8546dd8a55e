- name: A power's level and cost follow its owner's class and discipline
  rules: [PSI-DISC-8]
  creatures:
    warrior:
      pp: 20
      abilities: { wis: 16 }
      features:
        - name: Warrior
          type: ability
          traits: [{ kind: manifesting, classId: warrior, ability: wis, innateLevel: 7, points: [10], lists: [psychicWarrior] }]
        - &adjust
          name: Adjust
          type: power
          level: 4
          actions:
            - nature: power
              range: { type: personal }
              lists: [{ list: egoist, level: 3 }, { list: psychicWarrior, level: 2 }]
    egoist:
      pp: 20
      abilities: { int: 16 }
      features:
        - name: Psion
          type: ability
          traits:
            - { kind: manifesting, classId: psion, ability: int, innateLevel: 7, points: [10], lists: [psionWilder] }
            - { kind: powerList, classId: psion, list: egoist }
        - *adjust
  steps:
    - { do: act, by: warrior, feature: adjust, expect: { warrior.pp: 17 } }
    - { do: act, by: egoist, feature: adjust, expect: { egoist.pp: 15 } }

- name: Effects take the power's duration, which an augment replaces; size changes weapon dice
  rules: [PSI-DUR-1, PSI-COST-4]
  creatures:
    psion:
      pp: 20
      manifesterLevel: 3
      abilities: { int: 14 }
      features:
        - name: Grow
          type: power
          level: 1
          actions:
            - nature: power
              range: { type: personal }
              duration: { time: "@casterLevel rounds" }
              augments: [{ id: longer, name: Longer, cost: 2, duration: { time: "@casterLevel minutes" } }]
              effects: [{ kind: buff, traits: [{ kind: resize, steps: 1 }] }]
        - name: Sword
          type: weapon
          actions: [{ attack: {}, range: { type: reach }, effects: [{ kind: damage, amount: 1d8, type: slashing }] }]
    orc: { at: [10, 0] }
  steps:
    - { do: act, by: psion, feature: grow, expect: { psion.ac: 9 } }
    - { do: act, by: psion, on: orc, feature: sword, dice: { orc.attack: 15, orc.damage: 12 }, expect: { orc.hp: 38 } }
    - { do: wait, for: 3 rounds, expect: { psion.ac: 10 } }
    - { do: act, by: psion, feature: grow, choices: { augments: { longer: 1 } }, expect: { psion.pp: 16 } }
    - { do: wait, for: 2 minutes, expect: { psion.ac: 9 } }
    - { do: wait, for: 1 minute, expect: { psion.ac: 10 } }

- name: A creature that grows fills more squares, until the power ends or is undone
  creatures:
    psion:
      pp: 20
      manifesterLevel: 3
      abilities: { int: 14 }
      features:
        - name: Grow
          type: power
          level: 1
          actions:
            - nature: power
              range: { type: personal }
              duration: { time: 3 rounds }
              effects: [{ kind: buff, traits: [{ kind: resize, steps: 1 }] }]
    orc:
      at: [10, 0]
      features:
        - name: Axe
          type: weapon
          actions: [{ attack: {}, range: { type: reach }, effects: [{ kind: damage, amount: 1, type: slashing }] }]
  steps:
    - { do: act, by: orc, on: psion, feature: axe, expect: { refused: true } }
    - { do: act, by: psion, feature: grow }
    - { do: undo }
    - { do: act, by: orc, on: psion, feature: axe, expect: { refused: true } }
    - { do: act, by: psion, feature: grow }
    - { do: act, by: orc, on: psion, feature: axe, dice: { psion.attack: 15 }, expect: { psion.hp: 49 } }
    - { do: wait, for: 3 rounds }
    - { do: act, by: orc, on: psion, feature: axe, expect: { refused: true } }

- name: A running power's follow-up is free, keeps the augments and discharges it
  rules: [PSI-DUR-5]
  creatures:
    psion:
      pp: 20
      manifesterLevel: 5
      abilities: { int: 14 }
      features:
        - name: Spit
          type: power
          level: 1
          actions:
            - nature: power
              range: { type: personal }
              duration: { time: 1 hour, discharge: true }
              augments: [{ id: more, name: More }]
            - { id: spit, nature: power, when: [running], effects: [{ kind: damage, amount: 1+@extra, type: acid }] }
    orc: {}
  steps:
    - { do: act, by: psion, on: orc, feature: spit, action: spit, expect: { refused: true } }
    - { do: act, by: psion, feature: spit, choices: { augments: { more: 3 } }, expect: { psion.pp: 16 } }
    - { do: act, by: psion, on: orc, feature: spit, action: spit, expect: { orc.hp: 46, psion.pp: 16 } }
    - { do: act, by: psion, on: orc, feature: spit, action: spit, expect: { refused: true } }

- name: Points are drained and kept, damage heals its dealer, and burn heals with rest
  rules: [PSI-COST-1]
  creatures:
    psion:
      pp: 20
      hp: 10
      maxHp: 50
      manifesterLevel: 5
      abilities: { int: 14 }
      features:
        - name: Leech
          type: power
          level: 2
          actions:
            - nature: power
              effects:
                - { kind: drainPoints, amount: 6, keep: 1, when: [hasPoints] }
                - { kind: damage, amount: 9, type: untyped }
                - { kind: healFromDamage, share: 0.5 }
                - { kind: abilityBurn, ability: str, amount: 2, onSelf: true }
        - name: Bestow
          type: power
          level: 2
          actions: [{ nature: power, effects: [{ kind: gainPoints, amount: 2, upToLevel: true }] }]
    rival: { pp: 4, manifesterLevel: 1 }
  steps:
    - { do: act, by: psion, on: rival, feature: leech, expect: { rival.pp: 0, psion.pp: 18, psion.hp: 14, psion.str: 8 } }
    - { do: act, by: psion, on: rival, feature: bestow, expect: { rival.pp: 1 } }
    - { do: rest, by: psion, expect: { psion.str: 9 } }
