- name: { en: Dwarf fighter 5, fr: Guerrier nain 5 }
  icon: dwarf-face
  alignment: Lawful good
  recipe: &fighter
    race: dwarf
    background: soldier
    scores: { str: 15, dex: 13, con: 14, int: 10, wis: 12, cha: 8 }
    classes: [fighter 5]
    picks:
      increase: [str, str, con, str, con]
      skills: [perception, survival]
      style: [defense]
      mastery: [greatsword, flail, javelin, shortbow]
      subclass: [champion]
      feat: [abilityScoreImprovement]
      equipment: [a, a]
  features:
    - { from: gear.potionOfHealing, quantity: 2 }

- name: { en: Dwarf fighter 1, fr: Guerrier nain 1 }
  icon: dwarf-face
  alignment: Lawful good
  recipe: { <<: *fighter, level: 1 }

- name: { en: Halfling rogue 5, fr: Roublard halfelin 5 }
  icon: hooded-assassin
  alignment: Chaotic good
  recipe: &rogue
    race: halfling
    background: criminal
    scores: { str: 8, dex: 15, con: 13, int: 12, wis: 14, cha: 10 }
    classes: [rogue 5]
    picks:
      increase: [dex, dex, con, dex, dex]
      skills: [acrobatics, deception, investigation, perception]
      expertise: [stealth, perception]
      mastery: [shortsword, shortbow]
      subclass: [thief]
      feat: [abilityScoreImprovement]
      equipment: [b, a]
  features:
    - { from: gear.potionOfHealing, quantity: 2 }

- name: { en: Halfling rogue 1, fr: Roublard halfelin 1 }
  icon: hooded-assassin
  alignment: Chaotic good
  recipe: { <<: *rogue, level: 1 }

- name: { en: Orc cleric 5, fr: Clerc orc 5 }
  icon: holy-symbol
  alignment: Neutral good
  recipe: &cleric
    race: orc
    background: acolyte
    scores: { str: 13, dex: 12, con: 14, int: 8, wis: 15, cha: 10 }
    classes: [cleric 5]
    picks:
      increase: [wis, wis, cha, wis, wis]
      skills: [medicine, persuasion]
      magicInitiate: ["magicInitiate:cleric:wis"]
      initiateCantrips: [thaumaturgy, mending]
      initiateSpell: [sanctuary]
      order: [protector]
      cantrips: [guidance, sacredFlame, spareTheDying, light]
      spells:
        [
          healingWord,
          guidingBolt,
          shieldOfFaith,
          command,
          inflictWounds,
          spiritualWeapon,
          holdPerson,
          spiritGuardians,
          dispelMagic,
        ]
      subclass: [lifeDomain]
      feat: [abilityScoreImprovement]
      equipment: [b, a]
  features:
    - { from: gear.potionOfHealing, quantity: 2 }

- name: { en: Orc cleric 1, fr: Clerc orc 1 }
  icon: holy-symbol
  alignment: Neutral good
  recipe: { <<: *cleric, level: 1 }

- name: { en: Elf wizard 5, fr: Magicien elfe 5 }
  icon: wizard-face
  alignment: Neutral good
  recipe: &wizard
    race: elf
    background: sage
    scores: { str: 8, dex: 14, con: 13, int: 15, wis: 12, cha: 10 }
    classes: [wizard 5]
    picks:
      increase: [int, int, con, int, int]
      lineage: ["highElf:int"]
      keenSenses: [perception]
      magicInitiate: ["magicInitiate:wizard:int"]
      initiateCantrips: [mageHand, message]
      initiateSpell: [mageArmor]
      skills: [investigation, insight]
      expertise: [arcana]
      cantrips: [fireBolt, rayOfFrost, light, minorIllusion]
      spellbook: [magicMissile, shield, sleep, burningHands, featherFall, grease]
      spells: [thunderwave, falseLife, web, invisibility, mirrorImage, holdPerson, counterspell, haste]
      subclass: [evoker]
      savant: [scorchingRay, shatter]
      laterSavant: [fireball]
      feat: [abilityScoreImprovement]
      equipment: [b, a]
  features:
    - { from: gear.potionOfHealing, quantity: 2 }
    - { from: spell.magicMissile, prepared: 1 }
    - { from: spell.shield, prepared: 1 }
    - { from: spell.sleep, prepared: 1 }
    - { from: spell.scorchingRay, prepared: 1 }
    - { from: spell.web, prepared: 1 }
    - { from: spell.mirrorImage, prepared: 1 }
    - { from: spell.fireball, prepared: 1 }
    - { from: spell.counterspell, prepared: 1 }
    - { from: spell.haste, prepared: 1 }

- name: { en: Elf wizard 1, fr: Magicien elfe 1 }
  icon: wizard-face
  alignment: Neutral good
  recipe: { <<: *wizard, level: 1 }
  features:
    - { from: spell.magicMissile, prepared: 1 }
    - { from: spell.shield, prepared: 1 }
    - { from: spell.sleep, prepared: 1 }
    - { from: spell.burningHands, prepared: 1 }
