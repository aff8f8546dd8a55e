- name: A grapple is started, kept up, lost, taken over and escaped
  ruleset: pf1
  rules: [PF-CMB-3, PF-CND-3]
  creatures: { hero: { baseAttack: 5, abilities: { str: 16 } }, orc: { baseAttack: 2, at: [5, 0], skills: { escapeArtist: 6 } } }
  steps:
    - { do: turn, by: hero }
    - { do: act, by: hero, on: [orc], feature: grapple, dice: { orc.manoeuvre: 3 }, expect: { orc.is.grappled: false } }
    - { do: act, by: hero, on: [orc], feature: grapple, dice: { orc.manoeuvre: 4 }, expect: { orc.is.grappled: true, hero.is.grappled: true } }
    - { do: turn, by: orc }
    - { do: act, by: orc, feature: grapple, action: pin, expect: { refused: true } }
    - { do: act, by: orc, feature: grapple, action: escapeArtist, dice: { orc.check: 11 }, expect: { orc.is.grappled: true } }
    - { do: turn, by: hero }
    - { do: act, by: hero, feature: grapple, action: damage, dice: { orc.manoeuvre: 2, orc.damage: 2 }, expect: { orc.total: 15, orc.nonlethal: 5 } }
    - { do: turn, by: orc, expect: { orc.is.grappled: true } }
    - { do: act, by: orc, feature: grapple, action: reverse, dice: { hero.manoeuvre: 14 } }
    - { do: act, by: orc, feature: grapple, action: pin, dice: { hero.manoeuvre: 9 }, expect: { hero.is.pinned: true } }
    - { do: act, by: hero, feature: grapple, action: escape, dice: { orc.manoeuvre: 2 }, expect: { hero.is.pinned: false, orc.is.grappled: false } }
    - { do: act, by: orc, on: [hero], feature: grapple, dice: { hero.manoeuvre: 20 } }
    - { do: turn, by: hero }
    - { do: turn, by: orc, expect: { hero.is.grappled: true } }
    - { do: turn, by: hero, expect: { hero.is.grappled: false } }

- name: A holder drags its foe at half speed, and ties it up
  ruleset: pf1
  rules: [PF-CMB-3]
  creatures: { hero: { baseAttack: 5 }, orc: { at: [5, 0], skills: { escapeArtist: 10 } }, mark: { at: [25, 0], traits: [blindsight 5 ft.], conditions: [blinded] } }
  steps:
    - { do: act, by: hero, on: [orc], feature: grapple, dice: { orc.manoeuvre: 10 }, expect: { mark.sees.orc: false } }
    - { do: act, by: hero, feature: grapple, action: move, choices: { inputs: { east: 4 } }, expect: { refused: true } }
    - { do: act, by: hero, feature: grapple, action: move, choices: { inputs: { east: 3 } }, dice: { orc.manoeuvre: 10 }, expect: { mark.sees.orc: true, orc.is.grappled: true } }
    - { do: act, by: hero, on: [orc], feature: grapple, action: tieUp, dice: { orc.manoeuvre: 8 }, expect: { orc.is.pinned: true, hero.is.grappled: false } }
    - { do: act, by: orc, feature: grapple, action: escapeArtist, dice: { orc.check: 14 }, expect: { orc.is.pinned: true } }
    - { do: act, by: orc, feature: grapple, action: escapeArtist, dice: { orc.check: 15 }, expect: { orc.is.pinned: false } }

- name: The damage of the attack that a trip provokes comes off the roll, and failing by 10 floors the tripper
  ruleset: pf1
  rules: [PF-CMB-1, PF-CMB-4]
  creatures:
    hero: { baseAttack: 4, side: friendly }
    orc:
      at: [5, 0]
      side: hostile
      baseAttack: 4
      features:
        - &axe
          name: Axe
          type: weapon
          actions: [{ range: { type: reach }, attack: { multiplier: 3 }, effects: [{ kind: damage, amount: 13, type: slashing }] }]
  steps:
    - { do: turn, by: hero }
    - do: act
      by: hero
      on: [orc]
      feature: trip
      choose: [axe]
      dice: { hero.attack: 10, orc.manoeuvre: 13 }
      expect: { hero.hp: 37, orc.total: 4, orc.is.prone: false, hero.is.prone: true }
    - { do: remove, on: [hero], name: prone }
    - { do: act, by: hero, on: [orc], feature: trip, dice: { orc.manoeuvre: 10 }, expect: { orc.is.prone: true } }

- name: A bull rush goes 5 ft farther for each 5 to spare, and an overrun floors with 5 to spare
  ruleset: pf1
  rules: [PF-CMB-5, PF-CMB-6]
  creatures: { hero: {}, orc: { at: [5, 0] }, mark: { at: [25, 0], traits: [blindsight 5 ft.], conditions: [blinded] } }
  steps:
    - { do: act, by: hero, on: [orc], feature: bullRush, dice: { orc.manoeuvre: 19 }, choose: ["10"], expect: { mark.sees.orc: false } }
    - { do: undo }
    - { do: act, by: hero, on: [orc], feature: bullRush, dice: { orc.manoeuvre: 20 }, choose: ["15"], expect: { mark.sees.orc: true, mark.sees.hero: false } }
    - { do: act, by: hero, on: [orc], feature: overrun, choose: [block], dice: { orc.manoeuvre: 9 }, expect: { orc.passed: false } }
    - { do: act, by: hero, on: [orc], feature: overrun, choose: [block], dice: { orc.manoeuvre: 14 }, expect: { orc.passed: true, orc.is.prone: false } }
    - { do: undo }
    - { do: act, by: hero, on: [orc], feature: overrun, choose: [block], dice: { orc.manoeuvre: 15 }, expect: { orc.is.prone: true } }

- name: A sundered weapon is broken at half its hit points, and a disarmed one is out of use
  ruleset: pf1
  rules: [PF-CMB-7, PF-CMB-8]
  creatures: { hero: { features: [*axe] }, orc: { at: [5, 0], baseAttack: 3, features: [*axe] } }
  steps:
    - { do: act, by: hero, on: [orc], feature: sunder, dice: { orc.manoeuvre: 13 }, expect: { orc.is.broken: true } }
    - { do: act, by: orc, on: [hero], feature: axe, dice: { hero.attack: 20, hero.confirm: 15 }, expect: { hero.attackTotal: 21, hero.hp: 28 } }
    - { do: act, by: hero, on: [orc], feature: disarm, choose: [axe], dice: { orc.manoeuvre: 13 } }
    - { do: act, by: orc, on: [hero], feature: axe, expect: { refused: true } }
    - { do: act, by: orc, feature: pickUp }
    - { do: act, by: hero, on: [orc], feature: disarm, choose: [axe], dice: { orc.manoeuvre: 3 } }
    - { do: act, by: hero, on: [orc], feature: axe, expect: { refused: true } }

- name: A feint takes Dexterity from one attack, and Intimidate shakes for a round and more
  ruleset: pf1
  rules: [PF-CMB-9, PF-CMB-10]
  creatures:
    hero: { skills: { bluff: 5, intimidate: 5 }, features: [*axe] }
    elf: { at: [5, 0], baseAttack: 3, abilities: { dex: 18, wis: 12 }, ac: 14, flatFooted: 10 }
  steps:
    - { do: act, by: hero, on: [elf], feature: feint, dice: { hero.check: 8 }, expect: { hero.passed: false } }
    - { do: act, by: hero, on: [elf], feature: feint, dice: { hero.check: 9 } }
    - { do: act, by: hero, on: [elf], feature: axe, dice: { elf.attack: 10 }, expect: { elf.hit: true } }
    - { do: act, by: hero, on: [elf], feature: axe, dice: { elf.attack: 10 }, expect: { elf.hit: false } }
    - { do: act, by: hero, on: [elf], feature: demoralize, dice: { hero.check: 16 } }
    - { do: wait, for: 1 round, expect: { elf.is.shaken: true } }
    - { do: wait, for: 1 round, expect: { elf.is.shaken: false } }

- name: Power Attack buys three for one with two hands
  ruleset: pf1
  rules: [PF-FEAT-1]
  creatures:
    orc: { at: [5, 0] }
    hero:
      baseAttack: 4
      features:
        - *axe
        - { name: Power Attack, key: mighty, type: feat, traits: [{ kind: quality, id: powerAttack }] }
        - name: Maul
          type: weapon
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 5, type: bludgeoning, strength: 1.5 }] }]
  steps:
    - { do: act, by: hero, feature: powerAttack }
    - { do: act, by: hero, on: [orc], feature: maul, dice: { orc.attack: 10 }, expect: { orc.attackTotal: 12, orc.hp: 39 } }
    - { do: act, by: hero, on: [orc], feature: axe, dice: { orc.attack: 10 }, expect: { orc.hp: 22 } }

- name: A grab has +4, and what is swallowed is hurt each round until it cuts its way out
  ruleset: pf1
  rules: [PF-UMR-2, PF-UMR-3]
  creatures:
    hero: { at: [5, 0], features: [{ name: Knife, type: weapon, tags: [light], actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 3, type: piercing }] }] }] }
    toad:
      size: large
      features:
        - name: Bite
          type: weapon
          tags: [natural]
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 4, type: piercing }, { kind: grab }] }]
        - name: Swallow
          type: ability
          actions: [{ nature: ex, effects: [{ kind: swallow, effects: [{ kind: damage, amount: 6, type: acid }] }] }]
  steps:
    - { do: act, by: toad, on: [hero], feature: bite, dice: { hero.attack: 15, hero.manoeuvre: 5 }, expect: { hero.hp: 46, hero.is.grappled: true } }
    - { do: act, by: toad, on: [hero], feature: swallow, dice: { hero.manoeuvre: 5 }, expect: { hero.hp: 42, hero.is.grappled: true, toad.is.grappled: false } }
    - { do: wait, for: 2 rounds, expect: { hero.hp: 30 } }
    - { do: act, by: hero, feature: cutFree, dice: { toad.attack: 15 }, expect: { hero.has.swallowed: true } }
    - { do: act, by: hero, feature: cutFree, dice: { toad.attack: 15 }, expect: { hero.is.grappled: false, toad.hp: 44 } }

- name: What attaches drains blood as its turn ends, and its victim is not grappled
  ruleset: pf1
  rules: [PF-UMR-2]
  creatures:
    hero: { at: [5, 0] }
    gnat:
      features:
        - name: Sting
          type: weapon
          traits: [{ kind: whileHolding, effects: [{ kind: abilityDamage, ability: con, amount: 2 }] }]
          actions: [{ range: { type: reach }, attack: { touch: true }, effects: [{ kind: attach }] }]
  steps:
    - { do: turn, by: gnat }
    - { do: act, by: gnat, on: [hero], feature: sting, dice: { hero.attack: 15 }, expect: { gnat.is.grappled: true, hero.is.grappled: false } }
    - { do: turn, by: hero, expect: { hero.mod.con: -1 } }
    - { do: act, by: hero, feature: grapple, action: escape, dice: { gnat.manoeuvre: 8 }, expect: { gnat.is.grappled: false } }

- name: A push moves, burn sets alight, and whoever strikes the burning is burnt
  ruleset: pf1
  rules: [PF-UMR-4, PF-UMR-5]
  creatures:
    hero:
      at: [5, 0]
      features: [{ name: Fist, type: weapon, tags: [natural], actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 1, type: bludgeoning }] }] }]
    flame:
      features:
        - name: Slam
          type: weapon
          traits: [{ kind: retaliation, effects: [{ kind: burn, amount: 3, dc: 14 }] }]
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: burn, amount: 3, dc: 14 }, { kind: shove, feet: 10 }] }]
  steps:
    - { do: act, by: hero, on: [flame], feature: fist, dice: { flame.attack: 15, hero.save: 14 }, expect: { hero.hp: 47, hero.has.burning: false } }
    - { do: act, by: flame, on: [hero], feature: slam, dice: { hero.attack: 15, hero.save: 13, hero.duration: 3, hero.manoeuvre: 10 }, expect: { hero.hp: 44 } }
    - { do: act, by: hero, on: [flame], feature: fist, expect: { refused: true } }
    - { do: wait, for: 1 round, expect: { hero.hp: 41 } }
    - { do: act, by: hero, feature: putOutFlames, dice: { hero.save: 14 }, expect: { hero.has.burning: false } }

- name: A snare holds until it is broken, and sunlight hinders those who fear it
  ruleset: pf1
  rules: [PF-UMR-7, PF-UMR-8]
  creatures:
    hero: { features: [{ name: Pale, type: ability, traits: [{ kind: sunWeakness, level: blindness }] }] }
    spider: { features: [{ name: Web, type: ability, actions: [{ nature: ex, effects: [{ kind: snare, dc: 12, worsens: true }] }] }] }
  steps:
    - { do: act, by: spider, on: [hero], feature: web, expect: { hero.is.entangled: true } }
    - { do: act, by: spider, on: [hero], feature: web, expect: { hero.is.helpless: true } }
    - { do: act, by: hero, feature: breakSnare, dice: { hero.check: 16 }, expect: { hero.is.helpless: true } }
    - { do: act, by: hero, feature: breakSnare, dice: { hero.check: 17 }, expect: { hero.is.helpless: false } }
    - { do: apply, on: [hero], effects: [{ condition: sunlit }], expect: { hero.is.blinded: true } }
    - { do: wait, for: 1 round, expect: { hero.is.blinded: false, hero.skill.perception: -1 } }

- name: Two claws rend, once
  ruleset: pf1
  rules: [PF-UMR-6]
  creatures:
    hero: { at: [5, 0] }
    troll:
      features:
        - name: Claw
          type: weapon
          traits: [{ kind: rend, feature: claw, effects: [{ kind: damage, amount: 10, type: slashing }] }]
          actions: [{ range: { type: reach }, attack: {}, effects: [{ kind: damage, amount: 1, type: slashing }] }]
        - { name: Claws, type: ability, actions: [{ routine: [{ feature: claw }, { feature: claw }, { feature: claw }] }] }
  steps:
    - { do: act, by: troll, on: [hero], feature: claws, dice: { hero.attack: [15, 2, 2] }, expect: { hero.hp: 49 } }
    - { do: act, by: troll, on: [hero], feature: claws, dice: { hero.attack: [15, 15, 15] }, expect: { hero.hp: 36 } }
