- name: A weapon uses ability and proficiency, needs reach or range, and has Disadvantage at long range
  rules: [24-ATK-4, 24-D20-3, 24-IMPR-1, 24-UNARM-1]
  ruleset: dnd2024
  creatures:
    hero:
      abilities: { str: 14, dex: 18 }
      features:
        - &dagger
          name: Dagger
          type: weapon
          tags: [simple, finesse, light, thrown, nick]
          actions:
            - { activation: attack, range: { type: reach }, attack: {}, effects: &stab [{ kind: damage, amount: 1d4+@mod, type: piercing }] }
            - { id: thrown, activation: attack, range: { type: fixed, feet: 20, long: 60 }, attack: { ranged: true }, effects: *stab }
    near: { at: [5, 5] }
    mid: { at: [0, -20] }
    far: { at: [60, 0] }
    past: { at: [-65, 0] }
  steps:
    - { do: act, by: hero, feature: dagger, on: near, dice: { near.attack: 10, near.damage: 3 }, expect: { near.attackTotal: 17, near.hp: 43 } }
    - { do: act, by: hero, feature: dagger, on: mid, expect: { refused: true } }
    - { do: act, by: hero, feature: dagger, action: thrown, on: mid, dice: { mid.attack: 10, mid.damage: 1 }, expect: { mid.attackMode: normal } }
    - { do: act, by: hero, feature: dagger, action: thrown, on: far, dice: { far.attack: [10, 1] }, expect: { far.attackMode: disadvantage } }
    - { do: act, by: hero, feature: dagger, action: thrown, on: past, expect: { refused: true } }
    - { do: act, by: hero, feature: unarmedStrike, on: near, dice: { near.attack: 10 }, expect: { near.attackTotal: 15, near.hp: 40 } }
    - { do: act, by: hero, feature: improvisedWeapon, action: thrown, on: mid, dice: { mid.attack: 10, mid.damage: 4 }, expect: { mid.attackTotal: 12, mid.hp: 39 } }

- name: Cover adds to AC and Dexterity saves, only the best counts, and Total Cover bars targeting
  rules: [24-COVER-1]
  ruleset: dnd2024
  creatures:
    hero: { features: [*dagger] }
    shield: { at: [10, 0] }
    orc: { at: [20, 0], ac: 12 }
  steps:
    - &throw { do: act, by: hero, feature: dagger, action: thrown, on: orc, dice: { orc.attack: 10, orc.damage: 1 }, expect: { orc.attackTotal: 13, orc.hit: false } }
    - { <<: *throw, choices: { cover: none }, expect: { orc.hit: true } }
    - { do: apply, on: orc, effects: [{ condition: threeQuartersCover }, { condition: halfCover }] }
    - { <<: *throw, dice: { orc.attack: 13 }, expect: { orc.hit: false } }
    - { <<: *throw, dice: { orc.attack: 14, orc.damage: 1 }, expect: { orc.hit: true } }
    - { do: use, by: hero, on: orc, action: { save: { type: dex, dc: 15 } }, dice: { orc.save: 10 }, expect: { orc.saved: true } }
    - { do: use, by: hero, on: orc, action: { save: { type: con, dc: 15 } }, dice: { orc.save: 10 }, expect: { orc.saved: false } }
    - { do: apply, on: orc, effects: [{ condition: totalCover }] }
    - { <<: *throw, expect: { refused: true } }

- name: An Attack action holds its attacks, the Light extra attack is a Bonus Action, and Nick spares that
  rules: [24-ACT-1, 24-ACT-2, 24-MAST-1]
  ruleset: dnd2024
  creatures:
    hero: { abilities: { dex: 16 }, features: [*dagger, { name: Extra Attack, type: ability, traits: [{ kind: extraAttack, count: 2 }] }] }
    master: { at: [5, 5], features: [*dagger, { name: Mastery, type: ability, traits: [{ kind: weaponMastery, weapons: [dagger] }] }] }
    orc: { at: [5, 0] }
  steps:
    - { do: turn, by: hero }
    - &cut { do: act, by: hero, feature: dagger, on: orc, dice: { orc.attack: 15, orc.damage: 2 }, expect: { orc.hp: 45 } }
    - { <<: *cut, expect: { orc.hp: 40 } }
    - { <<: *cut, expect: { refused: true } }
    - { <<: *cut, choices: { options: [offHand] }, expect: { orc.hp: 38 } }
    - { <<: *cut, choices: { options: [offHand] }, expect: { refused: true } }
    - { do: turn, by: master }
    - { <<: *cut, by: master, choices: { options: [offHand] }, expect: { orc.hp: 36 } }
    - { <<: *cut, by: master, choices: { options: [offHand] }, expect: { orc.hp: 34 } }
    - { <<: *cut, by: master, choices: { options: [offHand] }, expect: { refused: true } }
    - { do: turn, by: hero }
    - { <<: *cut, choices: { fullAttack: true }, dice: { orc.attack: [15, 15], orc.damage: [1, 1] }, expect: { orc.hp: 26 } }
    - { <<: *cut, expect: { refused: true } }

- name: Graze, Sap, Slow, Topple and Vex
  rules: [24-MAST-1]
  ruleset: dnd2024
  creatures:
    hero:
      abilities: { str: 16 }
      features:
        - { name: Mastery, type: ability, traits: [{ kind: weaponMastery, weapons: [glaive, mace, club, maul, axe, pike, greataxe] }] }
        - &glaive { name: Glaive, type: weapon, tags: [graze], actions: [{ activation: free, range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 1+@mod, type: slashing }] }] }
        - { <<: *glaive, name: Mace, tags: [sap] }
        - { <<: *glaive, name: Club, tags: [slow] }
        - { <<: *glaive, name: Maul, tags: [topple] }
        - { <<: *glaive, name: Axe, tags: [vex] }
        - { <<: *glaive, name: Sword, tags: [graze] }
    orc: { at: [5, 0], ac: 15 }
    imp: { at: [0, 5], ac: 15 }
  steps:
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: sword, on: orc, dice: { orc.attack: 2 }, expect: { orc.hp: 50 } }
    - { do: act, by: hero, feature: glaive, on: orc, dice: { orc.attack: 2 }, expect: { orc.hit: false, orc.hp: 47 } }
    - { do: act, by: hero, feature: club, on: orc, dice: { orc.attack: 15 } }
    - { do: act, by: hero, feature: club, on: orc, dice: { orc.attack: 15 }, expect: { orc.speed: 20 } }
    - { do: act, by: hero, feature: mace, on: orc, dice: { orc.attack: 15 } }
    - { do: act, by: hero, feature: axe, on: orc, dice: { orc.attack: 15 } }
    - { do: act, by: hero, feature: sword, on: imp, dice: { imp.attack: 2 }, expect: { imp.attackMode: normal } }
    - { do: turn, by: orc }
    - &swing { do: use, by: orc, on: hero, action: { attack: {} }, dice: { hero.attack: [5, 6] }, expect: { hero.attackMode: disadvantage } }
    - { <<: *swing, expect: { hero.attackMode: normal } }
    - { do: turn, by: hero, expect: { orc.speed: 30 } }
    - { do: act, by: hero, feature: maul, on: orc, dice: { orc.attack: [2, 15], orc.save: 13 }, expect: { orc.attackMode: advantage, orc.is.prone: true } }
    - { do: act, by: hero, feature: maul, on: imp, dice: { imp.attack: 15, imp.save: 14 }, expect: { imp.is.prone: false } }

- name: Push and Cleave are offered, and Cleave adds no modifier
  rules: [24-MAST-2]
  ruleset: dnd2024
  creatures:
    hero:
      side: friendly
      abilities: { str: 16 }
      features:
        - { name: Mastery, type: ability, traits: [{ kind: weaponMastery, weapons: [pike, greataxe] }] }
        - { <<: *glaive, name: Pike, tags: [push] }
        - { <<: *glaive, name: Greataxe, tags: [cleave] }
    orc: { side: hostile, at: [5, 0] }
    imp: { side: hostile, at: [5, 5] }
  steps:
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: greataxe, on: orc, choose: imp, dice: { orc.attack: 15, imp.attack: 15 }, expect: { orc.hp: 46, imp.hp: 49 } }
    - { do: act, by: hero, feature: greataxe, on: orc, dice: { orc.attack: 15 }, expect: { orc.hp: 42, imp.hp: 49 } }
    - { do: act, by: hero, feature: pike, on: orc, choose: "yes", dice: { orc.attack: 15 } }
    - { do: act, by: hero, feature: pike, on: orc, expect: { refused: true } }

- name: Leaving an enemy's reach offers its Reaction, unless the mover has disengaged
  rules: [24-OA-1, 24-ACT-4, 24-ACT-1]
  ruleset: dnd2024
  creatures:
    ann: { side: friendly, at: [5, 0] }
    bob: { side: friendly, at: [0, 5] }
    orc: { side: hostile, features: [*dagger] }
  steps:
    - { do: turn, by: ann }
    - { do: move, by: ann, to: [5, -5], expect: { ann.hp: 50 } }
    - { do: move, by: ann, to: [20, -5], choose: dagger, dice: { ann.attack: 15, ann.damage: 4 }, expect: { ann.hp: 46 } }
    - { do: turn, by: bob }
    - { do: move, by: bob, to: [0, 20], expect: { bob.hp: 50 } }
    - { do: turn, by: orc }
    - { do: turn, by: bob }
    - { do: move, by: bob, to: [0, 5] }
    - { do: act, by: bob, feature: disengage }
    - { do: move, by: bob, to: [0, 20], expect: { refused: false, bob.hp: 50 } }
    - { do: turn, by: orc, expect: { bob.is.disengaging: false } }

- name: Dash adds Speed, standing costs half, and Difficult Terrain, climbing and swimming add a foot each
  rules: [24-ACT-3, 24-MOVE-1, 24-MOVE-2, 24-MOVE-3, 24-PRONE-3, 24-MOVE-4]
  ruleset: dnd2024
  creatures:
    ann: { side: friendly, conditions: [prone] }
    newt: { at: [0, 50], features: [{ name: Fins, type: ability, traits: [{ kind: grantedSpeed, mode: swim, feet: 40 }] }] }
    orc: { side: hostile, at: [55, 0], conditions: [incapacitated] }
  steps:
    - { do: turn, by: ann }
    - { do: act, by: ann, feature: stand, expect: { ann.is.prone: false } }
    - { do: move, by: ann, to: [20, 0], expect: { refused: true } }
    - { do: act, by: ann, feature: dash }
    - { do: move, by: ann, to: [45, 0], expect: { refused: false } }
    - { do: turn, by: newt }
    - { do: move, by: newt, to: [20, 50], mode: climb, expect: { refused: true } }
    - { do: move, by: newt, to: [20, 50] }
    - { do: move, by: newt, to: [45, 50], mode: swim, expect: { refused: true } }
    - { do: move, by: newt, to: [40, 50], mode: swim, expect: { refused: false } }
    - { do: act, by: newt, feature: hardGoing, dice: { newt.check: 14 }, expect: { newt.passed: false } }
    - { do: turn, by: ann }
    - { note: Through the orc's square., do: move, by: ann, to: [75, 0], expect: { refused: true } }
    - { do: move, by: ann, to: [70, 0], expect: { refused: false } }
    - { do: turn, by: newt }
    - { do: apply, on: newt, effects: [{ condition: difficultTerrain }] }
    - { do: move, by: newt, to: [55, 50], mode: climb, expect: { refused: true } }
    - { do: move, by: newt, to: [50, 50], mode: climb, expect: { refused: false } }

- name: Jumps follow Strength, and a bad landing leaves the jumper Prone
  rules: [24-JUMP-1, 24-JUMP-2]
  ruleset: dnd2024
  creatures: { ann: { abilities: { str: 16 }, speed: 5 }, weak: { abilities: { str: 2 }, at: [50, 0] } }
  steps:
    - { do: turn, by: ann, expect: { ann.figure.longJump: 16, ann.figure.highJump: 6, weak.figure.highJump: 0 } }
    - { do: act, by: ann, feature: highJump, choose: running, expect: { refused: true } }
    - { do: act, by: ann, feature: highJump, choose: standing, expect: { refused: false } }
    - { do: act, by: ann, feature: longJump, choose: [running, obstacle], dice: { ann.check: 6 }, expect: { ann.passed: false, ann.is.prone: false } }
    - { do: act, by: ann, feature: longJump, choose: [running, landing], dice: { ann.check: 9 }, expect: { ann.is.prone: true } }

- name: Past its capacity a creature drags at 5 feet, and past double it cannot move
  rules: [24-CARRY-1]
  ruleset: dnd2024
  creatures:
    ann: { features: [{ name: Anvil, type: gear, weight: 150 }] }
    bob: { features: [{ name: Anvil, type: gear, weight: 151 }] }
    rat: { size: tiny, features: [{ name: Anvil, type: gear, weight: 151 }] }
    ox: { size: huge }
  steps:
    - { do: wait, for: 1 round, expect: { ann.speed: 30, bob.speed: 5, rat.speed: 0, ox.figure.carryingCapacity: 600 } }

- name: A grapple is a save against the grappler's DC, which drags at a cost and is escaped at that DC
  rules: [24-UNARM-2, 24-GRAP-3, 24-GRAP-4, 24-GRAP-5]
  ruleset: dnd2024
  creatures:
    hero: { abilities: { str: 16 } }
    thief: { at: [5, 0], abilities: { dex: 14 }, skills: { acrobatics: 4 } }
    giant: { at: [0, 5], size: huge }
  steps:
    - { do: act, by: hero, feature: unarmedStrike, action: grapple, on: giant, expect: { giant.is.grappled: false } }
    - &grab { do: act, by: hero, feature: unarmedStrike, action: grapple, on: thief, dice: { thief.save: 12 }, expect: { thief.is.grappled: false } }
    - { <<: *grab, dice: { thief.save: 11 }, expect: { thief.is.grappled: true } }
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: drag }
    - { do: move, by: hero, to: [0, -20], expect: { refused: true } }
    - { do: move, by: hero, to: [0, -15], expect: { refused: false, thief.is.grappled: true } }
    - { do: turn, by: thief }
    - { do: act, by: thief, feature: escape, dice: { thief.check: 9 }, expect: { thief.is.grappled: true } }
    - { do: turn, by: thief }
    - { do: act, by: thief, feature: escape, dice: { thief.check: 10 }, expect: { thief.is.grappled: false } }
    - { do: act, by: hero, feature: unarmedStrike, action: trip, on: thief, dice: { thief.save: 2 }, expect: { thief.is.prone: true } }
    - { do: act, by: hero, feature: unarmedStrike, action: shove, on: thief, dice: { thief.save: 2 } }
    - { do: act, by: hero, feature: unarmedStrike, on: thief, expect: { refused: true } }

- name: A readied attack takes the Reaction, and the Dodge action lasts to the next turn
  rules: [24-ACT-6, 24-DODGE-1]
  ruleset: dnd2024
  creatures:
    hero:
      features: [*dagger, { name: Parry, type: ability, actions: [{ activation: reaction, range: { type: personal }, effects: [{ kind: tempHp, amount: 1 }] }] }]
    orc: { at: [5, 0] }
  steps:
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: ready, expect: { hero.is.readied: true } }
    - { do: turn, by: orc }
    - { do: act, by: orc, feature: dodge }
    - { do: act, by: hero, feature: dagger, on: orc, dice: { orc.attack: [15, 2] }, expect: { orc.attackMode: disadvantage, hero.is.readied: false } }
    - { do: act, by: hero, feature: parry, expect: { refused: true } }
    - { do: turn, by: hero, expect: { orc.is.dodging: true } }
    - { do: act, by: hero, feature: parry, expect: { refused: false } }
    - { do: turn, by: orc, expect: { orc.is.dodging: false } }

- name: Reactions are offered when they apply, and Legendary Resistance turns a failure
  rules: [24-ACT-1, 24-REST-7]
  ruleset: dnd2024
  creatures:
    hero: {}
    duke:
      ac: 15
      features:
        - name: Parry
          type: ability
          actions:
            - activation: reaction
              trigger: { on: isHit, when: [melee, seesFoe], aim: subject }
              effects: [{ kind: buff, endsOn: [attacked], traits: [{ kind: modifier, to: ac, value: 3 }] }]
        - name: Legendary Resistance
          type: ability
          actions: [{ activation: free, uses: { max: 1, per: long }, trigger: { on: failsSave }, effects: [{ kind: succeed }] }]
  steps:
    - { do: turn, by: hero }
    - &hit { do: use, by: hero, on: duke, action: { attack: {}, effects: [{ damage: 5 }] }, dice: { duke.attack: 14 }, expect: { duke.hit: false } }
    - { <<: *hit, dice: { duke.attack: 17 }, choose: "yes", expect: { duke.hit: false, duke.ac: 15 } }
    - { <<: *hit, dice: { duke.attack: 17 }, expect: { duke.hit: true } }
    - &hold { do: use, by: hero, on: duke, action: { save: { type: wis, dc: 15 }, effects: [{ condition: paralyzed }] }, dice: { duke.save: 2 }, choose: "yes", expect: { duke.saved: true } }
    - { <<: *hold, expect: { duke.is.paralyzed: true } }
    - { do: remove, on: duke, name: paralyzed }
    - { do: rest, by: duke, kind: long }
    - *hold

- name: Legendary Actions come one after each turn and back with its own, and a Recharge rolls a d6
  rules: [24-LEG-1, 24-REST-7]
  ruleset: dnd2024
  creatures:
    ann: {}
    bob: {}
    cat: {}
    wyrm:
      features:
        - { name: Tail, type: ability, traits: [{ kind: legendary, uses: 2 }], actions: [{ activation: legendary, effects: [{ kind: damage, amount: 1 }] }] }
        - { name: Breath, type: ability, actions: [{ activation: action, rechargeOn: 5, effects: [{ kind: damage, amount: 10 }] }] }
  steps:
    - { do: turn, by: ann }
    - &tail { do: act, by: wyrm, feature: tail, on: ann, expect: { refused: false } }
    - { <<: *tail, expect: { refused: true } }
    - { do: turn, by: bob }
    - *tail
    - { do: turn, by: cat }
    - { <<: *tail, expect: { refused: true } }
    - { do: turn, by: wyrm }
    - &breath { do: act, by: wyrm, feature: breath, on: bob, expect: { refused: false } }
    - { do: turn, by: ann }
    - *tail
    - { do: turn, by: wyrm, dice: { wyrm.recharge: 4 } }
    - { <<: *breath, expect: { refused: true } }
    - { do: turn, by: wyrm, dice: { wyrm.recharge: 5 } }
    - *breath

- name: Monsters can deal their average, but a Critical Hit rolls
  rules: [24-DEF-3]
  ruleset: dnd2024
  settings: { fixedDamage: true }
  creatures: { ogre: {}, hero: { character: true } }
  steps:
    - &club { do: use, by: ogre, on: hero, action: { attack: {}, effects: [{ damage: 3d6+4 }] }, dice: { hero.attack: 15 }, expect: { hero.hp: 36 } }
    - { <<: *club, dice: { hero.attack: 20, hero.damage: 6 }, expect: { hero.hp: 26 } }
    - { <<: *club, by: hero, on: ogre, dice: { ogre.attack: 15, ogre.damage: 3 }, expect: { ogre.hp: 43 } }
