- name: Vulnerability to fear is -4 on the save
  rules: [ PF-NRG-2 ]
  ruleset: pf1
  creatures: { h: { traits: [ vulnerability to fear ] }, m: {} }
  steps:
    - { do: use, by: m, on: [ h ], action: { kind: spell, level: 2, casterLevel: 5, descriptors: [ fear ], save: { type: will, dc: 14, onSuccess: negates }, effects: [ { condition: shaken } ] }, dice: { h.save: 17 }, expect: { h.saved: false } }

- name: Vulnerability to disease is -4 on the save
  rules: [ PF-NRG-2 ]
  ruleset: pf1
  creatures: { h: { traits: [ vulnerable disease ] } }
  steps:
    - { do: apply, on: [ h ], effects: [ { affliction: { name: v, kind: disease, dc: 14, every: 1 day, cure: 2, effects: [ { abilityDamage: 2, ability: str } ] } } ], dice: { h.save: 17 }, expect: { h.has.v: true } }

- name: Immunity to cold stops the side effect of an extraordinary breath
  rules: [ PF-NRG-1 ]
  ruleset: pf1
  creatures: { m: {}, h: { traits: [ immune cold ] } }
  steps:
    - { do: use, by: m, on: [ h ], action: { kind: ex, save: { type: ref, dc: 15, onSuccess: half }, effects: [ { damage: 8, type: cold }, { condition: fatigued } ] }, dice: { h.save: 2 }, expect: { h.is.fatigued: false } }

- name: Immunity to electricity stops the stun of a shocking touch
  rules: [ PF-NRG-1 ]
  ruleset: pf1
  creatures: { m: {}, h: { traits: [ immune electricity ] } }
  steps:
    - { do: use, by: m, on: [ h ], action: { attack: { bonus: 5, touch: true }, effects: [ { damage: 8, type: electricity }, { condition: stunned, for: 1 round } ] }, dice: { h.attack: 12 }, expect: { h.is.stunned: false } }

- name: Death ward as a trait
  rules: [ PF-DEATH-4 ]
  ruleset: pf1
  creatures: { m: {}, h: { traits: [ death ward ] } }
  steps:
    - { do: use, by: m, on: [ h ], action: { kind: spell, level: 2, casterLevel: 5, descriptors: [ death ], save: { type: fort, dc: 18, onSuccess: negates }, effects: [ { death: true } ] }, dice: { h.save: 14 }, expect: { h.is.dead: false } }
    - { do: apply, on: [ h ], effects: [ { negativeLevels: 1, dc: 14 } ], expect: { h.negativeLevels: 0 } }
