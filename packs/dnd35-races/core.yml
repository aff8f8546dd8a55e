- name: { en: Human, fr: Humain }
  type: race
  icon: person
  advancement:
    body: { subtypes: [human] }
    steps: [{ id: bonusFeat, pick: { type: feat, without: [monster] } }]
  traits:
    - { kind: modifier, to: skillPoints, value: 1, type: racial }
    - { kind: favoredClass, classId: any }

- name: { en: Dwarf, fr: Nain }
  type: race
  icon: dwarf-face
  automated: false
  notes:
    en: "Add +2 to Search for stonework, which a dwarf notices within 10 ft. unasked, and to Appraise and Craft for stone or metal. Speaks Dwarven."
    fr: "Ajoutez +2 en Fouille pour la maçonnerie, qu’un nain remarque de lui-même à 3 m, et en Estimation et Artisanat pour la pierre ou le métal. Parle le nain."
  advancement:
    body: { subtypes: [dwarf], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: con, value: 2, type: racial }
    - { kind: modifier, to: cha, value: -2, type: racial }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: quality, id: steadySpeed }
    - { kind: modifier, to: stability, value: 4, type: racial }
    - { kind: modifier, to: save, value: 2, type: racial, when: ["descriptor:poison|kind:spell|kind:sp"] }
    - { kind: modifier, to: attack, value: 1, type: racial, when: ["foe:subtype:orc|foe:subtype:goblinoid"] }
    - { kind: modifier, to: ac, value: 4, type: dodge, when: ["foe:type:giant"] }
    - { kind: favoredClass, classId: fighter }
    - { kind: proficiency, familiar: [dwarvenWaraxe, dwarvenUrgrosh] }

- name: { en: Elf, fr: Elfe }
  type: race
  icon: woman-elf-face
  notes:
    en: "Gets a Search check on passing within 5 ft. of a hidden door. Speaks Elven."
    fr: "A droit à un test de Fouille en passant à 1,50 m d’une porte dérobée. Parle l’elfe."
  advancement:
    body: { subtypes: [elf] }
  traits:
    - { kind: modifier, to: dex, value: 2, type: racial }
    - { kind: modifier, to: con, value: -2, type: racial }
    - { kind: sense, sense: lowLight }
    - { kind: immunity, to: [sleep], when: ["!descriptor:poison"] }
    - { kind: modifier, to: save, value: 2, type: racial, when: [school:enchantment] }
    - { kind: modifier, to: skill.listen, value: 2, type: racial }
    - { kind: modifier, to: skill.search, value: 2, type: racial }
    - { kind: modifier, to: skill.spot, value: 2, type: racial }
    - { kind: favoredClass, classId: wizard }
    - { kind: proficiency, weapons: [longsword, rapier, longbow, shortbow] }

- name: { en: Gnome, fr: Gnome }
  type: race
  icon: bad-gnome
  automated: false
  notes:
    en: "Add +1 to attacks against kobolds. Speaks Gnome."
    fr: "Ajoutez +1 aux attaques contre les kobolds. Parle le gnome."
  advancement:
    body: { size: small, subtypes: [gnome], speeds: { land: 20 } }
    steps: [{ id: magic, when: ["@score.cha>=10"], grant: [ability.gnomeMagic] }]
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: con, value: 2, type: racial }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: sense, sense: lowLight }
    - { kind: modifier, to: save, value: 2, type: racial, when: [school:illusion] }
    - { kind: modifier, to: dc, value: 1, type: racial, when: [school:illusion, kind:spell] }
    - { kind: modifier, to: attack, value: 1, type: racial, when: ["foe:subtype:goblinoid"] }
    - { kind: modifier, to: ac, value: 4, type: dodge, when: ["foe:type:giant"] }
    - { kind: modifier, to: skill.listen, value: 2, type: racial }
    - { kind: modifier, to: skill.craftAlchemy, value: 2, type: racial }
    - { kind: favoredClass, classId: bard }
    - { kind: proficiency, familiar: [gnomeHookedHammer] }
  actions:
    - id: speakWithAnimals
      name: { en: Speak with burrowing mammals, fr: Communication avec les mammifères fouisseurs }
      nature: sp
      school: divination
      level: 1
      casterLevel: 1
      usesPerDay: 1
      range: { type: personal }
      duration: { time: 1 minute }

- name: { en: Gnome Magic, fr: Magie gnome }
  type: ability
  icon: sparkles
  automated: false
  notes:
    en: "Small lights, false sounds and parlour tricks, each once a day. The GM says what comes of them."
    fr: "Petites lumières, bruits factices et tours de passe-passe, une fois par jour chacun. Le MJ dit ce qu’il en advient."
  actions:
    - id: dancingLights
      name: { en: Dancing lights, fr: Lumières dansantes }
      nature: sp
      school: evocation
      casterLevel: 1
      usesPerDay: 1
      range: { type: medium }
      maxTargets: 0
      duration: { time: 1 minute, dismissible: true }
    - id: ghostSound
      name: { en: Ghost sound, fr: Son imaginaire }
      nature: sp
      school: illusion
      casterLevel: 1
      usesPerDay: 1
      range: { type: close }
      maxTargets: 0
      duration: { time: "@casterLevel rounds", dismissible: true }
    - id: prestidigitation
      name: { en: Prestidigitation, fr: Prestidigitation }
      nature: sp
      casterLevel: 1
      usesPerDay: 1
      range: { type: personal }
      duration: { time: 1 hour }

- name: { en: Half-Elf, fr: Demi-elfe }
  type: race
  icon: elf-ear
  notes: { en: Speaks Elven., fr: Parle l’elfe. }
  advancement:
    body: { subtypes: [elf] }
  traits:
    - { kind: sense, sense: lowLight }
    - { kind: immunity, to: [sleep], when: ["!descriptor:poison"] }
    - { kind: modifier, to: save, value: 2, type: racial, when: [school:enchantment] }
    - { kind: modifier, to: skill.listen, value: 1, type: racial }
    - { kind: modifier, to: skill.search, value: 1, type: racial }
    - { kind: modifier, to: skill.spot, value: 1, type: racial }
    - { kind: modifier, to: skill.diplomacy, value: 2, type: racial }
    - { kind: modifier, to: skill.gatherInformation, value: 2, type: racial }
    - { kind: favoredClass, classId: any }

- name: { en: Half-Orc, fr: Demi-orque }
  type: race
  icon: orc-head
  notes:
    en: Starts with an Intelligence of at least 3. Speaks Orc.
    fr: Commence avec au moins 3 en Intelligence. Parle l’orque.
  advancement:
    body: { subtypes: [orc] }
  traits:
    - { kind: modifier, to: str, value: 2, type: racial }
    - { kind: modifier, to: int, value: -2, type: racial }
    - { kind: modifier, to: cha, value: -2, type: racial }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: favoredClass, classId: barbarian }

- name: { en: Halfling, fr: Halfelin }
  type: race
  icon: barefoot
  notes: { en: Speaks Halfling., fr: Parle le halfelin. }
  advancement:
    body: { size: small, subtypes: [halfling], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: dex, value: 2, type: racial }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: save, value: 1, type: racial }
    - { kind: modifier, to: save, value: 2, type: morale, when: [descriptor:fear] }
    - { kind: modifier, to: attack, value: 1, type: racial, when: [ranged, kind:weapon, "!tag:bow", "!tag:crossbow"] }
    - { kind: modifier, to: skill.climb, value: 2, type: racial }
    - { kind: modifier, to: skill.jump, value: 2, type: racial }
    - { kind: modifier, to: skill.listen, value: 2, type: racial }
    - { kind: modifier, to: skill.moveSilently, value: 2, type: racial }
    - { kind: favoredClass, classId: rogue }
