- name: { en: Gauntlet, fr: Gantelet }
  type: weapon
  icon: gauntlet
  price: 2
  weight: 1
  tags: [simple, light, finesse, strapped, unarmed]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d3, type: bludgeoning, strength: 1 }]

- name: { en: Unarmed strike, fr: Attaque à mains nues }
  type: weapon
  icon: fist
  tags: [light, finesse, unarmed]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d3, type: bludgeoning, strength: 1, nonlethal: true }]

- name: { en: Dagger, fr: Dague }
  type: weapon
  icon: plain-dagger
  price: 2
  weight: 1
  tags: [simple, light, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1 }]
    - id: thrown
      name: { en: Dagger (thrown), fr: Dague (lancer) }
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, threat: 19 }
      effects: [{ kind: damage, amount: 1d4, type: piercing, tags: [slashing], strength: 1 }]

- name: { en: Punching dagger, fr: Dague coup-de-poing }
  type: weapon
  icon: plain-dagger
  price: 2
  weight: 1
  tags: [simple, light, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]

- name: { en: Spiked gauntlet, fr: Gantelet clouté }
  type: weapon
  icon: gauntlet
  price: 5
  weight: 1
  tags: [simple, light, finesse, strapped]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]

- name: { en: Light mace, fr: Masse d’armes légère }
  type: weapon
  icon: flanged-mace
  price: 5
  weight: 4
  tags: [simple, light, finesse]
  traits:
    - { kind: durability, hardness: 10, hitPoints: 10 }
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1 }]

- name: { en: Sickle, fr: Serpe }
  type: weapon
  icon: sickle
  price: 6
  weight: 2
  tags: [simple, light, finesse, trip]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]

- name: { en: Club, fr: Gourdin }
  type: weapon
  icon: wood-club
  weight: 3
  tags: [simple, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1 }]
    - id: thrown
      name: { en: Club (thrown), fr: Gourdin (lancer) }
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1 }]

- name: { en: Heavy mace, fr: Masse d’armes lourde }
  type: weapon
  icon: flanged-mace
  price: 12
  weight: 8
  tags: [simple]
  traits:
    - { kind: durability, hardness: 10, hitPoints: 20 }
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1 }]
    - id: twoHanded
      name: { en: Heavy mace (two hands), fr: Masse d’armes lourde (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5 }]

- name: { en: Morningstar, fr: Morgenstern }
  type: weapon
  icon: spiked-mace
  price: 8
  weight: 6
  tags: [simple, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1 }]
    - id: twoHanded
      name: { en: Morningstar (two hands), fr: Morgenstern (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, tags: [piercing], strength: 1.5 }]

- name: { en: Shortspear, fr: Épieu }
  type: weapon
  icon: barbed-spear
  price: 1
  weight: 3
  tags: [simple, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]
    - id: thrown
      name: { en: Shortspear (thrown), fr: Épieu (lancer) }
      activation: attack
      range: { type: fixed, feet: 100, increment: 20 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Longspear, fr: Pique }
  type: weapon
  icon: barbed-spear
  price: 5
  weight: 9
  tags: [simple, twoHanded, hafted, reach]
  automated: false
  notes:
    en: Double damage when readied against a charge.
    fr: Dégâts doublés si l’arme est préparée contre une charge.
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1.5 }]

- name: { en: Quarterstaff, fr: Bâton }
  type: weapon
  icon: bo
  weight: 4
  tags: [simple, twoHanded, hafted]
  automated: false
  notes:
    en: Fighting with both ends takes the two-weapon penalties, and the main end then adds Strength once.
    fr: Combattre avec les deux têtes impose les malus du combat à deux armes ; la tête principale n’ajoute alors qu’une fois la Force.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1.5 }]
    - id: otherEnd
      name: { en: Quarterstaff (other end), fr: Bâton (autre tête) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5 }]

- name: { en: Spear, fr: Lance }
  type: weapon
  icon: barbed-spear
  price: 2
  weight: 6
  tags: [simple, twoHanded, hafted]
  automated: false
  notes:
    en: Double damage when readied against a charge.
    fr: Dégâts doublés si l’arme est préparée contre une charge.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1.5 }]
    - id: thrown
      name: { en: Spear (thrown), fr: Lance (lancer) }
      activation: attack
      range: { type: fixed, feet: 100, increment: 20 }
      attack: { ranged: true, multiplier: 3 }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1 }]

- name: { en: Heavy crossbow, fr: Arbalète lourde }
  type: weapon
  icon: crossbow
  price: 50
  weight: 8
  tags: [simple, twoHanded, crossbow]
  notes: { en: Reloading is a full-round action., fr: Se recharge par une action complexe. }
  actions:
    - activation: attack
      range: { type: fixed, increment: 120 }
      attack: { ranged: true, threat: 19 }
      effects: [{ kind: damage, amount: 1d10, type: piercing }]

- name: { en: Light crossbow, fr: Arbalète légère }
  type: weapon
  icon: crossbow
  price: 35
  weight: 4
  tags: [simple, twoHanded, crossbow]
  notes: { en: Reloading is a move action., fr: Se recharge par une action de mouvement. }
  actions:
    - activation: attack
      range: { type: fixed, increment: 80 }
      attack: { ranged: true, threat: 19 }
      effects: [{ kind: damage, amount: 1d8, type: piercing }]

- name: { en: Dart, fr: Dard }
  type: weapon
  icon: dart
  price: 0.5
  weight: 0.5
  tags: [simple]
  actions:
    - activation: attack
      range: { type: fixed, feet: 100, increment: 20 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]

- name: { en: Javelin, fr: Javeline }
  type: weapon
  icon: thrown-spear
  price: 1
  weight: 2
  tags: [simple, hafted]
  actions:
    - activation: attack
      range: { type: fixed, feet: 150, increment: 30 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Sling, fr: Fronde }
  type: weapon
  icon: sling
  notes: { en: Reloading is a move action., fr: Se recharge par une action de mouvement. }
  tags: [simple, sling]
  actions:
    - activation: attack
      range: { type: fixed, increment: 50 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1 }]

- name: { en: Throwing axe, fr: Hache de lancer }
  type: weapon
  icon: battle-axe
  price: 8
  weight: 2
  tags: [martial, light, finesse, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]
    - id: thrown
      name: { en: Throwing axe (thrown), fr: Hache de lancer (lancer) }
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]

- name: { en: Light hammer, fr: Marteau léger }
  type: weapon
  icon: warhammer
  price: 1
  weight: 2
  tags: [martial, light, finesse, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1 }]
    - id: thrown
      name: { en: Light hammer (thrown), fr: Marteau léger (lancer) }
      activation: attack
      range: { type: fixed, feet: 100, increment: 20 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1 }]

- name: { en: Handaxe, fr: Hachette }
  type: weapon
  icon: battle-axe
  price: 6
  weight: 3
  tags: [martial, light, finesse, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]

- name: { en: Kukri, fr: Kukri }
  type: weapon
  icon: plain-dagger
  price: 8
  weight: 2
  tags: [martial, light, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 18, iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: slashing, strength: 1 }]

- name: { en: Light pick, fr: Pic de guerre léger }
  type: weapon
  icon: war-pick
  price: 4
  weight: 3
  tags: [martial, light, finesse, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 4, iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]

- name: { en: Sap, fr: Matraque }
  type: weapon
  icon: wood-club
  price: 1
  weight: 2
  tags: [martial, light, finesse, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1, nonlethal: true }]

- name: { en: Light shield, fr: Rondache }
  type: weapon
  icon: shield-bash
  tags: [martial, light, finesse, strapped]
  automated: false
  notes:
    en: A bash gives up the shield’s AC bonus until your next turn.
    fr: Un coup de bouclier fait perdre son bonus à la CA jusqu’au prochain tour.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d3, type: bludgeoning, strength: 1 }]

- name: { en: Spiked armor, fr: Armure à pointes }
  type: weapon
  icon: spiked-armor
  tags: [martial, light, finesse, strapped]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Light spiked shield, fr: Rondache à pointes }
  type: weapon
  icon: spiked-shield
  tags: [martial, light, finesse, strapped]
  automated: false
  notes:
    en: A bash gives up the shield’s AC bonus until your next turn.
    fr: Un coup de bouclier fait perdre son bonus à la CA jusqu’au prochain tour.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]

- name: { en: Short sword, fr: Épée courte }
  type: weapon
  icon: gladius
  price: 10
  weight: 2
  tags: [martial, light, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Battleaxe, fr: Hache d’armes }
  type: weapon
  icon: battle-axe
  price: 10
  weight: 6
  tags: [martial, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Battleaxe (two hands), fr: Hache d’armes (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]

- name: { en: Flail, fr: Fléau d’armes léger }
  type: weapon
  icon: flail
  price: 8
  weight: 5
  tags: [martial, hafted, trip, disarm2]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1 }]
    - id: twoHanded
      name: { en: Flail (two hands), fr: Fléau d’armes léger (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5 }]

- name: { en: Longsword, fr: Épée longue }
  type: weapon
  price: 15
  weight: 4
  tags: [martial]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Longsword (two hands), fr: Épée longue (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]

- name: { en: Heavy pick, fr: Pic de guerre lourd }
  type: weapon
  icon: war-pick
  price: 8
  weight: 6
  tags: [martial, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 4, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]
    - id: twoHanded
      name: { en: Heavy pick (two hands), fr: Pic de guerre lourd (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 4, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1.5 }]

- name: { en: Rapier, fr: Rapière }
  type: weapon
  icon: piercing-sword
  price: 20
  weight: 2
  tags: [martial, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 18, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Scimitar, fr: Cimeterre }
  type: weapon
  icon: crescent-blade
  price: 15
  weight: 4
  tags: [martial]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 18, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Scimitar (two hands), fr: Cimeterre (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { threat: 18, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1.5 }]

- name: { en: Heavy shield, fr: Écu }
  type: weapon
  icon: shield-bash
  automated: false
  notes:
    en: A bash gives up the shield’s AC bonus until your next turn.
    fr: Un coup de bouclier fait perdre son bonus à la CA jusqu’au prochain tour.
  tags: [martial, strapped]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1 }]

- name: { en: Heavy spiked shield, fr: Écu à pointes }
  type: weapon
  icon: spiked-shield
  automated: false
  notes:
    en: A bash gives up the shield’s AC bonus until your next turn.
    fr: Un coup de bouclier fait perdre son bonus à la CA jusqu’au prochain tour.
  tags: [martial, strapped]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Trident, fr: Trident }
  type: weapon
  icon: trident
  price: 15
  weight: 4
  automated: false
  notes:
    en: Double damage when readied against a charge.
    fr: Dégâts doublés si l’arme est préparée contre une charge.
  tags: [martial, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1 }]
    - id: thrown
      name: { en: Trident (thrown), fr: Trident (lancer) }
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1 }]

- name: { en: Warhammer, fr: Marteau de guerre }
  type: weapon
  icon: warhammer
  price: 12
  weight: 5
  tags: [martial, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1 }]
    - id: twoHanded
      name: { en: Warhammer (two hands), fr: Marteau de guerre (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5 }]

- name: { en: Falchion, fr: Cimeterre à deux mains }
  type: weapon
  icon: crescent-blade
  price: 75
  weight: 8
  tags: [martial, twoHanded]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 18, iterative: true }
      effects: [{ kind: damage, amount: 2d4, type: slashing, strength: 1.5 }]

- name: { en: Glaive, fr: Coutille }
  type: weapon
  icon: glaive
  price: 8
  weight: 10
  tags: [martial, twoHanded, hafted, reach]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1.5 }]

- name: { en: Greataxe, fr: Grande hache }
  type: weapon
  icon: war-axe
  price: 20
  weight: 12
  tags: [martial, twoHanded, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d12, type: slashing, strength: 1.5 }]

- name: { en: Greatclub, fr: Massue }
  type: weapon
  icon: wood-club
  price: 5
  weight: 8
  tags: [martial, twoHanded, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: bludgeoning, strength: 1.5 }]

- name: { en: Heavy flail, fr: Fléau d’armes lourd }
  type: weapon
  icon: flail
  price: 15
  weight: 10
  tags: [martial, twoHanded, hafted, trip, disarm2]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: bludgeoning, strength: 1.5 }]

- name: { en: Greatsword, fr: Épée à deux mains }
  type: weapon
  icon: two-handed-sword
  price: 50
  weight: 8
  tags: [martial, twoHanded]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 2d6, type: slashing, strength: 1.5 }]

- name: { en: Guisarme, fr: Guisarme }
  type: weapon
  icon: glaive
  price: 9
  weight: 12
  tags: [martial, twoHanded, hafted, trip, reach]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 2d4, type: slashing, strength: 1.5 }]

- name: { en: Halberd, fr: Hallebarde }
  type: weapon
  icon: halberd
  price: 10
  weight: 12
  tags: [martial, twoHanded, hafted, trip]
  automated: false
  notes:
    en: Double damage when readied against a charge.
    fr: Dégâts doublés si l’arme est préparée contre une charge.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: piercing, tags: [slashing], strength: 1.5 }]

- name: { en: Lance, fr: Lance d’arçon }
  type: weapon
  icon: barbed-spear
  price: 10
  weight: 10
  tags: [martial, twoHanded, hafted, reach]
  automated: false
  notes:
    en: Double damage in a mounted charge; one-handed when mounted.
    fr: Dégâts doublés lors d’une charge montée ; se manie à une main en selle.
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1.5 }]

- name: { en: Ranseur, fr: Corsèque }
  type: weapon
  icon: barbed-spear
  price: 10
  weight: 12
  tags: [martial, twoHanded, hafted, disarm2, reach]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 2d4, type: piercing, strength: 1.5 }]

- name: { en: Scythe, fr: Faux }
  type: weapon
  icon: scythe
  price: 18
  weight: 10
  tags: [martial, twoHanded, hafted, trip]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 4, iterative: true }
      effects: [{ kind: damage, amount: 2d4, type: piercing, tags: [slashing], strength: 1.5 }]

- name: { en: Longbow, fr: Arc long }
  type: weapon
  icon: bow-arrow
  price: 75
  weight: 3
  tags: [martial, twoHanded, bow]
  actions:
    - activation: attack
      range: { type: fixed, increment: 100 }
      attack: { ranged: true, multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: "1d8+min(0,@str)", type: piercing }]

- name: { en: Composite longbow, fr: Arc long composite }
  type: weapon
  icon: bow-arrow
  price: 100
  weight: 3
  tags: [martial, twoHanded, bow]
  automated: false
  notes:
    en: Strength rating +0. Each point of rating costs extra and adds 1 damage; −2 to attack if your Strength modifier is lower.
    fr: Indice de Force +0. Chaque point d’indice coûte un supplément et ajoute 1 aux dégâts ; −2 à l’attaque si votre modificateur de Force est inférieur.
  traits: [{ kind: baseWeapon, weapon: longbow }]
  actions:
    - activation: attack
      range: { type: fixed, increment: 110 }
      attack: { ranged: true, multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: "1d8+min(0,@str)", type: piercing }]

- name: { en: Shortbow, fr: Arc court }
  type: weapon
  icon: bow-arrow
  price: 30
  weight: 2
  tags: [martial, twoHanded, bow]
  actions:
    - activation: attack
      range: { type: fixed, increment: 60 }
      attack: { ranged: true, multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: "1d6+min(0,@str)", type: piercing }]

- name: { en: Composite shortbow, fr: Arc court composite }
  type: weapon
  icon: bow-arrow
  price: 75
  weight: 2
  tags: [martial, twoHanded, bow]
  automated: false
  notes:
    en: Strength rating +0. Each point of rating costs extra and adds 1 damage; −2 to attack if your Strength modifier is lower.
    fr: Indice de Force +0. Chaque point d’indice coûte un supplément et ajoute 1 aux dégâts ; −2 à l’attaque si votre modificateur de Force est inférieur.
  traits: [{ kind: baseWeapon, weapon: shortbow }]
  actions:
    - activation: attack
      range: { type: fixed, increment: 70 }
      attack: { ranged: true, multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: "1d6+min(0,@str)", type: piercing }]

- name: { en: Kama, fr: Kama }
  type: weapon
  icon: sickle
  price: 2
  weight: 2
  tags: [exotic, light, finesse, hafted, trip]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]

- name: { en: Nunchaku, fr: Nunchaku }
  type: weapon
  icon: nunchaku
  price: 2
  weight: 2
  tags: [exotic, light, finesse, hafted, disarm2]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1 }]

- name: { en: Sai, fr: Sai }
  type: weapon
  icon: sai
  price: 1
  weight: 1
  tags: [exotic, light, finesse, disarm4]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1 }]
    - id: thrown
      name: { en: Sai (thrown), fr: Sai (lancer) }
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1 }]

- name: { en: Siangham, fr: Siangham }
  type: weapon
  icon: barbed-spear
  price: 3
  weight: 1
  tags: [exotic, light, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Bastard sword, fr: Épée bâtarde }
  type: weapon
  price: 35
  weight: 6
  tags: [exotic, handAndAHalf, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Bastard sword (two hands), fr: Épée bâtarde (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1.5 }]

- name: { en: Dwarven waraxe, fr: Hache de guerre naine }
  type: weapon
  icon: battle-axe
  price: 30
  weight: 8
  tags: [exotic, handAndAHalf, hafted]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1 }]
    - id: twoHanded
      name: { en: Dwarven waraxe (two hands), fr: Hache de guerre naine (à deux mains) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1.5 }]

- name: { en: Whip, fr: Fouet }
  type: weapon
  icon: whip
  price: 1
  weight: 2
  tags: [exotic, finesse, trip, disarm2, noThreat]
  automated: false
  notes:
    en: No damage against armour of +1 or natural armour of +3.
    fr: Aucun dégât contre une armure de +1 ou une armure naturelle de +3.
  actions:
    - activation: attack
      provokes: true
      range: { type: reach, feet: 10 }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d3, type: slashing, strength: 1, nonlethal: true }]

- name: { en: Orc double axe, fr: Hache double orque }
  type: weapon
  icon: war-axe
  price: 60
  weight: 15
  tags: [exotic, twoHanded, hafted]
  automated: false
  notes:
    en: Fighting with both ends takes the two-weapon penalties, and the main end then adds Strength once.
    fr: Combattre avec les deux têtes impose les malus du combat à deux armes ; la tête principale n’ajoute alors qu’une fois la Force.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]
    - id: otherEnd
      name: { en: Orc double axe (other end), fr: Hache double orque (autre tête) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 3 }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 0.5 }]

- name: { en: Spiked chain, fr: Chaîne cloutée }
  type: weapon
  icon: crossed-chains
  price: 25
  weight: 10
  tags: [exotic, finesse, twoHanded, trip, disarm2]
  actions:
    - activation: attack
      range: { type: reach, feet: 5 }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 2d4, type: piercing, strength: 1.5 }]

- name: { en: Dire flail, fr: Fléau double }
  type: weapon
  icon: flail
  price: 90
  weight: 10
  tags: [exotic, twoHanded, hafted, trip, disarm2]
  automated: false
  notes:
    en: Fighting with both ends takes the two-weapon penalties, and the main end then adds Strength once.
    fr: Combattre avec les deux têtes impose les malus du combat à deux armes ; la tête principale n’ajoute alors qu’une fois la Force.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5 }]
    - id: otherEnd
      name: { en: Dire flail (other end), fr: Fléau double (autre tête) }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5 }]

- name: { en: Gnome hooked hammer, fr: Marteau-piolet gnome }
  type: weapon
  icon: warhammer
  price: 20
  weight: 6
  tags: [exotic, twoHanded, hafted, trip]
  automated: false
  notes:
    en: Fighting with both ends takes the two-weapon penalties, and the main end then adds Strength once.
    fr: Combattre avec les deux têtes impose les malus du combat à deux armes ; la tête principale n’ajoute alors qu’une fois la Force.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1.5 }]
    - id: otherEnd
      name: { en: Gnome hooked hammer (other end), fr: Marteau-piolet gnome (autre tête) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 4 }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 0.5 }]

- name: { en: Two-bladed sword, fr: Double-lame }
  type: weapon
  price: 100
  weight: 10
  tags: [exotic, twoHanded]
  automated: false
  notes:
    en: Fighting with both ends takes the two-weapon penalties, and the main end then adds Strength once.
    fr: Combattre avec les deux têtes impose les malus du combat à deux armes ; la tête principale n’ajoute alors qu’une fois la Force.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]
    - id: otherEnd
      name: { en: Two-bladed sword (other end), fr: Double-lame (autre tête) }
      activation: attack
      range: { type: reach }
      attack: { threat: 19 }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 0.5 }]

- name: { en: Dwarven urgrosh, fr: Urgrosh nain }
  type: weapon
  icon: war-axe
  price: 50
  weight: 12
  tags: [exotic, twoHanded, hafted]
  automated: false
  notes:
    en: Fighting with both ends takes the two-weapon penalties, and the main end then adds Strength once. Double damage when readied against a charge.
    fr: Combattre avec les deux têtes impose les malus du combat à deux armes ; la tête principale n’ajoute alors qu’une fois la Force. Dégâts doublés si l’arme est préparée contre une charge.
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1.5 }]
    - id: otherEnd
      name: { en: Dwarven urgrosh (other end), fr: Urgrosh nain (autre tête) }
      activation: attack
      range: { type: reach }
      attack: { multiplier: 3 }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 0.5 }]

- name: { en: Bolas, fr: Bolas }
  type: weapon
  icon: bolas
  price: 5
  weight: 2
  tags: [exotic]
  automated: false
  notes: { en: Can trip., fr: Permet le croc-en-jambe. }
  actions:
    - activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 1, nonlethal: true }]

- name: { en: Hand crossbow, fr: Arbalète de poing }
  type: weapon
  icon: crossbow
  price: 100
  weight: 2
  notes: { en: Reloading is a move action., fr: Se recharge par une action de mouvement. }
  tags: [exotic, crossbow]
  actions:
    - activation: attack
      range: { type: fixed, increment: 30 }
      attack: { ranged: true, threat: 19 }
      effects: [{ kind: damage, amount: 1d4, type: piercing }]

- name: { en: Repeating heavy crossbow, fr: Arbalète lourde à répétition }
  type: weapon
  icon: crossbow
  price: 400
  weight: 12
  tags: [exotic, twoHanded, crossbow]
  actions:
    - activation: attack
      range: { type: fixed, increment: 120 }
      attack: { ranged: true, threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: piercing }]

- name: { en: Repeating light crossbow, fr: Arbalète légère à répétition }
  type: weapon
  icon: crossbow
  price: 250
  weight: 6
  tags: [exotic, twoHanded, crossbow]
  actions:
    - activation: attack
      range: { type: fixed, increment: 80 }
      attack: { ranged: true, threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: piercing }]

- name: { en: Shuriken, fr: Shuriken }
  type: weapon
  icon: shuriken
  price: 0.2
  weight: 0.1
  tags: [exotic, shuriken]
  actions:
    - activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, iterative: true }
      effects: [{ kind: damage, amount: 1d2, type: piercing, strength: 1 }]

- name: { en: Net, fr: Filet }
  type: weapon
  icon: fishing-net
  price: 20
  weight: 6
  tags: [exotic]
  automated: false
  notes:
    en: Holds a creature within one size of you. Escape Artist DC 20 or Strength DC 25 frees it.
    fr: Retient une créature à une catégorie de taille de vous au plus. Évasion DD 20 ou Force DD 25 la libère.
  actions:
    - activation: attack
      range: { type: fixed, feet: 10 }
      attack: { ranged: true, touch: true }
      effects: [{ kind: condition, id: entangled }]
