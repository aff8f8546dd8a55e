- name: Undo takes back a turn, a wait and a rest in order
  rules: [ 35-FH-1, 35-HP-6 ]
  creatures:
    a: { traits: [ fast healing 2 ], hp: 10, maxHp: 50 }
    b: { hp: 10, maxHp: 50 }
  steps:
    - { do: apply, on: [ b ], effects: [ { bonus: 2, to: ac, type: luck, name: ward, for: 3 rounds } ] }
    - { do: turn, by: a, expect: { a.hp: 12 } }
    - { do: wait, for: 3 rounds, expect: { a.hp: 18, b.ac: 10 } }
    - { do: rest, by: b, kind: night, expect: { b.hp: 15, a.hp: 50 } }
    - { do: undo, expect: { b.hp: 10, a.hp: 18 } }
    - { do: undo, expect: { a.hp: 12, b.ac: 12 } }
    - { do: undo, expect: { a.hp: 10 } }
    - { do: wait, for: 2 rounds, expect: { b.ac: 12 } }
    - { do: wait, for: 1 round, expect: { b.ac: 10 } }

- name: Undo takes back a zone, a move and a removal
  rules: [ 35-AM-2 ]
  creatures:
    a: { at: [ 0, 0 ] }
    b: { at: [ 50, 0 ] }
  steps:
    - { do: use, by: a, on: [ a ], action: { kind: spell, effects: [ { bonus: 4, to: str, type: enhancement, name: might, for: 5 minutes } ] } }
    - { do: zone, kind: antimagic, at: [ 0, 0 ], radius: 10, expect: { a.str: 10 } }
    - { do: move, by: a, to: [ 30, 0 ], expect: { a.str: 14 } }
    - { do: remove, on: [ a ], name: might, expect: { a.str: 10 } }
    - { do: undo, expect: { a.str: 14 } }
    - { do: undo, expect: { a.str: 10 } }
    - { do: undo, expect: { a.str: 14 } }
    - { do: undo, expect: { a.str: 10, a.has.might: false } }

- name: Undoing a death brings back the power points
  rules: [ PSI-PP-6, 35-DEATH-2 ]
  creatures:
    a: { level: 7, pp: 20, manifesterLevel: 7, abilities: { int: 16 }, hp: 20 }
  steps:
    - { do: apply, on: [ a ], effects: [ { death: true } ], expect: { a.pp: 0, a.hp: -10 } }
    - { do: undo, expect: { a.pp: 20, a.hp: 20, a.is.dead: false } }

- name: Undoing a day gives back the lost level and its save
  rules: [ 35-NEG-5 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { negativeLevels: 2, dc: 14 } ] }
    - { do: wait, for: 24 hours, dice: { a.save: [ 16, 15 ] }, expect: { a.level: 4, a.negativeLevels: 0 } }
    - { do: undo, expect: { a.level: 5, a.negativeLevels: 2 } }
    - { do: wait, for: 23 hours, expect: { a.negativeLevels: 2 } }
    - { do: wait, for: 1 hour, dice: { a.save: [ 16, 16 ] }, expect: { a.level: 5, a.negativeLevels: 0 } }

- name: A one-round stun ends as its source's next turn starts
  rules: [ 35-COND-2, 35-STACK-3 ]
  creatures:
    a: {}
    b: {}
    c: {}
  steps:
    - { do: turn, by: c }
    - { do: turn, by: a }
    - { do: apply, by: a, on: [ b ], effects: [ { condition: stunned, for: 1 round } ] }
    - { do: turn, by: b, expect: { b.is.stunned: true } }
    - { do: turn, by: c, expect: { b.is.stunned: true } }
    - { do: turn, by: a, expect: { b.is.stunned: false } }
    - { do: undo, expect: { b.is.stunned: true } }
    - { do: turn, by: a, expect: { b.is.stunned: false } }

- name: Turns and waits add up for one duration
  rules: [ PSI-DUR-1 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: turn, by: a }
    - { do: use, by: a, on: [ a ], action: { kind: spell, effects: [ { bonus: 1, to: attack, type: morale, name: bless, for: 3 rounds } ] } }
    - { do: turn, by: b }
    - { do: turn, by: a }
    - { do: wait, for: 1 round, expect: { a.has.bless: true } }
    - { do: wait, for: 1 round, expect: { a.has.bless: false } }

- name: Poison that lowers Constitution lowers its own second save
  rules: [ 35-POI-2, 35-ABIL-1 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { poison: { name: venom, dc: 14, initial: [ { abilityDamage: 4, ability: con } ], secondary: [ { abilityDamage: 2, ability: con } ] } } ], dice: { a.save: 13 }, expect: { a.hp: 40, a.save.fort: -2 } }
    - { do: wait, for: 9 rounds, expect: { a.con: 6 } }
    - { do: wait, for: 1 round, dice: { a.save: 15 }, expect: { a.con: 4, a.hp: 35, a.has.venom: false } }
    - { do: undo, expect: { a.con: 6, a.has.venom: true } }

- name: Two doses of one poison run apart
  rules: [ 35-POI-2 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { poison: { name: venom, dc: 14, initial: [ { abilityDamage: 1, ability: dex } ], secondary: [ { abilityDamage: 2, ability: dex } ] } } ], dice: { a.save: 2 } }
    - { do: wait, for: 5 rounds }
    - { do: apply, on: [ a ], effects: [ { poison: { name: venom, dc: 14, initial: [ { abilityDamage: 1, ability: dex } ], secondary: [ { abilityDamage: 2, ability: dex } ] } } ], dice: { a.save: 2 }, expect: { a.dex: 8 } }
    - { do: wait, for: 5 rounds, dice: { a.save: 2 }, expect: { a.dex: 6, a.has.venom: true } }
    - { do: wait, for: 5 rounds, dice: { a.save: 2 }, expect: { a.dex: 4, a.has.venom: false } }

- name: A poison's timed condition counts from its second save
  rules: [ 35-POI-2 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { poison: { name: venom, dc: 14, initial: [], secondary: [ { condition: unconscious, for: 2 minutes } ] } } ], dice: { a.save: 20 } }
    - { do: wait, for: 2 minutes, dice: { a.save: 1 }, expect: { a.is.unconscious: true, a.is.helpless: true } }
    - { do: wait, for: 1 minute, expect: { a.is.unconscious: false } }

- name: A week of disease in one wait
  rules: [ 35-DIS-3, 35-DIS-4 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { disease: { name: fever, dc: 14, incubation: 2 days, effects: [ { abilityDamage: 1, ability: str } ] } } ], dice: { a.save: 2 }, expect: { a.has.fever: true } }
    - { do: wait, for: 30 days, dice: { a.save: [ 2, 18, 2, 18, 18 ] }, expect: { a.str: 7, a.has.fever: false } }

- name: A disease that kills stops asking for saves
  rules: [ 35-DIS-3, 35-ABIL-4 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { disease: { name: fever, dc: 14, incubation: 1 day, effects: [ { abilityDamage: 5, ability: con } ] } } ], dice: { a.save: 2 } }
    - { do: wait, for: 10 days, dice: { a.save: [ 2 ] }, expect: { a.is.dead: true, a.hp: -10, a.con: 0 } }

- name: Negative levels from two hours fall due apart
  rules: [ 35-NEG-5 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { negativeLevels: 1, dc: 12 } ] }
    - { do: wait, for: 2 hours }
    - { do: apply, on: [ a ], effects: [ { negativeLevels: 1, dc: 18 } ] }
    - { do: wait, for: 22 hours, dice: { a.save: 14 }, expect: { a.negativeLevels: 1, a.level: 5 } }
    - { do: wait, for: 2 hours, dice: { a.save: 18 }, expect: { a.negativeLevels: 0, a.level: 4 } }

- name: A critical drain doubles the levels and the drainer's gain
  rules: [ 35-ATK-3, 35-NEG-7 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 4, type: bludgeoning }, { negativeLevels: 1, dc: 14 } ] }, dice: { b.attack: 20, b.confirm: 10 }, expect: { b.critical: true, b.hp: 42, b.negativeLevels: 2, a.tempHp: 10 } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { negativeLevels: 1, dc: 14 } ] }, dice: { b.attack: 10 }, expect: { a.tempHp: 15 } }
    - { do: undo, expect: { a.tempHp: 10, b.negativeLevels: 2 } }
    - { do: wait, for: 1 hour, expect: { a.tempHp: 0 } }

- name: A critical doubles ability damage but not the poison
  rules: [ 35-ATK-3 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5, multiplier: 3, threat: 19 }, effects: [ { damage: 4, type: slashing }, { abilityDamage: 2, ability: str }, { poison: { name: venom, dc: 14, initial: [ { abilityDamage: 2, ability: dex } ], secondary: [] } } ] }, dice: { b.attack: 19, b.confirm: 5, b.save: 2 }, expect: { b.hp: 38, b.str: 6, b.dex: 8 } }

- name: Drain on the undead gives the drainer nothing
  rules: [ 35-TYPE-1, 35-NEG-7 ]
  creatures:
    a: {}
    b: { type: undead, abilities: { con: null } }
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 3, type: slashing }, { negativeLevels: 1, dc: 14 }, { abilityDamage: 2, ability: wis }, { abilityDamage: 2, ability: str }, { abilityDrain: 2, ability: cha } ] }, dice: { b.attack: 12 }, expect: { a.tempHp: 0, b.negativeLevels: 0, b.wis: 8, b.str: 10, b.cha: 10, b.con: null, b.mod.con: 0 } }

- name: A Constitution bonus that ends can leave one dying
  rules: [ 35-ABIL-8, 35-HP-1 ]
  creatures:
    a: { hp: 20 }
  steps:
    - { do: use, by: a, on: [ a ], action: { kind: spell, effects: [ { bonus: 4, to: con, type: enhancement, name: bear, for: 5 rounds } ] }, expect: { a.hp: 30, a.maxHp: 30, a.save.fort: 2 } }
    - { do: apply, on: [ a ], effects: [ { damage: 25, type: slashing } ] }
    - { do: wait, for: 4 rounds, expect: { a.hp: 5 } }
    - { do: remove, on: [ a ], name: bear, expect: { a.hp: -5, a.is.dying: true } }
    - { do: undo, expect: { a.hp: 5, a.is.dying: false } }

- name: Antimagic that lifts a Constitution bonus can kill for good
  rules: [ 35-AM-2, 35-ABIL-8 ]
  creatures:
    a: { hp: 20, level: 10, at: [ 0, 0 ] }
  steps:
    - { do: use, by: a, on: [ a ], action: { kind: spell, effects: [ { bonus: 4, to: con, type: enhancement, name: bear, for: 5 minutes } ] } }
    - { do: apply, on: [ a ], effects: [ { damage: 32, type: slashing } ], expect: { a.hp: 8 } }
    - { do: zone, kind: antimagic, at: [ 0, 0 ], radius: 10, expect: { a.is.dead: true, a.hp: -10 } }
    - { do: undo, expect: { a.hp: 8, a.is.dead: false } }

- name: Antimagic suppresses a spell's condition and temporary hit points, not a poison's
  rules: [ 35-AM-2 ]
  creatures:
    a: { at: [ 0, 0 ] }
    b: { at: [ 40, 0 ] }
  steps:
    - { do: use, by: b, on: [ a ], action: { kind: spell, effects: [ { condition: paralyzed, for: 1 minute }, { tempHp: 8 } ] } }
    - { do: apply, on: [ a ], effects: [ { condition: sickened } ] }
    - { do: zone, kind: antimagic, at: [ 0, 0 ], radius: 10, expect: { a.is.paralyzed: false, a.is.sickened: true, a.tempHp: 0 } }
    - { do: move, by: a, to: [ 20, 0 ], expect: { a.is.paralyzed: true, a.tempHp: 8 } }

- name: A null field stops spells by default and spares them when psionics is different
  rules: [ PSI-TRAN-5 ]
  settings: { psionics: different }
  creatures:
    a: { level: 7, pp: 20, manifesterLevel: 7, abilities: { int: 16 }, at: [ 0, 0 ] }
    b: { traits: [ DR 10/magic ], at: [ 5, 0 ] }
  steps:
    - { do: zone, kind: nullPsionics, at: [ 0, 0 ], radius: 20 }
    - { do: use, by: a, on: [ b ], action: { kind: spell, effects: [ { damage: 5, type: fire } ] }, expect: { b.hp: 45 } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 12, type: slashing, tags: [ "+1" ] } ] }, dice: { b.attack: 12 }, expect: { b.hp: 33 } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 12, type: slashing } ] }, dice: { b.attack: 12 }, expect: { b.hp: 31 } }
    - { do: use, by: a, on: [ b ], action: { kind: psiLike, effects: [ { damage: 5, type: fire } ] }, expect: { refused: true } }

- name: Damage reduction, regeneration and temporary hit points in order
  rules: [ 35-REGEN-1, 35-DR-1, 35-HP-7 ]
  creatures:
    a: {}
    b: { traits: [ regeneration 5 (good), DR 5/— ] }
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 12, type: slashing } ] }, dice: { b.attack: 12 }, expect: { b.nonlethal: 7, b.hp: 50 } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 12, type: slashing, tags: [ good ] } ] }, dice: { b.attack: 12 }, expect: { b.nonlethal: 7, b.hp: 43 } }
    - { do: apply, on: [ b ], effects: [ { tempHp: 5 } ] }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 12, type: slashing, tags: [ good ] } ] }, dice: { b.attack: 12 }, expect: { b.tempHp: 0, b.hp: 41 } }

- name: Massive damage counts after reductions and only when lethal
  rules: [ 35-HP-8, 35-REGEN-5 ]
  settings: { massiveDamage: true }
  creatures:
    a: {}
    b: { traits: [ DR 5/— ], hp: 200 }
    c: { traits: [ regeneration 5 (fire) ], hp: 200 }
    d: { type: undead, abilities: { con: null }, hp: 200 }
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 54, type: slashing } ] }, dice: { b.attack: 12 }, expect: { b.hp: 151 } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 35, type: slashing }, { damage: 20, type: fire } ] }, dice: { b.attack: 12, b.save: 14 }, expect: { b.is.dead: true, b.hp: -10 } }
    - { do: use, by: a, on: [ c, d ], action: { attack: { bonus: 5 }, effects: [ { damage: 60, type: slashing } ] }, dice: { c.attack: 12, d.attack: 12 }, expect: { c.is.dead: false, d.hp: 140 } }
    - { do: apply, on: [ c ], effects: [ { damage: 50, type: fire } ], dice: { c.save: 15 }, expect: { c.is.dead: false } }

- name: A stable creature hurt again is dying again
  rules: [ 35-HP-2 ]
  creatures:
    a: { hp: -2, maxHp: 20 }
  steps:
    - { do: turn, by: a, dice: { a.stabilize: 10 }, expect: { a.is.stable: true, a.is.dying: false } }
    - { do: apply, on: [ a ], effects: [ { damage: 1, type: slashing } ], expect: { a.is.dying: true, a.is.stable: false } }
    - { do: undo, expect: { a.is.stable: true } }
    - { do: wait, for: 2 hours, expect: { a.hp: -2 } }
    - { do: apply, on: [ a ], effects: [ { heal: 2 } ], expect: { a.is.disabled: true, a.is.unconscious: false, a.is.stable: false } }

- name: Starting conditions hold and can be removed
  rules: [ 35-COND-6, 35-FEAR-2 ]
  creatures:
    a: { conditions: [ exhausted, frightened, prone ] }
  steps:
    - { do: wait, for: 1 hour, expect: { a.str: 4, a.speed: 15, a.is.shaken: true, a.save.will: -2, a.save.ref: -5 } }
    - { do: remove, on: [ a ], name: frightened, expect: { a.is.shaken: false } }
    - { do: rest, by: a, kind: short, expect: { a.is.exhausted: false, a.is.fatigued: true, a.str: 8, a.speed: 30 } }
    - { do: rest, by: a, kind: night, expect: { a.is.fatigued: false, a.is.prone: true } }

- name: Stacked fear steps down as each cause ends
  rules: [ 35-FEAR-4 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { condition: shaken, for: 1 round } ] }
    - { do: apply, on: [ a ], effects: [ { condition: shaken, for: 2 rounds } ] }
    - { do: apply, on: [ a ], effects: [ { condition: shaken, for: 3 rounds } ], expect: { a.is.panicked: true, a.save.will: -2 } }
    - { do: wait, for: 1 round, expect: { a.is.panicked: false, a.is.frightened: true } }
    - { do: wait, for: 1 round, expect: { a.is.frightened: false, a.is.shaken: true } }
    - { do: wait, for: 1 round, expect: { a.is.shaken: false } }

- name: Blinded and stunned lose Dexterity once
  rules: [ 35-COND-1, 35-COND-2 ]
  creatures:
    a: { ac: 18, touch: 13, flatFooted: 15, abilities: { dex: 16 }, conditions: [ blinded, stunned ] }
    b: { ac: 14, touch: 9, abilities: { dex: 8 }, conditions: [ flatFooted ] }
  steps:
    - { do: apply, on: [ a ], effects: [ { bonus: 2, to: ac, type: dodge } ], expect: { a.ac: 11, a.touch: 6, a.flatFooted: 11, b.ac: 14, b.touch: 9 } }
    - { do: remove, on: [ a ], name: stunned, expect: { a.ac: 13 } }
    - { do: remove, on: [ a ], name: blinded, expect: { a.ac: 20, a.flatFooted: 15 } }

- name: Who may still act
  rules: [ 35-COND-2, 35-FEAR-2, 35-PARA-2 ]
  creatures:
    n: { conditions: [ nauseated ] }
    z: { conditions: [ dazed ] }
    p: { conditions: [ panicked ] }
    h: { conditions: [ paralyzed ] }
    s: { conditions: [ petrified ] }
    b: {}
  steps:
    - { do: use, by: n, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 1, type: slashing } ] }, expect: { refused: true } }
    - { do: move, by: n, to: [ 5, 0 ], expect: { refused: false } }
    - { do: move, by: z, to: [ 5, 0 ], expect: { refused: true } }
    - { do: use, by: p, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 1, type: slashing } ] }, expect: { refused: true } }
    - { do: use, by: p, on: [ p ], action: { kind: spell, effects: [ { bonus: 10, to: speed } ] }, expect: { refused: false } }
    - { do: move, by: p, to: [ 5, 5 ], expect: { refused: false } }
    - { do: use, by: h, on: [ b ], action: { kind: sp, effects: [ { damage: 1, type: fire } ] }, expect: { refused: false } }
    - { do: use, by: h, on: [ b ], action: { kind: spell, effects: [ { damage: 1, type: fire } ] }, expect: { refused: true } }
    - { do: use, by: s, on: [ b ], action: { kind: sp, effects: [ { damage: 1, type: fire } ] }, expect: { refused: true } }
    - { do: check, by: h, save: will, dc: 5, dice: { h.save: 10 }, expect: { h.passed: true } }
    - { do: apply, by: z, on: [ b ], effects: [ { damage: 1, type: slashing } ], expect: { refused: true } }

- name: Excess ability damage is forgotten and a night restores sense
  rules: [ 35-ABIL-5, 35-ABIL-2 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { abilityDrain: 3, ability: wis }, { abilityDamage: 20, ability: wis } ], expect: { a.wis: 0, a.is.unconscious: true } }
    - { do: rest, by: a, kind: night, expect: { a.wis: 1, a.is.unconscious: false } }
    - { do: rest, by: a, kind: bed }
    - { do: rest, by: a, kind: bed }
    - { do: rest, by: a, kind: bed }
    - { do: rest, by: a, kind: bed, expect: { a.wis: 7 } }

- name: Nonlethal damage fades by the hour across short waits
  rules: [ 35-HP-4 ]
  creatures:
    a: { hp: 12, level: 3 }
  steps:
    - { do: apply, on: [ a ], effects: [ { damage: 12, type: bludgeoning, nonlethal: true } ], expect: { a.is.staggered: true, a.is.unconscious: false } }
    - { do: apply, on: [ a ], effects: [ { damage: 1, type: slashing } ], expect: { a.is.unconscious: true } }
    - { do: wait, for: 30 minutes, expect: { a.nonlethal: 12 } }
    - { do: wait, for: 30 minutes, expect: { a.nonlethal: 9, a.is.unconscious: false } }
    - { do: rest, by: a, kind: short, expect: { a.nonlethal: 6, a.hp: 11 } }
    - { do: wait, for: 100 days, expect: { a.nonlethal: 0, a.hp: 11 } }

- name: Type immunities spare the save and leave the damage
  rules: [ 35-TYPE-3, 35-TYPE-1, 35-TYPE-4 ]
  creatures:
    a: {}
    d: { type: dragon }
    p: { type: plant }
    u: { type: undead, abilities: { con: null } }
    o: { type: ooze }
  steps:
    - { do: use, by: a, on: [ d, p, u ], action: { attack: { bonus: 5 }, effects: [ { damage: 5, type: slashing }, { condition: paralyzed }, { condition: stunned } ] }, dice: { d.attack: 12, p.attack: 12, u.attack: 12 }, expect: { d.is.paralyzed: false, d.is.stunned: true, p.is.stunned: false, u.is.stunned: false, p.hp: 45 } }
    - { do: use, by: a, on: [ p, u ], action: { kind: spell, descriptors: [ fear ], save: { type: will, dc: 15, onSuccess: negates }, effects: [ { condition: shaken } ] }, expect: { p.is.shaken: false, u.is.shaken: false } }
    - { do: use, by: a, on: [ u ], action: { kind: spell, save: { type: fort, dc: 15, onSuccess: half }, effects: [ { damage: 9, type: untyped } ] }, dice: { u.save: 2 }, expect: { u.hp: 45 } }
    - { do: use, by: a, on: [ o ], action: { attack: { bonus: 5 }, effects: [ { damage: 5, type: slashing }, { damage: 7, type: slashing, tags: [ precision ] } ] }, dice: { o.attack: 20 }, expect: { o.hp: 45, o.critical: false } }
    - { do: apply, on: [ u ], effects: [ { condition: fatigued }, { damage: 5, type: bludgeoning, nonlethal: true } ], expect: { u.is.fatigued: false, u.nonlethal: 0 } }

- name: A half save leaves damage halved and stops the rider
  rules: [ PSI-SAVE-2, 35-EVA-2 ]
  creatures:
    a: {}
    b: { traits: [ improved evasion, resist fire 5, vulnerable fire ] }
    c: {}
  steps:
    - { do: use, by: a, on: [ b, c ], action: { kind: spell, save: { type: ref, dc: 15, onSuccess: half }, effects: [ { damage: 25, type: fire }, { condition: dazzled } ] }, dice: { b.save: 2, c.save: 15 }, expect: { b.hp: 40, c.hp: 38, c.is.dazzled: false, b.is.dazzled: true } }

- name: "Invisible and incorporeal: two rolls in order"
  rules: [ 35-INC-2, 35-INV-1 ]
  creatures:
    a: {}
    b: { traits: [ incorporeal ], conditions: [ invisible ] }
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 6, type: slashing, tags: [ "+1" ] }, { condition: shaken } ] }, dice: { b.attack: 12, b.missChance: [ 51, 50 ] }, expect: { b.hit: true, b.hp: 50, b.is.shaken: false } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 6, type: slashing, tags: [ "+1" ] } ] }, dice: { b.attack: 12, b.missChance: [ 50, 99 ] }, expect: { b.hit: false } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 6, type: slashing, tags: [ "+1" ] }, { damage: 3, type: fire } ] }, dice: { b.attack: 12, b.missChance: [ 51, 51 ] }, expect: { b.hp: 41 } }
    - { do: use, by: a, on: [ b ], action: { kind: spell, effects: [ { condition: dazed } ] }, expect: { b.is.dazed: true } }

- name: An incorporeal blow meets touch AC plus force armour
  rules: [ 35-INC-5 ]
  creatures:
    a: { traits: [ incorporeal ] }
    b: {}
  steps:
    - { do: use, by: b, on: [ b ], action: { kind: spell, descriptors: [ force ], effects: [ { bonus: 4, to: ac, type: armor, name: mageArmor } ] }, expect: { b.ac: 14, b.touch: 10 } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 0 }, effects: [ { damage: 3, type: untyped } ] }, dice: { b.attack: 13 }, expect: { b.hit: false } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 0, touch: true }, effects: [ { damage: 3, type: untyped } ] }, dice: { b.attack: 13 }, expect: { b.hit: false } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 0 }, effects: [ { damage: 3, type: untyped } ] }, dice: { b.attack: 14 }, expect: { b.hit: true } }

- name: In the dark without darkvision one is as if blinded
  rules: [ 35-ATK-4, 35-INV-3 ]
  light: dark
  creatures:
    a: { traits: [ darkvision 60 ft. ], at: [ 0, 0 ] }
    b: { ac: 16, touch: 13, flatFooted: 13, abilities: { dex: 16 }, at: [ 60, 0 ] }
  steps:
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 0, ranged: true }, effects: [ { damage: 3, type: slashing } ] }, dice: { b.attack: 11 }, expect: { a.sees.b: true, b.sees.a: false, b.attackTotal: 11, b.hit: true } }
    - { do: use, by: a, on: [ b ], action: { attack: { bonus: 0, ranged: true }, effects: [ { damage: 3, type: slashing } ] }, dice: { b.attack: 10 }, expect: { b.hit: false } }
    - { do: move, by: b, to: [ 65, 0 ], expect: { a.sees.b: false } }

- name: A gaze reaches the ethereal; an ethereal gaze reaches nobody
  rules: [ 35-ETH-2, 35-ETH-3, 35-GAZE-5 ]
  creatures:
    a: {}
    e: { conditions: [ ethereal ] }
  steps:
    - { do: use, by: a, on: [ e, a ], action: { kind: su, descriptors: [ gaze ], save: { type: will, dc: 15, onSuccess: negates }, effects: [ { condition: shaken } ] }, dice: { e.save: 2 }, expect: { e.is.shaken: true, a.is.shaken: false } }
    - { do: use, by: e, on: [ a ], action: { kind: su, descriptors: [ gaze ], save: { type: will, dc: 15, onSuccess: negates }, effects: [ { condition: shaken } ] }, expect: { a.is.shaken: false, refused: false } }

- name: Three distractions are three checks in the order of the rows
  rules: [ PSI-CONC-5, PSI-CONC-7, PSI-CONC-8 ]
  creatures:
    a: { level: 7, pp: 20, manifesterLevel: 7, abilities: { int: 16 }, conditions: [ grappling, entangled ], skills: { concentration: 5 } }
    b: {}
  steps:
    - { do: use, by: a, on: [ b ], action: { kind: power, level: 2, defensively: true, effects: [ { damage: 5, type: fire } ] }, dice: { a.concentration: [ 17, 12, 10 ] }, expect: { b.hp: 45, a.pp: 17 } }
    - { do: use, by: a, on: [ b ], action: { kind: power, level: 2, defensively: true, effects: [ { damage: 5, type: fire } ] }, dice: { a.concentration: [ 17, 12, 9 ] }, expect: { b.hp: 45, a.pp: 14, refused: false } }
    - { do: undo, expect: { a.pp: 17 } }

- name: Incorporeal undead wink out in antimagic and return
  rules: [ 35-AM-4 ]
  creatures:
    g: { traits: [ incorporeal ], at: [ 0, 0 ], type: undead, abilities: { con: null } }
    b: { at: [ 20, 0 ] }
  steps:
    - { do: zone, kind: antimagic, at: [ 0, 0 ], radius: 10 }
    - { do: use, by: g, on: [ b ], action: { attack: { bonus: 5 }, effects: [ { damage: 3, type: untyped } ] }, expect: { refused: true } }
    - { do: use, by: b, on: [ g ], action: { attack: { bonus: 5, ranged: true }, effects: [ { damage: 3, type: slashing, tags: [ ghostTouch ] } ] }, dice: { g.attack: 15 }, expect: { g.hp: 50, b.sees.g: false } }
    - { do: undo }
    - { do: undo }
    - { do: undo, expect: { b.sees.g: true } }

- name: Fatigue twice by the clock
  rules: [ 35-COND-6 ]
  creatures:
    a: {}
    b: {}
  steps:
    - { do: apply, on: [ a ], effects: [ { condition: fatigued } ] }
    - { do: apply, on: [ a ], effects: [ { condition: fatigued } ], expect: { a.is.exhausted: true, a.dex: 4, a.ac: 7 } }
    - { do: wait, for: 10 hours, expect: { a.is.exhausted: true } }
    - { do: rest, by: a, kind: short, expect: { a.is.fatigued: true, a.is.exhausted: false, a.dex: 8 } }
    - { do: rest, by: a, kind: short, expect: { a.is.fatigued: true } }
    - { do: undo }
    - { do: undo, expect: { a.is.exhausted: true } }
    - { do: rest, by: a, kind: night, expect: { a.is.fatigued: false } }

- name: A plain step rolls no spell failure
  rules: [ 35-COND-5 ]
  creatures:
    a: { conditions: [ deafened ] }
    b: {}
  steps:
    - { do: use, by: a, on: [ b ], action: { kind: spell, effects: [ { damage: 5, type: fire } ] }, expect: { b.hp: 45 } }

- name: A deafened caster loses one spoken spell in five
  rules: [ 35-COND-5 ]
  creatures:
    a: { conditions: [ deafened ], features: [ { name: Shout, type: ability, actions: [ { nature: spell, casterLevel: 1, components: [ verbal ], effects: [ { kind: damage, amount: 2, type: sonic } ] } ] } ] }
    b: {}
  steps:
    - { do: act, by: a, on: [ b ], feature: shout, dice: { a.spellFailure: 20 }, expect: { b.hp: 50 } }
    - { do: act, by: a, on: [ b ], feature: shout, dice: { a.spellFailure: 21 }, expect: { b.hp: 48 } }
