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

- name: { en: Flurry of blows, fr: Déluge de coups }
  type: ability
  icon: fulguro-punch
  actions:
    - nature: ex
      when: ["!self:armor:light", "!self:armor:medium", "!self:armor:heavy"]
      activation: full
      effects:
        - kind: volley
          weapons: [monkStrike, unarmed]
          iterative: true
          count: 1+min(1,floor(@classLevel/11))
          bonus: -2+min(1,floor(@classLevel/5))+min(1,floor(@classLevel/9))
    - id: weapon
      name: { en: Flurry of blows (monk weapon), fr: Déluge de coups (arme de moine) }
      nature: ex
      when: ["!self:armor:light", "!self:armor:medium", "!self:armor:heavy"]
      activation: full
      effects:
        - kind: volley
          weapons: [kama, nunchaku, quarterstaff, sai, siangham, shuriken]
          iterative: true
          count: 1+min(1,floor(@classLevel/11))
          bonus: -2+min(1,floor(@classLevel/5))+min(1,floor(@classLevel/9))

- name: { en: Ki strike, fr: Frappe ki }
  type: ability
  icon: punch-blast
  nature: su
  traits:
    - { kind: strikesAs, tags: [magic], when: ["@classLevel>=4", tag:unarmed] }
    - { kind: strikesAs, tags: [lawful], when: ["@classLevel>=10", tag:unarmed] }
    - { kind: strikesAs, tags: [adamantine], when: ["@classLevel>=16", tag:unarmed] }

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

- name: { en: Wholeness of body, fr: Plénitude physique }
  type: ability
  icon: meditation
  traits: [{ kind: resource, id: wholeness, max: 2*@classLevel }]
  actions:
    - nature: su
      range: { type: personal }
      inputs: [{ id: points, name: { en: Hit points, fr: Points de vie }, initial: 1, max: 2*@classLevel }]
      effects:
        - { kind: spend, resource: wholeness, amount: "@input.points" }
        - { kind: heal, amount: "@input.points" }

- name: { en: Abundant step, fr: Pas chassé }
  type: ability
  icon: teleport
  actions:
    - nature: su
      range: { type: long }
      casterLevel: floor(@classLevel/2)
      maxTargets: 0
      usesPerDay: 1
      inputs:
        - { id: east, name: { en: Feet east, fr: Pieds vers l’est }, initial: 0 }
        - { id: south, name: { en: Feet south, fr: Pieds vers le sud }, initial: 0 }
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south" }]

- name: { en: Quivering palm, fr: Paume vibratoire }
  type: ability
  icon: open-palm
  automated: false
  notes:
    en: "Once a week. It fails on a creature immune to critical hits, or if the blow deals no damage: the GM checks both."
    fr: "Une fois par semaine. Sans effet sur une créature immunisée contre les coups critiques, ou si le coup ne blesse pas : le MJ vérifie ces deux points."
  actions:
    - nature: su
      activation: free
      range: { type: personal }
      recharge: 7 days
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
  traits: [{ kind: resource, id: emptyBody, max: "@classLevel" }, { kind: ongoing, resource: emptyBody }]
  actions:
    - nature: su
      range: { type: personal }
      effects: [{ kind: spend, resource: emptyBody }, { kind: condition, id: ethereal }]
