- name: { en: Barbarian, fr: Barbare }
  type: class
  icon: barbarian
  traits:
    - { kind: classTable, hitDie: 12 }
    - kind: proficiency
      to: [save.str, save.con, weapon.simple, armor.light, armor.medium]
      when: [self:firstClass:barbarian]
    - { kind: proficiency, to: [weapon.martial, armor.shield] }
  advancement:
    requires: ["@score.str>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose:
          terms: Skill
          among: [animalHandling, athletics, intimidation, nature, perception, survival]
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - { id: level1, at: 1, grant: [ability.rage, ability.unarmoredDefense] }
      - { id: level2, at: 2, grant: [ability.dangerSense, ability.recklessAttack] }
      - { id: level3, at: 3, grant: [ability.primalKnowledge] }
      - { id: level5, at: 5, grant: [ability.extraAttack, ability.fastMovement] }
      - { id: level7, at: 7, grant: [ability.feralInstinct] }
      - { id: level9, at: 9, grant: [ability.brutalStrike] }
      - { id: level11, at: 11, grant: [ability.relentlessRage] }
      - { id: level15, at: 15, grant: [ability.persistentRage] }
      - { id: level18, at: 18, grant: [ability.indomitableMight] }
      - { id: level20, at: 20, grant: [ability.primalChampion] }
      - id: mastery
        name: { en: Weapon Mastery, fr: Bottes d’arme }
        total: [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
        choose: { entries: { type: weapon, tags: [simple, martial], without: [magic] } }
        traits: [{ kind: weaponMastery, weapons: [$mastery] }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [barbarianSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [weapon.greataxe, { from: weapon.handaxe, quantity: 4 }, gear.explorersPack]
            gold: 15
          - { gold: 75 }

- name: { en: Bard, fr: Barde }
  type: class
  icon: lyre
  traits:
    - { kind: classTable, hitDie: 8 }
    - { kind: proficiency, to: [save.dex, save.cha, weapon.simple], when: [self:firstClass:bard] }
    - { kind: proficiency, to: [armor.light, tool.musicalInstrument] }
    - { kind: spellcasting, classId: bard, ability: cha, progression: full }
    - kind: levelTable
      to: preparedSpells
      values: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
  advancement:
    requires: ["@score.cha>=13"]
    steps:
      - id: skills
        count: 3
        at: 1
        when: [firstClass]
        choose: { terms: Skill }
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - id: skill
        name: { en: Skills, fr: Compétences }
        count: 1
        at: 1
        when: ["!firstClass"]
        choose: { terms: Skill }
        traits: [{ kind: proficiency, to: [skill.$skill] }]
      - { id: level1, at: 1, grant: [ability.bardicInspiration] }
      - { id: level2, at: 2, grant: [ability.jackOfAllTrades] }
      - { id: level5, at: 5, grant: [ability.fontOfInspiration] }
      - { id: level7, at: 7, grant: [ability.countercharm] }
      - { id: level10, at: 10, grant: [ability.magicalSecrets] }
      - { id: level18, at: 18, grant: [ability.superiorInspiration] }
      - { id: level20, at: 20, grant: [ability.wordsOfCreation] }
      - id: expertise
        at: [2, 9]
        count: 2
        choose: { terms: Skill }
        notes:
          en: Choose among the skills that you are proficient in.
          fr: Choisissez parmi les compétences que vous maîtrisez.
        traits: [{ kind: proficiency, to: [skill.$expertise], rank: expert }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [bardSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: cantrips
        total: [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
        pick: { type: spell, lists: [bard], maxLevel: 0 }
      - id: spells
        total: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
        with: { prepared: 1 }
        when: ["@classLevel<=9"]
        pick: { type: spell, lists: [bard], minLevel: 1, maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - id: secrets
        name: { en: Spells, fr: Sorts }
        total: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
        with: { prepared: 1 }
        when: ["@classLevel>=10"]
        pick:
          type: spell
          lists: [bard, cleric, druid, wizard]
          minLevel: 1
          maxLevel: min(9,floor((@classLevel+1)/2))
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - armor.leatherArmor
              - { from: weapon.dagger, quantity: 2 }
              - gear.lute
              - gear.entertainersPack
            gold: 19
          - { gold: 90 }

- name: { en: Cleric, fr: Clerc }
  type: class
  icon: holy-symbol
  traits:
    - { kind: classTable, hitDie: 8 }
    - { kind: proficiency, to: [save.wis, save.cha, weapon.simple], when: [self:firstClass:cleric] }
    - { kind: proficiency, to: [armor.light, armor.medium, armor.shield] }
    - { kind: spellcasting, classId: cleric, ability: wis, progression: full }
    - kind: levelTable
      to: preparedSpells
      values: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
  advancement:
    requires: ["@score.wis>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose: { terms: Skill, among: [history, insight, medicine, persuasion, religion] }
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - id: order
        name: { en: Divine Order, fr: Ordre divin }
        at: 1
        pick: { type: ability, tags: [divineOrder] }
      - { id: level2, at: 2, grant: [ability.channelDivinity] }
      - { id: level10, at: 10, grant: [ability.divineIntervention] }
      - id: strikes
        name: { en: Blessed Strikes, fr: Impacts bénis }
        at: 7
        pick: { type: ability, tags: [blessedStrikes] }
      - { id: subclass, at: 3, pick: { type: ability, tags: [clericSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: cantrips
        total: [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]
        pick: { type: spell, lists: [cleric], maxLevel: 0 }
      - id: spells
        total: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
        with: { prepared: 1 }
        pick: { type: spell, lists: [cleric], minLevel: 1, maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [armor.chainShirt, armor.shield, weapon.mace, gear.holySymbol, gear.priestsPack]
            gold: 7
          - { gold: 110 }

- name: { en: Druid, fr: Druide }
  type: class
  icon: oak-leaf
  traits:
    - { kind: classTable, hitDie: 8 }
    - kind: proficiency
      to: [save.int, save.wis, weapon.simple, tool.herbalismKit]
      when: [self:firstClass:druid]
    - { kind: proficiency, to: [armor.light, armor.shield] }
    - { kind: spellcasting, classId: druid, ability: wis, progression: full }
    - kind: levelTable
      to: preparedSpells
      values: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
  advancement:
    requires: ["@score.wis>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose:
          terms: Skill
          among: [animalHandling, arcana, insight, medicine, nature, perception, religion, survival]
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - id: order
        name: { en: Primal Order, fr: Ordre primitif }
        at: 1
        pick: { type: ability, tags: [primalOrder] }
      - { id: level1, at: 1, grant: [ability.druidic] }
      - { id: level2, at: 2, grant: [ability.wildShape, ability.wildCompanion] }
      - { id: level5, at: 5, grant: [ability.wildResurgence] }
      - { id: level20, at: 20, grant: [ability.archdruid] }
      - id: fury
        name: { en: Elemental Fury, fr: Fureur élémentaire }
        at: 7
        pick: { type: ability, tags: [elementalFury] }
      - { id: subclass, at: 3, pick: { type: ability, tags: [druidSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: cantrips
        total: [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
        pick: { type: spell, lists: [druid], maxLevel: 0 }
      - id: spells
        total: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
        with: { prepared: 1 }
        pick: { type: spell, lists: [druid], minLevel: 1, maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                armor.leatherArmor,
                armor.shield,
                weapon.sickle,
                weapon.druidicFocusStaff,
                gear.explorersPack,
                gear.herbalismKit,
              ]
            gold: 9
          - { gold: 50 }

- name: { en: Fighter, fr: Guerrier }
  type: class
  icon: swordman
  traits:
    - { kind: classTable, hitDie: 10 }
    - kind: proficiency
      to: [save.str, save.con, weapon.simple, armor.heavy]
      when: [self:firstClass:fighter]
    - { kind: proficiency, to: [weapon.martial, armor.light, armor.medium, armor.shield] }
  advancement:
    requires: ["@score.str>=13|@score.dex>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose:
          terms: Skill
          among:
            [acrobatics, animalHandling, athletics, history, insight, intimidation, persuasion, perception, survival]
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - id: style
        name: { en: Fighting Style, fr: Style de combat }
        at: 1
        free: true
        pick: { type: feat, tags: [fightingStyle] }
      - { id: level1, at: 1, grant: [ability.secondWind] }
      - { id: level2, at: 2, grant: [ability.actionSurge, ability.tacticalMind] }
      - { id: level5, at: 5, grant: [ability.fightersAttacks] }
      - { id: level9, at: 9, grant: [ability.indomitable, ability.tacticalMaster] }
      - { id: level13, at: 13, grant: [ability.studiedAttacks] }
      - id: mastery
        name: { en: Weapon Mastery, fr: Bottes d’arme }
        total: [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6]
        choose: { entries: { type: weapon, tags: [simple, martial], without: [magic] } }
        traits: [{ kind: weaponMastery, weapons: [$mastery] }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [fighterSubclass] } }
      - { id: feat, at: [4, 6, 8, 12, 14, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - armor.chainMail
              - weapon.greatsword
              - weapon.flail
              - { from: weapon.javelin, quantity: 8 }
              - gear.dungeoneersPack
            gold: 4
          - items:
              - armor.studdedLeatherArmor
              - weapon.scimitar
              - weapon.shortsword
              - weapon.longbow
              - { from: gear.arrows, quantity: 20 }
              - gear.quiver
              - gear.dungeoneersPack
            gold: 11
          - { gold: 155 }

- name: { en: Monk, fr: Moine }
  type: class
  icon: monk-face
  traits:
    - { kind: classTable, hitDie: 8 }
    - { kind: proficiency, to: [save.str, save.dex, weapon.simple], when: [self:firstClass:monk] }
    - { kind: proficiency, to: [weapon.martial], when: [self:firstClass:monk, tag:light] }
  advancement:
    requires: ["@score.dex>=13", "@score.wis>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose: { terms: Skill, among: [acrobatics, athletics, history, insight, religion, stealth] }
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - { id: level1, at: 1, grant: [ability.martialArts, ability.monksDefense] }
      - id: level2
        at: 2
        grant: [ability.monksFocus, ability.flurryOfBlows, ability.unarmoredMovement, ability.uncannyMetabolism]
      - { id: level3, at: 3, grant: [ability.deflectAttacks] }
      - { id: level4, at: 4, grant: [ability.slowFall] }
      - { id: level5, at: 5, grant: [ability.extraAttack, ability.stunningStrike] }
      - { id: level6, at: 6, grant: [ability.empoweredStrikes] }
      - { id: level7, at: 7, grant: [ability.evasion] }
      - { id: level9, at: 9, grant: [ability.acrobaticMovement] }
      - { id: level10, at: 10, grant: [ability.selfRestoration] }
      - { id: level14, at: 14, grant: [ability.disciplinedSurvivor] }
      - { id: level15, at: 15, grant: [ability.perfectFocus] }
      - { id: level18, at: 18, grant: [ability.superiorDefense] }
      - { id: level20, at: 20, grant: [ability.bodyAndMind] }
      - { id: subclass, at: 3, pick: { type: ability, tags: [monkSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: equipment
        when: [firstClass]
        equipment:
          - { items: [weapon.spear, { from: weapon.dagger, quantity: 5 }, gear.explorersPack], gold: 11 }
          - { gold: 50 }

- name: { en: Paladin, fr: Paladin }
  type: class
  icon: templar-shield
  traits:
    - { kind: classTable, hitDie: 10 }
    - kind: proficiency
      to: [save.wis, save.cha, weapon.simple, armor.heavy]
      when: [self:firstClass:paladin]
    - { kind: proficiency, to: [weapon.martial, armor.light, armor.medium, armor.shield] }
    - { kind: spellcasting, classId: paladin, ability: cha, progression: half }
    - kind: levelTable
      to: preparedSpells
      values: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]
  advancement:
    requires: ["@score.str>=13", "@score.cha>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose: { terms: Skill, among: [athletics, insight, intimidation, medicine, persuasion, religion] }
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - { id: level1, at: 1, grant: [ability.layOnHands] }
      - { id: level2, at: 2, grant: [ability.paladinsSmite] }
      - { id: level3, at: 3, grant: [ability.divineSense] }
      - id: level5
        at: 5
        grant:
          - ability.extraAttack
          - from: spell.findSteed
            prepared: 1
            tags: [alwaysPrepared]
            traits: [{ kind: freeCasting, uses: 1 }]
      - { id: level6, at: 6, grant: [ability.auraOfProtection] }
      - { id: level9, at: 9, grant: [ability.abjureFoes] }
      - { id: level10, at: 10, grant: [ability.auraOfCourage] }
      - { id: level11, at: 11, grant: [ability.radiantStrikes] }
      - id: style
        name: { en: Fighting Style, fr: Style de combat }
        at: 2
        free: true
        pick: { type: feat, tags: [fightingStyle, paladinStyle] }
      - id: mastery
        name: { en: Weapon Mastery, fr: Bottes d’arme }
        total: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
        choose: { entries: { type: weapon, tags: [simple, martial], without: [magic] } }
        traits: [{ kind: weaponMastery, weapons: [$mastery] }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [paladinSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: spells
        total: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]
        with: { prepared: 1 }
        pick: { type: spell, lists: [paladin], minLevel: 1, maxLevel: "min(5,floor((@classLevel+3)/4))" }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - armor.chainMail
              - armor.shield
              - weapon.longsword
              - { from: weapon.javelin, quantity: 6 }
              - gear.holySymbolEmblem
              - gear.priestsPack
            gold: 9
          - { gold: 150 }

- name: { en: Ranger, fr: Rôdeur }
  type: class
  icon: bowman
  traits:
    - { kind: classTable, hitDie: 10 }
    - { kind: proficiency, to: [save.str, save.dex, weapon.simple], when: [self:firstClass:ranger] }
    - { kind: proficiency, to: [weapon.martial, armor.light, armor.medium, armor.shield] }
    - { kind: spellcasting, classId: ranger, ability: wis, progression: half }
    - kind: levelTable
      to: preparedSpells
      values: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]
  advancement:
    requires: ["@score.dex>=13", "@score.wis>=13"]
    steps:
      - id: skills
        count: 3
        at: 1
        when: [firstClass]
        choose:
          terms: Skill
          among: [animalHandling, athletics, insight, investigation, nature, perception, stealth, survival]
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - id: skill
        name: { en: Skills, fr: Compétences }
        count: 1
        at: 1
        when: ["!firstClass"]
        choose:
          terms: Skill
          among: [animalHandling, athletics, insight, investigation, nature, perception, stealth, survival]
        traits: [{ kind: proficiency, to: [skill.$skill] }]
      - id: level1
        at: 1
        grant:
          - from: spell.huntersMark
            prepared: 1
            tags: [alwaysPrepared]
            traits: [{ kind: freeCasting, uses: 2+floor((@classLevel-1)/4) }]
      - { id: level5, at: 5, grant: [ability.extraAttack] }
      - { id: level6, at: 6, grant: [ability.roving] }
      - { id: level10, at: 10, grant: [ability.tireless] }
      - { id: level13, at: 13, grant: [ability.relentlessHunter] }
      - { id: level14, at: 14, grant: [ability.naturesVeil] }
      - { id: level17, at: 17, grant: [ability.preciseHunter] }
      - { id: level18, at: 18, grant: [ability.feralSenses] }
      - { id: level20, at: 20, grant: [ability.foeSlayer] }
      - id: expertise
        at: [2, 9]
        count: 1+min(1,floor(@classLevel/9))
        choose: { terms: Skill }
        notes:
          en: Choose among the skills that you are proficient in.
          fr: Choisissez parmi les compétences que vous maîtrisez.
        traits: [{ kind: proficiency, to: [skill.$expertise], rank: expert }]
      - id: style
        name: { en: Fighting Style, fr: Style de combat }
        at: 2
        free: true
        pick: { type: feat, tags: [fightingStyle, rangerStyle] }
      - id: mastery
        name: { en: Weapon Mastery, fr: Bottes d’arme }
        total: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
        choose: { entries: { type: weapon, tags: [simple, martial], without: [magic] } }
        traits: [{ kind: weaponMastery, weapons: [$mastery] }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [rangerSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: spells
        total: [2, 3, 4, 5, 6, 6, 7, 7, 9, 9, 10, 10, 11, 11, 12, 12, 14, 14, 15, 15]
        with: { prepared: 1 }
        pick: { type: spell, lists: [ranger], minLevel: 1, maxLevel: "min(5,floor((@classLevel+3)/4))" }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - armor.studdedLeatherArmor
              - weapon.scimitar
              - weapon.shortsword
              - weapon.longbow
              - { from: gear.arrows, quantity: 20 }
              - gear.quiver
              - gear.druidicFocus
              - gear.explorersPack
            gold: 7
          - { gold: 150 }

- name: { en: Rogue, fr: Roublard }
  type: class
  icon: hooded-assassin
  traits:
    - { kind: classTable, hitDie: 8 }
    - { kind: proficiency, to: [save.dex, save.int, weapon.simple], when: [self:firstClass:rogue] }
    - { kind: proficiency, to: [armor.light, tool.thievesTools] }
    - kind: proficiency
      to: [weapon.martial]
      when: [self:firstClass:rogue, tag:light|tag:finesse]
  advancement:
    requires: ["@score.dex>=13"]
    steps:
      - id: skills
        count: 4
        at: 1
        when: [firstClass]
        choose:
          terms: Skill
          among:
            [
              acrobatics,
              athletics,
              deception,
              insight,
              intimidation,
              investigation,
              perception,
              persuasion,
              sleightOfHand,
              stealth,
            ]
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - id: skill
        name: { en: Skills, fr: Compétences }
        count: 1
        at: 1
        when: ["!firstClass"]
        choose:
          terms: Skill
          among:
            [
              acrobatics,
              athletics,
              deception,
              insight,
              intimidation,
              investigation,
              perception,
              persuasion,
              sleightOfHand,
              stealth,
            ]
        traits: [{ kind: proficiency, to: [skill.$skill] }]
      - id: expertise
        at: [1, 6]
        count: 2
        choose: { terms: Skill }
        notes:
          en: Choose among the skills that you are proficient in.
          fr: Choisissez parmi les compétences que vous maîtrisez.
        traits: [{ kind: proficiency, to: [skill.$expertise], rank: expert }]
      - { id: level1, at: 1, grant: [ability.sneakAttack, ability.thievesCant] }
      - { id: level2, at: 2, grant: [ability.cunningAction] }
      - { id: level3, at: 3, grant: [ability.steadyAim] }
      - { id: level5, at: 5, grant: [ability.cunningStrike, ability.uncannyDodge] }
      - { id: level7, at: 7, grant: [ability.evasion, ability.reliableTalent] }
      - { id: level14, at: 14, grant: [ability.deviousStrikes] }
      - { id: level15, at: 15, grant: [ability.slipperyMind] }
      - { id: level18, at: 18, grant: [ability.elusive] }
      - { id: level20, at: 20, grant: [ability.strokeOfLuck] }
      - id: mastery
        name: { en: Weapon Mastery, fr: Bottes d’arme }
        total: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
        choose: { entries: { type: weapon, tags: [simple, finesse, light], without: [magic] } }
        traits: [{ kind: weaponMastery, weapons: [$mastery] }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [rogueSubclass] } }
      - { id: feat, at: [4, 8, 10, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - armor.leatherArmor
              - { from: weapon.dagger, quantity: 2 }
              - weapon.shortsword
              - weapon.shortbow
              - { from: gear.arrows, quantity: 20 }
              - gear.quiver
              - gear.thievesTools
              - gear.burglarsPack
            gold: 8
          - { gold: 100 }

- name: { en: Sorcerer, fr: Ensorceleur }
  type: class
  icon: fire-spell-cast
  traits:
    - { kind: classTable, hitDie: 6 }
    - { kind: proficiency, to: [save.con, save.cha, weapon.simple], when: [self:firstClass:sorcerer] }
    - { kind: spellcasting, classId: sorcerer, ability: cha, progression: full }
    - kind: levelTable
      to: preparedSpells
      values: [2, 4, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
  advancement:
    requires: ["@score.cha>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose: { terms: Skill, among: [arcana, deception, insight, intimidation, persuasion, religion] }
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - { id: level1, at: 1, grant: [ability.innateSorcery] }
      - { id: level2, at: 2, grant: [ability.fontOfMagic] }
      - { id: level5, at: 5, grant: [ability.sorcerousRestoration] }
      - { id: level20, at: 20, grant: [ability.arcaneApotheosis] }
      - id: metamagic
        name: { en: Metamagic, fr: Métamagie }
        at: [2, 10, 17]
        count: 2
        pick: { type: ability, tags: [metamagic] }
      - { id: subclass, at: 3, pick: { type: ability, tags: [sorcererSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: cantrips
        total: [4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
        pick: { type: spell, lists: [sorcerer], maxLevel: 0 }
      - id: spells
        total: [2, 4, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 17, 18, 18, 19, 20, 21, 22]
        with: { prepared: 1 }
        pick: { type: spell, lists: [sorcerer], minLevel: 1, maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - weapon.spear
              - { from: weapon.dagger, quantity: 2 }
              - gear.arcaneFocus
              - gear.dungeoneersPack
            gold: 28
          - { gold: 50 }

- name: { en: Warlock, fr: Occultiste }
  type: class
  icon: warlock-hood
  traits:
    - { kind: classTable, hitDie: 8 }
    - { kind: proficiency, to: [save.wis, save.cha, weapon.simple], when: [self:firstClass:warlock] }
    - { kind: proficiency, to: [armor.light] }
    - { kind: spellcasting, classId: warlock, ability: cha, progression: pact }
    - kind: levelTable
      to: preparedSpells
      values: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15]
  advancement:
    requires: ["@score.cha>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose:
          terms: Skill
          among: [arcana, deception, history, intimidation, investigation, nature, religion]
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - { id: level2, at: 2, grant: [ability.magicalCunning] }
      - id: level9
        at: 9
        grant:
          - from: spell.contactOtherPlane
            prepared: 1
            tags: [alwaysPrepared]
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: arcanum6
        name: { en: Mystic Arcanum, fr: Arcanum mystique }
        at: 11
        with: { tags: [alwaysPrepared], traits: [{ kind: freeCasting, uses: 1 }] }
        pick: { type: spell, lists: [warlock], minLevel: 6, maxLevel: 6 }
      - id: arcanum7
        name: { en: Mystic Arcanum, fr: Arcanum mystique }
        at: 13
        with: { tags: [alwaysPrepared], traits: [{ kind: freeCasting, uses: 1 }] }
        pick: { type: spell, lists: [warlock], minLevel: 7, maxLevel: 7 }
      - id: arcanum8
        name: { en: Mystic Arcanum, fr: Arcanum mystique }
        at: 15
        with: { tags: [alwaysPrepared], traits: [{ kind: freeCasting, uses: 1 }] }
        pick: { type: spell, lists: [warlock], minLevel: 8, maxLevel: 8 }
      - id: arcanum9
        name: { en: Mystic Arcanum, fr: Arcanum mystique }
        at: 17
        with: { tags: [alwaysPrepared], traits: [{ kind: freeCasting, uses: 1 }] }
        pick: { type: spell, lists: [warlock], minLevel: 9, maxLevel: 9 }
      - { id: subclass, at: 3, pick: { type: ability, tags: [warlockSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: cantrips
        total: [2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
        pick: { type: spell, lists: [warlock], maxLevel: 0 }
      - id: spells
        total: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15]
        with: { prepared: 1 }
        pick: { type: spell, lists: [warlock], minLevel: 1, maxLevel: "min(5,floor((@classLevel+1)/2))" }
      - { id: swap, name: { en: Swap a spell, fr: Échanger un sort }, at: 2, every: 1, replace: spells }
      - id: invocations
        name: { en: Eldritch Invocations, fr: Manifestations occultes }
        total: [1, 3, 3, 3, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9, 10, 10, 10]
        pick: { type: ability, tags: [invocation] }
      - id: swapInvocation
        name: { en: Swap an invocation, fr: Échanger une manifestation }
        at: 2
        every: 1
        replace: invocations
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - armor.leatherArmor
              - weapon.sickle
              - { from: weapon.dagger, quantity: 2 }
              - gear.arcaneFocusOrb
              - gear.book
              - gear.scholarsPack
            gold: 15
          - { gold: 100 }

- name: { en: Wizard, fr: Magicien }
  type: class
  icon: wizard-face
  traits:
    - { kind: classTable, hitDie: 6 }
    - { kind: proficiency, to: [save.int, save.wis, weapon.simple], when: [self:firstClass:wizard] }
    - { kind: spellcasting, classId: wizard, ability: int, progression: full }
    - kind: levelTable
      to: preparedSpells
      values: [4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 16, 17, 18, 19, 21, 22, 23, 24, 25]
  advancement:
    requires: ["@score.int>=13"]
    steps:
      - id: skills
        count: 2
        at: 1
        when: [firstClass]
        choose: { terms: Skill, among: [arcana, history, insight, investigation, medicine, nature, religion] }
        traits: [{ kind: proficiency, to: [skill.$skills] }]
      - { id: level1, at: 1, grant: [ability.ritualAdept, ability.arcaneRecovery] }
      - { id: level5, at: 5, grant: [ability.memorizeSpell] }
      - id: expertise
        at: 2
        count: 1
        choose: { terms: Skill, among: [arcana, history, investigation, medicine, nature, religion] }
        notes:
          en: Choose among the skills that you are proficient in.
          fr: Choisissez parmi les compétences que vous maîtrisez.
        traits: [{ kind: proficiency, to: [skill.$expertise], rank: expert }]
      - id: firstMastery
        name: { en: Spell Mastery, fr: Maîtrise des sorts }
        at: 18
        count: 1
        notes:
          en: Choose from your spellbook, and keep it prepared.
          fr: Choisissez dans votre grimoire, et gardez-le préparé.
        choose: { entries: { type: spell, lists: [wizard], minLevel: 1, maxLevel: 1 } }
        traits: [{ kind: freeCasting, spells: [$firstMastery] }]
      - id: secondMastery
        name: { en: Spell Mastery, fr: Maîtrise des sorts }
        at: 18
        count: 1
        notes:
          en: Choose from your spellbook, and keep it prepared.
          fr: Choisissez dans votre grimoire, et gardez-le préparé.
        choose: { entries: { type: spell, lists: [wizard], minLevel: 2, maxLevel: 2 } }
        traits: [{ kind: freeCasting, spells: [$secondMastery] }]
      - id: signature
        name: { en: Signature Spells, fr: Sorts de prédilection }
        at: 20
        count: 2
        notes:
          en: Choose from your spellbook, and keep it prepared.
          fr: Choisissez dans votre grimoire, et gardez-le préparé.
        choose: { entries: { type: spell, lists: [wizard], minLevel: 3, maxLevel: 3 } }
        traits: [{ kind: freeCasting, spells: [$signature], uses: 1, per: short }]
      - { id: subclass, at: 3, pick: { type: ability, tags: [wizardSubclass] } }
      - { id: feat, at: [4, 8, 12, 16], pick: { type: feat, tags: [general, origin] } }
      - id: boon
        name: { en: Epic Boon, fr: Faveur épique }
        at: 19
        pick: { type: feat, tags: [epicBoon, general, origin] }
      - id: cantrips
        total: [3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]
        pick: { type: spell, lists: [wizard], maxLevel: 0 }
      - id: spellbook
        name: { en: Spellbook, fr: Grimoire }
        at: 1
        count: 6
        pick: { type: spell, lists: [wizard], minLevel: 1, maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - id: spells
        at: 2
        every: 1
        count: 2
        pick: { type: spell, lists: [wizard], minLevel: 1, maxLevel: "min(9,floor((@classLevel+1)/2))" }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              - { from: weapon.dagger, quantity: 2 }
              - weapon.arcaneFocusStaff
              - gear.robe
              - gear.spellbook
              - gear.scholarsPack
            gold: 5
          - { gold: 55 }
