- name: Points that a lowered key score took do not come back with it, and spending still counts
  rules: [PSI-PP-1]
  creatures:
    # Intelligence 18 gives 4 × 6 ÷ 2 = 12 of the 30 points, and 14 gives 6.
    psion: { pp: 30, manifesterLevel: 6, abilities: { int: 18 } }
  steps:
    - { do: apply, on: [psion], effects: [{ bonus: -4, to: int, for: 2 rounds }], expect: { psion.pp: 24 } }
    - { do: use, by: psion, on: [psion], action: { kind: power, level: 2 }, expect: { psion.pp: 21 } }
    - { do: wait, for: 1 minute, expect: { psion.int: 18, psion.pp: 21 } }
    - { do: apply, on: [psion], effects: [{ bonus: -4, to: int, for: 2 rounds }], expect: { psion.pp: 21 } }
    - { do: rest, by: psion, kind: night, expect: { psion.pp: 30 } }
    - { do: apply, on: [psion], effects: [{ bonus: -4, to: int, for: 2 rounds }], expect: { psion.pp: 24 } }
    - { do: wait, for: 1 minute, expect: { psion.pp: 24 } }
    - { do: undo }
    - { do: undo, expect: { psion.pp: 30 } }

- name: A raised key score gives points only with the next refill, and takes them as it ends
  rules: [PSI-PP-1, PSI-PP-2]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: { int: 14 } }
  steps:
    - { do: apply, on: [psion], effects: [{ bonus: 4, to: int, type: enhancement, for: 10 hours }], expect: { psion.pp: 20 } }
    - { do: rest, by: psion, kind: night, expect: { psion.pp: 25 } }
    - { do: use, by: psion, on: [psion], action: { kind: power, level: 1 }, expect: { psion.pp: 24 } }
    - { do: wait, for: 3 hours, expect: { psion.pp: 20 } }
    - { do: use, by: psion, on: [psion], action: { kind: power, level: 2 }, expect: { psion.pp: 17 } }
    - { do: apply, on: [psion], effects: [{ bonus: 4, to: int }], expect: { psion.pp: 17 } }

- name: A night heals the key score before the reserve refills
  rules: [PSI-PP-1, PSI-PP-2]
  creatures:
    psion: { pp: 20, manifesterLevel: 6, abilities: { int: 16 } }
  steps:
    - { do: apply, on: [psion], effects: [{ abilityDamage: 1, ability: int }], expect: { psion.pp: 17 } }
    - { do: rest, by: psion, kind: night, expect: { psion.int: 16, psion.pp: 20 } }

- name: A raised key score opens a power level, and a mindless wilder has none
  rules: [PSI-MAN-2]
  creatures:
    wilder: { pp: 20, manifesterLevel: 7, keyAbility: cha, abilities: { cha: 12 } }
    husk: { pp: 20, manifesterLevel: 7, keyAbility: cha, abilities: { cha: 18, int: null } }
  steps:
    - { do: use, by: wilder, on: [wilder], action: &third { kind: power, level: 3 }, expect: { refused: true } }
    - { do: apply, on: [wilder], effects: [{ bonus: 1, to: cha }] }
    - { do: use, by: wilder, on: [wilder], action: *third, expect: { refused: false, wilder.pp: 15 } }
    - { do: use, by: husk, on: [husk], action: *third, expect: { refused: true, husk.pp: 20 } }

- name: The dazed, nauseated, cowering and dying cannot manifest; the deaf and the held can
  rules: [PSI-MAN-3]
  creatures:
    dazed: { pp: 5, manifesterLevel: 3, abilities: &bright { int: 16 }, conditions: [dazed] }
    sick: { pp: 5, manifesterLevel: 3, abilities: *bright, conditions: [nauseated] }
    cowed: { pp: 5, manifesterLevel: 3, abilities: *bright, conditions: [cowering] }
    dying: { pp: 5, manifesterLevel: 3, abilities: *bright, hp: -2, maxHp: 20 }
    deaf: { pp: 5, manifesterLevel: 3, abilities: *bright, conditions: [deafened] }
    limp: { pp: 5, manifesterLevel: 3, abilities: { int: 16, str: 0 } }
    mist: { pp: 5, manifesterLevel: 3, abilities: *bright, conditions: [gaseous] }
    orc: {}
  steps:
    - do: use
      by: dazed
      on: [orc]
      action: &jab { kind: power, level: 1, effects: [{ damage: 3, type: untyped }] }
      expect: { refused: true, dazed.pp: 5 }
    - { do: use, by: sick, on: [orc], action: *jab, expect: { refused: true } }
    - { do: use, by: cowed, on: [orc], action: *jab, expect: { refused: true } }
    - { do: use, by: dying, on: [orc], action: *jab, expect: { refused: true, dying.pp: 5 } }
    - { do: use, by: deaf, on: [orc], action: *jab, expect: { orc.hp: 47 } }
    - { do: use, by: limp, on: [orc], action: *jab, expect: { orc.hp: 44 } }
    - { do: use, by: mist, on: [orc], action: *jab, expect: { orc.hp: 41 } }

- name: Manifesting at 0 hit points costs one
  rules: [PSI-TIME-1, 35-HP-1]
  creatures:
    psion: { pp: 5, manifesterLevel: 3, abilities: *bright, hp: 0, maxHp: 20 }
    orc: {}
  steps:
    - { do: use, by: psion, on: [orc], action: *jab, expect: { orc.hp: 47, psion.hp: -1, psion.pp: 4 } }

- name: Three distractions are three checks in the order of the rules, and any failure loses the points
  rules: [PSI-CONC-1, PSI-CONC-5, PSI-CONC-7, PSI-CONC-8]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright, skills: { concentration: 8 }, conditions: [grappling, entangled] }
    orc: {}
  steps:
    - do: use
      by: psion
      on: [orc]
      action: &wary { kind: power, level: 2, augment: 1, defensively: true, effects: [{ damage: 5, type: untyped }] }
      dice: { psion.concentration: [14, 9, 7] }
      expect: { orc.hp: 45, psion.pp: 16 }
    - { do: use, by: psion, on: [orc], action: *wary, dice: { psion.concentration: [14, 8] }, expect: { orc.hp: 45, psion.pp: 12 } }
    - do: use
      by: psion
      on: [orc]
      action: *wary
      dice: { psion.concentration: [14, 9, 6] }
      expect: { refused: false, orc.hp: 45, psion.pp: 8 }
    - { do: undo, expect: { psion.pp: 12 } }

- name: The pinned check at 20 + level, where a natural 20 is not special
  rules: [PSI-CONC-5]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright, conditions: [pinned] }
    adept: { pp: 20, manifesterLevel: 5, abilities: *bright, skills: { concentration: 20 }, conditions: [pinned] }
    orc: {}
  steps:
    - { do: use, by: psion, on: [orc], action: *jab, dice: { psion.concentration: 20 }, expect: { orc.hp: 50, psion.pp: 19 } }
    - { do: use, by: adept, on: [orc], action: *jab, dice: { adept.concentration: 1 }, expect: { orc.hp: 47 } }

- name: Fear, a negative level and lost Constitution each lower the Concentration check
  rules: [PSI-CONC-7, PSI-ML-4]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright, skills: { concentration: 10 }, conditions: [shaken] }
    orc: {}
  steps:
    - { do: apply, on: [psion], effects: [{ negativeLevels: 1, dc: 15 }, { abilityDamage: 2, ability: con }] }
    - do: use
      by: psion
      on: [orc]
      action: &guarded { kind: power, level: 1, defensively: true, effects: [{ damage: 3, type: untyped }] }
      dice: { psion.concentration: 9 }
      expect: { orc.hp: 50 }
    - { do: use, by: psion, on: [orc], action: *guarded, dice: { psion.concentration: 10 }, expect: { orc.hp: 47 } }

- name: A chosen manifester level is neither above one's own nor below the power's cost
  rules: [PSI-ML-2, PSI-ML-4]
  creatures:
    psion: { level: 7, pp: 40, manifesterLevel: 7, abilities: *bright }
  steps:
    - { do: use, by: psion, on: [psion], action: { kind: power, level: 1, casterLevel: 8 }, expect: { refused: true } }
    - { do: use, by: psion, on: [psion], action: { kind: power, level: 3, casterLevel: 4 }, expect: { refused: true } }
    - { do: use, by: psion, on: [psion], action: &least { kind: power, level: 3, casterLevel: 5 }, expect: { psion.pp: 35 } }
    - { do: apply, on: [psion], effects: [{ negativeLevels: 1, dc: 15 }] }
    - { do: use, by: psion, on: [psion], action: *least, expect: { refused: true } }

- name: A creature with no manifester level has psi-like abilities, and no powers
  rules: [35-PLA-1, 35-PLA-2, 35-PLA-3, PSI-MAN-1]
  creatures:
    beast: { level: 8, abilities: { int: 3, cha: 4 } }
    drow: { traits: [SR 15] }
  steps:
    - { do: use, by: beast, on: [drow], action: *jab, expect: { refused: true } }
    - do: use
      by: beast
      on: [drow]
      action: &innate { kind: psiLike, level: 4, casterLevel: 6, resistible: true, effects: [{ damage: 4, type: untyped }] }
      dice: { drow.resistance: 8 }
      expect: { refused: false, drow.resisted: true, drow.hp: 50 }
    - { do: use, by: beast, on: [drow], action: *innate, dice: { drow.resistance: 9 }, expect: { drow.hp: 46 } }
    - { do: apply, on: [beast], effects: [{ negativeLevels: 1, dc: 15 }] }
    - { do: use, by: beast, on: [drow], action: *innate, dice: { drow.resistance: 9 }, expect: { drow.resisted: true } }

- name: A psi-like ability costs nothing, even when it is lost in a grapple
  rules: [35-PLA-1, 35-PLA-4]
  creatures:
    beast: { pp: 3, manifesterLevel: 9, skills: { concentration: 10 }, conditions: [grappling] }
    orc: {}
  steps:
    - { do: use, by: beast, on: [orc], action: *innate, dice: { beast.concentration: 13 }, expect: { orc.hp: 50, beast.pp: 3 } }
    - { do: use, by: beast, on: [orc], action: *innate, dice: { beast.concentration: 14 }, expect: { orc.hp: 46, beast.pp: 3 } }

- name: When psionics is different a psi-like ability meets only power resistance and the null field
  rules: [35-PLA-2, 35-PLA-3, PSI-TRAN-5]
  settings: { psionics: different }
  creatures:
    beast: { at: [0, 0] }
    both: { at: [50, 0], traits: [SR 25, PR 12] }
  steps:
    - { do: zone, kind: antimagic, at: [0, 0], radius: 10 }
    - { do: use, by: beast, on: [both], action: *innate, dice: { both.resistance: 6 }, expect: { both.hp: 46 } }
    - { do: zone, kind: nullPsionics, at: [50, 0], radius: 10 }
    - { do: use, by: beast, on: [both], action: *innate, expect: { refused: false, both.hp: 46 } }
    - { do: use, by: both, on: [beast], action: *innate, expect: { refused: true } }

- name: A supernatural ability takes no check, ignores power resistance, and fails in a null field
  rules: [PSI-SU-1]
  creatures:
    maenad: { at: [0, 0], conditions: [entangled, grappling] }
    drow: { at: [5, 0], traits: [PR 30] }
  steps:
    - do: use
      by: maenad
      on: [drow]
      action: &scream { kind: su, resistible: true, defensively: true, effects: [{ damage: 4, type: sonic }] }
      expect: { drow.hp: 46 }
    - { do: zone, kind: nullPsionics, at: [0, 0], radius: 10 }
    - { do: use, by: maenad, on: [drow], action: *scream, expect: { refused: true } }

- name: A field suspends a power's temporary hit points and its condition, not its wounds
  rules: [PSI-TRAN-4, PSI-DUR-1]
  creatures:
    psion: { at: [0, 0], pp: 20, manifesterLevel: 5, abilities: *bright }
    orc: { at: [5, 0] }
  steps:
    - do: use
      by: psion
      on: [orc]
      action:
        kind: power
        name: mixed
        effects: [{ damage: 4, type: untyped }, { condition: shaken, for: 5 rounds }, { abilityDamage: 2, ability: wis }]
    - { do: use, by: psion, on: [orc], action: { kind: power, name: vigor, effects: [{ tempHp: 10 }] }, expect: { orc.tempHp: 10 } }
    - { do: zone, kind: nullPsionics, at: [100, 0], radius: 10 }
    - { do: move, by: orc, to: [100, 0], expect: { orc.tempHp: 0, orc.is.shaken: false, orc.hp: 46, orc.wis: 8 } }
    - { do: move, by: orc, to: [5, 0], expect: { orc.tempHp: 10, orc.is.shaken: true } }

- name: When psionics is different each field suspends only its own kind of bonus, and the next best counts
  rules: [PSI-TRAN-4, PSI-TRAN-5, PSI-STK-1]
  settings: { psionics: different }
  creatures:
    psion: { at: [0, 0], pp: 20, manifesterLevel: 5, abilities: *bright }
  steps:
    - { do: use, by: psion, on: [psion], action: { kind: power, name: inertial armor, effects: [{ bonus: 6, to: ac, type: armor }] } }
    - do: use
      by: psion
      on: [psion]
      action: { kind: spell, name: mage armor, effects: [{ bonus: 4, to: ac, type: armor }] }
      expect: { psion.ac: 16, psion.touch: 10 }
    - { do: zone, kind: nullPsionics, at: [50, 0], radius: 10 }
    - { do: zone, kind: antimagic, at: [100, 0], radius: 10 }
    - { do: move, by: psion, to: [50, 0], expect: { psion.ac: 14 } }
    - { do: move, by: psion, to: [100, 0], expect: { psion.ac: 16 } }

- name: Penalties of one type add when their sources differ, and one power counts once at its worst
  rules: [PSI-STK-3, PSI-STK-4]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    orc: {}
  steps:
    - { do: use, by: psion, on: [orc], action: { kind: power, name: dread, effects: [{ bonus: -2, to: save.will, type: morale }] } }
    - do: use
      by: psion
      on: [orc]
      action: { kind: power, name: doubt, effects: [{ bonus: -1, to: save.will, type: morale }] }
      expect: { orc.save.will: -3 }
    - do: use
      by: psion
      on: [orc]
      action: { kind: power, name: doubt, effects: [{ bonus: -3, to: save.will, type: morale, for: 1 round }] }
      expect: { orc.save.will: -5 }
    - { do: apply, on: [orc], effects: [{ bonus: 4, to: save.will, type: morale }], expect: { orc.save.will: -1 } }
    - { do: wait, for: 1 round, expect: { orc.save.will: 1 } }

- name: One power never adds to itself, whoever manifests it and whatever its bonus type
  rules: [PSI-STK-1, PSI-STK-3]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    twin: { pp: 20, manifesterLevel: 5, abilities: *bright }
  steps:
    - do: use
      by: psion
      on: [psion]
      action: &sidestep { kind: power, name: sidestep, effects: [{ bonus: 2, to: ac, type: dodge }] }
    - { do: use, by: twin, on: [psion], action: *sidestep, expect: { psion.ac: 12, psion.flatFooted: 10 } }
    - { do: apply, on: [psion], effects: [{ bonus: 1, to: ac, type: racial, name: a }, { bonus: 1, to: ac, type: racial, name: b }] }
    - { do: remove, on: [psion], name: sidestep, expect: { psion.ac: 12, psion.has.sidestep: false } }

- name: A second vigor replaces the first one's points and does not add to them
  rules: [PSI-STK-3]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
  steps:
    - { do: use, by: psion, on: [psion], action: { kind: power, name: vigor, effects: [{ tempHp: 5 }] } }
    - do: use
      by: psion
      on: [psion]
      action: { kind: power, name: vigor, augment: 2, effects: [{ tempHp: 15 }] }
      expect: { psion.tempHp: 15, psion.pp: 16 }

- name: One's own power meets no resistance, but one's own blast is saved against
  rules: [PSI-AIM-2, PSI-SAVE-2]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright, traits: [PR 30] }
    rogue: { traits: [evasion] }
  steps:
    - do: use
      by: psion
      on: [psion, rogue]
      action: { kind: power, level: 3, resistible: true, save: { type: ref, dc: 16, onSuccess: half }, effects: [{ damage: 21, type: fire }] }
      dice: { psion.save: 16, rogue.save: 16 }
      expect: { psion.hp: 40, rogue.hp: 50, psion.pp: 15 }

- name: A save halves ability damage and spares the condition
  rules: [PSI-SAVE-2]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    orc: {}
  steps:
    - do: use
      by: psion
      on: [orc]
      action:
        kind: power
        level: 2
        save: { type: will, dc: 15, onSuccess: half }
        effects: [{ abilityDamage: 3, ability: cha }, { condition: dazed, for: 1 round }]
      dice: { orc.save: 15 }
      expect: { orc.cha: 9, orc.is.dazed: false }

- name: A ray that deals no damage has no critical; one that hits still meets resistance
  rules: [PSI-RNG-2, PSI-PR-1]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    orc: {}
    drow: { traits: [PR 16] }
  steps:
    - do: use
      by: psion
      on: [orc]
      action: { kind: power, attack: &ray { bonus: 3, ranged: true, touch: true }, effects: [{ bonus: -2, to: str }] }
      dice: { orc.attack: 20 }
      expect: { orc.hit: true, orc.critical: false, orc.str: 8 }
    - do: use
      by: psion
      on: [drow]
      action: { kind: power, resistible: true, attack: *ray, effects: [{ damage: 6, type: cold }] }
      dice: { drow.attack: 15, drow.resistance: 10 }
      expect: { drow.hit: true, drow.resisted: true, drow.hp: 50, psion.pp: 18 }

- name: A power's slashing passes damage reduction, and only force is sure of the incorporeal
  rules: [PSI-TRAN-1, 35-INC-1]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    golem: { traits: [DR 10/adamantine] }
    shade: { traits: [incorporeal] }
  steps:
    - { do: use, by: psion, on: [golem], action: { kind: power, effects: [{ damage: 8, type: slashing }] }, expect: { golem.hp: 42 } }
    - { do: use, by: psion, on: [shade], action: *jab, dice: { shade.missChance: 50 }, expect: { shade.hp: 50 } }
    - { do: use, by: psion, on: [shade], action: *jab, dice: { shade.missChance: 51 }, expect: { shade.hp: 47 } }
    - { do: use, by: psion, on: [shade], action: { kind: power, effects: [{ damage: 8, type: force }] }, expect: { shade.hp: 39 } }

- name: Descriptors key immunities, and the points are spent all the same
  rules: [PSI-DISC-6, PSI-DISC-7]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    lich: { type: undead, abilities: { con: null, int: 18 } }
    salamander: { traits: [immune fire] }
    vegetable: {}
  steps:
    - do: use
      by: psion
      on: [lich]
      action: { kind: power, descriptors: [death], effects: [{ death: true }] }
      expect: { lich.is.dead: false, psion.pp: 19 }
    - do: use
      by: psion
      on: [salamander]
      action: { kind: power, descriptors: [fire], effects: [{ condition: dazzled }] }
      expect: { salamander.is.dazzled: false }
    - { do: apply, on: [vegetable], effects: [{ abilityDamage: 10, ability: int }] }
    - do: use
      by: psion
      on: [lich, vegetable]
      action: { kind: power, descriptors: [mindAffecting], effects: [{ damage: 9, type: untyped }] }
      expect: { lich.hp: 50, vegetable.hp: 50, psion.pp: 17 }

- name: Bed rest refills the reserve, no rest does for the dead, and undoing a death gives it back
  rules: [PSI-PP-2, PSI-PP-6]
  creatures:
    psion: { pp: 9, manifesterLevel: 3, abilities: *bright }
  steps:
    - { do: use, by: psion, on: [psion], action: { kind: power, level: 2 } }
    - { do: rest, by: psion, kind: bed, expect: { psion.pp: 9 } }
    - { do: apply, on: [psion], effects: [{ abilityDamage: 10, ability: con }], expect: { psion.is.dead: true, psion.pp: 0 } }
    - { do: rest, by: psion, kind: night, expect: { psion.pp: 0 } }
    - { do: undo }
    - { do: undo, expect: { psion.pp: 9 } }

- name: Those who never sleep refill by resting, and a companion who stays awake does not
  rules: [PSI-PP-2]
  creatures:
    lich: { type: undead, pp: 9, manifesterLevel: 3, abilities: { int: 16, con: null } }
    guard: { pp: 9, manifesterLevel: 3, abilities: *bright }
  steps:
    - { do: use, by: lich, on: [lich], action: { kind: power, level: 2 } }
    - { do: use, by: guard, on: [guard], action: { kind: power, level: 2 } }
    - { do: rest, by: lich, kind: night, expect: { lich.pp: 9, guard.pp: 6 } }

- name: A reserve smaller than the key score's bonus is kept as given
  rules: [PSI-PP-1, PSI-COST-2]
  creatures:
    psion: { pp: 2, manifesterLevel: 10, abilities: { int: 20 } }
  steps:
    - { do: use, by: psion, on: [psion], action: { kind: power, augment: 2 }, expect: { refused: true, psion.pp: 2 } }
    - { do: use, by: psion, on: [psion], action: { kind: power, augment: 1 }, expect: { psion.pp: 0 } }
    - { do: rest, by: psion, kind: night, expect: { psion.pp: 2 } }

- name: A power on a charmed friend, even one that it saves against, is an attack
  rules: [PSI-MAN-5, 35-CHARM-3]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    orc: {}
  steps:
    - { do: apply, by: psion, on: [orc], effects: [{ condition: charmed }] }
    - { do: use, by: psion, on: [orc], action: { kind: power, effects: [{ heal: 3 }] }, expect: { orc.is.charmed: true } }
    - do: use
      by: psion
      on: [orc]
      action: { kind: power, save: { type: will, dc: 14, onSuccess: negates }, effects: [{ condition: dazed }] }
      dice: { orc.save: 14 }
      expect: { orc.is.charmed: false }

- name: A power ends on its manifester's turn, and outlives the manifester
  rules: [PSI-DUR-1, PSI-DUR-3]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    orc: {}
  steps:
    - { do: turn, by: psion }
    - { do: use, by: psion, on: [orc], action: { kind: power, effects: [{ condition: dazed, for: 1 round }, { bonus: -1, to: ac, for: 3 rounds }] } }
    - { do: turn, by: orc, expect: { orc.is.dazed: true } }
    - { do: turn, by: psion, expect: { orc.is.dazed: false } }
    - { do: apply, on: [psion], effects: [{ death: true }], expect: { orc.ac: 9 } }
    - { do: wait, for: 2 rounds, expect: { orc.ac: 10 } }

- name: A power is wasted on an ethereal creature that its user cannot see, even if it is force
  rules: [PSI-MAN-4, PSI-TRAN-1]
  creatures:
    psion: { pp: 20, manifesterLevel: 5, abilities: *bright }
    ghost: { conditions: [ethereal] }
  steps:
    - { do: use, by: psion, on: [ghost], action: *jab, expect: { refused: false, ghost.hp: 50, psion.pp: 19 } }
    - do: use
      by: psion
      on: [ghost]
      action: { kind: power, descriptors: [force], effects: [{ damage: 6, type: force }] }
      expect: { ghost.hp: 50, psion.pp: 18 }
