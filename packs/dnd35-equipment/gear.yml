- name: { en: Backpack, fr: Sac à dos }
  type: gear
  icon: knapsack
  price: 2
  weight: 2

- name: { en: Bedroll, fr: Paillasse }
  type: gear
  icon: sleeping-bag
  price: 0.1
  weight: 5

- name: { en: Hempen rope (50 ft.), fr: Corde de chanvre (15 m) }
  type: gear
  icon: rope-coil
  price: 1
  weight: 10

- name: { en: Trail rations (one day), fr: Rations de survie (un jour) }
  type: gear
  icon: meat
  price: 0.5
  weight: 1

- name: { en: Waterskin, fr: Outre }
  type: gear
  icon: waterskin
  price: 1
  weight: 4

- name: { en: Arrows, fr: Flèches }
  type: gear
  icon: quiver
  quantity: 20
  price: 0.05
  weight: 0.15
  traits: [{ kind: ammunition, launcher: bow }]

- name: { en: Crossbow bolts, fr: Carreaux d’arbalète }
  type: gear
  icon: arrow-cluster
  quantity: 10
  price: 0.1
  weight: 0.1
  traits: [{ kind: ammunition, launcher: crossbow }]

- name: { en: Sling bullets, fr: Billes de fronde }
  type: gear
  icon: stone-pile
  quantity: 10
  price: 0.01
  weight: 0.5
  traits: [{ kind: ammunition, launcher: sling }]

- name: { en: Spell component pouch, fr: Sacoche à composantes }
  type: gear
  icon: swap-bag
  price: 5
  weight: 2

- name: { en: Spellbook, fr: Grimoire }
  type: gear
  icon: spell-book
  price: 15
  weight: 3

- name: { en: Climber’s kit, fr: Matériel d’escalade }
  type: gear
  icon: grapple
  price: 80
  weight: 5
  traits:
    - { kind: modifier, to: skill.climb, value: 2, type: circumstance }

- name: { en: Masterwork thieves’ tools, fr: Outils de cambrioleur de maître }
  type: gear
  icon: lockpicks
  price: 100
  weight: 2
  traits:
    - { kind: modifier, to: skill.disableDevice, value: 2, type: circumstance }
    - { kind: modifier, to: skill.openLock, value: 2, type: circumstance }

- name: { en: Acid flask, fr: Flasque d’acide }
  type: gear
  icon: acid
  price: 10
  weight: 1
  automated: false
  notes:
    en: Creatures within 5 ft. take 1 acid damage. One use.
    fr: Les créatures à 1,50 m subissent 1 point de dégâts d’acide. Usage unique.
  actions:
    - nature: ex
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d6, type: acid }]

- name: { en: Alchemist’s fire, fr: Feu grégeois }
  type: gear
  icon: fire-bottle
  price: 20
  weight: 1
  automated: false
  notes:
    en: Creatures within 5 ft. take 1 fire damage. The target takes 1d6 more next round unless it puts the flames out (Reflex DC 15). One use.
    fr: Les créatures à 1,50 m subissent 1 point de dégâts de feu. La cible subit 1d6 de plus au round suivant si elle n’éteint pas les flammes (Réflexes DD 15). Usage unique.
  actions:
    - nature: ex
      activation: attack
      range: { type: fixed, feet: 50, increment: 10 }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d6, type: fire }]
