- from: dnd35.weapon.gauntlet
- from: dnd35.weapon.unarmedStrike
- from: dnd35.weapon.dagger
- from: dnd35.weapon.punchingDagger
- from: dnd35.weapon.spikedGauntlet
- from: dnd35.weapon.lightMace
- from: dnd35.weapon.sickle
- from: dnd35.weapon.club
- from: dnd35.weapon.heavyMace
- from: dnd35.weapon.morningstar
- from: dnd35.weapon.shortspear
- from: dnd35.weapon.longspear
- from: dnd35.weapon.quarterstaff
- from: dnd35.weapon.spear
- from: dnd35.weapon.heavyCrossbow
- from: dnd35.weapon.lightCrossbow
- from: dnd35.weapon.dart
- from: dnd35.weapon.javelin
- from: dnd35.weapon.sling
- from: dnd35.weapon.throwingAxe
- from: dnd35.weapon.lightHammer
- from: dnd35.weapon.handaxe
- from: dnd35.weapon.kukri
- from: dnd35.weapon.lightPick
- from: dnd35.weapon.sap
- from: dnd35.weapon.lightShield
- from: dnd35.weapon.spikedArmor
- from: dnd35.weapon.lightSpikedShield
- from: dnd35.weapon.shortSword
- from: dnd35.weapon.battleaxe
- from: dnd35.weapon.flail
- from: dnd35.weapon.longsword
- from: dnd35.weapon.heavyPick
- from: dnd35.weapon.rapier
- from: dnd35.weapon.scimitar
- from: dnd35.weapon.heavyShield
- from: dnd35.weapon.heavySpikedShield
- from: dnd35.weapon.trident
- from: dnd35.weapon.warhammer
- from: dnd35.weapon.falchion
- from: dnd35.weapon.glaive
- from: dnd35.weapon.greataxe
- from: dnd35.weapon.greatclub
- from: dnd35.weapon.heavyFlail
- from: dnd35.weapon.greatsword
- from: dnd35.weapon.guisarme
- from: dnd35.weapon.halberd
- from: dnd35.weapon.lance
- from: dnd35.weapon.ranseur
- from: dnd35.weapon.scythe
- from: dnd35.weapon.longbow
- from: dnd35.weapon.compositeLongbow
- from: dnd35.weapon.shortbow
- from: dnd35.weapon.compositeShortbow
- from: dnd35.weapon.kama
- from: dnd35.weapon.nunchaku

- from: dnd35.weapon.sai
  tags: [exotic, light, finesse, disarm2]

- from: dnd35.weapon.siangham
- from: dnd35.weapon.bastardSword
- from: dnd35.weapon.dwarvenWaraxe
- from: dnd35.weapon.whip
- from: dnd35.weapon.orcDoubleAxe

- from: dnd35.weapon.spikedChain
  notes: null
  actions: [{ range: { type: reach } }]

- from: dnd35.weapon.direFlail
- from: dnd35.weapon.gnomeHookedHammer
- from: dnd35.weapon.twoBladedSword
- from: dnd35.weapon.dwarvenUrgrosh
- from: dnd35.weapon.bolas
- from: dnd35.weapon.handCrossbow
- from: dnd35.weapon.repeatingHeavyCrossbow
- from: dnd35.weapon.repeatingLightCrossbow
- from: dnd35.weapon.shuriken

- from: dnd35.weapon.net
  automated: false
  notes:
    en: Holds a creature within one size of you.
    fr: Retient une créature à une catégorie de taille de vous au plus.
  actions: [{ effects: [{ kind: snare, dc: 20 }] }]

- from: dnd35.weapon.coldIronLongsword
- from: dnd35.weapon.silveredDagger
- from: dnd35.weapon.silveredGreatsword

- name: { en: Blowgun, fr: Sarbacane }
  type: weapon
  icon: dart
  price: 2
  weight: 1
  tags: [simple, blowgun]
  notes:
    en: Reloading is a move action.
    fr: Recharger demande une action de mouvement.
  actions:
    - activation: attack
      range: { type: fixed, increment: 20 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d2, type: piercing }]

- name: { en: Starknife, fr: Lamétoile }
  type: weapon
  icon: north-star-shuriken
  price: 24
  weight: 3
  tags: [martial, light, finesse]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { multiplier: 3, iterative: true }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]
    - id: thrown
      name: { en: Starknife (thrown), fr: Lamétoile (lancer) }
      activation: attack
      range: { type: fixed, feet: 100, increment: 20 }
      attack: { ranged: true, multiplier: 3 }
      effects: [{ kind: damage, amount: 1d4, type: piercing, strength: 1 }]

- name: { en: Elven curve blade, fr: Lame elfique incurvée }
  type: weapon
  icon: katana
  price: 80
  weight: 7
  tags: [exotic, twoHanded, finesse]
  traits: [{ kind: modifier, to: cmd.sunder, value: 2, type: circumstance }]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 18, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1.5 }]

- name: { en: Halfling sling staff, fr: Fustibale halfelin }
  type: weapon
  icon: sling
  price: 20
  weight: 3
  tags: [exotic, sling, hafted]
  notes:
    en: Reloading is a move action.
    fr: Recharger demande une action de mouvement.
  actions:
    - activation: attack
      range: { type: fixed, increment: 80 }
      attack: { ranged: true, multiplier: 3 }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 1 }]
    - id: club
      name: { en: Sling staff (melee), fr: Fustibale (corps à corps) }
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 1 }]
