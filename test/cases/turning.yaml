- name: Turning takes the nearest undead first, destroys the weak, and counts turn resistance
  rules: [35-CBT-TURN, 35-TURN-1]
  creatures:
    cleric: &cleric
      abilities: { cha: 12 }
      features:
        - name: Channel
          type: ability
          traits: [{ kind: turning, level: 4 }]
          actions:
            - { nature: su, range: { type: personal }, area: &burst { shape: burst, feet: 60 }, effects: [{ kind: turn }] }
            - { id: rebuke, nature: su, range: { type: personal }, area: *burst, effects: [{ kind: turn, mode: rebuke }] }
            - { id: bolster, nature: su, range: { type: personal }, area: *burst, effects: [{ kind: turn, mode: bolster }] }
            - { id: dispel, nature: su, range: { type: personal }, area: *burst, effects: [{ kind: turn, mode: dispel }] }
    far: { type: undead, level: 3, at: [40, 0] }
    ghoul: { type: undead, level: 2, traits: [turn resistance +2], at: [20, 0] }
    shadow: { type: undead, level: 3, traits: [turn resistance +2], at: [5, 0] }
    bones: { type: undead, level: 2, at: [10, 0] }
    living: { level: 1, at: [0, 5] }
  steps:
    - do: act
      by: cleric
      on: &all [far, ghoul, shadow, bones, living]
      feature: channel
      dice: { cleric.turning: 11, cleric.turningDamage: 3 }
      expect: { shadow.is.turned: false, bones.is.dead: true, ghoul.is.turned: true, ghoul.is.dead: false, ghoul.level: 2, far.is.turned: false, living.is.dead: false }
    - { do: act, by: cleric, on: *all, feature: channel, dice: { cleric.turning: 12, cleric.turningDamage: 3 }, expect: { shadow.is.turned: true, far.is.turned: true } }
    - { do: wait, for: 9 rounds, expect: { far.is.turned: true } }
    - { do: wait, for: 1 round, expect: { far.is.turned: false } }
    - &feeble { do: act, by: cleric, on: far, feature: channel, dice: { cleric.turning: 5 }, expect: { refused: false, far.is.turned: false } }
    - *feeble
    - { do: act, by: cleric, on: far, feature: channel, expect: { refused: true } }
    - { do: wait, for: 1 day }
    - *feeble

- name: Rebuking cows undead, and commands the weak up to the cleric's level
  rules: [35-CBT-TURN]
  creatures:
    cleric: *cleric
    a: { type: undead, level: 2, at: [5, 0] }
    b: { type: undead, level: 2, at: [10, 0] }
    c: { type: undead, level: 1, at: [15, 0] }
    d: { type: undead, level: 3, at: [20, 0] }
  steps:
    - do: act
      by: cleric
      on: [a, b, c, d]
      feature: channel
      action: rebuke
      dice: { cleric.turning: 10, cleric.turningDamage: 12 }
      expect: { a.is.commanded: true, b.is.commanded: true, c.is.commanded: false, c.is.cowering: true, d.is.cowering: true, d.ac: 8 }

- name: Bolstering raises Hit Dice against turning, and a turning is dispelled by a check as high
  rules: [35-CBT-TURN]
  creatures: { cleric: *cleric, rival: *cleric, wight: { type: undead, level: 4, at: [20, 0] } }
  steps:
    - { do: act, by: rival, on: wight, feature: channel, action: bolster, dice: { rival.turning: 15, rival.turningDamage: 7 } }
    - { do: act, by: cleric, on: wight, feature: channel, dice: { cleric.turning: 14 }, expect: { wight.is.turned: false } }
    - { do: act, by: cleric, on: wight, feature: channel, dice: { cleric.turning: 15, cleric.turningDamage: 7 }, expect: { wight.is.turned: true } }
    - { do: act, by: rival, on: wight, feature: channel, action: dispel, dice: { rival.turning: 14 }, expect: { wight.is.turned: true } }
    - { do: act, by: rival, on: wight, feature: channel, action: dispel, dice: { rival.turning: 15, rival.turningDamage: 7 }, expect: { wight.is.turned: false } }

- name: Turning finds the undead within 60 feet and line of effect
  rules: [35-CBT-TURN]
  walls: [[[-30, 10], [30, 10]]]
  creatures:
    cleric: *cleric
    near: { type: undead, level: 3, at: [60, 0] }
    far: { type: undead, level: 3, at: [-65, 0] }
    walled: { type: undead, level: 3, at: [0, 20] }
  steps:
    - do: act
      by: cleric
      feature: channel
      aim: {}
      dice: { cleric.turning: 10, cleric.turningDamage: 12 }
      expect: { near.is.turned: true, far.is.turned: false, walled.is.turned: false }
