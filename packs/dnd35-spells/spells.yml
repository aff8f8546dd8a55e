- name: { en: Acid Splash, fr: Aspersion acide }
  type: spell
  icon: acid-blob
  level: 0
  notes: { en: Sorcerer or wizard 0., fr: Ensorceleur ou magicien 0. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [acid]
      components: [verbal, somatic]
      range: { type: close }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d3, type: acid }]

- name: { en: Daze, fr: Hébétement }
  type: spell
  icon: star-swirl
  level: 0
  notes: { en: "Bard 0, sorcerer or wizard 0.", fr: "Barde 0, ensorceleur ou magicien 0." }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic, material]
      range: { type: close }
      save: { type: will }
      resistible: true
      maxTargets: 1
      effects:
        - kind: condition
          id: dazed
          duration: 1 round
          when: [foe:type:humanoid, "@foe.level<=4"]

- name: { en: Disrupt Undead, fr: Destruction de mort-vivant }
  type: spell
  icon: broken-skull
  level: 0
  notes: { en: Sorcerer or wizard 0., fr: Ensorceleur ou magicien 0. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d6, type: untyped, when: [foe:type:undead] }]

- name: { en: Flare, fr: Illumination }
  type: spell
  icon: sun
  level: 0
  notes:
    en: Bard 0, druid 0, sorcerer or wizard 0.
    fr: Barde 0, druide 0, ensorceleur ou magicien 0.
  actions:
    - nature: spell
      school: evocation
      descriptors: [light]
      components: [verbal]
      range: { type: close }
      save: { type: fort }
      resistible: true
      maxTargets: 1
      effects: [{ kind: condition, id: dazzled, duration: 1 minute, when: ["!foe:blinded"] }]

- name: { en: Ray of Frost, fr: Rayon de givre }
  type: spell
  icon: ice-bolt
  level: 0
  notes: { en: Sorcerer or wizard 0., fr: Ensorceleur ou magicien 0. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      components: [verbal, somatic]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d3, type: cold }]

- name: { en: Resistance, fr: Résistance }
  type: spell
  icon: magic-shield
  level: 0
  notes:
    en: Bard 0, cleric 0, druid 0, paladin 1, sorcerer or wizard 0.
    fr: Barde 0, prêtre 0, druide 0, paladin 1, ensorceleur ou magicien 0.
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: 1 minute
          traits: [{ kind: modifier, to: save, value: 1, type: resistance }]

- name: { en: Touch of Fatigue, fr: Fatigue }
  type: spell
  icon: sleepy
  level: 0
  notes: { en: Sorcerer or wizard 0., fr: Ensorceleur ou magicien 0. }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: fort }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: condition
          id: fatigued
          duration: "@casterLevel rounds"
          when: ["!foe:fatigued"]

- name: { en: Virtue, fr: Stimulant }
  type: spell
  icon: heart-plus
  level: 0
  notes: { en: "Cleric 0, druid 0, paladin 1.", fr: "Prêtre 0, druide 0, paladin 1." }
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, focus]
      range: { type: reach }
      save: { type: fort, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: tempHp, amount: 1, duration: 1 minute }]

- name: { en: Bane, fr: Imprécation }
  type: spell
  icon: despair
  level: 1
  notes: { en: Cleric 1., fr: Prêtre 1. }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, fear, mindAffecting]
      components: [verbal, somatic, focus]
      range: { type: personal }
      area: { shape: burst, feet: 50, affects: enemies }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: attack, value: -1 }
            - { kind: modifier, to: save, value: -1, when: [descriptor:fear] }

- name: { en: Bless, fr: Bénédiction }
  type: spell
  icon: angel-wings
  level: 1
  notes:
    en: Cleric 1, paladin 1.
    fr: Prêtre 1, paladin 1.
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic, focus]
      range: { type: personal }
      area: { shape: burst, feet: 50, affects: allies }
      resistible: true
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: attack, value: 1, type: morale }
            - { kind: modifier, to: save, value: 1, type: morale, when: [descriptor:fear] }

- name: { en: Burning Hands, fr: Mains brûlantes }
  type: spell
  icon: fire-spell-cast
  level: 1
  notes: { en: Sorcerer or wizard 1., fr: Ensorceleur ou magicien 1. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      components: [verbal, somatic]
      range: { type: fixed, feet: 15 }
      area: { shape: cone, feet: 15 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,5)d4", type: fire }]

- name: { en: Cause Fear, fr: Frayeur }
  type: spell
  icon: terror
  level: 1
  notes:
    en: Bard 1, cleric 1, sorcerer or wizard 1.
    fr: Barde 1, prêtre 1, ensorceleur ou magicien 1.
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      components: [verbal, somatic]
      range: { type: close }
      save: { type: will, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects:
        - kind: condition
          id: frightened
          duration: 1d4 rounds
          when: ["!saved", "@foe.level<=5"]
        - { kind: condition, id: shaken, duration: 1 round, when: [saved, "@foe.level<=5"] }

- name: { en: Cure Light Wounds, fr: Soins légers }
  type: spell
  icon: healing
  level: 1
  notes:
    en: Bard 1, cleric 1, druid 1, paladin 1, ranger 2.
    fr: Barde 1, prêtre 1, druide 1, paladin 1, rôdeur 2.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: heal
          amount: 1d8+min(@casterLevel,5)
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Cure Light Wounds (against undead), fr: Soins légers (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 1d8+min(@casterLevel,5)
          type: untyped
          when: [foe:type:undead]

- name: { en: Divine Favor, fr: Faveur divine }
  type: spell
  icon: sunbeams
  level: 1
  notes: { en: "Cleric 1, paladin 1.", fr: "Prêtre 1, paladin 1." }
  actions:
    - nature: spell
      school: evocation
      components: [verbal, somatic, focus]
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 minute
          traits:
            - kind: modifier
              to: attack
              value: max(1,min(6,floor(@casterLevel/3)))
              type: luck
            - kind: modifier
              to: damage
              value: max(1,min(6,floor(@casterLevel/3)))
              type: luck

- name: { en: Doom, fr: Anathème }
  type: spell
  icon: worried-eyes
  level: 1
  notes: { en: Cleric 1., fr: Prêtre 1. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [fear, mindAffecting]
      components: [verbal, somatic, focus]
      range: { type: medium }
      save: { type: will }
      resistible: true
      maxTargets: 1
      effects: [{ kind: condition, id: shaken, duration: "@casterLevel minutes" }]

- name: { en: Expeditious Retreat, fr: Repli expéditif }
  type: spell
  icon: sprint
  level: 1
  notes: { en: "Bard 1, sorcerer or wizard 1.", fr: "Barde 1, ensorceleur ou magicien 1." }
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic]
      range: { type: personal }
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: speed.land, value: 30, type: enhancement }]

- name: { en: Inflict Light Wounds, fr: Blessure légère }
  type: spell
  icon: bleeding-wound
  level: 1
  notes: { en: Cleric 1., fr: Prêtre 1. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 1d8+min(@casterLevel,5)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name:
        en: Inflict Light Wounds (to heal undead)
        fr: Blessure légère (pour soigner un mort-vivant)
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: heal, amount: "1d8+min(@casterLevel,5)", when: [foe:type:undead] }]

- name: { en: Longstrider, fr: Grand pas }
  type: spell
  icon: boots
  level: 1
  notes: { en: "Druid 1, ranger 1.", fr: "Druide 1, rôdeur 1." }
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: personal }
      effects:
        - kind: buff
          duration: "@casterLevel hours"
          traits: [{ kind: modifier, to: speed.land, value: 10, type: enhancement }]

- name: { en: Mage Armor, fr: Armure de mage }
  type: spell
  icon: energy-shield
  level: 1
  notes: { en: Sorcerer or wizard 1., fr: Ensorceleur ou magicien 1. }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [force]
      components: [verbal, somatic, focus]
      range: { type: reach }
      save: { type: will, harmless: true }
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel hours"
          traits: [{ kind: modifier, to: ac, value: 4, type: armor }]

- name: { en: Magic Missile, fr: Projectile magique }
  type: spell
  icon: missile-swarm
  level: 1
  notes: { en: Sorcerer or wizard 1., fr: Ensorceleur ou magicien 1. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [force]
      components: [verbal, somatic]
      range: { type: medium }
      resistible: true
      maxTargets: 1
      effects:
        - kind: damage
          amount: min(5,ceil(@casterLevel/2))d4+min(5,ceil(@casterLevel/2))
          type: force
    - id: spread
      name: { en: Magic Missile (one for each target), fr: Projectile magique (un par cible) }
      nature: spell
      school: evocation
      descriptors: [force]
      components: [verbal, somatic]
      range: { type: medium }
      resistible: true
      maxTargets: min(5,ceil(@casterLevel/2))
      effects: [{ kind: damage, amount: 1d4+1, type: force }]

- name: { en: Shield, fr: Bouclier }
  type: spell
  icon: magic-shield
  level: 1
  notes: { en: Sorcerer or wizard 1., fr: Ensorceleur ou magicien 1. }
  actions:
    - nature: spell
      school: abjuration
      descriptors: [force]
      components: [verbal, somatic]
      range: { type: personal }
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: ac, value: 4, type: shield }
            - { kind: immunity, to: [force], when: [feature:magicMissile] }

- name: { en: Shield of Faith, fr: Bouclier de la foi }
  type: spell
  icon: cross-shield
  level: 1
  notes: { en: Cleric 1., fr: Prêtre 1. }
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - kind: modifier
              to: ac
              value: min(5,2+floor(@casterLevel/6))
              type: deflection

- name: { en: Shocking Grasp, fr: Décharge électrique }
  type: spell
  icon: lightning-arc
  level: 1
  notes: { en: Sorcerer or wizard 1., fr: Ensorceleur ou magicien 1. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      components: [verbal, somatic]
      range: { type: reach }
      resistible: true
      attack: { touch: true }
      variants:
        - id: plain
          name: { en: Target without metal armour, fr: Cible sans armure métallique }
        - id: metal
          name: { en: Target in metal armour, fr: Cible en armure métallique }
          attack: { touch: true, bonus: 3 }
      effects: [{ kind: damage, amount: "min(@casterLevel,5)d6", type: electricity }]

- name: { en: Aid, fr: Aide }
  type: spell
  icon: heart-wings
  level: 2
  notes: { en: Cleric 2., fr: Prêtre 2. }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic, focus]
      range: { type: reach }
      resistible: true
      maxTargets: 1
      effects:
        - { kind: tempHp, amount: "1d8+min(@casterLevel,10)", duration: "@casterLevel minutes" }
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: attack, value: 1, type: morale }
            - { kind: modifier, to: save, value: 1, type: morale, when: [descriptor:fear] }

- name: { en: Barkskin, fr: Peau d’écorce }
  type: spell
  icon: oak
  level: 2
  notes: { en: "Druid 2, ranger 2.", fr: "Druide 2, rôdeur 2." }
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, focus]
      range: { type: reach }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: 10*@casterLevel minutes
          traits:
            - kind: modifier
              to: ac
              value: max(2,min(5,1+floor(@casterLevel/3)))
              type: naturalEnhancement
          when: ["!foe:type:undead", "!foe:type:construct"]

- name: { en: Bear’s Endurance, fr: Endurance de l’ours }
  type: spell
  icon: bear-head
  level: 2
  notes:
    en: Cleric 2, druid 2, ranger 2, sorcerer or wizard 2.
    fr: Prêtre 2, druide 2, rôdeur 2, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, focus]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]

- name: { en: Blindness/Deafness, fr: Cécité/surdité }
  type: spell
  icon: blindfold
  level: 2
  notes:
    en: Bard 2, cleric 3, sorcerer or wizard 2.
    fr: Barde 2, prêtre 3, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: necromancy
      components: [verbal]
      range: { type: medium }
      save: { type: fort }
      resistible: true
      maxTargets: 1
      variants:
        - id: blindness
          name: { en: Blindness, fr: Cécité }
          effects: [{ kind: condition, id: blinded }]
        - id: deafness
          name: { en: Deafness, fr: Surdité }
          effects: [{ kind: condition, id: deafened }]

- name: { en: Blur, fr: Flou }
  type: spell
  icon: double-face-mask
  level: 2
  notes: { en: "Bard 2, sorcerer or wizard 2.", fr: "Barde 2, ensorceleur ou magicien 2." }
  actions:
    - nature: spell
      school: illusion
      components: [verbal]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: concealment, percent: 20 }]

- name: { en: Bull’s Strength, fr: Force de taureau }
  type: spell
  icon: bull
  level: 2
  notes:
    en: Cleric 2, druid 2, paladin 2, sorcerer or wizard 2.
    fr: Prêtre 2, druide 2, paladin 2, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]

- name: { en: Cat’s Grace, fr: Grâce féline }
  type: spell
  icon: cat
  level: 2
  notes:
    en: Bard 2, druid 2, ranger 2, sorcerer or wizard 2.
    fr: Barde 2, druide 2, rôdeur 2, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]

- name: { en: Cure Moderate Wounds, fr: Soins modérés }
  type: spell
  icon: healing
  level: 2
  notes:
    en: Bard 2, cleric 2, druid 3, paladin 3, ranger 3.
    fr: Barde 2, prêtre 2, druide 3, paladin 3, rôdeur 3.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: heal
          amount: 2d8+min(@casterLevel,10)
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Cure Moderate Wounds (against undead), fr: Soins modérés (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 2d8+min(@casterLevel,10)
          type: untyped
          when: [foe:type:undead]

- name: { en: Darkvision, fr: Vision dans le noir }
  type: spell
  icon: night-vision
  level: 2
  notes: { en: "Ranger 3, sorcerer or wizard 2.", fr: "Rôdeur 3, ensorceleur ou magicien 2." }
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel hours"
          traits: [{ kind: sense, sense: darkvision, feet: 60 }]

- name: { en: Eagle’s Splendor, fr: Splendeur de l’aigle }
  type: spell
  icon: eagle-head
  level: 2
  notes:
    en: Bard 2, cleric 2, paladin 2, sorcerer or wizard 2.
    fr: Barde 2, prêtre 2, paladin 2, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]

- name: { en: False Life, fr: Simulacre de vie }
  type: spell
  icon: heart-shield
  level: 2
  notes: { en: Sorcerer or wizard 2., fr: Ensorceleur ou magicien 2. }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic, material]
      range: { type: personal }
      effects: [{ kind: tempHp, amount: "1d10+min(@casterLevel,10)", duration: "@casterLevel hours" }]

- name: { en: Fox’s Cunning, fr: Ruse du renard }
  type: spell
  icon: fox-head
  level: 2
  notes: { en: "Bard 2, sorcerer or wizard 2.", fr: "Barde 2, ensorceleur ou magicien 2." }
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]

- name: { en: Inflict Moderate Wounds, fr: Blessure modérée }
  type: spell
  icon: bleeding-wound
  level: 2
  notes: { en: Cleric 2., fr: Prêtre 2. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 2d8+min(@casterLevel,10)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name:
        en: Inflict Moderate Wounds (to heal undead)
        fr: Blessure modérée (pour soigner un mort-vivant)
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: heal, amount: "2d8+min(@casterLevel,10)", when: [foe:type:undead] }]

- name: { en: Invisibility, fr: Invisibilité }
  type: spell
  icon: invisible
  level: 2
  notes: { en: "Bard 2, sorcerer or wizard 2.", fr: "Barde 2, ensorceleur ou magicien 2." }
  actions:
    - nature: spell
      school: illusion
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: condition, id: invisible, duration: "@casterLevel minutes", endsOn: [attack] }]

- name: { en: Owl’s Wisdom, fr: Sagesse du hibou }
  type: spell
  icon: owl
  level: 2
  notes:
    en: Cleric 2, druid 2, paladin 2, ranger 2, sorcerer or wizard 2.
    fr: Prêtre 2, druide 2, paladin 2, rôdeur 2, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]

- name: { en: Resist Energy, fr: Résistance aux énergies destructives }
  type: spell
  icon: fire-shield
  level: 2
  notes:
    en: Cleric 2, druid 2, paladin 2, ranger 1, sorcerer or wizard 2.
    fr: Prêtre 2, druide 2, paladin 2, rôdeur 1, ensorceleur ou magicien 2.
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic, focus]
      range: { type: reach }
      save: { type: fort, harmless: true }
      resistible: true
      maxTargets: 1
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - kind: energyResistance
                  type: acid
                  amount: 10*max(1,min(3,floor((@casterLevel+1)/4)))
              name: { en: Resist Energy (acid), fr: Résistance aux énergies destructives (acide) }
        - id: cold
          name: { en: Cold, fr: Froid }
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - kind: energyResistance
                  type: cold
                  amount: 10*max(1,min(3,floor((@casterLevel+1)/4)))
              name: { en: Resist Energy (cold), fr: Résistance aux énergies destructives (froid) }
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - kind: energyResistance
                  type: electricity
                  amount: 10*max(1,min(3,floor((@casterLevel+1)/4)))
              name:
                en: Resist Energy (electricity)
                fr: Résistance aux énergies destructives (électricité)
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - kind: energyResistance
                  type: fire
                  amount: 10*max(1,min(3,floor((@casterLevel+1)/4)))
              name: { en: Resist Energy (fire), fr: Résistance aux énergies destructives (feu) }
        - id: sonic
          name: { en: Sonic, fr: Son }
          effects:
            - kind: buff
              duration: 10*@casterLevel minutes
              traits:
                - kind: energyResistance
                  type: sonic
                  amount: 10*max(1,min(3,floor((@casterLevel+1)/4)))
              name: { en: Resist Energy (sonic), fr: Résistance aux énergies destructives (son) }

- name: { en: Scorching Ray, fr: Rayon ardent }
  type: spell
  icon: fire-ray
  level: 2
  notes:
    en: Sorcerer or wizard 2. The rays are dealt among the targets in turn.
    fr: Ensorceleur ou magicien 2. Les rayons sont répartis tour à tour entre les cibles.
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      components: [verbal, somatic]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      maxTargets: min(3,floor((@casterLevel+1)/4))
      shots: min(3,floor((@casterLevel+1)/4))
      effects: [{ kind: damage, amount: 4d6, type: fire }]

- name: { en: See Invisibility, fr: Détection de l’invisibilité }
  type: spell
  icon: all-seeing-eye
  level: 2
  notes: { en: "Bard 3, sorcerer or wizard 2.", fr: "Barde 3, ensorceleur ou magicien 2." }
  actions:
    - nature: spell
      school: divination
      components: [verbal, somatic, material]
      range: { type: personal }
      effects:
        - kind: buff
          duration: 10*@casterLevel minutes
          traits: [{ kind: sense, sense: seeInvisibility }]

- name: { en: Sound Burst, fr: Cacophonie }
  type: spell
  icon: sonic-boom
  level: 2
  notes: { en: "Bard 2, cleric 2.", fr: "Barde 2, prêtre 2." }
  actions:
    - nature: spell
      school: evocation
      descriptors: [sonic]
      components: [verbal, somatic, focus]
      range: { type: close }
      area: { shape: spread, feet: 10 }
      save: { type: fort, onSuccess: partial, objects: true }
      resistible: true
      effects:
        - { kind: damage, amount: 1d8, type: sonic }
        - { kind: condition, id: stunned, duration: 1 round, when: ["!saved", "!foe:deafened"] }

- name: { en: Cure Serious Wounds, fr: Soins importants }
  type: spell
  icon: healing
  level: 3
  notes:
    en: Bard 3, cleric 3, druid 4, paladin 4, ranger 4.
    fr: Barde 3, prêtre 3, druide 4, paladin 4, rôdeur 4.
  actions:
    - nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: heal
          amount: 3d8+min(@casterLevel,15)
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Cure Serious Wounds (against undead), fr: Soins importants (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 3d8+min(@casterLevel,15)
          type: untyped
          when: [foe:type:undead]

- name: { en: Displacement, fr: Déplacement }
  type: spell
  icon: shadow-follower
  level: 3
  notes: { en: "Bard 3, sorcerer or wizard 3.", fr: "Barde 3, ensorceleur ou magicien 3." }
  actions:
    - nature: spell
      school: illusion
      components: [verbal, material]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel rounds"
          traits: [{ kind: concealment, percent: 50 }]

- name: { en: Fireball, fr: Boule de feu }
  type: spell
  icon: fireball
  level: 3
  notes: { en: Sorcerer or wizard 3., fr: Ensorceleur ou magicien 3. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [fire]
      components: [verbal, somatic, material]
      range: { type: long }
      area: { shape: spread, feet: 20 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,10)d6", type: fire }]

- name: { en: Good Hope, fr: Espoir }
  type: spell
  icon: sunrise
  level: 3
  notes: { en: Bard 3., fr: Barde 3. }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic]
      range: { type: medium }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: "@casterLevel"
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: attack, value: 2, type: morale }
            - { kind: modifier, to: damage, value: 2, type: morale }
            - { kind: modifier, to: save, value: 2, type: morale }
            - { kind: modifier, to: skill, value: 2, type: morale }
            - { kind: modifier, to: check, value: 2, type: morale }
            - { kind: modifier, to: initiative, value: 2, type: morale }

- name: { en: Heroism, fr: Héroïsme }
  type: spell
  icon: laurel-crown
  level: 3
  notes: { en: "Bard 2, sorcerer or wizard 3.", fr: "Barde 2, ensorceleur ou magicien 3." }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: 10*@casterLevel minutes
          traits:
            - { kind: modifier, to: attack, value: 2, type: morale }
            - { kind: modifier, to: save, value: 2, type: morale }
            - { kind: modifier, to: skill, value: 2, type: morale }

- name: { en: Inflict Serious Wounds, fr: Blessure grave }
  type: spell
  icon: bleeding-wound
  level: 3
  notes: { en: Cleric 3., fr: Prêtre 3. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 3d8+min(@casterLevel,15)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name:
        en: Inflict Serious Wounds (to heal undead)
        fr: Blessure grave (pour soigner un mort-vivant)
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: heal, amount: "3d8+min(@casterLevel,15)", when: [foe:type:undead] }]

- name: { en: Lightning Bolt, fr: Éclair }
  type: spell
  icon: lightning-trio
  level: 3
  notes: { en: Sorcerer or wizard 3., fr: Ensorceleur ou magicien 3. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [electricity]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 120 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,10)d6", type: electricity }]

- name: { en: Ray of Exhaustion, fr: Rayon d’épuisement }
  type: spell
  icon: tired-eye
  level: 3
  notes: { en: Sorcerer or wizard 3., fr: Ensorceleur ou magicien 3. }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic, material]
      range: { type: close }
      save: { type: fort, onSuccess: partial }
      resistible: true
      attack: { ranged: true, touch: true }
      effects:
        - { kind: condition, id: exhausted, duration: "@casterLevel minutes", when: ["!saved"] }
        - { kind: condition, id: fatigued, duration: "@casterLevel minutes", when: [saved] }

- name: { en: Remove Blindness/Deafness, fr: Guérison de la cécité/surdité }
  type: spell
  icon: eye-shield
  level: 3
  notes: { en: "Cleric 3, paladin 3.", fr: "Prêtre 3, paladin 3." }
  actions:
    - nature: spell
      school: conjuration
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: fort, harmless: true }
      resistible: true
      maxTargets: 1
      variants:
        - id: blindness
          name: { en: Blindness, fr: Cécité }
          effects: [{ kind: end, names: [blinded] }]
        - id: deafness
          name: { en: Deafness, fr: Surdité }
          effects: [{ kind: end, names: [deafened] }]

- name: { en: Crushing Despair, fr: Désespoir foudroyant }
  type: spell
  icon: despair
  level: 4
  notes: { en: "Bard 3, sorcerer or wizard 4.", fr: "Barde 3, ensorceleur ou magicien 4." }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      save: { type: will }
      resistible: true
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: attack, value: -2 }
            - { kind: modifier, to: damage, value: -2 }
            - { kind: modifier, to: save, value: -2 }
            - { kind: modifier, to: skill, value: -2 }
            - { kind: modifier, to: check, value: -2 }
            - { kind: modifier, to: initiative, value: -2 }

- name: { en: Cure Critical Wounds, fr: Soins intensifs }
  type: spell
  icon: healing
  level: 4
  notes: { en: "Bard 4, cleric 4, druid 5.", fr: "Barde 4, prêtre 4, druide 5." }
  actions:
    - nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: heal
          amount: 4d8+min(@casterLevel,20)
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name: { en: Cure Critical Wounds (against undead), fr: Soins intensifs (contre un mort-vivant) }
      nature: spell
      school: conjuration
      descriptors: [positive]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 4d8+min(@casterLevel,20)
          type: untyped
          when: [foe:type:undead]

- name: { en: Death Ward, fr: Protection contre la mort }
  type: spell
  icon: skull-shield
  level: 4
  notes: { en: "Cleric 4, druid 5, paladin 4.", fr: "Prêtre 4, druide 5, paladin 4." }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic, focus]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: immunity, to: [death, energyDrain, negative] }]

- name: { en: Enervation, fr: Énergie négative }
  type: spell
  icon: life-tap
  level: 4
  notes: { en: Sorcerer or wizard 4., fr: Ensorceleur ou magicien 4. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      effects:
        - kind: negativeLevels
          amount: 1d4
          duration: min(@casterLevel,15) hours
          when: ["!foe:type:undead"]
        - { kind: tempHp, amount: 5*1d4, duration: 1 hour, when: [foe:type:undead] }

- name: { en: Greater Invisibility, fr: Invisibilité suprême }
  type: spell
  icon: invisible
  level: 4
  notes: { en: "Bard 4, sorcerer or wizard 4.", fr: "Barde 4, ensorceleur ou magicien 4." }
  actions:
    - nature: spell
      school: illusion
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: condition, id: invisible, duration: "@casterLevel rounds" }]

- name: { en: Inflict Critical Wounds, fr: Blessure critique }
  type: spell
  icon: bleeding-wound
  level: 4
  notes: { en: Cleric 4., fr: Prêtre 4. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, onSuccess: half }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: damage
          amount: 4d8+min(@casterLevel,20)
          type: untyped
          when: ["!foe:type:undead", "!foe:type:construct"]
    - id: undead
      name:
        en: Inflict Critical Wounds (to heal undead)
        fr: Blessure critique (pour soigner un mort-vivant)
      nature: spell
      school: necromancy
      descriptors: [negative]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects: [{ kind: heal, amount: "4d8+min(@casterLevel,20)", when: [foe:type:undead] }]

- name: { en: Poison, fr: Empoisonnement }
  type: spell
  icon: poison-bottle
  level: 4
  notes: { en: "Cleric 4, druid 3.", fr: "Prêtre 4, druide 3." }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic, focus]
      range: { type: reach }
      resistible: true
      attack: { touch: true }
      effects:
        - kind: poison
          name: { en: Poison, fr: Empoisonnement }
          dc: 10+floor(@casterLevel/2)+@wis
          initial: [{ kind: abilityDamage, ability: con, amount: 1d10 }]
          secondary: [{ kind: abilityDamage, ability: con, amount: 1d10 }]

- name: { en: Cone of Cold, fr: Cône de froid }
  type: spell
  icon: snowflake-1
  level: 5
  notes: { en: Sorcerer or wizard 5., fr: Ensorceleur ou magicien 5. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      save: { type: ref, onSuccess: half }
      resistible: true
      effects: [{ kind: damage, amount: "min(@casterLevel,15)d6", type: cold }]

- name: { en: Slay Living, fr: Exécution }
  type: spell
  icon: deadly-strike
  level: 5
  notes: { en: Cleric 5., fr: Prêtre 5. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: fort, onSuccess: partial }
      resistible: true
      attack: { touch: true }
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: 3d6+@casterLevel, type: untyped, when: [saved] }

- name: { en: Spell Resistance, fr: Résistance à la magie }
  type: spell
  icon: shield-reflect
  level: 5
  notes: { en: Cleric 5., fr: Prêtre 5. }
  actions:
    - nature: spell
      school: abjuration
      components: [verbal, somatic, focus]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - kind: buff
          duration: "@casterLevel minutes"
          traits: [{ kind: spellResistance, amount: 12+@casterLevel }]

- name: { en: Waves of Fatigue, fr: Vagues de fatigue }
  type: spell
  icon: sleepy
  level: 5
  notes: { en: Sorcerer or wizard 5., fr: Ensorceleur ou magicien 5. }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      area: { shape: cone, feet: 30 }
      resistible: true
      effects: [{ kind: condition, id: fatigued, when: ["!foe:fatigued"] }]

- name: { en: Flesh to Stone, fr: Pétrification }
  type: spell
  icon: stone-bust
  level: 6
  notes:
    en: Sorcerer or wizard 6. Only a creature of flesh.
    fr: Ensorceleur ou magicien 6. Seulement une créature de chair.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: medium }
      save: { type: fort }
      resistible: true
      maxTargets: 1
      effects: [{ kind: condition, id: petrified }]

- name: { en: Greater Heroism, fr: Héroïsme suprême }
  type: spell
  icon: laurel-crown
  level: 6
  notes: { en: "Bard 5, sorcerer or wizard 6.", fr: "Barde 5, ensorceleur ou magicien 6." }
  actions:
    - nature: spell
      school: enchantment
      descriptors: [compulsion, mindAffecting]
      components: [verbal, somatic]
      range: { type: reach }
      save: { type: will, harmless: true }
      resistible: true
      maxTargets: 1
      effects:
        - { kind: tempHp, amount: "min(@casterLevel,20)", duration: "@casterLevel minutes" }
        - kind: buff
          duration: "@casterLevel minutes"
          traits:
            - { kind: modifier, to: attack, value: 4, type: morale }
            - { kind: modifier, to: save, value: 4, type: morale }
            - { kind: modifier, to: skill, value: 4, type: morale }
            - { kind: immunity, to: [fear] }

- name: { en: Stone to Flesh, fr: Transmutation de la pierre en chair }
  type: spell
  icon: stone-bust
  level: 6
  automated: false
  notes:
    en: Sorcerer or wizard 6. The creature must make a DC 15 Fortitude save to survive.
    fr: Ensorceleur ou magicien 6. La créature doit réussir un jet de Vigueur DD 15 pour survivre.
  actions:
    - nature: spell
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: medium }
      resistible: true
      maxTargets: 1
      effects: [{ kind: end, names: [petrified] }]

- name: { en: Destruction, fr: Destruction }
  type: spell
  icon: disintegrate
  level: 7
  notes: { en: Cleric 7., fr: Prêtre 7. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      components: [verbal, somatic, focus]
      range: { type: close }
      save: { type: fort, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: 10d6, type: untyped, when: [saved] }

- name: { en: Finger of Death, fr: Doigt de mort }
  type: spell
  icon: death-zone
  level: 7
  notes: { en: "Druid 8, sorcerer or wizard 7.", fr: "Druide 8, ensorceleur ou magicien 7." }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death]
      components: [verbal, somatic]
      range: { type: close }
      save: { type: fort, onSuccess: partial }
      resistible: true
      maxTargets: 1
      effects:
        - { kind: death, when: ["!saved"] }
        - { kind: damage, amount: "3d6+min(@casterLevel,25)", type: untyped, when: [saved] }

- name: { en: Waves of Exhaustion, fr: Vagues d’épuisement }
  type: spell
  icon: tired-eye
  level: 7
  notes: { en: Sorcerer or wizard 7., fr: Ensorceleur ou magicien 7. }
  actions:
    - nature: spell
      school: necromancy
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      resistible: true
      effects: [{ kind: condition, id: exhausted, when: ["!foe:exhausted"] }]

- name: { en: Polar Ray, fr: Rayon polaire }
  type: spell
  icon: ice-spear
  level: 8
  notes: { en: Sorcerer or wizard 8., fr: Ensorceleur ou magicien 8. }
  actions:
    - nature: spell
      school: evocation
      descriptors: [cold]
      components: [verbal, somatic, focus]
      range: { type: close }
      resistible: true
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: "min(@casterLevel,25)d6", type: cold }]

- name: { en: Wail of the Banshee, fr: Plainte d’outre-tombe }
  type: spell
  icon: screaming
  level: 9
  notes: { en: Sorcerer or wizard 9., fr: Ensorceleur ou magicien 9. }
  actions:
    - nature: spell
      school: necromancy
      descriptors: [death, sonic]
      components: [verbal]
      range: { type: close }
      area: { shape: spread, feet: 40 }
      save: { type: fort }
      resistible: true
      maxTargets: "@casterLevel"
      effects: [{ kind: death, when: ["!foe:deafened"] }]
