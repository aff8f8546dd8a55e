- name: { en: Blinding Sickness, fr: Croupissure }
  type: ability
  icon: blindfold
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Blinding Sickness, fr: Croupissure }
          type: disease
          dc: 16
          onset: 1d3 days
          every: 1 day
          cure: 2
          effects:
            - kind: roll
              amount: 1d4
              effects:
                - { kind: abilityDamage, ability: str, amount: "@roll" }
                - { kind: save, type: fort, dc: 16, effects: [{ kind: condition, id: blinded }], when: ["@roll>=3"] }

- name: { en: Bubonic Plague, fr: Peste bubonique }
  type: ability
  icon: virus
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Bubonic Plague, fr: Peste bubonique }
          type: disease
          dc: 17
          onset: 1 day
          every: 1 day
          cure: 2
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d4 }
            - { kind: abilityDamage, ability: cha, amount: 1 }
            - { kind: condition, id: fatigued, when: ["!foe:fatigued"] }

- name: { en: Cackle Fever, fr: Fièvre gloussante }
  type: ability
  icon: screaming
  notes:
    en: Works when breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [disease, inhaled]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Cackle Fever, fr: Fièvre gloussante }
          type: disease
          dc: 16
          onset: 1 day
          every: 1 day
          cure: 2
          effects: [{ kind: abilityDamage, ability: wis, amount: 1d6 }]

- name: { en: Demon Fever, fr: Peste infernale }
  type: ability
  icon: daemon-skull
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Demon Fever, fr: Peste infernale }
          type: disease
          dc: 18
          onset: 1 day
          every: 1 day
          cure: 2
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d6-1 }
            - kind: save
              type: fort
              dc: 18
              effects: [{ kind: abilityDrain, ability: con, amount: 1 }]
              onSuccess: [{ kind: abilityDamage, ability: con, amount: 1 }]

- name: { en: Devil Chills, fr: Diantrespasme }
  type: ability
  icon: frozen-body
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Devil Chills, fr: Diantrespasme }
          type: disease
          dc: 14
          onset: 1d4 days
          every: 1 day
          cure: 3
          effects: [{ kind: abilityDamage, ability: str, amount: 1d4 }]

- name: { en: Filth Fever, fr: Fièvre des marais }
  type: ability
  icon: rat
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Filth Fever, fr: Fièvre des marais }
          type: disease
          dc: 12
          onset: 1d3 days
          every: 1 day
          cure: 2
          effects:
            - { kind: abilityDamage, ability: dex, amount: 1d3 }
            - { kind: abilityDamage, ability: con, amount: 1d3 }

- name: { en: Leprosy, fr: Lèpre }
  type: ability
  icon: virus
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Leprosy, fr: Lèpre }
          type: disease
          dc: 12
          onset: 2d4 weeks
          every: 1 week
          cure: 2
          effects: [{ kind: abilityDamage, ability: cha, amount: 1d2 }]
          laterDc: 20

- name: { en: Mindfire, fr: Bouille-crâne }
  type: ability
  icon: burning-skull
  notes:
    en: Works when breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [disease, inhaled]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Mindfire, fr: Bouille-crâne }
          type: disease
          dc: 12
          onset: 1 day
          every: 1 day
          cure: 2
          effects: [{ kind: abilityDamage, ability: int, amount: 1d4 }]

- name: { en: Red Ache, fr: Mal rouge }
  type: ability
  icon: virus
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Red Ache, fr: Mal rouge }
          type: disease
          dc: 15
          onset: 1d3 days
          every: 1 day
          cure: 2
          effects: [{ kind: abilityDamage, ability: str, amount: 1d6 }]

- name: { en: Shakes, fr: Tremblote }
  type: ability
  icon: virus
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Shakes, fr: Tremblote }
          type: disease
          dc: 13
          onset: 1 day
          every: 1 day
          cure: 2
          effects: [{ kind: abilityDamage, ability: dex, amount: 1d8 }]

- name: { en: Slimy Doom, fr: Mort vaseuse }
  type: ability
  icon: slime
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Slimy Doom, fr: Mort vaseuse }
          type: disease
          dc: 14
          onset: 1 day
          every: 1 day
          cure: 2
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d4-1 }
            - kind: save
              type: fort
              dc: 14
              effects: [{ kind: abilityDrain, ability: con, amount: 1 }]
              onSuccess: [{ kind: abilityDamage, ability: con, amount: 1 }]
