- name: { en: Wand of Binding, fr: Baguette des entraves }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: holdMonster, charges: 5, dc: 17 }
    - { kind: itemPower, action: holdPerson, charges: 2, dc: 17 }
  actions:
    - { from: spell.holdMonster }
    - { from: spell.holdPerson }

- name: { en: Wand of Enemy Detection, fr: Baguette de détection de l’ennemi }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  automated: false
  notes:
    en: "It points to the nearest Hostile creature within 60 ft, however hidden."
    fr: "Elle pointe vers la plus proche créature Hostile à 18 m, si cachée soit-elle."
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: main, charges: 1 }
  actions:
    - nature: su
      activation: action
      range: { type: personal }
      effects: [{ kind: buff, traits: [], duration: 1 minute }]

- name: { en: Wand of Fear, fr: Baguette de terreur }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  automated: false
  notes:
    en: See the spells Command (Flee or Grovel only) and Fear.
    fr: Voir les sorts Injonction (Fuis ou Rampe seulement) et Terreur.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: command, charges: 1, dc: 15 }
    - { kind: itemPower, action: fear, charges: 3, dc: 15 }
  actions:
    - { from: spell.command }
    - { from: spell.fear, area: { shape: cone, feet: 60 } }

- name: { en: Wand of Fireballs, fr: Baguette de boules de feu }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  notes:
    en: Only a spellcaster can attune to it.
    fr: Seul un incantateur peut s’y harmoniser.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: fireball, charges: 1, dc: 15 }
  actions:
    - { from: spell.fireball, inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 2 }] }

- name: { en: Wand of Lightning Bolts, fr: Baguette d’éclairs }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  notes:
    en: Only a spellcaster can attune to it.
    fr: Seul un incantateur peut s’y harmoniser.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: lightningBolt, charges: 1, dc: 15 }
  actions:
    - { from: spell.lightningBolt, inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 2 }] }

- name: { en: Wand of Magic Detection, fr: Baguette de détection de la magie }
  type: gear
  icon: crystal-wand
  price: 400
  weight: 1
  automated: false
  notes:
    en: See the spell Detect Magic.
    fr: Voir le sort Détection de la magie.
  tags: [magic]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: detectMagic, charges: 1 }]
  actions:
    - { from: spell.detectMagic }

- name: { en: Wand of Magic Missiles, fr: Baguette de projectiles magiques }
  type: gear
  icon: crystal-wand
  price: 400
  weight: 1
  tags: [magic]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: magicMissile, charges: 1 }
  actions:
    - { from: spell.magicMissile, inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 2 }] }

- name: { en: Wand of Paralysis, fr: Baguette de paralysie }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  notes:
    en: Only a spellcaster can attune to it.
    fr: Seul un incantateur peut s’y harmoniser.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: main, charges: 1 }
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: con, dc: 15 }
      effects: [{ kind: condition, id: paralyzed, duration: 1 minute, repeatSave: true }]

- name: { en: Wand of Polymorph, fr: Baguette de métamorphose }
  type: gear
  icon: crystal-wand
  price: 40000
  weight: 1
  notes:
    en: Only a spellcaster can attune to it.
    fr: Seul un incantateur peut s’y harmoniser.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: polymorph, charges: 1, dc: 15 }
  actions:
    - { from: spell.polymorph }

- name: { en: Wand of Secrets, fr: Baguette des secrets }
  type: gear
  icon: crystal-wand
  price: 400
  weight: 1
  automated: false
  notes:
    en: It points to the nearest secret door or trap within 60 ft.
    fr: Elle pointe vers le plus proche passage secret ou piège à 18 m.
  tags: [magic]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: main, charges: 1 }]
  actions:
    - nature: su
      activation: action
      range: { type: personal }

- name: { en: Wand of Web, fr: Baguette des toiles }
  type: gear
  icon: crystal-wand
  price: 400
  weight: 1
  notes:
    en: Only a spellcaster can attune to it.
    fr: Seul un incantateur peut s’y harmoniser.
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 7, dice: 1, sides: 6, plus: 1, fragile: true }
    - { kind: itemPower, action: web, charges: 1, dc: 13 }
  actions:
    - { from: spell.web }

- name: { en: Wand of the War Mage +1, fr: Baguette du mage de guerre +1 }
  type: gear
  icon: crystal-wand
  price: 400
  weight: 1
  automated: false
  notes:
    en: "Your spell attacks ignore half cover: set the cover to none. Only a spellcaster can attune to it."
    fr: "Vos attaques de sort ignorent l’abri partiel : réglez l’abri sur aucun. Seul un incantateur peut s’y harmoniser."
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: attack, value: 1, when: [kind:spell] }]

- name: { en: Wand of the War Mage +2, fr: Baguette du mage de guerre +2 }
  type: gear
  icon: crystal-wand
  price: 4000
  weight: 1
  automated: false
  notes:
    en: "Your spell attacks ignore half cover: set the cover to none. Only a spellcaster can attune to it."
    fr: "Vos attaques de sort ignorent l’abri partiel : réglez l’abri sur aucun. Seul un incantateur peut s’y harmoniser."
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: attack, value: 2, when: [kind:spell] }]

- name: { en: Wand of the War Mage +3, fr: Baguette du mage de guerre +3 }
  type: gear
  icon: crystal-wand
  price: 40000
  weight: 1
  automated: false
  notes:
    en: "Your spell attacks ignore half cover: set the cover to none. Only a spellcaster can attune to it."
    fr: "Vos attaques de sort ignorent l’abri partiel : réglez l’abri sur aucun. Seul un incantateur peut s’y harmoniser."
  tags: [magic, attunement]
  traits: [{ kind: modifier, to: attack, value: 3, when: [kind:spell] }]

- from: weapon.quarterstaff
  name: { en: Staff of Charming, fr: Bâton d’envoûtement }
  icon: wizard-staff
  price: 4000.2
  automated: false
  notes:
    en: "Each spell’s own notes apply. After you save against an enchantment aimed at you alone, a Reaction and a charge turn it on its caster."
    fr: "Les notes de chaque sort s’appliquent. Après une sauvegarde réussie contre un enchantement qui ne vise que vous, une Réaction et une charge le renvoient à son lanceur."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  traits:
    - { kind: charges, max: 10, dice: 1, sides: 8, plus: 2, fragile: true }
    - { kind: itemPower, action: charmPerson, charges: 1 }
    - { kind: itemPower, action: command, charges: 1 }
    - { kind: itemPower, action: comprehendLanguages, charges: 1 }
  actions:
    - { from: spell.charmPerson }
    - { from: spell.command }
    - { from: spell.comprehendLanguages }
    - id: resist
      nature: su
      activation: free
      range: { type: personal }
      name: { en: Resist enchantment, fr: Résister à l’enchantement }
      uses: { max: 1, per: long }
      trigger: { on: failsSave, when: [school:enchantment, "!area"], aim: subject }
      effects: [{ kind: succeed }]

- from: weapon.quarterstaff
  name: { en: Staff of Fire, fr: Bâton de feu }
  icon: wizard-staff
  price: 40000.2
  notes:
    en: "Attunement is for druids, sorcerers, warlocks and wizards."
    fr: "Harmonisation réservée aux druides, ensorceleurs, occultistes et magiciens."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  traits:
    - { kind: resistance, to: [fire] }
    - { kind: charges, max: 10, dice: 1, sides: 6, plus: 4, fragile: true }
    - { kind: itemPower, action: burningHands, charges: 1 }
    - { kind: itemPower, action: fireball, charges: 3 }
    - { kind: itemPower, action: wallOfFire, charges: 4 }
  actions:
    - { from: spell.burningHands }
    - { from: spell.fireball }
    - { from: spell.wallOfFire }

- from: weapon.quarterstaff
  name: { en: Staff of Frost, fr: Bâton de givre }
  icon: wizard-staff
  price: 40000.2
  automated: false
  notes:
    en: "Each spell’s own notes apply. Attunement is for druids, sorcerers, warlocks and wizards."
    fr: "Les notes de chaque sort s’appliquent. Harmonisation réservée aux druides, ensorceleurs, occultistes et magiciens."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  traits:
    - { kind: resistance, to: [cold] }
    - { kind: charges, max: 10, dice: 1, sides: 6, plus: 4, fragile: true }
    - { kind: itemPower, action: fogCloud, charges: 1 }
    - { kind: itemPower, action: iceStorm, charges: 4 }
    - { kind: itemPower, action: wallOfIce, charges: 4 }
    - { kind: itemPower, action: coneOfCold, charges: 5 }
  actions:
    - { from: spell.fogCloud }
    - { from: spell.iceStorm }
    - { from: spell.wallOfIce }
    - { from: spell.coneOfCold }

- from: weapon.quarterstaff
  name: { en: Staff of Healing, fr: Bâton de guérison }
  icon: wizard-staff
  price: 4000.2
  notes:
    en: "Attunement is for bards, clerics and druids."
    fr: "Harmonisation réservée aux bardes, clercs et druides."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  traits:
    - { kind: charges, max: 10, dice: 1, sides: 6, plus: 4, fragile: true }
    - { kind: itemPower, action: cureWounds, charges: 1 }
    - { kind: itemPower, action: lesserRestoration, charges: 2 }
    - { kind: itemPower, action: massCureWounds, charges: 5 }
  actions:
    - { from: spell.cureWounds, inputs: [{ id: extra, name: { en: Extra charges, fr: Charges en plus }, max: 3 }] }
    - { from: spell.lesserRestoration }
    - { from: spell.massCureWounds }

- from: weapon.quarterstaff
  name: { en: Staff of Power, fr: Bâton de surpuissance }
  icon: wizard-staff
  price: 40000.2
  automated: false
  notes:
    en: "Each spell’s own notes apply. Broken as a Magic action, it deals all within 30 ft 4 Force damage a charge (DC 17 Dexterity save for half), and you 16 a charge unless, one time in two, it flings you to another plane. Attunement is for sorcerers, warlocks and wizards."
    fr: "Les notes de chaque sort s’appliquent. Brisé par une action Magie, il inflige à 9 m 4 dégâts de force par charge (Dextérité DD 17 pour moitié), et à vous 16 par charge, sauf si, une fois sur deux, il vous projette sur un autre plan. Harmonisation réservée aux ensorceleurs, occultistes et magiciens."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  enhancement: 2
  traits:
    - { kind: modifier, to: ac, value: 2 }
    - { kind: modifier, to: save, value: 2 }
    - { kind: modifier, to: attack, value: 2, when: [kind:spell] }
    - { kind: charges, max: 20, dice: 2, sides: 8, plus: 4, fragile: true }
    - { kind: itemPower, action: coneOfCold, charges: 5 }
    - { kind: itemPower, action: fireball, charges: 5, slot: 5 }
    - { kind: itemPower, action: globeOfInvulnerability, charges: 6 }
    - { kind: itemPower, action: holdMonster, charges: 5 }
    - { kind: itemPower, action: levitate, charges: 2 }
    - { kind: itemPower, action: lightningBolt, charges: 5, slot: 5 }
    - { kind: itemPower, action: magicMissile, charges: 1 }
    - { kind: itemPower, action: rayOfEnfeeblement, charges: 1 }
    - { kind: itemPower, action: wallOfForce, charges: 5 }
  actions:
    - { from: spell.coneOfCold }
    - { from: spell.fireball }
    - { from: spell.globeOfInvulnerability }
    - { from: spell.holdMonster }
    - { from: spell.levitate }
    - { from: spell.lightningBolt }
    - { from: spell.magicMissile }
    - { from: spell.rayOfEnfeeblement }
    - { from: spell.wallOfForce }

- from: weapon.quarterstaff
  name: { en: Staff of the Magi, fr: Bâton du thaumaturge }
  icon: wizard-staff
  price: 200000.2
  automated: false
  notes:
    en: "A Reaction swallows a spell aimed at you alone, for a charge a level; past 50 it breaks. Broken as a Magic action, it deals all within 30 ft 6 Force damage a charge (DC 17 Dexterity save for half), and you 16 a charge unless, one time in two, it flings you to another plane. Attunement is for sorcerers, warlocks and wizards."
    fr: "Une Réaction avale un sort qui ne vise que vous, pour une charge par niveau ; au-delà de 50, il se brise. Brisé par une action Magie, il inflige à 9 m 6 dégâts de force par charge (Dextérité DD 17 pour moitié), et à vous 16 par charge, sauf si, une fois sur deux, il vous projette sur un autre plan. Harmonisation réservée aux ensorceleurs, occultistes et magiciens."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  enhancement: 2
  traits:
    - { kind: modifier, to: attack, value: 2, when: [kind:spell] }
    - { kind: advantage, to: [save], when: [kind:spell] }
    - { kind: charges, max: 50, dice: 4, sides: 6, plus: 2 }
    - { kind: itemPower, action: conjureElemental, charges: 7 }
    - { kind: itemPower, action: dispelMagic, charges: 3 }
    - { kind: itemPower, action: fireball, charges: 7, slot: 7 }
    - { kind: itemPower, action: flamingSphere, charges: 2 }
    - { kind: itemPower, action: iceStorm, charges: 4 }
    - { kind: itemPower, action: invisibility, charges: 2 }
    - { kind: itemPower, action: knock, charges: 2 }
    - { kind: itemPower, action: lightningBolt, charges: 7, slot: 7 }
    - { kind: itemPower, action: passwall, charges: 5 }
    - { kind: itemPower, action: planeShift, charges: 7 }
    - { kind: itemPower, action: telekinesis, charges: 5 }
    - { kind: itemPower, action: wallOfFire, charges: 4 }
    - { kind: itemPower, action: web, charges: 2 }
  actions:
    - { from: spell.arcaneLock }
    - { from: spell.conjureElemental }
    - { from: spell.detectMagic }
    - { from: spell.dispelMagic }
    - { from: spell.enlargeReduce }
    - { from: spell.fireball }
    - { from: spell.flamingSphere }
    - { from: spell.iceStorm }
    - { from: spell.invisibility }
    - { from: spell.knock }
    - { from: spell.light }
    - { from: spell.lightningBolt }
    - { from: spell.passwall }
    - { from: spell.planeShift }
    - { from: spell.protectionFromEvilAndGood }
    - { from: spell.telekinesis }
    - { from: spell.wallOfFire }
    - { from: spell.web }

- from: weapon.quarterstaff
  name: { en: Staff of Striking, fr: Bâton percussif }
  icon: wizard-staff
  price: 40000.2
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  enhancement: 3
  traits:
    - { kind: charges, max: 10, dice: 1, sides: 6, plus: 4, fragile: true }
    - { kind: itemPower, action: firstCharge, charges: 1 }
    - { kind: itemPower, action: secondCharge, charges: 1 }
    - { kind: itemPower, action: thirdCharge, charges: 1 }
  actions:
    - id: firstCharge
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: First charge, fr: Première charge }
      trigger: { on: hits, when: [feature:staffOfStriking], ask: true }
      effects: [{ kind: damage, amount: 1d6, type: force }]
    - id: secondCharge
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Second charge, fr: Deuxième charge }
      trigger: { on: hits, when: [feature:staffOfStriking], ask: true }
      effects: [{ kind: damage, amount: 1d6, type: force }]
    - id: thirdCharge
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Third charge, fr: Troisième charge }
      trigger: { on: hits, when: [feature:staffOfStriking], ask: true }
      effects: [{ kind: damage, amount: 1d6, type: force }]

- from: weapon.quarterstaff
  name: { en: Staff of Swarming Insects, fr: Bâton du grand essaim }
  icon: wizard-staff
  price: 4000.2
  automated: false
  notes:
    en: Each spell’s own notes apply. You see through the cloud; a strong wind clears it.
    fr: Les notes de chaque sort s’appliquent. Vous voyez à travers la nuée ; un vent fort la disperse.
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  traits:
    - { kind: charges, max: 10, dice: 1, sides: 6, plus: 4, fragile: true }
    - { kind: itemPower, action: giantInsect, charges: 4 }
    - { kind: itemPower, action: insectPlague, charges: 5 }
    - { kind: itemPower, action: cloud, charges: 1 }
  actions:
    - { from: spell.giantInsect }
    - { from: spell.insectPlague }
    - id: cloud
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Insect cloud, fr: Nuée d’insectes }
      effects:
        - { kind: zone, follows: true, feet: 30, affects: others, conditions: [heavilyObscured], duration: 10 minutes }

- from: weapon.quarterstaff
  name: { en: Staff of the Python, fr: Bâton du python }
  icon: wizard-staff
  price: 400.2
  automated: false
  notes:
    en: "A Bonus Action turns it back, healed. If the snake dies, the staff is lost."
    fr: "Une action Bonus lui rend sa forme, guéri. Si le serpent meurt, le bâton est perdu."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  actions:
    - id: snake
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Become a snake, fr: Devenir serpent }
      recharge: 1 hour
      effects:
        - kind: summon
          creatures:
            - { key: giantConstrictorSnake, name: { en: Giant Constrictor Snake, fr: Serpent constricteur géant } }

- from: weapon.quarterstaff
  name: { en: Staff of the Woodlands, fr: Bâton des forêts }
  icon: wizard-staff
  price: 4000.2
  automated: false
  notes:
    en: Each spell’s own notes apply. For a charge it becomes a 60-ft tree until you call it back. Attunement is for druids.
    fr: "Les notes de chaque sort s’appliquent. Pour une charge, il devient un arbre de 18 m jusqu’à votre rappel. Harmonisation réservée aux druides."
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  enhancement: 2
  traits:
    - { kind: modifier, to: attack, value: 2, when: [kind:spell] }
    - { kind: charges, max: 6, dice: 1, sides: 6, fragile: true }
    - { kind: itemPower, action: animalFriendship, charges: 1 }
    - { kind: itemPower, action: awaken, charges: 5 }
    - { kind: itemPower, action: barkskin, charges: 2 }
    - { kind: itemPower, action: locateAnimalsOrPlants, charges: 2 }
    - { kind: itemPower, action: passWithoutTrace, charges: 2 }
    - { kind: itemPower, action: speakWithAnimals, charges: 1 }
    - { kind: itemPower, action: speakWithPlants, charges: 3 }
    - { kind: itemPower, action: wallOfThorns, charges: 6 }
  actions:
    - { from: spell.animalFriendship }
    - { from: spell.awaken }
    - { from: spell.barkskin }
    - { from: spell.locateAnimalsOrPlants }
    - { from: spell.passWithoutTrace }
    - { from: spell.speakWithAnimals }
    - { from: spell.speakWithPlants }
    - { from: spell.wallOfThorns }

- from: weapon.quarterstaff
  name: { en: Staff of Thunder and Lightning, fr: Bâton de tonnerre et de foudre }
  icon: wizard-staff
  price: 40000.2
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  enhancement: 2
  actions:
    - id: lightning
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Lightning, fr: Foudre }
      trigger: { on: hits, when: [feature:staffOfThunderAndLightning], ask: true }
      uses: { max: 1, per: long }
      effects: [{ kind: damage, amount: 2d6, type: lightning }]
    - id: thunder
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Thunder, fr: Tonnerre }
      trigger: { on: hits, when: [feature:staffOfThunderAndLightning], ask: true }
      uses: { max: 1, per: long }
      effects: [{ kind: save, type: con, effects: [{ kind: condition, id: stunned, until: userTurnEnd }], dc: 17 }]
    - id: bothAtOnce
      nature: su
      activation: bonus
      range: { type: unlimited }
      name: { en: Both at once, fr: Les deux à la fois }
      trigger: { on: hits, when: [feature:staffOfThunderAndLightning], ask: true }
      uses: { max: 1, per: long }
      effects:
        - { kind: damage, amount: 2d6, type: lightning }
        - { kind: save, type: con, effects: [{ kind: condition, id: stunned, until: userTurnEnd }], dc: 17 }
    - id: bolt
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Lightning strike, fr: Éclair }
      area: { shape: line, feet: 120, width: 5 }
      save: { type: dex, dc: 17, onSuccess: half }
      uses: { max: 1, per: long }
      effects: [{ kind: damage, amount: 9d6, type: lightning }]
    - id: clap
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Thunderclap, fr: Coup de tonnerre }
      area: { shape: emanation, feet: 60 }
      save: { type: con, dc: 17, onSuccess: half }
      uses: { max: 1, per: long }
      effects:
        - { kind: damage, amount: 2d6, type: thunder }
        - { kind: condition, id: deafened, duration: 1 minute, when: ["!saved"] }

- from: weapon.quarterstaff
  name: { en: Staff of Withering, fr: Bâton de flétrissement }
  icon: wizard-staff
  price: 4000.2
  tags: [simple, versatile, topple, magic, attunement, quarterstaff]
  traits: [{ kind: charges, max: 3, dice: 1, sides: 3 }, { kind: itemPower, action: wither, charges: 1 }]
  actions:
    - id: wither
      nature: su
      activation: free
      range: { type: unlimited }
      name: { en: Wither, fr: Flétrir }
      trigger: { on: hits, when: [feature:staffOfWithering], ask: true }
      effects:
        - { kind: damage, amount: 2d10, type: necrotic }
        - kind: save
          type: con
          effects:
            - kind: buff
              traits: [{ kind: disadvantage, to: [check.str, check.con, save.str, save.con] }]
              duration: 1 hour
          dc: 15

- name: { en: Immovable Rod, fr: Sceptre inamovible }
  type: gear
  icon: orb-wand
  price: 400
  weight: 2
  automated: false
  notes:
    en: "An action fixes it in the air or frees it. It bears 8,000 lb; DC 30 Athletics shifts it 10 ft."
    fr: Une action le fige en l’air ou le libère. Il porte 4 tonnes ; Athlétisme DD 30 le déplace de 3 m.
  tags: [magic]

- name: { en: Rod of Alertness, fr: Sceptre de vigilance }
  type: gear
  icon: orb-wand
  price: 40000
  weight: 2
  automated: false
  notes:
    en: "Each spell’s own notes apply. Planted, it lights 60 ft, where your side can place the Invisible."
    fr: "Les notes de chaque sort s’appliquent. Planté, il éclaire 18 m, où votre camp situe les Invisibles."
  tags: [magic, attunement]
  traits: [{ kind: advantage, to: [skill.perception, initiative] }]
  actions:
    - { from: spell.detectEvilAndGood }
    - { from: spell.detectMagic }
    - { from: spell.detectPoisonAndDisease }
    - { from: spell.seeInvisibility }
    - id: plant
      nature: su
      activation: action
      range: { type: personal }
      name: { en: Plant it, fr: Le planter }
      uses: { max: 1, per: long }
      effects:
        - kind: zone
          feet: 60
          affects: allies
          traits: [{ kind: modifier, to: ac, value: 1 }, { kind: modifier, to: save, value: 1 }]
          duration: 10 minutes

- name: { en: Rod of Resurrection, fr: Sceptre de résurrection }
  type: gear
  icon: orb-wand
  price: 200000
  weight: 2
  tags: [magic, attunement]
  traits:
    - { kind: charges, max: 5, plus: 1, fragile: true }
    - { kind: itemPower, action: heal, charges: 1 }
    - { kind: itemPower, action: resurrection, charges: 5 }
  actions:
    - { from: spell.heal }
    - { from: spell.resurrection }

- name: { en: Rod of Rulership, fr: Sceptre de suzeraineté }
  type: gear
  icon: orb-wand
  price: 4000
  weight: 2
  notes:
    en: "They take you for their leader, until ordered against their nature."
    fr: "Ils vous tiennent pour leur chef, jusqu’à un ordre contre leur nature."
  tags: [magic, attunement]
  actions:
    - nature: su
      activation: action
      range: { type: fixed, feet: 120 }
      needsSight: true
      save: { type: wis, dc: 15 }
      uses: { max: 1, per: long }
      effects: [{ kind: condition, id: charmed, duration: 8 hours, endsOn: [attackedByUser] }]
