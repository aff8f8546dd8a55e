- name: { en: Psychic Warrior, fr: Guerrier psychique }
  type: class
  icon: swordman
  traits:
    - kind: classTable
      hitDie: 8
      attack: average
      goodSaves: [fort]
      skillPoints: 2
      classSkills: [autohypnosis, climb, concentration, craft, jump, knowledgePsionics, profession, ride, search, swim]
    - kind: manifesting
      classId: psychicWarrior
      ability: wis
      lists: [psychicWarrior]
      points: [0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 35, 43, 51, 59, 67, 79, 91, 103, 115, 127]
      known: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
      topLevel: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6]
    - { kind: proficiency, weapons: [simple, martial], armor: [light, medium, heavy, shield] }
  advancement:
    steps:
      - { id: bonusFeat, at: [1, 2], every: 3, pick: { type: feat, tags: [fighter, psionic] } }
      - id: powers
        total: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
        pick:
          type: power
          lists: [psychicWarrior]
          maxLevel: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6]
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [weapon.greatsword, armor.scaleMail, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 10
          - { gold: 125 }

- name: { en: Wilder, fr: Prodige }
  type: class
  icon: brainstorm
  automated: false
  notes:
    en: "Left to the GM, from level 2: add the Charisma bonus to touch AC, up to the normal AC."
    fr: "À la charge du MJ, dès le niveau 2 : ajouter le bonus de Charisme à la CA de contact, sans dépasser la CA normale."
  traits:
    - kind: classTable
      hitDie: 6
      attack: average
      goodSaves: [will]
      skillPoints: 4
      classSkills:
        [
          autohypnosis,
          balance,
          bluff,
          climb,
          concentration,
          craft,
          escapeArtist,
          intimidate,
          jump,
          knowledgePsionics,
          listen,
          profession,
          psicraft,
          senseMotive,
          spot,
          swim,
          tumble,
        ]
    - kind: manifesting
      classId: wilder
      ability: cha
      lists: [psionWilder]
      points: [2, 6, 11, 17, 25, 35, 46, 58, 72, 88, 106, 126, 147, 170, 195, 221, 250, 280, 311, 343]
      known: [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11]
      topLevel: [1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9]
    - kind: wildSurge
      levels: 1+floor((@classLevel+1)/4)
      euphoria: floor((@classLevel+4)/8)
      nature: su
    - { kind: surcharge, amount: floor((@classLevel-1)/4), when: ["@classLevel>=5", school:telepathy] }
    - { kind: proficiency, weapons: [simple], armor: [light, shield] }
  advancement:
    steps:
      - id: powers
        total: [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11]
        pick:
          { type: power, lists: [psionWilder], maxLevel: [1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items:
              [
                weapon.spear,
                weapon.lightCrossbow,
                gear.crossbowBolts,
                armor.studdedLeather,
                gear.backpack,
                gear.bedroll,
                gear.waterskin,
              ]
            gold: 10
          - { gold: 100 }

- name: { en: Soulknife, fr: Âme acérée }
  type: class
  icon: energy-sword
  notes:
    en: "Its bonus feats are counted here: Wild Talent, Weapon Focus, Speed of Thought at level 6, Greater Weapon Focus at 9."
    fr: "Ses dons supplémentaires sont comptés ici : Talent sauvage, Arme de prédilection, Vitesse de la pensée au niveau 6, Arme de prédilection supérieure au niveau 9."
  traits:
    - kind: classTable
      hitDie: 10
      attack: average
      goodSaves: [ref, will]
      skillPoints: 4
      classSkills:
        [
          autohypnosis,
          climb,
          concentration,
          craft,
          hide,
          jump,
          knowledgePsionics,
          listen,
          moveSilently,
          profession,
          spot,
          tumble,
        ]
    - { kind: modifier, to: powerPoints, value: 2 }
    - { kind: modifier, to: attack, value: "1+min(1,floor(@classLevel/9))", when: [tag:mindBlade] }
    - kind: modifier
      to: speed.land
      value: 10
      type: insight
      when: ["@classLevel>=6", self:psionicFocus, "!self:armor:heavy"]
    - { kind: proficiency, weapons: [simple], armor: [light, shield] }
  advancement:
    steps:
      - { id: level1, at: 1, grant: [weapon.mindBlade] }
      - id: equipment
        when: [firstClass]
        equipment:
          - items: [armor.studdedLeather, armor.lightWoodenShield, gear.backpack, gear.bedroll, gear.waterskin]
            gold: 50
          - { gold: 125 }

- name: { en: Mind blade, fr: Lame psychique }
  type: weapon
  icon: energy-sword
  tags: [mindBlade, magic, light, finesse]
  automated: false
  notes:
    en: "At Medium size. Forming it is a move action (free from level 5); reshaping it, a full round. Left to the GM: special abilities worth +1 at level 6 and +1 more every four levels; twin blades, at 1 less enhancement; the DC 20 Will save to keep it in a null field."
    fr: "De taille M. La former est une action de mouvement (libre dès le niveau 5) ; la remodeler, une action complexe. À la charge du MJ : les propriétés spéciales, valant +1 au niveau 6 puis +1 tous les quatre niveaux ; les lames jumelles, à 1 d’altération en moins ; le jet de Volonté DD 20 pour la garder dans un champ antipsi."
  classId: soulknife
  traits:
    - { kind: durability, hardness: 10, hitPoints: 10 }
    - kind: modifier
      to: attack
      value: floor(@classLevel/4)
      type: enhancement
      when: [tag:mindBlade]
      nature: su
    - kind: modifier
      to: damage
      value: floor(@classLevel/4)
      type: enhancement
      when: [tag:mindBlade]
      nature: su
  actions:
    - activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]
    - id: thrown
      name: { en: Mind blade (thrown), fr: Lame psychique (lancer) }
      when: ["@classLevel>=2"]
      activation: attack
      range: { type: fixed, feet: 150, increment: 30 }
      attack: { ranged: true, threat: 19 }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]
    - id: psychicStrike
      name: { en: Psychic strike, fr: Frappe psychique }
      when: ["@classLevel>=3"]
      nature: su
      activation: move
      range: { type: personal }
      effects:
        - kind: buff
          name: { en: Psychic strike, fr: Frappe psychique }
          traits: [{ kind: psychicStrike, dice: floor((@classLevel+1)/4), when: [tag:mindBlade] }]
    - id: longsword
      name: { en: Mind blade (longsword), fr: Lame psychique (épée longue) }
      when: ["@classLevel>=5"]
      activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1 }]
    - id: bastardSword
      name: { en: Mind blade (bastard sword), fr: Lame psychique (épée bâtarde) }
      when: ["@classLevel>=5"]
      activation: attack
      range: { type: reach }
      attack: { threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d10, type: slashing, strength: 1.5 }]
    - id: bladewind
      name: { en: Bladewind, fr: Tourbillon de lames }
      when: ["@classLevel>=9"]
      activation: full
      range: { type: reach }
      attack: { threat: 19 }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]
    - id: knifeToTheSoul
      name: { en: Knife to the soul, fr: Lame de l’âme }
      when: ["@classLevel>=13"]
      nature: su
      activation: move
      range: { type: personal }
      inputs:
        - id: dice
          name: { en: Dice given up, fr: Dés sacrifiés }
          initial: 1
          max: floor((@classLevel+1)/4)
      variants:
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects:
            - kind: buff
              name: { en: Psychic strike, fr: Frappe psychique }
              traits:
                - kind: psychicStrike
                  dice: floor((@classLevel+1)/4)-@input.dice
                  ability: int
                  amount: "@input.dice"
                  when: [tag:mindBlade]
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects:
            - kind: buff
              name: { en: Psychic strike, fr: Frappe psychique }
              traits:
                - kind: psychicStrike
                  dice: floor((@classLevel+1)/4)-@input.dice
                  ability: wis
                  amount: "@input.dice"
                  when: [tag:mindBlade]
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects:
            - kind: buff
              name: { en: Psychic strike, fr: Frappe psychique }
              traits:
                - kind: psychicStrike
                  dice: floor((@classLevel+1)/4)-@input.dice
                  ability: cha
                  amount: "@input.dice"
                  when: [tag:mindBlade]
    - id: multipleThrow
      name: { en: Multiple throw, fr: Lancer multiple }
      when: ["@classLevel>=17"]
      activation: attack
      range: { type: fixed, feet: 150, increment: 30 }
      attack: { ranged: true, threat: 19, iterative: true }
      effects: [{ kind: damage, amount: 1d6, type: piercing, strength: 1 }]

- name: { en: Seer (clairsentience), fr: Prophète (clairsentience) }
  key: seer
  type: ability
  icon: third-eye
  tags: [discipline]
  classId: psion
  traits:
    - { kind: powerList, classId: psion, list: seer }
    - { kind: classSkills, skills: [gatherInformation, listen, spot] }

- name: { en: Shaper (metacreativity), fr: Créateur (métacréativité) }
  key: shaper
  type: ability
  icon: crystal-growth
  tags: [discipline]
  classId: psion
  traits:
    - { kind: powerList, classId: psion, list: shaper }
    - { kind: classSkills, skills: [bluff, disguise, usePsionicDevice] }

- name: { en: Kineticist (psychokinesis), fr: Savant (psychokinésie) }
  key: kineticist
  type: ability
  icon: bolt-spell-cast
  tags: [discipline]
  classId: psion
  traits:
    - { kind: powerList, classId: psion, list: kineticist }
    - { kind: classSkills, skills: [autohypnosis, disableDevice, intimidate] }

- name: { en: Egoist (psychometabolism), fr: Égoïste (psychométabolisme) }
  key: egoist
  type: ability
  icon: muscle-up
  tags: [discipline]
  classId: psion
  traits:
    - { kind: powerList, classId: psion, list: egoist }
    - { kind: classSkills, skills: [autohypnosis, balance, heal] }

- name: { en: Nomad (psychoportation), fr: Nomade (psychoportation) }
  key: nomad
  type: ability
  icon: teleport
  tags: [discipline]
  classId: psion
  traits:
    - { kind: powerList, classId: psion, list: nomad }
    - { kind: classSkills, skills: [climb, jump, ride, survival, swim] }

- name: { en: Telepath (telepathy), fr: Télépathe (télépathie) }
  key: telepath
  type: ability
  icon: telepathy
  tags: [discipline]
  classId: psion
  traits:
    - { kind: powerList, classId: psion, list: telepath }
    - { kind: classSkills, skills: [bluff, diplomacy, gatherInformation, senseMotive] }
