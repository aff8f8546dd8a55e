- name: { en: Astral Projection, fr: Projection astrale }
  type: spell
  icon: star-swirl
  level: 9
  automated: false
  notes:
    en: "The bodies sleep, ageless, while equipped doubles roam the Astral, with separate wounds. Entering another plane brings the body along. It ends for one whose either self drops to 0 HP; a cut silver cord kills both."
    fr: "Les corps dorment sans vieillir tandis que des doubles équipés parcourent l’Astral, avec leurs propres blessures. Passer sur un autre plan y amène le corps. Il cesse pour qui tombe à 0 pv sous l’une ou l’autre forme ; un cordon d’argent tranché tue les deux."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: necromancy
      lists: [{ list: cleric, level: 9 }, { list: warlock, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, material]
      materialCost: 1100
      range: { type: fixed, feet: 10 }
      maxTargets: 9
      willing: true
      duration: { permanent: true }
      effects: [{ kind: condition, id: unconscious }]

- name: { en: Foresight, fr: Prémonition }
  type: spell
  icon: crystal-eye
  level: 9
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: divination
      lists:
        - { list: bard, level: 9 }
        - { list: druid, level: 9 }
        - { list: warlock, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 8 hours }
      effects: [{ kind: buff, traits: [{ kind: advantage, to: [d20] }, { kind: disadvantage, to: [attacked] }] }]

- name: { en: Gate, fr: Portail }
  type: spell
  icon: star-gate
  level: 9
  automated: false
  notes:
    en: "A one-sided portal, 5 to 20 ft wide, opens on an exact spot of another plane, unless its ruler forbids. Speak a being’s true name and it is drawn through, owing you nothing."
    fr: "Un portail à une face, de 1,50 m à 6 m, s’ouvre sur un point précis d’un autre plan, sauf refus de son maître. Dites le vrai nom d’un être : il est attiré, sans rien vous devoir."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists:
        - { list: cleric, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: warlock, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal, somatic, material]
      materialCost: 5000
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 1 minute, concentration: true }

- name: { en: Imprisonment, fr: Emprisonnement }
  type: spell
  icon: prisoner
  level: 9
  automated: false
  notes:
    en: "The prisoner neither ages nor needs anything, and cannot be divined or teleport. Name a likely event that frees it; else only a level 9 Dispel Magic does. Who saves is safe for a day."
    fr: "Le captif ne vieillit pas, n’a aucun besoin, échappe aux divinations et ne peut se téléporter. Fixez un événement probable qui le libère ; sinon seule une Dissipation de niveau 9 le peut. Qui réussit est à l’abri un jour."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: abjuration
      lists: [{ list: warlock, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, material]
      materialCost: 5000
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { permanent: true }
      variants:
        - id: sealed
          name: { en: "Burial, maze or gem", fr: "Tombe, dédale ou gemme" }
          effects: [{ kind: buff, traits: [{ kind: outOfReach }] }]
        - { id: chains, name: { en: Chains, fr: Chaînes }, effects: [{ kind: condition, id: restrained }] }
        - { id: slumber, name: { en: Slumber, fr: Sommeil }, effects: [{ kind: condition, id: unconscious }] }

- name: { en: Mass Heal, fr: Guérison de groupe }
  type: spell
  icon: heart-beats
  level: 9
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 9 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      needsSight: true
      effects: [{ kind: sharedHealing, amount: 700 }, { kind: end, names: [blinded, deafened, poisoned] }]

- name: { en: Meteor Swarm, fr: Nuée de météores }
  type: spell
  icon: meteor-impact
  level: 9
  notes:
    en: "Target all who are within 40 ft of any of four points that you see. Loose mundane objects are hurt too, and catch fire."
    fr: "Ciblez tous ceux qui sont à 12 m de l’un de quatre points en vue. Les objets ordinaires non portés sont touchés aussi, et prennent feu."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 5280 }
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: 20d6, type: fire }, { kind: damage, amount: 20d6, type: bludgeoning }]

- name: { en: Power Word Heal, fr: Mot de pouvoir guérisseur }
  type: spell
  icon: heart-inside
  level: 9
  notes:
    en: A Prone target may stand with its Reaction.
    fr: Une cible À terre peut se relever par sa Réaction.
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 9 }, { list: cleric, level: 9 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      effects:
        - { kind: heal, amount: "@foe.maxHp" }
        - { kind: end, names: [charmed, frightened, paralyzed, poisoned, stunned] }

- name: { en: Power Word Kill, fr: Mot de pouvoir mortel }
  type: spell
  icon: death-note
  level: 9
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: warlock, level: 9 }
        - { list: wizard, level: 9 }
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      effects:
        - kind: either
          test: ["@foe.hp<=100"]
          effects: [{ kind: death }]
          otherwise: [{ kind: damage, amount: 12d12, type: psychic }]

- name: { en: Prismatic Wall, fr: Mur prismatique }
  type: spell
  icon: prism
  level: 9
  automated: false
  notes:
    en: "Draw an opaque, shining wall 90 by 30 ft, or a 30-ft globe, on free ground. It spares those you name and dazzles others within 20 ft. Its layers (AC 10) fall in order: red to 25 cold, orange to strong wind, yellow to 60 force, green to Passwall, blue to 25 fire, indigo to Daylight, violet to Dispel Magic. Red stops mundane missiles, orange magic ones, indigo spells."
    fr: "Tracez en terrain libre un mur opaque et radieux de 27 m sur 9, ou un globe de 9 m. Il épargne ceux que vous nommez et éblouit les autres à 6 m. Ses strates (CA 10) cèdent dans l’ordre : rouge à 25 de froid, orange au vent fort, jaune à 60 de force, vert à Passe-muraille, bleu à 25 de feu, indigo à Lumière du jour, violet à Dissipation de la magie. Le rouge arrête les projectiles ordinaires, l’orange les magiques, l’indigo les sorts."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: bard, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 0
      duration: { time: 10 minutes }
    - id: dazzle
      name: { en: Dazzle, fr: Éblouir }
      when: [running]
      nature: spell
      activation: free
      school: abjuration
      save: { type: con }
      effects: [{ kind: condition, id: blinded, duration: 1 minute }]
    - id: cross
      name: { en: Cross the wall, fr: Traverser le mur }
      when: [running]
      nature: spell
      activation: free
      school: abjuration
      maxTargets: 1
      effects:
        - { kind: save, type: dex, effects: [{ kind: damage, amount: 12d6, type: fire }], onSuccess: half }
        - { kind: save, type: dex, effects: [{ kind: damage, amount: 12d6, type: acid }], onSuccess: half }
        - { kind: save, type: dex, effects: [{ kind: damage, amount: 12d6, type: lightning }], onSuccess: half }
        - { kind: save, type: dex, effects: [{ kind: damage, amount: 12d6, type: poison }], onSuccess: half }
        - { kind: save, type: dex, effects: [{ kind: damage, amount: 12d6, type: cold }], onSuccess: half }
        - kind: save
          type: dex
          effects:
            - kind: condition
              id: restrained
              traits:
                - kind: repeatSave
                  on: turnEnd
                  effects: [{ kind: condition, id: petrified }]
                  save: con
                  successes: 3
                  failures: 3
        - kind: save
          type: dex
          effects:
            - kind: either
              effects:
                - { kind: condition, id: blinded, until: userTurnStart }
                - kind: afterwards
                  effects:
                    - kind: save
                      type: wis
                      effects:
                        - kind: buff
                          traits: [{ kind: outOfReach }]
                          name: { en: On another plane, fr: Sur un autre plan }

- name: { en: Shapechange, fr: Changement de forme }
  type: spell
  icon: dragon-spiral
  level: 9
  automated: false
  notes:
    en: "The form is picked among the world’s creatures: import it from the bestiary first. You must have seen its kind. A Magic action takes another, with no new Temporary Hit Points. Your gear drops, or fits the form."
    fr: "La forme se choisit parmi les créatures du monde : importez-la d’abord du bestiaire. Vous devez en avoir vu l’espèce. Une action Magie en prend une autre, sans nouveaux points de vie temporaires. Votre équipement tombe ou s’y adapte."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, material]
      materialCost: 1500
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }
      effects:
        - kind: polymorph
          types:
            - aberration
            - beast
            - celestial
            - dragon
            - elemental
            - fey
            - fiend
            - giant
            - humanoid
            - monstrosity
            - ooze
            - plant
          keepsMind: true
          keepsSpells: true

- name: { en: Storm of Vengeance, fr: Tempête vengeresse }
  type: spell
  icon: lightning-dissipation
  level: 9
  automated: false
  notes:
    en: Play each stage as your turn starts. The gale also rules out ranged weapon attacks.
    fr: Jouez chaque étape au début de votre tour. Les rafales interdisent aussi les attaques d’arme à distance.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 9 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 5280 }
      area: { shape: sphere, feet: 300 }
      save: { type: con }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: damage, amount: 2d6, type: thunder }, { kind: condition, id: deafened }, { kind: sustain }]
    - id: acid
      name: { en: "Turn 2: acid rain", fr: "Tour 2 : pluie acide" }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      area: { shape: sphere, feet: 300 }
      effects: [{ kind: damage, amount: 4d6, type: acid }]
    - id: bolts
      name: { en: "Turn 3: six bolts", fr: "Tour 3 : six éclairs" }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      maxTargets: 6
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: 10d6, type: lightning }]
    - id: hail
      name: { en: "Turn 4: hail", fr: "Tour 4 : grêle" }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      area: { shape: sphere, feet: 300 }
      effects: [{ kind: damage, amount: 2d6, type: bludgeoning }]
    - id: gale
      name: { en: "Turns 5 to 10: freezing gale", fr: "Tours 5 à 10 : rafales glacées" }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      area: { shape: sphere, feet: 300 }
      effects:
        - { kind: damage, amount: 1d6, type: cold }
        - { kind: zone, conditions: [difficultTerrain, heavilyObscured], duration: 1 round }

- name: { en: Time Stop, fr: Arrêt du temps }
  type: spell
  icon: stopwatch
  level: 9
  automated: false
  notes:
    en: "Take 1d4 + 1 turns running. They end early if you affect another creature or what it carries, or go 1,000 ft away."
    fr: "Jouez 1d4 + 1 tours d’affilée. Ils cessent dès que vous affectez une autre créature ou ce qu’elle porte, ou vous éloignez de 300 m."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal]
      range: { type: personal }

- name: { en: True Polymorph, fr: Métamorphose suprême }
  type: spell
  icon: transform
  level: 9
  automated: false
  notes:
    en: "The form is picked among the world’s creatures: import it from the bestiary first. It can also turn a creature into an object no bigger, or an object into a friendly creature no bigger, of CR 9 at most. Held for the hour, it lasts until dispelled, and you lose control."
    fr: "La forme se choisit parmi les créatures du monde : importez-la d’abord du bestiaire. Il change aussi une créature en objet pas plus grand, ou un objet en créature amicale pas plus grande, de FP 9 au plus. Maintenu une heure, il dure jusqu’à dissipation, et vous perdez le contrôle."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 9 }, { list: warlock, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      save: { type: wis }
      duration: { time: 1 hour, concentration: true }
      effects:
        - kind: polymorph
          types:
            - aberration
            - beast
            - celestial
            - dragon
            - elemental
            - fey
            - fiend
            - giant
            - humanoid
            - monstrosity
            - ooze
            - plant
            - construct
            - undead
        - { kind: saveTwist, twist: fails, when: [allied] }

- name: { en: True Resurrection, fr: Résurrection suprême }
  type: spell
  icon: winged-emblem
  level: 9
  notes:
    en: "It remakes limbs, or a whole body if you speak the name, and undoes undeath; not old age."
    fr: "Il refait les membres, ou un corps entier si vous dites le nom, et défait la non-vie ; pas la vieillesse."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: necromancy
      lists: [{ list: cleric, level: 9 }, { list: druid, level: 9 }]
      components: [verbal, somatic, material]
      materialCost: 25000
      range: { type: reach }
      maxTargets: 1
      effects:
        - { kind: revive, within: 73000 days }
        - { kind: end, names: [poisoned] }
        - { kind: lift, descriptors: [curse, disease] }
        - { kind: end, names: [cursed], when: [foe:cursed] }

- name: { en: Weird, fr: Ennemi subconscient }
  type: spell
  icon: screaming
  level: 9
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: warlock, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      area: { shape: sphere, feet: 30, affects: enemies }
      save: { type: wis, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: 10d10, type: psychic }
        - kind: condition
          id: frightened
          traits: [{ kind: repeatSave, on: turnEnd, effects: [{ kind: damage, amount: 5d10, type: psychic }] }]
          when: ["!saved"]

- name: { en: Wish, fr: Souhait }
  type: spell
  icon: djinn
  level: 9
  automated: false
  notes:
    en: "Copies any spell up to level 8, free of requirements. Or: a mundane object worth 25,000 GP; full healing and restoration for you and twenty; a lasting Resistance, or 8 hours’ immunity to one spell, for ten; a swapped feat; a reroll from the last round; or what the GM allows. All but copying brings strain: 1d10 Necrotic per level of each spell until a Long Rest, Strength 3 for 2d4 days, and a 33% chance never to wish again."
    fr: "Imite tout sort jusqu’au niveau 8, sans prérequis. Ou bien : un objet ordinaire de 25 000 po ; soins et restauration complets pour vous et vingt autres ; une Résistance définitive, ou 8 heures d’immunité à un sort, pour dix ; un don échangé ; un jet du dernier round relancé ; ou ce que le MJ admet. Hors imitation, le contrecoup : 1d10 nécrotiques par niveau de chaque sort jusqu’au Repos long, Force 3 pendant 2d4 jours, et 33 % de ne plus jamais souhaiter."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: sorcerer, level: 9 }, { list: wizard, level: 9 }]
      components: [verbal]
      range: { type: personal }
