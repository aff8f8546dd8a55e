- name: Two friends on opposite borders flank, and a rogue then sneak attacks
  rules: [35-CBT-FLANK, 35-CBT-SNEAK, 35-ATK-3]
  creatures:
    rogue:
      side: friendly
      traits: [sneak attack +2d6]
      features:
        - &sword
          name: Sword
          type: weapon
          actions:
            - range: { type: reach }
              attack: { iterative: true }
              effects: [{ kind: damage, amount: 5, type: slashing }]
    friend: { side: friendly, at: [10, 5], features: [*sword] }
    orc: { side: hostile, at: [5, 0], hp: 100 }
  steps:
    - &swing { do: act, by: rogue, on: orc, feature: sword, dice: { orc.attack: 10, orc.damage: 7 } }
    - { <<: *swing, expect: { orc.attackTotal: 10, orc.hp: 90 } }
    - { do: move, by: friend, to: [10, 0] }
    - { <<: *swing, expect: { orc.attackTotal: 12, orc.hp: 78 } }
    # A critical doubles the sword, not the sneak attack.
    - { <<: *swing, dice: { orc.attack: 20, orc.confirm: 15, orc.damage: 7 }, expect: { orc.hp: 61 } }
    - { <<: *swing, choices: { nonlethal: true }, dice: { orc.attack: 15 }, expect: { orc.nonlethal: 5 } }
    # A plain step gains nothing from the board.
    - { do: use, by: rogue, on: orc, action: { attack: {} }, dice: { orc.attack: 10 }, expect: { orc.attackTotal: 10 } }
    - { do: apply, on: friend, effects: [{ condition: stunned }] }
    - { <<: *swing, expect: { orc.attackTotal: 10, orc.hp: 56 } }

- name: Any square of a large creature flanks, and a large target is flanked across its whole space
  rules: [35-CBT-FLANK]
  creatures:
    hero: { side: friendly, at: [0, 0], features: [*sword] }
    bear: { side: friendly, at: [15, 5], space: 10, features: [*sword] }
    ogre: { side: hostile, at: [5, 0], space: 10 }
  steps:
    - &miss { do: act, by: hero, on: ogre, feature: sword, dice: { ogre.attack: 2 }, expect: { ogre.attackTotal: 4 } }
    - { do: move, by: bear, to: [5, 10] }
    - { <<: *miss, expect: { ogre.attackTotal: 2 } }
    - { do: move, by: bear, to: [15, 10] }
    - { do: move, by: hero, to: [0, -5] }
    - *miss

- name: Improved uncanny dodge yields only to a rogue four levels higher, and an ooze to nobody
  rules: [35-CBT-FLANK, 35-CBT-SNEAK]
  creatures:
    novice: { side: friendly, traits: [sneak attack +4d6], features: [*sword] }
    master: { side: friendly, at: [10, 0], traits: [sneak attack +5d6], features: [*sword] }
    brute:
      side: hostile
      at: [5, 0]
      features: [{ name: Wary, type: ability, traits: [{ kind: improvedUncannyDodge, level: 5 }] }]
    ooze: { side: hostile, type: ooze, at: [5, 50] }
  steps:
    - { do: act, by: novice, on: brute, feature: sword, dice: { brute.attack: 10 }, expect: { brute.hp: 45 } }
    - do: act
      by: master
      on: brute
      feature: sword
      dice: { brute.attack: 8, brute.damage: 10 }
      expect: { brute.hp: 30 }
    - { do: move, by: brute, to: [50, 0] }
    - { do: move, by: ooze, to: [5, 0] }
    - { do: act, by: master, on: ooze, feature: sword, dice: { ooze.attack: 8 }, expect: { ooze.attackTotal: 8 } }

- name: A shot sneak attacks a flat-footed target within 30 feet, and loses 2 for each range increment
  rules: [35-CBT-SNEAK, 35-CBT-RANGE, 35-COND-4, 35-STACK-2]
  creatures:
    rogue:
      traits: [sneak attack +1d6]
      features:
        - &bow
          name: Bow
          type: weapon
          tags: [bow]
          actions:
            - range: { type: fixed, increment: 60 }
              attack: { ranged: true }
              effects: [{ kind: damage, amount: 5, type: piercing }]
    orc: { at: [30, 0], ac: 14, flatFooted: 11, abilities: { dex: 16 }, conditions: [flatFooted] }
    wary: { at: [0, 10], conditions: [flatFooted], traits: [uncanny dodge] }
  steps:
    - &shot { do: act, by: rogue, on: orc, feature: bow, dice: { orc.attack: 11, orc.damage: 3 }, expect: { orc.hp: 42 } }
    - { do: act, by: rogue, on: wary, feature: bow, dice: { wary.attack: 11 }, expect: { wary.hp: 45 } }
    - { do: move, by: orc, to: [35, 0] }
    - { <<: *shot, expect: { orc.hp: 37 } }
    - { do: move, by: orc, to: [125, 0] }
    - { <<: *shot, expect: { orc.attackTotal: 7 } }
    - { do: move, by: orc, to: [605, 0] }
    - { <<: *shot, expect: { refused: true } }

- name: A weapon's added effect is its own, and a critical does not multiply it
  rules: [35-ATK-3, 35-RIDER]
  creatures:
    hero:
      features:
        - *sword
        - <<: *sword
          name: Brand
          traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 3, type: fire }] }]
    orc: { at: [5, 0] }
  steps:
    - { do: act, by: hero, on: orc, feature: sword, dice: { orc.attack: 15 }, expect: { orc.hp: 45 } }
    - { do: act, by: hero, on: orc, feature: brand, dice: { orc.attack: 20, orc.confirm: 15 }, expect: { orc.hp: 32 } }

- name: Walls give cover or total cover, and creatures soft cover
  rules: [35-CBT-COVER]
  walls: [[[20, -20], [20, 3]], [[20, 100], [20, 140]]]
  creatures:
    archer: { features: [*bow] }
    orc: { at: [20, 0] }
    passer: { at: [0, 50] }
  steps:
    - &covered { do: act, by: archer, on: orc, feature: bow, dice: { orc.attack: 13 }, expect: { orc.hit: false } }
    - { <<: *covered, dice: { orc.attack: 14 }, expect: { orc.hit: true } }
    - { do: move, by: orc, to: [20, -10] }
    - { <<: *covered, expect: { refused: true } }
    - { do: move, by: orc, to: [0, 70] }
    - *covered
    - { do: apply, on: passer, effects: [{ condition: asleep }] }
    - &open { <<: *covered, expect: { orc.hit: true } }
    # From the end of a wall an archer leans out.
    - { do: move, by: archer, to: [15, 135] }
    - { do: move, by: orc, to: [40, 140] }
    - *open

- name: A corner gives cover in melee, and cover helps a Reflex save
  rules: [35-CBT-COVER]
  walls: [[[5, 5], [30, 5]]]
  creatures:
    hero:
      features:
        - *sword
        - name: Breath
          type: ability
          actions:
            - nature: su
              range: { type: close }
              save: { type: ref, dc: 12 }
              effects: [{ kind: damage, amount: 5, type: fire }]
    orc: { at: [5, 5] }
    near: { at: [5, 0] }
  steps:
    - { do: act, by: hero, on: orc, feature: sword, dice: { orc.attack: 13 }, expect: { orc.hit: false } }
    - { do: act, by: hero, on: near, feature: sword, dice: { near.attack: 10 }, expect: { near.hit: true } }
    - do: act
      by: hero
      on: [orc, near]
      feature: breath
      dice: { orc.save: 10, near.save: 10 }
      expect: { orc.saved: true, near.saved: false }

- name: A reach weapon takes the second diagonal and gives up the adjacent squares
  rules: [35-CBT-REACH]
  creatures:
    guard: { features: [{ <<: *sword, name: Pike, tags: [reach] }] }
    orc: { at: [10, 10] }
  steps:
    - &thrust { do: act, by: guard, on: orc, feature: pike, dice: { orc.attack: 10 }, expect: { orc.hit: true } }
    - { do: move, by: orc, to: [15, 0] }
    - { <<: *thrust, expect: { refused: true } }
    - { do: move, by: orc, to: [5, 5] }
    - { <<: *thrust, expect: { refused: true } }

- name: Shooting into a melee, higher ground and shooting while prone
  rules: [35-CBT-MELEE, 35-COND-4]
  creatures:
    archer: { side: friendly, features: [*bow, { <<: *bow, name: Crossbow, tags: [crossbow] }] }
    sniper: { side: friendly, at: [30, -30], traits: [Precise Shot], features: [*bow] }
    friend: { side: friendly, at: [35, 0], elevation: 5, features: [*sword] }
    orc: { side: hostile, at: [30, 0] }
  steps:
    - &aim { do: act, by: archer, on: orc, feature: bow, dice: { orc.attack: 6 }, expect: { orc.attackTotal: 2 } }
    - { <<: *aim, by: sniper, expect: { orc.attackTotal: 6 } }
    - { <<: *aim, by: friend, feature: sword, expect: { orc.attackTotal: 7 } }
    - { do: move, by: friend, to: [40, 0] }
    - { do: act, by: archer, feature: dropProne }
    - { <<: *aim, expect: { refused: true } }
    - { <<: *aim, feature: crossbow, expect: { orc.attackTotal: 6 } }

- name: Ammunition has its own material, and its launcher's magic and alignment
  rules: [35-DR-4, 35-DR-2, 35-DR-3]
  creatures:
    archer:
      features:
        - { <<: *bow, enhancement: 1, tags: [bow, good, coldIron] }
        - { name: Arrows, type: gear, traits: [{ kind: ammunition, launcher: bow }] }
        - { name: Silver arrows, type: gear, tags: [silver], traits: [{ kind: ammunition, launcher: bow }] }
        - { name: Bolts, type: gear, enhancement: 5, traits: [{ kind: ammunition, launcher: crossbow }] }
    devil: { at: [10, 0], traits: [DR 5/silver and good, DR 3/magic] }
    fey: { at: [0, 10], traits: [DR 5/cold iron] }
  steps:
    - { do: act, by: archer, on: devil, feature: bow, dice: { devil.attack: 9 }, expect: { devil.hp: 44 } }
    - { do: act, by: archer, on: fey, feature: bow, dice: { fey.attack: 9 }, expect: { fey.hp: 49 } }

- name: Fighters are flat-footed until their first turn, and the surprised lose that turn
  rules: [35-CBT-SURPRISE, 35-COND-4]
  creatures:
    orc: { side: hostile, baseAttack: 6, features: [*sword] }
    hero: { side: friendly, at: [5, 0], ac: 12, flatFooted: 10, conditions: [surprised], features: [*sword] }
  steps:
    - { do: fight, by: [orc, hero], expect: { orc.is.flatFooted: true } }
    - { do: turn, by: orc, expect: { orc.is.flatFooted: false, hero.is.flatFooted: true } }
    - { do: act, by: orc, on: hero, feature: sword, choices: { fullAttack: true }, expect: { refused: true } }
    # The hero has no attack of opportunity to be asked about.
    - { do: move, by: orc, to: [-20, 0] }
    - { do: move, by: orc, to: [0, 0] }
    - { do: turn, by: hero }
    - { do: act, by: hero, on: orc, feature: sword, expect: { refused: true } }
    - { do: turn, by: orc, expect: { hero.is.surprised: false, hero.is.flatFooted: true } }
    - do: act
      by: orc
      on: hero
      feature: sword
      choices: { fullAttack: true }
      dice: { hero.attack: [4, 9] }
      expect: { hero.hp: 40 }
    - { do: turn, by: hero, expect: { hero.is.flatFooted: false } }
    - { do: act, by: hero, feature: totalDefence }
    - { do: fight, by: [orc, hero], event: leave, expect: { hero.is.totalDefence: false } }

- name: Leaving a threatened square provokes, but not a 5-foot step, a withdrawal or a move out of turn
  rules: [35-CBT-AOO]
  creatures:
    hero: { side: friendly }
    orc: { side: hostile, at: [5, 0], features: [*sword] }
  steps:
    - { do: move, by: hero, to: [-20, 0] }
    - { do: turn, by: orc }
    - &back { do: move, by: hero, to: [0, 0] }
    - { do: move, by: hero, to: [-20, 0] }
    - *back
    - { do: turn, by: hero }
    - { do: move, by: hero, to: [-5, 0], expect: { hero.hp: 50 } }
    # A second step makes the first a move.
    - { do: move, by: hero, to: [-10, 0], choose: sword, dice: { hero.attack: 10 }, expect: { hero.hp: 45 } }
    - { do: undo, expect: { hero.hp: 50 } }
    - { do: move, by: hero, to: [0, 0], choose: pass, expect: { hero.hp: 50 } }
    # One opportunity for all of a round's movement.
    - { do: move, by: hero, to: [-20, 0] }
    - *back
    - { do: turn, by: orc }
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: withdraw }
    - { do: move, by: hero, to: [-30, 0], expect: { hero.hp: 50 } }
    - { do: move, by: hero, to: [30, 0], choose: sword, dice: { hero.attack: 10 }, expect: { hero.hp: 45 } }

- name: One attack of opportunity a round, more with Combat Reflexes, even flat-footed
  rules: [35-CBT-AOO]
  creatures:
    archer: { side: friendly, features: [*bow] }
    orc: { side: hostile, at: [5, 0], features: [*sword] }
    elf:
      side: hostile
      at: [-5, 5]
      abilities: { dex: 12 }
      traits: [Combat Reflexes]
      conditions: [flatFooted]
      features: [*sword]
    mark: { at: [0, -30] }
  steps:
    - { do: turn, by: archer }
    - &loose
      do: act
      by: archer
      on: mark
      feature: bow
      choose: [sword, sword]
      dice: { archer.attack: [10, 10], mark.attack: 10 }
      expect: { archer.hp: 40, mark.hp: 45 }
    - { <<: *loose, expect: { archer.hp: 35 } }
    - { <<: *loose, expect: { archer.hp: 35 } }
    - { do: turn, by: orc }
    - { do: act, by: orc, feature: totalDefence, expect: { orc.ac: 14 } }
    - { do: turn, by: archer }
    - { <<: *loose, expect: { archer.hp: 35 } }
    - { do: turn, by: orc, expect: { orc.ac: 10 } }
    - { do: turn, by: archer }
    - { do: act, by: archer, feature: dropProne }
    # The blow comes while the archer is still prone.
    - do: act
      by: archer
      feature: standUp
      choose: sword
      dice: { archer.attack: 6 }
      expect: { archer.hp: 30, archer.is.prone: false }

- name: Cover and an unseen provoker each stop the offer
  rules: [35-CBT-AOO, 35-CBT-COVER]
  walls: [[[5, 5], [30, 5]]]
  creatures:
    hero: { side: friendly }
    ghost: { side: friendly, at: [10, 10], conditions: [invisible] }
    orc: { side: hostile, at: [5, 5], features: [*sword] }
  steps:
    - { do: turn, by: hero }
    - { do: move, by: hero, to: [-20, 0], expect: { hero.hp: 50 } }
    - { do: turn, by: ghost }
    - { do: move, by: ghost, to: [40, 10], expect: { ghost.hp: 50 } }

- name: With the offers off, nothing is asked
  rules: [35-CBT-AOO]
  settings: { opportunities: false }
  creatures:
    hero: { side: friendly }
    orc: { side: hostile, at: [5, 0], features: [*sword] }
  steps:
    - { do: turn, by: hero }
    - { do: move, by: hero, to: [-20, 0], expect: { hero.hp: 50 } }

- name: Of the special abilities only the spell-like provoke, and a wound forces Concentration
  rules: [35-KIND-4, 35-PLA-4, PSI-CONC-2, PSI-CONC-7]
  creatures:
    mage:
      side: friendly
      features:
        - name: Gifts
          type: ability
          actions:
            - &bolt { id: sp, nature: sp, level: 2, effects: [{ kind: damage, amount: 1, type: force }] }
            - { <<: *bolt, id: psi, nature: psiLike }
            - { <<: *bolt, id: su, nature: su }
            - { <<: *bolt, id: ex, nature: ex }
            - { <<: *bolt, id: swift, activation: swift }
    orc: { side: hostile, at: [5, 0], abilities: { dex: 20 }, traits: [Combat Reflexes], features: [*sword] }
  steps:
    - { do: turn, by: mage }
    - &gift { do: act, by: mage, on: orc, feature: gifts, action: su, expect: { orc.hp: 49 } }
    - { <<: *gift, action: ex, expect: { orc.hp: 48 } }
    - { <<: *gift, action: swift, expect: { orc.hp: 47 } }
    - &cast { <<: *gift, action: sp, choose: sword, dice: { mage.attack: 2 }, expect: { orc.hp: 46 } }
    # DC 10 + 5 damage + level 2.
    - { <<: *cast, dice: { mage.attack: 10, mage.concentration: 16 }, expect: { mage.hp: 45, orc.hp: 46 } }
    - { <<: *cast, action: psi, dice: { mage.attack: 10, mage.concentration: 17 }, expect: { mage.hp: 40, orc.hp: 45 } }
    - &guarded { <<: *gift, action: psi, choices: { defensively: true }, dice: { mage.concentration: 16 }, expect: { orc.hp: 45 } }
    - { <<: *guarded, dice: { mage.concentration: 17 }, expect: { mage.hp: 40, orc.hp: 44 } }

- name: Damage that reduction or resistance takes whole forces no Concentration check
  rules: [35-DR-6, 35-RES-3]
  creatures:
    mage:
      side: friendly
      traits: [DR 5/magic, resist fire 10]
      features: [{ name: Gifts, type: ability, actions: [*bolt] }]
    orc: { side: hostile, at: [5, 0], features: [*sword] }
    flame:
      side: hostile
      at: [0, 5]
      features:
        - name: Touch
          type: weapon
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 9, type: fire }] }]
  steps:
    - { do: turn, by: mage }
    - do: act
      by: mage
      on: orc
      feature: gifts
      choose: [sword, touch]
      dice: { mage.attack: [15, 15], mage.concentration: 1 }
      expect: { mage.hit: true, mage.hp: 50, orc.hp: 49 }

- name: A readied attack strikes a caster, on the defensive or not
  rules: [35-CBT-READY, PSI-CONC-2]
  creatures:
    archer: { side: hostile, at: [30, 0], features: [*bow] }
    mage: { side: friendly, features: [{ name: Gifts, type: ability, actions: [*bolt] }] }
  steps:
    - { do: turn, by: archer }
    - { do: act, by: archer, feature: ready, choices: { variant: casting }, expect: { archer.is.readied: true } }
    - { do: turn, by: mage }
    - { do: act, by: archer, feature: delay, expect: { refused: true } }
    - do: act
      by: mage
      on: archer
      feature: gifts
      choices: { defensively: true }
      choose: bow
      dice: { mage.attack: 10, mage.concentration: 16 }
      expect: { mage.hp: 45, archer.hp: 50, archer.is.readied: false }

- name: A charge moves in a straight line, provokes on the way, and trades AC for attack
  rules: [35-CBT-CHARGE, 35-CBT-AOO]
  creatures:
    hero: { side: friendly, features: [*sword] }
    ogre: { side: hostile, at: [40, 0], reach: 10, features: [*sword] }
    far: { side: hostile, at: [0, 70] }
    near: { side: hostile, at: [0, -10] }
    screen: { side: friendly, at: [-20, 0] }
    hidden: { side: hostile, at: [-40, 0] }
  steps:
    - { do: turn, by: hero }
    - &run { do: act, by: hero, on: far, feature: charge, expect: { refused: true } }
    - { <<: *run, on: near }
    - { <<: *run, on: hidden }
    - <<: *run
      on: ogre
      choose: sword
      dice: { hero.attack: 8, ogre.attack: 8 }
      expect: { hero.hp: 45, hero.ac: 8, ogre.attackTotal: 10, ogre.hp: 45 }
    - { do: act, by: hero, on: ogre, feature: sword, dice: { ogre.attack: 8 }, expect: { ogre.attackTotal: 8 } }
    - { do: turn, by: ogre, expect: { hero.ac: 8 } }
    - { do: turn, by: hero, expect: { hero.ac: 10 } }

- name: Fighting defensively, Combat Expertise and Power Attack last until the next turn
  rules: [35-CBT-DEFENCE, 35-STACK-1, 35-TRADE-1, 35-TRADE-2]
  creatures:
    hero:
      baseAttack: 6
      traits: [Power Attack, Combat Expertise]
      features: [*sword, { <<: *sword, name: Maul, tags: [twoHanded] }, { <<: *sword, name: Knife, tags: [light] }]
    orc: { at: [5, 0] }
  steps:
    - { do: turn, by: hero }
    - { do: act, by: orc, feature: powerAttack, expect: { refused: true } }
    - { do: act, by: hero, feature: powerAttack, choices: { inputs: { points: 7 } }, expect: { refused: true } }
    - { do: act, by: hero, feature: powerAttack, choices: { inputs: { points: 3 } } }
    - &blow { do: act, by: hero, on: orc, feature: sword, dice: { orc.attack: 10 }, expect: { orc.attackTotal: 13, orc.hp: 42 } }
    - { <<: *blow, feature: maul, expect: { orc.hp: 31 } }
    - { <<: *blow, feature: knife, expect: { orc.attackTotal: 13, orc.hp: 26 } }
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: combatExpertise, choices: { inputs: { points: 6 } }, expect: { refused: true } }
    - { do: act, by: hero, feature: combatExpertise, choices: { inputs: { points: 2 } } }
    - { do: act, by: hero, feature: fightDefensively, expect: { hero.ac: 14 } }
    - { do: act, by: hero, feature: totalDefence, expect: { refused: true } }
    - { <<: *blow, expect: { orc.attackTotal: 10, orc.hp: 21 } }
    - { do: turn, by: hero, expect: { hero.ac: 10 } }

- name: Aid helps one attack against one foe
  rules: [35-CBT-AID]
  creatures:
    helper: { side: friendly, at: [0, 5], features: [*sword] }
    hero: { side: friendly, features: [*sword] }
    orc: { side: hostile, at: [5, 0], features: [*sword] }
    imp: { side: hostile, at: [0, -5] }
  steps:
    - { do: act, by: helper, on: hero, feature: aidAnother, expect: { refused: true } }
    - { do: act, by: helper, on: [hero, imp], feature: aidAnother, expect: { refused: true } }
    - &help { do: act, by: helper, on: [orc, hero], feature: aidAnother, dice: { hero.attack: 10 } }
    - { <<: *help, dice: { hero.attack: 9 } }
    - { do: act, by: hero, on: imp, feature: sword, dice: { imp.attack: 5 }, expect: { imp.attackTotal: 5 } }
    - &try { do: act, by: hero, on: orc, feature: sword, dice: { orc.attack: 5 }, expect: { orc.attackTotal: 7 } }
    - { <<: *try, expect: { orc.attackTotal: 5 } }
    - { <<: *help, choices: { variant: ac } }
    - &parry { do: act, by: orc, on: hero, feature: sword, dice: { hero.attack: 11 }, expect: { hero.hit: false } }
    - { <<: *parry, expect: { hero.hit: true } }

- name: Uncanny dodge that comes with a level keeps Dexterity, and stops a sneak attack
  rules: [35-COND-4, 35-CBT-SNEAK, 35-UNCANNY]
  creatures:
    rogue: { traits: [sneak attack +1d6], features: [*sword] }
    veteran:
      at: [5, 0]
      level: 4
      conditions: [flatFooted]
      features: &wary
        - name: Wary
          type: ability
          traits: [{ kind: quality, id: uncannyDodge, when: ["@level>=4"] }]
    recruit: { at: [0, 5], level: 3, conditions: [flatFooted], features: *wary }
  steps:
    - do: act
      by: rogue
      on: veteran
      feature: sword
      dice: { veteran.attack: 15, veteran.damage: 3 }
      expect: { veteran.hp: 45 }
    - do: act
      by: rogue
      on: recruit
      feature: sword
      dice: { recruit.attack: 15, recruit.damage: 3 }
      expect: { recruit.hp: 42 }

- name: A burst gives cover from its own origin, and an unarmed blow provokes its armed target
  rules: [35-CBT-COVER, 35-CBT-AOO]
  walls: [[[50, -20], [50, 2]]]
  creatures:
    hero:
      side: friendly
      features:
        - { <<: *sword, name: Fist, tags: [unarmed] }
        - name: Blast
          type: ability
          actions:
            - nature: su
              range: { type: long }
              area: { shape: burst, feet: 20 }
              save: { type: ref, dc: 12 }
              effects: [{ kind: damage, amount: 5, type: fire }]
    orc: { side: hostile, at: [0, 5], features: [*sword] }
    lurker: { at: [50, 0] }
    exposed: { at: [40, 0] }
  steps:
    - do: act
      by: hero
      feature: blast
      aim: { at: [45, 0] }
      dice: { lurker.save: 10, exposed.save: 10 }
      expect: { lurker.saved: true, exposed.saved: false }
    - { do: turn, by: hero }
    - do: act
      by: hero
      on: orc
      feature: fist
      choose: sword
      dice: { hero.attack: 10, orc.attack: 10 }
      expect: { hero.hp: 45, orc.hp: 45 }
