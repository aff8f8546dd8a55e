- name: { en: Barrel, fr: Tonneau }
  type: gear
  icon: barrel
  price: 2
  weight: 30

- name: { en: Basket, fr: Panier }
  type: gear
  icon: basket
  price: 0.4
  weight: 1

- name: { en: Bell, fr: Clochette }
  type: gear
  icon: ringing-bell
  price: 1

- name: { en: Winter blanket, fr: Couverture d’hiver }
  type: gear
  icon: blanket
  price: 0.5
  weight: 3

- name: { en: Block and tackle, fr: Palan }
  type: gear
  icon: pulley-hook
  price: 5
  weight: 5

- name: { en: Bucket, fr: Seau }
  type: gear
  icon: empty-wood-bucket
  price: 0.5
  weight: 2

- name: { en: Scroll case, fr: Étui à parchemins }
  type: gear
  icon: scroll-unfurled
  price: 1
  weight: 0.5

- name: { en: Chain (10 ft.), fr: Chaîne (3 m) }
  type: gear
  icon: crossed-chains
  price: 30
  weight: 2

- name: { en: Chalk, fr: Craie }
  type: gear
  icon: pencil
  price: 0.01

- name: { en: Chest, fr: Coffre }
  type: gear
  icon: chest
  price: 2
  weight: 25

- name: { en: Crowbar, fr: Pied-de-biche }
  type: gear
  icon: crowbar
  price: 2
  weight: 5

- name: { en: Fishhook, fr: Hameçon }
  type: gear
  icon: fishing-hook
  price: 0.1

- name: { en: Flask, fr: Flasque }
  type: gear
  icon: round-bottom-flask
  price: 0.03
  weight: 1.5

- name: { en: Flint and steel, fr: Silex et amorce }
  type: gear
  icon: flint-spark
  price: 1

- name: { en: Grappling hook, fr: Grappin }
  type: gear
  icon: grapple
  price: 1
  weight: 4

- name: { en: Hammer, fr: Marteau }
  type: gear
  icon: claw-hammer
  price: 0.5
  weight: 2

- name: { en: Hourglass, fr: Sablier }
  type: gear
  icon: hourglass
  price: 25
  weight: 1

- name: { en: Ink, fr: Encre }
  type: gear
  icon: ink-swirl
  price: 8

- name: { en: Inkpen, fr: Plume }
  type: gear
  icon: quill
  price: 0.1

- name: { en: Ladder (10 ft.), fr: Échelle (3 m) }
  type: gear
  icon: ladder
  price: 0.05
  weight: 20

- name: { en: Lock, fr: Cadenas }
  type: gear
  icon: padlock
  price: 20
  weight: 1

- name: { en: Manacles, fr: Menottes }
  type: gear
  icon: manacles
  price: 15
  weight: 2

- name: { en: Steel mirror, fr: Miroir en acier }
  type: gear
  icon: mirror-mirror
  price: 10
  weight: 0.5

- name: { en: Oil (pint), fr: "Huile (0,5 l)" }
  type: gear
  icon: oil-can
  price: 0.1
  weight: 1

- name: { en: Paper (sheet), fr: Papier (feuille) }
  type: gear
  icon: folded-paper
  price: 0.4

- name: { en: Parchment (sheet), fr: Parchemin (feuille) }
  type: gear
  icon: scroll-unfurled
  price: 0.2

- name: { en: Miner’s pick, fr: Pioche de mineur }
  type: gear
  icon: mining
  price: 3
  weight: 10

- name: { en: Piton, fr: Piton }
  type: gear
  icon: nails
  price: 0.1
  weight: 0.5

- name: { en: Pole (10 ft.), fr: Perche (3 m) }
  type: gear
  icon: bo
  price: 0.2
  weight: 8

- name: { en: Iron pot, fr: Marmite en fer }
  type: gear
  icon: cooking-pot
  price: 0.5
  weight: 10

- name: { en: Belt pouch, fr: Sacoche }
  type: gear
  icon: swap-bag
  price: 1
  weight: 0.5

- name: { en: Portable ram, fr: Bélier portable }
  type: gear
  icon: siege-ram
  price: 10
  weight: 20

- name: { en: Silk rope (50 ft.), fr: Corde en soie (15 m) }
  type: gear
  icon: rope-coil
  price: 10
  weight: 5

- name: { en: Sack, fr: Sac }
  type: gear
  icon: swap-bag
  price: 0.1
  weight: 0.5

- name: { en: Shovel, fr: Pelle }
  type: gear
  icon: spade
  price: 2
  weight: 8

- name: { en: Signal whistle, fr: Sifflet }
  type: gear
  icon: whistle
  price: 0.8

- name: { en: Signet ring, fr: Chevalière }
  type: gear
  icon: ring
  price: 5

- name: { en: Soap, fr: Savon }
  type: gear
  icon: soap
  price: 0.5
  weight: 1

- name: { en: Spyglass, fr: Longue-vue }
  type: gear
  icon: spyglass
  price: 1000
  weight: 1

- name: { en: Tent, fr: Tente }
  type: gear
  icon: camping-tent
  price: 10
  weight: 20

- name: { en: Whetstone, fr: Pierre à aiguiser }
  type: gear
  icon: stone-block
  price: 0.02
  weight: 1

- name: { en: Artisan’s tools, fr: Outils d’artisan }
  type: gear
  icon: toolbox
  price: 5
  weight: 5

- name: { en: Holly and mistletoe, fr: Houx et gui }
  type: gear
  icon: three-leaves
  price: 0

- name: { en: Wooden holy symbol, fr: Symbole sacré en bois }
  type: gear
  icon: holy-symbol
  price: 1

- name: { en: Silver holy symbol, fr: Symbole sacré en argent }
  type: gear
  icon: holy-symbol
  price: 25
  weight: 1

- name: { en: Musical instrument, fr: Instrument de musique }
  type: gear
  icon: lyre
  price: 5
  weight: 3

- name: { en: Thieves’ tools, fr: Outils de cambrioleur }
  type: gear
  icon: lockpicks
  price: 30
  weight: 1

- name: { en: Traveler’s outfit, fr: Tenue de voyage }
  type: gear
  icon: clothes
  price: 1
  weight: 5

- name: { en: Explorer’s outfit, fr: Tenue d’explorateur }
  type: gear
  icon: clothes
  price: 10
  weight: 8

- name: { en: Noble’s outfit, fr: Tenue de noble }
  type: gear
  icon: clothes
  price: 75
  weight: 10

- name: { en: Tindertwig, fr: Allume-feu }
  type: gear
  icon: match-head
  price: 1

- name: { en: Disguise kit, fr: Trousse de déguisement }
  type: gear
  icon: domino-mask
  price: 50
  weight: 8
  traits: [{ kind: modifier, to: skill.disguise, value: 2, type: circumstance }]

- name: { en: Healer’s kit, fr: Trousse de premiers secours }
  type: gear
  icon: first-aid-kit
  price: 50
  weight: 1
  traits: [{ kind: modifier, to: skill.heal, value: 2, type: circumstance }]

- name: { en: Masterwork musical instrument, fr: Instrument de musique de maître }
  type: gear
  icon: lyre
  price: 100
  weight: 3
  traits: [{ kind: modifier, to: skill.perform, value: 2, type: circumstance }]

- name: { en: Antitoxin, fr: Antidote }
  type: gear
  icon: vial
  price: 50
  quantity: 1
  tags: [consumable]
  actions:
    - nature: ex
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 hour
          traits: [{ kind: modifier, to: save.fort, value: 5, type: alchemical, when: [descriptor:poison] }]

- name: { en: Holy water, fr: Eau bénite }
  type: gear
  icon: holy-water
  price: 25
  weight: 1
  quantity: 1
  tags: [consumable]
  automated: false
  notes:
    en: Undead and evil outsiders beside the target take 1 damage.
    fr: Les morts-vivants et Extérieurs mauvais voisins de la cible subissent 1 point de dégâts.
  actions:
    - nature: ex
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, touch: true }
      effects:
        - kind: damage
          amount: 2d4
          type: untyped
          tags: [magic]
          when: [foe:type:undead|foe:type:outsider, foe:type:undead|foe:alignment:evil]

- name: { en: Tanglefoot bag, fr: Sacoche immobilisante }
  type: gear
  icon: gloop
  price: 50
  weight: 4
  quantity: 1
  tags: [consumable]
  automated: false
  notes:
    en: A creature that fails DC 15 Reflex is also glued in place, until a DC 17 Strength check. No effect on the Huge.
    fr: Sur un jet de Réflexes de DD 15 raté, la créature est aussi collée sur place, jusqu’à un test de Force de DD 17. Sans effet dès la taille TG.
  actions:
    - nature: ex
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, touch: true }
      effects: [{ kind: condition, id: entangled, duration: 2d4 rounds }]

- name: { en: Thunderstone, fr: Pierre à tonnerre }
  type: gear
  icon: thunder-struck
  price: 30
  weight: 1
  quantity: 1
  tags: [consumable]
  actions:
    - nature: ex
      activation: attack
      descriptors: [sonic]
      range: { type: fixed, feet: 100 }
      area: { shape: spread, feet: 10 }
      save: { type: fort, dc: 15 }
      effects: [{ kind: condition, id: deafened, duration: 1 hour }]
