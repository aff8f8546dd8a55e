- name: { en: Barbarian, fr: Barbare }
  type: class
  icon: barbarian
  traits:
    - kind: classTable
      hitDie: 12
      attack: good
      goodSaves: [fort]
      skillPoints: 4
      classSkills: [climb, craft, handleAnimal, intimidate, jump, listen, ride, survival, swim]
    - kind: modifier
      to: speed.land
      value: 10
      when: ["@classLevel>=1", "!self:armor:heavy", "!self:state:heavilyLaden"]
    - { kind: quality, id: uncannyDodge, when: ["@classLevel>=2"] }
    - { kind: improvedUncannyDodge, level: "@classLevel", when: ["@classLevel>=5"] }
    - { kind: damageReduction, amount: floor((@classLevel-4)/3), when: ["@classLevel>=7"] }
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, shield] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.rage] }
      - { id: level3, at: 3, grant: [ability.trapSense] }
      - { id: level14, at: 14, grant: [ability.indomitableWill] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [weapon.greataxe, weapon.dagger, armor.studdedLeather, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 10
          - { gold: 100 }

- name: { en: Bard, fr: Barde }
  type: class
  icon: lyre
  traits:
    - kind: classTable
      hitDie: 6
      attack: average
      goodSaves: [ref, will]
      skillPoints: 6
      classSkills:
        [
          appraise,
          balance,
          bluff,
          climb,
          concentration,
          craft,
          decipherScript,
          diplomacy,
          disguise,
          escapeArtist,
          gatherInformation,
          hide,
          jump,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          listen,
          moveSilently,
          perform,
          profession,
          senseMotive,
          sleightOfHand,
          spellcraft,
          swim,
          tumble,
          useMagicDevice,
        ]
    - kind: spellcasting
      classId: bard
      ability: cha
      prepares: false
      arcane: true
      slots:
        - [2]
        - [3, 0]
        - [3, 1]
        - [3, 2, 0]
        - [3, 3, 1]
        - [3, 3, 2]
        - [3, 3, 2, 0]
        - [3, 3, 3, 1]
        - [3, 3, 3, 2]
        - [3, 3, 3, 2, 0]
        - [3, 3, 3, 3, 1]
        - [3, 3, 3, 3, 2]
        - [3, 3, 3, 3, 2, 0]
        - [4, 3, 3, 3, 3, 1]
        - [4, 4, 3, 3, 3, 2]
        - [4, 4, 4, 3, 3, 2, 0]
        - [4, 4, 4, 4, 3, 3, 1]
        - [4, 4, 4, 4, 4, 3, 2]
        - [4, 4, 4, 4, 4, 4, 3]
        - [4, 4, 4, 4, 4, 4, 4]
    - { kind: armoredCasting, classId: bard, categories: [light] }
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
          [ability.bardicMusic, ability.bardicKnowledge, ability.countersong, ability.fascinate, ability.inspireCourage]
      - { id: level3, at: 3, grant: [ability.inspireCompetence] }
      - { id: level6, at: 6, grant: [ability.bardicSuggestion] }
      - { id: level9, at: 9, grant: [ability.inspireGreatness] }
      - { id: level12, at: 12, grant: [ability.songOfFreedom] }
      - { id: level15, at: 15, grant: [ability.inspireHeroics] }
      - id: spells
        known:
          - [4]
          - [5, 2]
          - [6, 3]
          - [6, 3, 2]
          - [6, 4, 3]
          - [6, 4, 3]
          - [6, 4, 4, 2]
          - [6, 4, 4, 3]
          - [6, 4, 4, 3]
          - [6, 4, 4, 4, 2]
          - [6, 4, 4, 4, 3]
          - [6, 4, 4, 4, 3]
          - [6, 4, 4, 4, 4, 2]
          - [6, 4, 4, 4, 4, 3]
          - [6, 4, 4, 4, 4, 3]
          - [6, 5, 4, 4, 4, 4, 2]
          - [6, 5, 5, 4, 4, 4, 3]
          - [6, 5, 5, 5, 4, 4, 3]
          - [6, 5, 5, 5, 5, 4, 4]
          - [6, 5, 5, 5, 5, 5, 4]
        pick: { type: spell, lists: [bard] }
      - id: swap
        name: { en: Swap a spell, fr: Échanger un sort }
        at: 5
        every: 3
        replace: spells
        upTo: min(6,floor((@classLevel+2)/3))-2
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.longsword,
                weapon.lightCrossbow,
                gear.crossbowBolts,
                armor.studdedLeather,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 5
          - { gold: 100 }

- name: { en: Cleric, fr: Prêtre }
  type: class
  icon: holy-symbol
  notes:
    en: "Slots include the domain slot. A cleric of positive energy turns undead; one of negative energy rebukes them."
    fr: "Les emplacements comprennent celui de domaine. Un prêtre d’énergie positive renvoie les morts-vivants ; un prêtre d’énergie négative les intimide."
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort, will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          diplomacy,
          heal,
          knowledgeArcana,
          knowledgeHistory,
          knowledgeReligion,
          knowledgePlanes,
          profession,
          spellcraft,
        ]
    - kind: spellcasting
      classId: cleric
      ability: wis
      slots:
        - [3, 2]
        - [4, 3]
        - [4, 3, 2]
        - [5, 4, 3]
        - [5, 4, 3, 2]
        - [5, 4, 4, 3]
        - [6, 5, 4, 3, 2]
        - [6, 5, 4, 4, 3]
        - [6, 5, 5, 4, 3, 2]
        - [6, 5, 5, 4, 4, 3]
        - [6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 6, 6, 5, 5, 4, 3, 2]
        - [6, 6, 6, 6, 6, 5, 5, 4, 4, 3]
        - [6, 6, 6, 6, 6, 6, 5, 5, 4, 4]
        - [6, 6, 6, 6, 6, 6, 5, 5, 5, 5]
    - { kind: turning, level: "@classLevel" }
    - { kind: proficiency, weapons: [simple], armor: [light, medium, heavy, shield] }
  actions:
    - id: turn
      name: { en: Turn undead, fr: Renvoi des morts-vivants }
      nature: su
      descriptors: [positive]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects: [{ kind: turn }]
    - id: rebuke
      name: { en: Rebuke undead, fr: Intimidation des morts-vivants }
      nature: su
      descriptors: [negative]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      variants:
        - id: rebuke
          name: { en: Rebuke or command, fr: Intimider ou contrôler }
          effects: [{ kind: turn, mode: rebuke }]
        - { id: bolster, name: { en: Bolster, fr: Renforcer }, effects: [{ kind: turn, mode: bolster }] }
        - id: dispel
          name: { en: Dispel a turning, fr: Dissiper un renvoi }
          effects: [{ kind: turn, mode: dispel }]
  advancement:
    steps:
      - { id: energy, name: { en: Energy, fr: Énergie }, at: 1, pick: { type: ability, tags: [clericEnergy] } }
      - id: domains
        name: { en: Domains, fr: Domaines }
        at: 1
        count: 2
        pick: { type: ability, tags: [domain] }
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
            gold: 5
          - { gold: 125 }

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
          concentration,
          craft,
          diplomacy,
          handleAnimal,
          heal,
          knowledgeNature,
          listen,
          profession,
          ride,
          spellcraft,
          spot,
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
        - [5, 3, 2]
        - [5, 3, 2, 1]
        - [5, 3, 3, 2]
        - [6, 4, 3, 2, 1]
        - [6, 4, 3, 3, 2]
        - [6, 4, 4, 3, 2, 1]
        - [6, 4, 4, 3, 3, 2]
        - [6, 5, 4, 4, 3, 2, 1]
        - [6, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 4, 4, 3, 2, 1]
        - [6, 5, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 5, 4, 4, 3, 2, 1]
        - [6, 5, 5, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 5, 5, 4, 4, 3, 2, 1]
        - [6, 5, 5, 5, 5, 4, 4, 3, 3, 2]
        - [6, 5, 5, 5, 5, 5, 4, 4, 3, 3]
        - [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]
    - { kind: modifier, to: skill.knowledgeNature, value: 2, when: ["@classLevel>=1"] }
    - { kind: modifier, to: skill.survival, value: 2, when: ["@classLevel>=1"] }
    - { kind: modifier, to: save, value: 4, when: ["@classLevel>=4", foe:type:fey, kind:sp] }
    - { kind: immunity, to: [poison], when: ["@classLevel>=9"] }
    - { kind: convertsSpells, classId: druid, tag: naturesAlly }
    - {
        kind: proficiency,
        weapons: [club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling, spear],
        armor: [light, medium, shield],
      }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.animalCompanion, ability.wildEmpathy] }
      - { id: level2, at: 2, grant: [ability.woodlandStride] }
      - { id: level3, at: 3, grant: [ability.tracklessStep] }
      - { id: level5, at: 5, grant: [ability.wildShape] }
      - { id: level13, at: 13, grant: [ability.thousandFaces] }
      - { id: level15, at: 15, grant: [ability.timelessBody] }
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
            gold: 3
          - { gold: 50 }

- name: { en: Fighter, fr: Guerrier }
  type: class
  icon: swordman
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills: [climb, craft, handleAnimal, intimidate, jump, ride, swim]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield, tower] }
  advancement:
    steps:
      - { id: bonusFeat, at: [1, 2], every: 2, pick: { type: feat, tags: [fighter] } }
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
            gold: 10
          - { gold: 150 }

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
          balance,
          climb,
          concentration,
          craft,
          diplomacy,
          escapeArtist,
          hide,
          jump,
          knowledgeArcana,
          knowledgeReligion,
          listen,
          moveSilently,
          perform,
          profession,
          senseMotive,
          spot,
          swim,
          tumble,
        ]
    - kind: modifier
      to: ac
      value: max(0,@wis)+floor(@classLevel/5)
      when:
        [
          "@classLevel>=1",
          "!self:armor:light",
          "!self:armor:medium",
          "!self:armor:heavy",
          "!self:armor:shield",
          "!self:helpless",
          "!self:state:laden",
        ]
    - { kind: quality, id: evasion, when: ["@classLevel>=2", "!self:armor:medium", "!self:armor:heavy"] }
    - kind: modifier
      to: speed.land
      value: 10*floor(@classLevel/3)
      type: enhancement
      when: ["@classLevel>=3", "!self:armor:light", "!self:armor:medium", "!self:armor:heavy", "!self:state:laden"]
    - { kind: modifier, to: save, value: 2, when: ["@classLevel>=3", school:enchantment] }
    - { kind: immunity, to: [disease], when: ["@classLevel>=5", "!kind:su", "!kind:spell", "!kind:sp"] }
    - kind: quality
      id: improvedEvasion
      when: ["@classLevel>=9", "!self:armor:medium", "!self:armor:heavy"]
    - { kind: immunity, to: [poison], nature: su, when: ["@classLevel>=11"] }
    - { kind: spellResistance, amount: 10+@classLevel, when: ["@classLevel>=13"] }
    - { kind: damageReduction, amount: 10, bypass: [[magic]], when: ["@classLevel>=20"] }
    - { kind: quality, id: improvedUnarmedStrike, when: ["@classLevel>=1"] }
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
          ],
      }
  advancement:
    steps:
      - id: level1
        at: 1
        grant: [weapon.monkStrike, feat.improvedUnarmedStrike, ability.monkUnarmedDamage, ability.flurryOfBlows]
      - { id: level4, at: 4, grant: [ability.kiStrike, ability.slowFall] }
      - { id: level7, at: 7, grant: [ability.wholenessOfBody] }
      - { id: level12, at: 12, grant: [ability.abundantStep] }
      - { id: level15, at: 15, grant: [ability.quiveringPalm] }
      - { id: level17, at: 17, grant: [ability.timelessBody, ability.tongueOfSunAndMoon] }
      - { id: level19, at: 19, grant: [ability.emptyBody] }
      - id: firstFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 1
        free: true
        pick: { type: feat, keys: [improvedGrapple, stunningFist] }
      - id: secondFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 2
        free: true
        pick: { type: feat, keys: [combatReflexes, deflectArrows] }
      - id: thirdFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 6
        free: true
        pick: { type: feat, keys: [improvedDisarm, improvedTrip] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [weapon.quarterstaff, weapon.sling, gear.slingBullets, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 2
          - { gold: 12 }

- name: { en: Paladin, fr: Paladin }
  type: class
  icon: templar-shield
  traits:
    - kind: classTable
      hitDie: 10
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          diplomacy,
          handleAnimal,
          heal,
          knowledgeNobility,
          knowledgeReligion,
          profession,
          ride,
          senseMotive,
        ]
    - kind: spellcasting
      classId: paladin
      halfLevel: true
      ability: wis
      slots:
        - []
        - []
        - []
        - [null, 0]
        - [null, 0]
        - [null, 1]
        - [null, 1]
        - [null, 1, 0]
        - [null, 1, 0]
        - [null, 1, 1]
        - [null, 1, 1, 0]
        - [null, 1, 1, 1]
        - [null, 1, 1, 1]
        - [null, 2, 1, 1, 0]
        - [null, 2, 1, 1, 1]
        - [null, 2, 2, 1, 1]
        - [null, 2, 2, 2, 1]
        - [null, 3, 2, 2, 1]
        - [null, 3, 3, 3, 2]
        - [null, 3, 3, 3, 3]
    - { kind: modifier, to: save, value: "max(0,@cha)", when: ["@classLevel>=2"], nature: su }
    - { kind: immunity, to: [fear], nature: su, when: ["@classLevel>=3"] }
    - { kind: immunity, to: [disease], when: ["@classLevel>=3"] }
    - { kind: turning, level: "@classLevel-3", when: ["@classLevel>=4"] }
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield] }
  actions:
    - id: turn
      name: { en: Turn undead, fr: Renvoi des morts-vivants }
      when: ["@classLevel>=4"]
      nature: su
      descriptors: [positive]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects: [{ kind: turn }]
  advancement:
    steps:
      - id: level1
        at: 1
        grant:
          - ability.smiteEvil
          - from: spell.detectEvil
            type: ability
            action: { nature: sp, casterLevel: "@classLevel", components: [] }
      - { id: level2, at: 2, grant: [ability.layOnHands] }
      - { id: level3, at: 3, grant: [ability.auraOfCourage] }
      - { id: level5, at: 5, grant: [ability.specialMount] }
      - id: level6
        at: 6
        grant:
          - from: spell.removeDisease
            type: ability
            action:
              nature: sp
              casterLevel: "@classLevel"
              components: []
              recharge: floor(168/floor((@classLevel-3)/3)) hours
      - id: spells
        name: { en: Spells to keep at hand, fr: Sorts à garder sous la main }
        at: [4, 8, 11, 14]
        count: any
        pick: { type: spell, lists: [paladin], maxLevel: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4] }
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
            gold: 10
          - { gold: 150 }

- name: { en: Ranger, fr: Rôdeur }
  type: class
  icon: bowman
  traits:
    - kind: classTable
      hitDie: 8
      attack: good
      goodSaves: [fort, ref]
      skillPoints: 6
      classSkills:
        [
          climb,
          concentration,
          craft,
          handleAnimal,
          heal,
          hide,
          jump,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeNature,
          listen,
          moveSilently,
          profession,
          ride,
          search,
          spot,
          survival,
          swim,
          useRope,
        ]
    - kind: spellcasting
      classId: ranger
      halfLevel: true
      ability: wis
      slots:
        - []
        - []
        - []
        - [null, 0]
        - [null, 0]
        - [null, 1]
        - [null, 1]
        - [null, 1, 0]
        - [null, 1, 0]
        - [null, 1, 1]
        - [null, 1, 1, 0]
        - [null, 1, 1, 1]
        - [null, 1, 1, 1]
        - [null, 2, 1, 1, 0]
        - [null, 2, 1, 1, 1]
        - [null, 2, 2, 1, 1]
        - [null, 2, 2, 2, 1]
        - [null, 3, 2, 2, 1]
        - [null, 3, 3, 3, 2]
        - [null, 3, 3, 3, 3]
    - { kind: quality, id: evasion, when: ["@classLevel>=9", "!self:armor:medium", "!self:armor:heavy"] }
    - { kind: proficiency, weapons: [simple, martial], armor: [light, shield] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [feat.track, ability.wildEmpathy] }
      - { id: level3, at: 3, grant: [feat.endurance] }
      - { id: level4, at: 4, grant: [ability.rangersCompanion] }
      - { id: level7, at: 7, grant: [ability.woodlandStride] }
      - { id: level8, at: 8, grant: [ability.swiftTracker] }
      - { id: level13, at: 13, grant: [ability.camouflage] }
      - { id: level17, at: 17, grant: [ability.hideInPlainSight] }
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
      - id: spells
        name: { en: Spells to keep at hand, fr: Sorts à garder sous la main }
        at: [4, 8, 11, 14]
        count: any
        pick: { type: spell, lists: [ranger], maxLevel: [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4] }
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
            gold: 5
          - { gold: 150 }

- name: { en: Rogue, fr: Roublard }
  type: class
  icon: hooded-assassin
  traits:
    - kind: classTable
      hitDie: 6
      attack: average
      goodSaves: [ref]
      skillPoints: 8
      classSkills:
        [
          appraise,
          balance,
          bluff,
          climb,
          craft,
          decipherScript,
          diplomacy,
          disableDevice,
          disguise,
          escapeArtist,
          forgery,
          gatherInformation,
          hide,
          intimidate,
          jump,
          knowledgeLocal,
          listen,
          moveSilently,
          openLock,
          perform,
          profession,
          search,
          senseMotive,
          sleightOfHand,
          spot,
          swim,
          tumble,
          useMagicDevice,
          useRope,
        ]
    - { kind: quality, id: evasion, when: ["@classLevel>=2", "!self:armor:medium", "!self:armor:heavy"] }
    - { kind: quality, id: uncannyDodge, when: ["@classLevel>=4"] }
    - { kind: improvedUncannyDodge, level: "@classLevel", when: ["@classLevel>=8"] }
    - { kind: sneakAttack, dice: floor((@classLevel+1)/2), level: "@classLevel" }
    - { kind: proficiency, weapons: [simple, handCrossbow, rapier, sap, shortbow, shortSword], armor: [light] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.trapfinding] }
      - { id: level3, at: 3, grant: [ability.trapSense] }
      - id: special
        name: { en: Special ability, fr: Pouvoir spécial }
        at: 10
        every: 3
        pick: { type: ability, tags: [rogueAbility] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.shortSword,
                weapon.lightCrossbow,
                gear.crossbowBolts,
                weapon.dagger,
                armor.leatherArmor,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 10
          - { gold: 125 }

- name: { en: Sorcerer, fr: Ensorceleur }
  type: class
  icon: fire-spell-cast
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills: [bluff, concentration, craft, knowledgeArcana, profession, spellcraft]
    - kind: spellcasting
      classId: sorcerer
      ability: cha
      prepares: false
      arcane: true
      slots:
        - [5, 3]
        - [6, 4]
        - [6, 5]
        - [6, 6, 3]
        - [6, 6, 4]
        - [6, 6, 5, 3]
        - [6, 6, 6, 4]
        - [6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 6, 6, 5, 3]
        - [6, 6, 6, 6, 6, 6, 6, 6, 6, 4]
        - [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
    - { kind: proficiency, weapons: [simple] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.familiar] }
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
      - id: swap
        name: { en: Swap a spell, fr: Échanger un sort }
        at: 4
        every: 2
        replace: spells
        upTo: min(9,floor(@classLevel/2))-2
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [weapon.shortspear, weapon.lightCrossbow, gear.crossbowBolts, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 10
          - { gold: 75 }

- name: { en: Wizard, fr: Magicien }
  type: class
  icon: wizard-face
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          decipherScript,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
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
      - { id: level1, at: 1, grant: [feat.scribeScroll, ability.familiar] }
      - { id: school, name: { en: School, fr: École }, at: 1, pick: { type: ability, tags: [arcaneSchool] } }
      - id: bonusFeat
        at: 5
        every: 5
        pick: { type: feat, tags: [metamagic, itemCreation], keys: [spellMastery] }
      - id: cantrips
        at: 1
        count: all
        requires: ["!ability.banned:$school"]
        pick: { type: spell, lists: [wizard], maxLevel: 0 }
      - id: firstSpells
        name: { en: Spellbook, fr: Grimoire }
        at: 1
        count: 3+@int
        requires: ["!ability.banned:$school"]
        pick: { type: spell, lists: [wizard], minLevel: 1, maxLevel: 1 }
      - id: spells
        at: 2
        every: 1
        count: 2
        requires: ["!ability.banned:$school"]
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
            gold: 10
          - { gold: 75 }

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
          concentration,
          craft,
          handleAnimal,
          heal,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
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
          diplomacy,
          disguise,
          forgery,
          gatherInformation,
          handleAnimal,
          intimidate,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          listen,
          perform,
          ride,
          senseMotive,
          spot,
          swim,
          survival,
        ]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield, tower] }

- name: { en: Commoner, fr: Gens du peuple }
  type: class
  icon: farmer
  tags: [npc]
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: []
      skillPoints: 2
      classSkills: [climb, craft, handleAnimal, jump, listen, profession, ride, spot, swim, useRope]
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
    - { kind: classTable, hitDie: 6, attack: average, goodSaves: [will], skillPoints: 6, classSkills: [] }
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
      hitDie: 8
      attack: good
      goodSaves: [fort]
      skillPoints: 2
      classSkills: [climb, handleAnimal, intimidate, jump, ride, swim]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield, tower] }

- name: { en: Psion, fr: Psion }
  type: class
  icon: psychic-waves
  traits:
    - kind: classTable
      hitDie: 4
      attack: poor
      goodSaves: [will]
      skillPoints: 2
      classSkills:
        [
          concentration,
          craft,
          knowledgeArcana,
          knowledgeArchitecture,
          knowledgeDungeoneering,
          knowledgeGeography,
          knowledgeHistory,
          knowledgeLocal,
          knowledgeNature,
          knowledgeNobility,
          knowledgePlanes,
          knowledgePsionics,
          knowledgeReligion,
          profession,
          psicraft,
        ]
    - kind: manifesting
      classId: psion
      ability: int
      lists: [psionWilder]
      known: [3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 22, 24, 25, 27, 28, 30, 31, 33, 34, 36]
      topLevel: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]
      points: [2, 6, 11, 17, 25, 35, 46, 58, 72, 88, 106, 126, 147, 170, 195, 221, 250, 280, 311, 343]
    - { kind: proficiency, weapons: [club, dagger, heavyCrossbow, lightCrossbow, quarterstaff, shortspear] }
  advancement:
    steps:
      - id: discipline
        name: { en: Discipline, fr: Discipline }
        at: 1
        pick: { type: ability, tags: [discipline] }
      - id: bonusFeat
        at: [1, 5]
        every: 5
        pick: { type: feat, tags: [psionic, metapsionic, psionicItemCreation] }
      - id: powers
        total: [3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 22, 24, 25, 27, 28, 30, 31, 33, 34, 36]
        pick: { type: power, lists: [psionWilder], maxLevel: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [weapon.shortspear, weapon.lightCrossbow, gear.crossbowBolts, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 10
          - { gold: 75 }
