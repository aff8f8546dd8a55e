- name: { en: Positive energy, fr: Énergie positive }
  type: ability
  icon: sunbeams
  tags: [clericEnergy]
  traits: [{ kind: convertsSpells, classId: cleric, tag: cure }]
  advancement:
    steps:
      - { id: cureMinorWounds, at: 1, grant: [spell.cureMinorWounds] }
      - { id: cureLightWounds, at: 1, grant: [spell.cureLightWounds] }
      - { id: cureModerateWounds, at: 3, grant: [spell.cureModerateWounds] }
      - { id: cureSeriousWounds, at: 5, grant: [spell.cureSeriousWounds] }
      - { id: cureCriticalWounds, at: 7, grant: [spell.cureCriticalWounds] }
      - { id: massCureLightWounds, at: 9, grant: [spell.massCureLightWounds] }
      - { id: massCureModerateWounds, at: 11, grant: [spell.massCureModerateWounds] }
      - { id: massCureSeriousWounds, at: 13, grant: [spell.massCureSeriousWounds] }
      - { id: massCureCriticalWounds, at: 15, grant: [spell.massCureCriticalWounds] }

- name: { en: Negative energy, fr: Énergie négative }
  type: ability
  icon: evil-moon
  tags: [clericEnergy]
  traits: [{ kind: convertsSpells, classId: cleric, tag: inflict }]
  advancement:
    steps:
      - { id: inflictMinorWounds, at: 1, grant: [spell.inflictMinorWounds] }
      - { id: inflictLightWounds, at: 1, grant: [spell.inflictLightWounds] }
      - { id: inflictModerateWounds, at: 3, grant: [spell.inflictModerateWounds] }
      - { id: inflictSeriousWounds, at: 5, grant: [spell.inflictSeriousWounds] }
      - { id: inflictCriticalWounds, at: 7, grant: [spell.inflictCriticalWounds] }
      - { id: massInflictLightWounds, at: 9, grant: [spell.massInflictLightWounds] }
      - { id: massInflictModerateWounds, at: 11, grant: [spell.massInflictModerateWounds] }
      - { id: massInflictSeriousWounds, at: 13, grant: [spell.massInflictSeriousWounds] }
      - { id: massInflictCriticalWounds, at: 15, grant: [spell.massInflictCriticalWounds] }

- name: { en: Air domain, fr: Domaine de l’Air }
  type: ability
  icon: whirlwind
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: airDomain }
    - { kind: reservedSlot, classId: cleric, list: airDomain }
    - { kind: resource, id: elementTurning, max: "max(0,3+@cha)" }
  actions:
    - id: turn
      name: { en: Turn earth creatures, fr: Renvoi des créatures de la Terre }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: turn, against: [self:subtype:earth] }
    - id: rebuke
      name: { en: Rebuke air creatures, fr: Intimidation des créatures de l’Air }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: rebuke, against: [self:subtype:air] }

- name: { en: Earth domain, fr: Domaine de la Terre }
  type: ability
  icon: stone-block
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: earthDomain }
    - { kind: reservedSlot, classId: cleric, list: earthDomain }
    - { kind: resource, id: elementTurning, max: "max(0,3+@cha)" }
  actions:
    - id: turn
      name: { en: Turn air creatures, fr: Renvoi des créatures de l’Air }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: turn, against: [self:subtype:air] }
    - id: rebuke
      name: { en: Rebuke earth creatures, fr: Intimidation des créatures de la Terre }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: rebuke, against: [self:subtype:earth] }

- name: { en: Fire domain, fr: Domaine du Feu }
  type: ability
  icon: flame
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: fireDomain }
    - { kind: reservedSlot, classId: cleric, list: fireDomain }
    - { kind: resource, id: elementTurning, max: "max(0,3+@cha)" }
  actions:
    - id: turn
      name: { en: Turn water creatures, fr: Renvoi des créatures de l’Eau }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: turn, against: [self:subtype:water] }
    - id: rebuke
      name: { en: Rebuke fire creatures, fr: Intimidation des créatures du Feu }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: rebuke, against: [self:subtype:fire] }

- name: { en: Water domain, fr: Domaine de l’Eau }
  type: ability
  icon: water-drop
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: waterDomain }
    - { kind: reservedSlot, classId: cleric, list: waterDomain }
    - { kind: resource, id: elementTurning, max: "max(0,3+@cha)" }
  actions:
    - id: turn
      name: { en: Turn fire creatures, fr: Renvoi des créatures du Feu }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: turn, against: [self:subtype:fire] }
    - id: rebuke
      name: { en: Rebuke water creatures, fr: Intimidation des créatures de l’Eau }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: elementTurning }
        - { kind: turn, mode: rebuke, against: [self:subtype:water] }

- name: { en: Chaos domain, fr: Domaine du Chaos }
  type: ability
  icon: vortex
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: chaosDomain }
    - { kind: reservedSlot, classId: cleric, list: chaosDomain }
    - { kind: modifier, to: casterLevel, value: 1, when: [kind:spell, descriptor:chaotic] }

- name: { en: Evil domain, fr: Domaine du Mal }
  type: ability
  icon: daemon-skull
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: evilDomain }
    - { kind: reservedSlot, classId: cleric, list: evilDomain }
    - { kind: modifier, to: casterLevel, value: 1, when: [kind:spell, descriptor:evil] }

- name: { en: Good domain, fr: Domaine du Bien }
  type: ability
  icon: angel-wings
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: goodDomain }
    - { kind: reservedSlot, classId: cleric, list: goodDomain }
    - { kind: modifier, to: casterLevel, value: 1, when: [kind:spell, descriptor:good] }

- name: { en: Law domain, fr: Domaine de la Loi }
  type: ability
  icon: scales
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: lawDomain }
    - { kind: reservedSlot, classId: cleric, list: lawDomain }
    - { kind: modifier, to: casterLevel, value: 1, when: [kind:spell, descriptor:lawful] }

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
      - grant:
          - from: spell.speakWithAnimals
            type: ability
            action: { nature: sp, casterLevel: "@classLevel", components: [], usesPerDay: 1 }

- name: { en: Death domain, fr: Domaine de la Mort }
  type: ability
  icon: death-skull
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: deathDomain }
    - { kind: reservedSlot, classId: cleric, list: deathDomain }
  actions:
    - name: { en: Death touch, fr: Caresse mortelle }
      nature: su
      descriptors: [death]
      range: { type: reach }
      attack: { touch: true }
      usesPerDay: 1
      affects: [foe:state:living]
      effects:
        - kind: roll
          amount: (@classLevel)d6
          table: true
          effects: [{ kind: death, when: ["@roll>=@foe.hp"] }]

- name: { en: Destruction domain, fr: Domaine de la Destruction }
  type: ability
  icon: hammer-drop
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: destructionDomain }
    - { kind: reservedSlot, classId: cleric, list: destructionDomain }
  actions:
    - name: { en: Smite, fr: Châtiment }
      nature: su
      activation: free
      range: { type: personal }
      usesPerDay: 1
      effects:
        - kind: nextAttack
          on: [melee]
          traits: [{ kind: modifier, to: attack, value: 4 }, { kind: modifier, to: damage, value: "@classLevel" }]

- name: { en: Healing domain, fr: Domaine de la Guérison }
  type: ability
  icon: healing
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: healingDomain }
    - { kind: reservedSlot, classId: cleric, list: healingDomain }
    - { kind: modifier, to: casterLevel, value: 1, when: [kind:spell, school:conjuration, heals] }

- name: { en: Knowledge domain, fr: Domaine de la Connaissance }
  type: ability
  icon: open-book
  tags: [domain]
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
          knowledgeArchitecture,
        ]
    - { kind: modifier, to: casterLevel, value: 1, when: [kind:spell, school:divination] }

- name: { en: Luck domain, fr: Domaine de la Chance }
  type: ability
  icon: clover
  tags: [domain]
  notes:
    en: The reroll is offered on a failed attack or save.
    fr: La relance est proposée sur une attaque ou une sauvegarde ratée.
  traits:
    - { kind: spellList, classId: cleric, list: luckDomain }
    - { kind: reservedSlot, classId: cleric, list: luckDomain }
    - { kind: resource, id: luck, max: 1 }
    - { kind: secondChance, tests: [attack, save], resource: luck }

- name: { en: Magic domain, fr: Domaine de la Magie }
  type: ability
  icon: magic-swirl
  tags: [domain]
  automated: false
  notes:
    en: You use scrolls and wands as a wizard of half your cleric level.
    fr: Vous utilisez parchemins et baguettes comme un magicien de la moitié de votre niveau de prêtre.
  traits:
    - { kind: spellList, classId: cleric, list: magicDomain }
    - { kind: reservedSlot, classId: cleric, list: magicDomain }

- name: { en: Plant domain, fr: Domaine de la Flore }
  type: ability
  icon: vine-leaf
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: plantDomain }
    - { kind: reservedSlot, classId: cleric, list: plantDomain }
    - { kind: classSkills, skills: [knowledgeNature] }
    - { kind: resource, id: plantRebuking, max: "max(0,3+@cha)" }
  actions:
    - id: rebuke
      name: { en: Rebuke plants, fr: Intimidation des plantes }
      nature: su
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      effects:
        - { kind: spend, resource: plantRebuking }
        - { kind: turn, mode: rebuke, against: [self:type:plant] }

- name: { en: Protection domain, fr: Domaine de la Protection }
  type: ability
  icon: shield
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: protectionDomain }
    - { kind: reservedSlot, classId: cleric, list: protectionDomain }
  actions:
    - name: { en: Protective ward, fr: Protection divine }
      nature: su
      school: abjuration
      range: { type: reach }
      usesPerDay: 1
      effects:
        - kind: buff
          endsOn: [savingThrow]
          traits: [{ kind: modifier, to: save, value: "@classLevel", type: resistance }]
          duration: 1 hour

- name: { en: Strength domain, fr: Domaine de la Force }
  type: ability
  icon: biceps
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: strengthDomain }
    - { kind: reservedSlot, classId: cleric, list: strengthDomain }
  actions:
    - name: { en: Feat of strength, fr: Exploit physique }
      nature: su
      activation: free
      range: { type: personal }
      usesPerDay: 1
      effects:
        - kind: buff
          traits: [{ kind: modifier, to: str, value: "@classLevel", type: enhancement }]
          duration: 1 round

- name: { en: Sun domain, fr: Domaine du Soleil }
  type: ability
  icon: sun
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: sunDomain }
    - { kind: reservedSlot, classId: cleric, list: sunDomain }
  actions:
    - name: { en: Greater turning, fr: Renvoi suprême }
      nature: su
      descriptors: [positive]
      range: { type: personal }
      area: { shape: burst, feet: 60 }
      usesPerDay: 1
      effects: [{ kind: turn, mode: destroy }]

- name: { en: Travel domain, fr: Domaine du Voyage }
  type: ability
  icon: walking-boot
  tags: [domain, decision]
  traits:
    - { kind: spellList, classId: cleric, list: travelDomain }
    - { kind: reservedSlot, classId: cleric, list: travelDomain }
    - { kind: classSkills, skills: [survival] }
    - { kind: resource, id: freedom, max: "@classLevel" }
    - { kind: ongoing, resource: freedom }
  actions:
    - name: { en: Freedom of movement, fr: Liberté de mouvement }
      nature: su
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: freedom }
        - { kind: restore, descriptors: [paralysis] }
        - { kind: buff, traits: [{ kind: immunity, to: [paralysis, entangled] }] }

- name: { en: Trickery domain, fr: Domaine de la Duperie }
  type: ability
  icon: domino-mask
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: trickeryDomain }
    - { kind: reservedSlot, classId: cleric, list: trickeryDomain }
    - { kind: classSkills, skills: [bluff, disguise, hide] }

- name: { en: War domain, fr: Domaine de la Guerre }
  type: ability
  icon: crossed-swords
  tags: [domain]
  traits:
    - { kind: spellList, classId: cleric, list: warDomain }
    - { kind: reservedSlot, classId: cleric, list: warDomain }
  advancement:
    parameters:
      - id: weapon
        name: { en: Deity’s favored weapon, fr: Arme de prédilection du dieu }
        entries:
          {
            type: weapon,
            keys: [unarmedStrike],
            tags: [simple, martial, exotic],
            without: [magic, silver, coldIron, adamantine],
          }
    traits: [{ kind: proficiency, weapons: [$weapon] }]
    steps: [{ grant: ["feat.weaponFocus:$weapon"] }]
