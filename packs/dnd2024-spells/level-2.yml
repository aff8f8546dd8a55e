- name: { en: Acid Arrow, fr: Flèche acide }
  type: spell
  icon: chemical-arrow
  level: 2
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 90 }
      maxTargets: 1
      attack: { ranged: true }
      effects:
        - { kind: damage, amount: (4+@upcast)d4, type: acid }
        - kind: buff
          traits: [{ kind: recurring, on: turnEnd, effects: [{ kind: damage, amount: (2+@upcast)d4, type: acid }] }]
          until: targetTurnEnd
        - { kind: onMiss, effects: [{ kind: damage, amount: floor((4+@upcast)d4/2), type: acid }] }

- name: { en: Aid, fr: Aide }
  type: spell
  icon: life-support
  level: 2
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 2 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 3+@upcast
      duration: { time: 8 hours }
      effects: [{ kind: buff, traits: [{ kind: modifier, to: hp, value: 5+5*@upcast }] }]

- name: { en: Alter Self, fr: Modification d’apparence }
  type: spell
  icon: transform
  level: 2
  automated: false
  notes:
    en: "Gills let you breathe water. New looks can be anyone’s of your size and build, and change no figure. A Magic action switches option."
    fr: "Les branchies permettent de respirer l’eau. L’apparence peut être celle de quiconque a votre taille et votre silhouette, sans changer aucun chiffre. Une action Magie change d’option."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }
      variants:
        - id: gillsAndWebs
          name: { en: Gills and webs, fr: Branchies et palmes }
          effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: swim }] }]
        - { id: newLooks, name: { en: New looks, fr: Nouvelle apparence }, effects: [{ kind: buff, traits: [] }] }
        - id: naturalWeapons
          name: { en: Natural weapons, fr: Armes naturelles }
          effects: [{ kind: buff, traits: [], name: { en: Natural weapons, fr: Armes naturelles } }]
    - id: strike
      name: { en: "Claws, fangs, horns or hooves", fr: "Griffes, crocs, cornes ou sabots" }
      when: [running, self:running:naturalWeapons]
      nature: spell
      activation: attack
      school: transmutation
      range: { type: reach }
      maxTargets: 1
      attack: {}
      variants:
        - id: slashing
          name: { en: Slashing, fr: Tranchant }
          effects: [{ kind: damage, amount: 1d6+@mod, type: slashing }]
        - id: piercing
          name: { en: Piercing, fr: Perforant }
          effects: [{ kind: damage, amount: 1d6+@mod, type: piercing }]
        - id: bludgeoning
          name: { en: Bludgeoning, fr: Contondant }
          effects: [{ kind: damage, amount: 1d6+@mod, type: bludgeoning }]

- name: { en: Animal Messenger, fr: Messager animal }
  type: spell
  icon: dove
  level: 2
  automated: false
  notes:
    en: "Only a beast of CR 0 can fail. It bears 25 words to someone you describe, in a place where you have been, at 25 miles a day or 50 on the wing."
    fr: "Seule une bête de FP 0 peut échouer. Elle porte 25 mots à quelqu’un que vous décrivez, en un lieu où vous êtes allé, à 37,5 km par jour ou 75 en vol."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: enchantment
      lists: [{ list: bard, level: 2 }, { list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      affects: [foe:type:beast, "@foe.size<=-2"]
      save: { type: cha }
      duration: { time: 24 hours }
      effects: [{ kind: buff, traits: [] }, { kind: longer, slot: 3, time: 24+48*@upcast hours }]

- name: { en: Arcane Lock, fr: Verrou magique }
  type: spell
  icon: padlock
  level: 2
  automated: false
  notes:
    en: "Seals a door, window or container against all but magic. You and those you name open it freely; a password, if you set one, frees it for a minute."
    fr: "Scelle une porte, une fenêtre ou un contenant contre tout ce qui n’est pas magique. Vous et ceux que vous nommez l’ouvrez librement ; un éventuel mot de passe le libère une minute."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Arcanist’s Magic Aura, fr: Aura magique de l’arcaniste }
  type: spell
  icon: aura
  level: 2
  automated: false
  notes:
    en: "Magic takes a willing creature for another type of your choice, or reads an unattended object as magical, mundane or of another school. Thirty daily castings make it last until dispelled."
    fr: "La magie prend une créature consentante pour un autre type de votre choix, ou lit un objet non porté comme magique, ordinaire ou d’une autre école. Trente incantations quotidiennes le font durer jusqu’à dissipation."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0
      duration: { time: 24 hours }

- name: { en: Augury, fr: Augure }
  type: spell
  icon: rune-stone
  level: 2
  automated: false
  notes:
    en: "The GM says whether a plan for the next half hour bodes well, ill, both or neither. Each repeat before a Long Rest adds a 25% chance of silence."
    fr: "Le MJ dit si un projet de la demi-heure à venir s’annonce bon, mauvais, les deux ou ni l’un ni l’autre. Chaque redite avant un Repos long ajoute 25 % de risque de silence."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: divination
      lists: [{ list: cleric, level: 2 }, { list: druid, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: personal }

- name: { en: Barkskin, fr: Peau d’écorce }
  type: spell
  icon: birch-trees
  level: 2
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 hour }
      effects: [{ kind: buff, traits: [{ kind: acFloor, value: 17 }] }]

- name: { en: Blindness/Deafness, fr: Cécité/surdité }
  type: spell
  icon: blindfold
  level: 2
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal]
      range: { type: fixed, feet: 120 }
      maxTargets: 1+@upcast
      needsSight: true
      save: { type: con }
      duration: { time: 1 minute }
      variants:
        - id: blindness
          name: { en: Blindness, fr: Cécité }
          effects: [{ kind: condition, id: blinded, repeatSave: true }]
        - id: deafness
          name: { en: Deafness, fr: Surdité }
          effects: [{ kind: condition, id: deafened, repeatSave: true }]

- name: { en: Blur, fr: Flou }
  type: spell
  icon: distraction
  level: 2
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal]
      range: { type: personal }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits: [{ kind: disadvantage, to: [attacked], when: ["!foe:sense:blindsight", "!foe:sense:truesight"] }]

- name: { en: Calm Emotions, fr: Apaisement des émotions }
  type: spell
  icon: meditation
  level: 2
  automated: false
  notes:
    en: "You may choose for each creature. A pacified one is Indifferent to those you name, until it or an ally in its sight is hurt."
    fr: "Vous pouvez choisir pour chaque créature. Pacifiée, elle est Indifférente à ceux que vous nommez, jusqu’à ce qu’elle ou un allié en vue soit blessé."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 20 }
      affects: [foe:type:humanoid]
      save: { type: cha }
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: steady
          name: { en: Steady, fr: Apaiser }
          effects: [{ kind: buff, traits: [{ kind: immunity, to: [charmed, frightened] }] }]
        - { id: pacify, name: { en: Pacify, fr: Pacifier }, effects: [{ kind: buff, traits: [], endsOn: [wound] }] }

- name: { en: Continual Flame, fr: Flamme éternelle }
  type: spell
  icon: torch
  level: 2
  notes:
    en: "It is cast on an object: target whoever carries it. The flame is cold and cannot be quenched, only covered."
    fr: "Il se lance sur un objet : ciblez qui le porte. La flamme est froide et ne s’éteint pas ; on peut seulement la couvrir."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: cleric, level: 2 }, { list: druid, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 50
      range: { type: reach }
      maxTargets: 1
      duration: { permanent: true }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 20, dim: 40 }] }]

- name: { en: Darkness, fr: Ténèbres }
  type: spell
  icon: eclipse
  level: 2
  notes:
    en: It ends any light spell of level 2 or less that it touches.
    fr: Elles dissipent tout sort de lumière de niveau 2 ou moins qu’elles touchent.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 2 }, { list: warlock, level: 2 }, { list: wizard, level: 2 }]
      descriptors: [darkness]
      components: [verbal, material]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 15 }
      duration: { time: 10 minutes, concentration: true }
      variants:
        - id: onASpot
          name: { en: On a spot, fr: Sur un point }
          effects: [{ kind: zone, conditions: [magicalDarkness] }]
        - id: onAThingThatYouCarry
          name: { en: On a thing that you carry, fr: Sur un objet que vous portez }
          maxTargets: 0
          effects: [{ kind: zone, conditions: [magicalDarkness], follows: true, feet: 15 }]

- name: { en: Darkvision, fr: Vision dans le noir }
  type: spell
  icon: night-vision
  level: 2
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: druid, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 8 hours }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: darkvision, feet: 150 }] }]

- name: { en: Detect Thoughts, fr: Détection des pensées }
  type: spell
  icon: brain
  level: 2
  automated: false
  notes:
    en: "Each Magic action senses thinking beings within 30 ft, or reads one’s surface thoughts. A probe on the next turn is noticed: a failed save bares its reasons, feelings and chief care; a success ends the spell, as does its action with Arcana against your DC."
    fr: "Chaque action Magie repère les êtres pensants à 9 m, ou lit les pensées de surface de l’un d’eux. Le sonder au tour suivant se remarque : sauvegarde ratée, il livre ses raisons, ses émotions et son grand souci ; réussie, le sort cesse, de même que par son action avec Arcanes contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: divination
      descriptors: [thoughts]
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: sustain }]
    - id: probe
      name: { en: Probe a mind, fr: Sonder un esprit }
      when: [running]
      nature: spell
      activation: action
      school: divination
      descriptors: [thoughts]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      save: { type: wis }

- name: { en: Dragon’s Breath, fr: Souffle du dragon }
  type: spell
  icon: dragon-breath
  level: 2
  automated: false
  notes:
    en: "Keep to one damage type. If another creature has the breath, it spends the action: use Breathe from your sheet on the targets of its cone."
    fr: "Gardez le même type de dégâts. Si une autre créature a le souffle, c’est elle qui dépense l’action : utilisez Souffler depuis votre fiche sur les cibles de son cône."
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: buff, traits: [] }, { kind: sustain }]
    - id: breathe
      name: { en: Breathe, fr: Souffler }
      when: [running]
      nature: spell
      activation: action
      school: transmutation
      range: { type: personal }
      area: { shape: cone, feet: 15 }
      save: { type: dex, onSuccess: half }
      variants:
        - { id: acid, name: { en: Acid, fr: Acide }, effects: [{ kind: damage, amount: (3+@upcast)d6, type: acid }] }
        - { id: cold, name: { en: Cold, fr: Froid }, effects: [{ kind: damage, amount: (3+@upcast)d6, type: cold }] }
        - { id: fire, name: { en: Fire, fr: Feu }, effects: [{ kind: damage, amount: (3+@upcast)d6, type: fire }] }
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects: [{ kind: damage, amount: (3+@upcast)d6, type: lightning }]
        - id: poison
          name: { en: Poison, fr: Poison }
          effects: [{ kind: damage, amount: (3+@upcast)d6, type: poison }]

- name: { en: Enhance Ability, fr: Amélioration de caractéristique }
  type: spell
  icon: biceps
  level: 2
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      duration: { time: 1 hour, concentration: true }
      variants:
        - id: str
          name: { en: Strength, fr: Force }
          effects: [{ kind: buff, traits: [{ kind: advantage, to: [check.str] }] }]
        - id: dex
          name: { en: Dexterity, fr: Dextérité }
          effects: [{ kind: buff, traits: [{ kind: advantage, to: [check.dex] }] }]
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects: [{ kind: buff, traits: [{ kind: advantage, to: [check.int] }] }]
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects: [{ kind: buff, traits: [{ kind: advantage, to: [check.wis] }] }]
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects: [{ kind: buff, traits: [{ kind: advantage, to: [check.cha] }] }]

- name: { en: Enlarge/Reduce, fr: Agrandissement/rapetissement }
  type: spell
  icon: growth
  level: 2
  notes:
    en: It also works on an unattended object.
    fr: Il agit aussi sur un objet non porté.
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 2 }
        - { list: druid, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      save: { type: con }
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: enlarge
          name: { en: Enlarge, fr: Agrandir }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1 }
                - { kind: advantage, to: [check.str, save.str] }
                - { kind: attackEffects, effects: [{ kind: damage, amount: 1d4 }], when: [kind:weapon] }
            - { kind: saveTwist, twist: fails, when: [allied] }
        - id: reduce
          name: { en: Reduce, fr: Rapetisser }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: -1 }
                - { kind: disadvantage, to: [check.str, save.str] }
                - { kind: weakened, sides: 4, least: 1, when: [kind:weapon] }
            - { kind: saveTwist, twist: fails, when: [allied] }

- name: { en: Enthrall, fr: Discours captivant }
  type: spell
  icon: public-speaker
  level: 2
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 2 }, { list: warlock, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      needsSight: true
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: buff, traits: [{ kind: modifier, to: skill.perception, value: -10 }] }
        - { kind: saveTwist, twist: succeeds, when: [fighting] }

- name: { en: Find Steed, fr: Appel de destrier }
  type: spell
  icon: horse-head
  level: 2
  automated: false
  notes:
    en: "Within 5 ft, the steed heals as much as a spell of level 1 or more heals you. It speaks to your mind from a mile, and goes at 0 HP or if you die."
    fr: "À 1,50 m, la monture guérit d’autant qu’un sort de niveau 1 ou plus vous soigne. Elle parle à votre esprit jusqu’à 1,5 km, et part à 0 pv ou à votre mort."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: paladin, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      variants:
        - id: celestial
          name: { en: Celestial, fr: Céleste }
          effects:
            - kind: spirit
              name: { en: Otherworldly steed, fr: Monture d’outre-monde }
              ac: 10+@slot
              hp: 5+10*@slot
              profile:
                type: celestial
                size: large
                abilities: { str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8 }
                speeds: { land: 60 }
              traits: [{ kind: grantedSpeed, mode: fly, feet: 60, when: ["@slot>=4"] }]
              actions:
                - name: { en: Slam, fr: Coup }
                  activation: attack
                  range: { type: reach }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d8+@slot, type: radiant }]
                - name: { en: Healing touch, fr: Contact guérisseur }
                  activation: bonus
                  range: { type: reach }
                  maxTargets: 1
                  effects: [{ kind: heal, amount: 2d8+@slot }]
                  nature: su
                  uses: { max: 1, per: long }
        - id: fey
          name: { en: Fey, fr: Fée }
          effects:
            - kind: spirit
              name: { en: Otherworldly steed, fr: Monture d’outre-monde }
              ac: 10+@slot
              hp: 5+10*@slot
              profile:
                type: fey
                size: large
                abilities: { str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8 }
                speeds: { land: 60 }
              traits: [{ kind: grantedSpeed, mode: fly, feet: 60, when: ["@slot>=4"] }]
              actions:
                - name: { en: Slam, fr: Coup }
                  activation: attack
                  range: { type: reach }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d8+@slot, type: psychic }]
                - name: { en: Fey step, fr: Pas féerique }
                  activation: bonus
                  range: { type: fixed, feet: 5 }
                  maxTargets: 2
                  inputs:
                    - id: east
                      name: { en: Squares east (west if negative), fr: Cases vers l’est (ouest si négatif) }
                    - id: south
                      name: { en: Squares south (north if negative), fr: Cases vers le sud (nord si négatif) }
                  effects: [{ kind: teleport, east: "@input.east", south: "@input.south", feet: 60 }]
                  nature: su
                  uses: { max: 1, per: long }
        - id: fiend
          name: { en: Fiend, fr: Fiélon }
          effects:
            - kind: spirit
              name: { en: Otherworldly steed, fr: Monture d’outre-monde }
              ac: 10+@slot
              hp: 5+10*@slot
              profile:
                type: fiend
                size: large
                abilities: { str: 18, dex: 12, con: 14, int: 6, wis: 12, cha: 8 }
                speeds: { land: 60 }
              traits: [{ kind: grantedSpeed, mode: fly, feet: 60, when: ["@slot>=4"] }]
              actions:
                - name: { en: Slam, fr: Coup }
                  activation: attack
                  range: { type: reach }
                  attack: {}
                  effects: [{ kind: damage, amount: 1d8+@slot, type: necrotic }]
                - name: { en: Fell glare, fr: Regard funeste }
                  activation: bonus
                  range: { type: fixed, feet: 60 }
                  maxTargets: 1
                  save: { type: wis }
                  effects: [{ kind: condition, id: frightened, until: userTurnEnd }]
                  nature: su
                  uses: { max: 1, per: long }

- name: { en: Find Traps, fr: Détection des pièges }
  type: spell
  icon: wolf-trap
  level: 2
  automated: false
  notes:
    en: "You learn whether a made trap, magical or not, is in sight and in range, and what sort of danger it is, but not where. Natural hazards do not show."
    fr: "Vous apprenez si un piège fabriqué, magique ou non, est en vue et à portée, et quel genre de danger il pose, mais pas où. Les périls naturels n’apparaissent pas."
  actions:
    - nature: spell
      activation: action
      school: divination
      lists: [{ list: cleric, level: 2 }, { list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 0

- name: { en: Flame Blade, fr: Lame de feu }
  type: spell
  icon: fire-dash
  level: 2
  actions:
    - nature: spell
      activation: bonus
      school: evocation
      lists: [{ list: druid, level: 2 }, { list: sorcerer, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 10, dim: 20 }] }]
    - id: strike
      name: { en: Strike, fr: Frapper }
      when: [running]
      nature: spell
      activation: action
      school: evocation
      range: { type: reach }
      maxTargets: 1
      attack: {}
      effects: [{ kind: damage, amount: (3+@upcast)d6+@mod, type: fire }]

- name: { en: Flaming Sphere, fr: Sphère de feu }
  type: spell
  icon: burning-round-shot
  level: 2
  notes:
    en: The area is the sphere and the squares around it. Ram a creature that you roll it into. It lights 20 ft and sets loose things alight.
    fr: La zone couvre la sphère et les cases voisines. Percutez la créature sur qui vous la faites rouler. Elle éclaire sur 6 m et enflamme ce qui traîne.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 10 }
      save: { type: dex, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: zone, effects: [{ kind: damage, amount: (2+@upcast)d6, type: fire }], trigger: end }
        - { kind: sustain }
    - id: move
      name: { en: Move it, fr: Le déplacer }
      when: [running]
      nature: spell
      activation: bonus
      school: conjuration
      range: { type: unlimited }
      area: { shape: sphere, feet: 10 }
      maxTargets: 0
      effects: [{ kind: moveZone, feet: 30 }]
    - id: ram
      name: { en: Ram a creature, fr: Percuter une créature }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      maxTargets: 1
      save: { type: dex, onSuccess: half }
      uses: { max: 1, per: turn }
      effects: [{ kind: damage, amount: (2+@upcast)d6, type: fire }]

- name: { en: Gentle Repose, fr: Doux repos }
  type: spell
  icon: coffin
  level: 2
  notes:
    en: The body neither rots nor can be made undead.
    fr: Le corps ne pourrit pas et ne peut devenir mort-vivant.
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: necromancy
      lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 10 days }
      effects: [{ kind: preserve }]

- name: { en: Gust of Wind, fr: Bourrasque }
  type: spell
  icon: wind-slap
  level: 2
  automated: false
  notes:
    en: "Gust again at whoever ends a turn in the line; a Bonus Action turns it. Walking up the wind costs double. It clears gas, snuffs bare flames, and lanterns half the time."
    fr: "Relancez la rafale sur qui finit son tour dans la ligne ; une action Bonus la réoriente. Remonter le vent coûte double. Il chasse les gaz, souffle les flammes nues, et une lanterne sur deux."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists:
        - { list: druid, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: line, feet: 60, width: 10 }
      save: { type: str }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: push, feet: 15, when: ["!saved"] }, { kind: sustain }]
    - id: again
      name: { en: Gust again, fr: Nouvelle rafale }
      when: [running]
      nature: spell
      activation: free
      school: evocation
      range: { type: personal }
      area: { shape: line, feet: 60, width: 10 }
      save: { type: str }
      effects: [{ kind: push, feet: 15 }]

- name: { en: Heat Metal, fr: Métal brûlant }
  type: spell
  icon: melting-metal
  level: 2
  automated: false
  notes:
    en: "Target whoever holds or wears the metal. If it can let go, it must on a failed Constitution save, and may anyway: then end its Disadvantage."
    fr: "Ciblez qui tient ou porte le métal. S’il peut le lâcher, il y est contraint sur une sauvegarde de Constitution ratée, et libre sinon : retirez alors son Désavantage."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 2 }, { list: druid, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: (2+@upcast)d8, type: fire }
        - { kind: buff, traits: [{ kind: disadvantage, to: [attack, check] }], until: userTurnStart }
        - { kind: sustain }
    - id: again
      name: { en: Heat it again, fr: Chauffer encore }
      when: [running]
      nature: spell
      activation: bonus
      school: transmutation
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      effects:
        - { kind: damage, amount: (2+@upcast)d8, type: fire }
        - { kind: buff, traits: [{ kind: disadvantage, to: [attack, check] }], until: userTurnStart }

- name: { en: Hold Person, fr: Immobilisation de personne }
  type: spell
  icon: manacles
  level: 2
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: warlock, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1+@upcast
      needsSight: true
      affects: [foe:type:humanoid]
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: condition, id: paralyzed, repeatSave: true }]

- name: { en: Invisibility, fr: Invisibilité }
  type: spell
  icon: invisible
  level: 2
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: warlock, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      duration: { time: 1 hour, concentration: true }
      effects: [{ kind: condition, id: invisible, endsOn: [attack] }]

- name: { en: Knock, fr: Déblocage }
  type: spell
  icon: key
  level: 2
  automated: false
  notes:
    en: "Undoes one lock, bar or jam, or stills an Arcane Lock for 10 minutes. The bang carries 300 ft."
    fr: "Défait une serrure, une barre ou un blocage, ou suspend un Verrou magique 10 minutes. Le coup s’entend à 90 m."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 0

- name: { en: Lesser Restoration, fr: Restauration partielle }
  type: spell
  icon: remedy
  level: 2
  actions:
    - nature: spell
      activation: bonus
      school: abjuration
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 2 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      variants:
        - { id: poisoned, name: { en: Poisoned, fr: Empoisonné }, effects: [{ kind: end, names: [poisoned] }] }
        - { id: blinded, name: { en: Blinded, fr: Aveuglé }, effects: [{ kind: end, names: [blinded] }] }
        - { id: deafened, name: { en: Deafened, fr: Assourdi }, effects: [{ kind: end, names: [deafened] }] }
        - { id: paralyzed, name: { en: Paralyzed, fr: Paralysé }, effects: [{ kind: end, names: [paralyzed] }] }

- name: { en: Levitate, fr: Lévitation }
  type: spell
  icon: air-man
  level: 2
  automated: false
  notes:
    en: "The target, or an object up to 500 lb, rises 20 ft and moves only by pulling itself along. You shift it 20 ft up or down with a Magic action, or with your move if it is you. It drifts down at the end."
    fr: "La cible, ou un objet de 250 kg au plus, monte de 6 m et n’avance qu’en se halant. Vous la montez ou descendez de 6 m par une action Magie, ou par votre déplacement s’il s’agit de vous. Elle se pose en douceur à la fin."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: con }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - { kind: buff, traits: [{ kind: quality, id: hover }] }
        - { kind: saveTwist, twist: fails, when: [allied] }

- name: { en: Locate Animals or Plants, fr: Localisation d’animaux ou de plantes }
  type: spell
  icon: deer-track
  level: 2
  automated: false
  notes:
    en: "Gives the bearing and distance of the nearest beast or plant of a kind that you name, up to 5 miles off."
    fr: "Donne le cap et la distance de la plus proche bête ou plante d’une espèce que vous nommez, jusqu’à 7,5 km."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: divination
      lists: [{ list: bard, level: 2 }, { list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }

- name: { en: Locate Object, fr: Localisation d’objet }
  type: spell
  icon: compass
  level: 2
  automated: false
  notes:
    en: "Up to 1,000 ft off, you feel the bearing and motion of an object that you have seen up close, or of the nearest of a kind. Lead hides it."
    fr: "Jusqu’à 300 m, vous sentez le cap et le mouvement d’un objet déjà vu de près, ou du plus proche d’un genre donné. Le plomb le masque."
  actions:
    - nature: spell
      activation: action
      school: divination
      lists:
        - { list: bard, level: 2 }
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 10 minutes, concentration: true }

- name: { en: Magic Mouth, fr: Bouche magique }
  type: spell
  icon: lips
  level: 2
  automated: false
  notes:
    en: "An unattended object speaks up to 25 words in your voice, once or every time, when something that you specify is seen or heard within 30 ft of it."
    fr: "Un objet non porté dit jusqu’à 25 mots de votre voix, une fois ou à chaque fois, quand un événement que vous précisez se voit ou s’entend à 9 m de lui."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: illusion
      lists: [{ list: bard, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 10
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { permanent: true }

- name: { en: Magic Weapon, fr: Arme magique }
  type: spell
  icon: rune-sword
  level: 2
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists:
        - { list: paladin, level: 2 }
        - { list: ranger, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 hour }
      effects:
        - kind: enchantWeapon
          mundane: true
          traits:
            - { kind: modifier, to: attack, value: "min(3,1+floor(@slot/3))" }
            - { kind: modifier, to: damage, value: "min(3,1+floor(@slot/3))" }

- name: { en: Mind Spike, fr: Épine mentale }
  type: spell
  icon: brain-freeze
  level: 2
  automated: false
  notes:
    en: "After a failed save you know where the target is, on the same plane: it can be neither hidden nor Invisible to you."
    fr: "Après une sauvegarde ratée, vous savez où est la cible, sur le même plan : elle ne peut être ni cachée ni Invisible pour vous."
  actions:
    - nature: spell
      activation: action
      school: divination
      lists: [{ list: sorcerer, level: 2 }, { list: warlock, level: 2 }, { list: wizard, level: 2 }]
      components: [somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      needsSight: true
      save: { type: wis, onSuccess: half }
      duration: { time: 1 hour, concentration: true }
      effects: [{ kind: damage, amount: (3+@upcast)d8, type: psychic }, { kind: buff, traits: [], when: ["!saved"] }]

- name: { en: Mirror Image, fr: Image miroir }
  type: spell
  icon: mirror-mirror
  level: 2
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: warlock, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 minute }
      effects: [{ kind: buff, traits: [{ kind: decoys, count: 3 }] }]

- name: { en: Misty Step, fr: Foulée brumeuse }
  type: spell
  icon: teleport
  level: 2
  actions:
    - nature: spell
      activation: bonus
      school: conjuration
      lists: [{ list: sorcerer, level: 2 }, { list: warlock, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal]
      range: { type: personal }
      inputs:
        - { id: east, name: { en: Squares east (west if negative), fr: Cases vers l’est (ouest si négatif) } }
        - { id: south, name: { en: Squares south (north if negative), fr: Cases vers le sud (nord si négatif) } }
      effects: [{ kind: teleport, east: "@input.east", south: "@input.south", feet: 30 }]

- name: { en: Moonbeam, fr: Rayon de lune }
  type: spell
  icon: moon
  level: 2
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: cylinder, feet: 5, height: 40 }
      save: { type: con, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: (2+@upcast)d10, type: radiant }, { kind: trueForm, when: ["!saved"] }]
          trigger: enterOrEnd
        - { kind: sustain }
    - id: move
      name: { en: Move it, fr: Le déplacer }
      when: [running]
      nature: spell
      activation: action
      school: evocation
      range: { type: unlimited }
      area: { shape: cylinder, feet: 5, height: 40 }
      maxTargets: 0
      effects: [{ kind: moveZone, feet: 60 }]

- name: { en: Pass without Trace, fr: Passage sans trace }
  type: spell
  icon: footsteps
  level: 2
  notes:
    en: They leave no tracks.
    fr: Ils ne laissent aucune trace.
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 hour, concentration: true }
      effects:
        - kind: zone
          follows: true
          feet: 30
          affects: allies
          traits: [{ kind: modifier, to: skill.stealth, value: 10 }]

- name: { en: Phantasmal Force, fr: Force fantasmagorique }
  type: spell
  icon: psychic-waves
  level: 2
  automated: false
  notes:
    en: "The target alone perceives, and explains away, a thing that fits a 10-ft cube. If it is dangerous, it can strike on your turn from 5 ft."
    fr: "La cible seule perçoit, et justifie, une chose tenant dans un cube de 3 m. Dangereuse, celle-ci peut frapper à 1,50 m pendant votre tour."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: int }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: buff, traits: [{ kind: struggle, figure: skill.investigation, dc: "@dc" }] }
        - { kind: buff, traits: [], onSelf: true }
    - id: hurt
      name: { en: The phantasm strikes, fr: Le fantasme frappe }
      when: [running]
      nature: spell
      activation: free
      school: illusion
      maxTargets: 1
      affects: [marked:phantasmalForce]
      uses: { max: 1, per: turn }
      effects: [{ kind: damage, amount: 2d8, type: psychic }]

- name: { en: Prayer of Healing, fr: Prière de guérison }
  type: spell
  icon: prayer
  level: 2
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: abjuration
      lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }]
      components: [verbal]
      range: { type: fixed, feet: 30 }
      maxTargets: 5
      affects: ["!foe:running:prayerOfHealing"]
      effects:
        - { kind: heal, amount: (2+@upcast)d8 }
        - { kind: restBenefits }
        - { kind: buff, traits: [], until: longRest }

- name: { en: Protection from Poison, fr: Protection contre le poison }
  type: spell
  icon: medicines
  level: 2
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: cleric, level: 2 }
        - { list: druid, level: 2 }
        - { list: paladin, level: 2 }
        - { list: ranger, level: 2 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 hour }
      effects:
        - { kind: end, names: [poisoned] }
        - kind: buff
          traits: [{ kind: advantage, to: [save], when: [inflicts:poisoned] }, { kind: resistance, to: [poison] }]

- name: { en: Ray of Enfeeblement, fr: Rayon affaiblissant }
  type: spell
  icon: arm-sling
  level: 2
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: warlock, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      save: { type: con, onSuccess: partial }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits: [{ kind: disadvantage, to: [d20], when: [ability:str] }, { kind: weakened, sides: 8 }]
          repeatSave: true
          when: ["!saved"]
        - kind: buff
          traits: [{ kind: disadvantage, to: [attack] }]
          until: userTurnStart
          endsOn: [attackRoll]
          when: [saved]

- name: { en: Rope Trick, fr: Corde enchantée }
  type: spell
  icon: rope-coil
  level: 2
  automated: false
  notes:
    en: "The rope rises to a hidden pocket that holds eight Medium creatures, who can see out and pull it up. No attack or spell crosses. All drop out at the end."
    fr: "La corde monte vers une cache où tiennent huit créatures de taille M, qui voient dehors et peuvent la remonter. Aucune attaque ni aucun sort ne passe. Tout retombe à la fin."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0
      duration: { time: 1 hour }

- name: { en: Scorching Ray, fr: Rayon ardent }
  type: spell
  icon: fire-ray
  level: 2
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 3+@upcast
      shots: 3+@upcast
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 2d6, type: fire }]

- name: { en: See Invisibility, fr: Détection de l’invisibilité }
  type: spell
  icon: all-seeing-eye
  level: 2
  actions:
    - nature: spell
      activation: action
      school: divination
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 hour }
      effects: [{ kind: buff, traits: [{ kind: sense, sense: seeInvisibility }] }]

- name: { en: Shatter, fr: Fracassement }
  type: spell
  icon: shatter
  level: 2
  notes:
    en: Loose mundane objects are hurt too.
    fr: Les objets ordinaires non portés sont touchés aussi.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: bard, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 10 }
      save: { type: con, onSuccess: half }
      effects:
        - { kind: damage, amount: (3+@upcast)d8, type: thunder }
        - { kind: saveTwist, twist: disadvantage, when: [foe:type:construct] }

- name: { en: Shining Smite, fr: Châtiment de révélation }
  type: spell
  icon: shining-sword
  level: 2
  actions:
    - nature: spell
      activation: bonus
      trigger: { on: hits, when: [melee, kind:weapon] }
      school: transmutation
      lists: [{ list: paladin, level: 2 }]
      components: [verbal]
      range: { type: unlimited }
      maxTargets: 1
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: (2+@upcast)d6, type: radiant }
        - kind: buff
          traits:
            - { kind: light, bright: 5, dim: 5 }
            - { kind: advantage, to: [attacked] }
            - { kind: quality, id: outlined }

- name: { en: Silence, fr: Silence }
  type: spell
  icon: silence
  level: 2
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: illusion
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      area: { shape: sphere, feet: 20 }
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: zone, conditions: [silenced, deafened], traits: [{ kind: immunity, to: [thunder] }] }]

- name: { en: Spider Climb, fr: Pattes d’araignée }
  type: spell
  icon: spider-alt
  level: 2
  notes:
    en: "It works on walls and ceilings, hands free."
    fr: "Il vaut pour murs et plafonds, mains libres."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 2 }, { list: warlock, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      willing: true
      duration: { time: 1 hour, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: climb }] }]

- name: { en: Spike Growth, fr: Croissance d’épines }
  type: spell
  icon: spikes
  level: 2
  notes:
    en: "Who did not see it cast notices it only by a Search, with Perception or Survival against your DC."
    fr: "Qui n’a pas vu l’incantation ne la remarque que par Observation, avec Perception ou Survie contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 2 }, { list: ranger, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      area: { shape: sphere, feet: 20 }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - { kind: zone, conditions: [difficultTerrain], traits: [{ kind: spikes, dice: 2, sides: 4, type: piercing }] }

- name: { en: Spiritual Weapon, fr: Arme spirituelle }
  type: spell
  icon: spinning-sword
  level: 2
  automated: false
  notes:
    en: "Mark where it is. It may move 20 ft before each later attack, which reaches 5 ft."
    fr: "Notez sa position. Avant chaque nouvelle attaque, d’allonge 1,50 m, déplacement possible de 6 m."
  actions:
    - nature: spell
      activation: bonus
      school: evocation
      lists: [{ list: cleric, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: {}
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: damage, amount: (1+@upcast)d8+@mod, type: force }, { kind: sustain }]
    - id: again
      name: { en: Strike again, fr: Frapper encore }
      when: [running]
      nature: spell
      activation: bonus
      school: evocation
      maxTargets: 1
      attack: {}
      effects: [{ kind: damage, amount: (1+@upcast)d8+@mod, type: force }]

- name: { en: Suggestion, fr: Suggestion }
  type: spell
  icon: convince
  level: 2
  automated: false
  notes:
    en: "The target, if it understands you, follows a plausible course of 25 words that does no plain harm to it or its allies. End the effect once that is done."
    fr: "Si elle vous comprend, la cible suit une consigne plausible de 25 mots, sans tort évident pour elle ou ses alliés. Retirez l’effet une fois celle-ci accomplie."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists:
        - { list: bard, level: 2 }
        - { list: sorcerer, level: 2 }
        - { list: warlock, level: 2 }
        - { list: wizard, level: 2 }
      components: [verbal, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      save: { type: wis }
      duration: { time: 8 hours, concentration: true }
      effects: [{ kind: condition, id: charmed, endsOn: [attackedByUser] }]

- name: { en: Warding Bond, fr: Lien de protection }
  type: spell
  icon: linked-rings
  level: 2
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 2 }, { list: paladin, level: 2 }]
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 hour }
      effects:
        - kind: buff
          traits:
            - { kind: modifier, to: ac, value: 1 }
            - { kind: modifier, to: save, value: 1 }
            - { kind: resistance, to: [all] }
            - { kind: sharedWounds, feet: 60 }

- name: { en: Web, fr: Toile d’araignée }
  type: spell
  icon: spider-web
  level: 2
  automated: false
  notes:
    en: "It needs anchors or a surface, or falls in a round. Fire clears a square in a round, dealing 2d4 to whoever starts a turn there."
    fr: "Sans ancrage ni surface, elle s’affaisse en un round. Le feu dégage une case en un round, et inflige 2d4 à qui y commence son tour."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 60 }
      area: { shape: cube, feet: 20 }
      save: { type: dex }
      duration: { time: 1 hour, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: condition, id: restrained, traits: [{ kind: whileInside }], escape: "@dc" }]
          conditions: [difficultTerrain, lightlyObscured]
          sparesPresent: true

- name: { en: Zone of Truth, fr: Zone de vérité }
  type: spell
  icon: scales
  level: 2
  notes:
    en: "You know who failed. They know it too, and may keep silent or evade."
    fr: "Vous savez qui a échoué. Eux aussi, et peuvent se taire ou éluder."
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 2 }, { list: cleric, level: 2 }, { list: paladin, level: 2 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 15 }
      save: { type: cha }
      duration: { time: 10 minutes }
      effects:
        - kind: zone
          effects: [{ kind: buff, traits: [{ kind: whileInside }], name: { en: Cannot lie, fr: Ne peut mentir } }]
