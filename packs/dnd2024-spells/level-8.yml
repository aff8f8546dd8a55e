- name: { en: Animal Shapes, fr: Métamorphose animale }
  type: spell
  icon: bear-face
  level: 8
  notes:
    en: "The form is picked among the world’s creatures: import it from the bestiary first. A target can end it with a Bonus Action."
    fr: "La forme se choisit parmi les créatures du monde : importez-la d’abord du bestiaire. Une cible peut y mettre fin par une action Bonus."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 8 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      needsSight: true
      willing: true
      duration: { time: 24 hours }
      effects: [{ kind: polymorph, types: [beast], challenge: 4, largest: 1, keepsMind: true }]

- name: { en: Antimagic Field, fr: Champ antimagie }
  type: spell
  icon: magic-shield
  level: 8
  automated: false
  notes:
    en: "Take conjured creatures off the board while they are inside. Portals close, and what an Artifact or a deity cast goes on."
    fr: "Ôtez du plateau les créatures invoquées tant qu’elles s’y trouvent. Les portails se ferment, et ce qu’a lancé un artefact ou une divinité persiste."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }
      effects:
        - kind: zone
          follows: true
          feet: 10
          conditions: [antimagic]

- name: { en: Antipathy/Sympathy, fr: Aversion/attirance }
  type: spell
  icon: magnet
  level: 8
  automated: false
  notes:
    en: "Pick a thing or creature up to Huge, and a kind of creature. Those that come within 120 ft save, or must flee it or draw near it. They save again on ending a turn beyond 120 ft, or if it hurts them; success protects for a minute."
    fr: "Choisissez une chose ou une créature jusqu’à TG, et une sorte de créatures. Celles qui viennent à 36 m font la sauvegarde, ou doivent la fuir ou s’en approcher. Elles la refont en finissant un tour au-delà de 36 m, ou si elle les blesse ; une réussite protège une minute."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: enchantment
      lists: [{ list: bard, level: 8 }, { list: druid, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 10 days }
    - id: near
      name: { en: A creature comes near, fr: Une créature approche }
      when: [running]
      nature: spell
      activation: free
      school: enchantment
      save: { type: wis }
      variants:
        - { id: antipathy, name: { en: Antipathy, fr: Aversion }, effects: [{ kind: condition, id: frightened }] }
        - { id: sympathy, name: { en: Sympathy, fr: Attirance }, effects: [{ kind: condition, id: charmed }] }

- name: { en: Befuddlement, fr: Aliénation }
  type: spell
  icon: brain-freeze
  level: 8
  automated: false
  notes:
    en: The victim cannot take the Magic action either. It saves again every 30 days.
    fr: La victime ne peut pas non plus entreprendre l’action Magie. Elle refait la sauvegarde tous les 30 jours.
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 8 }
        - { list: druid, level: 8 }
        - { list: warlock, level: 8 }
        - { list: wizard, level: 8 }
      descriptors: [befuddling]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      maxTargets: 1
      needsSight: true
      save: { type: int, onSuccess: half }
      effects:
        - { kind: damage, amount: 10d12, type: psychic }
        - { kind: buff, traits: [{ kind: quality, id: noSpells }], when: ["!saved"] }

- name: { en: Clone, fr: Clone }
  type: spell
  icon: shadow-follower
  level: 8
  automated: false
  notes:
    en: "A spare body, as young as you like, ripens in its vessel in 120 days. From then on, if the original dies, its willing soul wakes there with all its mind and none of its gear."
    fr: "Un corps de rechange, aussi jeune que voulu, mûrit 120 jours dans sa cuve. Dès lors, si l’original meurt, son âme consentante s’y éveille avec tout son esprit et sans son équipement."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: necromancy
      lists: [{ list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      materialCost: 3000
      range: { type: reach }
      maxTargets: 0

- name: { en: Control Weather, fr: Contrôle du climat }
  type: spell
  icon: sun-cloud
  level: 8
  automated: false
  notes:
    en: "While you stay outdoors, shift rain, warmth and wind for 5 miles by one step each (five from clear to blizzard, six from heat wave to frost, five from calm to storm). Each change takes 1d4 × 10 minutes."
    fr: "Tant que vous restez dehors, décalez d’un cran pluie, chaleur et vent sur 7,5 km (cinq crans du ciel clair au blizzard, six de la canicule au gel, cinq du calme à la tempête). Chaque changement prend 1d4 × 10 minutes."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: transmutation
      lists: [{ list: cleric, level: 8 }, { list: druid, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 8 hours, concentration: true }

- name: { en: Demiplane, fr: Demi-plan }
  type: spell
  icon: doorway
  level: 8
  automated: false
  notes:
    en: "A door opens on a bare 30-ft room outside the world: a new one, one of yours, or another’s that you know well. What is left there stays; creatures may choose to tumble out Prone at the end."
    fr: "Une porte s’ouvre sur une salle nue de 9 m hors du monde : nouvelle, déjà vôtre, ou celle d’un autre que vous connaissez bien. Ce qu’on y laisse y reste ; à la fin, une créature peut choisir d’en tomber, À terre."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: sorcerer, level: 8 }, { list: warlock, level: 8 }, { list: wizard, level: 8 }]
      components: [somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 1 hour }

- name: { en: Dominate Monster, fr: Domination de monstre }
  type: spell
  icon: puppet
  level: 8
  automated: false
  notes:
    en: "On your turn you give it orders by thought, on the same plane; without any it looks after itself. Making it react costs your own Reaction."
    fr: "À votre tour, vous lui dictez vos ordres par la pensée, sur le même plan ; sans ordre, elle veille sur elle-même. La faire réagir vous coûte votre Réaction."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: warlock, level: 8 }
        - { list: wizard, level: 8 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { time: 1 hour, concentration: true }
      effects:
        - { kind: condition, id: charmed, traits: [{ kind: repeatSave, on: damage }] }
        - { kind: saveTwist, twist: advantage, when: [fighting] }
        - { kind: longer, slot: 9, time: 8 hours }

- name: { en: Earthquake, fr: Tremblement de terre }
  type: spell
  icon: earth-crack
  level: 8
  automated: false
  notes:
    en: "Shake again as each of your turns ends. Each tremor deals buildings 50 damage; a fallen one buries those within half its height. After the first turn, 1d6 chasms may cross the area, 10 ft wide and 1d10 × 10 deep (Dexterity save or fall in)."
    fr: "Secouez de nouveau chaque fois que votre tour s’achève. Chaque secousse inflige 50 dégâts aux bâtiments ; celui qui croule ensevelit à la moitié de sa hauteur. Après le premier tour, 1d6 failles peuvent barrer la zone, larges de 3 m et profondes de 1d10 × 3 m (Dextérité ou chute)."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: cleric, level: 8 }, { list: druid, level: 8 }, { list: sorcerer, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 500 }
      area: { shape: sphere, feet: 100 }
      save: { type: dex }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: condition, id: prone }
        - { kind: end, names: [concentrating], when: [foe:concentrating] }
        - { kind: zone, conditions: [difficultTerrain] }
        - { kind: sustain }
    - id: again
      name: { en: Another tremor, fr: Nouvelle secousse }
      when: [running]
      nature: spell
      activation: free
      school: transmutation
      area: { shape: sphere, feet: 100 }
      save: { type: dex }
      effects: [{ kind: condition, id: prone }, { kind: end, names: [concentrating], when: [foe:concentrating] }]
    - id: collapse
      name: { en: Collapse, fr: Effondrement }
      when: [running]
      nature: spell
      activation: free
      school: transmutation
      save: { type: dex, onSuccess: half }
      effects:
        - { kind: damage, amount: 12d6, type: bludgeoning }
        - { kind: condition, id: restrained, escape: 20, duration: 1 day, when: ["!saved"] }
        - { kind: condition, id: prone, when: ["!saved"] }

- name: { en: Glibness, fr: Bagou }
  type: spell
  icon: lips
  level: 8
  notes:
    en: Magic that tests for truth always finds you honest.
    fr: Toute magie de vérité vous trouve sincère.
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 8 }, { list: warlock, level: 8 }]
      components: [verbal]
      range: { type: personal }
      duration: { time: 1 hour }
      effects: [{ kind: buff, traits: [{ kind: leastRoll, to: [check.cha], face: 15 }] }]

- name: { en: Holy Aura, fr: Aura sacrée }
  type: spell
  icon: beams-aura
  level: 8
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 8 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: personal }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: allies
          traits:
            - { kind: advantage, to: [save] }
            - { kind: disadvantage, to: [attacked] }
            - kind: retort
              effects: [{ kind: save, type: con, effects: [{ kind: condition, id: blinded, until: targetTurnEnd }] }]
              when: [melee, foe:type:fiend|foe:type:undead]

- name: { en: Incendiary Cloud, fr: Nuage incendiaire }
  type: spell
  icon: smoking-volcano
  level: 8
  notes:
    en: A strong wind clears it.
    fr: Un vent fort le disperse.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 8 }, { list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 150 }
      area: { shape: sphere, feet: 20 }
      save: { type: dex, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: 10d8, type: fire }]
          conditions: [heavilyObscured]
          trigger: enterOrEnd
        - kind: sustain
          traits: [{ kind: recurring, on: turnStart, effects: [{ kind: moveZone, feet: 10, away: true }] }]

- name: { en: Maze, fr: Dédale }
  type: spell
  icon: maze
  level: 8
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: outOfReach }, { kind: struggle, figure: skill.investigation, dc: 20 }] }]

- name: { en: Mind Blank, fr: Esprit impénétrable }
  type: spell
  icon: brain-dump
  level: 8
  automated: false
  notes:
    en: "No magic, not even Wish, reads, finds, watches or rules its mind."
    fr: "Aucune magie, pas même Souhait, ne la lit, ne la trouve, ne l’épie ni ne régit son esprit."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: bard, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 24 hours }
      effects: [{ kind: buff, traits: [{ kind: immunity, to: [psychic, charmed] }] }]

- name: { en: Power Word Stun, fr: Mot de pouvoir étourdissant }
  type: spell
  icon: knocked-out-stars
  level: 8
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: warlock, level: 8 }
        - { list: wizard, level: 8 }
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      effects:
        - kind: condition
          id: stunned
          traits: [{ kind: repeatSave, on: turnEnd, save: con, dc: "@dc" }]
          when: ["@foe.hp<=150"]
        - { kind: buff, traits: [{ kind: quality, id: immobile }], until: userTurnStart, when: ["@foe.hp>=151"] }

- name: { en: Sunburst, fr: Éclat du soleil }
  type: spell
  icon: sun-radiations
  level: 8
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists:
        - { list: cleric, level: 8 }
        - { list: druid, level: 8 }
        - { list: sorcerer, level: 8 }
        - { list: wizard, level: 8 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      area: { shape: sphere, feet: 60 }
      save: { type: con, onSuccess: half }
      effects:
        - { kind: damage, amount: 12d6, type: radiant }
        - { kind: condition, id: blinded, duration: 1 minute, repeatSave: true, when: ["!saved"] }
        - { kind: dispelDarkness, level: 9 }

- name: { en: Tsunami, fr: Tsunami }
  type: spell
  icon: big-wave
  level: 8
  automated: false
  notes:
    en: "The wave is 300 ft high. As each of your turns starts it rolls on 50 ft with all that is in it, and loses 50 ft. Swimming in it takes Athletics against your DC; who leaves it falls."
    fr: "La vague fait 90 m de haut. Au début de chacun de vos tours, elle avance de 15 m avec son contenu, et perd 15 m. Y nager exige Athlétisme contre votre DD ; qui en sort tombe."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: conjuration
      lists: [{ list: druid, level: 8 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 5280 }
      area: { shape: line, feet: 300, width: 50 }
      save: { type: str, onSuccess: half }
      duration: { time: 6 rounds, concentration: true }
      effects: [{ kind: damage, amount: 6d10, type: bludgeoning }, { kind: sustain }]
    - id: again
      name: { en: The wave rolls on, fr: La vague avance }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      area: { shape: line, feet: 300, width: 50 }
      affects: ["@foe.size<=2"]
      save: { type: str }
      effects: [{ kind: damage, amount: (6-@round)d10, type: bludgeoning }]
