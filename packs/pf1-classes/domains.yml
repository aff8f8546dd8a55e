- name: { en: Air domain, fr: Domaine de l’Air }
  type: ability
  icon: whirlwind
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: airDomain }
    - { kind: reservedSlot, classId: cleric, list: airDomain }
    - kind: energyResistance
      type: electricity
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [electricity], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Lightning arc, fr: Arc électrique }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [electricity]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: electricity }]

- name: { en: Animal domain, fr: Domaine de la Faune }
  type: ability
  icon: paw
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: animalDomain }
    - { kind: reservedSlot, classId: cleric, list: animalDomain }
    - { kind: classSkills, skills: [knowledgeNature] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.animalSpeech] }
      - { id: level4, at: 4, grant: [ability.lesserCompanion] }

- name: { en: Artifice domain, fr: Domaine de l’Artisanat }
  type: ability
  icon: anvil
  tags: [domain]
  automated: false
  notes:
    en: "Left to the GM: mending at will, the hardness that the touch passes, and from level 8 a dancing weapon for 4 rounds."
    fr: "À la charge du MJ : réparation à volonté, la solidité ignorée par le contact et, dès le niveau 8, une arme dansante pendant 4 rounds."
  traits:
    - { kind: spellList, classId: cleric, list: artificeDomain }
    - { kind: reservedSlot, classId: cleric, list: artificeDomain }
  actions:
    - name: { en: Artificer’s touch, fr: Toucher de l’artisan }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      affects: [foe:type:construct]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: untyped }]
    - id: dancing
      name: { en: Dancing weapon, fr: Arme dansante }
      nature: su
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: reach }
      effects: [{ kind: buff, traits: [], duration: 4 rounds }]

- name: { en: Chaos domain, fr: Domaine du Chaos }
  type: ability
  icon: vortex
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: chaosDomain }
    - { kind: reservedSlot, classId: cleric, list: chaosDomain }
  actions:
    - name: { en: Touch of chaos, fr: Toucher du Chaos }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      effects: [{ kind: buff, traits: [{ kind: fate, mode: worst }], duration: 1 round }]
    - id: blade
      name: { en: Chaos blade, fr: Lame du Chaos }
      nature: su
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: reach }
      effects:
        - kind: imbueWeapon
          sort: made
          duration: floor(@classLevel/2) rounds
          traits:
            - { kind: strikesAs, tags: [chaotic] }
            - kind: rider
              effects: [{ kind: damage, amount: 2d6, type: weapon }]
              when: [foe:alignment:lawful]

- name: { en: Charm domain, fr: Domaine du Charme }
  type: ability
  icon: charm
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: charmDomain }
    - { kind: reservedSlot, classId: cleric, list: charmDomain }
  actions:
    - name: { en: Dazing touch, fr: Toucher hébétant }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      affects: [foe:state:living, "@foe.level<=@classLevel"]
      effects: [{ kind: condition, id: dazed, duration: 1 round }]
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.charmingSmile] }] }

- name: { en: Community domain, fr: Domaine de la Communauté }
  type: ability
  icon: village
  tags: [domain]
  automated: false
  notes:
    en: "Left to the GM: the 1d6 + level nonlethal damage that the touch heals, and from level 8 lending your save to allies."
    fr: "À la charge du MJ : les 1d6 + niveau dégâts non létaux que soigne le contact et, dès le niveau 8, le prêt de votre sauvegarde aux alliés."
  traits:
    - { kind: spellList, classId: cleric, list: communityDomain }
    - { kind: reservedSlot, classId: cleric, list: communityDomain }
  actions:
    - name: { en: Calming touch, fr: Toucher apaisant }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects:
        - { kind: end, names: [fatigued], when: [foe:fatigued, "!foe:exhausted"] }
        - { kind: end, names: [shaken], when: [foe:shaken, "!foe:frightened"] }
        - { kind: end, names: [sickened], when: [foe:sickened] }
    - id: unity
      name: { en: Unity, fr: Unité }
      nature: su
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: personal }
      activation: immediate

- name: { en: Darkness domain, fr: Domaine de l’Obscurité }
  type: ability
  icon: night-sky
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: darknessDomain }
    - { kind: reservedSlot, classId: cleric, list: darknessDomain }
  actions:
    - name: { en: Touch of darkness, fr: Toucher des ténèbres }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      effects:
        - kind: buff
          traits: [{ kind: missChance, percent: 20, own: true }]
          duration: max(1,floor(@classLevel/2)) rounds
  advancement:
    steps:
      - { id: level1, at: 1, grant: [feat.blindFight] }
      - { id: level8, at: 8, grant: [ability.eyesOfDarkness] }

- name: { en: Death domain, fr: Domaine de la Mort }
  type: ability
  icon: death-skull
  tags: [domain]
  automated: false
  notes:
    en: "Left to the GM: from level 8, channelled negative energy heals you."
    fr: "À la charge du MJ : dès le niveau 8, l’énergie négative canalisée vous soigne."
  traits:
    - { kind: spellList, classId: cleric, list: deathDomain }
    - { kind: reservedSlot, classId: cleric, list: deathDomain }
  actions:
    - name: { en: Bleeding touch, fr: Toucher sanglant }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      affects: [foe:state:living]
      effects:
        - kind: buff
          endsOn: [healing]
          traits: [{ kind: everyRound, effects: [{ kind: damage, amount: 1d6, type: untyped }] }]
          duration: max(1,floor(@classLevel/2)) rounds

- name: { en: Destruction domain, fr: Domaine de la Destruction }
  type: ability
  icon: hammer-drop
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: destructionDomain }
    - { kind: reservedSlot, classId: cleric, list: destructionDomain }
  actions:
    - name: { en: Destructive smite, fr: Châtiment destructeur }
      nature: su
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: personal }
      activation: free
      effects:
        - kind: nextAttack
          on: [melee]
          traits: [{ kind: modifier, to: damage, value: "max(1,floor(@classLevel/2))", type: morale }]
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.destructiveAura] }] }

- name: { en: Earth domain, fr: Domaine de la Terre }
  type: ability
  icon: stone-block
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: earthDomain }
    - { kind: reservedSlot, classId: cleric, list: earthDomain }
    - kind: energyResistance
      type: acid
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [acid], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Acid dart, fr: Fléchette acide }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [acid]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: acid }]

- name: { en: Evil domain, fr: Domaine du Mal }
  type: ability
  icon: daemon-skull
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: evilDomain }
    - { kind: reservedSlot, classId: cleric, list: evilDomain }
  actions:
    - name: { en: Touch of evil, fr: Toucher du Mal }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      effects: [{ kind: condition, id: sickened, duration: "max(1,floor(@classLevel/2)) rounds" }]
    - id: blade
      name: { en: Scythe of evil, fr: Faux du Mal }
      nature: su
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: reach }
      effects:
        - kind: imbueWeapon
          sort: made
          duration: floor(@classLevel/2) rounds
          traits:
            - { kind: strikesAs, tags: [evil] }
            - kind: rider
              effects: [{ kind: damage, amount: 2d6, type: weapon }]
              when: [foe:alignment:good]

- name: { en: Fire domain, fr: Domaine du Feu }
  type: ability
  icon: flame
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: fireDomain }
    - { kind: reservedSlot, classId: cleric, list: fireDomain }
    - kind: energyResistance
      type: fire
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [fire], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Fire bolt, fr: Trait de feu }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [fire]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: fire }]

- name: { en: Glory domain, fr: Domaine de la Gloire }
  type: ability
  icon: laurels
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: gloryDomain }
    - { kind: reservedSlot, classId: cleric, list: gloryDomain }
    - { kind: modifier, to: dc, value: 2, when: [descriptor:channel, descriptor:positive] }
  actions:
    - name: { en: Touch of glory, fr: Toucher de gloire }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects:
        - kind: buff
          endsOn: [check]
          traits:
            - { kind: modifier, to: skill, value: "@classLevel", when: [ability:cha] }
            - { kind: modifier, to: check.cha, value: "@classLevel" }
          duration: 1 hour
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.divinePresence] }] }

- name: { en: Good domain, fr: Domaine du Bien }
  type: ability
  icon: angel-wings
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: goodDomain }
    - { kind: reservedSlot, classId: cleric, list: goodDomain }
  actions:
    - name: { en: Touch of good, fr: Toucher du Bien }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(1,floor(@classLevel/2))", type: sacred }
            - { kind: modifier, to: save, value: "max(1,floor(@classLevel/2))", type: sacred }
            - { kind: modifier, to: skill, value: "max(1,floor(@classLevel/2))", type: sacred }
            - { kind: modifier, to: check, value: "max(1,floor(@classLevel/2))", type: sacred }
          duration: 1 round
    - id: blade
      name: { en: Holy lance, fr: Lance sainte }
      nature: su
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: reach }
      effects:
        - kind: imbueWeapon
          sort: made
          duration: floor(@classLevel/2) rounds
          traits:
            - { kind: strikesAs, tags: [good] }
            - kind: rider
              effects: [{ kind: damage, amount: 2d6, type: weapon }]
              when: [foe:alignment:evil]

- name: { en: Healing domain, fr: Domaine de la Guérison }
  type: ability
  icon: healing
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: healingDomain }
    - { kind: reservedSlot, classId: cleric, list: healingDomain }
    - { kind: amplify, of: heal, factor: 1.5, when: ["@classLevel>=6", tag:cure] }
  actions:
    - name: { en: Rebuke death, fr: Repousser la mort }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      affects: [foe:state:living, "@foe.hp<=-1"]
      effects: [{ kind: heal, amount: 1d4+floor(@classLevel/2) }]

- name: { en: Knowledge domain, fr: Domaine de la Connaissance }
  type: ability
  icon: open-book
  tags: [domain]
  automated: false
  notes:
    en: A touch tells of a creature as a Knowledge check of 15 + level + Wisdom modifier would.
    fr: Un contact renseigne sur une créature comme un test de Connaissances de 15 + niveau + modificateur de Sagesse.
  traits:
    - { kind: spellList, classId: cleric, list: knowledgeDomain }
    - { kind: reservedSlot, classId: cleric, list: knowledgeDomain }
    - kind: classSkills
      skills:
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
  advancement: { steps: [{ id: level6, at: 6, grant: [ability.remoteViewing] }] }

- name: { en: Law domain, fr: Domaine de la Loi }
  type: ability
  icon: scales
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: lawDomain }
    - { kind: reservedSlot, classId: cleric, list: lawDomain }
  actions:
    - name: { en: Touch of law, fr: Toucher de la Loi }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects: [{ kind: buff, traits: [{ kind: fate, mode: steady }], duration: 1 round }]
    - id: blade
      name: { en: Staff of order, fr: Bâton de l’Ordre }
      nature: su
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: reach }
      effects:
        - kind: imbueWeapon
          sort: made
          duration: floor(@classLevel/2) rounds
          traits:
            - { kind: strikesAs, tags: [lawful] }
            - kind: rider
              effects: [{ kind: damage, amount: 2d6, type: weapon }]
              when: [foe:alignment:chaotic]

- name: { en: Liberation domain, fr: Domaine de la Libération }
  type: ability
  icon: breaking-chain
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: liberationDomain }
    - { kind: reservedSlot, classId: cleric, list: liberationDomain }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.liberation] }
      - { id: level8, at: 8, grant: [ability.freedomsCall] }

- name: { en: Luck domain, fr: Domaine de la Chance }
  type: ability
  icon: clover
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: luckDomain }
    - { kind: reservedSlot, classId: cleric, list: luckDomain }
    - { kind: resource, id: luck, max: floor(@classLevel/6), when: ["@classLevel>=6"] }
    - { kind: secondChance, tests: [attack, save], resource: luck, when: ["@classLevel>=6"] }
  actions:
    - name: { en: Bit of luck, fr: Un peu de chance }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects: [{ kind: buff, traits: [{ kind: fate, mode: best }], duration: 1 round }]

- name: { en: Madness domain, fr: Domaine de la Folie }
  type: ability
  icon: brain-freeze
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: madnessDomain }
    - { kind: reservedSlot, classId: cleric, list: madnessDomain }
  actions:
    - name: { en: Vision of madness, fr: Vision de folie }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      variants:
        - id: attack
          name: { en: Attacks, fr: Attaques }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: attack, value: "max(1,floor(@classLevel/2))" }
                - { kind: modifier, to: save, value: "0-max(1,floor(@classLevel/2))" }
                - { kind: modifier, to: skill, value: "0-max(1,floor(@classLevel/2))" }
              duration: 3 rounds
        - id: save
          name: { en: Saves, fr: Sauvegardes }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: attack, value: "0-max(1,floor(@classLevel/2))" }
                - { kind: modifier, to: save, value: "max(1,floor(@classLevel/2))" }
                - { kind: modifier, to: skill, value: "0-max(1,floor(@classLevel/2))" }
              duration: 3 rounds
        - id: skill
          name: { en: Skills, fr: Compétences }
          effects:
            - kind: buff
              traits:
                - { kind: modifier, to: attack, value: "0-max(1,floor(@classLevel/2))" }
                - { kind: modifier, to: save, value: "0-max(1,floor(@classLevel/2))" }
                - { kind: modifier, to: skill, value: "max(1,floor(@classLevel/2))" }
              duration: 3 rounds
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.auraOfMadness] }] }

- name: { en: Magic domain, fr: Domaine de la Magie }
  type: ability
  icon: magic-swirl
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: magicDomain }
    - { kind: reservedSlot, classId: cleric, list: magicDomain }
  actions:
    - name: { en: Hand of the acolyte, fr: Main de l’acolyte }
      nature: su
      usesPerDay: max(0,3+@wis)
      activation: free
      range: { type: personal }
      effects:
        - kind: nextAttack
          on: [melee]
          traits: [{ kind: modifier, to: attack, value: "@wis-@str" }, { kind: longReach, feet: 25 }]
    - id: dispel
      name: { en: Dispelling touch, fr: Toucher dissipant }
      nature: sp
      when: ["@classLevel>=8"]
      usesPerDay: floor((@classLevel-4)/4)
      range: { type: reach }
      casterLevel: "@classLevel"
      attack: { touch: true }
      effects: [{ kind: dispel, bonus: "@casterLevel", most: 1 }]

- name: { en: Nobility domain, fr: Domaine de la Noblesse }
  type: ability
  icon: crown
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: nobilityDomain }
    - { kind: reservedSlot, classId: cleric, list: nobilityDomain }
  actions:
    - name: { en: Inspiring word, fr: Parole inspirante }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: 2, type: morale }
            - { kind: modifier, to: save, value: 2, type: morale }
            - { kind: modifier, to: skill, value: 2, type: morale }
            - { kind: modifier, to: check, value: 2, type: morale }
          duration: max(1,floor(@classLevel/2)) rounds
  advancement: { steps: [{ id: level8, at: 8, grant: [feat.leadership] }] }

- name: { en: Plant domain, fr: Domaine de la Flore }
  type: ability
  icon: vine-leaf
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: plantDomain }
    - { kind: reservedSlot, classId: cleric, list: plantDomain }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [ability.woodenFist] }
      - { id: level6, at: 6, grant: [ability.brambleArmor] }

- name: { en: Protection domain, fr: Domaine de la Protection }
  type: ability
  icon: shield
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: protectionDomain }
    - { kind: reservedSlot, classId: cleric, list: protectionDomain }
    - kind: modifier
      to: save
      value: 1+floor(@classLevel/5)
      type: resistance
      when: ["!self:running:resistantTouch"]
  actions:
    - name: { en: Resistant touch, fr: Toucher de résistance }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: save, value: 1+floor(@classLevel/5), type: resistance }]
          duration: 1 minute
        - kind: buff
          name: { en: Resistant touch, fr: Toucher de résistance }
          onSelf: true
          traits: []
          duration: 1 minute
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.auraOfProtection] }] }

- name: { en: Repose domain, fr: Domaine du Repos }
  type: ability
  icon: tombstone
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: reposeDomain }
    - { kind: reservedSlot, classId: cleric, list: reposeDomain }
  actions:
    - name: { en: Gentle rest, fr: Doux repos }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      attack: { touch: true }
      effects:
        - { kind: condition, id: asleep, duration: 1 round, when: [foe:state:living, foe:staggered] }
        - { kind: condition, id: staggered, duration: 1 round, when: [foe:state:living, "!foe:staggered"] }
        - { kind: condition, id: staggered, duration: "max(1,@wis) rounds", when: [foe:type:undead] }
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.wardAgainstDeath] }] }

- name: { en: Rune domain, fr: Domaine des Runes }
  type: ability
  icon: rune-stone
  tags: [domain]
  automated: false
  notes:
    en: "The rune lies in a square for 1 round a level: use the action on whoever enters it. From level 8 it can also hold a spell."
    fr: "La rune reste sur une case 1 round par niveau : utilisez l’action sur quiconque y entre. Dès le niveau 8, elle peut aussi contenir un sort."
  traits:
    - { kind: spellList, classId: cleric, list: runeDomain }
    - { kind: reservedSlot, classId: cleric, list: runeDomain }
  actions:
    - name: { en: Blast rune, fr: Rune explosive }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: unlimited }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          descriptors: [acid]
          effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: acid }]
        - id: cold
          name: { en: Cold, fr: Froid }
          descriptors: [cold]
          effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: cold }]
        - id: electricity
          name: { en: Electricity, fr: Électricité }
          descriptors: [electricity]
          effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: electricity }]
        - id: fire
          name: { en: Fire, fr: Feu }
          descriptors: [fire]
          effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: fire }]
  advancement: { steps: [{ id: level1, at: 1, grant: [feat.scribeScroll] }] }

- name: { en: Strength domain, fr: Domaine de la Force }
  type: ability
  icon: biceps
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: strengthDomain }
    - { kind: reservedSlot, classId: cleric, list: strengthDomain }
  actions:
    - name: { en: Strength surge, fr: Poussée de force }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - kind: modifier
              to: attack
              value: max(1,floor(@classLevel/2))
              type: enhancement
              when: [melee]
            - kind: modifier
              to: skill
              value: max(1,floor(@classLevel/2))
              type: enhancement
              when: [ability:str]
            - { kind: modifier, to: check.str, value: "max(1,floor(@classLevel/2))", type: enhancement }
          duration: 1 round
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.mightOfTheGods] }] }

- name: { en: Sun domain, fr: Domaine du Soleil }
  type: ability
  icon: sun
  tags: [domain]
  automated: false
  notes:
    en: "Left to the GM: channel resistance does not count against you."
    fr: "À la charge du MJ : la résistance à la canalisation ne compte pas contre vous."
  traits:
    - { kind: spellList, classId: cleric, list: sunDomain }
    - { kind: reservedSlot, classId: cleric, list: sunDomain }
    - { kind: amplify, amount: "@classLevel", when: [descriptor:channel, descriptor:positive] }
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.nimbusOfLight] }] }

- name: { en: Travel domain, fr: Domaine du Voyage }
  type: ability
  icon: walking-boot
  tags: [domain]
  notes:
    en: Agile feet lets you ignore difficult terrain.
    fr: Pieds agiles vous fait ignorer le terrain difficile.
  traits:
    - { kind: spellList, classId: cleric, list: travelDomain }
    - { kind: reservedSlot, classId: cleric, list: travelDomain }
    - { kind: modifier, to: speed.land, value: 10 }
    - { kind: resource, id: hop, max: 10*@classLevel, when: ["@classLevel>=8"] }
  actions:
    - name: { en: Agile feet, fr: Pieds agiles }
      nature: su
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: personal }
      activation: free
      effects: [{ kind: buff, traits: [], duration: 1 round }]
    - id: hop
      name: { en: Dimensional hop, fr: Saut dimensionnel }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=8"]
      activation: move
      range: { type: fixed, feet: 600 }
      maxTargets: 0
      inputs:
        - { id: east, name: { en: Feet east, fr: Pieds vers l’est }, initial: 0 }
        - { id: south, name: { en: Feet south, fr: Pieds vers le sud }, initial: 0 }
      effects:
        - kind: spend
          resource: hop
          amount: max(@input.east,0-@input.east,@input.south,0-@input.south)
        - { kind: teleport, east: "@input.east", south: "@input.south" }

- name: { en: Trickery domain, fr: Domaine de la Duperie }
  type: ability
  icon: domino-mask
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: trickeryDomain }
    - { kind: reservedSlot, classId: cleric, list: trickeryDomain }
    - { kind: classSkills, skills: [bluff, disguise, stealth] }
  actions:
    - name: { en: Copycat, fr: Imitation }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: personal }
      activation: move
      school: illusion
      effects: [{ kind: buff, traits: [{ kind: decoys, count: 1, nearMiss: 5 }], duration: "@classLevel rounds" }]
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.mastersIllusion] }] }

- name: { en: War domain, fr: Domaine de la Guerre }
  type: ability
  icon: crossed-swords
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: warDomain }
    - { kind: reservedSlot, classId: cleric, list: warDomain }
  actions:
    - name: { en: Battle rage, fr: Rage de bataille }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: reach }
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: damage, value: "max(1,floor(@classLevel/2))", when: [melee] }]
          duration: 1 round
  advancement: { steps: [{ id: level8, at: 8, grant: [ability.weaponMaster] }] }

- name: { en: Water domain, fr: Domaine de l’Eau }
  type: ability
  icon: water-drop
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: waterDomain }
    - { kind: reservedSlot, classId: cleric, list: waterDomain }
    - kind: energyResistance
      type: cold
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [cold], when: ["@classLevel>=20"] }
  actions:
    - name: { en: Icicle, fr: Stalactite }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [cold]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: cold }]

- name: { en: Weather domain, fr: Domaine du Climat }
  type: ability
  icon: lightning-storm
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: weatherDomain }
    - { kind: reservedSlot, classId: cleric, list: weatherDomain }
    - { kind: resource, id: bolts, max: "@classLevel", when: ["@classLevel>=8"] }
  actions:
    - name: { en: Storm burst, fr: Rafale d’orage }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@wis)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      effects:
        - { kind: damage, amount: 1d6+floor(@classLevel/2), type: untyped, nonlethal: true }
        - { kind: buff, traits: [{ kind: modifier, to: attack, value: -2 }], duration: 1 round }
    - id: lightning
      name: { en: Lightning lord, fr: Seigneur de la foudre }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=8"]
      descriptors: [electricity]
      range: { type: medium }
      inputs: [{ id: bolts, name: { en: Bolts, fr: Éclairs }, initial: 1, max: "@classLevel" }]
      maxTargets: "@input.bolts"
      resistible: true
      save: { type: ref, dc: 13+@wis, onSuccess: half }
      effects:
        - { kind: spend, resource: bolts, amount: "@input.bolts" }
        - { kind: damage, amount: 3d6, type: electricity }

- name: { en: Speak with animals (domain), fr: Communication avec les animaux (domaine) }
  key: animalSpeech
  type: ability
  icon: talk
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: 3+@classLevel
      effects: [{ kind: buff, traits: [] }]

- name: { en: Charming smile, fr: Sourire charmeur }
  type: ability
  icon: smitten
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: sp
      range: { type: close }
      usesPerDay: "@classLevel"
      casterLevel: "@classLevel"
      activation: swift
      school: enchantment
      descriptors: [mindAffecting, charm]
      affects: [foe:type:humanoid]
      resistible: true
      save: { type: will, dc: 10+floor(@classLevel/2)+@wis }
      effects: [{ kind: buff, onSelf: true, traits: [] }, { kind: condition, id: charmed }]

- name: { en: Eyes of darkness, fr: Yeux des ténèbres }
  type: ability
  icon: night-vision
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: floor(@classLevel/2)
      effects: [{ kind: buff, traits: [{ kind: sense, sense: darkvision }] }]

- name: { en: Destructive aura, fr: Aura de destruction }
  type: ability
  icon: spiky-explosion
  automated: false
  notes:
    en: "It is given to attackers inside the aura. The rule counts where the target stands: the GM corrects the rest."
    fr: "Elle est donnée aux attaquants situés dans l’aura. La règle tient compte de la place de la cible : le MJ corrige le reste."
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: all
          traits:
            - { kind: modifier, to: damage, value: floor(@classLevel/2), type: morale }
            - { kind: sureCritical }

- name: { en: Divine presence, fr: Présence divine }
  type: ability
  icon: angel-outfit
  automated: false
  notes:
    en: It ends for whoever attacks, and for all if you do.
    fr: Elle cesse pour quiconque attaque, et pour tous si c’est vous.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: allies
          traits: [{ kind: deterrent, dc: 10+floor(@classLevel/2)+@wis }]

- name: { en: Remote viewing, fr: Vision à distance }
  type: ability
  icon: crystal-ball
  automated: false
  notes: { en: As clairaudience or clairvoyance., fr: Comme clairaudience ou clairvoyance. }
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - { nature: su, range: { type: personal }, usesPerDay: "@classLevel", effects: [{ kind: buff, traits: [] }] }

- name: { en: Liberation, fr: Libération }
  type: ability
  icon: breaking-chain
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      activation: free
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [paralysis, entangled, grappled] }] }]

- name: { en: Freedom’s call, fr: Appel de la liberté }
  type: ability
  icon: freedom-dove
  automated: false
  notes:
    en: It keeps these conditions off. The GM sets aside those already there.
    fr: Il empêche ces états. Le MJ suspend ceux qui sont déjà là.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: allies
          traits:
            - { kind: immunity, to: [confused, grappled, frightened, panicked, paralyzed, pinned, shaken] }

- name: { en: Aura of madness, fr: Aura de folie }
  type: ability
  icon: brain-freeze
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      descriptors: [mindAffecting]
      save: { type: will, dc: 10+floor(@classLevel/2)+@wis }
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: enemies
          immunity: 1 day
          effects: [{ kind: condition, id: confused, duration: 1 round }]

- name: { en: Wooden fist, fr: Poing de bois }
  type: ability
  icon: root-tip
  automated: false
  notes:
    en: The GM makes your unarmed damage lethal.
    fr: Le MJ rend létaux vos dégâts à mains nues.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: max(0,3+@wis)
      activation: free
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: improvedUnarmedStrike }
            - { kind: modifier, to: damage, value: "max(1,floor(@classLevel/2))", when: [tag:unarmed] }

- name: { en: Bramble armor, fr: Armure de ronces }
  type: ability
  icon: thorny-vine
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      activation: free
      effects:
        - kind: buff
          traits:
            - kind: backlash
              effects: [{ kind: damage, amount: "1d6+floor(max(@class.cleric,@class.druid)/2)", type: piercing }]

- name: { en: Aura of protection, fr: Aura de protection }
  type: ability
  icon: shield-echoes
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: allies
          traits:
            - { kind: modifier, to: ac, value: floor((@classLevel-4)/4), type: deflection }
            - { kind: energyResistance, type: acid, amount: "5+5*min(1,floor(@classLevel/14))" }
            - { kind: energyResistance, type: cold, amount: "5+5*min(1,floor(@classLevel/14))" }
            - { kind: energyResistance, type: electricity, amount: "5+5*min(1,floor(@classLevel/14))" }
            - { kind: energyResistance, type: fire, amount: "5+5*min(1,floor(@classLevel/14))" }
            - { kind: energyResistance, type: sonic, amount: "5+5*min(1,floor(@classLevel/14))" }

- name: { en: Ward against death, fr: Protection contre la mort (domaine) }
  type: ability
  icon: tombstone
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: all
          whom: [self:state:living]
          traits: [{ kind: deathWard }, { kind: immunity, to: [death, energyDrain] }]

- name: { en: Might of the gods, fr: Puissance des dieux }
  type: ability
  icon: muscle-up
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      activation: free
      effects:
        - kind: buff
          traits:
            - kind: modifier
              to: skill
              value: floor(@classLevel/2)
              type: enhancement
              when: [ability:str]
            - { kind: modifier, to: check.str, value: floor(@classLevel/2), type: enhancement }

- name: { en: Nimbus of light, fr: Nimbe de lumière }
  type: ability
  icon: sun
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      descriptors: [light]
      effects:
        - kind: buff
          traits:
            - { kind: light, bright: 60, dim: 120 }
            - kind: aura
              feet: 30
              whom: [self:type:undead]
              trigger: turn
              effects: [{ kind: damage, amount: "@class.cleric", type: untyped }]

- name: { en: Master’s illusion, fr: Illusion du maître }
  type: ability
  icon: duality-mask
  automated: false
  notes:
    en: As veil, on you and allies within 30 ft.
    fr: Comme voile, sur vous et les alliés à 9 m ou moins.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - { nature: su, range: { type: personal }, usesPerDay: "@classLevel", effects: [{ kind: buff, traits: [] }] }

- name: { en: Weapon master, fr: Maître d’armes }
  type: ability
  icon: sword-array
  automated: false
  notes:
    en: You have one combat feat for which you qualify.
    fr: Vous disposez d’un don de combat dont vous remplissez les conditions.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      activation: swift
      effects: [{ kind: buff, traits: [] }]
