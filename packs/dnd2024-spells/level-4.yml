- name: { en: Arcane Eye, fr: Œil du mage }
  type: spell
  icon: eyeball
  level: 4
  automated: false
  notes:
    en: You see all round through an invisible flying eye with 30 ft of darkvision. A Bonus Action moves it 30 ft; it slips through a 1-inch gap.
    fr: "Vous voyez tout autour d’un œil volant invisible, avec vision dans le noir à 9 m. Une action Bonus le déplace de 9 m ; il passe par un trou de 2,5 cm."
  actions:
    - nature: spell
      activation: action
      school: divination
      descriptors: [scrying]
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 hour, concentration: true }

- name: { en: Aura of Life, fr: Aura de vie }
  type: spell
  icon: aura
  level: 4
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 4 }, { list: paladin, level: 4 }]
      components: [verbal]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: allies
          traits:
            - { kind: resistance, to: [necrotic] }
            - { kind: immunity, to: [hpDrain] }
            - { kind: recurring, on: turnStart, effects: [{ kind: heal, amount: 1 }], when: ["@hp<=0"] }

- name: { en: Banishment, fr: Bannissement }
  type: spell
  icon: vortex
  level: 4
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: cleric, level: 4 }
        - { list: paladin, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: warlock, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1+@upcast
      needsSight: true
      save: { type: cha }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: condition, id: incapacitated, traits: [{ kind: outOfReach }] }
        - kind: afterwards
          inFull: true
          effects:
            - { kind: buff, traits: [{ kind: outOfReach }], name: { en: On another plane, fr: Sur un autre plan } }
          when: [foe:type:aberration|foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend]

- name: { en: Black Tentacles, fr: Tentacules noirs }
  type: spell
  icon: tentacles-skull
  level: 4
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 90 }
      area: { shape: cube, feet: 20 }
      save: { type: str }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: zone
          effects:
            - { kind: damage, amount: 3d6, type: bludgeoning }
            - { kind: condition, id: restrained, escape: "@dc", when: ["!foe:restrained"] }
          conditions: [difficultTerrain]
          trigger: enterOrEnd

- name: { en: Blight, fr: Flétrissement }
  type: spell
  icon: dead-wood
  level: 4
  notes:
    en: It simply kills an ordinary plant.
    fr: Il tue net une plante ordinaire.
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists:
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: warlock, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      save: { type: con, onSuccess: half }
      effects:
        - { kind: damage, amount: (8+@upcast)d8, type: necrotic }
        - { kind: saveTwist, twist: fails, when: [foe:type:plant] }

- name: { en: Charm Monster, fr: Charme-monstre }
  type: spell
  icon: charm
  level: 4
  notes:
    en: "The target is Friendly meanwhile, and afterwards knows who charmed it."
    fr: "La cible est Amicale entre-temps, et sait ensuite qui l’a charmée."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 4 }
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: warlock, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 1+@upcast
      needsSight: true
      save: { type: wis }
      duration: { time: 1 hour }
      effects:
        - { kind: condition, id: charmed, endsOn: [attackedByUser] }
        - { kind: saveTwist, twist: advantage, when: [fighting] }

- name: { en: Compulsion, fr: Compulsion }
  type: spell
  icon: puppet
  level: 4
  automated: false
  notes:
    en: "With a Bonus Action, name a direction: each target spends all its next move going that way, safely, then saves again to be free."
    fr: "Par une action Bonus, indiquez une direction : chaque cible y consacre tout son prochain déplacement, sans se mettre en danger, puis refait la sauvegarde pour se libérer."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 4 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      needsSight: true
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: condition, id: charmed }]

- name: { en: Confusion, fr: Confusion }
  type: spell
  icon: misdirection
  level: 4
  automated: false
  notes:
    en: "One that wanders goes its full Speed north, east, south or west (1d4). One that lashes out makes one melee attack on a random creature in reach."
    fr: "Qui erre parcourt toute sa Vitesse vers le nord, l’est, le sud ou l’ouest (1d4). Qui frappe au hasard porte une attaque de corps à corps à une créature à portée, tirée au sort."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 4 }
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 90 }
      area: { shape: sphere, feet: 10+5*@upcast }
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: noReactions }
            - { kind: restriction, to: [bonus] }
            - kind: recurring
              on: turnStart
              effects:
                - kind: atRandom
                  weights: [1, 5, 2, 2]
                  effects:
                    - kind: buff
                      traits: [{ kind: restriction, to: [action] }]
                      name: { en: Wanders, fr: Erre }
                      until: thisTurn
                    - kind: buff
                      traits: [{ kind: restriction, to: [action] }, { kind: quality, id: immobile }]
                      name: { en: Stands idle, fr: Reste hébété }
                      until: thisTurn
                    - kind: buff
                      traits: [{ kind: quality, id: immobile }]
                      name: { en: Lashes out, fr: Frappe au hasard }
                      until: thisTurn
                    - { kind: buff, traits: [], name: { en: Lucid, fr: Lucide }, until: thisTurn }
          repeatSave: true

- name: { en: Conjure Minor Elementals, fr: Invocation d’élémentaires mineurs }
  type: spell
  icon: three-burning-balls
  level: 4
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          follows: true
          feet: 15
          affects: enemies
          conditions: [difficultTerrain]
          traits:
            - kind: exposed
              effects:
                - kind: oneOf
                  effects:
                    - { kind: damage, amount: (2+@upcast)d8, type: acid }
                    - { kind: damage, amount: (2+@upcast)d8, type: cold }
                    - { kind: damage, amount: (2+@upcast)d8, type: fire }
                    - { kind: damage, amount: (2+@upcast)d8, type: lightning }
              when: [attack, foeIsSource]

- name: { en: Conjure Woodland Beings, fr: Invocation d’êtres sylvestres }
  type: spell
  icon: fairy-wand
  level: 4
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 4 }, { list: ranger, level: 4 }]
      components: [verbal, somatic]
      range: { type: personal }
      save: { type: wis, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: force }]
          follows: true
          feet: 10
          affects: enemies
          trigger: enterOrEnd
        - kind: buff
          traits: [{ kind: quickAction, actions: [disengage] }]
          name: { en: Woodland step, fr: Pas sylvestre }

- name: { en: Control Water, fr: Contrôle de l’eau }
  type: spell
  icon: big-wave
  level: 4
  automated: false
  notes:
    en: "In a 100-ft cube, and anew with each Magic action: raise the water 20 ft (on open water, a wave with a 25% chance to capsize a Huge boat), part it, steer its flow, or spin a whirlpool. That pulls swimmers within 25 ft by 10 ft, deals 2d8 Bludgeoning (Strength save for half), and takes Athletics against your DC to leave."
    fr: "Dans un cube de 30 m, et de nouveau à chaque action Magie : montez l’eau de 6 m (au large, une vague avec 25 % de chavirer un bateau TG), fendez-la, détournez-la, ou creusez un tourbillon. Celui-ci attire de 3 m les nageurs à 7,50 m, inflige 2d8 contondants (Force pour moitié) et se quitte par Athlétisme contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: cleric, level: 4 }, { list: druid, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 300 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }

- name: { en: Death Ward, fr: Protection contre la mort }
  type: spell
  icon: tombstone
  level: 4
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 4 }, { list: paladin, level: 4 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 8 hours }
      effects: [{ kind: buff, traits: [{ kind: deathWard }] }]

- name: { en: Dimension Door, fr: Porte dimensionnelle }
  type: spell
  icon: magic-gate
  level: 4
  automated: false
  notes:
    en: "Target yourself, and one companion within 5 ft if you wish. Arriving inside something solid fails, for 4d6 Force damage each."
    fr: "Ciblez-vous, avec au besoin un compagnon à 1,50 m. Arriver dans un solide échoue, pour 4d6 dégâts de force chacun."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists:
        - { list: bard, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: warlock, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal]
      range: { type: fixed, feet: 500 }
      maxTargets: 2
      willing: true
      inputs:
        - { id: east, name: { en: Squares east (west if negative), fr: Cases vers l’est (ouest si négatif) } }
        - { id: south, name: { en: Squares south (north if negative), fr: Cases vers le sud (nord si négatif) } }
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south", feet: 500 }]

- name: { en: Divination, fr: Divination }
  type: spell
  icon: sun-priest
  level: 4
  automated: false
  notes:
    en: "The GM answers truly, perhaps in riddles, one question on something due within 7 days. Each repeat before a Long Rest adds a 25% chance of silence."
    fr: "Le MJ répond sans mentir, parfois par énigme, à une question sur les 7 jours à venir. Chaque redite avant un Repos long ajoute 25 % de risque de silence."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists: [{ list: cleric, level: 4 }, { list: druid, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: personal }

- name: { en: Dominate Beast, fr: Domination de bête }
  type: spell
  icon: puppet
  level: 4
  automated: false
  notes:
    en: "On your turn you give it orders by thought, on the same plane; without any it looks after itself. Making it react costs your own Reaction."
    fr: "À votre tour, vous lui dictez vos ordres par la pensée, sur le même plan ; sans ordre, elle veille sur elle-même. La faire réagir vous coûte votre Réaction."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: druid, level: 4 }, { list: ranger, level: 4 }, { list: sorcerer, level: 4 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      affects: [foe:type:beast]
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: condition, id: charmed, traits: [{ kind: repeatSave, on: damage }] }
        - { kind: saveTwist, twist: advantage, when: [fighting] }
        - { kind: longer, slot: 5, time: 10 minutes }
        - { kind: longer, slot: 6, time: 1 hour }
        - { kind: longer, slot: 7, time: 8 hours }

- name: { en: Fabricate, fr: Fabrication }
  type: spell
  icon: anvil-impact
  level: 4
  automated: false
  notes:
    en: "Turns raw stuff into a mundane product up to a 10-ft cube, or 5-ft for minerals. Skilled work, such as arms, needs proficiency with the tools."
    fr: "Change une matière brute en produit ordinaire d’un cube de 3 m au plus, 1,50 m pour un minéral. Un ouvrage d’artisan, comme une arme, exige la maîtrise des outils."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: transmutation
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 0

- name: { en: Faithful Hound, fr: Chien de garde }
  type: spell
  icon: hound
  level: 4
  automated: false
  notes:
    en: "Only you see the hound, which nothing can touch. With truesight, it barks at any Small or larger creature within 30 ft that lacks the password, and bites an enemy beside it as your turn starts. A Magic action moves it 30 ft. It goes if you are 300 ft apart."
    fr: "Vous seul voyez le chien, que rien n’atteint. Doté de vision lucide, il aboie après toute créature P ou plus à 9 m sans mot de passe, et mord un ennemi adjacent au début de votre tour. Une action Magie le déplace de 9 m. Il part si 90 m vous séparent."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 8 hours }
    - id: bite
      name: { en: Bite, fr: Morsure }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      maxTargets: 1
      save: { type: dex }
      uses: { max: 1, per: turn }
      effects: [{ kind: damage, amount: 4d8, type: force }]

- name: { en: Fire Shield, fr: Bouclier de feu }
  type: spell
  icon: fire-shield
  level: 4
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 10 minutes }
      variants:
        - id: warmShield
          name: { en: Warm shield, fr: Bouclier chaud }
          effects:
            - kind: buff
              traits:
                - { kind: light, bright: 10, dim: 20 }
                - { kind: resistance, to: [cold] }
                - { kind: retort, effects: [{ kind: damage, amount: 2d8, type: fire }], when: [melee, withinFive] }
        - id: chillShield
          name: { en: Chill shield, fr: Bouclier froid }
          effects:
            - kind: buff
              traits:
                - { kind: light, bright: 10, dim: 20 }
                - { kind: resistance, to: [fire] }
                - { kind: retort, effects: [{ kind: damage, amount: 2d8, type: cold }], when: [melee, withinFive] }

- name: { en: Freedom of Movement, fr: Liberté de mouvement }
  type: spell
  icon: breaking-chain
  level: 4
  automated: false
  notes:
    en: "Magic cannot slow the target either, and 5 ft of movement frees it from mundane bonds or a grapple."
    fr: "La magie ne ralentit pas non plus la cible, et 1,50 m de déplacement la libère de liens ordinaires ou d’une empoignade."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 4 }
        - { list: ranger, level: 4 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      willing: true
      duration: { time: 1 hour }
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: sureFooted }
            - { kind: immunity, to: [paralyzed, restrained], when: [magical] }
            - { kind: grantedSpeed, mode: swim }

- name: { en: Giant Insect, fr: Insecte géant }
  type: spell
  icon: wasp-sting
  level: 4
  notes:
    en: It acts just after you and obeys your word; with no order it Dodges.
    fr: "La créature agit juste après vous et obéit à votre voix ; sans ordre, elle Esquive."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 4 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }
      variants:
        - id: centipede
          name: { en: Centipede, fr: Mille-pattes }
          effects:
            - kind: spirit
              name: { en: Giant centipede, fr: Mille-pattes géant }
              ac: 11+@slot
              hp: 30+10*@upcast
              profile:
                type: beast
                size: large
                abilities: { str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3 }
                speeds: { land: 40, climb: 40 }
              traits: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: extraAttack, count: floor(@slot/2) }]
              actions:
                - name: { en: Poison jab, fr: Dard venimeux }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects:
                    - { kind: damage, amount: 1d6+3+@slot, type: piercing }
                    - { kind: damage, amount: 1d4, type: poison }
                - name: { en: Venomous spew, fr: Crachat venimeux }
                  activation: bonus
                  range: { type: fixed, feet: 10 }
                  nature: ex
                  maxTargets: 1
                  save: { type: con }
                  effects: [{ kind: condition, id: poisoned, until: userTurnStart }]
        - id: spider
          name: { en: Spider, fr: Araignée }
          effects:
            - kind: spirit
              name: { en: Giant spider, fr: Araignée géante }
              ac: 11+@slot
              hp: 30+10*@upcast
              profile:
                type: beast
                size: large
                abilities: { str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3 }
                speeds: { land: 40, climb: 40 }
              traits: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: extraAttack, count: floor(@slot/2) }]
              actions:
                - name: { en: Poison jab, fr: Dard venimeux }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects:
                    - { kind: damage, amount: 1d6+3+@slot, type: piercing }
                    - { kind: damage, amount: 1d4, type: poison }
                - name: { en: Web bolt, fr: Jet de toile }
                  activation: attack
                  range: { type: fixed, feet: 60 }
                  attack: { ranged: true }
                  effects:
                    - { kind: damage, amount: 1d10+3+@slot, type: bludgeoning }
                    - { kind: buff, traits: [{ kind: quality, id: immobile }], until: userTurnStart }
        - id: wasp
          name: { en: Wasp, fr: Guêpe }
          effects:
            - kind: spirit
              name: { en: Giant wasp, fr: Guêpe géante }
              ac: 11+@slot
              hp: 30+10*@upcast
              profile:
                type: beast
                size: large
                abilities: { str: 17, dex: 13, con: 15, int: 4, wis: 14, cha: 3 }
                speeds: { land: 40, climb: 40, fly: 40 }
              traits: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: extraAttack, count: floor(@slot/2) }]
              actions:
                - name: { en: Poison jab, fr: Dard venimeux }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects:
                    - { kind: damage, amount: 1d6+3+@slot, type: piercing }
                    - { kind: damage, amount: 1d4, type: poison }

- name: { en: Greater Invisibility, fr: Invisibilité suprême }
  type: spell
  icon: invisible-face
  level: 4
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: condition, id: invisible }]

- name: { en: Guardian of Faith, fr: Gardien de la foi }
  type: spell
  icon: guards
  level: 4
  notes:
    en: The area is the guardian and 10 ft around it.
    fr: La zone couvre le gardien et 3 m alentour.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: cleric, level: 4 }]
      components: [verbal]
      range: { type: fixed, feet: 30 }
      area: { shape: sphere, feet: 15 }
      save: { type: dex, onSuccess: half }
      duration: { time: 8 hours }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: 20, type: radiant }, { kind: damageBudget, amount: 60 }]
          affects: enemies
          sparesPresent: true

- name: { en: Hallucinatory Terrain, fr: Terrain hallucinatoire }
  type: spell
  icon: forest
  level: 4
  automated: false
  notes:
    en: "A 150-ft cube of wild land seems another kind, to all but touch. Buildings, gear and creatures stay as they are. Study with Investigation against your DC sees through it."
    fr: "Un cube de 45 m de nature en paraît une autre, sauf au toucher. Bâtiments, objets et créatures restent tels quels. L’Étude avec Investigation contre votre DD perce l’illusion."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: illusion
      lists:
        - { list: bard, level: 4 }
        - { list: druid, level: 4 }
        - { list: warlock, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 300 }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Ice Storm, fr: Tempête de grêle }
  type: spell
  icon: snowflake-2
  level: 4
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 300 }
      area: { shape: cylinder, feet: 20, height: 40 }
      save: { type: dex, onSuccess: half }
      effects:
        - { kind: damage, amount: (2+@upcast)d10, type: bludgeoning }
        - { kind: damage, amount: 4d6, type: cold }
        - { kind: zone, conditions: [difficultTerrain, icy], duration: 2 rounds }

- name: { en: Locate Creature, fr: Localisation de créature }
  type: spell
  icon: footprint
  level: 4
  automated: false
  notes:
    en: "Up to 1,000 ft off, you feel the bearing and motion of a creature that you know, or of the nearest of a kind seen up close. Lead or a changed form hides it."
    fr: "Jusqu’à 300 m, vous sentez le cap et le mouvement d’une créature connue, ou de la plus proche d’une espèce déjà vue de près. Le plomb ou un changement de forme la masque."
  actions:
    - nature: spell
      activation: action
      school: divination
      lists:
        - { list: bard, level: 4 }
        - { list: cleric, level: 4 }
        - { list: druid, level: 4 }
        - { list: paladin, level: 4 }
        - { list: ranger, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }

- name: { en: Phantasmal Killer, fr: Assassin imaginaire }
  type: spell
  icon: haunting
  level: 4
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      needsSight: true
      save: { type: wis, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: (4+@upcast)d10, type: psychic }
        - kind: buff
          traits:
            - { kind: disadvantage, to: [attack, check] }
            - { kind: repeatSave, on: turnEnd, effects: [{ kind: damage, amount: (4+@upcast)d10, type: psychic }] }
          when: ["!saved"]

- name: { en: Polymorph, fr: Métamorphose }
  type: spell
  icon: frog-prince
  level: 4
  notes:
    en: "The form is picked among the world’s creatures: import it from the bestiary first."
    fr: "La forme se choisit parmi les créatures du monde : importez-la d’abord du bestiaire."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 4 }
        - { list: druid, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { time: 1 hour, concentration: true }
      effects: [{ kind: polymorph, types: [beast], fragile: true }, { kind: saveTwist, twist: fails, when: [allied] }]

- name: { en: Private Sanctum, fr: Sanctuaire privé }
  type: spell
  icon: locked-fortress
  level: 4
  automated: false
  notes:
    en: "A cube of up to 100 ft (100 more per higher slot level) shuts out your pick of sound, sight, sensors, divinations, teleportation and planar travel. A year of daily castings makes it last until dispelled."
    fr: "Un cube de 30 m au plus (30 m de plus par niveau d’emplacement) arrête, au choix, sons, regards, capteurs, divinations, téléportation et voyage planaire. Un an d’incantations quotidiennes le fait durer jusqu’à dissipation."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: abjuration
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Resilient Sphere, fr: Sphère résiliente }
  type: spell
  icon: bubble-field
  level: 4
  notes:
    en: Rolling the sphere takes its prisoner’s action; others can carry it. Disintegrate breaks it.
    fr: Faire rouler la sphère prend l’action du captif ; on peut aussi la porter. Désintégration la brise.
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      affects: ["@foe.size<=1"]
      save: { type: dex }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: buff, traits: [{ kind: outOfReach }, { kind: quality, id: halfSpeed }] }
        - { kind: saveTwist, twist: fails, when: [allied] }

- name: { en: Secret Chest, fr: Coffre secret }
  type: spell
  icon: locked-chest
  level: 4
  automated: false
  notes:
    en: "A chest of 12 cubic feet waits in the Ethereal. A Magic action with the replica calls it or sends it back. It is stranded if you recast, if the replica breaks, or by a chance that grows 5% a day after day 60."
    fr: "Un coffre de 340 litres attend dans l’Éther. Une action Magie sur la réplique l’appelle ou le renvoie. Il y reste si vous relancez le sort, si la réplique casse, ou selon un risque qui croît de 5 % par jour après le 60e."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      materialCost: 5050
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Stone Shape, fr: Façonnage de la pierre }
  type: spell
  icon: stone-crafting
  level: 4
  automated: false
  notes:
    en: "Moulds up to 5 ft of stone as you like: a passage, a tool, a sealed door. Two hinges and a latch are the finest work possible."
    fr: "Modèle à votre gré jusqu’à 1,50 m de pierre : passage, outil, porte scellée. Deux gonds et un loquet sont le plus fin ouvrage possible."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: cleric, level: 4 }, { list: druid, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0

- name: { en: Stoneskin, fr: Peau de pierre }
  type: spell
  icon: rock-golem
  level: 4
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: druid, level: 4 }
        - { list: ranger, level: 4 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 hour, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: resistance, to: [bludgeoning, piercing, slashing] }] }]

- name: { en: Vitriolic Sphere, fr: Sphère de vitriol }
  type: spell
  icon: acid-tube
  level: 4
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      area: { shape: sphere, feet: 20 }
      save: { type: dex, onSuccess: half }
      effects:
        - { kind: damage, amount: (10+2*@upcast)d4, type: acid }
        - kind: buff
          traits: [{ kind: recurring, on: turnEnd, effects: [{ kind: damage, amount: 5d4, type: acid }] }]
          until: targetTurnEnd
          when: ["!saved"]

- name: { en: Wall of Fire, fr: Mur de feu }
  type: spell
  icon: fire-zone
  level: 4
  automated: false
  notes:
    en: "Scorch whoever enters the wall, or ends a turn in it or within 10 ft of the side that you chose. For a ring 20 ft across, pick the targets yourself."
    fr: "Brûlez qui entre dans le mur, ou finit son tour dedans ou à 3 m du côté choisi. Pour un anneau de 6 m de diamètre, choisissez vous-même les cibles."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 4 }, { list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 60, width: 5 }
      save: { type: dex, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: (5+@upcast)d8, type: fire }
        - { kind: zone, conditions: [heavilyObscured] }
        - { kind: sustain }
    - id: scorch
      name: { en: Scorch, fr: Brûler }
      when: [running]
      nature: spell
      activation: free
      school: evocation
      effects: [{ kind: damage, amount: (5+@upcast)d8, type: fire }]
