- name: { en: No speciality, fr: Généraliste }
  key: generalist
  type: ability
  icon: spell-book
  tags: [arcaneSchool]

- name: { en: Abjuration specialist, fr: "Spécialiste : Abjuration" }
  type: ability
  icon: magic-shield
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: abjuration, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:abjuration] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [conjuration, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Conjuration specialist, fr: "Spécialiste : Invocation" }
  type: ability
  icon: magic-portal
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: conjuration, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:conjuration] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [abjuration, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Divination specialist, fr: "Spécialiste : Divination" }
  type: ability
  icon: crystal-ball
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: divination, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:divination] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 1
        choose:
          terms: School
          among: [abjuration, conjuration, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Enchantment specialist, fr: "Spécialiste : Enchantement" }
  type: ability
  icon: charm
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: enchantment, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:enchantment] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Evocation specialist, fr: "Spécialiste : Évocation" }
  type: ability
  icon: fireball
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: evocation, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:evocation] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, enchantment, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Illusion specialist, fr: "Spécialiste : Illusion" }
  type: ability
  icon: shadow-follower
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: illusion, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:illusion] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, enchantment, evocation, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Necromancy specialist, fr: "Spécialiste : Nécromancie" }
  type: ability
  icon: raise-skeleton
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: necromancy, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:necromancy] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, enchantment, evocation, illusion, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Transmutation specialist, fr: "Spécialiste : Transmutation" }
  type: ability
  icon: potion-ball
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: transmutation, adds: true }
    - { kind: modifier, to: skill.spellcraft, value: 2, when: [school:transmutation] }
  advancement:
    steps:
      - id: banned
        name: { en: Prohibited schools, fr: Écoles interdites }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, enchantment, evocation, illusion, necromancy]
        traits: [{ kind: opposedSchool, classId: wizard, school: $banned }]

- name: { en: Familiar, fr: Familier }
  type: ability
  icon: raven
  automated: false
  notes:
    en: "Alertness counts while it is within reach. Use the bond on it after each level. Left to the GM: its Intelligence, its master’s base attack, saves and skills, shared and delivered spells, speech, scrying."
    fr: "Vigilance vaut tant qu’il est à portée de main. Utilisez le lien sur lui après chaque niveau. À la charge du MJ : son Intelligence, le bonus de base, les sauvegardes et compétences du maître, les sorts partagés ou transmis, la parole, la scrutation."
  actions:
    - name: { en: Strengthen the bond, fr: Renforcer le lien }
      nature: su
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: floor((@classLevel+1)/2), type: naturalEnhancement }
            - { kind: modifier, to: hp, value: "max(0,floor(@maxHp/2)-@foe.maxHp)" }
            - { kind: quality, id: improvedEvasion }
        - kind: buff
          when: ["@classLevel>=11"]
          traits: [{ kind: spellResistance, amount: "@classLevel+5" }]
  advancement:
    steps:
      - { grant: [feat.alertness] }
      - { id: animal, name: { en: Familiar, fr: Familier }, pick: { type: ability, tags: [familiar] } }

- name: { en: Bat familiar, fr: "Familier : chauve-souris" }
  type: ability
  icon: bat
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.listen, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: bat, name: { en: Bat, fr: Chauve-souris } }] }]

- name: { en: Cat familiar, fr: "Familier : chat" }
  type: ability
  icon: cat
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.moveSilently, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: cat, name: { en: Cat, fr: Chat } }] }]

- name: { en: Hawk familiar, fr: "Familier : faucon" }
  type: ability
  icon: falcon-moon
  tags: [familiar, companion]
  notes: { en: Its bonus counts in bright light., fr: Son bonus vaut en pleine lumière. }
  traits: [{ kind: modifier, to: skill.spot, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: hawk, name: { en: Hawk, fr: Faucon } }] }]

- name: { en: Lizard familiar, fr: "Familier : lézard" }
  type: ability
  icon: gecko
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.climb, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: lizard, name: { en: Lizard, fr: Lézard } }] }]

- name: { en: Owl familiar, fr: "Familier : chouette" }
  type: ability
  icon: owl
  tags: [familiar, companion]
  notes: { en: Its bonus counts in shadows., fr: Son bonus vaut dans la pénombre. }
  traits: [{ kind: modifier, to: skill.spot, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: owl, name: { en: Owl, fr: Chouette } }] }]

- name: { en: Rat familiar, fr: "Familier : rat" }
  type: ability
  icon: rat
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: save.fort, value: 2 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: rat, name: { en: Rat, fr: Rat } }] }]

- name: { en: Raven familiar, fr: "Familier : corbeau" }
  type: ability
  icon: raven
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.appraise, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: raven, name: { en: Raven, fr: Corbeau } }] }]

- name: { en: Viper familiar, fr: "Familier : vipère" }
  type: ability
  icon: snake
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.bluff, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: snakeTinyViper, name: { en: Viper, fr: Vipère } }] }]

- name: { en: Toad familiar, fr: "Familier : crapaud" }
  type: ability
  icon: frog
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: hp, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: toad, name: { en: Toad, fr: Crapaud } }] }]

- name: { en: Weasel familiar, fr: "Familier : belette" }
  type: ability
  icon: squirrel
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: save.ref, value: 2 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: weasel, name: { en: Weasel, fr: Belette } }] }]
