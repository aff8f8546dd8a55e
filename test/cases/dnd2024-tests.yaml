- name: Proficiency follows level, counts once, and Expertise doubles it
  rules: [24-D20-3, 24-SENSE-5, 24-INIT-1, 24-INIT-2]
  ruleset: dnd2024
  creatures:
    rogue:
      level: 9
      abilities: { dex: 16, wis: 12 }
      features:
        - name: Training
          type: ability
          traits:
            - { kind: proficiency, to: [skill.stealth, skill.perception, save.dex, tool.thievesTools] }
            - { kind: proficiency, to: [skill.stealth, save.dex] }
            - { kind: proficiency, to: [skill.stealth], rank: expert }
  steps:
    - do: check
      by: rogue
      skill: stealth
      dice: { rogue.check: 10 }
      expect:
        { rogue.total: 21, rogue.save.dex: 7, rogue.save.wis: 1, rogue.figure.tool.thievesTools: 7, rogue.figure.passivePerception: 15, rogue.figure.initiativeScore: 13 }
    - { do: apply, on: rogue, effects: [{ condition: surprised }], expect: { rogue.figure.initiativeScore: 8, rogue.figure.passivePerception: 15 } }
    - { do: apply, on: rogue, effects: [{ condition: invisible }], expect: { rogue.figure.initiativeScore: 13 } }
    - { do: remove, on: rogue, name: surprised, expect: { rogue.figure.initiativeScore: 18 } }
    - { do: remove, on: rogue, name: invisible }
    - { do: apply, on: rogue, effects: [{ condition: incapacitated }], expect: { rogue.figure.initiativeScore: 8 } }
    - { do: apply, on: rogue, effects: [{ condition: poisoned }], expect: { rogue.figure.passivePerception: 10 } }

- name: A save can be failed on purpose, once
  rules: [24-SAVE-2]
  ruleset: dnd2024
  creatures: { mage: {}, hero: {} }
  steps:
    - { do: act, by: hero, feature: acceptEffect, on: mage }
    - &charm
      do: use
      by: mage
      on: hero
      action: { kind: spell, save: { type: wis, dc: 5 }, effects: [{ damage: 5, type: psychic }] }
      dice: { hero.save: 20 }
      expect: { hero.saved: false, hero.hp: 45 }
    - { <<: *charm, expect: { hero.saved: true, hero.hp: 45 } }

- name: Heroic Inspiration rerolls a failure, the new roll stands, and a second goes to a companion
  rules: [24-INSP-1]
  ruleset: dnd2024
  creatures: { ann: { character: true, conditions: [inspired] }, bob: { character: true } }
  steps:
    - { do: check, by: ann, skill: arcana, dc: 10, dice: { ann.check: 12 }, expect: { ann.is.inspired: true } }
    - { do: act, by: ann, feature: gainInspiration, choose: bob, expect: { bob.is.inspired: true } }
    - { do: check, by: ann, skill: arcana, dc: 15, dice: { ann.check: 9 }, choose: "no", expect: { ann.total: 9, ann.is.inspired: true } }
    - { do: check, by: ann, skill: arcana, dc: 15, dice: { ann.check: [9, 3] }, choose: "yes", expect: { ann.total: 3, ann.is.inspired: false } }

- name: Hearing fails the Deafened, and only where the check needs it
  rules: [24-DEAF-1]
  ruleset: dnd2024
  creatures: { guard: { conditions: [deafened] } }
  steps:
    - { do: check, by: guard, skill: perception, sense: hearing, dc: 5, dice: { guard.check: 18 }, expect: { guard.passed: false } }
    - { do: check, by: guard, skill: perception, dc: 5, dice: { guard.check: 18 }, expect: { guard.passed: true } }

- name: Influence asks the GM, follows attitude and charm, and waits a day after a failure
  rules: [24-INFL-1, 24-INFL-2, 24-CHARM-2]
  ruleset: dnd2024
  creatures: { bard: {}, sage: { abilities: { int: 18 } } }
  steps:
    - { do: act, by: bard, feature: influence, on: sage, choose: [persuasion, willing], expect: { bard.total: null } }
    - { do: act, by: bard, feature: influence, on: sage, choose: [persuasion, hesitant, friendly], dice: { bard.check: [4, 18] }, expect: { bard.passed: true } }
    - { do: act, by: bard, feature: influence, on: sage, choose: [persuasion, hesitant, hostile], dice: { bard.check: [17, 19] }, expect: { bard.total: 17, bard.passed: false } }
    - { do: act, by: bard, feature: influence, on: sage, choose: [persuasion], expect: { refused: true } }
    - { do: wait, for: 24 hours }
    - { do: apply, by: bard, on: sage, effects: [{ condition: charmed }] }
    - { do: act, by: bard, feature: influence, on: sage, choose: [persuasion, hesitant, indifferent], dice: { bard.check: [2, 19] }, expect: { bard.passed: true } }

- name: Study and Utilize take the action, and Study rolls the skill that is chosen
  rules: [24-ACT-8, 24-ACT-9, 24-ACT-1]
  ruleset: dnd2024
  creatures: { sage: { skills: { history: 7 } } }
  steps:
    - { do: turn, by: sage }
    - { do: act, by: sage, feature: study, choose: history, dice: { sage.check: 10 }, expect: { sage.total: 17 } }
    - { do: act, by: sage, feature: utilize, expect: { refused: true } }
    - { do: turn, by: sage }
    - { do: act, by: sage, feature: utilize, expect: { refused: false } }
    - { do: act, by: sage, feature: study, choose: history, expect: { refused: true } }

- name: Help gives Advantage to one attack, or to one check with the helper's skill
  rules: [24-HELP-1]
  ruleset: dnd2024
  creatures:
    ann: { skills: { medicine: 4 } }
    bob: { at: [5, 5] }
    orc: { at: [5, 0], ac: 15 }
  steps:
    - { do: turn, by: ann }
    - { do: act, by: ann, feature: helpAttack, on: orc }
    - &blow { do: use, by: bob, on: orc, action: { attack: { bonus: 0 } }, dice: { orc.attack: [3, 16] }, expect: { orc.attackMode: advantage } }
    - { <<: *blow, expect: { orc.attackMode: normal } }
    - { do: turn, by: ann }
    - { do: act, by: ann, feature: helpCheck, on: bob }
    - { do: check, by: bob, skill: arcana, dice: { bob.check: [3, 16] }, expect: { bob.total: 3 } }
    - { do: check, by: bob, skill: medicine, dice: { bob.check: [3, 16] }, expect: { bob.total: 16, bob.has.help: false } }
    - { do: turn, by: ann }
    - { do: act, by: ann, feature: helpAttack, on: orc }
    - { do: turn, by: ann, expect: { orc.has.help: false } }

- name: Hiding needs cover and DC 15, and Search finds at the hider's total
  rules: [24-HIDE-1, 24-HIDE-2, 24-ACT-7]
  ruleset: dnd2024
  creatures:
    rogue: { side: friendly, skills: { stealth: 5 } }
    guard: { side: hostile, at: [30, 0] }
  steps:
    - { do: act, by: rogue, feature: hide, expect: { refused: true } }
    - { do: apply, on: rogue, effects: [{ condition: threeQuartersCover }] }
    - { do: act, by: rogue, feature: hide, dice: { rogue.check: 9 }, expect: { rogue.is.hidden: false } }
    - { do: act, by: rogue, feature: hide, dice: { rogue.check: 13 }, expect: { rogue.is.hidden: true, guard.sees.rogue: false } }
    - { do: act, by: guard, feature: search, choose: perception, dice: { guard.check: 17 }, expect: { rogue.is.hidden: true } }
    - { do: act, by: guard, feature: search, choose: perception, dice: { guard.check: 18 }, expect: { rogue.is.hidden: false } }
    - { do: undo }
    - { do: use, by: rogue, on: rogue, action: { kind: spell, effects: [{ tempHp: 1 }] }, expect: { rogue.is.hidden: false } }

- name: Tremorsense finds what is on the ground, and fog blinds all but Blindsight
  rules: [24-SENSE-4, 24-LIGHT-2, 24-SENSE-2, 24-SENSE-3]
  ruleset: dnd2024
  creatures:
    worm: { traits: [tremorsense 30 ft.] }
    bat: { traits: [blindsight 60 ft.], at: [0, 5] }
    angel: { traits: [truesight 60 ft.], at: [0, 10] }
    spy: { conditions: [invisible], at: [20, 0] }
    sprite: { conditions: [invisible], at: [20, 5], elevation: 10 }
    ghost: { conditions: [ethereal], at: [20, 10] }
  steps:
    - { do: wait, for: 1 round, expect: { worm.locates.spy: true, worm.locates.sprite: false, angel.sees.ghost: true, bat.sees.ghost: false } }
    - { do: apply, on: spy, effects: [{ condition: heavilyObscured }], expect: { angel.sees.spy: false, bat.sees.spy: true } }
    - do: use
      by: worm
      on: [angel, bat]
      action: { kind: spell, save: { type: wis, dc: 30 }, descriptors: [visual] }
      dice: { angel.save: 2, bat.save: 2 }
      expect: { angel.saved: true, bat.saved: false }
