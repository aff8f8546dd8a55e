- name: Shaken and sickened each cost 2 on attacks and checks, and sickened 2 on weapon damage
  rules: [PF-CND-1]
  ruleset: pf1
  creatures:
    hero: { skills: { perception: 6 }, conditions: [shaken, sickened] }
    orc: { ac: 10, at: [5, 0] }
  steps:
    - do: use
      by: hero
      on: [orc]
      action: { attack: { bonus: 6 }, effects: [{ damage: 8, type: slashing }] }
      dice: { orc.attack: 10 }
      expect: { orc.attackTotal: 12, orc.hp: 44 }
    - { do: check, by: hero, skill: perception, dc: 13, dice: { hero.check: 10 }, expect: { hero.total: 12 } }

- name: The stunned cannot act, the entangled attack at −2, and the blinded miss half the time
  rules: [PF-CND-4]
  ruleset: pf1
  creatures:
    stunned: { conditions: [stunned] }
    entangled: { conditions: [entangled], at: [0, 5] }
    blinded: { conditions: [blinded], at: [0, 10] }
    orc: { ac: 10, at: [5, 5] }
  steps:
    - do: use
      by: stunned
      on: [orc]
      action: { attack: { bonus: 6 }, effects: [{ damage: 8, type: slashing }] }
      expect: { refused: true }
    - do: use
      by: entangled
      on: [orc]
      action: { attack: { bonus: 6 }, effects: [{ damage: 8, type: slashing }] }
      dice: { orc.attack: 10 }
      expect: { orc.attackTotal: 14, orc.hp: 42 }
    - do: use
      by: blinded
      on: [orc]
      action: { attack: { bonus: 6 }, effects: [{ damage: 8, type: slashing }] }
      dice: { orc.attack: 10, orc.missChance: 50 }
      expect: { orc.hit: false, orc.hp: 42 }
