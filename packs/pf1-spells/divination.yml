- { from: dnd35.spell.analyzeDweomer }
- { from: dnd35.spell.arcaneEye }
- { from: dnd35.spell.arcaneSight }
- { from: dnd35.spell.augury }
- from: dnd35.spell.clairaudienceClairvoyance
  actions:
    - { lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }] }

- from: dnd35.spell.commune
  actions:
    - { materialCost: 500, xp: null }

- from: dnd35.spell.communeWithNature
  actions:
    - { lists: [{ list: druid, level: 5 }, { list: ranger, level: 4 }] }

- from: dnd35.spell.comprehendLanguages
  notes:
    en: You understand speech and writing, a page a minute, but cannot use the language. Codes and magic writing stay closed.
    fr: Vous comprenez paroles et écrits, à une page par minute, sans pouvoir employer la langue. Codes et écrits magiques restent fermés.
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: cleric, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: knowledgeDomain, level: 1 }

- { from: dnd35.spell.contactOtherPlane }
- { from: dnd35.spell.detectAnimalsOrPlants }
- from: dnd35.spell.detectChaos
  actions:
    - id: study
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- from: dnd35.spell.detectEvil
  actions:
    - id: study
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- from: dnd35.spell.detectGood
  actions:
    - id: study
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- from: dnd35.spell.detectLaw
  actions:
    - id: study
      effects:
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=11", "@foe.level<=25"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=26", "@foe.level<=50"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["!foe:type:undead", "!foe:type:outsider", "@foe.level>=51"]
        - { kind: tell, text: { en: A faint aura., fr: Une aura faible. }, when: ["foe:type:undead", "@foe.level<=2"] }
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:undead", "@foe.level>=3", "@foe.level<=8"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:undead", "@foe.level>=9", "@foe.level<=20"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:undead", "@foe.level>=21"]
        - kind: tell
          text: { en: A faint aura., fr: Une aura faible. }
          when: ["foe:type:outsider", "@foe.level<=1"]
        - kind: tell
          text: { en: A moderate aura., fr: Une aura modérée. }
          when: ["foe:type:outsider", "@foe.level>=2", "@foe.level<=4"]
        - kind: tell
          text: { en: A strong aura., fr: Une aura puissante. }
          when: ["foe:type:outsider", "@foe.level>=5", "@foe.level<=10"]
        - kind: tell
          text: { en: An overwhelming aura., fr: Une aura surpuissante. }
          when: ["foe:type:outsider", "@foe.level>=11"]

- from: dnd35.spell.detectMagic
  notes:
    en: "Round by round: whether there is magic, how many auras and the strongest, then each one’s strength and place. Knowledge (arcana), DC 15 + spell level, names a school. Spellcraft identifies an item. A foot of stone, an inch of metal, a sheet of lead or 3 ft. of wood or earth stops it."
    fr: "Round après round : la présence de magie, le nombre d’auras et la plus forte, puis la force et la place de chacune. Connaissances (mystères), DD 15 + niveau du sort, en donne l’école. Art de la magie identifie un objet. 30 cm de pierre, 2,5 cm de métal, une feuille de plomb ou 0,9 m de bois ou de terre l’arrêtent."

- { from: dnd35.spell.detectPoison }
- { from: dnd35.spell.detectScrying }
- from: dnd35.spell.detectSecretDoors
  actions:
    - { lists: [{ list: bard, level: 1 }, { list: sorcerer, level: 1 }, { list: wizard, level: 1 }] }

- { from: dnd35.spell.detectSnaresAndPits }
- from: dnd35.spell.detectThoughts
  actions:
    - lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
        - { list: knowledgeDomain, level: 2 }

- { from: dnd35.spell.detectUndead }
- from: dnd35.spell.discernLies
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: paladin, level: 3 }, { list: nobilityDomain, level: 4 }] }

- from: dnd35.spell.discernLocation
  actions:
    - lists:
        - { list: cleric, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
        - { list: knowledgeDomain, level: 8 }

- { from: dnd35.spell.divination }
- from: dnd35.spell.findThePath
  notes:
    en: The subject knows the shortest way to a notable place on this plane, and what to do on the way. It warns of no guards. It gets out of a maze spell in a round.
    fr: Le sujet connaît le plus court chemin vers un lieu notable de ce plan, et les gestes à faire en route. Rien n’avertit des gardiens. Il sort d’un dédale en un round.

- from: dnd35.spell.findTraps
  notes:
    en: The bonus is only for traps. You get a check whenever one is within 10 ft.
    fr: Le bonus ne vaut que pour les pièges. Vous avez droit à un test dès qu’il y en a un à 3 m.
  actions:
    - effects:
        - kind: buff
          traits: [{ kind: modifier, to: skill.perception, value: "min(10,floor(@casterLevel/2))", type: insight }]

- from: dnd35.spell.foresight
  actions:
    - lists:
        - { list: druid, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: knowledgeDomain, level: 9 }

- { from: dnd35.spell.greaterArcaneSight }
- { from: dnd35.spell.greaterPryingEyes }
- { from: dnd35.spell.greaterScrying }
- { from: dnd35.spell.guidance }
- from: dnd35.spell.identify
  notes:
    en: It works as detect magic. The bonus is for the properties of items that you hold, artifacts apart.
    fr: Agit comme détection de la magie. Le bonus vaut pour les propriétés des objets que vous tenez, hors artefacts.
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: magicDomain, level: 1 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: cone, feet: 60 }
      duration: { time: 3*@casterLevel rounds, dismissible: true }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: skill.spellcraft, value: 10, type: enhancement }], onSelf: true }
      materialCost: null
      activation: null
      time: null

- { from: dnd35.spell.knowDirection }
- from: dnd35.spell.legendLore
  actions:
    - lists:
        - { list: bard, level: 4 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: knowledgeDomain, level: 7 }

- { from: dnd35.spell.locateCreature }
- { from: dnd35.spell.locateObject }
- from: dnd35.spell.momentOfPrescience
  actions:
    - { lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }, { list: luckDomain, level: 8 }] }

- { from: dnd35.spell.pryingEyes }
- { from: dnd35.spell.readMagic }
- { from: dnd35.spell.scrying }
- { from: dnd35.spell.seeInvisibility }
- { from: dnd35.spell.speakWithAnimals }
- { from: dnd35.spell.speakWithPlants }
- { from: dnd35.spell.status }
- { from: dnd35.spell.stoneTell }
- from: dnd35.spell.telepathicBond
  actions:
    - { lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: communityDomain, level: 5 }] }

- { from: dnd35.spell.tongues }
- from: dnd35.spell.trueSeeing
  actions:
    - lists:
        - { list: cleric, level: 5 }
        - { list: druid, level: 7 }
        - { list: sorcerer, level: 6 }
        - { list: wizard, level: 6 }
        - { list: knowledgeDomain, level: 5 }

- from: dnd35.spell.trueStrike
  actions:
    - lists:
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: destructionDomain, level: 1 }
        - { list: luckDomain, level: 1 }

- from: dnd35.spell.vision
  actions:
    - components: [verbal, somatic, material, focus]
      materialCost: 250
      effects: [{ kind: condition, id: fatigued }]
      xp: null
