- name: A torch gives clear sight to 20 feet and dim light to 40, and burns for an hour in all
  rules: [35-ATK-4, 35-LIGHT]
  light: dark
  creatures:
    hero: { features: [&torch { name: Torch, type: gear, actions: [{ nature: ex, range: { type: personal }, effects: [{ kind: kindle, bright: 20, dim: 40, duration: 1 hour }] }] }, &bow { name: Bow, type: weapon, actions: [{ activation: attack, attack: { ranged: true, total: 10 }, effects: [{ kind: damage, amount: 5, type: piercing }] }] }] }
    near: { at: [20, 0] }
    mid: { at: [40, 0] }
    far: { at: [45, 0] }
  steps:
    - { do: wait, for: 1 round, expect: { hero.sees.near: false } }
    - { do: act, by: hero, feature: torch, expect: { hero.sees.near: true, hero.sees.mid: false, far.sees.hero: true } }
    - { do: act, by: hero, on: mid, feature: bow, dice: { mid.attack: 15, mid.missChance: 21 }, expect: { mid.hit: true } }
    - { do: act, by: hero, on: mid, feature: bow, dice: { mid.attack: 15, mid.missChance: 20 }, expect: { mid.hit: false } }
    - { do: act, by: hero, on: far, feature: bow, dice: { far.attack: 15, far.missChance: 50 }, expect: { far.hit: false } }
    - { do: wait, for: 40 minutes }
    - { do: act, by: hero, feature: torch, expect: { hero.sees.near: false } }
    - { do: wait, for: 3 hours }
    - { do: act, by: hero, feature: torch }
    - { do: wait, for: 19 minutes, expect: { hero.sees.near: true } }
    - { do: wait, for: 1 minute, expect: { hero.sees.near: false, hero.has.torch: false } }

- name: Low-light vision doubles a lamp's radii, and superior low-light vision quadruples them
  rules: [35-LOW-1, 35-LOW-3]
  light: dark
  lights: [{ at: [0, 0], bright: 20, dim: 40 }]
  creatures:
    human: { at: [0, 5] }
    elf: { at: [0, 10], traits: [low-light vision], features: [*bow] }
    owl: { at: [0, 15], traits: [superior low-light vision] }
    orc: { at: [40, 0] }
  steps:
    - { do: wait, for: 1 round, expect: { human.sees.orc: false, elf.sees.orc: true } }
    - { do: move, by: orc, to: [80, 0], expect: { elf.sees.orc: false, owl.sees.orc: true } }
    - { do: act, by: elf, on: orc, feature: bow, dice: { orc.attack: 15, orc.missChance: 21 }, expect: { orc.hit: true } }
    - { do: move, by: orc, to: [85, 0], expect: { owl.sees.orc: false } }
    - { do: act, by: elf, on: orc, feature: bow, dice: { orc.attack: 15, orc.missChance: 21 }, expect: { orc.hit: false } }

- name: A wall casts a shadow and blocks sight and blindsight, and a beam lights only its cone
  rules: [35-ATK-4, 35-BLIND-1]
  light: dark
  lights: [{ at: [0, 0], bright: 60, dim: 120, angle: 90, facing: 270 }]
  walls: [[[20, -5], [20, 10]]]
  creatures:
    scout: { at: [25, 40] }
    bat: { at: [10, 0], traits: [blindsight 60 ft.] }
    shaded: { at: [25, 0] }
    aside: { at: [0, 20] }
  steps:
    - do: wait
      for: 1 round
      expect: { scout.sees.bat: true, scout.sees.shaded: false, scout.sees.aside: false, shaded.sees.bat: false, bat.sees.shaded: false, bat.sees.aside: true }

- name: A source of darkness hides from all but darkvision, even by day
  rules: [35-DARK-1]
  lights: [{ at: [30, 0], dim: 10, darkness: true }]
  creatures: { human: {}, dwarf: { at: [0, 5], traits: [darkvision 60 ft.] }, orc: { at: [30, 0] } }
  steps:
    - { do: wait, for: 1 round, expect: { human.sees.orc: false, dwarf.sees.orc: true, orc.sees.human: true } }

- name: Antimagic puts out magical light and sight, and leaves a torch and darkvision
  rules: [35-AM-2, 35-DARK-1]
  light: dark
  creatures:
    mage:
      features:
        - *torch
        - { name: Gem, type: gear, nature: su, traits: [{ kind: light, bright: 20, dim: 40 }, { kind: sense, sense: seeInvisibility }] }
    dwarf: { at: [0, 5], traits: [darkvision 60 ft.] }
    orc: { at: [15, 0] }
    imp: { at: [15, 5], conditions: [invisible] }
  steps:
    - { do: wait, for: 1 round, expect: { mage.sees.orc: true, mage.sees.imp: true } }
    - { do: zone, kind: antimagic, at: [0, 5], radius: 5, expect: { mage.sees.orc: false, dwarf.sees.orc: true } }
    - { do: act, by: mage, feature: torch, expect: { mage.sees.orc: true, mage.sees.imp: false } }

- name: Deafness stops blindsight that uses sound, and no other
  rules: [35-BLIND-2]
  light: dark
  creatures:
    whale: { features: [{ name: Sonar, type: ability, traits: [{ kind: sense, sense: blindsight, feet: 60, bySound: true }] }] }
    ooze: { at: [10, 0], traits: [blindsight 60 ft.] }
  steps:
    - { do: wait, for: 1 round, expect: { whale.sees.ooze: true } }
    - { do: apply, on: [whale, ooze], effects: [{ condition: deafened }], expect: { whale.sees.ooze: false, ooze.sees.whale: true } }

- name: Spot notices an invisible creature within 30 feet at DC 20, 30 or 40, and locates it at 20 more
  rules: [35-INV-4, 35-INV-9]
  creatures:
    elf: { skills: { spot: 20 } }
    imp: { at: [30, 0], conditions: [invisible] }
    far: { at: [35, 0], conditions: [invisible] }
    zombie: { at: [0, 10], type: undead, abilities: { con: null }, conditions: [invisible] }
    spider: { at: [5, 5], conditions: [ethereal] }
  steps:
    - do: act
      by: elf
      feature: spotUnseen
      dice: { elf.check: 19 }
      expect: { imp.passed: true, far.passed: false, spider.passed: false, elf.locates.imp: false }
    - { do: act, by: imp, feature: goUnnoticed, choices: { variant: still } }
    - { do: act, by: zombie, feature: goUnnoticed, choices: { variant: still } }
    - { do: act, by: elf, feature: spotUnseen, dice: { elf.check: 9 }, expect: { imp.passed: false } }
    - { do: act, by: elf, feature: spotUnseen, dice: { elf.check: 19 }, expect: { imp.passed: true, zombie.passed: false } }
    - { do: act, by: imp, feature: goUnnoticed, choices: { variant: halfSpeed } }
    - do: act
      by: elf
      feature: spotUnseen
      dice: { elf.check: 20 }
      expect: { zombie.passed: true, elf.locates.zombie: false, elf.locates.imp: true, elf.sees.imp: false }
    - { do: move, by: imp, to: [25, 0], expect: { elf.locates.imp: false } }
    - { do: move, by: imp, to: [30, 0], expect: { elf.locates.imp: false } }

- name: Listen is against 0 or Move Silently, with distance, haste and walls
  rules: [35-INV-5, 35-INV-9]
  walls: [[[-20, 10], [20, 10]]]
  creatures:
    elf: { skills: { listen: 5 } }
    imp: { at: [20, 0], skills: { moveSilently: 10 }, conditions: [invisible] }
    ogre: { at: [0, 10] }
    spider: { at: [5, 0], conditions: [ethereal] }
    shade: { at: [5, 5], traits: [incorporeal], conditions: [invisible] }
  steps:
    - do: act
      by: elf
      feature: listenUnseen
      dice: { elf.check: 10 }
      expect: { imp.passed: true, ogre.passed: false, spider.passed: false, shade.passed: false }
    - { do: act, by: elf, feature: listenUnseen, dice: { elf.check: 16 }, expect: { ogre.passed: true, elf.locates.imp: false } }
    - { do: act, by: imp, feature: goUnnoticed, choices: { variant: fullSpeed } }
    - { do: act, by: elf, feature: listenUnseen, dice: { elf.check: 12, imp.check: 10 }, expect: { imp.passed: false } }
    - { do: act, by: elf, feature: listenUnseen, dice: { elf.check: 13, imp.check: 10 }, expect: { imp.passed: true } }
    - { do: act, by: imp, feature: goUnnoticed, choices: { variant: running } }
    - { do: act, by: elf, feature: listenUnseen, dice: { elf.check: 17, imp.check: 10 }, expect: { elf.locates.imp: true } }
    - { do: apply, on: elf, effects: [{ condition: deafened }] }
    - { do: act, by: elf, feature: listenUnseen, expect: { refused: true } }

- name: Groping finds an invisible neighbour half the time, and its blow gives it away until it moves
  rules: [35-INV-6]
  creatures:
    hero: {}
    imp: { at: [5, 0], conditions: [invisible], features: [&sword { name: Sword, type: weapon, actions: [{ activation: attack, range: { type: reach }, attack: { total: 10 }, effects: [{ kind: damage, amount: 5, type: slashing }] }] }] }
  steps:
    - { do: act, by: hero, feature: grope, choices: { variant: southEast }, expect: { hero.locates.imp: false } }
    - { do: act, by: hero, feature: grope, choices: { variant: east }, dice: { imp.attack: 15, imp.missChance: 50 }, expect: { hero.locates.imp: false } }
    - { do: act, by: hero, feature: grope, choices: { variant: northEast }, dice: { imp.attack: 15, imp.missChance: 51 }, expect: { hero.locates.imp: true, imp.hp: 50 } }
    - { do: undo, expect: { hero.locates.imp: false } }
    - { do: act, by: imp, on: hero, feature: sword, dice: { hero.attack: 1 }, expect: { hero.locates.imp: false } }
    - { do: act, by: imp, on: hero, feature: sword, dice: { hero.attack: 15 }, expect: { hero.locates.imp: true } }
    - { do: move, by: imp, to: [5, 5], expect: { hero.locates.imp: false } }

- name: An attack on a square finds only who is in it, and water or bulk lowers the miss chance
  rules: [35-INV-7]
  creatures:
    hero: { features: [*sword, *bow] }
    imp: { at: [5, -5], conditions: [invisible] }
  steps:
    - { do: act, by: hero, feature: attackSquare, choices: { inputs: { east: 1, south: 0 } }, choose: sword.main, dice: { hero.attack: 20 }, expect: { imp.hp: 50 } }
    - { do: act, by: hero, feature: attackSquare, choices: { inputs: { east: 3 } }, choose: sword.main, expect: { refused: true } }
    - { do: act, by: hero, feature: attackSquare, choices: { inputs: { east: 1, south: -1 } }, choose: sword.main, dice: { imp.attack: 15, imp.missChance: 50 }, expect: { imp.hp: 50 } }
    - { do: act, by: imp, feature: showOutline, choices: { variant: bulk, inputs: { percent: 30 } }, expect: { hero.locates.imp: false } }
    - { do: act, by: hero, on: imp, feature: sword, dice: { imp.attack: 15, imp.missChance: 30 }, expect: { imp.hp: 50 } }
    - { do: act, by: imp, feature: showOutline, choices: { variant: water }, expect: { hero.locates.imp: true } }
    - { do: act, by: hero, feature: attackSquare, choices: { inputs: { east: 1, south: -1 } }, choose: sword.main, dice: { imp.attack: 15, imp.missChance: 21 }, expect: { imp.hp: 45 } }

- name: Blindsense needs line of effect, and scent locates only from 5 feet
  rules: [35-BLIND-3, 35-SCENT-2, 35-INV-9]
  walls: [[[-20, 10], [20, 10]]]
  creatures:
    bat: { traits: [blindsense 20 ft.] }
    dog: { at: [5, 0], traits: [scent] }
    imp: { at: [10, 0], conditions: [invisible] }
    shade: { at: [5, 5], traits: [incorporeal], conditions: [invisible] }
  steps:
    - { do: wait, for: 1 round, expect: { bat.locates.imp: true, dog.locates.imp: true, dog.locates.shade: false } }
    - { do: move, by: imp, to: [20, 0], expect: { bat.locates.imp: true, dog.locates.imp: false } }
    - { do: move, by: imp, to: [25, 0], expect: { bat.locates.imp: false } }
    - { do: move, by: imp, to: [0, 10], expect: { bat.locates.imp: false } }

- name: Tremorsense locates what moves on the ground, through walls and round gaps
  rules: [35-TREM-1, 35-TREM-2]
  walls: [[[10, -20], [10, 20]]]
  creatures:
    worm: { traits: [tremorsense 60 ft.] }
    hero: { at: [40, 0] }
    shade: { at: [20, 0], traits: [incorporeal] }
  steps:
    - { do: wait, for: 1 round, expect: { worm.locates.hero: true, worm.sees.hero: false, worm.locates.shade: false } }
    - { do: act, by: worm, feature: groundGap, choices: { inputs: { squares: 5 } }, expect: { worm.locates.hero: false } }
    - { do: act, by: worm, feature: groundGap, choices: { inputs: { squares: 4 } }, expect: { worm.locates.hero: true } }
    - { do: act, by: hero, feature: goUnnoticed, choices: { variant: still }, expect: { worm.locates.hero: false } }

- name: Scent notices at 30 feet, more upwind or for a stench, and follows trails with Track
  rules: [35-SCENT-1, 35-SCENT-3]
  light: dark
  creatures:
    wolf: { traits: [scent, Track], skills: { survival: 5 } }
    dog: { at: [0, 200], traits: [scent] }
    hero: { at: [30, 0] }
    scout: { at: [60, 0] }
    ogre: { at: [0, 60], features: [{ name: strongSmell, type: ability, traits: [{ kind: quality, id: strongSmell }] }] }
    skunk: { at: [0, 90], features: [{ name: overpoweringSmell, type: ability, traits: [{ kind: quality, id: overpoweringSmell }] }] }
  steps:
    - { do: act, by: wolf, feature: sniff, expect: { hero.passed: true, scout.passed: false, ogre.passed: true, skunk.passed: true, wolf.locates.hero: false } }
    - { do: act, by: wolf, feature: sniff, choices: { variant: upwind }, expect: { scout.passed: true } }
    - { do: act, by: wolf, feature: sniff, choices: { variant: downwind }, expect: { hero.passed: false, ogre.passed: false } }
    - { do: act, by: hero, feature: sniff, expect: { refused: true } }
    - { do: act, by: dog, feature: trackScent, expect: { refused: true } }
    - { do: act, by: wolf, feature: trackScent, choices: { inputs: { hours: 3 } }, dice: { wolf.check: 11 }, expect: { wolf.passed: true } }
    - { do: act, by: wolf, feature: trackScent, choices: { inputs: { hours: 3 } }, dice: { wolf.check: 10 }, expect: { wolf.passed: false } }
    - { do: act, by: wolf, feature: trackScent, choices: { variant: masked }, dice: { wolf.check: 14 }, expect: { wolf.passed: false } }

- name: A gaseous creature is told from mist at DC 15, and hides in fog at +20
  rules: [35-GAS-6]
  creatures:
    hero: {}
    vampire: { at: [20, 0], skills: { hide: 3 }, conditions: [gaseous] }
  steps:
    - { do: act, by: hero, feature: spotUnseen, dice: { hero.check: 14 }, expect: { vampire.passed: false } }
    - { do: act, by: hero, feature: spotUnseen, dice: { hero.check: 15 }, expect: { vampire.passed: true } }
    - { do: act, by: vampire, feature: blendIntoMist, expect: { vampire.skill.hide: 23 } }
    - { do: act, by: vampire, feature: blendIntoMist, choices: { variant: none }, expect: { vampire.skill.hide: 3 } }

- name: A manifesting ghost is incorporeal here and solid on the Ethereal Plane
  rules: [35-ETH-5, 35-ETH-3, 35-INC-1]
  creatures:
    ghost: { traits: [manifestation], conditions: [ethereal], features: [*sword] }
    hero: { at: [5, 0], ac: 20, touch: 10, features: [*sword] }
    spider: { at: [0, 5], ac: 20, touch: 10, conditions: [ethereal], features: [*sword] }
    far: { at: [65, 0] }
  steps:
    - { do: wait, for: 1 round, expect: { hero.sees.ghost: false, ghost.sees.hero: true, ghost.sees.far: false } }
    - { do: act, by: ghost, feature: manifest, expect: { hero.sees.ghost: true, ghost.sees.far: true, spider.sees.ghost: true } }
    - { do: act, by: ghost, on: hero, feature: sword, dice: { hero.attack: 2 }, expect: { hero.hp: 45 } }
    - { do: act, by: ghost, on: spider, feature: sword, dice: { spider.attack: 2 }, expect: { spider.hit: false } }
    - { do: act, by: hero, on: ghost, feature: sword, dice: { ghost.attack: 15 }, expect: { ghost.hp: 50 } }
    - { do: act, by: spider, on: ghost, feature: sword, dice: { ghost.attack: 15 }, expect: { ghost.hp: 45 } }
    - { do: act, by: ghost, feature: manifest, choices: { variant: withdraw }, expect: { hero.sees.ghost: false } }

- name: An incorporeal creature cannot be tripped, held or hurt by a mundane poison
  rules: [35-INC-6, 35-INC-1]
  creatures: { hero: {}, spirit: { type: fey, traits: [incorporeal] } }
  steps:
    - { do: apply, on: spirit, effects: [{ condition: prone }, { condition: grappling }], expect: { spirit.is.prone: false, spirit.is.grappling: false } }
    - { do: use, by: hero, on: spirit, action: { kind: ex, effects: [{ abilityDamage: 3, ability: str }] }, expect: { spirit.str: 10 } }

- name: A targeted power needs a target that is seen or touched, and a ray does not
  rules: [PSI-AIM-1]
  creatures:
    psion:
      side: friendly
      features:
        - { name: Thrust, type: ability, actions: [{ nature: psiLike, casterLevel: 3, range: { type: close }, effects: [{ kind: damage, amount: 4, type: untyped }] }] }
        - { name: Ray, type: ability, actions: [{ nature: psiLike, casterLevel: 3, range: { type: close }, attack: { ranged: true, touch: true }, effects: [{ kind: damage, amount: 4, type: fire }] }] }
    imp: { at: [15, 0], conditions: [invisible] }
    friend: { at: [0, 5], side: friendly, conditions: [invisible] }
  steps:
    - { do: act, by: psion, on: imp, feature: thrust, expect: { refused: true, imp.hp: 50 } }
    - { do: act, by: psion, on: friend, feature: thrust, expect: { friend.hp: 46 } }
    - { do: act, by: psion, on: imp, feature: ray, dice: { imp.attack: 15, imp.missChance: 51 }, expect: { imp.hp: 46 } }
    - { do: remove, on: imp, name: invisible }
    - { do: act, by: psion, on: imp, feature: thrust, expect: { imp.hp: 42 } }
