- name: { en: Universalist, fr: Généraliste }
  type: ability
  icon: spell-book
  tags: [arcaneSchool]
  automated: false
  notes:
    en: "Left to the GM: from level 8, metamagic without a higher slot, once a day and once more every two levels."
    fr: "À la charge du MJ : dès le niveau 8, la métamagie sans emplacement supérieur, une fois par jour et une de plus tous les deux niveaux."
  actions:
    - name: { en: Hand of the apprentice, fr: Main de l’apprenti }
      nature: su
      usesPerDay: max(0,3+@int)
      activation: free
      range: { type: personal }
      effects:
        - kind: nextAttack
          on: [melee]
          traits: [{ kind: modifier, to: attack, value: "@int-@str" }, { kind: longReach, feet: 25 }]

- name: { en: Abjuration school, fr: "École : Abjuration" }
  type: ability
  icon: magic-shield
  tags: [arcaneSchool]
  automated: false
  notes:
    en: "Left to the GM: changing the energy each day, and from level 6 absorbing 3 energy damage a level each day."
    fr: "À la charge du MJ : changer d’énergie chaque jour et, dès le niveau 6, absorber 3 points de dégâts d’énergie par niveau et par jour."
  traits: [{ kind: reservedSlot, classId: wizard, school: abjuration, adds: true }]
  actions:
    - name: { en: Protective ward, fr: Champ protecteur }
      nature: su
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: personal }
      effects:
        - kind: zone
          follows: true
          feet: 10
          affects: allies
          traits: [{ kind: modifier, to: ac, value: 1+floor(@classLevel/5), type: deflection }]
          duration: max(1,@int) rounds
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]
      - id: energy
        name: { en: Resistance, fr: Résistance }
        choose: { terms: Tag, among: [acid, cold, electricity, fire, sonic] }
        traits:
          - { kind: energyResistance, type: $energy, amount: "5+5*min(1,floor(@classLevel/11))" }
          - { kind: immunity, to: [$energy], when: ["@classLevel>=20"] }

- name: { en: Conjuration school, fr: "École : Invocation" }
  type: ability
  icon: magic-portal
  tags: [arcaneSchool]
  automated: false
  notes:
    en: "Left to the GM: your summons last half your level in rounds longer."
    fr: "À la charge du MJ : vos convocations durent la moitié de votre niveau en rounds de plus."
  traits:
    - { kind: reservedSlot, classId: wizard, school: conjuration, adds: true }
    - { kind: resource, id: hop, max: 30*@classLevel, when: ["@classLevel>=8"] }
  actions:
    - name: { en: Acid dart, fr: Fléchette acide }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      descriptors: [acid]
      effects: [{ kind: damage, amount: 1d6+floor(@classLevel/2), type: acid }]
    - id: hop
      name: { en: Dimensional steps, fr: Pas dimensionnels }
      nature: sp
      casterLevel: "@classLevel"
      when: ["@classLevel>=8"]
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
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, divination, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]

- name: { en: Divination school, fr: "École : Divination" }
  type: ability
  icon: crystal-ball
  tags: [arcaneSchool]
  automated: false
  notes:
    en: "Left to the GM: you always act in the surprise round, notice scrying from level 8, and roll 20 for initiative at 20."
    fr: "À la charge du MJ : vous agissez toujours au round de surprise, percevez la scrutation dès le niveau 8 et faites 20 à l’initiative au 20."
  traits:
    - { kind: reservedSlot, classId: wizard, school: divination, adds: true }
    - { kind: modifier, to: initiative, value: "max(1,floor(@classLevel/2))" }
  actions:
    - name: { en: Diviner’s fortune, fr: Chance du devin }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: attack, value: "max(1,floor(@classLevel/2))", type: insight }
            - { kind: modifier, to: save, value: "max(1,floor(@classLevel/2))", type: insight }
            - { kind: modifier, to: skill, value: "max(1,floor(@classLevel/2))", type: insight }
            - { kind: modifier, to: check, value: "max(1,floor(@classLevel/2))", type: insight }
          duration: 1 round
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, enchantment, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]

- name: { en: Enchantment school, fr: "École : Enchantement" }
  type: ability
  icon: charm
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: enchantment, adds: true }
    - { kind: modifier, to: skill.bluff, value: 2+floor(@classLevel/5), type: enhancement }
    - { kind: modifier, to: skill.diplomacy, value: 2+floor(@classLevel/5), type: enhancement }
    - { kind: modifier, to: skill.intimidate, value: 2+floor(@classLevel/5), type: enhancement }
  actions:
    - name: { en: Dazing touch, fr: Toucher hébétant }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: reach }
      attack: { touch: true }
      affects: [foe:state:living, "@foe.level<=@classLevel"]
      effects: [{ kind: condition, id: dazed, duration: 1 round }]
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, divination, evocation, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]
      - { id: level8, at: 8, grant: [ability.auraOfDespair] }

- name: { en: Evocation school, fr: "École : Évocation" }
  type: ability
  icon: fireball
  tags: [arcaneSchool]
  automated: false
  notes:
    en: "Left to the GM: the bonus counts for only one missile or ray of a spell."
    fr: "À la charge du MJ : le bonus ne vaut que pour un projectile ou rayon d’un sort."
  traits:
    - { kind: reservedSlot, classId: wizard, school: evocation, adds: true }
    - { kind: amplify, amount: "max(1,floor(@classLevel/2))", when: [kind:spell, school:evocation] }
  actions:
    - name: { en: Force missile, fr: Projectile de force }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: medium }
      maxTargets: 1
      descriptors: [force]
      resistible: true
      effects: [{ kind: damage, amount: "1d4+max(1,floor(@classLevel/2))", type: force }]
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, divination, enchantment, illusion, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]
      - { id: level8, at: 8, grant: [ability.elementalWall] }

- name: { en: Illusion school, fr: "École : Illusion" }
  type: ability
  icon: shadow-follower
  tags: [arcaneSchool]
  automated: false
  notes:
    en: "Left to the GM: illusions outlast your concentration by half your level in rounds."
    fr: "À la charge du MJ : vos illusions survivent à votre concentration la moitié de votre niveau en rounds."
  traits: [{ kind: reservedSlot, classId: wizard, school: illusion, adds: true }]
  actions:
    - name: { en: Blinding ray, fr: Rayon aveuglant }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      effects:
        - { kind: condition, id: blinded, duration: 1 round, when: ["@foe.level<=@classLevel"] }
        - { kind: condition, id: dazzled, duration: 1 round, when: ["@foe.level>=@classLevel+1"] }
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, divination, enchantment, evocation, necromancy, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]
      - { id: level8, at: 8, grant: [ability.invisibilityField] }

- name: { en: Necromancy school, fr: "École : Nécromancie" }
  type: ability
  icon: raise-skeleton
  tags: [arcaneSchool]
  traits:
    - { kind: reservedSlot, classId: wizard, school: necromancy, adds: true }
    - { kind: resource, id: channel, max: "max(0,3+@int)" }
  actions:
    - name: { en: Grave touch, fr: Toucher de la tombe }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: reach }
      attack: { touch: true }
      descriptors: [fear]
      affects: [foe:state:living]
      effects:
        - kind: condition
          id: frightened
          duration: 1 round
          when: [foe:shaken, "@foe.level<=@classLevel-1"]
        - kind: condition
          id: shaken
          duration: max(1,floor(@classLevel/2)) rounds
          when: ["!foe:shaken"]
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, divination, enchantment, evocation, illusion, transmutation]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]
      - id: undeadFeat
        name: { en: Bonus feat, fr: Don supplémentaire }
        at: 1
        free: true
        pick: { type: feat, keys: [commandUndead, turnUndead] }
      - { id: level8, at: 8, grant: [ability.lifeSight] }

- name: { en: Transmutation school, fr: "École : Transmutation" }
  type: ability
  icon: potion-ball
  tags: [arcaneSchool]
  traits: [{ kind: reservedSlot, classId: wizard, school: transmutation, adds: true }]
  actions:
    - name: { en: Telekinetic fist, fr: Poing télékinétique }
      nature: sp
      casterLevel: "@classLevel"
      usesPerDay: max(0,3+@int)
      range: { type: fixed, feet: 30 }
      attack: { ranged: true, touch: true }
      effects: [{ kind: damage, amount: 1d4+floor(@classLevel/2), type: bludgeoning }]
  advancement:
    steps:
      - id: opposed
        name: { en: Opposition schools, fr: Écoles opposées }
        count: 2
        choose:
          terms: School
          among: [abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy]
        traits: [{ kind: opposedSchool, classId: wizard, school: $opposed, costly: true }]
      - id: score
        name: { en: Physical enhancement, fr: Amélioration physique }
        at: [1, 20]
        choose: { terms: Ability, among: [str, dex, con] }
        traits: [{ kind: modifier, to: $score, value: 1+floor(@classLevel/5), type: enhancement }]
      - { id: level8, at: 8, grant: [ability.changeShape] }

- name: { en: Aura of despair, fr: Aura de désespoir }
  type: ability
  icon: despair
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      descriptors: [mindAffecting]
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: enemies
          traits:
            - { kind: modifier, to: attack, value: -2 }
            - { kind: modifier, to: save, value: -2 }
            - { kind: modifier, to: skill, value: -2 }
            - { kind: modifier, to: check, value: -2 }
            - { kind: modifier, to: damage, value: -2 }

- name: { en: Elemental wall, fr: Mur élémentaire }
  type: ability
  icon: fire-zone
  automated: false
  notes:
    en: As wall of fire, of acid, cold, electricity or fire.
    fr: Comme mur de feu, d’acide, de froid, d’électricité ou de feu.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - { nature: su, range: { type: personal }, usesPerDay: "@classLevel", effects: [{ kind: buff, traits: [] }] }

- name: { en: Invisibility field, fr: Champ d’invisibilité }
  type: ability
  icon: invisible
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: sp
      range: { type: personal }
      usesPerDay: "@classLevel"
      casterLevel: "@classLevel"
      activation: swift
      effects: [{ kind: condition, id: invisible }]

- name: { en: Life sight, fr: Perception de la vie }
  type: ability
  icon: third-eye
  automated: false
  notes:
    en: It finds only the living and the undead, and grows by 10 ft at levels 12, 16 and 20.
    fr: Ne repère que les vivants et les morts-vivants, et gagne 3 m aux niveaux 12, 16 et 20.
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: su
      range: { type: personal }
      usesPerDay: "@classLevel"
      effects: [{ kind: buff, traits: [{ kind: sense, sense: blindsight, feet: 10 }] }]

- name: { en: Change shape, fr: Changement de forme }
  type: ability
  icon: wolf-head
  traits: [{ kind: ongoing, daily: true }]
  actions:
    - nature: sp
      range: { type: personal }
      usesPerDay: "@classLevel"
      casterLevel: "@classLevel"
      effects:
        - kind: wildShape
          types: [animal]
          smallest: -2-min(1,floor(@classLevel/12))
          largest: 1+min(1,floor(@classLevel/12))
          ownScores: true
          traits:
            - { kind: modifier, to: str, value: -4, when: [self:size:diminutive] }
            - { kind: modifier, to: dex, value: 6, type: size, when: [self:size:diminutive] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: [self:size:diminutive] }
            - { kind: modifier, to: str, value: -2, when: [self:size:tiny] }
            - { kind: modifier, to: dex, value: 4, type: size, when: [self:size:tiny] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: [self:size:tiny] }
            - { kind: modifier, to: dex, value: 2, type: size, when: [self:size:small] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: [self:size:small] }
            - { kind: modifier, to: str, value: 2, type: size, when: [self:size:medium] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: [self:size:medium] }
            - { kind: modifier, to: str, value: 4, type: size, when: [self:size:large] }
            - { kind: modifier, to: dex, value: -2, when: [self:size:large] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:large] }
            - { kind: modifier, to: str, value: 6, type: size, when: [self:size:huge] }
            - { kind: modifier, to: dex, value: -4, when: [self:size:huge] }
            - { kind: modifier, to: ac, value: 6, type: natural, when: [self:size:huge] }

- name: { en: Bonded object, fr: Objet fétiche }
  type: ability
  icon: ring
  automated: false
  notes:
    en: "Left to the GM: without it, each spell needs a concentration check of DC 20 + its level."
    fr: "À la charge du MJ : sans lui, chaque sort demande un test de concentration DD 20 + son niveau."
  actions:
    - nature: su
      casterLevel: "@classLevel"
      activation: free
      range: { type: personal }
      usesPerDay: 1
      effects: [{ kind: buff, traits: [{ kind: freeSpell }], duration: 1 round }]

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
  traits: [{ kind: modifier, to: skill.fly, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: bat, name: { en: Bat, fr: Chauve-souris } }] }]

- name: { en: Cat familiar, fr: "Familier : chat" }
  type: ability
  icon: cat
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.stealth, value: 3 }]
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
  traits: [{ kind: modifier, to: skill.perception, value: 3 }]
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
  traits: [{ kind: modifier, to: skill.perception, value: 3 }]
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
      effects: [{ kind: summon, creatures: [{ key: viper, name: { en: Viper, fr: Vipère } }] }]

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

- name: { en: Monkey familiar, fr: "Familier : singe" }
  type: ability
  icon: monkey
  tags: [familiar, companion]
  traits: [{ kind: modifier, to: skill.acrobatics, value: 3 }]
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects: [{ kind: summon, creatures: [{ key: monkey, name: { en: Monkey, fr: Singe } }] }]
