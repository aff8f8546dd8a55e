- name: Strength and Dexterity reach CMB and CMD, and a Tiny creature's CMB goes by Dexterity
  ruleset: pf1
  rules: [PF-CMB-1, PF-CMB-2, PF-BON-2, PF-BON-3, PF-NEG-1]
  creatures:
    ogre: { size: large, baseAttack: 3, abilities: { str: 21, dex: 8 }, ac: 17, touch: 8 }
    imp: { size: tiny, baseAttack: 3, abilities: { str: 10, dex: 17 }, ac: 17, touch: 16, flatFooted: 13 }
  steps:
    - { do: wait, for: 1 round, expect: { ogre.figure.cmb: 9, ogre.figure.cmd: 18, imp.figure.cmb: 4, imp.figure.cmd: 15 } }
    - do: apply
      on: [ogre, imp]
      effects: [{ bonus: 4, to: str }, { bonus: 2, to: ac, type: deflection }, { bonus: 4, to: ac, type: shield }]
      expect: { ogre.figure.cmb: 11, ogre.figure.cmd: 22, imp.figure.cmb: 4, imp.figure.cmd: 19 }
    - { do: apply, on: [imp], effects: [{ condition: flatFooted }], expect: { imp.figure.cmd: 15 } }
    - { do: apply, on: [ogre], effects: [{ negativeLevels: 1, dc: 12 }], expect: { ogre.figure.cmb: 10, ogre.figure.cmd: 21 } }

- name: Bonuses, damage and penalties round apart, and a bonus of exactly a day stays temporary
  ruleset: pf1
  rules: [PF-BON-1, PF-BON-6, PF-ABD-1, PF-ABD-4]
  creatures: { hero: { abilities: { str: 15, wis: 11 } } }
  steps:
    - do: apply
      on: [hero]
      effects: [{ bonus: 3, to: str, for: 24 hours }, { abilityDamage: 1, ability: str }, { bonus: -1, to: str }]
      expect: { hero.str: 15, hero.mod.str: 3 }
    - { do: apply, on: [hero], effects: [{ bonus: 1, to: wis, type: enhancement, name: circlet }] }
    - { do: wait, for: 24 hours, expect: { hero.str: 15, hero.mod.str: 2, hero.wis: 12, hero.save.will: 1 } }
    - do: apply
      on: [hero]
      effects: [{ bonus: 4, to: wis, type: enhancement, for: 1 hour }]
      expect: { hero.wis: 12, hero.mod.wis: 2 }
    - { do: remove, on: [hero], name: circlet, expect: { hero.wis: 11, hero.mod.wis: 2 } }

- name: Constitution drain moves the point of death, and damage to it does not
  ruleset: pf1
  rules: [PF-ABD-5, PF-DIE-1]
  creatures: { a: { hp: 20, level: 1, abilities: { con: 14 } }, b: { hp: 20, level: 1, abilities: { con: 14 } } }
  steps:
    - { do: apply, on: [a], effects: [{ abilityDamage: 4, ability: con }] }
    - { do: apply, on: [b], effects: [{ abilityDrain: 4, ability: con }] }
    - { do: apply, on: [a, b], effects: [{ damage: 29 }], expect: { a.hp: -11, a.is.dead: false, b.is.dead: true, b.hp: -10 } }

- name: An affliction has a first and a later effect, or strikes once, and a disease does not build up
  ruleset: pf1
  rules: [PF-AFF-2, PF-AFF-3, PF-AFF-4, PF-AFF-6]
  creatures: { a: {}, b: {}, c: {} }
  steps:
    - do: apply
      on: [a]
      effects: [{ affliction: { name: leaf, dc: 15, every: 1 round, times: 3, effects: [{ damage: 9 }], secondary: [{ damage: 1 }] } }]
      dice: { a.save: 2 }
      expect: { a.hp: 41 }
    - { do: wait, for: 2 rounds, dice: { a.save: [20, 2] }, expect: { a.hp: 40, a.has.leaf: true } }
    - { do: wait, for: 1 round, dice: { a.save: 20 }, expect: { a.has.leaf: false } }
    - do: apply
      on: [b]
      effects: [{ affliction: { name: oil, dc: 15, onset: 1 minute, effects: [{ damage: 5 }] } }]
      dice: { b.save: 2 }
      expect: { b.hp: 50 }
    - { do: wait, for: 5 minutes, expect: { b.hp: 45, b.has.oil: false } }
    - &pox
      do: apply
      on: [c]
      effects: [{ affliction: { name: pox, kind: disease, dc: 15, every: 1 day, cure: 1, effects: [{ damage: 4 }] } }]
      dice: { c.save: 2 }
      expect: { c.hp: 46 }
    - *pox
    - { do: wait, for: 1 day, dice: { c.save: 15 }, expect: { c.has.pox: false } }

- name: Curative magic must reach the affliction's DC
  ruleset: pf1
  rules: [PF-AFF-7]
  creatures:
    hero: {}
    priest:
      features:
        - name: Purge
          type: ability
          actions: [{ nature: su, casterLevel: 7, effects: [{ kind: restore, descriptors: [disease] }] }]
  steps:
    - &ache
      do: apply
      on: [hero]
      effects: [{ affliction: { name: ache, kind: disease, dc: 18, every: 1 day, cure: 2, effects: [{ damage: 1 }] } }]
      dice: { hero.save: 2 }
    - { do: act, by: priest, on: [hero], feature: purge, dice: { priest.check: 10 }, expect: { hero.has.ache: true } }
    - { do: act, by: priest, on: [hero], feature: purge, dice: { priest.check: 11 }, expect: { hero.has.ache: false } }
    - *ache
    - { do: act, by: hero, feature: cureAffliction, choices: { inputs: { level: 9 } }, dice: { hero.check: 8 }, expect: { hero.has.ache: true } }
    - { do: act, by: hero, feature: cureAffliction, choices: { inputs: { level: 9 } }, dice: { hero.check: 9 }, expect: { hero.has.ache: false } }

- name: Raising costs two permanent negative levels, and fails after a death attack
  ruleset: pf1
  rules: [PF-DEATH-3, PF-NEG-3]
  creatures:
    a: { level: 6 }
    b: { level: 6 }
    priest:
      features:
        - { name: Raise, type: ability, actions: [{ nature: su, effects: [{ kind: raise }] }] }
        - { name: Mend, type: ability, actions: [{ nature: su, effects: [{ kind: restore, lostLevels: one }] }] }
  steps:
    - { do: apply, on: [a], effects: [{ death: true }] }
    - { do: apply, on: [b], effects: [{ damage: 70 }] }
    - { do: act, by: priest, on: [a], feature: raise, expect: { refused: true, a.is.dead: true } }
    - { do: act, by: priest, on: [b], feature: raise, choose: [return], expect: { b.is.dead: false, b.negativeLevels: 2, b.level: 6, b.hp: 6 } }
    - { do: wait, for: 2 days, expect: { b.negativeLevels: 2 } }
    - { do: act, by: priest, on: [b], feature: mend, expect: { b.negativeLevels: 1, b.maxHp: 45 } }

- name: Death ward adds 4, gives a save where there is none, and stops energy drain
  ruleset: pf1
  rules: [PF-DEATH-4]
  creatures:
    hag: {}
    hero: { features: [{ name: Ward, type: buff, traits: [{ kind: deathWard }] }] }
  steps:
    - { do: use, by: hag, on: [hero], action: { kind: su, save: { type: fort, dc: 15 }, effects: [{ death: true }] }, dice: { hero.save: 11 }, expect: { hero.is.dead: false } }
    - { do: apply, on: [hero], effects: [{ negativeLevels: 1, dc: 14 }], expect: { hero.negativeLevels: 0 } }
    - { do: use, by: hag, on: [hero], action: { kind: spell, level: 9, effects: [{ death: true }] }, dice: { hero.save: 15 }, expect: { hero.is.dead: false } }
    - { do: use, by: hag, on: [hero], action: { kind: spell, level: 9, effects: [{ death: true }] }, dice: { hero.save: 14 }, expect: { hero.is.dead: true } }

- name: The charmed resist an order by Charisma, and an abhorrent one by a new save
  ruleset: pf1
  rules: [PF-CHM-2, PF-CHM-3]
  creatures: { bard: { abilities: { cha: 16 } }, guard: {} }
  steps:
    - { do: use, by: bard, on: [guard], action: { kind: spell, save: { type: will, dc: 14 }, effects: [{ condition: charmed }] }, dice: { guard.save: 3 } }
    - { do: act, by: guard, feature: resistOrder, dice: { bard.check: 10, guard.check: 12 }, expect: { guard.passed: false } }
    - { do: act, by: guard, feature: resistOrder, dice: { bard.check: 10, guard.check: 14 }, expect: { guard.passed: true, guard.is.charmed: true } }
    - { do: act, by: guard, feature: breakFree, dice: { guard.save: 14 }, expect: { guard.is.charmed: false } }

- name: Immunity stops side effects, a weakness to no energy costs 4 on saves, and channel resistance adds to them
  ruleset: pf1
  rules: [PF-NRG-1, PF-NRG-2, PF-UMR-1, PF-INC-2]
  creatures:
    mage: {}
    efreet: { traits: [immunité feu] }
    coward: { features: [{ name: Timid, type: ability, traits: [{ kind: vulnerability, type: fear }] }] }
    shade: { type: undead, abilities: { con: null }, traits: [incorporeal, channel resistance +4] }
  steps:
    - do: use
      by: mage
      on: [efreet, coward]
      action: { kind: spell, descriptors: [fire], effects: [{ damage: 10, type: fire }, { condition: dazzled }] }
      expect: { efreet.hp: 50, efreet.is.dazzled: false, coward.is.dazzled: true }
    - do: use
      by: mage
      on: [efreet, coward]
      action: { kind: spell, descriptors: [fear], save: { type: will, dc: 12 }, effects: [{ condition: shaken }] }
      dice: { efreet.save: 15, coward.save: 15 }
      expect: { efreet.saved: true, coward.saved: false }
    - do: use
      by: mage
      on: [shade]
      action: { kind: su, descriptors: [channel, positive], save: { type: will, dc: 15, onSuccess: half }, effects: [{ damage: 20 }] }
      dice: { shade.save: 11 }
      expect: { shade.hp: 40 }

- name: The order is save, half for no body, resistance, vulnerability; ghost touch can be critical
  ruleset: pf1
  rules: [PF-NRG-2, PF-NRG-3, PF-INC-1, PF-INC-4, PF-DR-2]
  creatures:
    mage: {}
    wisp: { hp: 90, traits: [intangible, résistance feu 5, vulnérabilité feu] }
    golem: { traits: [RD 10/adamantium] }
  steps:
    - do: use
      by: mage
      on: [wisp]
      action: { kind: spell, save: { type: ref, dc: 10, onSuccess: half }, effects: [{ damage: 46, type: fire }] }
      dice: { wisp.save: 15 }
      expect: { wisp.hp: 81 }
    - do: use
      by: mage
      on: [wisp]
      action: { attack: { bonus: 5 }, effects: [{ damage: 8, type: slashing, tags: [+1, ghostTouch] }, { damage: 5, type: slashing, tags: [precision] }] }
      dice: { wisp.attack: 20, wisp.confirm: 15 }
      expect: { wisp.hp: 60 }
    - { do: use, by: mage, on: [golem], action: { kind: su, effects: [{ damage: 8, type: bludgeoning }] }, expect: { golem.hp: 42 } }

- name: Perception notices the invisible at DC 20 and finds its square at 20 more, by what it does
  ruleset: pf1
  rules: [PF-INV-3, PF-INV-4]
  creatures:
    hero: { skills: { perception: 25 }, side: friendly }
    spy: { conditions: [invisible], at: [20, 0], side: hostile, skills: { stealth: 3 } }
  steps:
    - { do: act, by: spy, feature: goUnnoticed, choices: { variant: still } }
    - { do: act, by: hero, feature: perceiveUnseen, dice: { hero.check: 16 }, expect: { spy.passed: false } }
    - { do: act, by: hero, feature: perceiveUnseen, dice: { hero.check: 17 }, expect: { spy.passed: true, hero.locates.spy: false } }
    - { do: act, by: spy, feature: goUnnoticed, choices: { variant: halfSpeed } }
    - { do: act, by: spy, feature: sneak }
    - { do: act, by: hero, feature: perceiveUnseen, dice: { hero.check: 19, spy.check: 5 }, expect: { spy.passed: false } }
    - { do: act, by: hero, feature: perceiveUnseen, dice: { hero.check: 20, spy.check: 5 }, expect: { spy.passed: true } }
    - { do: act, by: spy, feature: sneak, choices: { variant: none } }
    - { do: act, by: hero, feature: perceiveUnseen, dice: { hero.check: 11 }, expect: { hero.locates.spy: false } }
    - { do: act, by: hero, feature: perceiveUnseen, dice: { hero.check: 12 }, expect: { hero.locates.spy: true } }

- name: Groping, a blow, a guess and water each find the invisible
  ruleset: pf1
  rules: [PF-INV-5, PF-INV-6, PF-INV-7, PF-INV-9]
  creatures:
    hero:
      side: friendly
      features:
        - &sword
          name: Sword
          type: weapon
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 7, type: slashing }] }]
    spy: { conditions: [invisible], at: [5, 0], side: hostile, features: [*sword] }
    giant: { conditions: [invisible], at: [-5, 0], side: hostile, reach: 10, features: [*sword] }
  steps:
    - { do: act, by: hero, feature: grope, choices: { variant: east }, dice: { spy.attack: 15, spy.missChance: 51 }, expect: { hero.locates.spy: true, spy.hp: 50 } }
    - { do: move, by: spy, to: [0, 5], expect: { hero.locates.spy: false } }
    - { do: act, by: hero, feature: attackSquare, choices: { inputs: { east: 1, south: 0 } }, dice: { hero.attack: 19 }, expect: { spy.hp: 50 } }
    - { do: act, by: spy, on: [hero], feature: sword, dice: { hero.attack: 15 }, expect: { hero.locates.spy: true } }
    - { do: act, by: giant, on: [hero], feature: sword, dice: { hero.attack: 15 }, expect: { hero.hp: 36, hero.locates.giant: false } }
    - { do: act, by: hero, feature: attackSquare, choices: { inputs: { east: 0, south: 1 } }, dice: { spy.attack: 19, spy.missChance: 51 }, expect: { spy.hp: 43 } }
    - { do: act, by: giant, feature: showOutline, choices: { variant: water }, expect: { hero.locates.giant: true } }
    - { do: act, by: hero, on: [giant], feature: sword, dice: { giant.attack: 15, giant.missChance: 21 }, expect: { giant.hp: 43 } }

- name: By option, Blind-Fight rolls once at 25%
  ruleset: pf1
  rules: [PF-INV-11]
  settings: { blindFightOnce: true }
  creatures: { hero: { traits: [Combat en aveugle] }, spy: { conditions: [invisible] } }
  steps:
    - { do: use, by: hero, on: [spy], action: &cut { attack: { bonus: 5 }, effects: [{ damage: 8 }] }, dice: { spy.attack: 12, spy.missChance: 25 }, expect: { spy.hp: 50 } }
    - { do: use, by: hero, on: [spy], action: *cut, dice: { spy.attack: 12, spy.missChance: 26 }, expect: { spy.hp: 42 } }

- name: Only the worst bleed of a kind counts, until healing or a Heal check
  ruleset: pf1
  rules: [PF-CND-5]
  creatures: { a: {}, b: { skills: { heal: 5 } } }
  steps:
    - { do: apply, on: [a, b], effects: [{ bleed: 2 }, { bleed: 5 }, { bleed: 3 }, { bleed: 2, ability: str }], expect: { a.hp: 50, a.is.bleed: true } }
    - { do: turn, by: a, expect: { a.hp: 45, a.mod.str: -1, b.hp: 50 } }
    - { do: turn, by: b, expect: { b.hp: 45 } }
    - { do: act, by: b, on: [a], feature: stanchBleeding, dice: { b.check: 9 }, expect: { a.is.bleed: true } }
    - { do: act, by: b, on: [a], feature: stanchBleeding, dice: { b.check: 10 }, expect: { a.is.bleed: false } }
    - { do: apply, on: [b], effects: [{ heal: 1 }] }
    - { do: wait, for: 3 rounds, expect: { a.hp: 45, b.hp: 46 } }

- name: The confused hurt themselves in the third quarter, and babble in the second
  ruleset: pf1
  rules: [PF-CND-6]
  creatures: { hero: { conditions: [confused], side: friendly, abilities: { str: 16 } }, orc: { side: hostile } }
  steps:
    - { do: turn, by: hero, dice: { hero.confusion: 51, hero.damage: 4 }, expect: { hero.hp: 43 } }
    - { do: turn, by: hero, dice: { hero.confusion: 26 }, expect: { hero.hp: 43 } }
    - { do: use, by: hero, on: [orc], action: { effects: [{ damage: 1 }] }, expect: { refused: true } }
    - { do: turn, by: hero, dice: { hero.confusion: 25 } }
    - { do: use, by: hero, on: [orc], action: { effects: [{ damage: 1 }] }, expect: { orc.hp: 49 } }

- name: The pinned, the blind, the dazzled and the deaf
  ruleset: pf1
  rules: [PF-CND-3, PF-CND-4, PF-CND-7]
  creatures:
    a: { abilities: { dex: 18 }, ac: 18, flatFooted: 14, saves: { ref: 6 }, conditions: [grappled, pinned] }
    b: { conditions: [blinded], side: friendly }
    c: { conditions: [dazzled, deafened], at: [0, 50] }
  steps:
    - { do: move, by: a, to: [5, 0], expect: { refused: true, a.ac: 10, a.save.ref: 6, b.speed: 30, c.skill.perception: -5 } }
    - { do: turn, by: b }
    - { do: move, by: b, to: [15, 0], expect: { b.is.prone: false } }
    - { do: move, by: b, to: [20, 0], dice: { b.check: 13 }, expect: { b.is.prone: true } }

- name: Stopped regeneration comes back after a round out of a fight too, and takes all nonlethal damage
  ruleset: pf1
  rules: [PF-REG-1, PF-REG-3, PF-DIE-4, PF-DIE-5]
  settings: { massiveDamage: true }
  creatures:
    troll: { hp: 30, traits: ["régénération 5 (acide ou feu)"] }
    imp: { hp: 5, traits: [guérison accélérée 2] }
    whale: { hp: 140 }
  steps:
    - { do: apply, on: [troll, imp], effects: [{ damage: 10, type: fire }] }
    - { do: wait, for: 1 round, expect: { troll.hp: 20, imp.hp: -3, imp.is.stable: true } }
    - { do: wait, for: 1 round, expect: { troll.hp: 25 } }
    - { do: apply, on: [troll], effects: [{ damage: 45, nonlethal: true }], expect: { troll.hp: 25, troll.nonlethal: 45 } }
    - { do: apply, on: [whale], effects: [{ damage: 69 }], expect: { whale.hp: 71 } }
    - { do: apply, on: [whale], effects: [{ damage: 70 }], dice: { whale.save: 14 }, expect: { whale.is.dead: true } }

- name: Concentration against a grappler, bleeding and rough motion
  ruleset: pf1
  rules: [PF-CONC-1, PF-CONC-2, PF-CONC-3]
  creatures:
    mage:
      skills: { concentration: 8 }
      features:
        - name: Bolt
          type: ability
          actions: [{ nature: sp, level: 2, effects: [{ kind: damage, amount: 5, type: fire }] }]
    ogre: { baseAttack: 3, abilities: { str: 20 } }
  steps:
    - { do: act, by: mage, on: [ogre], feature: bolt, choices: { distraction: violent }, dice: { mage.concentration: 8 }, expect: { ogre.hp: 50 } }
    - { do: act, by: mage, on: [ogre], feature: bolt, choices: { distraction: violent }, dice: { mage.concentration: 9 }, expect: { ogre.hp: 45 } }
    - { do: apply, by: ogre, on: [mage], effects: [{ condition: grappled }] }
    - { do: act, by: mage, on: [ogre], feature: bolt, dice: { mage.concentration: 11 }, expect: { ogre.hp: 45 } }
    - { do: act, by: mage, on: [ogre], feature: bolt, dice: { mage.concentration: 12 }, expect: { ogre.hp: 40 } }
    - { do: remove, on: [mage], name: grappled }
    - { do: apply, on: [mage], effects: [{ bleed: 6 }] }
    - { do: turn, by: mage }
    - { do: act, by: mage, on: [ogre], feature: bolt, dice: { mage.concentration: 6 }, expect: { ogre.hp: 40 } }
    - { do: act, by: mage, on: [ogre], feature: bolt, dice: { mage.concentration: 7 }, expect: { ogre.hp: 35 } }
