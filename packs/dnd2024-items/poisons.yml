- name: { en: Assassin’s Blood, fr: Sang d’assassin }
  type: gear
  icon: poison-bottle
  price: 150
  notes:
    en: Swallowed.
    fr: Ingestion.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 10, onSuccess: half }
      name: { en: Expose to it, fr: Y exposer }
      effects:
        - { kind: damage, amount: 1d12, type: poison }
        - { kind: condition, id: poisoned, duration: 24 hours, when: ["!saved"] }

- name: { en: Burnt Othur Fumes, fr: Fumées d’othur brûlé }
  type: gear
  icon: poison-bottle
  price: 500
  notes:
    en: "Breathed: it fills a 5-ft cube."
    fr: "Inhalation : il emplit un cube de 1,50 m."
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 13 }
      name: { en: Expose to it, fr: Y exposer }
      effects:
        - { kind: damage, amount: 3d6, type: poison }
        - kind: buff
          traits:
            - { kind: repeatSave, on: turnStart, effects: [{ kind: damage, amount: 1d6, type: poison }], successes: 3 }

- name: { en: Crawler Mucus, fr: Mucus de charognard }
  type: gear
  icon: poison-bottle
  price: 200
  notes:
    en: On the skin.
    fr: Contact.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 13 }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: condition, id: poisoned, also: [paralyzed], duration: 1 minute, repeatSave: true }]

- name: { en: Essence of Ether, fr: Essence d’éther }
  type: gear
  icon: poison-bottle
  price: 300
  notes:
    en: "Breathed: it fills a 5-ft cube."
    fr: "Inhalation : il emplit un cube de 1,50 m."
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 15 }
      name: { en: Expose to it, fr: Y exposer }
      effects:
        - { kind: condition, id: poisoned, duration: 8 hours }
        - { kind: condition, id: unconscious, traits: [{ kind: relief }], duration: 8 hours, endsOn: [wound] }

- name: { en: Malice, fr: Malice }
  type: gear
  icon: poison-bottle
  price: 250
  notes:
    en: "Breathed: it fills a 5-ft cube."
    fr: "Inhalation : il emplit un cube de 1,50 m."
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 15 }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: condition, id: poisoned, also: [blinded], duration: 1 hour }]

- name: { en: Midnight Tears, fr: Larmes de minuit }
  type: gear
  icon: poison-bottle
  price: 1500
  automated: false
  notes:
    en: "Swallowed. Use it at midnight, unless a cure for poison came first."
    fr: "Ingestion. Utilisez-le à minuit, sauf antidote pris avant."
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 17, onSuccess: half }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: damage, amount: 9d6, type: poison }]

- name: { en: Oil of Taggit, fr: Huile de taggit }
  type: gear
  icon: poison-bottle
  price: 400
  notes:
    en: On the skin.
    fr: Contact.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 13 }
      name: { en: Expose to it, fr: Y exposer }
      effects:
        - { kind: condition, id: poisoned, duration: 24 hours }
        - { kind: condition, id: unconscious, duration: 24 hours, endsOn: [wound] }

- name: { en: Pale Tincture, fr: Teinture pâle }
  type: gear
  icon: poison-bottle
  price: 250
  automated: false
  notes:
    en: Swallowed. Its damage cannot be healed while the poison lasts.
    fr: Ingestion. Ses dégâts ne se soignent pas tant que le poison dure.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 16 }
      name: { en: Expose to it, fr: Y exposer }
      effects:
        - { kind: damage, amount: 1d6, type: poison }
        - kind: condition
          id: poisoned
          traits: [{ kind: repeatSave, on: day, effects: [{ kind: damage, amount: 1d6, type: poison }], successes: 7 }]

- name: { en: Purple Worm Poison, fr: Venin de ver pourpre }
  type: gear
  icon: poison-bottle
  price: 2000
  notes:
    en: In a wound.
    fr: Blessure.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 21, onSuccess: half }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: damage, amount: 10d6, type: poison }]
    - id: coat
      name: { en: Coat a weapon, fr: Enduire une arme }
      nature: ex
      activation: bonus
      range: { type: personal }
      effects:
        - kind: enchantWeapon
          edged: true
          traits:
            - kind: attackEffects
              effects:
                - kind: save
                  type: con
                  effects: [{ kind: damage, amount: 10d6, type: poison }]
                  dc: 21
                  onSuccess: half
          endsOn: [hit]

- name: { en: Serpent Venom, fr: Venin de serpent }
  type: gear
  icon: poison-bottle
  price: 200
  notes:
    en: In a wound.
    fr: Blessure.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 11, onSuccess: half }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: damage, amount: 3d6, type: poison }]
    - id: coat
      name: { en: Coat a weapon, fr: Enduire une arme }
      nature: ex
      activation: bonus
      range: { type: personal }
      effects:
        - kind: enchantWeapon
          edged: true
          traits:
            - kind: attackEffects
              effects:
                - kind: save
                  type: con
                  effects: [{ kind: damage, amount: 3d6, type: poison }]
                  dc: 11
                  onSuccess: half
          endsOn: [hit]

- name: { en: Spider’s Sting, fr: Morsure d’araignée }
  type: gear
  icon: poison-bottle
  price: 200
  automated: false
  notes:
    en: "In a wound. Failing by 5 or more also leaves the victim Unconscious, until hurt or shaken."
    fr: "Blessure. Un échec de 5 ou plus laisse aussi la victime Inconsciente, jusqu’à une blessure ou une secousse."
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 13 }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: condition, id: poisoned, duration: 1 hour }]
    - id: coat
      name: { en: Coat a weapon, fr: Enduire une arme }
      nature: ex
      activation: bonus
      range: { type: personal }
      effects:
        - kind: enchantWeapon
          edged: true
          traits:
            - kind: attackEffects
              effects:
                - { kind: save, type: con, effects: [{ kind: condition, id: poisoned, duration: 1 hour }], dc: 13 }
          endsOn: [hit]

- name: { en: Torpor, fr: Torpeur }
  type: gear
  icon: poison-bottle
  price: 600
  notes:
    en: Swallowed.
    fr: Ingestion.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 15 }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: condition, id: poisoned, traits: [{ kind: quality, id: halfSpeed }], duration: 4d6 hours }]

- name: { en: Truth Serum, fr: Sérum de vérité }
  type: gear
  icon: poison-bottle
  price: 150
  notes:
    en: Swallowed. The victim cannot lie on purpose.
    fr: Ingestion. La victime ne peut mentir sciemment.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 11 }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: condition, id: poisoned, duration: 1 hour }]

- name: { en: Wyvern Poison, fr: Venin de vouivre }
  type: gear
  icon: poison-bottle
  price: 1200
  notes:
    en: In a wound.
    fr: Blessure.
  tags: [consumable]
  actions:
    - nature: ex
      activation: free
      descriptors: [poison]
      maxTargets: 1
      save: { type: con, dc: 14, onSuccess: half }
      name: { en: Expose to it, fr: Y exposer }
      effects: [{ kind: damage, amount: 7d6, type: poison }]
    - id: coat
      name: { en: Coat a weapon, fr: Enduire une arme }
      nature: ex
      activation: bonus
      range: { type: personal }
      effects:
        - kind: enchantWeapon
          edged: true
          traits:
            - kind: attackEffects
              effects:
                - kind: save
                  type: con
                  effects: [{ kind: damage, amount: 7d6, type: poison }]
                  dc: 14
                  onSuccess: half
          endsOn: [hit]
