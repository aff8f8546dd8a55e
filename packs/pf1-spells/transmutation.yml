- from: dnd35.spell.airWalk
  actions:
    - { lists: [{ list: cleric, level: 4 }, { list: druid, level: 4 }, { list: airDomain, level: 4 }] }

- from: dnd35.spell.alignWeapon
  actions:
    - lists:
        - { list: cleric, level: 2 }
        - { list: chaosDomain, level: 2 }
        - { list: evilDomain, level: 2 }
        - { list: goodDomain, level: 2 }
        - { list: lawDomain, level: 2 }

- from: dnd35.spell.alterSelf
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  automated: null
  actions:
    - descriptors: [polymorph]
      components: [verbal, somatic, material]
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [humanoid]
          smallest: -1
          largest: 0
          upTo:
            - { kind: grantedSpeed, mode: swim, feet: 30 }
            - { kind: sense, sense: darkvision, feet: 60 }
            - { kind: sense, sense: lowLight }
            - { kind: sense, sense: scent }
          traits:
            - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: skill.disguise, value: 10 }

- from: dnd35.spell.animalGrowth
  actions:
    - { maxTargets: 1, apart: null }

- from: dnd35.spell.animalShapes
  notes:
    en: The forms on offer are the creatures that the world holds. The subject can end it as a full-round action.
    fr: Les formes proposées sont les créatures présentes dans le monde. Le sujet peut y mettre fin par une action complexe.
  actions:
    - descriptors: [polymorph]
      lists: [{ list: druid, level: 8 }, { list: animalDomain, level: 7 }]
      effects:
        - kind: assumeForm
          types: [animal]
          smallest: -3
          largest: 2
          upTo:
            - { kind: grantedSpeed, mode: climb, feet: 90 }
            - { kind: grantedSpeed, mode: fly, feet: 90 }
            - { kind: grantedSpeed, mode: swim, feet: 90 }
            - { kind: grantedSpeed, mode: burrow, feet: 30 }
            - { kind: sense, sense: darkvision, feet: 60 }
            - { kind: sense, sense: lowLight }
            - { kind: sense, sense: scent }
            - { kind: sense, sense: blindsense, feet: 30 }
          gains: [grab, pounce, trip, constrict, ferocity, jet, affliction, rake, trample, web]
          traits:
            - { kind: modifier, to: dex, value: 6, type: size, when: ["self:size:diminutive"] }
            - { kind: modifier, to: str, value: -4, when: ["self:size:diminutive"] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:diminutive"] }
            - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:tiny"] }
            - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:tiny"] }
            - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
            - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
            - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:huge"] }
            - { kind: modifier, to: dex, value: -4, when: ["self:size:huge"] }
            - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
            - { kind: modifier, to: skill.disguise, value: 10 }
            - kind: forbids
              actions:
                - "component:verbal|component:somatic|component:material"
                - "kind:spell"

- from: dnd35.spell.animateObjects
  actions:
    - { lists: [{ list: bard, level: 6 }, { list: cleric, level: 6 }, { list: chaosDomain, level: 6 }] }

- { from: dnd35.spell.animatePlants }
- from: dnd35.spell.animateRope
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: artificeDomain, level: 1 }

- from: dnd35.spell.awaken
  actions:
    - { components: [verbal, somatic, material, divineFocus], materialCost: 2000, xp: null }

- from: dnd35.spell.balefulPolymorph
  actions:
    - { descriptors: [polymorph] }

- { from: dnd35.spell.barkskin }
- from: dnd35.spell.bearsEndurance
  actions:
    - { components: [verbal, somatic, material, divineFocus] }

- name: { en: Beast Shape I, fr: Forme bestiale I }
  type: spell
  icon: wolf-head
  level: 3
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 3 }, { list: wizard, level: 3 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [animal]
          smallest: -1
          largest: 0
          upTo:
            - { kind: grantedSpeed, mode: climb, feet: 30 }
            - { kind: grantedSpeed, mode: fly, feet: 30 }
            - { kind: grantedSpeed, mode: swim, feet: 30 }
            - { kind: sense, sense: darkvision, feet: 60 }
            - { kind: sense, sense: lowLight }
            - { kind: sense, sense: scent }
          traits:
            - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
            - { kind: modifier, to: skill.disguise, value: 10 }
            - kind: forbids
              actions:
                - "component:verbal|component:somatic|component:material"
                - "kind:spell"

- name: { en: Beast Shape II, fr: Forme bestiale II }
  type: spell
  icon: wolf-head
  level: 4
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [animal]
          smallest: -2
          largest: 1
          upTo:
            - { kind: grantedSpeed, mode: climb, feet: 60 }
            - { kind: grantedSpeed, mode: fly, feet: 60 }
            - { kind: grantedSpeed, mode: swim, feet: 60 }
            - { kind: sense, sense: darkvision, feet: 60 }
            - { kind: sense, sense: lowLight }
            - { kind: sense, sense: scent }
          gains: [grab, pounce, trip]
          traits:
            - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:tiny"] }
            - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:tiny"] }
            - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
            - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
            - { kind: modifier, to: skill.disguise, value: 10 }
            - kind: forbids
              actions:
                - "component:verbal|component:somatic|component:material"
                - "kind:spell"

- name: { en: Beast Shape III, fr: Forme bestiale III }
  type: spell
  icon: wolf-head
  level: 5
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: animalDomain, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: animal
          name: { en: Animal, fr: Animal }
          effects:
            - kind: assumeForm
              types: [animal]
              smallest: -3
              largest: 2
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 90 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: grantedSpeed, mode: swim, feet: 90 }
                - { kind: grantedSpeed, mode: burrow, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
                - { kind: sense, sense: blindsense, feet: 30 }
              gains: [grab, pounce, trip, constrict, ferocity, jet, affliction, rake, trample, web]
              traits:
                - { kind: modifier, to: dex, value: 6, type: size, when: ["self:size:diminutive"] }
                - { kind: modifier, to: str, value: -4, when: ["self:size:diminutive"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:diminutive"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:tiny"] }
                - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:tiny"] }
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: dex, value: -4, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"
        - id: magicalBeast
          name: { en: Magical beast, fr: Créature magique }
          effects:
            - kind: assumeForm
              types: [magicalBeast]
              smallest: -1
              largest: 0
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 90 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: grantedSpeed, mode: swim, feet: 90 }
                - { kind: grantedSpeed, mode: burrow, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
                - { kind: sense, sense: blindsense, feet: 30 }
              gains: [grab, pounce, trip, constrict, ferocity, jet, affliction, rake, trample, web]
              traits:
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"

- name: { en: Beast Shape IV, fr: Forme bestiale IV }
  type: spell
  icon: wolf-head
  level: 6
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: animal
          name: { en: Animal, fr: Animal }
          effects:
            - kind: assumeForm
              types: [animal]
              resistance: 20
              smallest: -3
              largest: 2
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 90 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: grantedSpeed, mode: swim, feet: 120 }
                - { kind: grantedSpeed, mode: burrow, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 90 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: sense, sense: tremorsense, feet: 60 }
              gains:
                - grab
                - pounce
                - trip
                - constrict
                - ferocity
                - jet
                - affliction
                - rake
                - trample
                - web
                - breathWeapon
                - rend
                - roar
                - spikes
                - vulnerability
              traits:
                - { kind: modifier, to: dex, value: 6, type: size, when: ["self:size:diminutive"] }
                - { kind: modifier, to: str, value: -4, when: ["self:size:diminutive"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:diminutive"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:tiny"] }
                - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:tiny"] }
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: dex, value: -4, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"
        - id: magicalBeast
          name: { en: Magical beast, fr: Créature magique }
          effects:
            - kind: assumeForm
              types: [magicalBeast]
              resistance: 20
              smallest: -2
              largest: 1
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 90 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: grantedSpeed, mode: swim, feet: 120 }
                - { kind: grantedSpeed, mode: burrow, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 90 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: sense, sense: tremorsense, feet: 60 }
              gains:
                - grab
                - pounce
                - trip
                - constrict
                - ferocity
                - jet
                - affliction
                - rake
                - trample
                - web
                - breathWeapon
                - rend
                - roar
                - spikes
                - vulnerability
              traits:
                - { kind: modifier, to: dex, value: 8, type: size, when: ["self:size:tiny"] }
                - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:tiny"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"

- { from: dnd35.spell.blessWater }
- from: dnd35.spell.blessWeapon
  actions:
    - { lists: [{ list: paladin, level: 1 }, { list: gloryDomain, level: 2 }] }

- from: dnd35.spell.blink
  notes:
    en: "Left to the GM: spells aimed at you fail half the time and your own one time in five; you move at three-quarters speed, take half from falls, and pass through 5 ft. of solid matter half the time."
    fr: "Au MJ : les sorts qui vous visent échouent une fois sur deux, les vôtres une fois sur cinq ; vous allez aux trois quarts de votre vitesse, subissez la moitié des chutes et traversez 1,5 m de matière une fois sur deux."

- { from: dnd35.spell.bullsStrength }
- { from: dnd35.spell.catsGrace }
- { from: dnd35.spell.changestaff }
- { from: dnd35.spell.chillMetal }
- from: dnd35.spell.commandPlants
  actions:
    - { lists: [{ list: druid, level: 4 }, { list: ranger, level: 3 }, { list: plantDomain, level: 4 }] }

- { from: dnd35.spell.controlPlants }
- { from: dnd35.spell.controlWater }
- from: dnd35.spell.controlWeather
  actions:
    - lists:
        - { list: cleric, level: 7 }
        - { list: druid, level: 7 }
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
        - { list: weatherDomain, level: 7 }

- from: dnd35.spell.controlWinds
  actions:
    - { lists: [{ list: druid, level: 5 }, { list: airDomain, level: 5 }, { list: weatherDomain, level: 6 }] }

- { from: dnd35.spell.darkvision }
- { from: dnd35.spell.diminishPlants }
- from: dnd35.spell.disintegrate
  actions:
    - { lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }, { list: destructionDomain, level: 7 }] }

- { from: dnd35.spell.disruptingWeapon }
- { from: dnd35.spell.eaglesSplendor }
- name: { en: Elemental Body I, fr: Corps élémentaire I }
  type: spell
  icon: fire-silhouette
  level: 4
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. Left to the GM: the whirlwind, the vortex and gliding through earth."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Au MJ : le cyclone, le vortex et la nage dans la terre."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 4 }, { list: wizard, level: 4 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: airElemental
          name: { en: Air elemental, fr: Élémentaire d’Air }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: air
              smallest: -1
              largest: -1
              upTo: [{ kind: grantedSpeed, mode: fly, feet: 60 }]
              gains: [whirlwind]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size }
                - { kind: modifier, to: ac, value: 2, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: earthElemental
          name: { en: Earth elemental, fr: Élémentaire de Terre }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: earth
              smallest: -1
              largest: -1
              upTo: [{ kind: grantedSpeed, mode: burrow, feet: 20 }]
              gains: [earthGlide]
              traits:
                - { kind: modifier, to: str, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: fireElemental
          name: { en: Fire elemental, fr: Élémentaire de Feu }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: fire
              smallest: -1
              largest: -1
              gains: [burn]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size }
                - { kind: modifier, to: ac, value: 2, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: waterElemental
          name: { en: Water elemental, fr: Élémentaire d’Eau }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: water
              smallest: -1
              largest: -1
              upTo: [{ kind: grantedSpeed, mode: swim, feet: 60 }]
              gains: [vortex]
              traits:
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: spared, hazard: withoutAir }
                - { kind: modifier, to: skill.disguise, value: 10 }

- name: { en: Elemental Body II, fr: Corps élémentaire II }
  type: spell
  icon: fire-silhouette
  level: 5
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. Left to the GM: the whirlwind, the vortex and gliding through earth."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Au MJ : le cyclone, le vortex et la nage dans la terre."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: airElemental
          name: { en: Air elemental, fr: Élémentaire d’Air }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: air
              smallest: -1
              largest: 0
              upTo: [{ kind: grantedSpeed, mode: fly, feet: 60 }]
              gains: [whirlwind]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: earthElemental
          name: { en: Earth elemental, fr: Élémentaire de Terre }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: earth
              smallest: -1
              largest: 0
              upTo: [{ kind: grantedSpeed, mode: burrow, feet: 20 }]
              gains: [earthGlide]
              traits:
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: fireElemental
          name: { en: Fire elemental, fr: Élémentaire de Feu }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: fire
              smallest: -1
              largest: 0
              gains: [burn]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: waterElemental
          name: { en: Water elemental, fr: Élémentaire d’Eau }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: water
              smallest: -1
              largest: 0
              upTo: [{ kind: grantedSpeed, mode: swim, feet: 60 }]
              gains: [vortex]
              traits:
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: spared, hazard: withoutAir }
                - { kind: modifier, to: skill.disguise, value: 10 }

- name: { en: Elemental Body III, fr: Corps élémentaire III }
  type: spell
  icon: fire-silhouette
  level: 6
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. Left to the GM: the whirlwind, the vortex and gliding through earth."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Au MJ : le cyclone, le vortex et la nage dans la terre."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: airElemental
          name: { en: Air elemental, fr: Élémentaire d’Air }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: air
              smallest: -1
              largest: 1
              upTo: [{ kind: grantedSpeed, mode: fly, feet: 60 }]
              gains: [whirlwind]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: earthElemental
          name: { en: Earth elemental, fr: Élémentaire de Terre }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: earth
              smallest: -1
              largest: 1
              upTo: [{ kind: grantedSpeed, mode: burrow, feet: 20 }]
              gains: [earthGlide]
              traits:
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: fireElemental
          name: { en: Fire elemental, fr: Élémentaire de Feu }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: fire
              smallest: -1
              largest: 1
              gains: [burn]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: waterElemental
          name: { en: Water elemental, fr: Élémentaire d’Eau }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: water
              smallest: -1
              largest: 1
              upTo: [{ kind: grantedSpeed, mode: swim, feet: 60 }]
              gains: [vortex]
              traits:
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: spared, hazard: withoutAir }
                - { kind: modifier, to: skill.disguise, value: 10 }

- name: { en: Elemental Body IV, fr: Corps élémentaire IV }
  type: spell
  icon: fire-silhouette
  level: 7
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. Left to the GM: the whirlwind, the vortex and gliding through earth."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Au MJ : le cyclone, le vortex et la nage dans la terre."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists:
        - { list: sorcerer, level: 7 }
        - { list: wizard, level: 7 }
        - { list: airDomain, level: 7 }
        - { list: earthDomain, level: 7 }
        - { list: fireDomain, level: 7 }
        - { list: waterDomain, level: 7 }
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: airElemental
          name: { en: Air elemental, fr: Élémentaire d’Air }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: air
              smallest: -1
              largest: 2
              upTo: [{ kind: grantedSpeed, mode: fly, feet: 120 }]
              gains: [whirlwind]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: dex, value: 6, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:huge"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: damageReduction, amount: 5 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: earthElemental
          name: { en: Earth elemental, fr: Élémentaire de Terre }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: earth
              smallest: -1
              largest: 2
              upTo: [{ kind: grantedSpeed, mode: burrow, feet: 20 }]
              gains: [earthGlide]
              traits:
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: str, value: 8, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:huge"] }
                - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: damageReduction, amount: 5 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: fireElemental
          name: { en: Fire elemental, fr: Élémentaire de Feu }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: fire
              smallest: -1
              largest: 2
              gains: [burn]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: 6, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:huge"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: damageReduction, amount: 5 }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: waterElemental
          name: { en: Water elemental, fr: Élémentaire d’Eau }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: water
              smallest: -1
              largest: 2
              upTo: [{ kind: grantedSpeed, mode: swim, feet: 120 }]
              gains: [vortex]
              traits:
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:huge"] }
                - { kind: modifier, to: con, value: 8, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: damageReduction, amount: 5 }
                - { kind: spared, hazard: withoutAir }
                - { kind: modifier, to: skill.disguise, value: 10 }

- { from: dnd35.spell.enlargePerson }
- from: dnd35.spell.entangle
  actions:
    - lists: [{ list: druid, level: 1 }, { list: ranger, level: 1 }, { list: plantDomain, level: 1 }]
      effects:
        - kind: zone
          traits: [{ kind: quality, id: halfSpeed, when: ["!self:running:freedomOfMovement"] }]
          effects:
            - kind: condition
              id: entangled
              duration: "@casterLevel minutes"
              traits:
                - { kind: quality, id: immobile }
                - { kind: escapable, figures: [check.str, skill.escapeArtist], dc: "@dc" }
                - { kind: whileInside }

- from: dnd35.spell.erase
  actions:
    - lists:
        - { list: bard, level: 1 }
        - { list: sorcerer, level: 1 }
        - { list: wizard, level: 1 }
        - { list: runeDomain, level: 1 }

- { from: dnd35.spell.etherealJaunt }
- { from: dnd35.spell.etherealness }
- { from: dnd35.spell.expeditiousRetreat }
- from: dnd35.spell.fabricate
  actions:
    - { lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }, { list: artificeDomain, level: 5 }] }

- from: dnd35.spell.featherFall
  actions:
    - { activation: immediate }

- { from: dnd35.spell.flameArrow }
- { from: dnd35.spell.fleshToStone }
- from: dnd35.spell.fly
  actions:
    - components: [verbal, somatic, focus]
      effects:
        - kind: buff
          traits:
            - { kind: grantedSpeed, mode: fly, feet: 60 }
            - { kind: modifier, to: skill.fly, value: floor(@casterLevel/2) }

- name: { en: Form of the Dragon I, fr: Forme draconique I }
  type: spell
  icon: dragon-head
  level: 6
  automated: false
  notes: { en: "You breathe once, as your kind of dragon does.", fr: "Vous soufflez une fois, comme le dragon choisi." }
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: mediumBlackDragon
          name: { en: Medium black dragon, fr: Dragon noir de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: acid, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: mediumBlueDragon
          name: { en: Medium blue dragon, fr: Dragon bleu de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: electricity, amount: 20 }
                - { kind: grantedSpeed, mode: burrow, feet: 20 }
        - id: mediumGreenDragon
          name: { en: Medium green dragon, fr: Dragon vert de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: acid, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 40 }
        - id: mediumRedDragon
          name: { en: Medium red dragon, fr: Dragon rouge de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: fire, amount: 30 }
                - { kind: vulnerability, type: cold }
        - id: mediumWhiteDragon
          name: { en: Medium white dragon, fr: Dragon blanc de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: cold, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
                - { kind: vulnerability, type: fire }
        - id: mediumBrassDragon
          name: { en: Medium brass dragon, fr: Dragon d’airain de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: grantedSpeed, mode: burrow, feet: 30 }
                - { kind: vulnerability, type: cold }
        - id: mediumBronzeDragon
          name: { en: Medium bronze dragon, fr: Dragon de bronze de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: electricity, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: mediumCopperDragon
          name: { en: Medium copper dragon, fr: Dragon de cuivre de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: acid, amount: 20 }
                - { kind: grantedSpeed, mode: climb, feet: 20 }
        - id: mediumGoldDragon
          name: { en: Medium gold dragon, fr: Dragon d’or de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: mediumSilverDragon
          name: { en: Medium silver dragon, fr: Dragon d’argent de taille M }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 0-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: cold, amount: 30 }
                - { kind: vulnerability, type: fire }
    - id: breath
      name: { en: Breath, fr: Souffle }
      when: [running]
      nature: spell
      school: transmutation
      descriptors: [polymorph]
      range: { type: personal }
      save: { type: ref, onSuccess: half }
      recharge: 1d4 rounds
      variants:
        - id: acidLine
          name: { en: Acid line, fr: Ligne (acide) }
          area: { shape: line, feet: 60 }
          descriptors: [acid, breath]
          effects: [{ kind: damage, amount: 6d8, type: acid }]
        - id: acidCone
          name: { en: Acid cone, fr: Cône (acide) }
          area: { shape: cone, feet: 30 }
          descriptors: [acid, breath]
          effects: [{ kind: damage, amount: 6d8, type: acid }]
        - id: coldCone
          name: { en: Cold cone, fr: Cône (froid) }
          area: { shape: cone, feet: 30 }
          descriptors: [cold, breath]
          effects: [{ kind: damage, amount: 6d8, type: cold }]
        - id: electricityLine
          name: { en: Electricity line, fr: Ligne (électricité) }
          area: { shape: line, feet: 60 }
          descriptors: [electricity, breath]
          effects: [{ kind: damage, amount: 6d8, type: electricity }]
        - id: fireLine
          name: { en: Fire line, fr: Ligne (feu) }
          area: { shape: line, feet: 60 }
          descriptors: [fire, breath]
          effects: [{ kind: damage, amount: 6d8, type: fire }]
        - id: fireCone
          name: { en: Fire cone, fr: Cône (feu) }
          area: { shape: cone, feet: 30 }
          descriptors: [fire, breath]
          effects: [{ kind: damage, amount: 6d8, type: fire }]
    - id: bite
      name: { en: Bite, fr: Morsure }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: 0 }
      effects: [{ kind: damage, amount: 1d8, type: piercing, strength: 1 }]
    - id: claw
      name: { en: Claw (two), fr: Griffe (deux) }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: 0 }
      effects: [{ kind: damage, amount: 1d6, type: slashing, strength: 1 }]
    - id: wing
      name: { en: Wing (two), fr: Aile (deux) }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: -5 }
      effects: [{ kind: damage, amount: 1d4, type: bludgeoning, strength: 0.5 }]

- name: { en: Form of the Dragon II, fr: Forme draconique II }
  type: spell
  icon: dragon-head
  level: 7
  automated: false
  notes:
    en: You breathe twice, as your kind of dragon does.
    fr: Vous soufflez deux fois, comme le dragon choisi.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: largeBlackDragon
          name: { en: Large black dragon, fr: Dragon noir de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: acid, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: largeBlueDragon
          name: { en: Large blue dragon, fr: Dragon bleu de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: electricity, amount: 20 }
                - { kind: grantedSpeed, mode: burrow, feet: 20 }
        - id: largeGreenDragon
          name: { en: Large green dragon, fr: Dragon vert de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: acid, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 40 }
        - id: largeRedDragon
          name: { en: Large red dragon, fr: Dragon rouge de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: fire, amount: 30 }
                - { kind: vulnerability, type: cold }
        - id: largeWhiteDragon
          name: { en: Large white dragon, fr: Dragon blanc de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: cold, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
                - { kind: vulnerability, type: fire }
        - id: largeBrassDragon
          name: { en: Large brass dragon, fr: Dragon d’airain de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: grantedSpeed, mode: burrow, feet: 30 }
                - { kind: vulnerability, type: cold }
        - id: largeBronzeDragon
          name: { en: Large bronze dragon, fr: Dragon de bronze de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: electricity, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: largeCopperDragon
          name: { en: Large copper dragon, fr: Dragon de cuivre de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: acid, amount: 20 }
                - { kind: grantedSpeed, mode: climb, feet: 20 }
        - id: largeGoldDragon
          name: { en: Large gold dragon, fr: Dragon d’or de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: largeSilverDragon
          name: { en: Large silver dragon, fr: Dragon d’argent de taille G }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 6, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: ac, value: 6, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 90 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: damageReduction, amount: 5, bypass: [[magic]] }
                - { kind: energyResistance, type: cold, amount: 30 }
                - { kind: vulnerability, type: fire }
    - id: breath
      name: { en: Breath, fr: Souffle }
      when: [running]
      nature: spell
      school: transmutation
      descriptors: [polymorph]
      range: { type: personal }
      save: { type: ref, onSuccess: half }
      recharge: 1d4 rounds
      variants:
        - id: acidLine
          name: { en: Acid line, fr: Ligne (acide) }
          area: { shape: line, feet: 80 }
          descriptors: [acid, breath]
          effects: [{ kind: damage, amount: 8d8, type: acid }]
        - id: acidCone
          name: { en: Acid cone, fr: Cône (acide) }
          area: { shape: cone, feet: 40 }
          descriptors: [acid, breath]
          effects: [{ kind: damage, amount: 8d8, type: acid }]
        - id: coldCone
          name: { en: Cold cone, fr: Cône (froid) }
          area: { shape: cone, feet: 40 }
          descriptors: [cold, breath]
          effects: [{ kind: damage, amount: 8d8, type: cold }]
        - id: electricityLine
          name: { en: Electricity line, fr: Ligne (électricité) }
          area: { shape: line, feet: 80 }
          descriptors: [electricity, breath]
          effects: [{ kind: damage, amount: 8d8, type: electricity }]
        - id: fireLine
          name: { en: Fire line, fr: Ligne (feu) }
          area: { shape: line, feet: 80 }
          descriptors: [fire, breath]
          effects: [{ kind: damage, amount: 8d8, type: fire }]
        - id: fireCone
          name: { en: Fire cone, fr: Cône (feu) }
          area: { shape: cone, feet: 40 }
          descriptors: [fire, breath]
          effects: [{ kind: damage, amount: 8d8, type: fire }]
    - id: bite
      name: { en: Bite, fr: Morsure }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: 0 }
      effects: [{ kind: damage, amount: 2d6, type: piercing, strength: 1 }]
    - id: claw
      name: { en: Claw (two), fr: Griffe (deux) }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: 0 }
      effects: [{ kind: damage, amount: 1d8, type: slashing, strength: 1 }]
    - id: wing
      name: { en: Wing (two), fr: Aile (deux) }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: -5 }
      effects: [{ kind: damage, amount: 1d6, type: bludgeoning, strength: 0.5 }]
    - id: tail
      name: { en: Tail slap, fr: Coup de queue }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: -5 }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5 }]

- name: { en: Form of the Dragon III, fr: Forme draconique III }
  type: spell
  icon: dragon-head
  level: 8
  automated: false
  notes:
    en: "You breathe as your kind of dragon does. Left to the GM: frightful presence, at this spell’s DC."
    fr: "Vous soufflez comme le dragon choisi. Au MJ : la présence terrifiante, au DD de ce sort."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      variants:
        - id: hugeBlackDragon
          name: { en: Huge black dragon, fr: Dragon noir de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [acid] }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: hugeBlueDragon
          name: { en: Huge blue dragon, fr: Dragon bleu de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [electricity] }
                - { kind: grantedSpeed, mode: burrow, feet: 20 }
        - id: hugeGreenDragon
          name: { en: Huge green dragon, fr: Dragon vert de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [acid] }
                - { kind: grantedSpeed, mode: swim, feet: 40 }
        - id: hugeRedDragon
          name: { en: Huge red dragon, fr: Dragon rouge de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [fire] }
                - { kind: vulnerability, type: cold }
        - id: hugeWhiteDragon
          name: { en: Huge white dragon, fr: Dragon blanc de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [cold] }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
                - { kind: vulnerability, type: fire }
        - id: hugeBrassDragon
          name: { en: Huge brass dragon, fr: Dragon d’airain de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [fire] }
                - { kind: grantedSpeed, mode: burrow, feet: 30 }
                - { kind: vulnerability, type: cold }
        - id: hugeBronzeDragon
          name: { en: Huge bronze dragon, fr: Dragon de bronze de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [electricity] }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: hugeCopperDragon
          name: { en: Huge copper dragon, fr: Dragon de cuivre de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [acid] }
                - { kind: grantedSpeed, mode: climb, feet: 20 }
        - id: hugeGoldDragon
          name: { en: Huge gold dragon, fr: Dragon d’or de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [fire] }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
        - id: hugeSilverDragon
          name: { en: Huge silver dragon, fr: Dragon d’argent de taille TG }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 2-@foe.size }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 10, type: size }
                - { kind: modifier, to: con, value: 8, type: size }
                - { kind: modifier, to: ac, value: 8, type: natural }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: sense, sense: darkvision, feet: 120 }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: damageReduction, amount: 10, bypass: [[magic]] }
                - { kind: immunity, to: [cold] }
                - { kind: vulnerability, type: fire }
    - id: breath
      name: { en: Breath, fr: Souffle }
      when: [running]
      nature: spell
      school: transmutation
      descriptors: [polymorph]
      range: { type: personal }
      save: { type: ref, onSuccess: half }
      recharge: 1d4 rounds
      variants:
        - id: acidLine
          name: { en: Acid line, fr: Ligne (acide) }
          area: { shape: line, feet: 100 }
          descriptors: [acid, breath]
          effects: [{ kind: damage, amount: 12d8, type: acid }]
        - id: acidCone
          name: { en: Acid cone, fr: Cône (acide) }
          area: { shape: cone, feet: 50 }
          descriptors: [acid, breath]
          effects: [{ kind: damage, amount: 12d8, type: acid }]
        - id: coldCone
          name: { en: Cold cone, fr: Cône (froid) }
          area: { shape: cone, feet: 50 }
          descriptors: [cold, breath]
          effects: [{ kind: damage, amount: 12d8, type: cold }]
        - id: electricityLine
          name: { en: Electricity line, fr: Ligne (électricité) }
          area: { shape: line, feet: 100 }
          descriptors: [electricity, breath]
          effects: [{ kind: damage, amount: 12d8, type: electricity }]
        - id: fireLine
          name: { en: Fire line, fr: Ligne (feu) }
          area: { shape: line, feet: 100 }
          descriptors: [fire, breath]
          effects: [{ kind: damage, amount: 12d8, type: fire }]
        - id: fireCone
          name: { en: Fire cone, fr: Cône (feu) }
          area: { shape: cone, feet: 50 }
          descriptors: [fire, breath]
          effects: [{ kind: damage, amount: 12d8, type: fire }]
    - id: bite
      name: { en: Bite, fr: Morsure }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: 0 }
      effects: [{ kind: damage, amount: 2d8, type: piercing, strength: 1 }]
    - id: claw
      name: { en: Claw (two), fr: Griffe (deux) }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: 0 }
      effects: [{ kind: damage, amount: 2d6, type: slashing, strength: 1 }]
    - id: wing
      name: { en: Wing (two), fr: Aile (deux) }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: -5 }
      effects: [{ kind: damage, amount: 1d8, type: bludgeoning, strength: 0.5 }]
    - id: tail
      name: { en: Tail slap, fr: Coup de queue }
      when: [running]
      nature: weapon
      activation: attack
      range: { type: reach }
      attack: { bonus: -5 }
      effects: [{ kind: damage, amount: 2d6, type: bludgeoning, strength: 0.5 }]

- { from: dnd35.spell.foxsCunning }
- from: dnd35.spell.gaseousForm
  actions:
    - lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: airDomain, level: 3 }

- name: { en: Giant Form I, fr: Forme de géant I }
  type: spell
  icon: giant
  level: 7
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [giant]
          resistance: 20
          smallest: 1
          largest: 1
          upTo: [{ kind: sense, sense: darkvision, feet: 60 }]
          gains: [rend, regeneration, rockThrowing, rockCatching, vulnerability]
          traits:
            - { kind: modifier, to: str, value: 6, type: size }
            - { kind: modifier, to: dex, value: -2 }
            - { kind: modifier, to: con, value: 4, type: size }
            - { kind: modifier, to: ac, value: 4, type: natural }
            - { kind: sense, sense: lowLight }
            - { kind: modifier, to: skill.disguise, value: 10 }

- name: { en: Giant Form II, fr: Forme de géant II }
  type: spell
  icon: giant
  level: 8
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. Left to the GM: a Huge form’s immunity to an energy is whole."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Au MJ : l’immunité d’une forme de taille TG à une énergie est entière."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [giant]
          resistance: 20
          smallest: 1
          largest: 2
          upTo: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: grantedSpeed, mode: swim, feet: 60 }]
          gains: [rend, regeneration, rockThrowing, rockCatching, vulnerability]
          traits:
            - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
            - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
            - { kind: modifier, to: str, value: 8, type: size, when: ["self:size:huge"] }
            - { kind: modifier, to: dex, value: -2, when: ["self:size:huge"] }
            - { kind: modifier, to: con, value: 6, type: size, when: ["self:size:huge"] }
            - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
            - { kind: sense, sense: lowLight }
            - { kind: modifier, to: speed.land, value: 10, type: enhancement, when: ["self:size:huge"] }
            - { kind: modifier, to: skill.disguise, value: 10 }

- from: dnd35.spell.giantVermin
  notes:
    en: Three centipedes, two spiders or a scorpion turn giant; 4, 3 or 2 from level 10; 6, 4 or 3 from 14; 8, 5 or 4 from 18; 12, 8 or 6 at 20. They follow simple orders.
    fr: Trois mille-pattes, deux araignées ou un scorpion deviennent géants ; 4, 3 ou 2 dès le niveau 10 ; 6, 4 ou 3 dès 14 ; 8, 5 ou 4 dès 18 ; 12, 8 ou 6 à 20. Ils suivent des ordres simples.

- from: dnd35.spell.glibness
  actions:
    - { effects: [{ kind: buff, traits: [{ kind: modifier, to: skill.bluff, value: 20 }] }] }

- { from: dnd35.spell.goodberry }
- { from: dnd35.spell.greaterMagicFang }
- { from: dnd35.spell.greaterMagicWeapon }
- name: { en: Greater Polymorph, fr: Métamorphose suprême }
  type: spell
  icon: transform
  level: 7
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. The subject can end it as a full-round action. Left to the GM: an elemental’s special moves, and a dragon’s form, as by form of the dragon I."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Le sujet peut y mettre fin par une action complexe. Au MJ : les pouvoirs propres d’un élémentaire, et la forme d’un dragon, comme par forme draconique I."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      willing: true
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      variants:
        - id: humanoid
          name: { en: Humanoid, fr: Humanoïde }
          effects:
            - kind: assumeForm
              types: [humanoid]
              smallest: -1
              largest: 0
              upTo:
                - { kind: grantedSpeed, mode: swim, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: animal
          name: { en: Animal, fr: Animal }
          effects:
            - kind: assumeForm
              types: [animal]
              resistance: 20
              smallest: -3
              largest: 2
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 90 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: grantedSpeed, mode: swim, feet: 120 }
                - { kind: grantedSpeed, mode: burrow, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 90 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: sense, sense: tremorsense, feet: 60 }
              gains:
                - grab
                - pounce
                - trip
                - constrict
                - ferocity
                - jet
                - affliction
                - rake
                - trample
                - web
                - breathWeapon
                - rend
                - roar
                - spikes
                - vulnerability
              traits:
                - { kind: modifier, to: dex, value: 6, type: size, when: ["self:size:diminutive"] }
                - { kind: modifier, to: str, value: -4, when: ["self:size:diminutive"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:diminutive"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:tiny"] }
                - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:tiny"] }
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:huge"] }
                - { kind: modifier, to: dex, value: -4, when: ["self:size:huge"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"
        - id: magicalBeast
          name: { en: Magical beast, fr: Créature magique }
          effects:
            - kind: assumeForm
              types: [magicalBeast]
              resistance: 20
              smallest: -2
              largest: 1
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 90 }
                - { kind: grantedSpeed, mode: fly, feet: 120 }
                - { kind: grantedSpeed, mode: swim, feet: 120 }
                - { kind: grantedSpeed, mode: burrow, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 90 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
                - { kind: sense, sense: blindsense, feet: 60 }
                - { kind: sense, sense: tremorsense, feet: 60 }
              gains:
                - grab
                - pounce
                - trip
                - constrict
                - ferocity
                - jet
                - affliction
                - rake
                - trample
                - web
                - breathWeapon
                - rend
                - roar
                - spikes
                - vulnerability
              traits:
                - { kind: modifier, to: dex, value: 8, type: size, when: ["self:size:tiny"] }
                - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:tiny"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"
        - id: plant
          name: { en: Plant, fr: Plante }
          effects:
            - kind: assumeForm
              types: [plant]
              resistance: 20
              smallest: -1
              largest: 1
              upTo: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: sense, sense: lowLight }]
              gains: [constrict, grab, affliction, vulnerability]
              traits:
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: enhancement, when: ["self:size:medium"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"
        - id: airElemental
          name: { en: Air elemental, fr: Élémentaire d’Air }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: air
              smallest: -1
              largest: 1
              upTo: [{ kind: grantedSpeed, mode: fly, feet: 60 }]
              gains: [whirlwind]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: earthElemental
          name: { en: Earth elemental, fr: Élémentaire de Terre }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: earth
              smallest: -1
              largest: 1
              upTo: [{ kind: grantedSpeed, mode: burrow, feet: 20 }]
              gains: [earthGlide]
              traits:
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: fireElemental
          name: { en: Fire elemental, fr: Élémentaire de Feu }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: fire
              smallest: -1
              largest: 1
              gains: [burn]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: waterElemental
          name: { en: Water elemental, fr: Élémentaire d’Eau }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: water
              smallest: -1
              largest: 1
              upTo: [{ kind: grantedSpeed, mode: swim, feet: 60 }]
              gains: [vortex]
              traits:
                - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: con, value: 6, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:large"] }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: immunity, to: [bleed, critical, precision] }
                - { kind: spared, hazard: withoutAir }
                - { kind: modifier, to: skill.disguise, value: 10 }

- { from: dnd35.spell.haste }
- { from: dnd35.spell.heatMetal }
- from: dnd35.spell.ironBody
  actions:
    - lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }]
      effects:
        - kind: buff
          traits:
            - { kind: damageReduction, amount: 15, bypass: [[adamantine]] }
            - kind: immunity
              to: [blinded, critical, abilityDamage, deafened, disease, electricity, poison, stun, inhaled]
            - { kind: halfDamage, tags: [acid, fire] }
            - { kind: spared, hazard: withoutAir }
            - { kind: modifier, to: str, value: 6, type: enhancement }
            - { kind: modifier, to: dex, value: "-max(0,min(6,@foe.score.dex-1))" }
            - { kind: quality, id: halfSpeed }
            - { kind: quality, id: improvedUnarmedStrike }
            - { kind: armor, category: light, bonus: 0, checkPenalty: 6, spellFailure: 35 }
            - kind: forbids
              actions:
                - "item:potion"

- from: dnd35.spell.ironwood
  actions:
    - { components: [verbal, somatic, focus] }

- from: dnd35.spell.jump
  notes:
    en: "The bonus is for jumps alone: take it off other Acrobatics checks."
    fr: "Le bonus ne vaut que pour les sauts : retirez-le des autres tests d’Acrobaties."
  automated: false
  actions:
    - effects:
        - kind: buff
          traits:
            - kind: modifier
              to: skill.acrobatics
              value: 10*min(3,1+floor((@casterLevel-1)/4))
              type: enhancement

- { from: dnd35.spell.keenEdge }
- from: dnd35.spell.knock
  notes:
    en: It opens up to two locks, bars or catches on one door or chest, on a caster level check at +10 against the lock. An arcane lock is lifted for 10 minutes. It raises no portcullis.
    fr: Ouvre jusqu’à deux serrures, barres ou loquets d’une porte ou d’un coffre, sur un test de niveau de lanceur de sorts à +10 contre la serrure. Un verrou du mage est levé 10 minutes. Ne lève pas de herse.

- { from: dnd35.spell.levitate }
- { from: dnd35.spell.liveoak }
- { from: dnd35.spell.longstrider }
- { from: dnd35.spell.mageHand }
- { from: dnd35.spell.magesLucubration }
- { from: dnd35.spell.magicFang }
- { from: dnd35.spell.magicStone }
- from: dnd35.spell.magicVestment
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: nobilityDomain, level: 3 }
        - { list: strengthDomain, level: 3 }
        - { list: warDomain, level: 3 }

- { from: dnd35.spell.magicWeapon }
- from: dnd35.spell.makeWhole
  notes:
    en: It mends 1d6 a level (5d6 at most) on an object or a construct, and restores a lasting magic item of half your level or less.
    fr: Répare 1d6 par niveau (5d6 au plus) sur un objet ou une créature artificielle, et restaure un objet magique durable de la moitié de votre niveau au plus.
  actions:
    - lists: [{ list: cleric, level: 2 }, { list: sorcerer, level: 2 }, { list: wizard, level: 2 }]
      activation: long
      time: 10 minutes

- from: dnd35.spell.massBearsEndurance
  actions:
    - { components: [verbal, somatic, material, divineFocus] }

- { from: dnd35.spell.massBullsStrength }
- { from: dnd35.spell.massCatsGrace }
- { from: dnd35.spell.massEaglesSplendor }
- { from: dnd35.spell.massEnlargePerson }
- { from: dnd35.spell.massFoxsCunning }
- { from: dnd35.spell.massOwlsWisdom }
- { from: dnd35.spell.massReducePerson }
- { from: dnd35.spell.meldIntoStone, name: { en: Meld into Stone, fr: Fusion dans la pierre } }
- from: dnd35.spell.mending
  notes:
    en: It mends 1d4 points on an object of a pound a level, but restores no magic.
    fr: Répare 1d4 points sur un objet de 500 g par niveau, sans lui rendre sa magie.
  actions:
    - { activation: long, time: 10 minutes }

- { from: dnd35.spell.message }
- { from: dnd35.spell.mnemonicEnhancer }
- { from: dnd35.spell.moveEarth }
- { from: dnd35.spell.openClose }
- from: dnd35.spell.overlandFlight
  actions:
    - effects:
        - kind: buff
          traits:
            - { kind: grantedSpeed, mode: fly, feet: 40 }
            - { kind: modifier, to: skill.fly, value: floor(@casterLevel/2) }

- { from: dnd35.spell.owlsWisdom }
- { from: dnd35.spell.passwall }
- { from: dnd35.spell.passWithoutTrace, name: { en: Pass without Trace, fr: Passage sans traces } }
- from: dnd35.spell.plantGrowth
  notes:
    en: Within a 100 ft. radius, at long range, thickets cut speed to 5 ft., or 10 ft. if Large. Or crops within half a mile yield a third more for a year. It adds 4 to the DC of an entangle there.
    fr: Dans un rayon de 30 m, à longue portée, des fourrés ramènent la vitesse à 1,5 m, ou 3 m dès la taille G. Ou les cultures à 800 m rendent un tiers de plus pendant un an. Ajoute 4 au DD d’un enchevêtrement sur place.
  actions:
    - { lists: [{ list: druid, level: 3 }, { list: ranger, level: 3 }, { list: plantDomain, level: 3 }] }

- name: { en: Plant Shape I, fr: Forme végétale I }
  type: spell
  icon: carnivorous-plant
  level: 5
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [plant]
          smallest: -1
          largest: 0
          upTo: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: sense, sense: lowLight }]
          gains: [constrict, grab, affliction, vulnerability]
          traits:
            - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
            - { kind: modifier, to: con, value: 2, type: enhancement, when: ["self:size:medium"] }
            - { kind: modifier, to: skill.disguise, value: 10 }
            - kind: forbids
              actions:
                - "component:verbal|component:somatic|component:material"
                - "kind:spell"

- name: { en: Plant Shape II, fr: Forme végétale II }
  type: spell
  icon: carnivorous-plant
  level: 6
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 6 }, { list: wizard, level: 6 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [plant]
          resistance: 20
          smallest: -1
          largest: 1
          upTo: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: sense, sense: lowLight }]
          gains: [constrict, grab, affliction, vulnerability]
          traits:
            - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
            - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
            - { kind: modifier, to: con, value: 2, type: enhancement, when: ["self:size:medium"] }
            - { kind: modifier, to: skill.disguise, value: 10 }
            - kind: forbids
              actions:
                - "component:verbal|component:somatic|component:material"
                - "kind:spell"

- name: { en: Plant Shape III, fr: Forme végétale III }
  type: spell
  icon: carnivorous-plant
  level: 7
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }]
      components: [verbal, somatic, material]
      range: { type: personal }
      duration: { time: "@casterLevel minutes", dismissible: true }
      effects:
        - kind: assumeForm
          types: [plant]
          resistance: 20
          smallest: -1
          largest: 2
          upTo: [{ kind: sense, sense: darkvision, feet: 60 }, { kind: sense, sense: lowLight }]
          gains: [constrict, grab, affliction, vulnerability, damageReduction, regeneration, trample]
          traits:
            - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:small"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:small"] }
            - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
            - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: con, value: 2, type: size, when: ["self:size:large"] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
            - { kind: modifier, to: str, value: 8, type: size, when: ["self:size:huge"] }
            - { kind: modifier, to: dex, value: -2, when: ["self:size:huge"] }
            - { kind: modifier, to: con, value: 4, type: size, when: ["self:size:huge"] }
            - { kind: modifier, to: ac, value: 6, type: natural, when: ["self:size:huge"] }
            - { kind: modifier, to: con, value: 2, type: enhancement, when: ["self:size:medium"] }
            - { kind: modifier, to: skill.disguise, value: 10 }
            - kind: forbids
              actions:
                - "component:verbal|component:somatic|component:material"
                - "kind:spell"

- name: { en: Polymorph, fr: Métamorphose }
  type: spell
  icon: transform
  level: 5
  automated: false
  notes:
    en: "The forms on offer are the creatures that the world holds. The subject can end it as a full-round action. Left to the GM: the whirlwind, the vortex and gliding through earth."
    fr: "Les formes proposées sont les créatures présentes dans le monde. Le sujet peut y mettre fin par une action complexe. Au MJ : le cyclone, le vortex et la nage dans la terre."
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists: [{ list: sorcerer, level: 5 }, { list: wizard, level: 5 }]
      components: [verbal, somatic, material]
      range: { type: reach }
      maxTargets: 1
      affects: ["foe:state:living"]
      willing: true
      duration: { time: "@casterLevel minutes", dismissible: true }
      save: { type: will, harmless: true }
      resistible: true
      variants:
        - id: humanoid
          name: { en: Humanoid, fr: Humanoïde }
          effects:
            - kind: assumeForm
              types: [humanoid]
              smallest: -1
              largest: 0
              upTo:
                - { kind: grantedSpeed, mode: swim, feet: 30 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: animal
          name: { en: Animal, fr: Animal }
          effects:
            - kind: assumeForm
              types: [animal]
              smallest: -2
              largest: 1
              upTo:
                - { kind: grantedSpeed, mode: climb, feet: 60 }
                - { kind: grantedSpeed, mode: fly, feet: 60 }
                - { kind: grantedSpeed, mode: swim, feet: 60 }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: sense, sense: lowLight }
                - { kind: sense, sense: scent }
              gains: [grab, pounce, trip]
              traits:
                - { kind: modifier, to: dex, value: 4, type: size, when: ["self:size:tiny"] }
                - { kind: modifier, to: str, value: -2, when: ["self:size:tiny"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:tiny"] }
                - { kind: modifier, to: dex, value: 2, type: size, when: ["self:size:small"] }
                - { kind: modifier, to: ac, value: 1, type: natural, when: ["self:size:small"] }
                - { kind: modifier, to: str, value: 2, type: size, when: ["self:size:medium"] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: ["self:size:medium"] }
                - { kind: modifier, to: str, value: 4, type: size, when: ["self:size:large"] }
                - { kind: modifier, to: dex, value: -2, when: ["self:size:large"] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: ["self:size:large"] }
                - { kind: modifier, to: skill.disguise, value: 10 }
                - kind: forbids
                  actions:
                    - "component:verbal|component:somatic|component:material"
                    - "kind:spell"
        - id: airElemental
          name: { en: Air elemental, fr: Élémentaire d’Air }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: air
              smallest: -1
              largest: -1
              upTo: [{ kind: grantedSpeed, mode: fly, feet: 60 }]
              gains: [whirlwind]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size }
                - { kind: modifier, to: ac, value: 2, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: earthElemental
          name: { en: Earth elemental, fr: Élémentaire de Terre }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: earth
              smallest: -1
              largest: -1
              upTo: [{ kind: grantedSpeed, mode: burrow, feet: 20 }]
              gains: [earthGlide]
              traits:
                - { kind: modifier, to: str, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: fireElemental
          name: { en: Fire elemental, fr: Élémentaire de Feu }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: fire
              smallest: -1
              largest: -1
              gains: [burn]
              traits:
                - { kind: modifier, to: dex, value: 2, type: size }
                - { kind: modifier, to: ac, value: 2, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
                - { kind: modifier, to: skill.disguise, value: 10 }
        - id: waterElemental
          name: { en: Water elemental, fr: Élémentaire d’Eau }
          effects:
            - kind: assumeForm
              types: [elemental]
              subtype: water
              smallest: -1
              largest: -1
              upTo: [{ kind: grantedSpeed, mode: swim, feet: 60 }]
              gains: [vortex]
              traits:
                - { kind: modifier, to: con, value: 2, type: size }
                - { kind: modifier, to: ac, value: 4, type: natural }
                - { kind: sense, sense: darkvision, feet: 60 }
                - { kind: spared, hazard: withoutAir }
                - { kind: modifier, to: skill.disguise, value: 10 }

- from: dnd35.spell.polymorphAnyObject
  actions:
    - { descriptors: [polymorph], lists: [{ list: sorcerer, level: 8 }, { list: wizard, level: 8 }] }

- { from: dnd35.spell.purifyFoodAndDrink }
- { from: dnd35.spell.pyrotechnics }
- from: dnd35.spell.quench
  actions:
    - { effects: [{ kind: damage, amount: "min(@casterLevel,10)d6", type: untyped, when: ["foe:subtype:fire"] }] }

- { from: dnd35.spell.reduceAnimal }
- { from: dnd35.spell.reducePerson }
- from: dnd35.spell.reincarnate
  notes:
    en: A willing soul dead for a week at most returns in a young body of a random humanoid people, with that people’s physical scores. It has two permanent negative levels, or 2 Constitution at level 1. Old age is no bar.
    fr: Une âme consentante, morte depuis une semaine au plus, revient dans un corps jeune d’un peuple humanoïde tiré au sort, dont elle prend les ajustements physiques. Elle a deux niveaux négatifs permanents, ou 2 en Constitution au niveau 1. La vieillesse n’y fait pas obstacle.
  actions:
    - { materialCost: null }

- { from: dnd35.spell.repelWood }
- from: dnd35.spell.reverseGravity
  notes:
    en: In a 10 ft. cube a level, all that is loose falls up, and down again at the end. A creature with something to hold gets a Reflex save.
    fr: Dans un cube de 3 m par niveau, tout ce qui est libre tombe vers le haut, puis retombe à la fin. Une créature qui peut se retenir a un jet de Réflexes.

- from: dnd35.spell.righteousMight
  actions:
    - lists: [{ list: cleric, level: 5 }, { list: gloryDomain, level: 5 }, { list: strengthDomain, level: 5 }]
      variants:
        - id: positiveEnergy
          name: { en: Positive energy, fr: Énergie positive }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1 }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: dex, value: -2, type: size }
                - { kind: modifier, to: ac, value: 2, type: naturalEnhancement }
                - { kind: damageReduction, amount: "5+5*min(1,floor(@casterLevel/15))", bypass: [[evil]] }
        - id: negativeEnergy
          name: { en: Negative energy, fr: Énergie négative }
          effects:
            - kind: buff
              traits:
                - { kind: resize, steps: 1 }
                - { kind: rival, group: size }
                - { kind: modifier, to: str, value: 4, type: size }
                - { kind: modifier, to: con, value: 4, type: size }
                - { kind: modifier, to: dex, value: -2, type: size }
                - { kind: modifier, to: ac, value: 2, type: naturalEnhancement }
                - { kind: damageReduction, amount: "5+5*min(1,floor(@casterLevel/15))", bypass: [[good]] }

- from: dnd35.spell.ropeTrick
  notes:
    en: The rope rises to a hidden space for eight creatures, beyond the reach of spells, with a window to see out.
    fr: La corde monte vers un espace caché pour huit créatures, hors d’atteinte des sorts, avec une fenêtre pour voir dehors.

- { from: dnd35.spell.rustingGrasp }
- { from: dnd35.spell.sculptSound }
- from: dnd35.spell.secretPage
  actions:
    - lists:
        - { list: bard, level: 3 }
        - { list: sorcerer, level: 3 }
        - { list: wizard, level: 3 }
        - { list: runeDomain, level: 2 }

- name: { en: Shapechange, fr: Changement de forme }
  type: spell
  icon: transform
  level: 9
  automated: false
  notes:
    en: Once a round, as a free action, you change as by the highest spell of beast shape, plant shape, giant form, elemental body or form of the dragon, or by alter self.
    fr: Une fois par round, par une action libre, vous changez comme par modification d’apparence, forme bestiale IV, corps élémentaire IV, forme draconique III, forme de géant II ou forme végétale III.
  actions:
    - nature: spell
      school: transmutation
      descriptors: [polymorph]
      lists:
        - { list: druid, level: 9 }
        - { list: sorcerer, level: 9 }
        - { list: wizard, level: 9 }
        - { list: animalDomain, level: 9 }
      components: [verbal, somatic, focus]
      range: { type: personal }
      duration: { time: 10*@casterLevel minutes, dismissible: true }

- { from: dnd35.spell.shillelagh }
- { from: dnd35.spell.shrinkItem }
- { from: dnd35.spell.slow }
- from: dnd35.spell.snare
  actions:
    - { lists: [{ list: druid, level: 3 }, { list: ranger, level: 2 }] }

- { from: dnd35.spell.softenEarthAndStone }
- { from: dnd35.spell.spellstaff }
- { from: dnd35.spell.spiderClimb }
- { from: dnd35.spell.spikeGrowth }
- { from: dnd35.spell.spikeStones }
- from: dnd35.spell.statue
  actions:
    - { lists: [{ list: sorcerer, level: 7 }, { list: wizard, level: 7 }, { list: artificeDomain, level: 8 }] }

- from: dnd35.spell.stoneShape
  actions:
    - lists:
        - { list: cleric, level: 3 }
        - { list: druid, level: 3 }
        - { list: sorcerer, level: 4 }
        - { list: wizard, level: 4 }
        - { list: artificeDomain, level: 3 }
        - { list: earthDomain, level: 3 }

- { from: dnd35.spell.stoneToFlesh }
- { from: dnd35.spell.telekinesis }
- { from: dnd35.spell.temporalStasis }
- { from: dnd35.spell.timeStop }
- { from: dnd35.spell.transformation, name: { en: Transformation, fr: Transformation martiale } }
- { from: dnd35.spell.transmuteMetalToWood }
- { from: dnd35.spell.transmuteMudToRock }
- { from: dnd35.spell.transmuteRockToMud }
- { from: dnd35.spell.treeShape }
- from: dnd35.spell.virtue
  actions:
    - { save: null }

- { from: dnd35.spell.warpWood }
- { from: dnd35.spell.waterBreathing }
- { from: dnd35.spell.waterWalk }
- { from: dnd35.spell.whisperingWind }
- { from: dnd35.spell.windWalk }
- from: dnd35.spell.woodShape
  actions:
    - { lists: [{ list: druid, level: 2 }, { list: artificeDomain, level: 2 }] }
