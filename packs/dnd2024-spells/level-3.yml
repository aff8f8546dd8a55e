- name: { en: Animate Dead, fr: Animation des morts }
  type: spell
  icon: raise-zombie
  level: 3
  automated: false
  notes:
    en: "Each needs humanoid bones or a corpse. A Bonus Action commands those within 60 ft. They stop obeying after 24 hours, unless a new casting keeps four (two more per higher slot level) in hand instead."
    fr: "Chacun exige des os ou un cadavre d’humanoïde. Une action Bonus commande ceux à 18 m. Ils cessent d’obéir après 24 heures, sauf si une nouvelle incantation sert à en garder quatre (deux de plus par niveau d’emplacement)."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: necromancy
      lists: [{ list: cleric, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      effects:
        - kind: summon
          creatures:
            - { key: skeleton, name: { en: Skeleton, fr: Squelette }, count: 1+2*@upcast }
            - { key: zombie, name: { en: Zombie, fr: Zombi }, count: 1+2*@upcast }

- name: { en: Beacon of Hope, fr: Lueur d’espoir }
  type: spell
  icon: lighthouse
  level: 3
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: buff, traits: [{ kind: advantage, to: [save.wis, deathSave] }, { kind: quality, id: fullHealing }] }

- name: { en: Bestow Curse, fr: Malédiction }
  type: spell
  icon: cursed-star
  level: 3
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: bard, level: 3 }, { list: cleric, level: 3 }, { list: wizard, level: 3 }]
      descriptors: [curse]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      variants:
        - id: str
          name: { en: Strength, fr: Force }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.str, save.str] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: dex
          name: { en: Dexterity, fr: Dextérité }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.dex, save.dex] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: con
          name: { en: Constitution, fr: Constitution }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.con, save.con] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: int
          name: { en: Intelligence, fr: Intelligence }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.int, save.int] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: wis
          name: { en: Wisdom, fr: Sagesse }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.wis, save.wis] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: cha
          name: { en: Charisma, fr: Charisme }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [check.cha, save.cha] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: falteringAttacks
          name: { en: Faltering attacks, fr: Attaques hésitantes }
          effects:
            - { kind: buff, traits: [{ kind: disadvantage, to: [attack], when: [foeIsSource] }] }
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: cowering
          name: { en: Cowering, fr: Prostration }
          effects:
            - kind: buff
              traits:
                - kind: recurring
                  on: turnStart
                  effects:
                    - kind: save
                      type: wis
                      effects:
                        - { kind: condition, id: dodging, until: targetTurnStart }
                        - kind: buff
                          traits: [{ kind: restriction, to: [action] }]
                          name: { en: Cowering, fr: Prostration }
                          until: thisTurn
                      dc: "@dc"
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }
        - id: rottingWounds
          name: { en: Rotting wounds, fr: Plaies putrides }
          effects:
            - kind: buff
              traits: [{ kind: exposed, effects: [{ kind: damage, amount: 1d8, type: necrotic }], when: [foeIsSource] }]
            - { kind: longer, slot: 4, time: 10 minutes }
            - { kind: longer, slot: 5, time: 8 hours, concentration: false }
            - { kind: longer, slot: 7, time: 24 hours, concentration: false }
            - { kind: longer, slot: 9, concentration: false }

- name: { en: Blink, fr: Clignotement }
  type: spell
  icon: sparkles
  level: 3
  notes:
    en: You may come back up to 10 ft from where you left.
    fr: Vous pouvez revenir à 3 m de votre point de départ.
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 1 minute }
      effects:
        - kind: buff
          traits:
            - kind: recurring
              on: turnEnd
              effects:
                - kind: atRandom
                  weights: [3, 3]
                  effects: [{ kind: condition, id: ethereal, until: targetTurnStart }]

- name: { en: Call Lightning, fr: Appel de la foudre }
  type: spell
  icon: lightning-storm
  level: 3
  notes:
    en: "Bolts fall under the cloud, which is 60 ft in radius."
    fr: "Les éclairs tombent sous le nuage, de 18 m de rayon."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 3 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      area: { shape: sphere, feet: 5 }
      save: { type: dex, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      variants:
        - id: conjuredCloud
          name: { en: Conjured cloud, fr: Nuage invoqué }
          effects: [{ kind: damage, amount: (3+@upcast)d10, type: lightning }, { kind: sustain }]
        - id: naturalStorm
          name: { en: Natural storm, fr: Orage naturel }
          effects: [{ kind: damage, amount: (4+@upcast)d10, type: lightning }, { kind: sustain }]
    - id: again
      name: { en: Another bolt, fr: Nouvel éclair }
      when: [running]
      nature: spell
      activation: action
      school: conjuration
      area: { shape: sphere, feet: 5 }
      save: { type: dex, onSuccess: half }
      variants:
        - id: conjuredCloud
          name: { en: Conjured cloud, fr: Nuage invoqué }
          effects: [{ kind: damage, amount: (3+@upcast)d10, type: lightning }]
        - id: naturalStorm
          name: { en: Natural storm, fr: Orage naturel }
          effects: [{ kind: damage, amount: (4+@upcast)d10, type: lightning }]

- name: { en: Clairvoyance, fr: Clairvoyance }
  type: spell
  icon: crystal-ball
  level: 3
  automated: false
  notes:
    en: "You see or hear (a Bonus Action switches) from an invisible fixed point, in a place that you know or an obvious one, such as behind a door."
    fr: "Vous voyez ou entendez (une action Bonus pour changer) depuis un point fixe invisible, en un lieu connu ou évident, comme derrière une porte."
  actions:
    - nature: spell
      activation: long
      time: 10 minutes
      school: divination
      descriptors: [scrying]
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: fixed, feet: 5280 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }

- name: { en: Conjure Animals, fr: Invocation d’animaux }
  type: spell
  icon: wolf-howl
  level: 3
  notes:
    en: The area is the pack and 10 ft around it.
    fr: La zone couvre la meute et 3 m alentour.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 15 }
      save: { type: dex }
      duration: { time: 10 minutes, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: damage, amount: (3+@upcast)d10, type: slashing }]
          trigger: enterOrEnd
          affects: enemies
        - kind: zone
          feet: 10
          affects: allies
          whom: [self:running:conjureAnimals]
          traits: [{ kind: advantage, to: [save.str] }]
        - { kind: sustain }
    - id: move
      name: { en: Move it, fr: Le déplacer }
      when: [running]
      nature: spell
      activation: free
      school: conjuration
      range: { type: unlimited }
      area: { shape: sphere, feet: 15 }
      maxTargets: 0
      effects: [{ kind: moveZone, feet: 30 }]

- name: { en: Counterspell, fr: Contresort }
  type: spell
  icon: cancel
  level: 3
  actions:
    - nature: spell
      activation: reaction
      trigger: { on: castsSpell, subject: enemy, within: 60, aim: subject }
      school: abjuration
      lists: [{ list: sorcerer, level: 3 }, { list: warlock, level: 3 }, { list: wizard, level: 3 }]
      components: [somatic]
      range: { type: fixed, feet: 60 }
      maxTargets: 1
      save: { type: con }
      effects: [{ kind: counter }]

- name: { en: Create Food and Water, fr: Création de nourriture et d’eau }
  type: spell
  icon: bread
  level: 3
  automated: false
  notes:
    en: "Makes 45 lb of plain food, which keeps for a day, and 30 gallons of water."
    fr: "Produit 22,5 kg de vivres fades, qui se gardent un jour, et 120 litres d’eau."
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: cleric, level: 3 }, { list: paladin, level: 3 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 0

- name: { en: Daylight, fr: Lumière du jour }
  type: spell
  icon: sun
  level: 3
  automated: false
  notes:
    en: "The sunlight goes with you, as on an object that you carry. To fix it to a spot, place a light there."
    fr: "La lumière du soleil vous suit, comme sur un objet porté. Pour la fixer en un point, placez-y une source."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: paladin, level: 3 }
        - { list: ranger, level: 3 }
        - { list: sorcerer, level: 3 }
      descriptors: [light]
      components: [verbal, somatic]
      range: { type: fixed, feet: 60 }
      area: { shape: sphere, feet: 60 }
      duration: { time: 1 hour }
      effects: [{ kind: dispelDarkness, level: 3 }, { kind: sustain, traits: [{ kind: light, bright: 60, dim: 120 }] }]

- name: { en: Dispel Magic, fr: Dissipation de la magie }
  type: spell
  icon: magic-palm
  level: 3
  notes:
    en: "To end a lasting area, target a creature inside it."
    fr: "Pour dissiper une zone, ciblez une créature qui s’y trouve."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: paladin, level: 3 }
        - { list: ranger, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic]
      range: { type: fixed, feet: 120 }
      maxTargets: 1
      effects: [{ kind: dispel }]

- name: { en: Fear, fr: Terreur }
  type: spell
  icon: terror
  level: 3
  automated: false
  notes:
    en: "Those who fail drop what they hold, and Dash away from you each turn by the safest way. One that ends a turn out of your sight saves again."
    fr: "Qui échoue lâche ce qu’il tient et vous fuit chaque tour en Pointe, par la voie la plus sûre. Finir un tour hors de votre vue permet de refaire la sauvegarde."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: cone, feet: 30 }
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: condition, id: frightened }]

- name: { en: Fireball, fr: Boule de feu }
  type: spell
  icon: fireball
  level: 3
  notes:
    en: Loose things that can burn catch fire.
    fr: Ce qui traîne et peut brûler prend feu.
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      area: { shape: sphere, feet: 20 }
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: (8+@upcast)d6, type: fire }]

- name: { en: Fly, fr: Vol }
  type: spell
  icon: feathered-wing
  level: 3
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: warlock, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      willing: true
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: buff, traits: [{ kind: grantedSpeed, mode: fly, feet: 60 }, { kind: quality, id: hover }] }]

- name: { en: Gaseous Form, fr: Forme gazeuse }
  type: spell
  icon: dust-cloud
  level: 3
  automated: false
  notes:
    en: "The target moves only by flying, through any crack or creature but no liquid. It cannot speak or handle things. The spell ends at 0 HP or with its Magic action."
    fr: "La cible ne fait que voler, à travers fentes et créatures mais pas les liquides. Elle ne parle ni ne manipule rien. Le sort cesse à 0 pv ou par son action Magie."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: warlock, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1+@upcast
      willing: true
      duration: { time: 1 hour, concentration: true }
      effects:
        - kind: buff
          traits:
            - { kind: grantedSpeed, mode: fly, feet: 10 }
            - { kind: quality, id: hover }
            - { kind: quality, id: noSpells }
            - { kind: resistance, to: [bludgeoning, piercing, slashing] }
            - { kind: immunity, to: [prone] }
            - { kind: restriction, to: [attack] }
            - { kind: advantage, to: [save.str, save.dex, save.con] }

- name: { en: Glyph of Warding, fr: Glyphe de garde }
  type: spell
  icon: rune-stone
  level: 3
  automated: false
  notes:
    en: "Mark a surface or container with a trigger of your choice; moving it 10 ft spoils it. Perception against your DC spots it. Once, it explodes, or casts on the intruder a spell of the slot’s level or less that you cast with it, for its full duration."
    fr: "Marquez une surface ou un contenant d’un déclencheur au choix ; le déplacer de 3 m le gâche. Perception contre votre DD le repère. Une fois, il explose, ou lance sur l’intrus, pour toute sa durée, un sort du niveau de l’emplacement ou moins, incanté avec lui."
  actions:
    - nature: spell
      activation: long
      time: 1 hour
      school: abjuration
      lists: [{ list: bard, level: 3 }, { list: cleric, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      materialCost: 200
      range: { type: reach }
      maxTargets: 0
      duration: { permanent: true }
    - id: rune
      name: { en: Explosive rune, fr: Rune explosive }
      when: [running]
      nature: spell
      activation: free
      school: abjuration
      area: { shape: sphere, feet: 20 }
      save: { type: dex, onSuccess: half }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: acid }, { kind: countDown, times: 1 }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: cold }, { kind: countDown, times: 1 }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: fire }, { kind: countDown, times: 1 }]
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: lightning }, { kind: countDown, times: 1 }]
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects: [{ kind: damage, amount: (5+@upcast)d8, type: thunder }, { kind: countDown, times: 1 }]

- name: { en: Haste, fr: Hâte }
  type: spell
  icon: run
  level: 3
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 1
      needsSight: true
      willing: true
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: doubleSpeed }
            - { kind: modifier, to: ac, value: 2 }
            - { kind: advantage, to: [save.dex] }
            - { kind: hastened }
        - kind: afterwards
          effects:
            - { kind: condition, id: incapacitated, traits: [{ kind: quality, id: immobile }], until: targetTurnEnd }

- name: { en: Hypnotic Pattern, fr: Motif hypnotique }
  type: spell
  icon: concentric-crescents
  level: 3
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: cube, feet: 30 }
      affects: ["!foe:blinded"]
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: condition
          id: charmed
          traits: [{ kind: quality, id: immobile }, { kind: relief }]
          also: [incapacitated]
          endsOn: [wound]

- name: { en: Lightning Bolt, fr: Éclair }
  type: spell
  icon: lightning-branches
  level: 3
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      area: { shape: line, feet: 100, width: 5 }
      save: { type: dex, onSuccess: half }
      effects: [{ kind: damage, amount: (8+@upcast)d6, type: lightning }]

- name: { en: Magic Circle, fr: Cercle magique }
  type: spell
  icon: pentagram-rose
  level: 3
  automated: false
  notes:
    en: "Those creatures cannot walk in or possess anyone inside, and need a Charisma save to enter by magic. Reversed, it holds them in and shields those outside."
    fr: "Ces créatures ne peuvent y entrer ni y posséder personne, et n’y pénètrent par magie que sur une sauvegarde de Charisme. Inversé, il les retient et protège l’extérieur."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      school: abjuration
      lists:
        - { list: cleric, level: 3 }
        - { list: paladin, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material]
      materialCost: 100
      range: { type: fixed, feet: 10 }
      area: { shape: cylinder, feet: 10, height: 20 }
      duration: { time: 1 hour }
      variants:
        - id: all
          name: { en: All five types, fr: Les cinq types }
          effects:
            - kind: zone
              traits:
                - kind: disadvantage
                  to: [attacked]
                  when: [foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead]
                - kind: immunity
                  to: [charmed, frightened]
                  when: [foe:type:celestial|foe:type:elemental|foe:type:fey|foe:type:fiend|foe:type:undead]
            - { kind: longer, slot: 4, time: 1+@upcast hours }
        - id: celestial
          name: { en: Celestials, fr: Célestes }
          effects:
            - kind: zone
              traits:
                - { kind: disadvantage, to: [attacked], when: [foe:type:celestial] }
                - { kind: immunity, to: [charmed, frightened], when: [foe:type:celestial] }
            - { kind: longer, slot: 4, time: 1+@upcast hours }
        - id: elemental
          name: { en: Elementals, fr: Élémentaires }
          effects:
            - kind: zone
              traits:
                - { kind: disadvantage, to: [attacked], when: [foe:type:elemental] }
                - { kind: immunity, to: [charmed, frightened], when: [foe:type:elemental] }
            - { kind: longer, slot: 4, time: 1+@upcast hours }
        - id: fey
          name: { en: Fey, fr: Fées }
          effects:
            - kind: zone
              traits:
                - { kind: disadvantage, to: [attacked], when: [foe:type:fey] }
                - { kind: immunity, to: [charmed, frightened], when: [foe:type:fey] }
            - { kind: longer, slot: 4, time: 1+@upcast hours }
        - id: fiend
          name: { en: Fiends, fr: Fiélons }
          effects:
            - kind: zone
              traits:
                - { kind: disadvantage, to: [attacked], when: [foe:type:fiend] }
                - { kind: immunity, to: [charmed, frightened], when: [foe:type:fiend] }
            - { kind: longer, slot: 4, time: 1+@upcast hours }
        - id: undead
          name: { en: Undead, fr: Morts-vivants }
          effects:
            - kind: zone
              traits:
                - { kind: disadvantage, to: [attacked], when: [foe:type:undead] }
                - { kind: immunity, to: [charmed, frightened], when: [foe:type:undead] }
            - { kind: longer, slot: 4, time: 1+@upcast hours }

- name: { en: Major Image, fr: Image majeure }
  type: spell
  icon: spectre
  level: 3
  automated: false
  notes:
    en: "A harmless illusion with sound, smell and warmth, in a 20-ft cube. A Magic action moves it within range. Touch gives it away; so does Study with Investigation against your DC."
    fr: "Une illusion inoffensive avec sons, odeurs et chaleur, dans un cube de 6 m. Une action Magie la déplace à portée. Le toucher la trahit, tout comme l’Étude avec Investigation contre votre DD."
  actions:
    - nature: spell
      activation: action
      school: illusion
      lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      maxTargets: 0
      duration: { time: 10 minutes, concentration: true }
      effects: [{ kind: longer, slot: 4, concentration: false }]

- name: { en: Mass Healing Word, fr: Mot de guérison de groupe }
  type: spell
  icon: heart-wings
  level: 3
  actions:
    - nature: spell
      activation: bonus
      school: abjuration
      lists: [{ list: bard, level: 3 }, { list: cleric, level: 3 }]
      components: [verbal]
      range: { type: fixed, feet: 60 }
      maxTargets: 6
      needsSight: true
      effects: [{ kind: heal, amount: (2+@upcast)d4+@mod }]

- name: { en: Meld into Stone, fr: Fusion dans la pierre }
  type: spell
  icon: stone-block
  level: 3
  automated: false
  notes:
    en: "You hide inside stone: blind to the outside, hearing at Disadvantage, able to cast on yourself, and free to step out for 5 ft of movement. Reshaping the stone throws you out Prone with 6d6 Force damage; destroying it, with 50."
    fr: "Vous vous cachez dans la pierre : aveugle au dehors, écoutant avec Désavantage, libre de vous lancer des sorts et de sortir pour 1,50 m de déplacement. La déformer vous éjecte À terre avec 6d6 dégâts de force ; la détruire, avec 50."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: transmutation
      lists: [{ list: cleric, level: 3 }, { list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 8 hours }

- name: { en: Nondetection, fr: Antidétection }
  type: spell
  icon: sight-disabled
  level: 3
  automated: false
  notes:
    en: "Divinations cannot target, nor scrying sensors notice, one willing creature, or a place or object up to 10 ft across."
    fr: "Aucune divination ne cible, aucun capteur de scrutation ne remarque un volontaire, ni un lieu ou objet de 3 m au plus."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists: [{ list: bard, level: 3 }, { list: ranger, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      materialCost: 25
      range: { type: reach }
      maxTargets: 1
      duration: { time: 8 hours }

- name: { en: Phantom Steed, fr: Monture fantôme }
  type: spell
  icon: horse-head
  level: 3
  automated: false
  notes:
    en: It covers 13 miles an hour. Any damage ends the spell; it then fades over a minute.
    fr: Elle parcourt 20 km par heure. Tout dégât met fin au sort ; elle s’efface alors en une minute.
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: illusion
      lists: [{ list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 30 }
      maxTargets: 0
      duration: { time: 1 hour }
      effects:
        - kind: spirit
          name: { en: Phantom steed, fr: Monture fantôme }
          ac: 11
          hp: 13
          profile:
            type: beast
            size: large
            abilities: { str: 16, dex: 13, con: 12, int: 2, wis: 11, cha: 7 }
            speeds: { land: 100 }
          actions:
            - name: { en: Hooves, fr: Sabots }
              activation: attack
              range: { type: reach }
              attack: { total: 5 }
              effects: [{ kind: damage, amount: 1d8+3, type: bludgeoning }]

- name: { en: Plant Growth, fr: Croissance végétale }
  type: spell
  icon: vines
  level: 3
  automated: false
  notes:
    en: "As an action: in a 100-ft radius, less any parts that you spare, each foot through the plants costs 4 ft. Cast over 8 hours: crops within half a mile yield double for a year."
    fr: "En une action : sur 30 m de rayon, hormis ce que vous épargnez, traverser la végétation coûte le quadruple. En 8 heures : les récoltes à 750 m à la ronde doublent pendant un an."
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 3 }, { list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic]
      range: { type: fixed, feet: 150 }
      maxTargets: 0

- name: { en: Protection from Energy, fr: Protection contre l’énergie }
  type: spell
  icon: shield-reflect
  level: 3
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: ranger, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      willing: true
      duration: { time: 1 hour, concentration: true }
      variants:
        - id: acid
          name: { en: Acid, fr: Acide }
          effects: [{ kind: buff, traits: [{ kind: resistance, to: [acid] }] }]
        - id: cold
          name: { en: Cold, fr: Froid }
          effects: [{ kind: buff, traits: [{ kind: resistance, to: [cold] }] }]
        - id: fire
          name: { en: Fire, fr: Feu }
          effects: [{ kind: buff, traits: [{ kind: resistance, to: [fire] }] }]
        - id: lightning
          name: { en: Lightning, fr: Foudre }
          effects: [{ kind: buff, traits: [{ kind: resistance, to: [lightning] }] }]
        - id: thunder
          name: { en: Thunder, fr: Tonnerre }
          effects: [{ kind: buff, traits: [{ kind: resistance, to: [thunder] }] }]

- name: { en: Remove Curse, fr: Délivrance des malédictions }
  type: spell
  icon: broken-shield
  level: 3
  notes:
    en: "A cursed item keeps its curse, but its bearer can now end the attunement."
    fr: "Un objet maudit le reste, mais son porteur peut alors rompre l’harmonisation."
  actions:
    - nature: spell
      activation: action
      school: abjuration
      lists:
        - { list: cleric, level: 3 }
        - { list: paladin, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: lift, descriptors: [curse] }, { kind: end, names: [cursed], when: [foe:cursed] }]

- name: { en: Revivify, fr: Retour à la vie }
  type: spell
  icon: defibrilate
  level: 3
  notes:
    en: It mends neither old age nor lost limbs.
    fr: Il ne répare ni la vieillesse ni les membres perdus.
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: paladin, level: 3 }
        - { list: ranger, level: 3 }
      components: [verbal, somatic, material]
      materialCost: 300
      range: { type: reach }
      maxTargets: 1
      effects: [{ kind: revive, hp: 1, within: 1 minute }]

- name: { en: Sending, fr: Communication à distance }
  type: spell
  icon: envelope
  level: 3
  automated: false
  notes:
    en: "Someone you have met, or had described, hears 25 words and may answer at once. Between planes it fails 5% of the time. The hearer may shut you out for 8 hours."
    fr: "Quelqu’un que vous avez rencontré, ou qu’on vous a décrit, entend 25 mots et peut répondre aussitôt. Entre deux plans, 5 % d’échec. Il peut vous ignorer ensuite 8 heures."
  actions:
    - nature: spell
      activation: action
      school: divination
      lists: [{ list: bard, level: 3 }, { list: cleric, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: unlimited }
      maxTargets: 0

- name: { en: Sleet Storm, fr: Tempête de neige }
  type: spell
  icon: snowing
  level: 3
  notes:
    en: It douses open flames.
    fr: Elle éteint les flammes nues.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: druid, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 150 }
      area: { shape: cylinder, feet: 20, height: 40 }
      save: { type: dex }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: zone
          effects: [{ kind: condition, id: prone }, { kind: end, names: [concentrating], when: [foe:concentrating] }]
          conditions: [heavilyObscured, difficultTerrain, icy]
          sparesPresent: true

- name: { en: Slow, fr: Lenteur }
  type: spell
  icon: snail
  level: 3
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: cube, feet: 40, affects: enemies }
      maxTargets: 6
      save: { type: wis }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: buff
          traits:
            - { kind: quality, id: halfSpeed }
            - { kind: quality, id: noReactions }
            - { kind: modifier, to: ac, value: -2 }
            - { kind: modifier, to: save.dex, value: -2 }
            - { kind: sluggish, percent: 25 }
          repeatSave: true

- name: { en: Speak with Dead, fr: Communication avec les morts }
  type: spell
  icon: dead-head
  level: 3
  automated: false
  notes:
    en: "A corpse with a mouth answers five questions, tersely, from what it knew in life; it may lie to a foe. It fails on former undead, or within 10 days of the last time."
    fr: "Un cadavre doté d’une bouche répond, laconique, à cinq questions d’après ce qu’il savait vivant ; il peut mentir à un ennemi. Sans effet sur un ancien mort-vivant, ou moins de 10 jours après la dernière fois."
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: bard, level: 3 }, { list: cleric, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 10 }
      maxTargets: 0
      duration: { time: 10 minutes }

- name: { en: Speak with Plants, fr: Communication avec les plantes }
  type: spell
  icon: oak-leaf
  level: 3
  automated: false
  notes:
    en: Plants within 30 ft of where you cast tell of the past day and follow simple orders without uprooting. They can make or clear Difficult Terrain. You can also talk with plant creatures there.
    fr: Les plantes à 9 m du lieu d’incantation racontent la journée écoulée et obéissent à des ordres simples sans se déraciner. Elles créent ou dégagent un Terrain difficile. Vous y parlez aussi aux créatures végétales.
  actions:
    - nature: spell
      activation: action
      school: transmutation
      lists: [{ list: bard, level: 3 }, { list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic]
      range: { type: personal }
      duration: { time: 10 minutes }

- name: { en: Spirit Guardians, fr: Esprits gardiens }
  type: spell
  icon: spark-spirit
  level: 3
  notes:
    en: Necrotic is for an evil caster.
    fr: Le nécrotique est pour un lanceur mauvais.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: cleric, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      save: { type: wis, onSuccess: half }
      duration: { time: 10 minutes, concentration: true }
      variants:
        - id: radiant
          name: { en: Radiant, fr: Radiant }
          effects:
            - kind: zone
              effects: [{ kind: damage, amount: (3+@upcast)d8, type: radiant }]
              follows: true
              feet: 15
              affects: enemies
              traits: [{ kind: quality, id: halfSpeed }]
              trigger: enterOrEnd
        - id: necrotic
          name: { en: Necrotic, fr: Nécrotique }
          effects:
            - kind: zone
              effects: [{ kind: damage, amount: (3+@upcast)d8, type: necrotic }]
              follows: true
              feet: 15
              affects: enemies
              traits: [{ kind: quality, id: halfSpeed }]
              trigger: enterOrEnd

- name: { en: Stinking Cloud, fr: Nuage nauséabond }
  type: spell
  icon: poison-cloud
  level: 3
  notes:
    en: A strong wind clears it.
    fr: Un vent fort le disperse.
  actions:
    - nature: spell
      activation: action
      school: conjuration
      lists: [{ list: bard, level: 3 }, { list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 90 }
      area: { shape: sphere, feet: 20 }
      save: { type: con }
      duration: { time: 1 minute, concentration: true }
      effects:
        - kind: zone
          effects:
            - { kind: condition, id: poisoned, traits: [{ kind: restriction, to: [action, bonus] }], until: thisTurn }
          conditions: [heavilyObscured]
          trigger: turn

- name: { en: Tiny Hut, fr: Petite hutte }
  type: spell
  icon: camping-tent
  level: 3
  automated: false
  notes:
    en: "A fixed, snug 10-ft dome, opaque from outside, dim or dark at your word. Only what was in it at the casting may cross; spells of level 3 or less cannot. It ends if you step out or cast it anew."
    fr: "Un dôme fixe et douillet de 3 m, opaque du dehors, sombre ou tamisé à votre gré. Seul ce qui s’y trouvait à l’incantation le traverse ; pas les sorts de niveau 3 ou moins. Il cesse si vous sortez ou le relancez."
  actions:
    - nature: spell
      activation: long
      time: 1 minute
      ritual: true
      school: evocation
      lists: [{ list: bard, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: 8 hours }

- name: { en: Tongues, fr: Don des langues }
  type: spell
  icon: talk
  level: 3
  automated: false
  notes:
    en: "The target follows all speech and signing, and anyone who has a language follows the target."
    fr: "La cible comprend toute parole ou langue signée, et quiconque possède une langue la comprend."
  actions:
    - nature: spell
      activation: action
      school: divination
      lists:
        - { list: bard, level: 3 }
        - { list: cleric, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: warlock, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, material]
      range: { type: reach }
      maxTargets: 1
      duration: { time: 1 hour }

- name: { en: Vampiric Touch, fr: Caresse du vampire }
  type: spell
  icon: vampire-dracula
  level: 3
  actions:
    - nature: spell
      activation: action
      school: necromancy
      lists: [{ list: sorcerer, level: 3 }, { list: warlock, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic]
      range: { type: reach }
      maxTargets: 1
      attack: {}
      duration: { time: 1 minute, concentration: true }
      effects:
        - { kind: damage, amount: (3+@upcast)d6, type: necrotic }
        - { kind: heal, amount: floor(@damage/2), onSelf: true }
        - { kind: sustain }
    - id: again
      name: { en: Touch again, fr: Toucher encore }
      when: [running]
      nature: spell
      activation: action
      school: necromancy
      range: { type: reach }
      maxTargets: 1
      attack: {}
      effects:
        - { kind: damage, amount: (3+@upcast)d6, type: necrotic }
        - { kind: heal, amount: floor(@damage/2), onSelf: true }

- name: { en: Water Breathing, fr: Respiration aquatique }
  type: spell
  icon: bubbles
  level: 3
  automated: false
  notes:
    en: The targets breathe water as well as air.
    fr: Les cibles respirent dans l’eau comme à l’air libre.
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: transmutation
      lists:
        - { list: druid, level: 3 }
        - { list: ranger, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 10
      duration: { time: 24 hours }

- name: { en: Water Walk, fr: Marche sur l’onde }
  type: spell
  icon: water-splash
  level: 3
  automated: false
  notes:
    en: "Any liquid bears the targets like firm ground, though lava still burns. Going under or coming up takes a Bonus Action; a fall goes straight through."
    fr: "Tout liquide porte les cibles comme un sol ferme, mais la lave brûle toujours. Plonger ou remonter demande une action Bonus ; une chute traverse la surface."
  actions:
    - nature: spell
      activation: action
      ritual: true
      school: transmutation
      lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: ranger, level: 3 }
        - { list: sorcerer, level: 3 }
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 30 }
      maxTargets: 10
      duration: { time: 1 hour }

- name: { en: Wind Wall, fr: Mur de vent }
  type: spell
  icon: whirlwind
  level: 3
  automated: false
  notes:
    en: "The wall is 15 ft high and may bend. It stops gases, gaseous creatures, Small fliers and ordinary missiles."
    fr: "Le mur, haut de 4,50 m, peut s’incurver. Il arrête gaz, créatures gazeuses, volants de taille P et projectiles ordinaires."
  actions:
    - nature: spell
      activation: action
      school: evocation
      lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: fixed, feet: 120 }
      area: { shape: line, feet: 50, width: 5 }
      save: { type: str, onSuccess: half }
      duration: { time: 1 minute, concentration: true }
      effects: [{ kind: damage, amount: 4d8, type: bludgeoning }, { kind: sustain }]
