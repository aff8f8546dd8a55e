- name: { en: Force Screen, fr: Écran de force }
  type: power
  icon: magic-shield
  level: 1
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      range: { type: personal }
      augments: [{ id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 4 }]
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: ac, value: 4+@augment.bonus, type: shield }]

- name: { en: Inertial Armor, fr: Armure inertielle }
  type: power
  icon: energy-shield
  level: 1
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      range: { type: personal }
      augments: [{ id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 2 }]
      effects:
        - kind: buff
          duration: "@casterLevel hours"
          traits: [{ kind: modifier, to: ac, value: 4+@augment.bonus, type: armor }]

- name: { en: Mind Thrust, fr: Assaut mental }
  type: power
  icon: brain-leak
  level: 1
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      range: { type: close }
      save: { type: will, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name: { en: "+1d10 damage, +1 DC for every two", fr: "+1d10 aux dégâts, +1 au DD tous les deux" }
      maxTargets: 1
      effects: [{ kind: damage, amount: (1+@extra)d10, type: untyped }]

- name: { en: Mental Barrier, fr: Barrière mentale }
  type: power
  icon: shield-echoes
  level: 3
  actions:
    - nature: power
      activation: immediate
      school: clairsentience
      range: { type: personal }
      augments:
        - { id: bonus, name: { en: +1 AC, fr: +1 à la CA }, cost: 4 }
        - { id: duration, name: { en: +1 round, fr: +1 round } }
      effects:
        - kind: buff
          duration: (1+@augment.duration) rounds
          traits: [{ kind: modifier, to: ac, value: 4+@augment.bonus, type: deflection }]

- name: { en: Psionic Blast, fr: Décharge psionique }
  type: power
  icon: psychic-waves
  level: 3
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      save: { type: will }
      resistible: true
      augments: [{ id: duration, name: { en: +1 round, fr: +1 round }, cost: 2 }]
      effects: [{ kind: condition, id: stunned, duration: (1+@augment.duration) rounds }]

- name: { en: Power Resistance, fr: Résistance psionique }
  type: power
  icon: shield-reflect
  level: 5
  actions:
    - nature: power
      school: clairsentience
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: spellResistance, psionic: true, amount: 12+@casterLevel }]
