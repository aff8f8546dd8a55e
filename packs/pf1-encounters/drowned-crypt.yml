- key: drownedCrypt
  name: { en: The Drowned Crypt, fr: La crypte noyée }
  icon: crypt-entrance
  steps:
    - en: Target the Mire Brute, open the Fighter’s sheet and click a weapon or a manoeuvre.
      fr: Ciblez la Brute des fanges, ouvrez la fiche du Guerrier (Fighter) et cliquez sur une arme ou une manœuvre.
    - en: Have the Cleric channel energy against the undead, and the Wizard stop the brute’s regeneration with acid or fire.
      fr: Faites canaliser le Prêtre contre les morts-vivants, et le Magicien interrompre la régénération de la brute par l’acide ou le feu.
    - en: Read the card in the chat and undo it. The GM can paste a stat block in the Actors tab.
      fr: Lisez la carte dans le chat et annulez-la. Le MJ peut coller un profil dans l’onglet Acteurs.
  size: [20, 13]
  ground: "#33414a"
  walls:
    - [[1, 5], [1, 2], [6, 2], [6, 1], [14, 1], [14, 5]]
    - [[14, 8], [14, 12], [6, 12], [6, 11], [1, 11], [1, 8]]
    - [[11, 2], [13, 2], [13, 3], [11, 3], [11, 2]]
    - [[11, 10], [13, 10], [13, 11], [11, 11], [11, 10]]
  tokens:
    - { creature: fighter, at: [6, 6] }
    - { creature: cleric, at: [5, 5] }
    - { creature: wizard, at: [4, 7] }
    - { creature: mireBrute, at: [7, 6] }
    - { creature: barrowWarden, at: [8, 4] }
    - { creature: paleMourner, at: [10, 5] }
    - { creature: siltAdder, at: [7, 9] }
  creatures:
    - name: { en: Fighter, fr: Guerrier }
      icon: visored-helm
      recipe:
        race: human
        scores: { str: 15, dex: 13, con: 14, int: 13, wis: 10, cha: 8 }
        classes: [fighter 6]
        skills: [climb, intimidate, perception, survival]
        picks:
          increase: [str, str]
          firstGroup: [heavyBlades]
          human.bonusFeat: [ironWill]
          feat: [improvedInitiative, combatExpertise, toughness]
          fighter.bonusFeat: [powerAttack, "weaponFocus:greatsword", improvedTrip, vitalStrike]
          equipment: [b]
      features:
        - from: weapon.greatswordPlus1
        - from: weapon.longbow
        - from: gear.arrows
        - from: armor.fullPlatePlus1
        - from: gear.cloakOfResistance1

    - name: { en: Cleric, fr: Prêtre }
      icon: holy-symbol
      alignment: neutral good
      recipe:
        race: dwarf
        scores: { str: 13, dex: 10, con: 12, int: 8, wis: 15, cha: 14 }
        classes: [cleric 6]
        skills: [heal]
        picks:
          increase: [wis]
          energy: [positiveEnergy]
          domains: [healingDomain, sunDomain]
          feat: [combatCasting, extraChannel, improvedChannel]
          equipment: [b]
      features:
        - from: weapon.heavyMacePlus1
        - from: armor.breastplatePlus1
        - from: armor.heavySteelShield
        - from: gear.silverHolySymbol
        - { from: spell.guidance, classId: cleric, prepared: 1 }
        - { from: spell.stabilize, classId: cleric, prepared: 1 }
        - { from: spell.bless, classId: cleric, prepared: 1 }
        - { from: spell.shieldOfFaith, classId: cleric, prepared: 2 }
        - { from: spell.cureLightWounds, classId: cleric, prepared: 2 }
        - { from: spell.bullsStrength, classId: cleric, prepared: 1 }
        - { from: spell.lesserRestoration, classId: cleric, prepared: 2 }
        - { from: spell.cureModerateWounds, classId: cleric, prepared: 2 }
        - { from: spell.prayer, classId: cleric, prepared: 1 }
        - { from: spell.searingLight, classId: cleric, prepared: 2 }
        - { from: spell.removeDisease, classId: cleric, prepared: 1 }

    - name: { en: Wizard, fr: Magicien }
      icon: wizard-face
      recipe:
        race: elf
        scores: { str: 8, dex: 13, con: 14, int: 15, wis: 12, cha: 10 }
        classes: [wizard 6]
        skills: [spellcraft, knowledgeArcana, knowledgeReligion, knowledgePlanes, perception]
        picks:
          increase: [int]
          bond: [bondedObject]
          school: [universalist]
          feat: [combatCasting, toughness, "spellFocus:evocation"]
          wizard.bonusFeat: [empowerSpell]
          firstSpells: [magicMissile, mageArmor, shield, burningHands, grease, rayOfEnfeeblement]
          spells: [enlargePerson, sleep, acidArrow, scorchingRay, invisibility, web, fireball, haste, dispelMagic, fly]
          equipment: [b]
      features:
        - from: weapon.quarterstaff
        - from: gear.ringOfProtection1
        - from: gear.pearlOfPowerLevel1
        - { from: spell.acidSplash, classId: wizard, prepared: 1 }
        - { from: spell.disruptUndead, classId: wizard, prepared: 1 }
        - { from: spell.magicMissile, classId: wizard, prepared: 2 }
        - { from: spell.mageArmor, classId: wizard, prepared: 1 }
        - { from: spell.rayOfEnfeeblement, classId: wizard, prepared: 1 }
        - { from: spell.acidArrow, classId: wizard, prepared: 1 }
        - { from: spell.scorchingRay, classId: wizard, prepared: 2 }
        - { from: spell.invisibility, classId: wizard, prepared: 1 }
        - { from: spell.fireball, classId: wizard, prepared: 2 }
        - { from: spell.haste, classId: wizard, prepared: 1 }

    - name: { en: Mire Brute, fr: Brute des fanges }
      icon: troll
      alignment: chaotic evil
      profile:
        type: monstrousHumanoid
        size: large
        reach: 10
        abilities: { str: 20, dex: 12, con: 18, int: 5, wis: 10, cha: 6 }
        hitDice: 6
        hitPoints: 33
        baseAttack: 6
        saves: { fort: 2, ref: 5, will: 5 }
        skills: { perception: 6 }
        challenge: 5
        traits:
          - { kind: modifier, to: ac, value: 6, type: natural }
          - { kind: regeneration, amount: 5, except: [[acid], [fire]] }
          - { kind: sense, sense: darkvision, feet: 60 }
      features:
        - name: { en: Claw, fr: Griffe }
          type: weapon
          icon: claw-slashes
          tags: [natural]
          actions:
            - activation: attack
              range: { type: reach }
              attack: {}
              effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }, { kind: grab }]
        - name: { en: Full attack, fr: Attaque à outrance }
          type: ability
          icon: crossed-slashes
          actions: [{ activation: full, routine: [{ feature: claw }, { feature: claw }] }]

    - name: { en: Barrow Warden, fr: Gardien du tertre }
      icon: skeleton
      alignment: lawful evil
      profile:
        type: undead
        abilities: { str: 14, dex: 12, con: null, int: 10, wis: 12, cha: 14 }
        hitDice: 4
        hitPoints: 18
        baseAttack: 3
        saves: { fort: 1, ref: 1, will: 4 }
        skills: { perception: 7, stealth: 7 }
        challenge: 3
        traits:
          - { kind: modifier, to: ac, value: 4, type: natural }
          - { kind: damageReduction, amount: 5, bypass: [[bludgeoning]] }
          - { kind: channelResistance, amount: 2 }
          - { kind: sense, sense: darkvision, feet: 60 }
      features:
        - name: { en: Grave touch, fr: Poigne sépulcrale }
          type: weapon
          icon: skeletal-hand
          tags: [natural]
          actions:
            - activation: attack
              range: { type: reach }
              attack: {}
              effects:
                - { kind: damage, amount: 1d4, type: bludgeoning, strength: 1.5 }
                - { kind: negativeLevels, amount: 1 }

    - name: { en: Pale Mourner, fr: Pleureuse blême }
      icon: floating-ghost
      alignment: neutral evil
      profile:
        type: undead
        subtypes: [incorporeal]
        abilities: { str: null, dex: 14, con: null, int: 6, wis: 12, cha: 14 }
        hitDice: 3
        hitPoints: 14
        baseAttack: 2
        saves: { fort: 1, ref: 1, will: 3 }
        skills: { perception: 6 }
        speeds: { fly: 40 }
        challenge: 3
        traits:
          - { kind: modifier, to: ac, value: 2, type: deflection }
          - { kind: sense, sense: darkvision, feet: 60 }
      features:
        - name: { en: Chilling touch, fr: Contact glacé }
          type: weapon
          icon: ghost
          tags: [natural]
          actions:
            - nature: su
              activation: attack
              range: { type: reach }
              attack: { touch: true }
              effects: [{ kind: abilityDamage, ability: wis, amount: 1d4 }]

    - name: { en: Silt Adder, fr: Vipère du limon }
      icon: snake
      profile:
        type: magicalBeast
        abilities: { str: 12, dex: 17, con: 14, int: 2, wis: 13, cha: 4 }
        hitDice: 3
        hitPoints: 16
        baseAttack: 3
        saves: { fort: 3, ref: 3, will: 1 }
        skills: { perception: 5, stealth: 6 }
        speeds: { land: 20, swim: 30 }
        challenge: 2
        traits:
          - { kind: modifier, to: ac, value: 2, type: natural }
          - { kind: quality, id: weaponFinesse }
          - { kind: immunity, to: [prone] }
          - { kind: sense, sense: scent, feet: 30 }
      features:
        - name: { en: Bite, fr: Morsure }
          type: weapon
          icon: fangs
          tags: [natural, finesse]
          actions:
            - activation: attack
              range: { type: reach }
              attack: {}
              effects:
                - { kind: damage, amount: 1d6, type: piercing, strength: 1.5 }
                - { kind: bleed, amount: 1 }
                - kind: affliction
                  name: { en: Silt venom, fr: Venin du limon }
                  dc: 13
                  every: 1 round
                  times: 4
                  cure: 1
                  effects: [{ kind: abilityDamage, ability: str, amount: 1d3 }]
