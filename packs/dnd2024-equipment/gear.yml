- name: { en: Acid, fr: Acide }
  type: gear
  icon: acid
  price: 25
  weight: 1
  tags: [consumable]
  actions:
    - activation: attack
      range: { type: fixed, feet: 20 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 8+@dex+@prof }
      effects: [{ kind: damage, amount: 2d6, type: acid }]

- name: { en: Alchemist’s Fire, fr: Feu grégeois }
  type: gear
  icon: fire-bottle
  price: 50
  weight: 1
  tags: [consumable]
  actions:
    - activation: attack
      range: { type: fixed, feet: 20 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 8+@dex+@prof }
      effects: [{ kind: damage, amount: 1d4, type: fire }, { kind: condition, id: burning }]

- name: { en: Antitoxin, fr: Antidote }
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  actions:
    - activation: bonus
      range: { type: personal }
      effects: [{ kind: buff, traits: [{ kind: advantage, to: [save], when: [inflicts:poisoned] }], duration: 1 hour }]

- name: { en: Backpack, fr: Sac à dos }
  type: gear
  icon: backpack
  price: 2
  weight: 5
  notes:
    en: "Capacity: 30 lb, one cubic foot."
    fr: "Contenance : 15 kg, 28 litres."

- name: { en: Ball Bearings, fr: Billes }
  type: gear
  icon: marbles
  price: 1
  weight: 2
  notes:
    en: They stay on the board for an hour; gathering them takes 10 minutes.
    fr: Une heure sur le plateau ; les ramasser prend 10 minutes.
  actions:
    - activation: action
      range: { type: fixed, feet: 10 }
      area: { shape: cube, feet: 10 }
      save: { type: dex, dc: 10 }
      effects: [{ kind: zone, effects: [{ kind: condition, id: prone }], trigger: enter, duration: 1 hour }]

- name: { en: Barrel, fr: Tonneau }
  type: gear
  icon: barrel
  price: 2
  weight: 70
  notes:
    en: "Capacity: 40 gallons, or 4 cubic feet dry."
    fr: "Contenance : 160 litres, ou 110 de matière sèche."

- name: { en: Basket, fr: Panier }
  type: gear
  icon: basket
  price: 0.4
  weight: 2
  notes:
    en: "Capacity: 40 lb, two cubic feet."
    fr: "Contenance : 20 kg, 56 litres."

- name: { en: Bedroll, fr: Sac de couchage }
  type: gear
  icon: sleeping-bag
  price: 1
  weight: 7
  automated: false
  notes:
    en: Its sleeper need not save against extreme cold.
    fr: Qui y dort n’a pas à craindre le froid extrême.

- name: { en: Bell, fr: Cloche }
  type: gear
  icon: ringing-bell
  price: 1
  notes:
    en: Heard 60 ft away.
    fr: S’entend à 18 m.

- name: { en: Blanket, fr: Couverture }
  type: gear
  icon: blanket
  price: 0.5
  weight: 3
  automated: false
  notes:
    en: Gives Advantage against extreme cold.
    fr: Donne l’Avantage contre le froid extrême.

- name: { en: Block and Tackle, fr: Palan }
  type: gear
  icon: pulley-hook
  price: 1
  weight: 5
  notes:
    en: Quadruples what you can lift.
    fr: Quadruple ce que vous pouvez soulever.

- name: { en: Book, fr: Livre }
  type: gear
  icon: book-cover
  price: 25
  weight: 5
  automated: false
  notes:
    en: "A sound one gives +5 to Arcana, History, Nature or Religion on its subject."
    fr: "Fiable, il donne +5 en Arcanes, Histoire, Nature ou Religion sur son sujet."

- name: { en: "Bottle, Glass", fr: "Bouteille, verre" }
  type: gear
  icon: square-bottle
  price: 2
  weight: 2
  notes:
    en: "Capacity: 1½ pints."
    fr: "Contenance : 75 cl."

- name: { en: Bucket, fr: Seau }
  type: gear
  icon: empty-wood-bucket-handle
  price: 0.05
  weight: 2
  notes:
    en: "Capacity: half a cubic foot."
    fr: "Contenance : 14 litres."

- name: { en: Caltrops, fr: Chausse-trappes }
  type: gear
  icon: caltrops
  price: 1
  weight: 2
  notes:
    en: They stay on the board for an hour; gathering them takes 10 minutes.
    fr: Une heure sur le plateau ; les ramasser prend 10 minutes.
  actions:
    - activation: action
      range: { type: fixed, feet: 5 }
      area: { shape: cube, feet: 5 }
      save: { type: dex, dc: 15 }
      effects:
        - kind: zone
          effects:
            - { kind: damage, amount: 1, type: piercing }
            - { kind: buff, traits: [{ kind: quality, id: immobile }], until: targetTurnStart }
          trigger: enter
          duration: 1 hour

- name: { en: Candle, fr: Bougie }
  type: gear
  icon: candle-light
  price: 0.01
  actions:
    - name: { en: Light or put out, fr: Allumer ou éteindre }
      activation: bonus
      range: { type: personal }
      effects: [{ kind: kindle, bright: 5, dim: 10, duration: 1 hour }]

- name: { en: "Case, Crossbow Bolt", fr: Étui pour carreaux d’arbalète }
  type: gear
  icon: quiver
  price: 1
  weight: 1
  notes:
    en: Takes 20 bolts.
    fr: Reçoit 20 carreaux.

- name: { en: "Case, Map or Scroll", fr: Étui à cartes ou à parchemins }
  type: gear
  icon: tied-scroll
  price: 1
  weight: 1
  notes:
    en: Takes 10 papers or 5 parchments.
    fr: Reçoit 10 papiers ou 5 parchemins.

- name: { en: Chain, fr: Chaîne }
  type: gear
  icon: crossed-chains
  price: 5
  weight: 10
  automated: false
  notes:
    en: "DC 13 Athletics binds a creature that is already held or helpless; bound legs leave it Restrained. Slipping out is DC 18 Acrobatics, breaking it DC 20 Athletics."
    fr: "Athlétisme DD 13 pour lier une créature déjà tenue ou sans défense ; jambes liées, elle est Entravée. S’en glisser : Acrobaties DD 18 ; la rompre : Athlétisme DD 20."

- name: { en: Chest, fr: Coffre }
  type: gear
  icon: chest
  price: 5
  weight: 25
  notes:
    en: "Capacity: 12 cubic feet."
    fr: "Contenance : 340 litres."

- name: { en: Climber’s Kit, fr: Matériel d’escalade }
  type: gear
  icon: mountain-climbing
  price: 25
  weight: 12
  automated: false
  notes:
    en: "Once anchored (an action), you can neither fall nor move past 25 ft until you unhook (a Bonus Action)."
    fr: "Une fois ancré (une action), ni chute ni déplacement au-delà de 7,50 m avant de vous décrocher (une action Bonus)."

- name: { en: "Clothes, Fine", fr: Beaux habits }
  type: gear
  icon: ample-dress
  price: 15
  weight: 6

- name: { en: "Clothes, Traveler’s", fr: Tenue de voyage }
  type: gear
  icon: cloak
  price: 2
  weight: 4

- name: { en: Component Pouch, fr: Sacoche à composantes }
  type: gear
  icon: swap-bag
  price: 25
  weight: 2
  notes:
    en: Stands for every material component that has no price.
    fr: Tient lieu de toute composante matérielle sans prix.
  tags: [focus]

- name: { en: Costume, fr: Costume }
  type: gear
  icon: carnival-mask
  price: 5
  weight: 4
  automated: false
  notes:
    en: Gives Advantage to pass for whom it portrays.
    fr: Donne l’Avantage pour passer pour qui il figure.

- name: { en: Crowbar, fr: Pied-de-biche }
  type: gear
  icon: crowbar
  price: 2
  weight: 5
  automated: false
  notes:
    en: Gives Advantage to Strength checks that leverage helps.
    fr: Donne l’Avantage aux tests de Force où un levier aide.

- name: { en: Flask, fr: Flasque }
  type: gear
  icon: round-bottom-flask
  price: 0.02
  weight: 1
  notes:
    en: "Capacity: a pint."
    fr: "Contenance : 50 cl."

- name: { en: Grappling Hook, fr: Grappin }
  type: gear
  icon: grapple
  price: 2
  weight: 4
  automated: false
  notes:
    en: Catches up to 50 ft away on DC 13 Acrobatics.
    fr: S’accroche jusqu’à 15 m sur Acrobaties DD 13.

- name: { en: Healer’s Kit, fr: Trousse de soins }
  type: gear
  icon: first-aid-kit
  price: 0.5
  weight: 0.3
  notes:
    en: The quantity counts its uses.
    fr: La quantité compte ses utilisations.
  quantity: 10
  tags: [consumable]
  actions:
    - activation: action
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: stabilize }]

- name: { en: Holy Water, fr: Eau bénite }
  type: gear
  icon: holy-water
  price: 25
  weight: 1
  tags: [consumable]
  actions:
    - affects: [foe:type:fiend|foe:type:undead]
      activation: attack
      range: { type: fixed, feet: 20 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 8+@dex+@prof }
      effects: [{ kind: damage, amount: 2d8, type: radiant }]

- name: { en: Hunting Trap, fr: Piège à mâchoires }
  type: gear
  icon: wolf-trap
  price: 5
  weight: 25
  automated: false
  notes:
    en: Use it on whoever steps in. The victim stays on a 3-ft chain until a DC 13 Athletics check frees it; each failure deals it 1 Piercing damage.
    fr: Utilisez-le sur qui y marche. La victime reste au bout de 90 cm de chaîne jusqu’à un test d’Athlétisme DD 13 ; chaque échec lui inflige 1 dégât perforant.
  actions:
    - activation: free
      maxTargets: 1
      save: { type: dex, dc: 13 }
      effects:
        - { kind: damage, amount: 1d4, type: piercing }
        - { kind: buff, traits: [{ kind: quality, id: immobile }], until: targetTurnStart }

- name: { en: Ink, fr: Encre }
  type: gear
  icon: ink-swirl
  price: 10
  notes:
    en: Writes some 500 pages.
    fr: De quoi écrire 500 pages.

- name: { en: Ink Pen, fr: Porte-plume }
  type: gear
  icon: quill-ink
  price: 0.02

- name: { en: Jug, fr: Cruche }
  type: gear
  icon: jug
  price: 0.02
  weight: 4
  notes:
    en: "Capacity: a gallon."
    fr: "Contenance : 4 litres."

- name: { en: Ladder, fr: Échelle }
  type: gear
  icon: ladder
  price: 0.1
  weight: 25
  notes:
    en: "Height: 10 ft."
    fr: "Hauteur : 3 m."

- name: { en: Lamp, fr: Lampe }
  type: gear
  icon: magic-lamp
  price: 0.5
  weight: 1
  actions:
    - name: { en: Light or put out, fr: Allumer ou éteindre }
      activation: bonus
      range: { type: personal }
      effects: [{ kind: kindle, bright: 15, dim: 45, duration: 6 hours }]

- name: { en: "Lantern, Bullseye", fr: Lanterne sourde }
  type: gear
  icon: lantern
  price: 10
  weight: 2
  actions:
    - name: { en: Light or put out, fr: Allumer ou éteindre }
      activation: bonus
      range: { type: personal }
      effects: [{ kind: kindle, bright: 60, dim: 120, duration: 6 hours, cone: true }]

- name: { en: "Lantern, Hooded", fr: Lanterne à capote }
  type: gear
  icon: old-lantern
  price: 5
  weight: 2
  actions:
    - name: { en: Light or put out, fr: Allumer ou éteindre }
      activation: bonus
      range: { type: personal }
      effects: [{ kind: kindle, bright: 30, dim: 60, duration: 6 hours }]

- name: { en: Lock, fr: Cadenas }
  type: gear
  icon: padlock
  price: 10
  weight: 1
  automated: false
  notes:
    en: Picked with thieves’ tools on DC 15 Sleight of Hand.
    fr: Se crochète aux outils de voleur sur Escamotage DD 15.

- name: { en: Magnifying Glass, fr: Loupe }
  type: gear
  icon: magnifying-glass
  price: 100
  automated: false
  notes:
    en: Gives Advantage to appraise fine work. In sunlight it lights tinder in 5 minutes.
    fr: "Donne l’Avantage pour estimer un ouvrage fin. Au soleil, allume l’amadou en 5 minutes."

- name: { en: Manacles, fr: Menottes }
  type: gear
  icon: manacles
  price: 2
  weight: 6
  automated: false
  notes:
    en: "DC 13 Sleight of Hand fits them on a held or helpless Small or Medium creature. It attacks at Disadvantage, and is Restrained if tethered. Slipping out is DC 20 Sleight of Hand, breaking DC 25 Athletics, picking DC 15."
    fr: "Escamotage DD 13 pour les passer à une créature P ou M tenue ou sans défense. Elle attaque avec Désavantage, et est Entravée si on l’attache. S’en glisser : Escamotage DD 20 ; les rompre : Athlétisme DD 25 ; les crocheter : DD 15."

- name: { en: Map, fr: Carte }
  type: gear
  icon: treasure-map
  price: 1
  automated: false
  notes:
    en: A true one gives +5 to Survival to find your way there.
    fr: "Exacte, elle donne +5 en Survie pour s’y orienter."

- name: { en: Mirror, fr: Miroir }
  type: gear
  icon: mirror-mirror
  price: 5
  weight: 0.5

- name: { en: Net, fr: Filet }
  type: gear
  icon: fishing-net
  price: 1
  weight: 3
  notes:
    en: The net has AC 10 and 5 HP; cutting it frees the victim.
    fr: Le filet a CA 10 et 5 pv ; le trancher libère la victime.
  actions:
    - affects: ["@foe.size<=1"]
      activation: attack
      range: { type: fixed, feet: 15 }
      maxTargets: 1
      needsSight: true
      save: { type: dex, dc: 8+@dex+@prof }
      effects: [{ kind: condition, id: restrained, escape: 10 }]

- name: { en: Oil, fr: Huile }
  type: gear
  icon: oil-can
  price: 0.1
  weight: 1
  automated: false
  notes:
    en: "Feeds a lamp for 6 hours. Thrown 20 ft (Dexterity save, DC 8 + Dexterity + proficiency), it adds 5 to Fire damage taken within a minute. Lit on a 5-ft square, it deals 5 Fire damage a turn for 2 rounds."
    fr: "Alimente une lampe 6 heures. Lancée à 6 m (Dextérité, DD 8 + Dextérité + maîtrise), elle ajoute 5 aux dégâts de feu subis dans la minute. Allumée sur une case, elle inflige 5 dégâts de feu par tour pendant 2 rounds."

- name: { en: Paper, fr: Papier }
  type: gear
  icon: folded-paper
  price: 0.2

- name: { en: Parchment, fr: Parchemin }
  type: gear
  icon: scroll-unfurled
  price: 0.1

- name: { en: Perfume, fr: Parfum }
  type: gear
  icon: perfume-bottle
  price: 5
  automated: false
  notes:
    en: "For an hour, gives Advantage to persuade an Indifferent humanoid beside you."
    fr: "Pendant une heure, donne l’Avantage pour persuader un humanoïde Indifférent à vos côtés."

- name: { en: "Poison, Basic", fr: Poison standard }
  type: gear
  icon: poison-bottle
  price: 100
  tags: [consumable]
  actions:
    - activation: bonus
      range: { type: personal }
      effects:
        - kind: enchantWeapon
          edged: true
          traits: [{ kind: attackEffects, effects: [{ kind: damage, amount: 1d4, type: poison }] }]
          endsOn: [hit]
          duration: 1 minute

- name: { en: Pole, fr: Perche }
  type: gear
  icon: bo
  price: 0.05
  weight: 7
  automated: false
  notes:
    en: "Length: 10 ft. Vaulting with it gives Advantage to jump."
    fr: "Longueur : 3 m. S’en servir pour sauter donne l’Avantage."

- name: { en: "Pot, Iron", fr: Pot en fer }
  type: gear
  icon: cooking-pot
  price: 2
  weight: 10
  notes:
    en: "Capacity: a gallon."
    fr: "Contenance : 4 litres."

- name: { en: Pouch, fr: Sacoche }
  type: gear
  icon: swap-bag
  price: 0.5
  weight: 1
  notes:
    en: "Capacity: 6 lb."
    fr: "Contenance : 3 kg."

- name: { en: Quiver, fr: Carquois }
  type: gear
  icon: quiver
  price: 1
  weight: 1
  notes:
    en: Takes 20 arrows.
    fr: Reçoit 20 flèches.

- name: { en: "Ram, Portable", fr: Bélier portable }
  type: gear
  icon: siege-ram
  price: 4
  weight: 35
  automated: false
  notes:
    en: "Gives +4 to break a door, and Advantage with a helper."
    fr: "Donne +4 pour enfoncer une porte, et l’Avantage avec de l’aide."

- name: { en: Rations, fr: Rations }
  type: gear
  icon: meat
  price: 0.5
  weight: 2
  notes:
    en: Food for one day.
    fr: Un jour de vivres.

- name: { en: Robe, fr: Robe }
  type: gear
  icon: robe
  price: 1
  weight: 4

- name: { en: Rope, fr: Corde }
  type: gear
  icon: rope-coil
  price: 1
  weight: 5
  automated: false
  notes:
    en: "A knot is DC 10 Sleight of Hand. It binds a held or helpless creature; bound legs leave it Restrained. Slipping out is DC 15 Acrobatics, breaking it DC 20 Athletics."
    fr: "Un nœud : Escamotage DD 10. Elle lie une créature tenue ou sans défense ; jambes liées, celle-ci est Entravée. S’en glisser : Acrobaties DD 15 ; la rompre : Athlétisme DD 20."

- name: { en: Sack, fr: Sac }
  type: gear
  icon: knapsack
  price: 0.01
  weight: 0.5
  notes:
    en: "Capacity: 30 lb, one cubic foot."
    fr: "Contenance : 15 kg, 28 litres."

- name: { en: Shovel, fr: Pelle }
  type: gear
  icon: spade
  price: 2
  weight: 5
  notes:
    en: Digs a 5-ft cube of soil in an hour.
    fr: "Creuse en une heure un cube de terre de 1,50 m."

- name: { en: Signal Whistle, fr: Sifflet }
  type: gear
  icon: whistle
  price: 0.05
  notes:
    en: Heard 600 ft away.
    fr: S’entend à 180 m.

- name: { en: "Spikes, Iron", fr: Pointes en fer }
  type: gear
  icon: nails
  price: 1
  weight: 5
  notes:
    en: "Ten spikes, to jam a door or hold a rope."
    fr: "Dix pointes, pour bloquer une porte ou tenir une corde."

- name: { en: Spyglass, fr: Longue-vue }
  type: gear
  icon: spyglass
  price: 1000
  weight: 1
  notes:
    en: Doubles the size of what you see.
    fr: Grossit deux fois.

- name: { en: String, fr: Ficelle }
  type: gear
  icon: yarn
  price: 0.1
  notes:
    en: "Length: 10 ft."
    fr: "Longueur : 3 m."

- name: { en: Tent, fr: Tente }
  type: gear
  icon: camping-tent
  price: 2
  weight: 20
  notes:
    en: Shelters two.
    fr: Abrite deux personnes.

- name: { en: Tinderbox, fr: Boîte à amadou }
  type: gear
  icon: flint-spark
  price: 0.5
  weight: 1
  notes:
    en: "Lights a wick or torch as a Bonus Action, another fire in a minute."
    fr: "Allume mèche ou torche en une action Bonus, un autre feu en une minute."

- name: { en: Torch, fr: Torche }
  type: gear
  icon: torch
  price: 0.01
  weight: 1
  tags: [simple]
  actions:
    - name: { en: Light or put out, fr: Allumer ou éteindre }
      activation: bonus
      range: { type: personal }
      effects: [{ kind: kindle, bright: 20, dim: 40, duration: 1 hour }]
    - id: strike
      name: { en: Strike, fr: Frapper }
      activation: attack
      range: { type: reach }
      attack: {}
      effects: [{ kind: damage, amount: 1, type: fire }]

- name: { en: Vial, fr: Fiole }
  type: gear
  icon: vial
  price: 1
  notes:
    en: "Capacity: 4 ounces."
    fr: "Contenance : 12 cl."

- name: { en: Waterskin, fr: Outre }
  type: gear
  icon: waterskin
  price: 0.2
  weight: 5
  notes:
    en: "Capacity: 4 pints."
    fr: "Contenance : 2 litres."

- name: { en: Arrows, fr: Flèches }
  type: gear
  icon: arrow-cluster
  price: 0.05
  weight: 0.05
  quantity: 20
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: Bolts, fr: Carreaux }
  type: gear
  icon: arrow-cluster
  price: 0.05
  weight: 0.075
  quantity: 20
  traits: [{ kind: ammunition, launcher: crossbow }]

- name: { en: "Bullets, Firearm", fr: Balles d’arme à feu }
  type: gear
  icon: bullets
  price: 0.3
  weight: 0.2
  quantity: 10
  traits: [{ kind: ammunition, launcher: firearm }]

- name: { en: "Bullets, Sling", fr: Billes de fronde }
  type: gear
  icon: stone-pile
  price: 0.002
  weight: 0.075
  quantity: 20
  traits: [{ kind: ammunition, launcher: sling }]

- name: { en: Needles, fr: Dards }
  type: gear
  icon: sewing-needle
  price: 0.02
  weight: 0.02
  quantity: 50
  traits: [{ kind: ammunition, launcher: blowgun }]

- name: { en: Arcane Focus (crystal), fr: Focaliseur arcanique (cristal) }
  type: gear
  icon: crystal-wand
  price: 10
  weight: 1
  notes:
    en: "A spellcasting focus for sorcerers, warlocks and wizards."
    fr: "Focaliseur d’incantation pour ensorceleurs, occultistes et magiciens."
  tags: [focus]
  key: arcaneFocus

- name: { en: Arcane Focus (orb), fr: Focaliseur arcanique (orbe) }
  type: gear
  icon: crystal-wand
  price: 20
  weight: 3
  notes:
    en: "A spellcasting focus for sorcerers, warlocks and wizards."
    fr: "Focaliseur d’incantation pour ensorceleurs, occultistes et magiciens."
  tags: [focus]

- name: { en: Arcane Focus (rod), fr: Focaliseur arcanique (sceptre) }
  type: gear
  icon: crystal-wand
  price: 10
  weight: 2
  notes:
    en: "A spellcasting focus for sorcerers, warlocks and wizards."
    fr: "Focaliseur d’incantation pour ensorceleurs, occultistes et magiciens."
  tags: [focus]

- from: weapon.quarterstaff
  name: { en: Arcane Focus (staff), fr: Focaliseur arcanique (bâton) }
  icon: wizard-staff
  price: 5
  notes:
    en: "A spellcasting focus for sorcerers, warlocks and wizards."
    fr: "Focaliseur d’incantation pour ensorceleurs, occultistes et magiciens."
  tags: [simple, versatile, topple, quarterstaff, focus]

- name: { en: Arcane Focus (wand), fr: Focaliseur arcanique (baguette) }
  type: gear
  icon: crystal-wand
  price: 10
  weight: 1
  notes:
    en: "A spellcasting focus for sorcerers, warlocks and wizards."
    fr: "Focaliseur d’incantation pour ensorceleurs, occultistes et magiciens."
  tags: [focus]

- name: { en: Druidic Focus (mistletoe), fr: Focaliseur druidique (gui) }
  type: gear
  icon: linden-leaf
  price: 1
  notes:
    en: A spellcasting focus for druids and rangers.
    fr: Focaliseur d’incantation pour druides et rôdeurs.
  tags: [focus]
  key: druidicFocus

- from: weapon.quarterstaff
  name: { en: Druidic Focus (staff), fr: Focaliseur druidique (bâton) }
  icon: wizard-staff
  price: 5
  notes:
    en: A spellcasting focus for druids and rangers.
    fr: Focaliseur d’incantation pour druides et rôdeurs.
  tags: [simple, versatile, topple, quarterstaff, focus]

- name: { en: Druidic Focus (yew wand), fr: Focaliseur druidique (baguette d’if) }
  type: gear
  icon: linden-leaf
  price: 10
  weight: 1
  notes:
    en: A spellcasting focus for druids and rangers.
    fr: Focaliseur d’incantation pour druides et rôdeurs.
  tags: [focus]

- name: { en: Holy Symbol (amulet), fr: Symbole sacré (amulette) }
  type: gear
  icon: holy-symbol
  price: 5
  weight: 1
  notes:
    en: A spellcasting focus for clerics and paladins.
    fr: Focaliseur d’incantation pour clercs et paladins.
  tags: [focus]
  key: holySymbol

- name: { en: Holy Symbol (emblem), fr: Symbole sacré (emblème) }
  type: gear
  icon: holy-symbol
  price: 5
  notes:
    en: A spellcasting focus for clerics and paladins.
    fr: Focaliseur d’incantation pour clercs et paladins.
  tags: [focus]

- name: { en: Holy Symbol (reliquary), fr: Symbole sacré (reliquaire) }
  type: gear
  icon: holy-symbol
  price: 5
  weight: 2
  notes:
    en: A spellcasting focus for clerics and paladins.
    fr: Focaliseur d’incantation pour clercs et paladins.
  tags: [focus]

- name: { en: Spellbook, fr: Grimoire }
  type: gear
  icon: spell-book
  weight: 3
  notes:
    en: A wizard’s 100 pages of spells.
    fr: Les 100 pages de sorts d’un magicien.
