- name: { en: Aberrant bloodline, fr: Lignage aberrant }
  type: ability
  icon: tentacle-strike
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: polymorph spells last half as long again."
    fr: "À la charge du MJ : les sorts de métamorphose durent moitié plus longtemps."
  traits:
    - { kind: classSkills, skills: [knowledgeDungeoneering] }
    - kind: longReach
      feet: 5+5*min(1,floor(@classLevel/11))+5*min(1,floor(@classLevel/17))
      when: ["@classLevel>=3", melee, touch]
    - { kind: fortification, percent: 25, when: ["@classLevel>=9", "@classLevel<=12"] }
    - { kind: fortification, percent: 50, when: ["@classLevel>=13"] }
    - { kind: spellResistance, amount: 10+@classLevel, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [critical, precision], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsight, feet: 60, when: ["@classLevel>=20"] }
    - { kind: damageReduction, amount: 5, when: ["@classLevel>=20"] }
  actions:
    - name: { en: Acidic ray, fr: Rayon acide }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [acid]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: acid }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.enlargePerson, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.seeInvisibility, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.tongues, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.blackTentacles, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.feeblemind, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.veil, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.planeShift, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.mindBlank, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.shapechange, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              combatCasting,
              improvedDisarm,
              improvedGrapple,
              improvedInitiative,
              improvedUnarmedStrike,
              ironWill,
              silentSpell,
              skillFocus,
            ]

- name: { en: Abyssal bloodline, fr: Lignage abyssal }
  type: ability
  icon: daemon-skull
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: your summons have DR of half your level against all but good, and from level 15 one more fiend comes."
    fr: "À la charge du MJ : vos créatures convoquées ont une RD de la moitié de votre niveau sauf contre le Bien et, dès le niveau 15, un fiélon de plus répond."
  traits:
    - { kind: classSkills, skills: [knowledgePlanes] }
    - kind: energyResistance
      type: electricity
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: save
      value: 2+2*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3", descriptor:poison]
    - kind: modifier
      to: str
      value: 2*floor((@classLevel-5)/4)
      type: inherent
      when: ["@classLevel>=9"]
    - { kind: immunity, to: [electricity, poison], when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: acid, amount: 10, when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: cold, amount: 10, when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: fire, amount: 10, when: ["@classLevel>=20"] }
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.causeFear, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.bullsStrength, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.rage, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.stoneskin, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.dismissal, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.transformation, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.greaterTeleport, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.unholyAura, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.summonMonsterIx, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              augmentSummoning,
              cleave,
              empowerSpell,
              greatFortitude,
              improvedBullRush,
              improvedSunder,
              powerAttack,
              skillFocus,
            ]
      - { id: level1, at: 1, grant: [ability.fireClaws] }

- name: { en: Arcane bloodline, fr: Lignage profane }
  type: ability
  icon: magic-swirl
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: +1 DC with metamagic that raises the slot, and metamagic at its usual speed."
    fr: "À la charge du MJ : +1 au DD avec une métamagie qui élève l’emplacement, et la métamagie sans allonger l’incantation."
  traits: []
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.identify, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.invisibility, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.dispelMagic, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.dimensionDoor, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.overlandFlight, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.trueSeeing, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.greaterTeleport, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.powerWordStun, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              combatCasting,
              improvedCounterspell,
              improvedInitiative,
              ironWill,
              scribeScroll,
              skillFocus,
              spellFocus,
              stillSpell,
            ]
      - id: bond
        name: { en: Arcane bond, fr: Pacte magique }
        at: 1
        pick: { type: ability, keys: [familiar, bondedObject] }
      - id: skills
        at: 1
        choose:
          terms: Skill
          among:
            [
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
            ]
        traits: [{ kind: classSkills, skills: [$skills] }]
      - id: newArcana
        name: { en: New arcana, fr: Nouveaux arcanes }
        at: [9, 13, 17]
        pick: { type: spell, lists: [sorcerer], maxLevel: floor(@classLevel/2) }
      - id: school
        name: { en: School power, fr: Puissance d’une école }
        at: 15
        choose:
          terms: School
          among: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: modifier, to: dc, value: 2, when: [kind:spell, school:$school] }]

- name: { en: Celestial bloodline, fr: Lignage céleste }
  type: ability
  icon: angel-wings
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: your summons have DR of half your level against all but evil; the fire heals a creature once a day."
    fr: "À la charge du MJ : vos créatures convoquées ont une RD de la moitié de votre niveau sauf contre le Mal ; le feu ne soigne une créature qu’une fois par jour."
  traits:
    - { kind: classSkills, skills: [heal] }
    - kind: energyResistance
      type: acid
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: energyResistance
      type: cold
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - { kind: resource, id: conviction, max: 1, when: ["@classLevel>=15"] }
    - { kind: secondChance, tests: [attack, save], resource: conviction, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [acid, cold, petrification], when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: electricity, amount: 10, when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: fire, amount: 10, when: ["@classLevel>=20"] }
    - { kind: modifier, to: save, value: 4, type: racial, when: ["@classLevel>=20", descriptor:poison] }
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - name: { en: Heavenly fire, fr: Feu céleste }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      effects:
        - { kind: damage, amount: 1d4+floor(@classLevel/2), type: untyped, when: [foe:alignment:evil] }
        - { kind: heal, amount: 1d4+floor(@classLevel/2), when: [foe:alignment:good] }
    - id: wings
      name: { en: Wings of heaven, fr: Ailes célestes }
      nature: su
      when: ["@classLevel>=9"]
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }], duration: 1 minute }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.bless, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant:
          - from: spell.magicCircleAgainstEvil
            level: 3
            action: { lists: [{ list: sorcerer, level: 3 }] }
      - id: spell4
        at: 9
        grant: [{ from: spell.removeCurse, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.flameStrike, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.greaterDispelMagic, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.banishment, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.sunburst, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.gate, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [dodge, extendSpell, ironWill, mobility, mountedCombat, rideByAttack, skillFocus, weaponFinesse]

- name: { en: Destined bloodline, fr: Lignage de la destinée }
  type: ability
  icon: falling-star
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: from level 15, once a day, a DC 20 Will save leaves you stable instead of dead; at 20, threats against you confirm only on a 20."
    fr: "À la charge du MJ : dès le niveau 15, une fois par jour, un jet de Volonté DD 20 vous laisse stable au lieu de mort ; au 20, un critique contre vous n’est confirmé que sur un 20."
  traits:
    - { kind: classSkills, skills: [knowledgeHistory] }
    - kind: rider
      anyAction: true
      effects:
        - kind: buff
          name: { en: Destined, fr: Destinée }
          onSelf: true
          traits: [{ kind: modifier, to: save, value: "@spellLevel", type: luck }]
          duration: 1 round
      when: [kind:spell, personal]
    - kind: modifier
      to: ac
      value: floor((@classLevel+1)/4)
      type: luck
      when: ["@classLevel>=3", self:surprised]
    - kind: modifier
      to: save
      value: floor((@classLevel+1)/4)
      type: luck
      when: ["@classLevel>=3", self:surprised]
    - { kind: resource, id: meantToBe, max: "1+min(1,floor(@classLevel/17))", when: ["@classLevel>=9"] }
    - { kind: secondChance, tests: [attack], resource: meantToBe, when: ["@classLevel>=9"] }
    - { kind: sureCritical, when: ["@classLevel>=20", kind:spell] }
  actions:
    - name: { en: Touch of destiny, fr: Toucher de la destinée }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(1,floor(@classLevel/2))", type: insight }
            - { kind: modifier, to: save, value: "max(1,floor(@classLevel/2))", type: insight }
            - { kind: modifier, to: skill, value: "max(1,floor(@classLevel/2))", type: insight }
            - { kind: modifier, to: check, value: "max(1,floor(@classLevel/2))", type: insight }
          duration: 1 round
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.alarm, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.blur, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.protectionFromEnergy, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.freedomOfMovement, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.breakEnchantment, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.mislead, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.spellTurning, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.momentOfPrescience, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.foresight, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [arcaneStrike, diehard, endurance, leadership, lightningReflexes, maximizeSpell, skillFocus, weaponFocus]

- name: { en: Draconic bloodline (black or copper), fr: Lignage draconique (noir ou cuivre) }
  key: blackDragonBloodline
  type: ability
  icon: dragon-head
  tags: [bloodline]
  traits:
    - { kind: classSkills, skills: [perception] }
    - { kind: amplify, type: acid, perDie: 1, when: [kind:spell, descriptor:acid] }
    - kind: energyResistance
      type: acid
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: ac
      value: 1+min(1,floor(@classLevel/9))+2*min(1,floor(@classLevel/15))
      type: natural
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [paralysis, sleep, acid], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsense, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - id: breath
      name: { en: Breath weapon, fr: Souffle }
      nature: su
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [acid, breath]
      range: { type: personal }
      area: { shape: line, feet: 60 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: acid }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.mageArmor, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.fly, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.fear, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.spellResistance, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.formOfTheDragonI, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.formOfTheDragonIi, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.formOfTheDragonIii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [blindFight, greatFortitude, improvedInitiative, powerAttack, quickenSpell, skillFocus, toughness]
      - { id: level1, at: 1, grant: [ability.acidClaws] }

- name: { en: Draconic bloodline (green), fr: Lignage draconique (vert) }
  key: greenDragonBloodline
  type: ability
  icon: dragon-head
  tags: [bloodline]
  traits:
    - { kind: classSkills, skills: [perception] }
    - { kind: amplify, type: acid, perDie: 1, when: [kind:spell, descriptor:acid] }
    - kind: energyResistance
      type: acid
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: ac
      value: 1+min(1,floor(@classLevel/9))+2*min(1,floor(@classLevel/15))
      type: natural
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [paralysis, sleep, acid], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsense, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - id: breath
      name: { en: Breath weapon, fr: Souffle }
      nature: su
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [acid, breath]
      range: { type: personal }
      area: { shape: cone, feet: 30 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: acid }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.mageArmor, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.fly, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.fear, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.spellResistance, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.formOfTheDragonI, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.formOfTheDragonIi, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.formOfTheDragonIii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [blindFight, greatFortitude, improvedInitiative, powerAttack, quickenSpell, skillFocus, toughness]
      - { id: level1, at: 1, grant: [ability.acidClaws] }

- name: { en: Draconic bloodline (blue or bronze), fr: Lignage draconique (bleu ou bronze) }
  key: blueDragonBloodline
  type: ability
  icon: dragon-head
  tags: [bloodline]
  traits:
    - { kind: classSkills, skills: [perception] }
    - { kind: amplify, type: electricity, perDie: 1, when: [kind:spell, descriptor:electricity] }
    - kind: energyResistance
      type: electricity
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: ac
      value: 1+min(1,floor(@classLevel/9))+2*min(1,floor(@classLevel/15))
      type: natural
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [paralysis, sleep, electricity], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsense, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - id: breath
      name: { en: Breath weapon, fr: Souffle }
      nature: su
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [electricity, breath]
      range: { type: personal }
      area: { shape: line, feet: 60 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: electricity }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.mageArmor, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.fly, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.fear, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.spellResistance, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.formOfTheDragonI, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.formOfTheDragonIi, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.formOfTheDragonIii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [blindFight, greatFortitude, improvedInitiative, powerAttack, quickenSpell, skillFocus, toughness]
      - { id: level1, at: 1, grant: [ability.electricityClaws] }

- name: { en: Draconic bloodline (red or gold), fr: Lignage draconique (rouge ou or) }
  key: redDragonBloodline
  type: ability
  icon: dragon-head
  tags: [bloodline]
  traits:
    - { kind: classSkills, skills: [perception] }
    - { kind: amplify, type: fire, perDie: 1, when: [kind:spell, descriptor:fire] }
    - kind: energyResistance
      type: fire
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: ac
      value: 1+min(1,floor(@classLevel/9))+2*min(1,floor(@classLevel/15))
      type: natural
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [paralysis, sleep, fire], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsense, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - id: breath
      name: { en: Breath weapon, fr: Souffle }
      nature: su
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [fire, breath]
      range: { type: personal }
      area: { shape: cone, feet: 30 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: fire }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.mageArmor, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.fly, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.fear, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.spellResistance, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.formOfTheDragonI, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.formOfTheDragonIi, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.formOfTheDragonIii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [blindFight, greatFortitude, improvedInitiative, powerAttack, quickenSpell, skillFocus, toughness]
      - { id: level1, at: 1, grant: [ability.fireClaws] }

- name: { en: Draconic bloodline (brass), fr: Lignage draconique (airain) }
  key: brassDragonBloodline
  type: ability
  icon: dragon-head
  tags: [bloodline]
  traits:
    - { kind: classSkills, skills: [perception] }
    - { kind: amplify, type: fire, perDie: 1, when: [kind:spell, descriptor:fire] }
    - kind: energyResistance
      type: fire
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: ac
      value: 1+min(1,floor(@classLevel/9))+2*min(1,floor(@classLevel/15))
      type: natural
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [paralysis, sleep, fire], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsense, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - id: breath
      name: { en: Breath weapon, fr: Souffle }
      nature: su
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [fire, breath]
      range: { type: personal }
      area: { shape: line, feet: 60 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: fire }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.mageArmor, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.fly, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.fear, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.spellResistance, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.formOfTheDragonI, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.formOfTheDragonIi, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.formOfTheDragonIii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [blindFight, greatFortitude, improvedInitiative, powerAttack, quickenSpell, skillFocus, toughness]
      - { id: level1, at: 1, grant: [ability.fireClaws] }

- name: { en: Draconic bloodline (white or silver), fr: Lignage draconique (blanc ou argent) }
  key: whiteDragonBloodline
  type: ability
  icon: dragon-head
  tags: [bloodline]
  traits:
    - { kind: classSkills, skills: [perception] }
    - { kind: amplify, type: cold, perDie: 1, when: [kind:spell, descriptor:cold] }
    - kind: energyResistance
      type: cold
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: ac
      value: 1+min(1,floor(@classLevel/9))+2*min(1,floor(@classLevel/15))
      type: natural
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [paralysis, sleep, cold], when: ["@classLevel>=20"] }
    - { kind: sense, sense: blindsense, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - id: breath
      name: { en: Breath weapon, fr: Souffle }
      nature: su
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [cold, breath]
      range: { type: personal }
      area: { shape: cone, feet: 30 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: cold }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.mageArmor, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.resistEnergy, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.fly, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.fear, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.spellResistance, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.formOfTheDragonI, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.formOfTheDragonIi, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.formOfTheDragonIii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.wish, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [blindFight, greatFortitude, improvedInitiative, powerAttack, quickenSpell, skillFocus, toughness]
      - { id: level1, at: 1, grant: [ability.coldClaws] }

- name: { en: Elemental bloodline (air), fr: Lignage élémentaire (Air) }
  key: airBloodline
  type: ability
  icon: crystal-cluster
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: changing a spell’s energy to your own, and the vulnerability of those who fail against the blast."
    fr: "À la charge du MJ : changer l’énergie d’un sort pour la vôtre, et la vulnérabilité de ceux qui ratent leur jet contre l’explosion."
  traits:
    - { kind: classSkills, skills: [knowledgePlanes] }
    - kind: energyResistance
      type: electricity
      amount: 10+10*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [critical, precision, electricity], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Elemental ray, fr: Rayon élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [electricity]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: electricity }]
    - id: blast
      name: { en: Elemental blast, fr: Explosion élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [electricity]
      range: { type: fixed, feet: 60 }
      area: { shape: burst, feet: 20 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: electricity }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.burningHands, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.scorchingRay, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.protectionFromEnergy, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.elementalBodyI, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.elementalBodyIi, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.elementalBodyIii, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.elementalBodyIv, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.summonMonsterViii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.elementalSwarm, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              dodge,
              empowerSpell,
              greatFortitude,
              improvedInitiative,
              lightningReflexes,
              powerAttack,
              skillFocus,
              weaponFinesse,
            ]

- name: { en: Elemental bloodline (earth), fr: Lignage élémentaire (Terre) }
  key: earthBloodline
  type: ability
  icon: crystal-cluster
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: changing a spell’s energy to your own, and the vulnerability of those who fail against the blast."
    fr: "À la charge du MJ : changer l’énergie d’un sort pour la vôtre, et la vulnérabilité de ceux qui ratent leur jet contre l’explosion."
  traits:
    - { kind: classSkills, skills: [knowledgePlanes] }
    - kind: energyResistance
      type: acid
      amount: 10+10*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: burrow, feet: 30, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [critical, precision, acid], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Elemental ray, fr: Rayon élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [acid]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: acid }]
    - id: blast
      name: { en: Elemental blast, fr: Explosion élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [acid]
      range: { type: fixed, feet: 60 }
      area: { shape: burst, feet: 20 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: acid }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.burningHands, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.scorchingRay, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.protectionFromEnergy, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.elementalBodyI, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.elementalBodyIi, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.elementalBodyIii, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.elementalBodyIv, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.summonMonsterViii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.elementalSwarm, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              dodge,
              empowerSpell,
              greatFortitude,
              improvedInitiative,
              lightningReflexes,
              powerAttack,
              skillFocus,
              weaponFinesse,
            ]

- name: { en: Elemental bloodline (fire), fr: Lignage élémentaire (Feu) }
  key: fireBloodline
  type: ability
  icon: crystal-cluster
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: changing a spell’s energy to your own, and the vulnerability of those who fail against the blast."
    fr: "À la charge du MJ : changer l’énergie d’un sort pour la vôtre, et la vulnérabilité de ceux qui ratent leur jet contre l’explosion."
  traits:
    - { kind: classSkills, skills: [knowledgePlanes] }
    - kind: energyResistance
      type: fire
      amount: 10+10*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - { kind: modifier, to: speed.land, value: 30, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [critical, precision, fire], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Elemental ray, fr: Rayon élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [fire]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: fire }]
    - id: blast
      name: { en: Elemental blast, fr: Explosion élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [fire]
      range: { type: fixed, feet: 60 }
      area: { shape: burst, feet: 20 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: fire }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.burningHands, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.scorchingRay, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.protectionFromEnergy, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.elementalBodyI, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.elementalBodyIi, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.elementalBodyIii, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.elementalBodyIv, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.summonMonsterViii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.elementalSwarm, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              dodge,
              empowerSpell,
              greatFortitude,
              improvedInitiative,
              lightningReflexes,
              powerAttack,
              skillFocus,
              weaponFinesse,
            ]

- name: { en: Elemental bloodline (water), fr: Lignage élémentaire (Eau) }
  key: waterBloodline
  type: ability
  icon: crystal-cluster
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: changing a spell’s energy to your own, and the vulnerability of those who fail against the blast."
    fr: "À la charge du MJ : changer l’énergie d’un sort pour la vôtre, et la vulnérabilité de ceux qui ratent leur jet contre l’explosion."
  traits:
    - { kind: classSkills, skills: [knowledgePlanes] }
    - kind: energyResistance
      type: cold
      amount: 10+10*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - { kind: grantedSpeed, mode: swim, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [critical, precision, cold], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Elemental ray, fr: Rayon élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [cold]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: cold }]
    - id: blast
      name: { en: Elemental blast, fr: Explosion élémentaire }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [cold]
      range: { type: fixed, feet: 60 }
      area: { shape: burst, feet: 20 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: cold }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.burningHands, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.scorchingRay, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.protectionFromEnergy, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.elementalBodyI, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.elementalBodyIi, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.elementalBodyIii, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.elementalBodyIv, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.summonMonsterViii, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.elementalSwarm, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              dodge,
              empowerSpell,
              greatFortitude,
              improvedInitiative,
              lightningReflexes,
              powerAttack,
              skillFocus,
              weaponFinesse,
            ]

- name: { en: Fey bloodline, fr: Lignage féerique }
  type: ability
  icon: fairy
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: the touch works once a day on a creature; from level 15, rerolls against spell resistance."
    fr: "À la charge du MJ : le contact n’agit qu’une fois par jour sur une créature ; dès le niveau 15, les relances contre la résistance à la magie."
  traits:
    - { kind: classSkills, skills: [knowledgeNature] }
    - { kind: modifier, to: dc, value: 2, when: [kind:spell, descriptor:compulsion] }
    - { kind: immunity, to: [poison], when: ["@classLevel>=20"] }
    - { kind: damageReduction, amount: 10, bypass: [[coldIron]], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Laughing touch, fr: Toucher hilarant }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: reach }
      attack: { touch: true }
      descriptors: [mindAffecting]
      effects: [{ kind: buff, traits: [{ kind: quality, id: moveOnly }], duration: 1 round }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.entangle, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.hideousLaughter, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.deepSlumber, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.poison, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.treeStride, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.mislead, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.phaseDoor, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.irresistibleDance, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.shapechange, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              dodge,
              improvedInitiative,
              lightningReflexes,
              mobility,
              pointBlankShot,
              preciseShot,
              quickenSpell,
              skillFocus,
            ]
      - { id: level3, at: 3, grant: [ability.woodlandStride] }
      - { id: level9, at: 9, grant: [ability.fleetingGlance] }
      - id: level20
        at: 20
        grant:
          - from: spell.shadowWalk
            type: ability
            action: { nature: sp, casterLevel: "@classLevel", components: [], usesPerDay: 1 }

- name: { en: Infernal bloodline, fr: Lignage infernal }
  type: ability
  icon: devil-mask
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: good creatures that fail against hellfire are shaken 1 round a level."
    fr: "À la charge du MJ : les créatures bonnes qui ratent leur jet contre le feu de l’enfer sont secouées 1 round par niveau."
  traits:
    - { kind: classSkills, skills: [diplomacy] }
    - { kind: modifier, to: dc, value: 2, when: [kind:spell, descriptor:charm] }
    - kind: energyResistance
      type: fire
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - kind: modifier
      to: save
      value: 2+2*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3", descriptor:poison]
    - { kind: grantedSpeed, mode: fly, feet: 60, when: ["@classLevel>=15"] }
    - { kind: immunity, to: [fire, poison], when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: acid, amount: 10, when: ["@classLevel>=20"] }
    - { kind: energyResistance, type: cold, amount: 10, when: ["@classLevel>=20"] }
    - { kind: sense, sense: darkvision, feet: 60, when: ["@classLevel>=20"] }
  actions:
    - name: { en: Corrupting touch, fr: Toucher corrupteur }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: reach }
      attack: { touch: true }
      effects:
        - kind: condition
          id: shaken
          duration: max(1,floor(@classLevel/2)) rounds
          when: ["!foe:shaken"]
    - id: blast
      name: { en: Hellfire, fr: Feu de l’enfer }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      descriptors: [fire]
      range: { type: fixed, feet: 60 }
      area: { shape: burst, feet: 10 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects: [{ kind: damage, amount: (@classLevel)d6, type: fire }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.protectionFromGood, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.scorchingRay, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.suggestion, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.charmMonster, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.dominatePerson, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.planarBinding, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.greaterTeleport, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.powerWordStun, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.meteorSwarm, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys:
            [
              blindFight,
              combatExpertise,
              deceitful,
              extendSpell,
              improvedDisarm,
              ironWill,
              skillFocus,
              spellPenetration,
            ]

- name: { en: Undead bloodline, fr: Lignage mort-vivant }
  type: ability
  icon: raise-zombie
  tags: [bloodline]
  automated: false
  notes:
    en: "Left to the GM: your spells treat corporeal undead that were humanoids as humanoids; DR against nonlethal damage."
    fr: "À la charge du MJ : vos sorts traitent en humanoïdes les morts-vivants tangibles qui l’étaient ; la RD contre les dégâts non létaux."
  traits:
    - { kind: classSkills, skills: [knowledgeReligion] }
    - kind: energyResistance
      type: cold
      amount: 5+5*min(1,floor(@classLevel/9))
      when: ["@classLevel>=3"]
    - { kind: immunity, to: [cold, nonlethal, paralysis, sleep], when: ["@classLevel>=20"] }
    - { kind: damageReduction, amount: 5, when: ["@classLevel>=20"] }
    - kind: modifier
      to: save
      value: 4
      type: morale
      when: ["@classLevel>=20", foe:type:undead, kind:spell|kind:sp]
  actions:
    - name: { en: Grave touch, fr: Toucher de la tombe }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@cha)
      range: { type: reach }
      attack: { touch: true }
      descriptors: [fear]
      affects: [foe:state:living]
      effects:
        - kind: condition
          id: frightened
          duration: 1 round
          when: [foe:shaken, "@foe.level<=@classLevel-1"]
        - kind: condition
          id: shaken
          duration: max(1,floor(@classLevel/2)) rounds
          when: ["!foe:shaken"]
    - id: blast
      name: { en: Grasp of the dead, fr: Étreinte des morts }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=9"]
      usesPerDay: 1+min(1,floor(@classLevel/17))+min(1,floor(@classLevel/20))
      range: { type: fixed, feet: 60 }
      area: { shape: burst, feet: 20 }
      save: { type: ref, dc: 10+floor(@classLevel/2)+@cha, onSuccess: half }
      effects:
        - { kind: damage, amount: (@classLevel)d6, type: slashing }
        - { kind: buff, when: ["!saved"], traits: [{ kind: quality, id: immobile }], duration: 1 round }
    - id: incorporeal
      name: { en: Incorporeal form, fr: Forme intangible }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=15"]
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: condition, id: incorporeal, duration: "@classLevel rounds" }]
  advancement:
    steps:
      - id: spell1
        at: 3
        grant: [{ from: spell.chillTouch, level: 1, action: { lists: [{ list: sorcerer, level: 1 }] } }]
      - id: spell2
        at: 5
        grant: [{ from: spell.falseLife, level: 2, action: { lists: [{ list: sorcerer, level: 2 }] } }]
      - id: spell3
        at: 7
        grant: [{ from: spell.vampiricTouch, level: 3, action: { lists: [{ list: sorcerer, level: 3 }] } }]
      - id: spell4
        at: 9
        grant: [{ from: spell.animateDead, level: 4, action: { lists: [{ list: sorcerer, level: 4 }] } }]
      - id: spell5
        at: 11
        grant: [{ from: spell.wavesOfFatigue, level: 5, action: { lists: [{ list: sorcerer, level: 5 }] } }]
      - id: spell6
        at: 13
        grant: [{ from: spell.undeathToDeath, level: 6, action: { lists: [{ list: sorcerer, level: 6 }] } }]
      - id: spell7
        at: 15
        grant: [{ from: spell.fingerOfDeath, level: 7, action: { lists: [{ list: sorcerer, level: 7 }] } }]
      - id: spell8
        at: 17
        grant: [{ from: spell.horridWilting, level: 8, action: { lists: [{ list: sorcerer, level: 8 }] } }]
      - id: spell9
        at: 19
        grant: [{ from: spell.energyDrain, level: 9, action: { lists: [{ list: sorcerer, level: 9 }] } }]
      - id: bonusFeat
        at: 7
        every: 6
        pick:
          type: feat
          keys: [combatCasting, diehard, endurance, ironWill, skillFocus, spellFocus, stillSpell, toughness]

- name: { en: Claws (fire), fr: Griffes (feu) }
  key: fireClaws
  type: ability
  icon: claw-slashes
  tags: [natural]
  traits:
    - { kind: ongoing, daily: true }
    - { kind: strikesAs, tags: [magic], when: ["@classLevel>=5", tag:natural] }
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: max(0,3+@cha)
      effects: [{ kind: buff, traits: [] }]
    - id: claw
      name: { en: Claw, fr: Griffe }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects:
        - kind: damage
          amount: 1d(max(3,4+2*min(1,floor(@classLevel/7))+min(0,@size)*(1+min(1,floor(@classLevel/7)))))
          type: slashing
          strength: 1
        - { kind: damage, amount: 1d6, type: fire, when: ["@classLevel>=11"] }
    - id: claws
      name: { en: Both claws, fr: Les deux griffes }
      when: [running]
      activation: full
      routine: [{ feature: fireClaws, action: claw }, { feature: fireClaws, action: claw }]

- name: { en: Claws (cold), fr: Griffes (froid) }
  key: coldClaws
  type: ability
  icon: claw-slashes
  tags: [natural]
  traits:
    - { kind: ongoing, daily: true }
    - { kind: strikesAs, tags: [magic], when: ["@classLevel>=5", tag:natural] }
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: max(0,3+@cha)
      effects: [{ kind: buff, traits: [] }]
    - id: claw
      name: { en: Claw, fr: Griffe }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects:
        - kind: damage
          amount: 1d(max(3,4+2*min(1,floor(@classLevel/7))+min(0,@size)*(1+min(1,floor(@classLevel/7)))))
          type: slashing
          strength: 1
        - { kind: damage, amount: 1d6, type: cold, when: ["@classLevel>=11"] }
    - id: claws
      name: { en: Both claws, fr: Les deux griffes }
      when: [running]
      activation: full
      routine: [{ feature: coldClaws, action: claw }, { feature: coldClaws, action: claw }]

- name: { en: Claws (acid), fr: Griffes (acide) }
  key: acidClaws
  type: ability
  icon: claw-slashes
  tags: [natural]
  traits:
    - { kind: ongoing, daily: true }
    - { kind: strikesAs, tags: [magic], when: ["@classLevel>=5", tag:natural] }
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: max(0,3+@cha)
      effects: [{ kind: buff, traits: [] }]
    - id: claw
      name: { en: Claw, fr: Griffe }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects:
        - kind: damage
          amount: 1d(max(3,4+2*min(1,floor(@classLevel/7))+min(0,@size)*(1+min(1,floor(@classLevel/7)))))
          type: slashing
          strength: 1
        - { kind: damage, amount: 1d6, type: acid, when: ["@classLevel>=11"] }
    - id: claws
      name: { en: Both claws, fr: Les deux griffes }
      when: [running]
      activation: full
      routine: [{ feature: acidClaws, action: claw }, { feature: acidClaws, action: claw }]

- name: { en: Claws (electricity), fr: Griffes (électricité) }
  key: electricityClaws
  type: ability
  icon: claw-slashes
  tags: [natural]
  traits:
    - { kind: ongoing, daily: true }
    - { kind: strikesAs, tags: [magic], when: ["@classLevel>=5", tag:natural] }
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: max(0,3+@cha)
      effects: [{ kind: buff, traits: [] }]
    - id: claw
      name: { en: Claw, fr: Griffe }
      when: [running]
      activation: attack
      range: { type: reach }
      attack: {}
      effects:
        - kind: damage
          amount: 1d(max(3,4+2*min(1,floor(@classLevel/7))+min(0,@size)*(1+min(1,floor(@classLevel/7)))))
          type: slashing
          strength: 1
        - { kind: damage, amount: 1d6, type: electricity, when: ["@classLevel>=11"] }
    - id: claws
      name: { en: Both claws, fr: Les deux griffes }
      when: [running]
      activation: full
      routine: [{ feature: electricityClaws, action: claw }, { feature: electricityClaws, action: claw }]

- name: { en: Fleeting glance, fr: Regard fugace }
  type: ability
  icon: invisible
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: sp
      range: { type: personal }
      usesPerDay: "@classLevel"
      casterLevel: "@classLevel"
      effects: [{ kind: condition, id: invisible }]
