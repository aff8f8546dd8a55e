- name: A burst takes the squares whose far corner is in its radius, with every second diagonal double
  rules: [PSI-AIM-4]
  creatures:
    mage:
      at: [-60, 0]
      features:
        - &burst
          name: Burst
          type: ability
          actions:
            - nature: su
              range: { type: fixed, feet: 100 }
              area: { shape: burst, feet: 20 }
              effects: &ten [{ kind: damage, amount: 10, type: fire }]
    edge: { at: [15, 0] }
    past: { at: [20, 0] }
    diagonal: { at: [10, 10] }
    corner: { at: [15, 5] }
    giant: { at: [-5, -30], space: 15 }
  steps:
    - { do: act, by: mage, feature: burst, aim: { at: [1, -2] }, expect: { edge.hp: 40, past.hp: 50, diagonal.hp: 40, corner.hp: 50, giant.hp: 40, mage.hp: 50 } }
    - { do: undo, expect: { edge.hp: 50, giant.hp: 50 } }
    - { do: act, by: mage, feature: burst, aim: { at: [-60, 60] }, expect: { refused: false, mage.hp: 50 } }

- name: An origin must be in range, and the part of an area beyond range is lost
  rules: [PSI-RNG-1]
  creatures:
    mage:
      features:
        - name: Pop
          type: ability
          actions: [{ nature: sp, casterLevel: 5, range: { type: close }, area: { shape: burst, feet: 10 }, effects: *ten }]
    near: { at: [35, 0] }
    far: { at: [40, 0] }
  steps:
    - { do: act, by: mage, feature: pop, aim: { at: [45, 0] }, expect: { refused: true, far.hp: 50 } }
    - { do: act, by: mage, feature: pop, aim: { at: [40, 0] }, expect: { near.hp: 40, far.hp: 50 } }

- name: A wall stops a burst, while a spread goes round it as far as its radius lasts
  rules: [PSI-AIM-5]
  walls: [[[5, -40], [5, 10]]]
  creatures:
    mage:
      at: [-60, 0]
      features:
        - *burst
        - name: Spread
          type: ability
          actions: [{ nature: su, range: { type: long }, area: { shape: spread, feet: 20 }, effects: *ten }]
    round: { at: [5, 5] }
    deep: { at: [5, -5] }
  steps:
    - { do: act, by: mage, feature: burst, aim: { at: [0, 0] }, expect: { round.hp: 50, deep.hp: 50 } }
    - { do: act, by: mage, feature: spread, aim: { at: [0, 5] }, expect: { round.hp: 40, deep.hp: 50 } }
    - note: An origin on the wall itself is on its user's side.
      do: act
      by: mage
      feature: spread
      aim: { at: [5, -10] }
      expect: { refused: false, deep.hp: 50 }

- name: A cone is a quarter circle from a corner, and a line takes what it touches up to a wall
  rules: [PSI-AIM-6]
  walls: [[[40, -20], [40, 20]]]
  creatures:
    mage:
      features:
        - { name: Cone, type: ability, actions: [{ nature: su, area: { shape: cone, feet: 15 }, effects: *ten }] }
        - { name: Line, type: ability, actions: [{ nature: su, area: { shape: line, feet: 60 }, effects: *ten }] }
    ahead: { at: [15, 5] }
    below: { at: [5, 15] }
    wide: { at: [15, 15] }
    above: { at: [30, 0] }
    behind: { at: [0, 5] }
    walled: { at: [45, 0] }
  steps:
    - { do: act, by: mage, feature: cone, aim: { at: [5, 5], direction: 45 }, expect: { ahead.hp: 40, below.hp: 40, wide.hp: 50, behind.hp: 50, mage.hp: 50 } }
    - { do: act, by: mage, feature: line, aim: { at: [5, 5], direction: 0 }, expect: { ahead.hp: 30, above.hp: 40, below.hp: 40, behind.hp: 50, walled.hp: 50 } }

- name: A target or an origin needs line of effect, which darkness does not block
  rules: [PSI-AIM-7]
  light: dark
  walls: [[[10, -20], [10, 20]]]
  creatures:
    mage:
      traits: [darkvision 60 ft.]
      features:
        - *burst
        - { name: Zap, type: ability, actions: [{ nature: su, range: { type: long }, effects: *ten }] }
    hidden: { at: [10, 0] }
    open: { at: [0, 30] }
  steps:
    - { do: act, by: mage, feature: zap, on: hidden, expect: { refused: true, hidden.hp: 50 } }
    - { do: act, by: mage, feature: burst, aim: { at: [15, 0] }, expect: { refused: true, hidden.hp: 50 } }
    - { do: act, by: mage, feature: burst, aim: { at: [0, 40] }, expect: { open.hp: 40 } }

- name: A burst around its user picks allies or enemies by itself
  rules: [PSI-AIM-6]
  creatures:
    priest:
      side: friendly
      features:
        - { name: Smite, type: ability, actions: [{ nature: su, range: { type: personal }, area: { shape: burst, feet: 10, affects: enemies }, effects: *ten }] }
        - { name: Nova, type: ability, actions: [{ nature: su, range: { type: personal }, area: { shape: burst, feet: 10 }, effects: *ten }] }
    friend: { at: [5, 0], side: friendly }
    foe: { at: [-10, 0], side: hostile }
    far: { at: [15, 0], side: hostile }
  steps:
    - { do: act, by: priest, feature: smite, aim: {}, expect: { priest.hp: 50, friend.hp: 50, foe.hp: 40, far.hp: 50 } }
    - { do: act, by: priest, feature: nova, aim: {}, expect: { priest.hp: 50, friend.hp: 40, foe.hp: 30 } }

- name: A breath recharges, has its daily uses, and spares a breather that does not even breathe
  rules: [35-BREATH-1, 35-BREATH-2, 35-BREATH-3]
  creatures:
    golem:
      type: construct
      abilities: { con: null }
      features:
        - name: Breath
          type: ability
          actions:
            - nature: su
              descriptors: [breath]
              area: { shape: cone, feet: 30 }
              save: { type: ref, dc: 15, onSuccess: half }
              recharge: 1d4 rounds
              usesPerDay: 2
              effects: *ten
    hero: { at: [15, 0] }
  steps:
    - { do: act, by: golem, feature: breath, aim: { direction: 0 }, dice: { hero.save: 15 }, expect: { hero.hp: 45, golem.hp: 50 } }
    - { do: wait, for: 2 rounds, dice: { golem.duration: 3 } }
    - { do: act, by: golem, feature: breath, aim: { direction: 0 }, expect: { refused: true } }
    - { do: wait, for: 1 round }
    - { do: act, by: golem, feature: breath, on: [golem, hero], dice: { hero.save: 2, golem.save: 2 }, expect: { hero.hp: 35, golem.hp: 50 } }
    - { do: wait, for: 1 hour, dice: { golem.duration: 1 } }
    - { do: act, by: golem, feature: breath, aim: { direction: 0 }, expect: { refused: true } }
    - { do: wait, for: 1 day }
    - { do: act, by: golem, feature: breath, aim: { direction: 0 }, dice: { hero.save: 20 }, expect: { refused: false } }

- name: Evasion works when flat-footed, and not when bound or squeezing
  rules: [35-EVA-1, 35-EVA-2, 35-EVA-3]
  creatures:
    mage: {}
    unaware: { traits: [evasion], conditions: [flatFooted] }
    bound: { traits: [evasion], conditions: [bound] }
    cramped: { traits: [improved evasion], conditions: [squeezing] }
    monk: { traits: [improved evasion] }
  steps:
    - do: use
      by: mage
      on: [unaware, bound, cramped, monk]
      action: { kind: su, save: { type: ref, dc: 15, onSuccess: half }, effects: [{ damage: 20, type: fire }] }
      dice: { unaware.save: 20, bound.save: 20, cramped.save: 2, monk.save: 2 }
      expect: { unaware.hp: 50, bound.hp: 40, cramped.hp: 30, monk.hp: 40 }

- name: A ray has no range penalty, and stops at its range
  rules: [35-RAY-1, 35-RAY-2]
  creatures:
    eye:
      features:
        - name: Ray
          type: ability
          actions:
            - { nature: su, range: { type: fixed, feet: 150 }, attack: { ranged: true, touch: true, total: 2 }, save: { type: fort, dc: 15 }, effects: *ten }
    knight: { at: [150, 0], ac: 22, touch: 12 }
    scout: { at: [0, 155] }
  steps:
    - { do: act, by: eye, feature: ray, on: knight, dice: { knight.attack: 10, knight.save: 14 }, expect: { knight.hit: true, knight.saved: false, knight.hp: 40 } }
    - { do: act, by: eye, feature: ray, on: knight, dice: { knight.attack: 9, knight.save: 20 }, expect: { knight.hit: false, knight.saved: false } }
    - { do: act, by: eye, feature: ray, on: scout, expect: { refused: true } }

- name: A gaze meets those in range and in sight as their turns start, and once more as an action
  rules: [35-GAZE-1, 35-GAZE-4, 35-GAZE-5, 35-GAZE-7]
  walls: [[[-5, -20], [-5, 20]]]
  creatures:
    medusa: &medusa
      side: hostile
      features:
        - name: Gaze
          type: ability
          traits: [{ kind: gaze }]
          actions: &stare
            - { nature: su, activation: attack, descriptors: [gaze], range: { type: fixed, feet: 30 }, maxTargets: 1, save: { type: fort, dc: 15 }, effects: *ten }
    near: { at: [30, 0] }
    far: { at: [35, 5] }
    walled: { at: [-15, 0] }
    minion: { at: [0, 10], side: hostile }
  steps:
    - { do: turn, by: near, dice: { near.save: 3 }, expect: { near.hp: 40 } }
    - { do: turn, by: far, dice: { far.save: 3 }, expect: { far.hp: 50 } }
    - { do: turn, by: walled, dice: { walled.save: 3 }, expect: { walled.hp: 50 } }
    - { do: turn, by: minion, dice: { minion.save: 3 }, expect: { minion.hp: 50 } }
    - { do: turn, by: medusa, dice: { medusa.save: 3 }, expect: { medusa.hp: 50 } }
    - { do: act, by: medusa, feature: gaze, on: near, dice: { near.save: 3 }, expect: { near.hp: 30 } }
    - { do: apply, on: medusa, effects: [{ condition: stunned }] }
    - { do: turn, by: near, dice: { near.save: 3 }, expect: { near.hp: 20 } }
    - { do: apply, on: medusa, effects: [{ condition: invisible }] }
    - { do: turn, by: near, dice: { near.save: 3 }, expect: { near.hp: 20 } }

- name: A gaze can be set to meet allies too, and antimagic stops it
  rules: [35-GAZE-1, 35-AM-1]
  creatures:
    basilisk: { side: hostile, features: [{ name: Gaze, type: ability, traits: [{ kind: gaze, allies: true }], actions: *stare }] }
    minion: { at: [25, 0], side: hostile }
  steps:
    - { do: turn, by: minion, dice: { minion.save: 3 }, expect: { minion.hp: 40 } }
    - { do: zone, kind: antimagic, at: [0, 0], radius: 10 }
    - { do: turn, by: minion, dice: { minion.save: 3 }, expect: { minion.hp: 40 } }

- name: A character is asked about its eyes, and the gazer has concealment for the round
  rules: [35-GAZE-2, 35-GAZE-3]
  creatures:
    medusa: *medusa
    hero:
      at: [5, 0]
      character: true
      features: [{ name: Club, type: weapon, actions: [{ range: { type: reach }, attack: { total: 10 }, effects: *ten }] }]
  steps:
    - { do: turn, by: hero, choose: eyesAverted, dice: { hero.avert: 50, hero.save: 3 }, expect: { hero.hp: 50, hero.is.eyesAverted: true } }
    - { do: act, by: hero, feature: club, on: medusa, dice: { medusa.attack: 15, medusa.missChance: 20 }, expect: { medusa.hit: false } }
    - { do: act, by: hero, feature: club, on: medusa, dice: { medusa.attack: 15, medusa.missChance: 21 }, expect: { medusa.hit: true } }
    - { do: turn, by: medusa }
    - { do: act, by: medusa, feature: gaze, on: hero, dice: { hero.avert: 51, hero.save: 3 }, expect: { hero.hp: 40 } }
    - { do: turn, by: hero, choose: eyesClosed, dice: { hero.save: 3 }, expect: { hero.hp: 40, hero.is.eyesAverted: false } }
    - { do: act, by: hero, feature: club, on: medusa, dice: { medusa.attack: 15, medusa.missChance: 50 }, expect: { medusa.hit: false } }
    - { do: turn, by: hero, choose: look, dice: { hero.save: 3 }, expect: { hero.hp: 30 } }

- name: A stance set beforehand needs no question, and concealment is rolled apart from it
  rules: [35-GAZE-2, 35-GAZE-3, 35-GAZE-6]
  light: dim
  creatures:
    medusa: *medusa
    hero: { at: [20, 0], character: true }
  steps:
    - { do: act, by: hero, feature: avertEyes }
    - { do: turn, by: hero, dice: { hero.avert: 90, hero.missChance: 20, hero.save: 3 }, expect: { hero.hp: 50 } }
    - { do: turn, by: hero, dice: { hero.avert: 90, hero.missChance: 21, hero.save: 3 }, expect: { hero.hp: 40 } }
    - { do: act, by: hero, feature: closeEyes, expect: { hero.is.eyesAverted: false, hero.is.eyesClosed: true } }
    - { do: turn, by: hero, dice: { hero.avert: 90, hero.missChance: 90, hero.save: 3 }, expect: { hero.hp: 40 } }
    - { do: act, by: hero, feature: openEyes, expect: { hero.is.eyesClosed: false } }

- name: A gazer with a mind can veil its gaze
  rules: [35-GAZE-8]
  creatures:
    medusa: *medusa
    statue: { at: [0, 100], abilities: { int: null }, features: [{ name: Gaze, type: ability, traits: [{ kind: gaze }], actions: *stare }] }
    guest: { at: [20, 0] }
  steps:
    - { do: act, by: medusa, feature: veilGaze }
    - { do: turn, by: guest, dice: { guest.save: 3 }, expect: { guest.hp: 50 } }
    - { do: act, by: medusa, feature: unveilGaze }
    - { do: turn, by: guest, dice: { guest.save: 3 }, expect: { guest.hp: 40 } }
    - { do: act, by: statue, feature: veilGaze, expect: { refused: true } }

- name: An aura follows its bearer, and goes out in antimagic or with its death
  rules: [PSI-DUR-3, 35-AM-1, 35-AURA]
  creatures:
    paladin:
      side: friendly
      abilities: { cha: 16 }
      features:
        - name: Ward
          type: ability
          traits: [{ kind: aura, feet: 10, affects: allies, traits: [{ kind: modifier, to: ac, value: "@cha", type: morale }] }]
    squire: { at: [30, 0], side: friendly }
    foe: { at: [30, 5], side: hostile }
  steps:
    - { do: move, by: paladin, to: [20, 0], expect: { squire.ac: 13, foe.ac: 10 } }
    - { do: undo, expect: { squire.ac: 10 } }
    - { do: move, by: squire, to: [10, 0], expect: { squire.ac: 13 } }
    - { do: zone, kind: antimagic, at: [-10, 0], radius: 10, expect: { squire.ac: 10, squire.is.antimagic: false } }
    - { do: undo, expect: { squire.ac: 13 } }
    - { do: apply, on: paladin, effects: [{ death: true }], expect: { squire.ac: 10 } }

- name: A stench calls for a save on entering and at each turn, until one save brings a day's immunity
  rules: [PSI-DUR-3]
  creatures:
    ghast:
      type: undead
      features:
        - name: Stench
          type: ability
          traits:
            - { kind: aura, nature: ex, feet: 10, whom: ["!self:type:undead"], save: fort, dc: 15, immunity: 24 hours, effects: *ten }
    hero: { at: [30, 0] }
    ghoul: { at: [0, 30], type: undead }
  steps:
    - { do: move, by: hero, to: [10, 0], dice: { hero.save: 3 }, expect: { hero.hp: 40 } }
    - { do: move, by: ghoul, to: [0, 5], dice: { ghoul.save: 20 }, expect: { ghoul.saved: false } }
    - { do: turn, by: hero, dice: { hero.save: 15 }, expect: { hero.saved: true, hero.hp: 40 } }
    - { do: turn, by: hero, dice: { hero.save: 3 }, expect: { hero.hp: 40 } }
    - { do: wait, for: 25 hours }
    - { do: turn, by: hero, dice: { hero.save: 3 }, expect: { hero.hp: 30 } }

- name: A zone stays put, holds only those inside, ends on time and comes back with an undo
  rules: [PSI-DUR-3, 35-AM-3]
  creatures:
    mage:
      at: [-60, 0]
      features:
        - name: Mire
          type: ability
          actions:
            - nature: sp
              casterLevel: 3
              range: { type: long }
              area: { shape: spread, feet: 20 }
              save: { type: ref, dc: 15, onSuccess: half }
              effects: [{ kind: zone, duration: "@casterLevel rounds", conditions: [entangled], trigger: enter, effects: *ten }]
    stuck: { at: [15, 0] }
    late: { at: [50, 0] }
  steps:
    - { do: act, by: mage, feature: mire, aim: { at: [0, 0] }, dice: { stuck.save: 2 }, expect: { stuck.is.entangled: true, stuck.hp: 40, late.is.entangled: false } }
    - { do: move, by: stuck, to: [30, 0], expect: { stuck.is.entangled: false } }
    - { do: move, by: late, to: [15, 0], dice: { late.save: 20 }, expect: { late.is.entangled: true, late.hp: 45 } }
    - { do: zone, kind: antimagic, at: [0, 0], radius: 10, expect: { late.is.entangled: false, late.is.antimagic: false } }
    - { do: undo, expect: { late.is.entangled: true, late.hp: 45 } }
    - { do: wait, for: 2 rounds, expect: { late.is.entangled: true } }
    - { do: wait, for: 1 round, expect: { late.is.entangled: false } }
    - { do: move, by: stuck, to: [0, 0], expect: { stuck.is.entangled: false } }
    - { do: undo }
    - { do: undo, expect: { late.is.entangled: true } }
    - { do: move, by: stuck, to: [0, 0], dice: { stuck.save: 20 }, expect: { stuck.is.entangled: true } }

- name: An antimagic field follows its caster, stills an item, and gives it back when it ends
  rules: [35-AM-2, 35-AM-5, 35-AM-6]
  creatures:
    mage:
      features:
        - name: Field
          type: ability
          actions:
            - { nature: sp, range: { type: personal }, effects: [{ kind: zone, follows: true, feet: 10, duration: 10 minutes, conditions: [antimagic] }] }
    knight:
      at: [40, 0]
      ac: 12
      features: [{ name: Ring, type: gear, nature: su, traits: [{ kind: modifier, to: ac, value: 2, type: deflection }] }]
  steps:
    - { do: act, by: mage, feature: field, expect: { mage.is.antimagic: true, knight.ac: 12 } }
    - { do: move, by: mage, to: [30, 0], expect: { knight.ac: 10 } }
    - { do: zone, kind: antimagic, at: [30, 0], radius: 10, expect: { knight.ac: 10 } }
    - { do: undo, expect: { knight.ac: 10 } }
    - { do: wait, for: 10 minutes, expect: { knight.ac: 12, mage.is.antimagic: false } }

- name: An area centred in antimagic works nowhere; centred outside, on the part outside
  rules: [35-AM-3]
  creatures:
    mage: { at: [-60, 0], features: [*burst] }
    inner: { at: [5, 0] }
    outer: { at: [15, 0] }
  steps:
    - { do: zone, kind: antimagic, at: [0, 0], radius: 10 }
    - { do: act, by: mage, feature: burst, aim: { at: [5, 0] }, expect: { refused: false, inner.hp: 50, outer.hp: 50 } }
    - { do: act, by: mage, feature: burst, aim: { at: [20, 0] }, expect: { inner.hp: 50, outer.hp: 40 } }

- name: A summoned creature and a ghost are gone while antimagic covers them
  rules: [35-AM-4]
  creatures:
    wolf: { conditions: [summoned] }
    ghost: { at: [5, 0], type: undead, traits: [incorporeal] }
    hero: { at: [15, 0] }
  steps:
    - { do: zone, kind: antimagic, at: [0, 0], radius: 10 }
    - { do: use, by: ghost, on: hero, action: &nip { kind: ex, effects: [{ damage: 4 }] }, expect: { refused: true } }
    - { do: use, by: hero, on: wolf, action: *nip, expect: { wolf.hp: 50 } }
    - { do: move, by: wolf, to: [20, 0] }
    - { do: use, by: hero, on: wolf, action: *nip, expect: { wolf.hp: 46 } }
