- name: { en: Potion of Cure Light Wounds, fr: Potion de soins légers }
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: cureLightWounds, level: 1, casterLevel: 1 }]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: druid, level: 1 }
        - { list: healingDomain, level: 1 }
        - { list: paladin, level: 1 }
        - { list: ranger, level: 2 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "1d8+min(@casterLevel,5)", when: ["!foe:type:undead", "!foe:type:construct"] }]

- name: { en: Potion of Cure Moderate Wounds, fr: Potion de soins modérés }
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: cureModerateWounds, level: 2, casterLevel: 3 }]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 3 }
        - { list: healingDomain, level: 2 }
        - { list: paladin, level: 3 }
        - { list: ranger, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "2d8+min(@casterLevel,10)", when: ["!foe:type:undead", "!foe:type:construct"] }]

- name: { en: Potion of Cure Serious Wounds, fr: Potion de soins importants }
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: cureSeriousWounds, level: 3, casterLevel: 5 }]
  actions:
    - nature: spell
      school: conjuration
      descriptors: [healing, positive]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 4 }
        - { list: paladin, level: 4 }
        - { list: ranger, level: 4 }
        - { list: healingDomain, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: will, harmless: true }
      resistible: true
      effects: [{ kind: heal, amount: "3d8+min(@casterLevel,15)", when: ["!foe:type:undead", "!foe:type:construct"] }]

- name: { en: Potion of Endure Elements, fr: Potion d’endurance aux énergies destructives }
  from: spell.endureElements
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: endureElements, level: 1, casterLevel: 1 }]

- name: { en: Potion of Hide From Animals, fr: Potion d’invisibilité pour les animaux }
  from: spell.hideFromAnimals
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: hideFromAnimals, level: 1, casterLevel: 1 }]

- name: { en: Potion of Hide From Undead, fr: Potion d’invisibilité pour les morts-vivants }
  from: spell.hideFromUndead
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: hideFromUndead, level: 1, casterLevel: 1 }]

- name: { en: Potion of Jump, fr: Potion de saut }
  from: spell.jump
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: jump, level: 1, casterLevel: 1 }]

- name: { en: Potion of Mage Armor, fr: Potion d’armure de mage }
  from: spell.mageArmor
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: mageArmor, level: 1, casterLevel: 1 }]

- name: { en: Potion of Magic Fang, fr: Potion de morsure magique }
  from: spell.magicFang
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: magicFang, level: 1, casterLevel: 1 }]

- name: { en: Oil of Magic Weapon, fr: Huile d’arme magique }
  from: spell.magicWeapon
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: magicWeapon, level: 1, casterLevel: 1 }]

- name: { en: Potion of Pass Without Trace, fr: Potion de passage sans trace }
  from: spell.passWithoutTrace
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: passWithoutTrace, level: 1, casterLevel: 1 }]

- name: { en: Potion of Protection From Evil, fr: Potion de protection contre le Mal }
  from: spell.protectionFromEvil
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: protectionFromEvil, level: 1, casterLevel: 1 }]

- name: { en: Potion of Protection From Good, fr: Potion de protection contre le Bien }
  from: spell.protectionFromGood
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: protectionFromGood, level: 1, casterLevel: 1 }]

- name: { en: Potion of Protection From Law, fr: Potion de protection contre la Loi }
  from: spell.protectionFromLaw
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: protectionFromLaw, level: 1, casterLevel: 1 }]

- name: { en: Potion of Protection From Chaos, fr: Potion de protection contre le Chaos }
  from: spell.protectionFromChaos
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: protectionFromChaos, level: 1, casterLevel: 1 }]

- name: { en: Potion of Remove Fear, fr: Potion de regain d’assurance }
  from: spell.removeFear
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: removeFear, level: 1, casterLevel: 1 }]

- name: { en: Potion of Sanctuary, fr: Potion de sanctuaire }
  from: spell.sanctuary
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: sanctuary, level: 1, casterLevel: 1 }]

- name: { en: Potion of Shield of Faith, fr: Potion de bouclier de la foi }
  from: spell.shieldOfFaith
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: shieldOfFaith, level: 1, casterLevel: 1 }]

- name: { en: Potion of Enlarge Person, fr: Potion d’agrandissement }
  from: spell.enlargePerson
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: enlargePerson, level: 1, casterLevel: 1 }]

- name: { en: Potion of Reduce Person, fr: Potion de rapetissement }
  from: spell.reducePerson
  type: gear
  icon: round-potion
  price: 50
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: reducePerson, level: 1, casterLevel: 1 }]

- name: { en: Potion of Aid, fr: Potion d’aide }
  from: spell.aid
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: aid, level: 2, casterLevel: 3 }]

- name: { en: Potion of Barkskin, fr: Potion de peau d’écorce }
  from: spell.barkskin
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: barkskin, level: 2, casterLevel: 3 }]

- name: { en: Potion of Bear’s Endurance, fr: Potion d’endurance de l’ours }
  from: spell.bearsEndurance
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: bearsEndurance, level: 2, casterLevel: 3 }]

- name: { en: Potion of Blur, fr: Potion de flou }
  from: spell.blur
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: blur, level: 2, casterLevel: 3 }]

- name: { en: Potion of Bull’s Strength, fr: Potion de force de taureau }
  from: spell.bullsStrength
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: bullsStrength, level: 2, casterLevel: 3 }]

- name: { en: Potion of Cat’s Grace, fr: Potion de grâce féline }
  from: spell.catsGrace
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: catsGrace, level: 2, casterLevel: 3 }]

- name: { en: Potion of Darkvision, fr: Potion de vision dans le noir }
  from: spell.darkvision
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: darkvision, level: 2, casterLevel: 3 }]

- name: { en: Potion of Delay Poison, fr: Potion de ralentissement du poison }
  from: spell.delayPoison
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: delayPoison, level: 2, casterLevel: 3 }]

- name: { en: Potion of Eagle’s Splendor, fr: Potion de splendeur de l’aigle }
  from: spell.eaglesSplendor
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: eaglesSplendor, level: 2, casterLevel: 3 }]

- name: { en: Potion of Fox’s Cunning, fr: Potion de ruse du renard }
  from: spell.foxsCunning
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: foxsCunning, level: 2, casterLevel: 3 }]

- name: { en: Potion of Invisibility, fr: Potion d’invisibilité }
  from: spell.invisibility
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: invisibility, level: 2, casterLevel: 3 }]

- name: { en: Potion of Lesser Restoration, fr: Potion de restauration partielle }
  from: spell.lesserRestoration
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: lesserRestoration, level: 2, casterLevel: 3 }]

- name: { en: Potion of Levitate, fr: Potion de lévitation }
  from: spell.levitate
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: levitate, level: 2, casterLevel: 3 }]

- name: { en: Potion of Owl’s Wisdom, fr: Potion de sagesse du hibou }
  from: spell.owlsWisdom
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: owlsWisdom, level: 2, casterLevel: 3 }]

- name: { en: Potion of Protection From Arrows, fr: Potion de protection contre les projectiles }
  from: spell.protectionFromArrows
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: protectionFromArrows, level: 2, casterLevel: 3 }]

- name: { en: Potion of Resist Energy, fr: Potion de résistance aux énergies destructives }
  from: spell.resistEnergy
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: resistEnergy, level: 2, casterLevel: 3 }]

- name: { en: Potion of Spider Climb, fr: Potion de pattes d’araignée }
  from: spell.spiderClimb
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: spiderClimb, level: 2, casterLevel: 3 }]

- name: { en: Potion of Undetectable Alignment, fr: Potion d’alignement indétectable }
  from: spell.undetectableAlignment
  type: gear
  icon: round-potion
  price: 300
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: undetectableAlignment, level: 2, casterLevel: 3 }]

- name: { en: Potion of Displacement, fr: Potion de déplacement }
  from: spell.displacement
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: displacement, level: 3, casterLevel: 5 }]

- name: { en: Potion of Fly, fr: Potion de vol }
  from: spell.fly
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: fly, level: 3, casterLevel: 5 }]

- name: { en: Potion of Gaseous Form, fr: Potion d’état gazeux }
  from: spell.gaseousForm
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: gaseousForm, level: 3, casterLevel: 5 }]

- name: { en: Potion of Greater Magic Fang, fr: Potion de morsure magique suprême }
  from: spell.greaterMagicFang
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: greaterMagicFang, level: 3, casterLevel: 5 }]

- name: { en: Oil of Greater Magic Weapon, fr: Huile d’arme magique suprême }
  from: spell.greaterMagicWeapon
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: greaterMagicWeapon, level: 3, casterLevel: 5 }]

- name: { en: Potion of Haste, fr: Potion de rapidité }
  from: spell.haste
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: haste, level: 3, casterLevel: 5 }]

- name: { en: Potion of Heroism, fr: Potion d’héroïsme }
  from: spell.heroism
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: heroism, level: 3, casterLevel: 5 }]

- name: { en: Oil of Keen Edge, fr: Huile d’affûtage }
  from: spell.keenEdge
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: keenEdge, level: 3, casterLevel: 5 }]

- name: { en: Potion of Magic Vestment, fr: Potion de panoplie magique }
  from: spell.magicVestment
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: magicVestment, level: 3, casterLevel: 5 }]

- name: { en: Potion of Neutralize Poison, fr: Potion de neutralisation du poison }
  from: spell.neutralizePoison
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: neutralizePoison, level: 3, casterLevel: 5 }]

- name: { en: Potion of Nondetection, fr: Potion d’antidétection }
  from: spell.nondetection
  type: gear
  icon: round-potion
  price: 800
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: nondetection, level: 3, casterLevel: 5 }]

- name: { en: Potion of Protection From Energy, fr: Potion de protection contre les énergies destructives }
  from: spell.protectionFromEnergy
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: protectionFromEnergy, level: 3, casterLevel: 5 }]

- name: { en: Potion of Rage, fr: Potion de rage }
  from: spell.rage
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: rage, level: 3, casterLevel: 5 }]

- name: { en: Potion of Remove Blindness/Deafness, fr: Potion de guérison de la cécité/surdité }
  from: spell.removeBlindnessDeafness
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: removeBlindnessDeafness, level: 3, casterLevel: 5 }]

- name: { en: Potion of Remove Curse, fr: Potion de délivrance des malédictions }
  from: spell.removeCurse
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: removeCurse, level: 3, casterLevel: 5 }]

- name: { en: Potion of Remove Disease, fr: Potion de guérison des maladies }
  from: spell.removeDisease
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: removeDisease, level: 3, casterLevel: 5 }]

- name: { en: Potion of Tongues, fr: Potion de don des langues }
  from: spell.tongues
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: tongues, level: 3, casterLevel: 5 }]

- name: { en: Potion of Water Breathing, fr: Potion de respiration aquatique }
  from: spell.waterBreathing
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: waterBreathing, level: 3, casterLevel: 5 }]

- name: { en: Potion of Water Walk, fr: Potion de marche sur l’onde }
  from: spell.waterWalk
  type: gear
  icon: round-potion
  price: 750
  tags: [consumable]
  traits: [{ kind: storedSpell, item: potion, spell: waterWalk, level: 3, casterLevel: 5 }]
