- name: A grapple is started, fought, pinned and escaped
  rules: [35-CBT-GRAPPLE]
  creatures:
    hero: &hero
      abilities: { str: 14 }
      skills: { escapeArtist: 8 }
      features:
        - &sword
          name: Sword
          type: weapon
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 1d8, type: slashing }] }]
        - &dagger
          name: Dagger
          type: weapon
          tags: [light]
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 2, type: piercing }] }]
        - { name: Chant, type: ability, actions: [{ nature: spell, casterLevel: 1, components: [somatic], range: { type: personal } }] }
    ogre: &ogre { size: large, at: [5, 0] }
    other: { at: [0, 5] }
  steps:
    - { do: act, by: hero, on: ogre, feature: grapple, dice: { ogre.attack: 7 }, expect: { ogre.is.grappling: false } }
    - { do: act, by: hero, on: ogre, feature: grapple, dice: { ogre.attack: 8, hero.grapple: 12, ogre.grapple: 10 }, expect: { ogre.is.grappling: false } }
    - &seize
      do: act
      by: hero
      on: ogre
      feature: grapple
      dice: { ogre.attack: 8, hero.grapple: 13, ogre.grapple: 10, ogre.damage: 3 }
      expect: { ogre.is.grappling: true, hero.is.grappling: true, ogre.nonlethal: 5 }
    - { do: act, by: hero, on: ogre, feature: sword, expect: { refused: true } }
    - { do: act, by: hero, on: other, feature: dagger, expect: { refused: true } }
    - { do: act, by: hero, feature: chant, expect: { refused: true } }
    - { do: act, by: hero, on: ogre, feature: dagger, dice: { ogre.attack: 12 }, expect: { ogre.attackTotal: 10, ogre.hp: 48 } }
    - { do: act, by: hero, feature: grapple, action: lethal, dice: { hero.grapple: 16, ogre.grapple: 10 }, expect: { ogre.hp: 48 } }
    - { do: act, by: hero, feature: grapple, action: lethal, dice: { hero.grapple: 17, ogre.grapple: 10, ogre.damage: 1 }, expect: { ogre.hp: 45 } }
    - { do: act, by: ogre, feature: grapple, action: release, expect: { refused: true } }
    - { do: act, by: ogre, feature: grapple, action: pin, dice: { hero.grapple: 1, ogre.grapple: 10 }, expect: { hero.is.pinned: true } }
    - { do: act, by: hero, on: ogre, feature: dagger, expect: { refused: true } }
    - &slip { do: act, by: hero, feature: grapple, action: escapeArtist, dice: { hero.grapple: 6, ogre.grapple: 10 }, expect: { hero.is.pinned: false, hero.is.grappling: true } }
    - { do: act, by: hero, feature: grapple, action: escape, dice: { hero.grapple: 13, ogre.grapple: 10 }, expect: &free { hero.is.grappling: false, ogre.is.grappling: false } }
    - { do: undo, expect: &locked { hero.is.grappling: true, ogre.is.grappling: true } }
    - { do: act, by: hero, feature: grapple, action: release, expect: *free }

- name: A grapple ends for both when one is helpless, is moved away or has the condition removed
  rules: [35-CBT-GRAPPLE]
  creatures: { hero: *hero, ogre: *ogre, giant: { size: huge, at: [0, 5] } }
  steps:
    - { do: act, by: hero, on: giant, feature: grapple, expect: { refused: true } }
    - *seize
    - { do: apply, on: ogre, effects: [{ condition: paralyzed }], expect: *free }
    - { do: undo, expect: *locked }
    - { do: remove, on: ogre, name: grappling, expect: *free }
    - { do: undo, expect: *locked }
    - { do: move, by: ogre, to: [15, 0], expect: *free }

- name: Joining a grapple needs no touch attack, and an escape must beat everyone
  rules: [35-CBT-GRAPPLE]
  creatures: { hero: *hero, ogre: *ogre, mate: { at: [5, 5] } }
  steps:
    - *seize
    - { do: act, by: mate, on: ogre, feature: grapple, dice: { mate.grapple: 20, ogre.grapple: 1, ogre.damage: 1 }, expect: { mate.is.grappling: true } }
    - { do: act, by: ogre, feature: grapple, action: escape, dice: { ogre.grapple: 10, hero.grapple: 1, mate.grapple: 15 }, expect: *locked }
    - { do: act, by: ogre, feature: grapple, action: pin, on: hero, dice: { ogre.grapple: 10, hero.grapple: 1 }, expect: { hero.is.pinned: true } }
    - { do: act, by: mate, feature: grapple, action: breakPin, dice: { ogre.grapple: 1, mate.grapple: 15 }, expect: { hero.is.pinned: false } }
    - { do: act, by: ogre, feature: grapple, action: escape, dice: { ogre.grapple: 10, hero.grapple: 1, mate.grapple: 14 }, expect: { hero.is.grappling: false, mate.is.grappling: false } }

- name: A wound from the attack of opportunity spoils a grapple, and Improved Grapple provokes none
  rules: [35-CBT-GRAPPLE]
  creatures:
    hero: { side: friendly }
    wrestler: { side: friendly, at: [5, 5], features: [{ name: Improved Grapple, type: feat, traits: [{ kind: quality, id: improvedGrapple }] }] }
    guard: { side: hostile, at: [5, 0], features: [*dagger] }
  steps:
    - { do: turn, by: guard }
    - { do: turn, by: hero }
    - { do: act, by: hero, on: guard, feature: grapple, choose: dagger, dice: { hero.attack: 15 }, expect: { hero.hp: 48, guard.is.grappling: false } }
    - { do: undo }
    - { do: act, by: wrestler, on: guard, feature: grapple, dice: { guard.attack: 15, wrestler.grapple: [9, 9], guard.grapple: [9, 8], guard.damage: 1 }, expect: { guard.is.grappling: true } }

- name: Improved grab holds a smaller foe on a hit, and each check won constricts
  rules: [35-CBT-GRAB, 35-CBT-CONSTRICT]
  creatures:
    snake:
      size: large
      features:
        - name: Bite
          type: weapon
          tags: [natural]
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 3, type: piercing }, { kind: grab }] }]
        - name: Constrict
          type: ability
          actions: [{ nature: ex, effects: [{ kind: constrict, effects: [{ kind: damage, amount: 7, type: bludgeoning }] }] }]
    hero: { at: [5, 0] }
    horse: { size: large, at: [0, 5] }
  steps:
    - { do: act, by: snake, on: horse, feature: bite, dice: { horse.attack: 15 }, expect: { horse.hp: 47, horse.is.grappling: false } }
    - { do: act, by: snake, on: hero, feature: bite, dice: { hero.attack: 15, snake.grapple: 5, hero.grapple: 10 }, expect: { hero.hp: 47, hero.is.grappling: false } }
    - { do: act, by: snake, on: hero, feature: bite, dice: { hero.attack: 15, snake.grapple: 6, hero.grapple: 10 }, expect: { hero.hp: 37, hero.is.grappling: true } }
    - { do: act, by: snake, on: hero, feature: constrict, dice: { snake.grapple: 6, hero.grapple: 10 }, expect: { hero.hp: 27 } }
    - { do: act, by: snake, feature: grapple, action: damage, dice: { snake.grapple: 6, hero.grapple: 10 }, expect: { hero.hp: 17 } }
    - { do: act, by: snake, on: horse, feature: constrict, expect: { refused: true } }

- name: A trip meets the better of Strength and Dexterity, and a failed one is countered
  rules: [35-CBT-TRIP]
  creatures:
    hero: { features: [{ name: Flail, type: weapon, tags: [trip], actions: [{ range: { type: reach }, attack: { bonus: 3 } }] }] }
    imp: { size: small, abilities: { dex: 16 }, at: [5, 0] }
    wolf:
      at: [5, 5]
      features: [{ name: Bite, type: weapon, actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: trip, bonus: 1 }] }] }]
  steps:
    - { do: act, by: hero, on: imp, feature: trip, dice: { imp.attack: 15, hero.trip: 10, imp.trip: 11 }, expect: { imp.is.prone: true } }
    - { do: undo }
    - { do: act, by: hero, on: imp, feature: trip, dice: &fumble { imp.attack: 15, hero.trip: [10, 5], imp.trip: [12, 10] }, expect: { imp.is.prone: false, hero.is.prone: true } }
    - { do: undo }
    - { do: act, by: hero, on: imp, feature: trip, action: weapon, dice: *fumble, choose: drop, expect: { imp.attackTotal: 18, hero.is.prone: false } }
    - { do: act, by: hero, on: imp, feature: flail, expect: { refused: true } }
    - { do: act, by: wolf, on: hero, feature: bite, dice: { hero.attack: 15, wolf.trip: 8, hero.trip: 10 }, expect: { hero.is.prone: false, wolf.is.prone: false } }
    - { do: act, by: wolf, on: hero, feature: bite, dice: { hero.attack: 15, wolf.trip: 9, hero.trip: 10 }, expect: { hero.is.prone: true } }

- name: A disarmed weapon is out of use until it is picked up, and a failure is countered
  rules: [35-CBT-DISARM]
  creatures: { hero: { features: [*sword] }, foe: { at: [5, 0], features: [*sword, *dagger] } }
  steps:
    - &disarm { do: act, by: hero, on: foe, feature: disarm, choose: [dagger, sword], dice: { hero.disarm: 10, foe.disarm: 14 } }
    - { do: act, by: foe, on: hero, feature: dagger, expect: { refused: true } }
    - { do: undo }
    - { do: undo }
    - &stab { do: act, by: foe, on: hero, feature: dagger, dice: { hero.attack: 2 }, expect: { refused: false } }
    - *disarm
    - { do: act, by: foe, feature: pickUp }
    - *stab
    - { do: act, by: hero, on: foe, feature: disarm, choose: [sword, sword], dice: { hero.disarm: [10, 10], foe.disarm: [11, 11] } }
    - { do: act, by: hero, on: foe, feature: sword, expect: { refused: true } }

- name: Sundering takes hardness off each blow, and a broken shield gives nothing until it is mended
  rules: [35-CBT-SUNDER]
  creatures:
    hero: { features: [*sword] }
    foe:
      ac: 11
      at: [5, 0]
      features: [*dagger, { name: Shield, type: armor, traits: [{ kind: armor, category: shield, bonus: 1 }] }]
  steps:
    - { do: act, by: foe, on: hero, feature: sunder, expect: { refused: true } }
    - &chop { do: act, by: hero, on: foe, feature: sunder, choose: shield, dice: { hero.sunder: 11, foe.sunder: 10, foe.damage: 8 }, expect: { foe.ac: 11, foe.hp: 50 } }
    - *chop
    - { do: act, by: hero, on: foe, feature: sunder, choose: shield, dice: { hero.sunder: 9, foe.sunder: 10 }, expect: { foe.ac: 11 } }
    - { do: act, by: hero, on: foe, feature: sunder, choose: shield, dice: { hero.sunder: 11, foe.sunder: 10, foe.damage: 6 }, expect: { foe.ac: 10 } }
    - { do: act, by: foe, feature: mendItem, expect: { foe.ac: 11 } }

- name: A bull rush moves both, a square more for each 5 points, and stops at a wall
  rules: [35-CBT-BULLRUSH]
  walls: [[[20, -20], [20, 20]]]
  creatures: { hero: { size: large }, foe: { at: [5, 0] }, mark: { at: [15, 5], features: [*dagger] } }
  steps:
    - { do: act, by: hero, on: foe, feature: bullRush, dice: { hero.bullRush: 5, foe.bullRush: 10 } }
    - { do: act, by: mark, on: foe, feature: dagger, expect: { refused: true } }
    - { do: act, by: hero, on: foe, feature: bullRush, dice: { hero.bullRush: 20, foe.bullRush: 1 }, choose: "10" }
    - { do: act, by: mark, on: hero, feature: dagger, dice: { hero.attack: 2 }, expect: { refused: false } }
    - { do: act, by: hero, on: foe, feature: bullRush, dice: { hero.bullRush: 20, foe.bullRush: 1 } }
    - { do: act, by: mark, on: foe, feature: dagger, dice: { foe.attack: 2 }, expect: { refused: false } }

- name: A coup de grace is a critical hit, then a save against death if the damage was lethal
  rules: [35-COND-8, 35-REGEN-5]
  creatures:
    hero: { features: [*sword] }
    sleeper: { at: [5, 0], conditions: helpless }
    troll: { at: [0, 5], conditions: helpless, traits: [regeneration 5] }
    ghoul: { at: [5, 5], conditions: helpless, type: undead }
    awake: { at: [-5, 0] }
  steps:
    - { do: act, by: hero, on: awake, feature: coupDeGrace, expect: { refused: true } }
    - { do: act, by: hero, on: ghoul, feature: coupDeGrace, expect: { refused: true } }
    - { do: act, by: hero, on: sleeper, feature: coupDeGrace, dice: { sleeper.damage: 9, sleeper.save: 19 }, expect: { sleeper.hp: 41, sleeper.critical: true } }
    - { do: act, by: hero, on: sleeper, feature: coupDeGrace, dice: { sleeper.damage: 9, sleeper.save: 18 }, expect: { sleeper.is.dead: true } }
    - { do: act, by: hero, on: troll, feature: coupDeGrace, dice: { troll.damage: 16, troll.save: 1 }, expect: { troll.nonlethal: 16, troll.is.dead: false } }

- name: A coup de grace carries sneak attack, which the critical does not multiply
  rules: [35-COND-8]
  creatures:
    rogue: { features: [*dagger, { name: Sneak, type: ability, traits: [{ kind: sneakAttack, dice: 2 }] }] }
    sleeper: { at: [5, 0], conditions: helpless }
  steps:
    - { do: act, by: rogue, on: sleeper, feature: coupDeGrace, dice: { sleeper.damage: [7, 7], sleeper.save: 20 }, expect: { sleeper.hp: 39 } }

- name: A constriction with no damage of its own deals that of the attack that grabs
  rules: [35-CBT-CONSTRICT]
  creatures:
    scorpion:
      size: large
      features:
        - name: Claw
          type: weapon
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 3, type: slashing }, { kind: grab }] }]
        - { name: Constrict, type: ability, actions: [{ nature: ex, effects: [{ kind: constrict }] }] }
    hero: { at: [5, 0] }
  steps:
    - { do: act, by: scorpion, on: hero, feature: claw, dice: { hero.attack: 15, scorpion.grapple: 6, hero.grapple: 10 }, expect: { hero.hp: 44 } }
