- name: { en: Wand of Detect Magic, fr: Baguette de détection de la magie }
  from: spell.detectMagic
  type: gear
  icon: fairy-wand
  price: 375
  traits: [{ kind: storedSpell, item: wand, spell: detectMagic, level: 0, casterLevel: 1 }]

- name: { en: Wand of Light, fr: Baguette de lumière }
  from: spell.light
  type: gear
  icon: fairy-wand
  price: 375
  traits: [{ kind: storedSpell, item: wand, spell: light, level: 0, casterLevel: 1 }]

- name: { en: Wand of Burning Hands, fr: Baguette de mains brûlantes }
  from: spell.burningHands
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: burningHands, level: 1, casterLevel: 1 }]

- name: { en: Wand of Charm Person, fr: Baguette de charme-personne }
  from: spell.charmPerson
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: charmPerson, level: 1, casterLevel: 1 }]

- name: { en: Wand of Color Spray, fr: Baguette de couleurs dansantes }
  from: spell.colorSpray
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: colorSpray, level: 1, casterLevel: 1 }]

- name: { en: Wand of Cure Light Wounds, fr: Baguette de soins légers }
  from: spell.cureLightWounds
  type: gear
  icon: fairy-wand
  price: 750
  tags: []
  traits: [{ kind: storedSpell, item: wand, spell: cureLightWounds, level: 1, casterLevel: 1 }]

- name: { en: Wand of Enlarge Person, fr: Baguette d’agrandissement }
  from: spell.enlargePerson
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: enlargePerson, level: 1, casterLevel: 1 }]

- name: { en: Wand of Magic Missile, fr: Baguette de projectile magique }
  from: spell.magicMissile
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: magicMissile, level: 1, casterLevel: 1 }]

- name: { en: Wand of Magic Missile (level 3), fr: Baguette de projectile magique (niveau 3) }
  from: spell.magicMissile
  type: gear
  icon: fairy-wand
  price: 2250
  traits: [{ kind: storedSpell, item: wand, spell: magicMissile, level: 1, casterLevel: 3 }]

- name: { en: Wand of Magic Missile (level 5), fr: Baguette de projectile magique (niveau 5) }
  from: spell.magicMissile
  type: gear
  icon: fairy-wand
  price: 3750
  traits: [{ kind: storedSpell, item: wand, spell: magicMissile, level: 1, casterLevel: 5 }]

- name: { en: Wand of Magic Missile (level 7), fr: Baguette de projectile magique (niveau 7) }
  from: spell.magicMissile
  type: gear
  icon: fairy-wand
  price: 5250
  traits: [{ kind: storedSpell, item: wand, spell: magicMissile, level: 1, casterLevel: 7 }]

- name: { en: Wand of Magic Missile (level 9), fr: Baguette de projectile magique (niveau 9) }
  from: spell.magicMissile
  type: gear
  icon: fairy-wand
  price: 6750
  traits: [{ kind: storedSpell, item: wand, spell: magicMissile, level: 1, casterLevel: 9 }]

- name: { en: Wand of Shocking Grasp, fr: Baguette de décharge électrique }
  from: spell.shockingGrasp
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: shockingGrasp, level: 1, casterLevel: 1 }]

- name: { en: Wand of Mage Armor, fr: Baguette d’armure de mage }
  from: spell.mageArmor
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: mageArmor, level: 1, casterLevel: 1 }]

- name: { en: Wand of Shield, fr: Baguette de bouclier }
  from: spell.shield
  type: gear
  icon: fairy-wand
  price: 750
  traits: [{ kind: storedSpell, item: wand, spell: shield, level: 1, casterLevel: 1 }]

- name: { en: Wand of Bear’s Endurance, fr: Baguette d’endurance de l’ours }
  from: spell.bearsEndurance
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: bearsEndurance, level: 2, casterLevel: 3 }]

- name: { en: Wand of Bull’s Strength, fr: Baguette de force de taureau }
  from: spell.bullsStrength
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: bullsStrength, level: 2, casterLevel: 3 }]

- name: { en: Wand of Cat’s Grace, fr: Baguette de grâce féline }
  from: spell.catsGrace
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: catsGrace, level: 2, casterLevel: 3 }]

- name: { en: Wand of Cure Moderate Wounds, fr: Baguette de soins modérés }
  from: spell.cureModerateWounds
  type: gear
  icon: fairy-wand
  price: 4500
  tags: []
  traits: [{ kind: storedSpell, item: wand, spell: cureModerateWounds, level: 2, casterLevel: 3 }]

- name: { en: Wand of Darkness, fr: Baguette de ténèbres }
  from: spell.darkness
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: darkness, level: 2, casterLevel: 3 }]

- name: { en: Wand of Eagle’s Splendor, fr: Baguette de splendeur de l’aigle }
  from: spell.eaglesSplendor
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: eaglesSplendor, level: 2, casterLevel: 3 }]

- name: { en: Wand of False Life, fr: Baguette de simulacre de vie }
  from: spell.falseLife
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: falseLife, level: 2, casterLevel: 3 }]

- name: { en: Wand of Fox’s Cunning, fr: Baguette de ruse du renard }
  from: spell.foxsCunning
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: foxsCunning, level: 2, casterLevel: 3 }]

- name: { en: Wand of Ghoul Touch, fr: Baguette de baiser de la goule }
  from: spell.ghoulTouch
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: ghoulTouch, level: 2, casterLevel: 3 }]

- name: { en: Wand of Hold Person, fr: Baguette d’immobilisation de personne }
  from: spell.holdPerson
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: holdPerson, level: 2, casterLevel: 3 }]

- name: { en: Wand of Invisibility, fr: Baguette d’invisibilité }
  from: spell.invisibility
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: invisibility, level: 2, casterLevel: 3 }]

- name: { en: Wand of Knock, fr: Baguette de déblocage }
  from: spell.knock
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: knock, level: 2, casterLevel: 3 }]

- name: { en: Wand of Acid Arrow, fr: Baguette de flèche acide }
  from: spell.acidArrow
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: acidArrow, level: 2, casterLevel: 3 }]

- name: { en: Wand of Mirror Image, fr: Baguette d’image miroir }
  from: spell.mirrorImage
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: mirrorImage, level: 2, casterLevel: 3 }]

- name: { en: Wand of Owl’s Wisdom, fr: Baguette de sagesse du hibou }
  from: spell.owlsWisdom
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: owlsWisdom, level: 2, casterLevel: 3 }]

- name: { en: Wand of Scorching Ray, fr: Baguette de rayon ardent }
  from: spell.scorchingRay
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: scorchingRay, level: 2, casterLevel: 3 }]

- name: { en: Wand of Shatter, fr: Baguette de fracassement }
  from: spell.shatter
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: shatter, level: 2, casterLevel: 3 }]

- name: { en: Wand of Silence, fr: Baguette de silence }
  from: spell.silence
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: silence, level: 2, casterLevel: 3 }]

- name: { en: Wand of Web, fr: Baguette de toile d’araignée }
  from: spell.web
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: web, level: 2, casterLevel: 3 }]

- name: { en: Wand of Lesser Restoration, fr: Baguette de restauration partielle }
  from: spell.lesserRestoration
  type: gear
  icon: fairy-wand
  price: 4500
  traits: [{ kind: storedSpell, item: wand, spell: lesserRestoration, level: 2, casterLevel: 3 }]

- name: { en: Wand of Call Lightning, fr: Baguette d’appel de la foudre }
  from: spell.callLightning
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: callLightning, level: 3, casterLevel: 5 }]

- name: { en: Wand of Cure Serious Wounds, fr: Baguette de soins importants }
  from: spell.cureSeriousWounds
  type: gear
  icon: fairy-wand
  price: 11250
  tags: []
  traits: [{ kind: storedSpell, item: wand, spell: cureSeriousWounds, level: 3, casterLevel: 5 }]

- name: { en: Wand of Dispel Magic, fr: Baguette de dissipation de la magie }
  from: spell.dispelMagic
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: dispelMagic, level: 3, casterLevel: 5 }]

- name: { en: Wand of Fireball, fr: Baguette de boule de feu }
  from: spell.fireball
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: fireball, level: 3, casterLevel: 5 }]

- name: { en: Wand of Fireball (level 10), fr: Baguette de boule de feu (niveau 10) }
  from: spell.fireball
  type: gear
  icon: fairy-wand
  price: 22500
  traits: [{ kind: storedSpell, item: wand, spell: fireball, level: 3, casterLevel: 10 }]

- name: { en: Wand of Haste, fr: Baguette de rapidité }
  from: spell.haste
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: haste, level: 3, casterLevel: 5 }]

- name: { en: Wand of Lightning Bolt, fr: Baguette d’éclair }
  from: spell.lightningBolt
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: lightningBolt, level: 3, casterLevel: 5 }]

- name: { en: Wand of Lightning Bolt (level 10), fr: Baguette d’éclair (niveau 10) }
  from: spell.lightningBolt
  type: gear
  icon: fairy-wand
  price: 22500
  traits: [{ kind: storedSpell, item: wand, spell: lightningBolt, level: 3, casterLevel: 10 }]

- name: { en: Wand of Searing Light, fr: Baguette de lumière brûlante }
  from: spell.searingLight
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: searingLight, level: 3, casterLevel: 5 }]

- name: { en: Wand of Slow, fr: Baguette de lenteur }
  from: spell.slow
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: slow, level: 3, casterLevel: 5 }]

- name: { en: Wand of Suggestion, fr: Baguette de suggestion }
  from: spell.suggestion
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: suggestion, level: 3, casterLevel: 5 }]

- name: { en: Wand of Charm Monster, fr: Baguette de charme-monstre }
  from: spell.charmMonster
  type: gear
  icon: fairy-wand
  price: 21000
  traits: [{ kind: storedSpell, item: wand, spell: charmMonster, level: 4, casterLevel: 7 }]

- name: { en: Wand of Cure Critical Wounds, fr: Baguette de soins intensifs }
  from: spell.cureCriticalWounds
  type: gear
  icon: fairy-wand
  price: 21000
  tags: []
  traits: [{ kind: storedSpell, item: wand, spell: cureCriticalWounds, level: 4, casterLevel: 7 }]

- name: { en: Wand of Dimensional Anchor, fr: Baguette d’ancre dimensionnelle }
  from: spell.dimensionalAnchor
  type: gear
  icon: fairy-wand
  price: 21000
  traits: [{ kind: storedSpell, item: wand, spell: dimensionalAnchor, level: 4, casterLevel: 7 }]

- name: { en: Wand of Enervation, fr: Baguette d’énergie négative }
  from: spell.enervation
  type: gear
  icon: fairy-wand
  price: 21000
  traits: [{ kind: storedSpell, item: wand, spell: enervation, level: 4, casterLevel: 7 }]

- name: { en: Wand of Fear, fr: Baguette de terreur }
  from: spell.fear
  type: gear
  icon: fairy-wand
  price: 21000
  traits: [{ kind: storedSpell, item: wand, spell: fear, level: 4, casterLevel: 7 }]

- name: { en: Wand of Ice Storm, fr: Baguette de tempête de grêle }
  from: spell.iceStorm
  type: gear
  icon: fairy-wand
  price: 21000
  traits: [{ kind: storedSpell, item: wand, spell: iceStorm, level: 4, casterLevel: 7 }]

- name: { en: Wand of Inflict Critical Wounds, fr: Baguette de blessure critique }
  from: spell.inflictCriticalWounds
  type: gear
  icon: fairy-wand
  price: 21000
  tags: []
  traits: [{ kind: storedSpell, item: wand, spell: inflictCriticalWounds, level: 4, casterLevel: 7 }]

- name: { en: Wand of Neutralize Poison, fr: Baguette de neutralisation du poison }
  from: spell.neutralizePoison
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: neutralizePoison, level: 3, casterLevel: 5 }]

- name: { en: Wand of Poison, fr: Baguette d’empoisonnement }
  from: spell.poison
  type: gear
  icon: fairy-wand
  price: 11250
  traits: [{ kind: storedSpell, item: wand, spell: poison, level: 3, casterLevel: 5 }]

- name: { en: Wand of Restoration, fr: Baguette de restauration }
  from: spell.restoration
  type: gear
  icon: fairy-wand
  price: 26000
  traits: [{ kind: storedSpell, item: wand, spell: restoration, level: 4, casterLevel: 7 }]

- name: { en: Wand of Stoneskin, fr: Baguette de peau de pierre }
  from: spell.stoneskin
  type: gear
  icon: fairy-wand
  price: 33500
  traits: [{ kind: storedSpell, item: wand, spell: stoneskin, level: 4, casterLevel: 7 }]

- name: { en: Wand of Wall of Fire, fr: Baguette de mur de feu }
  from: spell.wallOfFire
  type: gear
  icon: fairy-wand
  price: 21000
  traits: [{ kind: storedSpell, item: wand, spell: wallOfFire, level: 4, casterLevel: 7 }]
