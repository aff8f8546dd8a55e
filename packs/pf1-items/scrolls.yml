- name: { en: Scroll of Detect Magic, fr: Parchemin de détection de la magie }
  from: spell.detectMagic
  type: gear
  icon: scroll-unfurled
  price: 12.5
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: detectMagic, level: 0, casterLevel: 1 }]

- name: { en: Scroll of Read Magic, fr: Parchemin de lecture de la magie }
  from: spell.readMagic
  type: gear
  icon: scroll-unfurled
  price: 12.5
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: readMagic, level: 0, casterLevel: 1 }]

- name: { en: Scroll of Bless, fr: Parchemin de bénédiction }
  from: spell.bless
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: bless, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Burning Hands, fr: Parchemin de mains brûlantes }
  from: spell.burningHands
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: burningHands, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Charm Person, fr: Parchemin de charme-personne }
  from: spell.charmPerson
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: charmPerson, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Color Spray, fr: Parchemin de couleurs dansantes }
  from: spell.colorSpray
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: colorSpray, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Comprehend Languages, fr: Parchemin de compréhension des langages }
  from: spell.comprehendLanguages
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: comprehendLanguages, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Cure Light Wounds, fr: Parchemin de soins légers }
  from: spell.cureLightWounds
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: cureLightWounds, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Entangle, fr: Parchemin d’enchevêtrement }
  from: spell.entangle
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: entangle, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Grease, fr: Parchemin de graisse }
  from: spell.grease
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: grease, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Identify, fr: Parchemin d’identification }
  from: spell.identify
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: identify, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Mage Armor, fr: Parchemin d’armure de mage }
  from: spell.mageArmor
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: mageArmor, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Magic Missile, fr: Parchemin de projectile magique }
  from: spell.magicMissile
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: magicMissile, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Magic Weapon, fr: Parchemin d’arme magique }
  from: spell.magicWeapon
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: magicWeapon, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Obscuring Mist, fr: Parchemin de brume de dissimulation }
  from: spell.obscuringMist
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: obscuringMist, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Protection from Evil, fr: Parchemin de protection contre le Mal }
  from: spell.protectionFromEvil
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: protectionFromEvil, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Shield, fr: Parchemin de bouclier }
  from: spell.shield
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: shield, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Shield of Faith, fr: Parchemin de bouclier de la foi }
  from: spell.shieldOfFaith
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: shieldOfFaith, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Sleep, fr: Parchemin de sommeil }
  from: spell.sleep
  type: gear
  icon: scroll-unfurled
  price: 25
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: sleep, level: 1, casterLevel: 1 }]

- name: { en: Scroll of Barkskin, fr: Parchemin de peau d’écorce }
  from: spell.barkskin
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: barkskin, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Bull’s Strength, fr: Parchemin de force de taureau }
  from: spell.bullsStrength
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: bullsStrength, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Cure Moderate Wounds, fr: Parchemin de soins modérés }
  from: spell.cureModerateWounds
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: cureModerateWounds, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Glitterdust, fr: Parchemin de poussière scintillante }
  from: spell.glitterdust
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: glitterdust, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Hold Person, fr: Parchemin d’immobilisation de personne }
  from: spell.holdPerson
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: holdPerson, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Invisibility, fr: Parchemin d’invisibilité }
  from: spell.invisibility
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: invisibility, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Knock, fr: Parchemin de déblocage }
  from: spell.knock
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: knock, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Lesser Restoration, fr: Parchemin de restauration partielle }
  from: spell.lesserRestoration
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: lesserRestoration, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Mirror Image, fr: Parchemin d’image miroir }
  from: spell.mirrorImage
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: mirrorImage, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Remove Paralysis, fr: Parchemin de délivrance de la paralysie }
  from: spell.removeParalysis
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: removeParalysis, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Resist Energy, fr: Parchemin de résistance aux énergies destructives }
  from: spell.resistEnergy
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: resistEnergy, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Scorching Ray, fr: Parchemin de rayon ardent }
  from: spell.scorchingRay
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: scorchingRay, level: 2, casterLevel: 3 }]

- name: { en: Scroll of See Invisibility, fr: Parchemin de détection de l’invisibilité }
  from: spell.seeInvisibility
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: seeInvisibility, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Silence, fr: Parchemin de silence }
  from: spell.silence
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: silence, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Web, fr: Parchemin de toile d’araignée }
  from: spell.web
  type: gear
  icon: scroll-unfurled
  price: 150
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: web, level: 2, casterLevel: 3 }]

- name: { en: Scroll of Cure Serious Wounds, fr: Parchemin de soins importants }
  from: spell.cureSeriousWounds
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: cureSeriousWounds, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Daylight, fr: Parchemin de lumière du jour }
  from: spell.daylight
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: daylight, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Dispel Magic, fr: Parchemin de dissipation de la magie }
  from: spell.dispelMagic
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: dispelMagic, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Fireball, fr: Parchemin de boule de feu }
  from: spell.fireball
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: fireball, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Fly, fr: Parchemin de vol }
  from: spell.fly
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: fly, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Haste, fr: Parchemin de rapidité }
  from: spell.haste
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: haste, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Lightning Bolt, fr: Parchemin d’éclair }
  from: spell.lightningBolt
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: lightningBolt, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Remove Blindness/Deafness, fr: Parchemin de guérison de la cécité/surdité }
  from: spell.removeBlindnessDeafness
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: removeBlindnessDeafness, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Remove Curse, fr: Parchemin de délivrance des malédictions }
  from: spell.removeCurse
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: removeCurse, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Remove Disease, fr: Parchemin de guérison des maladies }
  from: spell.removeDisease
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: removeDisease, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Water Breathing, fr: Parchemin de respiration aquatique }
  from: spell.waterBreathing
  type: gear
  icon: scroll-unfurled
  price: 375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: waterBreathing, level: 3, casterLevel: 5 }]

- name: { en: Scroll of Death Ward, fr: Parchemin de protection contre la mort }
  from: spell.deathWard
  type: gear
  icon: scroll-unfurled
  price: 700
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: deathWard, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Dimension Door, fr: Parchemin de porte dimensionnelle }
  from: spell.dimensionDoor
  type: gear
  icon: scroll-unfurled
  price: 700
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: dimensionDoor, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Freedom of Movement, fr: Parchemin de liberté de mouvement }
  from: spell.freedomOfMovement
  type: gear
  icon: scroll-unfurled
  price: 700
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: freedomOfMovement, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Greater Invisibility, fr: Parchemin d’invisibilité suprême }
  from: spell.greaterInvisibility
  type: gear
  icon: scroll-unfurled
  price: 700
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: greaterInvisibility, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Restoration, fr: Parchemin de restauration }
  from: spell.restoration
  type: gear
  icon: scroll-unfurled
  price: 800
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: restoration, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Stoneskin, fr: Parchemin de peau de pierre }
  from: spell.stoneskin
  type: gear
  icon: scroll-unfurled
  price: 950
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: stoneskin, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Break Enchantment, fr: Parchemin d’annulation d’enchantement }
  from: spell.breakEnchantment
  type: gear
  icon: scroll-unfurled
  price: 1125
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: breakEnchantment, level: 5, casterLevel: 9 }]

- name: { en: Scroll of Cone of Cold, fr: Parchemin de cône de froid }
  from: spell.coneOfCold
  type: gear
  icon: scroll-unfurled
  price: 1125
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: coneOfCold, level: 5, casterLevel: 9 }]

- name: { en: Scroll of Flame Strike, fr: Parchemin de colonne de feu }
  from: spell.flameStrike
  type: gear
  icon: scroll-unfurled
  price: 700
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: flameStrike, level: 4, casterLevel: 7 }]

- name: { en: Scroll of Raise Dead, fr: Parchemin de rappel à la vie }
  from: spell.raiseDead
  type: gear
  icon: scroll-unfurled
  price: 6125
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: raiseDead, level: 5, casterLevel: 9 }]

- name: { en: Scroll of Teleport, fr: Parchemin de téléportation }
  from: spell.teleport
  type: gear
  icon: scroll-unfurled
  price: 1125
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: teleport, level: 5, casterLevel: 9 }]

- name: { en: Scroll of True Seeing, fr: Parchemin de vision lucide }
  from: spell.trueSeeing
  type: gear
  icon: scroll-unfurled
  price: 1375
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: trueSeeing, level: 5, casterLevel: 9 }]

- name: { en: Scroll of Wall of Force, fr: Parchemin de mur de force }
  from: spell.wallOfForce
  type: gear
  icon: scroll-unfurled
  price: 1125
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: wallOfForce, level: 5, casterLevel: 9 }]

- name: { en: Scroll of Chain Lightning, fr: Parchemin d’éclair multiple }
  from: spell.chainLightning
  type: gear
  icon: scroll-unfurled
  price: 1650
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: chainLightning, level: 6, casterLevel: 11 }]

- name: { en: Scroll of Disintegrate, fr: Parchemin de désintégration }
  from: spell.disintegrate
  type: gear
  icon: scroll-unfurled
  price: 1650
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: disintegrate, level: 6, casterLevel: 11 }]

- name: { en: Scroll of Greater Dispel Magic, fr: Parchemin de dissipation suprême }
  from: spell.greaterDispelMagic
  type: gear
  icon: scroll-unfurled
  price: 1650
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: greaterDispelMagic, level: 6, casterLevel: 11 }]

- name: { en: Scroll of Heal, fr: Parchemin de guérison suprême }
  from: spell.heal
  type: gear
  icon: scroll-unfurled
  price: 1650
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: heal, level: 6, casterLevel: 11 }]

- name: { en: Scroll of Stone to Flesh, fr: Parchemin de transmutation de la pierre en chair }
  from: spell.stoneToFlesh
  type: gear
  icon: scroll-unfurled
  price: 1650
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: stoneToFlesh, level: 6, casterLevel: 11 }]

- name: { en: Scroll of Greater Restoration, fr: Parchemin de restauration suprême }
  from: spell.greaterRestoration
  type: gear
  icon: scroll-unfurled
  price: 7275
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: greaterRestoration, level: 7, casterLevel: 13 }]

- name: { en: Scroll of Resurrection, fr: Parchemin de résurrection }
  from: spell.resurrection
  type: gear
  icon: scroll-unfurled
  price: 12275
  tags: [consumable]
  traits: [{ kind: storedSpell, item: scroll, spell: resurrection, level: 7, casterLevel: 13 }]
