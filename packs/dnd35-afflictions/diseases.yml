- name: &blindingSickness { en: Blinding Sickness, fr: Croupissure }
  type: ability
  icon: blindfold
  automated: false
  notes:
    en: Must be swallowed. Whenever it takes 2 or more Strength, the GM calls for another DC 16 Fortitude save and blinds the victim for good on a failure.
    fr: Agit par ingestion. Chaque fois qu’elle ôte au moins 2 points de Force, le MJ demande un autre jet de Vigueur DD 16 et, en cas d’échec, aveugle la victime pour de bon.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: disease
          name: *blindingSickness
          dc: 16
          incubation: 1d3 days
          effects:
            - { kind: abilityDamage, ability: str, amount: 1d4 }

- name: &cackleFever { en: Cackle Fever, fr: Fièvre gloussante }
  type: ability
  icon: screaming
  notes:
    en: Must be breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [disease, inhaled]
      range: { type: reach }
      effects:
        - kind: disease
          name: *cackleFever
          dc: 16
          incubation: 1 day
          effects:
            - { kind: abilityDamage, ability: wis, amount: 1d6 }

- name: &demonFever { en: Demon Fever, fr: Peste infernale }
  type: ability
  icon: daemon-skull
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: disease
          name: *demonFever
          dc: 18
          incubation: 1 day
          effects:
            - kind: save
              type: fort
              dc: 18
              descriptors: [disease]
              effects:
                - { kind: abilityDamage, ability: con, amount: 1d6-1 }
                - { kind: abilityDrain, ability: con, amount: 1 }
              onSuccess: [{ kind: abilityDamage, ability: con, amount: 1d6 }]

- name: &devilChills { en: Devil Chills, fr: Diantrespasme }
  type: ability
  icon: frozen-body
  notes:
    en: Needs a wound. It takes three saves in a row to cure.
    fr: Agit par blessure. Il faut trois réussites de suite pour en guérir.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: disease
          name: *devilChills
          dc: 14
          incubation: 1d4 days
          savesToCure: 3
          effects:
            - { kind: abilityDamage, ability: str, amount: 1d4 }

- name: &filthFever { en: Filth Fever, fr: Fièvre des marais }
  type: ability
  icon: rat
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: disease
          name: *filthFever
          dc: 12
          incubation: 1d3 days
          effects:
            - { kind: abilityDamage, ability: dex, amount: 1d3 }
            - { kind: abilityDamage, ability: con, amount: 1d3 }

- name: &mindfire { en: Mindfire, fr: Bouille-crâne }
  type: ability
  icon: burning-skull
  notes:
    en: Must be breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [disease, inhaled]
      range: { type: reach }
      effects:
        - kind: disease
          name: *mindfire
          dc: 12
          incubation: 1 day
          effects:
            - { kind: abilityDamage, ability: int, amount: 1d4 }

- name: &mummyRot { en: Mummy Rot, fr: Putréfaction de momie }
  type: ability
  icon: mummy-head
  notes:
    en: Works by contact. Saves hold it off, but only magic cures it.
    fr: Agit par contact. Les sauvegardes la contiennent, mais seule la magie la guérit.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: disease
          name: *mummyRot
          dc: 20
          incubation: 1 day
          savesToCure: 0
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d6 }

- name: &redAche { en: Red Ache, fr: Mal rouge }
  type: ability
  icon: virus
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [disease]
      range: { type: reach }
      effects:
        - kind: disease
          name: *redAche
          dc: 15
          incubation: 1d3 days
          effects:
            - { kind: abilityDamage, ability: str, amount: 1d6 }

- name: &shakes { en: Shakes, fr: Tremblote }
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
        - kind: disease
          name: *shakes
          dc: 13
          incubation: 1 day
          effects:
            - { kind: abilityDamage, ability: dex, amount: 1d8 }

- name: &slimyDoom { en: Slimy Doom, fr: Mort vaseuse }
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
        - kind: disease
          name: *slimyDoom
          dc: 14
          incubation: 1 day
          effects:
            - kind: save
              type: fort
              dc: 14
              descriptors: [disease]
              effects:
                - { kind: abilityDamage, ability: con, amount: 1d4-1 }
                - { kind: abilityDrain, ability: con, amount: 1 }
              onSuccess: [{ kind: abilityDamage, ability: con, amount: 1d4 }]
