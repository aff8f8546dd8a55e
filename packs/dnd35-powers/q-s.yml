- name: { en: Vigor, fr: Vigueur }
  type: power
  icon: heart-plus
  level: 1
  actions:
    - nature: power
      school: psychometabolism
      range: { type: personal }
      augments:
        - id: hitPoints
          name: { en: +5 temporary hit points, fr: +5 points de vie temporaires }
      effects: [{ kind: tempHp, amount: 5+5*@extra, duration: "@casterLevel minutes" }]

- name: { en: Recall Agony, fr: Rappel de la souffrance }
  type: power
  icon: backward-time
  level: 2
  actions:
    - nature: power
      school: clairsentience
      descriptors: [mindAffecting]
      range: { type: medium }
      save: { type: will, onSuccess: half, dcBonus: floor(@extra/2) }
      resistible: true
      augments:
        - id: damage
          name: { en: "+1d6 damage, +1 DC for every two", fr: "+1d6 aux dégâts, +1 au DD tous les deux" }
      maxTargets: 1
      effects: [{ kind: damage, amount: (2+@extra)d6, type: untyped }]

- name: { en: Swarm of Crystals, fr: Nuée de cristaux }
  type: power
  icon: crystal-cluster
  level: 2
  actions:
    - nature: power
      school: metacreativity
      range: { type: fixed, feet: 15 }
      area: { shape: cone, feet: 15 }
      augments: [{ id: damage, name: { en: +1d4 damage, fr: +1d4 aux dégâts } }]
      effects: [{ kind: damage, amount: (3+@extra)d4, type: slashing }]
