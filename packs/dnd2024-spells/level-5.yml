- name: { en: Animate Objects, fr: Animation des objets }
  type: spell
  icon: magic-broom
  level: 5
  notes:
    en: "They must be loose, mundane and unattended. They act just after you; a Bonus Action commands them."
    fr: "Ils doivent être libres, ordinaires et non portés. Ils agissent juste après vous ; une action Bonus les commande."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 1 minute, concentration: true }
      inputs:
        - id: medium
          name: { en: Medium or smaller objects, fr: Objets de taille M ou moins }
          initial: 1
          max: "@mod"
        - { id: large, name: { en: Large objects, fr: Objets de taille G }, max: (@mod-@input.medium)/2 }
        - { id: huge, name: { en: Huge objects, fr: Objets de taille TG }, max: (@mod-@input.medium-2*@input.large)/3 }
      effects:
        - kind: spirit
          name: { en: Animated object, fr: Objet animé }
          count: "@input.medium"
          ac: 15
          hp: 10
          profile:
            type: construct
            size: medium
            abilities: { str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1 }
            speeds: { land: 30 }
          traits:
            - { kind: immunity, to: [poison, psychic, charmed, exhaustion, frightened, paralyzed, poisoned] }
            - { kind: sense, sense: blindsight, feet: 30 }
          actions:
            - name: { en: Slam, fr: Coup }
              activation: attack
              range: { type: reach }
              attack: {}
              effects: [{ kind: damage, amount: (1+@upcast)d4+3, type: force }]
        - kind: spirit
          name: { en: Large animated object, fr: Grand objet animé }
          count: "@input.large"
          ac: 15
          hp: 20
          profile:
            type: construct
            size: large
            abilities: { str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1 }
            speeds: { land: 30 }
          traits:
            - { kind: immunity, to: [poison, psychic, charmed, exhaustion, frightened, paralyzed, poisoned] }
            - { kind: sense, sense: blindsight, feet: 30 }
          actions:
            - name: { en: Slam, fr: Coup }
              activation: attack
              range: { type: reach }
              attack: {}
              effects: [{ kind: damage, amount: (2+@upcast)d6+3+@mod, type: force }]
        - kind: spirit
          name: { en: Huge animated object, fr: Très grand objet animé }
          count: "@input.huge"
          ac: 15
          hp: 40
          profile:
            type: construct
            size: huge
            abilities: { str: 16, dex: 10, con: 10, int: 3, wis: 3, cha: 1 }
            speeds: { land: 30 }
          traits:
            - { kind: immunity, to: [poison, psychic, charmed, exhaustion, frightened, paralyzed, poisoned] }
            - { kind: sense, sense: blindsight, feet: 30 }
          actions:
            - name: { en: Slam, fr: Coup }
              activation: attack
              range: { type: reach }
              attack: {}
              effects: [{ kind: damage, amount: (2+@upcast)d12+3+@mod, type: force }]

- name: { en: Antilife Shell, fr: Coquille antivie }
  type: spell
  icon: bubble-field
  level: 5
  automated: false
  notes:
    en: "Only constructs and undead can enter or reach within 10 ft of you. Spells, missiles and reach weapons still cross. Pushing the shell onto a creature ends it."
    fr: "Seuls artificiels et morts-vivants peuvent entrer ou tendre le bras à 3 m de vous. Sorts, projectiles et armes à allonge passent. Pousser la coquille sur une créature y met fin."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: druid, level: 5 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }

- name: { en: Arcane Hand, fr: Main arcanique }
  type: spell
  icon: fist
  level: 5
  automated: false
  notes:
    en: "Place the Large hand: AC 20 and your maximum hit points. It moves 60 ft before each command and reaches 5 ft. A push is away from the hand; interposed, it is Difficult Terrain for foes."
    fr: "Placez la main, de taille G : CA 20 et vos points de vie maximaux. Elle avance de 18 m avant chaque ordre, avec 1,50 m d’allonge. La poussée part de la main ; interposée, elle est un Terrain difficile pour l’ennemi."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: fist
          name: { en: Fist, fr: Poing }
          attack: {}
          effects: [{ kind: damage, amount: (5+2*@upcast)d8, type: force }, { kind: sustain }]
        - id: push
          name: { en: Push, fr: Poussée }
          save: { type: str }
          effects: [{ kind: push, feet: 5+5*@mod, when: ["@foe.size<=2"] }, { kind: sustain }]
        - id: grasp
          name: { en: Grasp, fr: Saisie }
          save: { type: dex }
          effects: [{ kind: condition, id: grappled, when: ["@foe.size<=2"] }, { kind: sustain }]
        - id: interpose
          name: { en: Interpose, fr: Interposition }
          maxTargets: 0
          effects: [{ kind: condition, id: halfCover, until: userTurnStart }, { kind: sustain }]
    - id: again
      name: { en: Command the hand, fr: Commander la main }
      when: [running]
      nature: spell
      activation: bonus
      school: evocation
      maxTargets: 1
      variants:
        - id: fist
          name: { en: Fist, fr: Poing }
          attack: {}
          effects: [{ kind: damage, amount: (5+2*@upcast)d8, type: force }]
        - id: push
          name: { en: Push, fr: Poussée }
          save: { type: str }
          effects: [{ kind: push, feet: 5+5*@mod, when: ["@foe.size<=2"] }]
        - id: grasp
          name: { en: Grasp, fr: Saisie }
          save: { type: dex }
          effects: [{ kind: condition, id: grappled, when: ["@foe.size<=2"] }]
        - id: crush
          name: { en: Crush, fr: Broyage }
          effects: [{ kind: damage, amount: (4+2*@upcast)d6+@mod, type: bludgeoning, when: [foe:grappled] }]
        - id: interpose
          name: { en: Interpose, fr: Interposition }
          maxTargets: 0
          effects: [{ kind: condition, id: halfCover, until: userTurnStart }]

- name: { en: Awaken, fr: Éveil }
  type: spell
  icon: brain-stem
  level: 5
  automated: false
  notes:
    en: For a beast or plant of Intelligence 3 or less. It gains one of your languages; an ordinary plant becomes an awakened shrub or tree.
    fr: Pour une bête ou une plante d’Intelligence 3 ou moins. Elle gagne l’une de vos langues ; une plante ordinaire devient un arbuste ou un arbre éveillé.
  actions:
    - nature: spell
      activation: long
      time: 8 hours
      school: transmutation
      lists: [{ list: bard, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 1
      affects: [foe:type:beast|foe:type:plant]
      effects:
        - { kind: condition, id: charmed, duration: 30 days, endsOn: [attackedByUser] }
        - { kind: buff, traits: [{ kind: scoreFloor, ability: int, value: 10 }], name: { en: Awakened, fr: Éveillé } }

- name: { en: Cloudkill, fr: Brume mortelle }
  type: spell
  icon: poison-cloud
  level: 5
  notes:
    en: A strong wind clears it.
    fr: Un vent fort le disperse.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      area: { shape: sphere, feet: 20 }
      save: { type: con, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: poison }]
          conditions: [heavilyObscured]
          trigger: enterOrEnd
        - kind: sustain
          traits: [{ kind: recurring, on: turnStart, effects: [{ kind: moveZone, feet: 10, away: true }] }]

- name: { en: Commune, fr: Communion }
  type: spell
  icon: prayer
  level: 5
  automated: false
  notes:
    en: "A divine power truly answers three yes-or-no questions, as far as it knows. Each repeat before a Long Rest adds a 25% chance of silence."
    fr: "Une puissance divine répond par oui ou non à trois questions, sans mentir et selon ce qu’elle sait. Chaque redite avant un Repos long ajoute 25 % de risque de silence."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: divination
      lists: [{ list: cleric, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 minute }

- name: { en: Commune with Nature, fr: Communion avec la nature }
  type: spell
  icon: holy-oak
  level: 5
  automated: false
  notes:
    en: "For 3 miles of wild land, or 300 ft of caves, learn three of: settlements, planar portals, waters, the commonest plant, mineral or beast, and where one otherworldly or undead being of CR 10 or more is."
    fr: "Sur 4,5 km de nature, ou 90 m de grottes, apprenez trois choses parmi : localités, portails planaires, eaux, plante, minéral ou bête dominant, et position d’un être d’outre-monde ou mort-vivant de FP 10 ou plus."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: divination
      lists: [{ list: druid, level: 5 }, { list: ranger, level: 5 }]
      components: [verbal, somatic]
      range: { type: personal }

- name: { en: Cone of Cold, fr: Cône de froid }
  type: spell
  icon: icicles-aura
  level: 5
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: cone, feet: 60 }
      save: { type: con, onSuccess: half }
      effects: [{ kind: damage, amount: (8+@upcast)d8, type: cold }]

- name: { en: Conjure Elemental, fr: Invocation d’élémentaire }
  type: spell
  icon: djinn
  level: 5
  automated: false
  notes:
    en: "The area is the spirit and 5 ft around it. It also seizes whoever enters its own space, but nobody while it holds someone: undo those cards."
    fr: "La zone couvre l’esprit et 1,50 m alentour. Il saisit aussi qui entre dans son espace, mais personne tant qu’il tient quelqu’un : annulez alors la carte."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 10 }
      save: { type: dex }
      duration: { time: 10 minutes, concentration: true }
      variants:
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects:
            - kind: zone
              effects:
                - { kind: damage, amount: (8+@upcast)d8, type: lightning }
                - kind: condition
                  id: restrained
                  traits:
                    - kind: repeatSave
                      on: turnStart
                      effects: [{ kind: damage, amount: (4+@upcast)d8, type: lightning }]
              affects: enemies
              trigger: turn
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects:
            - kind: zone
              effects:
                - { kind: damage, amount: (8+@upcast)d8, type: thunder }
                - kind: condition
                  id: restrained
                  traits:
                    - kind: repeatSave
                      on: turnStart
                      effects: [{ kind: damage, amount: (4+@upcast)d8, type: thunder }]
              affects: enemies
              trigger: turn
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - kind: zone
              effects:
                - { kind: damage, amount: (8+@upcast)d8, type: fire }
                - kind: condition
                  id: restrained
                  traits:
                    - kind: repeatSave
                      on: turnStart
                      effects: [{ kind: damage, amount: (4+@upcast)d8, type: fire }]
              affects: enemies
              trigger: turn
        - id: cold
          name: { en: Cold, fr: Froid }
          effects:
            - kind: zone
              effects:
                - { kind: damage, amount: (8+@upcast)d8, type: cold }
                - kind: condition
                  id: restrained
                  traits:
                    - kind: repeatSave
                      on: turnStart
                      effects: [{ kind: damage, amount: (4+@upcast)d8, type: cold }]
              affects: enemies
              trigger: turn

- name: { en: Contact Other Plane, fr: Contact avec les plans }
  type: spell
  icon: psychic-waves
  level: 5
  automated: false
  notes:
    en: "If you save, the GM answers five questions with a word each. Greater Restoration mends a failure."
    fr: "Si vous réussissez, le MJ répond d’un mot à cinq questions. Restauration suprême répare un échec."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: divination
      lists: [{ list: warlock, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal]
      range: { type: personal }
      duration: { time: 1 minute }
      effects:
        - kind: save
          type: int
          effects:
            - { kind: damage, amount: 6d6, type: psychic }
            - { kind: condition, id: incapacitated, until: longRest }
          dc: 15

- name: { en: Contagion, fr: Contagion }
  type: spell
  icon: virus
  level: 5
  automated: false
  notes:
    en: A cure for Poisoned works only if the target makes a Constitution save.
    fr: Un remède à l’état Empoisonné n’agit que si la cible réussit une sauvegarde de Constitution.
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: cleric, level: 5 }, { list: druid, level: 5 }]
      descriptors: [disease]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: con }
      duration: { time: 7 days }
      variants:
        - id: str
          name: { en: Strength, fr: Force }
          effects:
            - { kind: damage, amount: 11d8, type: necrotic }
            - kind: condition
              id: poisoned
              traits:
                - { kind: disadvantage, to: [save.str] }
                - { kind: repeatSave, on: turnEnd, successes: 3, failures: 3 }
        - id: dex
          name: { en: Dexterity, fr: Dextérité }
          effects:
            - { kind: damage, amount: 11d8, type: necrotic }
            - kind: condition
              id: poisoned
              traits:
                - { kind: disadvantage, to: [save.dex] }
                - { kind: repeatSave, on: turnEnd, successes: 3, failures: 3 }
        - id: con
          name: { en: Constitution, fr: Constitution }
          effects:
            - { kind: damage, amount: 11d8, type: necrotic }
            - kind: condition
              id: poisoned
              traits:
                - { kind: disadvantage, to: [save.con] }
                - { kind: repeatSave, on: turnEnd, successes: 3, failures: 3 }
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects:
            - { kind: damage, amount: 11d8, type: necrotic }
            - kind: condition
              id: poisoned
              traits:
                - { kind: disadvantage, to: [save.int] }
                - { kind: repeatSave, on: turnEnd, successes: 3, failures: 3 }
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects:
            - { kind: damage, amount: 11d8, type: necrotic }
            - kind: condition
              id: poisoned
              traits:
                - { kind: disadvantage, to: [save.wis] }
                - { kind: repeatSave, on: turnEnd, successes: 3, failures: 3 }
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects:
            - { kind: damage, amount: 11d8, type: necrotic }
            - kind: condition
              id: poisoned
              traits:
                - { kind: disadvantage, to: [save.cha] }
                - { kind: repeatSave, on: turnEnd, successes: 3, failures: 3 }

- name: { en: Creation, fr: Création }
  type: spell
  icon: cube
  level: 5
  automated: false
  notes:
    en: "Makes a familiar object that fits a 5-ft cube (5 ft more per higher slot level), useless as a spell component. Plant matter lasts a day, stone 12 hours, precious metal an hour, gems 10 minutes, adamantine or mithral one."
    fr: "Crée un objet déjà vu tenant dans un cube de 1,50 m (1,50 m de plus par niveau d’emplacement), inutilisable comme composante. Le végétal dure un jour, la pierre 12 heures, un métal précieux une heure, une gemme 10 minutes, adamantium ou mithral une seule."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: illusion
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0

- name: { en: Dispel Evil and Good, fr: Dissipation du mal et du bien }
  type: spell
  icon: holy-symbol
  level: 5
  automated: false
  notes:
    en: "Breaking frees only from such creatures, possession included. A dismissed creature goes to its own plane: take its token off."
    fr: "La rupture ne libère que de telles créatures, possession comprise. Une créature renvoyée regagne son plan : retirez son pion."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 5 }, { list: paladin, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits:
            - kind: disadvantage
              to: [attacked]
              when: [foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead]
    - id: free
      name: { en: Break enchantment, fr: Rompre l’enchantement }
      when: [running]
      nature: spell
      activation: action
      school: abjuration
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: end, names: [charmed, frightened] }, { kind: countDown, times: 1 }]
    - id: dismiss
      name: { en: Dismissal, fr: Renvoi }
      when: [running]
      nature: spell
      activation: action
      school: abjuration
      range: { type: fixed, feet: 5 }
      maxTargets: 1
      affects: [foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead]
      save: { type: cha }
      effects:
        - { kind: condition, id: incapacitated, traits: [{ kind: outOfReach }], duration: 1 day }
        - { kind: countDown, times: 1 }

- name: { en: Dominate Person, fr: Domination de personne }
  type: spell
  icon: puppet
  level: 5
  automated: false
  notes:
    en: "On your turn you give it orders by thought, on the same plane; without any it looks after itself. Making it react costs your own Reaction."
    fr: "À votre tour, vous lui dictez vos ordres par la pensée, sur le même plan ; sans ordre, elle veille sur elle-même. La faire réagir vous coûte votre Réaction."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      affects: [foe:type:humanoid]
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: condition, id: charmed, traits: [{ kind: repeatSave, on: damage }] }
        - { kind: saveTwist, twist: advantage, when: [fighting] }
        - { kind: longer, slot: 6, time: 10 minutes }
        - { kind: longer, slot: 7, time: 1 hour }
        - { kind: longer, slot: 8, time: 8 hours }

- name: { en: Dream, fr: Songe }
  type: spell
  icon: night-sleep
  level: 5
  automated: false
  notes:
    en: "You, or a willing messenger, lie Incapacitated in a trance and shape the dream of someone you know on this plane. A nightmare carries ten words: on a failed Wisdom save the sleeper’s rest is lost and it wakes to 3d6 Psychic damage."
    fr: "Vous, ou un messager consentant, entrez en transe, Neutralisé, et façonnez le rêve d’une connaissance sur ce plan. Un cauchemar porte dix mots : sur une sauvegarde de Sagesse ratée, le dormeur perd son repos et subit 3d6 dégâts psychiques au réveil."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: illusion
      lists: [{ list: bard, level: 5 }, { list: warlock, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: unlimited }
      maxTargets: 0
      duration: { time: 8 hours }

- name: { en: Flame Strike, fr: Colonne de flamme }
  type: spell
  icon: fire-silhouette
  level: 5
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: cleric, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: cylinder, feet: 10, height: 40 }
      save: { type: dex, onSuccess: half }
      effects:
        - { kind: damage, amount: (5+@upcast)d6, type: fire }
        - { kind: damage, amount: (5+@upcast)d6, type: radiant }

- name: { en: Geas, fr: Quête }
  type: spell
  icon: contract
  level: 5
  automated: false
  notes:
    en: "Give an order that the target understands and that is not certain death. Punish it, once a day at most, when it goes against the order."
    fr: "Donnez un ordre que la cible comprend et qui n’est pas une mort certaine. Châtiez-la, une fois par jour au plus, quand elle y contrevient."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: enchantment
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: druid, level: 5 }
        - { list: paladin, level: 5 }
        - { list: wizard, level: 5 }
      descriptors: [curse]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { time: 30 days }
      effects:
        - { kind: condition, id: charmed }
        - { kind: buff, traits: [], onSelf: true }
        - { kind: longer, slot: 7, time: 365 days }
        - { kind: longer, slot: 9 }
    - id: punish
      name: { en: Punish, fr: Châtier }
      when: [running]
      nature: spell
      activation: free
      school: enchantment
      maxTargets: 1
      affects: [marked:geas]
      effects: [{ kind: damage, amount: 5d10, type: psychic }]

- name: { en: Greater Restoration, fr: Restauration suprême }
  type: spell
  icon: health-increase
  level: 5
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: druid, level: 5 }
        - { list: paladin, level: 5 }
        - { list: ranger, level: 5 }
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: reach }
      maxTargets: 1
      variants:
        - { id: exhaustion, name: { en: Exhaustion, fr: Épuisement }, effects: [{ kind: easeExhaustion, levels: 1 }] }
        - { id: charmed, name: { en: Charmed, fr: Charmé }, effects: [{ kind: end, names: [charmed] }] }
        - { id: petrified, name: { en: Petrified, fr: Pétrifié }, effects: [{ kind: end, names: [petrified] }] }
        - id: curse
          name: { en: A curse, fr: Une malédiction }
          effects:
            - { kind: lift, descriptors: [curse, befuddling] }
            - { kind: end, names: [cursed], when: [foe:cursed] }
        - id: ability
          name: { en: An ability score, fr: Une caractéristique }
          effects: [{ kind: undrain, what: abilities }]
        - id: hp
          name: { en: Hit point maximum, fr: Maximum de points de vie }
          effects: [{ kind: undrain, what: hp }]

- name: { en: Hallow, fr: Sanctification }
  type: spell
  icon: holy-symbol
  level: 5
  automated: false
  notes:
    en: "Within 60 ft, chosen otherworldly or undead types cannot enter, charm, frighten or possess. Add one of: no fear, fear, darkness, daylight, no rising dead, no teleporting, silence, shared speech, or Resistance or Vulnerability to one damage type, for the creature types that you pick."
    fr: "Sur 18 m, les types choisis (outre-monde ou morts-vivants) ne peuvent entrer, charmer, effrayer ni posséder. Ajoutez au choix : courage, terreur, ténèbres, plein jour, repos des morts, téléportation bloquée, silence, langue commune, Résistance ou Vulnérabilité à un type de dégâts, pour les types de créatures voulus."
  actions:
    - nature: spell
      activation: long
      time: 24 hours
      school: abjuration
      lists: [{ list: cleric, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Hold Monster, fr: Immobilisation de monstre }
  type: spell
  icon: imprisoned
  level: 5
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: warlock, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 90 }
      maxTargets: 1+@upcast
      needsSight: true
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: condition, id: paralyzed, repeatSave: true }]

- name: { en: Insect Plague, fr: Fléau d’insectes }
  type: spell
  icon: cricket
  level: 5
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: cleric, level: 5 }, { list: druid, level: 5 }, { list: sorcerer, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 300 }
      area: { shape: sphere, feet: 20 }
      save: { type: con, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: (4+@upcast)d10, type: piercing }]
          conditions: [lightlyObscured, difficultTerrain]
          trigger: enterOrEnd

- name: { en: Legend Lore, fr: Mythes et légendes }
  type: spell
  icon: book-cover
  level: 5
  automated: false
  notes:
    en: "The GM sums up true, perhaps veiled, lore of a famous person, place or thing; the more you know, the more you get. It fails on the obscure."
    fr: "Le MJ résume un savoir exact, parfois voilé, sur un être, un lieu ou un objet célèbre ; plus vous en savez, plus vous en apprenez. Échoue sur un sujet obscur."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: divination
      lists: [{ list: bard, level: 5 }, { list: cleric, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 450
      range: { type: personal }

- name: { en: Mass Cure Wounds, fr: Soins de groupe }
  type: spell
  icon: healing
  level: 5
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: bard, level: 5 }, { list: cleric, level: 5 }, { list: druid, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 30, affects: allies }
      maxTargets: 6
      effects: [{ kind: heal, amount: (5+@upcast)d8+@mod }]

- name: { en: Mislead, fr: Double illusoire }
  type: spell
  icon: two-shadows
  level: 5
  automated: false
  notes:
    en: An untouchable double stays where you stood. You can see and hear from it; a Magic action moves it twice your Speed and has it speak.
    fr: Un double intangible reste à votre place. Vous voyez et entendez par lui ; une action Magie le déplace du double de votre Vitesse et le fait parler.
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 5 }, { list: warlock, level: 5 }, { list: wizard, level: 5 }]
      components: [somatic]
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }
      effects:
        - { kind: condition, id: invisible, endsOn: [attack] }
        - { kind: buff, traits: [], name: { en: Illusory double, fr: Double illusoire } }

- name: { en: Modify Memory, fr: Modification de mémoire }
  type: spell
  icon: brain-leak
  level: 5
  automated: false
  notes:
    en: "Speaking to it, erase, sharpen, alter or invent 10 minutes of its last day (a week, month, year or lifetime with slots 6 to 9). Damage or another spell spoils it, and nonsense does not take. Remove Curse or Greater Restoration undoes it."
    fr: "En lui parlant, effacez, ravivez, altérez ou inventez 10 minutes de sa dernière journée (semaine, mois, année ou vie entière aux niveaux 6 à 9). Un dégât ou un autre sort gâche tout, et l’absurde ne prend pas. Délivrance des malédictions ou Restauration suprême l’annule."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: condition, id: charmed, also: [incapacitated], endsOn: [wound] }
        - { kind: saveTwist, twist: advantage, when: [fighting] }

- name: { en: Passwall, fr: Passe-muraille }
  type: spell
  icon: secret-door
  level: 5
  automated: false
  notes:
    en: "Opens a safe tunnel in wood, plaster or stone, up to 5 by 8 ft and 20 ft long. Whoever is in it at the end is put out unharmed."
    fr: "Ouvre dans le bois, le plâtre ou la pierre un tunnel sûr de 1,50 m sur 2,40 m, long de 6 m. Qui s’y trouve à la fin en ressort indemne."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 hour }

- name: { en: Planar Binding, fr: Entrave planaire }
  type: spell
  icon: crossed-chains
  level: 5
  automated: false
  notes:
    en: "The target must stay in range throughout the casting. It then obeys, twisting your words if Hostile. A summoning that holds it lasts as long."
    fr: "La cible doit rester à portée toute l’incantation. Elle obéit ensuite, en tordant vos mots si elle est Hostile. La convocation qui la retient dure d’autant."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: abjuration
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: druid, level: 5 }
        - { list: warlock, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      affects: [foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend]
      save: { type: cha }
      duration: { time: 24 hours }
      effects:
        - { kind: buff, traits: [] }
        - { kind: longer, slot: 6, time: 10 days }
        - { kind: longer, slot: 7, time: 30 days }
        - { kind: longer, slot: 8, time: 180 days }
        - { kind: longer, slot: 9, time: 366 days }

- name: { en: Raise Dead, fr: Rappel à la vie }
  type: spell
  icon: ankh
  level: 5
  notes:
    en: "Lost limbs stay lost, and it fails on a body that lacks a vital part."
    fr: "Les membres perdus le restent, et il échoue sur un corps privé d’un organe vital."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: necromancy
      lists: [{ list: bard, level: 5 }, { list: cleric, level: 5 }, { list: paladin, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 500
      range: { type: reach }
      maxTargets: 1
      affects: [foe:dead, "!foe:type:undead"]
      effects:
        - { kind: revive, hp: 1, within: 10 days }
        - { kind: end, names: [poisoned] }
        - kind: buff
          traits: [{ kind: modifier, to: d20, value: -4 }, { kind: wanes }]
          name: { en: Back from the dead, fr: Revenu d’entre les morts }
          when: ["!foe:dead"]

- name: { en: Reincarnate, fr: Réincarnation }
  type: spell
  icon: cycle
  level: 5
  automated: false
  notes:
    en: "Swap its species for the GM’s pick, or by 1d10: 2 dragonborn, 3 dwarf, 4 elf, 5 gnome, 6 goliath, 7 halfling, 8 human, 9 orc, 10 tiefling; 1 rolls anew. A scrap of the body is enough."
    fr: "Remplacez son espèce au choix du MJ, ou sur 1d10 : 2 drakéide, 3 nain, 4 elfe, 5 gnome, 6 goliath, 7 halfelin, 8 humain, 9 orc, 10 tieffelin ; 1 se relance. Un fragment du corps suffit."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: necromancy
      lists: [{ list: druid, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: reach }
      maxTargets: 1
      affects: [foe:dead, foe:type:humanoid]
      effects: [{ kind: revive, within: 10 days }]

- name: { en: Scrying, fr: Scrutation }
  type: spell
  icon: crystal-shine
  level: 5
  automated: false
  notes:
    en: "A creature on this plane makes a Wisdom save: +5 if you only know of it, −5 if you know it well; −2 if you hold its likeness, −4 a belonging, −10 part of its body. If it fails, you watch and listen from 10 ft; if not, it is safe for a day. Or watch a place that you have seen."
    fr: "Une créature de ce plan fait une sauvegarde de Sagesse : +5 si vous ne la connaissez que de nom, −5 si vous la connaissez bien ; −2 avec son portrait, −4 un de ses biens, −10 un fragment de son corps. Échec : vous l’épiez à 3 m ; sinon elle est à l’abri un jour. Ou observez un lieu déjà vu."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: divination
      descriptors: [scrying]
      lists:
        - { list: bard, level: 5 }
        - { list: cleric, level: 5 }
        - { list: druid, level: 5 }
        - { list: warlock, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, somatic, material]
      materialCost: 1000
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }

- name: { en: Seeming, fr: Apparence trompeuse }
  type: spell
  icon: duality-mask
  level: 5
  automated: false
  notes:
    en: "Each target and its gear look as you wish, with the same limbs and within 1 ft of its height. Touch gives it away; so does Study with Investigation against your DC."
    fr: "Chaque cible et son équipement prennent l’aspect voulu, avec les mêmes membres et à 30 cm près. Le toucher la trahit, tout comme l’Étude avec Investigation contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      needsSight: true
      save: { type: cha }
      duration: { time: 8 hours }
      effects: [{ kind: buff, traits: [] }, { kind: saveTwist, twist: fails, when: [allied] }]

- name: { en: Summon Dragon, fr: Convocation de dragon }
  type: spell
  icon: dragon-head
  level: 5
  notes:
    en: It acts just after you and obeys your word; with no order it Dodges.
    fr: "La créature agit juste après vous et obéit à votre voix ; sans ordre, elle Esquive."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      materialCost: 500
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 1 hour, concentration: true }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects:
            - { kind: buff, traits: [{ kind: resistance, to: [acid] }] }
            - kind: spirit
              name: { en: Draconic spirit, fr: Esprit draconique }
              ac: 14+@slot
              hp: 50+10*@upcast
              profile:
                type: dragon
                size: large
                abilities: { str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14 }
                speeds: { land: 30, fly: 60, swim: 30 }
              traits:
                - { kind: resistance, to: [acid, cold, fire, lightning, poison] }
                - { kind: immunity, to: [charmed, frightened, poisoned] }
                - { kind: sense, sense: blindsight, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: extraAttack, count: floor(@slot/2) }
              actions:
                - name: { en: Rend, fr: Déchirure }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d6+4+@slot, type: piercing }]
                - name: { en: Breath, fr: Souffle }
                  activation: free
                  range: { type: personal }
                  nature: ex
                  area: { shape: cone, feet: 30 }
                  save: { type: dex, onSuccess: half }
                  uses: { max: 1, per: turn }
                  effects: [{ kind: damage, amount: 2d6, type: acid }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects:
            - { kind: buff, traits: [{ kind: resistance, to: [cold] }] }
            - kind: spirit
              name: { en: Draconic spirit, fr: Esprit draconique }
              ac: 14+@slot
              hp: 50+10*@upcast
              profile:
                type: dragon
                size: large
                abilities: { str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14 }
                speeds: { land: 30, fly: 60, swim: 30 }
              traits:
                - { kind: resistance, to: [acid, cold, fire, lightning, poison] }
                - { kind: immunity, to: [charmed, frightened, poisoned] }
                - { kind: sense, sense: blindsight, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: extraAttack, count: floor(@slot/2) }
              actions:
                - name: { en: Rend, fr: Déchirure }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d6+4+@slot, type: piercing }]
                - name: { en: Breath, fr: Souffle }
                  activation: free
                  range: { type: personal }
                  nature: ex
                  area: { shape: cone, feet: 30 }
                  save: { type: dex, onSuccess: half }
                  uses: { max: 1, per: turn }
                  effects: [{ kind: damage, amount: 2d6, type: cold }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - { kind: buff, traits: [{ kind: resistance, to: [fire] }] }
            - kind: spirit
              name: { en: Draconic spirit, fr: Esprit draconique }
              ac: 14+@slot
              hp: 50+10*@upcast
              profile:
                type: dragon
                size: large
                abilities: { str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14 }
                speeds: { land: 30, fly: 60, swim: 30 }
              traits:
                - { kind: resistance, to: [acid, cold, fire, lightning, poison] }
                - { kind: immunity, to: [charmed, frightened, poisoned] }
                - { kind: sense, sense: blindsight, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: extraAttack, count: floor(@slot/2) }
              actions:
                - name: { en: Rend, fr: Déchirure }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d6+4+@slot, type: piercing }]
                - name: { en: Breath, fr: Souffle }
                  activation: free
                  range: { type: personal }
                  nature: ex
                  area: { shape: cone, feet: 30 }
                  save: { type: dex, onSuccess: half }
                  uses: { max: 1, per: turn }
                  effects: [{ kind: damage, amount: 2d6, type: fire }]
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects:
            - { kind: buff, traits: [{ kind: resistance, to: [lightning] }] }
            - kind: spirit
              name: { en: Draconic spirit, fr: Esprit draconique }
              ac: 14+@slot
              hp: 50+10*@upcast
              profile:
                type: dragon
                size: large
                abilities: { str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14 }
                speeds: { land: 30, fly: 60, swim: 30 }
              traits:
                - { kind: resistance, to: [acid, cold, fire, lightning, poison] }
                - { kind: immunity, to: [charmed, frightened, poisoned] }
                - { kind: sense, sense: blindsight, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: extraAttack, count: floor(@slot/2) }
              actions:
                - name: { en: Rend, fr: Déchirure }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d6+4+@slot, type: piercing }]
                - name: { en: Breath, fr: Souffle }
                  activation: free
                  range: { type: personal }
                  nature: ex
                  area: { shape: cone, feet: 30 }
                  save: { type: dex, onSuccess: half }
                  uses: { max: 1, per: turn }
                  effects: [{ kind: damage, amount: 2d6, type: lightning }]
        - id: poison
          name: { en: Poison, fr: Poison }
          effects:
            - { kind: buff, traits: [{ kind: resistance, to: [poison] }] }
            - kind: spirit
              name: { en: Draconic spirit, fr: Esprit draconique }
              ac: 14+@slot
              hp: 50+10*@upcast
              profile:
                type: dragon
                size: large
                abilities: { str: 19, dex: 14, con: 17, int: 10, wis: 14, cha: 14 }
                speeds: { land: 30, fly: 60, swim: 30 }
              traits:
                - { kind: resistance, to: [acid, cold, fire, lightning, poison] }
                - { kind: immunity, to: [charmed, frightened, poisoned] }
                - { kind: sense, sense: blindsight, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: extraAttack, count: floor(@slot/2) }
              actions:
                - name: { en: Rend, fr: Déchirure }
                  activation: attack
                  range: { type: reach, feet: 5 }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d6+4+@slot, type: piercing }]
                - name: { en: Breath, fr: Souffle }
                  activation: free
                  range: { type: personal }
                  nature: ex
                  area: { shape: cone, feet: 30 }
                  save: { type: dex, onSuccess: half }
                  uses: { max: 1, per: turn }
                  effects: [{ kind: damage, amount: 2d6, type: poison }]

- name: { en: Telekinesis, fr: Télékinésie }
  type: spell
  icon: juggler
  level: 5
  automated: false
  notes:
    en: "Move a seized creature 30 ft, even into the air. Or move or finely handle an object up to Huge; its holder resists with a Strength save. One target at a time."
    fr: "Déplacez de 9 m la créature saisie, même en l’air. Ou déplacez ou maniez finement un objet jusqu’à TG ; son porteur résiste par une sauvegarde de Force. Une cible à la fois."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      affects: ["@foe.size<=2"]
      save: { type: str }
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: condition, id: restrained, until: userTurnEnd }, { kind: sustain }]
    - id: again
      name: { en: Seize again, fr: Saisir encore }
      when: [running]
      nature: spell
      activation: action
      school: transmutation
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      affects: ["@foe.size<=2"]
      save: { type: str }
      effects: [{ kind: condition, id: restrained, until: userTurnEnd }]

- name: { en: Telepathic Bond, fr: Lien télépathique }
  type: spell
  icon: telepathy
  level: 5
  automated: false
  notes:
    en: Targets that have any language share thoughts at any distance on one plane.
    fr: Les cibles qui possèdent une langue échangent leurs pensées à toute distance sur un même plan.
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists: [{ list: bard, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 8
      duration: { time: 1 hour }

- name: { en: Teleportation Circle, fr: Cercle de téléportation }
  type: spell
  icon: magic-portal
  level: 5
  automated: false
  notes:
    en: Whoever steps in before your next turn ends reaches a permanent circle on this plane whose sigils you know. You start with two; a minute’s study learns another. A year of daily castings makes a circle permanent.
    fr: Qui y entre avant la fin de votre prochain tour rejoint un cercle permanent de ce plan dont vous savez les sceaux. Vous en connaissez deux ; une minute d’étude en apprend un autre. Un an d’incantations quotidiennes rend un cercle permanent.
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: conjuration
      lists:
        - { list: bard, level: 5 }
        - { list: sorcerer, level: 5 }
        - { list: warlock, level: 5 }
        - { list: wizard, level: 5 }
      components: [verbal, material]
      materialCost: 50
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      duration: { time: 1 round }

- name: { en: Tree Stride, fr: Passage par les arbres }
  type: spell
  icon: tree-door
  level: 5
  automated: false
  notes:
    en: "Once a turn, for 10 ft of movement, step into a living tree of your size or more and out of another of its kind up to 500 ft off. You cannot end a turn inside."
    fr: "Une fois par tour, pour 3 m de déplacement, entrez dans un arbre vivant au moins aussi grand que vous et sortez d’un autre de même essence, jusqu’à 150 m. Impossible d’y finir un tour."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 5 }, { list: ranger, level: 5 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 minute, concentration: true }

- name: { en: Wall of Force, fr: Mur de force }
  type: spell
  icon: magic-shield
  level: 5
  automated: false
  notes:
    en: "Draw an invisible wall of ten joined 10-ft panels, or a dome or globe of 10-ft radius; creatures in its way go to the side that you pick. Nothing crosses, even ethereally. Only Disintegrate removes it."
    fr: "Tracez un mur invisible de dix panneaux jointifs de 3 m, ou un dôme ou globe de 3 m de rayon ; qui gêne passe du côté de votre choix. Rien ne le franchit, même par l’Éther. Seule Désintégration l’abat."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }

- name: { en: Wall of Stone, fr: Mur de pierre }
  type: spell
  icon: stone-wall
  level: 5
  automated: false
  notes:
    en: "Draw ten joined 10-ft panels resting on stone (AC 15, 180 HP each; or twice as long with 90 HP). A creature about to be shut in may, on a Dexterity save, spend its Reaction to move out. Held for the whole duration, the wall stays for good."
    fr: "Tracez dix panneaux jointifs de 3 m appuyés sur la pierre (CA 15, 180 pv chacun ; ou deux fois plus longs à 90 pv). Une créature sur le point d’être emmurée peut, sur une sauvegarde de Dextérité, sortir par sa Réaction. Maintenu jusqu’au bout, le mur demeure."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 5 }, { list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }
