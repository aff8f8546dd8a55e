- name: { en: Dwarf fighter 5, fr: Guerrier nain 5 }
  icon: dwarf-face
  alignment: Lawful good
  recipe: &fighter
    race: dwarf
    scores: { str: 15, dex: 13, con: 14, int: 10, wis: 12, cha: 8 }
    classes: [fighter 5]
    skills: [climb, perception]
    picks:
      bonusFeat: ["weaponFocus:longsword", cleave, "weaponSpecialization:longsword"]
      feat: [powerAttack, ironWill, toughness]
      increase: [str]
      equipment: [a]
      firstGroup: [heavyBlades]
  features:
    - { from: gear.arrows }
    - { from: gear.potionOfCureLightWounds, quantity: 2 }
    - { from: dnd35.gear.cloakOfResistance1 }
    - { from: dnd35.gear.ringOfProtection1 }

- name: { en: Dwarf fighter 1, fr: Guerrier nain 1 }
  icon: dwarf-face
  alignment: Lawful good
  recipe: { <<: *fighter, level: 1 }
  features:
    - { from: gear.arrows }

- name: { en: Halfling rogue 5, fr: Roublard halfelin 5 }
  icon: hooded-assassin
  alignment: Chaotic good
  recipe: &rogue
    race: halfling
    scores: { str: 12, dex: 15, con: 13, int: 14, wis: 10, cha: 8 }
    classes: [rogue 5]
    skills:
      [
        stealth,
        perception,
        disableDevice,
        acrobatics,
        bluff,
        climb,
        escapeArtist,
        senseMotive,
        sleightOfHand,
        useMagicDevice,
      ]
    picks:
      feat: [weaponFinesse, improvedInitiative, dodge]
      increase: [dex]
      equipment: [a]
      talent: [bleedingAttack, surpriseAttack]
  features:
    - { from: gear.arrows }
    - { from: gear.thievesTools }
    - { from: gear.potionOfCureLightWounds, quantity: 2 }
    - { from: dnd35.gear.cloakOfResistance1 }
    - { from: dnd35.gear.ringOfProtection1 }

- name: { en: Halfling rogue 1, fr: Roublard halfelin 1 }
  icon: hooded-assassin
  alignment: Chaotic good
  recipe: { <<: *rogue, level: 1 }
  features:
    - { from: gear.arrows }
    - { from: gear.thievesTools }

- name: { en: Human cleric 5, fr: Prêtre humain 5 }
  icon: holy-symbol
  alignment: Neutral good
  recipe: &cleric
    race: human
    scores: { str: 13, dex: 8, con: 14, int: 10, wis: 15, cha: 12 }
    classes: [cleric 5]
    skills: [heal, knowledgeReligion, diplomacy]
    picks:
      energy: [positiveEnergy]
      domains: [healingDomain, goodDomain]
      favoredWeapon: [heavyMace]
      bonusFeat: [combatCasting]
      feat: [extraChannel, improvedInitiative, toughness]
      increase: [wis, wis]
      equipment: [a]
  features:
    - { from: gear.crossbowBolts }
    - { from: dnd35.gear.cloakOfResistance1 }
    - { from: dnd35.gear.ringOfProtection1 }
    - { from: spell.detectMagic, prepared: 1 }
    - { from: spell.guidance, prepared: 1 }
    - { from: spell.light, prepared: 1 }
    - { from: spell.resistance, prepared: 1 }
    - { from: spell.bless, prepared: 1 }
    - { from: spell.command, prepared: 1 }
    - { from: spell.divineFavor, prepared: 1 }
    - { from: spell.shieldOfFaith, prepared: 1 }
    - { from: spell.protectionFromEvil, prepared: 1 }
    - { from: spell.bullsStrength, prepared: 1 }
    - { from: spell.holdPerson, prepared: 1 }
    - { from: spell.soundBurst, prepared: 1 }
    - { from: spell.cureModerateWounds, prepared: 1 }
    - { from: spell.prayer, prepared: 1 }
    - { from: spell.searingLight, prepared: 1 }
    - { from: spell.cureSeriousWounds, prepared: 1 }

- name: { en: Human cleric 1, fr: Prêtre humain 1 }
  icon: holy-symbol
  alignment: Neutral good
  recipe: { <<: *cleric, level: 1 }
  features:
    - { from: gear.crossbowBolts }
    - { from: spell.detectMagic, prepared: 1 }
    - { from: spell.guidance, prepared: 1 }
    - { from: spell.light, prepared: 1 }
    - { from: spell.bless, prepared: 1 }
    - { from: spell.shieldOfFaith, prepared: 1 }
    - { from: spell.protectionFromEvil, prepared: 1 }

- name: { en: Elf wizard 5, fr: Magicien elfe 5 }
  icon: wizard-face
  alignment: Neutral good
  recipe: &wizard
    race: elf
    scores: { str: 8, dex: 13, con: 14, int: 15, wis: 12, cha: 10 }
    classes: [wizard 5]
    skills: [spellcraft, knowledgeArcana, knowledgePlanes, knowledgeDungeoneering, perception, linguistics]
    picks:
      school: [universalist]
      bond: [familiar]
      animal: [owlFamiliar]
      firstSpells: [magicMissile, sleep, mageArmor, shield, burningHands, colorSpray]
      spells: [grease, rayOfEnfeeblement, scorchingRay, invisibility, mirrorImage, web, fireball, haste]
      bonusFeat: [empowerSpell]
      feat: ["spellFocus:evocation", combatCasting, toughness]
      increase: [int]
      equipment: [a]
  features:
    - { from: gear.crossbowBolts }
    - { from: gear.potionOfCureLightWounds, quantity: 2 }
    - { from: dnd35.gear.cloakOfResistance1 }
    - { from: dnd35.gear.ringOfProtection1 }
    - { from: spell.detectMagic, prepared: 1 }
    - { from: spell.rayOfFrost, prepared: 1 }
    - { from: spell.light, prepared: 1 }
    - { from: spell.daze, prepared: 1 }
    - { from: spell.magicMissile, prepared: 2 }
    - { from: spell.mageArmor, prepared: 1 }
    - { from: spell.shield, prepared: 1 }
    - { from: spell.scorchingRay, prepared: 1 }
    - { from: spell.mirrorImage, prepared: 1 }
    - { from: spell.invisibility, prepared: 1 }
    - { from: spell.fireball, prepared: 1 }
    - { from: spell.haste, prepared: 1 }

- name: { en: Elf wizard 1, fr: Magicien elfe 1 }
  icon: wizard-face
  alignment: Neutral good
  recipe: { <<: *wizard, level: 1 }
  features:
    - { from: gear.crossbowBolts }
    - { from: spell.detectMagic, prepared: 1 }
    - { from: spell.rayOfFrost, prepared: 1 }
    - { from: spell.light, prepared: 1 }
    - { from: spell.magicMissile, prepared: 1 }
    - { from: spell.sleep, prepared: 1 }
