- name: { en: Crystal Shard, fr: Éclat de cristal }
  type: power
  icon: crystal-shine
  level: 1
  actions:
    - nature: power
      school: metacreativity
      range: { type: close }
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6, type: piercing }]

- name: { en: Demoralize, fr: Démoralisation }
  type: power
  icon: worried-eyes
  level: 1
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      range: { type: personal }
      area: { shape: spread, feet: 30+5*@augment.radius, affects: enemies }
      save: { type: will, dcBonus: "@augment.radius" }
      resistible: true
      augments:
        - id: radius
          name: { en: "+5 ft. radius, +1 DC", fr: "+1,50 m de rayon, +1 au DD" }
          cost: 2
      effects: [{ kind: condition, id: shaken, duration: "@casterLevel minutes" }]

- name: { en: Dissipating Touch, fr: Contact dissipateur }
  type: power
  icon: disintegrate
  level: 1
  actions:
    - nature: power
      school: psychoportation
      range: { type: reach }
      resistible: true
      attack: { touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      effects: [{ kind: damage, amount: (1+@extra)d6, type: untyped }]

- name: { en: Energy Ray, fr: Rayon d’énergie }
  type: power
  icon: ringed-beam
  level: 1
  actions:
    - nature: power
      school: psychokinesis
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      augments: [{ id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts } }]
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: (1+@extra)d6+1+@extra, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          effects: [{ kind: damage, amount: (1+@extra)d6+1+@extra, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (1+@extra)d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: (1+@extra)d6-1-@extra, type: sonic }]
        - id: electricityOnMetal
          name: { en: "Electricity, on metal armour", fr: "Électricité, sur une armure métallique" }
          descriptors: [electricity]
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (1+@extra)d6, type: electricity }]
          attack: { ranged: true, touch: true, bonus: 3 }

- name: { en: Biofeedback, fr: Rétroaction biologique }
  type: power
  icon: armor-upgrade
  level: 2
  actions:
    - nature: power
      school: psychometabolism
      range: { type: personal }
      augments:
        - id: bonus
          name: { en: +1 damage reduction, fr: +1 à la réduction des dégâts }
          cost: 3
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: damageReduction, amount: 2+@augment.bonus }]

- name: { en: Concealing Amorpha, fr: Voile amorphe }
  type: power
  icon: fog
  level: 2
  actions:
    - nature: power
      school: metacreativity
      range: { type: personal }
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: concealment, percent: 20 }]

- name: { en: Concussion Blast, fr: Choc télékinétique }
  type: power
  icon: punch-blast
  level: 2
  actions:
    - nature: power
      school: psychokinesis
      descriptors: [force]
      range: { type: medium }
      resistible: true
      maxTargets: 1+@augment.targets
      augments:
        - { id: damage, name: { en: +1d6 damage, fr: +1d6 aux dégâts }, cost: 2 }
        - { id: targets, name: { en: One more target, fr: Une cible de plus }, cost: 2 }
      effects: [{ kind: damage, amount: (1+@augment.damage)d6, type: force }]

- name: { en: Ego Whip, fr: Fouet de l’ego }
  type: power
  icon: whiplash
  level: 2
  actions:
    - nature: power
      school: telepathy
      descriptors: [mindAffecting]
      range: { type: medium }
      save: { type: will, onSuccess: partial, dcBonus: 2*@augment.damage }
      resistible: true
      augments:
        - id: damage
          name: { en: "+1d4 Charisma damage, +2 DC", fr: "+1d4 à l’affaiblissement de Charisme, +2 au DD" }
          cost: 4
      maxTargets: 1
      effects:
        - { kind: abilityDamage, ability: cha, amount: (1+@augment.damage)d4, when: ["!saved"] }
        - kind: abilityDamage
          ability: cha
          amount: max(1,(1+@augment.damage)d4/2)
          when: [saved]
        - { kind: condition, id: dazed, duration: 1 round, when: ["!saved"] }

- name: { en: Body Adjustment, fr: Ajustement corporel }
  type: power
  icon: healing
  level: 3
  actions:
    - nature: power
      activation: full
      school: psychometabolism
      range: { type: personal }
      augments: [{ id: healing, name: { en: +1d12 healed, fr: +1d12 aux soins }, cost: 2 }]
      effects: [{ kind: heal, amount: (1+@augment.healing)d12 }]

- name: { en: Energy Bolt, fr: Éclair d’énergie }
  type: power
  icon: lightning-trio
  level: 3
  actions:
    - nature: power
      school: psychokinesis
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 120 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name: { en: "+1d6 damage, +1 DC for every two", fr: "+1d6 aux dégâts, +1 au DD tous les deux" }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: (5+@extra)d6+5+@extra, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: floor(@extra/2) }
          effects: [{ kind: damage, amount: (5+@extra)d6+5+@extra, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+floor(@extra/2) }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (5+@extra)d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: (5+@extra)d6-5-@extra, type: sonic }]

- name: { en: Energy Cone, fr: Cône d’énergie }
  type: power
  icon: fire-wave
  level: 3
  actions:
    - nature: power
      school: psychokinesis
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name: { en: "+1d6 damage, +1 DC for every two", fr: "+1d6 aux dégâts, +1 au DD tous les deux" }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: (5+@extra)d6+5+@extra, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: floor(@extra/2) }
          effects: [{ kind: damage, amount: (5+@extra)d6+5+@extra, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+floor(@extra/2) }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (5+@extra)d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: (5+@extra)d6-5-@extra, type: sonic }]

- name: { en: Energy Ball, fr: Boule d’énergie }
  type: power
  icon: fireball
  level: 4
  actions:
    - nature: power
      school: psychokinesis
      range: { type: long }
      area: { shape: spread, feet: 20 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name: { en: "+1d6 damage, +1 DC for every two", fr: "+1d6 aux dégâts, +1 au DD tous les deux" }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: (7+@extra)d6+7+@extra, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: floor(@extra/2) }
          effects: [{ kind: damage, amount: (7+@extra)d6+7+@extra, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+floor(@extra/2) }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (7+@extra)d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: (7+@extra)d6-7-@extra, type: sonic }]

- name: { en: Dispel Psionics, fr: Dissipation psionique }
  type: power
  icon: magic-swirl
  level: 3
  automated: false
  notes:
    en: "Left to the GM: suppressing an item."
    fr: "À la charge du MJ : neutralisation d’un objet."
  actions:
    - nature: power
      school: psychokinesis
      range: { type: medium }
      maxTargets: 1
      augments: [{ id: check, name: { en: +2 on the dispel check, fr: +2 au test de dissipation }, max: 5 }]
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)+2*@extra" }]
    - id: area
      name: { en: Dispel Psionics (area), fr: Dissipation psionique (zone) }
      nature: power
      school: psychokinesis
      range: { type: medium }
      area: { shape: burst, feet: 20 }
      augments: [{ id: check, name: { en: +2 on the dispel check, fr: +2 au test de dissipation }, max: 5 }]
      effects: [{ kind: dispel, bonus: "min(@casterLevel,10)+2*@extra" }]
