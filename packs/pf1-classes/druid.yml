- name: { en: Nature sense, fr: Instinct naturel }
  type: ability
  icon: sprout
  traits:
    - { kind: modifier, to: skill.knowledgeNature, value: 2 }
    - { kind: modifier, to: skill.survival, value: 2 }

- name: { en: Resist nature’s lure, fr: Résistance à l’appel de la nature }
  type: ability
  icon: fairy
  traits: [{ kind: modifier, to: save, value: 4, when: [foe:type:fey, kind:sp|kind:su] }]

- name: { en: Venom immunity, fr: Immunité contre le venin }
  type: ability
  icon: poison-bottle
  traits: [{ kind: immunity, to: [poison] }]

- name: { en: Wild empathy, fr: Empathie sauvage }
  type: ability
  icon: wolf-head
  automated: false
  notes:
    en: Sways an animal as Diplomacy does, with d20 + class level + Charisma modifier.
    fr: Influence un animal comme la Diplomatie, avec d20 + niveau de classe + modificateur de Charisme.

- name: { en: Woodland stride, fr: Déplacement facilité }
  type: ability
  icon: forest
  automated: false
  notes:
    en: Natural undergrowth neither slows nor harms you.
    fr: Les broussailles naturelles ne vous ralentissent ni ne vous blessent.

- name: { en: Trackless step, fr: Absence de traces }
  type: ability
  icon: footprint
  automated: false
  notes:
    en: You leave no trail in the wild unless you wish to.
    fr: Vous ne laissez de piste dans la nature que si vous le voulez.

- name: { en: A thousand faces, fr: Mille visages }
  key: thousandFaces
  type: ability
  icon: duality-mask
  automated: false
  notes:
    en: In your own form, you change your looks at will.
    fr: Sous votre forme naturelle, vous changez d’apparence à volonté.

- name: { en: Timeless body, fr: Éternelle jeunesse }
  type: ability
  icon: hourglass
  automated: false
  notes:
    en: Age, even by magic, no longer weakens you.
    fr: L’âge, même magique, ne vous affaiblit plus.

- name: { en: Animal companion, fr: Compagnon animal }
  type: ability
  icon: wolf-head
  tags: [companion]
  automated: false
  notes:
    en: "It starts from the bestiary’s animal. Use the bond on it after each level. Left to the GM: its growth in size, ability increases, tricks, feats and skills, and shared spells."
    fr: "Il part de l’animal du bestiaire. Utilisez le lien sur lui après chaque niveau. À la charge du MJ : sa croissance, ses augmentations de caractéristique, ses tours, dons et compétences, et les sorts partagés."
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: summon
          creatures:
            - { key: dog, name: { en: Dog, fr: Chien } }
            - { key: eagle, name: { en: Eagle, fr: Aigle } }
            - { key: direRat, name: { en: Dire rat, fr: Rat sanguinaire } }
            - { key: horse, name: { en: Horse, fr: Cheval } }
            - { key: pony, name: { en: Pony, fr: Poney } }
            - { key: leopard, name: { en: Leopard, fr: Léopard } }
            - { key: boar, name: { en: Boar, fr: Sanglier } }
            - { key: venomousSnake, name: { en: Venomous snake, fr: Serpent venimeux } }
            - { key: wolf, name: { en: Wolf, fr: Loup } }
    - id: bond
      name: { en: Strengthen the bond, fr: Renforcer le lien }
      nature: ex
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - kind: modifier
              to: hp
              value: floor((max(0,floor((3*(@classLevel)+6)/4)-@foe.level))*(4.5+@foe.con))
            - kind: modifier
              to: attack
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))*3/4)-floor(@foe.level*3/4)
            - kind: modifier
              to: save.fort
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.ref
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.will
              value: floor((@foe.level+max(0,floor((3*(@classLevel)+6)/4)-@foe.level))/3)-floor(@foe.level/3)
            - { kind: modifier, to: ac, value: 2*floor((@classLevel)/3), type: naturalEnhancement }
            - { kind: modifier, to: str, value: floor((@classLevel)/3) }
            - { kind: modifier, to: dex, value: floor((@classLevel)/3) }
        - { kind: buff, when: ["@classLevel>=3"], traits: [{ kind: quality, id: evasion }] }
        - kind: buff
          when: ["@classLevel>=6"]
          traits: [{ kind: modifier, to: save.will, value: 4, type: morale, when: [school:enchantment] }]
        - { kind: buff, when: ["@classLevel>=15"], traits: [{ kind: quality, id: improvedEvasion }] }

- name: { en: Animal companion (three levels lower), fr: Compagnon animal (trois niveaux de moins) }
  key: lesserCompanion
  type: ability
  icon: wolf-head
  tags: [companion]
  automated: false
  notes:
    en: "It starts from the bestiary’s animal. Use the bond on it after each level. Left to the GM: its growth in size, ability increases, tricks, feats and skills, and shared spells."
    fr: "Il part de l’animal du bestiaire. Utilisez le lien sur lui après chaque niveau. À la charge du MJ : sa croissance, ses augmentations de caractéristique, ses tours, dons et compétences, et les sorts partagés."
  actions:
    - nature: ex
      activation: free
      range: { type: personal }
      effects:
        - kind: summon
          creatures:
            - { key: dog, name: { en: Dog, fr: Chien } }
            - { key: eagle, name: { en: Eagle, fr: Aigle } }
            - { key: direRat, name: { en: Dire rat, fr: Rat sanguinaire } }
            - { key: horse, name: { en: Horse, fr: Cheval } }
            - { key: pony, name: { en: Pony, fr: Poney } }
            - { key: leopard, name: { en: Leopard, fr: Léopard } }
            - { key: boar, name: { en: Boar, fr: Sanglier } }
            - { key: venomousSnake, name: { en: Venomous snake, fr: Serpent venimeux } }
            - { key: wolf, name: { en: Wolf, fr: Loup } }
    - id: bond
      name: { en: Strengthen the bond, fr: Renforcer le lien }
      nature: ex
      range: { type: reach }
      effects:
        - kind: buff
          traits:
            - kind: modifier
              to: hp
              value: floor((max(0,floor((3*(@classLevel-3)+6)/4)-@foe.level))*(4.5+@foe.con))
            - kind: modifier
              to: attack
              value: floor((@foe.level+max(0,floor((3*(@classLevel-3)+6)/4)-@foe.level))*3/4)-floor(@foe.level*3/4)
            - kind: modifier
              to: save.fort
              value: floor((@foe.level+max(0,floor((3*(@classLevel-3)+6)/4)-@foe.level))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.ref
              value: floor((@foe.level+max(0,floor((3*(@classLevel-3)+6)/4)-@foe.level))/2)-floor(@foe.level/2)
            - kind: modifier
              to: save.will
              value: floor((@foe.level+max(0,floor((3*(@classLevel-3)+6)/4)-@foe.level))/3)-floor(@foe.level/3)
            - { kind: modifier, to: ac, value: 2*floor((@classLevel-3)/3), type: naturalEnhancement }
            - { kind: modifier, to: str, value: floor((@classLevel-3)/3) }
            - { kind: modifier, to: dex, value: floor((@classLevel-3)/3) }
        - { kind: buff, when: ["@classLevel-3>=3"], traits: [{ kind: quality, id: evasion }] }
        - kind: buff
          when: ["@classLevel-3>=6"]
          traits: [{ kind: modifier, to: save.will, value: 4, type: morale, when: [school:enchantment] }]
        - { kind: buff, when: ["@classLevel-3>=15"], traits: [{ kind: quality, id: improvedEvasion }] }

- name: { en: Wild shape, fr: Forme animale }
  type: ability
  icon: bear-head
  notes:
    en: The forms on offer are the creatures that the world holds.
    fr: Les formes proposées sont les créatures présentes dans le monde.
  traits: [{ kind: resource, id: wildShape, max: "min(8,floor((@classLevel-2)/2))" }]
  actions:
    - nature: su
      range: { type: personal }
      effects:
        - { kind: spend, resource: wildShape, amount: 1, when: ["@classLevel<=19"] }
        - kind: wildShape
          types: [animal]
          smallest: -1-min(1,floor(@classLevel/6))-min(1,floor(@classLevel/8))
          largest: min(1,floor(@classLevel/6))+min(1,floor(@classLevel/8))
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
          duration: "@classLevel hours"
    - id: elemental
      name: { en: Wild shape (elemental), fr: Forme élémentaire }
      nature: su
      when: ["@classLevel>=6"]
      range: { type: personal }
      variants:
        - id: air
          name: { en: Air, fr: Air }
          effects:
            - { kind: spend, resource: wildShape, amount: 1, when: ["@classLevel<=19"] }
            - kind: wildShape
              types: [elemental]
              smallest: -1
              largest: min(2,floor((@classLevel-8)/2))
              ownScores: true
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: [self:size:small] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: [self:size:small] }
                - { kind: modifier, to: dex, value: 4, type: size, when: [self:size:medium] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: [self:size:medium] }
                - { kind: modifier, to: str, value: 2, type: size, when: [self:size:large] }
                - { kind: modifier, to: dex, value: 4, type: size, when: [self:size:large] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:large] }
                - { kind: modifier, to: str, value: 4, type: size, when: [self:size:huge] }
                - { kind: modifier, to: dex, value: 6, type: size, when: [self:size:huge] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:huge] }
                - { kind: immunity, to: [critical, precision, bleed], when: ["@size>=1"] }
                - { kind: damageReduction, amount: 5, when: ["@size>=2"] }
              duration: "@classLevel hours"
              subtype: air
        - id: earth
          name: { en: Earth, fr: Terre }
          effects:
            - { kind: spend, resource: wildShape, amount: 1, when: ["@classLevel<=19"] }
            - kind: wildShape
              types: [elemental]
              smallest: -1
              largest: min(2,floor((@classLevel-8)/2))
              ownScores: true
              traits:
                - { kind: modifier, to: str, value: 2, type: size, when: [self:size:small] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:small] }
                - { kind: modifier, to: str, value: 4, type: size, when: [self:size:medium] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: [self:size:medium] }
                - { kind: modifier, to: str, value: 6, type: size, when: [self:size:large] }
                - { kind: modifier, to: dex, value: -2, when: [self:size:large] }
                - { kind: modifier, to: con, value: 2, type: size, when: [self:size:large] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: [self:size:large] }
                - { kind: modifier, to: str, value: 8, type: size, when: [self:size:huge] }
                - { kind: modifier, to: dex, value: -2, when: [self:size:huge] }
                - { kind: modifier, to: con, value: 4, type: size, when: [self:size:huge] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: [self:size:huge] }
                - { kind: immunity, to: [critical, precision, bleed], when: ["@size>=1"] }
                - { kind: damageReduction, amount: 5, when: ["@size>=2"] }
              duration: "@classLevel hours"
              subtype: earth
        - id: fire
          name: { en: Fire, fr: Feu }
          effects:
            - { kind: spend, resource: wildShape, amount: 1, when: ["@classLevel<=19"] }
            - kind: wildShape
              types: [elemental]
              smallest: -1
              largest: min(2,floor((@classLevel-8)/2))
              ownScores: true
              traits:
                - { kind: modifier, to: dex, value: 2, type: size, when: [self:size:small] }
                - { kind: modifier, to: ac, value: 2, type: natural, when: [self:size:small] }
                - { kind: modifier, to: dex, value: 4, type: size, when: [self:size:medium] }
                - { kind: modifier, to: ac, value: 3, type: natural, when: [self:size:medium] }
                - { kind: modifier, to: dex, value: 4, type: size, when: [self:size:large] }
                - { kind: modifier, to: con, value: 2, type: size, when: [self:size:large] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:large] }
                - { kind: modifier, to: dex, value: 6, type: size, when: [self:size:huge] }
                - { kind: modifier, to: con, value: 4, type: size, when: [self:size:huge] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:huge] }
                - { kind: immunity, to: [critical, precision, bleed], when: ["@size>=1"] }
                - { kind: damageReduction, amount: 5, when: ["@size>=2"] }
                - { kind: energyResistance, type: fire, amount: 20 }
                - { kind: vulnerability, type: cold }
              duration: "@classLevel hours"
              subtype: fire
        - id: water
          name: { en: Water, fr: Eau }
          effects:
            - { kind: spend, resource: wildShape, amount: 1, when: ["@classLevel<=19"] }
            - kind: wildShape
              types: [elemental]
              smallest: -1
              largest: min(2,floor((@classLevel-8)/2))
              ownScores: true
              traits:
                - { kind: modifier, to: con, value: 2, type: size, when: [self:size:small] }
                - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:small] }
                - { kind: modifier, to: con, value: 4, type: size, when: [self:size:medium] }
                - { kind: modifier, to: ac, value: 5, type: natural, when: [self:size:medium] }
                - { kind: modifier, to: str, value: 2, type: size, when: [self:size:large] }
                - { kind: modifier, to: dex, value: -2, when: [self:size:large] }
                - { kind: modifier, to: con, value: 6, type: size, when: [self:size:large] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: [self:size:large] }
                - { kind: modifier, to: str, value: 4, type: size, when: [self:size:huge] }
                - { kind: modifier, to: dex, value: -2, when: [self:size:huge] }
                - { kind: modifier, to: con, value: 8, type: size, when: [self:size:huge] }
                - { kind: modifier, to: ac, value: 6, type: natural, when: [self:size:huge] }
                - { kind: immunity, to: [critical, precision, bleed], when: ["@size>=1"] }
                - { kind: damageReduction, amount: 5, when: ["@size>=2"] }
              duration: "@classLevel hours"
              subtype: water
    - id: plant
      name: { en: Wild shape (plant), fr: Forme végétale }
      nature: su
      when: ["@classLevel>=8"]
      range: { type: personal }
      effects:
        - { kind: spend, resource: wildShape, amount: 1, when: ["@classLevel<=19"] }
        - kind: wildShape
          types: [plant]
          smallest: -1
          largest: min(2,floor((@classLevel-8)/2))
          ownScores: true
          traits:
            - { kind: modifier, to: con, value: 2, type: size, when: [self:size:small] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: [self:size:small] }
            - { kind: modifier, to: str, value: 2, type: size, when: [self:size:medium] }
            - { kind: modifier, to: con, value: 2, type: size, when: [self:size:medium] }
            - { kind: modifier, to: ac, value: 2, type: natural, when: [self:size:medium] }
            - { kind: modifier, to: str, value: 4, type: size, when: [self:size:large] }
            - { kind: modifier, to: con, value: 2, type: size, when: [self:size:large] }
            - { kind: modifier, to: ac, value: 4, type: natural, when: [self:size:large] }
            - { kind: modifier, to: str, value: 8, type: size, when: [self:size:huge] }
            - { kind: modifier, to: dex, value: -2, when: [self:size:huge] }
            - { kind: modifier, to: con, value: 4, type: size, when: [self:size:huge] }
            - { kind: modifier, to: ac, value: 6, type: natural, when: [self:size:huge] }
          duration: "@classLevel hours"

- name: { en: Air domain (druid), fr: Domaine de l’Air (druide) }
  from: ability.airDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: airDomain }
    - { kind: reservedSlot, classId: druid, list: airDomain, adds: true }
    - kind: energyResistance
      type: electricity
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [electricity], when: ["@classLevel>=20"] }

- name: { en: Animal domain (druid), fr: Domaine de la Faune (druide) }
  from: ability.animalDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: animalDomain }
    - { kind: reservedSlot, classId: druid, list: animalDomain, adds: true }
    - { kind: classSkills, skills: [knowledgeNature] }

- name: { en: Earth domain (druid), fr: Domaine de la Terre (druide) }
  from: ability.earthDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: earthDomain }
    - { kind: reservedSlot, classId: druid, list: earthDomain, adds: true }
    - kind: energyResistance
      type: acid
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [acid], when: ["@classLevel>=20"] }

- name: { en: Fire domain (druid), fr: Domaine du Feu (druide) }
  from: ability.fireDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: fireDomain }
    - { kind: reservedSlot, classId: druid, list: fireDomain, adds: true }
    - kind: energyResistance
      type: fire
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [fire], when: ["@classLevel>=20"] }

- name: { en: Plant domain (druid), fr: Domaine de la Flore (druide) }
  from: ability.plantDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: plantDomain }
    - { kind: reservedSlot, classId: druid, list: plantDomain, adds: true }

- name: { en: Water domain (druid), fr: Domaine de l’Eau (druide) }
  from: ability.waterDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: waterDomain }
    - { kind: reservedSlot, classId: druid, list: waterDomain, adds: true }
    - kind: energyResistance
      type: cold
      amount: 10+10*min(1,floor(@classLevel/12))
      when: ["@classLevel>=6"]
    - { kind: immunity, to: [cold], when: ["@classLevel>=20"] }

- name: { en: Weather domain (druid), fr: Domaine du Climat (druide) }
  from: ability.weatherDomain
  tags: [druidDomain]
  traits:
    - { kind: spellList, classId: druid, list: weatherDomain }
    - { kind: reservedSlot, classId: druid, list: weatherDomain, adds: true }
    - { kind: resource, id: bolts, max: "@classLevel", when: ["@classLevel>=8"] }
