- name: { en: Acid Splash, fr: Aspersion acide }
  type: spell
  icon: acid-blob
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 5 }
      save: { type: dex }
      effects: [{ kind: damage, amount: (@tier)d6, type: acid }]

- name: { en: Chill Touch, fr: Contact glacial }
  type: spell
  icon: skeletal-hand
  level: 0
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: sorcerer, level: 0 }, { list: warlock, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      attack: {}
      effects:
        - { kind: damage, amount: (@tier)d10, type: necrotic }
        - { kind: buff, traits: [{ kind: quality, id: noHealing }], until: userTurnEnd }

- name: { en: Dancing Lights, fr: Lumières dansantes }
  type: spell
  icon: candle-light
  level: 0
  automated: false
  notes:
    en: "Up to four floating lights, or one glowing figure, each giving dim light for 10 ft. A Bonus Action moves them 60 ft. Each must stay in range and within 20 ft of another."
    fr: "Jusqu’à quatre lueurs flottantes, ou une silhouette, éclairant chacune faiblement sur 3 m. Une action Bonus les déplace de 18 m. Chacune doit rester à portée et à 6 m d’une autre."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists: [{ list: bard, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 1 minute, concentration: true }

- name: { en: Druidcraft, fr: Druidisme }
  type: spell
  icon: sprout
  level: 0
  automated: false
  notes:
    en: "One small wonder: a sign of the next day’s weather, a bud that opens, a harmless sight, sound or smell of nature in a 5-ft cube, or a small fire lit or put out."
    fr: "Un menu prodige : un signe du temps des 24 heures à venir, un bourgeon qui éclot, une innocente sensation de nature sur une case, ou un petit feu allumé ou éteint."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 0

- name: { en: Eldritch Blast, fr: Décharge occulte }
  type: spell
  icon: bolt-spell-cast
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: warlock, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: "@tier"
      shots: "@tier"
      attack: { ranged: true }
      effects: [{ kind: damage, amount: 1d10, type: force }]

- name: { en: Elementalism, fr: Élémentalisme }
  type: spell
  icon: tornado
  level: 0
  automated: false
  notes:
    en: "In a 5-ft cube: a breeze that shuts doors, dust or one word traced in it, embers that light a wick, or mist (or a cup of water, gone in a minute). Or roughly sculpt a 1-ft cube of an element for an hour."
    fr: "Dans un cube de 1,50 m : brise qui ferme les portes, poussière ou mot qui s’y trace, braises qui allument une mèche, ou bruine (ou une tasse d’eau, évaporée en une minute). Ou modelez 30 cm d’un élément pour une heure."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: druid, level: 0 }, { list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 0

- name: { en: Fire Bolt, fr: Trait de feu }
  type: spell
  icon: fire-ray
  level: 0
  notes:
    en: Loose things that can burn catch fire.
    fr: Ce qui traîne et peut brûler prend feu.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      attack: { ranged: true }
      effects: [{ kind: damage, amount: (@tier)d10, type: fire }]

- name: { en: Guidance, fr: Assistance }
  type: spell
  icon: hand-of-god
  level: 0
  actions:
    - nature: spell
      activation: action
      school: divination
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: acrobatics
          name: { en: Acrobatics, fr: Acrobaties }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.acrobatics], sides: 4 }] }]
        - id: animalHandling
          name: { en: Animal Handling, fr: Dressage }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.animalHandling], sides: 4 }] }]
        - id: arcana
          name: { en: Arcana, fr: Arcanes }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.arcana], sides: 4 }] }]
        - id: athletics
          name: { en: Athletics, fr: Athlétisme }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.athletics], sides: 4 }] }]
        - id: deception
          name: { en: Deception, fr: Tromperie }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.deception], sides: 4 }] }]
        - id: history
          name: { en: History, fr: Histoire }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.history], sides: 4 }] }]
        - id: insight
          name: { en: Insight, fr: Intuition }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.insight], sides: 4 }] }]
        - id: intimidation
          name: { en: Intimidation, fr: Intimidation }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.intimidation], sides: 4 }] }]
        - id: investigation
          name: { en: Investigation, fr: Investigation }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.investigation], sides: 4 }] }]
        - id: medicine
          name: { en: Medicine, fr: Médecine }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.medicine], sides: 4 }] }]
        - id: nature
          name: { en: Nature, fr: Nature }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.nature], sides: 4 }] }]
        - id: perception
          name: { en: Perception, fr: Perception }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.perception], sides: 4 }] }]
        - id: performance
          name: { en: Performance, fr: Représentation }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.performance], sides: 4 }] }]
        - id: persuasion
          name: { en: Persuasion, fr: Persuasion }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.persuasion], sides: 4 }] }]
        - id: religion
          name: { en: Religion, fr: Religion }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.religion], sides: 4 }] }]
        - id: sleightOfHand
          name: { en: Sleight of Hand, fr: Escamotage }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.sleightOfHand], sides: 4 }] }]
        - id: stealth
          name: { en: Stealth, fr: Discrétion }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.stealth], sides: 4 }] }]
        - id: survival
          name: { en: Survival, fr: Survie }
          effects: [{ kind: buff, traits: [{ kind: bonusDie, to: [skill.survival], sides: 4 }] }]

- name: { en: Light, fr: Lumière }
  type: spell
  icon: light-bulb
  level: 0
  notes:
    en: "It is cast on an object: target whoever carries it."
    fr: "Il se lance sur un objet : ciblez qui le porte."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 hour }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 20, dim: 40 }] }]

- name: { en: Mage Hand, fr: Main du mage }
  type: spell
  icon: glowing-hands
  level: 0
  automated: false
  notes:
    en: "A ghostly hand handles up to 10 lb: it opens what is unlocked, fetches, stows and pours. Each later Magic action works it and moves it 30 ft. It cannot attack or use magic items, and fades past 30 ft from you or on a new casting."
    fr: "Une main fantôme manie jusqu’à 5 kg : elle ouvre ce qui n’est pas verrouillé, prend, range et verse. Chaque action Magie suivante la fait agir et avancer de 9 m. Ni attaque ni objet magique ; s’éloigner de plus de 9 m l’efface, comme une nouvelle incantation."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists:
        - { list: bard, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: warlock, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 minute }

- name: { en: Mending, fr: Réparation }
  type: spell
  icon: sewing-needle
  level: 0
  automated: false
  notes:
    en: "Seamlessly closes one break or tear of 1 ft at most. A magic item regains its shape, not its magic."
    fr: "Efface une cassure ou un accroc de 30 cm au plus. Un objet magique retrouve sa forme, pas sa magie."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: transmutation
      lists:
        - { list: bard, level: 0 }
        - { list: cleric, level: 0 }
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 0
    - id: corrosion
      name: { en: Mending (corroded gear), fr: Réparation (équipement corrodé) }
      nature: spell
      activation: long
      time: 1 minute
      school: transmutation
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: mend }]

- name: { en: Message, fr: Message }
  type: spell
  icon: conversation
  level: 0
  automated: false
  notes:
    en: "You and the target trade a whisper that nobody else hears. It passes through obstacles to someone you know is there, but not through magical silence, lead, or 1 ft of stone, metal or wood."
    fr: "Vous échangez avec la cible un murmure que nul autre n’entend. Il franchit les obstacles vers une connaissance que vous savez là, mais pas un silence magique, le plomb, ni pierre, métal ou bois épais de 30 cm."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 0 }
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: wizard, level: 0 }
      components: [somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      duration: { time: 1 round }

- name: { en: Minor Illusion, fr: Illusion mineure }
  type: spell
  icon: magic-swirl
  level: 0
  automated: false
  notes:
    en: "Either a sound, as loud as a scream, or a silent still object that fits a 5-ft cube. Touch gives the image away; so does Study with Investigation against your DC. A new casting ends it."
    fr: "Soit un son, au plus un cri, soit un objet muet tenant dans un cube de 1,50 m. Le toucher trahit l’image, tout comme l’Étude avec Investigation contre votre DD. Relancer le sort y met fin."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists:
        - { list: bard, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: warlock, level: 0 }
        - { list: wizard, level: 0 }
      components: [somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 minute }

- name: { en: Poison Spray, fr: Bouffée de poison }
  type: spell
  icon: poison-gas
  level: 0
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists:
        - { list: druid, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: warlock, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      attack: { ranged: true }
      effects: [{ kind: damage, amount: (@tier)d12, type: poison }]

- name: { en: Prestidigitation, fr: Prestidigitation }
  type: spell
  icon: magic-hat
  level: 0
  automated: false
  notes:
    en: "One trick: a harmless sensation; a small fire lit or put out; a cubic foot cleaned, soiled, or for an hour chilled, warmed or flavoured; a mark for an hour; or a worthless trinket until your next turn ends. Three can last at once."
    fr: "Un tour au choix : sensation inoffensive ; petit feu allumé ou éteint ; 30 cm de côté nettoyés, salis ou, pour une heure, refroidis, tiédis ou parfumés ; marque pour une heure ; babiole sans valeur pour un round. Trois peuvent durer à la fois."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists:
        - { list: bard, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: warlock, level: 0 }
        - { list: wizard, level: 0 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      duration: { time: 1 hour }

- name: { en: Produce Flame, fr: Flammes }
  type: spell
  icon: fire-bowl
  level: 0
  actions:
    - nature: spell
      activation: bonus
      school: conjuration
      lists: [{ list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes }
      effects: [{ kind: buff, traits: [{ kind: light, bright: 20, dim: 40 }] }]
    - id: hurl
      name: { en: Hurl the flame, fr: Lancer la flamme }
      when: [running]
      nature: spell
      activation: action
      school: conjuration
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: { ranged: true }
      effects: [{ kind: damage, amount: (@tier)d8, type: fire }]

- name: { en: Ray of Frost, fr: Rayon de givre }
  type: spell
  icon: ice-bolt
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: { ranged: true }
      effects:
        - { kind: damage, amount: (@tier)d8, type: cold }
        - { kind: buff, traits: [{ kind: modifier, to: speed, value: -10 }], until: userTurnStart }

- name: { en: Resistance, fr: Résistance }
  type: spell
  icon: checked-shield
  level: 0
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: acid, sides: 4, oncePerTurn: true }] }]
        - id: bludgeoning
          name: { en: Bludgeoning, fr: Contondant }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: bludgeoning, sides: 4, oncePerTurn: true }] }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: cold, sides: 4, oncePerTurn: true }] }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: fire, sides: 4, oncePerTurn: true }] }]
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: lightning, sides: 4, oncePerTurn: true }] }]
        - id: necrotic
          name: { en: Necrotic, fr: Nécrotique }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: necrotic, sides: 4, oncePerTurn: true }] }]
        - id: piercing
          name: { en: Piercing, fr: Perforant }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: piercing, sides: 4, oncePerTurn: true }] }]
        - id: poison
          name: { en: Poison, fr: Poison }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: poison, sides: 4, oncePerTurn: true }] }]
        - id: radiant
          name: { en: Radiant, fr: Radiant }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: radiant, sides: 4, oncePerTurn: true }] }]
        - id: slashing
          name: { en: Slashing, fr: Tranchant }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: slashing, sides: 4, oncePerTurn: true }] }]
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects: [{ kind: buff, traits: [{ kind: damageWard, type: thunder, sides: 4, oncePerTurn: true }] }]

- name: { en: Sacred Flame, fr: Flamme sacrée }
  type: spell
  icon: sunbeams
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: cleric, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      needsSight: true
      save: { type: dex }
      effects: [{ kind: damage, amount: (@tier)d8, type: radiant }, { kind: saveTwist, twist: noCover }]

- name: { en: Shillelagh, fr: Crosse des druides }
  type: spell
  icon: wood-club
  level: 0
  actions:
    - nature: spell
      activation: bonus
      school: transmutation
      lists: [{ list: druid, level: 0 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 1 minute }
      effects:
        - kind: enchantWeapon
          weapons: [club, quarterstaff]
          casting: true
          traits: [{ kind: weaponDice, dice: [1d8, 1d10, 1d12, 2d6], row: "@tier-1" }, { kind: mayDeal, type: force }]

- name: { en: Shocking Grasp, fr: Poigne électrique }
  type: spell
  icon: bolt-spell-cast
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 0 }, { list: wizard, level: 0 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      attack: {}
      effects:
        - { kind: damage, amount: (@tier)d8, type: lightning }
        - { kind: buff, traits: [{ kind: quality, id: noOpportunities }], until: targetTurnStart }

- name: { en: Sorcerous Burst, fr: Éruption ensorcelée }
  type: spell
  icon: magic-palm
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      attack: { ranged: true }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: damage, amount: (@tier)d8, type: acid }, { kind: explodes, most: "@mod" }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: damage, amount: (@tier)d8, type: cold }, { kind: explodes, most: "@mod" }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: damage, amount: (@tier)d8, type: fire }, { kind: explodes, most: "@mod" }]
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects: [{ kind: damage, amount: (@tier)d8, type: lightning }, { kind: explodes, most: "@mod" }]
        - id: poison
          name: { en: Poison, fr: Poison }
          effects: [{ kind: damage, amount: (@tier)d8, type: poison }, { kind: explodes, most: "@mod" }]
        - id: psychic
          name: { en: Psychic, fr: Psychique }
          effects: [{ kind: damage, amount: (@tier)d8, type: psychic }, { kind: explodes, most: "@mod" }]
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects: [{ kind: damage, amount: (@tier)d8, type: thunder }, { kind: explodes, most: "@mod" }]

- name: { en: Spare the Dying, fr: Stabilisation }
  type: spell
  icon: heart-plus
  level: 0
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: cleric, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 15, plus: "15*(@tier-1)+15*max(0,@tier-2)+30*max(0,@tier-3)" }
      maxTargets: 1
      effects: [{ kind: stabilize }]

- name: { en: Starry Wisp, fr: Poussière d’étoile }
  type: spell
  icon: falling-star
  level: 0
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: bard, level: 0 }, { list: druid, level: 0 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      attack: { ranged: true }
      effects:
        - { kind: damage, amount: (@tier)d8, type: radiant }
        - { kind: buff, traits: [{ kind: light, dim: 10 }, { kind: quality, id: outlined }], until: userTurnEnd }

- name: { en: Thaumaturgy, fr: Thaumaturgie }
  type: spell
  icon: shouting
  level: 0
  notes:
    en: "The other wonders are for show: strange eyes, restless flames, a door flung open or shut, a sound from nowhere, a tremor. Three can last at once."
    fr: "Les autres prodiges sont d’apparat : yeux étranges, flammes agitées, porte qui s’ouvre ou claque, bruit venu de nulle part, secousse. Trois peuvent durer à la fois."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: cleric, level: 0 }]
      components: [verbal]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 minute }
      variants:
        - id: boomingVoice
          name: { en: Booming voice, fr: Voix tonnante }
          effects: [{ kind: buff, traits: [{ kind: advantage, to: [skill.intimidation] }] }]
        - { id: otherWonder, name: { en: Other wonder, fr: Autre prodige }, effects: [{ kind: buff, traits: [] }] }

- name: { en: True Strike, fr: Coup au but }
  type: spell
  icon: targeting
  level: 0
  actions:
    - nature: spell
      activation: action
      school: divination
      lists:
        - { list: bard, level: 0 }
        - { list: sorcerer, level: 0 }
        - { list: warlock, level: 0 }
        - { list: wizard, level: 0 }
      components: [somatic, material]
      range: { type: unlimited }
      maxTargets: 1
      effects:
        - kind: weaponStrike
          traits:
            - { kind: mayDeal, type: radiant }
            - kind: attackEffects
              effects: [{ kind: damage, amount: (@tier-1)d6, type: radiant }]
              when: ["@tier>=2"]

- name: { en: Vicious Mockery, fr: Moquerie cruelle }
  type: spell
  icon: jester-hat
  level: 0
  actions:
    - nature: spell
      activation: action
      school: enchantment
      lists: [{ list: bard, level: 0 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      save: { type: wis }
      effects:
        - { kind: damage, amount: (@tier)d6, type: psychic }
        - { kind: buff, traits: [{ kind: disadvantage, to: [attack] }], until: targetTurnEnd, endsOn: [attackRoll] }
