- name: &nitharit { en: Nitharit, fr: Nitharite }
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
        - kind: poison
          name: *nitharit
          dc: 13
          initial: []
          secondary:
            - { kind: abilityDamage, ability: con, amount: 3d6 }

- name: &sassoneLeafResidue { en: Sassone Leaf Residue, fr: Poudre d’assonne }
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
        - kind: poison
          name: *sassoneLeafResidue
          dc: 16
          initial:
            - { kind: damage, amount: 2d12, type: untyped }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 1d6 }

- name: &malyssRootPaste { en: Malyss Root Paste, fr: Pâte de malyss }
  type: gear
  icon: plant-roots
  price: 500
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *malyssRootPaste
          dc: 16
          initial:
            - { kind: abilityDamage, ability: dex, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: dex, amount: 2d4 }

- name: &terinavRoot { en: Terinav Root, fr: Terrinave }
  type: gear
  icon: tree-roots
  price: 750
  tags: [contact]
  notes:
    en: Works by contact.
    fr: Agit par contact.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *terinavRoot
          dc: 16
          initial:
            - { kind: abilityDamage, ability: dex, amount: 1d6 }
          secondary:
            - { kind: abilityDamage, ability: dex, amount: 2d6 }

- name: &blackLotusExtract { en: Black Lotus Extract, fr: Extrait de lotus noir }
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
        - kind: poison
          name: *blackLotusExtract
          dc: 20
          initial:
            - { kind: abilityDamage, ability: con, amount: 3d6 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 3d6 }

- name: &dragonBile { en: Dragon Bile, fr: Bile de dragon }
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
        - kind: poison
          name: *dragonBile
          dc: 26
          initial:
            - { kind: abilityDamage, ability: str, amount: 3d6 }
          secondary: []

- name: &stripedToadstool { en: Striped Toadstool, fr: Entolome zébré }
  type: gear
  icon: spotted-mushroom
  price: 180
  notes:
    en: Must be swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *stripedToadstool
          dc: 11
          initial:
            - { kind: abilityDamage, ability: wis, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: wis, amount: 2d6 }
            - { kind: abilityDamage, ability: int, amount: 1d4 }

- name: &arsenic { en: Arsenic, fr: Arsenic }
  type: gear
  icon: poison-bottle
  price: 120
  notes:
    en: Must be swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *arsenic
          dc: 13
          initial:
            - { kind: abilityDamage, ability: con, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 1d8 }

- name: &idMoss { en: Id Moss, fr: Amnésite }
  type: gear
  icon: grass
  price: 125
  notes:
    en: Must be swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *idMoss
          dc: 14
          initial:
            - { kind: abilityDamage, ability: int, amount: 1d4 }
          secondary:
            - { kind: abilityDamage, ability: int, amount: 2d6 }

- name: &oilOfTaggit { en: Oil of Taggit, fr: Huile de taggit }
  type: gear
  icon: potion-ball
  price: 90
  notes:
    en: Must be swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *oilOfTaggit
          dc: 15
          initial: []
          secondary:
            - { kind: condition, id: unconscious, duration: 1d3 hours }

- name: &lichDust { en: Lich Dust, fr: Cendres de liche }
  type: gear
  icon: powder
  price: 250
  notes:
    en: Must be swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *lichDust
          dc: 17
          initial:
            - { kind: abilityDamage, ability: str, amount: 2d6 }
          secondary:
            - { kind: abilityDamage, ability: str, amount: 1d6 }

- name: &darkReaverPowder { en: Dark Reaver Powder, fr: Ténébreux vireux }
  type: gear
  icon: mushrooms
  price: 300
  notes:
    en: Must be swallowed.
    fr: Agit par ingestion.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *darkReaverPowder
          dc: 18
          initial:
            - { kind: abilityDamage, ability: con, amount: 2d6 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 1d6 }
            - { kind: abilityDamage, ability: str, amount: 1d6 }

- name: &ungolDust { en: Ungol Dust, fr: Cendres d’ungol }
  type: gear
  icon: dust-cloud
  price: 1000
  notes:
    en: Must be breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: poison
          name: *ungolDust
          dc: 15
          initial:
            - { kind: abilityDamage, ability: cha, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: cha, amount: 1d6 }
            - { kind: abilityDrain, ability: cha, amount: 1 }

- name: &insanityMist { en: Insanity Mist, fr: Brume de folie }
  type: gear
  icon: fog
  price: 1500
  notes:
    en: Must be breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: poison
          name: *insanityMist
          dc: 15
          initial:
            - { kind: abilityDamage, ability: wis, amount: 1d4 }
          secondary:
            - { kind: abilityDamage, ability: wis, amount: 2d6 }

- name: &burntOthurFumes { en: Burnt Othur Fumes, fr: Vapeurs d’othur brûlé }
  type: gear
  icon: poison-gas
  price: 2100
  notes:
    en: Must be breathed in.
    fr: Agit par inhalation.
  actions:
    - nature: ex
      descriptors: [poison, inhaled]
      range: { type: reach }
      effects:
        - kind: poison
          name: *burntOthurFumes
          dc: 18
          initial:
            - { kind: abilityDrain, ability: con, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 3d6 }

- name: &blackAdderVenom { en: Black Adder Venom, fr: Venin de vipère à tête noire }
  type: gear
  icon: snake
  price: 120
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *blackAdderVenom
          dc: 11
          initial:
            - { kind: abilityDamage, ability: con, amount: 1d6 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 1d6 }

- name: &smallCentipedePoison { en: Small Centipede Poison, fr: Venin de mille-pattes monstrueux (taille P) }
  type: gear
  icon: centipede
  price: 90
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *smallCentipedePoison
          dc: 11
          initial:
            - { kind: abilityDamage, ability: dex, amount: 1d2 }
          secondary:
            - { kind: abilityDamage, ability: dex, amount: 1d2 }

- name: &bloodroot { en: Bloodroot, fr: Tormentille }
  type: gear
  icon: plant-roots
  price: 100
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *bloodroot
          dc: 12
          initial: []
          secondary:
            - { kind: abilityDamage, ability: con, amount: 1d4 }
            - { kind: abilityDamage, ability: wis, amount: 1d3 }

- name: &drowPoison { en: Drow Poison, fr: Poison drow }
  type: gear
  icon: poison-bottle
  price: 75
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *drowPoison
          dc: 13
          initial:
            - { kind: condition, id: unconscious, duration: 1 minute }
          secondary:
            - { kind: condition, id: unconscious, duration: 2d4 hours }

- name: &greenbloodOil { en: Greenblood Oil, fr: Extrait de sanvert }
  type: gear
  icon: potion-ball
  price: 100
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *greenbloodOil
          dc: 13
          initial:
            - { kind: abilityDamage, ability: con, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 1d2 }

- name: &blueWhinnis { en: Blue Whinnis, fr: Ajonc à feuilles bleues }
  type: gear
  icon: falling-leaf
  price: 120
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *blueWhinnis
          dc: 14
          initial:
            - { kind: abilityDamage, ability: con, amount: 1 }
          secondary:
            - { kind: condition, id: unconscious, duration: 1d3 hours }

- name: &mediumSpiderVenom { en: Medium Spider Venom, fr: Venin d’araignée monstrueuse (taille M) }
  type: gear
  icon: long-legged-spider
  price: 150
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *mediumSpiderVenom
          dc: 14
          initial:
            - { kind: abilityDamage, ability: str, amount: 1d4 }
          secondary:
            - { kind: abilityDamage, ability: str, amount: 1d4 }

- name: &shadowEssence { en: Shadow Essence, fr: Essence d’ombre }
  type: gear
  icon: ghost
  price: 250
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *shadowEssence
          dc: 17
          initial:
            - { kind: abilityDrain, ability: str, amount: 1 }
          secondary:
            - { kind: abilityDamage, ability: str, amount: 2d6 }

- name: &wyvernPoison { en: Wyvern Poison, fr: Venin de wiverne }
  type: gear
  icon: wyvern
  price: 3000
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *wyvernPoison
          dc: 17
          initial:
            - { kind: abilityDamage, ability: con, amount: 2d6 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 2d6 }

- name: &largeScorpionVenom { en: Large Scorpion Venom, fr: Venin de scorpion monstrueux (taille G) }
  type: gear
  icon: scorpion
  price: 200
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *largeScorpionVenom
          dc: 18
          initial:
            - { kind: abilityDamage, ability: str, amount: 1d6 }
          secondary:
            - { kind: abilityDamage, ability: str, amount: 1d6 }

- name: &giantWaspPoison { en: Giant Wasp Poison, fr: Venin de guêpe géante }
  type: gear
  icon: wasp-sting
  price: 210
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *giantWaspPoison
          dc: 18
          initial:
            - { kind: abilityDamage, ability: dex, amount: 1d6 }
          secondary:
            - { kind: abilityDamage, ability: dex, amount: 1d6 }

- name: &deathblade { en: Deathblade, fr: Mortelame }
  type: gear
  icon: dripping-blade
  price: 1800
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *deathblade
          dc: 20
          initial:
            - { kind: abilityDamage, ability: con, amount: 1d6 }
          secondary:
            - { kind: abilityDamage, ability: con, amount: 2d6 }

- name: &purpleWormPoison { en: Purple Worm Poison, fr: Venin de ver pourpre }
  type: gear
  icon: worm-mouth
  price: 700
  notes:
    en: Needs a wound.
    fr: Agit par blessure.
  actions:
    - nature: ex
      descriptors: [poison]
      range: { type: reach }
      effects:
        - kind: poison
          name: *purpleWormPoison
          dc: 24
          initial:
            - { kind: abilityDamage, ability: str, amount: 1d6 }
          secondary:
            - { kind: abilityDamage, ability: str, amount: 2d6 }
