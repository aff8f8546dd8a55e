- name: { en: Potion of Healing, fr: Potion de guérison }
  type: gear
  icon: health-potion
  price: 50
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: heal, amount: 2d4+2 }]

- name: { en: Potion of Healing (greater), fr: Potion de guérison importante }
  type: gear
  icon: health-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: heal, amount: 4d4+4 }]

- name: { en: Potion of Healing (superior), fr: Potion de guérison supérieure }
  type: gear
  icon: health-potion
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: heal, amount: 8d4+8 }]

- name: { en: Potion of Healing (supreme), fr: Potion de guérison suprême }
  type: gear
  icon: health-potion
  price: 20000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: heal, amount: 10d4+20 }]

- name: { en: Potion of Giant Strength (hill), fr: Potion de force de géant des collines }
  type: gear
  icon: potion-ball
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: scoreFloor, ability: str, value: 21 }], duration: 1 hour }]

- name: { en: Potion of Giant Strength (frost), fr: Potion de force de géant du givre }
  type: gear
  icon: potion-ball
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: scoreFloor, ability: str, value: 23 }], duration: 1 hour }]

- name: { en: Potion of Giant Strength (fire), fr: Potion de force de géant du feu }
  type: gear
  icon: potion-ball
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: scoreFloor, ability: str, value: 25 }], duration: 1 hour }]

- name: { en: Potion of Giant Strength (cloud), fr: Potion de force de géant des nuages }
  type: gear
  icon: potion-ball
  price: 20000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: scoreFloor, ability: str, value: 27 }], duration: 1 hour }]

- name: { en: Potion of Giant Strength (storm), fr: Potion de force de géant des tempêtes }
  type: gear
  icon: potion-ball
  price: 100000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: scoreFloor, ability: str, value: 29 }], duration: 1 hour }]

- name: { en: Potion of Resistance (acid), fr: Potion de résistance (acide) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [acid] }], duration: 1 hour }]

- name: { en: Potion of Resistance (cold), fr: Potion de résistance (froid) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [cold] }], duration: 1 hour }]

- name: { en: Potion of Resistance (fire), fr: Potion de résistance (feu) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [fire] }], duration: 1 hour }]

- name: { en: Potion of Resistance (force), fr: Potion de résistance (force) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [force] }], duration: 1 hour }]

- name: { en: Potion of Resistance (lightning), fr: Potion de résistance (foudre) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [lightning] }], duration: 1 hour }]

- name: { en: Potion of Resistance (necrotic), fr: Potion de résistance (nécrotique) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [necrotic] }], duration: 1 hour }]

- name: { en: Potion of Resistance (poison), fr: Potion de résistance (poison) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [poison] }], duration: 1 hour }]

- name: { en: Potion of Resistance (psychic), fr: Potion de résistance (psychique) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [psychic] }], duration: 1 hour }]

- name: { en: Potion of Resistance (radiant), fr: Potion de résistance (radiant) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [radiant] }], duration: 1 hour }]

- name: { en: Potion of Resistance (thunder), fr: Potion de résistance (tonnerre) }
  type: gear
  icon: standing-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [thunder] }], duration: 1 hour }]

- name: { en: Elixir of Health, fr: Élixir de santé }
  type: gear
  icon: heart-bottle
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: end, names: [blinded, deafened, paralyzed, poisoned] }, { kind: lift, descriptors: [disease] }]

- name: { en: Potion of Animal Friendship, fr: Potion d’amitié avec les animaux }
  type: gear
  icon: round-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  traits: [{ kind: itemPower, action: animalFriendship, dc: 13, slot: 3 }]
  actions:
    - from: spell.animalFriendship
      activation: bonus

- name: { en: Potion of Clairvoyance, fr: Potion de clairvoyance }
  type: gear
  icon: round-potion
  price: 2000
  weight: 0.5
  automated: false
  notes:
    en: See the spell Clairvoyance.
    fr: Voir le sort Clairvoyance.
  tags: [potion, magic, consumable]
  traits: [{ kind: itemPower, action: clairvoyance, effortless: true }]
  actions:
    - from: spell.clairvoyance
      activation: bonus
      time: null

- name: { en: Potion of Climbing, fr: Potion d’escalade }
  type: gear
  icon: round-potion
  price: 50
  weight: 0.5
  automated: false
  notes:
    en: Take Advantage on Athletics to climb.
    fr: Prenez l’Avantage en Athlétisme pour grimper.
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: climb }], duration: 1 hour }]

- name: { en: Potion of Diminution, fr: Potion de diminution }
  type: gear
  icon: round-potion
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: -1 }
            - { kind: disadvantage, to: [check.str, save.str] }
            - { kind: weakened, sides: 4, least: 1, when: [kind:weapon] }
          duration: 1d4 hours

- name: { en: Potion of Growth, fr: Potion d’agrandissement }
  type: gear
  icon: round-potion
  price: 200
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: 1 }
            - { kind: advantage, to: [check.str, save.str] }
            - { kind: attackEffects, effects: [{ kind: damage, amount: 1d4 }], when: [kind:weapon] }
          duration: 10 minutes

- name: { en: Potion of Flying, fr: Potion de vol }
  type: gear
  icon: magic-potion
  price: 20000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects:
        - { kind: buff, traits: [{ kind: grantedSpeed, mode: fly }, { kind: quality, id: hover }], duration: 1 hour }

- name: { en: Potion of Gaseous Form, fr: Potion de forme gazeuse }
  type: gear
  icon: magic-potion
  price: 2000
  weight: 0.5
  automated: false
  notes:
    en: See the spell Gaseous Form. A Bonus Action ends it.
    fr: Voir le sort Forme gazeuse. Une action Bonus y met fin.
  tags: [potion, magic, consumable]
  traits: [{ kind: itemPower, action: gaseousForm, effortless: true }]
  actions:
    - from: spell.gaseousForm
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      needsSight: null
      willing: null

- name: { en: Potion of Heroism, fr: Potion d’héroïsme }
  type: gear
  icon: magic-potion
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects:
        - { kind: tempHp, amount: 10, duration: 1 hour }
        - kind: buff
          traits: [{ kind: bonusDie, to: [attack, save], sides: 4 }]
          name: { en: Bless, fr: Bénédiction }
          duration: 1 hour

- name: { en: Potion of Invisibility, fr: Potion d’invisibilité }
  type: gear
  icon: magic-potion
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: condition, id: invisible, endsOn: [attack], duration: 1 hour }]

- name: { en: Potion of Invulnerability, fr: Potion d’invulnérabilité }
  type: gear
  icon: magic-potion
  price: 2000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [all] }], duration: 1 minute }]

- name: { en: Potion of Mind Reading, fr: Potion de lecture des pensées }
  type: gear
  icon: magic-potion
  price: 2000
  weight: 0.5
  automated: false
  notes:
    en: See the spell Detect Thoughts.
    fr: Voir le sort Détection des pensées.
  tags: [potion, magic, consumable]
  traits: [{ kind: itemPower, action: detectThoughts, dc: 13, effortless: true }]
  actions:
    - from: spell.detectThoughts
      activation: bonus
      duration: { time: 10 minutes }

- name: { en: Potion of Poison, fr: Potion toxique }
  type: gear
  icon: poison-bottle
  price: 200
  weight: 0.5
  notes:
    en: Only Identify tells it from a healing potion.
    fr: Seule Identification la distingue d’une potion de guérison.
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects:
        - { kind: damage, amount: 4d6, type: poison }
        - { kind: save, type: con, effects: [{ kind: condition, id: poisoned, duration: 1 hour }], dc: 13 }

- name: { en: Potion of Speed, fr: Potion de vitesse }
  type: gear
  icon: magic-potion
  price: 20000
  weight: 0.5
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: doubleSpeed }
            - { kind: modifier, to: ac, value: 2 }
            - { kind: advantage, to: [save.dex] }
            - { kind: hastened }
          name: { en: Haste, fr: Hâte }
          duration: 1 minute

- name: { en: Potion of Vitality, fr: Potion de vitalité }
  type: gear
  icon: heart-bottle
  price: 20000
  weight: 0.5
  automated: false
  notes:
    en: "For a day, each Hit Die that you spend shows its highest face."
    fr: "Pendant un jour, chaque dé de vie dépensé donne son maximum."
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: easeExhaustion, levels: 6 }, { kind: end, names: [poisoned] }]

- name: { en: Potion of Water Breathing, fr: Potion de respiration aquatique }
  type: gear
  icon: round-potion
  price: 200
  weight: 0.5
  automated: false
  notes:
    en: You breathe water as well as air.
    fr: Vous respirez dans l’eau comme à l’air libre.
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: buff, traits: [], duration: 24 hours }]

- name: { en: Philter of Love, fr: Philtre d’amour }
  type: gear
  icon: heart-bottle
  price: 200
  weight: 0.5
  automated: false
  notes:
    en: Use it from the sheet of the first creature that the drinker sees within 10 minutes.
    fr: Utilisez-le depuis la fiche de la première créature que le buveur voit dans les 10 minutes.
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: free
      range: { type: unlimited }
      maxTargets: 1
      effects: [{ kind: condition, id: charmed, duration: 1 hour }]

- name: { en: Oil of Etherealness, fr: Huile éthérée }
  type: gear
  icon: oil-can
  price: 2000
  weight: 0.5
  automated: false
  notes:
    en: See the spell Etherealness. Each size above Medium takes another vial.
    fr: Voir le sort Forme éthérée. Chaque taille au-delà de M demande une fiole de plus.
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: long
      range: { type: reach }
      maxTargets: 1
      time: 10 minutes
      effects: [{ kind: condition, id: ethereal, duration: 1 hour }]

- name: { en: Oil of Sharpness, fr: Huile d’affûtage }
  type: gear
  icon: oil-can
  price: 20000
  weight: 0.5
  notes:
    en: "It lasts for good, on a mundane melee weapon or twenty missiles."
    fr: "Elle dure à jamais, sur une arme de corps à corps ordinaire ou vingt projectiles."
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: long
      range: { type: reach }
      maxTargets: 1
      time: 1 minute
      effects:
        - kind: enchantWeapon
          edged: true
          mundane: true
          traits: [{ kind: modifier, to: attack, value: 3 }, { kind: modifier, to: damage, value: 3 }]

- name: { en: Oil of Slipperiness, fr: Huile d’insaisissabilité }
  type: gear
  icon: oil-can
  price: 200
  weight: 0.5
  automated: false
  notes:
    en: See the spells Freedom of Movement and Grease. Each size above Medium takes another vial.
    fr: Voir les sorts Liberté de mouvement et Graisse. Chaque taille au-delà de M demande une fiole de plus.
  tags: [potion, magic, consumable]
  traits: [{ kind: itemPower, action: grease, dc: 10 }]
  actions:
    - from: spell.freedomOfMovement
      duration: { time: 8 hours }
      activation: long
      time: 10 minutes
    - { from: spell.grease, duration: { time: 8 hours }, range: { type: fixed, feet: 10 } }

- name: { en: Potion of Longevity, fr: Élixir de jouvence }
  type: gear
  icon: magic-potion
  price: 20000
  weight: 0.5
  automated: false
  notes:
    en: "You grow 1d6 + 6 years younger, down to 13. Each later one adds a 10% chance of ageing by as much instead."
    fr: "Vous rajeunissez de 1d6 + 6 ans, jusqu’à 13 ans. Chaque potion suivante ajoute 10 % de risque de vieillir d’autant."
  tags: [potion, magic, consumable]
  actions:
    - nature: su
      activation: bonus
      range: { type: reach }
      maxTargets: 1
