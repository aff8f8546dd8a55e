- name: { en: Cloak of resistance +1, fr: Cape de résistance +1 }
  type: gear
  icon: cloak
  price: 1000
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: save, value: 1, type: resistance }]

- name: { en: Amulet of natural armor +1, fr: Amulette d’armure naturelle +1 }
  type: gear
  icon: tribal-pendant
  price: 2000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 1, type: naturalEnhancement }]

- name: { en: Amulet of mighty fists +1, fr: Amulette des poings invincibles +1 }
  type: gear
  icon: fist
  price: 6000
  tags: [magic, jewelry]
  nature: su
  traits:
    - { kind: modifier, to: attack, value: 1, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: modifier, to: damage, value: 1, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: strikesAs, tags: [magic], when: [tag:unarmed|tag:natural] }

- name: { en: Cloak of resistance +2, fr: Cape de résistance +2 }
  type: gear
  icon: cloak
  price: 4000
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: save, value: 2, type: resistance }]

- name: { en: Amulet of natural armor +2, fr: Amulette d’armure naturelle +2 }
  type: gear
  icon: tribal-pendant
  price: 8000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 2, type: naturalEnhancement }]

- name: { en: Amulet of mighty fists +2, fr: Amulette des poings invincibles +2 }
  type: gear
  icon: fist
  price: 24000
  tags: [magic, jewelry]
  nature: su
  traits:
    - { kind: modifier, to: attack, value: 2, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: modifier, to: damage, value: 2, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: strikesAs, tags: [magic], when: [tag:unarmed|tag:natural] }

- name: { en: Cloak of resistance +3, fr: Cape de résistance +3 }
  type: gear
  icon: cloak
  price: 9000
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: save, value: 3, type: resistance }]

- name: { en: Amulet of natural armor +3, fr: Amulette d’armure naturelle +3 }
  type: gear
  icon: tribal-pendant
  price: 18000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 3, type: naturalEnhancement }]

- name: { en: Amulet of mighty fists +3, fr: Amulette des poings invincibles +3 }
  type: gear
  icon: fist
  price: 54000
  tags: [magic, jewelry]
  nature: su
  traits:
    - { kind: modifier, to: attack, value: 3, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: modifier, to: damage, value: 3, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: strikesAs, tags: [magic], when: [tag:unarmed|tag:natural] }

- name: { en: Cloak of resistance +4, fr: Cape de résistance +4 }
  type: gear
  icon: cloak
  price: 16000
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: save, value: 4, type: resistance }]

- name: { en: Amulet of natural armor +4, fr: Amulette d’armure naturelle +4 }
  type: gear
  icon: tribal-pendant
  price: 32000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 4, type: naturalEnhancement }]

- name: { en: Amulet of mighty fists +4, fr: Amulette des poings invincibles +4 }
  type: gear
  icon: fist
  price: 96000
  tags: [magic, jewelry]
  nature: su
  traits:
    - { kind: modifier, to: attack, value: 4, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: modifier, to: damage, value: 4, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: strikesAs, tags: [magic], when: [tag:unarmed|tag:natural] }

- name: { en: Cloak of resistance +5, fr: Cape de résistance +5 }
  type: gear
  icon: cloak
  price: 25000
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: save, value: 5, type: resistance }]

- name: { en: Amulet of natural armor +5, fr: Amulette d’armure naturelle +5 }
  type: gear
  icon: tribal-pendant
  price: 50000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 5, type: naturalEnhancement }]

- name: { en: Amulet of mighty fists +5, fr: Amulette des poings invincibles +5 }
  type: gear
  icon: fist
  price: 150000
  tags: [magic, jewelry]
  nature: su
  traits:
    - { kind: modifier, to: attack, value: 5, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: modifier, to: damage, value: 5, type: enhancement, when: [tag:unarmed|tag:natural] }
    - { kind: strikesAs, tags: [magic], when: [tag:unarmed|tag:natural] }

- name: { en: Bracers of armor +1, fr: Bracelets d’armure +1 }
  type: gear
  icon: bracers
  price: 1000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 1, type: armor }]

- name: { en: Bracers of armor +2, fr: Bracelets d’armure +2 }
  type: gear
  icon: bracers
  price: 4000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 2, type: armor }]

- name: { en: Bracers of armor +3, fr: Bracelets d’armure +3 }
  type: gear
  icon: bracers
  price: 9000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 3, type: armor }]

- name: { en: Bracers of armor +4, fr: Bracelets d’armure +4 }
  type: gear
  icon: bracers
  price: 16000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 4, type: armor }]

- name: { en: Bracers of armor +5, fr: Bracelets d’armure +5 }
  type: gear
  icon: bracers
  price: 25000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 5, type: armor }]

- name: { en: Bracers of armor +6, fr: Bracelets d’armure +6 }
  type: gear
  icon: bracers
  price: 36000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 6, type: armor }]

- name: { en: Bracers of armor +7, fr: Bracelets d’armure +7 }
  type: gear
  icon: bracers
  price: 49000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 7, type: armor }]

- name: { en: Bracers of armor +8, fr: Bracelets d’armure +8 }
  type: gear
  icon: bracers
  price: 64000
  weight: 1
  tags: [magic, bracers, force]
  nature: su
  traits: [{ kind: modifier, to: ac, value: 8, type: armor }]

- name: { en: Gauntlets of ogre power, fr: Gantelets d’ogre }
  type: gear
  icon: gauntlet
  price: 4000
  weight: 4
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: str, value: 2, type: enhancement }]

- name: { en: Gloves of dexterity +2, fr: Gants de Dextérité +2 }
  type: gear
  icon: gloves
  price: 4000
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: dex, value: 2, type: enhancement }]

- name: { en: Amulet of health +2, fr: Amulette de santé +2 }
  type: gear
  icon: heart-necklace
  price: 4000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: con, value: 2, type: enhancement }]

- name: { en: Headband of intellect +2, fr: Bandeau d’intelligence +2 }
  type: gear
  icon: tiara
  price: 4000
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: int, value: 2, type: enhancement }]

- name: { en: Periapt of wisdom +2, fr: Charme de Sagesse +2 }
  type: gear
  icon: gem-pendant
  price: 4000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: wis, value: 2, type: enhancement }]

- name: { en: Cloak of charisma +2, fr: Cape de Charisme +2 }
  type: gear
  icon: cape
  price: 4000
  weight: 2
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: cha, value: 2, type: enhancement }]

- name: { en: Belt of giant strength +4, fr: Ceinturon de force de géant +4 }
  type: gear
  icon: belt
  price: 16000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: str, value: 4, type: enhancement }]

- name: { en: Gloves of dexterity +4, fr: Gants de Dextérité +4 }
  type: gear
  icon: gloves
  price: 16000
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: dex, value: 4, type: enhancement }]

- name: { en: Amulet of health +4, fr: Amulette de santé +4 }
  type: gear
  icon: heart-necklace
  price: 16000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: con, value: 4, type: enhancement }]

- name: { en: Headband of intellect +4, fr: Bandeau d’intelligence +4 }
  type: gear
  icon: tiara
  price: 16000
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: int, value: 4, type: enhancement }]

- name: { en: Periapt of wisdom +4, fr: Charme de Sagesse +4 }
  type: gear
  icon: gem-pendant
  price: 16000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: wis, value: 4, type: enhancement }]

- name: { en: Cloak of charisma +4, fr: Cape de Charisme +4 }
  type: gear
  icon: cape
  price: 16000
  weight: 2
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: cha, value: 4, type: enhancement }]

- name: { en: Belt of giant strength +6, fr: Ceinturon de force de géant +6 }
  type: gear
  icon: belt
  price: 36000
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: str, value: 6, type: enhancement }]

- name: { en: Gloves of dexterity +6, fr: Gants de Dextérité +6 }
  type: gear
  icon: gloves
  price: 36000
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: dex, value: 6, type: enhancement }]

- name: { en: Amulet of health +6, fr: Amulette de santé +6 }
  type: gear
  icon: heart-necklace
  price: 36000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: con, value: 6, type: enhancement }]

- name: { en: Headband of intellect +6, fr: Bandeau d’intelligence +6 }
  type: gear
  icon: tiara
  price: 36000
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: int, value: 6, type: enhancement }]

- name: { en: Periapt of wisdom +6, fr: Charme de Sagesse +6 }
  type: gear
  icon: gem-pendant
  price: 36000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: modifier, to: wis, value: 6, type: enhancement }]

- name: { en: Cloak of charisma +6, fr: Cape de Charisme +6 }
  type: gear
  icon: cape
  price: 36000
  weight: 2
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: cha, value: 6, type: enhancement }]

- name: { en: Pearl of power (level 1), fr: Perle de thaumaturgie (niveau 1) }
  type: gear
  icon: oyster-pearl
  price: 1000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 1 }]

- name: { en: Pearl of power (level 2), fr: Perle de thaumaturgie (niveau 2) }
  type: gear
  icon: oyster-pearl
  price: 4000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 2 }]

- name: { en: Pearl of power (level 3), fr: Perle de thaumaturgie (niveau 3) }
  type: gear
  icon: oyster-pearl
  price: 9000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 3 }]

- name: { en: Pearl of power (level 4), fr: Perle de thaumaturgie (niveau 4) }
  type: gear
  icon: oyster-pearl
  price: 16000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 4 }]

- name: { en: Pearl of power (level 5), fr: Perle de thaumaturgie (niveau 5) }
  type: gear
  icon: oyster-pearl
  price: 25000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 5 }]

- name: { en: Pearl of power (level 6), fr: Perle de thaumaturgie (niveau 6) }
  type: gear
  icon: oyster-pearl
  price: 36000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 6 }]

- name: { en: Pearl of power (level 7), fr: Perle de thaumaturgie (niveau 7) }
  type: gear
  icon: oyster-pearl
  price: 49000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 7 }]

- name: { en: Pearl of power (level 8), fr: Perle de thaumaturgie (niveau 8) }
  type: gear
  icon: oyster-pearl
  price: 64000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 8 }]

- name: { en: Pearl of power (level 9), fr: Perle de thaumaturgie (niveau 9) }
  type: gear
  icon: oyster-pearl
  price: 81000
  tags: [magic]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: recallSpell, level: 9 }]

- name: { en: Cloak of elvenkind, fr: Cape d’elfe }
  type: gear
  icon: cloak
  price: 2500
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: modifier, to: skill.hide, value: 5, type: competence }]

- name: { en: Boots of elvenkind, fr: Bottes d’elfe }
  type: gear
  icon: leather-boot
  price: 2500
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: modifier, to: skill.moveSilently, value: 5, type: competence }]

- name: { en: Eyes of the eagle, fr: Yeux de lynx }
  type: gear
  icon: eagle-head
  price: 2500
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: skill.spot, value: 5, type: competence }]

- name: { en: Boots of striding and springing, fr: Bottes de sept lieues }
  type: gear
  icon: leather-boot
  price: 5500
  weight: 1
  tags: [magic, clothing]
  nature: su
  traits:
    - { kind: modifier, to: speed.land, value: 10, type: enhancement }
    - { kind: modifier, to: skill.jump, value: 5, type: competence }

- name: { en: Elixir of hiding, fr: Élixir de discrétion }
  type: gear
  icon: potion-ball
  price: 250
  quantity: 1
  tags: [magic, consumable]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      effects:
        - { kind: buff, duration: 1 hour, traits: [{ kind: modifier, to: skill.hide, value: 10, type: competence }] }

- name: { en: Elixir of swimming, fr: Élixir de nage }
  type: gear
  icon: potion-ball
  price: 250
  quantity: 1
  tags: [magic, consumable]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      effects:
        - { kind: buff, duration: 1 hour, traits: [{ kind: modifier, to: skill.swim, value: 10, type: competence }] }

- name: { en: Elixir of vision, fr: Élixir d’acuité visuelle }
  type: gear
  icon: potion-ball
  price: 250
  quantity: 1
  tags: [magic, consumable]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      effects:
        - kind: buff
          duration: 1 hour
          traits: [{ kind: modifier, to: skill.search, value: 10, type: competence }]

- name: { en: Boots of speed, fr: Bottes de rapidité }
  type: gear
  icon: wingfoot
  price: 12000
  weight: 1
  tags: [magic, clothing]
  nature: su
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: 10
      effects:
        - kind: buff
          duration: 1 round
          traits:
            - { kind: modifier, to: attack, value: 1 }
            - { kind: modifier, to: ac, value: 1, type: dodge }
            - { kind: modifier, to: save.ref, value: 1, type: dodge }
            - { kind: modifier, to: speed, value: 30, type: enhancement }
            - { kind: hastened }

- name: { en: Cloak of the bat, fr: Cape de la chauve-souris }
  type: gear
  icon: bat-wing
  price: 26000
  weight: 1
  tags: [magic, cloak]
  nature: su
  automated: false
  notes:
    en: In the dark its wearer can fly, or become a bat, for 7 minutes at a time.
    fr: Dans le noir, son porteur peut voler, ou devenir chauve-souris, 7 minutes d’affilée.
  traits: [{ kind: modifier, to: skill.hide, value: 5, type: competence }]

- name: { en: Gloves of swimming and climbing, fr: Gants de nage et d’escalade }
  type: gear
  icon: gloves
  price: 6250
  tags: [magic, clothing]
  nature: su
  traits:
    - { kind: modifier, to: skill.swim, value: 5, type: competence }
    - { kind: modifier, to: skill.climb, value: 5, type: competence }

- name: { en: Circlet of persuasion, fr: Serre-tête de persuasion }
  type: gear
  icon: tiara
  price: 4500
  tags: [magic, headgear]
  nature: su
  traits:
    - { kind: modifier, to: skill, value: 3, type: competence, when: [ability:cha] }
    - { kind: modifier, to: check.cha, value: 3, type: competence }

- name: { en: Stone of good luck, fr: Pierre porte-bonheur }
  type: gear
  icon: stone-sphere
  price: 20000
  tags: [magic]
  nature: su
  traits:
    - { kind: modifier, to: save, value: 1, type: luck }
    - { kind: modifier, to: skill, value: 1, type: luck }
    - { kind: modifier, to: check, value: 1, type: luck }
    - { kind: modifier, to: initiative, value: 1, type: luck }

- name: { en: Goggles of night, fr: Lunettes de nyctalope }
  type: gear
  icon: steampunk-goggles
  price: 12000
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: sense, sense: darkvision, feet: 60 }]

- name: { en: Periapt of health, fr: Charme de bonne santé }
  type: gear
  icon: gem-pendant
  price: 7400
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: immunity, to: [disease] }]

- name: { en: Periapt of proof against poison, fr: Charme antipoison }
  type: gear
  icon: gem-pendant
  price: 27000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: immunity, to: [poison] }]

- name: { en: Necklace of adaptation, fr: Collier d’adaptation }
  type: gear
  icon: necklace
  price: 9000
  weight: 1
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: immunity, to: [inhaled] }, { kind: spared, hazard: withoutAir }]

- name: { en: Cloak of minor displacement, fr: Cape de moindre déplacement }
  type: gear
  icon: cloak
  price: 24000
  weight: 1
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: concealment, percent: 20 }]

- name: { en: Cloak of major displacement, fr: Cape de déplacement }
  type: gear
  icon: cloak
  price: 50000
  weight: 1
  tags: [magic, cloak]
  nature: su
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: 15
      effects: [{ kind: buff, duration: 1 round, traits: [{ kind: concealment, percent: 50 }] }]

- name: { en: Mantle of spell resistance, fr: Écharpe de résistance à la magie }
  type: gear
  icon: cape
  price: 90000
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: spellResistance, amount: 21 }]

- name: { en: Mantle of faith, fr: Chasuble de la foi }
  type: gear
  icon: cape
  price: 76000
  tags: [magic, clothing]
  nature: su
  traits: [{ kind: damageReduction, amount: 5, bypass: [[evil]] }]

- name: { en: Wings of flying, fr: Cape de vol }
  type: gear
  icon: feathered-wing
  price: 54000
  weight: 2
  tags: [magic, cloak]
  nature: su
  traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }]

- name: { en: Winged boots, fr: Bottes ailées }
  type: gear
  icon: winged-leg
  price: 16000
  weight: 1
  tags: [magic, clothing]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      usesPerDay: 3
      effects: [{ kind: buff, duration: 5 minutes, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }] }]

- name: { en: Slippers of spider climbing, fr: Chaussons d’araignée }
  type: gear
  icon: slippers
  price: 4800
  weight: 0.5
  tags: [magic, clothing]
  nature: su
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: 10
      effects: [{ kind: buff, duration: 1 minute, traits: [{ kind: grantedSpeed, mode: climb, feet: 20 }] }]

- name: { en: Lesser bracers of archery, fr: Bracelets d’archer }
  type: gear
  icon: bracers
  price: 5000
  weight: 1
  tags: [magic, bracers]
  nature: su
  traits: [{ kind: modifier, to: attack, value: 1, type: competence, when: [tag:bow] }]

- name: { en: Greater bracers of archery, fr: Bracelets d’archer hors pair }
  type: gear
  icon: bracers
  price: 25000
  weight: 1
  tags: [magic, bracers]
  nature: su
  traits:
    - { kind: modifier, to: attack, value: 2, type: competence, when: [tag:bow] }
    - { kind: modifier, to: damage, value: 1, type: competence, when: [tag:bow] }

- name: { en: Hat of disguise, fr: Couvre-chef de déguisement }
  type: gear
  icon: pointy-hat
  price: 1800
  tags: [magic, headgear]
  nature: su
  actions:
    - nature: su
      activation: standard
      range: { type: personal }
      effects: [{ kind: buff, duration: 10 minutes, traits: [{ kind: modifier, to: skill.disguise, value: 10 }] }]

- name: { en: Amulet of proof against detection and location, fr: Amulette d’antidétection }
  type: gear
  icon: tribal-pendant
  price: 35000
  tags: [magic, jewelry]
  nature: su
  traits: [{ kind: elusive, dc: 19 }]

- name: { en: Scarab of protection, fr: Scarabée de protection }
  type: gear
  icon: scarab-beetle
  price: 38000
  tags: [magic, jewelry]
  nature: su
  automated: false
  notes:
    en: It also absorbs 12 draining, death or negative energy attacks in all, then crumbles.
    fr: Il absorbe aussi 12 attaques d’absorption, de mort ou d’énergie négative en tout, puis tombe en poussière.
  traits: [{ kind: spellResistance, amount: 20 }]

- name: { en: Horn of blasting, fr: Cor de dévastation }
  type: gear
  icon: hunting-horn
  price: 20000
  weight: 1
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: Each use after the first in a day has a cumulative 20% chance to burst the horn, for 10d6 to its user.
    fr: Chaque usage après le premier du jour a 20 % de risque cumulatif de faire éclater le cor, pour 10d6 à son utilisateur.
  actions:
    - nature: su
      descriptors: [sonic]
      range: { type: personal }
      area: { shape: cone, feet: 40 }
      save: { type: fort, dc: 16, onSuccess: half }
      effects: [{ kind: damage, amount: 5d6, type: sonic }, { kind: condition, id: deafened, duration: 2d6 rounds }]

- name: { en: Phylactery of undead turning, fr: Phylactère de renvoi des morts-vivants }
  type: gear
  icon: holy-symbol
  price: 11000
  tags: [magic, headgear]
  nature: su
  traits: [{ kind: modifier, to: turningLevel, value: 4 }]

- name: { en: Bag of holding I, fr: Sac sans fond I }
  type: gear
  icon: swap-bag
  price: 2500
  weight: 15
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: "It holds 250 lb and weighs no more for it: set the weight of its contents to 0."
    fr: "Il contient 125 kg sans peser davantage : mettez à 0 le poids de son contenu."

- name: { en: Bag of holding II, fr: Sac sans fond II }
  type: gear
  icon: swap-bag
  price: 5000
  weight: 25
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: "It holds 500 lb and weighs no more for it: set the weight of its contents to 0."
    fr: "Il contient 250 kg sans peser davantage : mettez à 0 le poids de son contenu."

- name: { en: Bag of holding III, fr: Sac sans fond III }
  type: gear
  icon: swap-bag
  price: 7400
  weight: 35
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: "It holds 1000 lb and weighs no more for it: set the weight of its contents to 0."
    fr: "Il contient 500 kg sans peser davantage : mettez à 0 le poids de son contenu."

- name: { en: Bag of holding IV, fr: Sac sans fond IV }
  type: gear
  icon: swap-bag
  price: 10000
  weight: 60
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: "It holds 1500 lb and weighs no more for it: set the weight of its contents to 0."
    fr: "Il contient 750 kg sans peser davantage : mettez à 0 le poids de son contenu."

- name: { en: Handy haversack, fr: Havresac }
  type: gear
  icon: backpack
  price: 2000
  weight: 5
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: It holds 120 lb and weighs no more for it. What you want is always on top.
    fr: Il contient 60 kg sans peser davantage. L’objet voulu est toujours sur le dessus.

- name: { en: Portable hole, fr: Puits portable }
  type: gear
  icon: hole
  price: 20000
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: Spread out, it opens a pit 6 ft across and 10 ft deep, outside the world.
    fr: Déplié, il ouvre hors du monde une fosse de 1,80 m de large et 3 m de fond.

- name: { en: Rope of climbing, fr: Corde d’escalade }
  type: gear
  icon: rope-coil
  price: 3000
  weight: 3
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: On command, its 60 ft climb, tie and untie themselves. It bears 3,000 lb.
    fr: Sur ordre, ses 18 m grimpent, se nouent et se dénouent seuls. Elle porte 1 500 kg.

- name: { en: Brooch of shielding, fr: Broche de défense }
  type: gear
  icon: gem-pendant
  price: 1500
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: It absorbs 101 points of magic missile damage in all, then melts.
    fr: Elle absorbe en tout 101 points de dégâts de projectiles magiques, puis fond.

- name: { en: Boots of levitation, fr: Bottes de lévitation }
  type: gear
  icon: leather-boot
  price: 7500
  weight: 1
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: On command, the wearer rises or sinks 20 ft as a move action.
    fr: Sur ordre, le porteur monte ou descend de 6 m par action de mouvement.

- name: { en: Broom of flying, fr: Balai volant }
  type: gear
  icon: magic-broom
  price: 17000
  weight: 3
  tags: [magic]
  nature: su
  automated: false
  notes:
    en: It flies at 40 ft for 9 hours a day, with up to 200 lb.
    fr: Il vole à 12 m, 9 heures par jour, avec 100 kg au plus.
