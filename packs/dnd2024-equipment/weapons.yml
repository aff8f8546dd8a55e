- name: { en: Battleaxe, fr: Hache d’armes }
  type: weapon
  icon: battle-axe
  price: 10
  weight: 4
  tags: [martial, versatile, topple]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: slashing }]
    - id: twoHanded
      name: { en: Battleaxe (two hands), fr: Hache d’armes (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: slashing }]

- name: { en: Blowgun, fr: Sarbacane }
  type: weapon
  icon: straight-pipe
  price: 10
  weight: 1
  tags: [martial, loading, vex, blowgun]
  actions:
    - activation: attack
      range: { type: fixed, feet: 25, long: 100 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1+@mod, type: piercing }]

- name: { en: Club, fr: Gourdin }
  type: weapon
  icon: wood-club
  price: 0.1
  weight: 2
  tags: [simple, light, slow]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d4+@mod, type: bludgeoning }]

- name: { en: Dagger, fr: Dague }
  type: weapon
  icon: plain-dagger
  price: 2
  weight: 1
  tags: [simple, finesse, light, thrown, nick]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d4+@mod, type: piercing }]
    - id: thrown
      name: { en: Dagger (thrown), fr: Dague (lancer) }
      activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4+@mod, type: piercing }]

- name: { en: Dart, fr: Fléchette }
  type: weapon
  icon: dart
  price: 0.05
  weight: 0.25
  tags: [simple, finesse, thrown, vex]
  actions:
    - activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4+@mod, type: piercing }]

- name: { en: Flail, fr: Fléau d’armes }
  type: weapon
  icon: flail
  price: 10
  weight: 2
  tags: [martial, sap]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: bludgeoning }]

- name: { en: Glaive, fr: Coutille }
  type: weapon
  icon: glaive
  price: 20
  weight: 6
  tags: [martial, heavy, twoHanded, reach, graze]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: slashing }]

- name: { en: Greataxe, fr: Hache à deux mains }
  type: weapon
  icon: war-axe
  price: 30
  weight: 7
  tags: [martial, heavy, twoHanded, cleave]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d12+@mod, type: slashing }]

- name: { en: Greatclub, fr: Massue }
  type: weapon
  icon: spiked-bat
  price: 0.2
  weight: 10
  tags: [simple, twoHanded, push]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: bludgeoning }]

- name: { en: Greatsword, fr: Épée à deux mains }
  type: weapon
  icon: two-handed-sword
  price: 50
  weight: 6
  tags: [martial, heavy, twoHanded, graze]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 2d6+@mod, type: slashing }]

- name: { en: Halberd, fr: Hallebarde }
  type: weapon
  icon: halberd
  price: 20
  weight: 6
  tags: [martial, heavy, twoHanded, reach, cleave]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: slashing }]

- name: { en: Hand Crossbow, fr: Arbalète de poing }
  type: weapon
  icon: crossbow
  price: 75
  weight: 3
  tags: [martial, light, loading, vex, crossbow]
  actions:
    - activation: attack
      range: { type: fixed, feet: 30, long: 120 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]

- name: { en: Handaxe, fr: Hachette }
  type: weapon
  icon: hatchet
  price: 5
  weight: 2
  tags: [simple, light, thrown, vex]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: slashing }]
    - id: thrown
      name: { en: Handaxe (thrown), fr: Hachette (lancer) }
      activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6+@mod, type: slashing }]

- name: { en: Heavy Crossbow, fr: Arbalète lourde }
  type: weapon
  icon: crossbow
  price: 50
  weight: 18
  tags: [martial, heavy, twoHanded, loading, push, crossbow]
  actions:
    - activation: attack
      range: { type: fixed, feet: 100, long: 400 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d10+@mod, type: piercing }]

- name: { en: Javelin, fr: Javeline }
  type: weapon
  icon: thrown-spear
  price: 0.5
  weight: 2
  tags: [simple, thrown, slow]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]
    - id: thrown
      name: { en: Javelin (thrown), fr: Javeline (lancer) }
      activation: attack
      range: { type: fixed, feet: 30, long: 120 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]

- name: { en: Lance, fr: Lance d’arçon }
  type: weapon
  icon: barbed-spear
  price: 10
  weight: 6
  notes:
    en: One hand is enough in the saddle.
    fr: Une main suffit en selle.
  tags: [martial, heavy, twoHanded, reach, topple]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: piercing }]

- name: { en: Light Crossbow, fr: Arbalète légère }
  type: weapon
  icon: crossbow
  price: 25
  weight: 5
  tags: [simple, twoHanded, loading, slow, crossbow]
  actions:
    - activation: attack
      range: { type: fixed, feet: 80, long: 320 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]

- name: { en: Light Hammer, fr: Marteau léger }
  type: weapon
  icon: flat-hammer
  price: 2
  weight: 2
  tags: [simple, light, thrown, nick]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d4+@mod, type: bludgeoning }]
    - id: thrown
      name: { en: Light Hammer (thrown), fr: Marteau léger (lancer) }
      activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4+@mod, type: bludgeoning }]

- name: { en: Longbow, fr: Arc long }
  type: weapon
  icon: high-shot
  price: 50
  weight: 2
  tags: [martial, heavy, twoHanded, slow, bow]
  actions:
    - activation: attack
      range: { type: fixed, feet: 150, long: 600 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]

- name: { en: Longsword, fr: Épée longue }
  type: weapon
  icon: broadsword
  price: 15
  weight: 3
  tags: [martial, versatile, sap]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: slashing }]
    - id: twoHanded
      name: { en: Longsword (two hands), fr: Épée longue (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: slashing }]

- name: { en: Mace, fr: Masse d’armes }
  type: weapon
  icon: flanged-mace
  price: 5
  weight: 4
  tags: [simple, sap]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: bludgeoning }]

- name: { en: Maul, fr: Maillet d’armes }
  type: weapon
  icon: thor-hammer
  price: 10
  weight: 10
  tags: [martial, heavy, twoHanded, topple]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 2d6+@mod, type: bludgeoning }]

- name: { en: Morningstar, fr: Morgenstern }
  type: weapon
  icon: spiked-mace
  price: 15
  weight: 4
  tags: [martial, sap]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]

- name: { en: Musket, fr: Mousquet }
  type: weapon
  icon: musket
  price: 500
  weight: 10
  tags: [martial, twoHanded, loading, slow, firearm]
  actions:
    - activation: attack
      range: { type: fixed, feet: 40, long: 120 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d12+@mod, type: piercing }]

- name: { en: Pike, fr: Pique }
  type: weapon
  icon: spear-hook
  price: 5
  weight: 18
  tags: [martial, heavy, twoHanded, reach, push]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: piercing }]

- name: { en: Pistol, fr: Pistolet }
  type: weapon
  icon: pistol-gun
  price: 250
  weight: 3
  tags: [martial, loading, vex, firearm]
  actions:
    - activation: attack
      range: { type: fixed, feet: 30, long: 90 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d10+@mod, type: piercing }]

- name: { en: Quarterstaff, fr: Bâton de combat }
  type: weapon
  icon: bo
  price: 0.2
  weight: 4
  tags: [simple, versatile, topple]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: bludgeoning }]
    - id: twoHanded
      name: { en: Quarterstaff (two hands), fr: Bâton de combat (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: bludgeoning }]

- name: { en: Rapier, fr: Rapière }
  type: weapon
  icon: stiletto
  price: 25
  weight: 2
  tags: [martial, finesse, vex]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]

- name: { en: Scimitar, fr: Cimeterre }
  type: weapon
  icon: crescent-blade
  price: 25
  weight: 3
  tags: [martial, finesse, light, nick]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: slashing }]

- name: { en: Shortbow, fr: Arc court }
  type: weapon
  icon: pocket-bow
  price: 25
  weight: 2
  tags: [simple, twoHanded, vex, bow]
  actions:
    - activation: attack
      range: { type: fixed, feet: 80, long: 320 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]

- name: { en: Shortsword, fr: Épée courte }
  type: weapon
  icon: gladius
  price: 10
  weight: 2
  tags: [martial, finesse, light, vex]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]

- name: { en: Sickle, fr: Serpe }
  type: weapon
  icon: sickle
  price: 1
  weight: 2
  tags: [simple, light, nick]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d4+@mod, type: slashing }]

- name: { en: Sling, fr: Fronde }
  type: weapon
  icon: sling
  price: 0.1
  tags: [simple, slow, sling]
  actions:
    - activation: attack
      range: { type: fixed, feet: 30, long: 120 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4+@mod, type: bludgeoning }]

- name: { en: Spear, fr: Lance }
  type: weapon
  icon: stone-spear
  price: 1
  weight: 3
  tags: [simple, thrown, versatile, sap]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]
    - id: twoHanded
      name: { en: Spear (two hands), fr: Lance (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]
    - id: thrown
      name: { en: Spear (thrown), fr: Lance (lancer) }
      activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]

- name: { en: Trident, fr: Trident }
  type: weapon
  icon: trident
  price: 5
  weight: 4
  tags: [martial, thrown, versatile, topple]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]
    - id: twoHanded
      name: { en: Trident (two hands), fr: Trident (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: piercing }]
    - id: thrown
      name: { en: Trident (thrown), fr: Trident (lancer) }
      activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]

- name: { en: War Pick, fr: Pic de guerre }
  type: weapon
  icon: war-pick
  price: 5
  weight: 2
  tags: [martial, versatile, sap]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: piercing }]
    - id: twoHanded
      name: { en: War Pick (two hands), fr: Pic de guerre (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: piercing }]

- name: { en: Warhammer, fr: Marteau de guerre }
  type: weapon
  icon: warhammer
  price: 15
  weight: 5
  tags: [martial, versatile, push]
  actions:
    - activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: bludgeoning }]
    - id: twoHanded
      name: { en: Warhammer (two hands), fr: Marteau de guerre (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d10+@mod, type: bludgeoning }]

- name: { en: Whip, fr: Fouet }
  type: weapon
  icon: whip
  price: 2
  weight: 3
  tags: [martial, finesse, reach, slow]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: {}
      effects: [{ kind: damage, amount: 1d4+@mod, type: slashing }]
