- name: { en: Dragonborn, fr: Drakéide }
  type: race
  icon: dragon-head
  traits: [{ kind: sense, sense: darkvision, feet: 60 }]
  actions:
    - name: { en: Draconic Flight, fr: Vol draconique }
      nature: ex
      activation: bonus
      range: { type: personal }
      when: ["@level>=5"]
      uses: { max: 1, per: long }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly }], duration: 10 minutes }]
  advancement:
    body: { subtypes: [] }
    steps:
      - id: ancestry
        name: { en: Draconic Ancestry, fr: Ascendance draconique }
        pick: { type: ability, tags: [draconicAncestry] }

- name: { en: Draconic Ancestry (acid), fr: Ascendance draconique (acide) }
  type: ability
  icon: dragon-breath
  tags: [draconicAncestry]
  traits: [{ kind: resistance, to: [acid] }]
  actions:
    - name: { en: Breath Weapon, fr: Souffle }
      nature: su
      activation: attack
      range: { type: personal }
      uses: { max: "@prof", per: long }
      area: { shape: cone, feet: 15 }
      save: { type: dex, dc: 8+@prof+@con, onSuccess: half }
      variants:
        - { id: cone, name: { en: Cone, fr: Cône } }
        - { id: line, name: { en: Line, fr: Ligne }, area: { shape: line, feet: 30 } }
      effects: [{ kind: damage, amount: (@tier)d10, type: acid }]

- name: { en: Draconic Ancestry (cold), fr: Ascendance draconique (froid) }
  type: ability
  icon: dragon-breath
  tags: [draconicAncestry]
  traits: [{ kind: resistance, to: [cold] }]
  actions:
    - name: { en: Breath Weapon, fr: Souffle }
      nature: su
      activation: attack
      range: { type: personal }
      uses: { max: "@prof", per: long }
      area: { shape: cone, feet: 15 }
      save: { type: dex, dc: 8+@prof+@con, onSuccess: half }
      variants:
        - { id: cone, name: { en: Cone, fr: Cône } }
        - { id: line, name: { en: Line, fr: Ligne }, area: { shape: line, feet: 30 } }
      effects: [{ kind: damage, amount: (@tier)d10, type: cold }]

- name: { en: Draconic Ancestry (fire), fr: Ascendance draconique (feu) }
  type: ability
  icon: dragon-breath
  tags: [draconicAncestry]
  traits: [{ kind: resistance, to: [fire] }]
  actions:
    - name: { en: Breath Weapon, fr: Souffle }
      nature: su
      activation: attack
      range: { type: personal }
      uses: { max: "@prof", per: long }
      area: { shape: cone, feet: 15 }
      save: { type: dex, dc: 8+@prof+@con, onSuccess: half }
      variants:
        - { id: cone, name: { en: Cone, fr: Cône } }
        - { id: line, name: { en: Line, fr: Ligne }, area: { shape: line, feet: 30 } }
      effects: [{ kind: damage, amount: (@tier)d10, type: fire }]

- name: { en: Draconic Ancestry (lightning), fr: Ascendance draconique (foudre) }
  type: ability
  icon: dragon-breath
  tags: [draconicAncestry]
  traits: [{ kind: resistance, to: [lightning] }]
  actions:
    - name: { en: Breath Weapon, fr: Souffle }
      nature: su
      activation: attack
      range: { type: personal }
      uses: { max: "@prof", per: long }
      area: { shape: cone, feet: 15 }
      save: { type: dex, dc: 8+@prof+@con, onSuccess: half }
      variants:
        - { id: cone, name: { en: Cone, fr: Cône } }
        - { id: line, name: { en: Line, fr: Ligne }, area: { shape: line, feet: 30 } }
      effects: [{ kind: damage, amount: (@tier)d10, type: lightning }]

- name: { en: Draconic Ancestry (poison), fr: Ascendance draconique (poison) }
  type: ability
  icon: dragon-breath
  tags: [draconicAncestry]
  traits: [{ kind: resistance, to: [poison] }]
  actions:
    - name: { en: Breath Weapon, fr: Souffle }
      nature: su
      activation: attack
      range: { type: personal }
      uses: { max: "@prof", per: long }
      area: { shape: cone, feet: 15 }
      save: { type: dex, dc: 8+@prof+@con, onSuccess: half }
      variants:
        - { id: cone, name: { en: Cone, fr: Cône } }
        - { id: line, name: { en: Line, fr: Ligne }, area: { shape: line, feet: 30 } }
      effects: [{ kind: damage, amount: (@tier)d10, type: poison }]

- name: { en: Dwarf, fr: Nain }
  type: race
  icon: dwarf-face
  notes:
    en: Stonecunning needs contact with stone.
    fr: Connaissance de la pierre demande un contact avec la pierre.
  traits:
    - { kind: sense, sense: darkvision, feet: 120 }
    - { kind: resistance, to: [poison] }
    - { kind: advantage, to: [save], when: [inflicts:poisoned] }
    - { kind: modifier, to: hp, value: "@level" }
  actions:
    - name: { en: Stonecunning, fr: Connaissance de la pierre }
      nature: ex
      activation: bonus
      range: { type: personal }
      uses: { max: "@prof", per: long }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: tremorsense, feet: 60 }], duration: 10 minutes }]
  advancement: { body: { subtypes: [dwarf] } }

- name: { en: Elf, fr: Elfe }
  type: race
  icon: woman-elf-face
  automated: false
  notes:
    en: Magic cannot put you to sleep, and four hours of trance are a Long Rest.
    fr: La magie ne peut pas vous endormir, et quatre heures de transe valent un Repos long.
  traits:
    - { kind: sense, sense: darkvision, feet: 60 }
    - { kind: advantage, to: [save], when: [inflicts:charmed] }
  advancement:
    body: { subtypes: [elf] }
    steps:
      - id: lineage
        name: { en: Elven Lineage, fr: Lignage elfique }
        pick: { type: ability, tags: [elvenLineage] }
      - id: keenSenses
        name: { en: Skills, fr: Compétences }
        count: 1
        choose: { terms: Skill, among: [insight, perception, survival] }
        traits: [{ kind: proficiency, to: [skill.$keenSenses] }]

- name: { en: Drow, fr: Drow }
  type: ability
  icon: spider-web
  tags: [elvenLineage]
  traits: [{ kind: sense, sense: darkvision, feet: 120 }]
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - { id: level0, grant: [{ from: spell.dancingLights, classId: lineage }] }
      - id: level3
        at: 3
        grant:
          - from: spell.faerieFire
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: level5
        at: 5
        grant:
          - from: spell.darkness
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]

- name: { en: High Elf, fr: Haut-elfe }
  type: ability
  icon: elf-helmet
  tags: [elvenLineage]
  notes:
    en: After a Long Rest you can swap the cantrip for another of the Wizard’s.
    fr: Après un Repos long, vous pouvez échanger le sort mineur contre un autre du Magicien.
  traits: []
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - { id: level0, grant: [{ from: spell.prestidigitation, classId: lineage }] }
      - id: level3
        at: 3
        grant:
          - from: spell.detectMagic
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: level5
        at: 5
        grant:
          - from: spell.mistyStep
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]

- name: { en: Wood Elf, fr: Elfe sylvestre }
  type: ability
  icon: elf-ear
  tags: [elvenLineage]
  traits: [{ kind: modifier, to: speed.land, value: 5 }]
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - { id: level0, grant: [{ from: spell.druidcraft, classId: lineage }] }
      - id: level3
        at: 3
        grant:
          - from: spell.longstrider
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: level5
        at: 5
        grant:
          - from: spell.passWithoutTrace
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]

- name: { en: Gnome, fr: Gnome }
  type: race
  icon: bad-gnome
  traits: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: advantage, to: [save.int, save.wis, save.cha] }]
  advancement:
    body: { subtypes: [gnome], size: small }
    steps:
      - id: lineage
        name: { en: Gnomish Lineage, fr: Lignage gnome }
        pick: { type: ability, tags: [gnomishLineage] }

- name: { en: Forest Gnome, fr: Gnome des forêts }
  type: ability
  icon: forest
  tags: [gnomishLineage]
  traits: []
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - id: level0
        grant:
          - { from: spell.minorIllusion, classId: lineage }
          - from: spell.speakWithAnimals
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: "@prof" }]

- name: { en: Rock Gnome, fr: Gnome des roches }
  type: ability
  icon: gears
  tags: [gnomishLineage]
  notes:
    en: In 10 minutes you build a Tiny device with one effect of Prestidigitation. Three can exist, for 8 hours each.
    fr: En 10 minutes, vous fabriquez un mécanisme de taille TP doté d’un effet de Prestidigitation. Trois peuvent exister, 8 heures chacun.
  traits: []
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - id: level0
        grant: [{ from: spell.mending, classId: lineage }, { from: spell.prestidigitation, classId: lineage }]

- name: { en: Goliath, fr: Goliath }
  type: race
  icon: giant
  traits:
    - { kind: quality, id: powerfulBuild }
    - { kind: advantage, to: [check.str, check.dex], when: [self:grappled] }
  actions:
    - name: { en: Large Form, fr: Forme de géant }
      nature: ex
      activation: bonus
      range: { type: personal }
      when: ["@level>=5"]
      uses: { max: 1, per: long }
      effects:
        - kind: buff
          traits:
            - { kind: resize, steps: 1 }
            - { kind: advantage, to: [check.str] }
            - { kind: modifier, to: speed, value: 10 }
          duration: 10 minutes
  advancement:
    body: { subtypes: [], speeds: { land: 35 } }
    steps:
      - id: ancestry
        name: { en: Giant Ancestry, fr: Ascendance gigante }
        pick: { type: ability, tags: [giantAncestry] }

- name: { en: Cloud’s Jaunt, fr: Saut des nuages }
  type: ability
  icon: fluffy-cloud
  tags: [giantAncestry]
  actions:
    - nature: su
      activation: bonus
      range: { type: personal }
      inputs:
        - { id: east, name: { en: Feet east, fr: Pieds vers l’est }, initial: 0 }
        - { id: south, name: { en: Feet south, fr: Pieds vers le sud }, initial: 0 }
      uses: { max: "@prof", per: long }
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south", feet: 30 }]

- name: { en: Fire’s Burn, fr: Brûlure ignée }
  type: ability
  icon: flame
  tags: [giantAncestry]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: "@prof", per: long }
      trigger: { on: hits }
      effects: [{ kind: damage, amount: 1d10, type: fire }]

- name: { en: Frost’s Chill, fr: Froid mordant }
  type: ability
  icon: snowflake-1
  tags: [giantAncestry]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: "@prof", per: long }
      trigger: { on: hits }
      effects:
        - { kind: damage, amount: 1d6, type: cold }
        - { kind: buff, until: userTurnStart, traits: [{ kind: modifier, to: speed, value: -10 }] }

- name: { en: Hill’s Tumble, fr: Renversement des coteaux }
  type: ability
  icon: hills
  tags: [giantAncestry]
  actions:
    - nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: "@prof", per: long }
      trigger: { on: hits, when: ["@foe.size<=1"] }
      effects: [{ kind: condition, id: prone }]

- name: { en: Stone’s Endurance, fr: Endurance de la pierre }
  type: ability
  icon: stone-block
  tags: [giantAncestry]
  actions:
    - nature: ex
      activation: reaction
      range: { type: unlimited }
      uses: { max: "@prof", per: long }
      trigger: { on: takesDamage, aim: subject }
      effects: [{ kind: soften, amount: 1d12+@con }]

- name: { en: Storm’s Thunder, fr: Tonnerre des cieux }
  type: ability
  icon: lightning-storm
  tags: [giantAncestry]
  actions:
    - nature: ex
      activation: reaction
      range: { type: fixed, feet: 60 }
      uses: { max: "@prof", per: long }
      trigger: { on: isDamaged }
      effects: [{ kind: damage, amount: 1d8, type: thunder }]

- name: { en: Halfling, fr: Halfelin }
  type: race
  icon: hobbit-door
  automated: false
  notes:
    en: You can pass through a larger creature’s space, and hide behind one.
    fr: Vous pouvez traverser l’espace d’une créature plus grande, et vous cacher derrière elle.
  traits:
    - { kind: advantage, to: [save], when: [inflicts:frightened] }
    - { kind: adjustsRoll, to: [d20], rerollUpTo: 1 }
  advancement: { body: { subtypes: [halfling], size: small } }

- name: { en: Human, fr: Humain }
  type: race
  icon: person
  notes:
    en: "You can be Small instead: set it on the sheet."
    fr: "Vous pouvez être de taille P : réglez-le sur la fiche."
  traits: [{ kind: afterRest, rest: long, effects: [{ kind: inspire }], when: ["!self:inspired"] }]
  advancement:
    body: { subtypes: [human] }
    steps:
      - id: skillful
        name: { en: Skills, fr: Compétences }
        count: 1
        choose: { terms: Skill }
        traits: [{ kind: proficiency, to: [skill.$skillful] }]
      - { id: versatile, name: { en: Versatile, fr: Polyvalent }, pick: { type: feat, tags: [origin] } }

- name: { en: Orc, fr: Orc }
  type: race
  icon: orc-head
  traits: [{ kind: sense, sense: darkvision, feet: 120 }]
  actions:
    - name: { en: Adrenaline Rush, fr: Poussée d’adrénaline }
      nature: ex
      activation: bonus
      range: { type: personal }
      uses: { max: "@prof", per: short }
      effects: [{ kind: procedure, id: dash }, { kind: tempHp, amount: "@prof" }]
    - id: endure
      name: { en: Relentless Endurance, fr: Acharnement }
      nature: ex
      activation: free
      range: { type: unlimited }
      uses: { max: 1, per: long }
      trigger: { on: dropsToZero, aim: subject }
      effects: [{ kind: endure }]
  advancement: { body: { subtypes: [orc] } }

- name: { en: Tiefling, fr: Tieffelin }
  type: race
  icon: horned-skull
  notes:
    en: "You can be Small instead: set it on the sheet."
    fr: "Vous pouvez être de taille P : réglez-le sur la fiche."
  traits: [{ kind: sense, sense: darkvision, feet: 60 }]
  advancement:
    body: { subtypes: [] }
    steps:
      - id: legacy
        name: { en: Fiendish Legacy, fr: Héritage fiélon }
        pick: { type: ability, tags: [fiendishLegacy] }

- name: { en: Abyssal Legacy, fr: Héritage abyssal }
  type: ability
  icon: daemon-skull
  tags: [fiendishLegacy]
  traits: [{ kind: resistance, to: [poison] }]
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - id: level0
        grant: [{ from: spell.poisonSpray, classId: lineage }, { from: spell.thaumaturgy, classId: lineage }]
      - id: level3
        at: 3
        grant:
          - from: spell.rayOfSickness
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: level5
        at: 5
        grant:
          - from: spell.holdPerson
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]

- name: { en: Chthonic Legacy, fr: Héritage chtonien }
  type: ability
  icon: grim-reaper
  tags: [fiendishLegacy]
  traits: [{ kind: resistance, to: [necrotic] }]
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - id: level0
        grant: [{ from: spell.chillTouch, classId: lineage }, { from: spell.thaumaturgy, classId: lineage }]
      - id: level3
        at: 3
        grant:
          - from: spell.falseLife
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: level5
        at: 5
        grant:
          - from: spell.rayOfEnfeeblement
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]

- name: { en: Infernal Legacy, fr: Héritage infernal }
  type: ability
  icon: devil-mask
  tags: [fiendishLegacy]
  traits: [{ kind: resistance, to: [fire] }]
  advancement:
    parameters:
      - id: ability
        name: { en: Spellcasting ability, fr: Caractéristique d’incantation }
        terms: Ability
        among: [int, wis, cha]
    traits: [{ kind: spellcasting, classId: lineage, ability: $ability }]
    steps:
      - id: level0
        grant: [{ from: spell.fireBolt, classId: lineage }, { from: spell.thaumaturgy, classId: lineage }]
      - id: level3
        at: 3
        grant:
          - from: spell.hellishRebuke
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
      - id: level5
        at: 5
        grant:
          - from: spell.darkness
            prepared: 1
            tags: [alwaysPrepared]
            classId: lineage
            traits: [{ kind: freeCasting, uses: 1 }]
