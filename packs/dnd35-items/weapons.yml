- from: weapon.dagger
  name: { en: Dagger +1, fr: Dague +1 }
  key: daggerPlus1
  price: 2302
  tags: [simple, light, finesse, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: dagger }]

- from: weapon.dagger
  name: { en: Dagger +2, fr: Dague +2 }
  key: daggerPlus2
  price: 8302
  tags: [simple, light, finesse, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: dagger }]

- from: weapon.shortSword
  name: { en: Short sword +1, fr: Épée courte +1 }
  key: shortSwordPlus1
  price: 2310
  tags: [martial, light, finesse, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: shortSword }]

- from: weapon.shortSword
  name: { en: Short sword +2, fr: Épée courte +2 }
  key: shortSwordPlus2
  price: 8310
  tags: [martial, light, finesse, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: shortSword }]

- from: weapon.longsword
  name: { en: Longsword +1, fr: Épée longue +1 }
  key: longswordPlus1
  price: 2315
  tags: [martial, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: longsword }]

- from: weapon.longsword
  name: { en: Longsword +2, fr: Épée longue +2 }
  key: longswordPlus2
  price: 8315
  tags: [martial, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: longsword }]

- from: weapon.rapier
  name: { en: Rapier +1, fr: Rapière +1 }
  key: rapierPlus1
  price: 2320
  tags: [martial, finesse, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: rapier }]

- from: weapon.rapier
  name: { en: Rapier +2, fr: Rapière +2 }
  key: rapierPlus2
  price: 8320
  tags: [martial, finesse, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: rapier }]

- from: weapon.scimitar
  name: { en: Scimitar +1, fr: Cimeterre +1 }
  key: scimitarPlus1
  price: 2315
  tags: [martial, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: scimitar }]

- from: weapon.scimitar
  name: { en: Scimitar +2, fr: Cimeterre +2 }
  key: scimitarPlus2
  price: 8315
  tags: [martial, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: scimitar }]

- from: weapon.battleaxe
  name: { en: Battleaxe +1, fr: Hache d’armes +1 }
  key: battleaxePlus1
  price: 2310
  tags: [martial, hafted, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: battleaxe }]

- from: weapon.battleaxe
  name: { en: Battleaxe +2, fr: Hache d’armes +2 }
  key: battleaxePlus2
  price: 8310
  tags: [martial, hafted, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: battleaxe }]

- from: weapon.warhammer
  name: { en: Warhammer +1, fr: Marteau de guerre +1 }
  key: warhammerPlus1
  price: 2312
  tags: [martial, hafted, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: warhammer }]

- from: weapon.warhammer
  name: { en: Warhammer +2, fr: Marteau de guerre +2 }
  key: warhammerPlus2
  price: 8312
  tags: [martial, hafted, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: warhammer }]

- from: weapon.heavyMace
  name: { en: Heavy mace +1, fr: Masse d’armes lourde +1 }
  key: heavyMacePlus1
  price: 2312
  tags: [simple, magic]
  enhancement: 1
  traits: [{ kind: durability, hardness: 10, hitPoints: 20 }, { kind: baseWeapon, weapon: heavyMace }]

- from: weapon.heavyMace
  name: { en: Heavy mace +2, fr: Masse d’armes lourde +2 }
  key: heavyMacePlus2
  price: 8312
  tags: [simple, magic]
  enhancement: 2
  traits: [{ kind: durability, hardness: 10, hitPoints: 20 }, { kind: baseWeapon, weapon: heavyMace }]

- from: weapon.morningstar
  name: { en: Morningstar +1, fr: Morgenstern +1 }
  key: morningstarPlus1
  price: 2308
  tags: [simple, hafted, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: morningstar }]

- from: weapon.morningstar
  name: { en: Morningstar +2, fr: Morgenstern +2 }
  key: morningstarPlus2
  price: 8308
  tags: [simple, hafted, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: morningstar }]

- from: weapon.quarterstaff
  name: { en: Quarterstaff +1, fr: Bâton +1 }
  key: quarterstaffPlus1
  price: 2600
  tags: [simple, twoHanded, hafted, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: quarterstaff }]

- from: weapon.quarterstaff
  name: { en: Quarterstaff +2, fr: Bâton +2 }
  key: quarterstaffPlus2
  price: 8600
  tags: [simple, twoHanded, hafted, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: quarterstaff }]

- from: weapon.greatsword
  name: { en: Greatsword +1, fr: Épée à deux mains +1 }
  key: greatswordPlus1
  price: 2350
  tags: [martial, twoHanded, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: greatsword }]

- from: weapon.greatsword
  name: { en: Greatsword +2, fr: Épée à deux mains +2 }
  key: greatswordPlus2
  price: 8350
  tags: [martial, twoHanded, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: greatsword }]

- from: weapon.greataxe
  name: { en: Greataxe +1, fr: Grande hache +1 }
  key: greataxePlus1
  price: 2320
  tags: [martial, twoHanded, hafted, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: greataxe }]

- from: weapon.greataxe
  name: { en: Greataxe +2, fr: Grande hache +2 }
  key: greataxePlus2
  price: 8320
  tags: [martial, twoHanded, hafted, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: greataxe }]

- from: weapon.longbow
  name: { en: Longbow +1, fr: Arc long +1 }
  key: longbowPlus1
  price: 2375
  tags: [martial, twoHanded, bow, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: longbow }]

- from: weapon.longbow
  name: { en: Longbow +2, fr: Arc long +2 }
  key: longbowPlus2
  price: 8375
  tags: [martial, twoHanded, bow, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: longbow }]

- from: weapon.shortbow
  name: { en: Shortbow +1, fr: Arc court +1 }
  key: shortbowPlus1
  price: 2330
  tags: [martial, twoHanded, bow, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: shortbow }]

- from: weapon.shortbow
  name: { en: Shortbow +2, fr: Arc court +2 }
  key: shortbowPlus2
  price: 8330
  tags: [martial, twoHanded, bow, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: shortbow }]

- from: weapon.lightCrossbow
  name: { en: Light crossbow +1, fr: Arbalète légère +1 }
  key: lightCrossbowPlus1
  price: 2335
  tags: [simple, twoHanded, crossbow, magic]
  enhancement: 1
  traits: [{ kind: baseWeapon, weapon: lightCrossbow }]

- from: weapon.lightCrossbow
  name: { en: Light crossbow +2, fr: Arbalète légère +2 }
  key: lightCrossbowPlus2
  price: 8335
  tags: [simple, twoHanded, crossbow, magic]
  enhancement: 2
  traits: [{ kind: baseWeapon, weapon: lightCrossbow }]

- from: weapon.dagger
  name: { en: Adamantine dagger, fr: Dague en adamantium }
  price: 3002
  tags: [simple, light, finesse, masterwork, adamantine]
  traits: [{ kind: baseWeapon, weapon: dagger }]

- from: weapon.battleaxe
  name: { en: Adamantine battleaxe, fr: Hache d’armes en adamantium }
  price: 3010
  tags: [martial, hafted, masterwork, adamantine]
  traits: [{ kind: baseWeapon, weapon: battleaxe }]

- from: weapon.longsword
  name: { en: Flame tongue, fr: Épée ardente }
  icon: flame
  price: 20715
  tags: [martial, magic]
  enhancement: 1
  traits:
    - { kind: baseWeapon, weapon: longsword }
    - kind: attackEffects
      effects:
        - { kind: damage, amount: 1d6, type: fire }
        - { kind: damage, amount: "(max(1,@multiplier-1))d10", type: fire, when: [critical] }
      nature: su
  actions:
    - id: ray
      name: { en: Fiery ray, fr: Rayon de feu }
      nature: su
      descriptors: [fire]
      usesPerDay: 1
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 4d6, type: fire }]

- from: weapon.greatsword
  name: { en: Frost brand, fr: Épée de givre }
  icon: snowflake-2
  price: 54475
  tags: [martial, twoHanded, magic]
  enhancement: 3
  automated: false
  notes:
    en: It puts out ordinary fires, and can dispel lasting fire spells at +14.
    fr: Elle éteint les feux ordinaires, et peut dissiper les sorts de feu durables à +14.
  traits:
    - { kind: baseWeapon, weapon: greatsword }
    - { kind: attackEffects, effects: [{ kind: damage, amount: 1d6, type: cold }], nature: su }
    - { kind: energyResistance, type: fire, amount: 10, nature: su }

- from: weapon.longsword
  name: { en: Holy avenger, fr: Épée de justice }
  icon: shining-sword
  price: 120630
  tags: [martial, coldIron, avenger, magic]
  enhancement: 2
  automated: false
  notes:
    en: A paladin’s spell resistance covers those beside her too, and she can dispel an area once a round.
    fr: La résistance d’un paladin couvre aussi ses voisins, et il peut dissiper une zone une fois par round.
  traits:
    - { kind: baseWeapon, weapon: longsword }
    - kind: modifier
      to: attack
      value: 5
      type: enhancement
      when: [tag:avenger, "@class.paladin>=1"]
      nature: su
    - kind: modifier
      to: damage
      value: 5
      type: enhancement
      when: [tag:avenger, "@class.paladin>=1"]
      nature: su
    - kind: attackEffects
      effects: [{ kind: damage, amount: 2d6, type: untyped, when: [foe:alignment:evil] }]
      when: ["@class.paladin>=1"]
      nature: su
    - { kind: strikesAs, tags: [good], when: [tag:avenger, "@class.paladin>=1"], nature: su }
    - { kind: spellResistance, amount: 5+@class.paladin, when: ["@class.paladin>=1"], nature: su }
