- key: ruinedShrine
  name: { en: The Ruined Shrine, fr: Le sanctuaire en ruine }
  icon: ancient-ruins
  steps:
    - en: Target a monster, open the Fighter’s sheet and click a weapon.
      fr: Ciblez un monstre, ouvrez la fiche du Guerrier (Fighter) et cliquez sur une arme.
    - en: Open the Psion’s sheet, click a power and augment it.
      fr: Ouvrez la fiche du Psion, cliquez sur une faculté et améliorez-la.
    - en: Read the card in the chat and undo it. The GM can paste a stat block in the Actors tab.
      fr: Lisez la carte dans le chat et annulez-la. Le MJ peut coller un profil dans l’onglet Acteurs.
  size: [20, 13]
  ground: "#39413a"
  walls:
    - [[1, 5], [1, 1], [6, 1]]
    - [[8, 1], [11, 1], [13, 3], [13, 5]]
    - [[13, 8], [13, 10], [11, 12], [9, 12]]
    - [[6, 12], [1, 12], [1, 8]]
    - [[3, 2], [4, 2], [4, 3], [3, 3], [3, 2]]
    - [[3, 10], [4, 10], [4, 11], [3, 11], [3, 10]]
  tokens:
    - { creature: fighter, at: [6, 6] }
    - { creature: psion, at: [4, 5] }
    - { creature: wizard, at: [4, 7] }
    - { creature: moonStalker, at: [7, 6] }
    - { creature: cinderWarden, at: [8, 3] }
    - { creature: whisperAdder, at: [10, 5] }
    - { creature: mossHulk, at: [9, 8] }
  creatures:
    - name: { en: Fighter, fr: Guerrier }
      icon: visored-helm
      profile:
        character: true
        abilities: { str: 17, dex: 13, con: 14, int: 10, wis: 12, cha: 8 }
        levels:
          - { classId: fighter, hitPoints: 10, skills: { climb: 4, intimidate: 4, jump: 4 } }
          - { classId: fighter, hitPoints: 6, skills: { climb: 1, intimidate: 1, jump: 1 } }
          - { classId: fighter, hitPoints: 5, skills: { climb: 1, intimidate: 1, jump: 1 } }
          - { classId: fighter, hitPoints: 6, increase: str, skills: { climb: 1, intimidate: 1, jump: 1 } }
          - { classId: fighter, hitPoints: 5, skills: { climb: 1, intimidate: 1, jump: 1 } }
          - { classId: fighter, hitPoints: 6, skills: { climb: 1, intimidate: 1, jump: 1 } }
          - { classId: fighter, hitPoints: 5, skills: { climb: 1, intimidate: 1, jump: 1 } }
      features:
        - from: class.fighter
        - from: weapon.greatsword
        - from: weapon.silveredGreatsword
        - from: weapon.longbow
        - { from: armor.fullPlate, name: { en: Full plate +1, fr: Harnois +1 }, enhancement: 1, price: 2650 }
        - from: gear.ringOfProtection1
        - from: gear.cloakOfResistance1
        - from: gear.potionOfCureModerateWounds
        - from: gear.arrows
        - from: feat.weaponFocus
          name: { en: Weapon Focus (greatsword), fr: Arme de prédilection (épée à deux mains) }
          traits: [{ kind: modifier, to: attack, value: 1, when: ["feature:greatsword|feature:silveredGreatsword"] }]
        - from: feat.weaponSpecialization
          name: { en: Weapon Specialization (greatsword), fr: Spécialisation martiale (épée à deux mains) }
          traits: [{ kind: modifier, to: damage, value: 2, when: ["feature:greatsword|feature:silveredGreatsword"] }]
        - from: feat.improvedInitiative
        - from: feat.ironWill
        - from: feat.lightningReflexes
        - from: feat.blindFight
        - from: feat.toughness
        - from: feat.alertness

    - name: { en: Psion, fr: Psion }
      icon: psychic-waves
      profile:
        character: true
        abilities: { str: 8, dex: 14, con: 14, int: 17, wis: 12, cha: 10 }
        levels:
          - { classId: psion, hitPoints: 4, skills: { concentration: 4, psicraft: 4, knowledgePsionics: 4 } }
          - { classId: psion, hitPoints: 3, skills: { concentration: 1, psicraft: 1, knowledgePsionics: 1 } }
          - { classId: psion, hitPoints: 2, skills: { concentration: 1, psicraft: 1, knowledgePsionics: 1 } }
          - {
              classId: psion,
              hitPoints: 3,
              increase: int,
              skills: { concentration: 1, psicraft: 1, knowledgePsionics: 1 },
            }
          - { classId: psion, hitPoints: 2, skills: { concentration: 1, psicraft: 1, knowledgePsionics: 1 } }
          - { classId: psion, hitPoints: 3, skills: { concentration: 1, psicraft: 1, knowledgePsionics: 1 } }
          - { classId: psion, hitPoints: 2, skills: { concentration: 1, psicraft: 1, knowledgePsionics: 1 } }
      features:
        - from: class.psion
        - from: weapon.quarterstaff
        - from: weapon.lightCrossbow
        - from: gear.ringOfProtection1
        - from: gear.cloakOfResistance1
        - from: feat.combatManifestation
        - from: feat.improvedInitiative
        - from: feat.toughness
        - { from: power.mindThrust, classId: psion }
        - { from: power.energyRay, classId: psion }
        - { from: power.demoralize, classId: psion }
        - { from: power.inertialArmor, classId: psion }
        - { from: power.vigor, classId: psion }
        - { from: power.egoWhip, classId: psion }
        - { from: power.concussionBlast, classId: psion }
        - { from: power.recallAgony, classId: psion }
        - { from: power.biofeedback, classId: psion }
        - { from: power.energyBolt, classId: psion }
        - { from: power.bodyAdjustment, classId: psion }
        - { from: power.psionicBlast, classId: psion }

    - name: { en: Wizard, fr: Magicien }
      icon: wizard-face
      profile:
        character: true
        abilities: { str: 8, dex: 14, con: 14, int: 17, wis: 12, cha: 10 }
        levels:
          - { classId: wizard, hitPoints: 4, skills: { concentration: 4, spellcraft: 4, knowledgeArcana: 4 } }
          - { classId: wizard, hitPoints: 3, skills: { concentration: 1, spellcraft: 1, knowledgeArcana: 1 } }
          - { classId: wizard, hitPoints: 2, skills: { concentration: 1, spellcraft: 1, knowledgeArcana: 1 } }
          - {
              classId: wizard,
              hitPoints: 3,
              increase: int,
              skills: { concentration: 1, spellcraft: 1, knowledgeArcana: 1 },
            }
          - { classId: wizard, hitPoints: 2, skills: { concentration: 1, spellcraft: 1, knowledgeArcana: 1 } }
          - { classId: wizard, hitPoints: 3, skills: { concentration: 1, spellcraft: 1, knowledgeArcana: 1 } }
          - { classId: wizard, hitPoints: 2, skills: { concentration: 1, spellcraft: 1, knowledgeArcana: 1 } }
      features:
        - from: class.wizard
        - from: weapon.dagger
        - from: weapon.lightCrossbow
        - from: gear.spellbook
        - from: gear.ringOfProtection1
        - from: gear.cloakOfResistance1
        - from: feat.combatCasting
        - from: feat.spellFocus
          name: { en: Spell Focus (evocation), fr: École renforcée (évocation) }
          traits: [{ kind: modifier, to: dc, value: 1, when: [kind:spell, school:evocation] }]
        - from: feat.spellPenetration
        - from: feat.toughness
        - { from: spell.rayOfFrost, classId: wizard, prepared: 2 }
        - { from: spell.acidSplash, classId: wizard, prepared: 1 }
        - { from: spell.resistance, classId: wizard, prepared: 1 }
        - { from: spell.magicMissile, classId: wizard, prepared: 2 }
        - { from: spell.mageArmor, classId: wizard, prepared: 1 }
        - { from: spell.shield, classId: wizard, prepared: 1 }
        - { from: spell.burningHands, classId: wizard, prepared: 1 }
        - { from: spell.bullsStrength, classId: wizard, prepared: 1 }
        - { from: spell.blur, classId: wizard, prepared: 1 }
        - { from: spell.invisibility, classId: wizard, prepared: 1 }
        - { from: spell.falseLife, classId: wizard, prepared: 1 }
        - { from: spell.fireball, classId: wizard, prepared: 2 }
        - { from: spell.lightningBolt, classId: wizard, prepared: 1 }
        - { from: spell.enervation, classId: wizard, prepared: 1 }
        - { from: spell.greaterInvisibility, classId: wizard, prepared: 1 }
