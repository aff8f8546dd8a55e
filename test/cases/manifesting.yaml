- name: Focus is gained with a check, expended to take 15, and lost with the last point or in sleep
  rules: [PSI-FOC-1, PSI-FOC-2, PSI-FOC-3]
  creatures:
    psion: &psion
      pp: 20
      level: 9
      manifesterLevel: 9
      abilities: { int: 18 }
      skills: { concentration: 1 }
      features:
        - &blast
          name: Blast
          type: power
          level: 1
          actions:
            - nature: power
              range: { type: close }
              maxTargets: 1
              displays: [visual]
              augments: [{ id: more, name: More }]
              effects: [{ kind: damage, amount: (1+@extra)d6, type: fire }]
    orc: {}
  steps:
    - { do: act, by: psion, feature: gainFocus, dice: { psion.concentration: 18 }, expect: { psion.is.psionicFocus: false } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { takeFifteen: true }, expect: { refused: true } }
    - &focus { do: act, by: psion, feature: gainFocus, dice: { psion.concentration: 19 }, expect: { psion.is.psionicFocus: true } }
    - do: act
      by: psion
      on: orc
      feature: blast
      choices: { takeFifteen: true, defensively: true }
      dice: { psion.damage: 4 }
      expect: { orc.hp: 46, psion.is.psionicFocus: false }
    - *focus
    - { do: rest, by: psion, expect: { psion.is.psionicFocus: false } }
    - *focus
    - &nine { do: act, by: psion, on: orc, feature: blast, choices: { augments: { more: 8 } }, dice: { psion.damage: 9 } }
    - *nine
    - do: act
      by: psion
      on: orc
      feature: blast
      choices: { augments: { more: 1 } }
      dice: { psion.damage: 2 }
      expect: { psion.pp: 0, psion.is.psionicFocus: false }
    - { do: act, by: psion, feature: gainFocus, expect: { refused: true } }

- name: Motion, weather and distraction each call for a check; a failure to hide displays loses nothing
  rules: [PSI-CONC-4, PSI-CONC-6, PSI-DISP-2, PSI-DISP-3]
  creatures: { psion: *psion, orc: {} }
  steps:
    - { do: act, by: psion, on: orc, feature: blast, choices: { distraction: violent }, dice: { psion.concentration: 14 }, expect: { orc.hp: 50, psion.pp: 19 } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { distraction: rain }, dice: { psion.concentration: 5, psion.damage: 1 }, expect: { orc.hp: 49 } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { distractionDc: 14 }, dice: { psion.concentration: 13 }, expect: { orc.hp: 49 } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { distractionDc: 14 }, dice: { psion.concentration: 14, psion.damage: 1 }, expect: { orc.hp: 48 } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { hideDisplays: true }, dice: { psion.concentration: 1, psion.damage: 1 }, expect: { orc.hp: 47 } }
    - { do: act, by: psion, feature: countDisplays, choices: { inputs: { count: 3 } }, dice: { psion.check: 7 }, expect: { psion.passed: false } }
    - { do: act, by: psion, feature: countDisplays, choices: { inputs: { count: 3 } }, dice: { psion.check: 8 }, expect: { psion.passed: true } }

- name: Metapsionic feats add points within the cap and expend focus
  rules: [PSI-FOC-2, PSI-COST-3]
  creatures:
    psion:
      <<: *psion
      pp: 60
      features:
        - *blast
        - { name: Empower, type: feat, traits: [{ kind: metapsionic, change: empower, cost: 2 }] }
        - { name: Maximize, type: feat, traits: [{ kind: metapsionic, change: maximize, cost: 4 }] }
        - { name: Twin, type: feat, traits: [{ kind: metapsionic, change: twin, cost: 6 }] }
        - { name: Chain, type: feat, traits: [{ kind: metapsionic, change: chain, cost: 6 }] }
        - { name: Enlarge, type: feat, traits: [{ kind: metapsionic, change: enlarge }] }
        - { name: Widen, type: feat, traits: [{ kind: metapsionic, change: widen, cost: 4 }] }
    orc: { hp: 100 }
    goblin: { at: [20, 0] }
    archer: { at: [95, 0] }
  steps:
    - { do: act, by: psion, on: orc, feature: blast, choices: { boost: empower }, expect: { refused: true } }
    - *focus
    - { do: act, by: psion, on: orc, feature: blast, choices: { boost: widen }, expect: { refused: true } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { boost: empower, augments: { more: 7 } }, expect: { refused: true } }
    - do: act
      by: psion
      on: orc
      feature: blast
      choices: { boost: empower, augments: { more: 2 } }
      dice: { psion.damage: 11 }
      expect: { orc.hp: 84, psion.pp: 55, psion.is.psionicFocus: false }
    - *focus
    - { do: act, by: psion, on: orc, feature: blast, choices: { boost: maximize, augments: { more: 2 } }, expect: { orc.hp: 66, psion.pp: 48 } }
    - *focus
    - { do: act, by: psion, on: orc, feature: blast, choices: { boost: twin }, dice: { psion.damage: 5 }, expect: { orc.hp: 56, psion.pp: 41 } }
    - *focus
    - { do: act, by: psion, on: [orc, goblin], feature: blast, choices: { boost: chain }, dice: { psion.damage: 5 }, expect: { orc.hp: 51, goblin.hp: 48 } }
    - *focus
    - { do: act, by: psion, on: archer, feature: blast, expect: { refused: true } }
    - { do: act, by: psion, on: archer, feature: blast, choices: { boost: enlarge }, dice: { psion.damage: 5 }, expect: { archer.hp: 45 } }

- name: An extended power lasts twice as long, and an unconditional one works while dazed
  rules: [PSI-FOC-2]
  creatures:
    psion:
      <<: *psion
      features:
        - &ward
          name: Ward
          type: power
          level: 1
          actions:
            - nature: power
              range: { type: personal }
              duration: { time: "@casterLevel minutes", dismissible: true }
              effects: [{ kind: buff, traits: [{ kind: modifier, to: ac, value: 4 }] }]
        - { name: Extend, type: feat, traits: [{ kind: metapsionic, change: extend, cost: 2 }] }
        - { name: Unconditional, type: feat, traits: [{ kind: metapsionic, change: unconditional, cost: 8 }] }
  steps:
    - *focus
    - { do: act, by: psion, feature: ward, choices: { boost: extend } }
    - { do: wait, for: 17 minutes, expect: { psion.ac: 14 } }
    - { do: wait, for: 1 minute, expect: { psion.ac: 10 } }
    - *focus
    - { do: apply, on: psion, effects: [{ condition: dazed }] }
    - { do: act, by: psion, feature: ward, expect: { refused: true } }
    - { do: act, by: psion, feature: ward, choices: { boost: unconditional }, expect: { psion.ac: 14 } }

- name: A focus feat counts for one action, and for the first blow of a full attack
  rules: [PSI-FOC-2, PSI-SAVE-1]
  creatures:
    psion:
      <<: *psion
      baseAttack: 6
      features:
        - name: Sword
          type: weapon
          actions: [{ attack: { iterative: true }, range: { type: reach }, effects: [{ kind: damage, amount: 3, type: slashing }] }]
        - { name: Edge, type: feat, traits: [{ kind: focusFeat, on: [melee], effects: [{ kind: damage, amount: 10, type: untyped }] }] }
        - { name: Endow, type: feat, traits: [{ kind: focusFeat, on: [kind:power] }, { kind: modifier, to: dc, value: 1, when: [boosted] }] }
        - { name: Stab, type: power, level: 2, actions: [{ nature: power, save: { type: will } }] }
    orc: { at: [5, 0] }
  steps:
    - *focus
    - { do: act, by: psion, on: orc, feature: sword, choices: { boost: edge, fullAttack: true }, dice: { orc.attack: [15, 15] }, expect: { orc.hp: 34, psion.is.psionicFocus: false } }
    - *focus
    - { do: act, by: psion, on: orc, feature: stab, dice: { orc.save: 16 }, expect: { orc.saved: true } }
    - { do: act, by: psion, on: orc, feature: stab, dice: { orc.save: 15 }, expect: { orc.saved: false } }
    - { do: act, by: psion, on: orc, feature: stab, choices: { boost: endow }, dice: { orc.save: 16 }, expect: { orc.saved: false } }

- name: A wild surge raises the cap and pays for it, Overchannel hurts, and enervation dazes through the next turn
  rules: [PSI-ML-3, PSI-SURGE-1, PSI-SURGE-2]
  creatures:
    psion:
      <<: *psion
      manifesterLevel: 3
      features:
        - *blast
        - { name: Surge, type: ability, traits: [{ kind: wildSurge, levels: 2, euphoria: 1 }, { kind: overchannel }] }
    orc: {}
  steps:
    - { do: act, by: psion, on: orc, feature: blast, choices: { surge: 3 }, expect: { refused: true } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { surge: 1, overchannel: 1 }, expect: { refused: true } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { overchannel: 1, augments: { more: 3 } }, dice: { psion.damage: [7, 4] }, expect: { psion.hp: 43, psion.pp: 16, orc.hp: 46 } }
    - { do: turn, by: psion }
    - { do: act, by: psion, on: orc, feature: blast, choices: { surge: 2, augments: { more: 4 } }, dice: { psion.damage: 5, psion.enervation: 11 }, expect: { psion.pp: 13, psion.save.will: 1 } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { surge: 2 }, dice: { psion.damage: 1, psion.enervation: 10 }, expect: { psion.pp: 9, psion.is.dazed: true } }
    - { do: turn, by: orc, expect: { psion.is.dazed: true } }
    - { do: turn, by: psion, expect: { psion.is.dazed: true } }
    - { do: turn, by: orc, expect: { psion.is.dazed: false } }

- name: One swift action a turn; an immediate one off turn takes the next turn's
  rules: [PSI-TIME-3, PSI-TIME-4]
  creatures:
    psion:
      <<: *psion
      features:
        - { name: Swift, type: power, level: 1, actions: [{ nature: power, activation: swift, range: { type: personal } }] }
        - { name: Sudden, type: power, level: 1, actions: [{ nature: power, activation: immediate, range: { type: personal } }] }
    orc: {}
  steps:
    - { do: turn, by: psion }
    - { do: act, by: psion, feature: swift, expect: { refused: false } }
    - { do: act, by: psion, feature: sudden, expect: { refused: true } }
    - { do: turn, by: orc }
    - { do: act, by: psion, feature: swift, expect: { refused: true } }
    - { do: act, by: psion, feature: sudden, expect: { refused: false } }
    - { do: turn, by: psion }
    - { do: act, by: psion, feature: swift, expect: { refused: true } }
    - { do: turn, by: orc }
    - { do: apply, on: psion, effects: [{ condition: flatFooted }] }
    - { do: act, by: psion, feature: sudden, expect: { refused: true } }
    - { do: turn, by: psion }
    - { do: act, by: psion, feature: swift, expect: { refused: false, psion.pp: 17 } }

- name: A one-round power lands before the next turn, unless injury or another action breaks it
  rules: [PSI-TIME-1, PSI-TIME-2, PSI-CONC-2]
  creatures:
    psion:
      <<: *psion
      features:
        - *ward
        - { name: Slow, type: power, level: 2, actions: [{ nature: power, activation: long, effects: [{ kind: damage, amount: 7, type: fire }] }] }
    orc: { at: [30, 0] }
  steps:
    - { do: turn, by: psion }
    - &slow { do: act, by: psion, on: orc, feature: slow }
    - { do: turn, by: orc, expect: { orc.hp: 50, psion.pp: 17 } }
    - { do: apply, on: psion, effects: [{ damage: 3 }], dice: { psion.concentration: 14 } }
    - { do: turn, by: psion, expect: { orc.hp: 43, psion.pp: 17 } }
    - *slow
    - { do: turn, by: orc }
    - { do: apply, on: psion, effects: [{ damage: 3 }], dice: { psion.concentration: 13 } }
    - { do: turn, by: psion, expect: { orc.hp: 43, psion.pp: 14 } }
    - *slow
    - { do: act, by: psion, feature: ward }
    - { do: turn, by: orc }
    - { do: turn, by: psion, expect: { orc.hp: 43, psion.pp: 10 } }

- name: Concentration ends with another power, an injury or distance, after its extra time
  rules: [PSI-DUR-2, PSI-DUR-5]
  creatures:
    psion:
      <<: *psion
      features:
        - *ward
        - name: Hold
          type: power
          level: 1
          actions: [{ nature: power, range: { type: close }, duration: { concentration: true, extra: 1 round }, effects: [{ kind: condition, id: shaken }] }]
        - name: Grip
          type: power
          level: 1
          actions: [{ nature: power, range: { type: close }, duration: { concentration: true, time: 1 minute } }]
    orc: { at: [30, 0] }
  steps:
    - { do: act, by: psion, on: orc, feature: hold }
    - { do: wait, for: 5 minutes, expect: { orc.is.shaken: true } }
    - { do: act, by: psion, feature: ward, expect: { orc.is.shaken: true } }
    - { do: wait, for: 1 round, expect: { orc.is.shaken: false, psion.ac: 14 } }
    - { do: act, by: psion, feature: dismiss, expect: { psion.ac: 10 } }
    - { do: act, by: psion, feature: dismiss, expect: { refused: true } }
    - &grip { do: act, by: psion, on: orc, feature: grip, expect: { orc.has.grip: true } }
    - { do: apply, on: psion, effects: [{ damage: 3 }], dice: { psion.concentration: 13 }, expect: { orc.has.grip: true } }
    - { do: apply, on: psion, effects: [{ damage: 3 }], dice: { psion.concentration: 12 }, expect: { orc.has.grip: false } }
    - *grip
    - { do: act, by: psion, feature: stopConcentrating, expect: { orc.has.grip: false } }
    - *grip
    - { do: remove, on: psion, name: concentrating, expect: { orc.has.grip: false } }
    - *grip
    - { do: wait, for: 1 minute, expect: { orc.has.grip: false, psion.has.concentrating: false } }
    - *grip
    - { do: move, by: orc, to: [60, 0] }
    - { do: turn, by: psion, expect: { orc.has.grip: false } }

- name: A touch that misses holds its charge until another power is used
  rules: [PSI-DUR-4]
  creatures:
    psion:
      <<: *psion
      features:
        - *ward
        - name: Touch
          type: power
          level: 2
          actions: [{ nature: power, range: { type: reach }, attack: { touch: true }, effects: [{ kind: damage, amount: 5, type: untyped }] }]
    orc: { at: [5, 0] }
  steps:
    - { do: act, by: psion, on: orc, feature: touch, dice: { orc.attack: 2 }, expect: { psion.pp: 17 } }
    - { do: act, by: psion, on: orc, feature: touch, dice: { orc.attack: 15 }, expect: { psion.pp: 17, orc.hp: 45 } }
    - { do: act, by: psion, on: orc, feature: touch, dice: { orc.attack: 2 }, expect: { psion.pp: 14 } }
    - { do: act, by: psion, feature: ward }
    - { do: act, by: psion, on: orc, feature: touch, dice: { orc.attack: 15 }, expect: { psion.pp: 10 } }

- name: An interruption adds an hour, and points used in the night stay spent
  rules: [PSI-PP-3, PSI-PP-4, PSI-PP-5]
  creatures: { psion: *psion, orc: {} }
  steps:
    - *nine
    - { do: act, by: psion, feature: brokenNight, choices: { inputs: { hours: 6 } }, expect: { psion.pp: 11 } }
    - { do: act, by: psion, on: orc, feature: blast, dice: { psion.damage: 1 } }
    - { do: act, by: psion, feature: brokenNight, choices: { inputs: { hours: 2 } }, expect: { psion.pp: 10 } }
    - { do: act, by: psion, feature: brokenNight, choices: { inputs: { hours: 2 } }, expect: { psion.pp: 19 } }
    - { do: act, by: psion, feature: troubledNight, expect: { psion.pp: 19 } }
    - { do: act, by: psion, feature: clearMind, expect: { psion.pp: 20 } }
    - { do: act, by: psion, feature: clearMind, expect: { refused: true } }

- name: Nobody sleeps the night away in a fight
  rules: [PSI-PP-3, PSI-PP-5]
  creatures: { psion: *psion, orc: {} }
  steps:
    - *nine
    - { do: turn, by: psion }
    - { do: act, by: psion, feature: brokenNight, choices: { inputs: { hours: 8 } }, expect: { refused: true, psion.pp: 11 } }
    - { do: act, by: psion, feature: troubledNight, expect: { refused: true, psion.pp: 11 } }

- name: A crystal pays a whole cost or none of it, and is recharged from the reserve
  rules: [PSI-STO-1, PSI-STO-2]
  creatures:
    psion:
      <<: *psion
      features: [*blast, { name: Crystal, type: gear, traits: [{ kind: pointStore, capacity: 5 }] }]
    orc: {}
  steps:
    - &three { do: act, by: psion, on: orc, feature: blast, choices: { source: crystal, augments: { more: 2 } }, dice: { psion.damage: 3 }, expect: { refused: false } }
    - { do: act, by: psion, on: orc, feature: blast, choices: { source: crystal, augments: { more: 2 } }, expect: { refused: true, psion.pp: 20 } }
    - { do: act, by: psion, feature: rechargeCrystal, choices: { inputs: { points: 9 } }, expect: { psion.pp: 17 } }
    - *three
    - { do: rest, by: psion }
    - { do: act, by: psion, on: orc, feature: blast, choices: { source: crystal, augments: { more: 2 } }, expect: { refused: true } }

- name: A dorje spends charges, a stone must be addressed and mastered, and both need a manifester
  rules: [35-PSI-1, PSI-ITEM]
  creatures:
    psion:
      <<: *psion
      manifesterLevel: 1
      features:
        - &dorje { <<: *blast, name: Dorje, traits: [{ kind: storedPower, item: dorje, casterLevel: 3, charges: 1 }] }
        - { <<: *blast, name: Stone, traits: [{ kind: storedPower, item: stone, casterLevel: 3 }] }
    orc: { features: [*dorje] }
  steps:
    - { do: act, by: orc, on: psion, feature: dorje, expect: { refused: true } }
    - { do: act, by: psion, on: orc, feature: dorje, dice: { psion.damage: 18 }, expect: { orc.hp: 32, psion.pp: 20 } }
    - { do: act, by: psion, on: orc, feature: dorje, expect: { refused: true } }
    - { do: act, by: psion, on: orc, feature: stone, dice: { psion.check: 11 }, expect: { orc.hp: 32 } }
    - { do: act, by: psion, on: orc, feature: stone, dice: { psion.check: [12, 2, 4], psion.damage: 6 }, expect: { orc.hp: 32, psion.hp: 44 } }
    - { do: act, by: psion, on: orc, feature: stone, dice: { psion.check: 3, psion.damage: 3 }, expect: { orc.hp: 29 } }
    - { do: act, by: psion, on: orc, feature: stone, expect: { refused: true } }

- name: A psi-like ability augments itself, a printed DC includes that, and its owner begins a fight focused
  rules: [35-PLA-1, 35-PLA-5, 35-PLA-6, 35-PLA-7, 35-PLA-8]
  creatures:
    horror:
      abilities: { cha: 14 }
      features:
        - &thrust
          name: Thrust
          type: power
          level: 1
          traits: [{ kind: psiLike, casterLevel: 5, usesPerDay: 2 }]
          actions:
            - nature: power
              xp: 100
              save: { type: will, dcBonus: floor(@extra/2) }
              augments: [{ id: more, name: More }]
              effects: [{ kind: damage, amount: (1+@extra)d10, type: untyped }]
        - { <<: *thrust, name: Printed, traits: [{ kind: psiLike, casterLevel: 6, dc: 13 }] }
        - { name: Empower, type: feat, traits: [{ kind: psiLikeFeat, change: empower }] }
    hero: { hp: 100 }
  steps:
    - { do: turn, by: horror, expect: { horror.is.psionicFocus: true } }
    - { do: act, by: horror, on: hero, feature: thrust, choices: { boost: empower, augments: {} }, expect: { refused: true } }
    - { do: act, by: horror, on: hero, feature: thrust, dice: { hero.save: 15 }, expect: { hero.saved: true } }
    - { do: act, by: horror, on: hero, feature: thrust, dice: { hero.save: 14, horror.damage: 50 }, expect: { hero.hp: 50 } }
    - { do: act, by: horror, on: hero, feature: thrust, expect: { refused: true } }
    - { do: act, by: horror, on: hero, feature: printed, dice: { hero.save: 13 }, expect: { hero.saved: true } }
    - { do: act, by: horror, on: hero, feature: printed, choices: { boost: empower }, expect: { refused: true } }
    - { do: act, by: horror, on: hero, feature: printed, choices: { boost: empower, augments: {} }, dice: { hero.save: 12, horror.damage: 10 }, expect: { hero.hp: 35 } }
  settings: { massiveDamage: false }

- name: A power is borrowed from a willing mind with three checks, once a day; research takes one
  rules: [PSI-LRN-2, PSI-LRN-3, PSI-LRN-4, PSI-AIM-3]
  creatures:
    psion: { <<: *psion, features: [] }
    mentor: { <<: *psion, at: [5, 0] }
    orc: {}
  steps:
    - { do: act, by: psion, on: mentor, feature: makeContact, choose: refuse, expect: { psion.has.borrowed: false } }
    - { do: act, by: psion, on: mentor, feature: makeContact, choose: accept, dice: { psion.check: 11 }, expect: { psion.has.borrowed: false } }
    - { do: act, by: psion, on: mentor, feature: makeContact, choose: accept, dice: { psion.check: [12, 12] }, expect: { psion.has.borrowed: true } }
    - { do: act, by: psion, on: orc, feature: manifestBorrowed, choices: { inputs: { extra: 1 } }, dice: { psion.check: 12, psion.damage: 12 }, expect: { orc.hp: 38, psion.pp: 18, mentor.pp: 20 } }
    - { do: act, by: psion, on: orc, feature: manifestBorrowed, expect: { refused: true } }
    - { do: apply, on: mentor, effects: [{ condition: unconscious }] }
    - { do: act, by: psion, on: mentor, feature: makeContact, expect: { psion.has.borrowed: false } }
    - { do: act, by: psion, feature: researchPower, choices: { inputs: { level: 6 } }, expect: { refused: true } }
    - { do: act, by: psion, feature: researchPower, choices: { inputs: { level: 3 } }, dice: { psion.check: 8 }, expect: { psion.passed: false } }
    - { do: act, by: psion, feature: researchPower, choices: { inputs: { level: 3 } }, dice: { psion.check: 9 }, expect: { psion.passed: true } }

- name: The wrong kind of target wastes the points, and the merely helpless may refuse
  rules: [PSI-MAN-4, PSI-AIM-3, PSI-DISC-3, PSI-AIM-8, PSI-DISC-4]
  creatures:
    psion:
      <<: *psion
      features:
        - { name: Daze, type: power, level: 1, actions: [{ nature: power, affects: [foe:type:humanoid], effects: [{ kind: condition, id: dazed }] }] }
        - { name: Wall, type: power, level: 1, actions: [{ nature: power, range: { type: close }, maxTargets: 0, duration: { time: 1 minute } }] }
        - name: Hop
          type: power
          level: 1
          actions:
            - nature: power
              willing: true
              range: { type: close }
              inputs: [{ id: east, name: East }]
              effects: [{ kind: teleport, east: "@input.east", south: 0 }]
        - { name: Poke, type: weapon, actions: [{ range: { type: reach } }] }
    wolf: { type: animal, at: [5, 0], conditions: [paralyzed] }
  steps:
    - { do: act, by: psion, on: wolf, feature: daze, expect: { wolf.is.dazed: false, psion.pp: 19 } }
    - { do: act, by: psion, feature: wall, choices: { spot: 50 }, expect: { refused: true } }
    - { do: act, by: psion, feature: wall, choices: { side: 5 }, expect: { refused: true } }
    - { do: act, by: psion, feature: wall, choices: { spot: 45, side: 10 }, expect: { psion.has.wall: true } }
    - { do: wait, for: 1 minute, expect: { psion.has.wall: false } }
    - { do: act, by: psion, on: wolf, feature: hop, choices: { inputs: { east: 30 } }, choose: refuse }
    - { do: act, by: psion, on: wolf, feature: poke, expect: { refused: false } }
    - { do: act, by: psion, on: wolf, feature: hop, choices: { inputs: { east: 50 } }, choose: accept, expect: { refused: true } }
    - { do: act, by: psion, on: wolf, feature: hop, choices: { inputs: { east: 30 } }, choose: accept }
    - { do: act, by: psion, on: wolf, feature: poke, expect: { refused: true } }

- name: The latest of rival effects prevails, and Charisma settles between controllers
  rules: [PSI-STK-6, PSI-STK-7, PSI-DISC-2, PSI-DISC-1, PSI-MAN-5]
  creatures:
    psion:
      <<: *psion
      features:
        - { name: Oak, type: power, level: 1, actions: [{ nature: power, range: { type: personal }, effects: [{ kind: buff, traits: [{ kind: rival, group: form }, { kind: modifier, to: ac, value: 5 }] }] }] }
        - { name: Mist, type: power, level: 1, actions: [{ nature: power, range: { type: personal }, effects: [{ kind: buff, duration: 1 minute, endsOn: [attack], traits: [{ kind: rival, group: form }, { kind: modifier, to: ac, value: 1 }] }] }] }
        - &rule { name: Rule, type: power, level: 1, actions: [{ nature: power, school: telepathy, descriptors: [compulsion], save: { type: will }, duration: { time: 1 hour } }] }
    rival: { <<: *psion, abilities: { int: 18, cha: 14 }, features: [*rule] }
    orc: { abilities: { int: 11 } }
    elf: { features: [{ name: Elf, type: ability, traits: [{ kind: modifier, to: save, value: 2, when: [school:enchantment] }] }] }
  steps:
    - { do: act, by: psion, feature: oak, expect: { psion.ac: 15 } }
    - { do: act, by: psion, feature: mist, expect: { psion.ac: 11 } }
    - { do: act, by: psion, on: [orc, elf], feature: rule, dice: { orc.save: 13, elf.save: 13 }, expect: { psion.ac: 15, orc.saved: false, elf.saved: true } }
    - { do: act, by: orc, feature: contestControl, expect: { refused: true } }
    - { do: act, by: rival, on: orc, feature: rule, dice: { orc.save: 2 } }
    - { do: act, by: orc, feature: contestControl, dice: { psion.check: 12, rival.check: 10 }, expect: { rival.passed: true, psion.passed: false } }
    - { do: act, by: psion, on: [orc, rival], feature: scry, dice: { rival.check: 16 }, expect: { rival.passed: true, orc.total: null } }

- name: An ordinary object gets no save, and a magic one 2 + half its level
  rules: [PSI-SAVE-5]
  creatures:
    psion:
      <<: *psion
      features: [{ name: Burn, type: power, level: 1, actions: [{ nature: power, save: { type: ref }, effects: [{ kind: damage, amount: 5, type: fire }] }] }]
    door: { features: [{ name: Door, type: ability, traits: [{ kind: object }] }] }
    idol: { features: [{ name: Imbue, type: ability, actions: [{ range: { type: personal }, effects: [{ kind: buff, traits: [{ kind: object, casterLevel: 9 }] }] }] }] }
  steps:
    - { do: act, by: idol, feature: imbue, expect: { idol.save.ref: 6 } }
    - { do: act, by: psion, on: [door, idol], feature: burn, dice: { idol.save: 9 }, expect: { door.hp: 45, idol.hp: 50 } }

- name: A power's area ends when it is dismissed, or with its concentration
  rules: [PSI-DUR-2, PSI-DUR-5]
  creatures:
    psion:
      <<: *psion
      features:
        - name: Gloom
          type: power
          level: 1
          actions:
            - nature: power
              range: { type: close }
              area: { shape: spread, feet: 10 }
              duration: { concentration: true, time: 1 minute, dismissible: true }
              effects: [{ kind: zone, conditions: [shaken] }]
    orc: { at: [30, 0] }
  steps:
    - &gloom { do: act, by: psion, on: orc, feature: gloom, expect: { orc.is.shaken: true } }
    - { do: act, by: psion, feature: stopConcentrating, expect: { orc.is.shaken: false } }
    - *gloom
    - { do: act, by: psion, feature: dismiss, expect: { refused: false, orc.is.shaken: false } }
