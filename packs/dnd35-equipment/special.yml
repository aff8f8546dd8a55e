- name: { en: Cold iron longsword, fr: Épée longue en fer froid }
  type: weapon
  price: 30
  weight: 4
  tags: [martial, coldIron]
  traits: [{ kind: baseWeapon, weapon: longsword }]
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
  tags: [simple, light, finesse, silver]
  traits: [{ kind: baseWeapon, weapon: dagger }]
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
  tags: [martial, twoHanded, silver]
  traits: [{ kind: baseWeapon, weapon: greatsword }]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 2d6-1, type: slashing, strength: 1.5 }]
