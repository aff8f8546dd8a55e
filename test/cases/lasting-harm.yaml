- name: First aid stabilises, and the tended roll each hour to wake without losing hit points
  rules: [35-HP-3]
  creatures: { healer: { skills: { heal: 4 } }, hero: { hp: -3, maxHp: 20 } }
  steps:
    - { do: act, by: hero, on: [healer], feature: firstAid, expect: { refused: true } }
    - { do: act, by: healer, on: [hero], feature: firstAid, dice: { healer.check: 10 }, expect: { hero.is.dying: true } }
    - { do: act, by: healer, on: [hero], feature: firstAid, dice: { healer.check: 11 }, expect: { hero.is.stable: true, hero.is.dying: false } }
    - { do: wait, for: 2 hours, dice: { hero.stabilize: [11, 90] }, expect: { hero.hp: -3, hero.is.unconscious: true } }
    - { do: wait, for: 5 hours, dice: { hero.stabilize: 10 }, expect: { hero.hp: -3, hero.is.unconscious: false, hero.is.disabled: true } }
    - { do: rest, by: hero, expect: { hero.hp: 2, hero.is.disabled: false, hero.is.stable: false } }

- name: The untended lose a hit point for each failed roll, and do not heal until a daily roll succeeds
  rules: [35-HP-3]
  creatures: { hero: { hp: -2, maxHp: 20 } }
  steps:
    - { do: turn, by: hero, dice: { hero.stabilize: 4 }, expect: { hero.is.stable: true } }
    - { do: wait, for: 3 hours, expect: { hero.hp: -2 } }
    - { do: act, by: hero, feature: untended }
    - { do: wait, for: 3 hours, dice: { hero.stabilize: [50, 50, 7] }, expect: { hero.hp: -4, hero.is.disabled: true, hero.is.unconscious: false } }
    - { do: rest, by: hero, kind: bed, dice: { hero.stabilize: 50 }, expect: { hero.hp: -5 } }
    - { do: rest, by: hero, kind: bed, dice: { hero.stabilize: 3 }, expect: { hero.hp: 5 } }

- name: Neither fast healing nor regeneration mends hunger, thirst or suffocation
  rules: [35-FH-3, 35-REGEN-3]
  creatures: { imp: { traits: [fast healing 3] }, troll: { traits: ["regeneration 5 (fire)"] } }
  steps:
    - { do: act, by: imp, feature: privation, dice: { imp.damage: 4 }, expect: { imp.nonlethal: 4, imp.is.fatigued: true } }
    - do: apply
      on: [imp, troll]
      effects: [{ damage: 6, tags: [privation] }, { damage: 2, nonlethal: true, tags: [privation] }, { damage: 7, type: slashing }]
      expect: { imp.hp: 37, troll.hp: 44, troll.nonlethal: 9 }
    - { do: wait, for: 10 rounds, expect: { imp.hp: 44, imp.nonlethal: 6, troll.hp: 44, troll.nonlethal: 2 } }
    - { do: apply, on: [imp], effects: [{ heal: 6 }, { damage: 0 }], expect: { imp.hp: 50, imp.nonlethal: 0 } }
    - { do: apply, on: [imp], effects: [{ damage: 3 }] }
    - { do: wait, for: 1 round, expect: { imp.hp: 50 } }

- name: A paralysed flier falls, and a paralysed swimmer drowns
  rules: [35-PARA-3]
  creatures:
    hawk:
      stored: { profile: { hitDice: 5, hitPoints: 50, speeds: { fly: 60 } }, features: [], tally: {}, running: [], elevation: 35 }
    diver: { abilities: { con: 10 } }
  steps:
    - { do: act, by: hawk, feature: fallFromFlight, expect: { refused: true } }
    - { do: apply, on: [hawk, diver], effects: [{ condition: paralyzed }] }
    - { do: act, by: hawk, feature: fallFromFlight, dice: { hawk.damage: 18 }, expect: { hawk.hp: 32, hawk.is.prone: true } }
    - { do: act, by: diver, feature: withoutAir }
    - { do: wait, for: 20 rounds, dice: { diver.check: 10 }, expect: { diver.hp: 50 } }
    - { do: wait, for: 2 rounds, dice: { diver.check: [11, 11] }, expect: { diver.hp: 0, diver.is.unconscious: true } }
    - { do: wait, for: 2 rounds, dice: { diver.stabilize: [50, 50] }, expect: { diver.is.dead: true } }

- name: Reaching air stops the drowning, and the gaseous need none
  rules: [35-PARA-3, 35-GAS-4]
  creatures: { diver: {}, mist: { conditions: [gaseous] }, frog: {} }
  steps:
    - { do: act, by: diver, feature: withoutAir }
    - { do: act, by: diver, feature: breatheAgain }
    - { do: wait, for: 1 hour, expect: { diver.hp: 50 } }
    - { do: act, by: mist, feature: withoutAir, expect: { refused: true } }
    - do: use
      by: frog
      on: [mist, diver]
      action: { kind: ex, descriptors: [inhaled], effects: [{ condition: nauseated }] }
      expect: { mist.is.nauseated: false, diver.is.nauseated: true }

- name: Cornered, the panicked cower until a way opens or the panic ends; the frightened do not
  rules: [35-FEAR-3]
  creatures: { page: {}, squire: { conditions: [frightened] } }
  steps:
    - { do: act, by: page, feature: cornered, expect: { refused: true } }
    - { do: apply, on: [page], effects: [{ condition: panicked, for: 5 rounds }] }
    - { do: act, by: squire, feature: cornered, expect: { refused: false, squire.is.cowering: false } }
    - { do: act, by: page, feature: cornered, expect: { page.is.cowering: true, page.ac: 8 } }
    - { do: act, by: page, feature: wayOut, expect: { page.is.cowering: false } }
    - { do: act, by: page, feature: cornered }
    - { do: wait, for: 5 rounds, expect: { page.is.cowering: false } }

- name: The charmed refuse an order by Charisma, and break free of an abhorrent one by a new save
  rules: [35-CHARM-2]
  creatures: { witch: { abilities: { cha: 16 } }, guard: {} }
  steps:
    - do: use
      by: witch
      on: [guard]
      action: { kind: su, save: { type: will, dc: 15 }, effects: [{ condition: charmed }] }
      dice: { guard.save: 2 }
    - { do: act, by: guard, feature: resistOrder, dice: { witch.check: 10, guard.check: 13 }, expect: { guard.passed: false } }
    - { do: act, by: guard, feature: resistOrder, dice: { witch.check: 10, guard.check: 14 }, expect: { guard.passed: true, guard.is.charmed: true } }
    - { do: act, by: guard, feature: breakFree, dice: { guard.save: 14 }, expect: { guard.is.charmed: true } }
    - { do: act, by: guard, feature: breakFree, dice: { guard.save: 15 }, expect: { guard.is.charmed: false } }

- name: A lost Hit Die with no record gives up its share of everything
  rules: [35-LVL-2]
  creatures: { ogre: { level: 4, hp: 40, abilities: { str: 20 }, baseAttack: 4, skills: { spot: 7, listen: 5, climb: 6 } } }
  steps:
    - { do: apply, on: [ogre], effects: [{ negativeLevels: 1, dc: 15 }] }
    - { do: wait, for: 1 day, dice: { ogre.save: 2 }, expect: { ogre.level: 3, ogre.maxHp: 40 } }
    - do: act
      by: ogre
      feature: shedLevel
      expect: { ogre.maxHp: 30, ogre.str: 19, ogre.grapple: 7, ogre.skill.spot: 6, ogre.skill.listen: 4, ogre.skill.climb: 5 }
    - { do: act, by: ogre, feature: shedLevel, expect: { refused: true } }

- name: The slain rise as their killer's kind, or as a wight
  rules: [35-NEG-6, 35-NEG-9]
  creatures: { spectre: { type: undead, level: 7, hp: 45, abilities: { con: null } }, monk: { level: 1 }, nun: { level: 1 } }
  steps:
    - { do: act, by: monk, feature: riseAsUndead, expect: { refused: true } }
    - { do: apply, by: spectre, on: [monk, nun], effects: [{ negativeLevels: 1, dc: 15 }], expect: { monk.is.dead: true } }
    - { do: act, by: monk, feature: riseAsUndead, choose: [killer] }
    - { do: act, by: nun, feature: riseAsUndead, choose: [wight] }
    - { do: wait, for: 23 hours, expect: { monk.is.dead: true } }
    - { do: wait, for: 1 hour, expect: { monk.is.dead: false, monk.hp: 45, monk.level: 7, nun.hp: 26, nun.ac: 15, nun.con: null } }
    - { do: undo, expect: { monk.is.dead: true, nun.level: 1, nun.con: 10 } }

- name: Recurring damage comes at the victim's turn, and distracts it unless wholly resisted
  rules: [PSI-CONC-3, 35-RES-3]
  creatures:
    mage:
      features:
        - name: Acid
          type: ability
          actions: [{ nature: su, effects: [{ kind: recurringDamage, amount: 2d4, type: acid, rounds: 2 }] }]
    imp: { traits: [resist acid 3] }
  steps:
    - { do: turn, by: mage }
    - { do: act, by: mage, on: [imp], feature: acid, dice: { mage.damage: 8 }, expect: { imp.hp: 45 } }
    - { do: turn, by: imp, expect: { imp.hp: 45 } }
    - { do: use, by: imp, on: [mage], action: &ray { kind: sp, level: 1, effects: [{ damage: 1 }] }, dice: { imp.concentration: 12 }, expect: { mage.hp: 50 } }
    - { do: use, by: imp, on: [mage], action: *ray, dice: { imp.concentration: 13 }, expect: { mage.hp: 49 } }
    - { do: turn, by: mage, expect: { imp.hp: 45 } }
    - { do: turn, by: imp, dice: { imp.damage: 3 }, expect: { imp.hp: 45 } }
    - { do: use, by: imp, on: [mage], action: *ray, expect: { mage.hp: 48 } }
    - { do: wait, for: 1 minute, dice: { imp.damage: 7 }, expect: { imp.hp: 41, imp.has.acid: false } }

- name: The confused roll at the start of their turn, unless someone has attacked them
  creatures: { orc: { side: hostile, conditions: [confused] }, elf: { side: friendly, at: [50, 0] } }
  steps:
    - { do: turn, by: orc, dice: { orc.confusion: 21 } }
    - { do: use, by: orc, on: [elf], action: &blow { kind: su, effects: [{ damage: 1 }] }, expect: { refused: true } }
    - { do: turn, by: orc, dice: { orc.confusion: 71 } }
    - { do: use, by: orc, on: [elf], action: *blow, expect: { elf.hp: 49 } }
    - { do: use, by: elf, on: [orc], action: *blow }
    - { do: turn, by: orc }
    - { do: use, by: orc, on: [elf], action: *blow, expect: { elf.hp: 48 } }

- name: By the English SRD's readings, four rules come out otherwise
  rules: [35-NEG-2, 35-FIRE-2, 35-INC-2, 35-RES-1]
  settings: { negativeLevelsCostHp: true, immunityBringsVulnerability: true, energyReachesIncorporeal: true, resistanceByRound: true }
  creatures: &cast { hero: {}, devil: { traits: [immune fire, resist acid 10] }, ghost: { traits: [incorporeal] } }
  steps:
    - { do: apply, on: [hero], effects: [{ negativeLevels: 2, dc: 10, for: 1 hour }], expect: { hero.hp: 40, hero.maxHp: 40 } }
    - { do: apply, on: [devil], effects: [{ damage: 10, type: cold }], expect: { devil.hp: 35 } }
    - { do: use, by: hero, on: [ghost], action: { kind: su, descriptors: [positive], effects: [{ damage: 5 }] }, expect: { ghost.hp: 45 } }
    - { do: apply, on: [devil], effects: [{ damage: 7, type: acid }], expect: { devil.hp: 35 } }
    - { do: apply, on: [devil], effects: [{ damage: 7, type: acid }], expect: { devil.hp: 31 } }
    - { do: turn, by: devil }
    - { do: apply, on: [devil], effects: [{ damage: 7, type: acid }], expect: { devil.hp: 31 } }
    - { do: wait, for: 1 hour, expect: { hero.hp: 50 } }

- name: By default, those four rules follow Arbiter's own readings
  rules: [35-NEG-2, 35-FIRE-2, 35-INC-2, 35-RES-1]
  creatures: *cast
  steps:
    - { do: apply, on: [hero], effects: [{ negativeLevels: 2, dc: 10 }], expect: { hero.hp: 50 } }
    - { do: apply, on: [devil], effects: [{ damage: 10, type: cold }], expect: { devil.hp: 40 } }
    - do: use
      by: hero
      on: [ghost]
      action: { kind: su, descriptors: [positive], effects: [{ damage: 5 }] }
      dice: { ghost.missChance: 50 }
      expect: { ghost.hp: 50 }
    - { do: apply, on: [devil], effects: [{ damage: 7, type: acid }] }
    - { do: apply, on: [devil], effects: [{ damage: 7, type: acid }], expect: { devil.hp: 40 } }
