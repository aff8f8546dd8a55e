- name: { en: Energy Adaptation, fr: Adaptation aux énergies destructives }
  type: power
  icon: rainbow-star
  level: 4
  notes:
    en: "You may shed what you absorb as light, 60 ft. around, for a round a point."
    fr: "Vous pouvez rendre l’énergie absorbée en lumière, sur 18 m, un round par point."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 4 }, { list: psychicWarrior, level: 4 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      augments:
        - id: immediate
          name: { en: Immediate action, fr: Action immédiate }
          cost: 4
          max: 1
          activation: immediate
      effects:
        - kind: buff
          traits:
            - kind: energyResistance
              type: acid
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: fire
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: cold
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: electricity
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: sonic
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"

- name: { en: "Energy Adaptation, Specified", fr: Adaptation à une énergie destructive }
  type: power
  icon: fire-shield
  level: 2
  notes:
    en: "You may shed what you absorb as light, 60 ft. around, for a round a point."
    fr: "Vous pouvez rendre l’énergie absorbée en lumière, sur 18 m, un round par point."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 2 }, { list: psychicWarrior, level: 2 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      augments:
        - id: immediate
          name: { en: Immediate action, fr: Action immédiate }
          cost: 4
          max: 1
          activation: immediate
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          descriptors: [acid]
          effects:
            - kind: buff
              traits:
                - kind: energyResistance
                  type: acid
                  amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - kind: buff
              traits:
                - kind: energyResistance
                  type: fire
                  amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          effects:
            - kind: buff
              traits:
                - kind: energyResistance
                  type: cold
                  amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          effects:
            - kind: buff
              traits:
                - kind: energyResistance
                  type: electricity
                  amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects:
            - kind: buff
              traits:
                - kind: energyResistance
                  type: sonic
                  amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"

- name: { en: Energy Ball, fr: Boule d’énergie }
  type: power
  icon: fireball
  level: 4
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 4 }]
      displays: [auditory]
      range: { type: long }
      area: { shape: spread, feet: 20 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d6 damage, +1 DC for every two"
            fr: "+1d6 aux dégâts, +1 au DD tous les deux"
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

- name: { en: Energy Bolt, fr: Éclair d’énergie }
  type: power
  icon: lightning-trio
  level: 3
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 120 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d6 damage, +1 DC for every two"
            fr: "+1d6 aux dégâts, +1 au DD tous les deux"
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

- name: { en: Energy Burst, fr: Explosion d’énergie }
  type: power
  icon: bright-explosion
  level: 3
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory]
      range: { type: personal }
      area: { shape: burst, feet: 40, affects: others }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d6 damage, +1 DC for every two"
            fr: "+1d6 aux dégâts, +1 au DD tous les deux"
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
      lists: [{ list: kineticist, level: 3 }]
      displays: [auditory]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d6 damage, +1 DC for every two"
            fr: "+1d6 aux dégâts, +1 au DD tous les deux"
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

- name: { en: Energy Conversion, fr: Conversion d’énergie }
  type: power
  icon: energise
  level: 7
  notes:
    en: "The damage that you resist is stored by type. A ray spends it, up to three times your level."
    fr: "Les dégâts auxquels vous résistez sont emmagasinés par type. Un rayon les dépense, jusqu’à trois fois votre niveau."
  actions:
    - nature: power
      school: psychometabolism
      lists: [{ list: psionWilder, level: 7 }]
      displays: [mental]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes }
      resistible: true
      effects:
        - kind: buff
          traits:
            - { kind: energyStore }
            - kind: energyResistance
              type: acid
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: fire
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: cold
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: electricity
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
            - kind: energyResistance
              type: sonic
              amount: "10*min(3,max(1,floor((@casterLevel-1)/4)))"
    - id: ray
      name: { en: Discharge a ray, fr: Décharger un rayon }
      when: [running]
      nature: power
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          descriptors: [acid]
          effects: [{ kind: releaseEnergy, type: acid, limit: 3*@casterLevel }]
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: releaseEnergy, type: fire, limit: 3*@casterLevel }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          effects: [{ kind: releaseEnergy, type: cold, limit: 3*@casterLevel }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          effects: [{ kind: releaseEnergy, type: electricity, limit: 3*@casterLevel }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: releaseEnergy, type: sonic, limit: 3*@casterLevel }]

- name: { en: Energy Current, fr: Courant d’énergie }
  type: power
  icon: lightning-arc
  level: 5
  notes:
    en: "The first target is the main one; each other must be within 15 ft. of a target, and takes half of a roll of its own. Keep it up each round with the second action and the same energy. When a target falls or evades it, pick the next at random."
    fr: "La première cible est la principale ; chaque autre doit être à 4,50 m d’une cible et subit la moitié d’un jet distinct. Maintenez-le à chaque round par la seconde action, avec la même énergie. Quand une cible tombe ou l’esquive, tirez la suivante au sort."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 5 }]
      displays: [visual]
      range: { type: close }
      maxTargets: 2+@augment.targets
      duration: { concentration: true, time: "@casterLevel rounds" }
      save: { type: ref, onSuccess: half, dcBonus: floor(@augment.damage/2) }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d6 damage, +1 DC for every two"
            fr: "+1d6 aux dégâts, +1 au DD tous les deux"
        - id: targets
          name: { en: One more secondary target, fr: Une cible secondaire de plus }
          cost: 4
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - kind: damage
              amount: (9+@augment.damage)d6+9+@augment.damage
              type: fire
              when: [firstTarget]
            - kind: damage
              amount: ((9+@augment.damage)d6+9+@augment.damage)/2
              type: fire
              when: ["!firstTarget"]
            - { kind: sustain }
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: floor(@augment.damage/2) }
          effects:
            - kind: damage
              amount: (9+@augment.damage)d6+9+@augment.damage
              type: cold
              when: [firstTarget]
            - kind: damage
              amount: ((9+@augment.damage)d6+9+@augment.damage)/2
              type: cold
              when: ["!firstTarget"]
            - { kind: sustain }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+floor(@augment.damage/2) }
          resistanceBonus: 2
          effects:
            - { kind: damage, amount: (9+@augment.damage)d6, type: electricity, when: [firstTarget] }
            - kind: damage
              amount: ((9+@augment.damage)d6)/2
              type: electricity
              when: ["!firstTarget"]
            - { kind: sustain }
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects:
            - kind: damage
              amount: (9+@augment.damage)d6-9-@augment.damage
              type: sonic
              when: [firstTarget]
            - kind: damage
              amount: ((9+@augment.damage)d6-9-@augment.damage)/2
              type: sonic
              when: ["!firstTarget"]
            - { kind: sustain }
    - id: arc
      name: { en: Keep up the current, fr: Maintenir le courant }
      when: [running]
      nature: power
      school: psychokinesis
      activation: full
      range: { type: close }
      maxTargets: 2+@augment.targets
      save: { type: ref, onSuccess: half, dcBonus: floor(@augment.damage/2) }
      resistible: true
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - kind: damage
              amount: (9+@augment.damage)d6+9+@augment.damage
              type: fire
              when: [firstTarget]
            - kind: damage
              amount: ((9+@augment.damage)d6+9+@augment.damage)/2
              type: fire
              when: ["!firstTarget"]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: floor(@augment.damage/2) }
          effects:
            - kind: damage
              amount: (9+@augment.damage)d6+9+@augment.damage
              type: cold
              when: [firstTarget]
            - kind: damage
              amount: ((9+@augment.damage)d6+9+@augment.damage)/2
              type: cold
              when: ["!firstTarget"]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+floor(@augment.damage/2) }
          resistanceBonus: 2
          effects:
            - { kind: damage, amount: (9+@augment.damage)d6, type: electricity, when: [firstTarget] }
            - kind: damage
              amount: ((9+@augment.damage)d6)/2
              type: electricity
              when: ["!firstTarget"]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects:
            - kind: damage
              amount: (9+@augment.damage)d6-9-@augment.damage
              type: sonic
              when: [firstTarget]
            - kind: damage
              amount: ((9+@augment.damage)d6-9-@augment.damage)/2
              type: sonic
              when: ["!firstTarget"]

- name: { en: Energy Missile, fr: Projectile d’énergie }
  type: power
  icon: missile-swarm
  level: 2
  notes:
    en: The targets must all be within 15 ft. of each other.
    fr: "Les cibles doivent toutes être à 4,50 m les unes des autres."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: kineticist, level: 2 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 5
      save: { type: ref, onSuccess: half, dcBonus: "@extra" }
      resistible: true
      augments: [{ id: damage, name: { en: "+1d6 damage, +1 DC", fr: "+1d6 aux dégâts, +1 au DD" } }]
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: (3+@extra)d6+3+@extra, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: "@extra" }
          effects: [{ kind: damage, amount: (3+@extra)d6+3+@extra, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+@extra }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (3+@extra)d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: (3+@extra)d6-3-@extra, type: sonic }]

- name: { en: Energy Push, fr: Poussée d’énergie }
  type: power
  icon: push
  level: 2
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 2 }]
      displays: [auditory, visual]
      range: { type: medium }
      attack: { ranged: true, touch: true }
      save: { type: ref, onSuccess: half, dcBonus: "@augment.damage" }
      resistible: true
      augments:
        - { id: damage, name: { en: "+1d6 damage, +1 DC", fr: "+1d6 aux dégâts, +1 au DD" }, cost: 2 }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - { kind: damage, amount: (2+@augment.damage)d6+2+@augment.damage, type: fire }
            - { kind: knockBack, dc: "@dc", impact: (2+@augment.damage)d6, when: ["@foe.size<=@size+1"] }
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: "@augment.damage" }
          effects:
            - { kind: damage, amount: (2+@augment.damage)d6+2+@augment.damage, type: cold }
            - { kind: knockBack, dc: "@dc", impact: (2+@augment.damage)d6, when: ["@foe.size<=@size+1"] }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+@augment.damage }
          resistanceBonus: 2
          effects:
            - { kind: damage, amount: (2+@augment.damage)d6, type: electricity }
            - { kind: knockBack, dc: "@dc", impact: (2+@augment.damage)d6, when: ["@foe.size<=@size+1"] }
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects:
            - { kind: damage, amount: (2+@augment.damage)d6-2-@augment.damage, type: sonic }
            - { kind: knockBack, dc: "@dc", impact: (2+@augment.damage)d6, when: ["@foe.size<=@size+1"] }

- name: { en: Energy Ray, fr: Rayon d’énergie }
  type: power
  icon: ringed-beam
  level: 1
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 1 }]
      displays: [auditory]
      range: { type: close }
      attack: { ranged: true, touch: true }
      resistible: true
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
          attack: { ranged: true, touch: true, bonus: 3 }
          effects: [{ kind: damage, amount: (1+@extra)d6, type: electricity }]

- name: { en: Energy Retort, fr: Riposte d’énergie }
  type: power
  icon: lightning-shield
  level: 3
  notes:
    en: "The first attack to succeed against you each round earns a retort, if you can see and reach its source. Use the second action, with the energy that you chose."
    fr: "La première attaque réussie contre vous à chaque round vaut une riposte, si vous voyez et pouvez atteindre sa source. Utilisez la seconde action, avec l’énergie choisie."
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 3 }]
      displays: [visual]
      range: { type: personal }
      duration: { time: (@casterLevel+@extra) minutes }
      save: { type: ref, onSuccess: half }
      resistible: true
      augments: [{ id: duration, name: { en: +1 minute, fr: +1 minute } }]
      variants:
        - { id: fire, name: { en: Fire, fr: Feu }, descriptors: [fire] }
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
        - { id: sonic, name: { en: Sonic, fr: Son }, descriptors: [sonic] }
    - id: retort
      name: { en: Retort, fr: Riposter }
      when: [running, "@class.wilder<=0"]
      nature: power
      school: psychokinesis
      activation: free
      range: { type: close }
      attack: { ranged: true, touch: true, ability: int }
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: 4d6+4, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
          effects: [{ kind: damage, amount: 4d6+4, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: 4d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: 4d6-4, type: sonic }]
    - id: wilderRetort
      name: { en: "Retort, as a wilder", fr: "Riposter, en prodige" }
      when: [running, "@class.wilder>=1"]
      nature: power
      school: psychokinesis
      activation: free
      range: { type: close }
      attack: { ranged: true, touch: true, ability: cha }
      save: { type: ref, onSuccess: half }
      resistible: true
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: 4d6+4, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
          effects: [{ kind: damage, amount: 4d6+4, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: 4d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: 4d6-4, type: sonic }]

- name: { en: Energy Stun, fr: Étourdissement d’énergie }
  type: power
  icon: sonic-boom
  level: 2
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 2 }]
      displays: [auditory]
      range: { type: close }
      area: { shape: burst, feet: 5 }
      save: { type: ref, onSuccess: half, dcBonus: "@extra" }
      resistible: true
      augments: [{ id: damage, name: { en: "+1d6 damage, +1 DC", fr: "+1d6 aux dégâts, +1 au DD" } }]
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects:
            - { kind: damage, amount: (1+@extra)d6+1+@extra, type: fire }
            - kind: save
              type: will
              dc: "@dc"
              when: ["!saved"]
              effects: [{ kind: condition, id: stunned, duration: 1 round }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: "@extra" }
          effects:
            - { kind: damage, amount: (1+@extra)d6+1+@extra, type: cold }
            - kind: save
              type: will
              dc: "@dc"
              when: ["!saved"]
              effects: [{ kind: condition, id: stunned, duration: 1 round }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+@extra }
          resistanceBonus: 2
          effects:
            - { kind: damage, amount: (1+@extra)d6, type: electricity }
            - kind: save
              type: will
              dc: "@dc"
              when: ["!saved"]
              effects: [{ kind: condition, id: stunned, duration: 1 round }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects:
            - { kind: damage, amount: (1+@extra)d6-1-@extra, type: sonic }
            - kind: save
              type: will
              dc: "@dc"
              when: ["!saved"]
              effects: [{ kind: condition, id: stunned, duration: 1 round }]

- name: { en: Energy Wall, fr: Mur d’énergie }
  type: power
  icon: fire-zone
  level: 3
  notes:
    en: "Draw an opaque sheet 20 ft. long a level, or a ring of 5 ft. radius for every two levels, and pick its harmful side. Use the other actions, with the energy that you chose, on those near that side and on those who cross it or stand where it appears."
    fr: "Tracez un rideau opaque de 6 m par niveau, ou un anneau de 1,50 m de rayon par deux niveaux, et choisissez sa face dangereuse. Utilisez les autres actions, avec l’énergie choisie, sur ceux qui sont près de cette face et sur ceux qui le traversent ou se trouvent là où il surgit."
  actions:
    - nature: power
      school: metacreativity
      lists: [{ list: psionWilder, level: 3 }]
      displays: [auditory]
      range: { type: medium }
      maxTargets: 0
      duration: { concentration: true, extra: "@casterLevel rounds" }
      save: { type: ref, onSuccess: half }
      variants:
        - { id: fire, name: { en: Fire, fr: Feu }, descriptors: [fire] }
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
        - { id: sonic, name: { en: Sonic, fr: Son }, descriptors: [sonic] }
    - id: cross
      name: { en: Crossing the wall, fr: Traversée du mur }
      when: [running]
      nature: power
      school: metacreativity
      activation: free
      save: { type: ref, onSuccess: half }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: "2d6+2+min(20,@casterLevel)", type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
          effects: [{ kind: damage, amount: "2d6+2+min(20,@casterLevel)", type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: "2d6+min(20,@casterLevel)", type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: "2d6-2+min(20,@casterLevel)", type: sonic }]
    - id: near
      name: { en: Within 10 ft., fr: À 3 m ou moins }
      when: [running]
      nature: power
      school: metacreativity
      activation: free
      save: { type: ref, onSuccess: half }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: 2d6+2, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
          effects: [{ kind: damage, amount: 2d6+2, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: 2d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: 2d6-2, type: sonic }]
    - id: far
      name: { en: Within 20 ft., fr: À 6 m ou moins }
      when: [running]
      nature: power
      school: metacreativity
      activation: free
      save: { type: ref, onSuccess: half }
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: 1d6+1, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true }
          effects: [{ kind: damage, amount: 1d6+1, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2 }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: 1d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: 1d6-1, type: sonic }]

- name: { en: Energy Wave, fr: Vague d’énergie }
  type: power
  icon: big-wave
  level: 7
  actions:
    - nature: power
      school: psychokinesis
      lists: [{ list: psionWilder, level: 7 }]
      displays: [auditory]
      range: { type: fixed, feet: 120 }
      area: { shape: cone, feet: 120 }
      save: { type: ref, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name:
            en: "+1d6 damage, +1 DC for every two"
            fr: "+1d6 aux dégâts, +1 au DD tous les deux"
      variants:
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: (13+@extra)d6+13+@extra, type: fire }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          save: { type: fort, onSuccess: half, objects: true, dcBonus: floor(@extra/2) }
          effects: [{ kind: damage, amount: (13+@extra)d6+13+@extra, type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          save: { type: ref, onSuccess: half, dcBonus: 2+floor(@extra/2) }
          resistanceBonus: 2
          effects: [{ kind: damage, amount: (13+@extra)d6, type: electricity }]
        - id: sonic
          name: { en: Sonic, fr: Son }
          descriptors: [sonic]
          effects: [{ kind: damage, amount: (13+@extra)d6-13-@extra, type: sonic }]
