- name: { en: Arsenic, fr: Arsenic }
  type: gear
  icon: poison-bottle
  price: 120
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Arsenic, fr: Arsenic }
          type: poison
          dc: 13
          onset: 10 minutes
          every: 1 minute
          times: 4
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1d2 }]

- name: { en: Belladonna, fr: Belladone }
  type: gear
  icon: poison-bottle
  price: 100
  automated: false
  notes:
    en: Works when swallowed. It also allows one save to throw off lycanthropy caught within the hour.
    fr: Agit par ingestion. Elle permet aussi un jet pour guérir d’une lycanthropie contractée dans l’heure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Belladonna, fr: Belladone }
          type: poison
          dc: 14
          onset: 10 minutes
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: str, amount: 1d2 }]

- name: { en: Black Adder Venom, fr: Venin de vipère à tête noire }
  type: gear
  icon: snake
  price: 120
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Black Adder Venom, fr: Venin de vipère à tête noire }
          type: poison
          dc: 11
          every: 1 round
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1d2 }]

- name: { en: Black Lotus Extract, fr: Extrait de lotus noir }
  type: gear
  icon: lotus-flower
  price: 4500
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Black Lotus Extract, fr: Extrait de lotus noir }
          type: poison
          dc: 20
          onset: 1 minute
          every: 1 round
          times: 6
          cure: 2
          effects: [{ kind: abilityDamage, ability: con, amount: 1d6 }]

- name: { en: Bloodroot, fr: Tormentille }
  type: gear
  icon: plant-roots
  price: 100
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Bloodroot, fr: Tormentille }
          type: poison
          dc: 12
          onset: 1 round
          every: 1 round
          times: 4
          cure: 1
          effects:
            - { kind: abilityDamage, ability: con, amount: 1 }
            - { kind: abilityDamage, ability: wis, amount: 1 }

- name: { en: Blue Whinnis, fr: Ajonc à feuilles bleues }
  type: gear
  icon: falling-leaf
  price: 120
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Blue Whinnis, fr: Ajonc à feuilles bleues }
          type: poison
          dc: 14
          every: 1 round
          times: 2
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1 }]
          secondary: [{ kind: condition, id: unconscious, duration: 1d3 hours }]

- name: { en: Burnt Othur Fumes, fr: Vapeurs d’othur brûlé }
  type: gear
  icon: poison-gas
  price: 2100
  notes:
    en: Works when breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Burnt Othur Fumes, fr: Vapeurs d’othur brûlé }
          type: poison
          dc: 18
          every: 1 round
          times: 6
          cure: 2
          effects: [{ kind: abilityDrain, ability: con, amount: 1 }]
          secondary: [{ kind: abilityDamage, ability: con, amount: 1d3 }]

- name: { en: Dark Reaver Powder, fr: Ténébreux vireux }
  type: gear
  icon: mushrooms
  price: 800
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Dark Reaver Powder, fr: Ténébreux vireux }
          type: poison
          dc: 18
          onset: 10 minutes
          every: 1 minute
          times: 6
          cure: 2
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d3 }
            - { kind: abilityDamage, ability: str, amount: 1 }

- name: { en: Deathblade, fr: Mortelame }
  type: gear
  icon: dripping-blade
  price: 1800
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Deathblade, fr: Mortelame }
          type: poison
          dc: 20
          every: 1 round
          times: 6
          cure: 2
          effects: [{ kind: abilityDamage, ability: con, amount: 1d3 }]

- name: { en: Dragon Bile, fr: Bile de dragon }
  type: gear
  icon: dragon-head
  price: 1500
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Dragon Bile, fr: Bile de dragon }
          type: poison
          dc: 26
          every: 1 round
          times: 6
          effects: [{ kind: abilityDamage, ability: str, amount: 1d3 }]

- name: { en: Drow Poison, fr: Poison drow }
  type: gear
  icon: poison-bottle
  price: 75
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Drow Poison, fr: Poison drow }
          type: poison
          dc: 13
          every: 1 minute
          times: 2
          cure: 1
          effects: [{ kind: condition, id: unconscious, duration: 1 minute }]
          secondary: [{ kind: condition, id: unconscious, duration: 2d4 hours }]

- name: { en: Giant Wasp Poison, fr: Venin de guêpe géante }
  type: gear
  icon: wasp-sting
  price: 210
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Giant Wasp Poison, fr: Venin de guêpe géante }
          type: poison
          dc: 18
          every: 1 round
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: dex, amount: 1d2 }]

- name: { en: Greenblood Oil, fr: Extrait de sanvert }
  type: gear
  icon: potion-ball
  price: 100
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Greenblood Oil, fr: Extrait de sanvert }
          type: poison
          dc: 13
          every: 1 round
          times: 4
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1 }]

- name: { en: Hemlock, fr: Ciguë }
  type: gear
  icon: poison-bottle
  price: 2500
  automated: false
  notes:
    en: Works when swallowed. A victim that loses all its Dexterity suffocates.
    fr: Agit par ingestion. Une victime qui perd toute sa Dextérité étouffe.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Hemlock, fr: Ciguë }
          type: poison
          dc: 18
          onset: 10 minutes
          every: 1 minute
          times: 6
          cure: 2
          effects: [{ kind: abilityDamage, ability: dex, amount: 1d6 }]

- name: { en: Id Moss, fr: Amnésite }
  type: gear
  icon: grass
  price: 125
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Id Moss, fr: Amnésite }
          type: poison
          dc: 14
          onset: 10 minutes
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: int, amount: 1d3 }]

- name: { en: Insanity Mist, fr: Brume de folie }
  type: gear
  icon: fog
  price: 1500
  notes:
    en: Works when breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Insanity Mist, fr: Brume de folie }
          type: poison
          dc: 15
          every: 1 round
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: wis, amount: 1d3 }]

- name: { en: King’s Sleep, fr: Sommeil du roi }
  type: gear
  icon: poison-bottle
  price: 5000
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: King’s Sleep, fr: Sommeil du roi }
          type: poison
          dc: 19
          onset: 1 day
          every: 1 day
          cure: 2
          effects: [{ kind: abilityDrain, ability: con, amount: 1 }]

- name: { en: Large Scorpion Venom, fr: Venin de scorpion monstrueux (taille G) }
  type: gear
  icon: scorpion
  price: 200
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Large Scorpion Venom, fr: Venin de scorpion monstrueux (taille G) }
          type: poison
          dc: 17
          every: 1 round
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: str, amount: 1d2 }]

- name: { en: Lich Dust, fr: Cendres de liche }
  type: gear
  icon: powder
  price: 400
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Lich Dust, fr: Cendres de liche }
          type: poison
          dc: 17
          onset: 10 minutes
          every: 1 minute
          times: 6
          cure: 2
          effects: [{ kind: abilityDamage, ability: str, amount: 1d3 }]

- name: { en: Malyass Root Paste, fr: Pâte de malyss }
  type: gear
  icon: plant-roots
  price: 250
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Malyass Root Paste, fr: Pâte de malyss }
          type: poison
          dc: 16
          onset: 1 minute
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: dex, amount: 1d2 }]

- name: { en: Medium Spider Venom, fr: Venin d’araignée monstrueuse (taille M) }
  type: gear
  icon: long-legged-spider
  price: 150
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Medium Spider Venom, fr: Venin d’araignée monstrueuse (taille M) }
          type: poison
          dc: 14
          every: 1 round
          times: 4
          cure: 1
          effects: [{ kind: abilityDamage, ability: str, amount: 1d2 }]

- name: { en: Nightmare Vapor, fr: Vapeur de cauchemar }
  type: gear
  icon: poison-bottle
  price: 1800
  notes:
    en: Works when breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Nightmare Vapor, fr: Vapeur de cauchemar }
          type: poison
          dc: 20
          every: 1 round
          times: 6
          cure: 2
          effects:
            - { kind: abilityDamage, ability: wis, amount: 1 }
            - { kind: condition, id: confused, duration: 1 round }

- name: { en: Nitharit, fr: Nitharite }
  type: gear
  icon: powder
  price: 650
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Nitharit, fr: Nitharite }
          type: poison
          dc: 13
          onset: 1 minute
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1d3 }]

- name: { en: Oil of Taggit, fr: Huile de taggit }
  type: gear
  icon: potion-ball
  price: 90
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Oil of Taggit, fr: Huile de taggit }
          type: poison
          dc: 15
          onset: 1 minute
          cure: 1
          effects: [{ kind: condition, id: unconscious, duration: 1d3 hours }]

- name: { en: Purple Worm Poison, fr: Venin de ver pourpre }
  type: gear
  icon: worm-mouth
  price: 700
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Purple Worm Poison, fr: Venin de ver pourpre }
          type: poison
          dc: 24
          every: 1 round
          times: 6
          cure: 2
          effects: [{ kind: abilityDamage, ability: str, amount: 1d3 }]

- name: { en: Sassone Leaf Residue, fr: Poudre d’assonne }
  type: gear
  icon: falling-leaf
  price: 300
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Sassone Leaf Residue, fr: Poudre d’assonne }
          type: poison
          dc: 16
          onset: 1 minute
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: damage, amount: 2d12, type: untyped }]
          secondary: [{ kind: abilityDamage, ability: con, amount: 1 }]

- name: { en: Shadow Essence, fr: Essence d’ombre }
  type: gear
  icon: ghost
  price: 250
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Shadow Essence, fr: Essence d’ombre }
          type: poison
          dc: 17
          every: 1 round
          times: 6
          cure: 1
          effects: [{ kind: abilityDrain, ability: str, amount: 1 }]
          secondary: [{ kind: abilityDamage, ability: str, amount: 1d2 }]

- name: { en: Small Centipede Poison, fr: Venin de mille-pattes monstrueux (taille P) }
  type: gear
  icon: centipede
  price: 90
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Small Centipede Poison, fr: Venin de mille-pattes monstrueux (taille P) }
          type: poison
          dc: 11
          every: 1 round
          times: 4
          cure: 1
          effects: [{ kind: abilityDamage, ability: dex, amount: 1 }]

- name: { en: Striped Toadstool, fr: Entolome zébré }
  type: gear
  icon: spotted-mushroom
  price: 180
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Striped Toadstool, fr: Entolome zébré }
          type: poison
          dc: 11
          onset: 10 minutes
          every: 1 minute
          times: 4
          cure: 1
          effects:
            - { kind: abilityDamage, ability: wis, amount: 1d3 }
            - { kind: abilityDamage, ability: int, amount: 1 }

- name: { en: Tears of Death, fr: Larmes de mort }
  type: gear
  icon: poison-bottle
  price: 6500
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Tears of Death, fr: Larmes de mort }
          type: poison
          dc: 22
          onset: 1 minute
          every: 1 minute
          times: 6
          effects:
            - { kind: abilityDamage, ability: con, amount: 1d6 }
            - { kind: condition, id: paralyzed, duration: 1 minute }

- name: { en: Terinav Root, fr: Terrinave }
  type: gear
  icon: tree-roots
  price: 400
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Terinav Root, fr: Terrinave }
          type: poison
          dc: 16
          onset: 1 minute
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: dex, amount: 1d3 }]

- name: { en: Ungol Dust, fr: Cendres d’ungol }
  type: gear
  icon: dust-cloud
  price: 1000
  notes:
    en: Works when breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Ungol Dust, fr: Cendres d’ungol }
          type: poison
          dc: 15
          every: 1 round
          times: 4
          cure: 1
          effects: [{ kind: abilityDrain, ability: cha, amount: 1 }]
          secondary: [{ kind: abilityDamage, ability: cha, amount: 1d2 }]

- name: { en: Wolfsbane, fr: Aconit }
  type: gear
  icon: poison-bottle
  price: 500
  notes:
    en: Works when swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Wolfsbane, fr: Aconit }
          type: poison
          dc: 16
          onset: 10 minutes
          every: 1 minute
          times: 6
          cure: 1
          effects: [{ kind: abilityDamage, ability: con, amount: 1d3 }]

- name: { en: Wyvern Poison, fr: Venin de wiverne }
  type: gear
  icon: wyvern
  price: 3000
  notes:
    en: Works through a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: affliction
          name: { en: Wyvern Poison, fr: Venin de wiverne }
          type: poison
          dc: 17
          every: 1 round
          times: 6
          cure: 2
          effects: [{ kind: abilityDamage, ability: con, amount: 1d4 }]
