- name: First aid stabilizes at DC 10, and a Stable creature wakes in 1d4 hours
  rules: [24-STABLE-2, 24-STABLE-1, 24-KO-1]
  ruleset: dnd2024
  creatures: { ann: { character: true, hp: 0, maxHp: 20 }, bob: { at: [5, 0] }, thug: { hp: 3, maxHp: 20, at: [5, 5] } }
  steps:
    - { do: act, by: bob, feature: firstAid, on: ann, dice: { bob.check: 9 }, expect: { ann.is.dying: true } }
    - { do: act, by: bob, feature: firstAid, on: ann, dice: { bob.check: 10 }, expect: { ann.is.stable: true, ann.is.dying: false } }
    - &cosh { do: use, by: bob, on: thug, action: { attack: {}, effects: [{ damage: 90, nonlethal: true }] }, dice: { thug.attack: [15, 15] }, expect: { thug.hp: 1, thug.is.unconscious: true } }
    - { do: act, by: bob, feature: firstAid, on: thug, dice: { bob.check: 10 }, expect: { thug.is.unconscious: false } }
    - *cosh
    - { do: wait, for: 59 minutes, expect: { thug.is.unconscious: true } }
    - { do: wait, for: 1 hour, dice: { ann.duration: 2 }, expect: { ann.hp: 0, thug.is.unconscious: false } }
    - { do: wait, for: 1 minute, expect: { ann.hp: 1, ann.is.stable: false, ann.is.prone: true } }

- name: Revival keeps what was running, eases Exhaustion and ends attunement; three items is the most
  rules: [24-DEAD-2, 24-ATTUNE-1]
  ruleset: dnd2024
  creatures:
    priest:
      features: [{ name: Revive, type: ability, actions: [{ activation: action, effects: [{ kind: revive, hp: 1, within: 1 minute }] }] }]
    hero:
      character: true
      features:
        - &ring { id: ringOfOne0000001, name: One, type: gear, tags: [attunement], traits: [{ kind: modifier, to: ac, value: 1 }] }
        - { <<: *ring, id: ringOfTwo0000002, name: Two }
        - { <<: *ring, id: ringOfThree00003, name: Three }
        - { <<: *ring, id: ringOfFour000004, name: Four }
  steps:
    - { do: act, by: hero, feature: attune, choose: ringOfOne0000001, expect: { hero.ac: 11 } }
    - { do: act, by: hero, feature: attune, choose: ringOfTwo0000002 }
    - { do: act, by: hero, feature: attune, choose: ringOfThree00003, expect: { hero.ac: 13 } }
    - { do: act, by: hero, feature: attune, expect: { refused: true } }
    - { do: apply, on: hero, effects: [{ condition: exhaustion }, { condition: exhaustion }, { condition: poisoned, for: 1 hour }, { death: true }], expect: { hero.hp: 0 } }
    - { do: act, by: priest, feature: revive, on: hero, expect: { hero.is.dead: false, hero.hp: 1, hero.exhaustion: 1, hero.is.poisoned: true, hero.ac: 10 } }
    - { do: undo }
    - { do: wait, for: 2 minutes }
    - { do: act, by: priest, feature: revive, on: hero, expect: { hero.is.dead: true } }

- name: An object ignores poison and psychic damage, fails saves, makes no checks and breaks at 0
  rules: [24-OBJ-1]
  ruleset: dnd2024
  creatures: { mage: {}, door: { type: object, hp: 18 } }
  steps:
    - { do: apply, on: door, effects: [{ damage: 9, type: poison }, { damage: 9, type: psychic }], expect: { door.hp: 18 } }
    - { do: check, by: door, skill: athletics, dice: { door.check: 20 }, expect: { refused: true } }
    - { do: use, by: mage, on: door, action: { save: { type: con, dc: 2, onSuccess: half }, effects: [{ damage: 18, type: thunder }] }, dice: { door.save: 20 }, expect: { door.is.dead: true } }

- name: Hit Dice are spent after a Short Rest, for at least 1, and come back with a Long Rest
  rules: [24-REST-2, 24-REST-3]
  ruleset: dnd2024
  creatures: { hero: { character: true, level: 2, hp: 5, maxHp: 30, abilities: { con: 6 } } }
  steps:
    - { do: act, by: hero, feature: spendHitDie, expect: { refused: true } }
    - { do: rest, by: hero, kind: short }
    - { do: act, by: hero, feature: spendHitDie, dice: { hero.hitDie: 7 }, expect: { hero.hp: 10 } }
    - { do: act, by: hero, feature: spendHitDie, dice: { hero.hitDie: 1 }, expect: { hero.hp: 11 } }
    - { do: act, by: hero, feature: spendHitDie, expect: { refused: true } }
    - { do: rest, by: hero, kind: long, expect: { hero.hp: 30, "hero.pool.hitDice:8": 2 } }

- name: Damage, Initiative or a spell voids a Short Rest, and a cantrip does not
  rules: [24-REST-5, 24-REST-7]
  ruleset: dnd2024
  creatures:
    monk:
      features: [{ name: Surge, type: ability, actions: [{ activation: free, range: { type: personal }, uses: { max: 1, per: short } }] }]
  steps:
    - &surge { do: act, by: monk, feature: surge, expect: { refused: false } }
    - &begin { do: rest, by: monk, kind: short, hours: 0, expect: { monk.has.resting: true } }
    - { do: apply, on: monk, effects: [{ damage: 1 }], expect: { monk.has.resting: false } }
    - *begin
    - { do: fight, by: monk, expect: { monk.has.resting: false } }
    - *begin
    - { do: use, by: monk, on: monk, action: { kind: spell, level: 1 }, expect: { monk.has.resting: false } }
    - { do: wait, for: 2 hours }
    - { <<: *surge, expect: { refused: true } }
    - *begin
    - { do: use, by: monk, on: monk, action: { kind: spell, level: 0 } }
    - { do: wait, for: 1 hour }
    - *surge

- name: An interrupted Long Rest gives a Short Rest, finds its sleeper Unconscious, and takes an hour more
  rules: [24-REST-6]
  ruleset: dnd2024
  creatures: { hero: { character: true, hp: 10, maxHp: 30 } }
  steps:
    - { do: rest, by: hero, kind: long, hours: 3, expect: { hero.hp: 10 } }
    - { do: fight, by: hero, expect: { hero.is.unconscious: true, hero.has.justRested: true } }
    - { do: apply, on: hero, effects: [{ damage: 1 }], expect: { hero.is.unconscious: false } }
    - { do: rest, by: hero, kind: long, hours: 5, expect: { hero.hp: 9 } }
    - { do: wait, for: 1 hour, expect: { hero.hp: 30 } }

- name: Flames go out with an action on the ground, or with no air
  rules: [24-BURN-2, 24-SUFF-1, 24-SUFF-2]
  ruleset: dnd2024
  creatures: { ann: { conditions: [burning] }, bob: { conditions: [burning], abilities: { con: 14 } }, imp: { abilities: { con: 6 } } }
  steps:
    - { do: act, by: ann, feature: putOutFlames, expect: { ann.is.burning: false, ann.is.prone: true } }
    - { do: act, by: bob, feature: holdBreath, expect: { bob.is.burning: false } }
    - { do: act, by: imp, feature: holdBreath }
    - { do: wait, for: 4 rounds, expect: { imp.is.suffocating: false } }
    - { do: wait, for: 3 rounds, expect: { imp.is.suffocating: true, imp.exhaustion: 2 } }
    - { do: act, by: imp, feature: breathe, expect: { imp.exhaustion: 0 } }
    - { do: wait, for: 2 minutes, expect: { bob.is.suffocating: false } }
    - { do: wait, for: 1 minute, expect: { bob.is.dead: true } }

- name: A fall deals 1d6 for 10 feet up to 20d6, and a good dive halves it
  rules: [24-FALL-1, 24-FALL-2]
  ruleset: dnd2024
  creatures: { ann: { hp: 200 }, bob: {}, ooze: { traits: [immune bludgeoning] } }
  steps:
    - { do: act, by: ann, feature: fall, choices: { inputs: { squares: 1 } }, expect: { ann.hp: 200, ann.is.prone: false } }
    - { do: act, by: ann, feature: fall, choices: { inputs: { squares: 100 } }, dice: { ann.damage: 20 }, expect: { ann.hp: 180, ann.is.prone: true } }
    - { do: act, by: ooze, feature: fall, choices: { inputs: { squares: 4 } }, dice: { ooze.damage: 12 }, expect: { ooze.is.prone: false } }
    - { do: act, by: bob, feature: fallIntoLiquid, choices: { inputs: { squares: 6 } }, choose: "yes", dice: { bob.check: 15, bob.damage: 17 }, expect: { bob.hp: 42 } }

- name: A flier that is knocked Prone falls to the ground, unless it hovers
  rules: [24-MOVE-5]
  ruleset: dnd2024
  creatures:
    hawk: { elevation: 30, features: [&wings { name: Wings, type: ability, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }] }] }
    wisp: { elevation: 30, at: [20, 0], features: [*wings, { name: Hover, type: ability, traits: [{ kind: quality, id: hover }] }] }
    lookout: { elevation: 30, at: [40, 0] }
    cat: { at: [5, 0] }
  steps:
    - { do: apply, on: [hawk, wisp, lookout], effects: [{ condition: prone }], dice: { hawk.damage: 18 }, expect: { hawk.hp: 32, wisp.hp: 50, lookout.hp: 50 } }
    - { do: act, by: cat, feature: unarmedStrike, on: hawk, dice: { hawk.attack: [1, 1] }, expect: { refused: false } }
    - { do: undo }
    - { do: undo, expect: { hawk.hp: 50 } }
    - { do: act, by: cat, feature: unarmedStrike, on: hawk, expect: { refused: true } }

- name: Thirst and hunger give Exhaustion that no rest removes until a full day's is had
  rules: [24-WATER-1, 24-FOOD-1, 24-EXH-4]
  ruleset: dnd2024
  creatures: { ann: {}, bob: {} }
  steps:
    - { do: act, by: ann, feature: countRations, choices: { inputs: { water: 50 } }, expect: { ann.exhaustion: 0 } }
    - { do: act, by: ann, feature: countRations, choices: { inputs: { water: 49 } }, expect: { ann.exhaustion: 1 } }
    - { do: rest, by: ann, kind: long, expect: { ann.exhaustion: 1 } }
    - { do: act, by: ann, feature: countRations }
    - { do: wait, for: 16 hours }
    - { do: rest, by: ann, kind: long, expect: { ann.exhaustion: 0 } }
    - &fast { do: act, by: bob, feature: countRations, choices: { inputs: { food: 0 } }, dice: { bob.save: 15 }, expect: { bob.exhaustion: 0 } }
    - *fast
    - *fast
    - { <<: *fast, dice: { bob.save: 9 }, expect: { bob.exhaustion: 1 } }
    - { <<: *fast, dice: { bob.save: 20 }, expect: { bob.exhaustion: 2 } }

- name: A lower maximum takes only the Hit Points above it, and kills at 0
  rules: [24-DEATH-2, 24-REST-3]
  ruleset: dnd2024
  creatures:
    wraith:
      features: [{ name: Drain, type: ability, actions: [{ activation: action, effects: [{ kind: damage, amount: 10, type: necrotic }, { kind: drainHp, amount: "@damage" }] }] }]
    hero: { character: true, hp: 15, maxHp: 20 }
  steps:
    - &drain { do: act, by: wraith, feature: drain, on: hero, expect: { hero.hp: 5, hero.maxHp: 10 } }
    - { <<: *drain, expect: { hero.is.dead: true } }
    - { do: undo }
    - { do: rest, by: hero, kind: long, expect: { hero.hp: 20, hero.maxHp: 20 } }

- name: The creature whose turn it is orders what happens at once
  rules: [24-ACT-10]
  ruleset: dnd2024
  settings: { orderEffects: true }
  creatures:
    troll:
      hp: 3
      maxHp: 30
      features:
        - { name: Acid, type: ability, traits: [{ kind: recurring, effects: [{ kind: damage, amount: 5, type: acid }] }] }
        - { name: Regeneration, type: ability, traits: [{ kind: recurring, effects: [{ kind: heal, amount: 10 }] }] }
  steps:
    - { do: turn, by: troll, choose: "1", expect: { troll.is.dead: true } }
    - { do: undo }
    - { do: turn, by: troll, choose: "2", expect: { troll.hp: 8 } }

- name: Immunity to Prone holds while Unconscious
  rules: [ 24-DMG-4, 24-UNC-1 ]
  ruleset: dnd2024
  creatures: { a: { traits: [ immune prone ], at: [ 0, 0 ] }, b: { at: [ 30, 0 ] } }
  steps:
    - { do: apply, on: [ a ], effects: [ { condition: unconscious } ], expect: { a.is.prone: false } }
    - { do: use, by: b, on: [ a ], action: { attack: { bonus: 5, ranged: true }, effects: [ { damage: 1, type: slashing } ] }, dice: { a.attack: [ 9, 3 ] }, expect: { a.attackMode: advantage } }
