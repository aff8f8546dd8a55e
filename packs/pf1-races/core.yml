- name: { en: Human, fr: Humain }
  type: race
  icon: person
  advancement:
    body: { subtypes: [human] }
    steps:
      - &anyScore { id: score, increase: { worth: 2, type: racial } }
      - { id: bonusFeat, pick: { type: feat, without: [monster] } }
  traits: [{ kind: modifier, to: skillPoints, value: 1, type: racial }]

- name: { en: Dwarf, fr: Nain }
  type: race
  icon: dwarf-face
  automated: false
  notes:
    en: "Add +2 to Perception for stonework, which a dwarf notices within 10 ft. unasked, and to Appraise for gems and precious metal. Speaks Dwarven."
    fr: "Ajoutez +2 en Perception pour la maçonnerie, qu’un nain remarque de lui-même à 3 m, et en Estimation pour les gemmes et les métaux précieux. Parle le nain."
  advancement:
    body: { subtypes: [dwarf], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: con, value: 2, type: racial }
    - { kind: modifier, to: wis, value: 2, type: racial }
    - { kind: modifier, to: cha, value: -2, type: racial }
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: quality, id: steadySpeed }
    - { kind: modifier, to: stability, value: 4, type: racial }
    - { kind: modifier, to: save, value: 2, type: racial, when: ["descriptor:poison|kind:spell|kind:sp"] }
    - { kind: modifier, to: attack, value: 1, when: [foe:type:humanoid, "foe:subtype:orc|foe:subtype:goblinoid"] }
    - { kind: modifier, to: ac, value: 4, type: dodge, when: [foe:subtype:giant] }
    - { kind: proficiency, weapons: [battleaxe, heavyPick, warhammer], familiar: [dwarvenWaraxe, dwarvenUrgrosh] }

- name: { en: Elf, fr: Elfe }
  type: race
  icon: woman-elf-face
  automated: false
  notes:
    en: "Add +2 to Spellcraft to identify a magic item. Speaks Elven."
    fr: "Ajoutez +2 en Art de la magie pour identifier un objet magique. Parle l’elfe."
  advancement:
    body: { subtypes: [elf] }
  traits:
    - { kind: modifier, to: dex, value: 2, type: racial }
    - { kind: modifier, to: int, value: 2, type: racial }
    - { kind: modifier, to: con, value: -2, type: racial }
    - { kind: sense, sense: lowLight }
    - { kind: immunity, to: [sleep], when: ["!descriptor:poison"] }
    - { kind: modifier, to: save, value: 2, type: racial, when: [school:enchantment] }
    - { kind: modifier, to: resistanceCheck, value: 2, type: racial }
    - { kind: modifier, to: skill.perception, value: 2, type: racial }
    - { kind: proficiency, weapons: [longsword, rapier, longbow, shortbow], familiar: [elvenCurveBlade] }

- name: { en: Gnome, fr: Gnome }
  type: race
  icon: bad-gnome
  notes: { en: Speaks Gnome and Sylvan., fr: Parle le gnome et le sylvestre. }
  advancement:
    body: { size: small, subtypes: [gnome], speeds: { land: 20 } }
    steps:
      - { id: magic, when: ["@score.cha>=11"], grant: [ability.gnomeMagic] }
      - id: obsession
        name: { en: Obsession, fr: Obsession }
        choose: { terms: Skill, among: [craft, profession] }
        traits: [{ kind: modifier, to: skill.$obsession, value: 2, type: racial }]
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: con, value: 2, type: racial }
    - { kind: modifier, to: cha, value: 2, type: racial }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: sense, sense: lowLight }
    - { kind: modifier, to: save, value: 2, type: racial, when: [school:illusion] }
    - { kind: modifier, to: dc, value: 1, when: [school:illusion, kind:spell] }
    - { kind: modifier, to: attack, value: 1, when: [foe:type:humanoid, "foe:subtype:reptilian|foe:subtype:goblinoid"] }
    - { kind: modifier, to: ac, value: 4, type: dodge, when: [foe:subtype:giant] }
    - { kind: modifier, to: skill.perception, value: 2, type: racial }
    - { kind: proficiency, familiar: [gnomeHookedHammer] }

- from: dnd35.ability.gnomeMagic
  notes:
    en: "Small lights, false sounds, parlour tricks and talk with beasts, each once a day. The GM says what comes of them."
    fr: "Petites lumières, bruits factices, tours de passe-passe et dialogue avec les bêtes, une fois par jour chacun. Le MJ dit ce qu’il en advient."
  actions:
    - { id: dancingLights, casterLevel: "@level" }
    - { id: ghostSound, casterLevel: "@level" }
    - { id: prestidigitation, casterLevel: "@level" }
    - id: speakWithAnimals
      name: { en: Speak with animals, fr: Communication avec les animaux }
      nature: sp
      school: divination
      level: 1
      casterLevel: "@level"
      usesPerDay: 1
      range: { type: personal }
      duration: { time: "@casterLevel minutes" }

- name: { en: Half-Elf, fr: Demi-elfe }
  type: race
  icon: elf-ear
  notes: { en: Speaks Elven., fr: Parle l’elfe. }
  advancement:
    body: { subtypes: [elf, human] }
    steps:
      - *anyScore
      - { id: adaptability, grant: [feat.skillFocus] }
      - id: favoredClass
        name: { en: Extra favored class, fr: Classe de prédilection en plus }
        choose: { entries: { type: class, without: [prestige] } }
  traits:
    - { kind: sense, sense: lowLight }
    - { kind: immunity, to: [sleep], when: ["!descriptor:poison"] }
    - { kind: modifier, to: save, value: 2, type: racial, when: [school:enchantment] }
    - { kind: modifier, to: skill.perception, value: 2, type: racial }

- name: { en: Half-Orc, fr: Demi-orque }
  type: race
  icon: orc-head
  automated: false
  notes:
    en: "Once a day, on falling below 0 hit points, fights on for one round as if disabled. Speaks Orc."
    fr: "Une fois par jour, s’il tombe sous 0 point de vie, il combat un round de plus, comme hors de combat. Parle l’orque."
  advancement:
    body: { subtypes: [human, orc] }
    steps: [*anyScore]
  traits:
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: modifier, to: skill.intimidate, value: 2, type: racial }
    - { kind: proficiency, weapons: [greataxe, falchion], familiar: [orcDoubleAxe] }

- name: { en: Halfling, fr: Halfelin }
  type: race
  icon: barefoot
  notes: { en: Speaks Halfling., fr: Parle le halfelin. }
  advancement:
    body: { size: small, subtypes: [halfling], speeds: { land: 20 } }
  traits:
    - { kind: modifier, to: weaponSize, value: -1 }
    - { kind: modifier, to: dex, value: 2, type: racial }
    - { kind: modifier, to: cha, value: 2, type: racial }
    - { kind: modifier, to: str, value: -2, type: racial }
    - { kind: modifier, to: save, value: 1, type: racial }
    - { kind: modifier, to: save, value: 2, when: [descriptor:fear] }
    - { kind: modifier, to: skill.acrobatics, value: 2, type: racial }
    - { kind: modifier, to: skill.climb, value: 2, type: racial }
    - { kind: modifier, to: skill.perception, value: 2, type: racial }
    - { kind: proficiency, weapons: [sling], familiar: [halflingSlingStaff] }
