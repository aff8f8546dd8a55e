- name: { en: Ring of protection +1, fr: Anneau de protection +1 }
  type: gear
  tags: [jewelry]
  icon: ring
  price: 2000
  nature: su
  traits:
    - { kind: modifier, to: ac, value: 1, type: deflection }

- name: { en: Ring of protection +2, fr: Anneau de protection +2 }
  type: gear
  tags: [jewelry]
  icon: ring
  price: 8000
  nature: su
  traits:
    - { kind: modifier, to: ac, value: 2, type: deflection }

- name: { en: Ring of protection +3, fr: Anneau de protection +3 }
  type: gear
  tags: [jewelry]
  icon: ring
  price: 18000
  nature: su
  traits:
    - { kind: modifier, to: ac, value: 3, type: deflection }

- name: { en: Cloak of resistance +1, fr: Cape de résistance +1 }
  type: gear
  tags: [cloak]
  icon: cloak
  price: 1000
  weight: 1
  nature: su
  traits:
    - { kind: modifier, to: save, value: 1, type: resistance }

- name: { en: Cloak of resistance +2, fr: Cape de résistance +2 }
  type: gear
  tags: [cloak]
  icon: cloak
  price: 4000
  weight: 1
  nature: su
  traits:
    - { kind: modifier, to: save, value: 2, type: resistance }

- name: { en: Cloak of resistance +3, fr: Cape de résistance +3 }
  type: gear
  tags: [cloak]
  icon: cloak
  price: 9000
  weight: 1
  nature: su
  traits:
    - { kind: modifier, to: save, value: 3, type: resistance }

- name: { en: Amulet of natural armor +1, fr: Amulette d’armure naturelle +1 }
  type: gear
  tags: [jewelry]
  icon: tribal-pendant
  price: 2000
  nature: su
  traits:
    - { kind: modifier, to: ac, value: 1, type: naturalEnhancement }

- name: { en: Bracers of armor +2, fr: Bracelets d’armure +2 }
  type: gear
  icon: bracers
  price: 4000
  weight: 1
  tags: [bracers, force]
  nature: su
  traits:
    - { kind: modifier, to: ac, value: 2, type: armor }

- name: { en: Gauntlets of ogre power, fr: Gantelets d’ogre }
  type: gear
  tags: [clothing]
  icon: gauntlet
  price: 4000
  weight: 4
  nature: su
  traits:
    - { kind: modifier, to: str, value: 2, type: enhancement }

- name: { en: Belt of giant strength +4, fr: Ceinturon de force de géant +4 }
  type: gear
  tags: [clothing]
  icon: belt
  price: 16000
  weight: 1
  nature: su
  traits:
    - { kind: modifier, to: str, value: 4, type: enhancement }

- name: { en: Gloves of dexterity +2, fr: Gants de Dextérité +2 }
  type: gear
  tags: [clothing]
  icon: gloves
  price: 4000
  nature: su
  traits:
    - { kind: modifier, to: dex, value: 2, type: enhancement }

- name: { en: Gloves of dexterity +4, fr: Gants de Dextérité +4 }
  type: gear
  tags: [clothing]
  icon: gloves
  price: 16000
  nature: su
  traits:
    - { kind: modifier, to: dex, value: 4, type: enhancement }

- name: { en: Amulet of health +2, fr: Amulette de santé +2 }
  type: gear
  tags: [jewelry]
  icon: heart-necklace
  price: 4000
  nature: su
  traits:
    - { kind: modifier, to: con, value: 2, type: enhancement }

- name: { en: Amulet of health +4, fr: Amulette de santé +4 }
  type: gear
  tags: [jewelry]
  icon: heart-necklace
  price: 16000
  nature: su
  traits:
    - { kind: modifier, to: con, value: 4, type: enhancement }

- name: { en: Headband of intellect +2, fr: Bandeau d’intelligence +2 }
  type: gear
  tags: [headgear]
  icon: tiara
  price: 4000
  nature: su
  traits:
    - { kind: modifier, to: int, value: 2, type: enhancement }

- name: { en: Headband of intellect +4, fr: Bandeau d’intelligence +4 }
  type: gear
  tags: [headgear]
  icon: tiara
  price: 16000
  nature: su
  traits:
    - { kind: modifier, to: int, value: 4, type: enhancement }

- name: { en: Periapt of wisdom +2, fr: Charme de Sagesse +2 }
  type: gear
  tags: [jewelry]
  icon: gem-pendant
  price: 4000
  nature: su
  traits:
    - { kind: modifier, to: wis, value: 2, type: enhancement }

- name: { en: Periapt of wisdom +4, fr: Charme de Sagesse +4 }
  type: gear
  tags: [jewelry]
  icon: gem-pendant
  price: 16000
  nature: su
  traits:
    - { kind: modifier, to: wis, value: 4, type: enhancement }

- name: { en: Cloak of charisma +2, fr: Cape de Charisme +2 }
  type: gear
  tags: [cloak]
  icon: cape
  price: 4000
  weight: 2
  nature: su
  traits:
    - { kind: modifier, to: cha, value: 2, type: enhancement }

- name: { en: Cloak of charisma +4, fr: Cape de Charisme +4 }
  type: gear
  tags: [cloak]
  icon: cape
  price: 16000
  weight: 2
  nature: su
  traits:
    - { kind: modifier, to: cha, value: 4, type: enhancement }

- name: { en: Longsword +1, fr: Épée longue +1 }
  type: weapon
  price: 2315
  weight: 4
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Longsword +1 (two hands), fr: Épée longue +1 (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]
  key: longswordPlus1
  enhancement: 1

- name: { en: Cold iron longsword, fr: Épée longue en fer froid }
  type: weapon
  price: 30
  weight: 4
  tags: [coldIron]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Cold iron longsword (two hands), fr: Épée longue en fer froid (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]

- name: { en: Silvered dagger, fr: Dague en argent alchimique }
  type: weapon
  icon: plain-dagger
  price: 22
  weight: 1
  tags: [light, finesse, silver]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d4-1, type: piercing, tags: [slashing], strength: 1 }]
    - id: thrown
      name: { en: Silvered dagger (thrown), fr: Dague en argent alchimique (lancer) }
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, threat: 19 }
      effects: [{ kind: damage, amount: 1d4-1, type: piercing, tags: [slashing], strength: 1 }]

- name: { en: Silvered greatsword, fr: Épée à deux mains en argent }
  type: weapon
  icon: shining-sword
  price: 230
  weight: 8
  tags: [twoHanded, silver]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 2d6-1, type: slashing, strength: 1.5 }]
