- from: weapon.battleaxe
  name: { en: Battleaxe +1, fr: Hache d’armes +1 }
  price: 410
  tags: [martial, versatile, topple, magic, battleaxe]
  enhancement: 1

- from: weapon.battleaxe
  name: { en: Battleaxe +2, fr: Hache d’armes +2 }
  price: 4010
  tags: [martial, versatile, topple, magic, battleaxe]
  enhancement: 2

- from: weapon.battleaxe
  name: { en: Battleaxe +3, fr: Hache d’armes +3 }
  price: 40010
  tags: [martial, versatile, topple, magic, battleaxe]
  enhancement: 3

- from: weapon.blowgun
  name: { en: Blowgun +1, fr: Sarbacane +1 }
  price: 410
  tags: [martial, loading, vex, blowgun, magic, blowgun]
  enhancement: 1

- from: weapon.club
  name: { en: Club +1, fr: Gourdin +1 }
  price: 400.1
  tags: [simple, light, slow, magic, club]
  enhancement: 1

- from: weapon.dagger
  name: { en: Dagger +1, fr: Dague +1 }
  price: 402
  tags: [simple, finesse, light, thrown, nick, magic, dagger]
  enhancement: 1

- from: weapon.dagger
  name: { en: Dagger +2, fr: Dague +2 }
  price: 4002
  tags: [simple, finesse, light, thrown, nick, magic, dagger]
  enhancement: 2

- from: weapon.dagger
  name: { en: Dagger +3, fr: Dague +3 }
  price: 40002
  tags: [simple, finesse, light, thrown, nick, magic, dagger]
  enhancement: 3

- from: weapon.dart
  name: { en: Dart +1, fr: Fléchette +1 }
  price: 400.05
  tags: [simple, finesse, thrown, vex, magic, dart]
  enhancement: 1

- from: weapon.flail
  name: { en: Flail +1, fr: Fléau d’armes +1 }
  price: 410
  tags: [martial, sap, magic, flail]
  enhancement: 1

- from: weapon.glaive
  name: { en: Glaive +1, fr: Coutille +1 }
  price: 420
  tags: [martial, heavy, twoHanded, reach, graze, magic, glaive]
  enhancement: 1

- from: weapon.greataxe
  name: { en: Greataxe +1, fr: Hache à deux mains +1 }
  price: 430
  tags: [martial, heavy, twoHanded, cleave, magic, greataxe]
  enhancement: 1

- from: weapon.greataxe
  name: { en: Greataxe +2, fr: Hache à deux mains +2 }
  price: 4030
  tags: [martial, heavy, twoHanded, cleave, magic, greataxe]
  enhancement: 2

- from: weapon.greataxe
  name: { en: Greataxe +3, fr: Hache à deux mains +3 }
  price: 40030
  tags: [martial, heavy, twoHanded, cleave, magic, greataxe]
  enhancement: 3

- from: weapon.greatclub
  name: { en: Greatclub +1, fr: Massue +1 }
  price: 400.2
  tags: [simple, twoHanded, push, magic, greatclub]
  enhancement: 1

- from: weapon.greatsword
  name: { en: Greatsword +1, fr: Épée à deux mains +1 }
  price: 450
  tags: [martial, heavy, twoHanded, graze, magic, greatsword]
  enhancement: 1

- from: weapon.greatsword
  name: { en: Greatsword +2, fr: Épée à deux mains +2 }
  price: 4050
  tags: [martial, heavy, twoHanded, graze, magic, greatsword]
  enhancement: 2

- from: weapon.greatsword
  name: { en: Greatsword +3, fr: Épée à deux mains +3 }
  price: 40050
  tags: [martial, heavy, twoHanded, graze, magic, greatsword]
  enhancement: 3

- from: weapon.halberd
  name: { en: Halberd +1, fr: Hallebarde +1 }
  price: 420
  tags: [martial, heavy, twoHanded, reach, cleave, magic, halberd]
  enhancement: 1

- from: weapon.handCrossbow
  name: { en: Hand Crossbow +1, fr: Arbalète de poing +1 }
  price: 475
  tags: [martial, light, loading, vex, crossbow, magic, handCrossbow]
  enhancement: 1

- from: weapon.handaxe
  name: { en: Handaxe +1, fr: Hachette +1 }
  price: 405
  tags: [simple, light, thrown, vex, magic, handaxe]
  enhancement: 1

- from: weapon.heavyCrossbow
  name: { en: Heavy Crossbow +1, fr: Arbalète lourde +1 }
  price: 450
  tags: [martial, heavy, twoHanded, loading, push, crossbow, magic, heavyCrossbow]
  enhancement: 1

- from: weapon.javelin
  name: { en: Javelin +1, fr: Javeline +1 }
  price: 400.5
  tags: [simple, thrown, slow, magic, javelin]
  enhancement: 1

- from: weapon.lance
  name: { en: Lance +1, fr: Lance d’arçon +1 }
  price: 410
  tags: [martial, heavy, twoHanded, reach, topple, magic, lance]
  enhancement: 1

- from: weapon.lightCrossbow
  name: { en: Light Crossbow +1, fr: Arbalète légère +1 }
  price: 425
  tags: [simple, twoHanded, loading, slow, crossbow, magic, lightCrossbow]
  enhancement: 1

- from: weapon.lightHammer
  name: { en: Light Hammer +1, fr: Marteau léger +1 }
  price: 402
  tags: [simple, light, thrown, nick, magic, lightHammer]
  enhancement: 1

- from: weapon.longbow
  name: { en: Longbow +1, fr: Arc long +1 }
  price: 450
  tags: [martial, heavy, twoHanded, slow, bow, magic, longbow]
  enhancement: 1

- from: weapon.longbow
  name: { en: Longbow +2, fr: Arc long +2 }
  price: 4050
  tags: [martial, heavy, twoHanded, slow, bow, magic, longbow]
  enhancement: 2

- from: weapon.longbow
  name: { en: Longbow +3, fr: Arc long +3 }
  price: 40050
  tags: [martial, heavy, twoHanded, slow, bow, magic, longbow]
  enhancement: 3

- from: weapon.longsword
  name: { en: Longsword +1, fr: Épée longue +1 }
  price: 415
  tags: [martial, versatile, sap, magic, longsword]
  enhancement: 1

- from: weapon.longsword
  name: { en: Longsword +2, fr: Épée longue +2 }
  price: 4015
  tags: [martial, versatile, sap, magic, longsword]
  enhancement: 2

- from: weapon.longsword
  name: { en: Longsword +3, fr: Épée longue +3 }
  price: 40015
  tags: [martial, versatile, sap, magic, longsword]
  enhancement: 3

- from: weapon.mace
  name: { en: Mace +1, fr: Masse d’armes +1 }
  price: 405
  tags: [simple, sap, magic, mace]
  enhancement: 1

- from: weapon.mace
  name: { en: Mace +2, fr: Masse d’armes +2 }
  price: 4005
  tags: [simple, sap, magic, mace]
  enhancement: 2

- from: weapon.mace
  name: { en: Mace +3, fr: Masse d’armes +3 }
  price: 40005
  tags: [simple, sap, magic, mace]
  enhancement: 3

- from: weapon.maul
  name: { en: Maul +1, fr: Maillet d’armes +1 }
  price: 410
  tags: [martial, heavy, twoHanded, topple, magic, maul]
  enhancement: 1

- from: weapon.morningstar
  name: { en: Morningstar +1, fr: Morgenstern +1 }
  price: 415
  tags: [martial, sap, magic, morningstar]
  enhancement: 1

- from: weapon.musket
  name: { en: Musket +1, fr: Mousquet +1 }
  price: 900
  tags: [martial, twoHanded, loading, slow, firearm, magic, musket]
  enhancement: 1

- from: weapon.pike
  name: { en: Pike +1, fr: Pique +1 }
  price: 405
  tags: [martial, heavy, twoHanded, reach, push, magic, pike]
  enhancement: 1

- from: weapon.pistol
  name: { en: Pistol +1, fr: Pistolet +1 }
  price: 650
  tags: [martial, loading, vex, firearm, magic, pistol]
  enhancement: 1

- from: weapon.quarterstaff
  name: { en: Quarterstaff +1, fr: Bâton de combat +1 }
  price: 400.2
  tags: [simple, versatile, topple, magic, quarterstaff]
  enhancement: 1

- from: weapon.rapier
  name: { en: Rapier +1, fr: Rapière +1 }
  price: 425
  tags: [martial, finesse, vex, magic, rapier]
  enhancement: 1

- from: weapon.rapier
  name: { en: Rapier +2, fr: Rapière +2 }
  price: 4025
  tags: [martial, finesse, vex, magic, rapier]
  enhancement: 2

- from: weapon.rapier
  name: { en: Rapier +3, fr: Rapière +3 }
  price: 40025
  tags: [martial, finesse, vex, magic, rapier]
  enhancement: 3

- from: weapon.scimitar
  name: { en: Scimitar +1, fr: Cimeterre +1 }
  price: 425
  tags: [martial, finesse, light, nick, magic, scimitar]
  enhancement: 1

- from: weapon.shortbow
  name: { en: Shortbow +1, fr: Arc court +1 }
  price: 425
  tags: [simple, twoHanded, vex, bow, magic, shortbow]
  enhancement: 1

- from: weapon.shortbow
  name: { en: Shortbow +2, fr: Arc court +2 }
  price: 4025
  tags: [simple, twoHanded, vex, bow, magic, shortbow]
  enhancement: 2

- from: weapon.shortbow
  name: { en: Shortbow +3, fr: Arc court +3 }
  price: 40025
  tags: [simple, twoHanded, vex, bow, magic, shortbow]
  enhancement: 3

- from: weapon.shortsword
  name: { en: Shortsword +1, fr: Épée courte +1 }
  price: 410
  tags: [martial, finesse, light, vex, magic, shortsword]
  enhancement: 1

- from: weapon.shortsword
  name: { en: Shortsword +2, fr: Épée courte +2 }
  price: 4010
  tags: [martial, finesse, light, vex, magic, shortsword]
  enhancement: 2

- from: weapon.shortsword
  name: { en: Shortsword +3, fr: Épée courte +3 }
  price: 40010
  tags: [martial, finesse, light, vex, magic, shortsword]
  enhancement: 3

- from: weapon.sickle
  name: { en: Sickle +1, fr: Serpe +1 }
  price: 401
  tags: [simple, light, nick, magic, sickle]
  enhancement: 1

- from: weapon.sling
  name: { en: Sling +1, fr: Fronde +1 }
  price: 400.1
  tags: [simple, slow, sling, magic, sling]
  enhancement: 1

- from: weapon.spear
  name: { en: Spear +1, fr: Lance +1 }
  price: 401
  tags: [simple, thrown, versatile, sap, magic, spear]
  enhancement: 1

- from: weapon.trident
  name: { en: Trident +1, fr: Trident +1 }
  price: 405
  tags: [martial, thrown, versatile, topple, magic, trident]
  enhancement: 1

- from: weapon.warPick
  name: { en: War Pick +1, fr: Pic de guerre +1 }
  price: 405
  tags: [martial, versatile, sap, magic, warPick]
  enhancement: 1

- from: weapon.warhammer
  name: { en: Warhammer +1, fr: Marteau de guerre +1 }
  price: 415
  tags: [martial, versatile, push, magic, warhammer]
  enhancement: 1

- from: weapon.warhammer
  name: { en: Warhammer +2, fr: Marteau de guerre +2 }
  price: 4015
  tags: [martial, versatile, push, magic, warhammer]
  enhancement: 2

- from: weapon.warhammer
  name: { en: Warhammer +3, fr: Marteau de guerre +3 }
  price: 40015
  tags: [martial, versatile, push, magic, warhammer]
  enhancement: 3

- from: weapon.whip
  name: { en: Whip +1, fr: Fouet +1 }
  price: 402
  tags: [martial, finesse, reach, slow, magic, whip]
  enhancement: 1

- name: { en: Arrows +1, fr: Flèches +1 }
  type: gear
  icon: arrow-cluster
  price: 20
  weight: 0.05
  tags: [magic]
  quantity: 10
  enhancement: 1
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: Arrows +2, fr: Flèches +2 }
  type: gear
  icon: arrow-cluster
  price: 200
  weight: 0.05
  tags: [magic]
  quantity: 10
  enhancement: 2
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: Arrows +3, fr: Flèches +3 }
  type: gear
  icon: arrow-cluster
  price: 2000
  weight: 0.05
  tags: [magic]
  quantity: 10
  enhancement: 3
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: Bolts +1, fr: Carreaux +1 }
  type: gear
  icon: arrow-cluster
  price: 20
  weight: 0.05
  tags: [magic]
  quantity: 10
  enhancement: 1
  traits: [{ kind: ammunition, launcher: crossbow }]

- name: { en: Bolts +2, fr: Carreaux +2 }
  type: gear
  icon: arrow-cluster
  price: 200
  weight: 0.05
  tags: [magic]
  quantity: 10
  enhancement: 2
  traits: [{ kind: ammunition, launcher: crossbow }]

- name: { en: Bolts +3, fr: Carreaux +3 }
  type: gear
  icon: arrow-cluster
  price: 2000
  weight: 0.05
  tags: [magic]
  quantity: 10
  enhancement: 3
  traits: [{ kind: ammunition, launcher: crossbow }]

- from: weapon.dagger
  name: { en: Dagger of Venom, fr: Dague venimeuse }
  price: 4002
  tags: [simple, finesse, light, thrown, nick, magic, dagger]
  enhancement: 1
  actions:
    - id: coat
      nature: su
      activation: bonus
      range: { type: personal }
      name: { en: Coat the blade, fr: Enduire la lame }
      uses: { max: 1, per: long }
      effects:
        - kind: buff
          traits:
            - kind: attackEffects
              effects:
                - kind: save
                  type: con
                  effects:
                    - { kind: damage, amount: 2d10, type: poison }
                    - { kind: condition, id: poisoned, duration: 1 minute }
                  dc: 15
              when: [feature:daggerOfVenom]
          duration: 1 minute
          endsOn: [hit]

- from: weapon.longsword
  name: { en: Defender, fr: Gardienne }
  price: 200015
  tags: [martial, versatile, sap, magic, attunement, longsword]
  enhancement: 3
  actions:
    - id: guard
      nature: su
      activation: free
      range: { type: personal }
      name: { en: Guard, fr: Garde }
      uses: { max: 1, per: turn }
      inputs: [{ id: guard, name: { en: Bonus moved to AC, fr: Bonus reporté sur la CA }, initial: 1, max: 3 }]
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: "@input.guard" }
            - { kind: modifier, to: attack, value: "-@input.guard", when: [feature:defender] }
            - { kind: modifier, to: damage, value: "-@input.guard", when: [feature:defender] }
          until: userTurnStart

- from: weapon.longsword
  name: { en: Dragon Slayer, fr: Tueuse de dragons }
  price: 4015
  tags: [martial, versatile, sap, magic, longsword]
  enhancement: 1
  traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 3d6, type: slashing }], when: [foe:type:dragon] }]

- from: weapon.battleaxe
  name: { en: Giant Slayer, fr: Tueuse de géants }
  price: 4010
  tags: [martial, versatile, topple, magic, battleaxe]
  enhancement: 1
  traits:
    - kind: attackEffects
      effects:
        - { kind: damage, amount: 2d6, type: slashing }
        - { kind: save, type: str, effects: [{ kind: condition, id: prone }], dc: 15 }
      when: [foe:type:giant]

- from: weapon.warhammer
  name: { en: Dwarven Thrower, fr: Marteau volant des nains }
  price: 40015
  notes:
    en: "It flies back at once. Attunement is for dwarves, or with a Belt of Dwarvenkind."
    fr: "Il revient aussitôt. Harmonisation réservée aux nains, ou avec un ceinturon des nains."
  tags: [martial, versatile, push, thrown, magic, attunement, warhammer]
  enhancement: 3
  traits:
    - kind: attackEffects
      effects:
        - { kind: damage, amount: 1d8, type: force }
        - { kind: damage, amount: 1d8, type: force, when: [foe:type:giant] }
      when: [ranged]
  actions:
    - id: thrown
      name: { en: Thrown, fr: Lancé }
      activation: attack
      range: { type: fixed, feet: 20, long: 60 }
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d8+@mod, type: bludgeoning }]

- from: weapon.longsword
  name: { en: Flame Tongue, fr: Arme ardente }
  icon: fire-dash
  price: 4015
  tags: [martial, versatile, sap, magic, attunement, longsword]
  traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: fire }], when: [running] }]
  actions:
    - id: blaze
      nature: su
      activation: bonus
      range: { type: personal }
      name: { en: Kindle or quench, fr: Embraser ou éteindre }
      effects: [{ kind: kindle, bright: 40, dim: 80 }]

- from: weapon.longsword
  name: { en: Frost Brand, fr: Fer gelé }
  price: 40015
  notes:
    en: "It glows in a frost. Drawn, it can put out mundane fires within 30 ft, once an hour."
    fr: "Il luit par temps de gel. Dégainé, il peut éteindre les feux ordinaires à 9 m, une fois par heure."
  tags: [martial, versatile, sap, magic, attunement, longsword]
  traits:
    - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: cold }] }
    - { kind: resistance, to: [fire] }

- from: weapon.longsword
  name: { en: Holy Avenger, fr: Vengeresse sacrée }
  price: 200015
  notes:
    en: Attunement is for paladins.
    fr: Harmonisation réservée aux paladins.
  tags: [martial, versatile, sap, magic, attunement, longsword]
  enhancement: 3
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: 2d10, type: radiant }]
      when: [foe:type:fiend|foe:type:undead]
    - kind: aura
      feet: "10+20*min(1,floor(@class.paladin/17))"
      affects: allies
      traits: [{ kind: advantage, to: [save], when: [magical] }]

- from: weapon.javelin
  name: { en: Javelin of Lightning, fr: Javeline de foudre }
  price: 400.5
  notes:
    en: "The bolt stops at its target, and the javelin comes back."
    fr: "L’éclair s’arrête à sa cible, et la javeline revient."
  tags: [simple, thrown, slow, magic, javelin]
  traits: [{ kind: mayDeal, type: lightning, when: [feature:javelinOfLightning] }]
  actions:
    - id: bolt
      nature: su
      activation: attack
      range: { type: personal }
      name: { en: Lightning bolt, fr: Éclair }
      area: { shape: line, feet: 120, width: 5 }
      save: { type: dex, dc: 13, onSuccess: half }
      uses: { max: 1, per: long }
      effects: [{ kind: damage, amount: 4d6, type: lightning }]

- from: weapon.shortsword
  name: { en: Luck Blade, fr: Lame porte-bonheur }
  price: 200010
  automated: false
  notes:
    en: Luck may reroll a failed check or attack instead. A blade is found with 1d3 charges.
    fr: La chance peut relancer à la place un test ou une attaque ratés. On la trouve avec 1d3 charges.
  tags: [martial, finesse, light, vex, magic, attunement, shortsword]
  enhancement: 1
  traits:
    - { kind: modifier, to: save, value: 1 }
    - { kind: charges, max: 2 }
    - { kind: itemPower, action: wish, charges: 1 }
  actions:
    - id: luck
      nature: su
      activation: free
      range: { type: personal }
      name: { en: Luck, fr: Chance }
      uses: { max: 1, per: long }
      trigger: { on: failsSave, aim: subject }
      effects: [{ kind: reroll }]
    - { from: spell.wish, uses: { max: 1, per: long } }

- from: weapon.mace
  name: { en: Mace of Disruption, fr: Masse d’anéantissement }
  price: 4005
  tags: [simple, sap, magic, attunement, mace]
  traits:
    - kind: attackEffects
      effects:
        - { kind: damage, amount: 2d6, type: radiant }
        - kind: either
          test: ["@foe.hp<=25"]
          effects:
            - kind: save
              type: wis
              effects: [{ kind: death }]
              otherwise: [{ kind: condition, id: frightened, until: userTurnEnd }]
              dc: 15
      when: [foe:type:fiend|foe:type:undead]
    - { kind: light, bright: 20, dim: 40 }

- from: weapon.mace
  name: { en: Mace of Smiting, fr: Masse destructrice }
  price: 4005
  tags: [simple, sap, magic, mace]
  enhancement: 1
  traits:
    - { kind: modifier, to: attack, value: 2, when: [foe:type:construct, feature:maceOfSmiting] }
    - { kind: modifier, to: damage, value: 2, when: [foe:type:construct, feature:maceOfSmiting] }
    - kind: attackEffects
      effects:
        - { kind: damage, amount: 7, type: bludgeoning }
        - { kind: damage, amount: 7, type: bludgeoning, when: [foe:type:construct] }
        - { kind: either, test: ["@foe.hp<=25"], effects: [{ kind: death }], when: [foe:type:construct] }
      when: [critical]

- from: weapon.mace
  name: { en: Mace of Terror, fr: Masse terrifiante }
  price: 4005
  automated: false
  notes:
    en: "The frightened only flee, or Dodge if cornered."
    fr: "Les effrayés ne font que fuir, ou Esquivent s’ils sont acculés."
  tags: [simple, sap, magic, attunement, mace]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: terror, charges: 1 }]
  actions:
    - id: terror
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Wave of terror, fr: Vague de terreur }
      area: { shape: emanation, feet: 30, affects: enemies }
      save: { type: wis, dc: 15 }
      effects:
        - kind: condition
          id: frightened
          traits: [{ kind: quality, id: noOpportunities }]
          duration: 1 minute
          repeatSave: true

- from: weapon.longsword
  name: { en: Nine Lives Stealer, fr: Voleuse de vie }
  price: 40015
  automated: false
  notes:
    en: It is found with 1d8 + 1 charges. Give the charge back if the victim saves.
    fr: On la trouve avec 1d8 + 1 charges. Rendez la charge si la victime réussit.
  tags: [martial, versatile, sap, magic, attunement, longsword]
  enhancement: 2
  traits: [{ kind: charges, max: 5 }, { kind: itemPower, action: steal, charges: 1 }]
  actions:
    - id: steal
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Steal life, fr: Voler la vie }
      save: { type: con, dc: 15 }
      trigger:
        on: hits
        when: [feature:nineLivesStealer, critical, "@foe.hp<=99", "!foe:type:construct", "!foe:type:undead"]
      effects: [{ kind: death }]

- from: weapon.longbow
  name: { en: Oathbow, fr: Arc du serment }
  price: 40050
  automated: false
  notes:
    en: "Against that one enemy, ignore partial cover and long range. While it lives, other weapons have Disadvantage."
    fr: "Contre cet unique ennemi, ignorez abris partiels et longue portée. Tant qu’il vit, vos autres armes ont le Désavantage."
  tags: [martial, heavy, twoHanded, slow, bow, magic, attunement, longbow]
  traits:
    - { kind: attackEffects, effects: [{ kind: damage, amount: 3d6, type: piercing }], when: [marked:oathbow] }
    - { kind: advantage, to: [attack], when: [marked:oathbow, feature:oathbow] }
  actions:
    - id: swear
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Name a sworn enemy, fr: Désigner un ennemi juré }
      maxTargets: 1
      uses: { max: 1, per: long }
      effects: [{ kind: buff, traits: [], duration: 7 days }]

- from: weapon.scimitar
  name: { en: Scimitar of Speed, fr: Cimeterre de célérité }
  price: 40025
  tags: [martial, finesse, light, nick, magic, attunement, scimitar]
  enhancement: 2
  actions:
    - id: swift
      name: { en: Swift cut, fr: Coup éclair }
      activation: bonus
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1d6+@mod, type: slashing }]

- from: weapon.longsword
  name: { en: Sun Blade, fr: Épée radieuse }
  price: 4015
  notes:
    en: "Its light is sunlight, and can be set from 10 to 30 ft."
    fr: "Sa lumière est celle du soleil, réglable de 3 à 9 m."
  tags: [martial, versatile, sap, finesse, shortsword, magic, attunement, longsword]
  enhancement: 2
  traits:
    - { kind: attackEffects, effects: [{ kind: damage, amount: 1d8, type: radiant }], when: [foe:type:undead] }
    - { kind: light, bright: 15, dim: 30 }
  actions:
    - { effects: [{ kind: damage, amount: 1d8+@mod, type: radiant }] }
    - { id: twoHanded, effects: [{ kind: damage, amount: 1d10+@mod, type: radiant }] }

- from: weapon.longsword
  name: { en: Sword of Life Stealing, fr: Épée voleuse de vie }
  price: 4015
  tags: [martial, versatile, sap, magic, attunement, longsword]
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: 15, type: necrotic }, { kind: tempHp, amount: 15, onSelf: true }]
      when: [critical, "!foe:type:construct", "!foe:type:undead"]

- from: weapon.longsword
  name: { en: Sword of Sharpness, fr: Épée acérée }
  price: 40015
  notes:
    en: Against objects its dice show their highest faces.
    fr: "Contre les objets, ses dés donnent leur maximum."
  tags: [martial, versatile, sap, magic, attunement, longsword]
  traits:
    - kind: attackEffects
      effects: [{ kind: damage, amount: 14, type: slashing }, { kind: condition, id: exhaustion }]
      when: [critical]

- from: weapon.longsword
  name: { en: Sword of Wounding, fr: Épée mordante }
  price: 4015
  tags: [martial, versatile, sap, magic, attunement, longsword]
  traits:
    - kind: attackEffects
      effects:
        - { kind: damage, amount: 2d6, type: necrotic }
        - kind: save
          type: con
          effects: [{ kind: buff, traits: [{ kind: quality, id: noHealing }], repeatSave: true, duration: 1 hour }]
          dc: 15

- from: weapon.trident
  name: { en: Trident of Fish Command, fr: Trident de domination aquatique }
  price: 405
  automated: false
  notes:
    en: For swimming beasts only. See the spell Dominate Beast.
    fr: Pour les bêtes nageuses seulement. Voir le sort Domination de bête.
  tags: [martial, thrown, versatile, topple, magic, attunement, trident]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: dominateBeast, charges: 1, dc: 15 }]
  actions:
    - { from: spell.dominateBeast }

- from: weapon.longsword
  name: { en: Vicious Weapon, fr: Arme brutale }
  price: 4015
  tags: [martial, versatile, sap, magic, longsword]
  traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 2d6, type: slashing }] }]

- from: weapon.longsword
  name: { en: Vorpal Sword, fr: Épée vorpale }
  price: 200015
  automated: false
  notes:
    en: "It ignores Resistance to Slashing. A natural 20 beheads; it deals 30 more instead to what is headless, too big or immune, or spends a Legendary Resistance."
    fr: "Elle ignore la Résistance au tranchant. Un 20 naturel décapite ; il inflige plutôt 30 de plus à ce qui est sans tête, trop grand ou immunisé, ou dépense une Résistance légendaire."
  tags: [martial, versatile, sap, magic, attunement, longsword]
  enhancement: 3

- from: weapon.spear
  name: { en: Weapon of Warning, fr: Arme vigilante }
  price: 401
  notes:
    en: It also wakes them from natural sleep as a fight starts.
    fr: Elle les tire aussi d’un sommeil naturel quand un combat commence.
  tags: [simple, thrown, versatile, sap, magic, attunement, spear]
  traits: [{ kind: aura, feet: 30, affects: allies, traits: [{ kind: advantage, to: [initiative] }] }]

- from: weapon.longsword
  name: { en: Dancing Sword, fr: Épée dansante }
  price: 40015
  automated: false
  notes:
    en: It flies 30 ft before each cut and stays within 30 ft of you. After the fourth it comes back to your hand.
    fr: "Elle vole de 9 m avant chaque coup et reste à 9 m de vous. Après le quatrième, elle revient dans votre main."
  tags: [martial, versatile, sap, magic, attunement, longsword]
  actions:
    - id: dance
      name: { en: Dancing cut, fr: Coup dansant }
      activation: bonus
      range: { type: fixed, feet: 35 }
      attack: {}
      effects: [{ kind: damage, amount: 1d8+@mod, type: slashing }]
