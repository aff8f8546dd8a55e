- name: { en: Monk’s unarmed strike, fr: Attaque à mains nues du moine }
  key: monkStrike
  type: weapon
  icon: fist
  tags: [light, finesse, unarmed]
  actions:
    - activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d3, type: bludgeoning, strength: 1 }]
    - id: nonlethal
      name: { en: Unarmed strike (nonlethal), fr: Attaque à mains nues (non létale) }
      activation: attack
      range: { type: reach }
      attack: { iterative: true }
      effects: [{ kind: damage, amount: 1d3, type: bludgeoning, strength: 1, nonlethal: true }]

- name: { en: Unarmed damage, fr: Dégâts à mains nues }
  key: monkUnarmedDamage
  type: ability
  icon: punch
  traits:
    - kind: weaponDice
      dice: [1d4, 1d6, 1d8, 1d10, 2d6, 2d8]
      row: floor(@classLevel/4)
      when: [tag:unarmed, "@size<=-1"]
    - kind: weaponDice
      dice: [1d6, 1d8, 1d10, 2d6, 2d8, 2d10]
      row: floor(@classLevel/4)
      when: [tag:unarmed, self:size:medium]
    - kind: weaponDice
      dice: [1d8, 2d6, 2d8, 3d6, 3d8, 4d8]
      row: floor(@classLevel/4)
      when: [tag:unarmed, "@size>=1"]

- name: { en: AC bonus, fr: Bonus à la CA }
  key: monkArmorClass
  type: ability
  icon: kimono
  traits:
    - kind: modifier
      to: ac
      value: max(0,@wis)+floor(@classLevel/4)
      when:
        [
          "!self:armor:light",
          "!self:armor:medium",
          "!self:armor:heavy",
          "!self:armor:shield",
          "!self:state:laden",
          "!self:helpless",
        ]

- name: { en: Flurry of blows, fr: Déluge de coups }
  type: ability
  icon: fulguro-punch
  actions:
    - nature: ex
      when: ["!self:armor:light", "!self:armor:medium", "!self:armor:heavy", "!self:armor:shield", "!self:state:laden"]
      activation: full
      inputs:
        - id: ki
          name: { en: Ki for one more attack, fr: Ki pour une attaque de plus }
          initial: 0
          max: min(1,floor(@classLevel/4))
      effects:
        - { kind: spend, resource: ki, amount: "@input.ki" }
        - kind: volley
          weapons: [monkStrike, unarmed]
          iterative: true
          count: "@input.ki"
          staggered: 1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/15))
          bonus: -2
          baseAttack: "@classLevel-floor(@classLevel*3/4)"
    - id: weapon
      name: { en: Flurry of blows (monk weapon), fr: Déluge de coups (arme de moine) }
      nature: ex
      when: ["!self:armor:light", "!self:armor:medium", "!self:armor:heavy", "!self:armor:shield", "!self:state:laden"]
      activation: full
      inputs:
        - id: ki
          name: { en: Ki for one more attack, fr: Ki pour une attaque de plus }
          initial: 0
          max: min(1,floor(@classLevel/4))
      effects:
        - { kind: spend, resource: ki, amount: "@input.ki" }
        - kind: volley
          weapons: [kama, nunchaku, quarterstaff, sai, siangham, shuriken]
          iterative: true
          count: "@input.ki"
          staggered: 1+min(1,floor(@classLevel/8))+min(1,floor(@classLevel/15))
          bonus: -2
          baseAttack: "@classLevel-floor(@classLevel*3/4)"

- name: { en: Stunning fist, fr: Coup étourdissant }
  key: monkStunningFist
  type: ability
  icon: knockout
  notes: { en: Declare it before the attack., fr: À déclarer avant l’attaque. }
  traits: [{ kind: resource, id: stunningFist, max: "@classLevel+floor((@level-@classLevel)/4)" }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: stunned, duration: 1 round }]
    - id: fatigue
      name: { en: Stunning fist (fatigue), fr: Coup étourdissant (fatigue) }
      nature: ex
      when: ["@classLevel>=4"]
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: fatigued, when: ["!foe:fatigued"] }]
    - id: sicken
      name: { en: Stunning fist (sicken), fr: Coup étourdissant (fièvre) }
      nature: ex
      when: ["@classLevel>=8"]
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: sickened, duration: 1 minute }]
    - id: stagger
      name: { en: Stunning fist (stagger), fr: Coup étourdissant (chancelant) }
      nature: ex
      when: ["@classLevel>=12"]
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: staggered, duration: 1d6+1 rounds }]
    - id: blind
      name: { en: Stunning fist (blind), fr: Coup étourdissant (cécité) }
      nature: ex
      when: ["@classLevel>=16"]
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: blinded }]
    - id: deafen
      name: { en: Stunning fist (deafen), fr: Coup étourdissant (surdité) }
      nature: ex
      when: ["@classLevel>=16"]
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: deafened }]
    - id: paralyze
      name: { en: Stunning fist (paralyze), fr: Coup étourdissant (paralysie) }
      nature: ex
      when: ["@classLevel>=20"]
      activation: free
      range: { type: personal }
      effects:
        - { kind: spend, resource: stunningFist }
        - kind: nextAttack
          on: [tag:unarmed]
          effects:
            - kind: save
              type: fort
              dc: 10+floor(@level/2)+@wis
              effects: [{ kind: condition, id: paralyzed, duration: 1d6+1 rounds }]

- name: { en: Fast movement (monk), fr: Déplacement accéléré (moine) }
  key: monkSpeed
  type: ability
  icon: sprint
  traits:
    - kind: modifier
      to: speed.land
      value: 10*floor(@classLevel/3)
      type: enhancement
      when: ["!self:armor:light", "!self:armor:medium", "!self:armor:heavy", "!self:state:laden"]

- name: { en: Maneuver training, fr: Entraînement aux manœuvres }
  type: ability
  icon: grab
  traits: [{ kind: modifier, to: cmb, value: "@classLevel-floor(@classLevel*3/4)" }]

- name: { en: Still mind, fr: Sérénité }
  type: ability
  icon: lotus
  traits: [{ kind: modifier, to: save, value: 2, when: [school:enchantment] }]

- name: { en: Ki pool, fr: Réserve de ki }
  type: ability
  icon: yin-yang
  nature: su
  traits:
    - { kind: resource, id: ki, max: floor(@classLevel/2)+@wis }
    - { kind: strikesAs, tags: [magic], when: ["@classLevel>=4", tag:unarmed, self:state:kiLeft] }
    - kind: strikesAs
      tags: [coldIron, silver]
      when: ["@classLevel>=7", tag:unarmed, self:state:kiLeft]
    - { kind: strikesAs, tags: [lawful], when: ["@classLevel>=10", tag:unarmed, self:state:kiLeft] }
    - { kind: strikesAs, tags: [adamantine], when: ["@classLevel>=16", tag:unarmed, self:state:kiLeft] }
  actions:
    - id: speed
      name: { en: "Ki: speed", fr: "Ki : vitesse" }
      nature: su
      activation: swift
      range: { type: personal }
      effects:
        - { kind: spend, resource: ki }
        - { kind: buff, traits: [{ kind: modifier, to: speed.land, value: 20 }], duration: 1 round }
    - id: dodge
      name: { en: "Ki: dodge", fr: "Ki : esquive" }
      nature: su
      activation: swift
      range: { type: personal }
      effects:
        - { kind: spend, resource: ki }
        - { kind: buff, traits: [{ kind: modifier, to: ac, value: 4, type: dodge }], duration: 1 round }

- name: { en: Slow fall, fr: Chute ralentie }
  type: ability
  icon: falling
  automated: false
  notes:
    en: Beside a wall, a fall counts as 10 ft shorter for every two monk levels; at level 20, as none.
    fr: Le long d’un mur, une chute compte 3 m de moins par tranche de deux niveaux de moine ; au niveau 20, elle ne compte plus.

- name: { en: Tongue of the sun and moon, fr: Langue du soleil et de la lune }
  key: tongueOfSunAndMoon
  type: ability
  icon: talk
  automated: false
  notes:
    en: You can talk with any living creature.
    fr: Vous pouvez parler à toute créature vivante.

- name: { en: High jump, fr: Sauteur émérite }
  type: ability
  icon: jump-across
  automated: false
  notes:
    en: Add your level to jumps, always with a running start.
    fr: Ajoutez votre niveau aux sauts, toujours avec élan.
  actions:
    - nature: su
      activation: swift
      range: { type: personal }
      effects:
        - { kind: spend, resource: ki }
        - { kind: buff, traits: [{ kind: modifier, to: skill.acrobatics, value: 20 }], duration: 1 round }

- name: { en: Purity of body, fr: Pureté physique }
  type: ability
  icon: water-drop
  traits: [{ kind: immunity, to: [disease] }]

- name: { en: Wholeness of body, fr: Plénitude physique }
  type: ability
  icon: meditation
  actions:
    - nature: su
      range: { type: personal }
      effects: [{ kind: spend, resource: ki, amount: 2 }, { kind: heal, amount: "@classLevel" }]

- name: { en: Diamond body, fr: Corps de diamant }
  type: ability
  icon: cut-diamond
  nature: su
  traits: [{ kind: immunity, to: [poison] }]

- name: { en: Abundant step, fr: Pas chassé }
  type: ability
  icon: teleport
  actions:
    - nature: su
      activation: move
      range: { type: long }
      casterLevel: "@classLevel"
      maxTargets: 0
      inputs:
        - { id: east, name: { en: Feet east, fr: Pieds vers l’est }, initial: 0 }
        - { id: south, name: { en: Feet south, fr: Pieds vers le sud }, initial: 0 }
      effects:
        - { kind: spend, resource: ki, amount: 2 }
        - { kind: teleport, east: "@input.east", south: "@input.south" }

- name: { en: Diamond soul, fr: Âme de diamant }
  type: ability
  icon: diamond-hard
  traits: [{ kind: spellResistance, amount: 10+@classLevel }]

- name: { en: Quivering palm, fr: Paume vibratoire }
  type: ability
  icon: open-palm
  automated: false
  notes:
    en: "It fails on a creature immune to critical hits, or if the blow deals no damage: the GM checks both."
    fr: "Sans effet sur une créature immunisée contre les coups critiques, ou si le coup ne blesse pas : le MJ vérifie ces deux points."
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      usesPerDay: 1
      effects:
        - kind: nextAttack
          on: [tag:unarmed, "!foe:type:undead", "!foe:type:construct"]
          effects: [{ kind: mark, as: quivering, single: true, duration: "@classLevel days" }]
    - id: slay
      name: { en: "Quivering palm: will its death", fr: "Paume vibratoire : vouloir sa mort" }
      nature: su
      activation: free
      affects: [foe:running:quivering]
      descriptors: [death]
      effects:
        - { kind: end, names: [quivering] }
        - kind: save
          type: fort
          dc: 10+floor(@classLevel/2)+@wis
          descriptors: [death]
          effects: [{ kind: death }]

- name: { en: Empty body, fr: Désertion de l’âme }
  type: ability
  icon: ghost
  actions:
    - nature: su
      activation: move
      range: { type: personal }
      effects: [{ kind: spend, resource: ki, amount: 3 }, { kind: condition, id: ethereal, duration: 1 minute }]

- name: { en: Perfect self, fr: Perfection de l’être }
  type: ability
  icon: enlightenment
  notes: { en: Set your type to outsider., fr: Changez votre type en extérieur. }
  traits: [{ kind: damageReduction, amount: 10, bypass: [[chaotic]] }]
