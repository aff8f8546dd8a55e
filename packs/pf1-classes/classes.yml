- name: { en: Barbarian, fr: Barbare }
  type: class
  icon: barbarian
  traits:
    - kind: classTable
      hitDie: 12
      attack: good
      goodSaves: [fort]
      skillPoints: 4
      classSkills:
        [acrobatics, climb, craft, handleAnimal, intimidate, knowledgeNature, perception, ride, survival, swim]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, shield] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.rage, ability.fastMovement] }
      - { id: level2, at: 2, grant: [ability.uncannyDodge] }
      - { id: level3, at: 3, grant: [ability.trapSense] }
      - { id: level5, at: 5, grant: [ability.improvedUncannyDodge] }
      - { id: level7, at: 7, grant: [ability.barbarianToughness] }
      - { id: level14, at: 14, grant: [ability.indomitableWill] }
      - id: ragePower
        name: { en: Rage power, fr: Pouvoir de rage }
        at: 2
        every: 2
        pick: { type: ability, tags: [ragePower] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [weapon.greataxe, weapon.dagger, armor.hideArmor, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 10
          - { gold: 105 }

- name: { en: Bard, fr: Barde }
  type: class
  icon: lyre
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [ref, will]
      skillPoints: 6
      classSkills:
        [
          acrobatics,
          appraise,
          bluff,
          climb,
          craft,
          diplomacy,
          disguise,
          escapeArtist,
          intimidate,
          knowledgeArcana,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgeReligion,
          knowledgeEngineering,
          linguistics,
          perception,
          perform,
          profession,
          senseMotive,
          sleightOfHand,
          spellcraft,
          stealth,
          useMagicDevice,
        ]
    - kind: spellcasting
      classId: bard
      ability: cha
      prepares: false
      arcane: true
      slots:
        - [null, 1]
        - [null, 2]
        - [null, 3]
        - [null, 3, 1]
        - [null, 4, 2]
        - [null, 4, 3]
        - [null, 4, 3, 1]
        - [null, 4, 4, 2]
        - [null, 5, 4, 3]
        - [null, 5, 4, 3, 1]
        - [null, 5, 4, 4, 2]
        - [null, 5, 5, 4, 3]
        - [null, 5, 5, 4, 3, 1]
        - [null, 5, 5, 4, 4, 2]
        - [null, 5, 5, 5, 4, 3]
        - [null, 5, 5, 5, 4, 3, 1]
        - [null, 5, 5, 5, 4, 4, 2]
        - [null, 5, 5, 5, 5, 4, 3]
        - [null, 5, 5, 5, 5, 5, 4]
        - [null, 5, 5, 5, 5, 5, 5]
    - { kind: armoredCasting, classId: bard, categories: [light, shield] }
    - {
        kind: proficiency,
        weapons: [simple, longsword, rapier, sap, shortSword, shortbow, whip],
        armor: [light, shield],
      }
  advancement:
    steps:
      - id: level1
        at: 1
        grant:
          [
            ability.bardicPerformance,
            ability.bardicKnowledge,
            ability.countersong,
            ability.distraction,
            ability.fascinate,
            ability.inspireCourage,
          ]
      - { id: level2, at: 2, grant: [ability.versatilePerformance, ability.wellVersed] }
      - { id: level3, at: 3, grant: [ability.inspireCompetence] }
      - { id: level5, at: 5, grant: [ability.loreMaster] }
      - { id: level6, at: 6, grant: [ability.bardicSuggestion] }
      - { id: level8, at: 8, grant: [ability.dirgeOfDoom] }
      - { id: level9, at: 9, grant: [ability.inspireGreatness] }
      - { id: level10, at: 10, grant: [ability.jackOfAllTrades] }
      - { id: level12, at: 12, grant: [ability.soothingPerformance] }
      - { id: level14, at: 14, grant: [ability.frighteningTune] }
      - { id: level15, at: 15, grant: [ability.inspireHeroics] }
      - { id: level20, at: 20, grant: [ability.deadlyPerformance] }
      - id: spells
        known:
          - [4, 2]
          - [5, 3]
          - [6, 4]
          - [6, 4, 2]
          - [6, 4, 3]
          - [6, 4, 4]
          - [6, 5, 4, 2]
          - [6, 5, 4, 3]
          - [6, 5, 4, 4]
          - [6, 5, 5, 4, 2]
          - [6, 6, 5, 4, 3]
          - [6, 6, 5, 4, 4]
          - [6, 6, 5, 5, 4, 2]
          - [6, 6, 6, 5, 4, 3]
          - [6, 6, 6, 5, 4, 4]
          - [6, 6, 6, 5, 5, 4, 2]
          - [6, 6, 6, 6, 5, 4, 3]
          - [6, 6, 6, 6, 5, 4, 4]
          - [6, 6, 6, 6, 5, 5, 4]
          - [6, 6, 6, 6, 6, 5, 5]
        pick: { type: spell, lists: [bard] }
      - id: swap
        name: { en: Swap a spell, fr: Échanger un sort }
        at: 5
        every: 3
        replace: spells
        upTo: min(6,floor((@classLevel+2)/3))-1
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.rapier,
                weapon.shortbow,
                gear.arrows,
                armor.studdedLeather,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 10
          - { gold: 105 }

- name: { en: Cleric, fr: Prêtre }
  type: class
  icon: holy-symbol
  notes:
    en: "Slots include the domain slot."
    fr: "Les emplacements comprennent celui de domaine."
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, will]
      skillPoints: 2
      classSkills:
        [
          appraise,
          craft,
          diplomacy,
          heal,
          knowledgeArcana,
          knowledgeHistory,
          knowledgeNobility,
          knowledgePlanes,
          knowledgeReligion,
          linguistics,
          profession,
          senseMotive,
          spellcraft,
        ]
    - kind: spellcasting
      classId: cleric
      ability: wis
      slots:
        - [3, 2]
        - [4, 3]
        - [4, 3, 2]
        - [4, 4, 3]
        - [4, 4, 3, 2]
        - [4, 4, 4, 3]
        - [4, 5, 4, 3, 2]
        - [4, 5, 4, 4, 3]
        - [4, 5, 5, 4, 3, 2]
        - [4, 5, 5, 4, 4, 3]
        - [4, 5, 5, 5, 4, 3, 2]
        - [4, 5, 5, 5, 4, 4, 3]
        - [4, 5, 5, 5, 5, 4, 3, 2]
        - [4, 5, 5, 5, 5, 4, 4, 3]
        - [4, 5, 5, 5, 5, 5, 4, 3, 2]
        - [4, 5, 5, 5, 5, 5, 4, 4, 3]
        - [4, 5, 5, 5, 5, 5, 5, 4, 3, 2]
        - [4, 5, 5, 5, 5, 5, 5, 4, 4, 3]
        - [4, 5, 5, 5, 5, 5, 5, 5, 4, 4]
        - [4, 5, 5, 5, 5, 5, 5, 5, 5, 5]
    - { kind: resource, id: channel, max: "max(0,3+@cha)" }
    - { kind: proficiency, weapons: [simple], armor: [light, medium, shield] }
  advancement:
    steps:
      - { id: energy, name: { en: Energy, fr: Énergie }, at: 1, pick: { type: ability, tags: [clericEnergy] } }
      - id: domains
        name: { en: Domains, fr: Domaines }
        at: 1
        count: 2
        pick: { type: ability, tags: [domain] }
      - id: favoredWeapon
        name: { en: Deity’s favored weapon, fr: Arme de prédilection du dieu }
        at: 1
        choose:
          {
            entries:
              {
                type: weapon,
                keys: [unarmedStrike],
                tags: [simple, martial, exotic],
                without: [magic, silver, coldIron, adamantine],
              },
          }
        traits: [{ kind: proficiency, weapons: [$favoredWeapon] }]
      - id: spells
        name: { en: Spells to keep at hand, fr: Sorts à garder sous la main }
        at: [1, 3, 5, 7, 9, 11, 13, 15, 17]
        count: any
        pick: { type: spell, lists: [cleric], maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.heavyMace,
                weapon.lightCrossbow,
                gear.crossbowBolts,
                armor.scaleMail,
                armor.heavyWoodenShield,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 10
          - { gold: 140 }

- name: { en: Druid, fr: Druide }
  type: class
  icon: oak-leaf
  notes:
    en: "A druid wears no armour or shield of metal."
    fr: "Un druide ne porte ni armure ni bouclier de métal."
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, will]
      skillPoints: 4
      classSkills:
        [
          climb,
          craft,
          fly,
          handleAnimal,
          heal,
          knowledgeGeography,
          knowledgeNature,
          perception,
          profession,
          ride,
          spellcraft,
          survival,
          swim,
        ]
    - kind: spellcasting
      classId: druid
      ability: wis
      slots:
        - [3, 1]
        - [4, 2]
        - [4, 2, 1]
        - [4, 3, 2]
        - [4, 3, 2, 1]
        - [4, 3, 3, 2]
        - [4, 4, 3, 2, 1]
        - [4, 4, 3, 3, 2]
        - [4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 4, 4, 3, 3]
        - [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    - { kind: convertsSpells, classId: druid, tag: naturesAlly }
    - {
        kind: proficiency,
        weapons: [club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling, spear, scythe],
        armor: [light, medium, shield],
      }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.natureSense, ability.wildEmpathy] }
      - { id: level2, at: 2, grant: [ability.woodlandStride] }
      - { id: level3, at: 3, grant: [ability.tracklessStep] }
      - { id: level4, at: 4, grant: [ability.resistNaturesLure, ability.wildShape] }
      - { id: level9, at: 9, grant: [ability.venomImmunity] }
      - { id: level13, at: 13, grant: [ability.thousandFaces] }
      - { id: level15, at: 15, grant: [ability.timelessBody] }
      - id: bond
        name: { en: Nature bond, fr: Pacte avec la nature }
        at: 1
        pick: { type: ability, tags: [druidDomain], keys: [animalCompanion] }
      - { id: ally1, at: 1, grant: [spell.summonNaturesAllyI] }
      - { id: ally2, at: 3, grant: [spell.summonNaturesAllyIi] }
      - { id: ally3, at: 5, grant: [spell.summonNaturesAllyIii] }
      - { id: ally4, at: 7, grant: [spell.summonNaturesAllyIv] }
      - { id: ally5, at: 9, grant: [spell.summonNaturesAllyV] }
      - { id: ally6, at: 11, grant: [spell.summonNaturesAllyVi] }
      - { id: ally7, at: 13, grant: [spell.summonNaturesAllyVii] }
      - { id: ally8, at: 15, grant: [spell.summonNaturesAllyViii] }
      - { id: ally9, at: 17, grant: [spell.summonNaturesAllyIx] }
      - id: spells
        name: { en: Spells to keep at hand, fr: Sorts à garder sous la main }
        at: [1, 3, 5, 7, 9, 11, 13, 15, 17]
        count: any
        pick: { type: spell, lists: [druid], maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.scimitar,
                weapon.sling,
                gear.slingBullets,
                armor.hideArmor,
                armor.heavyWoodenShield,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 5
          - { gold: 70 }

- name: { en: Fighter, fr: Guerrier }
  type: class
  icon: swordman
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills:
        [
          climb,
          craft,
          handleAnimal,
          intimidate,
          knowledgeDungeoneering,
          knowledgeEngineering,
          profession,
          ride,
          survival,
          swim,
        ]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield, tower] }
  advancement:
    steps:
      - { id: bonusFeat, at: [1, 2], every: 2, pick: { type: feat, tags: [combat] } }
      - { id: level2, at: 2, grant: [ability.bravery] }
      - { id: level3, at: 3, grant: [ability.armorTraining] }
      - { id: level5, at: 5, grant: [ability.weaponTraining] }
      - { id: level19, at: 19, grant: [ability.armorMastery] }
      - { id: level20, at: 20, grant: [ability.weaponMastery] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.longsword,
                weapon.shortbow,
                gear.arrows,
                armor.scaleMail,
                armor.heavyWoodenShield,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 30
          - { gold: 175 }

- name: { en: Monk, fr: Moine }
  type: class
  icon: monk-face
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, ref, will]
      skillPoints: 4
      classSkills:
        [
          acrobatics,
          climb,
          craft,
          escapeArtist,
          intimidate,
          knowledgeHistory,
          knowledgeReligion,
          perception,
          perform,
          profession,
          ride,
          senseMotive,
          stealth,
          swim,
        ]
    - {
        kind: proficiency,
        weapons:
          [
            club,
            heavyCrossbow,
            lightCrossbow,
            dagger,
            handaxe,
            javelin,
            kama,
            nunchaku,
            quarterstaff,
            sai,
            shuriken,
            siangham,
            sling,
            shortspear,
            shortSword,
            spear,
          ],
      }
  advancement:
    steps:
      - id: level1
        at: 1
        grant:
          [
            weapon.monkStrike,
            feat.improvedUnarmedStrike,
            ability.monkUnarmedDamage,
            ability.monkArmorClass,
            ability.flurryOfBlows,
            ability.monkStunningFist,
          ]
      - { id: level2, at: 2, grant: [ability.evasion] }
      - { id: level3, at: 3, grant: [ability.monkSpeed, ability.maneuverTraining, ability.stillMind] }
      - { id: level4, at: 4, grant: [ability.kiPool, ability.slowFall] }
      - { id: level5, at: 5, grant: [ability.highJump, ability.purityOfBody] }
      - { id: level7, at: 7, grant: [ability.wholenessOfBody] }
      - { id: level9, at: 9, grant: [ability.improvedEvasion] }
      - { id: level11, at: 11, grant: [ability.diamondBody] }
      - { id: level12, at: 12, grant: [ability.abundantStep] }
      - { id: level13, at: 13, grant: [ability.diamondSoul] }
      - { id: level15, at: 15, grant: [ability.quiveringPalm] }
      - { id: level17, at: 17, grant: [ability.timelessBody, ability.tongueOfSunAndMoon] }
      - { id: level19, at: 19, grant: [ability.emptyBody] }
      - { id: level20, at: 20, grant: [ability.perfectSelf] }
      - id: earlyFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: [1, 2]
        free: true
        pick:
          type: feat
          keys: [catchOffGuard, combatReflexes, deflectArrows, dodge, improvedGrapple, scorpionStyle, throwAnything]
      - id: middleFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 6
        free: true
        pick:
          type: feat
          keys:
            [
              catchOffGuard,
              combatReflexes,
              deflectArrows,
              dodge,
              improvedGrapple,
              scorpionStyle,
              throwAnything,
              gorgonsFist,
              improvedBullRush,
              improvedDisarm,
              improvedFeint,
              improvedTrip,
              mobility,
            ]
      - id: lateFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: [10, 14, 18]
        free: true
        pick:
          type: feat
          keys:
            [
              catchOffGuard,
              combatReflexes,
              deflectArrows,
              dodge,
              improvedGrapple,
              scorpionStyle,
              throwAnything,
              gorgonsFist,
              improvedBullRush,
              improvedDisarm,
              improvedFeint,
              improvedTrip,
              mobility,
              improvedCritical,
              medusasWrath,
              snatchArrows,
              springAttack,
            ]
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [weapon.quarterstaff, weapon.sling, gear.slingBullets, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 20
          - { gold: 35 }

- name: { en: Paladin, fr: Paladin }
  type: class
  icon: templar-shield
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort, will]
      skillPoints: 2
      classSkills:
        [
          craft,
          diplomacy,
          handleAnimal,
          heal,
          knowledgeNobility,
          knowledgeReligion,
          profession,
          ride,
          senseMotive,
          spellcraft,
        ]
    - kind: spellcasting
      classId: paladin
      ability: cha
      levelLag: 3
      slots:
        - []
        - []
        - []
        - [null, 0]
        - [null, 1]
        - [null, 1]
        - [null, 1, 0]
        - [null, 1, 1]
        - [null, 2, 1]
        - [null, 2, 1, 0]
        - [null, 2, 1, 1]
        - [null, 2, 2, 1]
        - [null, 3, 2, 1, 0]
        - [null, 3, 2, 1, 1]
        - [null, 3, 2, 2, 1]
        - [null, 3, 3, 2, 1]
        - [null, 4, 3, 2, 1]
        - [null, 4, 3, 2, 2]
        - [null, 4, 3, 3, 2]
        - [null, 4, 4, 3, 3]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield] }
  advancement:
    steps:
      - id: level1
        at: 1
        grant:
          - ability.smiteEvil
          - from: spell.detectEvil
            type: ability
            action: { nature: sp, casterLevel: "@classLevel", components: [] }
      - { id: level2, at: 2, grant: [ability.divineGrace, ability.layOnHands] }
      - { id: level3, at: 3, grant: [ability.auraOfCourage, ability.divineHealth] }
      - id: level4
        at: 4
        grant:
          - from: ability.channelPositiveEnergy
            actions:
              - id: heal
                name: { en: "Channel: heal the living", fr: "Canalisation : soigner les vivants" }
                nature: su
                descriptors: [channel, positive]
                range: { type: personal }
                area: { shape: burst, feet: 30, affects: all }
                affects: [foe:state:living, "!foe:quality:negativeEnergyAffinity"]
                effects:
                  - { kind: spend, resource: layOnHands, amount: 2 }
                  - { kind: heal, amount: (floor((@classLevel+1)/2))d6 }
              - id: harm
                name: { en: "Channel: harm the undead", fr: "Canalisation : blesser les morts-vivants" }
                nature: su
                descriptors: [channel, positive]
                range: { type: personal }
                area: { shape: burst, feet: 30, affects: others }
                affects: [foe:type:undead|foe:quality:negativeEnergyAffinity]
                save: { type: will, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
                effects:
                  - { kind: spend, resource: layOnHands, amount: 2 }
                  - { kind: damage, amount: (floor((@classLevel+1)/2))d6, type: untyped }
      - { id: level8, at: 8, grant: [ability.auraOfResolve] }
      - { id: level11, at: 11, grant: [ability.auraOfJustice] }
      - { id: level14, at: 14, grant: [ability.auraOfFaith] }
      - { id: level17, at: 17, grant: [ability.auraOfRighteousness] }
      - { id: level20, at: 20, grant: [ability.holyChampion] }
      - { id: mercy, name: { en: Mercy, fr: Grâce }, at: 3, every: 3, pick: { type: ability, tags: [mercy] } }
      - id: bond
        name: { en: Divine bond, fr: Pacte divin }
        at: 5
        pick: { type: ability, tags: [divineBond] }
      - id: spells
        name: { en: Spells to keep at hand, fr: Sorts à garder sous la main }
        at: [4, 7, 10, 13]
        count: any
        pick: { type: spell, lists: [paladin], maxLevel: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.longsword,
                weapon.shortbow,
                gear.arrows,
                armor.scaleMail,
                armor.heavyWoodenShield,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 30
          - { gold: 175 }

- name: { en: Ranger, fr: Rôdeur }
  type: class
  icon: bowman
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort, ref]
      skillPoints: 6
      classSkills:
        [
          climb,
          craft,
          handleAnimal,
          heal,
          intimidate,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeNature,
          perception,
          profession,
          ride,
          spellcraft,
          stealth,
          survival,
          swim,
        ]
    - kind: spellcasting
      classId: ranger
      ability: wis
      levelLag: 3
      slots:
        - []
        - []
        - []
        - [null, 0]
        - [null, 1]
        - [null, 1]
        - [null, 1, 0]
        - [null, 1, 1]
        - [null, 2, 1]
        - [null, 2, 1, 0]
        - [null, 2, 1, 1]
        - [null, 2, 2, 1]
        - [null, 3, 2, 1, 0]
        - [null, 3, 2, 1, 1]
        - [null, 3, 2, 2, 1]
        - [null, 3, 3, 2, 1]
        - [null, 4, 3, 2, 1]
        - [null, 4, 3, 2, 2]
        - [null, 4, 3, 3, 2]
        - [null, 4, 4, 3, 3]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, shield] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.track, ability.wildEmpathy] }
      - { id: level3, at: 3, grant: [feat.endurance] }
      - { id: level7, at: 7, grant: [ability.woodlandStride] }
      - { id: level8, at: 8, grant: [ability.swiftTracker] }
      - { id: level9, at: 9, grant: [ability.rangersEvasion] }
      - { id: level11, at: 11, grant: [ability.quarry] }
      - { id: level12, at: 12, grant: [ability.camouflage] }
      - { id: level17, at: 17, grant: [ability.hideInPlainSight] }
      - { id: level20, at: 20, grant: [ability.masterHunter] }
      - id: enemy
        name: { en: Favored enemy, fr: Ennemi juré }
        at: [1, 5]
        every: 5
        pick: { type: ability, tags: [favoredEnemy] }
      - id: enemyBonus
        name: { en: Raise one favored enemy’s bonus, fr: Renforcer le bonus contre un ennemi juré }
        at: 5
        every: 5
        notes:
          en: Take again an enemy that you already have.
          fr: Reprenez un ennemi que vous avez déjà.
        pick: { type: ability, tags: [favoredEnemy] }
      - id: style
        name: { en: Combat style, fr: Style de combat }
        at: 2
        pick: { type: ability, tags: [combatStyle] }
      - id: terrain
        name: { en: Favored terrain, fr: Environnement de prédilection }
        at: 3
        every: 5
        pick: { type: ability, tags: [favoredTerrain] }
      - id: terrainBonus
        name: { en: Raise one favored terrain’s bonus, fr: Renforcer le bonus d’un environnement }
        at: 8
        every: 5
        notes:
          en: Take again a terrain that you already have.
          fr: Reprenez un environnement que vous avez déjà.
        pick: { type: ability, tags: [favoredTerrain] }
      - id: bond
        name: { en: Hunter’s bond, fr: Pacte du chasseur }
        at: 4
        pick: { type: ability, keys: [huntingCompanions, lesserCompanion] }
      - id: spells
        name: { en: Spells to keep at hand, fr: Sorts à garder sous la main }
        at: [4, 7, 10, 13]
        count: any
        pick: { type: spell, lists: [ranger], maxLevel: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.longsword,
                weapon.shortSword,
                weapon.longbow,
                gear.arrows,
                armor.studdedLeather,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 25
          - { gold: 175 }

- name: { en: Rogue, fr: Roublard }
  type: class
  icon: hooded-assassin
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [ref]
      skillPoints: 8
      classSkills:
        [
          acrobatics,
          appraise,
          bluff,
          climb,
          craft,
          diplomacy,
          disableDevice,
          disguise,
          escapeArtist,
          intimidate,
          knowledgeDungeoneering,
          knowledgeLocal,
          linguistics,
          perception,
          perform,
          profession,
          senseMotive,
          sleightOfHand,
          stealth,
          swim,
          useMagicDevice,
        ]
    - { kind: proficiency, weapons: [simple, handCrossbow, rapier, sap, shortbow, shortSword], armor: [light] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.sneakAttack, ability.trapfinding] }
      - { id: level2, at: 2, grant: [ability.evasion] }
      - { id: level3, at: 3, grant: [ability.trapSense] }
      - { id: level4, at: 4, grant: [ability.uncannyDodge] }
      - { id: level8, at: 8, grant: [ability.improvedUncannyDodge] }
      - { id: level20, at: 20, grant: [ability.masterStrike] }
      - id: talent
        name: { en: Rogue talent, fr: Talent de roublard }
        at: 2
        every: 2
        pick: { type: ability, tags: [rogueTalent] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.rapier,
                weapon.shortbow,
                gear.arrows,
                weapon.dagger,
                armor.leatherArmor,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 40
          - { gold: 140 }

- name: { en: Sorcerer, fr: Ensorceleur }
  type: class
  icon: fire-spell-cast
  traits:
    - kind: classTable
      hitDie: 6
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills: [appraise, bluff, craft, fly, intimidate, knowledgeArcana, profession, spellcraft, useMagicDevice]
    - kind: spellcasting
      classId: sorcerer
      ability: cha
      prepares: false
      arcane: true
      slots:
        - [null, 3]
        - [null, 4]
        - [null, 5]
        - [null, 6, 3]
        - [null, 6, 4]
        - [null, 6, 5, 3]
        - [null, 6, 6, 4]
        - [null, 6, 6, 5, 3]
        - [null, 6, 6, 6, 4]
        - [null, 6, 6, 6, 5, 3]
        - [null, 6, 6, 6, 6, 4]
        - [null, 6, 6, 6, 6, 5, 3]
        - [null, 6, 6, 6, 6, 6, 4]
        - [null, 6, 6, 6, 6, 6, 5, 3]
        - [null, 6, 6, 6, 6, 6, 6, 4]
        - [null, 6, 6, 6, 6, 6, 6, 5, 3]
        - [null, 6, 6, 6, 6, 6, 6, 6, 4]
        - [null, 6, 6, 6, 6, 6, 6, 6, 5, 3]
        - [null, 6, 6, 6, 6, 6, 6, 6, 6, 4]
        - [null, 6, 6, 6, 6, 6, 6, 6, 6, 6]
    - { kind: proficiency, weapons: [simple] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [feat.eschewMaterials] }
      - id: bloodline
        name: { en: Bloodline, fr: Lignage }
        at: 1
        pick: { type: ability, tags: [bloodline] }
      - id: spells
        known:
          - [4, 2]
          - [5, 2]
          - [5, 3]
          - [6, 3, 1]
          - [6, 4, 2]
          - [7, 4, 2, 1]
          - [7, 5, 3, 2]
          - [8, 5, 3, 2, 1]
          - [8, 5, 4, 3, 2]
          - [9, 5, 4, 3, 2, 1]
          - [9, 5, 5, 4, 3, 2]
          - [9, 5, 5, 4, 3, 2, 1]
          - [9, 5, 5, 4, 4, 3, 2]
          - [9, 5, 5, 4, 4, 3, 2, 1]
          - [9, 5, 5, 4, 4, 4, 3, 2]
          - [9, 5, 5, 4, 4, 4, 3, 2, 1]
          - [9, 5, 5, 4, 4, 4, 3, 3, 2]
          - [9, 5, 5, 4, 4, 4, 3, 3, 2, 1]
          - [9, 5, 5, 4, 4, 4, 3, 3, 3, 2]
          - [9, 5, 5, 4, 4, 4, 3, 3, 3, 3]
        pick: { type: spell, lists: [sorcerer] }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 4, every: 2, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [weapon.shortspear, weapon.lightCrossbow, gear.crossbowBolts, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 20
          - { gold: 70 }

- name: { en: Wizard, fr: Magicien }
  type: class
  icon: wizard-face
  traits:
    - kind: classTable
      hitDie: 6
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          appraise,
          craft,
          fly,
          knowledgeArcana,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgeReligion,
          knowledgeEngineering,
          linguistics,
          profession,
          spellcraft,
        ]
    - kind: spellcasting
      classId: wizard
      ability: int
      arcane: true
      slots:
        - [3, 1]
        - [4, 2]
        - [4, 2, 1]
        - [4, 3, 2]
        - [4, 3, 2, 1]
        - [4, 3, 3, 2]
        - [4, 4, 3, 2, 1]
        - [4, 4, 3, 3, 2]
        - [4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 4, 3, 2, 1]
        - [4, 4, 4, 4, 4, 4, 4, 3, 3, 2]
        - [4, 4, 4, 4, 4, 4, 4, 4, 3, 3]
        - [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
    - { kind: proficiency, weapons: [club, dagger, heavyCrossbow, lightCrossbow, quarterstaff] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [feat.scribeScroll] }
      - id: bond
        name: { en: Arcane bond, fr: Pacte magique }
        at: 1
        pick: { type: ability, keys: [familiar, bondedObject] }
      - id: school
        name: { en: Arcane school, fr: École de magie }
        at: 1
        pick: { type: ability, tags: [arcaneSchool] }
      - id: bonusFeat
        at: 5
        every: 5
        pick: { type: feat, tags: [metamagic, itemCreation], keys: [spellMastery] }
      - { id: cantrips, at: 1, count: all, pick: { type: spell, lists: [wizard], maxLevel: 0 } }
      - id: firstSpells
        name: { en: Spellbook, fr: Grimoire }
        at: 1
        count: 3+@int
        pick: { type: spell, lists: [wizard], minLevel: 1, maxLevel: 1 }
      - id: spells
        at: 2
        every: 1
        count: 2
        pick: { type: spell, lists: [wizard], maxLevel: floor((@classLevel+1)/2) }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.quarterstaff,
                weapon.lightCrossbow,
                gear.crossbowBolts,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 20
          - { gold: 70 }

- name: { en: Adept, fr: Adepte }
  type: class
  icon: wizard-staff
  tags: [npc]
  traits:
    - kind: classTable
      hitDie: 6
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          craft,
          handleAnimal,
          heal,
          knowledgeArcana,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgeReligion,
          knowledgeEngineering,
          profession,
          spellcraft,
          survival,
        ]
    - kind: spellcasting
      classId: adept
      ability: wis
      slots:
        - [3, 1]
        - [3, 1]
        - [3, 2]
        - [3, 2, 0]
        - [3, 2, 1]
        - [3, 2, 1]
        - [3, 3, 2]
        - [3, 3, 2, 0]
        - [3, 3, 2, 1]
        - [3, 3, 2, 1]
        - [3, 3, 3, 2]
        - [3, 3, 3, 2, 0]
        - [3, 3, 3, 2, 1]
        - [3, 3, 3, 2, 1]
        - [3, 3, 3, 3, 2]
        - [3, 3, 3, 3, 2, 0]
        - [3, 3, 3, 3, 2, 1]
        - [3, 3, 3, 3, 2, 1]
        - [3, 3, 3, 3, 3, 2]
        - [3, 3, 3, 3, 3, 2]
    - { kind: proficiency, weapons: [simple] }
  advancement: { steps: [{ id: level2, at: 2, grant: [ability.familiar] }] }

- name: { en: Aristocrat, fr: Noble }
  type: class
  icon: crown
  tags: [npc]
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [will]
      skillPoints: 4
      classSkills:
        [
          appraise,
          bluff,
          craft,
          diplomacy,
          disguise,
          handleAnimal,
          intimidate,
          knowledgeArcana,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgeReligion,
          knowledgeEngineering,
          linguistics,
          perception,
          perform,
          profession,
          ride,
          senseMotive,
          swim,
          survival,
        ]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield, tower] }

- name: { en: Commoner, fr: Homme du peuple }
  type: class
  icon: farmer
  tags: [npc]
  traits:
    - kind: classTable
      hitDie: 6
      attack: poor
      goodSaves: []
      skillPoints: 2
      classSkills: [climb, craft, handleAnimal, perception, profession, ride, swim]
    - { kind: proficiency }
  advancement:
    steps:
      - id: weapon
        name: { en: Weapon proficiency, fr: Arme maniée }
        at: 1
        choose: { entries: { type: weapon, tags: [simple], without: [magic, silver, coldIron, adamantine] } }
        traits: [{ kind: proficiency, weapons: [$weapon] }]

- name: { en: Expert, fr: Expert }
  type: class
  icon: anvil-impact
  tags: [npc]
  traits:
    - { kind: classTable, hitDie: 8, attack: average, goodSaves: [will], skillPoints: 6, classSkills: [] }
    - { kind: proficiency, weapons: [simple], armor: [light] }
  advancement:
    steps:
      - id: skills
        at: 1
        count: 10
        choose: { terms: Skill }
        traits: [{ kind: classSkills, skills: [$skills] }]

- name: { en: Warrior, fr: Homme d’armes }
  type: class
  icon: barbute
  tags: [npc]
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills: [climb, craft, handleAnimal, intimidate, profession, ride, swim]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield, tower] }
