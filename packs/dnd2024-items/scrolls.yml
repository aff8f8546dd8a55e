- from: spell.fireBolt
  name: { en: Scroll of Fire Bolt, fr: Parchemin de sort (Trait de feu) }
  type: gear
  icon: scroll-unfurled
  price: 30
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.guidance
  name: { en: Scroll of Guidance, fr: Parchemin de sort (Assistance) }
  type: gear
  icon: scroll-unfurled
  price: 30
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.light
  name: { en: Scroll of Light, fr: Parchemin de sort (Lumière) }
  type: gear
  icon: scroll-unfurled
  price: 30
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.bless
  name: { en: Scroll of Bless, fr: Parchemin de sort (Bénédiction) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.burningHands
  name: { en: Scroll of Burning Hands, fr: Parchemin de sort (Mains brûlantes) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.comprehendLanguages
  name: { en: Scroll of Comprehend Languages, fr: Parchemin de sort (Compréhension des langues) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.cureWounds
  name: { en: Scroll of Cure Wounds, fr: Parchemin de sort (Soins) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.detectMagic
  name: { en: Scroll of Detect Magic, fr: Parchemin de sort (Détection de la magie) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.featherFall
  name: { en: Scroll of Feather Fall, fr: Parchemin de sort (Feuille morte) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.identify
  name: { en: Scroll of Identify, fr: Parchemin de sort (Identification) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.mageArmor
  name: { en: Scroll of Mage Armor, fr: Parchemin de sort (Armure du mage) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.magicMissile
  name: { en: Scroll of Magic Missile, fr: Parchemin de sort (Projectile magique) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.protectionFromEvilAndGood
  name: { en: Scroll of Protection from Evil and Good, fr: Parchemin de sort (Protection contre le mal et le bien) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.shield
  name: { en: Scroll of Shield, fr: Parchemin de sort (Bouclier) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.sleep
  name: { en: Scroll of Sleep, fr: Parchemin de sort (Sommeil) }
  type: gear
  icon: scroll-unfurled
  price: 50
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.aid
  name: { en: Scroll of Aid, fr: Parchemin de sort (Aide) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.holdPerson
  name: { en: Scroll of Hold Person, fr: Parchemin de sort (Immobilisation de personne) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.invisibility
  name: { en: Scroll of Invisibility, fr: Parchemin de sort (Invisibilité) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.knock
  name: { en: Scroll of Knock, fr: Parchemin de sort (Déblocage) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.lesserRestoration
  name: { en: Scroll of Lesser Restoration, fr: Parchemin de sort (Restauration partielle) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.mistyStep
  name: { en: Scroll of Misty Step, fr: Parchemin de sort (Foulée brumeuse) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.scorchingRay
  name: { en: Scroll of Scorching Ray, fr: Parchemin de sort (Rayon ardent) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.web
  name: { en: Scroll of Web, fr: Parchemin de sort (Toile d’araignée) }
  type: gear
  icon: scroll-unfurled
  price: 200
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.dispelMagic
  name: { en: Scroll of Dispel Magic, fr: Parchemin de sort (Dissipation de la magie) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.fireball
  name: { en: Scroll of Fireball, fr: Parchemin de sort (Boule de feu) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.fly
  name: { en: Scroll of Fly, fr: Parchemin de sort (Vol) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.haste
  name: { en: Scroll of Haste, fr: Parchemin de sort (Hâte) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.lightningBolt
  name: { en: Scroll of Lightning Bolt, fr: Parchemin de sort (Éclair) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.removeCurse
  name: { en: Scroll of Remove Curse, fr: Parchemin de sort (Délivrance des malédictions) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.revivify
  name: { en: Scroll of Revivify, fr: Parchemin de sort (Retour à la vie) }
  type: gear
  icon: scroll-unfurled
  price: 300
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.banishment
  name: { en: Scroll of Banishment, fr: Parchemin de sort (Bannissement) }
  type: gear
  icon: scroll-unfurled
  price: 2000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.deathWard
  name: { en: Scroll of Death Ward, fr: Parchemin de sort (Protection contre la mort) }
  type: gear
  icon: scroll-unfurled
  price: 2000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.dimensionDoor
  name: { en: Scroll of Dimension Door, fr: Parchemin de sort (Porte dimensionnelle) }
  type: gear
  icon: scroll-unfurled
  price: 2000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.polymorph
  name: { en: Scroll of Polymorph, fr: Parchemin de sort (Métamorphose) }
  type: gear
  icon: scroll-unfurled
  price: 2000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.coneOfCold
  name: { en: Scroll of Cone of Cold, fr: Parchemin de sort (Cône de froid) }
  type: gear
  icon: scroll-unfurled
  price: 3000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.greaterRestoration
  name: { en: Scroll of Greater Restoration, fr: Parchemin de sort (Restauration suprême) }
  type: gear
  icon: scroll-unfurled
  price: 3000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.raiseDead
  name: { en: Scroll of Raise Dead, fr: Parchemin de sort (Rappel à la vie) }
  type: gear
  icon: scroll-unfurled
  price: 3000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.chainLightning
  name: { en: Scroll of Chain Lightning, fr: Parchemin de sort (Chaîne d’éclairs) }
  type: gear
  icon: scroll-unfurled
  price: 20000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.heal
  name: { en: Scroll of Heal, fr: Parchemin de sort (Guérison) }
  type: gear
  icon: scroll-unfurled
  price: 20000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.resurrection
  name: { en: Scroll of Resurrection, fr: Parchemin de sort (Résurrection) }
  type: gear
  icon: scroll-unfurled
  price: 25000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.teleport
  name: { en: Scroll of Teleport, fr: Parchemin de sort (Téléportation) }
  type: gear
  icon: scroll-unfurled
  price: 25000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.sunburst
  name: { en: Scroll of Sunburst, fr: Parchemin de sort (Éclat du soleil) }
  type: gear
  icon: scroll-unfurled
  price: 30000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]

- from: spell.meteorSwarm
  name: { en: Scroll of Meteor Swarm, fr: Parchemin de sort (Nuée de météores) }
  type: gear
  icon: scroll-unfurled
  price: 100000
  tags: [magic, consumable]
  traits: [{ kind: spellScroll }]
